# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cutensornet_types import *
from cudalib._headers.cutensornet_typesDistributed import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUTENSORNET_MAJOR: Final[int]
CUTENSORNET_MINOR: Final[int]
CUTENSORNET_PATCH: Final[int]
CUTENSORNET_VERSION: Final[int]


class _Enums_cutensornet:
    ...
