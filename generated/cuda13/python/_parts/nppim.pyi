# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
from typing import Any
from typing import overload as _overload

from cudalib._headers.builtin_types import *
from cudalib._headers.channel_descriptor import *
from cudalib._headers.crt_host_defines import *
from cudalib._headers.cuda_runtime import *
from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.device_types import *
from cudalib._headers.driver_functions import *
from cudalib._headers.driver_types import *
from cudalib._headers.library_types import *
from cudalib._headers.nppdefs import *
from cudalib._headers.nppi_morphological_operations import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_functions import *
from cudalib._headers.vector_types import *
from cudalib._typing import *

def i_dilate_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_16u_c1r_ctx = i_dilate_16u_ac4r_ctx
i_dilate_16u_c3r_ctx = i_dilate_16u_ac4r_ctx
i_dilate_16u_c4r_ctx = i_dilate_16u_ac4r_ctx
def i_dilate_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_32f_c1r_ctx = i_dilate_32f_ac4r_ctx
i_dilate_32f_c3r_ctx = i_dilate_32f_ac4r_ctx
i_dilate_32f_c4r_ctx = i_dilate_32f_ac4r_ctx
def i_dilate_3x3_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_3x3_16u_c1r_ctx = i_dilate_3x3_16u_ac4r_ctx
i_dilate_3x3_16u_c3r_ctx = i_dilate_3x3_16u_ac4r_ctx
i_dilate_3x3_16u_c4r_ctx = i_dilate_3x3_16u_ac4r_ctx
def i_dilate_3x3_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_3x3_32f_c1r_ctx = i_dilate_3x3_32f_ac4r_ctx
i_dilate_3x3_32f_c3r_ctx = i_dilate_3x3_32f_ac4r_ctx
i_dilate_3x3_32f_c4r_ctx = i_dilate_3x3_32f_ac4r_ctx
def i_dilate_3x3_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_dilate_3x3_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_3x3_8u_c1r_ctx = i_dilate_3x3_8u_ac4r_ctx
i_dilate_3x3_8u_c3r_ctx = i_dilate_3x3_8u_ac4r_ctx
i_dilate_3x3_8u_c4r_ctx = i_dilate_3x3_8u_ac4r_ctx
def i_dilate_3x3_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_3x3_border_16u_c1r_ctx = i_dilate_3x3_border_16u_ac4r_ctx
i_dilate_3x3_border_16u_c3r_ctx = i_dilate_3x3_border_16u_ac4r_ctx
i_dilate_3x3_border_16u_c4r_ctx = i_dilate_3x3_border_16u_ac4r_ctx
def i_dilate_3x3_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_3x3_border_32f_c1r_ctx = i_dilate_3x3_border_32f_ac4r_ctx
i_dilate_3x3_border_32f_c3r_ctx = i_dilate_3x3_border_32f_ac4r_ctx
i_dilate_3x3_border_32f_c4r_ctx = i_dilate_3x3_border_32f_ac4r_ctx
def i_dilate_3x3_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_3x3_border_8u_c1r_ctx = i_dilate_3x3_border_8u_ac4r_ctx
i_dilate_3x3_border_8u_c3r_ctx = i_dilate_3x3_border_8u_ac4r_ctx
i_dilate_3x3_border_8u_c4r_ctx = i_dilate_3x3_border_8u_ac4r_ctx
def i_dilate_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_8u_c1r_ctx = i_dilate_8u_ac4r_ctx
i_dilate_8u_c3r_ctx = i_dilate_8u_ac4r_ctx
i_dilate_8u_c4r_ctx = i_dilate_8u_ac4r_ctx
def i_dilate_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_border_16u_c1r_ctx = i_dilate_border_16u_ac4r_ctx
i_dilate_border_16u_c3r_ctx = i_dilate_border_16u_ac4r_ctx
i_dilate_border_16u_c4r_ctx = i_dilate_border_16u_ac4r_ctx
def i_dilate_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_border_32f_c1r_ctx = i_dilate_border_32f_ac4r_ctx
i_dilate_border_32f_c3r_ctx = i_dilate_border_32f_ac4r_ctx
i_dilate_border_32f_c4r_ctx = i_dilate_border_32f_ac4r_ctx
def i_dilate_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_dilate_border_8u_c1r_ctx = i_dilate_border_8u_ac4r_ctx
i_dilate_border_8u_c3r_ctx = i_dilate_border_8u_ac4r_ctx
i_dilate_border_8u_c4r_ctx = i_dilate_border_8u_ac4r_ctx
i_erode_16u_ac4r_ctx = i_dilate_16u_ac4r_ctx
i_erode_16u_c1r_ctx = i_dilate_16u_ac4r_ctx
i_erode_16u_c3r_ctx = i_dilate_16u_ac4r_ctx
i_erode_16u_c4r_ctx = i_dilate_16u_ac4r_ctx
i_erode_32f_ac4r_ctx = i_dilate_32f_ac4r_ctx
i_erode_32f_c1r_ctx = i_dilate_32f_ac4r_ctx
i_erode_32f_c3r_ctx = i_dilate_32f_ac4r_ctx
i_erode_32f_c4r_ctx = i_dilate_32f_ac4r_ctx
i_erode_3x3_16u_ac4r_ctx = i_dilate_3x3_16u_ac4r_ctx
i_erode_3x3_16u_c1r_ctx = i_dilate_3x3_16u_ac4r_ctx
i_erode_3x3_16u_c3r_ctx = i_dilate_3x3_16u_ac4r_ctx
i_erode_3x3_16u_c4r_ctx = i_dilate_3x3_16u_ac4r_ctx
i_erode_3x3_32f_ac4r_ctx = i_dilate_3x3_32f_ac4r_ctx
i_erode_3x3_32f_c1r_ctx = i_dilate_3x3_32f_ac4r_ctx
i_erode_3x3_32f_c3r_ctx = i_dilate_3x3_32f_ac4r_ctx
i_erode_3x3_32f_c4r_ctx = i_dilate_3x3_32f_ac4r_ctx
i_erode_3x3_64f_c1r_ctx = i_dilate_3x3_64f_c1r_ctx
i_erode_3x3_8u_ac4r_ctx = i_dilate_3x3_8u_ac4r_ctx
i_erode_3x3_8u_c1r_ctx = i_dilate_3x3_8u_ac4r_ctx
i_erode_3x3_8u_c3r_ctx = i_dilate_3x3_8u_ac4r_ctx
i_erode_3x3_8u_c4r_ctx = i_dilate_3x3_8u_ac4r_ctx
i_erode_3x3_border_16u_ac4r_ctx = i_dilate_3x3_border_16u_ac4r_ctx
i_erode_3x3_border_16u_c1r_ctx = i_dilate_3x3_border_16u_ac4r_ctx
i_erode_3x3_border_16u_c3r_ctx = i_dilate_3x3_border_16u_ac4r_ctx
i_erode_3x3_border_16u_c4r_ctx = i_dilate_3x3_border_16u_ac4r_ctx
i_erode_3x3_border_32f_ac4r_ctx = i_dilate_3x3_border_32f_ac4r_ctx
i_erode_3x3_border_32f_c1r_ctx = i_dilate_3x3_border_32f_ac4r_ctx
i_erode_3x3_border_32f_c3r_ctx = i_dilate_3x3_border_32f_ac4r_ctx
i_erode_3x3_border_32f_c4r_ctx = i_dilate_3x3_border_32f_ac4r_ctx
i_erode_3x3_border_8u_ac4r_ctx = i_dilate_3x3_border_8u_ac4r_ctx
i_erode_3x3_border_8u_c1r_ctx = i_dilate_3x3_border_8u_ac4r_ctx
i_erode_3x3_border_8u_c3r_ctx = i_dilate_3x3_border_8u_ac4r_ctx
i_erode_3x3_border_8u_c4r_ctx = i_dilate_3x3_border_8u_ac4r_ctx
i_erode_8u_ac4r_ctx = i_dilate_8u_ac4r_ctx
i_erode_8u_c1r_ctx = i_dilate_8u_ac4r_ctx
i_erode_8u_c3r_ctx = i_dilate_8u_ac4r_ctx
i_erode_8u_c4r_ctx = i_dilate_8u_ac4r_ctx
i_erode_border_16u_ac4r_ctx = i_dilate_border_16u_ac4r_ctx
i_erode_border_16u_c1r_ctx = i_dilate_border_16u_ac4r_ctx
i_erode_border_16u_c3r_ctx = i_dilate_border_16u_ac4r_ctx
i_erode_border_16u_c4r_ctx = i_dilate_border_16u_ac4r_ctx
i_erode_border_32f_ac4r_ctx = i_dilate_border_32f_ac4r_ctx
i_erode_border_32f_c1r_ctx = i_dilate_border_32f_ac4r_ctx
i_erode_border_32f_c3r_ctx = i_dilate_border_32f_ac4r_ctx
i_erode_border_32f_c4r_ctx = i_dilate_border_32f_ac4r_ctx
i_erode_border_8u_ac4r_ctx = i_dilate_border_8u_ac4r_ctx
i_erode_border_8u_c1r_ctx = i_dilate_border_8u_ac4r_ctx
i_erode_border_8u_c3r_ctx = i_dilate_border_8u_ac4r_ctx
i_erode_border_8u_c4r_ctx = i_dilate_border_8u_ac4r_ctx
def i_gray_dilate_border_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[float32], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_gray_dilate_border_8u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[int32], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_gray_erode_border_32f_c1r_ctx = i_gray_dilate_border_32f_c1r_ctx
i_gray_erode_border_8u_c1r_ctx = i_gray_dilate_border_8u_c1r_ctx
def i_morph_black_hat_border_16s_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_morph_black_hat_border_16u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_morph_black_hat_border_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_morph_black_hat_border_32f_c3r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_black_hat_border_32f_c4r_ctx = i_morph_black_hat_border_32f_c1r_ctx
def i_morph_black_hat_border_8u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_morph_black_hat_border_8u_c3r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_black_hat_border_8u_c4r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_close_border_16s_c1r_ctx = i_morph_black_hat_border_16s_c1r_ctx
i_morph_close_border_16u_c1r_ctx = i_morph_black_hat_border_16u_c1r_ctx
i_morph_close_border_32f_c1r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_close_border_32f_c3r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_close_border_32f_c4r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_close_border_8u_c1r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_close_border_8u_c3r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_close_border_8u_c4r_ctx = i_morph_black_hat_border_8u_c1r_ctx
def i_morph_get_buffer_size_16s_c1r(oSizeROI: Struct[NppiSize]) -> int: ...
i_morph_get_buffer_size_16u_c1r = i_morph_get_buffer_size_16s_c1r
i_morph_get_buffer_size_32f_c1r = i_morph_get_buffer_size_16s_c1r
i_morph_get_buffer_size_32f_c3r = i_morph_get_buffer_size_16s_c1r
i_morph_get_buffer_size_32f_c4r = i_morph_get_buffer_size_16s_c1r
i_morph_get_buffer_size_8u_c1r = i_morph_get_buffer_size_16s_c1r
i_morph_get_buffer_size_8u_c3r = i_morph_get_buffer_size_16s_c1r
i_morph_get_buffer_size_8u_c4r = i_morph_get_buffer_size_16s_c1r
i_morph_gradient_border_16s_c1r_ctx = i_morph_black_hat_border_16s_c1r_ctx
i_morph_gradient_border_16u_c1r_ctx = i_morph_black_hat_border_16u_c1r_ctx
i_morph_gradient_border_32f_c1r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_gradient_border_32f_c3r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_gradient_border_32f_c4r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_gradient_border_8u_c1r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_gradient_border_8u_c3r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_gradient_border_8u_c4r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_open_border_16s_c1r_ctx = i_morph_black_hat_border_16s_c1r_ctx
i_morph_open_border_16u_c1r_ctx = i_morph_black_hat_border_16u_c1r_ctx
i_morph_open_border_32f_c1r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_open_border_32f_c3r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_open_border_32f_c4r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_open_border_8u_c1r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_open_border_8u_c3r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_open_border_8u_c4r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_top_hat_border_16s_c1r_ctx = i_morph_black_hat_border_16s_c1r_ctx
i_morph_top_hat_border_16u_c1r_ctx = i_morph_black_hat_border_16u_c1r_ctx
i_morph_top_hat_border_32f_c1r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_top_hat_border_32f_c3r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_top_hat_border_32f_c4r_ctx = i_morph_black_hat_border_32f_c1r_ctx
i_morph_top_hat_border_8u_c1r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_top_hat_border_8u_c3r_ctx = i_morph_black_hat_border_8u_c1r_ctx
i_morph_top_hat_border_8u_c4r_ctx = i_morph_black_hat_border_8u_c1r_ctx
def nppiDilate3x3Border_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate3x3Border_16u_C1R_Ctx = nppiDilate3x3Border_16u_AC4R_Ctx
nppiDilate3x3Border_16u_C3R_Ctx = nppiDilate3x3Border_16u_AC4R_Ctx
nppiDilate3x3Border_16u_C4R_Ctx = nppiDilate3x3Border_16u_AC4R_Ctx
def nppiDilate3x3Border_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate3x3Border_32f_C1R_Ctx = nppiDilate3x3Border_32f_AC4R_Ctx
nppiDilate3x3Border_32f_C3R_Ctx = nppiDilate3x3Border_32f_AC4R_Ctx
nppiDilate3x3Border_32f_C4R_Ctx = nppiDilate3x3Border_32f_AC4R_Ctx
def nppiDilate3x3Border_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate3x3Border_8u_C1R_Ctx = nppiDilate3x3Border_8u_AC4R_Ctx
nppiDilate3x3Border_8u_C3R_Ctx = nppiDilate3x3Border_8u_AC4R_Ctx
nppiDilate3x3Border_8u_C4R_Ctx = nppiDilate3x3Border_8u_AC4R_Ctx
def nppiDilate3x3_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate3x3_16u_C1R_Ctx = nppiDilate3x3_16u_AC4R_Ctx
nppiDilate3x3_16u_C3R_Ctx = nppiDilate3x3_16u_AC4R_Ctx
nppiDilate3x3_16u_C4R_Ctx = nppiDilate3x3_16u_AC4R_Ctx
def nppiDilate3x3_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate3x3_32f_C1R_Ctx = nppiDilate3x3_32f_AC4R_Ctx
nppiDilate3x3_32f_C3R_Ctx = nppiDilate3x3_32f_AC4R_Ctx
nppiDilate3x3_32f_C4R_Ctx = nppiDilate3x3_32f_AC4R_Ctx
def nppiDilate3x3_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDilate3x3_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate3x3_8u_C1R_Ctx = nppiDilate3x3_8u_AC4R_Ctx
nppiDilate3x3_8u_C3R_Ctx = nppiDilate3x3_8u_AC4R_Ctx
nppiDilate3x3_8u_C4R_Ctx = nppiDilate3x3_8u_AC4R_Ctx
def nppiDilateBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilateBorder_16u_C1R_Ctx = nppiDilateBorder_16u_AC4R_Ctx
nppiDilateBorder_16u_C3R_Ctx = nppiDilateBorder_16u_AC4R_Ctx
nppiDilateBorder_16u_C4R_Ctx = nppiDilateBorder_16u_AC4R_Ctx
def nppiDilateBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilateBorder_32f_C1R_Ctx = nppiDilateBorder_32f_AC4R_Ctx
nppiDilateBorder_32f_C3R_Ctx = nppiDilateBorder_32f_AC4R_Ctx
nppiDilateBorder_32f_C4R_Ctx = nppiDilateBorder_32f_AC4R_Ctx
def nppiDilateBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilateBorder_8u_C1R_Ctx = nppiDilateBorder_8u_AC4R_Ctx
nppiDilateBorder_8u_C3R_Ctx = nppiDilateBorder_8u_AC4R_Ctx
nppiDilateBorder_8u_C4R_Ctx = nppiDilateBorder_8u_AC4R_Ctx
def nppiDilate_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate_16u_C1R_Ctx = nppiDilate_16u_AC4R_Ctx
nppiDilate_16u_C3R_Ctx = nppiDilate_16u_AC4R_Ctx
nppiDilate_16u_C4R_Ctx = nppiDilate_16u_AC4R_Ctx
def nppiDilate_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate_32f_C1R_Ctx = nppiDilate_32f_AC4R_Ctx
nppiDilate_32f_C3R_Ctx = nppiDilate_32f_AC4R_Ctx
nppiDilate_32f_C4R_Ctx = nppiDilate_32f_AC4R_Ctx
def nppiDilate_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDilate_8u_C1R_Ctx = nppiDilate_8u_AC4R_Ctx
nppiDilate_8u_C3R_Ctx = nppiDilate_8u_AC4R_Ctx
nppiDilate_8u_C4R_Ctx = nppiDilate_8u_AC4R_Ctx
nppiErode3x3Border_16u_AC4R_Ctx = nppiDilate3x3Border_16u_AC4R_Ctx
nppiErode3x3Border_16u_C1R_Ctx = nppiDilate3x3Border_16u_AC4R_Ctx
nppiErode3x3Border_16u_C3R_Ctx = nppiDilate3x3Border_16u_AC4R_Ctx
nppiErode3x3Border_16u_C4R_Ctx = nppiDilate3x3Border_16u_AC4R_Ctx
nppiErode3x3Border_32f_AC4R_Ctx = nppiDilate3x3Border_32f_AC4R_Ctx
nppiErode3x3Border_32f_C1R_Ctx = nppiDilate3x3Border_32f_AC4R_Ctx
nppiErode3x3Border_32f_C3R_Ctx = nppiDilate3x3Border_32f_AC4R_Ctx
nppiErode3x3Border_32f_C4R_Ctx = nppiDilate3x3Border_32f_AC4R_Ctx
nppiErode3x3Border_8u_AC4R_Ctx = nppiDilate3x3Border_8u_AC4R_Ctx
nppiErode3x3Border_8u_C1R_Ctx = nppiDilate3x3Border_8u_AC4R_Ctx
nppiErode3x3Border_8u_C3R_Ctx = nppiDilate3x3Border_8u_AC4R_Ctx
nppiErode3x3Border_8u_C4R_Ctx = nppiDilate3x3Border_8u_AC4R_Ctx
nppiErode3x3_16u_AC4R_Ctx = nppiDilate3x3_16u_AC4R_Ctx
nppiErode3x3_16u_C1R_Ctx = nppiDilate3x3_16u_AC4R_Ctx
nppiErode3x3_16u_C3R_Ctx = nppiDilate3x3_16u_AC4R_Ctx
nppiErode3x3_16u_C4R_Ctx = nppiDilate3x3_16u_AC4R_Ctx
nppiErode3x3_32f_AC4R_Ctx = nppiDilate3x3_32f_AC4R_Ctx
nppiErode3x3_32f_C1R_Ctx = nppiDilate3x3_32f_AC4R_Ctx
nppiErode3x3_32f_C3R_Ctx = nppiDilate3x3_32f_AC4R_Ctx
nppiErode3x3_32f_C4R_Ctx = nppiDilate3x3_32f_AC4R_Ctx
nppiErode3x3_64f_C1R_Ctx = nppiDilate3x3_64f_C1R_Ctx
nppiErode3x3_8u_AC4R_Ctx = nppiDilate3x3_8u_AC4R_Ctx
nppiErode3x3_8u_C1R_Ctx = nppiDilate3x3_8u_AC4R_Ctx
nppiErode3x3_8u_C3R_Ctx = nppiDilate3x3_8u_AC4R_Ctx
nppiErode3x3_8u_C4R_Ctx = nppiDilate3x3_8u_AC4R_Ctx
nppiErodeBorder_16u_AC4R_Ctx = nppiDilateBorder_16u_AC4R_Ctx
nppiErodeBorder_16u_C1R_Ctx = nppiDilateBorder_16u_AC4R_Ctx
nppiErodeBorder_16u_C3R_Ctx = nppiDilateBorder_16u_AC4R_Ctx
nppiErodeBorder_16u_C4R_Ctx = nppiDilateBorder_16u_AC4R_Ctx
nppiErodeBorder_32f_AC4R_Ctx = nppiDilateBorder_32f_AC4R_Ctx
nppiErodeBorder_32f_C1R_Ctx = nppiDilateBorder_32f_AC4R_Ctx
nppiErodeBorder_32f_C3R_Ctx = nppiDilateBorder_32f_AC4R_Ctx
nppiErodeBorder_32f_C4R_Ctx = nppiDilateBorder_32f_AC4R_Ctx
nppiErodeBorder_8u_AC4R_Ctx = nppiDilateBorder_8u_AC4R_Ctx
nppiErodeBorder_8u_C1R_Ctx = nppiDilateBorder_8u_AC4R_Ctx
nppiErodeBorder_8u_C3R_Ctx = nppiDilateBorder_8u_AC4R_Ctx
nppiErodeBorder_8u_C4R_Ctx = nppiDilateBorder_8u_AC4R_Ctx
nppiErode_16u_AC4R_Ctx = nppiDilate_16u_AC4R_Ctx
nppiErode_16u_C1R_Ctx = nppiDilate_16u_AC4R_Ctx
nppiErode_16u_C3R_Ctx = nppiDilate_16u_AC4R_Ctx
nppiErode_16u_C4R_Ctx = nppiDilate_16u_AC4R_Ctx
nppiErode_32f_AC4R_Ctx = nppiDilate_32f_AC4R_Ctx
nppiErode_32f_C1R_Ctx = nppiDilate_32f_AC4R_Ctx
nppiErode_32f_C3R_Ctx = nppiDilate_32f_AC4R_Ctx
nppiErode_32f_C4R_Ctx = nppiDilate_32f_AC4R_Ctx
nppiErode_8u_AC4R_Ctx = nppiDilate_8u_AC4R_Ctx
nppiErode_8u_C1R_Ctx = nppiDilate_8u_AC4R_Ctx
nppiErode_8u_C3R_Ctx = nppiDilate_8u_AC4R_Ctx
nppiErode_8u_C4R_Ctx = nppiDilate_8u_AC4R_Ctx
def nppiGrayDilateBorder_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[float32], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiGrayDilateBorder_8u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[int32], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiGrayErodeBorder_32f_C1R_Ctx = nppiGrayDilateBorder_32f_C1R_Ctx
nppiGrayErodeBorder_8u_C1R_Ctx = nppiGrayDilateBorder_8u_C1R_Ctx
def nppiMorphBlackHatBorder_16s_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMorphBlackHatBorder_16u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMorphBlackHatBorder_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMorphBlackHatBorder_32f_C3R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphBlackHatBorder_32f_C4R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
def nppiMorphBlackHatBorder_8u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pMask: DeviceArray[uint8], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMorphBlackHatBorder_8u_C3R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphBlackHatBorder_8u_C4R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphCloseBorder_16s_C1R_Ctx = nppiMorphBlackHatBorder_16s_C1R_Ctx
nppiMorphCloseBorder_16u_C1R_Ctx = nppiMorphBlackHatBorder_16u_C1R_Ctx
nppiMorphCloseBorder_32f_C1R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphCloseBorder_32f_C3R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphCloseBorder_32f_C4R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphCloseBorder_8u_C1R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphCloseBorder_8u_C3R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphCloseBorder_8u_C4R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
def nppiMorphGetBufferSize_16s_C1R(oSizeROI: Struct[NppiSize], hpBufferSize: Pointer) -> int: ...
nppiMorphGetBufferSize_16u_C1R = nppiMorphGetBufferSize_16s_C1R
nppiMorphGetBufferSize_32f_C1R = nppiMorphGetBufferSize_16s_C1R
nppiMorphGetBufferSize_32f_C3R = nppiMorphGetBufferSize_16s_C1R
nppiMorphGetBufferSize_32f_C4R = nppiMorphGetBufferSize_16s_C1R
nppiMorphGetBufferSize_8u_C1R = nppiMorphGetBufferSize_16s_C1R
nppiMorphGetBufferSize_8u_C3R = nppiMorphGetBufferSize_16s_C1R
nppiMorphGetBufferSize_8u_C4R = nppiMorphGetBufferSize_16s_C1R
nppiMorphGradientBorder_16s_C1R_Ctx = nppiMorphBlackHatBorder_16s_C1R_Ctx
nppiMorphGradientBorder_16u_C1R_Ctx = nppiMorphBlackHatBorder_16u_C1R_Ctx
nppiMorphGradientBorder_32f_C1R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphGradientBorder_32f_C3R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphGradientBorder_32f_C4R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphGradientBorder_8u_C1R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphGradientBorder_8u_C3R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphGradientBorder_8u_C4R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphOpenBorder_16s_C1R_Ctx = nppiMorphBlackHatBorder_16s_C1R_Ctx
nppiMorphOpenBorder_16u_C1R_Ctx = nppiMorphBlackHatBorder_16u_C1R_Ctx
nppiMorphOpenBorder_32f_C1R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphOpenBorder_32f_C3R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphOpenBorder_32f_C4R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphOpenBorder_8u_C1R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphOpenBorder_8u_C3R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphOpenBorder_8u_C4R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphTopHatBorder_16s_C1R_Ctx = nppiMorphBlackHatBorder_16s_C1R_Ctx
nppiMorphTopHatBorder_16u_C1R_Ctx = nppiMorphBlackHatBorder_16u_C1R_Ctx
nppiMorphTopHatBorder_32f_C1R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphTopHatBorder_32f_C3R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphTopHatBorder_32f_C4R_Ctx = nppiMorphBlackHatBorder_32f_C1R_Ctx
nppiMorphTopHatBorder_8u_C1R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphTopHatBorder_8u_C3R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
nppiMorphTopHatBorder_8u_C4R_Ctx = nppiMorphBlackHatBorder_8u_C1R_Ctx
