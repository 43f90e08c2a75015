# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.cudnn_version import *
from cudalib._headers.cudnn_ops import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDNN_GNN_AGG_SUM: Final[int]
CUDNN_GNN_AGG_MEAN: Final[int]
CUDNN_GNN_AGG_MAX: Final[int]
CUDNN_GNN_AGG_MIN: Final[int]
CUDNN_GNN_ACT_LINEAR: Final[int]
CUDNN_GNN_ACT_RELU: Final[int]
CUDNN_GNN_ACT_SIGMOID: Final[int]
CUDNN_GNN_ACT_TANH: Final[int]
CUDNN_GNN_ACT_ELU: Final[int]
CUDNN_GNN_ACT_SCALAR: Final[int]
CUDNN_GNN_ACT_LEAKY_RELU: Final[int]

class cudnnGnnCscGraph_t(ctypes.Structure):
    cscOffsets: Any
    cscIndices: Any
    mapCscToCoo: Any
    mapRevToCoo: Any
    nSrcNodes: int
    nDstNodes: int
    nIndices: int
    idxType: int
    cscRevOffsets: Any

class cudnnGnnMhaParams_t(ctypes.Structure):
    activation: int
    activationAlpha: float
    numHeads: int
    concatHeads: int

cudnnGnnAggOp_t: TypeAlias = ctypes.c_int32
cudnnGnnActivationOp_t: TypeAlias = ctypes.c_int32

class _Enums_cudnn_gnn_ops:
    class cudnnGnnAggOp_t(_enum.IntEnum):
        CUDNN_GNN_AGG_SUM = 0
        CUDNN_GNN_AGG_MEAN = 1
        CUDNN_GNN_AGG_MAX = 2
        CUDNN_GNN_AGG_MIN = 3
    class cudnnGnnActivationOp_t(_enum.IntEnum):
        CUDNN_GNN_ACT_LINEAR = 0
        CUDNN_GNN_ACT_RELU = 1
        CUDNN_GNN_ACT_SIGMOID = 2
        CUDNN_GNN_ACT_TANH = 3
        CUDNN_GNN_ACT_ELU = 4
        CUDNN_GNN_ACT_SCALAR = 5
        CUDNN_GNN_ACT_LEAKY_RELU = 6
