# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.crt_host_defines import *
from cudalib._headers.builtin_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDART_VERSION: Final[int]

class cudaGraphRecaptureCallbackData(ctypes.Structure):
    callbackFunc: Any
    userData: Any

cudaStreamCallback_t: TypeAlias = _FunctionPointer
cudaGraphRecaptureCallback_t: TypeAlias = _FunctionPointer
cudaLogsCallback_t: TypeAlias = _FunctionPointer

class _Enums_cuda_runtime_api:
    ...
