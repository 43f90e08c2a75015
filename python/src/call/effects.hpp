// What a successful call changes about handles: it makes them, ends them, or gives them things.
#pragma once

#include <vector>

#include "frame.hpp"

namespace cudalib::python {

bool has_effect(const Parameter& parameter);

/// Gives lasting room to the handles that the library may write after the call has returned.
void prepare_late_outputs(Frame& frame);

/// Ends the handles that the call destroys, and brings them back unless it is confirmed. This
/// comes first because another thread may be given the same value as soon as the call returns.
class Destruction {
 public:
  explicit Destruction(const Frame& frame);
  Destruction(const Destruction&) = delete;
  Destruction& operator=(const Destruction&) = delete;
  ~Destruction();

  void confirm() { confirmed_ = true; }

 private:
  struct Ended {
    HandleKey key;
    HandleFacts facts;
    pybind11::handle argument;
  };
  static void mark(const Ended& ended, bool destroyed);

  std::vector<Ended> ended_;
  bool confirmed_ = false;
};

/// `frame.objects` holds the Handle of each output that a short name made.
void record_effects(const Frame& frame);

}  // namespace cudalib::python
