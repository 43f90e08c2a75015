// Kernels compiled from source while the program runs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <cudalib/cuda.h>
#include <cudalib/compute/context.hpp>
#include <cudalib/compute/kernel_parameter.hpp>
#include <cudalib/cudalib.hpp>

namespace cudalib::compute {

namespace detail {
class Module;
struct Entry;
}  // namespace detail

/// The message ends with the compiler's log.
class CompileError : public Error {
 public:
  CompileError(const std::string& summary, std::string log)
      : Error(summary + ":\n" + log), log_(std::move(log)) {}

  const std::string& log() const noexcept { return log_; }

 private:
  std::string log_;
};

struct CompileOptions {
  /// NVRTC's options. nvcc's options for the host compiler (-O3, -Xcompiler) are dropped.
  std::vector<std::string> options;
  std::vector<std::string> include_dirs;
  /// Kernels that a plain name can't tell, such as "scale<float>". They are looked up by this text.
  std::vector<std::string> name_expressions;
  /// Otherwise kernels get C linkage, wherever the source allows it.
  bool no_extern_c = false;
  /// Such as "sm_90". Empty means that of the GPU in use.
  std::string arch;
  bool cache = true;
  /// Empty means the user's cache folder.
  std::string cache_dir;
};

/// A folder's compiled kernels are kept below this size by dropping the least recently used.
inline constexpr std::uintmax_t kernel_cache_bytes = std::uintmax_t{256} << 20U;

/// Removes the compiled kernels from `cache_dir`, or from the user's cache folder.
void clear_kernel_cache(const std::string& cache_dir = {});

struct Dim3 {
  constexpr Dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  /// From CUDA's dim3 or uint3.
  template <class T, class = decltype(T::z)>
  constexpr Dim3(const T& extent) : Dim3(extent.x, extent.y, extent.z) {}

  unsigned x, y, z;
};

/// What CUDA C++ writes between <<< and >>>. An empty grid launches nothing.
struct LaunchConfig {
  Dim3 grid;
  Dim3 block;
  unsigned shared_bytes = 0;
  /// By default, that of the first array among the arguments, else the default stream.
  std::optional<CUstream> stream = std::nullopt;
  /// All blocks run at once, so that `this_grid().sync()` works.
  bool cooperative = false;
  /// The blocks of a cluster, which must divide the grid. It needs compute capability 9.
  std::optional<Dim3> cluster = std::nullopt;
};

/// Where a launch was queued.
struct Launched {
  Context context;
  CUstream stream;
};

/// The arguments of one launch, laid out as a kernel's parameters.
class ArgumentPack {
 public:
  /// Throws ArgumentError unless the kernel takes `count` arguments.
  ArgumentPack(const class Kernel& kernel, std::size_t count);
  ArgumentPack(const ArgumentPack&) = delete;
  ArgumentPack& operator=(const ArgumentPack&) = delete;

  /// Zeroed room for the bytes of one argument.
  void* slot(std::size_t index) const noexcept { return slots_[index]; }

  /// Notes an array among the arguments. The launch is ordered after the work on its stream, and
  /// later work there after the launch.
  void add_array(const void* data, std::optional<CUstream> stream);

 private:
  friend class Kernel;

  void* local_[64];  // the slots' addresses, then the slots; most launches need no more
  std::unique_ptr<void*[]> allocated_;
  void** slots_ = local_;
  const void* first_array_ = nullptr;
  std::optional<CUstream> first_stream_;
  std::vector<CUstream> other_streams_;
};

/// Keeps its module loaded. Any thread may launch it.
class Kernel {
 public:
  const std::string& name() const noexcept;
  const std::vector<Parameter>& parameters() const noexcept;
  /// "saxpy(int32, float32, const float32*, float32*)".
  std::string signature() const;
  /// The start of a message about the argument at `index`.
  std::string describe_argument(std::size_t index) const;

  /// The kernel in the current context, for the driver's own calls.
  CUfunction function() const;
  /// For the runtime's graph nodes, which take no CUfunction. It is in a second copy of the module,
  /// so this throws Error if the module has variables.
  CUkernel library_kernel() const;

  /// `kernel({grid, block}, n, 2.0, x, y)`. Returns once the launch is queued. Throws
  /// ArgumentError, std::overflow_error, std::invalid_argument or Error, before anything runs.
  template <class... Arguments>
  void operator()(const LaunchConfig& config, const Arguments&... arguments) const {
    launch(config, {Argument(arguments)...});
  }

  void launch(const LaunchConfig& config, std::initializer_list<Argument> arguments) const;
  /// Nothing for an empty grid.
  std::optional<Launched> launch(const LaunchConfig& config, const ArgumentPack& arguments) const;

 private:
  friend class SourceModule;
  Kernel(std::shared_ptr<detail::Module> module, std::size_t index);

  std::shared_ptr<detail::Module> module_;
  std::size_t index_;
  const detail::Entry* entry_;
};

/// A `__device__` or `__constant__` variable.
struct Global {
  void* address;
  std::size_t bytes;
};

/// Compiled at once, which needs no GPU. Loaded on first use in each context, and so again after a
/// device reset, when its variables start afresh.
class SourceModule {
 public:
  /// Throws CompileError.
  explicit SourceModule(const std::string& source, const CompileOptions& options = {});

  /// The kernels that `kernel` gives, named as in the source: "saxpy", "physics::step".
  std::vector<std::string> kernel_names() const;
  /// Throws std::out_of_range, which says why there is no such kernel.
  Kernel kernel(const std::string& name) const;
  /// The variable in the current context, if the module has it.
  std::optional<Global> global(const std::string& name) const;
  /// The module in the current context, for the driver's own calls.
  CUmodule handle() const;

  const std::string& arch() const noexcept;
  const std::string& cubin() const noexcept;
  const std::string& ptx() const noexcept;
  /// The compiler's warnings.
  const std::string& log() const noexcept;
  bool from_cache() const noexcept;

 private:
  std::shared_ptr<detail::Module> module_;
};

}  // namespace cudalib::compute
