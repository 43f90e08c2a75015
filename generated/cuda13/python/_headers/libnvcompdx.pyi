# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.libcommondx import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVCOMPDX_ALGORITHM_LZ4: Final[int]
NVCOMPDX_ALGORITHM_ANS: Final[int]
NVCOMPDX_DIRECTION_COMPRESS: Final[int]
NVCOMPDX_DIRECTION_DECOMPRESS: Final[int]
NVCOMPDX_BLOCK_WARP_INCOMPLETE: Final[int]
NVCOMPDX_BLOCK_WARP_COMPLETE: Final[int]
NVCOMPDX_OPERATOR_ALGORITHM: Final[int]
NVCOMPDX_OPERATOR_DIRECTION: Final[int]
NVCOMPDX_OPERATOR_DATATYPE: Final[int]
NVCOMPDX_OPERATOR_MAX_UNCOMP_CHUNK_SIZE: Final[int]
NVCOMPDX_OPERATOR_SM: Final[int]
NVCOMPDX_OPERATOR_EXECUTION: Final[int]
NVCOMPDX_OPERATOR_BLOCK_DIM: Final[int]
NVCOMPDX_OPERATOR_BLOCK_WARP: Final[int]
NVCOMPDX_OPERATOR_FUNCTION_ABI: Final[int]
NVCOMPDX_TRAIT_SHMEM_SIZE_GROUP: Final[int]
NVCOMPDX_TRAIT_TMP_SIZE_GROUP: Final[int]
NVCOMPDX_TRAIT_MAX_COMP_CHUNK_SIZE: Final[int]
NVCOMPDX_TRAIT_SHMEM_ALIGNMENT: Final[int]
NVCOMPDX_TRAIT_TMP_ALIGNMENT: Final[int]
NVCOMPDX_TRAIT_INPUT_ALIGNMENT: Final[int]
NVCOMPDX_TRAIT_OUTPUT_ALIGNMENT: Final[int]
NVCOMPDX_TRAIT_BLOCK_DIM: Final[int]
NVCOMPDX_TRAIT_SYMBOL_NAME: Final[int]
NVCOMPDX_TRAIT_BLOCK_WARP: Final[int]

nvcompdxDescriptor: TypeAlias = ctypes.c_longlong
nvcompdxAlgorithm_t: TypeAlias = ctypes.c_int32
nvcompdxAlgorithm: TypeAlias = ctypes.c_int32
nvcompdxDirection_t: TypeAlias = ctypes.c_int32
nvcompdxDirection: TypeAlias = ctypes.c_int32
nvcompdxBlockWarpCompleteness_t: TypeAlias = ctypes.c_int32
nvcompdxBlockWarpCompleteness: TypeAlias = ctypes.c_int32
nvcompdxOperatorType_t: TypeAlias = ctypes.c_int32
nvcompdxOperatorType: TypeAlias = ctypes.c_int32
nvcompdxTraitType_t: TypeAlias = ctypes.c_int32
nvcompdxTraitType: TypeAlias = ctypes.c_int32

class _Enums_libnvcompdx:
    class nvcompdxAlgorithm(_enum.IntEnum):
        NVCOMPDX_ALGORITHM_LZ4 = 0
        NVCOMPDX_ALGORITHM_ANS = 1
    class nvcompdxDirection(_enum.IntEnum):
        NVCOMPDX_DIRECTION_COMPRESS = 0
        NVCOMPDX_DIRECTION_DECOMPRESS = 1
    class nvcompdxBlockWarpCompleteness(_enum.IntEnum):
        NVCOMPDX_BLOCK_WARP_INCOMPLETE = 0
        NVCOMPDX_BLOCK_WARP_COMPLETE = 1
    class nvcompdxOperatorType(_enum.IntEnum):
        NVCOMPDX_OPERATOR_ALGORITHM = 0
        NVCOMPDX_OPERATOR_DIRECTION = 1
        NVCOMPDX_OPERATOR_DATATYPE = 2
        NVCOMPDX_OPERATOR_MAX_UNCOMP_CHUNK_SIZE = 3
        NVCOMPDX_OPERATOR_SM = 4
        NVCOMPDX_OPERATOR_EXECUTION = 5
        NVCOMPDX_OPERATOR_BLOCK_DIM = 6
        NVCOMPDX_OPERATOR_BLOCK_WARP = 7
        NVCOMPDX_OPERATOR_FUNCTION_ABI = 8
    class nvcompdxTraitType(_enum.IntEnum):
        NVCOMPDX_TRAIT_SHMEM_SIZE_GROUP = 0
        NVCOMPDX_TRAIT_TMP_SIZE_GROUP = 1
        NVCOMPDX_TRAIT_MAX_COMP_CHUNK_SIZE = 2
        NVCOMPDX_TRAIT_SHMEM_ALIGNMENT = 3
        NVCOMPDX_TRAIT_TMP_ALIGNMENT = 4
        NVCOMPDX_TRAIT_INPUT_ALIGNMENT = 5
        NVCOMPDX_TRAIT_OUTPUT_ALIGNMENT = 6
        NVCOMPDX_TRAIT_BLOCK_DIM = 7
        NVCOMPDX_TRAIT_SYMBOL_NAME = 8
        NVCOMPDX_TRAIT_BLOCK_WARP = 9
