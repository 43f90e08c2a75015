# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._headers.cutensor_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUTENSOR_MAJOR: Final[int]
CUTENSOR_MINOR: Final[int]
CUTENSOR_PATCH: Final[int]
CUTENSOR_VERSION: Final[int]


class _Enums_cutensor:
    ...
