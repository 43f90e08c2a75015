/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_c_api_nvshmem_api_constants
#define CUDALIB_GENERATED_c_api_nvshmem_api_constants

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<c_api/nvshmem_api_constants.h>)
#include <c_api/nvshmem_api_constants.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/c_api/nvshmem_version.h>

#define NVSHMEM_MAJOR_VERSION 1
#define NVSHMEM_MINOR_VERSION 3
#define NVSHMEM_VENDOR_VERSION 30901
#define NVSHMEM_MAX_NAME_LEN 256

enum nvshmemx_cmp_type {
  NVSHMEM_CMP_EQ = 0,
  NVSHMEM_CMP_NE = 1,
  NVSHMEM_CMP_GT = 2,
  NVSHMEM_CMP_LE = 3,
  NVSHMEM_CMP_LT = 4,
  NVSHMEM_CMP_GE = 5,
  NVSHMEM_CMP_SENTINEL = 2147483647,
};
typedef enum nvshmemx_cmp_type nvshmemx_cmp_type_t;
enum nvshmemx_thread_support {
  NVSHMEM_THREAD_SINGLE = 0,
  NVSHMEM_THREAD_FUNNELED = 1,
  NVSHMEM_THREAD_SERIALIZED = 2,
  NVSHMEM_THREAD_MULTIPLE = 3,
  NVSHMEM_THREAD_TYPE_SENTINEL = 2147483647,
};
typedef enum nvshmemx_thread_support nvshmemx_thread_support_t;
typedef enum {
  NVSHMEM_STATUS_NOT_INITIALIZED = 0,
  NVSHMEM_STATUS_IS_BOOTSTRAPPED = 1,
  NVSHMEM_STATUS_IS_INITIALIZED = 2,
  NVSHMEM_STATUS_LIMITED_MPG = 3,
  NVSHMEM_STATUS_FULL_MPG = 4,
  NVSHMEM_STATUS_INVALID = 2147483647,
} nvshmemx_init_status_t;
typedef enum {
  NVSHMEMX_QP_HOST = 0,
  NVSHMEMX_QP_DEFAULT = 1,
  NVSHMEMX_QP_ANY = 2147483647,
  NVSHMEMX_QP_ALL = 2147483647,
} nvshmemx_qp_handle_index_t;
typedef enum {
  NVSHMEM_PE_INVALID = -1,
  NVSHMEMX_PE_ANY = 32768,
  NVSHMEMX_PE_ALL = 32768,
} nvshmem_pe_index_t;


#endif
#endif
