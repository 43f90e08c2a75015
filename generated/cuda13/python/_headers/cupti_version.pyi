# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cupti_result import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUPTI_API_VERSION: Final[int]


class _Enums_cupti_version:
    ...
