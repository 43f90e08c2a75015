/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_c_api_nvshmemx_uniqueid
#define CUDALIB_GENERATED_c_api_nvshmemx_uniqueid

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<c_api/nvshmemx_uniqueid.h>)
#include <c_api/nvshmemx_uniqueid.h>
#else

#include <cudalib/detail/prelude.h>

#define NVSHMEMX_UNIQUEID_RESERVED_BYTES 124
#define NVSHMEMX_UNIQUEID_ARGS_INVALID (-1)

#ifndef CUDALIB_DEFINED_nvshmemx_uniqueid_v1
#define CUDALIB_DEFINED_nvshmemx_uniqueid_v1
typedef struct {
  int version;
  char internal[124];
} nvshmemx_uniqueid_v1;
#endif
typedef nvshmemx_uniqueid_v1 nvshmemx_uniqueid_t;
#ifndef CUDALIB_DEFINED_nvshmemx_uniqueid_args_v1
#define CUDALIB_DEFINED_nvshmemx_uniqueid_args_v1
typedef struct {
  int version;
  nvshmemx_uniqueid_v1 *id;
  int myrank;
  int nranks;
} nvshmemx_uniqueid_args_v1;
#endif
typedef nvshmemx_uniqueid_args_v1 nvshmemx_uniqueid_args_t;


#endif
#endif
