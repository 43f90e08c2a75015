/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl
#define CUDALIB_GENERATED_nccl

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nccl.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/cuda_fp16.h>
#include <cudalib/cuda_bf16.h>
#include <cudalib/driver_types.h>

#define NCCL_MAJOR 2
#define NCCL_MINOR 28
#define NCCL_PATCH 9
#define NCCL_SUFFIX ""
#define NCCL_VERSION_CODE 22809
#define NCCL_COMM_NULL 0L
#define NCCL_UNIQUE_ID_BYTES 128
#define NCCL_CONFIG_UNDEF_INT (-2147483647 - 1)
#define NCCL_CONFIG_UNDEF_PTR 0L
#define NCCL_SPLIT_NOCOLOR (-1)
#define NCCL_UNDEF_FLOAT (-1.0f)
#define NCCL_API_MAGIC 3405692655U
#define NCCL_WIN_DEFAULT 0
#define NCCL_WIN_COLL_SYMMETRIC 1
#define NCCL_WIN_STRICT_ORDERING 2
#define NCCL_WIN_GIN_ONLY 4
#define NCCL_WIN_CFT_COUNTED 8
#define NCCL_WIN_REQUIRED_ALIGNMENT 4096
#define NCCL_CTA_POLICY_DEFAULT 0
#define NCCL_CTA_POLICY_EFFICIENCY 1
#define NCCL_CTA_POLICY_ZERO 2
#define NCCL_SHRINK_DEFAULT 0
#define NCCL_SHRINK_ABORT 1
#define NCCL_REVOKE_DEFAULT 0
#define NCCL_SUSPEND_MEM 1
#define NCCL_CONFIG_INITIALIZER {(size_t)120, (unsigned int)3405692655, (unsigned int)22809, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (const char *)0, (int)-2147483648, (int)-2147483648, (const char *)0, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648}
#define NCCL_SIM_INFO_INITIALIZER {(size_t)24, (unsigned int)1952993923, (unsigned int)22809, (float)-1}
#define NCCL_COLLCONFIG_INITIALIZER {(size_t)72, (unsigned int)3405692655, (unsigned int)23207, (ncclConfigExt_t *)0, (int)-2147483648, (int)-2147483648, (int)-2147483648, (int)-2147483648, (const char *)0, (int)1, (int)-2147483648, (uint64_t)0, (cudaEvent_t)0}
#define NCCL_ENCRYPTION_CONFIG_INITIALIZER {(size_t)32, (unsigned int)3405692655, (unsigned int)23207, (int)0, (const char *)0}

struct ncclCollConfig_v23200;
struct ncclComm;
struct ncclConfigExt;
struct ncclConfig_v22800;
struct ncclEncryptionConfig_v23200;
struct ncclParamHandle;
struct ncclSimInfo_v22200;
struct ncclWindow_vidmem;
struct ncclComm;
typedef struct ncclComm *ncclComm_t;
struct ncclWindow_vidmem;
typedef struct ncclWindow_vidmem *ncclWindow_t;
#ifndef CUDALIB_DEFINED_ncclUniqueId
#define CUDALIB_DEFINED_ncclUniqueId
typedef struct {
  char internal[128];
} ncclUniqueId;
#endif
typedef enum {
  ncclSuccess = 0,
  ncclUnhandledCudaError = 1,
  ncclSystemError = 2,
  ncclInternalError = 3,
  ncclInvalidArgument = 4,
  ncclInvalidUsage = 5,
  ncclRemoteError = 6,
  ncclInProgress = 7,
  ncclTimeout = 8,
  ncclNumResults = 9,
} ncclResult_t;
typedef enum {
  ncclHostCftDefault = -2147483648,
  ncclHostCftEnable = 1,
  ncclHostCftDisable = 2,
  ncclHostCftFallback = 3,
} ncclHostCftMode_t;
typedef enum {
  ncclNvlsHostModeDefault = -2147483648,
  ncclNvlsHostModeEnable = 0,
  ncclNvlsHostModeDisableTransport = 1,
  ncclNvlsHostModeDisableSymmetricMultimem = 2,
  ncclNvlsHostModeDisable = 2147483647,
} ncclNvlsHostMode_t;
#ifndef CUDALIB_DEFINED_ncclConfig_v22800
#define CUDALIB_DEFINED_ncclConfig_v22800
struct ncclConfig_v22800 {
  size_t size;
  unsigned int magic;
  unsigned int version;
  int blocking;
  int cgaClusterSize;
  int minCTAs;
  int maxCTAs;
  const char *netName;
  int splitShare;
  int trafficClass;
  const char *commName;
  int collnetEnable;
  int CTAPolicy;
  int shrinkShare;
  int nvlsCTAs;
  int nChannelsPerNetPeer;
  int nvlinkCentricSched;
  int graphUsageMode;
  int numRmaCtx;
  int maxP2pPeers;
  int graphStreamOrdering;
  int launchOrderImplicit;
  int numRmaSig;
  int rmaEagerInit;
  int hostCftMode;
  int nvlsHostMode;
};
#endif
typedef struct ncclConfig_v22800 ncclConfig_t;
#ifndef CUDALIB_DEFINED_ncclConfigExt
#define CUDALIB_DEFINED_ncclConfigExt
struct ncclConfigExt {
  struct ncclConfigExt *next;
  struct { int vendorId; int optionId; } key;
  union { int i; const char *s; void *raw; } val;
};
#endif
typedef struct ncclConfigExt ncclConfigExt_t;
#ifndef CUDALIB_DEFINED_ncclCollConfig_v23200
#define CUDALIB_DEFINED_ncclCollConfig_v23200
struct ncclCollConfig_v23200 {
  size_t size;
  unsigned int magic;
  unsigned int version;
  ncclConfigExt_t *ext;
  int minCTAs;
  int maxCTAs;
  int nvlsCTAs;
  int cgaClusterSize;
  const char *algSelection;
  int forceAlgSelection;
  int CTAPolicy;
  uint64_t userProfilerTag;
  cudaEvent_t launchCompletionEvent;
};
#endif
typedef struct ncclCollConfig_v23200 ncclCollConfig_t;
#ifndef CUDALIB_DEFINED_ncclSimInfo_v22200
#define CUDALIB_DEFINED_ncclSimInfo_v22200
struct ncclSimInfo_v22200 {
  size_t size;
  unsigned int magic;
  unsigned int version;
  float estimatedTime;
};
#endif
typedef struct ncclSimInfo_v22200 ncclSimInfo_t;
typedef enum {
  ncclStatGpuMemSuspend = 0,
  ncclStatGpuMemSuspended = 1,
  ncclStatGpuMemPersist = 2,
  ncclStatGpuMemTotal = 3,
} ncclCommMemStat_t;
typedef enum {
  ncclNumOps_dummy = 5,
} ncclRedOp_dummy_t;
typedef enum {
  ncclSum = 0,
  ncclProd = 1,
  ncclMax = 2,
  ncclMin = 3,
  ncclAvg = 4,
  ncclNumOps = 5,
  ncclMaxRedOp = 2147483647,
} ncclRedOp_t;
typedef enum {
  ncclInt8 = 0,
  ncclChar = 0,
  ncclUint8 = 1,
  ncclInt32 = 2,
  ncclInt = 2,
  ncclUint32 = 3,
  ncclInt64 = 4,
  ncclUint64 = 5,
  ncclFloat16 = 6,
  ncclHalf = 6,
  ncclFloat32 = 7,
  ncclFloat = 7,
  ncclFloat64 = 8,
  ncclDouble = 8,
  ncclBfloat16 = 9,
  ncclFloat8e4m3 = 10,
  ncclFloat8e5m2 = 11,
  ncclNumTypes = 12,
} ncclDataType_t;
typedef enum {
  ncclScalarDevice = 0,
  ncclScalarHostImmediate = 1,
} ncclScalarResidence_t;
#ifndef CUDALIB_DEFINED_ncclWaitSignalDesc_t
#define CUDALIB_DEFINED_ncclWaitSignalDesc_t
typedef struct {
  int opCnt;
  int peer;
  int sigIdx;
  int ctx;
} ncclWaitSignalDesc_t;
#endif
typedef enum {
  NCCL_ENCRYPTION_MODE_NONE = 0,
  NCCL_ENCRYPTION_MODE_PSK = 1,
} ncclEncryptionMode_t;
#ifndef CUDALIB_DEFINED_ncclEncryptionConfig_v23200
#define CUDALIB_DEFINED_ncclEncryptionConfig_v23200
struct ncclEncryptionConfig_v23200 {
  size_t size;
  unsigned int magic;
  unsigned int version;
  int mode;
  const char *psk;
};
#endif
typedef struct ncclEncryptionConfig_v23200 ncclEncryptionConfig_t;
struct ncclParamHandle;
typedef struct ncclParamHandle *ncclParamHandle_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nccl.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef ncclConfig_v23100
#define ncclConfig_v23100 ncclConfig_v22800
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nccl.h>)
#include <cudalib/any/nccl.h>
#endif
#endif
