# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.crt_host_defines import *
from cudalib._headers.builtin_types import *
from cudalib._typing import _Opaque

CUDART_VERSION: Final[int]

class cudaGraphRecaptureCallbackData(ctypes.Structure):
    callbackFunc: Any
    userData: Any

cudaStreamCallback_t: TypeAlias = _Opaque
cudaGraphRecaptureCallback_t: TypeAlias = _Opaque
cudaLogsCallback_t: TypeAlias = _Opaque
