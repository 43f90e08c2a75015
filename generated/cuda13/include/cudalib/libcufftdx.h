/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_libcufftdx
#define CUDALIB_GENERATED_libcufftdx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<libcufftdx.h>)
#include <libcufftdx.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/libcommondx.h>


typedef long long cufftdxDescriptor;
enum cufftdxDeviceFunctionType_t {
  CUFFTDX_DEVICE_FUNCTION_EXECUTE = 1,
  CUFFTDX_DEVICE_FUNCTION_FFT_ID = 2,
  CUFFTDX_DEVICE_FUNCTION_BATCH_ID = 4,
  CUFFTDX_DEVICE_FUNCTION_IS_THREAD_ACTIVE = 8,
};
typedef enum cufftdxDeviceFunctionType_t cufftdxDeviceFunctionType;
enum cufftdxApi_t {
  CUFFTDX_API_LMEM = 0,
  CUFFTDX_API_SMEM = 1,
};
typedef enum cufftdxApi_t cufftdxApi;
enum cufftdxType_t {
  CUFFTDX_TYPE_C2C = 0,
  CUFFTDX_TYPE_R2C = 1,
  CUFFTDX_TYPE_C2R = 2,
};
typedef enum cufftdxType_t cufftdxType;
enum cufftdxDirection_t {
  CUFFTDX_DIRECTION_FORWARD = 0,
  CUFFTDX_DIRECTION_INVERSE = 1,
};
typedef enum cufftdxDirection_t cufftdxDirection;
enum cufftdxComplexLayout_t {
  CUFFTDX_COMPLEX_LAYOUT_NATURAL = 0,
  CUFFTDX_COMPLEX_LAYOUT_PACKED = 1,
  CUFFTDX_COMPLEX_LAYOUT_FULL = 2,
};
typedef enum cufftdxComplexLayout_t cufftdxComplexLayout;
enum cufftdxRealMode_t {
  CUFFTDX_REAL_MODE_NORMAL = 0,
  CUFFTDX_REAL_MODE_FOLDED = 1,
};
typedef enum cufftdxRealMode_t cufftdxRealMode;
enum cufftdxCodeType_t {
  CUFFTDX_CODE_TYPE_PTX = 0,
  CUFFTDX_CODE_TYPE_LTOIR = 1,
};
typedef enum cufftdxCodeType_t cufftdxCodeType;
enum cufftdxThreadLinearization_t {
  CUFFTDX_THREAD_LINEARIZATION_DISABLED = 0,
  CUFFTDX_THREAD_LINEARIZATION_ENABLED = 1,
};
typedef enum cufftdxThreadLinearization_t cufftdxThreadLinearization;
enum cufftdxTransposition_t {
  CUFFTDX_TRANSPOSITION_ANY = 0,
  CUFFTDX_TRANSPOSITION_NONE = 1,
  CUFFTDX_TRANSPOSITION_BY_COMPONENT = 2,
  CUFFTDX_TRANSPOSITION_BY_COMPLEX = 3,
  CUFFTDX_TRANSPOSITION_BY_COMPONENT_PADDED = 4,
};
typedef enum cufftdxTransposition_t cufftdxTransposition;
enum cufftdxThreadLayout_t {
  CUFFTDX_THREAD_LAYOUT_REGULAR = 0,
  CUFFTDX_THREAD_LAYOUT_TRANSPOSED = 1,
};
typedef enum cufftdxThreadLayout_t cufftdxThreadLayout;
enum cufftdxOperatorType_t {
  CUFFTDX_OPERATOR_SIZE = 0,
  CUFFTDX_OPERATOR_DIRECTION = 1,
  CUFFTDX_OPERATOR_TYPE = 2,
  CUFFTDX_OPERATOR_PRECISION = 3,
  CUFFTDX_OPERATOR_SM = 4,
  CUFFTDX_OPERATOR_EXECUTION = 5,
  CUFFTDX_OPERATOR_FFTS_PER_BLOCK = 6,
  CUFFTDX_OPERATOR_ELEMENTS_PER_THREAD = 7,
  CUFFTDX_OPERATOR_BLOCK_DIM = 8,
  CUFFTDX_OPERATOR_REAL_FFT_OPTIONS = 9,
  CUFFTDX_OPERATOR_API = 10,
  CUFFTDX_OPERATOR_CODE_TYPE = 11,
  CUFFTDX_OPERATOR_FUNCTION_ABI = 12,
  CUFFTDX_OPERATOR_THREAD_LINEARIZATION = 13,
  CUFFTDX_OPERATOR_TRANSPOSITION = 14,
  CUFFTDX_OPERATOR_THREAD_LAYOUT = 15,
  CUFFTDX_OPERATOR_DEVICE_FUNCTION = 16,
};
typedef enum cufftdxOperatorType_t cufftdxOperatorType;
enum cufftdxKnobType_t {
  CUFFTDX_KNOB_ELEMENTS_PER_THREAD = 0,
  CUFFTDX_KNOB_FFTS_PER_BLOCK = 1,
  CUFFTDX_KNOB_TRANSPOSITION = 2,
};
typedef enum cufftdxKnobType_t cufftdxKnobType;
enum cufftdxTraitType_t {
  CUFFTDX_TRAIT_VALUE_TYPE = 0,
  CUFFTDX_TRAIT_INPUT_TYPE = 1,
  CUFFTDX_TRAIT_OUTPUT_TYPE = 2,
  CUFFTDX_TRAIT_IMPLICIT_TYPE_BATCHING = 3,
  CUFFTDX_TRAIT_ELEMENTS_PER_THREAD = 4,
  CUFFTDX_TRAIT_STORAGE_SIZE = 5,
  CUFFTDX_TRAIT_STRIDE = 6,
  CUFFTDX_TRAIT_BLOCK_DIM = 7,
  CUFFTDX_TRAIT_SHARED_MEMORY_SIZE = 8,
  CUFFTDX_TRAIT_FFTS_PER_BLOCK = 9,
  CUFFTDX_TRAIT_SYMBOL_NAME = 10,
  CUFFTDX_TRAIT_INPUT_LENGTH = 11,
  CUFFTDX_TRAIT_OUTPUT_LENGTH = 12,
  CUFFTDX_TRAIT_INPUT_ELEMENTS_PER_THREAD = 13,
  CUFFTDX_TRAIT_OUTPUT_ELEMENTS_PER_THREAD = 14,
  CUFFTDX_TRAIT_SUGGESTED_FFTS_PER_BLOCK = 15,
  CUFFTDX_TRAIT_SYMBOL_EXECUTE_NAME = 16,
  CUFFTDX_TRAIT_SYMBOL_FFT_ID_NAME = 17,
  CUFFTDX_TRAIT_SYMBOL_BATCH_ID_NAME = 18,
  CUFFTDX_TRAIT_SYMBOL_IS_THREAD_ACTIVE_NAME = 19,
};
typedef enum cufftdxTraitType_t cufftdxTraitType;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/libcufftdx.h.inc"
const char *cufftdxDeviceFunctionTypeToStr(cufftdxDeviceFunctionType type);
commondxStatusType cufftdxFinalizeCodes(commondxCode code, size_t count, const cufftdxDescriptor *handles);
const char *cufftdxTranspositionToStr(cufftdxTransposition transposition);
const char *cufftdxThreadLayoutToStr(cufftdxThreadLayout thread_layout);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/libcufftdx.h>)
#include <cudalib/any/libcufftdx.h>
#endif
#endif
