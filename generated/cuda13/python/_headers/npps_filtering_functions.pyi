# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nppdefs import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque



class _Enums_npps_filtering_functions:
    ...
