// Running without the GIL, in a way that survives the interpreter's exit.
#pragma once

#include <pybind11/pybind11.h>

namespace cudalib::python {

/// Releases the GIL if this thread holds it. Unlike gil_scoped_release it is safe on a daemon
/// thread: the exit waits for the work, and the thread then sleeps instead of being unwound.
class Unlocked {
 public:
  Unlocked() noexcept;
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();

  /// Call once, with the GIL.
  static void delay_exit();

 private:
  PyThreadState* state_;
};

template <class Work>
auto unlocked(const Work& work) {
  const Unlocked scope;
  return work();
}

}  // namespace cudalib::python
