// Seeing every call that this binary makes through cudalib, and every kernel that it launches.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cudalib::trace {

using Clock = std::chrono::steady_clock;

/// A pointer, a handle or a stream.
struct Address {
  std::uint64_t value;
};

/// `name` is empty for a value that the enumeration has no name for.
struct Enumerator {
  std::int64_t value;
  std::string_view name;
};

/// std::monostate stands for void and for a struct passed by value. Text is valid UTF-8.
using Value = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, float, double,
                           std::string, Address, Enumerator>;

struct Argument {
  std::string_view name;
  Value value;
};

/// A call that has returned. Its string_views stay valid until the process ends.
struct Call {
  std::string_view library;
  std::string_view function;
  std::vector<Argument> arguments;
  Value result;
  /// The library's status; 0 for a function that returns none.
  int status = 0;
  /// Whether the status is an error, which "not ready" is not.
  bool failed = false;
  std::uint64_t thread = 0;
  Clock::time_point start;
  std::chrono::nanoseconds duration{};
};

/// A kernel or a graph that has finished on the GPU.
struct Kernel {
  std::string name;
  int device = 0;
  /// The stream's handle: 0 is the legacy default stream, and 2 the thread's own.
  std::uint64_t stream = 0;
  /// The thread that launched it.
  std::uint64_t thread = 0;
  /// An estimate, between the launch and the moment when the kernel was seen to be over.
  Clock::time_point start;
  std::chrono::nanoseconds duration{};
};

/// All the calls of one function, or all the runs of one kernel.
struct Total {
  std::string name;
  std::uint64_t count = 0;
  std::uint64_t failures = 0;
  std::chrono::nanoseconds duration{};
};

std::string to_string(const Value& value);
/// The line that CUDALIB_TRACE=calls shows: "cuInit(Flags=0) = CUDA_SUCCESS <12.5 us>".
std::string to_string(const Call& call);

/// While it lives, hands the records of all threads to its callbacks, one record at a time.
/// Either callback may be empty; kernels are timed only for `on_kernel`. A callback's own CUDA
/// calls are not traced, and it must not use a Hook or a Recorder.
class Hook {
 public:
  explicit Hook(std::function<void(const Call&)> on_call,
                std::function<void(const Kernel&)> on_kernel = {});
  Hook(const Hook&) = delete;
  Hook& operator=(const Hook&) = delete;
  /// With `on_kernel`, first waits a few seconds at most for the kernels that still run.
  ~Hook();
};

/// Keeps the first `limit` calls and the first `limit` kernels, and totals of them all.
class Recorder {
 public:
  static constexpr std::size_t default_limit = 100000;

  explicit Recorder(std::size_t limit = default_limit, bool time_kernels = true);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  /// Ends the recording, as ~Hook does. The records stay.
  void stop();

  std::vector<Call> calls() const;
  std::vector<Kernel> kernels() const;
  /// How many records came past the limit.
  std::uint64_t dropped() const;
  /// Hottest first.
  std::vector<Total> call_totals() const;
  std::vector<Total> kernel_totals() const;
  /// The table that CUDALIB_TRACE=summary shows.
  std::string summary() const;
  /// The records as the text of a Chrome trace file.
  std::string chrome_trace() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cudalib::trace
