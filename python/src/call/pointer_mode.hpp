// Makes a handle's pointer mode agree with where the call's scalars are.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// Switches the mode for one call, or refuses the call where it can't. Needs no GIL.
class PointerMode {
 public:
  CUDALIB_ALWAYS_INLINE explicit PointerMode(const Frame& frame) {
    const int index = frame.entry.mode_handle;
    if (index == no_parameter || (frame.host_scalars | frame.device_scalars) == 0) return;
    // Asked each time: other code that has the handle may have changed it.
    constexpr Word unknown = ~Word{0};
    const Word mode = frame.entry.parameters[index].mode_query->ask_or(unknown, frame.words[index]);
    if (CUDALIB_RARELY((mode | frame.device_scalars) != 0 && mode != unknown)) adapt(frame, mode);
  }
  PointerMode(const PointerMode&) = delete;
  PointerMode& operator=(const PointerMode&) = delete;
  ~PointerMode() {
    if (CUDALIB_RARELY(setter_)) restore();
  }

 private:
  void adapt(const Frame& frame, Word mode);
  void restore() const noexcept;

  const Query* setter_ = nullptr;
  Word handle_ = 0;
  Word original_ = 0;
};

}  // namespace cudalib::python
