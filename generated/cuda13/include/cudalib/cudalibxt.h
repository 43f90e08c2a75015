/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudalibxt
#define CUDALIB_GENERATED_cudalibxt

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudalibxt.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudalibxt.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cudalibxt.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>

#define CUDA_XT_DESCRIPTOR_VERSION 16777216
#define MAX_CUDA_DESCRIPTOR_GPUS 64

struct cudaLibXtDesc_t;
struct cudaXtDesc_t;
enum cudaXtCopyType_t {
  LIB_XT_COPY_HOST_TO_DEVICE = 0,
  LIB_XT_COPY_DEVICE_TO_HOST = 1,
  LIB_XT_COPY_DEVICE_TO_DEVICE = 2,
};
typedef enum cudaXtCopyType_t cudaLibXtCopyType;
enum libFormat_t {
  LIB_FORMAT_CUFFT = 0,
  LIB_FORMAT_UNDEFINED = 1,
};
typedef enum libFormat_t libFormat;
#ifndef CUDALIB_DEFINED_cudaXtDesc_t
#define CUDALIB_DEFINED_cudaXtDesc_t
struct cudaXtDesc_t {
  int version;
  int nGPUs;
  int GPUs[64];
  void *data[64];
  size_t size[64];
  void *cudaXtState;
};
#endif
typedef struct cudaXtDesc_t cudaXtDesc;
#ifndef CUDALIB_DEFINED_cudaLibXtDesc_t
#define CUDALIB_DEFINED_cudaLibXtDesc_t
struct cudaLibXtDesc_t {
  int version;
  cudaXtDesc *descriptor;
  libFormat library;
  int subFormat;
  void *libDescriptor;
};
#endif
typedef struct cudaLibXtDesc_t cudaLibXtDesc;


#endif
#endif
