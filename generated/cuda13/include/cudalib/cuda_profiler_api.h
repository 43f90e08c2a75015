/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cuda_profiler_api
#define CUDALIB_GENERATED_cuda_profiler_api

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cuda_profiler_api.h>)
#include <cuda_profiler_api.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/driver_types.h>



#ifdef __cplusplus
extern "C" {
#endif
cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cuda_profiler_api.h>)
#include <cudalib/any/cuda_profiler_api.h>
#endif
#endif
