// What is ready to be released, and waits only for a thread that may do it. Any thread may add to
// it, CUDA's callback thread too.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <cudalib/compute/context.hpp>

namespace cudalib::streams {

/// Whatever a call uses. Destroying it lets go of that.
class Held {
 public:
  Held() = default;
  Held(Held&&) = default;
  Held& operator=(Held&&) = default;
  virtual ~Held() = default;
};

struct Finished {
  std::optional<compute::Context> context;
  std::unique_ptr<Held> held;
};

/// These go back to whoever held them, who knows what destroying them needs (Python's GIL).
void add_finished(Finished finished);
bool any_finished() noexcept;
/// Nothing on a thread that may be CUDA's callback thread.
std::vector<Finished> take_finished();

/// For a clean-up that calls CUDA, on a thread that may be CUDA's callback thread.
void postpone(std::function<void()> clean_up);
bool any_postponed() noexcept;
void run_postponed();

/// Asks the driver whether this thread may call it, and remembers a yes.
bool test_thread() noexcept;

/// `wake` is called, on any thread, whenever there is something new to release later.
void set_wake(void (*wake)()) noexcept;
void wake() noexcept;

}  // namespace cudalib::streams
