#include "call_stream.hpp"

#include "base/os.hpp"
#include "values/gil.hpp"

namespace cudalib::python {

bool uses_per_thread_stream() {
  static const bool chosen = detail::environment("CUDALIB_PER_THREAD_DEFAULT_STREAM") == "1";
  return chosen;
}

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

bool runs_once(const Frame& frame) {
  return without_gil([&] {
    CUstream stream = stream_of(frame);
    if (stream == nullptr) stream = CU_STREAM_PER_THREAD;  // the default that can be captured
    CUstreamCaptureStatus status{};
    return cuStreamIsCapturing(stream, &status) == CUDA_SUCCESS &&
           status == CU_STREAM_CAPTURE_STATUS_NONE;
  });
}

}  // namespace cudalib::python
