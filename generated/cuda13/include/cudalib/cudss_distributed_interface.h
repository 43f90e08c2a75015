/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudss_distributed_interface
#define CUDALIB_GENERATED_cudss_distributed_interface

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudss_distributed_interface.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudss_distributed_interface.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cudss_distributed_interface.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/library_types.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/driver_types.h>


enum cudssOpType_t {
  CUDSS_SUM = 0,
  CUDSS_MAX = 1,
  CUDSS_MIN = 2,
};
typedef enum cudssOpType_t cudssOpType_t;
#ifndef CUDALIB_DEFINED_cudssDistributedInterface_t
#define CUDALIB_DEFINED_cudssDistributedInterface_t
typedef struct {
  int (*cudssCommRankDevice)(void *, int *);
  int (*cudssCommSizeDevice)(void *, int *);
  int (*cudssSendDevice)(const void *, int, enum cudaDataType_t, int, int, void *, cudaStream_t);
  int (*cudssRecvDevice)(void *, int, enum cudaDataType_t, int, int, void *, cudaStream_t);
  int (*cudssBcastDevice)(void *, int, enum cudaDataType_t, int, void *, cudaStream_t);
  int (*cudssReduceDevice)(const void *, void *, int, enum cudaDataType_t, cudssOpType_t, int, void *, cudaStream_t);
  int (*cudssAllreduceDevice)(const void *, void *, int, enum cudaDataType_t, cudssOpType_t, void *, cudaStream_t);
  int (*cudssScattervDevice)(const void *, const int *, const int *, enum cudaDataType_t, void *, int, enum cudaDataType_t, int, void *, cudaStream_t);
  int (*cudssCommSplitDevice)(const void *, int, int, void *);
  int (*cudssCommFreeDevice)(void *);
  int (*cudssCommRankHost)(void *, int *);
  int (*cudssCommSizeHost)(void *, int *);
  int (*cudssSendHost)(const void *, int, enum cudaDataType_t, int, int, void *, cudaStream_t);
  int (*cudssRecvHost)(void *, int, enum cudaDataType_t, int, int, void *, cudaStream_t);
  int (*cudssBcastHost)(void *, int, enum cudaDataType_t, int, void *, cudaStream_t);
  int (*cudssReduceHost)(const void *, void *, int, enum cudaDataType_t, cudssOpType_t, int, void *, cudaStream_t);
  int (*cudssAllreduceHost)(const void *, void *, int, enum cudaDataType_t, cudssOpType_t, void *, cudaStream_t);
  int (*cudssScattervHost)(const void *, const int *, const int *, enum cudaDataType_t, void *, int, enum cudaDataType_t, int, void *, cudaStream_t);
  int (*cudssCommSplitHost)(const void *, int, int, void *);
  int (*cudssCommFreeHost)(void *);
  int (*cudssDistributedGetProperty)(libraryPropertyType, int *);
} cudssDistributedInterface_t;
#endif


#endif
#endif
