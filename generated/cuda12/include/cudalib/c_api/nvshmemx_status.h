/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_c_api_nvshmemx_status
#define CUDALIB_GENERATED_c_api_nvshmemx_status

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<c_api/nvshmemx_status.h>)
#include <c_api/nvshmemx_status.h>
#else

#include <cudalib/detail/prelude.h>


enum nvshmemx_status {
  NVSHMEMX_SUCCESS = 0,
  NVSHMEMX_ERROR_INVALID_VALUE = 1,
  NVSHMEMX_ERROR_OUT_OF_MEMORY = 2,
  NVSHMEMX_ERROR_NOT_SUPPORTED = 3,
  NVSHMEMX_ERROR_SYMMETRY = 4,
  NVSHMEMX_ERROR_GPU_NOT_SELECTED = 5,
  NVSHMEMX_ERROR_COLLECTIVE_LAUNCH_FAILED = 6,
  NVSHMEMX_ERROR_INTERNAL = 7,
  NVSHMEMX_ERROR_SENTINEL = 2147483647,
};


#endif
#endif
