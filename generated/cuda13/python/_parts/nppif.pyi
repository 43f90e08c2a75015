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
from cudalib._headers.nppi_filtering_functions import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_functions import *
from cudalib._headers.vector_types import *
from cudalib._typing import *

def i_compress_marker_labels_get_buffer_size_32u_c1r(nStartingNumber: Integer) -> int: ...
def i_compress_marker_labels_uf_32u_c1ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nStartingNumber: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def i_compress_marker_labels_uf_batch_32u_c1ir_advanced_ctx(pSrcDstBatchList: DeviceArray[NppiImageDescriptor], pBufferList: DeviceArray[NppiBufferDescriptor], pNewMaxLabelIDList: DeviceArray[uint32], nBatchSize: Integer, oMaxSizeROI: Struct[NppiSize], nLargestPerImageBufferSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_compress_marker_labels_uf_batch_32u_c1ir_ctx(pSrcDstBatchList: DeviceArray[NppiImageDescriptor], pBufferList: DeviceArray[NppiBufferDescriptor], pNewMaxLabelIDList: DeviceArray[uint32], nBatchSize: Integer, oSizeROI: Struct[NppiSize], nPerImageBufferSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_compressed_marker_labels_uf_contours_generate_geometry_lists_c1r_ctx(pMarkerLabelsInfoListDev: DeviceArray[NppiCompressedMarkerLabelsInfo], pMarkerLabelsInfoListHost: HostArray[NppiCompressedMarkerLabelsInfo], pContoursDirectionImageDev: DeviceArray[NppiContourPixelDirectionInfo], nContoursDirectionImageStep: Integer, pContoursPixelGeometryListsDev: DeviceArray[NppiContourPixelGeometryInfo], pContoursPixelGeometryListsHost: HostArray[NppiContourPixelGeometryInfo], pContoursGeometryImageHost: HostArray[uint8], nContoursGeometryImageStep: Integer, pContoursPixelCountsListDev: DeviceArray[uint32], pContoursPixelsFoundListDev: DeviceArray[uint32], pContoursPixelsFoundListHost: HostArray[uint32], pContoursPixelsStartingOffsetDev: DeviceArray[uint32], pContoursPixelsStartingOffsetHost: HostArray[uint32], nTotalImagePixelContourCount: Integer, nMaxMarkerLabelID: Integer, nFirstContourGeometryListID: Integer, nLastContourGeometryListID: Integer, pContoursBlockSegmentListDev: DeviceArray[NppiContourBlockSegment], pContoursBlockSegmentListHost: HostArray[NppiContourBlockSegment], bOutputInCounterclockwiseOrder: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_compressed_marker_labels_uf_get_contours_block_segment_list_size_c1r(pContoursPixelCountsListHost: HostValues[uint32], nTotalImagePixelContourCount: Integer, nCompressedLabelCount: Integer, nFirstContourGeometryListID: Integer, nLastContourGeometryListID: Integer) -> int: ...
def i_compressed_marker_labels_uf_get_geometry_lists_size_c1r(nMaxContourPixelGeometryInfoCount: Integer) -> int: ...
def i_compressed_marker_labels_uf_get_info_list_size_32u_c1r(nMaxMarkerLabelID: Integer) -> int: ...
def i_compressed_marker_labels_uf_info_32u_c1r_ctx(pCompressedMarkerLabels: DeviceArray[uint32], nCompressedMarkerLabelsStep: Integer, oSizeROI: Struct[NppiSize], nMaxMarkerLabelID: Integer, pMarkerLabelsInfoList: DeviceArray[NppiCompressedMarkerLabelsInfo], pContoursImage: DeviceArray[uint8], nContoursImageStep: Integer, pContoursDirectionImage: DeviceArray[NppiContourPixelDirectionInfo], nContoursDirectionImageStep: Integer, pContoursTotalsInfoHost: HostArray[NppiContourTotalsInfo], pContoursPixelCountsListDev: DeviceArray[uint32], pContoursPixelCountsListHost: HostArray[uint32], pContoursPixelStartingOffsetDev: DeviceArray[uint32], pContoursPixelStartingOffsetHost: HostArray[uint32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_contours_image_marching_squares_interpolation_32f_c1r_ctx(pContoursImageDev: DeviceArray[uint8], nContoursImageStep: Integer, pContoursInterpolatedImageDev: DeviceArray[NppiPoint32f], nContoursInterpolatedImageStep: Integer, pContoursDirectionImageDev: DeviceArray[NppiContourPixelDirectionInfo], nContoursDirectionImageStep: Integer, pContoursPixelGeometryListsDev: DeviceArray[NppiContourPixelGeometryInfo], pContoursPixelGeometryListsHost: HostArray[NppiContourPixelGeometryInfo], pContoursInterpolatedGeometryListsDev: DeviceArray[NppiPoint32f], pContoursPixelsFoundListHost: HostArray[uint32], pContoursPixelsStartingOffsetDev: DeviceArray[uint32], pContoursPixelsStartingOffsetHost: HostArray[uint32], nTotalImagePixelContourCount: Integer, nMaxMarkerLabelID: Integer, nFirstContourGeometryListID: Integer, nLastContourGeometryListID: Integer, pContoursBlockSegmentListDev: DeviceArray[NppiContourBlockSegment], pContoursBlockSegmentListHost: HostArray[NppiContourBlockSegment], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_contours_image_marching_squares_interpolation_64f_c1r_ctx(pContoursImageDev: DeviceArray[uint8], nContoursImageStep: Integer, pContoursInterpolatedImageDev: DeviceArray[NppiPoint64f], nContoursInterpolatedImageStep: Integer, pContoursDirectionImageDev: DeviceArray[NppiContourPixelDirectionInfo], nContoursDirectionImageStep: Integer, pContoursPixelGeometryListsDev: DeviceArray[NppiContourPixelGeometryInfo], pContoursPixelGeometryListsHost: HostArray[NppiContourPixelGeometryInfo], pContoursInterpolatedGeometryListsDev: DeviceArray[NppiPoint64f], pContoursPixelsFoundListHost: HostArray[uint32], pContoursPixelsStartingOffsetDev: DeviceArray[uint32], pContoursPixelsStartingOffsetHost: HostArray[uint32], nTotalImagePixelContourCount: Integer, nMaxMarkerLabelID: Integer, nFirstContourGeometryListID: Integer, nLastContourGeometryListID: Integer, pContoursBlockSegmentListDev: DeviceArray[NppiContourBlockSegment], pContoursBlockSegmentListHost: HostArray[NppiContourBlockSegment], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_16s16u_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_16s32f_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_16s64f_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_16u16u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_16u32f_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_16u64f_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_32f64f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nMinSiteValue: Real, nMaxSiteValue: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, nMinSiteValue: Real, nMaxSiteValue: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_8s16u_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_8s32f_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_8s64f_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_8u16u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_8u32f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_abs_pba_8u64f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_16s16u_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_16s32f_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_16s64f_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_16u16u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_16u32f_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_16u64f_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_32f64f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nMinSiteValue: Real, nMaxSiteValue: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, nMinSiteValue: Real, nMaxSiteValue: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_8s16u_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_8s32f_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_8s64f_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_8u16u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_8u32f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_8u64f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_distance_transform_pba_get_antialiasing_buffer_size(oSizeROI: Struct[NppiSize]) -> int: ...
i_distance_transform_pba_get_buffer_size = i_distance_transform_pba_get_antialiasing_buffer_size
def i_filter32f_16f_c1r_ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter32f_16f_c3r_ctx = i_filter32f_16f_c1r_ctx
i_filter32f_16f_c4r_ctx = i_filter32f_16f_c1r_ctx
def i_filter32f_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter32f_16s_c1r_ctx = i_filter32f_16s_ac4r_ctx
i_filter32f_16s_c3r_ctx = i_filter32f_16s_ac4r_ctx
i_filter32f_16s_c4r_ctx = i_filter32f_16s_ac4r_ctx
def i_filter32f_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter32f_16u_c1r_ctx = i_filter32f_16u_ac4r_ctx
i_filter32f_16u_c3r_ctx = i_filter32f_16u_ac4r_ctx
i_filter32f_16u_c4r_ctx = i_filter32f_16u_ac4r_ctx
def i_filter32f_32s_ac4r_ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter32f_32s_c1r_ctx = i_filter32f_32s_ac4r_ctx
i_filter32f_32s_c3r_ctx = i_filter32f_32s_ac4r_ctx
i_filter32f_32s_c4r_ctx = i_filter32f_32s_ac4r_ctx
def i_filter32f_8s16s_ac4r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter32f_8s16s_c1r_ctx = i_filter32f_8s16s_ac4r_ctx
i_filter32f_8s16s_c3r_ctx = i_filter32f_8s16s_ac4r_ctx
i_filter32f_8s16s_c4r_ctx = i_filter32f_8s16s_ac4r_ctx
def i_filter32f_8s_ac4r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter32f_8s_c1r_ctx = i_filter32f_8s_ac4r_ctx
i_filter32f_8s_c2r_ctx = i_filter32f_8s_ac4r_ctx
i_filter32f_8s_c3r_ctx = i_filter32f_8s_ac4r_ctx
i_filter32f_8s_c4r_ctx = i_filter32f_8s_ac4r_ctx
def i_filter32f_8u16s_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter32f_8u16s_c1r_ctx = i_filter32f_8u16s_ac4r_ctx
i_filter32f_8u16s_c3r_ctx = i_filter32f_8u16s_ac4r_ctx
i_filter32f_8u16s_c4r_ctx = i_filter32f_8u16s_ac4r_ctx
def i_filter32f_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter32f_8u_c1r_ctx = i_filter32f_8u_ac4r_ctx
i_filter32f_8u_c2r_ctx = i_filter32f_8u_ac4r_ctx
i_filter32f_8u_c3r_ctx = i_filter32f_8u_ac4r_ctx
i_filter32f_8u_c4r_ctx = i_filter32f_8u_ac4r_ctx
def i_filter_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_16s_c1r_ctx = i_filter_16s_ac4r_ctx
i_filter_16s_c3r_ctx = i_filter_16s_ac4r_ctx
i_filter_16s_c4r_ctx = i_filter_16s_ac4r_ctx
def i_filter_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_16u_c1r_ctx = i_filter_16u_ac4r_ctx
i_filter_16u_c3r_ctx = i_filter_16u_ac4r_ctx
i_filter_16u_c4r_ctx = i_filter_16u_ac4r_ctx
def i_filter_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_32f_c1r_ctx = i_filter_32f_ac4r_ctx
i_filter_32f_c2r_ctx = i_filter_32f_ac4r_ctx
i_filter_32f_c3r_ctx = i_filter_32f_ac4r_ctx
i_filter_32f_c4r_ctx = i_filter_32f_ac4r_ctx
def i_filter_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float64], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_8u_c1r_ctx = i_filter_8u_ac4r_ctx
i_filter_8u_c3r_ctx = i_filter_8u_ac4r_ctx
i_filter_8u_c4r_ctx = i_filter_8u_ac4r_ctx
def i_filter_bilateral_gauss_border_16u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Integer, nStepBetweenSrcPixels: Integer, nValSquareSigma: Real, nPosSquareSigma: Real, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_bilateral_gauss_border_16u_c3r_ctx = i_filter_bilateral_gauss_border_16u_c1r_ctx
def i_filter_bilateral_gauss_border_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Integer, nStepBetweenSrcPixels: Integer, nValSquareSigma: Real, nPosSquareSigma: Real, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_bilateral_gauss_border_32f_c3r_ctx = i_filter_bilateral_gauss_border_32f_c1r_ctx
def i_filter_bilateral_gauss_border_8u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Integer, nStepBetweenSrcPixels: Integer, nValSquareSigma: Real, nPosSquareSigma: Real, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_bilateral_gauss_border_8u_c3r_ctx = i_filter_bilateral_gauss_border_8u_c1r_ctx
def i_filter_border32f_16f_c1r_ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border32f_16f_c3r_ctx = i_filter_border32f_16f_c1r_ctx
i_filter_border32f_16f_c4r_ctx = i_filter_border32f_16f_c1r_ctx
def i_filter_border32f_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border32f_16s_c1r_ctx = i_filter_border32f_16s_ac4r_ctx
i_filter_border32f_16s_c3r_ctx = i_filter_border32f_16s_ac4r_ctx
i_filter_border32f_16s_c4r_ctx = i_filter_border32f_16s_ac4r_ctx
def i_filter_border32f_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border32f_16u_c1r_ctx = i_filter_border32f_16u_ac4r_ctx
i_filter_border32f_16u_c3r_ctx = i_filter_border32f_16u_ac4r_ctx
i_filter_border32f_16u_c4r_ctx = i_filter_border32f_16u_ac4r_ctx
def i_filter_border32f_32s_ac4r_ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border32f_32s_c1r_ctx = i_filter_border32f_32s_ac4r_ctx
i_filter_border32f_32s_c3r_ctx = i_filter_border32f_32s_ac4r_ctx
i_filter_border32f_32s_c4r_ctx = i_filter_border32f_32s_ac4r_ctx
def i_filter_border32f_8s16s_ac4r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border32f_8s16s_c1r_ctx = i_filter_border32f_8s16s_ac4r_ctx
i_filter_border32f_8s16s_c3r_ctx = i_filter_border32f_8s16s_ac4r_ctx
i_filter_border32f_8s16s_c4r_ctx = i_filter_border32f_8s16s_ac4r_ctx
def i_filter_border32f_8s_ac4r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border32f_8s_c1r_ctx = i_filter_border32f_8s_ac4r_ctx
i_filter_border32f_8s_c2r_ctx = i_filter_border32f_8s_ac4r_ctx
i_filter_border32f_8s_c3r_ctx = i_filter_border32f_8s_ac4r_ctx
i_filter_border32f_8s_c4r_ctx = i_filter_border32f_8s_ac4r_ctx
def i_filter_border32f_8u16s_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border32f_8u16s_c1r_ctx = i_filter_border32f_8u16s_ac4r_ctx
i_filter_border32f_8u16s_c3r_ctx = i_filter_border32f_8u16s_ac4r_ctx
i_filter_border32f_8u16s_c4r_ctx = i_filter_border32f_8u16s_ac4r_ctx
def i_filter_border32f_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border32f_8u_c1r_ctx = i_filter_border32f_8u_ac4r_ctx
i_filter_border32f_8u_c2r_ctx = i_filter_border32f_8u_ac4r_ctx
i_filter_border32f_8u_c3r_ctx = i_filter_border32f_8u_ac4r_ctx
i_filter_border32f_8u_c4r_ctx = i_filter_border32f_8u_ac4r_ctx
def i_filter_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border_16s_c1r_ctx = i_filter_border_16s_ac4r_ctx
i_filter_border_16s_c3r_ctx = i_filter_border_16s_ac4r_ctx
i_filter_border_16s_c4r_ctx = i_filter_border_16s_ac4r_ctx
def i_filter_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border_16u_c1r_ctx = i_filter_border_16u_ac4r_ctx
i_filter_border_16u_c3r_ctx = i_filter_border_16u_ac4r_ctx
i_filter_border_16u_c4r_ctx = i_filter_border_16u_ac4r_ctx
def i_filter_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border_32f_c1r_ctx = i_filter_border_32f_ac4r_ctx
i_filter_border_32f_c2r_ctx = i_filter_border_32f_ac4r_ctx
i_filter_border_32f_c3r_ctx = i_filter_border_32f_ac4r_ctx
i_filter_border_32f_c4r_ctx = i_filter_border_32f_ac4r_ctx
def i_filter_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_border_8u_c1r_ctx = i_filter_border_8u_ac4r_ctx
i_filter_border_8u_c3r_ctx = i_filter_border_8u_ac4r_ctx
i_filter_border_8u_c4r_ctx = i_filter_border_8u_ac4r_ctx
def i_filter_box_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_16s_c1r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_box_16s_c3r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_box_16s_c4r_ctx = i_filter_box_16s_ac4r_ctx
def i_filter_box_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_16u_c1r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_box_16u_c3r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_box_16u_c4r_ctx = i_filter_box_16u_ac4r_ctx
def i_filter_box_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_32f_c1r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_box_32f_c3r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_box_32f_c4r_ctx = i_filter_box_32f_ac4r_ctx
def i_filter_box_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_box_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_8u_c1r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_box_8u_c3r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_box_8u_c4r_ctx = i_filter_box_8u_ac4r_ctx
def i_filter_box_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_border_16s_c1r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_box_border_16s_c3r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_box_border_16s_c4r_ctx = i_filter_box_border_16s_ac4r_ctx
def i_filter_box_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_border_16u_c1r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_box_border_16u_c3r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_box_border_16u_c4r_ctx = i_filter_box_border_16u_ac4r_ctx
def i_filter_box_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_border_32f_c1r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_box_border_32f_c3r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_box_border_32f_c4r_ctx = i_filter_box_border_32f_ac4r_ctx
def i_filter_box_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_border_8u_c1r_ctx = i_filter_box_border_8u_ac4r_ctx
i_filter_box_border_8u_c3r_ctx = i_filter_box_border_8u_ac4r_ctx
i_filter_box_border_8u_c4r_ctx = i_filter_box_border_8u_ac4r_ctx
def i_filter_box_border_advanced_16s_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_border_advanced_16s_c3r_ctx = i_filter_box_border_advanced_16s_c1r_ctx
i_filter_box_border_advanced_16s_c4r_ctx = i_filter_box_border_advanced_16s_c1r_ctx
def i_filter_box_border_advanced_16u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_border_advanced_16u_c3r_ctx = i_filter_box_border_advanced_16u_c1r_ctx
i_filter_box_border_advanced_16u_c4r_ctx = i_filter_box_border_advanced_16u_c1r_ctx
def i_filter_box_border_advanced_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_border_advanced_32f_c3r_ctx = i_filter_box_border_advanced_32f_c1r_ctx
i_filter_box_border_advanced_32f_c4r_ctx = i_filter_box_border_advanced_32f_c1r_ctx
def i_filter_box_border_advanced_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float64], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer64: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_box_border_advanced_8u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_box_border_advanced_8u_c3r_ctx = i_filter_box_border_advanced_8u_c1r_ctx
i_filter_box_border_advanced_8u_c4r_ctx = i_filter_box_border_advanced_8u_c1r_ctx
def i_filter_box_border_advanced_get_device_buffer_size(oSizeROI: Struct[NppiSize], nChannels: Integer) -> int: ...
i_filter_box_border_advanced_get_device_buffer_size_64 = i_filter_box_border_advanced_get_device_buffer_size
def i_filter_canny_border_8u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eFilterType: Integer, eMaskSize: Integer, nLowThreshold: Integer, nHighThreshold: Integer, eNorm: Integer, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_canny_border_8u_c3c1r_ctx = i_filter_canny_border_8u_c1r_ctx
i_filter_canny_border_get_buffer_size = i_distance_transform_pba_get_antialiasing_buffer_size
def i_filter_column32f_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column32f_16s_c1r_ctx = i_filter_column32f_16s_ac4r_ctx
i_filter_column32f_16s_c3r_ctx = i_filter_column32f_16s_ac4r_ctx
i_filter_column32f_16s_c4r_ctx = i_filter_column32f_16s_ac4r_ctx
def i_filter_column32f_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column32f_16u_c1r_ctx = i_filter_column32f_16u_ac4r_ctx
i_filter_column32f_16u_c3r_ctx = i_filter_column32f_16u_ac4r_ctx
i_filter_column32f_16u_c4r_ctx = i_filter_column32f_16u_ac4r_ctx
def i_filter_column32f_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column32f_8u_c1r_ctx = i_filter_column32f_8u_ac4r_ctx
i_filter_column32f_8u_c3r_ctx = i_filter_column32f_8u_ac4r_ctx
i_filter_column32f_8u_c4r_ctx = i_filter_column32f_8u_ac4r_ctx
def i_filter_column_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_16s_c1r_ctx = i_filter_column_16s_ac4r_ctx
i_filter_column_16s_c3r_ctx = i_filter_column_16s_ac4r_ctx
i_filter_column_16s_c4r_ctx = i_filter_column_16s_ac4r_ctx
def i_filter_column_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_16u_c1r_ctx = i_filter_column_16u_ac4r_ctx
i_filter_column_16u_c3r_ctx = i_filter_column_16u_ac4r_ctx
i_filter_column_16u_c4r_ctx = i_filter_column_16u_ac4r_ctx
def i_filter_column_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_32f_c1r_ctx = i_filter_column_32f_ac4r_ctx
i_filter_column_32f_c3r_ctx = i_filter_column_32f_ac4r_ctx
i_filter_column_32f_c4r_ctx = i_filter_column_32f_ac4r_ctx
def i_filter_column_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float64], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_column_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_8u_c1r_ctx = i_filter_column_8u_ac4r_ctx
i_filter_column_8u_c3r_ctx = i_filter_column_8u_ac4r_ctx
i_filter_column_8u_c4r_ctx = i_filter_column_8u_ac4r_ctx
def i_filter_column_border32f_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_border32f_16s_c1r_ctx = i_filter_column_border32f_16s_ac4r_ctx
i_filter_column_border32f_16s_c3r_ctx = i_filter_column_border32f_16s_ac4r_ctx
i_filter_column_border32f_16s_c4r_ctx = i_filter_column_border32f_16s_ac4r_ctx
def i_filter_column_border32f_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_border32f_16u_c1r_ctx = i_filter_column_border32f_16u_ac4r_ctx
i_filter_column_border32f_16u_c3r_ctx = i_filter_column_border32f_16u_ac4r_ctx
i_filter_column_border32f_16u_c4r_ctx = i_filter_column_border32f_16u_ac4r_ctx
def i_filter_column_border32f_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_border32f_8u_c1r_ctx = i_filter_column_border32f_8u_ac4r_ctx
i_filter_column_border32f_8u_c3r_ctx = i_filter_column_border32f_8u_ac4r_ctx
i_filter_column_border32f_8u_c4r_ctx = i_filter_column_border32f_8u_ac4r_ctx
def i_filter_column_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_border_16s_c1r_ctx = i_filter_column_border_16s_ac4r_ctx
i_filter_column_border_16s_c3r_ctx = i_filter_column_border_16s_ac4r_ctx
i_filter_column_border_16s_c4r_ctx = i_filter_column_border_16s_ac4r_ctx
def i_filter_column_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_border_16u_c1r_ctx = i_filter_column_border_16u_ac4r_ctx
i_filter_column_border_16u_c3r_ctx = i_filter_column_border_16u_ac4r_ctx
i_filter_column_border_16u_c4r_ctx = i_filter_column_border_16u_ac4r_ctx
def i_filter_column_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_border_32f_c1r_ctx = i_filter_column_border_32f_ac4r_ctx
i_filter_column_border_32f_c3r_ctx = i_filter_column_border_32f_ac4r_ctx
i_filter_column_border_32f_c4r_ctx = i_filter_column_border_32f_ac4r_ctx
def i_filter_column_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_column_border_8u_c1r_ctx = i_filter_column_border_8u_ac4r_ctx
i_filter_column_border_8u_c3r_ctx = i_filter_column_border_8u_ac4r_ctx
i_filter_column_border_8u_c4r_ctx = i_filter_column_border_8u_ac4r_ctx
def i_filter_gauss_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_16s_c1r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_gauss_16s_c3r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_gauss_16s_c4r_ctx = i_filter_gauss_16s_ac4r_ctx
def i_filter_gauss_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_16u_c1r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_gauss_16u_c3r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_gauss_16u_c4r_ctx = i_filter_gauss_16u_ac4r_ctx
def i_filter_gauss_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_gauss_32f_c3r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_gauss_32f_c4r_ctx = i_filter_gauss_32f_ac4r_ctx
def i_filter_gauss_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_8u_c1r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_gauss_8u_c3r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_gauss_8u_c4r_ctx = i_filter_gauss_8u_ac4r_ctx
def i_filter_gauss_advanced_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_advanced_16s_c1r_ctx = i_filter_gauss_advanced_16s_ac4r_ctx
i_filter_gauss_advanced_16s_c3r_ctx = i_filter_gauss_advanced_16s_ac4r_ctx
i_filter_gauss_advanced_16s_c4r_ctx = i_filter_gauss_advanced_16s_ac4r_ctx
def i_filter_gauss_advanced_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_advanced_16u_c1r_ctx = i_filter_gauss_advanced_16u_ac4r_ctx
i_filter_gauss_advanced_16u_c3r_ctx = i_filter_gauss_advanced_16u_ac4r_ctx
i_filter_gauss_advanced_16u_c4r_ctx = i_filter_gauss_advanced_16u_ac4r_ctx
def i_filter_gauss_advanced_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_advanced_32f_c1r_ctx = i_filter_gauss_advanced_32f_ac4r_ctx
i_filter_gauss_advanced_32f_c3r_ctx = i_filter_gauss_advanced_32f_ac4r_ctx
i_filter_gauss_advanced_32f_c4r_ctx = i_filter_gauss_advanced_32f_ac4r_ctx
def i_filter_gauss_advanced_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_advanced_8u_c1r_ctx = i_filter_gauss_advanced_8u_ac4r_ctx
i_filter_gauss_advanced_8u_c3r_ctx = i_filter_gauss_advanced_8u_ac4r_ctx
i_filter_gauss_advanced_8u_c4r_ctx = i_filter_gauss_advanced_8u_ac4r_ctx
def i_filter_gauss_advanced_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_advanced_border_16s_c1r_ctx = i_filter_gauss_advanced_border_16s_ac4r_ctx
i_filter_gauss_advanced_border_16s_c3r_ctx = i_filter_gauss_advanced_border_16s_ac4r_ctx
i_filter_gauss_advanced_border_16s_c4r_ctx = i_filter_gauss_advanced_border_16s_ac4r_ctx
def i_filter_gauss_advanced_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_advanced_border_16u_c1r_ctx = i_filter_gauss_advanced_border_16u_ac4r_ctx
i_filter_gauss_advanced_border_16u_c3r_ctx = i_filter_gauss_advanced_border_16u_ac4r_ctx
i_filter_gauss_advanced_border_16u_c4r_ctx = i_filter_gauss_advanced_border_16u_ac4r_ctx
def i_filter_gauss_advanced_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_advanced_border_32f_c1r_ctx = i_filter_gauss_advanced_border_32f_ac4r_ctx
i_filter_gauss_advanced_border_32f_c3r_ctx = i_filter_gauss_advanced_border_32f_ac4r_ctx
i_filter_gauss_advanced_border_32f_c4r_ctx = i_filter_gauss_advanced_border_32f_ac4r_ctx
def i_filter_gauss_advanced_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_advanced_border_8u_c1r_ctx = i_filter_gauss_advanced_border_8u_ac4r_ctx
i_filter_gauss_advanced_border_8u_c3r_ctx = i_filter_gauss_advanced_border_8u_ac4r_ctx
i_filter_gauss_advanced_border_8u_c4r_ctx = i_filter_gauss_advanced_border_8u_ac4r_ctx
def i_filter_gauss_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_border_16s_c1r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_gauss_border_16s_c3r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_gauss_border_16s_c4r_ctx = i_filter_gauss_border_16s_ac4r_ctx
def i_filter_gauss_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_border_16u_c1r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_gauss_border_16u_c3r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_gauss_border_16u_c4r_ctx = i_filter_gauss_border_16u_ac4r_ctx
def i_filter_gauss_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_gauss_border_32f_c3r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_gauss_border_32f_c4r_ctx = i_filter_gauss_border_32f_ac4r_ctx
def i_filter_gauss_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_border_8u_c1r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_gauss_border_8u_c3r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_gauss_border_8u_c4r_ctx = i_filter_gauss_border_8u_ac4r_ctx
def i_filter_gauss_pyramid_layer_down_border_16u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRate: Real, nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_pyramid_layer_down_border_16u_c3r_ctx = i_filter_gauss_pyramid_layer_down_border_16u_c1r_ctx
def i_filter_gauss_pyramid_layer_down_border_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRate: Real, nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_pyramid_layer_down_border_32f_c3r_ctx = i_filter_gauss_pyramid_layer_down_border_32f_c1r_ctx
def i_filter_gauss_pyramid_layer_down_border_8u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRate: Real, nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_gauss_pyramid_layer_down_border_8u_c3r_ctx = i_filter_gauss_pyramid_layer_down_border_8u_c1r_ctx
i_filter_gauss_pyramid_layer_up_border_16u_c1r_ctx = i_filter_gauss_pyramid_layer_down_border_16u_c1r_ctx
i_filter_gauss_pyramid_layer_up_border_16u_c3r_ctx = i_filter_gauss_pyramid_layer_down_border_16u_c1r_ctx
i_filter_gauss_pyramid_layer_up_border_32f_c1r_ctx = i_filter_gauss_pyramid_layer_down_border_32f_c1r_ctx
i_filter_gauss_pyramid_layer_up_border_32f_c3r_ctx = i_filter_gauss_pyramid_layer_down_border_32f_c1r_ctx
i_filter_gauss_pyramid_layer_up_border_8u_c1r_ctx = i_filter_gauss_pyramid_layer_down_border_8u_c1r_ctx
i_filter_gauss_pyramid_layer_up_border_8u_c3r_ctx = i_filter_gauss_pyramid_layer_down_border_8u_c1r_ctx
def i_filter_harris_corners_border_8u32f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eFilterType: Integer, eMaskSize: Integer, eAvgWindowSize: Integer, nK: Real, nScale: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_harris_corners_border_get_buffer_size = i_distance_transform_pba_get_antialiasing_buffer_size
i_filter_high_pass_16s_ac4r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_high_pass_16s_c1r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_high_pass_16s_c3r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_high_pass_16s_c4r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_high_pass_16u_ac4r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_high_pass_16u_c1r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_high_pass_16u_c3r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_high_pass_16u_c4r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_high_pass_32f_ac4r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_high_pass_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_high_pass_32f_c3r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_high_pass_32f_c4r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_high_pass_8u_ac4r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_high_pass_8u_c1r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_high_pass_8u_c3r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_high_pass_8u_c4r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_high_pass_border_16s_ac4r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_high_pass_border_16s_c1r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_high_pass_border_16s_c3r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_high_pass_border_16s_c4r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_high_pass_border_16u_ac4r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_high_pass_border_16u_c1r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_high_pass_border_16u_c3r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_high_pass_border_16u_c4r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_high_pass_border_32f_ac4r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_high_pass_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_high_pass_border_32f_c3r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_high_pass_border_32f_c4r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_high_pass_border_8u_ac4r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_high_pass_border_8u_c1r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_high_pass_border_8u_c3r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_high_pass_border_8u_c4r_ctx = i_filter_gauss_border_8u_ac4r_ctx
def i_filter_hough_line_8u32f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSizeROI: Struct[NppiSize], nDelta: Struct[NppPointPolar], nThreshold: Integer, pDeviceLines: DeviceArray[NppPointPolar], nMaxLineCount: Integer, pDeviceLineCount: DeviceArray[int32], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_hough_line_get_buffer_size(oSizeROI: Struct[NppiSize], nDelta: Struct[NppPointPolar], nMaxLineCount: Integer) -> int: ...
def i_filter_hough_line_region_8u32f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSizeROI: Struct[NppiSize], nDelta: Struct[NppPointPolar], nThreshold: Integer, pDeviceLines: DeviceArray[NppPointPolar], oDstROI: HostValues[NppPointPolar], nMaxLineCount: Integer, pDeviceLineCount: DeviceArray[int32], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_laplace_16s_ac4r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_laplace_16s_c1r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_laplace_16s_c3r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_laplace_16s_c4r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_laplace_32f_ac4r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_laplace_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_laplace_32f_c3r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_laplace_32f_c4r_ctx = i_filter_gauss_32f_ac4r_ctx
def i_filter_laplace_8s16s_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_laplace_8u16s_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_laplace_8u_ac4r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_laplace_8u_c1r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_laplace_8u_c3r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_laplace_8u_c4r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_laplace_border_16s_ac4r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_laplace_border_16s_c1r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_laplace_border_16s_c3r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_laplace_border_16s_c4r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_laplace_border_32f_ac4r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_laplace_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_laplace_border_32f_c3r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_laplace_border_32f_c4r_ctx = i_filter_gauss_border_32f_ac4r_ctx
def i_filter_laplace_border_8s16s_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_laplace_border_8u16s_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_laplace_border_8u_ac4r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_laplace_border_8u_c1r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_laplace_border_8u_c3r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_laplace_border_8u_c4r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_low_pass_16s_ac4r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_low_pass_16s_c1r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_low_pass_16s_c3r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_low_pass_16s_c4r_ctx = i_filter_gauss_16s_ac4r_ctx
i_filter_low_pass_16u_ac4r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_low_pass_16u_c1r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_low_pass_16u_c3r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_low_pass_16u_c4r_ctx = i_filter_gauss_16u_ac4r_ctx
i_filter_low_pass_32f_ac4r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_low_pass_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_low_pass_32f_c3r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_low_pass_32f_c4r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_low_pass_8u_ac4r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_low_pass_8u_c1r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_low_pass_8u_c3r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_low_pass_8u_c4r_ctx = i_filter_gauss_8u_ac4r_ctx
i_filter_low_pass_border_16s_ac4r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_low_pass_border_16s_c1r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_low_pass_border_16s_c3r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_low_pass_border_16s_c4r_ctx = i_filter_gauss_border_16s_ac4r_ctx
i_filter_low_pass_border_16u_ac4r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_low_pass_border_16u_c1r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_low_pass_border_16u_c3r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_low_pass_border_16u_c4r_ctx = i_filter_gauss_border_16u_ac4r_ctx
i_filter_low_pass_border_32f_ac4r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_low_pass_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_low_pass_border_32f_c3r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_low_pass_border_32f_c4r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_low_pass_border_8u_ac4r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_low_pass_border_8u_c1r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_low_pass_border_8u_c3r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_low_pass_border_8u_c4r_ctx = i_filter_gauss_border_8u_ac4r_ctx
i_filter_max_16s_ac4r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_max_16s_c1r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_max_16s_c3r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_max_16s_c4r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_max_16u_ac4r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_max_16u_c1r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_max_16u_c3r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_max_16u_c4r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_max_32f_ac4r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_max_32f_c1r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_max_32f_c3r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_max_32f_c4r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_max_8u_ac4r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_max_8u_c1r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_max_8u_c3r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_max_8u_c4r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_max_border_16s_ac4r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_max_border_16s_c1r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_max_border_16s_c3r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_max_border_16s_c4r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_max_border_16u_ac4r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_max_border_16u_c1r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_max_border_16u_c3r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_max_border_16u_c4r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_max_border_32f_ac4r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_max_border_32f_c1r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_max_border_32f_c3r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_max_border_32f_c4r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_max_border_8u_ac4r_ctx = i_filter_box_border_8u_ac4r_ctx
i_filter_max_border_8u_c1r_ctx = i_filter_box_border_8u_ac4r_ctx
i_filter_max_border_8u_c3r_ctx = i_filter_box_border_8u_ac4r_ctx
i_filter_max_border_8u_c4r_ctx = i_filter_box_border_8u_ac4r_ctx
def i_filter_median_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_median_16s_c1r_ctx = i_filter_median_16s_ac4r_ctx
i_filter_median_16s_c3r_ctx = i_filter_median_16s_ac4r_ctx
i_filter_median_16s_c4r_ctx = i_filter_median_16s_ac4r_ctx
def i_filter_median_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_median_16u_c1r_ctx = i_filter_median_16u_ac4r_ctx
i_filter_median_16u_c3r_ctx = i_filter_median_16u_ac4r_ctx
i_filter_median_16u_c4r_ctx = i_filter_median_16u_ac4r_ctx
def i_filter_median_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_median_32f_c1r_ctx = i_filter_median_32f_ac4r_ctx
i_filter_median_32f_c3r_ctx = i_filter_median_32f_ac4r_ctx
i_filter_median_32f_c4r_ctx = i_filter_median_32f_ac4r_ctx
def i_filter_median_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_median_8u_c1r_ctx = i_filter_median_8u_ac4r_ctx
i_filter_median_8u_c3r_ctx = i_filter_median_8u_ac4r_ctx
i_filter_median_8u_c4r_ctx = i_filter_median_8u_ac4r_ctx
def i_filter_median_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_median_border_16s_c1r_ctx = i_filter_median_border_16s_ac4r_ctx
i_filter_median_border_16s_c3r_ctx = i_filter_median_border_16s_ac4r_ctx
i_filter_median_border_16s_c4r_ctx = i_filter_median_border_16s_ac4r_ctx
def i_filter_median_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_median_border_16u_c1r_ctx = i_filter_median_border_16u_ac4r_ctx
i_filter_median_border_16u_c3r_ctx = i_filter_median_border_16u_ac4r_ctx
i_filter_median_border_16u_c4r_ctx = i_filter_median_border_16u_ac4r_ctx
def i_filter_median_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_median_border_32f_c1r_ctx = i_filter_median_border_32f_ac4r_ctx
i_filter_median_border_32f_c3r_ctx = i_filter_median_border_32f_ac4r_ctx
i_filter_median_border_32f_c4r_ctx = i_filter_median_border_32f_ac4r_ctx
def i_filter_median_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_median_border_8u_c1r_ctx = i_filter_median_border_8u_ac4r_ctx
i_filter_median_border_8u_c3r_ctx = i_filter_median_border_8u_ac4r_ctx
i_filter_median_border_8u_c4r_ctx = i_filter_median_border_8u_ac4r_ctx
def i_filter_median_border_get_buffer_size_16s_ac4r_ctx(oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
i_filter_median_border_get_buffer_size_16s_c1r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_16s_c3r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_16s_c4r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_16u_ac4r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_16u_c1r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_16u_c3r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_16u_c4r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_32f_ac4r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_32f_c1r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_32f_c3r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_32f_c4r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_8u_ac4r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_8u_c1r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_8u_c3r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
i_filter_median_border_get_buffer_size_8u_c4r_ctx = i_filter_median_border_get_buffer_size_16s_ac4r_ctx
def i_filter_median_get_buffer_size_16s_ac4r_ctx(oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
i_filter_median_get_buffer_size_16s_c1r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_16s_c3r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_16s_c4r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_16u_ac4r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_16u_c1r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_16u_c3r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_16u_c4r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_32f_ac4r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_32f_c1r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_32f_c3r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_32f_c4r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_8u_ac4r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_8u_c1r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_8u_c3r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_median_get_buffer_size_8u_c4r_ctx = i_filter_median_get_buffer_size_16s_ac4r_ctx
i_filter_min_16s_ac4r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_min_16s_c1r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_min_16s_c3r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_min_16s_c4r_ctx = i_filter_box_16s_ac4r_ctx
i_filter_min_16u_ac4r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_min_16u_c1r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_min_16u_c3r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_min_16u_c4r_ctx = i_filter_box_16u_ac4r_ctx
i_filter_min_32f_ac4r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_min_32f_c1r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_min_32f_c3r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_min_32f_c4r_ctx = i_filter_box_32f_ac4r_ctx
i_filter_min_8u_ac4r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_min_8u_c1r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_min_8u_c3r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_min_8u_c4r_ctx = i_filter_box_8u_ac4r_ctx
i_filter_min_border_16s_ac4r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_min_border_16s_c1r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_min_border_16s_c3r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_min_border_16s_c4r_ctx = i_filter_box_border_16s_ac4r_ctx
i_filter_min_border_16u_ac4r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_min_border_16u_c1r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_min_border_16u_c3r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_min_border_16u_c4r_ctx = i_filter_box_border_16u_ac4r_ctx
i_filter_min_border_32f_ac4r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_min_border_32f_c1r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_min_border_32f_c3r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_min_border_32f_c4r_ctx = i_filter_box_border_32f_ac4r_ctx
i_filter_min_border_8u_ac4r_ctx = i_filter_box_border_8u_ac4r_ctx
i_filter_min_border_8u_c1r_ctx = i_filter_box_border_8u_ac4r_ctx
i_filter_min_border_8u_c3r_ctx = i_filter_box_border_8u_ac4r_ctx
i_filter_min_border_8u_c4r_ctx = i_filter_box_border_8u_ac4r_ctx
def i_filter_prewitt_horiz_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_prewitt_horiz_16s_c1r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_prewitt_horiz_16s_c3r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_prewitt_horiz_16s_c4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
def i_filter_prewitt_horiz_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_prewitt_horiz_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_prewitt_horiz_32f_c3r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_prewitt_horiz_32f_c4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
def i_filter_prewitt_horiz_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_prewitt_horiz_8u_c1r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_prewitt_horiz_8u_c3r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_prewitt_horiz_8u_c4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
def i_filter_prewitt_horiz_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_prewitt_horiz_border_16s_c1r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_prewitt_horiz_border_16s_c3r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_prewitt_horiz_border_16s_c4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
def i_filter_prewitt_horiz_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_prewitt_horiz_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_prewitt_horiz_border_32f_c3r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_prewitt_horiz_border_32f_c4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
def i_filter_prewitt_horiz_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_prewitt_horiz_border_8u_c1r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_prewitt_horiz_border_8u_c3r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_prewitt_horiz_border_8u_c4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_prewitt_vert_16s_ac4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_prewitt_vert_16s_c1r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_prewitt_vert_16s_c3r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_prewitt_vert_16s_c4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_prewitt_vert_32f_ac4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_prewitt_vert_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_prewitt_vert_32f_c3r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_prewitt_vert_32f_c4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_prewitt_vert_8u_ac4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_prewitt_vert_8u_c1r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_prewitt_vert_8u_c3r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_prewitt_vert_8u_c4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_prewitt_vert_border_16s_ac4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_prewitt_vert_border_16s_c1r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_prewitt_vert_border_16s_c3r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_prewitt_vert_border_16s_c4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_prewitt_vert_border_32f_ac4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_prewitt_vert_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_prewitt_vert_border_32f_c3r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_prewitt_vert_border_32f_c4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_prewitt_vert_border_8u_ac4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_prewitt_vert_border_8u_c1r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_prewitt_vert_border_8u_c3r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_prewitt_vert_border_8u_c4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_roberts_down_16s_ac4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_roberts_down_16s_c1r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_roberts_down_16s_c3r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_roberts_down_16s_c4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_roberts_down_32f_ac4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_roberts_down_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_roberts_down_32f_c3r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_roberts_down_32f_c4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_roberts_down_8u_ac4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_roberts_down_8u_c1r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_roberts_down_8u_c3r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_roberts_down_8u_c4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_roberts_down_border_16s_ac4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_roberts_down_border_16s_c1r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_roberts_down_border_16s_c3r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_roberts_down_border_16s_c4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_roberts_down_border_32f_ac4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_roberts_down_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_roberts_down_border_32f_c3r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_roberts_down_border_32f_c4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_roberts_down_border_8u_ac4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_roberts_down_border_8u_c1r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_roberts_down_border_8u_c3r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_roberts_down_border_8u_c4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_roberts_up_16s_ac4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_roberts_up_16s_c1r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_roberts_up_16s_c3r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_roberts_up_16s_c4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_roberts_up_32f_ac4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_roberts_up_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_roberts_up_32f_c3r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_roberts_up_32f_c4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_roberts_up_8u_ac4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_roberts_up_8u_c1r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_roberts_up_8u_c3r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_roberts_up_8u_c4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_roberts_up_border_16s_ac4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_roberts_up_border_16s_c1r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_roberts_up_border_16s_c3r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_roberts_up_border_16s_c4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_roberts_up_border_32f_ac4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_roberts_up_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_roberts_up_border_32f_c3r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_roberts_up_border_32f_c4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_roberts_up_border_8u_ac4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_roberts_up_border_8u_c1r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_roberts_up_border_8u_c3r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_roberts_up_border_8u_c4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_row32f_16s_ac4r_ctx = i_filter_column32f_16s_ac4r_ctx
i_filter_row32f_16s_c1r_ctx = i_filter_column32f_16s_ac4r_ctx
i_filter_row32f_16s_c3r_ctx = i_filter_column32f_16s_ac4r_ctx
i_filter_row32f_16s_c4r_ctx = i_filter_column32f_16s_ac4r_ctx
i_filter_row32f_16u_ac4r_ctx = i_filter_column32f_16u_ac4r_ctx
i_filter_row32f_16u_c1r_ctx = i_filter_column32f_16u_ac4r_ctx
i_filter_row32f_16u_c3r_ctx = i_filter_column32f_16u_ac4r_ctx
i_filter_row32f_16u_c4r_ctx = i_filter_column32f_16u_ac4r_ctx
i_filter_row32f_8u_ac4r_ctx = i_filter_column32f_8u_ac4r_ctx
i_filter_row32f_8u_c1r_ctx = i_filter_column32f_8u_ac4r_ctx
i_filter_row32f_8u_c3r_ctx = i_filter_column32f_8u_ac4r_ctx
i_filter_row32f_8u_c4r_ctx = i_filter_column32f_8u_ac4r_ctx
i_filter_row_16s_ac4r_ctx = i_filter_column_16s_ac4r_ctx
i_filter_row_16s_c1r_ctx = i_filter_column_16s_ac4r_ctx
i_filter_row_16s_c3r_ctx = i_filter_column_16s_ac4r_ctx
i_filter_row_16s_c4r_ctx = i_filter_column_16s_ac4r_ctx
i_filter_row_16u_ac4r_ctx = i_filter_column_16u_ac4r_ctx
i_filter_row_16u_c1r_ctx = i_filter_column_16u_ac4r_ctx
i_filter_row_16u_c3r_ctx = i_filter_column_16u_ac4r_ctx
i_filter_row_16u_c4r_ctx = i_filter_column_16u_ac4r_ctx
i_filter_row_32f_ac4r_ctx = i_filter_column_32f_ac4r_ctx
i_filter_row_32f_c1r_ctx = i_filter_column_32f_ac4r_ctx
i_filter_row_32f_c3r_ctx = i_filter_column_32f_ac4r_ctx
i_filter_row_32f_c4r_ctx = i_filter_column_32f_ac4r_ctx
i_filter_row_64f_c1r_ctx = i_filter_column_64f_c1r_ctx
i_filter_row_8u_ac4r_ctx = i_filter_column_8u_ac4r_ctx
i_filter_row_8u_c1r_ctx = i_filter_column_8u_ac4r_ctx
i_filter_row_8u_c3r_ctx = i_filter_column_8u_ac4r_ctx
i_filter_row_8u_c4r_ctx = i_filter_column_8u_ac4r_ctx
i_filter_row_border32f_16s_ac4r_ctx = i_filter_column_border32f_16s_ac4r_ctx
i_filter_row_border32f_16s_c1r_ctx = i_filter_column_border32f_16s_ac4r_ctx
i_filter_row_border32f_16s_c3r_ctx = i_filter_column_border32f_16s_ac4r_ctx
i_filter_row_border32f_16s_c4r_ctx = i_filter_column_border32f_16s_ac4r_ctx
i_filter_row_border32f_16u_ac4r_ctx = i_filter_column_border32f_16u_ac4r_ctx
i_filter_row_border32f_16u_c1r_ctx = i_filter_column_border32f_16u_ac4r_ctx
i_filter_row_border32f_16u_c3r_ctx = i_filter_column_border32f_16u_ac4r_ctx
i_filter_row_border32f_16u_c4r_ctx = i_filter_column_border32f_16u_ac4r_ctx
i_filter_row_border32f_8u_ac4r_ctx = i_filter_column_border32f_8u_ac4r_ctx
i_filter_row_border32f_8u_c1r_ctx = i_filter_column_border32f_8u_ac4r_ctx
i_filter_row_border32f_8u_c3r_ctx = i_filter_column_border32f_8u_ac4r_ctx
i_filter_row_border32f_8u_c4r_ctx = i_filter_column_border32f_8u_ac4r_ctx
i_filter_row_border_16s_ac4r_ctx = i_filter_column_border_16s_ac4r_ctx
i_filter_row_border_16s_c1r_ctx = i_filter_column_border_16s_ac4r_ctx
i_filter_row_border_16s_c3r_ctx = i_filter_column_border_16s_ac4r_ctx
i_filter_row_border_16s_c4r_ctx = i_filter_column_border_16s_ac4r_ctx
i_filter_row_border_16u_ac4r_ctx = i_filter_column_border_16u_ac4r_ctx
i_filter_row_border_16u_c1r_ctx = i_filter_column_border_16u_ac4r_ctx
i_filter_row_border_16u_c3r_ctx = i_filter_column_border_16u_ac4r_ctx
i_filter_row_border_16u_c4r_ctx = i_filter_column_border_16u_ac4r_ctx
i_filter_row_border_32f_ac4r_ctx = i_filter_column_border_32f_ac4r_ctx
i_filter_row_border_32f_c1r_ctx = i_filter_column_border_32f_ac4r_ctx
i_filter_row_border_32f_c3r_ctx = i_filter_column_border_32f_ac4r_ctx
i_filter_row_border_32f_c4r_ctx = i_filter_column_border_32f_ac4r_ctx
i_filter_row_border_8u_ac4r_ctx = i_filter_column_border_8u_ac4r_ctx
i_filter_row_border_8u_c1r_ctx = i_filter_column_border_8u_ac4r_ctx
i_filter_row_border_8u_c3r_ctx = i_filter_column_border_8u_ac4r_ctx
i_filter_row_border_8u_c4r_ctx = i_filter_column_border_8u_ac4r_ctx
i_filter_scharr_horiz_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
def i_filter_scharr_horiz_8s16s_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_scharr_horiz_8u16s_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_scharr_horiz_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
def i_filter_scharr_horiz_border_8s16s_c1r_ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_scharr_horiz_border_8u16s_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_scharr_vert_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_scharr_vert_8s16s_c1r_ctx = i_filter_scharr_horiz_8s16s_c1r_ctx
i_filter_scharr_vert_8u16s_c1r_ctx = i_filter_scharr_horiz_8u16s_c1r_ctx
i_filter_scharr_vert_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_scharr_vert_border_8s16s_c1r_ctx = i_filter_scharr_horiz_border_8s16s_c1r_ctx
i_filter_scharr_vert_border_8u16s_c1r_ctx = i_filter_scharr_horiz_border_8u16s_c1r_ctx
i_filter_sharpen_16s_ac4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sharpen_16s_c1r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sharpen_16s_c3r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sharpen_16s_c4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
def i_filter_sharpen_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_sharpen_16u_c1r_ctx = i_filter_sharpen_16u_ac4r_ctx
i_filter_sharpen_16u_c3r_ctx = i_filter_sharpen_16u_ac4r_ctx
i_filter_sharpen_16u_c4r_ctx = i_filter_sharpen_16u_ac4r_ctx
i_filter_sharpen_32f_ac4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sharpen_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sharpen_32f_c3r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sharpen_32f_c4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sharpen_8u_ac4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sharpen_8u_c1r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sharpen_8u_c3r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sharpen_8u_c4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sharpen_border_16s_ac4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sharpen_border_16s_c1r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sharpen_border_16s_c3r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sharpen_border_16s_c4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
def i_filter_sharpen_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_sharpen_border_16u_c1r_ctx = i_filter_sharpen_border_16u_ac4r_ctx
i_filter_sharpen_border_16u_c3r_ctx = i_filter_sharpen_border_16u_ac4r_ctx
i_filter_sharpen_border_16u_c4r_ctx = i_filter_sharpen_border_16u_ac4r_ctx
i_filter_sharpen_border_32f_ac4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sharpen_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sharpen_border_32f_c3r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sharpen_border_32f_c4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sharpen_border_8u_ac4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sharpen_border_8u_c1r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sharpen_border_8u_c3r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sharpen_border_8u_c4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_cross_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_sobel_cross_8s16s_c1r_ctx = i_filter_laplace_8s16s_c1r_ctx
i_filter_sobel_cross_8u16s_c1r_ctx = i_filter_laplace_8u16s_c1r_ctx
i_filter_sobel_cross_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_sobel_cross_border_8s16s_c1r_ctx = i_filter_laplace_border_8s16s_c1r_ctx
i_filter_sobel_cross_border_8u16s_c1r_ctx = i_filter_laplace_border_8u16s_c1r_ctx
i_filter_sobel_horiz_16s_ac4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sobel_horiz_16s_c1r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sobel_horiz_16s_c3r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sobel_horiz_16s_c4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sobel_horiz_32f_ac4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sobel_horiz_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sobel_horiz_32f_c3r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sobel_horiz_32f_c4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sobel_horiz_8s16s_c1r_ctx = i_filter_laplace_8s16s_c1r_ctx
i_filter_sobel_horiz_8u16s_c1r_ctx = i_filter_laplace_8u16s_c1r_ctx
i_filter_sobel_horiz_8u_ac4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sobel_horiz_8u_c1r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sobel_horiz_8u_c3r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sobel_horiz_8u_c4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sobel_horiz_border_16s_ac4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sobel_horiz_border_16s_c1r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sobel_horiz_border_16s_c3r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sobel_horiz_border_16s_c4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sobel_horiz_border_32f_ac4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sobel_horiz_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sobel_horiz_border_32f_c3r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sobel_horiz_border_32f_c4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sobel_horiz_border_8s16s_c1r_ctx = i_filter_laplace_border_8s16s_c1r_ctx
i_filter_sobel_horiz_border_8u16s_c1r_ctx = i_filter_laplace_border_8u16s_c1r_ctx
i_filter_sobel_horiz_border_8u_ac4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_horiz_border_8u_c1r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_horiz_border_8u_c3r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_horiz_border_8u_c4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_horiz_mask_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_sobel_horiz_mask_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_sobel_horiz_second_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_sobel_horiz_second_8s16s_c1r_ctx = i_filter_laplace_8s16s_c1r_ctx
i_filter_sobel_horiz_second_8u16s_c1r_ctx = i_filter_laplace_8u16s_c1r_ctx
i_filter_sobel_horiz_second_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_sobel_horiz_second_border_8s16s_c1r_ctx = i_filter_laplace_border_8s16s_c1r_ctx
i_filter_sobel_horiz_second_border_8u16s_c1r_ctx = i_filter_laplace_border_8u16s_c1r_ctx
i_filter_sobel_vert_16s_ac4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sobel_vert_16s_c1r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sobel_vert_16s_c3r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sobel_vert_16s_c4r_ctx = i_filter_prewitt_horiz_16s_ac4r_ctx
i_filter_sobel_vert_32f_ac4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sobel_vert_32f_c1r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sobel_vert_32f_c3r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sobel_vert_32f_c4r_ctx = i_filter_prewitt_horiz_32f_ac4r_ctx
i_filter_sobel_vert_8s16s_c1r_ctx = i_filter_laplace_8s16s_c1r_ctx
i_filter_sobel_vert_8u16s_c1r_ctx = i_filter_laplace_8u16s_c1r_ctx
i_filter_sobel_vert_8u_ac4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sobel_vert_8u_c1r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sobel_vert_8u_c3r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sobel_vert_8u_c4r_ctx = i_filter_prewitt_horiz_8u_ac4r_ctx
i_filter_sobel_vert_border_16s_ac4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sobel_vert_border_16s_c1r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sobel_vert_border_16s_c3r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sobel_vert_border_16s_c4r_ctx = i_filter_prewitt_horiz_border_16s_ac4r_ctx
i_filter_sobel_vert_border_32f_ac4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sobel_vert_border_32f_c1r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sobel_vert_border_32f_c3r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sobel_vert_border_32f_c4r_ctx = i_filter_prewitt_horiz_border_32f_ac4r_ctx
i_filter_sobel_vert_border_8s16s_c1r_ctx = i_filter_laplace_border_8s16s_c1r_ctx
i_filter_sobel_vert_border_8u16s_c1r_ctx = i_filter_laplace_border_8u16s_c1r_ctx
i_filter_sobel_vert_border_8u_ac4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_vert_border_8u_c1r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_vert_border_8u_c3r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_vert_border_8u_c4r_ctx = i_filter_prewitt_horiz_border_8u_ac4r_ctx
i_filter_sobel_vert_mask_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_sobel_vert_mask_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_sobel_vert_second_32f_c1r_ctx = i_filter_gauss_32f_ac4r_ctx
i_filter_sobel_vert_second_8s16s_c1r_ctx = i_filter_laplace_8s16s_c1r_ctx
i_filter_sobel_vert_second_8u16s_c1r_ctx = i_filter_laplace_8u16s_c1r_ctx
i_filter_sobel_vert_second_border_32f_c1r_ctx = i_filter_gauss_border_32f_ac4r_ctx
i_filter_sobel_vert_second_border_8s16s_c1r_ctx = i_filter_laplace_border_8s16s_c1r_ctx
i_filter_sobel_vert_second_border_8u16s_c1r_ctx = i_filter_laplace_border_8u16s_c1r_ctx
def i_filter_threshold_adaptive_box_border_8u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], nDelta: Real, nValGT: Integer, nValLE: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_filter_unsharp_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Real, nSigma: Real, nWeight: Real, nThreshold: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_unsharp_border_16s_c1r_ctx = i_filter_unsharp_border_16s_ac4r_ctx
i_filter_unsharp_border_16s_c3r_ctx = i_filter_unsharp_border_16s_ac4r_ctx
i_filter_unsharp_border_16s_c4r_ctx = i_filter_unsharp_border_16s_ac4r_ctx
def i_filter_unsharp_border_16u_ac4r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Real, nSigma: Real, nWeight: Real, nThreshold: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_unsharp_border_16u_c1r_ctx = i_filter_unsharp_border_16u_ac4r_ctx
i_filter_unsharp_border_16u_c3r_ctx = i_filter_unsharp_border_16u_ac4r_ctx
i_filter_unsharp_border_16u_c4r_ctx = i_filter_unsharp_border_16u_ac4r_ctx
def i_filter_unsharp_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Real, nSigma: Real, nWeight: Real, nThreshold: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_unsharp_border_32f_c1r_ctx = i_filter_unsharp_border_32f_ac4r_ctx
i_filter_unsharp_border_32f_c3r_ctx = i_filter_unsharp_border_32f_ac4r_ctx
i_filter_unsharp_border_32f_c4r_ctx = i_filter_unsharp_border_32f_ac4r_ctx
def i_filter_unsharp_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Real, nSigma: Real, nWeight: Real, nThreshold: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_unsharp_border_8u_c1r_ctx = i_filter_unsharp_border_8u_ac4r_ctx
i_filter_unsharp_border_8u_c3r_ctx = i_filter_unsharp_border_8u_ac4r_ctx
i_filter_unsharp_border_8u_c4r_ctx = i_filter_unsharp_border_8u_ac4r_ctx
def i_filter_unsharp_get_buffer_size_16s_ac4r(nRadius: Real, nSigma: Real) -> int: ...
i_filter_unsharp_get_buffer_size_16s_c1r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_16s_c3r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_16s_c4r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_16u_ac4r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_16u_c1r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_16u_c3r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_16u_c4r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_32f_ac4r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_32f_c1r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_32f_c3r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_32f_c4r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_8u_ac4r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_8u_c1r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_8u_c3r = i_filter_unsharp_get_buffer_size_16s_ac4r
i_filter_unsharp_get_buffer_size_8u_c4r = i_filter_unsharp_get_buffer_size_16s_ac4r
def i_filter_wiener_border_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], aNoise: HostValues[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_wiener_border_16s_c1r_ctx = i_filter_wiener_border_16s_ac4r_ctx
i_filter_wiener_border_16s_c3r_ctx = i_filter_wiener_border_16s_ac4r_ctx
i_filter_wiener_border_16s_c4r_ctx = i_filter_wiener_border_16s_ac4r_ctx
def i_filter_wiener_border_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], aNoise: HostValues[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_wiener_border_32f_c1r_ctx = i_filter_wiener_border_32f_ac4r_ctx
i_filter_wiener_border_32f_c3r_ctx = i_filter_wiener_border_32f_ac4r_ctx
i_filter_wiener_border_32f_c4r_ctx = i_filter_wiener_border_32f_ac4r_ctx
def i_filter_wiener_border_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], aNoise: HostValues[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_filter_wiener_border_8u_c1r_ctx = i_filter_wiener_border_8u_ac4r_ctx
i_filter_wiener_border_8u_c3r_ctx = i_filter_wiener_border_8u_ac4r_ctx
i_filter_wiener_border_8u_c4r_ctx = i_filter_wiener_border_8u_ac4r_ctx
def i_flood_fill_16u_c1ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_16u_c3ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint16], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_32u_c1ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_32u_c3ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint32], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_8u_c1ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_8u_c3ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint8], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_boundary_16u_c1ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_boundary_16u_c3ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint16], aBoundaryValues: HostValues[uint16], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_boundary_32u_c1ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_boundary_32u_c3ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint32], aBoundaryValues: HostValues[uint32], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_boundary_8u_c1ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_boundary_8u_c3ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint8], aBoundaryValues: HostValues[uint8], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_flood_fill_get_buffer_size = i_distance_transform_pba_get_antialiasing_buffer_size
def i_flood_fill_gradient_16u_c1ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_16u_c3ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint16], aMax: HostValues[uint16], aNewValues: HostValues[uint16], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_32u_c1ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_32u_c3ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint32], aMax: HostValues[uint32], aNewValues: HostValues[uint32], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_8u_c1ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_8u_c3ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint8], aMax: HostValues[uint8], aNewValues: HostValues[uint8], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_boundary_16u_c1ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_boundary_16u_c3ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint16], aMax: HostValues[uint16], aNewValues: HostValues[uint16], aBoundaryValues: HostValues[uint16], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_boundary_32u_c1ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_boundary_32u_c3ir_ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint32], aMax: HostValues[uint32], aNewValues: HostValues[uint32], aBoundaryValues: HostValues[uint32], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_boundary_8u_c1ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_flood_fill_gradient_boundary_8u_c3ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint8], aMax: HostValues[uint8], aNewValues: HostValues[uint8], aBoundaryValues: HostValues[uint8], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_flood_fill_range_16u_c1ir_ctx = i_flood_fill_gradient_16u_c1ir_ctx
i_flood_fill_range_16u_c3ir_ctx = i_flood_fill_gradient_16u_c3ir_ctx
i_flood_fill_range_32u_c1ir_ctx = i_flood_fill_gradient_32u_c1ir_ctx
i_flood_fill_range_32u_c3ir_ctx = i_flood_fill_gradient_32u_c3ir_ctx
i_flood_fill_range_8u_c1ir_ctx = i_flood_fill_gradient_8u_c1ir_ctx
i_flood_fill_range_8u_c3ir_ctx = i_flood_fill_gradient_8u_c3ir_ctx
i_flood_fill_range_boundary_16u_c1ir_ctx = i_flood_fill_gradient_boundary_16u_c1ir_ctx
i_flood_fill_range_boundary_16u_c3ir_ctx = i_flood_fill_gradient_boundary_16u_c3ir_ctx
i_flood_fill_range_boundary_32u_c1ir_ctx = i_flood_fill_gradient_boundary_32u_c1ir_ctx
i_flood_fill_range_boundary_32u_c3ir_ctx = i_flood_fill_gradient_boundary_32u_c3ir_ctx
i_flood_fill_range_boundary_8u_c1ir_ctx = i_flood_fill_gradient_boundary_8u_c1ir_ctx
i_flood_fill_range_boundary_8u_c3ir_ctx = i_flood_fill_gradient_boundary_8u_c3ir_ctx
def i_get_filter_gauss_pyramid_layer_down_border_dst_roi(nSrcROIWidth: Integer, nSrcROIHeight: Integer, nRate: Real) -> NppiSize: ...
def i_get_filter_gauss_pyramid_layer_up_border_dst_roi(nSrcROIWidth: Integer, nSrcROIHeight: Integer, nRate: Real) -> tuple[NppiSize, NppiSize]: ...
def i_gradient_vector_prewitt_border_16s32f_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDstX: DeviceArray[float32], nDstXStep: Integer, pDstY: DeviceArray[float32], nDstYStep: Integer, pDstMag: DeviceArray[float32], nDstMagStep: Integer, pDstAngle: DeviceArray[float32], nDstAngleStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eNorm: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_gradient_vector_prewitt_border_16s32f_c3c1r_ctx = i_gradient_vector_prewitt_border_16s32f_c1r_ctx
def i_gradient_vector_prewitt_border_16u32f_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDstX: DeviceArray[float32], nDstXStep: Integer, pDstY: DeviceArray[float32], nDstYStep: Integer, pDstMag: DeviceArray[float32], nDstMagStep: Integer, pDstAngle: DeviceArray[float32], nDstAngleStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eNorm: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_gradient_vector_prewitt_border_16u32f_c3c1r_ctx = i_gradient_vector_prewitt_border_16u32f_c1r_ctx
def i_gradient_vector_prewitt_border_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDstX: DeviceArray[float32], nDstXStep: Integer, pDstY: DeviceArray[float32], nDstYStep: Integer, pDstMag: DeviceArray[float32], nDstMagStep: Integer, pDstAngle: DeviceArray[float32], nDstAngleStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eNorm: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_gradient_vector_prewitt_border_32f_c3c1r_ctx = i_gradient_vector_prewitt_border_32f_c1r_ctx
def i_gradient_vector_prewitt_border_8u16s_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDstX: DeviceArray[int16], nDstXStep: Integer, pDstY: DeviceArray[int16], nDstYStep: Integer, pDstMag: DeviceArray[int16], nDstMagStep: Integer, pDstAngle: DeviceArray[float32], nDstAngleStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eNorm: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_gradient_vector_prewitt_border_8u16s_c3c1r_ctx = i_gradient_vector_prewitt_border_8u16s_c1r_ctx
i_gradient_vector_scharr_border_16s32f_c1r_ctx = i_gradient_vector_prewitt_border_16s32f_c1r_ctx
i_gradient_vector_scharr_border_16s32f_c3c1r_ctx = i_gradient_vector_prewitt_border_16s32f_c1r_ctx
i_gradient_vector_scharr_border_16u32f_c1r_ctx = i_gradient_vector_prewitt_border_16u32f_c1r_ctx
i_gradient_vector_scharr_border_16u32f_c3c1r_ctx = i_gradient_vector_prewitt_border_16u32f_c1r_ctx
i_gradient_vector_scharr_border_32f_c1r_ctx = i_gradient_vector_prewitt_border_32f_c1r_ctx
i_gradient_vector_scharr_border_32f_c3c1r_ctx = i_gradient_vector_prewitt_border_32f_c1r_ctx
i_gradient_vector_scharr_border_8u16s_c1r_ctx = i_gradient_vector_prewitt_border_8u16s_c1r_ctx
i_gradient_vector_scharr_border_8u16s_c3c1r_ctx = i_gradient_vector_prewitt_border_8u16s_c1r_ctx
i_gradient_vector_sobel_border_16s32f_c1r_ctx = i_gradient_vector_prewitt_border_16s32f_c1r_ctx
i_gradient_vector_sobel_border_16s32f_c3c1r_ctx = i_gradient_vector_prewitt_border_16s32f_c1r_ctx
i_gradient_vector_sobel_border_16u32f_c1r_ctx = i_gradient_vector_prewitt_border_16u32f_c1r_ctx
i_gradient_vector_sobel_border_16u32f_c3c1r_ctx = i_gradient_vector_prewitt_border_16u32f_c1r_ctx
i_gradient_vector_sobel_border_32f_c1r_ctx = i_gradient_vector_prewitt_border_32f_c1r_ctx
i_gradient_vector_sobel_border_32f_c3c1r_ctx = i_gradient_vector_prewitt_border_32f_c1r_ctx
i_gradient_vector_sobel_border_8u16s_c1r_ctx = i_gradient_vector_prewitt_border_8u16s_c1r_ctx
i_gradient_vector_sobel_border_8u16s_c3c1r_ctx = i_gradient_vector_prewitt_border_8u16s_c1r_ctx
def i_histogram_of_gradients_border_16s32f_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], hpLocations: HostValues[NppiPoint], nLocations: Integer, pDstWindowDescriptorBuffer: DeviceArray[float32], oSizeROI: Struct[NppiSize], oHOGConfig: Struct[NppiHOGConfig], pScratchBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_histogram_of_gradients_border_16s32f_c3r_ctx = i_histogram_of_gradients_border_16s32f_c1r_ctx
def i_histogram_of_gradients_border_16u32f_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], hpLocations: HostValues[NppiPoint], nLocations: Integer, pDstWindowDescriptorBuffer: DeviceArray[float32], oSizeROI: Struct[NppiSize], oHOGConfig: Struct[NppiHOGConfig], pScratchBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_histogram_of_gradients_border_16u32f_c3r_ctx = i_histogram_of_gradients_border_16u32f_c1r_ctx
def i_histogram_of_gradients_border_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], hpLocations: HostValues[NppiPoint], nLocations: Integer, pDstWindowDescriptorBuffer: DeviceArray[float32], oSizeROI: Struct[NppiSize], oHOGConfig: Struct[NppiHOGConfig], pScratchBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_histogram_of_gradients_border_32f_c3r_ctx = i_histogram_of_gradients_border_32f_c1r_ctx
def i_histogram_of_gradients_border_8u32f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], hpLocations: HostValues[NppiPoint], nLocations: Integer, pDstWindowDescriptorBuffer: DeviceArray[float32], oSizeROI: Struct[NppiSize], oHOGConfig: Struct[NppiHOGConfig], pScratchBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_histogram_of_gradients_border_8u32f_c3r_ctx = i_histogram_of_gradients_border_8u32f_c1r_ctx
def i_histogram_of_gradients_border_get_buffer_size(oHOGConfig: Struct[NppiHOGConfig], hpLocations: HostValues[NppiPoint], nLocations: Integer, oSizeROI: Struct[NppiSize]) -> int: ...
def i_histogram_of_gradients_border_get_descriptors_size(oHOGConfig: Struct[NppiHOGConfig], nLocations: Integer) -> int: ...
def i_label_markers_uf_16u32u_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_label_markers_uf_32u_c1r_ctx(pSrc: DeviceArray[uint32], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_label_markers_uf_8u32u_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_label_markers_uf_batch_16u32u_c1r_advanced_ctx(pSrcBatchList: DeviceArray[NppiImageDescriptor], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oMaxSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_label_markers_uf_batch_16u32u_c1r_ctx(pSrcBatchList: DeviceArray[NppiImageDescriptor], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_label_markers_uf_batch_32u_c1r_advanced_ctx = i_label_markers_uf_batch_16u32u_c1r_advanced_ctx
i_label_markers_uf_batch_32u_c1r_ctx = i_label_markers_uf_batch_16u32u_c1r_ctx
i_label_markers_uf_batch_8u32u_c1r_advanced_ctx = i_label_markers_uf_batch_16u32u_c1r_advanced_ctx
i_label_markers_uf_batch_8u32u_c1r_ctx = i_label_markers_uf_batch_16u32u_c1r_ctx
i_label_markers_uf_get_buffer_size_32u_c1r = i_distance_transform_pba_get_antialiasing_buffer_size
def i_segment_watershed_16u_c1ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, pMarkerLabels: DeviceArray[uint32], nMarkerLabelsStep: Integer, eNorm: Integer, eSegmentBoundaryType: Integer, oSizeROI: Struct[NppiSize], pDeviceMemoryBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_segment_watershed_8u_c1ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, pMarkerLabels: DeviceArray[uint32], nMarkerLabelsStep: Integer, eNorm: Integer, eSegmentBoundaryType: Integer, oSizeROI: Struct[NppiSize], pDeviceMemoryBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_segment_watershed_get_buffer_size_16u_c1r = i_distance_transform_pba_get_antialiasing_buffer_size
i_segment_watershed_get_buffer_size_8u_c1r = i_distance_transform_pba_get_antialiasing_buffer_size
def i_signed_distance_transform_abs_pba_32f64f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_signed_distance_transform_abs_pba_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_signed_distance_transform_abs_pba_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_signed_distance_transform_pba_32f64f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_signed_distance_transform_pba_32f_c1r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_signed_distance_transform_pba_64f_c1r_ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_signed_distance_transform_pba_get_64f_buffer_size = i_distance_transform_pba_get_antialiasing_buffer_size
i_signed_distance_transform_pba_get_antialiasing_buffer_size = i_distance_transform_pba_get_antialiasing_buffer_size
i_signed_distance_transform_pba_get_buffer_size = i_distance_transform_pba_get_antialiasing_buffer_size
def i_sum_window_column_16s32f_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_sum_window_column_16s32f_c3r_ctx = i_sum_window_column_16s32f_c1r_ctx
i_sum_window_column_16s32f_c4r_ctx = i_sum_window_column_16s32f_c1r_ctx
def i_sum_window_column_16u32f_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_sum_window_column_16u32f_c3r_ctx = i_sum_window_column_16u32f_c1r_ctx
i_sum_window_column_16u32f_c4r_ctx = i_sum_window_column_16u32f_c1r_ctx
def i_sum_window_column_8u32f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_sum_window_column_8u32f_c3r_ctx = i_sum_window_column_8u32f_c1r_ctx
i_sum_window_column_8u32f_c4r_ctx = i_sum_window_column_8u32f_c1r_ctx
def i_sum_window_column_border_16s32f_c1r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_sum_window_column_border_16s32f_c3r_ctx = i_sum_window_column_border_16s32f_c1r_ctx
i_sum_window_column_border_16s32f_c4r_ctx = i_sum_window_column_border_16s32f_c1r_ctx
def i_sum_window_column_border_16u32f_c1r_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_sum_window_column_border_16u32f_c3r_ctx = i_sum_window_column_border_16u32f_c1r_ctx
i_sum_window_column_border_16u32f_c4r_ctx = i_sum_window_column_border_16u32f_c1r_ctx
def i_sum_window_column_border_8u32f_c1r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_sum_window_column_border_8u32f_c3r_ctx = i_sum_window_column_border_8u32f_c1r_ctx
i_sum_window_column_border_8u32f_c4r_ctx = i_sum_window_column_border_8u32f_c1r_ctx
i_sum_window_row_16s32f_c1r_ctx = i_sum_window_column_16s32f_c1r_ctx
i_sum_window_row_16s32f_c3r_ctx = i_sum_window_column_16s32f_c1r_ctx
i_sum_window_row_16s32f_c4r_ctx = i_sum_window_column_16s32f_c1r_ctx
i_sum_window_row_16u32f_c1r_ctx = i_sum_window_column_16u32f_c1r_ctx
i_sum_window_row_16u32f_c3r_ctx = i_sum_window_column_16u32f_c1r_ctx
i_sum_window_row_16u32f_c4r_ctx = i_sum_window_column_16u32f_c1r_ctx
i_sum_window_row_8u32f_c1r_ctx = i_sum_window_column_8u32f_c1r_ctx
i_sum_window_row_8u32f_c3r_ctx = i_sum_window_column_8u32f_c1r_ctx
i_sum_window_row_8u32f_c4r_ctx = i_sum_window_column_8u32f_c1r_ctx
i_sum_window_row_border_16s32f_c1r_ctx = i_sum_window_column_border_16s32f_c1r_ctx
i_sum_window_row_border_16s32f_c3r_ctx = i_sum_window_column_border_16s32f_c1r_ctx
i_sum_window_row_border_16s32f_c4r_ctx = i_sum_window_column_border_16s32f_c1r_ctx
i_sum_window_row_border_16u32f_c1r_ctx = i_sum_window_column_border_16u32f_c1r_ctx
i_sum_window_row_border_16u32f_c3r_ctx = i_sum_window_column_border_16u32f_c1r_ctx
i_sum_window_row_border_16u32f_c4r_ctx = i_sum_window_column_border_16u32f_c1r_ctx
i_sum_window_row_border_8u32f_c1r_ctx = i_sum_window_column_border_8u32f_c1r_ctx
i_sum_window_row_border_8u32f_c3r_ctx = i_sum_window_column_border_8u32f_c1r_ctx
i_sum_window_row_border_8u32f_c4r_ctx = i_sum_window_column_border_8u32f_c1r_ctx
def nppiCompressMarkerLabelsGetBufferSize_32u_C1R(nStartingNumber: Integer, hpBufferSize: Pointer) -> int: ...
def nppiCompressMarkerLabelsUFBatch_32u_C1IR_Advanced_Ctx(pSrcDstBatchList: DeviceArray[NppiImageDescriptor], pBufferList: DeviceArray[NppiBufferDescriptor], pNewMaxLabelIDList: DeviceArray[uint32], nBatchSize: Integer, oMaxSizeROI: Struct[NppiSize], nLargestPerImageBufferSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCompressMarkerLabelsUFBatch_32u_C1IR_Ctx(pSrcDstBatchList: DeviceArray[NppiImageDescriptor], pBufferList: DeviceArray[NppiBufferDescriptor], pNewMaxLabelIDList: DeviceArray[uint32], nBatchSize: Integer, oSizeROI: Struct[NppiSize], nPerImageBufferSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCompressMarkerLabelsUF_32u_C1IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nStartingNumber: Integer, pNewNumber: Pointer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCompressedMarkerLabelsUFContoursGenerateGeometryLists_C1R_Ctx(pMarkerLabelsInfoListDev: DeviceArray[NppiCompressedMarkerLabelsInfo], pMarkerLabelsInfoListHost: HostArray[NppiCompressedMarkerLabelsInfo], pContoursDirectionImageDev: DeviceArray[NppiContourPixelDirectionInfo], nContoursDirectionImageStep: Integer, pContoursPixelGeometryListsDev: DeviceArray[NppiContourPixelGeometryInfo], pContoursPixelGeometryListsHost: HostArray[NppiContourPixelGeometryInfo], pContoursGeometryImageHost: HostArray[uint8], nContoursGeometryImageStep: Integer, pContoursPixelCountsListDev: DeviceArray[uint32], pContoursPixelsFoundListDev: DeviceArray[uint32], pContoursPixelsFoundListHost: HostArray[uint32], pContoursPixelsStartingOffsetDev: DeviceArray[uint32], pContoursPixelsStartingOffsetHost: HostArray[uint32], nTotalImagePixelContourCount: Integer, nMaxMarkerLabelID: Integer, nFirstContourGeometryListID: Integer, nLastContourGeometryListID: Integer, pContoursBlockSegmentListDev: DeviceArray[NppiContourBlockSegment], pContoursBlockSegmentListHost: HostArray[NppiContourBlockSegment], bOutputInCounterclockwiseOrder: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiCompressedMarkerLabelsUFGetContoursBlockSegmentListSize_C1R(pContoursPixelCountsListHost: HostValues[uint32], nTotalImagePixelContourCount: Integer, nCompressedLabelCount: Integer, nFirstContourGeometryListID: Integer, nLastContourGeometryListID: Integer, hpBufferSize: Pointer) -> int: ...
def nppiCompressedMarkerLabelsUFGetGeometryListsSize_C1R(nMaxContourPixelGeometryInfoCount: Integer, hpBufferSize: Pointer) -> int: ...
def nppiCompressedMarkerLabelsUFGetInfoListSize_32u_C1R(nMaxMarkerLabelID: Integer, hpBufferSize: Pointer) -> int: ...
def nppiCompressedMarkerLabelsUFInfo_32u_C1R_Ctx(pCompressedMarkerLabels: DeviceArray[uint32], nCompressedMarkerLabelsStep: Integer, oSizeROI: Struct[NppiSize], nMaxMarkerLabelID: Integer, pMarkerLabelsInfoList: DeviceArray[NppiCompressedMarkerLabelsInfo], pContoursImage: DeviceArray[uint8], nContoursImageStep: Integer, pContoursDirectionImage: DeviceArray[NppiContourPixelDirectionInfo], nContoursDirectionImageStep: Integer, pContoursTotalsInfoHost: HostArray[NppiContourTotalsInfo], pContoursPixelCountsListDev: DeviceArray[uint32], pContoursPixelCountsListHost: HostArray[uint32], pContoursPixelStartingOffsetDev: DeviceArray[uint32], pContoursPixelStartingOffsetHost: HostArray[uint32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiContoursImageMarchingSquaresInterpolation_32f_C1R_Ctx(pContoursImageDev: DeviceArray[uint8], nContoursImageStep: Integer, pContoursInterpolatedImageDev: DeviceArray[NppiPoint32f], nContoursInterpolatedImageStep: Integer, pContoursDirectionImageDev: DeviceArray[NppiContourPixelDirectionInfo], nContoursDirectionImageStep: Integer, pContoursPixelGeometryListsDev: DeviceArray[NppiContourPixelGeometryInfo], pContoursPixelGeometryListsHost: HostArray[NppiContourPixelGeometryInfo], pContoursInterpolatedGeometryListsDev: DeviceArray[NppiPoint32f], pContoursPixelsFoundListHost: HostArray[uint32], pContoursPixelsStartingOffsetDev: DeviceArray[uint32], pContoursPixelsStartingOffsetHost: HostArray[uint32], nTotalImagePixelContourCount: Integer, nMaxMarkerLabelID: Integer, nFirstContourGeometryListID: Integer, nLastContourGeometryListID: Integer, pContoursBlockSegmentListDev: DeviceArray[NppiContourBlockSegment], pContoursBlockSegmentListHost: HostArray[NppiContourBlockSegment], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiContoursImageMarchingSquaresInterpolation_64f_C1R_Ctx(pContoursImageDev: DeviceArray[uint8], nContoursImageStep: Integer, pContoursInterpolatedImageDev: DeviceArray[NppiPoint64f], nContoursInterpolatedImageStep: Integer, pContoursDirectionImageDev: DeviceArray[NppiContourPixelDirectionInfo], nContoursDirectionImageStep: Integer, pContoursPixelGeometryListsDev: DeviceArray[NppiContourPixelGeometryInfo], pContoursPixelGeometryListsHost: HostArray[NppiContourPixelGeometryInfo], pContoursInterpolatedGeometryListsDev: DeviceArray[NppiPoint64f], pContoursPixelsFoundListHost: HostArray[uint32], pContoursPixelsStartingOffsetDev: DeviceArray[uint32], pContoursPixelsStartingOffsetHost: HostArray[uint32], nTotalImagePixelContourCount: Integer, nMaxMarkerLabelID: Integer, nFirstContourGeometryListID: Integer, nLastContourGeometryListID: Integer, pContoursBlockSegmentListDev: DeviceArray[NppiContourBlockSegment], pContoursBlockSegmentListHost: HostArray[NppiContourBlockSegment], oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_16s16u_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_16s32f_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_16s64f_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_16u16u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_16u32f_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_16u64f_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_32f64f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nMinSiteValue: Real, nMaxSiteValue: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, nMinSiteValue: Real, nMaxSiteValue: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_8s16u_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_8s32f_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_8s64f_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_8u16u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_8u32f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformAbsPBA_8u64f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBAGetAntialiasingBufferSize(oSizeROI: Struct[NppiSize], hpAntialiasingBufferSize: Pointer) -> int: ...
def nppiDistanceTransformPBAGetBufferSize(oSizeROI: Struct[NppiSize], hpBufferSize: Pointer) -> int: ...
def nppiDistanceTransformPBA_16s16u_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_16s32f_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_16s64f_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_16u16u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_16u32f_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_16u64f_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_32f64f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nMinSiteValue: Real, nMaxSiteValue: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, nMinSiteValue: Real, nMaxSiteValue: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_8s16u_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_8s32f_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_8s64f_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_8u16u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[uint16], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_8u32f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDistanceTransformPBA_8u64f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, nMinSiteValue: Integer, nMaxSiteValue: Integer, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilter32f_16f_C1R_Ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter32f_16f_C3R_Ctx = nppiFilter32f_16f_C1R_Ctx
nppiFilter32f_16f_C4R_Ctx = nppiFilter32f_16f_C1R_Ctx
def nppiFilter32f_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter32f_16s_C1R_Ctx = nppiFilter32f_16s_AC4R_Ctx
nppiFilter32f_16s_C3R_Ctx = nppiFilter32f_16s_AC4R_Ctx
nppiFilter32f_16s_C4R_Ctx = nppiFilter32f_16s_AC4R_Ctx
def nppiFilter32f_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter32f_16u_C1R_Ctx = nppiFilter32f_16u_AC4R_Ctx
nppiFilter32f_16u_C3R_Ctx = nppiFilter32f_16u_AC4R_Ctx
nppiFilter32f_16u_C4R_Ctx = nppiFilter32f_16u_AC4R_Ctx
def nppiFilter32f_32s_AC4R_Ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter32f_32s_C1R_Ctx = nppiFilter32f_32s_AC4R_Ctx
nppiFilter32f_32s_C3R_Ctx = nppiFilter32f_32s_AC4R_Ctx
nppiFilter32f_32s_C4R_Ctx = nppiFilter32f_32s_AC4R_Ctx
def nppiFilter32f_8s16s_AC4R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter32f_8s16s_C1R_Ctx = nppiFilter32f_8s16s_AC4R_Ctx
nppiFilter32f_8s16s_C3R_Ctx = nppiFilter32f_8s16s_AC4R_Ctx
nppiFilter32f_8s16s_C4R_Ctx = nppiFilter32f_8s16s_AC4R_Ctx
def nppiFilter32f_8s_AC4R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter32f_8s_C1R_Ctx = nppiFilter32f_8s_AC4R_Ctx
nppiFilter32f_8s_C2R_Ctx = nppiFilter32f_8s_AC4R_Ctx
nppiFilter32f_8s_C3R_Ctx = nppiFilter32f_8s_AC4R_Ctx
nppiFilter32f_8s_C4R_Ctx = nppiFilter32f_8s_AC4R_Ctx
def nppiFilter32f_8u16s_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter32f_8u16s_C1R_Ctx = nppiFilter32f_8u16s_AC4R_Ctx
nppiFilter32f_8u16s_C3R_Ctx = nppiFilter32f_8u16s_AC4R_Ctx
nppiFilter32f_8u16s_C4R_Ctx = nppiFilter32f_8u16s_AC4R_Ctx
def nppiFilter32f_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter32f_8u_C1R_Ctx = nppiFilter32f_8u_AC4R_Ctx
nppiFilter32f_8u_C2R_Ctx = nppiFilter32f_8u_AC4R_Ctx
nppiFilter32f_8u_C3R_Ctx = nppiFilter32f_8u_AC4R_Ctx
nppiFilter32f_8u_C4R_Ctx = nppiFilter32f_8u_AC4R_Ctx
def nppiFilterBilateralGaussBorder_16u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Integer, nStepBetweenSrcPixels: Integer, nValSquareSigma: Real, nPosSquareSigma: Real, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBilateralGaussBorder_16u_C3R_Ctx = nppiFilterBilateralGaussBorder_16u_C1R_Ctx
def nppiFilterBilateralGaussBorder_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Integer, nStepBetweenSrcPixels: Integer, nValSquareSigma: Real, nPosSquareSigma: Real, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBilateralGaussBorder_32f_C3R_Ctx = nppiFilterBilateralGaussBorder_32f_C1R_Ctx
def nppiFilterBilateralGaussBorder_8u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Integer, nStepBetweenSrcPixels: Integer, nValSquareSigma: Real, nPosSquareSigma: Real, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBilateralGaussBorder_8u_C3R_Ctx = nppiFilterBilateralGaussBorder_8u_C1R_Ctx
def nppiFilterBorder32f_16f_C1R_Ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder32f_16f_C3R_Ctx = nppiFilterBorder32f_16f_C1R_Ctx
nppiFilterBorder32f_16f_C4R_Ctx = nppiFilterBorder32f_16f_C1R_Ctx
def nppiFilterBorder32f_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder32f_16s_C1R_Ctx = nppiFilterBorder32f_16s_AC4R_Ctx
nppiFilterBorder32f_16s_C3R_Ctx = nppiFilterBorder32f_16s_AC4R_Ctx
nppiFilterBorder32f_16s_C4R_Ctx = nppiFilterBorder32f_16s_AC4R_Ctx
def nppiFilterBorder32f_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder32f_16u_C1R_Ctx = nppiFilterBorder32f_16u_AC4R_Ctx
nppiFilterBorder32f_16u_C3R_Ctx = nppiFilterBorder32f_16u_AC4R_Ctx
nppiFilterBorder32f_16u_C4R_Ctx = nppiFilterBorder32f_16u_AC4R_Ctx
def nppiFilterBorder32f_32s_AC4R_Ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder32f_32s_C1R_Ctx = nppiFilterBorder32f_32s_AC4R_Ctx
nppiFilterBorder32f_32s_C3R_Ctx = nppiFilterBorder32f_32s_AC4R_Ctx
nppiFilterBorder32f_32s_C4R_Ctx = nppiFilterBorder32f_32s_AC4R_Ctx
def nppiFilterBorder32f_8s16s_AC4R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder32f_8s16s_C1R_Ctx = nppiFilterBorder32f_8s16s_AC4R_Ctx
nppiFilterBorder32f_8s16s_C3R_Ctx = nppiFilterBorder32f_8s16s_AC4R_Ctx
nppiFilterBorder32f_8s16s_C4R_Ctx = nppiFilterBorder32f_8s16s_AC4R_Ctx
def nppiFilterBorder32f_8s_AC4R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder32f_8s_C1R_Ctx = nppiFilterBorder32f_8s_AC4R_Ctx
nppiFilterBorder32f_8s_C2R_Ctx = nppiFilterBorder32f_8s_AC4R_Ctx
nppiFilterBorder32f_8s_C3R_Ctx = nppiFilterBorder32f_8s_AC4R_Ctx
nppiFilterBorder32f_8s_C4R_Ctx = nppiFilterBorder32f_8s_AC4R_Ctx
def nppiFilterBorder32f_8u16s_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder32f_8u16s_C1R_Ctx = nppiFilterBorder32f_8u16s_AC4R_Ctx
nppiFilterBorder32f_8u16s_C3R_Ctx = nppiFilterBorder32f_8u16s_AC4R_Ctx
nppiFilterBorder32f_8u16s_C4R_Ctx = nppiFilterBorder32f_8u16s_AC4R_Ctx
def nppiFilterBorder32f_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder32f_8u_C1R_Ctx = nppiFilterBorder32f_8u_AC4R_Ctx
nppiFilterBorder32f_8u_C2R_Ctx = nppiFilterBorder32f_8u_AC4R_Ctx
nppiFilterBorder32f_8u_C3R_Ctx = nppiFilterBorder32f_8u_AC4R_Ctx
nppiFilterBorder32f_8u_C4R_Ctx = nppiFilterBorder32f_8u_AC4R_Ctx
def nppiFilterBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder_16s_C1R_Ctx = nppiFilterBorder_16s_AC4R_Ctx
nppiFilterBorder_16s_C3R_Ctx = nppiFilterBorder_16s_AC4R_Ctx
nppiFilterBorder_16s_C4R_Ctx = nppiFilterBorder_16s_AC4R_Ctx
def nppiFilterBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder_16u_C1R_Ctx = nppiFilterBorder_16u_AC4R_Ctx
nppiFilterBorder_16u_C3R_Ctx = nppiFilterBorder_16u_AC4R_Ctx
nppiFilterBorder_16u_C4R_Ctx = nppiFilterBorder_16u_AC4R_Ctx
def nppiFilterBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder_32f_C1R_Ctx = nppiFilterBorder_32f_AC4R_Ctx
nppiFilterBorder_32f_C2R_Ctx = nppiFilterBorder_32f_AC4R_Ctx
nppiFilterBorder_32f_C3R_Ctx = nppiFilterBorder_32f_AC4R_Ctx
nppiFilterBorder_32f_C4R_Ctx = nppiFilterBorder_32f_AC4R_Ctx
def nppiFilterBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBorder_8u_C1R_Ctx = nppiFilterBorder_8u_AC4R_Ctx
nppiFilterBorder_8u_C3R_Ctx = nppiFilterBorder_8u_AC4R_Ctx
nppiFilterBorder_8u_C4R_Ctx = nppiFilterBorder_8u_AC4R_Ctx
def nppiFilterBoxBorderAdvancedGetDeviceBufferSize(oSizeROI: Struct[NppiSize], nChannels: Integer, hpBufferSize: Pointer) -> int: ...
nppiFilterBoxBorderAdvancedGetDeviceBufferSize_64 = nppiFilterBoxBorderAdvancedGetDeviceBufferSize
def nppiFilterBoxBorderAdvanced_16s_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBoxBorderAdvanced_16s_C3R_Ctx = nppiFilterBoxBorderAdvanced_16s_C1R_Ctx
nppiFilterBoxBorderAdvanced_16s_C4R_Ctx = nppiFilterBoxBorderAdvanced_16s_C1R_Ctx
def nppiFilterBoxBorderAdvanced_16u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBoxBorderAdvanced_16u_C3R_Ctx = nppiFilterBoxBorderAdvanced_16u_C1R_Ctx
nppiFilterBoxBorderAdvanced_16u_C4R_Ctx = nppiFilterBoxBorderAdvanced_16u_C1R_Ctx
def nppiFilterBoxBorderAdvanced_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBoxBorderAdvanced_32f_C3R_Ctx = nppiFilterBoxBorderAdvanced_32f_C1R_Ctx
nppiFilterBoxBorderAdvanced_32f_C4R_Ctx = nppiFilterBoxBorderAdvanced_32f_C1R_Ctx
def nppiFilterBoxBorderAdvanced_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float64], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer64: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterBoxBorderAdvanced_8u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBoxBorderAdvanced_8u_C3R_Ctx = nppiFilterBoxBorderAdvanced_8u_C1R_Ctx
nppiFilterBoxBorderAdvanced_8u_C4R_Ctx = nppiFilterBoxBorderAdvanced_8u_C1R_Ctx
def nppiFilterBoxBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBoxBorder_16s_C1R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterBoxBorder_16s_C3R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterBoxBorder_16s_C4R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
def nppiFilterBoxBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBoxBorder_16u_C1R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterBoxBorder_16u_C3R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterBoxBorder_16u_C4R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
def nppiFilterBoxBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBoxBorder_32f_C1R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterBoxBorder_32f_C3R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterBoxBorder_32f_C4R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
def nppiFilterBoxBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBoxBorder_8u_C1R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterBoxBorder_8u_C3R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterBoxBorder_8u_C4R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
def nppiFilterBox_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBox_16s_C1R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterBox_16s_C3R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterBox_16s_C4R_Ctx = nppiFilterBox_16s_AC4R_Ctx
def nppiFilterBox_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBox_16u_C1R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterBox_16u_C3R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterBox_16u_C4R_Ctx = nppiFilterBox_16u_AC4R_Ctx
def nppiFilterBox_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBox_32f_C1R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterBox_32f_C3R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterBox_32f_C4R_Ctx = nppiFilterBox_32f_AC4R_Ctx
def nppiFilterBox_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterBox_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterBox_8u_C1R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterBox_8u_C3R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterBox_8u_C4R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterCannyBorderGetBufferSize = nppiDistanceTransformPBAGetBufferSize
def nppiFilterCannyBorder_8u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eFilterType: Integer, eMaskSize: Integer, nLowThreshold: Integer, nHighThreshold: Integer, eNorm: Integer, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterCannyBorder_8u_C3C1R_Ctx = nppiFilterCannyBorder_8u_C1R_Ctx
def nppiFilterColumn32f_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumn32f_16s_C1R_Ctx = nppiFilterColumn32f_16s_AC4R_Ctx
nppiFilterColumn32f_16s_C3R_Ctx = nppiFilterColumn32f_16s_AC4R_Ctx
nppiFilterColumn32f_16s_C4R_Ctx = nppiFilterColumn32f_16s_AC4R_Ctx
def nppiFilterColumn32f_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumn32f_16u_C1R_Ctx = nppiFilterColumn32f_16u_AC4R_Ctx
nppiFilterColumn32f_16u_C3R_Ctx = nppiFilterColumn32f_16u_AC4R_Ctx
nppiFilterColumn32f_16u_C4R_Ctx = nppiFilterColumn32f_16u_AC4R_Ctx
def nppiFilterColumn32f_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumn32f_8u_C1R_Ctx = nppiFilterColumn32f_8u_AC4R_Ctx
nppiFilterColumn32f_8u_C3R_Ctx = nppiFilterColumn32f_8u_AC4R_Ctx
nppiFilterColumn32f_8u_C4R_Ctx = nppiFilterColumn32f_8u_AC4R_Ctx
def nppiFilterColumnBorder32f_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumnBorder32f_16s_C1R_Ctx = nppiFilterColumnBorder32f_16s_AC4R_Ctx
nppiFilterColumnBorder32f_16s_C3R_Ctx = nppiFilterColumnBorder32f_16s_AC4R_Ctx
nppiFilterColumnBorder32f_16s_C4R_Ctx = nppiFilterColumnBorder32f_16s_AC4R_Ctx
def nppiFilterColumnBorder32f_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumnBorder32f_16u_C1R_Ctx = nppiFilterColumnBorder32f_16u_AC4R_Ctx
nppiFilterColumnBorder32f_16u_C3R_Ctx = nppiFilterColumnBorder32f_16u_AC4R_Ctx
nppiFilterColumnBorder32f_16u_C4R_Ctx = nppiFilterColumnBorder32f_16u_AC4R_Ctx
def nppiFilterColumnBorder32f_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumnBorder32f_8u_C1R_Ctx = nppiFilterColumnBorder32f_8u_AC4R_Ctx
nppiFilterColumnBorder32f_8u_C3R_Ctx = nppiFilterColumnBorder32f_8u_AC4R_Ctx
nppiFilterColumnBorder32f_8u_C4R_Ctx = nppiFilterColumnBorder32f_8u_AC4R_Ctx
def nppiFilterColumnBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumnBorder_16s_C1R_Ctx = nppiFilterColumnBorder_16s_AC4R_Ctx
nppiFilterColumnBorder_16s_C3R_Ctx = nppiFilterColumnBorder_16s_AC4R_Ctx
nppiFilterColumnBorder_16s_C4R_Ctx = nppiFilterColumnBorder_16s_AC4R_Ctx
def nppiFilterColumnBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumnBorder_16u_C1R_Ctx = nppiFilterColumnBorder_16u_AC4R_Ctx
nppiFilterColumnBorder_16u_C3R_Ctx = nppiFilterColumnBorder_16u_AC4R_Ctx
nppiFilterColumnBorder_16u_C4R_Ctx = nppiFilterColumnBorder_16u_AC4R_Ctx
def nppiFilterColumnBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumnBorder_32f_C1R_Ctx = nppiFilterColumnBorder_32f_AC4R_Ctx
nppiFilterColumnBorder_32f_C3R_Ctx = nppiFilterColumnBorder_32f_AC4R_Ctx
nppiFilterColumnBorder_32f_C4R_Ctx = nppiFilterColumnBorder_32f_AC4R_Ctx
def nppiFilterColumnBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumnBorder_8u_C1R_Ctx = nppiFilterColumnBorder_8u_AC4R_Ctx
nppiFilterColumnBorder_8u_C3R_Ctx = nppiFilterColumnBorder_8u_AC4R_Ctx
nppiFilterColumnBorder_8u_C4R_Ctx = nppiFilterColumnBorder_8u_AC4R_Ctx
def nppiFilterColumn_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumn_16s_C1R_Ctx = nppiFilterColumn_16s_AC4R_Ctx
nppiFilterColumn_16s_C3R_Ctx = nppiFilterColumn_16s_AC4R_Ctx
nppiFilterColumn_16s_C4R_Ctx = nppiFilterColumn_16s_AC4R_Ctx
def nppiFilterColumn_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumn_16u_C1R_Ctx = nppiFilterColumn_16u_AC4R_Ctx
nppiFilterColumn_16u_C3R_Ctx = nppiFilterColumn_16u_AC4R_Ctx
nppiFilterColumn_16u_C4R_Ctx = nppiFilterColumn_16u_AC4R_Ctx
def nppiFilterColumn_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float32], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumn_32f_C1R_Ctx = nppiFilterColumn_32f_AC4R_Ctx
nppiFilterColumn_32f_C3R_Ctx = nppiFilterColumn_32f_AC4R_Ctx
nppiFilterColumn_32f_C4R_Ctx = nppiFilterColumn_32f_AC4R_Ctx
def nppiFilterColumn_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[float64], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterColumn_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oROI: Struct[NppiSize], pKernel: DeviceArray[int32], nMaskSize: Integer, nAnchor: Integer, nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterColumn_8u_C1R_Ctx = nppiFilterColumn_8u_AC4R_Ctx
nppiFilterColumn_8u_C3R_Ctx = nppiFilterColumn_8u_AC4R_Ctx
nppiFilterColumn_8u_C4R_Ctx = nppiFilterColumn_8u_AC4R_Ctx
def nppiFilterGaussAdvancedBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussAdvancedBorder_16s_C1R_Ctx = nppiFilterGaussAdvancedBorder_16s_AC4R_Ctx
nppiFilterGaussAdvancedBorder_16s_C3R_Ctx = nppiFilterGaussAdvancedBorder_16s_AC4R_Ctx
nppiFilterGaussAdvancedBorder_16s_C4R_Ctx = nppiFilterGaussAdvancedBorder_16s_AC4R_Ctx
def nppiFilterGaussAdvancedBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussAdvancedBorder_16u_C1R_Ctx = nppiFilterGaussAdvancedBorder_16u_AC4R_Ctx
nppiFilterGaussAdvancedBorder_16u_C3R_Ctx = nppiFilterGaussAdvancedBorder_16u_AC4R_Ctx
nppiFilterGaussAdvancedBorder_16u_C4R_Ctx = nppiFilterGaussAdvancedBorder_16u_AC4R_Ctx
def nppiFilterGaussAdvancedBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussAdvancedBorder_32f_C1R_Ctx = nppiFilterGaussAdvancedBorder_32f_AC4R_Ctx
nppiFilterGaussAdvancedBorder_32f_C3R_Ctx = nppiFilterGaussAdvancedBorder_32f_AC4R_Ctx
nppiFilterGaussAdvancedBorder_32f_C4R_Ctx = nppiFilterGaussAdvancedBorder_32f_AC4R_Ctx
def nppiFilterGaussAdvancedBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussAdvancedBorder_8u_C1R_Ctx = nppiFilterGaussAdvancedBorder_8u_AC4R_Ctx
nppiFilterGaussAdvancedBorder_8u_C3R_Ctx = nppiFilterGaussAdvancedBorder_8u_AC4R_Ctx
nppiFilterGaussAdvancedBorder_8u_C4R_Ctx = nppiFilterGaussAdvancedBorder_8u_AC4R_Ctx
def nppiFilterGaussAdvanced_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussAdvanced_16s_C1R_Ctx = nppiFilterGaussAdvanced_16s_AC4R_Ctx
nppiFilterGaussAdvanced_16s_C3R_Ctx = nppiFilterGaussAdvanced_16s_AC4R_Ctx
nppiFilterGaussAdvanced_16s_C4R_Ctx = nppiFilterGaussAdvanced_16s_AC4R_Ctx
def nppiFilterGaussAdvanced_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussAdvanced_16u_C1R_Ctx = nppiFilterGaussAdvanced_16u_AC4R_Ctx
nppiFilterGaussAdvanced_16u_C3R_Ctx = nppiFilterGaussAdvanced_16u_AC4R_Ctx
nppiFilterGaussAdvanced_16u_C4R_Ctx = nppiFilterGaussAdvanced_16u_AC4R_Ctx
def nppiFilterGaussAdvanced_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussAdvanced_32f_C1R_Ctx = nppiFilterGaussAdvanced_32f_AC4R_Ctx
nppiFilterGaussAdvanced_32f_C3R_Ctx = nppiFilterGaussAdvanced_32f_AC4R_Ctx
nppiFilterGaussAdvanced_32f_C4R_Ctx = nppiFilterGaussAdvanced_32f_AC4R_Ctx
def nppiFilterGaussAdvanced_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nFilterTaps: Integer, pKernel: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussAdvanced_8u_C1R_Ctx = nppiFilterGaussAdvanced_8u_AC4R_Ctx
nppiFilterGaussAdvanced_8u_C3R_Ctx = nppiFilterGaussAdvanced_8u_AC4R_Ctx
nppiFilterGaussAdvanced_8u_C4R_Ctx = nppiFilterGaussAdvanced_8u_AC4R_Ctx
def nppiFilterGaussBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussBorder_16s_C1R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterGaussBorder_16s_C3R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterGaussBorder_16s_C4R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
def nppiFilterGaussBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussBorder_16u_C1R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterGaussBorder_16u_C3R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterGaussBorder_16u_C4R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
def nppiFilterGaussBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterGaussBorder_32f_C3R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterGaussBorder_32f_C4R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
def nppiFilterGaussBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussBorder_8u_C1R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterGaussBorder_8u_C3R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterGaussBorder_8u_C4R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
def nppiFilterGaussPyramidLayerDownBorder_16u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRate: Real, nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussPyramidLayerDownBorder_16u_C3R_Ctx = nppiFilterGaussPyramidLayerDownBorder_16u_C1R_Ctx
def nppiFilterGaussPyramidLayerDownBorder_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRate: Real, nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussPyramidLayerDownBorder_32f_C3R_Ctx = nppiFilterGaussPyramidLayerDownBorder_32f_C1R_Ctx
def nppiFilterGaussPyramidLayerDownBorder_8u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRate: Real, nFilterTaps: Integer, pKernel: DeviceArray[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGaussPyramidLayerDownBorder_8u_C3R_Ctx = nppiFilterGaussPyramidLayerDownBorder_8u_C1R_Ctx
nppiFilterGaussPyramidLayerUpBorder_16u_C1R_Ctx = nppiFilterGaussPyramidLayerDownBorder_16u_C1R_Ctx
nppiFilterGaussPyramidLayerUpBorder_16u_C3R_Ctx = nppiFilterGaussPyramidLayerDownBorder_16u_C1R_Ctx
nppiFilterGaussPyramidLayerUpBorder_32f_C1R_Ctx = nppiFilterGaussPyramidLayerDownBorder_32f_C1R_Ctx
nppiFilterGaussPyramidLayerUpBorder_32f_C3R_Ctx = nppiFilterGaussPyramidLayerDownBorder_32f_C1R_Ctx
nppiFilterGaussPyramidLayerUpBorder_8u_C1R_Ctx = nppiFilterGaussPyramidLayerDownBorder_8u_C1R_Ctx
nppiFilterGaussPyramidLayerUpBorder_8u_C3R_Ctx = nppiFilterGaussPyramidLayerDownBorder_8u_C1R_Ctx
def nppiFilterGauss_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGauss_16s_C1R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterGauss_16s_C3R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterGauss_16s_C4R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
def nppiFilterGauss_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGauss_16u_C1R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterGauss_16u_C3R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterGauss_16u_C4R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
def nppiFilterGauss_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGauss_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterGauss_32f_C3R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterGauss_32f_C4R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
def nppiFilterGauss_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterGauss_8u_C1R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterGauss_8u_C3R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterGauss_8u_C4R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterHarrisCornersBorderGetBufferSize = nppiDistanceTransformPBAGetBufferSize
def nppiFilterHarrisCornersBorder_8u32f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eFilterType: Integer, eMaskSize: Integer, eAvgWindowSize: Integer, nK: Real, nScale: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterHighPassBorder_16s_AC4R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterHighPassBorder_16s_C1R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterHighPassBorder_16s_C3R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterHighPassBorder_16s_C4R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterHighPassBorder_16u_AC4R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterHighPassBorder_16u_C1R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterHighPassBorder_16u_C3R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterHighPassBorder_16u_C4R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterHighPassBorder_32f_AC4R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterHighPassBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterHighPassBorder_32f_C3R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterHighPassBorder_32f_C4R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterHighPassBorder_8u_AC4R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterHighPassBorder_8u_C1R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterHighPassBorder_8u_C3R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterHighPassBorder_8u_C4R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterHighPass_16s_AC4R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterHighPass_16s_C1R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterHighPass_16s_C3R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterHighPass_16s_C4R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterHighPass_16u_AC4R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterHighPass_16u_C1R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterHighPass_16u_C3R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterHighPass_16u_C4R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterHighPass_32f_AC4R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterHighPass_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterHighPass_32f_C3R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterHighPass_32f_C4R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterHighPass_8u_AC4R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterHighPass_8u_C1R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterHighPass_8u_C3R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterHighPass_8u_C4R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
def nppiFilterHoughLineGetBufferSize(oSizeROI: Struct[NppiSize], nDelta: Struct[NppPointPolar], nMaxLineCount: Integer, hpBufferSize: Pointer) -> int: ...
def nppiFilterHoughLineRegion_8u32f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSizeROI: Struct[NppiSize], nDelta: Struct[NppPointPolar], nThreshold: Integer, pDeviceLines: DeviceArray[NppPointPolar], oDstROI: HostValues[NppPointPolar], nMaxLineCount: Integer, pDeviceLineCount: DeviceArray[int32], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterHoughLine_8u32f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSizeROI: Struct[NppiSize], nDelta: Struct[NppPointPolar], nThreshold: Integer, pDeviceLines: DeviceArray[NppPointPolar], nMaxLineCount: Integer, pDeviceLineCount: DeviceArray[int32], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterLaplaceBorder_16s_AC4R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterLaplaceBorder_16s_C1R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterLaplaceBorder_16s_C3R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterLaplaceBorder_16s_C4R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterLaplaceBorder_32f_AC4R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterLaplaceBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterLaplaceBorder_32f_C3R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterLaplaceBorder_32f_C4R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
def nppiFilterLaplaceBorder_8s16s_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterLaplaceBorder_8u16s_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterLaplaceBorder_8u_AC4R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterLaplaceBorder_8u_C1R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterLaplaceBorder_8u_C3R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterLaplaceBorder_8u_C4R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterLaplace_16s_AC4R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterLaplace_16s_C1R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterLaplace_16s_C3R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterLaplace_16s_C4R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterLaplace_32f_AC4R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterLaplace_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterLaplace_32f_C3R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterLaplace_32f_C4R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
def nppiFilterLaplace_8s16s_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterLaplace_8u16s_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterLaplace_8u_AC4R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterLaplace_8u_C1R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterLaplace_8u_C3R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterLaplace_8u_C4R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterLowPassBorder_16s_AC4R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterLowPassBorder_16s_C1R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterLowPassBorder_16s_C3R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterLowPassBorder_16s_C4R_Ctx = nppiFilterGaussBorder_16s_AC4R_Ctx
nppiFilterLowPassBorder_16u_AC4R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterLowPassBorder_16u_C1R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterLowPassBorder_16u_C3R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterLowPassBorder_16u_C4R_Ctx = nppiFilterGaussBorder_16u_AC4R_Ctx
nppiFilterLowPassBorder_32f_AC4R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterLowPassBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterLowPassBorder_32f_C3R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterLowPassBorder_32f_C4R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterLowPassBorder_8u_AC4R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterLowPassBorder_8u_C1R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterLowPassBorder_8u_C3R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterLowPassBorder_8u_C4R_Ctx = nppiFilterGaussBorder_8u_AC4R_Ctx
nppiFilterLowPass_16s_AC4R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterLowPass_16s_C1R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterLowPass_16s_C3R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterLowPass_16s_C4R_Ctx = nppiFilterGauss_16s_AC4R_Ctx
nppiFilterLowPass_16u_AC4R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterLowPass_16u_C1R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterLowPass_16u_C3R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterLowPass_16u_C4R_Ctx = nppiFilterGauss_16u_AC4R_Ctx
nppiFilterLowPass_32f_AC4R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterLowPass_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterLowPass_32f_C3R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterLowPass_32f_C4R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterLowPass_8u_AC4R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterLowPass_8u_C1R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterLowPass_8u_C3R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterLowPass_8u_C4R_Ctx = nppiFilterGauss_8u_AC4R_Ctx
nppiFilterMaxBorder_16s_AC4R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterMaxBorder_16s_C1R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterMaxBorder_16s_C3R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterMaxBorder_16s_C4R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterMaxBorder_16u_AC4R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterMaxBorder_16u_C1R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterMaxBorder_16u_C3R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterMaxBorder_16u_C4R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterMaxBorder_32f_AC4R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterMaxBorder_32f_C1R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterMaxBorder_32f_C3R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterMaxBorder_32f_C4R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterMaxBorder_8u_AC4R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterMaxBorder_8u_C1R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterMaxBorder_8u_C3R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterMaxBorder_8u_C4R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterMax_16s_AC4R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterMax_16s_C1R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterMax_16s_C3R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterMax_16s_C4R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterMax_16u_AC4R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterMax_16u_C1R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterMax_16u_C3R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterMax_16u_C4R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterMax_32f_AC4R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterMax_32f_C1R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterMax_32f_C3R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterMax_32f_C4R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterMax_8u_AC4R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterMax_8u_C1R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterMax_8u_C3R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterMax_8u_C4R_Ctx = nppiFilterBox_8u_AC4R_Ctx
def nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx(oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], nBufferSize: Pointer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedianBorderGetBufferSize_16s_C1R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_16s_C3R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_16s_C4R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_16u_AC4R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_16u_C1R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_16u_C3R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_16u_C4R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_32f_AC4R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_32f_C1R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_32f_C3R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_32f_C4R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_8u_AC4R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_8u_C1R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_8u_C3R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianBorderGetBufferSize_8u_C4R_Ctx = nppiFilterMedianBorderGetBufferSize_16s_AC4R_Ctx
def nppiFilterMedianBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedianBorder_16s_C1R_Ctx = nppiFilterMedianBorder_16s_AC4R_Ctx
nppiFilterMedianBorder_16s_C3R_Ctx = nppiFilterMedianBorder_16s_AC4R_Ctx
nppiFilterMedianBorder_16s_C4R_Ctx = nppiFilterMedianBorder_16s_AC4R_Ctx
def nppiFilterMedianBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedianBorder_16u_C1R_Ctx = nppiFilterMedianBorder_16u_AC4R_Ctx
nppiFilterMedianBorder_16u_C3R_Ctx = nppiFilterMedianBorder_16u_AC4R_Ctx
nppiFilterMedianBorder_16u_C4R_Ctx = nppiFilterMedianBorder_16u_AC4R_Ctx
def nppiFilterMedianBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedianBorder_32f_C1R_Ctx = nppiFilterMedianBorder_32f_AC4R_Ctx
nppiFilterMedianBorder_32f_C3R_Ctx = nppiFilterMedianBorder_32f_AC4R_Ctx
nppiFilterMedianBorder_32f_C4R_Ctx = nppiFilterMedianBorder_32f_AC4R_Ctx
def nppiFilterMedianBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedianBorder_8u_C1R_Ctx = nppiFilterMedianBorder_8u_AC4R_Ctx
nppiFilterMedianBorder_8u_C3R_Ctx = nppiFilterMedianBorder_8u_AC4R_Ctx
nppiFilterMedianBorder_8u_C4R_Ctx = nppiFilterMedianBorder_8u_AC4R_Ctx
def nppiFilterMedianGetBufferSize_16s_AC4R_Ctx(oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], nBufferSize: Pointer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedianGetBufferSize_16s_C1R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_16s_C3R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_16s_C4R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_16u_AC4R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_16u_C1R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_16u_C3R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_16u_C4R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_32f_AC4R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_32f_C1R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_32f_C3R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_32f_C4R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_8u_AC4R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_8u_C1R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_8u_C3R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
nppiFilterMedianGetBufferSize_8u_C4R_Ctx = nppiFilterMedianGetBufferSize_16s_AC4R_Ctx
def nppiFilterMedian_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedian_16s_C1R_Ctx = nppiFilterMedian_16s_AC4R_Ctx
nppiFilterMedian_16s_C3R_Ctx = nppiFilterMedian_16s_AC4R_Ctx
nppiFilterMedian_16s_C4R_Ctx = nppiFilterMedian_16s_AC4R_Ctx
def nppiFilterMedian_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedian_16u_C1R_Ctx = nppiFilterMedian_16u_AC4R_Ctx
nppiFilterMedian_16u_C3R_Ctx = nppiFilterMedian_16u_AC4R_Ctx
nppiFilterMedian_16u_C4R_Ctx = nppiFilterMedian_16u_AC4R_Ctx
def nppiFilterMedian_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedian_32f_C1R_Ctx = nppiFilterMedian_32f_AC4R_Ctx
nppiFilterMedian_32f_C3R_Ctx = nppiFilterMedian_32f_AC4R_Ctx
nppiFilterMedian_32f_C4R_Ctx = nppiFilterMedian_32f_AC4R_Ctx
def nppiFilterMedian_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterMedian_8u_C1R_Ctx = nppiFilterMedian_8u_AC4R_Ctx
nppiFilterMedian_8u_C3R_Ctx = nppiFilterMedian_8u_AC4R_Ctx
nppiFilterMedian_8u_C4R_Ctx = nppiFilterMedian_8u_AC4R_Ctx
nppiFilterMinBorder_16s_AC4R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterMinBorder_16s_C1R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterMinBorder_16s_C3R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterMinBorder_16s_C4R_Ctx = nppiFilterBoxBorder_16s_AC4R_Ctx
nppiFilterMinBorder_16u_AC4R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterMinBorder_16u_C1R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterMinBorder_16u_C3R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterMinBorder_16u_C4R_Ctx = nppiFilterBoxBorder_16u_AC4R_Ctx
nppiFilterMinBorder_32f_AC4R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterMinBorder_32f_C1R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterMinBorder_32f_C3R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterMinBorder_32f_C4R_Ctx = nppiFilterBoxBorder_32f_AC4R_Ctx
nppiFilterMinBorder_8u_AC4R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterMinBorder_8u_C1R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterMinBorder_8u_C3R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterMinBorder_8u_C4R_Ctx = nppiFilterBoxBorder_8u_AC4R_Ctx
nppiFilterMin_16s_AC4R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterMin_16s_C1R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterMin_16s_C3R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterMin_16s_C4R_Ctx = nppiFilterBox_16s_AC4R_Ctx
nppiFilterMin_16u_AC4R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterMin_16u_C1R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterMin_16u_C3R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterMin_16u_C4R_Ctx = nppiFilterBox_16u_AC4R_Ctx
nppiFilterMin_32f_AC4R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterMin_32f_C1R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterMin_32f_C3R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterMin_32f_C4R_Ctx = nppiFilterBox_32f_AC4R_Ctx
nppiFilterMin_8u_AC4R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterMin_8u_C1R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterMin_8u_C3R_Ctx = nppiFilterBox_8u_AC4R_Ctx
nppiFilterMin_8u_C4R_Ctx = nppiFilterBox_8u_AC4R_Ctx
def nppiFilterPrewittHorizBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterPrewittHorizBorder_16s_C1R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterPrewittHorizBorder_16s_C3R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterPrewittHorizBorder_16s_C4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
def nppiFilterPrewittHorizBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterPrewittHorizBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterPrewittHorizBorder_32f_C3R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterPrewittHorizBorder_32f_C4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
def nppiFilterPrewittHorizBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterPrewittHorizBorder_8u_C1R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterPrewittHorizBorder_8u_C3R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterPrewittHorizBorder_8u_C4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
def nppiFilterPrewittHoriz_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterPrewittHoriz_16s_C1R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterPrewittHoriz_16s_C3R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterPrewittHoriz_16s_C4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
def nppiFilterPrewittHoriz_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterPrewittHoriz_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterPrewittHoriz_32f_C3R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterPrewittHoriz_32f_C4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
def nppiFilterPrewittHoriz_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterPrewittHoriz_8u_C1R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterPrewittHoriz_8u_C3R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterPrewittHoriz_8u_C4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterPrewittVertBorder_16s_AC4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterPrewittVertBorder_16s_C1R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterPrewittVertBorder_16s_C3R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterPrewittVertBorder_16s_C4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterPrewittVertBorder_32f_AC4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterPrewittVertBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterPrewittVertBorder_32f_C3R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterPrewittVertBorder_32f_C4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterPrewittVertBorder_8u_AC4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterPrewittVertBorder_8u_C1R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterPrewittVertBorder_8u_C3R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterPrewittVertBorder_8u_C4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterPrewittVert_16s_AC4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterPrewittVert_16s_C1R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterPrewittVert_16s_C3R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterPrewittVert_16s_C4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterPrewittVert_32f_AC4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterPrewittVert_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterPrewittVert_32f_C3R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterPrewittVert_32f_C4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterPrewittVert_8u_AC4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterPrewittVert_8u_C1R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterPrewittVert_8u_C3R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterPrewittVert_8u_C4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRobertsDownBorder_16s_AC4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterRobertsDownBorder_16s_C1R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterRobertsDownBorder_16s_C3R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterRobertsDownBorder_16s_C4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterRobertsDownBorder_32f_AC4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterRobertsDownBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterRobertsDownBorder_32f_C3R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterRobertsDownBorder_32f_C4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterRobertsDownBorder_8u_AC4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterRobertsDownBorder_8u_C1R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterRobertsDownBorder_8u_C3R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterRobertsDownBorder_8u_C4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterRobertsDown_16s_AC4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterRobertsDown_16s_C1R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterRobertsDown_16s_C3R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterRobertsDown_16s_C4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterRobertsDown_32f_AC4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterRobertsDown_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterRobertsDown_32f_C3R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterRobertsDown_32f_C4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterRobertsDown_8u_AC4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRobertsDown_8u_C1R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRobertsDown_8u_C3R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRobertsDown_8u_C4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRobertsUpBorder_16s_AC4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterRobertsUpBorder_16s_C1R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterRobertsUpBorder_16s_C3R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterRobertsUpBorder_16s_C4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterRobertsUpBorder_32f_AC4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterRobertsUpBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterRobertsUpBorder_32f_C3R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterRobertsUpBorder_32f_C4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterRobertsUpBorder_8u_AC4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterRobertsUpBorder_8u_C1R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterRobertsUpBorder_8u_C3R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterRobertsUpBorder_8u_C4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterRobertsUp_16s_AC4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterRobertsUp_16s_C1R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterRobertsUp_16s_C3R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterRobertsUp_16s_C4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterRobertsUp_32f_AC4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterRobertsUp_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterRobertsUp_32f_C3R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterRobertsUp_32f_C4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterRobertsUp_8u_AC4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRobertsUp_8u_C1R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRobertsUp_8u_C3R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRobertsUp_8u_C4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterRow32f_16s_AC4R_Ctx = nppiFilterColumn32f_16s_AC4R_Ctx
nppiFilterRow32f_16s_C1R_Ctx = nppiFilterColumn32f_16s_AC4R_Ctx
nppiFilterRow32f_16s_C3R_Ctx = nppiFilterColumn32f_16s_AC4R_Ctx
nppiFilterRow32f_16s_C4R_Ctx = nppiFilterColumn32f_16s_AC4R_Ctx
nppiFilterRow32f_16u_AC4R_Ctx = nppiFilterColumn32f_16u_AC4R_Ctx
nppiFilterRow32f_16u_C1R_Ctx = nppiFilterColumn32f_16u_AC4R_Ctx
nppiFilterRow32f_16u_C3R_Ctx = nppiFilterColumn32f_16u_AC4R_Ctx
nppiFilterRow32f_16u_C4R_Ctx = nppiFilterColumn32f_16u_AC4R_Ctx
nppiFilterRow32f_8u_AC4R_Ctx = nppiFilterColumn32f_8u_AC4R_Ctx
nppiFilterRow32f_8u_C1R_Ctx = nppiFilterColumn32f_8u_AC4R_Ctx
nppiFilterRow32f_8u_C3R_Ctx = nppiFilterColumn32f_8u_AC4R_Ctx
nppiFilterRow32f_8u_C4R_Ctx = nppiFilterColumn32f_8u_AC4R_Ctx
nppiFilterRowBorder32f_16s_AC4R_Ctx = nppiFilterColumnBorder32f_16s_AC4R_Ctx
nppiFilterRowBorder32f_16s_C1R_Ctx = nppiFilterColumnBorder32f_16s_AC4R_Ctx
nppiFilterRowBorder32f_16s_C3R_Ctx = nppiFilterColumnBorder32f_16s_AC4R_Ctx
nppiFilterRowBorder32f_16s_C4R_Ctx = nppiFilterColumnBorder32f_16s_AC4R_Ctx
nppiFilterRowBorder32f_16u_AC4R_Ctx = nppiFilterColumnBorder32f_16u_AC4R_Ctx
nppiFilterRowBorder32f_16u_C1R_Ctx = nppiFilterColumnBorder32f_16u_AC4R_Ctx
nppiFilterRowBorder32f_16u_C3R_Ctx = nppiFilterColumnBorder32f_16u_AC4R_Ctx
nppiFilterRowBorder32f_16u_C4R_Ctx = nppiFilterColumnBorder32f_16u_AC4R_Ctx
nppiFilterRowBorder32f_8u_AC4R_Ctx = nppiFilterColumnBorder32f_8u_AC4R_Ctx
nppiFilterRowBorder32f_8u_C1R_Ctx = nppiFilterColumnBorder32f_8u_AC4R_Ctx
nppiFilterRowBorder32f_8u_C3R_Ctx = nppiFilterColumnBorder32f_8u_AC4R_Ctx
nppiFilterRowBorder32f_8u_C4R_Ctx = nppiFilterColumnBorder32f_8u_AC4R_Ctx
nppiFilterRowBorder_16s_AC4R_Ctx = nppiFilterColumnBorder_16s_AC4R_Ctx
nppiFilterRowBorder_16s_C1R_Ctx = nppiFilterColumnBorder_16s_AC4R_Ctx
nppiFilterRowBorder_16s_C3R_Ctx = nppiFilterColumnBorder_16s_AC4R_Ctx
nppiFilterRowBorder_16s_C4R_Ctx = nppiFilterColumnBorder_16s_AC4R_Ctx
nppiFilterRowBorder_16u_AC4R_Ctx = nppiFilterColumnBorder_16u_AC4R_Ctx
nppiFilterRowBorder_16u_C1R_Ctx = nppiFilterColumnBorder_16u_AC4R_Ctx
nppiFilterRowBorder_16u_C3R_Ctx = nppiFilterColumnBorder_16u_AC4R_Ctx
nppiFilterRowBorder_16u_C4R_Ctx = nppiFilterColumnBorder_16u_AC4R_Ctx
nppiFilterRowBorder_32f_AC4R_Ctx = nppiFilterColumnBorder_32f_AC4R_Ctx
nppiFilterRowBorder_32f_C1R_Ctx = nppiFilterColumnBorder_32f_AC4R_Ctx
nppiFilterRowBorder_32f_C3R_Ctx = nppiFilterColumnBorder_32f_AC4R_Ctx
nppiFilterRowBorder_32f_C4R_Ctx = nppiFilterColumnBorder_32f_AC4R_Ctx
nppiFilterRowBorder_8u_AC4R_Ctx = nppiFilterColumnBorder_8u_AC4R_Ctx
nppiFilterRowBorder_8u_C1R_Ctx = nppiFilterColumnBorder_8u_AC4R_Ctx
nppiFilterRowBorder_8u_C3R_Ctx = nppiFilterColumnBorder_8u_AC4R_Ctx
nppiFilterRowBorder_8u_C4R_Ctx = nppiFilterColumnBorder_8u_AC4R_Ctx
nppiFilterRow_16s_AC4R_Ctx = nppiFilterColumn_16s_AC4R_Ctx
nppiFilterRow_16s_C1R_Ctx = nppiFilterColumn_16s_AC4R_Ctx
nppiFilterRow_16s_C3R_Ctx = nppiFilterColumn_16s_AC4R_Ctx
nppiFilterRow_16s_C4R_Ctx = nppiFilterColumn_16s_AC4R_Ctx
nppiFilterRow_16u_AC4R_Ctx = nppiFilterColumn_16u_AC4R_Ctx
nppiFilterRow_16u_C1R_Ctx = nppiFilterColumn_16u_AC4R_Ctx
nppiFilterRow_16u_C3R_Ctx = nppiFilterColumn_16u_AC4R_Ctx
nppiFilterRow_16u_C4R_Ctx = nppiFilterColumn_16u_AC4R_Ctx
nppiFilterRow_32f_AC4R_Ctx = nppiFilterColumn_32f_AC4R_Ctx
nppiFilterRow_32f_C1R_Ctx = nppiFilterColumn_32f_AC4R_Ctx
nppiFilterRow_32f_C3R_Ctx = nppiFilterColumn_32f_AC4R_Ctx
nppiFilterRow_32f_C4R_Ctx = nppiFilterColumn_32f_AC4R_Ctx
nppiFilterRow_64f_C1R_Ctx = nppiFilterColumn_64f_C1R_Ctx
nppiFilterRow_8u_AC4R_Ctx = nppiFilterColumn_8u_AC4R_Ctx
nppiFilterRow_8u_C1R_Ctx = nppiFilterColumn_8u_AC4R_Ctx
nppiFilterRow_8u_C3R_Ctx = nppiFilterColumn_8u_AC4R_Ctx
nppiFilterRow_8u_C4R_Ctx = nppiFilterColumn_8u_AC4R_Ctx
nppiFilterScharrHorizBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
def nppiFilterScharrHorizBorder_8s16s_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterScharrHorizBorder_8u16s_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterScharrHoriz_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
def nppiFilterScharrHoriz_8s16s_C1R_Ctx(pSrc: DeviceArray[int8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterScharrHoriz_8u16s_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterScharrVertBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterScharrVertBorder_8s16s_C1R_Ctx = nppiFilterScharrHorizBorder_8s16s_C1R_Ctx
nppiFilterScharrVertBorder_8u16s_C1R_Ctx = nppiFilterScharrHorizBorder_8u16s_C1R_Ctx
nppiFilterScharrVert_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterScharrVert_8s16s_C1R_Ctx = nppiFilterScharrHoriz_8s16s_C1R_Ctx
nppiFilterScharrVert_8u16s_C1R_Ctx = nppiFilterScharrHoriz_8u16s_C1R_Ctx
nppiFilterSharpenBorder_16s_AC4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSharpenBorder_16s_C1R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSharpenBorder_16s_C3R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSharpenBorder_16s_C4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
def nppiFilterSharpenBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterSharpenBorder_16u_C1R_Ctx = nppiFilterSharpenBorder_16u_AC4R_Ctx
nppiFilterSharpenBorder_16u_C3R_Ctx = nppiFilterSharpenBorder_16u_AC4R_Ctx
nppiFilterSharpenBorder_16u_C4R_Ctx = nppiFilterSharpenBorder_16u_AC4R_Ctx
nppiFilterSharpenBorder_32f_AC4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSharpenBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSharpenBorder_32f_C3R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSharpenBorder_32f_C4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSharpenBorder_8u_AC4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSharpenBorder_8u_C1R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSharpenBorder_8u_C3R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSharpenBorder_8u_C4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSharpen_16s_AC4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSharpen_16s_C1R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSharpen_16s_C3R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSharpen_16s_C4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
def nppiFilterSharpen_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterSharpen_16u_C1R_Ctx = nppiFilterSharpen_16u_AC4R_Ctx
nppiFilterSharpen_16u_C3R_Ctx = nppiFilterSharpen_16u_AC4R_Ctx
nppiFilterSharpen_16u_C4R_Ctx = nppiFilterSharpen_16u_AC4R_Ctx
nppiFilterSharpen_32f_AC4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSharpen_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSharpen_32f_C3R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSharpen_32f_C4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSharpen_8u_AC4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSharpen_8u_C1R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSharpen_8u_C3R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSharpen_8u_C4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSobelCrossBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterSobelCrossBorder_8s16s_C1R_Ctx = nppiFilterLaplaceBorder_8s16s_C1R_Ctx
nppiFilterSobelCrossBorder_8u16s_C1R_Ctx = nppiFilterLaplaceBorder_8u16s_C1R_Ctx
nppiFilterSobelCross_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterSobelCross_8s16s_C1R_Ctx = nppiFilterLaplace_8s16s_C1R_Ctx
nppiFilterSobelCross_8u16s_C1R_Ctx = nppiFilterLaplace_8u16s_C1R_Ctx
nppiFilterSobelHorizBorder_16s_AC4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSobelHorizBorder_16s_C1R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSobelHorizBorder_16s_C3R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSobelHorizBorder_16s_C4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSobelHorizBorder_32f_AC4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSobelHorizBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSobelHorizBorder_32f_C3R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSobelHorizBorder_32f_C4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSobelHorizBorder_8s16s_C1R_Ctx = nppiFilterLaplaceBorder_8s16s_C1R_Ctx
nppiFilterSobelHorizBorder_8u16s_C1R_Ctx = nppiFilterLaplaceBorder_8u16s_C1R_Ctx
nppiFilterSobelHorizBorder_8u_AC4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSobelHorizBorder_8u_C1R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSobelHorizBorder_8u_C3R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSobelHorizBorder_8u_C4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSobelHorizMaskBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterSobelHorizMask_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterSobelHorizSecondBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterSobelHorizSecondBorder_8s16s_C1R_Ctx = nppiFilterLaplaceBorder_8s16s_C1R_Ctx
nppiFilterSobelHorizSecondBorder_8u16s_C1R_Ctx = nppiFilterLaplaceBorder_8u16s_C1R_Ctx
nppiFilterSobelHorizSecond_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterSobelHorizSecond_8s16s_C1R_Ctx = nppiFilterLaplace_8s16s_C1R_Ctx
nppiFilterSobelHorizSecond_8u16s_C1R_Ctx = nppiFilterLaplace_8u16s_C1R_Ctx
nppiFilterSobelHoriz_16s_AC4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSobelHoriz_16s_C1R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSobelHoriz_16s_C3R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSobelHoriz_16s_C4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSobelHoriz_32f_AC4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSobelHoriz_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSobelHoriz_32f_C3R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSobelHoriz_32f_C4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSobelHoriz_8s16s_C1R_Ctx = nppiFilterLaplace_8s16s_C1R_Ctx
nppiFilterSobelHoriz_8u16s_C1R_Ctx = nppiFilterLaplace_8u16s_C1R_Ctx
nppiFilterSobelHoriz_8u_AC4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSobelHoriz_8u_C1R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSobelHoriz_8u_C3R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSobelHoriz_8u_C4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSobelVertBorder_16s_AC4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSobelVertBorder_16s_C1R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSobelVertBorder_16s_C3R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSobelVertBorder_16s_C4R_Ctx = nppiFilterPrewittHorizBorder_16s_AC4R_Ctx
nppiFilterSobelVertBorder_32f_AC4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSobelVertBorder_32f_C1R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSobelVertBorder_32f_C3R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSobelVertBorder_32f_C4R_Ctx = nppiFilterPrewittHorizBorder_32f_AC4R_Ctx
nppiFilterSobelVertBorder_8s16s_C1R_Ctx = nppiFilterLaplaceBorder_8s16s_C1R_Ctx
nppiFilterSobelVertBorder_8u16s_C1R_Ctx = nppiFilterLaplaceBorder_8u16s_C1R_Ctx
nppiFilterSobelVertBorder_8u_AC4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSobelVertBorder_8u_C1R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSobelVertBorder_8u_C3R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSobelVertBorder_8u_C4R_Ctx = nppiFilterPrewittHorizBorder_8u_AC4R_Ctx
nppiFilterSobelVertMaskBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterSobelVertMask_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterSobelVertSecondBorder_32f_C1R_Ctx = nppiFilterGaussBorder_32f_AC4R_Ctx
nppiFilterSobelVertSecondBorder_8s16s_C1R_Ctx = nppiFilterLaplaceBorder_8s16s_C1R_Ctx
nppiFilterSobelVertSecondBorder_8u16s_C1R_Ctx = nppiFilterLaplaceBorder_8u16s_C1R_Ctx
nppiFilterSobelVertSecond_32f_C1R_Ctx = nppiFilterGauss_32f_AC4R_Ctx
nppiFilterSobelVertSecond_8s16s_C1R_Ctx = nppiFilterLaplace_8s16s_C1R_Ctx
nppiFilterSobelVertSecond_8u16s_C1R_Ctx = nppiFilterLaplace_8u16s_C1R_Ctx
nppiFilterSobelVert_16s_AC4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSobelVert_16s_C1R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSobelVert_16s_C3R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSobelVert_16s_C4R_Ctx = nppiFilterPrewittHoriz_16s_AC4R_Ctx
nppiFilterSobelVert_32f_AC4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSobelVert_32f_C1R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSobelVert_32f_C3R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSobelVert_32f_C4R_Ctx = nppiFilterPrewittHoriz_32f_AC4R_Ctx
nppiFilterSobelVert_8s16s_C1R_Ctx = nppiFilterLaplace_8s16s_C1R_Ctx
nppiFilterSobelVert_8u16s_C1R_Ctx = nppiFilterLaplace_8u16s_C1R_Ctx
nppiFilterSobelVert_8u_AC4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSobelVert_8u_C1R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSobelVert_8u_C3R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
nppiFilterSobelVert_8u_C4R_Ctx = nppiFilterPrewittHoriz_8u_AC4R_Ctx
def nppiFilterThresholdAdaptiveBoxBorder_8u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], nDelta: Real, nValGT: Integer, nValLE: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilterUnsharpBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Real, nSigma: Real, nWeight: Real, nThreshold: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterUnsharpBorder_16s_C1R_Ctx = nppiFilterUnsharpBorder_16s_AC4R_Ctx
nppiFilterUnsharpBorder_16s_C3R_Ctx = nppiFilterUnsharpBorder_16s_AC4R_Ctx
nppiFilterUnsharpBorder_16s_C4R_Ctx = nppiFilterUnsharpBorder_16s_AC4R_Ctx
def nppiFilterUnsharpBorder_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Real, nSigma: Real, nWeight: Real, nThreshold: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterUnsharpBorder_16u_C1R_Ctx = nppiFilterUnsharpBorder_16u_AC4R_Ctx
nppiFilterUnsharpBorder_16u_C3R_Ctx = nppiFilterUnsharpBorder_16u_AC4R_Ctx
nppiFilterUnsharpBorder_16u_C4R_Ctx = nppiFilterUnsharpBorder_16u_AC4R_Ctx
def nppiFilterUnsharpBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Real, nSigma: Real, nWeight: Real, nThreshold: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterUnsharpBorder_32f_C1R_Ctx = nppiFilterUnsharpBorder_32f_AC4R_Ctx
nppiFilterUnsharpBorder_32f_C3R_Ctx = nppiFilterUnsharpBorder_32f_AC4R_Ctx
nppiFilterUnsharpBorder_32f_C4R_Ctx = nppiFilterUnsharpBorder_32f_AC4R_Ctx
def nppiFilterUnsharpBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nRadius: Real, nSigma: Real, nWeight: Real, nThreshold: Real, eBorderType: Integer, pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterUnsharpBorder_8u_C1R_Ctx = nppiFilterUnsharpBorder_8u_AC4R_Ctx
nppiFilterUnsharpBorder_8u_C3R_Ctx = nppiFilterUnsharpBorder_8u_AC4R_Ctx
nppiFilterUnsharpBorder_8u_C4R_Ctx = nppiFilterUnsharpBorder_8u_AC4R_Ctx
def nppiFilterUnsharpGetBufferSize_16s_AC4R(nRadius: Real, nSigma: Real, hpBufferSize: Pointer) -> int: ...
nppiFilterUnsharpGetBufferSize_16s_C1R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_16s_C3R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_16s_C4R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_16u_AC4R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_16u_C1R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_16u_C3R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_16u_C4R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_32f_AC4R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_32f_C1R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_32f_C3R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_32f_C4R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_8u_AC4R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_8u_C1R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_8u_C3R = nppiFilterUnsharpGetBufferSize_16s_AC4R
nppiFilterUnsharpGetBufferSize_8u_C4R = nppiFilterUnsharpGetBufferSize_16s_AC4R
def nppiFilterWienerBorder_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], aNoise: HostValues[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterWienerBorder_16s_C1R_Ctx = nppiFilterWienerBorder_16s_AC4R_Ctx
nppiFilterWienerBorder_16s_C3R_Ctx = nppiFilterWienerBorder_16s_AC4R_Ctx
nppiFilterWienerBorder_16s_C4R_Ctx = nppiFilterWienerBorder_16s_AC4R_Ctx
def nppiFilterWienerBorder_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], aNoise: HostValues[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterWienerBorder_32f_C1R_Ctx = nppiFilterWienerBorder_32f_AC4R_Ctx
nppiFilterWienerBorder_32f_C3R_Ctx = nppiFilterWienerBorder_32f_AC4R_Ctx
nppiFilterWienerBorder_32f_C4R_Ctx = nppiFilterWienerBorder_32f_AC4R_Ctx
def nppiFilterWienerBorder_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], oMaskSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], aNoise: HostValues[float32], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilterWienerBorder_8u_C1R_Ctx = nppiFilterWienerBorder_8u_AC4R_Ctx
nppiFilterWienerBorder_8u_C3R_Ctx = nppiFilterWienerBorder_8u_AC4R_Ctx
nppiFilterWienerBorder_8u_C4R_Ctx = nppiFilterWienerBorder_8u_AC4R_Ctx
def nppiFilter_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter_16s_C1R_Ctx = nppiFilter_16s_AC4R_Ctx
nppiFilter_16s_C3R_Ctx = nppiFilter_16s_AC4R_Ctx
nppiFilter_16s_C4R_Ctx = nppiFilter_16s_AC4R_Ctx
def nppiFilter_16u_AC4R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter_16u_C1R_Ctx = nppiFilter_16u_AC4R_Ctx
nppiFilter_16u_C3R_Ctx = nppiFilter_16u_AC4R_Ctx
nppiFilter_16u_C4R_Ctx = nppiFilter_16u_AC4R_Ctx
def nppiFilter_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter_32f_C1R_Ctx = nppiFilter_32f_AC4R_Ctx
nppiFilter_32f_C2R_Ctx = nppiFilter_32f_AC4R_Ctx
nppiFilter_32f_C3R_Ctx = nppiFilter_32f_AC4R_Ctx
nppiFilter_32f_C4R_Ctx = nppiFilter_32f_AC4R_Ctx
def nppiFilter_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, pDst: DeviceArray[float64], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[float64], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFilter_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pKernel: DeviceArray[int32], oKernelSize: Struct[NppiSize], oAnchor: Struct[NppiPoint], nDivisor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFilter_8u_C1R_Ctx = nppiFilter_8u_AC4R_Ctx
nppiFilter_8u_C3R_Ctx = nppiFilter_8u_AC4R_Ctx
nppiFilter_8u_C4R_Ctx = nppiFilter_8u_AC4R_Ctx
def nppiFloodFillBoundary_16u_C1IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillBoundary_16u_C3IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint16], aBoundaryValues: HostValues[uint16], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillBoundary_32u_C1IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillBoundary_32u_C3IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint32], aBoundaryValues: HostValues[uint32], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillBoundary_8u_C1IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillBoundary_8u_C3IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint8], aBoundaryValues: HostValues[uint8], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFloodFillGetBufferSize = nppiDistanceTransformPBAGetBufferSize
def nppiFloodFillGradientBoundary_16u_C1IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradientBoundary_16u_C3IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint16], aMax: HostValues[uint16], aNewValues: HostValues[uint16], aBoundaryValues: HostValues[uint16], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradientBoundary_32u_C1IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradientBoundary_32u_C3IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint32], aMax: HostValues[uint32], aNewValues: HostValues[uint32], aBoundaryValues: HostValues[uint32], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradientBoundary_8u_C1IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, nBoundaryValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradientBoundary_8u_C3IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint8], aMax: HostValues[uint8], aNewValues: HostValues[uint8], aBoundaryValues: HostValues[uint8], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradient_16u_C1IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradient_16u_C3IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint16], aMax: HostValues[uint16], aNewValues: HostValues[uint16], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradient_32u_C1IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradient_32u_C3IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint32], aMax: HostValues[uint32], aNewValues: HostValues[uint32], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradient_8u_C1IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nMin: Integer, nMax: Integer, nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFillGradient_8u_C3IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aMin: HostValues[uint8], aMax: HostValues[uint8], aNewValues: HostValues[uint8], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiFloodFillRangeBoundary_16u_C1IR_Ctx = nppiFloodFillGradientBoundary_16u_C1IR_Ctx
nppiFloodFillRangeBoundary_16u_C3IR_Ctx = nppiFloodFillGradientBoundary_16u_C3IR_Ctx
nppiFloodFillRangeBoundary_32u_C1IR_Ctx = nppiFloodFillGradientBoundary_32u_C1IR_Ctx
nppiFloodFillRangeBoundary_32u_C3IR_Ctx = nppiFloodFillGradientBoundary_32u_C3IR_Ctx
nppiFloodFillRangeBoundary_8u_C1IR_Ctx = nppiFloodFillGradientBoundary_8u_C1IR_Ctx
nppiFloodFillRangeBoundary_8u_C3IR_Ctx = nppiFloodFillGradientBoundary_8u_C3IR_Ctx
nppiFloodFillRange_16u_C1IR_Ctx = nppiFloodFillGradient_16u_C1IR_Ctx
nppiFloodFillRange_16u_C3IR_Ctx = nppiFloodFillGradient_16u_C3IR_Ctx
nppiFloodFillRange_32u_C1IR_Ctx = nppiFloodFillGradient_32u_C1IR_Ctx
nppiFloodFillRange_32u_C3IR_Ctx = nppiFloodFillGradient_32u_C3IR_Ctx
nppiFloodFillRange_8u_C1IR_Ctx = nppiFloodFillGradient_8u_C1IR_Ctx
nppiFloodFillRange_8u_C3IR_Ctx = nppiFloodFillGradient_8u_C3IR_Ctx
def nppiFloodFill_16u_C1IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFill_16u_C3IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint16], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFill_32u_C1IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFill_32u_C3IR_Ctx(pSrcDst: DeviceArray[uint32], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint32], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFill_8u_C1IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], nNewValue: Integer, eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiFloodFill_8u_C3IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSeed: Struct[NppiPoint], aNewValues: HostValues[uint8], eNorm: Integer, oSizeROI: Struct[NppiSize], pConnectedRegion: HostArray[NppiConnectedRegion], pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiGetFilterGaussPyramidLayerDownBorderDstROI(nSrcROIWidth: Integer, nSrcROIHeight: Integer, pDstSizeROI: Pointer, nRate: Real) -> int: ...
def nppiGetFilterGaussPyramidLayerUpBorderDstROI(nSrcROIWidth: Integer, nSrcROIHeight: Integer, pDstSizeROIMin: Pointer, pDstSizeROIMax: Pointer, nRate: Real) -> int: ...
def nppiGradientVectorPrewittBorder_16s32f_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDstX: DeviceArray[float32], nDstXStep: Integer, pDstY: DeviceArray[float32], nDstYStep: Integer, pDstMag: DeviceArray[float32], nDstMagStep: Integer, pDstAngle: DeviceArray[float32], nDstAngleStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eNorm: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiGradientVectorPrewittBorder_16s32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_16s32f_C1R_Ctx
def nppiGradientVectorPrewittBorder_16u32f_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDstX: DeviceArray[float32], nDstXStep: Integer, pDstY: DeviceArray[float32], nDstYStep: Integer, pDstMag: DeviceArray[float32], nDstMagStep: Integer, pDstAngle: DeviceArray[float32], nDstAngleStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eNorm: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiGradientVectorPrewittBorder_16u32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_16u32f_C1R_Ctx
def nppiGradientVectorPrewittBorder_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDstX: DeviceArray[float32], nDstXStep: Integer, pDstY: DeviceArray[float32], nDstYStep: Integer, pDstMag: DeviceArray[float32], nDstMagStep: Integer, pDstAngle: DeviceArray[float32], nDstAngleStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eNorm: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiGradientVectorPrewittBorder_32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_32f_C1R_Ctx
def nppiGradientVectorPrewittBorder_8u16s_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDstX: DeviceArray[int16], nDstXStep: Integer, pDstY: DeviceArray[int16], nDstYStep: Integer, pDstMag: DeviceArray[int16], nDstMagStep: Integer, pDstAngle: DeviceArray[float32], nDstAngleStep: Integer, oSizeROI: Struct[NppiSize], eMaskSize: Integer, eNorm: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiGradientVectorPrewittBorder_8u16s_C3C1R_Ctx = nppiGradientVectorPrewittBorder_8u16s_C1R_Ctx
nppiGradientVectorScharrBorder_16s32f_C1R_Ctx = nppiGradientVectorPrewittBorder_16s32f_C1R_Ctx
nppiGradientVectorScharrBorder_16s32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_16s32f_C1R_Ctx
nppiGradientVectorScharrBorder_16u32f_C1R_Ctx = nppiGradientVectorPrewittBorder_16u32f_C1R_Ctx
nppiGradientVectorScharrBorder_16u32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_16u32f_C1R_Ctx
nppiGradientVectorScharrBorder_32f_C1R_Ctx = nppiGradientVectorPrewittBorder_32f_C1R_Ctx
nppiGradientVectorScharrBorder_32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_32f_C1R_Ctx
nppiGradientVectorScharrBorder_8u16s_C1R_Ctx = nppiGradientVectorPrewittBorder_8u16s_C1R_Ctx
nppiGradientVectorScharrBorder_8u16s_C3C1R_Ctx = nppiGradientVectorPrewittBorder_8u16s_C1R_Ctx
nppiGradientVectorSobelBorder_16s32f_C1R_Ctx = nppiGradientVectorPrewittBorder_16s32f_C1R_Ctx
nppiGradientVectorSobelBorder_16s32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_16s32f_C1R_Ctx
nppiGradientVectorSobelBorder_16u32f_C1R_Ctx = nppiGradientVectorPrewittBorder_16u32f_C1R_Ctx
nppiGradientVectorSobelBorder_16u32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_16u32f_C1R_Ctx
nppiGradientVectorSobelBorder_32f_C1R_Ctx = nppiGradientVectorPrewittBorder_32f_C1R_Ctx
nppiGradientVectorSobelBorder_32f_C3C1R_Ctx = nppiGradientVectorPrewittBorder_32f_C1R_Ctx
nppiGradientVectorSobelBorder_8u16s_C1R_Ctx = nppiGradientVectorPrewittBorder_8u16s_C1R_Ctx
nppiGradientVectorSobelBorder_8u16s_C3C1R_Ctx = nppiGradientVectorPrewittBorder_8u16s_C1R_Ctx
def nppiHistogramOfGradientsBorderGetBufferSize(oHOGConfig: Struct[NppiHOGConfig], hpLocations: HostValues[NppiPoint], nLocations: Integer, oSizeROI: Struct[NppiSize], hpBufferSize: Pointer) -> int: ...
def nppiHistogramOfGradientsBorderGetDescriptorsSize(oHOGConfig: Struct[NppiHOGConfig], nLocations: Integer, hpDescriptorsSize: Pointer) -> int: ...
def nppiHistogramOfGradientsBorder_16s32f_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], hpLocations: HostValues[NppiPoint], nLocations: Integer, pDstWindowDescriptorBuffer: DeviceArray[float32], oSizeROI: Struct[NppiSize], oHOGConfig: Struct[NppiHOGConfig], pScratchBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiHistogramOfGradientsBorder_16s32f_C3R_Ctx = nppiHistogramOfGradientsBorder_16s32f_C1R_Ctx
def nppiHistogramOfGradientsBorder_16u32f_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], hpLocations: HostValues[NppiPoint], nLocations: Integer, pDstWindowDescriptorBuffer: DeviceArray[float32], oSizeROI: Struct[NppiSize], oHOGConfig: Struct[NppiHOGConfig], pScratchBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiHistogramOfGradientsBorder_16u32f_C3R_Ctx = nppiHistogramOfGradientsBorder_16u32f_C1R_Ctx
def nppiHistogramOfGradientsBorder_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], hpLocations: HostValues[NppiPoint], nLocations: Integer, pDstWindowDescriptorBuffer: DeviceArray[float32], oSizeROI: Struct[NppiSize], oHOGConfig: Struct[NppiHOGConfig], pScratchBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiHistogramOfGradientsBorder_32f_C3R_Ctx = nppiHistogramOfGradientsBorder_32f_C1R_Ctx
def nppiHistogramOfGradientsBorder_8u32f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], hpLocations: HostValues[NppiPoint], nLocations: Integer, pDstWindowDescriptorBuffer: DeviceArray[float32], oSizeROI: Struct[NppiSize], oHOGConfig: Struct[NppiHOGConfig], pScratchBuffer: DeviceArray[uint8], eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiHistogramOfGradientsBorder_8u32f_C3R_Ctx = nppiHistogramOfGradientsBorder_8u32f_C1R_Ctx
def nppiLabelMarkersUFBatch_16u32u_C1R_Advanced_Ctx(pSrcBatchList: DeviceArray[NppiImageDescriptor], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oMaxSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLabelMarkersUFBatch_16u32u_C1R_Ctx(pSrcBatchList: DeviceArray[NppiImageDescriptor], pDstBatchList: DeviceArray[NppiImageDescriptor], nBatchSize: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLabelMarkersUFBatch_32u_C1R_Advanced_Ctx = nppiLabelMarkersUFBatch_16u32u_C1R_Advanced_Ctx
nppiLabelMarkersUFBatch_32u_C1R_Ctx = nppiLabelMarkersUFBatch_16u32u_C1R_Ctx
nppiLabelMarkersUFBatch_8u32u_C1R_Advanced_Ctx = nppiLabelMarkersUFBatch_16u32u_C1R_Advanced_Ctx
nppiLabelMarkersUFBatch_8u32u_C1R_Ctx = nppiLabelMarkersUFBatch_16u32u_C1R_Ctx
nppiLabelMarkersUFGetBufferSize_32u_C1R = nppiDistanceTransformPBAGetBufferSize
def nppiLabelMarkersUF_16u32u_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLabelMarkersUF_32u_C1R_Ctx(pSrc: DeviceArray[uint32], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLabelMarkersUF_8u32u_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eNorm: Integer, pBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiSegmentWatershedGetBufferSize_16u_C1R(oSizeROI: Struct[NppiSize], hpDeviceMemoryBufferSize: Pointer) -> int: ...
nppiSegmentWatershedGetBufferSize_8u_C1R = nppiSegmentWatershedGetBufferSize_16u_C1R
def nppiSegmentWatershed_16u_C1IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, pMarkerLabels: DeviceArray[uint32], nMarkerLabelsStep: Integer, eNorm: Integer, eSegmentBoundaryType: Integer, oSizeROI: Struct[NppiSize], pDeviceMemoryBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiSegmentWatershed_8u_C1IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, pMarkerLabels: DeviceArray[uint32], nMarkerLabelsStep: Integer, eNorm: Integer, eSegmentBoundaryType: Integer, oSizeROI: Struct[NppiSize], pDeviceMemoryBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiSignedDistanceTransformAbsPBA_32f64f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiSignedDistanceTransformAbsPBA_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiSignedDistanceTransformAbsPBA_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiAbsoluteManhattanDistances: DeviceArray[uint16], nDstVoronoiAbsoluteManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiSignedDistanceTransformPBAGet64fBufferSize = nppiDistanceTransformPBAGetBufferSize
nppiSignedDistanceTransformPBAGetAntialiasingBufferSize = nppiDistanceTransformPBAGetAntialiasingBufferSize
nppiSignedDistanceTransformPBAGetBufferSize = nppiDistanceTransformPBAGetBufferSize
def nppiSignedDistanceTransformPBA_32f64f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiSignedDistanceTransformPBA_32f_C1R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float32], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiSignedDistanceTransformPBA_64f_C1R_Ctx(pSrc: DeviceArray[float64], nSrcStep: Integer, nCutoffValue: Real, nSubPixelXShift: Real, nSubPixelYShift: Real, pDstVoronoi: DeviceArray[int16], nDstVoronoiStep: Integer, pDstVoronoiIndices: DeviceArray[int16], nDstVoronoiIndicesStep: Integer, pDstVoronoiRelativeManhattanDistances: DeviceArray[int16], nDstVoronoiRelativeManhattanDistancesStep: Integer, pDstTransform: DeviceArray[float64], nDstTransformStep: Integer, oSizeROI: Struct[NppiSize], pDeviceBuffer: DeviceArray[uint8], pAntialiasingDeviceBuffer: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiSumWindowColumnBorder_16s32f_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiSumWindowColumnBorder_16s32f_C3R_Ctx = nppiSumWindowColumnBorder_16s32f_C1R_Ctx
nppiSumWindowColumnBorder_16s32f_C4R_Ctx = nppiSumWindowColumnBorder_16s32f_C1R_Ctx
def nppiSumWindowColumnBorder_16u32f_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiSumWindowColumnBorder_16u32f_C3R_Ctx = nppiSumWindowColumnBorder_16u32f_C1R_Ctx
nppiSumWindowColumnBorder_16u32f_C4R_Ctx = nppiSumWindowColumnBorder_16u32f_C1R_Ctx
def nppiSumWindowColumnBorder_8u32f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, oSrcSize: Struct[NppiSize], oSrcOffset: Struct[NppiPoint], pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, eBorderType: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiSumWindowColumnBorder_8u32f_C3R_Ctx = nppiSumWindowColumnBorder_8u32f_C1R_Ctx
nppiSumWindowColumnBorder_8u32f_C4R_Ctx = nppiSumWindowColumnBorder_8u32f_C1R_Ctx
def nppiSumWindowColumn_16s32f_C1R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiSumWindowColumn_16s32f_C3R_Ctx = nppiSumWindowColumn_16s32f_C1R_Ctx
nppiSumWindowColumn_16s32f_C4R_Ctx = nppiSumWindowColumn_16s32f_C1R_Ctx
def nppiSumWindowColumn_16u32f_C1R_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiSumWindowColumn_16u32f_C3R_Ctx = nppiSumWindowColumn_16u32f_C1R_Ctx
nppiSumWindowColumn_16u32f_C4R_Ctx = nppiSumWindowColumn_16u32f_C1R_Ctx
def nppiSumWindowColumn_8u32f_C1R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oROI: Struct[NppiSize], nMaskSize: Integer, nAnchor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiSumWindowColumn_8u32f_C3R_Ctx = nppiSumWindowColumn_8u32f_C1R_Ctx
nppiSumWindowColumn_8u32f_C4R_Ctx = nppiSumWindowColumn_8u32f_C1R_Ctx
nppiSumWindowRowBorder_16s32f_C1R_Ctx = nppiSumWindowColumnBorder_16s32f_C1R_Ctx
nppiSumWindowRowBorder_16s32f_C3R_Ctx = nppiSumWindowColumnBorder_16s32f_C1R_Ctx
nppiSumWindowRowBorder_16s32f_C4R_Ctx = nppiSumWindowColumnBorder_16s32f_C1R_Ctx
nppiSumWindowRowBorder_16u32f_C1R_Ctx = nppiSumWindowColumnBorder_16u32f_C1R_Ctx
nppiSumWindowRowBorder_16u32f_C3R_Ctx = nppiSumWindowColumnBorder_16u32f_C1R_Ctx
nppiSumWindowRowBorder_16u32f_C4R_Ctx = nppiSumWindowColumnBorder_16u32f_C1R_Ctx
nppiSumWindowRowBorder_8u32f_C1R_Ctx = nppiSumWindowColumnBorder_8u32f_C1R_Ctx
nppiSumWindowRowBorder_8u32f_C3R_Ctx = nppiSumWindowColumnBorder_8u32f_C1R_Ctx
nppiSumWindowRowBorder_8u32f_C4R_Ctx = nppiSumWindowColumnBorder_8u32f_C1R_Ctx
nppiSumWindowRow_16s32f_C1R_Ctx = nppiSumWindowColumn_16s32f_C1R_Ctx
nppiSumWindowRow_16s32f_C3R_Ctx = nppiSumWindowColumn_16s32f_C1R_Ctx
nppiSumWindowRow_16s32f_C4R_Ctx = nppiSumWindowColumn_16s32f_C1R_Ctx
nppiSumWindowRow_16u32f_C1R_Ctx = nppiSumWindowColumn_16u32f_C1R_Ctx
nppiSumWindowRow_16u32f_C3R_Ctx = nppiSumWindowColumn_16u32f_C1R_Ctx
nppiSumWindowRow_16u32f_C4R_Ctx = nppiSumWindowColumn_16u32f_C1R_Ctx
nppiSumWindowRow_8u32f_C1R_Ctx = nppiSumWindowColumn_8u32f_C1R_Ctx
nppiSumWindowRow_8u32f_C3R_Ctx = nppiSumWindowColumn_8u32f_C1R_Ctx
nppiSumWindowRow_8u32f_C4R_Ctx = nppiSumWindowColumn_8u32f_C1R_Ctx
