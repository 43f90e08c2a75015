# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDNN_MAJOR: Final[int]
CUDNN_MINOR: Final[int]
CUDNN_PATCHLEVEL: Final[int]
CUDNN_VERSION: Final[int]
CUDNN_MAX_SM_MAJOR_NUMBER: Final[int]
CUDNN_MAX_SM_MINOR_NUMBER: Final[int]
CUDNN_MAX_DEVICE_VERSION: Final[int]


class _Enums_cudnn_version:
    ...
