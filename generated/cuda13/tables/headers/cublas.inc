// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cublas
#define CUDALIB_header_cublas
const char* const header_cublas[] = {
    "cublasStatus\ttype\tcublasStatus_t\n",
};
#endif
