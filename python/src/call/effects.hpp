// Step 4 of a call: what its success changes about handles. It makes them, ends them, or gives
// them things.
#pragma once

#include <memory>
#include <optional>

#include "frame.hpp"

namespace cudalib::python {

bool has_effects(const Entry& entry);

class Effects {
 public:
  /// Ends the handles that the call destroys. This comes before the call, because another thread
  /// may be given the same value as soon as it returns.
  explicit Effects(Frame& frame);
  Effects(const Effects&) = delete;
  Effects& operator=(const Effects&) = delete;
  /// Brings those handles back, unless the effects were applied.
  ~Effects();

  void apply();

 private:
  struct Ended {
    HandleKey key;
    std::unique_ptr<HandleFacts> facts;
    pybind11::handle argument;
    std::unique_ptr<Ended> next;  // few calls end several
  };
  static void mark(const Ended& ended, bool destroyed);

  Frame& frame_;
  std::optional<Ended> ended_;
  bool applied_ = false;
};

}  // namespace cudalib::python
