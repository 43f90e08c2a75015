# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.library_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class cudssThreadingInterface_t(ctypes.Structure):
    cudssGetMaxThreads: Any
    cudssParallelFor: Any
    cudssThreadingGetProperty: Any

cudss_thr_func_t: TypeAlias = _FunctionPointer

class _Enums_cudss_threading_interface:
    ...
