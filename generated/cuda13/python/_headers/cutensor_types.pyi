# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUTENSOR_R_16F: Final[int]
CUTENSOR_C_16F: Final[int]
CUTENSOR_R_16BF: Final[int]
CUTENSOR_C_16BF: Final[int]
CUTENSOR_R_32F: Final[int]
CUTENSOR_C_32F: Final[int]
CUTENSOR_R_64F: Final[int]
CUTENSOR_C_64F: Final[int]
CUTENSOR_R_4I: Final[int]
CUTENSOR_C_4I: Final[int]
CUTENSOR_R_4U: Final[int]
CUTENSOR_C_4U: Final[int]
CUTENSOR_R_8I: Final[int]
CUTENSOR_C_8I: Final[int]
CUTENSOR_R_8U: Final[int]
CUTENSOR_C_8U: Final[int]
CUTENSOR_R_16I: Final[int]
CUTENSOR_C_16I: Final[int]
CUTENSOR_R_16U: Final[int]
CUTENSOR_C_16U: Final[int]
CUTENSOR_R_32I: Final[int]
CUTENSOR_C_32I: Final[int]
CUTENSOR_R_32U: Final[int]
CUTENSOR_C_32U: Final[int]
CUTENSOR_R_64I: Final[int]
CUTENSOR_C_64I: Final[int]
CUTENSOR_R_64U: Final[int]
CUTENSOR_C_64U: Final[int]
CUTENSOR_OP_IDENTITY: Final[int]
CUTENSOR_OP_SQRT: Final[int]
CUTENSOR_OP_RELU: Final[int]
CUTENSOR_OP_CONJ: Final[int]
CUTENSOR_OP_RCP: Final[int]
CUTENSOR_OP_SIGMOID: Final[int]
CUTENSOR_OP_TANH: Final[int]
CUTENSOR_OP_EXP: Final[int]
CUTENSOR_OP_LOG: Final[int]
CUTENSOR_OP_ABS: Final[int]
CUTENSOR_OP_NEG: Final[int]
CUTENSOR_OP_SIN: Final[int]
CUTENSOR_OP_COS: Final[int]
CUTENSOR_OP_TAN: Final[int]
CUTENSOR_OP_SINH: Final[int]
CUTENSOR_OP_COSH: Final[int]
CUTENSOR_OP_ASIN: Final[int]
CUTENSOR_OP_ACOS: Final[int]
CUTENSOR_OP_ATAN: Final[int]
CUTENSOR_OP_ASINH: Final[int]
CUTENSOR_OP_ACOSH: Final[int]
CUTENSOR_OP_ATANH: Final[int]
CUTENSOR_OP_CEIL: Final[int]
CUTENSOR_OP_FLOOR: Final[int]
CUTENSOR_OP_MISH: Final[int]
CUTENSOR_OP_SWISH: Final[int]
CUTENSOR_OP_SOFT_PLUS: Final[int]
CUTENSOR_OP_SOFT_SIGN: Final[int]
CUTENSOR_OP_ADD: Final[int]
CUTENSOR_OP_MUL: Final[int]
CUTENSOR_OP_MAX: Final[int]
CUTENSOR_OP_MIN: Final[int]
CUTENSOR_OP_UNKNOWN: Final[int]
CUTENSOR_STATUS_SUCCESS: Final[int]
CUTENSOR_STATUS_NOT_INITIALIZED: Final[int]
CUTENSOR_STATUS_ALLOC_FAILED: Final[int]
CUTENSOR_STATUS_INVALID_VALUE: Final[int]
CUTENSOR_STATUS_ARCH_MISMATCH: Final[int]
CUTENSOR_STATUS_MAPPING_ERROR: Final[int]
CUTENSOR_STATUS_EXECUTION_FAILED: Final[int]
CUTENSOR_STATUS_INTERNAL_ERROR: Final[int]
CUTENSOR_STATUS_NOT_SUPPORTED: Final[int]
CUTENSOR_STATUS_LICENSE_ERROR: Final[int]
CUTENSOR_STATUS_CUBLAS_ERROR: Final[int]
CUTENSOR_STATUS_CUDA_ERROR: Final[int]
CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE: Final[int]
CUTENSOR_STATUS_INSUFFICIENT_DRIVER: Final[int]
CUTENSOR_STATUS_IO_ERROR: Final[int]
CUTENSOR_ALGO_DEFAULT_PATIENT: Final[int]
CUTENSOR_ALGO_GETT: Final[int]
CUTENSOR_ALGO_TGETT: Final[int]
CUTENSOR_ALGO_TTGT: Final[int]
CUTENSOR_ALGO_DEFAULT: Final[int]
CUTENSOR_WORKSPACE_MIN: Final[int]
CUTENSOR_WORKSPACE_DEFAULT: Final[int]
CUTENSOR_WORKSPACE_MAX: Final[int]
CUTENSOR_OPERATION_DESCRIPTOR_TAG: Final[int]
CUTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE: Final[int]
CUTENSOR_OPERATION_DESCRIPTOR_FLOPS: Final[int]
CUTENSOR_OPERATION_DESCRIPTOR_MOVED_BYTES: Final[int]
CUTENSOR_OPERATION_DESCRIPTOR_PADDING_LEFT: Final[int]
CUTENSOR_OPERATION_DESCRIPTOR_PADDING_RIGHT: Final[int]
CUTENSOR_OPERATION_DESCRIPTOR_PADDING_VALUE: Final[int]
CUTENSOR_OPERATION_DESCRIPTOR_BLOCKSPARSE_REPRODUCIBLE: Final[int]
CUTENSOR_PLAN_PREFERENCE_AUTOTUNE_MODE: Final[int]
CUTENSOR_PLAN_PREFERENCE_CACHE_MODE: Final[int]
CUTENSOR_PLAN_PREFERENCE_INCREMENTAL_COUNT: Final[int]
CUTENSOR_PLAN_PREFERENCE_ALGO: Final[int]
CUTENSOR_PLAN_PREFERENCE_KERNEL_RANK: Final[int]
CUTENSOR_PLAN_PREFERENCE_JIT: Final[int]
CUTENSOR_PLAN_PREFERENCE_GPU_ARCH: Final[int]
CUTENSOR_AUTOTUNE_MODE_NONE: Final[int]
CUTENSOR_AUTOTUNE_MODE_INCREMENTAL: Final[int]
CUTENSOR_JIT_MODE_NONE: Final[int]
CUTENSOR_JIT_MODE_DEFAULT: Final[int]
CUTENSOR_CACHE_MODE_NONE: Final[int]
CUTENSOR_CACHE_MODE_PEDANTIC: Final[int]
CUTENSOR_PLAN_REQUIRED_WORKSPACE: Final[int]

class cutensorComputeDescriptor(ctypes.Structure):
    ...

class cutensorOperationDescriptor(ctypes.Structure):
    ...

class cutensorPlan(ctypes.Structure):
    ...

class cutensorPlanPreference(ctypes.Structure):
    ...

class cutensorHandle(ctypes.Structure):
    ...

class cutensorTensorDescriptor(ctypes.Structure):
    ...

class cutensorBlockSparseTensorDescriptor(ctypes.Structure):
    ...

cutensorDataType_t: TypeAlias = ctypes.c_int32
cutensorOperator_t: TypeAlias = ctypes.c_int32
cutensorStatus_t: TypeAlias = ctypes.c_int32
cutensorAlgo_t: TypeAlias = ctypes.c_int32
cutensorWorksizePreference_t: TypeAlias = ctypes.c_int32
cutensorComputeDescriptor_t: TypeAlias = _Opaque
cutensorOperationDescriptorAttribute_t: TypeAlias = ctypes.c_int32
cutensorPlanPreferenceAttribute_t: TypeAlias = ctypes.c_int32
cutensorAutotuneMode_t: TypeAlias = ctypes.c_int32
cutensorJitMode_t: TypeAlias = ctypes.c_int32
cutensorCacheMode_t: TypeAlias = ctypes.c_int32
cutensorPlanAttribute_t: TypeAlias = ctypes.c_int32
cutensorOperationDescriptor_t: TypeAlias = _Opaque
cutensorPlan_t: TypeAlias = _Opaque
cutensorPlanPreference_t: TypeAlias = _Opaque
cutensorHandle_t: TypeAlias = _Opaque
cutensorTensorDescriptor_t: TypeAlias = _Opaque
cutensorBlockSparseTensorDescriptor_t: TypeAlias = _Opaque
cutensorLoggerCallback_t: TypeAlias = _FunctionPointer

class _Enums_cutensor_types:
    class cutensorOperator_t(_enum.IntEnum):
        CUTENSOR_OP_IDENTITY = 1
        CUTENSOR_OP_SQRT = 2
        CUTENSOR_OP_RELU = 8
        CUTENSOR_OP_CONJ = 9
        CUTENSOR_OP_RCP = 10
        CUTENSOR_OP_SIGMOID = 11
        CUTENSOR_OP_TANH = 12
        CUTENSOR_OP_EXP = 22
        CUTENSOR_OP_LOG = 23
        CUTENSOR_OP_ABS = 24
        CUTENSOR_OP_NEG = 25
        CUTENSOR_OP_SIN = 26
        CUTENSOR_OP_COS = 27
        CUTENSOR_OP_TAN = 28
        CUTENSOR_OP_SINH = 29
        CUTENSOR_OP_COSH = 30
        CUTENSOR_OP_ASIN = 31
        CUTENSOR_OP_ACOS = 32
        CUTENSOR_OP_ATAN = 33
        CUTENSOR_OP_ASINH = 34
        CUTENSOR_OP_ACOSH = 35
        CUTENSOR_OP_ATANH = 36
        CUTENSOR_OP_CEIL = 37
        CUTENSOR_OP_FLOOR = 38
        CUTENSOR_OP_MISH = 39
        CUTENSOR_OP_SWISH = 40
        CUTENSOR_OP_SOFT_PLUS = 41
        CUTENSOR_OP_SOFT_SIGN = 42
        CUTENSOR_OP_ADD = 3
        CUTENSOR_OP_MUL = 5
        CUTENSOR_OP_MAX = 6
        CUTENSOR_OP_MIN = 7
        CUTENSOR_OP_UNKNOWN = 126
    class cutensorStatus_t(_enum.IntEnum):
        CUTENSOR_STATUS_SUCCESS = 0
        CUTENSOR_STATUS_NOT_INITIALIZED = 1
        CUTENSOR_STATUS_ALLOC_FAILED = 3
        CUTENSOR_STATUS_INVALID_VALUE = 7
        CUTENSOR_STATUS_ARCH_MISMATCH = 8
        CUTENSOR_STATUS_MAPPING_ERROR = 11
        CUTENSOR_STATUS_EXECUTION_FAILED = 13
        CUTENSOR_STATUS_INTERNAL_ERROR = 14
        CUTENSOR_STATUS_NOT_SUPPORTED = 15
        CUTENSOR_STATUS_LICENSE_ERROR = 16
        CUTENSOR_STATUS_CUBLAS_ERROR = 17
        CUTENSOR_STATUS_CUDA_ERROR = 18
        CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE = 19
        CUTENSOR_STATUS_INSUFFICIENT_DRIVER = 20
        CUTENSOR_STATUS_IO_ERROR = 21
    class cutensorAlgo_t(_enum.IntEnum):
        CUTENSOR_ALGO_DEFAULT_PATIENT = -6
        CUTENSOR_ALGO_GETT = -4
        CUTENSOR_ALGO_TGETT = -3
        CUTENSOR_ALGO_TTGT = -2
        CUTENSOR_ALGO_DEFAULT = -1
    class cutensorWorksizePreference_t(_enum.IntEnum):
        CUTENSOR_WORKSPACE_MIN = 1
        CUTENSOR_WORKSPACE_DEFAULT = 2
        CUTENSOR_WORKSPACE_MAX = 3
    class cutensorOperationDescriptorAttribute_t(_enum.IntEnum):
        CUTENSOR_OPERATION_DESCRIPTOR_TAG = 0
        CUTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE = 1
        CUTENSOR_OPERATION_DESCRIPTOR_FLOPS = 2
        CUTENSOR_OPERATION_DESCRIPTOR_MOVED_BYTES = 3
        CUTENSOR_OPERATION_DESCRIPTOR_PADDING_LEFT = 4
        CUTENSOR_OPERATION_DESCRIPTOR_PADDING_RIGHT = 5
        CUTENSOR_OPERATION_DESCRIPTOR_PADDING_VALUE = 6
        CUTENSOR_OPERATION_DESCRIPTOR_BLOCKSPARSE_REPRODUCIBLE = 14
    class cutensorPlanPreferenceAttribute_t(_enum.IntEnum):
        CUTENSOR_PLAN_PREFERENCE_AUTOTUNE_MODE = 0
        CUTENSOR_PLAN_PREFERENCE_CACHE_MODE = 1
        CUTENSOR_PLAN_PREFERENCE_INCREMENTAL_COUNT = 2
        CUTENSOR_PLAN_PREFERENCE_ALGO = 3
        CUTENSOR_PLAN_PREFERENCE_KERNEL_RANK = 4
        CUTENSOR_PLAN_PREFERENCE_JIT = 5
        CUTENSOR_PLAN_PREFERENCE_GPU_ARCH = 6
    class cutensorAutotuneMode_t(_enum.IntEnum):
        CUTENSOR_AUTOTUNE_MODE_NONE = 0
        CUTENSOR_AUTOTUNE_MODE_INCREMENTAL = 1
    class cutensorJitMode_t(_enum.IntEnum):
        CUTENSOR_JIT_MODE_NONE = 0
        CUTENSOR_JIT_MODE_DEFAULT = 1
    class cutensorCacheMode_t(_enum.IntEnum):
        CUTENSOR_CACHE_MODE_NONE = 0
        CUTENSOR_CACHE_MODE_PEDANTIC = 1
    class cutensorPlanAttribute_t(_enum.IntEnum):
        CUTENSOR_PLAN_REQUIRED_WORKSPACE = 0
