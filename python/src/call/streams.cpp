#include "streams.hpp"

#include <cudalib/cuda.h>
#include <cudalib/compute/streams.hpp>

#include "gil.hpp"
#include "loader/os.hpp"

namespace cudalib::python {
namespace {

CUstream as_stream(Word word) { return reinterpret_cast<CUstream>(word); }

/// The stream argument, else the one that the handle was given or that the library reports.
Word stream_of(const Frame& frame, Word remembered) {
  const Parameter* asked = nullptr;
  for (const Parameter& parameter : frame.entry.parameters) {
    if (parameter.is_stream) return frame.words[parameter.index];
    if (parameter.stream_query && asked == nullptr) asked = &parameter;
  }
  return asked ? asked->stream_query->ask(frame.words[asked->index]).value_or(0) : remembered;
}

}  // namespace

bool uses_per_thread_stream() {
  static const bool chosen = detail::environment("CUDALIB_PER_THREAD_DEFAULT_STREAM") == "1";
  return chosen;
}

bool runs_once(const Frame& frame) {
  return without_gil([&] {
    CUstream stream = as_stream(stream_of(frame, 0));
    if (stream == nullptr) stream = CU_STREAM_PER_THREAD;  // the default that can be captured
    CUstreamCaptureStatus status{};
    return cuStreamIsCapturing(stream, &status) == CUDA_SUCCESS &&
           status == CU_STREAM_CAPTURE_STATUS_NONE;
  });
}

StreamOrder::StreamOrder(const Frame& frame)
    : frame_(frame), producers_(frame.extras_if_any()->producer_streams), stream_(0) {
  const auto handle = frame.first_handle();
  if (handle && !frame.entry.parameters[frame.entry.first_handle].stream_query) {
    stream_ = facts_about(*handle).stream.value_or(0);
  }
}

void StreamOrder::before_call() {
  stream_ = stream_of(frame_, stream_);
  for (const Word producer : producers_)
    compute::order_after(as_stream(stream_), as_stream(producer));
}

void StreamOrder::after_call() const {
  for (const Word producer : producers_)
    compute::order_after(as_stream(producer), as_stream(stream_));
}

}  // namespace cudalib::python
