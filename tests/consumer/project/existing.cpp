// Written for CUDA::cublas and the others, and unaware of cudalib.
#include <cstdio>

#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <nvJitLink.h>

int main() {
  int runtime = 0;
  cudaRuntimeGetVersion(&runtime);
  nvJitLinkHandle linker = nullptr;
  const char* options[] = {"-arch=sm_80"};
  const nvJitLinkResult linked = nvJitLinkCreate(&linker, 1, options);
  std::printf("runtime %d, cublasLt %zu, %s, nvJitLink status %d\n", runtime / 1000,
              cublasLtGetVersion() / 10000, cublasGetStatusName(CUBLAS_STATUS_SUCCESS), linked);
}
