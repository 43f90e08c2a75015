# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.vector_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class __nv_bfloat16(ctypes.Structure):
    bits: int

nv_bfloat16: TypeAlias = _Opaque

class _Enums_cuda_bf16:
    ...
