#include <cudalib/cublas_v2.h>

int plugin_cublas_major() {
  int major = 0;
  cublasGetProperty(MAJOR_VERSION, &major);
  return major;
}
