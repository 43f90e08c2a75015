// Seeing every call that this binary makes through cudalib, and all that the GPU does.
#pragma once

#include <array>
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
  /// Whether the status is an error, which an answer such as "not ready" is not.
  bool failed = false;
  std::uint64_t thread = 0;
  Clock::time_point start;
  std::chrono::nanoseconds duration{};
  /// Counts from 1.
  std::uint64_t id = 0;
};

/// The call that queued some work for the GPU.
struct Cause {
  /// Its Call::id. For a call that has no record, such as PyTorch's, it is 0, and the other
  /// members are of the driver's function.
  std::uint64_t call = 0;
  std::string_view function;
  /// When the driver was handed the work.
  Clock::time_point start;
  /// May be zero where `call` is not.
  std::chrono::nanoseconds duration{};
};

/// A hardware counter's value, under NVIDIA's name.
struct Metric {
  std::string name;
  double value = 0;
};

/// The stream of work whose cause is not known, such as a kernel that another one launched.
constexpr std::uint64_t unknown_stream = ~std::uint64_t{0};

/// A kernel or a graph that has finished on the GPU.
struct Kernel {
  std::string name;
  int device = 0;
  /// The stream's handle: 0 is the legacy default stream, and 2 the thread's own.
  std::uint64_t stream = 0;
  /// The thread that launched it.
  std::uint64_t thread = 0;
  /// From events it is an estimate, which is never before the launch.
  Clock::time_point start;
  std::chrono::nanoseconds duration{};
  Cause cause = {};
  /// These four are zero for a graph, and where events took the time.
  std::array<unsigned, 3> grid = {};
  std::array<unsigned, 3> block = {};
  unsigned registers = 0;         // of each thread
  std::size_t shared_memory = 0;  // bytes of each block
  std::vector<Metric> metrics = {};
  /// Why it has no metrics, though some were asked for.
  std::string note = {};
  /// Whether it ran as a node of a graph.
  bool in_graph = false;
};

/// A copy or a memset that has finished on the GPU.
struct Copy {
  /// "HtoD", "DtoH", "DtoD", "HtoH", "PtoP" (between two GPUs) or "memset".
  std::string_view kind;
  std::uint64_t bytes = 0;
  int device = 0;
  std::uint64_t stream = 0;
  std::uint64_t thread = 0;
  Clock::time_point start;
  std::chrono::nanoseconds duration{};
  Cause cause;
  bool in_graph = false;
};

/// An NVTX range that has ended, or a mark, which takes no time.
struct Range {
  std::string name;
  /// The thread that began it.
  std::uint64_t thread = 0;
  Clock::time_point start;
  std::chrono::nanoseconds duration{};
  /// Whether it was pushed in the default domain, and so nests with its thread's other such ranges.
  bool nested = false;
};

/// All the calls of one function, all the runs of one kernel, or all the copies of one kind.
struct Total {
  std::string name;
  std::uint64_t count = 0;
  std::uint64_t failures = 0;
  std::chrono::nanoseconds duration{};
  std::uint64_t bytes = 0;
  /// Each is the mean of the runs that have it.
  std::vector<Metric> metrics = {};
};

std::string to_string(const Value& value);
/// The line that CUDALIB_TRACE=calls shows: "cuInit(Flags=0) = CUDA_SUCCESS <12.5 us>".
std::string to_string(const Call& call);

/// What times the GPU's work. Events see only the kernels and graphs that cudalib launches.
enum class Source : std::uint8_t { none, events, cupti };

struct Options {
  /// Hardware counters to read for each kernel, by NVIDIA's names. "default" stands for the shares
  /// of the peaks of memory and of arithmetic.
  std::vector<std::string> metrics = {};
  /// Use events, and leave CUPTI to another profiler.
  bool events = false;
};

/// Any may be empty. Kernels that run as a graph's nodes go to `on_graph_kernel` alone.
struct Callbacks {
  std::function<void(const Call&)> on_call = {};
  std::function<void(const Kernel&)> on_kernel = {};
  std::function<void(const Kernel&)> on_graph_kernel = {};
  std::function<void(const Copy&)> on_copy = {};
  std::function<void(const Range&)> on_range = {};
};

/// While it lives, hands the records of all threads to its callbacks, one record at a time, and on
/// any thread. The GPU is watched only for a callback that takes its work. A callback's own CUDA
/// calls are not traced, and it must not use a Hook or a Recorder.
class Hook {
 public:
  explicit Hook(std::function<void(const Call&)> on_call,
                std::function<void(const Kernel&)> on_kernel = {});
  /// Throws std::invalid_argument for an unknown metric, and Error where counters can't be read.
  Hook(Callbacks callbacks, const Options& options);
  Hook(const Hook&) = delete;
  Hook& operator=(const Hook&) = delete;
  /// If it watches the GPU, first waits a few seconds at most for the work that still runs.
  ~Hook();
};

/// Keeps the first `limit` records of each kind, and totals of them all.
class Recorder {
 public:
  static constexpr std::size_t default_limit = 100000;

  explicit Recorder(std::size_t limit = default_limit, bool time_kernels = true);
  /// Throws as Hook does.
  explicit Recorder(const Options& options, std::size_t limit = default_limit);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  /// Ends the recording, as ~Hook does. The records stay.
  void stop();

  Source source() const;
  std::vector<Call> calls() const;
  /// The GPU's work comes in the order in which it was queued.
  std::vector<Kernel> kernels() const;
  std::vector<Kernel> graph_kernels() const;
  std::vector<Copy> copies() const;
  std::vector<Range> ranges() const;
  /// How many records came past the limit.
  std::uint64_t dropped() const;
  /// Hottest first.
  std::vector<Total> call_totals() const;
  std::vector<Total> kernel_totals() const;
  std::vector<Total> graph_kernel_totals() const;
  std::vector<Total> copy_totals() const;
  /// The tables that CUDALIB_TRACE=summary shows.
  std::string summary() const;
  /// The records as the text of a Chrome trace file.
  std::string chrome_trace() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A family of metrics. A metric's name is the family's and one of the suffixes.
struct MetricFamily {
  std::string name;
  std::string unit;
  std::string description;
  std::vector<std::string> suffixes;
};

/// The families of a chip, such as "GH100", whose names hold `part`. That needs CUPTI, but no GPU.
/// With no chip it is the first GPU's. Throws std::invalid_argument for an unknown chip, and Error.
std::vector<MetricFamily> metric_families(std::string_view part = {}, const std::string& chip = {});

}  // namespace cudalib::trace
