# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

cudaTextureType1D: Final[int]
cudaTextureType2D: Final[int]
cudaTextureType3D: Final[int]
cudaTextureTypeCubemap: Final[int]
cudaTextureType1DLayered: Final[int]
cudaTextureType2DLayered: Final[int]
cudaTextureTypeCubemapLayered: Final[int]
cudaAddressModeWrap: Final[int]
cudaAddressModeClamp: Final[int]
cudaAddressModeMirror: Final[int]
cudaAddressModeBorder: Final[int]
cudaFilterModePoint: Final[int]
cudaFilterModeLinear: Final[int]
cudaReadModeElementType: Final[int]
cudaReadModeNormalizedFloat: Final[int]

class cudaTextureDesc(ctypes.Structure):
    addressMode: Any
    filterMode: int
    readMode: int
    sRGB: int
    borderColor: Any
    normalizedCoords: int
    maxAnisotropy: int
    mipmapFilterMode: int
    mipmapLevelBias: float
    minMipmapLevelClamp: float
    maxMipmapLevelClamp: float
    disableTrilinearOptimization: int
    seamlessCubemap: int

cudaTextureAddressMode: TypeAlias = ctypes.c_int32
cudaTextureFilterMode: TypeAlias = ctypes.c_int32
cudaTextureReadMode: TypeAlias = ctypes.c_int32
cudaTextureObject_t: TypeAlias = ctypes.c_ulonglong

class _Enums_texture_types:
    class cudaTextureAddressMode(_enum.IntEnum):
        cudaAddressModeWrap = 0
        cudaAddressModeClamp = 1
        cudaAddressModeMirror = 2
        cudaAddressModeBorder = 3
    class cudaTextureFilterMode(_enum.IntEnum):
        cudaFilterModePoint = 0
        cudaFilterModeLinear = 1
    class cudaTextureReadMode(_enum.IntEnum):
        cudaReadModeElementType = 0
        cudaReadModeNormalizedFloat = 1
