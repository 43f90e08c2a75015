#include "streams.hpp"

#include <algorithm>
#include <cstring>
#include <mutex>
#include <stdexcept>

#include "base/os.hpp"
#include "late_work.hpp"
#include "streams/capture.hpp"
#include "streams/order.hpp"
#include "streams/process.hpp"
#include "values/ctypes_object.hpp"
#include "values/gil.hpp"
#include "values/handle.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

bool names_stream(const Parameter& parameter) {
  return parameter.is_stream || parameter.stream_offset >= 0 || parameter.stream_query != nullptr;
}

/// The stream among the arguments, else the one that the library reports or the handle was given.
Word stream_of(const Frame& frame) {
  const Parameter* asked = nullptr;
  for (const Parameter& parameter : frame.entry.parameters) {
    if (!names_stream(parameter)) continue;
    const Word word = frame.words[parameter.index];
    if (parameter.is_stream) return word;
    if (parameter.stream_offset >= 0 && word != 0) {
      return detail::load<Word>(reinterpret_cast<const char*>(word) + parameter.stream_offset);
    }
    if (parameter.stream_query && asked == nullptr) asked = &parameter;
  }
  if (asked != nullptr) return asked->stream_query->ask(frame.words[asked->index]).value_or(0);
  return remembered_stream(frame.stream_owner());
}

/// Typed host arrays and plain structs are settings, which a library reads before it returns.
bool is_used_later(const Frame& frame, const Parameter& parameter, py::handle object) {
  if (parameter.role == Role::device) return !facts_about(frame.stream_owner()).on_host;
  if (parameter.role != Role::host && parameter.role != Role::any) return false;
  const auto& parameters = frame.entry.parameters;
  if (std::none_of(parameters.begin(), parameters.end(), names_stream)) return false;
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
  auto* stream = reinterpret_cast<CUstream>(stream_of(frame));
  if (stream == nullptr && frame.spelling.per_thread) stream = CU_STREAM_PER_THREAD;
  const auto order =
      frame.entry.queues == Queues::work ? streams::start_after : compute::order_after;
  try {
    frame.extras().arrays.for_each_stream([&](CUstream owner) { order(stream, owner); });
  } catch (const std::invalid_argument& refusal) {
    throw std::invalid_argument(frame.spelling.name + "(): " + refusal.what());
  }
  return stream;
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

bool runs_once(const Frame& frame) {
  return without_gil([&] {
    auto* stream = reinterpret_cast<CUstream>(stream_of(frame));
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
