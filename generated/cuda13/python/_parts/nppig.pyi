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
from cudalib._headers.nppi_geometry_transforms import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_functions import *
from cudalib._headers.vector_types import *
from cudalib._typing import *

def i_get_affine_bound(oSrcROI: Struct[NppiRect], aCoeffs: HostValues[float64]) -> list[float]: ...
i_get_affine_quad = i_get_affine_bound
def i_get_affine_transform(oSrcROI: Struct[NppiRect], aQuad: HostValues[float64]) -> list[float]: ...
i_get_perspective_bound = i_get_affine_bound
i_get_perspective_quad = i_get_affine_bound
def i_get_perspective_transform(oSrcROI: Struct[NppiRect], quad: HostValues[float64]) -> list[float]: ...
def i_get_resize_rect(oSrcROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer) -> NppiRect: ...
def i_get_resize_tiled_source_offset(oSrcRectROI: Struct[NppiRect], oDstRectROI: Struct[NppiRect]) -> NppiPoint: ...
def i_get_rotate_bound(oSrcROI: Struct[NppiRect], nAngle: Real, nShiftX: Real, nShiftY: Real) -> list[float]: ...
i_get_rotate_quad = i_get_rotate_bound
def i_mirror_16s_ac4ir_ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mirror_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_mirror_16s_c1ir_ctx = i_mirror_16s_ac4ir_ctx
i_mirror_16s_c1r_ctx = i_mirror_16s_ac4r_ctx
i_mirror_16s_c3ir_ctx = i_mirror_16s_ac4ir_ctx
i_mirror_16s_c3r_ctx = i_mirror_16s_ac4r_ctx
i_mirror_16s_c4ir_ctx = i_mirror_16s_ac4ir_ctx
i_mirror_16s_c4r_ctx = i_mirror_16s_ac4r_ctx
def i_mirror_16u_ac4ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mirror_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_mirror_16u_c1ir_ctx = i_mirror_16u_ac4ir_ctx
i_mirror_16u_c1r_ctx = i_mirror_16u_ac4r_ctx
i_mirror_16u_c3ir_ctx = i_mirror_16u_ac4ir_ctx
i_mirror_16u_c3r_ctx = i_mirror_16u_ac4r_ctx
i_mirror_16u_c4ir_ctx = i_mirror_16u_ac4ir_ctx
i_mirror_16u_c4r_ctx = i_mirror_16u_ac4r_ctx
def i_mirror_32f_ac4ir_ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mirror_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_mirror_32f_c1ir_ctx = i_mirror_32f_ac4ir_ctx
i_mirror_32f_c1r_ctx = i_mirror_32f_ac4r_ctx
i_mirror_32f_c3ir_ctx = i_mirror_32f_ac4ir_ctx
i_mirror_32f_c3r_ctx = i_mirror_32f_ac4r_ctx
i_mirror_32f_c4ir_ctx = i_mirror_32f_ac4ir_ctx
i_mirror_32f_c4r_ctx = i_mirror_32f_ac4r_ctx
def i_mirror_32s_ac4ir_ctx(pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mirror_32s_ac4r_ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_mirror_32s_c1ir_ctx = i_mirror_32s_ac4ir_ctx
i_mirror_32s_c1r_ctx = i_mirror_32s_ac4r_ctx
i_mirror_32s_c3ir_ctx = i_mirror_32s_ac4ir_ctx
i_mirror_32s_c3r_ctx = i_mirror_32s_ac4r_ctx
i_mirror_32s_c4ir_ctx = i_mirror_32s_ac4ir_ctx
i_mirror_32s_c4r_ctx = i_mirror_32s_ac4r_ctx
def i_mirror_8u_ac4ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mirror_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_mirror_8u_c1ir_ctx = i_mirror_8u_ac4ir_ctx
i_mirror_8u_c1r_ctx = i_mirror_8u_ac4r_ctx
i_mirror_8u_c3ir_ctx = i_mirror_8u_ac4ir_ctx
i_mirror_8u_c3r_ctx = i_mirror_8u_ac4r_ctx
i_mirror_8u_c4ir_ctx = i_mirror_8u_ac4ir_ctx
i_mirror_8u_c4r_ctx = i_mirror_8u_ac4r_ctx
def i_mirror_batch_32f_ac4ir_ctx(oSizeROI: Struct[NppiSize], flip: Integer, pBatchList: DeviceArray[NppiMirrorBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_mirror_batch_32f_ac4r_ctx = i_mirror_batch_32f_ac4ir_ctx
i_mirror_batch_32f_c1ir_ctx = i_mirror_batch_32f_ac4ir_ctx
i_mirror_batch_32f_c1r_ctx = i_mirror_batch_32f_ac4ir_ctx
i_mirror_batch_32f_c3ir_ctx = i_mirror_batch_32f_ac4ir_ctx
i_mirror_batch_32f_c3r_ctx = i_mirror_batch_32f_ac4ir_ctx
i_mirror_batch_32f_c4ir_ctx = i_mirror_batch_32f_ac4ir_ctx
i_mirror_batch_32f_c4r_ctx = i_mirror_batch_32f_ac4ir_ctx
def i_remap_16s_ac4r_ctx(pSrc: DeviceArray[int16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_remap_16s_c1r_ctx = i_remap_16s_ac4r_ctx
i_remap_16s_c3r_ctx = i_remap_16s_ac4r_ctx
i_remap_16s_c4r_ctx = i_remap_16s_ac4r_ctx
def i_remap_16s_p3r_ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: HostValues[address], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_remap_16s_p4r_ctx = i_remap_16s_p3r_ctx
def i_remap_16u_ac4r_ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_remap_16u_c1r_ctx = i_remap_16u_ac4r_ctx
i_remap_16u_c3r_ctx = i_remap_16u_ac4r_ctx
i_remap_16u_c4r_ctx = i_remap_16u_ac4r_ctx
i_remap_16u_p3r_ctx = i_remap_16s_p3r_ctx
i_remap_16u_p4r_ctx = i_remap_16s_p3r_ctx
def i_remap_32f_ac4r_ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_remap_32f_c1r_ctx = i_remap_32f_ac4r_ctx
i_remap_32f_c3r_ctx = i_remap_32f_ac4r_ctx
i_remap_32f_c4r_ctx = i_remap_32f_ac4r_ctx
i_remap_32f_p3r_ctx = i_remap_16s_p3r_ctx
i_remap_32f_p4r_ctx = i_remap_16s_p3r_ctx
def i_remap_64f_ac4r_ctx(pSrc: DeviceArray[float64], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float64], nXMapStep: Integer, pYMap: DeviceArray[float64], nYMapStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_remap_64f_c1r_ctx = i_remap_64f_ac4r_ctx
i_remap_64f_c3r_ctx = i_remap_64f_ac4r_ctx
i_remap_64f_c4r_ctx = i_remap_64f_ac4r_ctx
def i_remap_64f_p3r_ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float64], nXMapStep: Integer, pYMap: DeviceArray[float64], nYMapStep: Integer, pDst: HostValues[address], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_remap_64f_p4r_ctx = i_remap_64f_p3r_ctx
def i_remap_8u_ac4r_ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_remap_8u_c1r_ctx = i_remap_8u_ac4r_ctx
i_remap_8u_c3r_ctx = i_remap_8u_ac4r_ctx
i_remap_8u_c4r_ctx = i_remap_8u_ac4r_ctx
i_remap_8u_p3r_ctx = i_remap_16s_p3r_ctx
i_remap_8u_p4r_ctx = i_remap_16s_p3r_ctx
def i_resize_16f_c1r_ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[float16], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_16f_c3r_ctx = i_resize_16f_c1r_ctx
i_resize_16f_c4r_ctx = i_resize_16f_c1r_ctx
def i_resize_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[int16], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_16s_c1r_ctx = i_resize_16s_ac4r_ctx
i_resize_16s_c3r_ctx = i_resize_16s_ac4r_ctx
i_resize_16s_c4r_ctx = i_resize_16s_ac4r_ctx
def i_resize_16s_p3r_ctx(pSrc: HostValues[address], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: HostValues[address], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_16s_p4r_ctx = i_resize_16s_p3r_ctx
def i_resize_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_16u_c1r_ctx = i_resize_16u_ac4r_ctx
i_resize_16u_c3r_ctx = i_resize_16u_ac4r_ctx
i_resize_16u_c4r_ctx = i_resize_16u_ac4r_ctx
i_resize_16u_p3r_ctx = i_resize_16s_p3r_ctx
i_resize_16u_p4r_ctx = i_resize_16s_p3r_ctx
def i_resize_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[float32], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_32f_c1r_ctx = i_resize_32f_ac4r_ctx
i_resize_32f_c3r_ctx = i_resize_32f_ac4r_ctx
i_resize_32f_c4r_ctx = i_resize_32f_ac4r_ctx
i_resize_32f_p3r_ctx = i_resize_16s_p3r_ctx
i_resize_32f_p4r_ctx = i_resize_16s_p3r_ctx
def i_resize_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_8u_c1r_ctx = i_resize_8u_ac4r_ctx
i_resize_8u_c3r_ctx = i_resize_8u_ac4r_ctx
i_resize_8u_c4r_ctx = i_resize_8u_ac4r_ctx
i_resize_8u_p3r_ctx = i_resize_16s_p3r_ctx
i_resize_8u_p4r_ctx = i_resize_16s_p3r_ctx
def i_resize_advanced_get_buffer_host_size_8u_c1r(oSrcROI: Struct[NppiSize], oDstROI: Struct[NppiSize], eInterpolationMode: Integer) -> int: ...
def i_resize_batch_16f_c1r_advanced_ctx(nMaxWidth: Integer, nMaxHeight: Integer, pBatchSrc: DeviceArray[NppiImageDescriptor], pBatchDst: DeviceArray[NppiImageDescriptor], pBatchROI: DeviceArray[NppiResizeBatchROI_Advanced], nBatchSize: Integer, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_batch_16f_c3r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_16f_c4r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_32f_ac4r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
def i_resize_batch_32f_ac4r_ctx(oSmallestSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], oSmallestDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, pBatchList: DeviceArray[NppiResizeBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_batch_32f_c1r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_32f_c1r_ctx = i_resize_batch_32f_ac4r_ctx
i_resize_batch_32f_c3r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_32f_c3r_ctx = i_resize_batch_32f_ac4r_ctx
i_resize_batch_32f_c4r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_32f_c4r_ctx = i_resize_batch_32f_ac4r_ctx
i_resize_batch_8u_ac4r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_8u_ac4r_ctx = i_resize_batch_32f_ac4r_ctx
i_resize_batch_8u_c1r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_8u_c1r_ctx = i_resize_batch_32f_ac4r_ctx
i_resize_batch_8u_c3r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_8u_c3r_ctx = i_resize_batch_32f_ac4r_ctx
i_resize_batch_8u_c4r_advanced_ctx = i_resize_batch_16f_c1r_advanced_ctx
i_resize_batch_8u_c4r_ctx = i_resize_batch_32f_ac4r_ctx
def i_resize_sqr_pixel_16s_ac4r_ctx(pSrc: DeviceArray[int16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[int16], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_sqr_pixel_16s_c1r_ctx = i_resize_sqr_pixel_16s_ac4r_ctx
i_resize_sqr_pixel_16s_c3r_ctx = i_resize_sqr_pixel_16s_ac4r_ctx
i_resize_sqr_pixel_16s_c4r_ctx = i_resize_sqr_pixel_16s_ac4r_ctx
def i_resize_sqr_pixel_16s_p3r_ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: HostValues[address], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_sqr_pixel_16s_p4r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
def i_resize_sqr_pixel_16u_ac4r_ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_sqr_pixel_16u_c1r_ctx = i_resize_sqr_pixel_16u_ac4r_ctx
i_resize_sqr_pixel_16u_c3r_ctx = i_resize_sqr_pixel_16u_ac4r_ctx
i_resize_sqr_pixel_16u_c4r_ctx = i_resize_sqr_pixel_16u_ac4r_ctx
i_resize_sqr_pixel_16u_p3r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
i_resize_sqr_pixel_16u_p4r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
def i_resize_sqr_pixel_32f_ac4r_ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float32], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_sqr_pixel_32f_c1r_ctx = i_resize_sqr_pixel_32f_ac4r_ctx
i_resize_sqr_pixel_32f_c3r_ctx = i_resize_sqr_pixel_32f_ac4r_ctx
i_resize_sqr_pixel_32f_c4r_ctx = i_resize_sqr_pixel_32f_ac4r_ctx
i_resize_sqr_pixel_32f_p3r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
i_resize_sqr_pixel_32f_p4r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
def i_resize_sqr_pixel_64f_ac4r_ctx(pSrc: DeviceArray[float64], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float64], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_sqr_pixel_64f_c1r_ctx = i_resize_sqr_pixel_64f_ac4r_ctx
i_resize_sqr_pixel_64f_c3r_ctx = i_resize_sqr_pixel_64f_ac4r_ctx
i_resize_sqr_pixel_64f_c4r_ctx = i_resize_sqr_pixel_64f_ac4r_ctx
i_resize_sqr_pixel_64f_p3r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
i_resize_sqr_pixel_64f_p4r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
def i_resize_sqr_pixel_8u_ac4r_ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_resize_sqr_pixel_8u_c1r_advanced_ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, pBuffer: DeviceArray[uint8], eInterpolationMode: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_resize_sqr_pixel_8u_c1r_ctx = i_resize_sqr_pixel_8u_ac4r_ctx
i_resize_sqr_pixel_8u_c3r_ctx = i_resize_sqr_pixel_8u_ac4r_ctx
i_resize_sqr_pixel_8u_c4r_ctx = i_resize_sqr_pixel_8u_ac4r_ctx
i_resize_sqr_pixel_8u_p3r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
i_resize_sqr_pixel_8u_p4r_ctx = i_resize_sqr_pixel_16s_p3r_ctx
def i_rotate_16u_ac4r_ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, oDstROI: Struct[NppiRect], nAngle: Real, nShiftX: Real, nShiftY: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rotate_16u_c1r_ctx = i_rotate_16u_ac4r_ctx
i_rotate_16u_c3r_ctx = i_rotate_16u_ac4r_ctx
i_rotate_16u_c4r_ctx = i_rotate_16u_ac4r_ctx
def i_rotate_32f_ac4r_ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float32], nDstStep: Integer, oDstROI: Struct[NppiRect], nAngle: Real, nShiftX: Real, nShiftY: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rotate_32f_c1r_ctx = i_rotate_32f_ac4r_ctx
i_rotate_32f_c3r_ctx = i_rotate_32f_ac4r_ctx
i_rotate_32f_c4r_ctx = i_rotate_32f_ac4r_ctx
def i_rotate_8u_ac4r_ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], nAngle: Real, nShiftX: Real, nShiftY: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rotate_8u_c1r_ctx = i_rotate_8u_ac4r_ctx
i_rotate_8u_c3r_ctx = i_rotate_8u_ac4r_ctx
i_rotate_8u_c4r_ctx = i_rotate_8u_ac4r_ctx
def i_warp_affine_16f_c1r_ctx(pSrc: DeviceArray[float16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float16], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_16f_c3r_ctx = i_warp_affine_16f_c1r_ctx
i_warp_affine_16f_c4r_ctx = i_warp_affine_16f_c1r_ctx
def i_warp_affine_16u_ac4r_ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_16u_c1r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_affine_16u_c3r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_affine_16u_c4r_ctx = i_warp_affine_16u_ac4r_ctx
def i_warp_affine_16u_p3r_ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: HostValues[address], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_16u_p4r_ctx = i_warp_affine_16u_p3r_ctx
def i_warp_affine_32f_ac4r_ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float32], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_32f_c1r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_affine_32f_c3r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_affine_32f_c4r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_affine_32f_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_32f_p4r_ctx = i_warp_affine_16u_p3r_ctx
def i_warp_affine_32s_ac4r_ctx(pSrc: DeviceArray[int32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[int32], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_32s_c1r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_affine_32s_c3r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_affine_32s_c4r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_affine_32s_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_32s_p4r_ctx = i_warp_affine_16u_p3r_ctx
def i_warp_affine_64f_ac4r_ctx(pSrc: DeviceArray[float64], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float64], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_64f_c1r_ctx = i_warp_affine_64f_ac4r_ctx
i_warp_affine_64f_c3r_ctx = i_warp_affine_64f_ac4r_ctx
i_warp_affine_64f_c4r_ctx = i_warp_affine_64f_ac4r_ctx
def i_warp_affine_64f_p3r_ctx(aSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aDst: HostValues[address], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_64f_p4r_ctx = i_warp_affine_64f_p3r_ctx
def i_warp_affine_8u_ac4r_ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_8u_c1r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_affine_8u_c3r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_affine_8u_c4r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_affine_8u_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_8u_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_back_16u_ac4r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_affine_back_16u_c1r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_affine_back_16u_c3r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_affine_back_16u_c4r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_affine_back_16u_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_back_16u_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_back_32f_ac4r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_affine_back_32f_c1r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_affine_back_32f_c3r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_affine_back_32f_c4r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_affine_back_32f_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_back_32f_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_back_32s_ac4r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_affine_back_32s_c1r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_affine_back_32s_c3r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_affine_back_32s_c4r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_affine_back_32s_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_back_32s_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_back_8u_ac4r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_affine_back_8u_c1r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_affine_back_8u_c3r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_affine_back_8u_c4r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_affine_back_8u_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_affine_back_8u_p4r_ctx = i_warp_affine_16u_p3r_ctx
def i_warp_affine_batch_16f_c1r_ctx(oSmallestSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, pBatchList: DeviceArray[NppiWarpAffineBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_batch_16f_c3r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_16f_c4r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_32f_ac4r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_32f_c1r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_32f_c3r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_32f_c4r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_8u_ac4r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_8u_c1r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_8u_c3r_ctx = i_warp_affine_batch_16f_c1r_ctx
i_warp_affine_batch_8u_c4r_ctx = i_warp_affine_batch_16f_c1r_ctx
def i_warp_affine_batch_init_ctx(pBatchList: DeviceArray[NppiWarpAffineBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_warp_affine_quad_16u_ac4r_ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: DeviceArray[uint16], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_quad_16u_c1r_ctx = i_warp_affine_quad_16u_ac4r_ctx
i_warp_affine_quad_16u_c3r_ctx = i_warp_affine_quad_16u_ac4r_ctx
i_warp_affine_quad_16u_c4r_ctx = i_warp_affine_quad_16u_ac4r_ctx
def i_warp_affine_quad_16u_p3r_ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: HostValues[address], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_quad_16u_p4r_ctx = i_warp_affine_quad_16u_p3r_ctx
def i_warp_affine_quad_32f_ac4r_ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: DeviceArray[float32], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_quad_32f_c1r_ctx = i_warp_affine_quad_32f_ac4r_ctx
i_warp_affine_quad_32f_c3r_ctx = i_warp_affine_quad_32f_ac4r_ctx
i_warp_affine_quad_32f_c4r_ctx = i_warp_affine_quad_32f_ac4r_ctx
i_warp_affine_quad_32f_p3r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_affine_quad_32f_p4r_ctx = i_warp_affine_quad_16u_p3r_ctx
def i_warp_affine_quad_32s_ac4r_ctx(pSrc: DeviceArray[int32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: DeviceArray[int32], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_quad_32s_c1r_ctx = i_warp_affine_quad_32s_ac4r_ctx
i_warp_affine_quad_32s_c3r_ctx = i_warp_affine_quad_32s_ac4r_ctx
i_warp_affine_quad_32s_c4r_ctx = i_warp_affine_quad_32s_ac4r_ctx
i_warp_affine_quad_32s_p3r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_affine_quad_32s_p4r_ctx = i_warp_affine_quad_16u_p3r_ctx
def i_warp_affine_quad_8u_ac4r_ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_affine_quad_8u_c1r_ctx = i_warp_affine_quad_8u_ac4r_ctx
i_warp_affine_quad_8u_c3r_ctx = i_warp_affine_quad_8u_ac4r_ctx
i_warp_affine_quad_8u_c4r_ctx = i_warp_affine_quad_8u_ac4r_ctx
i_warp_affine_quad_8u_p3r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_affine_quad_8u_p4r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_perspective_16f_c1r_ctx = i_warp_affine_16f_c1r_ctx
i_warp_perspective_16f_c3r_ctx = i_warp_affine_16f_c1r_ctx
i_warp_perspective_16f_c4r_ctx = i_warp_affine_16f_c1r_ctx
i_warp_perspective_16u_ac4r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_perspective_16u_c1r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_perspective_16u_c3r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_perspective_16u_c4r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_perspective_16u_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_16u_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_32f_ac4r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_perspective_32f_c1r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_perspective_32f_c3r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_perspective_32f_c4r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_perspective_32f_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_32f_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_32s_ac4r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_perspective_32s_c1r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_perspective_32s_c3r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_perspective_32s_c4r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_perspective_32s_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_32s_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_8u_ac4r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_perspective_8u_c1r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_perspective_8u_c3r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_perspective_8u_c4r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_perspective_8u_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_8u_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_back_16u_ac4r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_perspective_back_16u_c1r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_perspective_back_16u_c3r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_perspective_back_16u_c4r_ctx = i_warp_affine_16u_ac4r_ctx
i_warp_perspective_back_16u_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_back_16u_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_back_32f_ac4r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_perspective_back_32f_c1r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_perspective_back_32f_c3r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_perspective_back_32f_c4r_ctx = i_warp_affine_32f_ac4r_ctx
i_warp_perspective_back_32f_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_back_32f_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_back_32s_ac4r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_perspective_back_32s_c1r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_perspective_back_32s_c3r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_perspective_back_32s_c4r_ctx = i_warp_affine_32s_ac4r_ctx
i_warp_perspective_back_32s_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_back_32s_p4r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_back_8u_ac4r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_perspective_back_8u_c1r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_perspective_back_8u_c3r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_perspective_back_8u_c4r_ctx = i_warp_affine_8u_ac4r_ctx
i_warp_perspective_back_8u_p3r_ctx = i_warp_affine_16u_p3r_ctx
i_warp_perspective_back_8u_p4r_ctx = i_warp_affine_16u_p3r_ctx
def i_warp_perspective_batch_16f_c1r_ctx(oSmallestSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, pBatchList: DeviceArray[NppiWarpPerspectiveBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_perspective_batch_16f_c3r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_16f_c4r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_32f_ac4r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_32f_c1r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_32f_c3r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_32f_c4r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_8u_ac4r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_8u_c1r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_8u_c3r_ctx = i_warp_perspective_batch_16f_c1r_ctx
i_warp_perspective_batch_8u_c4r_ctx = i_warp_perspective_batch_16f_c1r_ctx
def i_warp_perspective_batch_init_ctx(pBatchList: DeviceArray[NppiWarpPerspectiveBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_warp_perspective_quad_16u_ac4r_ctx = i_warp_affine_quad_16u_ac4r_ctx
i_warp_perspective_quad_16u_c1r_ctx = i_warp_affine_quad_16u_ac4r_ctx
i_warp_perspective_quad_16u_c3r_ctx = i_warp_affine_quad_16u_ac4r_ctx
i_warp_perspective_quad_16u_c4r_ctx = i_warp_affine_quad_16u_ac4r_ctx
i_warp_perspective_quad_16u_p3r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_perspective_quad_16u_p4r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_perspective_quad_32f_ac4r_ctx = i_warp_affine_quad_32f_ac4r_ctx
i_warp_perspective_quad_32f_c1r_ctx = i_warp_affine_quad_32f_ac4r_ctx
i_warp_perspective_quad_32f_c3r_ctx = i_warp_affine_quad_32f_ac4r_ctx
i_warp_perspective_quad_32f_c4r_ctx = i_warp_affine_quad_32f_ac4r_ctx
i_warp_perspective_quad_32f_p3r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_perspective_quad_32f_p4r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_perspective_quad_32s_ac4r_ctx = i_warp_affine_quad_32s_ac4r_ctx
i_warp_perspective_quad_32s_c1r_ctx = i_warp_affine_quad_32s_ac4r_ctx
i_warp_perspective_quad_32s_c3r_ctx = i_warp_affine_quad_32s_ac4r_ctx
i_warp_perspective_quad_32s_c4r_ctx = i_warp_affine_quad_32s_ac4r_ctx
i_warp_perspective_quad_32s_p3r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_perspective_quad_32s_p4r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_perspective_quad_8u_ac4r_ctx = i_warp_affine_quad_8u_ac4r_ctx
i_warp_perspective_quad_8u_c1r_ctx = i_warp_affine_quad_8u_ac4r_ctx
i_warp_perspective_quad_8u_c3r_ctx = i_warp_affine_quad_8u_ac4r_ctx
i_warp_perspective_quad_8u_c4r_ctx = i_warp_affine_quad_8u_ac4r_ctx
i_warp_perspective_quad_8u_p3r_ctx = i_warp_affine_quad_16u_p3r_ctx
i_warp_perspective_quad_8u_p4r_ctx = i_warp_affine_quad_16u_p3r_ctx
def nppiGetAffineBound(oSrcROI: Struct[NppiRect], aBound: Pointer, aCoeffs: HostValues[float64]) -> int: ...
def nppiGetAffineQuad(oSrcROI: Struct[NppiRect], aQuad: Pointer, aCoeffs: HostValues[float64]) -> int: ...
def nppiGetAffineTransform(oSrcROI: Struct[NppiRect], aQuad: HostValues[float64], aCoeffs: Pointer) -> int: ...
def nppiGetPerspectiveBound(oSrcROI: Struct[NppiRect], bound: Pointer, aCoeffs: HostValues[float64]) -> int: ...
def nppiGetPerspectiveQuad(oSrcROI: Struct[NppiRect], quad: Pointer, aCoeffs: HostValues[float64]) -> int: ...
def nppiGetPerspectiveTransform(oSrcROI: Struct[NppiRect], quad: HostValues[float64], aCoeffs: Pointer) -> int: ...
def nppiGetResizeRect(oSrcROI: Struct[NppiRect], pDstRect: Pointer, nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer) -> int: ...
def nppiGetResizeTiledSourceOffset(oSrcRectROI: Struct[NppiRect], oDstRectROI: Struct[NppiRect], pNewSrcRectOffset: Pointer) -> int: ...
def nppiGetRotateBound(oSrcROI: Struct[NppiRect], aBoundingBox: Pointer, nAngle: Real, nShiftX: Real, nShiftY: Real) -> int: ...
def nppiGetRotateQuad(oSrcROI: Struct[NppiRect], aQuad: Pointer, nAngle: Real, nShiftX: Real, nShiftY: Real) -> int: ...
def nppiMirrorBatch_32f_AC4IR_Ctx(oSizeROI: Struct[NppiSize], flip: Integer, pBatchList: DeviceArray[NppiMirrorBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMirrorBatch_32f_AC4R_Ctx = nppiMirrorBatch_32f_AC4IR_Ctx
nppiMirrorBatch_32f_C1IR_Ctx = nppiMirrorBatch_32f_AC4IR_Ctx
nppiMirrorBatch_32f_C1R_Ctx = nppiMirrorBatch_32f_AC4IR_Ctx
nppiMirrorBatch_32f_C3IR_Ctx = nppiMirrorBatch_32f_AC4IR_Ctx
nppiMirrorBatch_32f_C3R_Ctx = nppiMirrorBatch_32f_AC4IR_Ctx
nppiMirrorBatch_32f_C4IR_Ctx = nppiMirrorBatch_32f_AC4IR_Ctx
nppiMirrorBatch_32f_C4R_Ctx = nppiMirrorBatch_32f_AC4IR_Ctx
def nppiMirror_16s_AC4IR_Ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMirror_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMirror_16s_C1IR_Ctx = nppiMirror_16s_AC4IR_Ctx
nppiMirror_16s_C1R_Ctx = nppiMirror_16s_AC4R_Ctx
nppiMirror_16s_C3IR_Ctx = nppiMirror_16s_AC4IR_Ctx
nppiMirror_16s_C3R_Ctx = nppiMirror_16s_AC4R_Ctx
nppiMirror_16s_C4IR_Ctx = nppiMirror_16s_AC4IR_Ctx
nppiMirror_16s_C4R_Ctx = nppiMirror_16s_AC4R_Ctx
def nppiMirror_16u_AC4IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMirror_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMirror_16u_C1IR_Ctx = nppiMirror_16u_AC4IR_Ctx
nppiMirror_16u_C1R_Ctx = nppiMirror_16u_AC4R_Ctx
nppiMirror_16u_C3IR_Ctx = nppiMirror_16u_AC4IR_Ctx
nppiMirror_16u_C3R_Ctx = nppiMirror_16u_AC4R_Ctx
nppiMirror_16u_C4IR_Ctx = nppiMirror_16u_AC4IR_Ctx
nppiMirror_16u_C4R_Ctx = nppiMirror_16u_AC4R_Ctx
def nppiMirror_32f_AC4IR_Ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMirror_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMirror_32f_C1IR_Ctx = nppiMirror_32f_AC4IR_Ctx
nppiMirror_32f_C1R_Ctx = nppiMirror_32f_AC4R_Ctx
nppiMirror_32f_C3IR_Ctx = nppiMirror_32f_AC4IR_Ctx
nppiMirror_32f_C3R_Ctx = nppiMirror_32f_AC4R_Ctx
nppiMirror_32f_C4IR_Ctx = nppiMirror_32f_AC4IR_Ctx
nppiMirror_32f_C4R_Ctx = nppiMirror_32f_AC4R_Ctx
def nppiMirror_32s_AC4IR_Ctx(pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMirror_32s_AC4R_Ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMirror_32s_C1IR_Ctx = nppiMirror_32s_AC4IR_Ctx
nppiMirror_32s_C1R_Ctx = nppiMirror_32s_AC4R_Ctx
nppiMirror_32s_C3IR_Ctx = nppiMirror_32s_AC4IR_Ctx
nppiMirror_32s_C3R_Ctx = nppiMirror_32s_AC4R_Ctx
nppiMirror_32s_C4IR_Ctx = nppiMirror_32s_AC4IR_Ctx
nppiMirror_32s_C4R_Ctx = nppiMirror_32s_AC4R_Ctx
def nppiMirror_8u_AC4IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMirror_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oROI: Struct[NppiSize], flip: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMirror_8u_C1IR_Ctx = nppiMirror_8u_AC4IR_Ctx
nppiMirror_8u_C1R_Ctx = nppiMirror_8u_AC4R_Ctx
nppiMirror_8u_C3IR_Ctx = nppiMirror_8u_AC4IR_Ctx
nppiMirror_8u_C3R_Ctx = nppiMirror_8u_AC4R_Ctx
nppiMirror_8u_C4IR_Ctx = nppiMirror_8u_AC4IR_Ctx
nppiMirror_8u_C4R_Ctx = nppiMirror_8u_AC4R_Ctx
def nppiRemap_16s_AC4R_Ctx(pSrc: DeviceArray[int16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRemap_16s_C1R_Ctx = nppiRemap_16s_AC4R_Ctx
nppiRemap_16s_C3R_Ctx = nppiRemap_16s_AC4R_Ctx
nppiRemap_16s_C4R_Ctx = nppiRemap_16s_AC4R_Ctx
def nppiRemap_16s_P3R_Ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: HostValues[address], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRemap_16s_P4R_Ctx = nppiRemap_16s_P3R_Ctx
def nppiRemap_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRemap_16u_C1R_Ctx = nppiRemap_16u_AC4R_Ctx
nppiRemap_16u_C3R_Ctx = nppiRemap_16u_AC4R_Ctx
nppiRemap_16u_C4R_Ctx = nppiRemap_16u_AC4R_Ctx
nppiRemap_16u_P3R_Ctx = nppiRemap_16s_P3R_Ctx
nppiRemap_16u_P4R_Ctx = nppiRemap_16s_P3R_Ctx
def nppiRemap_32f_AC4R_Ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRemap_32f_C1R_Ctx = nppiRemap_32f_AC4R_Ctx
nppiRemap_32f_C3R_Ctx = nppiRemap_32f_AC4R_Ctx
nppiRemap_32f_C4R_Ctx = nppiRemap_32f_AC4R_Ctx
nppiRemap_32f_P3R_Ctx = nppiRemap_16s_P3R_Ctx
nppiRemap_32f_P4R_Ctx = nppiRemap_16s_P3R_Ctx
def nppiRemap_64f_AC4R_Ctx(pSrc: DeviceArray[float64], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float64], nXMapStep: Integer, pYMap: DeviceArray[float64], nYMapStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRemap_64f_C1R_Ctx = nppiRemap_64f_AC4R_Ctx
nppiRemap_64f_C3R_Ctx = nppiRemap_64f_AC4R_Ctx
nppiRemap_64f_C4R_Ctx = nppiRemap_64f_AC4R_Ctx
def nppiRemap_64f_P3R_Ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float64], nXMapStep: Integer, pYMap: DeviceArray[float64], nYMapStep: Integer, pDst: HostValues[address], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRemap_64f_P4R_Ctx = nppiRemap_64f_P3R_Ctx
def nppiRemap_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pXMap: DeviceArray[float32], nXMapStep: Integer, pYMap: DeviceArray[float32], nYMapStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oDstSizeROI: Struct[NppiSize], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRemap_8u_C1R_Ctx = nppiRemap_8u_AC4R_Ctx
nppiRemap_8u_C3R_Ctx = nppiRemap_8u_AC4R_Ctx
nppiRemap_8u_C4R_Ctx = nppiRemap_8u_AC4R_Ctx
nppiRemap_8u_P3R_Ctx = nppiRemap_16s_P3R_Ctx
nppiRemap_8u_P4R_Ctx = nppiRemap_16s_P3R_Ctx
def nppiResizeAdvancedGetBufferHostSize_8u_C1R(oSrcROI: Struct[NppiSize], oDstROI: Struct[NppiSize], hpBufferSize: Pointer, eInterpolationMode: Integer) -> int: ...
def nppiResizeBatch_16f_C1R_Advanced_Ctx(nMaxWidth: Integer, nMaxHeight: Integer, pBatchSrc: DeviceArray[NppiImageDescriptor], pBatchDst: DeviceArray[NppiImageDescriptor], pBatchROI: DeviceArray[NppiResizeBatchROI_Advanced], nBatchSize: Integer, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResizeBatch_16f_C3R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_16f_C4R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_32f_AC4R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
def nppiResizeBatch_32f_AC4R_Ctx(oSmallestSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], oSmallestDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, pBatchList: DeviceArray[NppiResizeBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResizeBatch_32f_C1R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_32f_C1R_Ctx = nppiResizeBatch_32f_AC4R_Ctx
nppiResizeBatch_32f_C3R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_32f_C3R_Ctx = nppiResizeBatch_32f_AC4R_Ctx
nppiResizeBatch_32f_C4R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_32f_C4R_Ctx = nppiResizeBatch_32f_AC4R_Ctx
nppiResizeBatch_8u_AC4R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_8u_AC4R_Ctx = nppiResizeBatch_32f_AC4R_Ctx
nppiResizeBatch_8u_C1R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_8u_C1R_Ctx = nppiResizeBatch_32f_AC4R_Ctx
nppiResizeBatch_8u_C3R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_8u_C3R_Ctx = nppiResizeBatch_32f_AC4R_Ctx
nppiResizeBatch_8u_C4R_Advanced_Ctx = nppiResizeBatch_16f_C1R_Advanced_Ctx
nppiResizeBatch_8u_C4R_Ctx = nppiResizeBatch_32f_AC4R_Ctx
def nppiResizeSqrPixel_16s_AC4R_Ctx(pSrc: DeviceArray[int16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[int16], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResizeSqrPixel_16s_C1R_Ctx = nppiResizeSqrPixel_16s_AC4R_Ctx
nppiResizeSqrPixel_16s_C3R_Ctx = nppiResizeSqrPixel_16s_AC4R_Ctx
nppiResizeSqrPixel_16s_C4R_Ctx = nppiResizeSqrPixel_16s_AC4R_Ctx
def nppiResizeSqrPixel_16s_P3R_Ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: HostValues[address], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResizeSqrPixel_16s_P4R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
def nppiResizeSqrPixel_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResizeSqrPixel_16u_C1R_Ctx = nppiResizeSqrPixel_16u_AC4R_Ctx
nppiResizeSqrPixel_16u_C3R_Ctx = nppiResizeSqrPixel_16u_AC4R_Ctx
nppiResizeSqrPixel_16u_C4R_Ctx = nppiResizeSqrPixel_16u_AC4R_Ctx
nppiResizeSqrPixel_16u_P3R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
nppiResizeSqrPixel_16u_P4R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
def nppiResizeSqrPixel_32f_AC4R_Ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float32], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResizeSqrPixel_32f_C1R_Ctx = nppiResizeSqrPixel_32f_AC4R_Ctx
nppiResizeSqrPixel_32f_C3R_Ctx = nppiResizeSqrPixel_32f_AC4R_Ctx
nppiResizeSqrPixel_32f_C4R_Ctx = nppiResizeSqrPixel_32f_AC4R_Ctx
nppiResizeSqrPixel_32f_P3R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
nppiResizeSqrPixel_32f_P4R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
def nppiResizeSqrPixel_64f_AC4R_Ctx(pSrc: DeviceArray[float64], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float64], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResizeSqrPixel_64f_C1R_Ctx = nppiResizeSqrPixel_64f_AC4R_Ctx
nppiResizeSqrPixel_64f_C3R_Ctx = nppiResizeSqrPixel_64f_AC4R_Ctx
nppiResizeSqrPixel_64f_C4R_Ctx = nppiResizeSqrPixel_64f_AC4R_Ctx
nppiResizeSqrPixel_64f_P3R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
nppiResizeSqrPixel_64f_P4R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
def nppiResizeSqrPixel_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, nXShift: Real, nYShift: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiResizeSqrPixel_8u_C1R_Advanced_Ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], nXFactor: Real, nYFactor: Real, pBuffer: DeviceArray[uint8], eInterpolationMode: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResizeSqrPixel_8u_C1R_Ctx = nppiResizeSqrPixel_8u_AC4R_Ctx
nppiResizeSqrPixel_8u_C3R_Ctx = nppiResizeSqrPixel_8u_AC4R_Ctx
nppiResizeSqrPixel_8u_C4R_Ctx = nppiResizeSqrPixel_8u_AC4R_Ctx
nppiResizeSqrPixel_8u_P3R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
nppiResizeSqrPixel_8u_P4R_Ctx = nppiResizeSqrPixel_16s_P3R_Ctx
def nppiResize_16f_C1R_Ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[float16], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResize_16f_C3R_Ctx = nppiResize_16f_C1R_Ctx
nppiResize_16f_C4R_Ctx = nppiResize_16f_C1R_Ctx
def nppiResize_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[int16], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResize_16s_C1R_Ctx = nppiResize_16s_AC4R_Ctx
nppiResize_16s_C3R_Ctx = nppiResize_16s_AC4R_Ctx
nppiResize_16s_C4R_Ctx = nppiResize_16s_AC4R_Ctx
def nppiResize_16s_P3R_Ctx(pSrc: HostValues[address], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: HostValues[address], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResize_16s_P4R_Ctx = nppiResize_16s_P3R_Ctx
def nppiResize_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResize_16u_C1R_Ctx = nppiResize_16u_AC4R_Ctx
nppiResize_16u_C3R_Ctx = nppiResize_16u_AC4R_Ctx
nppiResize_16u_C4R_Ctx = nppiResize_16u_AC4R_Ctx
nppiResize_16u_P3R_Ctx = nppiResize_16s_P3R_Ctx
nppiResize_16u_P4R_Ctx = nppiResize_16s_P3R_Ctx
def nppiResize_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[float32], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResize_32f_C1R_Ctx = nppiResize_32f_AC4R_Ctx
nppiResize_32f_C3R_Ctx = nppiResize_32f_AC4R_Ctx
nppiResize_32f_C4R_Ctx = nppiResize_32f_AC4R_Ctx
nppiResize_32f_P3R_Ctx = nppiResize_16s_P3R_Ctx
nppiResize_32f_P4R_Ctx = nppiResize_16s_P3R_Ctx
def nppiResize_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstSize: Struct[NppiSize], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiResize_8u_C1R_Ctx = nppiResize_8u_AC4R_Ctx
nppiResize_8u_C3R_Ctx = nppiResize_8u_AC4R_Ctx
nppiResize_8u_C4R_Ctx = nppiResize_8u_AC4R_Ctx
nppiResize_8u_P3R_Ctx = nppiResize_16s_P3R_Ctx
nppiResize_8u_P4R_Ctx = nppiResize_16s_P3R_Ctx
def nppiRotate_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, oDstROI: Struct[NppiRect], nAngle: Real, nShiftX: Real, nShiftY: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRotate_16u_C1R_Ctx = nppiRotate_16u_AC4R_Ctx
nppiRotate_16u_C3R_Ctx = nppiRotate_16u_AC4R_Ctx
nppiRotate_16u_C4R_Ctx = nppiRotate_16u_AC4R_Ctx
def nppiRotate_32f_AC4R_Ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float32], nDstStep: Integer, oDstROI: Struct[NppiRect], nAngle: Real, nShiftX: Real, nShiftY: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRotate_32f_C1R_Ctx = nppiRotate_32f_AC4R_Ctx
nppiRotate_32f_C3R_Ctx = nppiRotate_32f_AC4R_Ctx
nppiRotate_32f_C4R_Ctx = nppiRotate_32f_AC4R_Ctx
def nppiRotate_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], nAngle: Real, nShiftX: Real, nShiftY: Real, eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRotate_8u_C1R_Ctx = nppiRotate_8u_AC4R_Ctx
nppiRotate_8u_C3R_Ctx = nppiRotate_8u_AC4R_Ctx
nppiRotate_8u_C4R_Ctx = nppiRotate_8u_AC4R_Ctx
def nppiWarpAffineBack_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint16], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineBack_16u_C1R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpAffineBack_16u_C3R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpAffineBack_16u_C4R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
def nppiWarpAffineBack_16u_P3R_Ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: HostValues[address], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineBack_16u_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
def nppiWarpAffineBack_32f_AC4R_Ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float32], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineBack_32f_C1R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpAffineBack_32f_C3R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpAffineBack_32f_C4R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpAffineBack_32f_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffineBack_32f_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
def nppiWarpAffineBack_32s_AC4R_Ctx(pSrc: DeviceArray[int32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[int32], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineBack_32s_C1R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpAffineBack_32s_C3R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpAffineBack_32s_C4R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpAffineBack_32s_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffineBack_32s_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
def nppiWarpAffineBack_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineBack_8u_C1R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpAffineBack_8u_C3R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpAffineBack_8u_C4R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpAffineBack_8u_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffineBack_8u_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
def nppiWarpAffineBatchInit_Ctx(pBatchList: DeviceArray[NppiWarpAffineBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiWarpAffineBatch_16f_C1R_Ctx(oSmallestSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, pBatchList: DeviceArray[NppiWarpAffineBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineBatch_16f_C3R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_16f_C4R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_32f_AC4R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_32f_C1R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_32f_C3R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_32f_C4R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_8u_AC4R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_8u_C1R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_8u_C3R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
nppiWarpAffineBatch_8u_C4R_Ctx = nppiWarpAffineBatch_16f_C1R_Ctx
def nppiWarpAffineQuad_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: DeviceArray[uint16], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineQuad_16u_C1R_Ctx = nppiWarpAffineQuad_16u_AC4R_Ctx
nppiWarpAffineQuad_16u_C3R_Ctx = nppiWarpAffineQuad_16u_AC4R_Ctx
nppiWarpAffineQuad_16u_C4R_Ctx = nppiWarpAffineQuad_16u_AC4R_Ctx
def nppiWarpAffineQuad_16u_P3R_Ctx(pSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: HostValues[address], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineQuad_16u_P4R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
def nppiWarpAffineQuad_32f_AC4R_Ctx(pSrc: DeviceArray[float32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: DeviceArray[float32], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineQuad_32f_C1R_Ctx = nppiWarpAffineQuad_32f_AC4R_Ctx
nppiWarpAffineQuad_32f_C3R_Ctx = nppiWarpAffineQuad_32f_AC4R_Ctx
nppiWarpAffineQuad_32f_C4R_Ctx = nppiWarpAffineQuad_32f_AC4R_Ctx
nppiWarpAffineQuad_32f_P3R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpAffineQuad_32f_P4R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
def nppiWarpAffineQuad_32s_AC4R_Ctx(pSrc: DeviceArray[int32], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: DeviceArray[int32], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineQuad_32s_C1R_Ctx = nppiWarpAffineQuad_32s_AC4R_Ctx
nppiWarpAffineQuad_32s_C3R_Ctx = nppiWarpAffineQuad_32s_AC4R_Ctx
nppiWarpAffineQuad_32s_C4R_Ctx = nppiWarpAffineQuad_32s_AC4R_Ctx
nppiWarpAffineQuad_32s_P3R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpAffineQuad_32s_P4R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
def nppiWarpAffineQuad_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aSrcQuad: HostValues[float64], pDst: DeviceArray[uint8], nDstStep: Integer, oDstROI: Struct[NppiRect], aDstQuad: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffineQuad_8u_C1R_Ctx = nppiWarpAffineQuad_8u_AC4R_Ctx
nppiWarpAffineQuad_8u_C3R_Ctx = nppiWarpAffineQuad_8u_AC4R_Ctx
nppiWarpAffineQuad_8u_C4R_Ctx = nppiWarpAffineQuad_8u_AC4R_Ctx
nppiWarpAffineQuad_8u_P3R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpAffineQuad_8u_P4R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
def nppiWarpAffine_16f_C1R_Ctx(pSrc: DeviceArray[float16], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float16], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffine_16f_C3R_Ctx = nppiWarpAffine_16f_C1R_Ctx
nppiWarpAffine_16f_C4R_Ctx = nppiWarpAffine_16f_C1R_Ctx
nppiWarpAffine_16u_AC4R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpAffine_16u_C1R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpAffine_16u_C3R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpAffine_16u_C4R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpAffine_16u_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffine_16u_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffine_32f_AC4R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpAffine_32f_C1R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpAffine_32f_C3R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpAffine_32f_C4R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpAffine_32f_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffine_32f_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffine_32s_AC4R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpAffine_32s_C1R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpAffine_32s_C3R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpAffine_32s_C4R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpAffine_32s_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffine_32s_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
def nppiWarpAffine_64f_AC4R_Ctx(pSrc: DeviceArray[float64], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], pDst: DeviceArray[float64], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffine_64f_C1R_Ctx = nppiWarpAffine_64f_AC4R_Ctx
nppiWarpAffine_64f_C3R_Ctx = nppiWarpAffine_64f_AC4R_Ctx
nppiWarpAffine_64f_C4R_Ctx = nppiWarpAffine_64f_AC4R_Ctx
def nppiWarpAffine_64f_P3R_Ctx(aSrc: HostValues[address], oSrcSize: Struct[NppiSize], nSrcStep: Integer, oSrcROI: Struct[NppiRect], aDst: HostValues[address], nDstStep: Integer, oDstROI: Struct[NppiRect], aCoeffs: HostValues[float64], eInterpolation: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpAffine_64f_P4R_Ctx = nppiWarpAffine_64f_P3R_Ctx
nppiWarpAffine_8u_AC4R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpAffine_8u_C1R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpAffine_8u_C3R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpAffine_8u_C4R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpAffine_8u_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpAffine_8u_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspectiveBack_16u_AC4R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpPerspectiveBack_16u_C1R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpPerspectiveBack_16u_C3R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpPerspectiveBack_16u_C4R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpPerspectiveBack_16u_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspectiveBack_16u_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspectiveBack_32f_AC4R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpPerspectiveBack_32f_C1R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpPerspectiveBack_32f_C3R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpPerspectiveBack_32f_C4R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpPerspectiveBack_32f_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspectiveBack_32f_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspectiveBack_32s_AC4R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpPerspectiveBack_32s_C1R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpPerspectiveBack_32s_C3R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpPerspectiveBack_32s_C4R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpPerspectiveBack_32s_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspectiveBack_32s_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspectiveBack_8u_AC4R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpPerspectiveBack_8u_C1R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpPerspectiveBack_8u_C3R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpPerspectiveBack_8u_C4R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpPerspectiveBack_8u_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspectiveBack_8u_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
def nppiWarpPerspectiveBatchInit_Ctx(pBatchList: DeviceArray[NppiWarpPerspectiveBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiWarpPerspectiveBatch_16f_C1R_Ctx(oSmallestSrcSize: Struct[NppiSize], oSrcRectROI: Struct[NppiRect], oDstRectROI: Struct[NppiRect], eInterpolation: Integer, pBatchList: DeviceArray[NppiWarpPerspectiveBatchCXR], nBatchSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiWarpPerspectiveBatch_16f_C3R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_16f_C4R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_32f_AC4R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_32f_C1R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_32f_C3R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_32f_C4R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_8u_AC4R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_8u_C1R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_8u_C3R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveBatch_8u_C4R_Ctx = nppiWarpPerspectiveBatch_16f_C1R_Ctx
nppiWarpPerspectiveQuad_16u_AC4R_Ctx = nppiWarpAffineQuad_16u_AC4R_Ctx
nppiWarpPerspectiveQuad_16u_C1R_Ctx = nppiWarpAffineQuad_16u_AC4R_Ctx
nppiWarpPerspectiveQuad_16u_C3R_Ctx = nppiWarpAffineQuad_16u_AC4R_Ctx
nppiWarpPerspectiveQuad_16u_C4R_Ctx = nppiWarpAffineQuad_16u_AC4R_Ctx
nppiWarpPerspectiveQuad_16u_P3R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpPerspectiveQuad_16u_P4R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpPerspectiveQuad_32f_AC4R_Ctx = nppiWarpAffineQuad_32f_AC4R_Ctx
nppiWarpPerspectiveQuad_32f_C1R_Ctx = nppiWarpAffineQuad_32f_AC4R_Ctx
nppiWarpPerspectiveQuad_32f_C3R_Ctx = nppiWarpAffineQuad_32f_AC4R_Ctx
nppiWarpPerspectiveQuad_32f_C4R_Ctx = nppiWarpAffineQuad_32f_AC4R_Ctx
nppiWarpPerspectiveQuad_32f_P3R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpPerspectiveQuad_32f_P4R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpPerspectiveQuad_32s_AC4R_Ctx = nppiWarpAffineQuad_32s_AC4R_Ctx
nppiWarpPerspectiveQuad_32s_C1R_Ctx = nppiWarpAffineQuad_32s_AC4R_Ctx
nppiWarpPerspectiveQuad_32s_C3R_Ctx = nppiWarpAffineQuad_32s_AC4R_Ctx
nppiWarpPerspectiveQuad_32s_C4R_Ctx = nppiWarpAffineQuad_32s_AC4R_Ctx
nppiWarpPerspectiveQuad_32s_P3R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpPerspectiveQuad_32s_P4R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpPerspectiveQuad_8u_AC4R_Ctx = nppiWarpAffineQuad_8u_AC4R_Ctx
nppiWarpPerspectiveQuad_8u_C1R_Ctx = nppiWarpAffineQuad_8u_AC4R_Ctx
nppiWarpPerspectiveQuad_8u_C3R_Ctx = nppiWarpAffineQuad_8u_AC4R_Ctx
nppiWarpPerspectiveQuad_8u_C4R_Ctx = nppiWarpAffineQuad_8u_AC4R_Ctx
nppiWarpPerspectiveQuad_8u_P3R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpPerspectiveQuad_8u_P4R_Ctx = nppiWarpAffineQuad_16u_P3R_Ctx
nppiWarpPerspective_16f_C1R_Ctx = nppiWarpAffine_16f_C1R_Ctx
nppiWarpPerspective_16f_C3R_Ctx = nppiWarpAffine_16f_C1R_Ctx
nppiWarpPerspective_16f_C4R_Ctx = nppiWarpAffine_16f_C1R_Ctx
nppiWarpPerspective_16u_AC4R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpPerspective_16u_C1R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpPerspective_16u_C3R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpPerspective_16u_C4R_Ctx = nppiWarpAffineBack_16u_AC4R_Ctx
nppiWarpPerspective_16u_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspective_16u_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspective_32f_AC4R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpPerspective_32f_C1R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpPerspective_32f_C3R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpPerspective_32f_C4R_Ctx = nppiWarpAffineBack_32f_AC4R_Ctx
nppiWarpPerspective_32f_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspective_32f_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspective_32s_AC4R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpPerspective_32s_C1R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpPerspective_32s_C3R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpPerspective_32s_C4R_Ctx = nppiWarpAffineBack_32s_AC4R_Ctx
nppiWarpPerspective_32s_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspective_32s_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspective_8u_AC4R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpPerspective_8u_C1R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpPerspective_8u_C3R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpPerspective_8u_C4R_Ctx = nppiWarpAffineBack_8u_AC4R_Ctx
nppiWarpPerspective_8u_P3R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
nppiWarpPerspective_8u_P4R_Ctx = nppiWarpAffineBack_16u_P3R_Ctx
