# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.library_types import *
from cudalib._headers.cuda_runtime_api import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUSTATEVEC_VER_MAJOR: Final[int]
CUSTATEVEC_VER_MINOR: Final[int]
CUSTATEVEC_VER_PATCH: Final[int]
CUSTATEVEC_VERSION: Final[int]
CUSTATEVEC_ALLOCATOR_NAME_LEN: Final[int]
CUSTATEVEC_MAX_SEGMENT_MASK_SIZE: Final[int]
CUSTATEVEC_STATUS_SUCCESS: Final[int]
CUSTATEVEC_STATUS_NOT_INITIALIZED: Final[int]
CUSTATEVEC_STATUS_ALLOC_FAILED: Final[int]
CUSTATEVEC_STATUS_INVALID_VALUE: Final[int]
CUSTATEVEC_STATUS_ARCH_MISMATCH: Final[int]
CUSTATEVEC_STATUS_EXECUTION_FAILED: Final[int]
CUSTATEVEC_STATUS_INTERNAL_ERROR: Final[int]
CUSTATEVEC_STATUS_NOT_SUPPORTED: Final[int]
CUSTATEVEC_STATUS_INSUFFICIENT_WORKSPACE: Final[int]
CUSTATEVEC_STATUS_SAMPLER_NOT_PREPROCESSED: Final[int]
CUSTATEVEC_STATUS_NO_DEVICE_ALLOCATOR: Final[int]
CUSTATEVEC_STATUS_DEVICE_ALLOCATOR_ERROR: Final[int]
CUSTATEVEC_STATUS_COMMUNICATOR_ERROR: Final[int]
CUSTATEVEC_STATUS_LOADING_LIBRARY_FAILED: Final[int]
CUSTATEVEC_STATUS_INVALID_CONFIGURATION: Final[int]
CUSTATEVEC_STATUS_ALREADY_INITIALIZED: Final[int]
CUSTATEVEC_STATUS_INVALID_WIRE: Final[int]
CUSTATEVEC_STATUS_SYSTEM_ERROR: Final[int]
CUSTATEVEC_STATUS_CUDA_ERROR: Final[int]
CUSTATEVEC_STATUS_NUMERICAL_ERROR: Final[int]
CUSTATEVEC_STATUS_RESOURCES_NOT_ACCESSIBLE: Final[int]
CUSTATEVEC_STATUS_MAX_VALUE: Final[int]
CUSTATEVEC_PAULI_I: Final[int]
CUSTATEVEC_PAULI_X: Final[int]
CUSTATEVEC_PAULI_Y: Final[int]
CUSTATEVEC_PAULI_Z: Final[int]
CUSTATEVEC_MATRIX_LAYOUT_COL: Final[int]
CUSTATEVEC_MATRIX_LAYOUT_ROW: Final[int]
CUSTATEVEC_MATRIX_TYPE_GENERAL: Final[int]
CUSTATEVEC_MATRIX_TYPE_UNITARY: Final[int]
CUSTATEVEC_MATRIX_TYPE_HERMITIAN: Final[int]
CUSTATEVEC_MATRIX_MAP_TYPE_BROADCAST: Final[int]
CUSTATEVEC_MATRIX_MAP_TYPE_MATRIX_INDEXED: Final[int]
CUSTATEVEC_COLLAPSE_NONE: Final[int]
CUSTATEVEC_COLLAPSE_NORMALIZE_AND_ZERO: Final[int]
CUSTATEVEC_COLLAPSE_RESET: Final[int]
CUSTATEVEC_COMPUTE_DEFAULT: Final[int]
CUSTATEVEC_COMPUTE_32F: Final[int]
CUSTATEVEC_COMPUTE_64F: Final[int]
CUSTATEVEC_COMPUTE_TF32: Final[int]
CUSTATEVEC_SAMPLER_OUTPUT_RANDNUM_ORDER: Final[int]
CUSTATEVEC_SAMPLER_OUTPUT_ASCENDING_ORDER: Final[int]
CUSTATEVEC_DEVICE_NETWORK_TYPE_SWITCH: Final[int]
CUSTATEVEC_DEVICE_NETWORK_TYPE_FULLMESH: Final[int]
CUSTATEVEC_STATE_VECTOR_TYPE_ZERO: Final[int]
CUSTATEVEC_STATE_VECTOR_TYPE_UNIFORM: Final[int]
CUSTATEVEC_STATE_VECTOR_TYPE_GHZ: Final[int]
CUSTATEVEC_STATE_VECTOR_TYPE_W: Final[int]
CUSTATEVEC_MATH_MODE_DEFAULT: Final[int]
CUSTATEVEC_MATH_MODE_ALLOW_FP32_EMULATED_BF16X9: Final[int]
CUSTATEVEC_MATH_MODE_DISALLOW_FP32_EMULATED_BF16X9: Final[int]
CUSTATEVEC_COMMUNICATOR_TYPE_EXTERNAL: Final[int]
CUSTATEVEC_COMMUNICATOR_TYPE_OPENMPI: Final[int]
CUSTATEVEC_COMMUNICATOR_TYPE_MPICH: Final[int]
CUSTATEVEC_COMMUNICATOR_TYPE_MPI_ABI: Final[int]
CUSTATEVEC_DATA_TRANSFER_TYPE_NONE: Final[int]
CUSTATEVEC_DATA_TRANSFER_TYPE_SEND: Final[int]
CUSTATEVEC_DATA_TRANSFER_TYPE_RECV: Final[int]
CUSTATEVEC_DATA_TRANSFER_TYPE_SEND_RECV: Final[int]

class custatevecContext(ctypes.Structure):
    ...

class custatevecSamplerDescriptor(ctypes.Structure):
    ...

class custatevecAccessorDescriptor(ctypes.Structure):
    ...

class custatevecDeviceMemHandler_t(ctypes.Structure):
    ctx: Any
    device_alloc: Any
    device_free: Any
    name: Any

class custatevecCommunicator_t(ctypes.Structure):
    ...

class custatevecSVSwapParameters_t(ctypes.Structure):
    swapBatchIndex: int
    orgSubSVIndex: int
    dstSubSVIndex: int
    orgSegmentMaskString: Any
    dstSegmentMaskString: Any
    segmentMaskOrdering: Any
    segmentMaskLen: int
    nSegmentBits: int
    dataTransferType: int
    transferSize: int

class custatevecDistIndexBitSwapScheduler_t(ctypes.Structure):
    ...

class custatevecSVSwapWorker_t(ctypes.Structure):
    ...

class custatevecSubSVMigratorDescriptor(ctypes.Structure):
    ...

custatevecIndex_t: TypeAlias = ctypes.c_int64
custatevecHandle_t: TypeAlias = _Opaque
custatevecSamplerDescriptor_t: TypeAlias = _Opaque
custatevecAccessorDescriptor_t: TypeAlias = _Opaque
custatevecLoggerCallback_t: TypeAlias = _FunctionPointer
custatevecLoggerCallbackData_t: TypeAlias = _FunctionPointer
custatevecStatus_t: TypeAlias = ctypes.c_int32
custatevecPauli_t: TypeAlias = ctypes.c_int32
custatevecMatrixLayout_t: TypeAlias = ctypes.c_int32
custatevecMatrixType_t: TypeAlias = ctypes.c_int32
custatevecMatrixMapType_t: TypeAlias = ctypes.c_int32
custatevecCollapseOp_t: TypeAlias = ctypes.c_int32
custatevecComputeType_t: TypeAlias = ctypes.c_int32
custatevecSamplerOutput_t: TypeAlias = ctypes.c_int32
custatevecDeviceNetworkType_t: TypeAlias = ctypes.c_int32
custatevecStateVectorType_t: TypeAlias = ctypes.c_int32
custatevecMathMode_t: TypeAlias = ctypes.c_int32
custatevecCommunicatorDescriptor_t: TypeAlias = _Opaque
custatevecCommunicatorType_t: TypeAlias = ctypes.c_int32
custatevecDataTransferType_t: TypeAlias = ctypes.c_int32
custatevecDistIndexBitSwapSchedulerDescriptor_t: TypeAlias = _Opaque
custatevecSVSwapWorkerDescriptor_t: TypeAlias = _Opaque
custatevecSubSVMigratorDescriptor_t: TypeAlias = _Opaque

class _Enums_custatevec:
    class custatevecStatus_t(_enum.IntEnum):
        CUSTATEVEC_STATUS_SUCCESS = 0
        CUSTATEVEC_STATUS_NOT_INITIALIZED = 1
        CUSTATEVEC_STATUS_ALLOC_FAILED = 2
        CUSTATEVEC_STATUS_INVALID_VALUE = 3
        CUSTATEVEC_STATUS_ARCH_MISMATCH = 4
        CUSTATEVEC_STATUS_EXECUTION_FAILED = 5
        CUSTATEVEC_STATUS_INTERNAL_ERROR = 6
        CUSTATEVEC_STATUS_NOT_SUPPORTED = 7
        CUSTATEVEC_STATUS_INSUFFICIENT_WORKSPACE = 8
        CUSTATEVEC_STATUS_SAMPLER_NOT_PREPROCESSED = 9
        CUSTATEVEC_STATUS_NO_DEVICE_ALLOCATOR = 10
        CUSTATEVEC_STATUS_DEVICE_ALLOCATOR_ERROR = 11
        CUSTATEVEC_STATUS_COMMUNICATOR_ERROR = 12
        CUSTATEVEC_STATUS_LOADING_LIBRARY_FAILED = 13
        CUSTATEVEC_STATUS_INVALID_CONFIGURATION = 14
        CUSTATEVEC_STATUS_ALREADY_INITIALIZED = 15
        CUSTATEVEC_STATUS_INVALID_WIRE = 16
        CUSTATEVEC_STATUS_SYSTEM_ERROR = 17
        CUSTATEVEC_STATUS_CUDA_ERROR = 18
        CUSTATEVEC_STATUS_NUMERICAL_ERROR = 19
        CUSTATEVEC_STATUS_RESOURCES_NOT_ACCESSIBLE = 20
        CUSTATEVEC_STATUS_MAX_VALUE = 21
    class custatevecPauli_t(_enum.IntEnum):
        CUSTATEVEC_PAULI_I = 0
        CUSTATEVEC_PAULI_X = 1
        CUSTATEVEC_PAULI_Y = 2
        CUSTATEVEC_PAULI_Z = 3
    class custatevecMatrixLayout_t(_enum.IntEnum):
        CUSTATEVEC_MATRIX_LAYOUT_COL = 0
        CUSTATEVEC_MATRIX_LAYOUT_ROW = 1
    class custatevecMatrixType_t(_enum.IntEnum):
        CUSTATEVEC_MATRIX_TYPE_GENERAL = 0
        CUSTATEVEC_MATRIX_TYPE_UNITARY = 1
        CUSTATEVEC_MATRIX_TYPE_HERMITIAN = 2
    class custatevecMatrixMapType_t(_enum.IntEnum):
        CUSTATEVEC_MATRIX_MAP_TYPE_BROADCAST = 0
        CUSTATEVEC_MATRIX_MAP_TYPE_MATRIX_INDEXED = 1
    class custatevecCollapseOp_t(_enum.IntEnum):
        CUSTATEVEC_COLLAPSE_NONE = 0
        CUSTATEVEC_COLLAPSE_NORMALIZE_AND_ZERO = 1
        CUSTATEVEC_COLLAPSE_RESET = 2
    class custatevecComputeType_t(_enum.IntEnum):
        CUSTATEVEC_COMPUTE_DEFAULT = 0
        CUSTATEVEC_COMPUTE_32F = 4
        CUSTATEVEC_COMPUTE_64F = 16
        CUSTATEVEC_COMPUTE_TF32 = 4096
    class custatevecSamplerOutput_t(_enum.IntEnum):
        CUSTATEVEC_SAMPLER_OUTPUT_RANDNUM_ORDER = 0
        CUSTATEVEC_SAMPLER_OUTPUT_ASCENDING_ORDER = 1
    class custatevecDeviceNetworkType_t(_enum.IntEnum):
        CUSTATEVEC_DEVICE_NETWORK_TYPE_SWITCH = 1
        CUSTATEVEC_DEVICE_NETWORK_TYPE_FULLMESH = 2
    class custatevecStateVectorType_t(_enum.IntEnum):
        CUSTATEVEC_STATE_VECTOR_TYPE_ZERO = 0
        CUSTATEVEC_STATE_VECTOR_TYPE_UNIFORM = 1
        CUSTATEVEC_STATE_VECTOR_TYPE_GHZ = 2
        CUSTATEVEC_STATE_VECTOR_TYPE_W = 3
    class custatevecMathMode_t(_enum.IntEnum):
        CUSTATEVEC_MATH_MODE_DEFAULT = 0
        CUSTATEVEC_MATH_MODE_ALLOW_FP32_EMULATED_BF16X9 = 1
        CUSTATEVEC_MATH_MODE_DISALLOW_FP32_EMULATED_BF16X9 = 2
    class custatevecCommunicatorType_t(_enum.IntEnum):
        CUSTATEVEC_COMMUNICATOR_TYPE_EXTERNAL = 0
        CUSTATEVEC_COMMUNICATOR_TYPE_OPENMPI = 1
        CUSTATEVEC_COMMUNICATOR_TYPE_MPICH = 2
        CUSTATEVEC_COMMUNICATOR_TYPE_MPI_ABI = 3
    class custatevecDataTransferType_t(_enum.IntEnum):
        CUSTATEVEC_DATA_TRANSFER_TYPE_NONE = 0
        CUSTATEVEC_DATA_TRANSFER_TYPE_SEND = 1
        CUSTATEVEC_DATA_TRANSFER_TYPE_RECV = 2
        CUSTATEVEC_DATA_TRANSFER_TYPE_SEND_RECV = 3
