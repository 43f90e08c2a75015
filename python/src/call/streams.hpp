// Which stream a raw call works on, and what that means for its arrays.
#pragma once

#include <mutex>
#include <string>

#include "frame.hpp"

namespace cudalib::python {

/// CUDALIB_PER_THREAD_DEFAULT_STREAM=1, read once.
bool uses_per_thread_stream();

/// False while the call's stream is being captured: a graph runs its callbacks on every replay.
bool runs_once(const Frame& frame);

/// Holds an argument that is no device array, if the GPU may use its memory after the call.
void note_host_memory(Frame& frame, const Parameter& parameter, pybind11::handle object);

/// Surrounds the call itself, and needs no GIL.
class StreamedCall {
 public:
  /// Starts the call after its arrays' streams. With `per_thread`, a null stream is that one.
  StreamedCall(Frame& frame, bool per_thread, const std::string& function);

  /// Lets those streams go on after the call, and holds the arrays until it is done.
  void finish(int status);

 private:
  Frame& frame_;
  CallArrays* arrays_ = nullptr;
  CUstream stream_ = nullptr;
  std::unique_lock<std::mutex> no_polling_;
};

}  // namespace cudalib::python
