#include "compute/kernel/launch_config.hpp"

#include <stdexcept>
#include <string>

#include "streams/driver.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr std::uint64_t largest_portable_cluster = 8;

std::uint64_t volume_of(Dim3 extent) { return std::uint64_t{extent.x} * extent.y * extent.z; }

void prepare_cluster(CUfunction function, Dim3 cluster, Dim3 grid) {
  if (volume_of(cluster) == 0 || grid.x % cluster.x != 0 || grid.y % cluster.y != 0 ||
      grid.z % cluster.z != 0) {
    throw std::invalid_argument("the cluster " + to_string({cluster.x, cluster.y, cluster.z}) +
                                " doesn't divide the grid " + to_string({grid.x, grid.y, grid.z}));
  }
  if (volume_of(cluster) > largest_portable_cluster) {
    cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1);
  }
}

CUlaunchConfig without_attributes(const LaunchConfig& config, CUstream stream) {
  const Dim3 grid = config.grid;
  const Dim3 block = config.block;
  return {grid.x, grid.y,  grid.z, block.x, block.y, block.z, config.shared_bytes,
          stream, nullptr, 0};
}

}  // namespace

CUresult queue(CUfunction function, const LaunchConfig& config, CUstream stream, void** arguments) {
  if (!config.cooperative && !config.cluster) {
    return cuLaunchKernel(function, config.grid.x, config.grid.y, config.grid.z, config.block.x,
                          config.block.y, config.block.z, config.shared_bytes, stream, arguments,
                          nullptr);
  }
  CUlaunchAttribute attributes[2] = {};
  CUlaunchConfig extended = without_attributes(config, stream);
  extended.attrs = attributes;
  if (config.cooperative) {
    CUlaunchAttribute& attribute = attributes[extended.numAttrs++];
    attribute.id = CU_LAUNCH_ATTRIBUTE_COOPERATIVE;
    attribute.value.cooperative = 1;
  }
  if (config.cluster) {
    prepare_cluster(function, *config.cluster, config.grid);
    CUlaunchAttribute& attribute = attributes[extended.numAttrs++];
    attribute.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
    attribute.value.clusterDim = {config.cluster->x, config.cluster->y, config.cluster->z};
  }
  return cuLaunchKernelEx(&extended, function, arguments, nullptr);
}

void explain_limits(CUresult status, const LaunchConfig& config, CUfunction function,
                    const Context& context) {
  if (status != CUDA_ERROR_INVALID_VALUE && status != CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES &&
      status != CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE &&
      status != CUDA_ERROR_INVALID_CLUSTER_SIZE) {
    return;
  }
  const int device = context.device();
  const auto require = [&](const char* what, std::uint64_t asked, int limit) {
    if (asked <= static_cast<std::uint64_t>(limit)) return;
    throw std::invalid_argument(std::string(what) + " may be at most " + std::to_string(limit) +
                                ", not " + std::to_string(asked));
  };
  const auto of_device = [device](CUdevice_attribute which) {
    return cu::device_get_attribute(which, device);
  };
  const auto of_kernel = [function](CUfunction_attribute which) {
    return cu::func_get_attribute(which, function);
  };
  const Dim3 grid = config.grid;
  const Dim3 block = config.block;
  require("grid.x", grid.x, of_device(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X));
  require("grid.y", grid.y, of_device(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y));
  require("grid.z", grid.z, of_device(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z));
  require("block.z", block.z, of_device(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z));
  require("the threads of a block", volume_of(block),
          of_kernel(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK));
  require("the bytes of dynamic shared memory", config.shared_bytes,
          of_device(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN) -
              of_kernel(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES));
  if (int each = 0; config.cooperative && cuOccupancyMaxActiveBlocksPerMultiprocessor(
                                              &each, function, static_cast<int>(volume_of(block)),
                                              config.shared_bytes) == CUDA_SUCCESS) {
    require("the blocks of a cooperative launch", volume_of(grid),
            each * of_device(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT));
  }
  if (config.cluster) {
    const CUlaunchConfig plain = without_attributes(config, nullptr);
    int most = 1;  // on a GPU without clusters
    cuOccupancyMaxPotentialClusterSize(&most, function, &plain);
    require("the blocks of a cluster", volume_of(*config.cluster), most);
  }
}

}  // namespace cudalib::compute::detail
