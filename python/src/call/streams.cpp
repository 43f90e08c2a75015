#include "streams.hpp"

#include <algorithm>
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
  if (parameter.element.code == Code::record) {
    return parameter.stream_offset < 0 && keeps_arrays(object);
  }
  return parameter.role == Role::any || parameter.element.code == Code::none;
}

bool is_plain_address(py::handle object) {
  if (PyLong_Check(object.ptr()) || as_handle(object)) return true;
  const auto ctypes = CtypesObject::of(object);
  return ctypes && ctypes->holds_address() && ctypes->kind != CtypesObject::Kind::reference;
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

StreamedCall::StreamedCall(Frame& frame, bool per_thread, const std::string& function)
    : frame_(frame) {
  const Queues queues = frame.entry.queues;
  if (queues == Queues::reset && !streams::forked()) {
    no_polling_ = std::unique_lock(streams::polling_mutex());
  }
  if (!frame.extras_if_any() || frame.extras().arrays.empty()) return;
  arrays_ = &frame.extras().arrays;
  stream_ = reinterpret_cast<CUstream>(stream_of(frame));
  if (stream_ == nullptr && per_thread) stream_ = CU_STREAM_PER_THREAD;
  const auto order = queues == Queues::work ? streams::start_after : compute::order_after;
  try {
    arrays_->for_each_stream([&](CUstream owner) { order(stream_, owner); });
  } catch (const std::invalid_argument& refusal) {
    throw std::invalid_argument(function + "(): " + refusal.what());
  }
}

void StreamedCall::finish(int status) {
  const Entry& entry = frame_.entry;
  if (no_polling_) no_polling_.unlock();
  if (entry.queues != Queues::work) follow_late_work(frame_, status);
  if (arrays_ == nullptr) return;
  if (entry.queues == Queues::work && is_queued_late(entry, status)) {
    return add_late_work(frame_, stream_, std::move(*arrays_));
  }
  // After a failure, the call's own status says more than the ordering's would.
  if (status == 0) {
    arrays_->for_each_stream([&](CUstream owner) { compute::order_after(owner, stream_); });
  }
  if (entry.queues == Queues::work && arrays_->outlast_call(stream_)) arrays_->settle(stream_);
}

}  // namespace cudalib::python
