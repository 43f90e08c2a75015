// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cuda_profiler_api
#define CUDALIB_header_cuda_profiler_api
const char* const header_cuda_profiler_api[] = {
    "",
};
#endif
