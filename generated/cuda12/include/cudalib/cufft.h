/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cufft
#define CUDALIB_GENERATED_cufft

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cufft.h>)
#include <cufft.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuComplex.h>
#include <cudalib/driver_types.h>
#include <cudalib/library_types.h>

#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 4
#define CUFFT_VER_PATCH 1
#define CUFFT_VER_BUILD 4
#define CUFFT_VERSION 11401
#define MAX_CUFFT_ERROR 17
#define CUFFT_FORWARD (-1)
#define CUFFT_INVERSE 1
#define CUFFT_COMPATIBILITY_DEFAULT ((enum cufftCompatibility_t)1)
#define MAX_SHIM_RANK 3

enum cufftResult_t {
  CUFFT_SUCCESS = 0,
  CUFFT_INVALID_PLAN = 1,
  CUFFT_ALLOC_FAILED = 2,
  CUFFT_INVALID_TYPE = 3,
  CUFFT_INVALID_VALUE = 4,
  CUFFT_INTERNAL_ERROR = 5,
  CUFFT_EXEC_FAILED = 6,
  CUFFT_SETUP_FAILED = 7,
  CUFFT_INVALID_SIZE = 8,
  CUFFT_UNALIGNED_DATA = 9,
  CUFFT_INCOMPLETE_PARAMETER_LIST = 10,
  CUFFT_INVALID_DEVICE = 11,
  CUFFT_PARSE_ERROR = 12,
  CUFFT_NO_WORKSPACE = 13,
  CUFFT_NOT_IMPLEMENTED = 14,
  CUFFT_LICENSE_ERROR = 15,
  CUFFT_NOT_SUPPORTED = 16,
};
typedef enum cufftResult_t cufftResult;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;
enum cufftType_t {
  CUFFT_R2C = 42,
  CUFFT_C2R = 44,
  CUFFT_C2C = 41,
  CUFFT_D2Z = 106,
  CUFFT_Z2D = 108,
  CUFFT_Z2Z = 105,
};
typedef enum cufftType_t cufftType;
enum cufftCompatibility_t {
  CUFFT_COMPATIBILITY_FFTW_PADDING = 1,
};
typedef enum cufftCompatibility_t cufftCompatibility;
typedef int cufftHandle;
enum cufftProperty_t {
  NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1,
  NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2,
};
typedef enum cufftProperty_t cufftProperty;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cufft.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cufft.h>)
#include <cudalib/any/cufft.h>
#endif
#endif
