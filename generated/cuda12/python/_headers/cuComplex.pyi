# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.vector_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


cuFloatComplex: TypeAlias = float2
cuDoubleComplex: TypeAlias = double2
cuComplex: TypeAlias = float2

class _Enums_cuComplex:
    ...
