# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cudnn_version import *
from cudalib._headers.cudnn_ops import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY: Final[int]
CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU: Final[int]

cudnnCausalConv1dActivation_t: TypeAlias = ctypes.c_int32

class _Enums_cudnn_subquadratic_ops:
    class cudnnCausalConv1dActivation_t(_enum.IntEnum):
        CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY = 0
        CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU = 1
