/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp
#define CUDALIB_GENERATED_nvcomp

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvcomp.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/nvcomp/shared_types.h>
#include <cudalib/nvcomp/version.h>
#include <cudalib/nvcomp/ans.h>
#include <cudalib/nvcomp/bitcomp.h>
#include <cudalib/nvcomp/cascaded.h>
#include <cudalib/nvcomp/crc32.h>
#include <cudalib/nvcomp/deflate.h>
#include <cudalib/nvcomp/gdeflate.h>
#include <cudalib/nvcomp/gzip.h>
#include <cudalib/nvcomp/lz4.h>
#include <cudalib/nvcomp/snappy.h>
#include <cudalib/nvcomp/zstd.h>



#ifdef __cplusplus
extern "C" {
#endif
nvcompStatus_t nvcompGetProperties(nvcompProperties_t *properties);
const char *nvcompGetStatusString(nvcompStatus_t status);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp.h>)
#include <cudalib/any/nvcomp.h>
#endif
#endif
