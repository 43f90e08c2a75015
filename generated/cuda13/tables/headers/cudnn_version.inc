// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cudnn_version
#define CUDALIB_header_cudnn_version
const char* const header_cudnn_version[] = {
    "CUDNN_MAJOR\tint\t9\n"
    "CUDNN_MAX_DEVICE_VERSION\tint\t1210\n"
    "CUDNN_MAX_SM_MAJOR_NUMBER\tint\t12\n"
    "CUDNN_MAX_SM_MINOR_NUMBER\tint\t1\n"
    "CUDNN_MINOR\tint\t19\n"
    "CUDNN_PATCHLEVEL\tint\t0\n"
    "CUDNN_VERSION\tint\t91900\n",
};
#endif
