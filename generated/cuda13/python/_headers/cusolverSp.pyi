# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cusparse import *
from cudalib._headers.cublas_v2 import *
from cudalib._headers.cusolver_common import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class cusolverSpContext(ctypes.Structure):
    ...

class csrqrInfo(ctypes.Structure):
    ...

cusolverSpHandle_t: TypeAlias = _Opaque
csrqrInfo_t: TypeAlias = _Opaque

class _Enums_cusolverSp:
    ...
