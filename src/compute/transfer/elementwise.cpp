#include "compute/transfer/elementwise.hpp"

#include <algorithm>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

namespace cudalib::compute::detail {
namespace {

constexpr unsigned block_threads = 256;
constexpr const char* elementwise_ptx =
#include "elementwise_ptx.inc"
    ;

struct Kernels {
  Context context;
  CUfunction convert;
  CUfunction multiply;
  CUfunction scale;
};

/// Loaded once in each context, and gone with it.
Kernels kernels_for(const Context& context) {
  static auto& mutex = *new std::mutex;
  static auto& loaded = *new std::vector<Kernels>;
  const std::lock_guard lock(mutex);
  for (const Kernels& kernels : loaded) {
    if (kernels.context == context) return kernels;
  }
  const auto gone = [](const Kernels& kernels) { return !kernels.context.alive(); };
  loaded.erase(std::remove_if(loaded.begin(), loaded.end(), gone), loaded.end());

  CUmodule module = nullptr;
  const CUresult status = cuModuleLoadData(&module, elementwise_ptx);
  if (status == CUDA_ERROR_OUT_OF_MEMORY) throw_device_full("a kernel");
  check(status, "cuModuleLoadData");
  return loaded.emplace_back(Kernels{context, cu::module_get_function(module, "cudalib_convert"),
                                     cu::module_get_function(module, "cudalib_multiply"),
                                     cu::module_get_function(module, "cudalib_scale")});
}

KernelArguments arguments_for(const ArrayRef& source, const ArrayRef& target) {
  KernelArguments arguments{};
  arguments.source = address_of(source.data);
  arguments.target = address_of(target.data);
  arguments.count = target.size();
  arguments.source_type = static_cast<std::int32_t>(source.dtype);
  arguments.target_type = static_cast<std::int32_t>(target.dtype);
  return arguments;
}

void launch(const Job& job, CUfunction kernel, KernelArguments& arguments,
            unsigned items_a_thread = 1) {
  const unsigned items = block_threads * items_a_thread;
  const auto blocks = static_cast<unsigned>((arguments.count + items - 1) / items);
  void* parameters[] = {&arguments};
  cu::launch_kernel(kernel, blocks, 1, 1, block_threads, 1, 1, 0, job.stream(), parameters,
                    nullptr);
}

/// The largest power of two, up to an element's size, that divides every element's address.
std::int64_t alignment_of(const ArrayRef& array) {
  std::uint64_t bits = address_of(array.data) | size_of(array.dtype);
  for (std::size_t axis = 0; axis < array.shape.size(); ++axis) {
    if (array.shape[axis] > 1) bits |= static_cast<std::uint64_t>(array.strides[axis]);
  }
  return static_cast<std::int64_t>(bits & (~bits + 1));
}

void require_aligned(const ArrayRef& array) {
  const std::size_t part = size_of(array.dtype) / (is_complex(array.dtype) ? 2 : 1);
  if (static_cast<std::size_t>(alignment_of(array)) >= part) return;
  throw std::invalid_argument(std::string("a device array of ") + name_of(array.dtype) +
                              " must be aligned to " + std::to_string(part) + " bytes");
}

/// False, with nothing done, unless the arrays are large and lie in whole units.
bool scale_in_units(Job& job, const ArrayRef& source, const ArrayRef& target, double scale) {
  constexpr std::size_t unit = 16;
  constexpr std::size_t fewest_elements = std::size_t{1} << 18U;
  KernelArguments arguments = arguments_for(source, target);
  if (source.dtype != target.dtype || source.size() < fewest_elements || !source.contiguous() ||
      !target.contiguous() || (arguments.source | arguments.target | source.nbytes()) % unit != 0) {
    return false;
  }
  arguments.scale = scale;
  arguments.count = source.nbytes() / unit;
  arguments.target_type = static_cast<std::int32_t>(real_parts(target).dtype);
  launch(job, kernels_for(job.context()).scale, arguments, KernelArguments::units_a_thread);
  return true;
}

}  // namespace

void convert(Job& job, const ArrayRef& source, const ArrayRef& target, double scale) {
  if (scale != 1 && scale_in_units(job, source, target, scale)) return;
  KernelArguments arguments = arguments_for(source, target);
  arguments.scale = scale;
  std::vector<Axis> axes = joint_axes(source, target);
  if (source.dtype == target.dtype && scale == 1) {
    const std::int64_t unit = std::min(alignment_of(source), alignment_of(target));
    const std::int64_t units = static_cast<std::int64_t>(size_of(source.dtype)) / unit;
    if (units > 1) axes.insert(axes.begin(), {units, unit, unit});
    arguments.count *= static_cast<std::uint64_t>(units);
    arguments.source_type = static_cast<std::int32_t>(unit);
    arguments.target_type = KernelArguments::raw;
  } else {
    require_aligned(source);
    require_aligned(target);
  }
  if (axes.size() > KernelArguments::max_axes) {
    throw std::invalid_argument("a strided array may have at most 31 axes longer than 1");
  }
  arguments.rank = static_cast<std::int64_t>(axes.size());
  std::copy(axes.begin(), axes.end(), arguments.axes);
  launch(job, kernels_for(job.context()).convert, arguments);
}

void multiply(Job& job, const ArrayRef& target, const ArrayRef& factor) {
  KernelArguments arguments = arguments_for(factor, target);
  launch(job, kernels_for(job.context()).multiply, arguments);
}

}  // namespace cudalib::compute::detail
