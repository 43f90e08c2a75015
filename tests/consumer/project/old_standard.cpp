#include <cstdio>

#include <cudalib/cufft.h>

int main() { std::printf("%ld, status %d\n", __cplusplus, cufftDestroy(0)); }
