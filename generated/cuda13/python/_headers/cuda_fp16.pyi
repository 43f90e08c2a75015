# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.vector_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class __half(ctypes.Structure):
    bits: int

class __half2(ctypes.Structure):
    x: Any
    y: Any

half: TypeAlias = _Opaque
half2: TypeAlias = _Opaque

class _Enums_cuda_fp16:
    ...
