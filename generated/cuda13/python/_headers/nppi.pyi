# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nppdefs import *
from cudalib._headers.nppi_support_functions import *
from cudalib._headers.nppi_data_exchange_and_initialization import *
from cudalib._headers.nppi_arithmetic_and_logical_operations import *
from cudalib._headers.nppi_color_conversion import *
from cudalib._headers.nppi_threshold_and_compare_operations import *
from cudalib._headers.nppi_morphological_operations import *
from cudalib._headers.nppi_filtering_functions import *
from cudalib._headers.nppi_statistics_functions import *
from cudalib._headers.nppi_linear_transforms import *
from cudalib._headers.nppi_geometry_transforms import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque



class _Enums_nppi:
    ...
