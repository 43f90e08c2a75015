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
from cudalib._headers.nppi_color_conversion import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_functions import *
from cudalib._headers.vector_types import *
from cudalib._typing import *

def i_alpha_comp_color_key_8u_ac4r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nColorKeyConst: HostValues[uint8], nppAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_bgr_to_cbycr422_709hdtv_8u_c3c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_bgr_to_cbycr422_8u_ac4c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_bgr_to_hls_8u_ac4p4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_bgr_to_hls_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_bgr_to_hls_8u_ap4c4r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_bgr_to_hls_8u_ap4r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_bgr_to_hls_8u_c3p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_bgr_to_hls_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_bgr_to_hls_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_bgr_to_lab_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_bgr_to_ycbcr411_8u_ac4p3r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], rDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_bgr_to_ycbcr411_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
def i_bgr_to_ycbcr411_jpeg_8u_c3p3r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_bgr_to_ycbcr411_jpeg_8u_p3r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_bgr_to_ycbcr420_709csc_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycbcr420_709csc_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycbcr420_709hdtv_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycbcr420_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycbcr420_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycbcr420_jpeg_8u_c3p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_c3p3r_ctx
i_bgr_to_ycbcr420_jpeg_8u_p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_p3r_ctx
i_bgr_to_ycbcr422_8u_ac4c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_bgr_to_ycbcr422_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycbcr422_8u_c3c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_bgr_to_ycbcr422_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycbcr422_jpeg_8u_c3p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_c3p3r_ctx
i_bgr_to_ycbcr422_jpeg_8u_p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_p3r_ctx
i_bgr_to_ycbcr444_jpeg_8u_c3p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_bgr_to_ycbcr444_jpeg_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_bgr_to_ycbcr_8u_ac4p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_bgr_to_ycbcr_8u_ac4p4r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_bgr_to_ycbcr_8u_c3p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_bgr_to_ycrcb420_709csc_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycrcb420_709csc_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycrcb420_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_ycrcb420_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_yuv420_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_bgr_to_yuv_8u_ac4p4r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_bgr_to_yuv_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_bgr_to_yuv_8u_c3p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_bgr_to_yuv_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_bgr_to_yuv_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_cbycr422_to_bgr_709hdtv_8u_c2c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_cbycr422_to_bgr_709hdtv_8u_c2c4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nAval: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_cbycr422_to_bgr_8u_c2c4r_ctx = i_cbycr422_to_bgr_709hdtv_8u_c2c4r_ctx
i_cbycr422_to_rgb_8u_c2c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_cbycr422_to_ycbcr411_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
def i_cbycr422_to_ycbcr420_8u_c2p2r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDstY: DeviceArray[uint8], nDstYStep: Integer, pDstCbCr: DeviceArray[uint8], nDstCbCrStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_cbycr422_to_ycbcr420_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_cbycr422_to_ycbcr422_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_cbycr422_to_ycbcr422_8u_c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_cbycr422_to_ycrcb420_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
def i_cfa_to_rgb_16u_c1c3r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_cfa_to_rgb_32u_c1c3r_ctx(pSrc: DeviceArray[uint32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint32], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_cfa_to_rgb_8u_c1c3r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_cfa_to_rgba_16u_c1ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_cfa_to_rgba_32u_c1ac4r_ctx(pSrc: DeviceArray[uint32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint32], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_cfa_to_rgba_8u_c1ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_cmyk_or_ycck_to_bgr_jpeg_8u_p4c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_cmyk_or_ycck_to_bgr_jpeg_8u_p4p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_cmyk_or_ycck_to_rgb_jpeg_8u_p4c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_cmyk_or_ycck_to_rgb_jpeg_8u_p4p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
def i_color_to_gray_16s_ac4c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aCoeffs: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_to_gray_16s_c3c1r_ctx = i_color_to_gray_16s_ac4c1r_ctx
i_color_to_gray_16s_c4c1r_ctx = i_color_to_gray_16s_ac4c1r_ctx
def i_color_to_gray_16u_ac4c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aCoeffs: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_to_gray_16u_c3c1r_ctx = i_color_to_gray_16u_ac4c1r_ctx
i_color_to_gray_16u_c4c1r_ctx = i_color_to_gray_16u_ac4c1r_ctx
def i_color_to_gray_32f_ac4c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], aCoeffs: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_to_gray_32f_c3c1r_ctx = i_color_to_gray_32f_ac4c1r_ctx
i_color_to_gray_32f_c4c1r_ctx = i_color_to_gray_32f_ac4c1r_ctx
def i_color_to_gray_8u_ac4c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aCoeffs: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_to_gray_8u_c3c1r_ctx = i_color_to_gray_8u_ac4c1r_ctx
i_color_to_gray_8u_c4c1r_ctx = i_color_to_gray_8u_ac4c1r_ctx
def i_color_twist32f_16f_c1ir_ctx(pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_16f_c1r_ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_twist32f_16f_c2ir_ctx = i_color_twist32f_16f_c1ir_ctx
i_color_twist32f_16f_c2r_ctx = i_color_twist32f_16f_c1r_ctx
i_color_twist32f_16f_c3ir_ctx = i_color_twist32f_16f_c1ir_ctx
i_color_twist32f_16f_c3r_ctx = i_color_twist32f_16f_c1r_ctx
i_color_twist32f_16f_c4ir_ctx = i_color_twist32f_16f_c1ir_ctx
i_color_twist32f_16f_c4r_ctx = i_color_twist32f_16f_c1r_ctx
def i_color_twist32f_16s_ac4ir_ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_twist32f_16s_c1ir_ctx = i_color_twist32f_16s_ac4ir_ctx
i_color_twist32f_16s_c1r_ctx = i_color_twist32f_16s_ac4r_ctx
i_color_twist32f_16s_c2ir_ctx = i_color_twist32f_16s_ac4ir_ctx
i_color_twist32f_16s_c2r_ctx = i_color_twist32f_16s_ac4r_ctx
i_color_twist32f_16s_c3ir_ctx = i_color_twist32f_16s_ac4ir_ctx
i_color_twist32f_16s_c3r_ctx = i_color_twist32f_16s_ac4r_ctx
def i_color_twist32f_16s_ip3r_ctx(pSrcDst: HostValues[address], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_16s_p3r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_16u_ac4ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_twist32f_16u_c1ir_ctx = i_color_twist32f_16u_ac4ir_ctx
i_color_twist32f_16u_c1r_ctx = i_color_twist32f_16u_ac4r_ctx
i_color_twist32f_16u_c2ir_ctx = i_color_twist32f_16u_ac4ir_ctx
i_color_twist32f_16u_c2r_ctx = i_color_twist32f_16u_ac4r_ctx
i_color_twist32f_16u_c3ir_ctx = i_color_twist32f_16u_ac4ir_ctx
i_color_twist32f_16u_c3r_ctx = i_color_twist32f_16u_ac4r_ctx
i_color_twist32f_16u_ip3r_ctx = i_color_twist32f_16s_ip3r_ctx
i_color_twist32f_16u_p3r_ctx = i_color_twist32f_16s_p3r_ctx
def i_color_twist32f_8s_ac4ir_ctx(pSrcDst: DeviceArray[int8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_8s_ac4r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_twist32f_8s_c1ir_ctx = i_color_twist32f_8s_ac4ir_ctx
i_color_twist32f_8s_c1r_ctx = i_color_twist32f_8s_ac4r_ctx
i_color_twist32f_8s_c2ir_ctx = i_color_twist32f_8s_ac4ir_ctx
i_color_twist32f_8s_c2r_ctx = i_color_twist32f_8s_ac4r_ctx
i_color_twist32f_8s_c3ir_ctx = i_color_twist32f_8s_ac4ir_ctx
i_color_twist32f_8s_c3r_ctx = i_color_twist32f_8s_ac4r_ctx
i_color_twist32f_8s_c4ir_ctx = i_color_twist32f_8s_ac4ir_ctx
i_color_twist32f_8s_c4r_ctx = i_color_twist32f_8s_ac4r_ctx
i_color_twist32f_8s_ip3r_ctx = i_color_twist32f_16s_ip3r_ctx
i_color_twist32f_8s_p3r_ctx = i_color_twist32f_16s_p3r_ctx
def i_color_twist32f_8u_ac4ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_twist32f_8u_c1ir_ctx = i_color_twist32f_8u_ac4ir_ctx
i_color_twist32f_8u_c1r_ctx = i_color_twist32f_8u_ac4r_ctx
i_color_twist32f_8u_c2ir_ctx = i_color_twist32f_8u_ac4ir_ctx
i_color_twist32f_8u_c2r_ctx = i_color_twist32f_8u_ac4r_ctx
i_color_twist32f_8u_c3ir_ctx = i_color_twist32f_8u_ac4ir_ctx
i_color_twist32f_8u_c3r_ctx = i_color_twist32f_8u_ac4r_ctx
i_color_twist32f_8u_c4ir_ctx = i_color_twist32f_8u_ac4ir_ctx
i_color_twist32f_8u_c4r_ctx = i_color_twist32f_8u_ac4r_ctx
i_color_twist32f_8u_ip3r_ctx = i_color_twist32f_16s_ip3r_ctx
i_color_twist32f_8u_p3r_ctx = i_color_twist32f_16s_p3r_ctx
def i_color_twist32f_c_16f_c4ir_ctx(pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_c_16f_c4r_ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_c_8u_c4ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist32f_c_8u_c4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist_32f_ac4ir_ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_twist_32f_c1ir_ctx = i_color_twist_32f_ac4ir_ctx
i_color_twist_32f_c1r_ctx = i_color_twist_32f_ac4r_ctx
i_color_twist_32f_c2ir_ctx = i_color_twist_32f_ac4ir_ctx
i_color_twist_32f_c2r_ctx = i_color_twist_32f_ac4r_ctx
i_color_twist_32f_c3ir_ctx = i_color_twist_32f_ac4ir_ctx
i_color_twist_32f_c3r_ctx = i_color_twist_32f_ac4r_ctx
i_color_twist_32f_c4ir_ctx = i_color_twist_32f_ac4ir_ctx
i_color_twist_32f_c4r_ctx = i_color_twist_32f_ac4r_ctx
def i_color_twist_32f_c_c4ir_ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_color_twist_32f_c_c4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_twist_32f_ip3r_ctx = i_color_twist32f_16s_ip3r_ctx
i_color_twist_32f_p3r_ctx = i_color_twist32f_16s_p3r_ctx
def i_color_twist_batch32f_16f_c1ir_ctx(nMin: Real, nMax: Real, oSizeROI: Struct[NppiSize], pBatchList: DeviceArray[NppiColorTwistBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_color_twist_batch32f_16f_c1r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_16f_c3ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_16f_c3r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_16f_c4ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_16f_c4r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_8u_ac4ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_8u_ac4r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_8u_c1ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_8u_c1r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_8u_c3ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_8u_c3r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_8u_c4ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_8u_c4r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_c_16f_c4ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_c_16f_c4r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_c_8u_c4ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch32f_c_8u_c4r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_ac4ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_ac4r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_c1ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_c1r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_c3ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_c3r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_c4ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_c4r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_c_c4ir_ctx = i_color_twist_batch32f_16f_c1ir_ctx
i_color_twist_batch_32f_c_c4r_ctx = i_color_twist_batch32f_16f_c1ir_ctx
def i_comp_color_key_8u_c1r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nColorKeyConst: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_comp_color_key_8u_c3r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nColorKeyConst: HostValues[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_comp_color_key_8u_c4r_ctx = i_comp_color_key_8u_c3r_ctx
def i_gamma_fwd_8u_ac4ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_gamma_fwd_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_gamma_fwd_8u_c3ir_ctx = i_gamma_fwd_8u_ac4ir_ctx
i_gamma_fwd_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_gamma_fwd_8u_ip3r_ctx(pSrcDst: HostValues[address], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_gamma_fwd_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_gamma_inv_8u_ac4ir_ctx = i_gamma_fwd_8u_ac4ir_ctx
i_gamma_inv_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_gamma_inv_8u_c3ir_ctx = i_gamma_fwd_8u_ac4ir_ctx
i_gamma_inv_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_gamma_inv_8u_ip3r_ctx = i_gamma_fwd_8u_ip3r_ctx
i_gamma_inv_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
def i_gradient_color_to_gray_16s_c3c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_gradient_color_to_gray_16u_c3c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_gradient_color_to_gray_32f_c3c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_gradient_color_to_gray_8u_c3c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_hls_to_bgr_8u_ac4p4r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_hls_to_bgr_8u_ap4c4r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_hls_to_bgr_8u_ap4r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_hls_to_bgr_8u_c3p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_hls_to_bgr_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_hls_to_bgr_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_hls_to_rgb_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_hls_to_rgb_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_hsv_to_rgb_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_hsv_to_rgb_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_lab_to_bgr_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_lut_16s_ac4ir_ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_16s_c1ir_ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_16s_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lut_16s_c3ir_ctx = i_lut_16s_ac4ir_ctx
i_lut_16s_c3r_ctx = i_lut_16s_ac4r_ctx
i_lut_16s_c4ir_ctx = i_lut_16s_ac4ir_ctx
i_lut_16s_c4r_ctx = i_lut_16s_ac4r_ctx
def i_lut_16u_ac4ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_16u_c1ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_16u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lut_16u_c3ir_ctx = i_lut_16u_ac4ir_ctx
i_lut_16u_c3r_ctx = i_lut_16u_ac4r_ctx
i_lut_16u_c4ir_ctx = i_lut_16u_ac4ir_ctx
i_lut_16u_c4r_ctx = i_lut_16u_ac4r_ctx
def i_lut_32f_ac4ir_ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_32f_c1ir_ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[float32], pLevels: DeviceArray[float32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[float32], pLevels: DeviceArray[float32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lut_32f_c3ir_ctx = i_lut_32f_ac4ir_ctx
i_lut_32f_c3r_ctx = i_lut_32f_ac4r_ctx
i_lut_32f_c4ir_ctx = i_lut_32f_ac4ir_ctx
i_lut_32f_c4r_ctx = i_lut_32f_ac4r_ctx
def i_lut_8u_ac4ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_8u_c1ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_8u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lut_8u_c3ir_ctx = i_lut_8u_ac4ir_ctx
i_lut_8u_c3r_ctx = i_lut_8u_ac4r_ctx
i_lut_8u_c4ir_ctx = i_lut_8u_ac4ir_ctx
i_lut_8u_c4r_ctx = i_lut_8u_ac4r_ctx
i_lut_cubic_16s_ac4ir_ctx = i_lut_16s_ac4ir_ctx
i_lut_cubic_16s_ac4r_ctx = i_lut_16s_ac4r_ctx
i_lut_cubic_16s_c1ir_ctx = i_lut_16s_c1ir_ctx
i_lut_cubic_16s_c1r_ctx = i_lut_16s_c1r_ctx
i_lut_cubic_16s_c3ir_ctx = i_lut_16s_ac4ir_ctx
i_lut_cubic_16s_c3r_ctx = i_lut_16s_ac4r_ctx
i_lut_cubic_16s_c4ir_ctx = i_lut_16s_ac4ir_ctx
i_lut_cubic_16s_c4r_ctx = i_lut_16s_ac4r_ctx
i_lut_cubic_16u_ac4ir_ctx = i_lut_16u_ac4ir_ctx
i_lut_cubic_16u_ac4r_ctx = i_lut_16u_ac4r_ctx
i_lut_cubic_16u_c1ir_ctx = i_lut_16u_c1ir_ctx
i_lut_cubic_16u_c1r_ctx = i_lut_16u_c1r_ctx
i_lut_cubic_16u_c3ir_ctx = i_lut_16u_ac4ir_ctx
i_lut_cubic_16u_c3r_ctx = i_lut_16u_ac4r_ctx
i_lut_cubic_16u_c4ir_ctx = i_lut_16u_ac4ir_ctx
i_lut_cubic_16u_c4r_ctx = i_lut_16u_ac4r_ctx
i_lut_cubic_32f_ac4ir_ctx = i_lut_32f_ac4ir_ctx
i_lut_cubic_32f_ac4r_ctx = i_lut_32f_ac4r_ctx
i_lut_cubic_32f_c1ir_ctx = i_lut_32f_c1ir_ctx
i_lut_cubic_32f_c1r_ctx = i_lut_32f_c1r_ctx
i_lut_cubic_32f_c3ir_ctx = i_lut_32f_ac4ir_ctx
i_lut_cubic_32f_c3r_ctx = i_lut_32f_ac4r_ctx
i_lut_cubic_32f_c4ir_ctx = i_lut_32f_ac4ir_ctx
i_lut_cubic_32f_c4r_ctx = i_lut_32f_ac4r_ctx
i_lut_cubic_8u_ac4ir_ctx = i_lut_8u_ac4ir_ctx
i_lut_cubic_8u_ac4r_ctx = i_lut_8u_ac4r_ctx
i_lut_cubic_8u_c1ir_ctx = i_lut_8u_c1ir_ctx
i_lut_cubic_8u_c1r_ctx = i_lut_8u_c1r_ctx
i_lut_cubic_8u_c3ir_ctx = i_lut_8u_ac4ir_ctx
i_lut_cubic_8u_c3r_ctx = i_lut_8u_ac4r_ctx
i_lut_cubic_8u_c4ir_ctx = i_lut_8u_ac4ir_ctx
i_lut_cubic_8u_c4r_ctx = i_lut_8u_ac4r_ctx
i_lut_linear_16s_ac4ir_ctx = i_lut_16s_ac4ir_ctx
i_lut_linear_16s_ac4r_ctx = i_lut_16s_ac4r_ctx
i_lut_linear_16s_c1ir_ctx = i_lut_16s_c1ir_ctx
i_lut_linear_16s_c1r_ctx = i_lut_16s_c1r_ctx
i_lut_linear_16s_c3ir_ctx = i_lut_16s_ac4ir_ctx
i_lut_linear_16s_c3r_ctx = i_lut_16s_ac4r_ctx
i_lut_linear_16s_c4ir_ctx = i_lut_16s_ac4ir_ctx
i_lut_linear_16s_c4r_ctx = i_lut_16s_ac4r_ctx
i_lut_linear_16u_ac4ir_ctx = i_lut_16u_ac4ir_ctx
i_lut_linear_16u_ac4r_ctx = i_lut_16u_ac4r_ctx
i_lut_linear_16u_c1ir_ctx = i_lut_16u_c1ir_ctx
i_lut_linear_16u_c1r_ctx = i_lut_16u_c1r_ctx
i_lut_linear_16u_c3ir_ctx = i_lut_16u_ac4ir_ctx
i_lut_linear_16u_c3r_ctx = i_lut_16u_ac4r_ctx
i_lut_linear_16u_c4ir_ctx = i_lut_16u_ac4ir_ctx
i_lut_linear_16u_c4r_ctx = i_lut_16u_ac4r_ctx
i_lut_linear_32f_ac4ir_ctx = i_lut_32f_ac4ir_ctx
i_lut_linear_32f_ac4r_ctx = i_lut_32f_ac4r_ctx
i_lut_linear_32f_c1ir_ctx = i_lut_32f_c1ir_ctx
i_lut_linear_32f_c1r_ctx = i_lut_32f_c1r_ctx
i_lut_linear_32f_c3ir_ctx = i_lut_32f_ac4ir_ctx
i_lut_linear_32f_c3r_ctx = i_lut_32f_ac4r_ctx
i_lut_linear_32f_c4ir_ctx = i_lut_32f_ac4ir_ctx
i_lut_linear_32f_c4r_ctx = i_lut_32f_ac4r_ctx
i_lut_linear_8u_ac4ir_ctx = i_lut_8u_ac4ir_ctx
i_lut_linear_8u_ac4r_ctx = i_lut_8u_ac4r_ctx
i_lut_linear_8u_c1ir_ctx = i_lut_8u_c1ir_ctx
i_lut_linear_8u_c1r_ctx = i_lut_8u_c1r_ctx
i_lut_linear_8u_c3ir_ctx = i_lut_8u_ac4ir_ctx
i_lut_linear_8u_c3r_ctx = i_lut_8u_ac4r_ctx
i_lut_linear_8u_c4ir_ctx = i_lut_8u_ac4ir_ctx
i_lut_linear_8u_c4r_ctx = i_lut_8u_ac4r_ctx
def i_lut_palette_16u24u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint8], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_palette_16u32u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint32], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lut_palette_16u8u_c1r_ctx = i_lut_palette_16u24u_c1r_ctx
def i_lut_palette_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTables: HostValues[address], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_palette_16u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint16], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lut_palette_16u_c3r_ctx = i_lut_palette_16u_ac4r_ctx
i_lut_palette_16u_c4r_ctx = i_lut_palette_16u_ac4r_ctx
def i_lut_palette_8u24u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint8], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_palette_8u32u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint32], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_palette_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTables: HostValues[address], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lut_palette_8u_c1r_ctx = i_lut_palette_8u24u_c1r_ctx
i_lut_palette_8u_c3r_ctx = i_lut_palette_8u_ac4r_ctx
i_lut_palette_8u_c4r_ctx = i_lut_palette_8u_ac4r_ctx
def i_lut_palette_swap_16u_c3a0c4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nAlphaValue: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTables: HostValues[address], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_palette_swap_8u_c3a0c4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nAlphaValue: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTables: HostValues[address], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_trilinear_8u_ac4ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[uint32], pLevels: HostValues[address], aLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lut_trilinear_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[uint32], pLevels: HostValues[address], aLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lut_trilinear_8u_c4r_ctx = i_lut_trilinear_8u_ac4r_ctx
i_luv_to_rgb_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_luv_to_rgb_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_nv12_to_bgr_601_8u_p2c3r_ctx(pSrc: HostValues[address], rSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_nv12_to_bgr_709csc_8u_p2c3r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
i_nv12_to_bgr_709hdtv_8u_p2c3r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
i_nv12_to_bgr_8u_p2c3r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
def i_nv12_to_bgr_8u_p2c4r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_nv12_to_bgr_bt2020_8u_p2c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
def i_nv12_to_rgb_16u_color_twist32f_p2c3r_ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_nv12_to_rgb_601_8u_p2c3r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
i_nv12_to_rgb_709csc_8u_p2c3r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
i_nv12_to_rgb_709hdtv_8u_p2c3r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
def i_nv12_to_rgb_8u_color_twist32f_p2c3r_ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_nv12_to_rgb_8u_p2c3r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
i_nv12_to_rgb_8u_p2c4r_ctx = i_nv12_to_bgr_8u_p2c4r_ctx
i_nv12_to_rgb_bt2020_8u_p2c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_nv12_to_yuv420_8u_p2p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_p3r_ctx
i_nv21_to_bgr_8u_p2c4r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
i_nv21_to_rgb_8u_p2c4r_ctx = i_nv12_to_bgr_601_8u_p2c3r_ctx
def i_p010_to_rgb_16u_p2c3r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_p010_to_rgb_16u_p2c4r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_p010_to_rgb_8u_p2c3r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_p010_to_rgb_8u_p2c4r_ctx = i_nv12_to_bgr_8u_p2c4r_ctx
i_p016_to_rgb_16u_p2c3r_ctx = i_p010_to_rgb_16u_p2c3r_ctx
i_p016_to_rgb_16u_p2c4r_ctx = i_p010_to_rgb_16u_p2c4r_ctx
def i_rgb_16f_to_uyvp_10u_c3c3r_ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rgb_16f_to_uyvp_10u_p3c3r_ctx(pSrc: HostValues[address], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rgb_16u_to_uyvp_10u_c3c3r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rgb_16u_to_uyvp_10u_p3c3r_ctx = i_rgb_16f_to_uyvp_10u_p3c3r_ctx
def i_rgb_16u_to_uyvy16_16u_c3c3r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rgb_16u_to_uyvy16_16u_p3c3r_ctx(pSrc: HostValues[address], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rgb_8u_to_uyvp_10u_c3c3r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rgb_8u_to_uyvp_10u_c3p3r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rgb_8u_to_uyvp_10u_p3c3r_ctx = i_rgb_16f_to_uyvp_10u_p3c3r_ctx
i_rgb_8u_to_uyvy_8u_c3c3r_ctx = i_rgb_8u_to_uyvp_10u_c3c3r_ctx
i_rgb_8u_to_uyvy_8u_p3c3r_ctx = i_rgb_16f_to_uyvp_10u_p3c3r_ctx
i_rgb_to_cbycr422_8u_c3c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_cbycr422_gamma_8u_c3c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_rgb_to_gray_16s_ac4c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rgb_to_gray_16s_c3c1r_ctx = i_rgb_to_gray_16s_ac4c1r_ctx
def i_rgb_to_gray_16u_ac4c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rgb_to_gray_16u_c3c1r_ctx = i_rgb_to_gray_16u_ac4c1r_ctx
def i_rgb_to_gray_32f_ac4c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rgb_to_gray_32f_c3c1r_ctx = i_rgb_to_gray_32f_ac4c1r_ctx
i_rgb_to_gray_8u_ac4c1r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_gray_8u_c3c1r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_hls_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_hls_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_hsv_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_hsv_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_luv_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_luv_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_rgb_to_nv12_16u_color_twist32f_c3p2r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rgb_to_nv12_8u_c3p2r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rgb_to_nv12_8u_color_twist32f_c3p2r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rgb_to_nv12_8u_color_twist32f_p3p2r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
def i_rgb_to_nv12_8u_p3p2r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rgb_to_xyz_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_xyz_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_ycbcr411_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_rgb_to_ycbcr411_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_rgb_to_ycbcr411_jpeg_8u_c3p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_c3p3r_ctx
i_rgb_to_ycbcr411_jpeg_8u_p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_p3r_ctx
i_rgb_to_ycbcr420_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_rgb_to_ycbcr420_jpeg_8u_c3p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_c3p3r_ctx
i_rgb_to_ycbcr420_jpeg_8u_p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_p3r_ctx
i_rgb_to_ycbcr422_8u_c3c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_ycbcr422_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_rgb_to_ycbcr422_8u_p3c2r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_rgb_to_ycbcr422_jpeg_8u_c3p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_c3p3r_ctx
i_rgb_to_ycbcr422_jpeg_8u_p3r_ctx = i_bgr_to_ycbcr411_jpeg_8u_p3r_ctx
i_rgb_to_ycbcr444_jpeg_8u_c3p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_rgb_to_ycbcr444_jpeg_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_rgb_to_ycbcr_8u_ac4p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_rgb_to_ycbcr_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_ycbcr_8u_c3p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_rgb_to_ycbcr_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_ycbcr_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_rgb_to_ycc_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_ycc_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_ycrcb420_8u_ac4p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_rgb_to_ycrcb422_8u_c3c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_ycrcb422_8u_p3c2r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_rgb_to_yuv420_16u_color_twist32f_c3p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_c3p2r_ctx
i_rgb_to_yuv420_16u_color_twist32f_p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
i_rgb_to_yuv420_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_rgb_to_yuv420_8u_color_twist32f_c3p3r_ctx = i_rgb_to_nv12_8u_color_twist32f_c3p2r_ctx
i_rgb_to_yuv420_8u_color_twist32f_p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
def i_rgb_to_yuv420_8u_p3r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], rDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rgb_to_yuv422_16u_color_twist32f_c3c2r_ctx = i_color_twist32f_16u_ac4r_ctx
i_rgb_to_yuv422_16u_color_twist32f_c3p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_c3p2r_ctx
i_rgb_to_yuv422_16u_color_twist32f_p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
i_rgb_to_yuv422_8u_c3c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_yuv422_8u_c3p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_rgb_to_yuv422_8u_color_twist32f_c3c2r_ctx = i_color_twist32f_8u_ac4r_ctx
i_rgb_to_yuv422_8u_color_twist32f_c3p3r_ctx = i_rgb_to_nv12_8u_color_twist32f_c3p2r_ctx
i_rgb_to_yuv422_8u_color_twist32f_p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
i_rgb_to_yuv422_8u_p3r_ctx = i_rgb_to_yuv420_8u_p3r_ctx
i_rgb_to_yuv_8u_ac4p4r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_rgb_to_yuv_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_yuv_8u_c3p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_rgb_to_yuv_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_rgb_to_yuv_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_rgba_16f_to_uyvp_10u_ac4c3r_ctx = i_rgb_16f_to_uyvp_10u_c3c3r_ctx
i_rgba_16u_to_uyvp_10u_ac4c3r_ctx = i_rgb_16u_to_uyvp_10u_c3c3r_ctx
i_rgba_16u_to_uyvy16_16u_ac4c3r_ctx = i_rgb_16u_to_uyvy16_16u_c3c3r_ctx
i_rgba_8u_to_uyvp_10u_ac4c3r_ctx = i_rgb_8u_to_uyvp_10u_c3c3r_ctx
i_rgba_8u_to_uyvy_8u_ac4c3r_ctx = i_rgb_8u_to_uyvp_10u_c3c3r_ctx
def i_uyvp_10u_to_rgb_16f_c3c3r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_uyvp_10u_to_rgb_16f_c3p3r_ctx = i_rgb_8u_to_uyvp_10u_c3p3r_ctx
def i_uyvp_10u_to_rgb_16u_c3ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, alpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_uyvp_10u_to_rgb_16u_c3c3r_ctx(pSrc: DeviceArray[uint8], srcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], dstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_uyvp_10u_to_rgb_16u_c3p3r_ctx = i_rgb_8u_to_uyvp_10u_c3p3r_ctx
def i_uyvp_10u_to_rgb_8u_c3ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, alpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_uyvp_10u_to_rgb_8u_c3c3r_ctx(pSrc: DeviceArray[uint8], srcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], dstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_uyvp_10u_to_rgb_8u_c3p3r_ctx = i_rgb_8u_to_uyvp_10u_c3p3r_ctx
def i_uyvp_10u_to_rgba_16f_c3ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlphaValue: Real, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_uyvy16_16u_to_rgb_16u_c3ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_uyvy16_16u_to_rgb_16u_c3c3r_ctx = i_rgb_16u_to_uyvy16_16u_c3c3r_ctx
def i_uyvy16_16u_to_rgb_16u_c3p3r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_uyvy_8u_to_rgb_8u_c3ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_uyvy_8u_to_rgb_8u_c3c3r_ctx = i_rgb_8u_to_uyvp_10u_c3c3r_ctx
i_uyvy_8u_to_rgb_8u_c3p3r_ctx = i_rgb_8u_to_uyvp_10u_c3p3r_ctx
i_xyz_to_rgb_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_xyz_to_rgb_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
def i_ycbcr411_8u_p2p3r_ctx(pSrcY: DeviceArray[uint8], nSrcYStep: Integer, pSrcCbCr: DeviceArray[uint8], nSrcCbCrStep: Integer, pDst: HostValues[address], rDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_ycbcr411_8u_p3p2r_ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDstY: DeviceArray[uint8], nDstYStep: Integer, pDstCbCr: DeviceArray[uint8], nDstCbCrStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_ycbcr411_to_bgr_8u_p3c3r_ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_ycbcr411_to_bgr_8u_p3c4r_ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nAval: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_ycbcr411_to_bgr_jpeg_8u_p3c3r_ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_ycbcr411_to_bgr_jpeg_8u_p3r_ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_ycbcr411_to_rgb_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr411_to_rgb_8u_p3c4r_ctx = i_ycbcr411_to_bgr_8u_p3c4r_ctx
i_ycbcr411_to_rgb_jpeg_8u_p3c3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3c3r_ctx
i_ycbcr411_to_rgb_jpeg_8u_p3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3r_ctx
i_ycbcr411_to_ycbcr420_8u_p2p3r_ctx = i_ycbcr411_8u_p2p3r_ctx
i_ycbcr411_to_ycbcr420_8u_p3p2r_ctx = i_ycbcr411_8u_p3p2r_ctx
def i_ycbcr411_to_ycbcr420_8u_p3r_ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: HostValues[address], nDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_ycbcr411_to_ycbcr422_8u_p2c2r_ctx(pSrcY: DeviceArray[uint8], nSrcYStep: Integer, pSrcCbCr: DeviceArray[uint8], nSrcCbCrStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_ycbcr411_to_ycbcr422_8u_p2p3r_ctx = i_ycbcr411_8u_p2p3r_ctx
i_ycbcr411_to_ycbcr422_8u_p3c2r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr411_to_ycbcr422_8u_p3r_ctx = i_ycbcr411_to_ycbcr420_8u_p3r_ctx
i_ycbcr411_to_ycrcb420_8u_p2p3r_ctx = i_ycbcr411_8u_p2p3r_ctx
i_ycbcr411_to_ycrcb422_8u_p3c2r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr411_to_ycrcb422_8u_p3r_ctx = i_ycbcr411_to_ycbcr420_8u_p3r_ctx
i_ycbcr420_8u_p2p3r_ctx = i_ycbcr411_8u_p2p3r_ctx
i_ycbcr420_8u_p3p2r_ctx = i_ycbcr411_8u_p3p2r_ctx
i_ycbcr420_to_bgr_709csc_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr420_to_bgr_709hdtv_8u_p3c4r_ctx = i_ycbcr411_to_bgr_8u_p3c4r_ctx
i_ycbcr420_to_bgr_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr420_to_bgr_8u_p3c4r_ctx = i_ycbcr411_to_bgr_8u_p3c4r_ctx
def i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx(pSrcBatchList: HostValues[address], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oMaxSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx(pSrcBatchList: HostValues[address], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_ycbcr420_to_bgr_jpeg_8u_p3c3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3c3r_ctx
i_ycbcr420_to_bgr_jpeg_8u_p3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3r_ctx
i_ycbcr420_to_cbycr422_8u_p2c2r_ctx = i_ycbcr411_to_ycbcr422_8u_p2c2r_ctx
i_ycbcr420_to_rgb_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr420_to_rgb_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_ycbcr420_to_rgb_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_ycbcr420_to_rgb_jpeg_8u_p3c3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3c3r_ctx
i_ycbcr420_to_rgb_jpeg_8u_p3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3r_ctx
i_ycbcr420_to_ycbcr411_8u_p2p3r_ctx = i_ycbcr411_8u_p2p3r_ctx
i_ycbcr420_to_ycbcr411_8u_p3p2r_ctx = i_ycbcr411_8u_p3p2r_ctx
i_ycbcr420_to_ycbcr422_8u_p2c2r_ctx = i_ycbcr411_to_ycbcr422_8u_p2c2r_ctx
i_ycbcr420_to_ycbcr422_8u_p2p3r_ctx = i_ycbcr411_8u_p2p3r_ctx
i_ycbcr420_to_ycbcr422_8u_p3r_ctx = i_ycbcr411_to_ycbcr420_8u_p3r_ctx
i_ycbcr420_to_ycrcb420_8u_p2p3r_ctx = i_ycbcr411_8u_p2p3r_ctx
i_ycbcr422_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_ycbcr422_8u_p3c2r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr422_to_bgr_8u_c2c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycbcr422_to_bgr_8u_c2c4r_ctx = i_cbycr422_to_bgr_709hdtv_8u_c2c4r_ctx
i_ycbcr422_to_bgr_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr422_to_bgr_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_ycbcr422_to_bgr_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_ycbcr422_to_bgr_jpeg_8u_p3c3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3c3r_ctx
i_ycbcr422_to_bgr_jpeg_8u_p3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3r_ctx
i_ycbcr422_to_cbycr422_8u_c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycbcr422_to_rgb_8u_c2c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycbcr422_to_rgb_8u_c2p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_ycbcr422_to_rgb_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr422_to_rgb_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_ycbcr422_to_rgb_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_ycbcr422_to_rgb_jpeg_8u_p3c3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3c3r_ctx
i_ycbcr422_to_rgb_jpeg_8u_p3r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3r_ctx
i_ycbcr422_to_ycbcr411_8u_c2p2r_ctx = i_cbycr422_to_ycbcr420_8u_c2p2r_ctx
i_ycbcr422_to_ycbcr411_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_ycbcr422_to_ycbcr411_8u_p3p2r_ctx = i_ycbcr411_8u_p3p2r_ctx
def i_ycbcr422_to_ycbcr411_8u_p3r_ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: HostValues[address], rDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_ycbcr422_to_ycbcr420_8u_c2p2r_ctx = i_cbycr422_to_ycbcr420_8u_c2p2r_ctx
i_ycbcr422_to_ycbcr420_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_ycbcr422_to_ycbcr420_8u_p3p2r_ctx = i_ycbcr411_8u_p3p2r_ctx
i_ycbcr422_to_ycbcr420_8u_p3r_ctx = i_ycbcr411_to_ycbcr420_8u_p3r_ctx
i_ycbcr422_to_ycrcb420_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_ycbcr422_to_ycrcb422_8u_c2r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycbcr422_to_ycrcb422_8u_p3c2r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycbcr444_to_bgr_jpeg_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_ycbcr444_to_bgr_jpeg_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_ycbcr444_to_rgb_jpeg_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_ycbcr444_to_rgb_jpeg_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_ycbcr_to_bgr_709csc_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
def i_ycbcr_to_bgr_709csc_8u_p3c4r_ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nAval: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_ycbcr_to_bgr_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_ycbcr_to_bgr_8u_p3c4r_ctx = i_ycbcr_to_bgr_709csc_8u_p3c4r_ctx
def i_ycbcr_to_bgr_batch_8u_c3r_advanced_ctx(pSrcBatchList: DeviceArray[NppiImageDescriptor], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oMaxSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_ycbcr_to_bgr_batch_8u_c3r_ctx(pSrcBatchList: DeviceArray[NppiImageDescriptor], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_ycbcr_to_bgr_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_ycbcr_to_bgr_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_ycbcr_to_rgb_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycbcr_to_rgb_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycbcr_to_rgb_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_ycbcr_to_rgb_8u_p3c4r_ctx = i_ycbcr_to_bgr_709csc_8u_p3c4r_ctx
i_ycbcr_to_rgb_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_ycbcr_to_rgb_batch_8u_c3r_advanced_ctx = i_ycbcr_to_bgr_batch_8u_c3r_advanced_ctx
i_ycbcr_to_rgb_batch_8u_c3r_ctx = i_ycbcr_to_bgr_batch_8u_c3r_ctx
i_ycbcr_to_rgb_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_ycbcr_to_rgb_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_ycc_to_rgb_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycc_to_rgb_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycck_to_cmyk_jpeg_601_8u_p4r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_ycrcb420_to_cbycr422_8u_p3c2r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycrcb420_to_rgb_8u_p3c4r_ctx = i_ycbcr411_to_bgr_8u_p3c4r_ctx
i_ycrcb420_to_ycbcr411_8u_p3p2r_ctx = i_ycbcr411_8u_p3p2r_ctx
i_ycrcb420_to_ycbcr420_8u_p3p2r_ctx = i_ycbcr411_8u_p3p2r_ctx
i_ycrcb420_to_ycbcr422_8u_p3c2r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_ycrcb420_to_ycbcr422_8u_p3r_ctx = i_ycbcr422_to_ycbcr411_8u_p3r_ctx
i_ycrcb422_to_rgb_8u_c2c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_ycrcb422_to_rgb_8u_c2p3r_ctx = i_bgr_to_hls_8u_ac4p4r_ctx
i_ycrcb422_to_ycbcr411_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_ycrcb422_to_ycbcr420_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_ycrcb422_to_ycbcr422_8u_c2p3r_ctx = i_bgr_to_ycbcr411_8u_ac4p3r_ctx
i_yuv420_to_bgr_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_yuv420_to_bgr_8u_p3c4r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_yuv420_to_bgr_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_yuv420_to_bgr_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_yuv420_to_nv12_8u_p3p2r_ctx = i_ycbcr411_to_bgr_jpeg_8u_p3r_ctx
def i_yuv420_to_rgb_16u_color_twist32f_p3ac4r_ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_yuv420_to_rgb_16u_color_twist32f_p3c3r_ctx = i_nv12_to_rgb_16u_color_twist32f_p2c3r_ctx
i_yuv420_to_rgb_16u_color_twist32f_p3c4r_ctx = i_nv12_to_rgb_16u_color_twist32f_p2c3r_ctx
i_yuv420_to_rgb_16u_color_twist32f_p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
def i_yuv420_to_rgb_8u_color_twist32f_p3ac4r_ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_yuv420_to_rgb_8u_color_twist32f_p3c3r_ctx = i_nv12_to_rgb_8u_color_twist32f_p2c3r_ctx
i_yuv420_to_rgb_8u_color_twist32f_p3c4r_ctx = i_nv12_to_rgb_8u_color_twist32f_p2c3r_ctx
i_yuv420_to_rgb_8u_color_twist32f_p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
i_yuv420_to_rgb_8u_p3ac4r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_yuv420_to_rgb_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_yuv420_to_rgb_8u_p3c4r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
def i_yuv420_to_rgb_8u_p3r_ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_yuv420_to_rgb_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_yuv420_to_rgb_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_yuv422_to_bgr_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_yuv422_to_bgr_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_yuv422_to_rgb_16u_color_twist32f_c2c3r_ctx = i_color_twist32f_16u_ac4r_ctx
i_yuv422_to_rgb_16u_color_twist32f_p3ac4r_ctx = i_yuv420_to_rgb_16u_color_twist32f_p3ac4r_ctx
i_yuv422_to_rgb_16u_color_twist32f_p3c3r_ctx = i_nv12_to_rgb_16u_color_twist32f_p2c3r_ctx
i_yuv422_to_rgb_16u_color_twist32f_p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
i_yuv422_to_rgb_8u_c2c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_yuv422_to_rgb_8u_color_twist32f_c2c3r_ctx = i_color_twist32f_8u_ac4r_ctx
i_yuv422_to_rgb_8u_color_twist32f_p3ac4r_ctx = i_yuv420_to_rgb_8u_color_twist32f_p3ac4r_ctx
i_yuv422_to_rgb_8u_color_twist32f_p3c3r_ctx = i_nv12_to_rgb_8u_color_twist32f_p2c3r_ctx
i_yuv422_to_rgb_8u_color_twist32f_p3r_ctx = i_rgb_to_nv12_16u_color_twist32f_p3p2r_ctx
i_yuv422_to_rgb_8u_p3ac4r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_yuv422_to_rgb_8u_p3c3r_ctx = i_ycbcr411_to_bgr_8u_p3c3r_ctx
i_yuv422_to_rgb_8u_p3r_ctx = i_yuv420_to_rgb_8u_p3r_ctx
i_yuv422_to_rgb_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_yuv422_to_rgb_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_yuv_to_bgr_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_yuv_to_bgr_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_yuv_to_bgr_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_yuv_to_bgr_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_yuv_to_bgr_batch_8u_c3r_advanced_ctx = i_ycbcr_to_bgr_batch_8u_c3r_advanced_ctx
i_yuv_to_bgr_batch_8u_c3r_ctx = i_ycbcr_to_bgr_batch_8u_c3r_ctx
i_yuv_to_bgr_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_yuv_to_bgr_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
i_yuv_to_rgb_8u_ac4r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_yuv_to_rgb_8u_c3r_ctx = i_bgr_to_cbycr422_709hdtv_8u_ac4c2r_ctx
i_yuv_to_rgb_8u_p3c3r_ctx = i_bgr_to_hls_8u_ap4c4r_ctx
i_yuv_to_rgb_8u_p3r_ctx = i_bgr_to_hls_8u_ap4r_ctx
i_yuv_to_rgb_batch_8u_c3r_advanced_ctx = i_ycbcr_to_bgr_batch_8u_c3r_advanced_ctx
i_yuv_to_rgb_batch_8u_c3r_ctx = i_ycbcr_to_bgr_batch_8u_c3r_ctx
i_yuv_to_rgb_batch_8u_p3c3r_advanced_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_advanced_ctx
i_yuv_to_rgb_batch_8u_p3c3r_ctx = i_ycbcr420_to_bgr_batch_8u_p3c3r_ctx
def nppiAlphaCompColorKey_8u_AC4R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nColorKeyConst: HostValues[uint8], nppAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiBGRToCbYCr422_709HDTV_8u_C3C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiBGRToCbYCr422_8u_AC4C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiBGRToHLS_8u_AC4P4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiBGRToHLS_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiBGRToHLS_8u_AP4C4R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiBGRToHLS_8u_AP4R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiBGRToHLS_8u_C3P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiBGRToHLS_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiBGRToHLS_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiBGRToLab_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiBGRToYCbCr411_8u_AC4P3R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], rDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiBGRToYCbCr411_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
def nppiBGRToYCbCr411_JPEG_8u_C3P3R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiBGRToYCbCr411_JPEG_8u_P3R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiBGRToYCbCr420_709CSC_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCbCr420_709CSC_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCbCr420_709HDTV_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCbCr420_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCbCr420_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCbCr420_JPEG_8u_C3P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_C3P3R_Ctx
nppiBGRToYCbCr420_JPEG_8u_P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_P3R_Ctx
nppiBGRToYCbCr422_8u_AC4C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiBGRToYCbCr422_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCbCr422_8u_C3C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiBGRToYCbCr422_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCbCr422_JPEG_8u_C3P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_C3P3R_Ctx
nppiBGRToYCbCr422_JPEG_8u_P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_P3R_Ctx
nppiBGRToYCbCr444_JPEG_8u_C3P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiBGRToYCbCr444_JPEG_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiBGRToYCbCr_8u_AC4P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiBGRToYCbCr_8u_AC4P4R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiBGRToYCbCr_8u_C3P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiBGRToYCrCb420_709CSC_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCrCb420_709CSC_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCrCb420_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYCrCb420_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYUV420_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiBGRToYUV_8u_AC4P4R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiBGRToYUV_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiBGRToYUV_8u_C3P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiBGRToYUV_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiBGRToYUV_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
def nppiCFAToRGBA_16u_C1AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCFAToRGBA_32u_C1AC4R_Ctx(pSrc: DeviceArray[uint32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint32], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCFAToRGBA_8u_C1AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCFAToRGB_16u_C1C3R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCFAToRGB_32u_C1C3R_Ctx(pSrc: DeviceArray[uint32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint32], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCFAToRGB_8u_C1C3R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, eGrid: Integer, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiCMYKOrYCCKToBGR_JPEG_8u_P4C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiCMYKOrYCCKToBGR_JPEG_8u_P4P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiCMYKOrYCCKToRGB_JPEG_8u_P4C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiCMYKOrYCCKToRGB_JPEG_8u_P4P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiCbYCr422ToBGR_709HDTV_8u_C2C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiCbYCr422ToBGR_709HDTV_8u_C2C4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nAval: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiCbYCr422ToBGR_8u_C2C4R_Ctx = nppiCbYCr422ToBGR_709HDTV_8u_C2C4R_Ctx
nppiCbYCr422ToRGB_8u_C2C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiCbYCr422ToYCbCr411_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
def nppiCbYCr422ToYCbCr420_8u_C2P2R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDstY: DeviceArray[uint8], nDstYStep: Integer, pDstCbCr: DeviceArray[uint8], nDstCbCrStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiCbYCr422ToYCbCr420_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiCbYCr422ToYCbCr422_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiCbYCr422ToYCbCr422_8u_C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiCbYCr422ToYCrCb420_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
def nppiColorToGray_16s_AC4C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aCoeffs: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorToGray_16s_C3C1R_Ctx = nppiColorToGray_16s_AC4C1R_Ctx
nppiColorToGray_16s_C4C1R_Ctx = nppiColorToGray_16s_AC4C1R_Ctx
def nppiColorToGray_16u_AC4C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aCoeffs: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorToGray_16u_C3C1R_Ctx = nppiColorToGray_16u_AC4C1R_Ctx
nppiColorToGray_16u_C4C1R_Ctx = nppiColorToGray_16u_AC4C1R_Ctx
def nppiColorToGray_32f_AC4C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], aCoeffs: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorToGray_32f_C3C1R_Ctx = nppiColorToGray_32f_AC4C1R_Ctx
nppiColorToGray_32f_C4C1R_Ctx = nppiColorToGray_32f_AC4C1R_Ctx
def nppiColorToGray_8u_AC4C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aCoeffs: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorToGray_8u_C3C1R_Ctx = nppiColorToGray_8u_AC4C1R_Ctx
nppiColorToGray_8u_C4C1R_Ctx = nppiColorToGray_8u_AC4C1R_Ctx
def nppiColorTwist32fC_16f_C4IR_Ctx(pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32fC_16f_C4R_Ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32fC_8u_C4IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32fC_8u_C4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32f_16f_C1IR_Ctx(pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32f_16f_C1R_Ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorTwist32f_16f_C2IR_Ctx = nppiColorTwist32f_16f_C1IR_Ctx
nppiColorTwist32f_16f_C2R_Ctx = nppiColorTwist32f_16f_C1R_Ctx
nppiColorTwist32f_16f_C3IR_Ctx = nppiColorTwist32f_16f_C1IR_Ctx
nppiColorTwist32f_16f_C3R_Ctx = nppiColorTwist32f_16f_C1R_Ctx
nppiColorTwist32f_16f_C4IR_Ctx = nppiColorTwist32f_16f_C1IR_Ctx
nppiColorTwist32f_16f_C4R_Ctx = nppiColorTwist32f_16f_C1R_Ctx
def nppiColorTwist32f_16s_AC4IR_Ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32f_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorTwist32f_16s_C1IR_Ctx = nppiColorTwist32f_16s_AC4IR_Ctx
nppiColorTwist32f_16s_C1R_Ctx = nppiColorTwist32f_16s_AC4R_Ctx
nppiColorTwist32f_16s_C2IR_Ctx = nppiColorTwist32f_16s_AC4IR_Ctx
nppiColorTwist32f_16s_C2R_Ctx = nppiColorTwist32f_16s_AC4R_Ctx
nppiColorTwist32f_16s_C3IR_Ctx = nppiColorTwist32f_16s_AC4IR_Ctx
nppiColorTwist32f_16s_C3R_Ctx = nppiColorTwist32f_16s_AC4R_Ctx
def nppiColorTwist32f_16s_IP3R_Ctx(pSrcDst: HostValues[address], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32f_16s_P3R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32f_16u_AC4IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32f_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorTwist32f_16u_C1IR_Ctx = nppiColorTwist32f_16u_AC4IR_Ctx
nppiColorTwist32f_16u_C1R_Ctx = nppiColorTwist32f_16u_AC4R_Ctx
nppiColorTwist32f_16u_C2IR_Ctx = nppiColorTwist32f_16u_AC4IR_Ctx
nppiColorTwist32f_16u_C2R_Ctx = nppiColorTwist32f_16u_AC4R_Ctx
nppiColorTwist32f_16u_C3IR_Ctx = nppiColorTwist32f_16u_AC4IR_Ctx
nppiColorTwist32f_16u_C3R_Ctx = nppiColorTwist32f_16u_AC4R_Ctx
nppiColorTwist32f_16u_IP3R_Ctx = nppiColorTwist32f_16s_IP3R_Ctx
nppiColorTwist32f_16u_P3R_Ctx = nppiColorTwist32f_16s_P3R_Ctx
def nppiColorTwist32f_8s_AC4IR_Ctx(pSrcDst: DeviceArray[int8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32f_8s_AC4R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorTwist32f_8s_C1IR_Ctx = nppiColorTwist32f_8s_AC4IR_Ctx
nppiColorTwist32f_8s_C1R_Ctx = nppiColorTwist32f_8s_AC4R_Ctx
nppiColorTwist32f_8s_C2IR_Ctx = nppiColorTwist32f_8s_AC4IR_Ctx
nppiColorTwist32f_8s_C2R_Ctx = nppiColorTwist32f_8s_AC4R_Ctx
nppiColorTwist32f_8s_C3IR_Ctx = nppiColorTwist32f_8s_AC4IR_Ctx
nppiColorTwist32f_8s_C3R_Ctx = nppiColorTwist32f_8s_AC4R_Ctx
nppiColorTwist32f_8s_C4IR_Ctx = nppiColorTwist32f_8s_AC4IR_Ctx
nppiColorTwist32f_8s_C4R_Ctx = nppiColorTwist32f_8s_AC4R_Ctx
nppiColorTwist32f_8s_IP3R_Ctx = nppiColorTwist32f_16s_IP3R_Ctx
nppiColorTwist32f_8s_P3R_Ctx = nppiColorTwist32f_16s_P3R_Ctx
def nppiColorTwist32f_8u_AC4IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist32f_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorTwist32f_8u_C1IR_Ctx = nppiColorTwist32f_8u_AC4IR_Ctx
nppiColorTwist32f_8u_C1R_Ctx = nppiColorTwist32f_8u_AC4R_Ctx
nppiColorTwist32f_8u_C2IR_Ctx = nppiColorTwist32f_8u_AC4IR_Ctx
nppiColorTwist32f_8u_C2R_Ctx = nppiColorTwist32f_8u_AC4R_Ctx
nppiColorTwist32f_8u_C3IR_Ctx = nppiColorTwist32f_8u_AC4IR_Ctx
nppiColorTwist32f_8u_C3R_Ctx = nppiColorTwist32f_8u_AC4R_Ctx
nppiColorTwist32f_8u_C4IR_Ctx = nppiColorTwist32f_8u_AC4IR_Ctx
nppiColorTwist32f_8u_C4R_Ctx = nppiColorTwist32f_8u_AC4R_Ctx
nppiColorTwist32f_8u_IP3R_Ctx = nppiColorTwist32f_16s_IP3R_Ctx
nppiColorTwist32f_8u_P3R_Ctx = nppiColorTwist32f_16s_P3R_Ctx
def nppiColorTwistBatch32fC_16f_C4IR_Ctx(nMin: Real, nMax: Real, oSizeROI: Struct[NppiSize], pBatchList: DeviceArray[NppiColorTwistBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorTwistBatch32fC_16f_C4R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32fC_8u_C4IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32fC_8u_C4R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_16f_C1IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_16f_C1R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_16f_C3IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_16f_C3R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_16f_C4IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_16f_C4R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_8u_AC4IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_8u_AC4R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_8u_C1IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_8u_C1R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_8u_C3IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_8u_C3R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_8u_C4IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch32f_8u_C4R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32fC_C4IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32fC_C4R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32f_AC4IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32f_AC4R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32f_C1IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32f_C1R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32f_C3IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32f_C3R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32f_C4IR_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
nppiColorTwistBatch_32f_C4R_Ctx = nppiColorTwistBatch32fC_16f_C4IR_Ctx
def nppiColorTwist_32fC_C4IR_Ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist_32fC_C4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], aConstants: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist_32f_AC4IR_Ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiColorTwist_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiColorTwist_32f_C1IR_Ctx = nppiColorTwist_32f_AC4IR_Ctx
nppiColorTwist_32f_C1R_Ctx = nppiColorTwist_32f_AC4R_Ctx
nppiColorTwist_32f_C2IR_Ctx = nppiColorTwist_32f_AC4IR_Ctx
nppiColorTwist_32f_C2R_Ctx = nppiColorTwist_32f_AC4R_Ctx
nppiColorTwist_32f_C3IR_Ctx = nppiColorTwist_32f_AC4IR_Ctx
nppiColorTwist_32f_C3R_Ctx = nppiColorTwist_32f_AC4R_Ctx
nppiColorTwist_32f_C4IR_Ctx = nppiColorTwist_32f_AC4IR_Ctx
nppiColorTwist_32f_C4R_Ctx = nppiColorTwist_32f_AC4R_Ctx
nppiColorTwist_32f_IP3R_Ctx = nppiColorTwist32f_16s_IP3R_Ctx
nppiColorTwist_32f_P3R_Ctx = nppiColorTwist32f_16s_P3R_Ctx
def nppiCompColorKey_8u_C1R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nColorKeyConst: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCompColorKey_8u_C3R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nColorKeyConst: HostValues[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiCompColorKey_8u_C4R_Ctx = nppiCompColorKey_8u_C3R_Ctx
def nppiGammaFwd_8u_AC4IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiGammaFwd_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiGammaFwd_8u_C3IR_Ctx = nppiGammaFwd_8u_AC4IR_Ctx
nppiGammaFwd_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiGammaFwd_8u_IP3R_Ctx(pSrcDst: HostValues[address], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiGammaFwd_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiGammaInv_8u_AC4IR_Ctx = nppiGammaFwd_8u_AC4IR_Ctx
nppiGammaInv_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiGammaInv_8u_C3IR_Ctx = nppiGammaFwd_8u_AC4IR_Ctx
nppiGammaInv_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiGammaInv_8u_IP3R_Ctx = nppiGammaFwd_8u_IP3R_Ctx
nppiGammaInv_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
def nppiGradientColorToGray_16s_C3C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiGradientColorToGray_16u_C3C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiGradientColorToGray_32f_C3C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiGradientColorToGray_8u_C3C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiHLSToBGR_8u_AC4P4R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiHLSToBGR_8u_AP4C4R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiHLSToBGR_8u_AP4R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiHLSToBGR_8u_C3P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiHLSToBGR_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiHLSToBGR_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiHLSToRGB_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiHLSToRGB_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiHSVToRGB_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiHSVToRGB_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiLUTPaletteSwap_16u_C3A0C4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nAlphaValue: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTables: HostValues[address], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUTPaletteSwap_8u_C3A0C4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nAlphaValue: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTables: HostValues[address], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUTPalette_16u24u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint8], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUTPalette_16u32u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint32], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLUTPalette_16u8u_C1R_Ctx = nppiLUTPalette_16u24u_C1R_Ctx
def nppiLUTPalette_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTables: HostValues[address], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUTPalette_16u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint16], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLUTPalette_16u_C3R_Ctx = nppiLUTPalette_16u_AC4R_Ctx
nppiLUTPalette_16u_C4R_Ctx = nppiLUTPalette_16u_AC4R_Ctx
def nppiLUTPalette_8u24u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint8], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUTPalette_8u32u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTable: DeviceArray[uint32], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUTPalette_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pTables: HostValues[address], nBitSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLUTPalette_8u_C1R_Ctx = nppiLUTPalette_8u24u_C1R_Ctx
nppiLUTPalette_8u_C3R_Ctx = nppiLUTPalette_8u_AC4R_Ctx
nppiLUTPalette_8u_C4R_Ctx = nppiLUTPalette_8u_AC4R_Ctx
def nppiLUT_16s_AC4IR_Ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_16s_C1IR_Ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_16s_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLUT_16s_C3IR_Ctx = nppiLUT_16s_AC4IR_Ctx
nppiLUT_16s_C3R_Ctx = nppiLUT_16s_AC4R_Ctx
nppiLUT_16s_C4IR_Ctx = nppiLUT_16s_AC4IR_Ctx
nppiLUT_16s_C4R_Ctx = nppiLUT_16s_AC4R_Ctx
def nppiLUT_16u_AC4IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_16u_C1IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_16u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLUT_16u_C3IR_Ctx = nppiLUT_16u_AC4IR_Ctx
nppiLUT_16u_C3R_Ctx = nppiLUT_16u_AC4R_Ctx
nppiLUT_16u_C4IR_Ctx = nppiLUT_16u_AC4IR_Ctx
nppiLUT_16u_C4R_Ctx = nppiLUT_16u_AC4R_Ctx
def nppiLUT_32f_AC4IR_Ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_32f_C1IR_Ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[float32], pLevels: DeviceArray[float32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[float32], pLevels: DeviceArray[float32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLUT_32f_C3IR_Ctx = nppiLUT_32f_AC4IR_Ctx
nppiLUT_32f_C3R_Ctx = nppiLUT_32f_AC4R_Ctx
nppiLUT_32f_C4IR_Ctx = nppiLUT_32f_AC4IR_Ctx
nppiLUT_32f_C4R_Ctx = nppiLUT_32f_AC4R_Ctx
def nppiLUT_8u_AC4IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: HostValues[address], pLevels: HostValues[address], nLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_8u_C1IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_8u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[int32], pLevels: DeviceArray[int32], nLevels: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLUT_8u_C3IR_Ctx = nppiLUT_8u_AC4IR_Ctx
nppiLUT_8u_C3R_Ctx = nppiLUT_8u_AC4R_Ctx
nppiLUT_8u_C4IR_Ctx = nppiLUT_8u_AC4IR_Ctx
nppiLUT_8u_C4R_Ctx = nppiLUT_8u_AC4R_Ctx
nppiLUT_Cubic_16s_AC4IR_Ctx = nppiLUT_16s_AC4IR_Ctx
nppiLUT_Cubic_16s_AC4R_Ctx = nppiLUT_16s_AC4R_Ctx
nppiLUT_Cubic_16s_C1IR_Ctx = nppiLUT_16s_C1IR_Ctx
nppiLUT_Cubic_16s_C1R_Ctx = nppiLUT_16s_C1R_Ctx
nppiLUT_Cubic_16s_C3IR_Ctx = nppiLUT_16s_AC4IR_Ctx
nppiLUT_Cubic_16s_C3R_Ctx = nppiLUT_16s_AC4R_Ctx
nppiLUT_Cubic_16s_C4IR_Ctx = nppiLUT_16s_AC4IR_Ctx
nppiLUT_Cubic_16s_C4R_Ctx = nppiLUT_16s_AC4R_Ctx
nppiLUT_Cubic_16u_AC4IR_Ctx = nppiLUT_16u_AC4IR_Ctx
nppiLUT_Cubic_16u_AC4R_Ctx = nppiLUT_16u_AC4R_Ctx
nppiLUT_Cubic_16u_C1IR_Ctx = nppiLUT_16u_C1IR_Ctx
nppiLUT_Cubic_16u_C1R_Ctx = nppiLUT_16u_C1R_Ctx
nppiLUT_Cubic_16u_C3IR_Ctx = nppiLUT_16u_AC4IR_Ctx
nppiLUT_Cubic_16u_C3R_Ctx = nppiLUT_16u_AC4R_Ctx
nppiLUT_Cubic_16u_C4IR_Ctx = nppiLUT_16u_AC4IR_Ctx
nppiLUT_Cubic_16u_C4R_Ctx = nppiLUT_16u_AC4R_Ctx
nppiLUT_Cubic_32f_AC4IR_Ctx = nppiLUT_32f_AC4IR_Ctx
nppiLUT_Cubic_32f_AC4R_Ctx = nppiLUT_32f_AC4R_Ctx
nppiLUT_Cubic_32f_C1IR_Ctx = nppiLUT_32f_C1IR_Ctx
nppiLUT_Cubic_32f_C1R_Ctx = nppiLUT_32f_C1R_Ctx
nppiLUT_Cubic_32f_C3IR_Ctx = nppiLUT_32f_AC4IR_Ctx
nppiLUT_Cubic_32f_C3R_Ctx = nppiLUT_32f_AC4R_Ctx
nppiLUT_Cubic_32f_C4IR_Ctx = nppiLUT_32f_AC4IR_Ctx
nppiLUT_Cubic_32f_C4R_Ctx = nppiLUT_32f_AC4R_Ctx
nppiLUT_Cubic_8u_AC4IR_Ctx = nppiLUT_8u_AC4IR_Ctx
nppiLUT_Cubic_8u_AC4R_Ctx = nppiLUT_8u_AC4R_Ctx
nppiLUT_Cubic_8u_C1IR_Ctx = nppiLUT_8u_C1IR_Ctx
nppiLUT_Cubic_8u_C1R_Ctx = nppiLUT_8u_C1R_Ctx
nppiLUT_Cubic_8u_C3IR_Ctx = nppiLUT_8u_AC4IR_Ctx
nppiLUT_Cubic_8u_C3R_Ctx = nppiLUT_8u_AC4R_Ctx
nppiLUT_Cubic_8u_C4IR_Ctx = nppiLUT_8u_AC4IR_Ctx
nppiLUT_Cubic_8u_C4R_Ctx = nppiLUT_8u_AC4R_Ctx
nppiLUT_Linear_16s_AC4IR_Ctx = nppiLUT_16s_AC4IR_Ctx
nppiLUT_Linear_16s_AC4R_Ctx = nppiLUT_16s_AC4R_Ctx
nppiLUT_Linear_16s_C1IR_Ctx = nppiLUT_16s_C1IR_Ctx
nppiLUT_Linear_16s_C1R_Ctx = nppiLUT_16s_C1R_Ctx
nppiLUT_Linear_16s_C3IR_Ctx = nppiLUT_16s_AC4IR_Ctx
nppiLUT_Linear_16s_C3R_Ctx = nppiLUT_16s_AC4R_Ctx
nppiLUT_Linear_16s_C4IR_Ctx = nppiLUT_16s_AC4IR_Ctx
nppiLUT_Linear_16s_C4R_Ctx = nppiLUT_16s_AC4R_Ctx
nppiLUT_Linear_16u_AC4IR_Ctx = nppiLUT_16u_AC4IR_Ctx
nppiLUT_Linear_16u_AC4R_Ctx = nppiLUT_16u_AC4R_Ctx
nppiLUT_Linear_16u_C1IR_Ctx = nppiLUT_16u_C1IR_Ctx
nppiLUT_Linear_16u_C1R_Ctx = nppiLUT_16u_C1R_Ctx
nppiLUT_Linear_16u_C3IR_Ctx = nppiLUT_16u_AC4IR_Ctx
nppiLUT_Linear_16u_C3R_Ctx = nppiLUT_16u_AC4R_Ctx
nppiLUT_Linear_16u_C4IR_Ctx = nppiLUT_16u_AC4IR_Ctx
nppiLUT_Linear_16u_C4R_Ctx = nppiLUT_16u_AC4R_Ctx
nppiLUT_Linear_32f_AC4IR_Ctx = nppiLUT_32f_AC4IR_Ctx
nppiLUT_Linear_32f_AC4R_Ctx = nppiLUT_32f_AC4R_Ctx
nppiLUT_Linear_32f_C1IR_Ctx = nppiLUT_32f_C1IR_Ctx
nppiLUT_Linear_32f_C1R_Ctx = nppiLUT_32f_C1R_Ctx
nppiLUT_Linear_32f_C3IR_Ctx = nppiLUT_32f_AC4IR_Ctx
nppiLUT_Linear_32f_C3R_Ctx = nppiLUT_32f_AC4R_Ctx
nppiLUT_Linear_32f_C4IR_Ctx = nppiLUT_32f_AC4IR_Ctx
nppiLUT_Linear_32f_C4R_Ctx = nppiLUT_32f_AC4R_Ctx
nppiLUT_Linear_8u_AC4IR_Ctx = nppiLUT_8u_AC4IR_Ctx
nppiLUT_Linear_8u_AC4R_Ctx = nppiLUT_8u_AC4R_Ctx
nppiLUT_Linear_8u_C1IR_Ctx = nppiLUT_8u_C1IR_Ctx
nppiLUT_Linear_8u_C1R_Ctx = nppiLUT_8u_C1R_Ctx
nppiLUT_Linear_8u_C3IR_Ctx = nppiLUT_8u_AC4IR_Ctx
nppiLUT_Linear_8u_C3R_Ctx = nppiLUT_8u_AC4R_Ctx
nppiLUT_Linear_8u_C4IR_Ctx = nppiLUT_8u_AC4IR_Ctx
nppiLUT_Linear_8u_C4R_Ctx = nppiLUT_8u_AC4R_Ctx
def nppiLUT_Trilinear_8u_AC4IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[uint32], pLevels: HostValues[address], aLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLUT_Trilinear_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pValues: DeviceArray[uint32], pLevels: HostValues[address], aLevels: HostValues[int32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLUT_Trilinear_8u_C4R_Ctx = nppiLUT_Trilinear_8u_AC4R_Ctx
nppiLUVToRGB_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiLUVToRGB_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiLabToBGR_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiNV12ToBGR_601_8u_P2C3R_Ctx(pSrc: HostValues[address], rSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiNV12ToBGR_709CSC_8u_P2C3R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
nppiNV12ToBGR_709HDTV_8u_P2C3R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
nppiNV12ToBGR_8u_P2C3R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
def nppiNV12ToBGR_8u_P2C4R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiNV12ToBGR_BT2020_8u_P2C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
def nppiNV12ToRGB_16u_ColorTwist32f_P2C3R_Ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiNV12ToRGB_601_8u_P2C3R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
nppiNV12ToRGB_709CSC_8u_P2C3R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
nppiNV12ToRGB_709HDTV_8u_P2C3R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
def nppiNV12ToRGB_8u_ColorTwist32f_P2C3R_Ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiNV12ToRGB_8u_P2C3R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
nppiNV12ToRGB_8u_P2C4R_Ctx = nppiNV12ToBGR_8u_P2C4R_Ctx
nppiNV12ToRGB_BT2020_8u_P2C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiNV12ToYUV420_8u_P2P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_P3R_Ctx
nppiNV21ToBGR_8u_P2C4R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
nppiNV21ToRGB_8u_P2C4R_Ctx = nppiNV12ToBGR_601_8u_P2C3R_Ctx
def nppiP010ToRGB_16u_P2C3R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiP010ToRGB_16u_P2C4R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiP010ToRGB_8u_P2C3R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiP010ToRGB_8u_P2C4R_Ctx = nppiNV12ToBGR_8u_P2C4R_Ctx
nppiP016ToRGB_16u_P2C3R_Ctx = nppiP010ToRGB_16u_P2C3R_Ctx
nppiP016ToRGB_16u_P2C4R_Ctx = nppiP010ToRGB_16u_P2C4R_Ctx
def nppiRGBA_16f_ToUYVP_10u_AC4C3R_Ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRGBA_16u_ToUYVP_10u_AC4C3R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRGBA_16u_ToUYVY16_16u_AC4C3R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGBA_8u_ToUYVY_8u_AC4C3R_Ctx = nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx
nppiRGBToCbYCr422Gamma_8u_C3C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToCbYCr422_8u_C3C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiRGBToGray_16s_AC4C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGBToGray_16s_C3C1R_Ctx = nppiRGBToGray_16s_AC4C1R_Ctx
def nppiRGBToGray_16u_AC4C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGBToGray_16u_C3C1R_Ctx = nppiRGBToGray_16u_AC4C1R_Ctx
def nppiRGBToGray_32f_AC4C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGBToGray_32f_C3C1R_Ctx = nppiRGBToGray_32f_AC4C1R_Ctx
nppiRGBToGray_8u_AC4C1R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToGray_8u_C3C1R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToHLS_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToHLS_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToHSV_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToHSV_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToLUV_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToLUV_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiRGBToNV12_16u_ColorTwist32f_C3P2R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRGBToNV12_8u_C3P2R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRGBToNV12_8u_ColorTwist32f_C3P2R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: HostValues[address], aDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGBToNV12_8u_ColorTwist32f_P3P2R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
def nppiRGBToNV12_8u_P3P2R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGBToXYZ_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToXYZ_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYCC_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYCC_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYCbCr411_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiRGBToYCbCr411_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiRGBToYCbCr411_JPEG_8u_C3P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_C3P3R_Ctx
nppiRGBToYCbCr411_JPEG_8u_P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_P3R_Ctx
nppiRGBToYCbCr420_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiRGBToYCbCr420_JPEG_8u_C3P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_C3P3R_Ctx
nppiRGBToYCbCr420_JPEG_8u_P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_P3R_Ctx
nppiRGBToYCbCr422_8u_C3C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYCbCr422_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiRGBToYCbCr422_8u_P3C2R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiRGBToYCbCr422_JPEG_8u_C3P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_C3P3R_Ctx
nppiRGBToYCbCr422_JPEG_8u_P3R_Ctx = nppiBGRToYCbCr411_JPEG_8u_P3R_Ctx
nppiRGBToYCbCr444_JPEG_8u_C3P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiRGBToYCbCr444_JPEG_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiRGBToYCbCr_8u_AC4P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiRGBToYCbCr_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYCbCr_8u_C3P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiRGBToYCbCr_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYCbCr_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiRGBToYCrCb420_8u_AC4P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiRGBToYCrCb422_8u_C3C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYCrCb422_8u_P3C2R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiRGBToYUV420_16u_ColorTwist32f_C3P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_C3P2R_Ctx
nppiRGBToYUV420_16u_ColorTwist32f_P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
nppiRGBToYUV420_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiRGBToYUV420_8u_ColorTwist32f_C3P3R_Ctx = nppiRGBToNV12_8u_ColorTwist32f_C3P2R_Ctx
nppiRGBToYUV420_8u_ColorTwist32f_P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
def nppiRGBToYUV420_8u_P3R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: HostValues[address], rDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGBToYUV422_16u_ColorTwist32f_C3C2R_Ctx = nppiColorTwist32f_16u_AC4R_Ctx
nppiRGBToYUV422_16u_ColorTwist32f_C3P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_C3P2R_Ctx
nppiRGBToYUV422_16u_ColorTwist32f_P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
nppiRGBToYUV422_8u_C3C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYUV422_8u_C3P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiRGBToYUV422_8u_ColorTwist32f_C3C2R_Ctx = nppiColorTwist32f_8u_AC4R_Ctx
nppiRGBToYUV422_8u_ColorTwist32f_C3P3R_Ctx = nppiRGBToNV12_8u_ColorTwist32f_C3P2R_Ctx
nppiRGBToYUV422_8u_ColorTwist32f_P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
nppiRGBToYUV422_8u_P3R_Ctx = nppiRGBToYUV420_8u_P3R_Ctx
nppiRGBToYUV_8u_AC4P4R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiRGBToYUV_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYUV_8u_C3P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiRGBToYUV_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiRGBToYUV_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiRGB_16f_ToUYVP_10u_C3C3R_Ctx = nppiRGBA_16f_ToUYVP_10u_AC4C3R_Ctx
def nppiRGB_16f_ToUYVP_10u_P3C3R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGB_16u_ToUYVP_10u_C3C3R_Ctx = nppiRGBA_16u_ToUYVP_10u_AC4C3R_Ctx
nppiRGB_16u_ToUYVP_10u_P3C3R_Ctx = nppiRGB_16f_ToUYVP_10u_P3C3R_Ctx
nppiRGB_16u_ToUYVY16_16u_C3C3R_Ctx = nppiRGBA_16u_ToUYVY16_16u_AC4C3R_Ctx
def nppiRGB_16u_ToUYVY16_16u_P3C3R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGB_8u_ToUYVP_10u_C3C3R_Ctx = nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx
def nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRGB_8u_ToUYVP_10u_P3C3R_Ctx = nppiRGB_16f_ToUYVP_10u_P3C3R_Ctx
nppiRGB_8u_ToUYVY_8u_C3C3R_Ctx = nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx
nppiRGB_8u_ToUYVY_8u_P3C3R_Ctx = nppiRGB_16f_ToUYVP_10u_P3C3R_Ctx
def nppiUYVP_10u_ToRGBA_16f_C3AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlphaValue: Real, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiUYVP_10u_ToRGB_16f_C3C3R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiUYVP_10u_ToRGB_16f_C3P3R_Ctx = nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx
def nppiUYVP_10u_ToRGB_16u_C3AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, alpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiUYVP_10u_ToRGB_16u_C3C3R_Ctx(pSrc: DeviceArray[uint8], srcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], dstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiUYVP_10u_ToRGB_16u_C3P3R_Ctx = nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx
def nppiUYVP_10u_ToRGB_8u_C3AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, alpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiUYVP_10u_ToRGB_8u_C3C3R_Ctx(pSrc: DeviceArray[uint8], srcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], dstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiUYVP_10u_ToRGB_8u_C3P3R_Ctx = nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx
def nppiUYVY16_16u_ToRGB_16u_C3AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiUYVY16_16u_ToRGB_16u_C3C3R_Ctx = nppiRGBA_16u_ToUYVY16_16u_AC4C3R_Ctx
def nppiUYVY16_16u_ToRGB_16u_C3P3R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiUYVY_8u_ToRGB_8u_C3AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eColorSpace: Integer, nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiUYVY_8u_ToRGB_8u_C3C3R_Ctx = nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx
nppiUYVY_8u_ToRGB_8u_C3P3R_Ctx = nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx
nppiXYZToRGB_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiXYZToRGB_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCCKToCMYK_JPEG_601_8u_P4R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiYCCToRGB_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCCToRGB_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
def nppiYCbCr411ToBGR_8u_P3C3R_Ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiYCbCr411ToBGR_8u_P3C4R_Ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nAval: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiYCbCr411ToBGR_JPEG_8u_P3C3R_Ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiYCbCr411ToBGR_JPEG_8u_P3R_Ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYCbCr411ToRGB_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr411ToRGB_8u_P3C4R_Ctx = nppiYCbCr411ToBGR_8u_P3C4R_Ctx
nppiYCbCr411ToRGB_JPEG_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3C3R_Ctx
nppiYCbCr411ToRGB_JPEG_8u_P3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3R_Ctx
def nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx(pSrcY: DeviceArray[uint8], nSrcYStep: Integer, pSrcCbCr: DeviceArray[uint8], nSrcCbCrStep: Integer, pDst: HostValues[address], rDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDstY: DeviceArray[uint8], nDstYStep: Integer, pDstCbCr: DeviceArray[uint8], nDstCbCrStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiYCbCr411ToYCbCr420_8u_P3R_Ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: HostValues[address], nDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiYCbCr411ToYCbCr422_8u_P2C2R_Ctx(pSrcY: DeviceArray[uint8], nSrcYStep: Integer, pSrcCbCr: DeviceArray[uint8], nSrcCbCrStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYCbCr411ToYCbCr422_8u_P2P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx
nppiYCbCr411ToYCbCr422_8u_P3C2R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr411ToYCbCr422_8u_P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3R_Ctx
nppiYCbCr411ToYCrCb420_8u_P2P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx
nppiYCbCr411ToYCrCb422_8u_P3C2R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr411ToYCrCb422_8u_P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3R_Ctx
nppiYCbCr411_8u_P2P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx
nppiYCbCr411_8u_P3P2R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx
def nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx(pSrcBatchList: HostValues[address], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oMaxSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx(pSrcBatchList: HostValues[address], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYCbCr420ToBGR_709CSC_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr420ToBGR_709HDTV_8u_P3C4R_Ctx = nppiYCbCr411ToBGR_8u_P3C4R_Ctx
nppiYCbCr420ToBGR_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr420ToBGR_8u_P3C4R_Ctx = nppiYCbCr411ToBGR_8u_P3C4R_Ctx
nppiYCbCr420ToBGR_JPEG_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3C3R_Ctx
nppiYCbCr420ToBGR_JPEG_8u_P3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3R_Ctx
nppiYCbCr420ToCbYCr422_8u_P2C2R_Ctx = nppiYCbCr411ToYCbCr422_8u_P2C2R_Ctx
nppiYCbCr420ToRGBBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYCbCr420ToRGBBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYCbCr420ToRGB_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr420ToRGB_JPEG_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3C3R_Ctx
nppiYCbCr420ToRGB_JPEG_8u_P3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3R_Ctx
nppiYCbCr420ToYCbCr411_8u_P2P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx
nppiYCbCr420ToYCbCr411_8u_P3P2R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx
nppiYCbCr420ToYCbCr422_8u_P2C2R_Ctx = nppiYCbCr411ToYCbCr422_8u_P2C2R_Ctx
nppiYCbCr420ToYCbCr422_8u_P2P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx
nppiYCbCr420ToYCbCr422_8u_P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3R_Ctx
nppiYCbCr420ToYCrCb420_8u_P2P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx
nppiYCbCr420_8u_P2P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P2P3R_Ctx
nppiYCbCr420_8u_P3P2R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx
nppiYCbCr422ToBGRBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYCbCr422ToBGRBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYCbCr422ToBGR_8u_C2C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCbCr422ToBGR_8u_C2C4R_Ctx = nppiCbYCr422ToBGR_709HDTV_8u_C2C4R_Ctx
nppiYCbCr422ToBGR_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr422ToBGR_JPEG_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3C3R_Ctx
nppiYCbCr422ToBGR_JPEG_8u_P3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3R_Ctx
nppiYCbCr422ToCbYCr422_8u_C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCbCr422ToRGBBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYCbCr422ToRGBBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYCbCr422ToRGB_8u_C2C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCbCr422ToRGB_8u_C2P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiYCbCr422ToRGB_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr422ToRGB_JPEG_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3C3R_Ctx
nppiYCbCr422ToRGB_JPEG_8u_P3R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3R_Ctx
nppiYCbCr422ToYCbCr411_8u_C2P2R_Ctx = nppiCbYCr422ToYCbCr420_8u_C2P2R_Ctx
nppiYCbCr422ToYCbCr411_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiYCbCr422ToYCbCr411_8u_P3P2R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx
def nppiYCbCr422ToYCbCr411_8u_P3R_Ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: HostValues[address], rDstStep: HostValues[int32], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYCbCr422ToYCbCr420_8u_C2P2R_Ctx = nppiCbYCr422ToYCbCr420_8u_C2P2R_Ctx
nppiYCbCr422ToYCbCr420_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiYCbCr422ToYCbCr420_8u_P3P2R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx
nppiYCbCr422ToYCbCr420_8u_P3R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3R_Ctx
nppiYCbCr422ToYCrCb420_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiYCbCr422ToYCrCb422_8u_C2R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCbCr422ToYCrCb422_8u_P3C2R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr422_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiYCbCr422_8u_P3C2R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCbCr444ToBGR_JPEG_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiYCbCr444ToBGR_JPEG_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiYCbCr444ToRGB_JPEG_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiYCbCr444ToRGB_JPEG_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
def nppiYCbCrToBGRBatch_8u_C3R_Advanced_Ctx(pSrcBatchList: DeviceArray[NppiImageDescriptor], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oMaxSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiYCbCrToBGRBatch_8u_C3R_Ctx(pSrcBatchList: DeviceArray[NppiImageDescriptor], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYCbCrToBGRBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYCbCrToBGRBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYCbCrToBGR_709CSC_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
def nppiYCbCrToBGR_709CSC_8u_P3C4R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nAval: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYCbCrToBGR_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiYCbCrToBGR_8u_P3C4R_Ctx = nppiYCbCrToBGR_709CSC_8u_P3C4R_Ctx
nppiYCbCrToRGBBatch_8u_C3R_Advanced_Ctx = nppiYCbCrToBGRBatch_8u_C3R_Advanced_Ctx
nppiYCbCrToRGBBatch_8u_C3R_Ctx = nppiYCbCrToBGRBatch_8u_C3R_Ctx
nppiYCbCrToRGBBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYCbCrToRGBBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYCbCrToRGB_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCbCrToRGB_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCbCrToRGB_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiYCbCrToRGB_8u_P3C4R_Ctx = nppiYCbCrToBGR_709CSC_8u_P3C4R_Ctx
nppiYCbCrToRGB_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiYCrCb420ToCbYCr422_8u_P3C2R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCrCb420ToRGB_8u_P3C4R_Ctx = nppiYCbCr411ToBGR_8u_P3C4R_Ctx
nppiYCrCb420ToYCbCr411_8u_P3P2R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx
nppiYCrCb420ToYCbCr420_8u_P3P2R_Ctx = nppiYCbCr411ToYCbCr420_8u_P3P2R_Ctx
nppiYCrCb420ToYCbCr422_8u_P3C2R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYCrCb420ToYCbCr422_8u_P3R_Ctx = nppiYCbCr422ToYCbCr411_8u_P3R_Ctx
nppiYCrCb422ToRGB_8u_C2C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYCrCb422ToRGB_8u_C2P3R_Ctx = nppiBGRToHLS_8u_AC4P4R_Ctx
nppiYCrCb422ToYCbCr411_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiYCrCb422ToYCbCr420_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiYCrCb422ToYCbCr422_8u_C2P3R_Ctx = nppiBGRToYCbCr411_8u_AC4P3R_Ctx
nppiYUV420ToBGRBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYUV420ToBGRBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYUV420ToBGR_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYUV420ToBGR_8u_P3C4R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYUV420ToNV12_8u_P3P2R_Ctx = nppiYCbCr411ToBGR_JPEG_8u_P3R_Ctx
nppiYUV420ToRGBBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYUV420ToRGBBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
def nppiYUV420ToRGB_16u_ColorTwist32f_P3AC4R_Ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYUV420ToRGB_16u_ColorTwist32f_P3C3R_Ctx = nppiNV12ToRGB_16u_ColorTwist32f_P2C3R_Ctx
nppiYUV420ToRGB_16u_ColorTwist32f_P3C4R_Ctx = nppiNV12ToRGB_16u_ColorTwist32f_P2C3R_Ctx
nppiYUV420ToRGB_16u_ColorTwist32f_P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
def nppiYUV420ToRGB_8u_ColorTwist32f_P3AC4R_Ctx(pSrc: HostValues[address], aSrcStep: HostValues[int32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], aTwist: HostValues[float32], nAlpha: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYUV420ToRGB_8u_ColorTwist32f_P3C3R_Ctx = nppiNV12ToRGB_8u_ColorTwist32f_P2C3R_Ctx
nppiYUV420ToRGB_8u_ColorTwist32f_P3C4R_Ctx = nppiNV12ToRGB_8u_ColorTwist32f_P2C3R_Ctx
nppiYUV420ToRGB_8u_ColorTwist32f_P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
nppiYUV420ToRGB_8u_P3AC4R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYUV420ToRGB_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYUV420ToRGB_8u_P3C4R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
def nppiYUV420ToRGB_8u_P3R_Ctx(pSrc: HostValues[address], rSrcStep: HostValues[int32], pDst: HostValues[address], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiYUV422ToBGRBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYUV422ToBGRBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYUV422ToRGBBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYUV422ToRGBBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYUV422ToRGB_16u_ColorTwist32f_C2C3R_Ctx = nppiColorTwist32f_16u_AC4R_Ctx
nppiYUV422ToRGB_16u_ColorTwist32f_P3AC4R_Ctx = nppiYUV420ToRGB_16u_ColorTwist32f_P3AC4R_Ctx
nppiYUV422ToRGB_16u_ColorTwist32f_P3C3R_Ctx = nppiNV12ToRGB_16u_ColorTwist32f_P2C3R_Ctx
nppiYUV422ToRGB_16u_ColorTwist32f_P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
nppiYUV422ToRGB_8u_C2C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYUV422ToRGB_8u_ColorTwist32f_C2C3R_Ctx = nppiColorTwist32f_8u_AC4R_Ctx
nppiYUV422ToRGB_8u_ColorTwist32f_P3AC4R_Ctx = nppiYUV420ToRGB_8u_ColorTwist32f_P3AC4R_Ctx
nppiYUV422ToRGB_8u_ColorTwist32f_P3C3R_Ctx = nppiNV12ToRGB_8u_ColorTwist32f_P2C3R_Ctx
nppiYUV422ToRGB_8u_ColorTwist32f_P3R_Ctx = nppiRGBToNV12_16u_ColorTwist32f_P3P2R_Ctx
nppiYUV422ToRGB_8u_P3AC4R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYUV422ToRGB_8u_P3C3R_Ctx = nppiYCbCr411ToBGR_8u_P3C3R_Ctx
nppiYUV422ToRGB_8u_P3R_Ctx = nppiYUV420ToRGB_8u_P3R_Ctx
nppiYUVToBGRBatch_8u_C3R_Advanced_Ctx = nppiYCbCrToBGRBatch_8u_C3R_Advanced_Ctx
nppiYUVToBGRBatch_8u_C3R_Ctx = nppiYCbCrToBGRBatch_8u_C3R_Ctx
nppiYUVToBGRBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYUVToBGRBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYUVToBGR_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYUVToBGR_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYUVToBGR_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiYUVToBGR_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
nppiYUVToRGBBatch_8u_C3R_Advanced_Ctx = nppiYCbCrToBGRBatch_8u_C3R_Advanced_Ctx
nppiYUVToRGBBatch_8u_C3R_Ctx = nppiYCbCrToBGRBatch_8u_C3R_Ctx
nppiYUVToRGBBatch_8u_P3C3R_Advanced_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Advanced_Ctx
nppiYUVToRGBBatch_8u_P3C3R_Ctx = nppiYCbCr420ToBGRBatch_8u_P3C3R_Ctx
nppiYUVToRGB_8u_AC4R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYUVToRGB_8u_C3R_Ctx = nppiBGRToCbYCr422_709HDTV_8u_AC4C2R_Ctx
nppiYUVToRGB_8u_P3C3R_Ctx = nppiBGRToHLS_8u_AP4C4R_Ctx
nppiYUVToRGB_8u_P3R_Ctx = nppiBGRToHLS_8u_AP4R_Ctx
