#pragma once

#include <cstdint>

#include <cudalib/cuda.h>

#include "stand_in_driver.hpp"

inline CUfunction handle_of(StandInKernel& kernel) { return reinterpret_cast<CUfunction>(&kernel); }

inline CUresult launch(StandInKernel& kernel, CUstream stream = nullptr) {
  return cuLaunchKernel(handle_of(kernel), 1, 1, 1, 32, 1, 1, 0, stream, nullptr, nullptr);
}

inline CUstream stream_at(std::uintptr_t address) { return reinterpret_cast<CUstream>(address); }
