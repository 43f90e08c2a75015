# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nppdefs import *
from cudalib._headers.npps_support_functions import *
from cudalib._headers.npps_initialization import *
from cudalib._headers.npps_conversion_functions import *
from cudalib._headers.npps_arithmetic_and_logical_operations import *
from cudalib._headers.npps_statistics_functions import *
from cudalib._headers.npps_filtering_functions import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque



class _Enums_npps:
    ...
