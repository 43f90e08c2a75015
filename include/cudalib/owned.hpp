// A handle that is destroyed at the end of its scope.
#pragma once

#include <utility>

namespace cudalib {

/// What a short name returns for a handle that is the caller's. It serves as the raw handle.
template <class Handle>
class Owned {
 public:
  Owned() noexcept = default;
  /// `destroy` must not throw.
  Owned(Handle handle, void (*destroy)(Handle)) noexcept : handle_(handle), destroy_(destroy) {}
  Owned(Owned&& other) noexcept
      : handle_(std::exchange(other.handle_, {})), destroy_(std::exchange(other.destroy_, {})) {}
  Owned& operator=(Owned other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(destroy_, other.destroy_);
    return *this;
  }
  ~Owned() { reset(); }

  operator Handle() const noexcept { return handle_; }
  Handle get() const noexcept { return handle_; }
  /// Whether it holds a handle. In some libraries 0 is one.
  explicit operator bool() const noexcept { return destroy_ != nullptr; }

  /// Leaves the handle for the caller to destroy.
  Handle release() noexcept {
    destroy_ = nullptr;
    return std::exchange(handle_, {});
  }

  /// Destroys the handle now. A failure is ignored: the library's own short name reports it.
  void reset() noexcept {
    if (auto* const destroy = destroy_) destroy(release());
  }

 private:
  Handle handle_{};
  void (*destroy_)(Handle) = nullptr;
};

}  // namespace cudalib
