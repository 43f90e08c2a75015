# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.library_types import *
from cudalib._headers.cuda_runtime import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDSS_DATA_TYPE_UNSET: Final[int]
CUDSS_R_32F: Final[int]
CUDSS_R_64F: Final[int]
CUDSS_C_32F: Final[int]
CUDSS_C_64F: Final[int]
CUDSS_R_64F_MP2: Final[int]
CUDSS_R_32I: Final[int]
CUDSS_R_64I: Final[int]
CUDSS_R_64F_64F: Final[int]
CUDSS_ALLOCATOR_NAME_LEN: Final[int]
CUDSS_SOLVE_MODE_NORMAL: Final[int]
CUDSS_SOLVE_MODE_TRANSPOSE: Final[int]
CUDSS_SOLVE_MODE_CONJUGATE_TRANSPOSE: Final[int]
CUDSS_MEMORY_ESTIMATE_STATE_NONE: Final[int]
CUDSS_MEMORY_ESTIMATE_STATE_FILL_KNOWN: Final[int]
CUDSS_MEMORY_ESTIMATE_STATE_FINAL: Final[int]
CUDSS_DOWNCAST_FACTORS_MODE_DISABLED: Final[int]
CUDSS_DOWNCAST_FACTORS_MODE_KEEP_BLOCK_DIAGONAL: Final[int]
CUDSS_DOWNCAST_FACTORS_MODE_KEEP_STRICT_DIAGONAL: Final[int]
CUDSS_MEMORY_OPTIMIZATION_DEFAULT: Final[int]
CUDSS_MEMORY_OPTIMIZATION_SOLVE_ONLY: Final[int]
CUDSS_CONFIG_REORDERING_ALG: Final[int]
CUDSS_CONFIG_FACTORIZATION_ALG: Final[int]
CUDSS_CONFIG_SOLVE_ALG: Final[int]
CUDSS_CONFIG_MATCHING_ALG: Final[int]
CUDSS_CONFIG_SOLVE_MODE: Final[int]
CUDSS_CONFIG_IR_N_STEPS: Final[int]
CUDSS_CONFIG_IR_TOL: Final[int]
CUDSS_CONFIG_PIVOT_TYPE: Final[int]
CUDSS_CONFIG_PIVOT_THRESHOLD: Final[int]
CUDSS_CONFIG_PIVOT_EPSILON: Final[int]
CUDSS_CONFIG_MAX_LU_NNZ: Final[int]
CUDSS_CONFIG_HYBRID_MEMORY_MODE: Final[int]
CUDSS_CONFIG_HYBRID_DEVICE_MEMORY_LIMIT: Final[int]
CUDSS_CONFIG_USE_CUDA_REGISTER_MEMORY: Final[int]
CUDSS_CONFIG_HOST_NTHREADS: Final[int]
CUDSS_CONFIG_HYBRID_EXECUTE_MODE: Final[int]
CUDSS_CONFIG_PIVOT_EPSILON_ALG: Final[int]
CUDSS_CONFIG_ND_NLEVELS: Final[int]
CUDSS_CONFIG_UBATCH_SIZE: Final[int]
CUDSS_CONFIG_UBATCH_INDEX: Final[int]
CUDSS_CONFIG_USE_SUPERPANELS: Final[int]
CUDSS_CONFIG_DEVICE_COUNT: Final[int]
CUDSS_CONFIG_DEVICE_INDICES: Final[int]
CUDSS_CONFIG_SCHUR_MODE: Final[int]
CUDSS_CONFIG_DETERMINISTIC_MODE: Final[int]
CUDSS_CONFIG_ND_UBFACTOR: Final[int]
CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT: Final[int]
CUDSS_CONFIG_FORCE_NONSYMMETRIC_MATCHING: Final[int]
CUDSS_CONFIG_DOWNCAST_FACTORS: Final[int]
CUDSS_CONFIG_MEMORY_OPTIMIZATION_SETTING: Final[int]
CUDSS_DATA_INFO: Final[int]
CUDSS_DATA_LU_NNZ: Final[int]
CUDSS_DATA_NPIVOTS: Final[int]
CUDSS_DATA_INERTIA: Final[int]
CUDSS_DATA_PERM_REORDER_ROW: Final[int]
CUDSS_DATA_PERM_REORDER_COL: Final[int]
CUDSS_DATA_PERM_ROW: Final[int]
CUDSS_DATA_PERM_COL: Final[int]
CUDSS_DATA_DIAG: Final[int]
CUDSS_DATA_USER_PERM: Final[int]
CUDSS_DATA_HYBRID_DEVICE_MEMORY_MIN: Final[int]
CUDSS_DATA_COMM_DEVICE: Final[int]
CUDSS_DATA_COMM_HOST: Final[int]
CUDSS_DATA_MEMORY_ESTIMATES: Final[int]
CUDSS_DATA_PERM_MATCHING: Final[int]
CUDSS_DATA_SCALE_ROW: Final[int]
CUDSS_DATA_SCALE_COL: Final[int]
CUDSS_DATA_NSUPERPANELS: Final[int]
CUDSS_DATA_USER_SCHUR_INDICES: Final[int]
CUDSS_DATA_SCHUR_SHAPE: Final[int]
CUDSS_DATA_SCHUR_MATRIX: Final[int]
CUDSS_DATA_USER_ND_PARTITION_TREE: Final[int]
CUDSS_DATA_ND_PARTITION_TREE: Final[int]
CUDSS_DATA_USER_HOST_INTERRUPT: Final[int]
CUDSS_DATA_IR_N_STEPS: Final[int]
CUDSS_DATA_UBATCH_MASK: Final[int]
CUDSS_DATA_FLOPS: Final[int]
CUDSS_PHASE_REORDERING: Final[int]
CUDSS_PHASE_SYMBOLIC_FACTORIZATION: Final[int]
CUDSS_PHASE_ANALYSIS: Final[int]
CUDSS_PHASE_FACTORIZATION: Final[int]
CUDSS_PHASE_REFACTORIZATION: Final[int]
CUDSS_PHASE_SOLVE_FWD_PERM: Final[int]
CUDSS_PHASE_SOLVE_FWD: Final[int]
CUDSS_PHASE_SOLVE_DIAG: Final[int]
CUDSS_PHASE_SOLVE_BWD: Final[int]
CUDSS_PHASE_SOLVE_BWD_PERM: Final[int]
CUDSS_PHASE_SOLVE_REFINEMENT: Final[int]
CUDSS_PHASE_SOLVE: Final[int]
CUDSS_STATUS_SUCCESS: Final[int]
CUDSS_STATUS_NOT_INITIALIZED: Final[int]
CUDSS_STATUS_ALLOC_FAILED: Final[int]
CUDSS_STATUS_INVALID_VALUE: Final[int]
CUDSS_STATUS_NOT_SUPPORTED: Final[int]
CUDSS_STATUS_EXECUTION_FAILED: Final[int]
CUDSS_STATUS_INTERNAL_ERROR: Final[int]
CUDSS_STATUS_IR_FAILED: Final[int]
CUDSS_MTYPE_GENERAL: Final[int]
CUDSS_MTYPE_SYMMETRIC: Final[int]
CUDSS_MTYPE_HERMITIAN: Final[int]
CUDSS_MTYPE_SPD: Final[int]
CUDSS_MTYPE_HPD: Final[int]
CUDSS_MVIEW_FULL: Final[int]
CUDSS_MVIEW_LOWER: Final[int]
CUDSS_MVIEW_UPPER: Final[int]
CUDSS_BASE_ZERO: Final[int]
CUDSS_BASE_ONE: Final[int]
CUDSS_LAYOUT_COL_MAJOR: Final[int]
CUDSS_LAYOUT_ROW_MAJOR: Final[int]
CUDSS_REORDERING_ALG_DEFAULT: Final[int]
CUDSS_REORDERING_ALG_BTF_COLAMD: Final[int]
CUDSS_REORDERING_ALG_COLAMD: Final[int]
CUDSS_REORDERING_ALG_AMD: Final[int]
CUDSS_REORDERING_ALG_NESTED_DISSECTION: Final[int]
CUDSS_REORDERING_ALG_NONE: Final[int]
CUDSS_FACTORIZATION_ALG_DEFAULT: Final[int]
CUDSS_FACTORIZATION_ALG_MULTIBLOCK: Final[int]
CUDSS_FACTORIZATION_ALG_GENERAL: Final[int]
CUDSS_PIVOT_EPSILON_ALG_DEFAULT: Final[int]
CUDSS_PIVOT_EPSILON_ALG_SCALED: Final[int]
CUDSS_PIVOT_EPSILON_ALG_STATIC: Final[int]
CUDSS_SOLVE_ALG_DEFAULT: Final[int]
CUDSS_SOLVE_ALG_GENERAL: Final[int]
CUDSS_MATCHING_ALG_NONE: Final[int]
CUDSS_MATCHING_ALG_MAX_DIAG_COUNT: Final[int]
CUDSS_MATCHING_ALG_MAX_MIN_DIAG: Final[int]
CUDSS_MATCHING_ALG_MAX_MIN_DIAG_ALT: Final[int]
CUDSS_MATCHING_ALG_MAX_DIAG_SUM: Final[int]
CUDSS_MATCHING_ALG_MAX_DIAG_PRODUCT: Final[int]
CUDSS_MATCHING_ALG_AUTO: Final[int]
CUDSS_PIVOT_AUTO: Final[int]
CUDSS_PIVOT_NONE: Final[int]
CUDSS_PIVOT_GLOBAL_COL: Final[int]
CUDSS_PIVOT_GLOBAL_ROW: Final[int]
CUDSS_PIVOT_DIAGONAL: Final[int]
CUDSS_PIVOT_LOCAL_BLOCK: Final[int]
CUDSS_PIVOT_BUNCH_KAUFMAN: Final[int]
CUDSS_MFORMAT_DENSE: Final[int]
CUDSS_MFORMAT_CSR: Final[int]
CUDSS_MFORMAT_BATCH: Final[int]
CUDSS_MFORMAT_DISTRIBUTED: Final[int]

class cudssContext(ctypes.Structure):
    ...

class cudssMatrix(ctypes.Structure):
    ...

class cudssData(ctypes.Structure):
    ...

class cudssConfig(ctypes.Structure):
    ...

class cudssDeviceMemHandler_t(ctypes.Structure):
    ctx: Any
    device_alloc: Any
    device_free: Any
    name: Any

class cudssPinnedMemHandler_t(ctypes.Structure):
    ctx: Any
    pinned_alloc: Any
    pinned_free: Any
    name: Any

cudssHandle_t: TypeAlias = _Opaque
cudssMatrix_t: TypeAlias = _Opaque
cudssData_t: TypeAlias = _Opaque
cudssConfig_t: TypeAlias = _Opaque
cudssDataType_t: TypeAlias = ctypes.c_int32
cudssSolveMode_t: TypeAlias = ctypes.c_int32
cudssMemoryEstimateState_t: TypeAlias = ctypes.c_int32
cudssDowncastFactorsMode_t: TypeAlias = ctypes.c_int32
cudssMemoryOptimizationFlags_t: TypeAlias = ctypes.c_int32
cudssConfigParam_t: TypeAlias = ctypes.c_int32
cudssDataParam_t: TypeAlias = ctypes.c_int32
cudssPhase_t: TypeAlias = ctypes.c_int32
cudssStatus_t: TypeAlias = ctypes.c_int32
cudssMatrixType_t: TypeAlias = ctypes.c_int32
cudssMatrixViewType_t: TypeAlias = ctypes.c_int32
cudssIndexBase_t: TypeAlias = ctypes.c_int32
cudssLayout_t: TypeAlias = ctypes.c_int32
cudssReorderingAlg_t: TypeAlias = ctypes.c_int32
cudssFactorizationAlg_t: TypeAlias = ctypes.c_int32
cudssPivotEpsilonAlg_t: TypeAlias = ctypes.c_int32
cudssSolveAlg_t: TypeAlias = ctypes.c_int32
cudssMatchingAlg_t: TypeAlias = ctypes.c_int32
cudssPivotType_t: TypeAlias = ctypes.c_int32
cudssMatrixFormat_t: TypeAlias = ctypes.c_int32

class _Enums_cudss_data_types:
    class cudssSolveMode_t(_enum.IntEnum):
        CUDSS_SOLVE_MODE_NORMAL = 0
        CUDSS_SOLVE_MODE_TRANSPOSE = 1
        CUDSS_SOLVE_MODE_CONJUGATE_TRANSPOSE = 2
    class cudssMemoryEstimateState_t(_enum.IntEnum):
        CUDSS_MEMORY_ESTIMATE_STATE_NONE = 0
        CUDSS_MEMORY_ESTIMATE_STATE_FILL_KNOWN = 1
        CUDSS_MEMORY_ESTIMATE_STATE_FINAL = 2
    class cudssDowncastFactorsMode_t(_enum.IntEnum):
        CUDSS_DOWNCAST_FACTORS_MODE_DISABLED = 0
        CUDSS_DOWNCAST_FACTORS_MODE_KEEP_BLOCK_DIAGONAL = 1
        CUDSS_DOWNCAST_FACTORS_MODE_KEEP_STRICT_DIAGONAL = 2
    class cudssMemoryOptimizationFlags_t(_enum.IntFlag):
        CUDSS_MEMORY_OPTIMIZATION_DEFAULT = 0
        CUDSS_MEMORY_OPTIMIZATION_SOLVE_ONLY = 1
    class cudssConfigParam_t(_enum.IntEnum):
        CUDSS_CONFIG_REORDERING_ALG = 0
        CUDSS_CONFIG_FACTORIZATION_ALG = 1
        CUDSS_CONFIG_SOLVE_ALG = 2
        CUDSS_CONFIG_MATCHING_ALG = 3
        CUDSS_CONFIG_SOLVE_MODE = 4
        CUDSS_CONFIG_IR_N_STEPS = 5
        CUDSS_CONFIG_IR_TOL = 6
        CUDSS_CONFIG_PIVOT_TYPE = 7
        CUDSS_CONFIG_PIVOT_THRESHOLD = 8
        CUDSS_CONFIG_PIVOT_EPSILON = 9
        CUDSS_CONFIG_MAX_LU_NNZ = 10
        CUDSS_CONFIG_HYBRID_MEMORY_MODE = 11
        CUDSS_CONFIG_HYBRID_DEVICE_MEMORY_LIMIT = 12
        CUDSS_CONFIG_USE_CUDA_REGISTER_MEMORY = 13
        CUDSS_CONFIG_HOST_NTHREADS = 14
        CUDSS_CONFIG_HYBRID_EXECUTE_MODE = 15
        CUDSS_CONFIG_PIVOT_EPSILON_ALG = 16
        CUDSS_CONFIG_ND_NLEVELS = 17
        CUDSS_CONFIG_UBATCH_SIZE = 18
        CUDSS_CONFIG_UBATCH_INDEX = 19
        CUDSS_CONFIG_USE_SUPERPANELS = 20
        CUDSS_CONFIG_DEVICE_COUNT = 21
        CUDSS_CONFIG_DEVICE_INDICES = 22
        CUDSS_CONFIG_SCHUR_MODE = 23
        CUDSS_CONFIG_DETERMINISTIC_MODE = 24
        CUDSS_CONFIG_ND_UBFACTOR = 25
        CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT = 26
        CUDSS_CONFIG_FORCE_NONSYMMETRIC_MATCHING = 27
        CUDSS_CONFIG_DOWNCAST_FACTORS = 28
        CUDSS_CONFIG_MEMORY_OPTIMIZATION_SETTING = 29
    class cudssDataParam_t(_enum.IntEnum):
        CUDSS_DATA_INFO = 0
        CUDSS_DATA_LU_NNZ = 1
        CUDSS_DATA_NPIVOTS = 2
        CUDSS_DATA_INERTIA = 3
        CUDSS_DATA_PERM_REORDER_ROW = 4
        CUDSS_DATA_PERM_REORDER_COL = 5
        CUDSS_DATA_PERM_ROW = 6
        CUDSS_DATA_PERM_COL = 7
        CUDSS_DATA_DIAG = 8
        CUDSS_DATA_USER_PERM = 9
        CUDSS_DATA_HYBRID_DEVICE_MEMORY_MIN = 10
        CUDSS_DATA_COMM_DEVICE = 11
        CUDSS_DATA_COMM_HOST = 12
        CUDSS_DATA_MEMORY_ESTIMATES = 13
        CUDSS_DATA_PERM_MATCHING = 14
        CUDSS_DATA_SCALE_ROW = 15
        CUDSS_DATA_SCALE_COL = 16
        CUDSS_DATA_NSUPERPANELS = 17
        CUDSS_DATA_USER_SCHUR_INDICES = 18
        CUDSS_DATA_SCHUR_SHAPE = 19
        CUDSS_DATA_SCHUR_MATRIX = 20
        CUDSS_DATA_USER_ND_PARTITION_TREE = 21
        CUDSS_DATA_ND_PARTITION_TREE = 22
        CUDSS_DATA_USER_HOST_INTERRUPT = 23
        CUDSS_DATA_IR_N_STEPS = 24
        CUDSS_DATA_UBATCH_MASK = 25
        CUDSS_DATA_FLOPS = 26
    class cudssPhase_t(_enum.IntFlag):
        CUDSS_PHASE_REORDERING = 1
        CUDSS_PHASE_SYMBOLIC_FACTORIZATION = 2
        CUDSS_PHASE_ANALYSIS = 3
        CUDSS_PHASE_FACTORIZATION = 4
        CUDSS_PHASE_REFACTORIZATION = 8
        CUDSS_PHASE_SOLVE_FWD_PERM = 16
        CUDSS_PHASE_SOLVE_FWD = 32
        CUDSS_PHASE_SOLVE_DIAG = 64
        CUDSS_PHASE_SOLVE_BWD = 128
        CUDSS_PHASE_SOLVE_BWD_PERM = 256
        CUDSS_PHASE_SOLVE_REFINEMENT = 512
        CUDSS_PHASE_SOLVE = 1008
    class cudssStatus_t(_enum.IntEnum):
        CUDSS_STATUS_SUCCESS = 0
        CUDSS_STATUS_NOT_INITIALIZED = 1
        CUDSS_STATUS_ALLOC_FAILED = 2
        CUDSS_STATUS_INVALID_VALUE = 3
        CUDSS_STATUS_NOT_SUPPORTED = 4
        CUDSS_STATUS_EXECUTION_FAILED = 5
        CUDSS_STATUS_INTERNAL_ERROR = 6
        CUDSS_STATUS_IR_FAILED = 7
    class cudssMatrixType_t(_enum.IntEnum):
        CUDSS_MTYPE_GENERAL = 0
        CUDSS_MTYPE_SYMMETRIC = 1
        CUDSS_MTYPE_HERMITIAN = 2
        CUDSS_MTYPE_SPD = 3
        CUDSS_MTYPE_HPD = 4
    class cudssMatrixViewType_t(_enum.IntEnum):
        CUDSS_MVIEW_FULL = 0
        CUDSS_MVIEW_LOWER = 1
        CUDSS_MVIEW_UPPER = 2
    class cudssIndexBase_t(_enum.IntEnum):
        CUDSS_BASE_ZERO = 0
        CUDSS_BASE_ONE = 1
    class cudssLayout_t(_enum.IntEnum):
        CUDSS_LAYOUT_COL_MAJOR = 0
        CUDSS_LAYOUT_ROW_MAJOR = 1
    class cudssReorderingAlg_t(_enum.IntEnum):
        CUDSS_REORDERING_ALG_DEFAULT = 0
        CUDSS_REORDERING_ALG_BTF_COLAMD = 1
        CUDSS_REORDERING_ALG_COLAMD = 2
        CUDSS_REORDERING_ALG_AMD = 3
        CUDSS_REORDERING_ALG_NESTED_DISSECTION = 4
        CUDSS_REORDERING_ALG_NONE = 5
    class cudssFactorizationAlg_t(_enum.IntEnum):
        CUDSS_FACTORIZATION_ALG_DEFAULT = 0
        CUDSS_FACTORIZATION_ALG_MULTIBLOCK = 1
        CUDSS_FACTORIZATION_ALG_GENERAL = 2
    class cudssPivotEpsilonAlg_t(_enum.IntEnum):
        CUDSS_PIVOT_EPSILON_ALG_DEFAULT = 0
        CUDSS_PIVOT_EPSILON_ALG_SCALED = 1
        CUDSS_PIVOT_EPSILON_ALG_STATIC = 2
    class cudssSolveAlg_t(_enum.IntEnum):
        CUDSS_SOLVE_ALG_DEFAULT = 0
        CUDSS_SOLVE_ALG_GENERAL = 1
    class cudssMatchingAlg_t(_enum.IntEnum):
        CUDSS_MATCHING_ALG_NONE = 0
        CUDSS_MATCHING_ALG_MAX_DIAG_COUNT = 1
        CUDSS_MATCHING_ALG_MAX_MIN_DIAG = 2
        CUDSS_MATCHING_ALG_MAX_MIN_DIAG_ALT = 3
        CUDSS_MATCHING_ALG_MAX_DIAG_SUM = 4
        CUDSS_MATCHING_ALG_MAX_DIAG_PRODUCT = 5
        CUDSS_MATCHING_ALG_AUTO = 6
    class cudssPivotType_t(_enum.IntEnum):
        CUDSS_PIVOT_AUTO = 0
        CUDSS_PIVOT_NONE = 1
        CUDSS_PIVOT_GLOBAL_COL = 2
        CUDSS_PIVOT_GLOBAL_ROW = 3
        CUDSS_PIVOT_DIAGONAL = 4
        CUDSS_PIVOT_LOCAL_BLOCK = 5
        CUDSS_PIVOT_BUNCH_KAUFMAN = 6
    class cudssMatrixFormat_t(_enum.IntFlag):
        CUDSS_MFORMAT_DENSE = 1
        CUDSS_MFORMAT_CSR = 2
        CUDSS_MFORMAT_BATCH = 4
        CUDSS_MFORMAT_DISTRIBUTED = 8
