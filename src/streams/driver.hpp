// Small conveniences over the driver API.
#pragma once

#include <cudalib/cuda.h>
#include <cudalib/cudalib.hpp>

namespace cudalib::compute::detail {

inline CUdeviceptr address_of(const void* data) { return reinterpret_cast<CUdeviceptr>(data); }

inline int device_attribute(CUdevice_attribute which, CUdevice device) {
  int value = 0;
  check(cuDeviceGetAttribute(&value, which, device), "cuDeviceGetAttribute");
  return value;
}

}  // namespace cudalib::compute::detail
