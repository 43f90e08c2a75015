#include <cudalib/cufft.h>

static_assert(__cplusplus == 201103L, "the project's standard was changed");

int main() { return cufftDestroy(0) == CUFFT_SUCCESS; }
