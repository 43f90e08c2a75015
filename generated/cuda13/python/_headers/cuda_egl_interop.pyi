# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.cuda_runtime import *
from cudalib._headers.cudart_platform import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDA_EGL_MAX_PLANES: Final[int]
cudaEglFrameTypeArray: Final[int]
cudaEglFrameTypePitch: Final[int]
cudaEglResourceLocationSysmem: Final[int]
cudaEglResourceLocationVidmem: Final[int]
cudaEglColorFormatYUV420Planar: Final[int]
cudaEglColorFormatYUV420SemiPlanar: Final[int]
cudaEglColorFormatYUV422Planar: Final[int]
cudaEglColorFormatYUV422SemiPlanar: Final[int]
cudaEglColorFormatARGB: Final[int]
cudaEglColorFormatRGBA: Final[int]
cudaEglColorFormatL: Final[int]
cudaEglColorFormatR: Final[int]
cudaEglColorFormatYUV444Planar: Final[int]
cudaEglColorFormatYUV444SemiPlanar: Final[int]
cudaEglColorFormatYUYV422: Final[int]
cudaEglColorFormatUYVY422: Final[int]
cudaEglColorFormatABGR: Final[int]
cudaEglColorFormatBGRA: Final[int]
cudaEglColorFormatA: Final[int]
cudaEglColorFormatRG: Final[int]
cudaEglColorFormatAYUV: Final[int]
cudaEglColorFormatYVU444SemiPlanar: Final[int]
cudaEglColorFormatYVU422SemiPlanar: Final[int]
cudaEglColorFormatYVU420SemiPlanar: Final[int]
cudaEglColorFormatY10V10U10_444SemiPlanar: Final[int]
cudaEglColorFormatY10V10U10_420SemiPlanar: Final[int]
cudaEglColorFormatY12V12U12_444SemiPlanar: Final[int]
cudaEglColorFormatY12V12U12_420SemiPlanar: Final[int]
cudaEglColorFormatVYUY_ER: Final[int]
cudaEglColorFormatUYVY_ER: Final[int]
cudaEglColorFormatYUYV_ER: Final[int]
cudaEglColorFormatYVYU_ER: Final[int]
cudaEglColorFormatYUVA_ER: Final[int]
cudaEglColorFormatAYUV_ER: Final[int]
cudaEglColorFormatYUV444Planar_ER: Final[int]
cudaEglColorFormatYUV422Planar_ER: Final[int]
cudaEglColorFormatYUV420Planar_ER: Final[int]
cudaEglColorFormatYUV444SemiPlanar_ER: Final[int]
cudaEglColorFormatYUV422SemiPlanar_ER: Final[int]
cudaEglColorFormatYUV420SemiPlanar_ER: Final[int]
cudaEglColorFormatYVU444Planar_ER: Final[int]
cudaEglColorFormatYVU422Planar_ER: Final[int]
cudaEglColorFormatYVU420Planar_ER: Final[int]
cudaEglColorFormatYVU444SemiPlanar_ER: Final[int]
cudaEglColorFormatYVU422SemiPlanar_ER: Final[int]
cudaEglColorFormatYVU420SemiPlanar_ER: Final[int]
cudaEglColorFormatBayerRGGB: Final[int]
cudaEglColorFormatBayerBGGR: Final[int]
cudaEglColorFormatBayerGRBG: Final[int]
cudaEglColorFormatBayerGBRG: Final[int]
cudaEglColorFormatBayer10RGGB: Final[int]
cudaEglColorFormatBayer10BGGR: Final[int]
cudaEglColorFormatBayer10GRBG: Final[int]
cudaEglColorFormatBayer10GBRG: Final[int]
cudaEglColorFormatBayer12RGGB: Final[int]
cudaEglColorFormatBayer12BGGR: Final[int]
cudaEglColorFormatBayer12GRBG: Final[int]
cudaEglColorFormatBayer12GBRG: Final[int]
cudaEglColorFormatBayer14RGGB: Final[int]
cudaEglColorFormatBayer14BGGR: Final[int]
cudaEglColorFormatBayer14GRBG: Final[int]
cudaEglColorFormatBayer14GBRG: Final[int]
cudaEglColorFormatBayer20RGGB: Final[int]
cudaEglColorFormatBayer20BGGR: Final[int]
cudaEglColorFormatBayer20GRBG: Final[int]
cudaEglColorFormatBayer20GBRG: Final[int]
cudaEglColorFormatYVU444Planar: Final[int]
cudaEglColorFormatYVU422Planar: Final[int]
cudaEglColorFormatYVU420Planar: Final[int]
cudaEglColorFormatBayerIspRGGB: Final[int]
cudaEglColorFormatBayerIspBGGR: Final[int]
cudaEglColorFormatBayerIspGRBG: Final[int]
cudaEglColorFormatBayerIspGBRG: Final[int]
cudaEglColorFormatBayerBCCR: Final[int]
cudaEglColorFormatBayerRCCB: Final[int]
cudaEglColorFormatBayerCRBC: Final[int]
cudaEglColorFormatBayerCBRC: Final[int]
cudaEglColorFormatBayer10CCCC: Final[int]
cudaEglColorFormatBayer12BCCR: Final[int]
cudaEglColorFormatBayer12RCCB: Final[int]
cudaEglColorFormatBayer12CRBC: Final[int]
cudaEglColorFormatBayer12CBRC: Final[int]
cudaEglColorFormatBayer12CCCC: Final[int]
cudaEglColorFormatY: Final[int]
cudaEglColorFormatYUV420SemiPlanar_2020: Final[int]
cudaEglColorFormatYVU420SemiPlanar_2020: Final[int]
cudaEglColorFormatYUV420Planar_2020: Final[int]
cudaEglColorFormatYVU420Planar_2020: Final[int]
cudaEglColorFormatYUV420SemiPlanar_709: Final[int]
cudaEglColorFormatYVU420SemiPlanar_709: Final[int]
cudaEglColorFormatYUV420Planar_709: Final[int]
cudaEglColorFormatYVU420Planar_709: Final[int]
cudaEglColorFormatY10V10U10_420SemiPlanar_709: Final[int]
cudaEglColorFormatY10V10U10_420SemiPlanar_2020: Final[int]
cudaEglColorFormatY10V10U10_422SemiPlanar_2020: Final[int]
cudaEglColorFormatY10V10U10_422SemiPlanar: Final[int]
cudaEglColorFormatY10V10U10_422SemiPlanar_709: Final[int]
cudaEglColorFormatY_ER: Final[int]
cudaEglColorFormatY_709_ER: Final[int]
cudaEglColorFormatY10_ER: Final[int]
cudaEglColorFormatY10_709_ER: Final[int]
cudaEglColorFormatY12_ER: Final[int]
cudaEglColorFormatY12_709_ER: Final[int]
cudaEglColorFormatYUVA: Final[int]
cudaEglColorFormatYVYU: Final[int]
cudaEglColorFormatVYUY: Final[int]
cudaEglColorFormatY10V10U10_420SemiPlanar_ER: Final[int]
cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER: Final[int]
cudaEglColorFormatY10V10U10_444SemiPlanar_ER: Final[int]
cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER: Final[int]
cudaEglColorFormatY12V12U12_420SemiPlanar_ER: Final[int]
cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER: Final[int]
cudaEglColorFormatY12V12U12_444SemiPlanar_ER: Final[int]
cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER: Final[int]
cudaEglColorFormatUYVY709: Final[int]
cudaEglColorFormatUYVY709_ER: Final[int]
cudaEglColorFormatUYVY2020: Final[int]

class cudaEglPlaneDesc_st(ctypes.Structure):
    width: int
    height: int
    depth: int
    pitch: int
    numChannels: int
    channelDesc: _Nested[cudaChannelFormatDesc]
    reserved: Any

class cudaEglFrame_st(ctypes.Structure):
    frame: Any
    planeDesc: Any
    planeCount: int
    frameType: int
    eglColorFormat: int

class CUeglStreamConnection_st(ctypes.Structure):
    ...

cudaEglFrameType_enum: TypeAlias = ctypes.c_int32
cudaEglFrameType: TypeAlias = ctypes.c_int32
cudaEglResourceLocationFlags_enum: TypeAlias = ctypes.c_int32
cudaEglResourceLocationFlags: TypeAlias = ctypes.c_int32
cudaEglColorFormat_enum: TypeAlias = ctypes.c_int32
cudaEglColorFormat: TypeAlias = ctypes.c_int32
cudaEglPlaneDesc: TypeAlias = cudaEglPlaneDesc_st
cudaEglFrame: TypeAlias = cudaEglFrame_st
cudaEglStreamConnection: TypeAlias = _Opaque

class _Enums_cuda_egl_interop:
    class cudaEglFrameType(_enum.IntEnum):
        cudaEglFrameTypeArray = 0
        cudaEglFrameTypePitch = 1
    class cudaEglResourceLocationFlags(_enum.IntFlag):
        cudaEglResourceLocationSysmem = 0
        cudaEglResourceLocationVidmem = 1
    class cudaEglColorFormat(_enum.IntEnum):
        cudaEglColorFormatYUV420Planar = 0
        cudaEglColorFormatYUV420SemiPlanar = 1
        cudaEglColorFormatYUV422Planar = 2
        cudaEglColorFormatYUV422SemiPlanar = 3
        cudaEglColorFormatARGB = 6
        cudaEglColorFormatRGBA = 7
        cudaEglColorFormatL = 8
        cudaEglColorFormatR = 9
        cudaEglColorFormatYUV444Planar = 10
        cudaEglColorFormatYUV444SemiPlanar = 11
        cudaEglColorFormatYUYV422 = 12
        cudaEglColorFormatUYVY422 = 13
        cudaEglColorFormatABGR = 14
        cudaEglColorFormatBGRA = 15
        cudaEglColorFormatA = 16
        cudaEglColorFormatRG = 17
        cudaEglColorFormatAYUV = 18
        cudaEglColorFormatYVU444SemiPlanar = 19
        cudaEglColorFormatYVU422SemiPlanar = 20
        cudaEglColorFormatYVU420SemiPlanar = 21
        cudaEglColorFormatY10V10U10_444SemiPlanar = 22
        cudaEglColorFormatY10V10U10_420SemiPlanar = 23
        cudaEglColorFormatY12V12U12_444SemiPlanar = 24
        cudaEglColorFormatY12V12U12_420SemiPlanar = 25
        cudaEglColorFormatVYUY_ER = 26
        cudaEglColorFormatUYVY_ER = 27
        cudaEglColorFormatYUYV_ER = 28
        cudaEglColorFormatYVYU_ER = 29
        cudaEglColorFormatYUVA_ER = 31
        cudaEglColorFormatAYUV_ER = 32
        cudaEglColorFormatYUV444Planar_ER = 33
        cudaEglColorFormatYUV422Planar_ER = 34
        cudaEglColorFormatYUV420Planar_ER = 35
        cudaEglColorFormatYUV444SemiPlanar_ER = 36
        cudaEglColorFormatYUV422SemiPlanar_ER = 37
        cudaEglColorFormatYUV420SemiPlanar_ER = 38
        cudaEglColorFormatYVU444Planar_ER = 39
        cudaEglColorFormatYVU422Planar_ER = 40
        cudaEglColorFormatYVU420Planar_ER = 41
        cudaEglColorFormatYVU444SemiPlanar_ER = 42
        cudaEglColorFormatYVU422SemiPlanar_ER = 43
        cudaEglColorFormatYVU420SemiPlanar_ER = 44
        cudaEglColorFormatBayerRGGB = 45
        cudaEglColorFormatBayerBGGR = 46
        cudaEglColorFormatBayerGRBG = 47
        cudaEglColorFormatBayerGBRG = 48
        cudaEglColorFormatBayer10RGGB = 49
        cudaEglColorFormatBayer10BGGR = 50
        cudaEglColorFormatBayer10GRBG = 51
        cudaEglColorFormatBayer10GBRG = 52
        cudaEglColorFormatBayer12RGGB = 53
        cudaEglColorFormatBayer12BGGR = 54
        cudaEglColorFormatBayer12GRBG = 55
        cudaEglColorFormatBayer12GBRG = 56
        cudaEglColorFormatBayer14RGGB = 57
        cudaEglColorFormatBayer14BGGR = 58
        cudaEglColorFormatBayer14GRBG = 59
        cudaEglColorFormatBayer14GBRG = 60
        cudaEglColorFormatBayer20RGGB = 61
        cudaEglColorFormatBayer20BGGR = 62
        cudaEglColorFormatBayer20GRBG = 63
        cudaEglColorFormatBayer20GBRG = 64
        cudaEglColorFormatYVU444Planar = 65
        cudaEglColorFormatYVU422Planar = 66
        cudaEglColorFormatYVU420Planar = 67
        cudaEglColorFormatBayerIspRGGB = 68
        cudaEglColorFormatBayerIspBGGR = 69
        cudaEglColorFormatBayerIspGRBG = 70
        cudaEglColorFormatBayerIspGBRG = 71
        cudaEglColorFormatBayerBCCR = 72
        cudaEglColorFormatBayerRCCB = 73
        cudaEglColorFormatBayerCRBC = 74
        cudaEglColorFormatBayerCBRC = 75
        cudaEglColorFormatBayer10CCCC = 76
        cudaEglColorFormatBayer12BCCR = 77
        cudaEglColorFormatBayer12RCCB = 78
        cudaEglColorFormatBayer12CRBC = 79
        cudaEglColorFormatBayer12CBRC = 80
        cudaEglColorFormatBayer12CCCC = 81
        cudaEglColorFormatY = 82
        cudaEglColorFormatYUV420SemiPlanar_2020 = 83
        cudaEglColorFormatYVU420SemiPlanar_2020 = 84
        cudaEglColorFormatYUV420Planar_2020 = 85
        cudaEglColorFormatYVU420Planar_2020 = 86
        cudaEglColorFormatYUV420SemiPlanar_709 = 87
        cudaEglColorFormatYVU420SemiPlanar_709 = 88
        cudaEglColorFormatYUV420Planar_709 = 89
        cudaEglColorFormatYVU420Planar_709 = 90
        cudaEglColorFormatY10V10U10_420SemiPlanar_709 = 91
        cudaEglColorFormatY10V10U10_420SemiPlanar_2020 = 92
        cudaEglColorFormatY10V10U10_422SemiPlanar_2020 = 93
        cudaEglColorFormatY10V10U10_422SemiPlanar = 94
        cudaEglColorFormatY10V10U10_422SemiPlanar_709 = 95
        cudaEglColorFormatY_ER = 96
        cudaEglColorFormatY_709_ER = 97
        cudaEglColorFormatY10_ER = 98
        cudaEglColorFormatY10_709_ER = 99
        cudaEglColorFormatY12_ER = 100
        cudaEglColorFormatY12_709_ER = 101
        cudaEglColorFormatYUVA = 102
        cudaEglColorFormatYVYU = 104
        cudaEglColorFormatVYUY = 105
        cudaEglColorFormatY10V10U10_420SemiPlanar_ER = 106
        cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER = 107
        cudaEglColorFormatY10V10U10_444SemiPlanar_ER = 108
        cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER = 109
        cudaEglColorFormatY12V12U12_420SemiPlanar_ER = 110
        cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER = 111
        cudaEglColorFormatY12V12U12_444SemiPlanar_ER = 112
        cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER = 113
        cudaEglColorFormatUYVY709 = 114
        cudaEglColorFormatUYVY709_ER = 115
        cudaEglColorFormatUYVY2020 = 116
