/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_device_host_transport_nvshmem_common_transport
#define CUDALIB_GENERATED_device_host_transport_nvshmem_common_transport

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<device_host_transport/nvshmem_common_transport.h>)
#include <device_host_transport/nvshmem_common_transport.h>
#else

#include <cudalib/detail/prelude.h>


typedef enum {
  NVSHMEMI_OP_PUT = 1,
  NVSHMEMI_OP_P = 2,
  NVSHMEMI_OP_PUT_SIGNAL = 3,
  NVSHMEMI_OP_GET = 4,
  NVSHMEMI_OP_G = 5,
  NVSHMEMI_OP_FENCE = 6,
  NVSHMEMI_OP_AMO = 7,
  NVSHMEMI_OP_QUIET = 8,
  NVSHMEMI_OP_SENTINEL = 2147483647,
} nvshmemi_op_t;
typedef enum {
  NVSHMEMI_AMO_ACK = 1,
  NVSHMEMI_AMO_INC = 2,
  NVSHMEMI_AMO_SET = 3,
  NVSHMEMI_AMO_ADD = 4,
  NVSHMEMI_AMO_AND = 5,
  NVSHMEMI_AMO_OR = 6,
  NVSHMEMI_AMO_XOR = 7,
  NVSHMEMI_AMO_SIGNAL = 8,
  NVSHMEMI_AMO_SIGNAL_SET = 9,
  NVSHMEMI_AMO_SIGNAL_ADD = 10,
  NVSHMEMI_AMO_END_OF_NONFETCH = 11,
  NVSHMEMI_AMO_FETCH = 12,
  NVSHMEMI_AMO_FETCH_INC = 13,
  NVSHMEMI_AMO_FETCH_ADD = 14,
  NVSHMEMI_AMO_FETCH_AND = 15,
  NVSHMEMI_AMO_FETCH_OR = 16,
  NVSHMEMI_AMO_FETCH_XOR = 17,
  NVSHMEMI_AMO_SWAP = 18,
  NVSHMEMI_AMO_COMPARE_SWAP = 19,
  NVSHMEMI_AMO_OP_SENTINEL = 2147483647,
} nvshmemi_amo_t;
#ifndef CUDALIB_DEFINED_g_elem_t
#define CUDALIB_DEFINED_g_elem_t
typedef struct {
  uint64_t data;
  uint64_t flag;
} g_elem_t;
#endif


#endif
#endif
