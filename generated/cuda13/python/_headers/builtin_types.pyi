# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.device_types import *
from cudalib._headers.driver_types import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque



class _Enums_builtin_types:
    ...
