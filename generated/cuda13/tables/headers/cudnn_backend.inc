// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cudnn_backend
#define CUDALIB_header_cudnn_backend
const char* const header_cudnn_backend[] = {
    "",
};
#endif
