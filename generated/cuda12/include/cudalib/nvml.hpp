// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvml.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvml {
#include "../../../common/include/cudalib/nvml.hpp.inc"
template <int... L_> nvmlGpuFabricInfoV_t device_get_gpu_fabric_info_v(nvmlDevice_t device) { nvmlGpuFabricInfoV_t gpuFabricInfo{}; detail::start_with(gpuFabricInfo, "\044\000\000\002"); detail::checked(nvmlDeviceGetGpuFabricInfoV(device, &gpuFabricInfo, L_...), "nvml", "nvmlDeviceGetGpuFabricInfoV"); return gpuFabricInfo; }
}
