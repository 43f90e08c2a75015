// Which stream a call works on, and its order with the streams of its arrays.
#pragma once

#include <vector>

#include "frame.hpp"

namespace cudalib::python {

/// CUDALIB_PER_THREAD_DEFAULT_STREAM=1, read once.
bool uses_per_thread_stream();

/// False while the call's stream is being captured: a graph runs its callbacks on every replay.
bool runs_once(const Frame& frame);

/// The call starts after its arrays' producers, and they go on only after it.
class StreamOrder {
 public:
  explicit StreamOrder(const Frame& frame);

  // These two need no GIL.
  void before_call();
  void after_call() const;

 private:
  const Frame& frame_;
  const std::vector<Word>& producers_;
  Word stream_;
};

}  // namespace cudalib::python
