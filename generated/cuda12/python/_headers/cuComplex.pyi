# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.vector_types import *
from cudalib._typing import _Opaque


cuFloatComplex: TypeAlias = float2
cuDoubleComplex: TypeAlias = double2
cuComplex: TypeAlias = float2
