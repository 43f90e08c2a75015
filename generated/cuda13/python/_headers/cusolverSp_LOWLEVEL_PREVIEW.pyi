# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cusolverSp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class csrluInfoHost(ctypes.Structure):
    ...

class csrqrInfoHost(ctypes.Structure):
    ...

class csrcholInfoHost(ctypes.Structure):
    ...

class csrcholInfo(ctypes.Structure):
    ...

csrluInfoHost_t: TypeAlias = _Opaque
csrqrInfoHost_t: TypeAlias = _Opaque
csrcholInfoHost_t: TypeAlias = _Opaque
csrcholInfo_t: TypeAlias = _Opaque

class _Enums_cusolverSp_LOWLEVEL_PREVIEW:
    ...
