/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_target
#define CUDALIB_GENERATED_cupti_target

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_target.h>)
#include <cupti_target.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cupti_result.h>

#define CUpti_Device_GetChipName_Params_STRUCT_SIZE 32UL

struct CUpti_Device_GetChipName_Params;
#ifndef CUDALIB_DEFINED_CUpti_Device_GetChipName_Params
#define CUDALIB_DEFINED_CUpti_Device_GetChipName_Params
struct CUpti_Device_GetChipName_Params {
  size_t structSize;
  void *pPriv;
  size_t deviceIndex;
  const char *pChipName;
};
#endif
typedef struct CUpti_Device_GetChipName_Params CUpti_Device_GetChipName_Params;

#ifdef __cplusplus
extern "C" {
#endif
CUptiResult cuptiDeviceGetChipName(CUpti_Device_GetChipName_Params *pParams);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_target.h>)
#include <cudalib/any/cupti_target.h>
#endif
#endif
