#include "pointer_mode.hpp"

namespace cudalib::python {
namespace {

/// The first scalar that is in the wrong memory for `mode`.
const Parameter* misplaced(const Frame& frame, Word mode) {
  for (const Parameter& parameter : frame.entry.parameters) {
    const bool read_on_host = mode < 32 && (parameter.host_modes >> mode & 1) != 0;
    const Word wrong = read_on_host ? frame.device_scalars : frame.host_scalars;
    if ((wrong >> parameter.index & 1) != 0) return &parameter;
  }
  return nullptr;
}

}  // namespace

void PointerMode::adapt(const Frame& frame, Word mode) {
  const Parameter* wrong = misplaced(frame, mode);
  if (wrong == nullptr) return;
  const Parameter& owner = frame.entry.parameters[frame.entry.mode_handle];
  const Word wanted = frame.device_scalars != 0 ? 1 : 0;
  const bool mixed = misplaced(frame, wanted) != nullptr;
  handle_ = frame.words[owner.index];
  if (!mixed && owner.mode_setter && owner.mode_setter->ask(handle_, wanted)) {
    setter_ = owner.mode_setter.get();
    original_ = mode;
    return;
  }
  const bool on_device = (frame.device_scalars >> wrong->index & 1) != 0;
  throw pybind11::value_error(
      frame.spelling.place_of(wrong->name) + "it is in " + (on_device ? "device" : "host") +
      " memory, and the pointer mode of '" + std::string(owner.name) + "' is " +
      std::to_string(mode) +
      (mixed ? ". Pass all of the call's scalars as numbers, or all as device arrays" : ""));
}

// The setter has been found by now, and only finding it can throw.
void PointerMode::restore() const noexcept {  // NOLINT(bugprone-exception-escape)
  setter_->ask(handle_, original_);
}

}  // namespace cudalib::python
