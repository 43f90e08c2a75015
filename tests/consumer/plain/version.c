#include <stdio.h>

#include <cudalib/cuda_runtime_api.h>

int main(void) {
  int version = 0;
  const cudaError_t status = cudaRuntimeGetVersion(&version);
  printf("runtime %d: %s\n", version / 1000, cudaGetErrorString(status));
  return 0;
}
