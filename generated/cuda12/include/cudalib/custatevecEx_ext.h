/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_custatevecEx_ext
#define CUDALIB_GENERATED_custatevecEx_ext

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<custatevecEx_ext.h>) && __has_include(<custatevec.h>) && __has_include(<cuda_runtime_api.h>)
#include <custatevecEx_ext.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the custatevecEx_ext.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/custatevecEx.h>
#include <cudalib/library_types.h>


struct custatevecExCommunicatorInterface_t;
struct custatevecExCommunicatorModule_t;
struct custatevecExCommunicator_t;
typedef struct custatevecExCommunicator_t custatevecExCommunicator_t;
struct custatevecExCommunicatorModule_t;
typedef struct custatevecExCommunicatorModule_t custatevecExCommunicatorModule_t;
struct custatevecExCommunicatorInterface_t;
typedef struct custatevecExCommunicatorInterface_t custatevecExCommunicatorInterface_t;
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnGetVersion)(int32_t *, int32_t *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnInit)(void *, int *, char ***);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnInitialized)(void *, int *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnFinalize)(void *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnFinalized)(void *, int *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnGetSizeAndRank)(void *, int32_t *, int32_t *);
typedef custatevecExCommunicator_t *(*custatevecExCommunicator_FnCreateCommunicator)(void *);
typedef void (*custatevecExCommunicator_FnDestroyCommunicator)(void *, custatevecExCommunicator_t *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnAbort)(custatevecExCommunicator_t *, int);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnGetSize)(custatevecExCommunicator_t *, int *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnGetRank)(custatevecExCommunicator_t *, int *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnBarrier)(custatevecExCommunicator_t *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnBcast)(custatevecExCommunicator_t *, void *, int, enum cudaDataType_t, int);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnAllreduce)(custatevecExCommunicator_t *, const void *, void *, int, enum cudaDataType_t);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnAllgather)(custatevecExCommunicator_t *, const void *, void *, int, enum cudaDataType_t);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnAllgatherv)(custatevecExCommunicator_t *, const void *, int, void *, const int *, const int *, enum cudaDataType_t);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnSendAsync)(custatevecExCommunicator_t *, const void *, int, enum cudaDataType_t, int, int32_t);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnRecvAsync)(custatevecExCommunicator_t *, void *, int, enum cudaDataType_t, int, int32_t);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnSendRecvAsync)(custatevecExCommunicator_t *, const void *, void *, int, enum cudaDataType_t, int, int32_t);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnSynchronize)(custatevecExCommunicator_t *);
typedef custatevecExCommunicatorStatus_t (*custatevecExCommunicator_FnSetNativeCommunicator)(custatevecExCommunicator_t *, void *);
#ifndef CUDALIB_DEFINED_custatevecExCommunicatorModule_t
#define CUDALIB_DEFINED_custatevecExCommunicatorModule_t
struct custatevecExCommunicatorModule_t {
  custatevecExCommunicator_FnGetVersion getVersion;
  custatevecExCommunicator_FnInit init;
  custatevecExCommunicator_FnInitialized initialized;
  custatevecExCommunicator_FnFinalize finalize;
  custatevecExCommunicator_FnFinalized finalized;
  custatevecExCommunicator_FnGetSizeAndRank getSizeAndRank;
  custatevecExCommunicator_FnCreateCommunicator createCommunicator;
  custatevecExCommunicator_FnDestroyCommunicator destroyCommunicator;
};
#endif
#ifndef CUDALIB_DEFINED_custatevecExCommunicatorInterface_t
#define CUDALIB_DEFINED_custatevecExCommunicatorInterface_t
struct custatevecExCommunicatorInterface_t {
  custatevecExCommunicator_FnAbort abort;
  custatevecExCommunicator_FnGetSize getSize;
  custatevecExCommunicator_FnGetRank getRank;
  custatevecExCommunicator_FnBarrier barrier;
  custatevecExCommunicator_FnBcast bcast;
  custatevecExCommunicator_FnAllgather allgather;
  custatevecExCommunicator_FnAllgatherv allgatherv;
  custatevecExCommunicator_FnSendAsync sendAsync;
  custatevecExCommunicator_FnRecvAsync recvAsync;
  custatevecExCommunicator_FnSendRecvAsync sendRecvAsync;
  custatevecExCommunicator_FnSynchronize synchronize;
  custatevecExCommunicator_FnAllreduce allreduce;
  custatevecExCommunicator_FnSetNativeCommunicator setNativeCommunicator;
};
#endif
#ifndef CUDALIB_DEFINED_custatevecExCommunicator_t
#define CUDALIB_DEFINED_custatevecExCommunicator_t
struct custatevecExCommunicator_t {
  const custatevecExCommunicatorInterface_t *intf;
};
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/custatevecEx_ext.h>)
#include <cudalib/any/custatevecEx_ext.h>
#endif
#endif
