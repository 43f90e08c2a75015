#include <cstdio>

#include <cudalib/cuda_runtime.h>
#include <cudalib/cufft.h>
#include <cudalib/cudalib.hpp>

__global__ void store(int* value) { *value = 42; }

int main() {
  int version = 0;
  // nvcc's static runtime answers this, even where cudalib finds no library.
  cudaRuntimeGetVersion(&version);
  std::printf("runtime %d\ncufft status %d\n", version / 1000, cufftGetVersion(&version));
  if (cudalib::device_count() == 0) return 0;

  int* value = nullptr;
  cudalib::check(cudaMallocManaged(&value, sizeof(int)));
  store<<<1, 1>>>(value);
  cudalib::check(cudaDeviceSynchronize());
  return *value == 42 ? 0 : 1;
}
