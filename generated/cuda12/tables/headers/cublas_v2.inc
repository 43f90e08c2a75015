// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cublas_v2
#define CUDALIB_header_cublas_v2
const char* const header_cublas_v2[] = {
    "",
};
#endif
