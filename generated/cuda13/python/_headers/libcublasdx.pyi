# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.libcommondx import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

LIBMATHDX_RUNTIME: Final[int]
LIBMATHDX_MAX_PIPELINE_DEPTH: Final[int]
LIBMATHDX_NONE: Final[int]
CUBLASDX_API_SMEM: Final[int]
CUBLASDX_API_SMEM_DYNAMIC_LD: Final[int]
CUBLASDX_API_TENSORS: Final[int]
CUBLASDX_DEVICE_PIPELINE_SUGGESTED: Final[int]
CUBLASDX_TILE_PIPELINE_DEFAULT: Final[int]
CUBLASDX_BLOCK_SIZE_STRATEGY_HEURISTIC: Final[int]
CUBLASDX_BLOCK_SIZE_STRATEGY_FIXED: Final[int]
CUBLASDX_TYPE_REAL: Final[int]
CUBLASDX_TYPE_COMPLEX: Final[int]
CUBLASDX_MEMORY_SPACE_RMEM: Final[int]
CUBLASDX_MEMORY_SPACE_SMEM: Final[int]
CUBLASDX_MEMORY_SPACE_GMEM: Final[int]
CUBLASDX_MEMORY_SPACE_ANY: Final[int]
CUBLASDX_TRANSPOSE_MODE_NON_TRANSPOSED: Final[int]
CUBLASDX_TRANSPOSE_MODE_TRANSPOSED: Final[int]
CUBLASDX_TRANSPOSE_MODE_CONJ_TRANSPOSED: Final[int]
CUBLASDX_ARRANGEMENT_COL_MAJOR: Final[int]
CUBLASDX_ARRANGEMENT_ROW_MAJOR: Final[int]
CUBLASDX_FUNCTION_MM: Final[int]
CUBLASDX_FUNCTION_TRSM: Final[int]
CUBLASDX_FILL_MODE_UPPER: Final[int]
CUBLASDX_FILL_MODE_LOWER: Final[int]
CUBLASDX_SIDE_LEFT: Final[int]
CUBLASDX_SIDE_RIGHT: Final[int]
CUBLASDX_DIAG_UNIT: Final[int]
CUBLASDX_DIAG_NON_UNIT: Final[int]
CUBLASDX_STATIC_BLOCK_DIM_DISABLED: Final[int]
CUBLASDX_STATIC_BLOCK_DIM_ENABLED: Final[int]
CUBLASDX_INPUT_STREAMING_DISABLED: Final[int]
CUBLASDX_INPUT_STREAMING_ENABLED: Final[int]
CUBLASDX_WITH_PIPELINE_DISABLED: Final[int]
CUBLASDX_WITH_PIPELINE_ENABLED: Final[int]
CUBLASDX_OPERATOR_FUNCTION: Final[int]
CUBLASDX_OPERATOR_SIZE: Final[int]
CUBLASDX_OPERATOR_TYPE: Final[int]
CUBLASDX_OPERATOR_PRECISION: Final[int]
CUBLASDX_OPERATOR_SM: Final[int]
CUBLASDX_OPERATOR_EXECUTION: Final[int]
CUBLASDX_OPERATOR_BLOCK_DIM: Final[int]
CUBLASDX_OPERATOR_LEADING_DIMENSION: Final[int]
CUBLASDX_OPERATOR_TRANSPOSE_MODE: Final[int]
CUBLASDX_OPERATOR_API: Final[int]
CUBLASDX_OPERATOR_ARRANGEMENT: Final[int]
CUBLASDX_OPERATOR_ALIGNMENT: Final[int]
CUBLASDX_OPERATOR_STATIC_BLOCK_DIM: Final[int]
CUBLASDX_OPERATOR_ENABLE_INPUT_STREAMING: Final[int]
CUBLASDX_OPERATOR_WITH_PIPELINE: Final[int]
CUBLASDX_OPERATOR_SIDE: Final[int]
CUBLASDX_OPERATOR_FILL_MODE: Final[int]
CUBLASDX_OPERATOR_DIAG: Final[int]
CUBLASDX_TRAIT_VALUE_TYPE: Final[int]
CUBLASDX_TRAIT_SIZE: Final[int]
CUBLASDX_TRAIT_BLOCK_SIZE: Final[int]
CUBLASDX_TRAIT_BLOCK_DIM: Final[int]
CUBLASDX_TRAIT_LEADING_DIMENSION: Final[int]
CUBLASDX_TRAIT_SYMBOL_NAME: Final[int]
CUBLASDX_TRAIT_ARRANGEMENT: Final[int]
CUBLASDX_TRAIT_ALIGNMENT: Final[int]
CUBLASDX_TRAIT_SUGGESTED_LEADING_DIMENSION: Final[int]
CUBLASDX_TRAIT_SUGGESTED_BLOCK_DIM: Final[int]
CUBLASDX_TRAIT_MAX_THREADS_PER_BLOCK: Final[int]
CUBLASDX_TENSOR_SMEM_A: Final[int]
CUBLASDX_TENSOR_SMEM_B: Final[int]
CUBLASDX_TENSOR_SMEM_C: Final[int]
CUBLASDX_TENSOR_SUGGESTED_SMEM_A: Final[int]
CUBLASDX_TENSOR_SUGGESTED_SMEM_B: Final[int]
CUBLASDX_TENSOR_SUGGESTED_SMEM_C: Final[int]
CUBLASDX_TENSOR_SUGGESTED_RMEM_C: Final[int]
CUBLASDX_TENSOR_GMEM_A: Final[int]
CUBLASDX_TENSOR_GMEM_B: Final[int]
CUBLASDX_TENSOR_GMEM_C: Final[int]
CUBLASDX_TENSOR_SUGGESTED_ACCUMULATOR_C: Final[int]
CUBLASDX_TENSOR_RMEM_C: Final[int]
CUBLASDX_TENSOR_ACCUMULATOR_C: Final[int]
CUBLASDX_TENSOR_OPTION_ALIGNMENT_BYTES: Final[int]
CUBLASDX_TENSOR_TRAIT_STORAGE_BYTES: Final[int]
CUBLASDX_TENSOR_TRAIT_ALIGNMENT_BYTES: Final[int]
CUBLASDX_TENSOR_TRAIT_UID: Final[int]
CUBLASDX_TENSOR_TRAIT_OPAQUE_NAME: Final[int]
CUBLASDX_TENSOR_TRAIT_LOGICAL_SIZE: Final[int]
CUBLASDX_TENSOR_TRAIT_MEMORY_SPACE: Final[int]
CUBLASDX_PIPELINE_TRAIT_STORAGE_BYTES: Final[int]
CUBLASDX_PIPELINE_TRAIT_STORAGE_ALIGNMENT_BYTES: Final[int]
CUBLASDX_PIPELINE_TRAIT_BUFFER_SIZE: Final[int]
CUBLASDX_PIPELINE_TRAIT_BUFFER_ALIGNMENT_BYTES: Final[int]
CUBLASDX_PIPELINE_TRAIT_OPAQUE_NAME: Final[int]
CUBLASDX_PIPELINE_TRAIT_BLOCK_DIM: Final[int]
CUBLASDX_DEVICE_FUNCTION_TRAIT_SYMBOL: Final[int]
CUBLASDX_DEVICE_FUNCTION_OPTION_SYMBOL_NAME: Final[int]
CUBLASDX_DEVICE_FUNCTION_OPTION_COPY_ALIGNMENT: Final[int]
CUBLASDX_DEVICE_FUNCTION_OPTION_CALLBACK: Final[int]
CUBLASDX_DEVICE_FUNCTION_OPTION_NUM_THREADS: Final[int]
CUBLASDX_DEVICE_FUNCTION_EXECUTE: Final[int]
CUBLASDX_DEVICE_FUNCTION_COPY: Final[int]
CUBLASDX_DEVICE_FUNCTION_COPY_WAIT: Final[int]
CUBLASDX_DEVICE_FUNCTION_CLEAR: Final[int]
CUBLASDX_DEVICE_FUNCTION_AXPBY: Final[int]
CUBLASDX_DEVICE_FUNCTION_MAP_IDX2CRD: Final[int]
CUBLASDX_DEVICE_FUNCTION_MAP_IDX2CRD_PARTITIONER: Final[int]
CUBLASDX_DEVICE_FUNCTION_MAP_CRD2IDX: Final[int]
CUBLASDX_DEVICE_FUNCTION_IS_THREAD_ACTIVE: Final[int]
CUBLASDX_DEVICE_FUNCTION_IS_PREDICATED: Final[int]
CUBLASDX_DEVICE_FUNCTION_IS_INDEX_IN_BOUNDS: Final[int]
CUBLASDX_DEVICE_FUNCTION_CREATE: Final[int]
CUBLASDX_DEVICE_FUNCTION_DESTROY: Final[int]
CUBLASDX_DEVICE_FUNCTION_RESET: Final[int]
CUBLASDX_DEVICE_FUNCTION_EPILOGUE: Final[int]
CUBLASDX_DEVICE_FUNCTION_FINISH_ACCUMULATION: Final[int]

cublasdxDescriptor: TypeAlias = ctypes.c_longlong
cublasdxTensor: TypeAlias = ctypes.c_longlong
cublasdxDeviceFunction: TypeAlias = ctypes.c_longlong
cublasdxPipeline: TypeAlias = ctypes.c_longlong
cublasdxApi_t: TypeAlias = ctypes.c_int32
cublasdxApi: TypeAlias = ctypes.c_int32
cublasdxDevicePipelineType_t: TypeAlias = ctypes.c_int32
cublasdxDevicePipelineType: TypeAlias = ctypes.c_int32
cublasdxTilePipelineType_t: TypeAlias = ctypes.c_int32
cublasdxTilePipelineType: TypeAlias = ctypes.c_int32
cublasdxBlockSizeStrategy_t: TypeAlias = ctypes.c_int32
cublasdxBlockSizeStrategy: TypeAlias = ctypes.c_int32
cublasdxType_t: TypeAlias = ctypes.c_int32
cublasdxType: TypeAlias = ctypes.c_int32
cublasdxMemorySpace_t: TypeAlias = ctypes.c_int32
cublasdxMemorySpace: TypeAlias = ctypes.c_int32
cublasdxTransposeMode_t: TypeAlias = ctypes.c_int32
cublasdxTransposeMode: TypeAlias = ctypes.c_int32
cublasdxArrangement_t: TypeAlias = ctypes.c_int32
cublasdxArrangement: TypeAlias = ctypes.c_int32
cublasdxFunction_t: TypeAlias = ctypes.c_int32
cublasdxFunction: TypeAlias = ctypes.c_int32
cublasdxFillMode_t: TypeAlias = ctypes.c_int32
cublasdxFillMode: TypeAlias = ctypes.c_int32
cublasdxSide_t: TypeAlias = ctypes.c_int32
cublasdxSide: TypeAlias = ctypes.c_int32
cublasdxDiag_t: TypeAlias = ctypes.c_int32
cublasdxDiag: TypeAlias = ctypes.c_int32
cublasdxStaticBlockDim_t: TypeAlias = ctypes.c_int32
cublasdxStaticBlockDim: TypeAlias = ctypes.c_int32
cublasdxInputStreaming_t: TypeAlias = ctypes.c_int32
cublasdxInputStreaming: TypeAlias = ctypes.c_int32
cublasdxWithPipeline_t: TypeAlias = ctypes.c_int32
cublasdxWithPipeline: TypeAlias = ctypes.c_int32
cublasdxOperatorType_t: TypeAlias = ctypes.c_int32
cublasdxOperatorType: TypeAlias = ctypes.c_int32
cublasdxTraitType_t: TypeAlias = ctypes.c_int32
cublasdxTraitType: TypeAlias = ctypes.c_int32
cublasdxTensorType_t: TypeAlias = ctypes.c_int32
cublasdxTensorType: TypeAlias = ctypes.c_int32
cublasdxTensorOption_t: TypeAlias = ctypes.c_int32
cublasdxTensorOption: TypeAlias = ctypes.c_int32
cublasdxTensorTrait_t: TypeAlias = ctypes.c_int32
cublasdxTensorTrait: TypeAlias = ctypes.c_int32
cublasdxPipelineTrait_t: TypeAlias = ctypes.c_int32
cublasdxPipelineTrait: TypeAlias = ctypes.c_int32
cublasdxDeviceFunctionTrait_t: TypeAlias = ctypes.c_int32
cublasdxDeviceFunctionTrait: TypeAlias = ctypes.c_int32
cublasdxDeviceFunctionOption_t: TypeAlias = ctypes.c_int32
cublasdxDeviceFunctionOption: TypeAlias = ctypes.c_int32
cublasdxDeviceFunctionType_t: TypeAlias = ctypes.c_int32
cublasdxDeviceFunctionType: TypeAlias = ctypes.c_int32

class _Enums_libcublasdx:
    class cublasdxApi(_enum.IntEnum):
        CUBLASDX_API_SMEM = 0
        CUBLASDX_API_SMEM_DYNAMIC_LD = 1
        CUBLASDX_API_TENSORS = 2
    class cublasdxDevicePipelineType(_enum.IntEnum):
        CUBLASDX_DEVICE_PIPELINE_SUGGESTED = 0
    class cublasdxTilePipelineType(_enum.IntEnum):
        CUBLASDX_TILE_PIPELINE_DEFAULT = 0
    class cublasdxBlockSizeStrategy(_enum.IntEnum):
        CUBLASDX_BLOCK_SIZE_STRATEGY_HEURISTIC = 0
        CUBLASDX_BLOCK_SIZE_STRATEGY_FIXED = 1
    class cublasdxType(_enum.IntEnum):
        CUBLASDX_TYPE_REAL = 0
        CUBLASDX_TYPE_COMPLEX = 1
    class cublasdxMemorySpace(_enum.IntEnum):
        CUBLASDX_MEMORY_SPACE_RMEM = 0
        CUBLASDX_MEMORY_SPACE_SMEM = 1
        CUBLASDX_MEMORY_SPACE_GMEM = 2
        CUBLASDX_MEMORY_SPACE_ANY = 3
    class cublasdxTransposeMode(_enum.IntEnum):
        CUBLASDX_TRANSPOSE_MODE_NON_TRANSPOSED = 0
        CUBLASDX_TRANSPOSE_MODE_TRANSPOSED = 1
        CUBLASDX_TRANSPOSE_MODE_CONJ_TRANSPOSED = 2
    class cublasdxArrangement(_enum.IntEnum):
        CUBLASDX_ARRANGEMENT_COL_MAJOR = 0
        CUBLASDX_ARRANGEMENT_ROW_MAJOR = 1
    class cublasdxFunction(_enum.IntEnum):
        CUBLASDX_FUNCTION_MM = 0
        CUBLASDX_FUNCTION_TRSM = 1
    class cublasdxFillMode(_enum.IntEnum):
        CUBLASDX_FILL_MODE_UPPER = 0
        CUBLASDX_FILL_MODE_LOWER = 1
    class cublasdxSide(_enum.IntEnum):
        CUBLASDX_SIDE_LEFT = 0
        CUBLASDX_SIDE_RIGHT = 1
    class cublasdxDiag(_enum.IntEnum):
        CUBLASDX_DIAG_UNIT = 0
        CUBLASDX_DIAG_NON_UNIT = 1
    class cublasdxStaticBlockDim(_enum.IntEnum):
        CUBLASDX_STATIC_BLOCK_DIM_DISABLED = 0
        CUBLASDX_STATIC_BLOCK_DIM_ENABLED = 1
    class cublasdxInputStreaming(_enum.IntEnum):
        CUBLASDX_INPUT_STREAMING_DISABLED = 0
        CUBLASDX_INPUT_STREAMING_ENABLED = 1
    class cublasdxWithPipeline(_enum.IntEnum):
        CUBLASDX_WITH_PIPELINE_DISABLED = 0
        CUBLASDX_WITH_PIPELINE_ENABLED = 1
    class cublasdxOperatorType(_enum.IntEnum):
        CUBLASDX_OPERATOR_FUNCTION = 0
        CUBLASDX_OPERATOR_SIZE = 1
        CUBLASDX_OPERATOR_TYPE = 2
        CUBLASDX_OPERATOR_PRECISION = 3
        CUBLASDX_OPERATOR_SM = 4
        CUBLASDX_OPERATOR_EXECUTION = 5
        CUBLASDX_OPERATOR_BLOCK_DIM = 6
        CUBLASDX_OPERATOR_LEADING_DIMENSION = 7
        CUBLASDX_OPERATOR_TRANSPOSE_MODE = 8
        CUBLASDX_OPERATOR_API = 9
        CUBLASDX_OPERATOR_ARRANGEMENT = 10
        CUBLASDX_OPERATOR_ALIGNMENT = 11
        CUBLASDX_OPERATOR_STATIC_BLOCK_DIM = 12
        CUBLASDX_OPERATOR_ENABLE_INPUT_STREAMING = 13
        CUBLASDX_OPERATOR_WITH_PIPELINE = 14
        CUBLASDX_OPERATOR_SIDE = 15
        CUBLASDX_OPERATOR_FILL_MODE = 16
        CUBLASDX_OPERATOR_DIAG = 17
    class cublasdxTraitType(_enum.IntEnum):
        CUBLASDX_TRAIT_VALUE_TYPE = 0
        CUBLASDX_TRAIT_SIZE = 1
        CUBLASDX_TRAIT_BLOCK_SIZE = 2
        CUBLASDX_TRAIT_BLOCK_DIM = 3
        CUBLASDX_TRAIT_LEADING_DIMENSION = 4
        CUBLASDX_TRAIT_SYMBOL_NAME = 5
        CUBLASDX_TRAIT_ARRANGEMENT = 6
        CUBLASDX_TRAIT_ALIGNMENT = 7
        CUBLASDX_TRAIT_SUGGESTED_LEADING_DIMENSION = 8
        CUBLASDX_TRAIT_SUGGESTED_BLOCK_DIM = 9
        CUBLASDX_TRAIT_MAX_THREADS_PER_BLOCK = 10
    class cublasdxTensorType(_enum.IntEnum):
        CUBLASDX_TENSOR_SMEM_A = 0
        CUBLASDX_TENSOR_SMEM_B = 1
        CUBLASDX_TENSOR_SMEM_C = 2
        CUBLASDX_TENSOR_SUGGESTED_SMEM_A = 3
        CUBLASDX_TENSOR_SUGGESTED_SMEM_B = 4
        CUBLASDX_TENSOR_SUGGESTED_SMEM_C = 5
        CUBLASDX_TENSOR_SUGGESTED_RMEM_C = 6
        CUBLASDX_TENSOR_GMEM_A = 7
        CUBLASDX_TENSOR_GMEM_B = 8
        CUBLASDX_TENSOR_GMEM_C = 9
        CUBLASDX_TENSOR_SUGGESTED_ACCUMULATOR_C = 10
        CUBLASDX_TENSOR_RMEM_C = 11
        CUBLASDX_TENSOR_ACCUMULATOR_C = 12
    class cublasdxTensorOption(_enum.IntEnum):
        CUBLASDX_TENSOR_OPTION_ALIGNMENT_BYTES = 0
    class cublasdxTensorTrait(_enum.IntEnum):
        CUBLASDX_TENSOR_TRAIT_STORAGE_BYTES = 0
        CUBLASDX_TENSOR_TRAIT_ALIGNMENT_BYTES = 1
        CUBLASDX_TENSOR_TRAIT_UID = 2
        CUBLASDX_TENSOR_TRAIT_OPAQUE_NAME = 4
        CUBLASDX_TENSOR_TRAIT_LOGICAL_SIZE = 5
        CUBLASDX_TENSOR_TRAIT_MEMORY_SPACE = 6
    class cublasdxPipelineTrait(_enum.IntEnum):
        CUBLASDX_PIPELINE_TRAIT_STORAGE_BYTES = 0
        CUBLASDX_PIPELINE_TRAIT_STORAGE_ALIGNMENT_BYTES = 1
        CUBLASDX_PIPELINE_TRAIT_BUFFER_SIZE = 2
        CUBLASDX_PIPELINE_TRAIT_BUFFER_ALIGNMENT_BYTES = 3
        CUBLASDX_PIPELINE_TRAIT_OPAQUE_NAME = 4
        CUBLASDX_PIPELINE_TRAIT_BLOCK_DIM = 5
    class cublasdxDeviceFunctionTrait(_enum.IntEnum):
        CUBLASDX_DEVICE_FUNCTION_TRAIT_SYMBOL = 1
    class cublasdxDeviceFunctionOption(_enum.IntEnum):
        CUBLASDX_DEVICE_FUNCTION_OPTION_SYMBOL_NAME = 0
        CUBLASDX_DEVICE_FUNCTION_OPTION_COPY_ALIGNMENT = 1
        CUBLASDX_DEVICE_FUNCTION_OPTION_CALLBACK = 2
        CUBLASDX_DEVICE_FUNCTION_OPTION_NUM_THREADS = 3
    class cublasdxDeviceFunctionType(_enum.IntEnum):
        CUBLASDX_DEVICE_FUNCTION_EXECUTE = 0
        CUBLASDX_DEVICE_FUNCTION_COPY = 1
        CUBLASDX_DEVICE_FUNCTION_COPY_WAIT = 2
        CUBLASDX_DEVICE_FUNCTION_CLEAR = 3
        CUBLASDX_DEVICE_FUNCTION_AXPBY = 4
        CUBLASDX_DEVICE_FUNCTION_MAP_IDX2CRD = 5
        CUBLASDX_DEVICE_FUNCTION_MAP_IDX2CRD_PARTITIONER = 6
        CUBLASDX_DEVICE_FUNCTION_MAP_CRD2IDX = 7
        CUBLASDX_DEVICE_FUNCTION_IS_THREAD_ACTIVE = 8
        CUBLASDX_DEVICE_FUNCTION_IS_PREDICATED = 9
        CUBLASDX_DEVICE_FUNCTION_IS_INDEX_IN_BOUNDS = 10
        CUBLASDX_DEVICE_FUNCTION_CREATE = 11
        CUBLASDX_DEVICE_FUNCTION_DESTROY = 12
        CUBLASDX_DEVICE_FUNCTION_RESET = 13
        CUBLASDX_DEVICE_FUNCTION_EPILOGUE = 14
        CUBLASDX_DEVICE_FUNCTION_FINISH_ACCUMULATION = 15
