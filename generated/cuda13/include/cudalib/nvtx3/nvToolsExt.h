/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtx3_nvToolsExt
#define CUDALIB_GENERATED_nvtx3_nvToolsExt

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvToolsExt.h>)
#include <nvtx3/nvToolsExt.h>
#else

#include <cudalib/detail/prelude.h>

#define NVTX_VERSION 3
#define NVTX_SUCCESS 0
#define NVTX_FAIL 1
#define NVTX_ERR_INIT_LOAD_PROPERTY 2
#define NVTX_ERR_INIT_ACCESS_LIBRARY 3
#define NVTX_ERR_INIT_LOAD_LIBRARY 4
#define NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT 5
#define NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT 6
#define NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE 7
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((unsigned short)48)
#define NVTX_NO_PUSH_POP_TRACKING (-2)
#define NVTX_RESOURCE_CLASS_GENERIC 1
#define NVTX_RESOURCE_ATTRIB_STRUCT_SIZE ((unsigned short)32)

struct nvtxDomainRegistration_st;
struct nvtxEventAttributes_v2;
struct nvtxResourceAttributes_v0;
struct nvtxResourceHandle;
struct nvtxStringRegistration_st;
union identifier_t;
union nvtxMessageValue_t;
union payload_t;
typedef uint64_t nvtxRangeId_t;
struct nvtxDomainRegistration_st;
typedef struct nvtxDomainRegistration_st nvtxDomainRegistration;
typedef nvtxDomainRegistration *nvtxDomainHandle_t;
struct nvtxStringRegistration_st;
typedef struct nvtxStringRegistration_st nvtxStringRegistration;
typedef nvtxStringRegistration *nvtxStringHandle_t;
enum nvtxColorType_t {
  NVTX_COLOR_UNKNOWN = 0,
  NVTX_COLOR_ARGB = 1,
};
typedef enum nvtxColorType_t nvtxColorType_t;
enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN = 0,
  NVTX_MESSAGE_TYPE_ASCII = 1,
  NVTX_MESSAGE_TYPE_UNICODE = 2,
  NVTX_MESSAGE_TYPE_REGISTERED = 3,
};
typedef enum nvtxMessageType_t nvtxMessageType_t;
#ifndef CUDALIB_DEFINED_nvtxMessageValue_t
#define CUDALIB_DEFINED_nvtxMessageValue_t
union nvtxMessageValue_t {
  const char *ascii;
  const void *unicode;
  nvtxStringHandle_t registered;
};
#endif
typedef union nvtxMessageValue_t nvtxMessageValue_t;
enum nvtxPayloadType_t {
  NVTX_PAYLOAD_UNKNOWN = 0,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64 = 1,
  NVTX_PAYLOAD_TYPE_INT64 = 2,
  NVTX_PAYLOAD_TYPE_DOUBLE = 3,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32 = 4,
  NVTX_PAYLOAD_TYPE_INT32 = 5,
  NVTX_PAYLOAD_TYPE_FLOAT = 6,
};
typedef enum nvtxPayloadType_t nvtxPayloadType_t;
#ifndef CUDALIB_DEFINED_payload_t
#define CUDALIB_DEFINED_payload_t
union payload_t {
  uint64_t ullValue;
  int64_t llValue;
  double dValue;
  uint32_t uiValue;
  int32_t iValue;
  float fValue;
};
#endif
#ifndef CUDALIB_DEFINED_nvtxEventAttributes_v2
#define CUDALIB_DEFINED_nvtxEventAttributes_v2
struct nvtxEventAttributes_v2 {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union payload_t payload;
  int32_t messageType;
  nvtxMessageValue_t message;
};
#endif
typedef struct nvtxEventAttributes_v2 nvtxEventAttributes_v2;
typedef struct nvtxEventAttributes_v2 nvtxEventAttributes_t;
enum nvtxResourceGenericType_t {
  NVTX_RESOURCE_TYPE_UNKNOWN = 0,
  NVTX_RESOURCE_TYPE_GENERIC_POINTER = 65537,
  NVTX_RESOURCE_TYPE_GENERIC_HANDLE = 65538,
  NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE = 65539,
  NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX = 65540,
};
typedef enum nvtxResourceGenericType_t nvtxResourceGenericType_t;
#ifndef CUDALIB_DEFINED_identifier_t
#define CUDALIB_DEFINED_identifier_t
union identifier_t {
  const void *pValue;
  uint64_t ullValue;
};
#endif
#ifndef CUDALIB_DEFINED_nvtxResourceAttributes_v0
#define CUDALIB_DEFINED_nvtxResourceAttributes_v0
struct nvtxResourceAttributes_v0 {
  uint16_t version;
  uint16_t size;
  int32_t identifierType;
  union identifier_t identifier;
  int32_t messageType;
  nvtxMessageValue_t message;
};
#endif
typedef struct nvtxResourceAttributes_v0 nvtxResourceAttributes_v0;
typedef struct nvtxResourceAttributes_v0 nvtxResourceAttributes_t;
struct nvtxResourceHandle;
typedef struct nvtxResourceHandle *nvtxResourceHandle_t;
#include <cudalib/nvtx3/nvtxDetail/nvtxTypes.h>

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvtx3/nvToolsExt.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef NVTX_API
#define NVTX_API
#endif
#ifndef NVTX_EXPORT_UNMANGLED_FUNCTION_NAME
#define NVTX_EXPORT_UNMANGLED_FUNCTION_NAME
#endif
#ifndef NVTX_DECLSPEC
#define NVTX_DECLSPEC
#endif
#ifndef NVTX_SET_NAME_MANGLING_OPTIONS
#define NVTX_SET_NAME_MANGLING_OPTIONS
#endif
#ifndef nvtxMark
#define nvtxMark nvtxMarkA
#endif
#ifndef nvtxRangeStart
#define nvtxRangeStart nvtxRangeStartA
#endif
#ifndef nvtxRangePush
#define nvtxRangePush nvtxRangePushA
#endif
#ifndef nvtxNameCategory
#define nvtxNameCategory nvtxNameCategoryA
#endif
#ifndef nvtxNameOsThread
#define nvtxNameOsThread nvtxNameOsThreadA
#endif
#ifndef nvtxDomainCreate
#define nvtxDomainCreate nvtxDomainCreateA
#endif
#ifndef nvtxDomainRegisterString
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#endif
#ifndef nvtxDomainNameCategory
#define nvtxDomainNameCategory nvtxDomainNameCategoryA
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvtx3_nvToolsExt.h>)
#include <cudalib/any/nvtx3_nvToolsExt.h>
#endif
#endif
