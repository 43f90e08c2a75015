#include "kernels.hpp"

__device__ int addend;
__managed__ int counter;

__global__ void add(int* value) { atomicAdd(value, addend); }
__global__ void count() { atomicAdd(&counter, 1); }

const void* addend_symbol() { return &addend; }
const void* add_kernel() { return reinterpret_cast<const void*>(add); }

void launch_add(int* value, int threads) { add<<<1, threads>>>(value); }

int count_in_managed_memory() {
  counter = 100;
  count<<<2, 3>>>();
  cudaDeviceSynchronize();
  return counter;
}
