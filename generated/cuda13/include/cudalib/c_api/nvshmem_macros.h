/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_c_api_nvshmem_macros
#define CUDALIB_GENERATED_c_api_nvshmem_macros

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<c_api/nvshmem_macros.h>) && __has_include(<cuda_runtime_api.h>)
#include <c_api/nvshmem_macros.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the c_api/nvshmem_macros.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/non_abi/c/nvshmem_build_options.h>



#ifndef NVSHMEMI_HOSTDEVICE_PREFIX
#define NVSHMEMI_HOSTDEVICE_PREFIX
#endif

#endif
#endif
