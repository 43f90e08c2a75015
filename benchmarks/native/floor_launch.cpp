#include <cudalib/cuda.h>

extern "C" int launch(int count, CUfunction function, void** arguments) {
  for (int i = 0; i < count; ++i) {
    const CUresult status =
        cuLaunchKernel(function, 1, 1, 1, 256, 1, 1, 0, nullptr, arguments, nullptr);
    if (status != CUDA_SUCCESS) return status;
  }
  return 0;
}
