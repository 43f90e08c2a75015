// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cuda_runtime
#define CUDALIB_header_cuda_runtime
const char* const header_cuda_runtime[] = {
    "",
};
#endif
