#include <cudalib/cublas_v2.h>
#include <cudalib/cuda.h>
#include <cudalib/cuda_runtime_api.h>

// Each makes its call `count` times, and returns 0 if all succeeded.
extern "C" {

int get_device(int count) {
  int failed = 0;
  for (int i = 0, device = 0; i < count; ++i) failed |= cudaGetDevice(&device);
  return failed;
}

int get_last_error(int count) {
  int failed = 0;
  for (int i = 0; i < count; ++i) failed |= cudaGetLastError();
  return failed;
}

int device_get_attribute(int count) {
  int failed = 0;
  for (int i = 0, value = 0; i < count; ++i) {
    failed |= cuDeviceGetAttribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0);
  }
  return failed;
}

int sgemm(int count, cublasHandle_t handle, int m, int n, const float* a, const float* b,
          float* c) {
  const float one = 1;
  const float zero = 0;
  int failed = 0;
  for (int i = 0; i < count; ++i) {
    failed |= cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, n, &one, a, n, b, n, &zero, c, n);
  }
  return failed;
}
}
