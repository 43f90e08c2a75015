// A shared library with call tables of its own.
#include <cudalib/cuda.h>

extern "C" int call_from_second_binary() { return cuCtxSynchronize(); }
