# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._headers.cuda_fp16 import *
from cudalib._headers.cuda_bf16 import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NCCL_MAJOR: Final[int]
NCCL_MINOR: Final[int]
NCCL_PATCH: Final[int]
NCCL_SUFFIX: Final[str]
NCCL_VERSION_CODE: Final[int]
NCCL_COMM_NULL: Final[int]
NCCL_UNIQUE_ID_BYTES: Final[int]
NCCL_CONFIG_UNDEF_INT: Final[int]
NCCL_CONFIG_UNDEF_PTR: Final[int]
NCCL_SPLIT_NOCOLOR: Final[int]
NCCL_UNDEF_FLOAT: Final[float]
NCCL_API_MAGIC: Final[int]
NCCL_WIN_DEFAULT: Final[int]
NCCL_WIN_COLL_SYMMETRIC: Final[int]
NCCL_WIN_STRICT_ORDERING: Final[int]
NCCL_WIN_GIN_ONLY: Final[int]
NCCL_WIN_CFT_COUNTED: Final[int]
NCCL_WIN_REQUIRED_ALIGNMENT: Final[int]
NCCL_CTA_POLICY_DEFAULT: Final[int]
NCCL_CTA_POLICY_EFFICIENCY: Final[int]
NCCL_CTA_POLICY_ZERO: Final[int]
NCCL_SHRINK_DEFAULT: Final[int]
NCCL_SHRINK_ABORT: Final[int]
NCCL_REVOKE_DEFAULT: Final[int]
NCCL_SUSPEND_MEM: Final[int]
ncclSuccess: Final[int]
ncclUnhandledCudaError: Final[int]
ncclSystemError: Final[int]
ncclInternalError: Final[int]
ncclInvalidArgument: Final[int]
ncclInvalidUsage: Final[int]
ncclRemoteError: Final[int]
ncclInProgress: Final[int]
ncclTimeout: Final[int]
ncclNumResults: Final[int]
ncclHostCftDefault: Final[int]
ncclHostCftEnable: Final[int]
ncclHostCftDisable: Final[int]
ncclHostCftFallback: Final[int]
ncclNvlsHostModeDefault: Final[int]
ncclNvlsHostModeEnable: Final[int]
ncclNvlsHostModeDisableTransport: Final[int]
ncclNvlsHostModeDisableSymmetricMultimem: Final[int]
ncclNvlsHostModeDisable: Final[int]
ncclStatGpuMemSuspend: Final[int]
ncclStatGpuMemSuspended: Final[int]
ncclStatGpuMemPersist: Final[int]
ncclStatGpuMemTotal: Final[int]
ncclNumOps_dummy: Final[int]
ncclSum: Final[int]
ncclProd: Final[int]
ncclMax: Final[int]
ncclMin: Final[int]
ncclAvg: Final[int]
ncclNumOps: Final[int]
ncclMaxRedOp: Final[int]
ncclInt8: Final[int]
ncclChar: Final[int]
ncclUint8: Final[int]
ncclInt32: Final[int]
ncclInt: Final[int]
ncclUint32: Final[int]
ncclInt64: Final[int]
ncclUint64: Final[int]
ncclFloat16: Final[int]
ncclHalf: Final[int]
ncclFloat32: Final[int]
ncclFloat: Final[int]
ncclFloat64: Final[int]
ncclDouble: Final[int]
ncclBfloat16: Final[int]
ncclFloat8e4m3: Final[int]
ncclFloat8e5m2: Final[int]
ncclNumTypes: Final[int]
ncclScalarDevice: Final[int]
ncclScalarHostImmediate: Final[int]
NCCL_ENCRYPTION_MODE_NONE: Final[int]
NCCL_ENCRYPTION_MODE_PSK: Final[int]

class ncclComm(ctypes.Structure):
    ...

class ncclUniqueId(ctypes.Structure):
    internal: Any

class ncclConfig_v22800(ctypes.Structure):
    size: Any
    magic: int
    version: int
    blocking: int
    cgaClusterSize: int
    minCTAs: int
    maxCTAs: int
    netName: Any
    splitShare: int
    trafficClass: int
    commName: Any
    collnetEnable: int
    CTAPolicy: int
    shrinkShare: int
    nvlsCTAs: int
    nChannelsPerNetPeer: int
    nvlinkCentricSched: int
    graphUsageMode: int
    numRmaCtx: int
    maxP2pPeers: int
    graphStreamOrdering: int
    launchOrderImplicit: int
    numRmaSig: int
    rmaEagerInit: int
    hostCftMode: int
    nvlsHostMode: int

class ncclConfigExt(ctypes.Structure):
    next: Any
    key: Any
    val: Any

class ncclCollConfig_v23200(ctypes.Structure):
    size: Any
    magic: int
    version: int
    ext: Any
    minCTAs: int
    maxCTAs: int
    nvlsCTAs: int
    cgaClusterSize: int
    algSelection: Any
    forceAlgSelection: int
    CTAPolicy: int
    userProfilerTag: Any
    launchCompletionEvent: Any

class ncclSimInfo_v22200(ctypes.Structure):
    size: Any
    magic: int
    version: int
    estimatedTime: float

class ncclWaitSignalDesc_t(ctypes.Structure):
    opCnt: int
    peer: int
    sigIdx: int
    ctx: int

class ncclEncryptionConfig_v23200(ctypes.Structure):
    size: Any
    magic: int
    version: int
    mode: int
    psk: Any

class ncclParamHandle(ctypes.Structure):
    ...

ncclConfig_v23100: TypeAlias = ncclConfig_v22800
ncclComm_t: TypeAlias = _Opaque
ncclWindow_t: TypeAlias = _Opaque
ncclResult_t: TypeAlias = ctypes.c_int32
ncclHostCftMode_t: TypeAlias = ctypes.c_int32
ncclNvlsHostMode_t: TypeAlias = ctypes.c_int32
ncclConfig_t: TypeAlias = ncclConfig_v22800
ncclConfigExt_t: TypeAlias = ncclConfigExt
ncclCollConfig_t: TypeAlias = ncclCollConfig_v23200
ncclSimInfo_t: TypeAlias = ncclSimInfo_v22200
ncclCommMemStat_t: TypeAlias = ctypes.c_int32
ncclRedOp_dummy_t: TypeAlias = ctypes.c_int32
ncclRedOp_t: TypeAlias = ctypes.c_int32
ncclDataType_t: TypeAlias = ctypes.c_int32
ncclScalarResidence_t: TypeAlias = ctypes.c_int32
ncclEncryptionMode_t: TypeAlias = ctypes.c_int32
ncclEncryptionConfig_t: TypeAlias = ncclEncryptionConfig_v23200
ncclParamHandle_t: TypeAlias = _Opaque

class _Enums_nccl:
    class ncclResult_t(_enum.IntEnum):
        ncclSuccess = 0
        ncclUnhandledCudaError = 1
        ncclSystemError = 2
        ncclInternalError = 3
        ncclInvalidArgument = 4
        ncclInvalidUsage = 5
        ncclRemoteError = 6
        ncclInProgress = 7
        ncclTimeout = 8
        ncclNumResults = 9
    class ncclHostCftMode_t(_enum.IntEnum):
        ncclHostCftDefault = -2147483648
        ncclHostCftEnable = 1
        ncclHostCftDisable = 2
        ncclHostCftFallback = 3
    class ncclNvlsHostMode_t(_enum.IntEnum):
        ncclNvlsHostModeDefault = -2147483648
        ncclNvlsHostModeEnable = 0
        ncclNvlsHostModeDisableTransport = 1
        ncclNvlsHostModeDisableSymmetricMultimem = 2
        ncclNvlsHostModeDisable = 2147483647
    class ncclCommMemStat_t(_enum.IntEnum):
        ncclStatGpuMemSuspend = 0
        ncclStatGpuMemSuspended = 1
        ncclStatGpuMemPersist = 2
        ncclStatGpuMemTotal = 3
    class ncclRedOp_dummy_t(_enum.IntEnum):
        ncclNumOps_dummy = 5
    class ncclRedOp_t(_enum.IntEnum):
        ncclSum = 0
        ncclProd = 1
        ncclMax = 2
        ncclMin = 3
        ncclAvg = 4
        ncclNumOps = 5
        ncclMaxRedOp = 2147483647
    class ncclDataType_t(_enum.IntEnum):
        ncclInt8 = 0
        ncclChar = 0
        ncclUint8 = 1
        ncclInt32 = 2
        ncclInt = 2
        ncclUint32 = 3
        ncclInt64 = 4
        ncclUint64 = 5
        ncclFloat16 = 6
        ncclHalf = 6
        ncclFloat32 = 7
        ncclFloat = 7
        ncclFloat64 = 8
        ncclDouble = 8
        ncclBfloat16 = 9
        ncclFloat8e4m3 = 10
        ncclFloat8e5m2 = 11
        ncclNumTypes = 12
    class ncclScalarResidence_t(_enum.IntEnum):
        ncclScalarDevice = 0
        ncclScalarHostImmediate = 1
    class ncclEncryptionMode_t(_enum.IntEnum):
        NCCL_ENCRYPTION_MODE_NONE = 0
        NCCL_ENCRYPTION_MODE_PSK = 1
