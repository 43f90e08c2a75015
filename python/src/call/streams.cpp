#include "streams.hpp"

#include <cstring>
#include <mutex>
#include <optional>
#include <stdexcept>

#include "base/os.hpp"
#include "expected.hpp"
#include "late_work.hpp"
#include "streams/capture.hpp"
#include "streams/order.hpp"
#include "streams/process.hpp"
#include "streams/upload.hpp"
#include "values/ctypes_object.hpp"
#include "values/gil.hpp"
#include "values/handle.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

/// The stream among the arguments, else the one that the library reports or the handle was given.
CUstream stream_of(const Frame& frame) {
  const auto named = [&]() -> Word {
    for (const Parameter* source : frame.entry.stream_sources) {
      const Word word = frame.words[source->index];
      if (source->is_stream) return word;
      if (source->stream_query) return source->stream_query->ask_or(0, word);
      if (word != 0) {
        return detail::load<Word>(reinterpret_cast<const char*>(word) + source->stream_offset);
      }
    }
    return remembered_stream(frame.stream_owner());
  };
  auto* const stream = reinterpret_cast<CUstream>(named());
  return stream == nullptr && frame.spelling.per_thread ? CU_STREAM_PER_THREAD : stream;
}

/// Typed host arrays and plain structs are settings, which a library reads before it returns.
bool is_used_later(const Frame& frame, const Parameter& parameter, py::handle object) {
  if (parameter.role == Role::device) return !works_on_host(frame);
  if (parameter.role != Role::host && parameter.role != Role::any) return false;
  if (frame.entry.stream_sources.empty()) return false;
  if (parameter.element.code.kind == ElementKind::record) {
    return parameter.stream_offset < 0 && keeps_arrays(object);
  }
  return parameter.role == Role::any || parameter.element.code == elements::none;
}

bool is_plain_address(py::handle object) {
  if (PyLong_Check(object.ptr()) || as_handle(object)) return true;
  const auto ctypes = CtypesObject::of(object);
  return ctypes && ctypes->holds_address() && ctypes->kind != CtypesObject::Kind::reference;
}

/// Returns the call's stream.
CUstream start_after_arrays(Frame& frame) {
  CUstream stream = stream_of(frame);
  const auto order =
      frame.entry.queues == Queues::work ? streams::start_after : compute::order_after;
  try {
    frame.extras().arrays.for_each_stream([&](CUstream owner) { order(stream, owner); });
  } catch (const std::invalid_argument& refusal) {
    throw std::invalid_argument(frame.spelling.name + "(): " + refusal.what());
  }
  return stream;
}

void upload_batches(Frame& frame, CUstream stream, std::optional<streams::Upload>& upload) {
  PyObject* const table = frame.extras().batch_table.ptr();
  upload.emplace(PyByteArray_AS_STRING(table), PyByteArray_GET_SIZE(table), stream);
  for (const Parameter& parameter : frame.entry.parameters) {
    if ((frame.extras().batches >> parameter.index & 1) != 0) {
      frame.words[parameter.index] += upload->address();
    }
  }
}

void hand_back_arrays(Frame& frame, CUstream stream, int status) {
  CallArrays& arrays = frame.extras().arrays;
  const bool is_work = frame.entry.queues == Queues::work;
  if (is_work && is_queued_late(frame.entry, status)) {
    return add_late_work(frame, stream, std::move(arrays));
  }
  // After a failure, the call's own status says more than the ordering's would.
  if (status == 0)
    arrays.for_each_stream([&](CUstream owner) { compute::order_after(owner, stream); });
  if (is_work && arrays.outlast_call(stream)) arrays.settle(stream);
}

}  // namespace

bool uses_per_thread_stream() {
  static const bool chosen = detail::environment("CUDALIB_PER_THREAD_DEFAULT_STREAM") == "1";
  return chosen;
}

bool is_on_stream_of_dense_arrays(const Frame& frame) {
  CUstream stream = stream_of(frame);
  return streams::are_in_order(stream, reinterpret_cast<CUstream>(frame.dense_reader.stream)) &&
         (streams::is_legacy(stream) || streams::capture_of(stream) != streams::Capture::active);
}

bool runs_once(const Frame& frame) {
  return without_gil([&] {
    CUstream stream = stream_of(frame);
    if (stream == nullptr) stream = CU_STREAM_PER_THREAD;  // the default that can be captured
    CUstreamCaptureStatus status{};
    return cuStreamIsCapturing(stream, &status) == CUDA_SUCCESS &&
           status == CU_STREAM_CAPTURE_STATUS_NONE;
  });
}

void note_host_memory(Frame& frame, const Parameter& parameter, py::handle object) {
  if (frame.entry.queues != Queues::work || object.is_none() ||
      !is_used_later(frame, parameter, object) || is_plain_address(object)) {
    return;
  }
  Frame::Extras& extras = frame.extras();
  const bool encoded = PyUnicode_Check(object.ptr());
  extras.arrays.add_host_memory(encoded ? py::handle(extras.objects.back()) : object);
}

void invoke_in_stream_order(Frame& frame, detail::Result& result) {
  Entry& entry = frame.entry;
  const bool has_arrays = frame.extras_if_any() && !frame.extras().arrays.empty();
  CUstream stream = has_arrays ? start_after_arrays(frame) : nullptr;
  {
    std::optional<streams::Upload> upload;
    if (has_arrays && frame.extras().batches != 0) upload_batches(frame, stream, upload);
    std::unique_lock<std::mutex> no_polling;
    if (entry.queues == Queues::reset && !streams::forked()) {
      no_polling = std::unique_lock(streams::polling_mutex());
    }
    entry.invoke(frame.words, &result);
  }
  if (const Frame::Extras* extras = frame.extras_if_any()) {
    for (const auto& copy : extras->copies_back)
      std::memcpy(copy.original, copy.aligned, copy.bytes);
  }
  const int status = entry.returns == Returns::value ? 0 : detail::load<int>(&result);
  if (entry.queues != Queues::work) follow_late_work(frame, status);
  if (has_arrays) hand_back_arrays(frame, stream, status);
}

}  // namespace cudalib::python
