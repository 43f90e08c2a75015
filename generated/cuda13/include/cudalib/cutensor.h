/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cutensor
#define CUDALIB_GENERATED_cutensor

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cutensor.h>) && __has_include(<cuda_runtime_api.h>)
#include <cutensor.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cutensor.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/cutensor/types.h>
#include <cudalib/driver_types.h>
#include <cudalib/library_types.h>

#define CUTENSOR_MAJOR 2
#define CUTENSOR_MINOR 9
#define CUTENSOR_PATCH 0
#define CUTENSOR_VERSION 20900


#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cutensor.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#include <cudalib/detail/variable.h>
#define CUTENSOR_COMPUTE_DESC_16F (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_16F"))
#define CUTENSOR_COMPUTE_DESC_16BF (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_16BF"))
#define CUTENSOR_COMPUTE_DESC_TF32 (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_TF32"))
#define CUTENSOR_COMPUTE_DESC_3XTF32 (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_3XTF32"))
#define CUTENSOR_COMPUTE_DESC_32F (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_32F"))
#define CUTENSOR_COMPUTE_DESC_64F (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_64F"))
#define CUTENSOR_COMPUTE_DESC_9X16BF (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_9X16BF"))
#define CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED"))
#define CUTENSOR_COMPUTE_DESC_8XINT8 (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_8XINT8"))
#define CUTENSOR_COMPUTE_DESC_4X16F (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_4X16F"))
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cutensor.h>)
#include <cudalib/any/cutensor.h>
#endif
#endif
