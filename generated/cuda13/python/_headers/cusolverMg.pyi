# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cusolverDn import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDALIBMG_GRID_MAPPING_ROW_MAJOR: Final[int]
CUDALIBMG_GRID_MAPPING_COL_MAJOR: Final[int]

class cusolverMgContext(ctypes.Structure):
    ...

cusolverMgHandle_t: TypeAlias = _Opaque
cusolverMgGridMapping_t: TypeAlias = ctypes.c_int32
cudaLibMgGrid_t: TypeAlias = ctypes.c_void_p
cudaLibMgMatrixDesc_t: TypeAlias = ctypes.c_void_p

class _Enums_cusolverMg:
    class cusolverMgGridMapping_t(_enum.IntEnum):
        CUDALIBMG_GRID_MAPPING_ROW_MAJOR = 1
        CUDALIBMG_GRID_MAPPING_COL_MAJOR = 0
