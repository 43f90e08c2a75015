# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

cudaSurfaceType1D: Final[int]
cudaSurfaceType2D: Final[int]
cudaSurfaceType3D: Final[int]
cudaSurfaceTypeCubemap: Final[int]
cudaSurfaceType1DLayered: Final[int]
cudaSurfaceType2DLayered: Final[int]
cudaSurfaceTypeCubemapLayered: Final[int]
cudaBoundaryModeZero: Final[int]
cudaBoundaryModeClamp: Final[int]
cudaBoundaryModeTrap: Final[int]
cudaFormatModeForced: Final[int]
cudaFormatModeAuto: Final[int]

cudaSurfaceBoundaryMode: TypeAlias = ctypes.c_int32
cudaSurfaceFormatMode: TypeAlias = ctypes.c_int32
cudaSurfaceObject_t: TypeAlias = ctypes.c_ulonglong

class _Enums_surface_types:
    class cudaSurfaceBoundaryMode(_enum.IntEnum):
        cudaBoundaryModeZero = 0
        cudaBoundaryModeClamp = 1
        cudaBoundaryModeTrap = 2
    class cudaSurfaceFormatMode(_enum.IntEnum):
        cudaFormatModeForced = 0
        cudaFormatModeAuto = 1
