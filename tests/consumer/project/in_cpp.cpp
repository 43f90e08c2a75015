#include <cstdio>

#include <cudalib/cublas_v2.h>
#include <cudalib/cudalib.hpp>

int plugin_cublas_major();

int main() {
  std::printf("built for %d\nplugin's cublas %d\n", cudalib::cuda_major(), plugin_cublas_major());
  try {
    int major = 0;
    cudalib::check(cublasGetProperty(MAJOR_VERSION, &major));
    std::printf("cublas %d from %s\n", major, cudalib::get_lib("cublas").path().c_str());
  } catch (const cudalib::Error& error) {
    std::puts(error.what());
  }
}
