/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cutensornet_typesDistributed
#define CUDALIB_GENERATED_cutensornet_typesDistributed

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cutensornet/typesDistributed.h>) && __has_include(<cuda_runtime_api.h>)
#include <cutensornet/typesDistributed.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cutensornet/typesDistributed.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/library_types.h>

#define CUTENSORNET_DISTRIBUTED_INTERFACE_VERSION 2

#ifndef CUDALIB_DEFINED_cutensornetDistributedCommunicator_t
#define CUDALIB_DEFINED_cutensornetDistributedCommunicator_t
typedef struct {
  void *commPtr;
  size_t commSize;
} cutensornetDistributedCommunicator_t;
#endif
#ifndef CUDALIB_DEFINED_cutensornetDistributedInterface_t
#define CUDALIB_DEFINED_cutensornetDistributedInterface_t
typedef struct {
  int version;
  int (*getNumRanks)(const cutensornetDistributedCommunicator_t *, int32_t *);
  int (*getNumRanksShared)(const cutensornetDistributedCommunicator_t *, int32_t *);
  int (*getProcRank)(const cutensornetDistributedCommunicator_t *, int32_t *);
  int (*Barrier)(const cutensornetDistributedCommunicator_t *);
  int (*Bcast)(const cutensornetDistributedCommunicator_t *, void *, int32_t, enum cudaDataType_t, int32_t);
  int (*Allreduce)(const cutensornetDistributedCommunicator_t *, const void *, void *, int32_t, enum cudaDataType_t);
  int (*AllreduceInPlace)(const cutensornetDistributedCommunicator_t *, void *, int32_t, enum cudaDataType_t);
  int (*AllreduceInPlaceMin)(const cutensornetDistributedCommunicator_t *, void *, int32_t, enum cudaDataType_t);
  int (*AllreduceDoubleIntMinloc)(const cutensornetDistributedCommunicator_t *, const void *, void *);
  int (*Allgather)(const cutensornetDistributedCommunicator_t *, const void *, void *, int32_t, enum cudaDataType_t);
} cutensornetDistributedInterface_t;
#endif


#endif
#endif
