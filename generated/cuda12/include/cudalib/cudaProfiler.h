/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudaProfiler
#define CUDALIB_GENERATED_cudaProfiler

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudaProfiler.h>) && __has_include(<cuda.h>)
#include <cudaProfiler.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cudaProfiler.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>


enum CUoutput_mode_enum {
  CU_OUT_KEY_VALUE_PAIR = 0,
  CU_OUT_CSV = 1,
};
typedef enum CUoutput_mode_enum CUoutput_mode;

#ifdef __cplusplus
extern "C" {
#endif
CUresult cuProfilerInitialize(const char *configFile, const char *outputFile, CUoutput_mode outputMode);
CUresult cuProfilerStart(void);
CUresult cuProfilerStop(void);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cudaProfiler.h>)
#include <cudalib/any/cudaProfiler.h>
#endif
#endif
