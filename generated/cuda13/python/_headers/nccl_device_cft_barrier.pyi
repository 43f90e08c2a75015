# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nccl_device_cft import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque



class _Enums_nccl_device_cft_barrier:
    ...
