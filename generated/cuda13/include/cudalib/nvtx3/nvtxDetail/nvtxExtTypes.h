/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtx3_nvtxDetail_nvtxExtTypes
#define CUDALIB_GENERATED_nvtx3_nvtxDetail_nvtxExtTypes

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvtxDetail/nvtxExtTypes.h>)
#include <nvtx3/nvtxDetail/nvtxExtTypes.h>
#else

#include <cudalib/detail/prelude.h>


struct nvtxExtModuleInfo_t;
struct nvtxExtModuleSegment_t;
typedef intptr_t (*NvtxExtGetExportFunction_t)(uint32_t);
#ifndef CUDALIB_DEFINED_nvtxExtModuleSegment_t
#define CUDALIB_DEFINED_nvtxExtModuleSegment_t
struct nvtxExtModuleSegment_t {
  size_t segmentId;
  size_t slotCount;
  intptr_t *functionSlots;
};
#endif
typedef struct nvtxExtModuleSegment_t nvtxExtModuleSegment_t;
#ifndef CUDALIB_DEFINED_nvtxExtModuleInfo_t
#define CUDALIB_DEFINED_nvtxExtModuleInfo_t
struct nvtxExtModuleInfo_t {
  uint16_t nvtxVer;
  uint16_t structSize;
  uint16_t moduleId;
  uint16_t compatId;
  size_t segmentsCount;
  nvtxExtModuleSegment_t *segments;
  NvtxExtGetExportFunction_t getExportFunction;
  const void *extInfo;
};
#endif
typedef struct nvtxExtModuleInfo_t nvtxExtModuleInfo_t;
typedef int (*NvtxExtInitializeInjectionFunc_t)(nvtxExtModuleInfo_t *);


#endif
#endif
