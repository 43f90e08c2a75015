/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_libnvcompdx
#define CUDALIB_GENERATED_libnvcompdx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<libnvcompdx.h>)
#include <libnvcompdx.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/libcommondx.h>


typedef long long nvcompdxDescriptor;
enum nvcompdxAlgorithm_t {
  NVCOMPDX_ALGORITHM_LZ4 = 0,
  NVCOMPDX_ALGORITHM_ANS = 1,
};
typedef enum nvcompdxAlgorithm_t nvcompdxAlgorithm;
enum nvcompdxDirection_t {
  NVCOMPDX_DIRECTION_COMPRESS = 0,
  NVCOMPDX_DIRECTION_DECOMPRESS = 1,
};
typedef enum nvcompdxDirection_t nvcompdxDirection;
enum nvcompdxBlockWarpCompleteness_t {
  NVCOMPDX_BLOCK_WARP_INCOMPLETE = 0,
  NVCOMPDX_BLOCK_WARP_COMPLETE = 1,
};
typedef enum nvcompdxBlockWarpCompleteness_t nvcompdxBlockWarpCompleteness;
enum nvcompdxOperatorType_t {
  NVCOMPDX_OPERATOR_ALGORITHM = 0,
  NVCOMPDX_OPERATOR_DIRECTION = 1,
  NVCOMPDX_OPERATOR_DATATYPE = 2,
  NVCOMPDX_OPERATOR_MAX_UNCOMP_CHUNK_SIZE = 3,
  NVCOMPDX_OPERATOR_SM = 4,
  NVCOMPDX_OPERATOR_EXECUTION = 5,
  NVCOMPDX_OPERATOR_BLOCK_DIM = 6,
  NVCOMPDX_OPERATOR_BLOCK_WARP = 7,
  NVCOMPDX_OPERATOR_FUNCTION_ABI = 8,
};
typedef enum nvcompdxOperatorType_t nvcompdxOperatorType;
enum nvcompdxTraitType_t {
  NVCOMPDX_TRAIT_SHMEM_SIZE_GROUP = 0,
  NVCOMPDX_TRAIT_TMP_SIZE_GROUP = 1,
  NVCOMPDX_TRAIT_MAX_COMP_CHUNK_SIZE = 2,
  NVCOMPDX_TRAIT_SHMEM_ALIGNMENT = 3,
  NVCOMPDX_TRAIT_TMP_ALIGNMENT = 4,
  NVCOMPDX_TRAIT_INPUT_ALIGNMENT = 5,
  NVCOMPDX_TRAIT_OUTPUT_ALIGNMENT = 6,
  NVCOMPDX_TRAIT_BLOCK_DIM = 7,
  NVCOMPDX_TRAIT_SYMBOL_NAME = 8,
  NVCOMPDX_TRAIT_BLOCK_WARP = 9,
};
typedef enum nvcompdxTraitType_t nvcompdxTraitType;

#ifdef __cplusplus
extern "C" {
#endif
commondxStatusType nvcompdxGetVersion(int *major, int *minor, int *patch);
commondxStatusType nvcompdxCreateDescriptor(nvcompdxDescriptor *handle);
commondxStatusType nvcompdxSetOperatorInt64(nvcompdxDescriptor handle, nvcompdxOperatorType op, long long value);
commondxStatusType nvcompdxSetOperatorInt64s(nvcompdxDescriptor handle, nvcompdxOperatorType op, size_t count, const long long *array);
commondxStatusType nvcompdxSetOptionStr(nvcompdxDescriptor handle, commondxOption opt, const char *value);
commondxStatusType nvcompdxSetOptionStrs(nvcompdxDescriptor handle, commondxOption opt, size_t count, const char **values);
commondxStatusType nvcompdxGetTraitInt64(nvcompdxDescriptor handle, nvcompdxTraitType trait, long long *value);
commondxStatusType nvcompdxGetTraitInt64s(nvcompdxDescriptor handle, nvcompdxTraitType trait, size_t count, long long *values);
commondxStatusType nvcompdxGetTraitStrSize(nvcompdxDescriptor handle, nvcompdxTraitType trait, size_t *size);
commondxStatusType nvcompdxGetTraitStr(nvcompdxDescriptor handle, nvcompdxTraitType trait, size_t size, char *value);
commondxStatusType nvcompdxGetLTOIRSize(nvcompdxDescriptor handle, size_t *lto_size);
commondxStatusType nvcompdxGetLTOIR(nvcompdxDescriptor handle, size_t size, void *lto);
commondxStatusType nvcompdxGetUniversalFATBINSize(nvcompdxDescriptor handle, size_t *fatbin_size);
commondxStatusType nvcompdxGetUniversalFATBIN(nvcompdxDescriptor handle, size_t fatbin_size, void *fatbin);
commondxStatusType nvcompdxFinalizeCode(commondxCode code, nvcompdxDescriptor handle);
commondxStatusType nvcompdxFinalizeCodes(commondxCode code, size_t count, const nvcompdxDescriptor *handles);
commondxStatusType nvcompdxDestroyDescriptor(nvcompdxDescriptor handle);
const char *nvcompdxOperatorTypeToStr(nvcompdxOperatorType op);
const char *nvcompdxTraitTypeToStr(nvcompdxTraitType trait);
const char *nvcompdxAlgorithmToStr(nvcompdxAlgorithm algo);
const char *nvcompdxDirectionToStr(nvcompdxDirection dir);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/libnvcompdx.h>)
#include <cudalib/any/libnvcompdx.h>
#endif
#endif
