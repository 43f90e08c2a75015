# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.cudnn_version import *
from cudalib._headers.cudnn_ops import *
from cudalib._typing import _Opaque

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
