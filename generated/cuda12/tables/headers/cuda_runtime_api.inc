// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cuda_runtime_api
#define CUDALIB_header_cuda_runtime_api
const char* const header_cuda_runtime_api[] = {
    "CUDART_VERSION\tint\t12090\n"
    "cudaStreamCallback_t\ttype\t(None;cudaStream_t;cudaError_t;c_void_p)\n",
};
#endif
