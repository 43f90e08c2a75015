# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NPP_MIN_8U: Final[int]
NPP_MAX_8U: Final[int]
NPP_MIN_16U: Final[int]
NPP_MAX_16U: Final[int]
NPP_MIN_32U: Final[int]
NPP_MAX_32U: Final[int]
NPP_MIN_64U: Final[int]
NPP_MAX_64U: Final[int]
NPP_MIN_8S: Final[int]
NPP_MAX_8S: Final[int]
NPP_MIN_16S: Final[int]
NPP_MAX_16S: Final[int]
NPP_MIN_32S: Final[int]
NPP_MAX_32S: Final[int]
NPP_MAX_64S: Final[int]
NPP_MIN_64S: Final[int]
NPP_MINABS_32F: Final[float]
NPP_MAXABS_32F: Final[float]
NPP_MINABS_64F: Final[float]
NPP_MAXABS_64F: Final[float]
NPP_HOG_MAX_CELL_SIZE: Final[int]
NPP_HOG_MAX_BLOCK_SIZE: Final[int]
NPP_HOG_MAX_BINS_PER_CELL: Final[int]
NPP_HOG_MAX_CELLS_PER_DESCRIPTOR: Final[int]
NPP_HOG_MAX_OVERLAPPING_BLOCKS_PER_DESCRIPTOR: Final[int]
NPP_HOG_MAX_DESCRIPTOR_LOCATIONS_PER_CALL: Final[int]
NPP_CONTOUR_DIRECTION_SOUTH_EAST: Final[int]
NPP_CONTOUR_DIRECTION_SOUTH: Final[int]
NPP_CONTOUR_DIRECTION_SOUTH_WEST: Final[int]
NPP_CONTOUR_DIRECTION_WEST: Final[int]
NPP_CONTOUR_DIRECTION_EAST: Final[int]
NPP_CONTOUR_DIRECTION_NORTH_EAST: Final[int]
NPP_CONTOUR_DIRECTION_NORTH: Final[int]
NPP_CONTOUR_DIRECTION_NORTH_WEST: Final[int]
NPP_CONTOUR_DIRECTION_ANY_NORTH: Final[int]
NPP_CONTOUR_DIRECTION_ANY_WEST: Final[int]
NPP_CONTOUR_DIRECTION_ANY_SOUTH: Final[int]
NPP_CONTOUR_DIRECTION_ANY_EAST: Final[int]
NPPI_INTER_UNDEFINED: Final[int]
NPPI_INTER_NN: Final[int]
NPPI_INTER_LINEAR: Final[int]
NPPI_INTER_CUBIC: Final[int]
NPPI_INTER_CUBIC2P_BSPLINE: Final[int]
NPPI_INTER_CUBIC2P_CATMULLROM: Final[int]
NPPI_INTER_CUBIC2P_B05C03: Final[int]
NPPI_INTER_SUPER: Final[int]
NPPI_INTER_LANCZOS: Final[int]
NPPI_INTER_LANCZOS3_ADVANCED: Final[int]
NPPI_SMOOTH_EDGE: Final[int]
NPPI_BAYER_BGGR: Final[int]
NPPI_BAYER_RGGB: Final[int]
NPPI_BAYER_GBRG: Final[int]
NPPI_BAYER_GRBG: Final[int]
NPP_MASK_SIZE_1_X_3: Final[int]
NPP_MASK_SIZE_1_X_5: Final[int]
NPP_MASK_SIZE_3_X_1: Final[int]
NPP_MASK_SIZE_5_X_1: Final[int]
NPP_MASK_SIZE_3_X_3: Final[int]
NPP_MASK_SIZE_5_X_5: Final[int]
NPP_MASK_SIZE_7_X_7: Final[int]
NPP_MASK_SIZE_9_X_9: Final[int]
NPP_MASK_SIZE_11_X_11: Final[int]
NPP_MASK_SIZE_13_X_13: Final[int]
NPP_MASK_SIZE_15_X_15: Final[int]
NPP_FILTER_SOBEL: Final[int]
NPP_FILTER_SCHARR: Final[int]
NPP_LIBRARY_VERSION_MISMATCH_ERROR: Final[int]
NPP_INVALID_HOST_POINTER_ERROR: Final[int]
NPP_INVALID_DEVICE_POINTER_ERROR: Final[int]
NPP_LUT_PALETTE_BITSIZE_ERROR: Final[int]
NPP_ZC_MODE_NOT_SUPPORTED_ERROR: Final[int]
NPP_NOT_SUFFICIENT_COMPUTE_CAPABILITY: Final[int]
NPP_TEXTURE_BIND_ERROR: Final[int]
NPP_WRONG_INTERSECTION_ROI_ERROR: Final[int]
NPP_HAAR_CLASSIFIER_PIXEL_MATCH_ERROR: Final[int]
NPP_MEMFREE_ERROR: Final[int]
NPP_MEMSET_ERROR: Final[int]
NPP_MEMCPY_ERROR: Final[int]
NPP_ALIGNMENT_ERROR: Final[int]
NPP_CUDA_KERNEL_EXECUTION_ERROR: Final[int]
NPP_STREAM_CTX_ERROR: Final[int]
NPP_ROUND_MODE_NOT_SUPPORTED_ERROR: Final[int]
NPP_QUALITY_INDEX_ERROR: Final[int]
NPP_RESIZE_NO_OPERATION_ERROR: Final[int]
NPP_OVERFLOW_ERROR: Final[int]
NPP_NOT_EVEN_STEP_ERROR: Final[int]
NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR: Final[int]
NPP_LUT_NUMBER_OF_LEVELS_ERROR: Final[int]
NPP_ZERO_MASK_VALUE_ERROR: Final[int]
NPP_CORRUPTED_DATA_ERROR: Final[int]
NPP_CHANNEL_ORDER_ERROR: Final[int]
NPP_DATA_TYPE_ERROR: Final[int]
NPP_QUADRANGLE_ERROR: Final[int]
NPP_RECTANGLE_ERROR: Final[int]
NPP_COEFFICIENT_ERROR: Final[int]
NPP_NUMBER_OF_CHANNELS_ERROR: Final[int]
NPP_COI_ERROR: Final[int]
NPP_DIVISOR_ERROR: Final[int]
NPP_CHANNEL_ERROR: Final[int]
NPP_STRIDE_ERROR: Final[int]
NPP_ANCHOR_ERROR: Final[int]
NPP_MASK_SIZE_ERROR: Final[int]
NPP_RESIZE_FACTOR_ERROR: Final[int]
NPP_INTERPOLATION_ERROR: Final[int]
NPP_MIRROR_FLIP_ERROR: Final[int]
NPP_MOMENT_00_ZERO_ERROR: Final[int]
NPP_THRESHOLD_NEGATIVE_LEVEL_ERROR: Final[int]
NPP_THRESHOLD_ERROR: Final[int]
NPP_FFT_FLAG_ERROR: Final[int]
NPP_FFT_ORDER_ERROR: Final[int]
NPP_STEP_ERROR: Final[int]
NPP_NOT_SUPPORTED_MODE_ERROR: Final[int]
NPP_CONTEXT_MATCH_ERROR: Final[int]
NPP_SCALE_RANGE_ERROR: Final[int]
NPP_OUT_OFF_RANGE_ERROR: Final[int]
NPP_DIVIDE_BY_ZERO_ERROR: Final[int]
NPP_MEMORY_ALLOCATION_ERR: Final[int]
NPP_NULL_POINTER_ERROR: Final[int]
NPP_RANGE_ERROR: Final[int]
NPP_SIZE_ERROR: Final[int]
NPP_BAD_ARGUMENT_ERROR: Final[int]
NPP_NO_MEMORY_ERROR: Final[int]
NPP_NOT_IMPLEMENTED_ERROR: Final[int]
NPP_ERROR: Final[int]
NPP_ERROR_RESERVED: Final[int]
NPP_NO_ERROR: Final[int]
NPP_SUCCESS: Final[int]
NPP_NO_OPERATION_WARNING: Final[int]
NPP_DIVIDE_BY_ZERO_WARNING: Final[int]
NPP_AFFINE_QUAD_INCORRECT_WARNING: Final[int]
NPP_WRONG_INTERSECTION_ROI_WARNING: Final[int]
NPP_WRONG_INTERSECTION_QUAD_WARNING: Final[int]
NPP_DOUBLE_SIZE_WARNING: Final[int]
NPP_MISALIGNED_DST_ROI_WARNING: Final[int]
NPP_8U: Final[int]
NPP_8S: Final[int]
NPP_16U: Final[int]
NPP_16S: Final[int]
NPP_32U: Final[int]
NPP_32S: Final[int]
NPP_64U: Final[int]
NPP_64S: Final[int]
NPP_16F: Final[int]
NPP_32F: Final[int]
NPP_64F: Final[int]
NPP_CH_1: Final[int]
NPP_CH_2: Final[int]
NPP_CH_3: Final[int]
NPP_CH_4: Final[int]
NPP_CH_A4: Final[int]
NPP_CH_P2: Final[int]
NPP_CH_P3: Final[int]
NPP_CH_P4: Final[int]
NPP_HORIZONTAL_AXIS: Final[int]
NPP_VERTICAL_AXIS: Final[int]
NPP_BOTH_AXIS: Final[int]
NPP_CMP_LESS: Final[int]
NPP_CMP_LESS_EQ: Final[int]
NPP_CMP_EQ: Final[int]
NPP_CMP_GREATER_EQ: Final[int]
NPP_CMP_GREATER: Final[int]
NPP_RND_NEAR: Final[int]
NPP_ROUND_NEAREST_TIES_TO_EVEN: Final[int]
NPP_RND_FINANCIAL: Final[int]
NPP_ROUND_NEAREST_TIES_AWAY_FROM_ZERO: Final[int]
NPP_RND_ZERO: Final[int]
NPP_ROUND_TOWARD_ZERO: Final[int]
NPP_BORDER_UNDEFINED: Final[int]
NPP_BORDER_NONE: Final[int]
NPP_BORDER_CONSTANT: Final[int]
NPP_BORDER_REPLICATE: Final[int]
NPP_BORDER_WRAP: Final[int]
NPP_BORDER_MIRROR: Final[int]
NPP_BORDER_MIRROR_REFL: Final[int]
NPP_ALG_HINT_NONE: Final[int]
NPP_ALG_HINT_FAST: Final[int]
NPP_ALG_HINT_ACCURATE: Final[int]
NPPI_OP_ALPHA_OVER: Final[int]
NPPI_OP_ALPHA_IN: Final[int]
NPPI_OP_ALPHA_OUT: Final[int]
NPPI_OP_ALPHA_ATOP: Final[int]
NPPI_OP_ALPHA_XOR: Final[int]
NPPI_OP_ALPHA_PLUS: Final[int]
NPPI_OP_ALPHA_OVER_PREMUL: Final[int]
NPPI_OP_ALPHA_IN_PREMUL: Final[int]
NPPI_OP_ALPHA_OUT_PREMUL: Final[int]
NPPI_OP_ALPHA_ATOP_PREMUL: Final[int]
NPPI_OP_ALPHA_XOR_PREMUL: Final[int]
NPPI_OP_ALPHA_PLUS_PREMUL: Final[int]
NPPI_OP_ALPHA_PREMUL: Final[int]
nppZCR: Final[int]
nppZCXor: Final[int]
nppZCC: Final[int]
nppiDCTable: Final[int]
nppiACTable: Final[int]
nppiNormInf: Final[int]
nppiNormL1: Final[int]
nppiNormL2: Final[int]
NPP_WATERSHED_SEGMENT_BOUNDARIES_NONE: Final[int]
NPP_WATERSHED_SEGMENT_BOUNDARIES_BLACK: Final[int]
NPP_WATERSHED_SEGMENT_BOUNDARIES_WHITE: Final[int]
NPP_WATERSHED_SEGMENT_BOUNDARIES_CONTRAST: Final[int]
NPP_WATERSHED_SEGMENT_BOUNDARIES_ONLY: Final[int]
NPP_TRANSCODE_ONLY: Final[int]
NPP_BT601JPEG: Final[int]
NPP_BT709HDTV: Final[int]
NPP_BT2020HDTV: Final[int]

class Npp16f(ctypes.Structure):
    fp16: int

class Npp16f_2(ctypes.Structure):
    fp16_0: int
    fp16_1: int

class NppLibraryVersion(ctypes.Structure):
    major: int
    minor: int
    build: int

class Npp8uc(ctypes.Structure):
    re: int
    im: int

class Npp16uc(ctypes.Structure):
    re: int
    im: int

class Npp16sc(ctypes.Structure):
    re: int
    im: int

class Npp32uc(ctypes.Structure):
    re: int
    im: int

class Npp32sc(ctypes.Structure):
    re: int
    im: int

class Npp32fc(ctypes.Structure):
    re: float
    im: float

class Npp64sc(ctypes.Structure):
    re: int
    im: int

class Npp64fc(ctypes.Structure):
    re: float
    im: float

class NppiPoint(ctypes.Structure):
    x: int
    y: int

class NppiPoint32f(ctypes.Structure):
    x: float
    y: float

class NppiPoint64f(ctypes.Structure):
    x: float
    y: float

class NppPointPolar(ctypes.Structure):
    rho: float
    theta: float

class NppiSize(ctypes.Structure):
    width: int
    height: int

class NppiRect(ctypes.Structure):
    x: int
    y: int
    width: int
    height: int

class NppiHOGConfig(ctypes.Structure):
    cellSize: int
    histogramBlockSize: int
    nHistogramBins: int
    detectionWindowSize: _Nested[NppiSize]

class NppiHaarClassifier_32f(ctypes.Structure):
    numClassifiers: int
    classifiers: Any
    classifierStep: Any
    classifierSize: _Nested[NppiSize]
    counterDevice: Any

class NppiHaarBuffer(ctypes.Structure):
    haarBufferSize: int
    haarBuffer: Any

class NppiConnectedRegion(ctypes.Structure):
    oBoundingBox: _Nested[NppiRect]
    nConnectedPixelCount: int
    aSeedPixelValue: Any

class NppiImageDescriptor(ctypes.Structure):
    pData: Any
    nStep: int
    oSize: _Nested[NppiSize]

class NppiBufferDescriptor(ctypes.Structure):
    pData: Any
    nBufferSize: int

class NppiCompressedMarkerLabelsInfo(ctypes.Structure):
    nMarkerLabelPixelCount: int
    nContourPixelCount: int
    nContourPixelsFound: int
    oContourFirstPixelLocation: _Nested[NppiPoint]
    oMarkerLabelBoundingBox: _Nested[NppiRect]

class NppiContourBlockSegment(ctypes.Structure):
    nMarkerLabelID: int
    nContourPixelCount: int
    nContourStartingPixelOffset: int
    nSegmentNum: int

class NppiContourPixelGeometryInfo(ctypes.Structure):
    oContourOrderedGeometryLocation: _Nested[NppiPoint]
    oContourPrevPixelLocation: _Nested[NppiPoint]
    oContourCenterPixelLocation: _Nested[NppiPoint]
    oContourNextPixelLocation: _Nested[NppiPoint]
    nOrderIndex: int
    nReverseOrderIndex: int
    nFirstIndex: int
    nLastIndex: int
    nNextContourPixelIndex: int
    nPrevContourPixelIndex: int
    nPixelAlreadyUsed: int
    nAlreadyLinked: int
    nAlreadyOutput: int
    nContourInteriorDirection: int

class NppiContourPixelDirectionInfo(ctypes.Structure):
    nMarkerLabelID: int
    nContourDirectionCenterPixel: int
    nContourInteriorDirectionCenterPixel: int
    nConnected: int
    nGeometryInfoIsValid: int
    oContourPixelGeometryInfo: _Nested[NppiContourPixelGeometryInfo]
    nEast1: _Nested[NppiPoint]
    nNorthEast1: _Nested[NppiPoint]
    nNorth1: _Nested[NppiPoint]
    nNorthWest1: _Nested[NppiPoint]
    nWest1: _Nested[NppiPoint]
    nSouthWest1: _Nested[NppiPoint]
    nSouth1: _Nested[NppiPoint]
    nSouthEast1: _Nested[NppiPoint]
    nTest1EastConnected: int
    nTest1NorthEastConnected: int
    nTest1NorthConnected: int
    nTest1NorthWestConnected: int
    nTest1WestConnected: int
    nTest1SouthWestConnected: int
    nTest1SouthConnected: int
    nTest1SouthEastConnected: int

class NppiContourTotalsInfo(ctypes.Structure):
    nTotalImagePixelContourCount: int
    nLongestImageContourPixelCount: int

class NppStreamContext(ctypes.Structure):
    hStream: Any
    nCudaDeviceId: int
    nMultiProcessorCount: int
    nMaxThreadsPerMultiProcessor: int
    nMaxThreadsPerBlock: int
    nSharedMemPerBlock: Any
    nCudaDevAttrComputeCapabilityMajor: int
    nCudaDevAttrComputeCapabilityMinor: int
    nStreamFlags: int
    hWorkspace: int
    nReserved0: int

class NppiResizeBatchCXR(ctypes.Structure):
    pSrc: Any
    nSrcStep: int
    pDst: Any
    nDstStep: int

class NppiResizeBatchROI_Advanced(ctypes.Structure):
    oSrcRectROI: _Nested[NppiRect]
    oDstRectROI: _Nested[NppiRect]

class NppiMirrorBatchCXR(ctypes.Structure):
    pSrc: Any
    nSrcStep: int
    pDst: Any
    nDstStep: int

class NppiWarpAffineBatchCXR(ctypes.Structure):
    pSrc: Any
    nSrcStep: int
    pDst: Any
    nDstStep: int
    pCoeffs: Any
    aTransformedCoeffs: Any

class NppiWarpPerspectiveBatchCXR(ctypes.Structure):
    pSrc: Any
    nSrcStep: int
    pDst: Any
    nDstStep: int
    pCoeffs: Any
    aTransformedCoeffs: Any

class NppiColorTwistBatchCXR(ctypes.Structure):
    pSrc: Any
    nSrcStep: int
    pDst: Any
    nDstStep: int
    pTwist: Any

class NppiProfileData(ctypes.Structure):
    nPixels: int
    nMeanIntensity: float
    nStdDevIntensity: float

NppiInterpolationMode: TypeAlias = ctypes.c_int32
NppiBayerGridPosition: TypeAlias = ctypes.c_int32
NppiMaskSize: TypeAlias = ctypes.c_int32
NppiDifferentialKernel: TypeAlias = ctypes.c_int32
NppStatus: TypeAlias = ctypes.c_int32
Npp8u: TypeAlias = ctypes.c_ubyte
Npp8s: TypeAlias = ctypes.c_byte
Npp16u: TypeAlias = ctypes.c_ushort
Npp16s: TypeAlias = ctypes.c_short
Npp32u: TypeAlias = ctypes.c_uint
Npp32s: TypeAlias = ctypes.c_int
Npp64u: TypeAlias = ctypes.c_ulonglong
Npp64s: TypeAlias = ctypes.c_longlong
Npp32f: TypeAlias = ctypes.c_float
Npp64f: TypeAlias = ctypes.c_double
NppDataType: TypeAlias = ctypes.c_int32
NppiChannels: TypeAlias = ctypes.c_int32
NppiAxis: TypeAlias = ctypes.c_int32
NppCmpOp: TypeAlias = ctypes.c_int32
NppRoundMode: TypeAlias = ctypes.c_int32
NppiBorderType: TypeAlias = ctypes.c_int32
NppHintAlgorithm: TypeAlias = ctypes.c_int32
NppiAlphaOp: TypeAlias = ctypes.c_int32
NppsZCType: TypeAlias = ctypes.c_int32
NppiHuffmanTableType: TypeAlias = ctypes.c_int32
NppiNorm: TypeAlias = ctypes.c_int32
NppiWatershedSegmentBoundaryType: TypeAlias = ctypes.c_int32
NppWorkspace: TypeAlias = ctypes.c_uint
NppiColorSpace: TypeAlias = ctypes.c_int32

class _Enums_nppdefs:
    class NppiInterpolationMode(_enum.IntEnum):
        NPPI_INTER_UNDEFINED = 0
        NPPI_INTER_NN = 1
        NPPI_INTER_LINEAR = 2
        NPPI_INTER_CUBIC = 4
        NPPI_INTER_CUBIC2P_BSPLINE = 5
        NPPI_INTER_CUBIC2P_CATMULLROM = 6
        NPPI_INTER_CUBIC2P_B05C03 = 7
        NPPI_INTER_SUPER = 8
        NPPI_INTER_LANCZOS = 16
        NPPI_INTER_LANCZOS3_ADVANCED = 17
        NPPI_SMOOTH_EDGE = 134217728
    class NppiBayerGridPosition(_enum.IntEnum):
        NPPI_BAYER_BGGR = 0
        NPPI_BAYER_RGGB = 1
        NPPI_BAYER_GBRG = 2
        NPPI_BAYER_GRBG = 3
    class NppiMaskSize(_enum.IntEnum):
        NPP_MASK_SIZE_1_X_3 = 0
        NPP_MASK_SIZE_1_X_5 = 1
        NPP_MASK_SIZE_3_X_1 = 100
        NPP_MASK_SIZE_5_X_1 = 101
        NPP_MASK_SIZE_3_X_3 = 200
        NPP_MASK_SIZE_5_X_5 = 201
        NPP_MASK_SIZE_7_X_7 = 400
        NPP_MASK_SIZE_9_X_9 = 500
        NPP_MASK_SIZE_11_X_11 = 600
        NPP_MASK_SIZE_13_X_13 = 700
        NPP_MASK_SIZE_15_X_15 = 800
    class NppiDifferentialKernel(_enum.IntEnum):
        NPP_FILTER_SOBEL = 0
        NPP_FILTER_SCHARR = 1
    class NppStatus(_enum.IntEnum):
        NPP_LIBRARY_VERSION_MISMATCH_ERROR = -9998
        NPP_INVALID_HOST_POINTER_ERROR = -1032
        NPP_INVALID_DEVICE_POINTER_ERROR = -1031
        NPP_LUT_PALETTE_BITSIZE_ERROR = -1030
        NPP_ZC_MODE_NOT_SUPPORTED_ERROR = -1028
        NPP_NOT_SUFFICIENT_COMPUTE_CAPABILITY = -1027
        NPP_TEXTURE_BIND_ERROR = -1024
        NPP_WRONG_INTERSECTION_ROI_ERROR = -1020
        NPP_HAAR_CLASSIFIER_PIXEL_MATCH_ERROR = -1006
        NPP_MEMFREE_ERROR = -1005
        NPP_MEMSET_ERROR = -1004
        NPP_MEMCPY_ERROR = -1003
        NPP_ALIGNMENT_ERROR = -1002
        NPP_CUDA_KERNEL_EXECUTION_ERROR = -1000
        NPP_STREAM_CTX_ERROR = -215
        NPP_ROUND_MODE_NOT_SUPPORTED_ERROR = -213
        NPP_QUALITY_INDEX_ERROR = -210
        NPP_RESIZE_NO_OPERATION_ERROR = -201
        NPP_OVERFLOW_ERROR = -109
        NPP_NOT_EVEN_STEP_ERROR = -108
        NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR = -107
        NPP_LUT_NUMBER_OF_LEVELS_ERROR = -106
        NPP_ZERO_MASK_VALUE_ERROR = -59
        NPP_CORRUPTED_DATA_ERROR = -61
        NPP_CHANNEL_ORDER_ERROR = -60
        NPP_DATA_TYPE_ERROR = -12
        NPP_QUADRANGLE_ERROR = -58
        NPP_RECTANGLE_ERROR = -57
        NPP_COEFFICIENT_ERROR = -56
        NPP_NUMBER_OF_CHANNELS_ERROR = -53
        NPP_COI_ERROR = -52
        NPP_DIVISOR_ERROR = -51
        NPP_CHANNEL_ERROR = -47
        NPP_STRIDE_ERROR = -37
        NPP_ANCHOR_ERROR = -34
        NPP_MASK_SIZE_ERROR = -33
        NPP_RESIZE_FACTOR_ERROR = -23
        NPP_INTERPOLATION_ERROR = -22
        NPP_MIRROR_FLIP_ERROR = -21
        NPP_MOMENT_00_ZERO_ERROR = -20
        NPP_THRESHOLD_NEGATIVE_LEVEL_ERROR = -19
        NPP_THRESHOLD_ERROR = -18
        NPP_FFT_FLAG_ERROR = -16
        NPP_FFT_ORDER_ERROR = -15
        NPP_STEP_ERROR = -14
        NPP_NOT_SUPPORTED_MODE_ERROR = -9999
        NPP_CONTEXT_MATCH_ERROR = -17
        NPP_SCALE_RANGE_ERROR = -13
        NPP_OUT_OFF_RANGE_ERROR = -11
        NPP_DIVIDE_BY_ZERO_ERROR = -10
        NPP_MEMORY_ALLOCATION_ERR = -9
        NPP_NULL_POINTER_ERROR = -8
        NPP_RANGE_ERROR = -7
        NPP_SIZE_ERROR = -6
        NPP_BAD_ARGUMENT_ERROR = -5
        NPP_NO_MEMORY_ERROR = -4
        NPP_NOT_IMPLEMENTED_ERROR = -3
        NPP_ERROR = -2
        NPP_ERROR_RESERVED = -1
        NPP_NO_ERROR = 0
        NPP_SUCCESS = 0
        NPP_NO_OPERATION_WARNING = 1
        NPP_DIVIDE_BY_ZERO_WARNING = 6
        NPP_AFFINE_QUAD_INCORRECT_WARNING = 28
        NPP_WRONG_INTERSECTION_ROI_WARNING = 29
        NPP_WRONG_INTERSECTION_QUAD_WARNING = 30
        NPP_DOUBLE_SIZE_WARNING = 35
        NPP_MISALIGNED_DST_ROI_WARNING = 10000
    class NppDataType(_enum.IntEnum):
        NPP_8U = 0
        NPP_8S = 1
        NPP_16U = 2
        NPP_16S = 3
        NPP_32U = 4
        NPP_32S = 5
        NPP_64U = 6
        NPP_64S = 7
        NPP_16F = 8
        NPP_32F = 9
        NPP_64F = 10
    class NppiChannels(_enum.IntEnum):
        NPP_CH_1 = 0
        NPP_CH_2 = 1
        NPP_CH_3 = 2
        NPP_CH_4 = 3
        NPP_CH_A4 = 4
        NPP_CH_P2 = 5
        NPP_CH_P3 = 6
        NPP_CH_P4 = 7
    class NppiAxis(_enum.IntEnum):
        NPP_HORIZONTAL_AXIS = 0
        NPP_VERTICAL_AXIS = 1
        NPP_BOTH_AXIS = 2
    class NppCmpOp(_enum.IntEnum):
        NPP_CMP_LESS = 0
        NPP_CMP_LESS_EQ = 1
        NPP_CMP_EQ = 2
        NPP_CMP_GREATER_EQ = 3
        NPP_CMP_GREATER = 4
    class NppRoundMode(_enum.IntEnum):
        NPP_RND_NEAR = 0
        NPP_ROUND_NEAREST_TIES_TO_EVEN = 0
        NPP_RND_FINANCIAL = 1
        NPP_ROUND_NEAREST_TIES_AWAY_FROM_ZERO = 1
        NPP_RND_ZERO = 2
        NPP_ROUND_TOWARD_ZERO = 2
    class NppiBorderType(_enum.IntEnum):
        NPP_BORDER_UNDEFINED = 0
        NPP_BORDER_NONE = 0
        NPP_BORDER_CONSTANT = 1
        NPP_BORDER_REPLICATE = 2
        NPP_BORDER_WRAP = 3
        NPP_BORDER_MIRROR = 4
        NPP_BORDER_MIRROR_REFL = 5
    class NppHintAlgorithm(_enum.IntEnum):
        NPP_ALG_HINT_NONE = 0
        NPP_ALG_HINT_FAST = 1
        NPP_ALG_HINT_ACCURATE = 2
    class NppiAlphaOp(_enum.IntEnum):
        NPPI_OP_ALPHA_OVER = 0
        NPPI_OP_ALPHA_IN = 1
        NPPI_OP_ALPHA_OUT = 2
        NPPI_OP_ALPHA_ATOP = 3
        NPPI_OP_ALPHA_XOR = 4
        NPPI_OP_ALPHA_PLUS = 5
        NPPI_OP_ALPHA_OVER_PREMUL = 6
        NPPI_OP_ALPHA_IN_PREMUL = 7
        NPPI_OP_ALPHA_OUT_PREMUL = 8
        NPPI_OP_ALPHA_ATOP_PREMUL = 9
        NPPI_OP_ALPHA_XOR_PREMUL = 10
        NPPI_OP_ALPHA_PLUS_PREMUL = 11
        NPPI_OP_ALPHA_PREMUL = 12
    class NppsZCType(_enum.IntEnum):
        nppZCR = 0
        nppZCXor = 1
        nppZCC = 2
    class NppiHuffmanTableType(_enum.IntEnum):
        nppiDCTable = 0
        nppiACTable = 1
    class NppiNorm(_enum.IntEnum):
        nppiNormInf = 0
        nppiNormL1 = 1
        nppiNormL2 = 2
    class NppiWatershedSegmentBoundaryType(_enum.IntEnum):
        NPP_WATERSHED_SEGMENT_BOUNDARIES_NONE = 0
        NPP_WATERSHED_SEGMENT_BOUNDARIES_BLACK = 1
        NPP_WATERSHED_SEGMENT_BOUNDARIES_WHITE = 2
        NPP_WATERSHED_SEGMENT_BOUNDARIES_CONTRAST = 3
        NPP_WATERSHED_SEGMENT_BOUNDARIES_ONLY = 4
    class NppiColorSpace(_enum.IntEnum):
        NPP_TRANSCODE_ONLY = 0
        NPP_BT601JPEG = 1
        NPP_BT709HDTV = 2
        NPP_BT2020HDTV = 3
