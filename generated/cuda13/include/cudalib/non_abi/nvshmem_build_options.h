/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_non_abi_nvshmem_build_options
#define CUDALIB_GENERATED_non_abi_nvshmem_build_options

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<non_abi/nvshmem_build_options.h>)
#include <non_abi/nvshmem_build_options.h>
#else

#include <cudalib/detail/prelude.h>



#ifndef NVSHMEM_IBDEVX_SUPPORT
#define NVSHMEM_IBDEVX_SUPPORT
#endif
#ifndef NVSHMEM_IBRC_SUPPORT
#define NVSHMEM_IBRC_SUPPORT
#endif
#ifndef NVSHMEM_LIBFABRIC_SUPPORT
#define NVSHMEM_LIBFABRIC_SUPPORT
#endif
#ifndef NVSHMEM_MPI_SUPPORT
#define NVSHMEM_MPI_SUPPORT
#endif
#ifndef NVSHMEM_NVTX
#define NVSHMEM_NVTX
#endif
#ifndef NVSHMEM_PMIX_SUPPORT
#define NVSHMEM_PMIX_SUPPORT
#endif
#ifndef NVSHMEM_SHMEM_SUPPORT
#define NVSHMEM_SHMEM_SUPPORT
#endif
#ifndef NVSHMEM_UCX_SUPPORT
#define NVSHMEM_UCX_SUPPORT
#endif
#ifndef NVSHMEM_USE_NCCL
#define NVSHMEM_USE_NCCL
#endif
#ifndef NVSHMEM_USE_GDRCOPY
#define NVSHMEM_USE_GDRCOPY
#endif
#ifndef NVSHMEM_USE_MLX5DV
#define NVSHMEM_USE_MLX5DV
#endif
#ifndef NVSHMEM_BUILD_TESTS
#define NVSHMEM_BUILD_TESTS
#endif
#ifndef NVSHMEM_BUILD_EXAMPLES
#define NVSHMEM_BUILD_EXAMPLES
#endif
#ifndef NVSHMEM_IBGDA_SUPPORT
#define NVSHMEM_IBGDA_SUPPORT
#endif

#endif
#endif
