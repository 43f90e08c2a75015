# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._headers.cudss_data_types import *
from cudalib._headers.cudss_distributed_interface import *
from cudalib._headers.cudss_threading_interface import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDSS_VERSION_MAJOR: Final[int]
CUDSS_VERSION_MINOR: Final[int]
CUDSS_VERSION_PATCH: Final[int]
CUDSS_VERSION: Final[int]

cudssLoggerCallback_t: TypeAlias = _FunctionPointer

class _Enums_cudss:
    ...
