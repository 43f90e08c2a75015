// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cudnn
#define CUDALIB_header_cudnn
const char* const header_cudnn[] = {
    "",
};
#endif
