// A program that starts and ends. With MAY_USE_CUBLAS it would call cuBLAS if given an argument.
#include <iostream>

#ifdef MAY_USE_CUBLAS
#include <cudalib/cublas_v2.h>
#endif

int main(int count, char** arguments) {
  if (count == 1) return 0;
  std::cout << arguments[1];
#ifdef MAY_USE_CUBLAS
  cublasHandle_t handle = nullptr;
  std::cout << cublasCreate(&handle);
#endif
}
