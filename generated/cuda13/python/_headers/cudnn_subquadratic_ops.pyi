# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.cudnn_version import *
from cudalib._headers.cudnn_ops import *
from cudalib._typing import _Opaque

CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY: Final[int]
CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU: Final[int]

cudnnCausalConv1dActivation_t: TypeAlias = ctypes.c_int32
