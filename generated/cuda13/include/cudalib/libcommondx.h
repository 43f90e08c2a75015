/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_libcommondx
#define CUDALIB_GENERATED_libcommondx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<libcommondx.h>)
#include <libcommondx.h>
#else

#include <cudalib/detail/prelude.h>


typedef long long commondxCode;
enum commondxValueType_t {
  COMMONDX_R_8F_E5M2 = 0,
  COMMONDX_C_8F_E5M2 = 1,
  COMMONDX_R_8F_E4M3 = 2,
  COMMONDX_C_8F_E4M3 = 3,
  COMMONDX_R_16BF = 4,
  COMMONDX_C_16BF = 5,
  COMMONDX_R_16F2 = 6,
  COMMONDX_R_16F = 7,
  COMMONDX_C_16F = 8,
  COMMONDX_C_16F2 = 9,
  COMMONDX_R_32TF = 10,
  COMMONDX_C_32TF = 11,
  COMMONDX_R_32F = 12,
  COMMONDX_C_32F = 13,
  COMMONDX_R_64F = 14,
  COMMONDX_C_64F = 15,
  COMMONDX_R_8I = 16,
  COMMONDX_C_8I = 17,
  COMMONDX_R_16I = 18,
  COMMONDX_C_16I = 19,
  COMMONDX_R_32I = 20,
  COMMONDX_C_32I = 21,
  COMMONDX_R_64I = 22,
  COMMONDX_C_64I = 23,
  COMMONDX_R_8UI = 24,
  COMMONDX_C_8UI = 25,
  COMMONDX_R_16UI = 26,
  COMMONDX_C_16UI = 27,
  COMMONDX_R_32UI = 28,
  COMMONDX_C_32UI = 29,
  COMMONDX_R_64UI = 30,
  COMMONDX_C_64UI = 31,
};
typedef enum commondxValueType_t commondxValueType;
enum commondxStatusType_t {
  COMMONDX_SUCCESS = 0,
  COMMONDX_INVALID_VALUE = 1,
  COMMONDX_INTERNAL_ERROR = 2,
  COMMONDX_COMPILATION_ERROR = 3,
  COMMONDX_CUFFT_ERROR = 4,
  COMMONDX_FILE_ERROR = 5,
};
typedef enum commondxStatusType_t commondxStatusType;
enum commondxPrecision_t {
  COMMONDX_PRECISION_F8_E5M2 = 0,
  COMMONDX_PRECISION_F8_E4M3 = 1,
  COMMONDX_PRECISION_BF16 = 2,
  COMMONDX_PRECISION_F16 = 3,
  COMMONDX_PRECISION_TF32 = 4,
  COMMONDX_PRECISION_F32 = 5,
  COMMONDX_PRECISION_F64 = 6,
  COMMONDX_PRECISION_I8 = 7,
  COMMONDX_PRECISION_I16 = 8,
  COMMONDX_PRECISION_I32 = 9,
  COMMONDX_PRECISION_I64 = 10,
  COMMONDX_PRECISION_UI8 = 11,
  COMMONDX_PRECISION_UI16 = 12,
  COMMONDX_PRECISION_UI32 = 13,
  COMMONDX_PRECISION_UI64 = 14,
};
typedef enum commondxPrecision_t commondxPrecision;
enum commondxArchModifier_t {
  COMMONDX_ARCH_MODIFIER_GENERIC = 0,
  COMMONDX_ARCH_MODIFIER_ARCH_SPECIFIC = 1,
  COMMONDX_ARCH_MODIFIER_FAMILY_SPECIFIC = 2,
};
typedef enum commondxArchModifier_t commondxArchModifier;
enum commondxOption_t {
  COMMONDX_OPTION_SYMBOL_NAME = 0,
  COMMONDX_OPTION_TARGET_SM = 1,
  COMMONDX_OPTION_CODE_CONTAINER = 2,
  COMMONDX_OPTION_CODE_ISA = 3,
  COMMONDX_OPTION_EXTRA_NVRTC_ARGS = 4,
  COMMONDX_OPTION_TARGET_CODE = 5,
};
typedef enum commondxOption_t commondxOption;
enum commondxExecution_t {
  COMMONDX_EXECUTION_THREAD = 0,
  COMMONDX_EXECUTION_BLOCK = 1,
  COMMONDX_EXECUTION_WARP = 2,
};
typedef enum commondxExecution_t commondxExecution;
enum commondxFunctionAbi_t {
  COMMONDX_FUNCTION_ABI_NATIVE = 0,
  COMMONDX_FUNCTION_ABI_TILE = 1,
};
typedef enum commondxFunctionAbi_t commondxFunctionAbi;
enum commondxCodeType_t {
  COMMONDX_CODE_TYPE_LTO = 0,
  COMMONDX_CODE_TYPE_PTX = 1,
};
typedef enum commondxCodeType_t commondxCodeType;
enum commondxCodeContainer_t {
  COMMONDX_CODE_CONTAINER_LTOIR = 0,
  COMMONDX_CODE_CONTAINER_FATBIN = 1,
  COMMONDX_CODE_CONTAINER_PTX = 2,
};
typedef enum commondxCodeContainer_t commondxCodeContainer;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/libcommondx.h.inc"
commondxStatusType commondxGetCodePTXSize(commondxCode code, size_t *size);
commondxStatusType commondxGetCodePTX(commondxCode code, size_t size, void *out);
const char *commondxFunctionAbiToStr(commondxFunctionAbi abi);
const char *commondxCodeTypeToStr(commondxCodeType code);
#ifdef __cplusplus
}
#endif

#ifndef LIBMATHDX_CALL
#define LIBMATHDX_CALL
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/libcommondx.h>)
#include <cudalib/any/libcommondx.h>
#endif
#endif
