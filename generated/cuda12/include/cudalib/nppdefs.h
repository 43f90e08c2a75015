/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppdefs
#define CUDALIB_GENERATED_nppdefs

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppdefs.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppdefs.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nppdefs.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/driver_types.h>

#define NPP_MIN_8U 0
#define NPP_MAX_8U 255
#define NPP_MIN_16U 0
#define NPP_MAX_16U 65535
#define NPP_MIN_32U 0
#define NPP_MAX_32U 4294967295U
#define NPP_MIN_64U 0
#define NPP_MAX_64U 18446744073709551615ULL
#define NPP_MIN_8S (-128)
#define NPP_MAX_8S 127
#define NPP_MIN_16S (-32768)
#define NPP_MAX_16S 32767
#define NPP_MIN_32S (-2147483647 - 1)
#define NPP_MAX_32S 2147483647
#define NPP_MAX_64S 9223372036854775807LL
#define NPP_MIN_64S (-9223372036854775807LL - 1)
#define NPP_MINABS_32F (1.1754943508222875e-38f)
#define NPP_MAXABS_32F (3.4028234663852886e+38f)
#define NPP_MINABS_64F (2.2250738585072014e-308)
#define NPP_MAXABS_64F (1.7976931348623157e+308)
#define NPP_HOG_MAX_CELL_SIZE 16
#define NPP_HOG_MAX_BLOCK_SIZE 64
#define NPP_HOG_MAX_BINS_PER_CELL 16
#define NPP_HOG_MAX_CELLS_PER_DESCRIPTOR 256
#define NPP_HOG_MAX_OVERLAPPING_BLOCKS_PER_DESCRIPTOR 256
#define NPP_HOG_MAX_DESCRIPTOR_LOCATIONS_PER_CALL 128
#define NPP_CONTOUR_DIRECTION_SOUTH_EAST 1
#define NPP_CONTOUR_DIRECTION_SOUTH 2
#define NPP_CONTOUR_DIRECTION_SOUTH_WEST 4
#define NPP_CONTOUR_DIRECTION_WEST 8
#define NPP_CONTOUR_DIRECTION_EAST 16
#define NPP_CONTOUR_DIRECTION_NORTH_EAST 32
#define NPP_CONTOUR_DIRECTION_NORTH 64
#define NPP_CONTOUR_DIRECTION_NORTH_WEST 128
#define NPP_CONTOUR_DIRECTION_ANY_NORTH 224
#define NPP_CONTOUR_DIRECTION_ANY_WEST 140
#define NPP_CONTOUR_DIRECTION_ANY_SOUTH 7
#define NPP_CONTOUR_DIRECTION_ANY_EAST 49

#ifndef CUDALIB_DEFINED_Npp16f
#define CUDALIB_DEFINED_Npp16f
typedef struct {
  short fp16;
} Npp16f;
#endif
#ifndef CUDALIB_DEFINED_Npp16f_2
#define CUDALIB_DEFINED_Npp16f_2
typedef struct {
  short fp16_0;
  short fp16_1;
} Npp16f_2;
#endif
typedef enum {
  NPPI_INTER_UNDEFINED = 0,
  NPPI_INTER_NN = 1,
  NPPI_INTER_LINEAR = 2,
  NPPI_INTER_CUBIC = 4,
  NPPI_INTER_CUBIC2P_BSPLINE = 5,
  NPPI_INTER_CUBIC2P_CATMULLROM = 6,
  NPPI_INTER_CUBIC2P_B05C03 = 7,
  NPPI_INTER_SUPER = 8,
  NPPI_INTER_LANCZOS = 16,
  NPPI_INTER_LANCZOS3_ADVANCED = 17,
  NPPI_SMOOTH_EDGE = 134217728,
} NppiInterpolationMode;
typedef enum {
  NPPI_BAYER_BGGR = 0,
  NPPI_BAYER_RGGB = 1,
  NPPI_BAYER_GBRG = 2,
  NPPI_BAYER_GRBG = 3,
} NppiBayerGridPosition;
typedef enum {
  NPP_MASK_SIZE_1_X_3 = 0,
  NPP_MASK_SIZE_1_X_5 = 1,
  NPP_MASK_SIZE_3_X_1 = 100,
  NPP_MASK_SIZE_5_X_1 = 101,
  NPP_MASK_SIZE_3_X_3 = 200,
  NPP_MASK_SIZE_5_X_5 = 201,
  NPP_MASK_SIZE_7_X_7 = 400,
  NPP_MASK_SIZE_9_X_9 = 500,
  NPP_MASK_SIZE_11_X_11 = 600,
  NPP_MASK_SIZE_13_X_13 = 700,
  NPP_MASK_SIZE_15_X_15 = 800,
} NppiMaskSize;
typedef enum {
  NPP_FILTER_SOBEL = 0,
  NPP_FILTER_SCHARR = 1,
} NppiDifferentialKernel;
typedef enum {
  NPP_NOT_SUPPORTED_MODE_ERROR = -9999,
  NPP_INVALID_HOST_POINTER_ERROR = -1032,
  NPP_INVALID_DEVICE_POINTER_ERROR = -1031,
  NPP_LUT_PALETTE_BITSIZE_ERROR = -1030,
  NPP_ZC_MODE_NOT_SUPPORTED_ERROR = -1028,
  NPP_NOT_SUFFICIENT_COMPUTE_CAPABILITY = -1027,
  NPP_TEXTURE_BIND_ERROR = -1024,
  NPP_WRONG_INTERSECTION_ROI_ERROR = -1020,
  NPP_HAAR_CLASSIFIER_PIXEL_MATCH_ERROR = -1006,
  NPP_MEMFREE_ERROR = -1005,
  NPP_MEMSET_ERROR = -1004,
  NPP_MEMCPY_ERROR = -1003,
  NPP_ALIGNMENT_ERROR = -1002,
  NPP_CUDA_KERNEL_EXECUTION_ERROR = -1000,
  NPP_STREAM_CTX_ERROR = -215,
  NPP_ROUND_MODE_NOT_SUPPORTED_ERROR = -213,
  NPP_QUALITY_INDEX_ERROR = -210,
  NPP_RESIZE_NO_OPERATION_ERROR = -201,
  NPP_OVERFLOW_ERROR = -109,
  NPP_NOT_EVEN_STEP_ERROR = -108,
  NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR = -107,
  NPP_LUT_NUMBER_OF_LEVELS_ERROR = -106,
  NPP_CORRUPTED_DATA_ERROR = -61,
  NPP_CHANNEL_ORDER_ERROR = -60,
  NPP_ZERO_MASK_VALUE_ERROR = -59,
  NPP_QUADRANGLE_ERROR = -58,
  NPP_RECTANGLE_ERROR = -57,
  NPP_COEFFICIENT_ERROR = -56,
  NPP_NUMBER_OF_CHANNELS_ERROR = -53,
  NPP_COI_ERROR = -52,
  NPP_DIVISOR_ERROR = -51,
  NPP_CHANNEL_ERROR = -47,
  NPP_STRIDE_ERROR = -37,
  NPP_ANCHOR_ERROR = -34,
  NPP_MASK_SIZE_ERROR = -33,
  NPP_RESIZE_FACTOR_ERROR = -23,
  NPP_INTERPOLATION_ERROR = -22,
  NPP_MIRROR_FLIP_ERROR = -21,
  NPP_MOMENT_00_ZERO_ERROR = -20,
  NPP_THRESHOLD_NEGATIVE_LEVEL_ERROR = -19,
  NPP_THRESHOLD_ERROR = -18,
  NPP_CONTEXT_MATCH_ERROR = -17,
  NPP_FFT_FLAG_ERROR = -16,
  NPP_FFT_ORDER_ERROR = -15,
  NPP_STEP_ERROR = -14,
  NPP_SCALE_RANGE_ERROR = -13,
  NPP_DATA_TYPE_ERROR = -12,
  NPP_OUT_OFF_RANGE_ERROR = -11,
  NPP_DIVIDE_BY_ZERO_ERROR = -10,
  NPP_MEMORY_ALLOCATION_ERR = -9,
  NPP_NULL_POINTER_ERROR = -8,
  NPP_RANGE_ERROR = -7,
  NPP_SIZE_ERROR = -6,
  NPP_BAD_ARGUMENT_ERROR = -5,
  NPP_NO_MEMORY_ERROR = -4,
  NPP_NOT_IMPLEMENTED_ERROR = -3,
  NPP_ERROR = -2,
  NPP_ERROR_RESERVED = -1,
  NPP_NO_ERROR = 0,
  NPP_SUCCESS = 0,
  NPP_NO_OPERATION_WARNING = 1,
  NPP_DIVIDE_BY_ZERO_WARNING = 6,
  NPP_AFFINE_QUAD_INCORRECT_WARNING = 28,
  NPP_WRONG_INTERSECTION_ROI_WARNING = 29,
  NPP_WRONG_INTERSECTION_QUAD_WARNING = 30,
  NPP_DOUBLE_SIZE_WARNING = 35,
  NPP_MISALIGNED_DST_ROI_WARNING = 10000,
} NppStatus;
#ifndef CUDALIB_DEFINED_NppLibraryVersion
#define CUDALIB_DEFINED_NppLibraryVersion
typedef struct {
  int major;
  int minor;
  int build;
} NppLibraryVersion;
#endif
typedef unsigned char Npp8u;
typedef signed char Npp8s;
typedef unsigned short Npp16u;
typedef short Npp16s;
typedef unsigned int Npp32u;
typedef int Npp32s;
typedef unsigned long long Npp64u;
typedef long long Npp64s;
typedef float Npp32f;
typedef double Npp64f;
#ifndef CUDALIB_DEFINED_Npp8uc
#define CUDALIB_DEFINED_Npp8uc
typedef struct {
  Npp8u re;
  Npp8u im;
} Npp8uc;
#endif
#ifndef CUDALIB_DEFINED_Npp16uc
#define CUDALIB_DEFINED_Npp16uc
typedef struct {
  Npp16u re;
  Npp16u im;
} Npp16uc;
#endif
#ifndef CUDALIB_DEFINED_Npp16sc
#define CUDALIB_DEFINED_Npp16sc
typedef struct {
  Npp16s re;
  Npp16s im;
} Npp16sc;
#endif
#ifndef CUDALIB_DEFINED_Npp32uc
#define CUDALIB_DEFINED_Npp32uc
typedef struct {
  Npp32u re;
  Npp32u im;
} Npp32uc;
#endif
#ifndef CUDALIB_DEFINED_Npp32sc
#define CUDALIB_DEFINED_Npp32sc
typedef struct {
  Npp32s re;
  Npp32s im;
} Npp32sc;
#endif
#ifndef CUDALIB_DEFINED_Npp32fc
#define CUDALIB_DEFINED_Npp32fc
typedef struct {
  Npp32f re;
  Npp32f im;
} Npp32fc;
#endif
#ifndef CUDALIB_DEFINED_Npp64sc
#define CUDALIB_DEFINED_Npp64sc
typedef struct {
  Npp64s re;
  Npp64s im;
} Npp64sc;
#endif
#ifndef CUDALIB_DEFINED_Npp64fc
#define CUDALIB_DEFINED_Npp64fc
typedef struct {
  Npp64f re;
  Npp64f im;
} Npp64fc;
#endif
typedef enum {
  NPP_8U = 0,
  NPP_8S = 1,
  NPP_16U = 2,
  NPP_16S = 3,
  NPP_32U = 4,
  NPP_32S = 5,
  NPP_64U = 6,
  NPP_64S = 7,
  NPP_16F = 8,
  NPP_32F = 9,
  NPP_64F = 10,
} NppDataType;
typedef enum {
  NPP_CH_1 = 0,
  NPP_CH_2 = 1,
  NPP_CH_3 = 2,
  NPP_CH_4 = 3,
  NPP_CH_A4 = 4,
  NPP_CH_P2 = 5,
  NPP_CH_P3 = 6,
  NPP_CH_P4 = 7,
} NppiChannels;
#ifndef CUDALIB_DEFINED_NppiPoint
#define CUDALIB_DEFINED_NppiPoint
typedef struct {
  int x;
  int y;
} NppiPoint;
#endif
#ifndef CUDALIB_DEFINED_NppiPoint32f
#define CUDALIB_DEFINED_NppiPoint32f
typedef struct {
  Npp32f x;
  Npp32f y;
} NppiPoint32f;
#endif
#ifndef CUDALIB_DEFINED_NppiPoint64f
#define CUDALIB_DEFINED_NppiPoint64f
typedef struct {
  Npp64f x;
  Npp64f y;
} NppiPoint64f;
#endif
#ifndef CUDALIB_DEFINED_NppPointPolar
#define CUDALIB_DEFINED_NppPointPolar
typedef struct {
  Npp32f rho;
  Npp32f theta;
} NppPointPolar;
#endif
#ifndef CUDALIB_DEFINED_NppiSize
#define CUDALIB_DEFINED_NppiSize
typedef struct {
  int width;
  int height;
} NppiSize;
#endif
#ifndef CUDALIB_DEFINED_NppiRect
#define CUDALIB_DEFINED_NppiRect
typedef struct {
  int x;
  int y;
  int width;
  int height;
} NppiRect;
#endif
typedef enum {
  NPP_HORIZONTAL_AXIS = 0,
  NPP_VERTICAL_AXIS = 1,
  NPP_BOTH_AXIS = 2,
} NppiAxis;
typedef enum {
  NPP_CMP_LESS = 0,
  NPP_CMP_LESS_EQ = 1,
  NPP_CMP_EQ = 2,
  NPP_CMP_GREATER_EQ = 3,
  NPP_CMP_GREATER = 4,
} NppCmpOp;
typedef enum {
  NPP_RND_NEAR = 0,
  NPP_ROUND_NEAREST_TIES_TO_EVEN = 0,
  NPP_RND_FINANCIAL = 1,
  NPP_ROUND_NEAREST_TIES_AWAY_FROM_ZERO = 1,
  NPP_RND_ZERO = 2,
  NPP_ROUND_TOWARD_ZERO = 2,
} NppRoundMode;
typedef enum {
  NPP_BORDER_UNDEFINED = 0,
  NPP_BORDER_NONE = 0,
  NPP_BORDER_CONSTANT = 1,
  NPP_BORDER_REPLICATE = 2,
  NPP_BORDER_WRAP = 3,
  NPP_BORDER_MIRROR = 4,
} NppiBorderType;
typedef enum {
  NPP_ALG_HINT_NONE = 0,
  NPP_ALG_HINT_FAST = 1,
  NPP_ALG_HINT_ACCURATE = 2,
} NppHintAlgorithm;
typedef enum {
  NPPI_OP_ALPHA_OVER = 0,
  NPPI_OP_ALPHA_IN = 1,
  NPPI_OP_ALPHA_OUT = 2,
  NPPI_OP_ALPHA_ATOP = 3,
  NPPI_OP_ALPHA_XOR = 4,
  NPPI_OP_ALPHA_PLUS = 5,
  NPPI_OP_ALPHA_OVER_PREMUL = 6,
  NPPI_OP_ALPHA_IN_PREMUL = 7,
  NPPI_OP_ALPHA_OUT_PREMUL = 8,
  NPPI_OP_ALPHA_ATOP_PREMUL = 9,
  NPPI_OP_ALPHA_XOR_PREMUL = 10,
  NPPI_OP_ALPHA_PLUS_PREMUL = 11,
  NPPI_OP_ALPHA_PREMUL = 12,
} NppiAlphaOp;
#ifndef CUDALIB_DEFINED_NppiHOGConfig
#define CUDALIB_DEFINED_NppiHOGConfig
typedef struct {
  int cellSize;
  int histogramBlockSize;
  int nHistogramBins;
  NppiSize detectionWindowSize;
} NppiHOGConfig;
#endif
#ifndef CUDALIB_DEFINED_NppiHaarClassifier_32f
#define CUDALIB_DEFINED_NppiHaarClassifier_32f
typedef struct {
  int numClassifiers;
  Npp32s *classifiers;
  size_t classifierStep;
  NppiSize classifierSize;
  Npp32s *counterDevice;
} NppiHaarClassifier_32f;
#endif
#ifndef CUDALIB_DEFINED_NppiHaarBuffer
#define CUDALIB_DEFINED_NppiHaarBuffer
typedef struct {
  int haarBufferSize;
  Npp32s *haarBuffer;
} NppiHaarBuffer;
#endif
typedef enum {
  nppZCR = 0,
  nppZCXor = 1,
  nppZCC = 2,
} NppsZCType;
typedef enum {
  nppiDCTable = 0,
  nppiACTable = 1,
} NppiHuffmanTableType;
typedef enum {
  nppiNormInf = 0,
  nppiNormL1 = 1,
  nppiNormL2 = 2,
} NppiNorm;
#ifndef CUDALIB_DEFINED_NppiConnectedRegion
#define CUDALIB_DEFINED_NppiConnectedRegion
typedef struct {
  NppiRect oBoundingBox;
  Npp32u nConnectedPixelCount;
  Npp32u aSeedPixelValue[3];
} NppiConnectedRegion;
#endif
#ifndef CUDALIB_DEFINED_NppiImageDescriptor
#define CUDALIB_DEFINED_NppiImageDescriptor
typedef struct {
  void *pData;
  int nStep;
  NppiSize oSize;
} NppiImageDescriptor;
#endif
#ifndef CUDALIB_DEFINED_NppiBufferDescriptor
#define CUDALIB_DEFINED_NppiBufferDescriptor
typedef struct {
  void *pData;
  int nBufferSize;
} NppiBufferDescriptor;
#endif
#ifndef CUDALIB_DEFINED_NppiCompressedMarkerLabelsInfo
#define CUDALIB_DEFINED_NppiCompressedMarkerLabelsInfo
typedef struct {
  Npp32u nMarkerLabelPixelCount;
  Npp32u nContourPixelCount;
  Npp32u nContourPixelsFound;
  NppiPoint oContourFirstPixelLocation;
  NppiRect oMarkerLabelBoundingBox;
} NppiCompressedMarkerLabelsInfo;
#endif
#ifndef CUDALIB_DEFINED_NppiContourBlockSegment
#define CUDALIB_DEFINED_NppiContourBlockSegment
typedef struct {
  Npp32u nMarkerLabelID;
  Npp32u nContourPixelCount;
  Npp32u nContourStartingPixelOffset;
  Npp32u nSegmentNum;
} NppiContourBlockSegment;
#endif
#ifndef CUDALIB_DEFINED_NppiContourPixelGeometryInfo
#define CUDALIB_DEFINED_NppiContourPixelGeometryInfo
typedef struct {
  NppiPoint oContourOrderedGeometryLocation;
  NppiPoint oContourPrevPixelLocation;
  NppiPoint oContourCenterPixelLocation;
  NppiPoint oContourNextPixelLocation;
  Npp32s nOrderIndex;
  Npp32s nReverseOrderIndex;
  Npp32u nFirstIndex;
  Npp32u nLastIndex;
  Npp32u nNextContourPixelIndex;
  Npp32u nPrevContourPixelIndex;
  Npp8u nPixelAlreadyUsed;
  Npp8u nAlreadyLinked;
  Npp8u nAlreadyOutput;
  Npp8u nContourInteriorDirection;
} NppiContourPixelGeometryInfo;
#endif
#ifndef CUDALIB_DEFINED_NppiContourPixelDirectionInfo
#define CUDALIB_DEFINED_NppiContourPixelDirectionInfo
typedef struct {
  Npp32u nMarkerLabelID;
  Npp8u nContourDirectionCenterPixel;
  Npp8u nContourInteriorDirectionCenterPixel;
  Npp8u nConnected;
  Npp8u nGeometryInfoIsValid;
  NppiContourPixelGeometryInfo oContourPixelGeometryInfo;
  NppiPoint nEast1;
  NppiPoint nNorthEast1;
  NppiPoint nNorth1;
  NppiPoint nNorthWest1;
  NppiPoint nWest1;
  NppiPoint nSouthWest1;
  NppiPoint nSouth1;
  NppiPoint nSouthEast1;
  Npp8u nTest1EastConnected;
  Npp8u nTest1NorthEastConnected;
  Npp8u nTest1NorthConnected;
  Npp8u nTest1NorthWestConnected;
  Npp8u nTest1WestConnected;
  Npp8u nTest1SouthWestConnected;
  Npp8u nTest1SouthConnected;
  Npp8u nTest1SouthEastConnected;
} NppiContourPixelDirectionInfo;
#endif
#ifndef CUDALIB_DEFINED_NppiContourTotalsInfo
#define CUDALIB_DEFINED_NppiContourTotalsInfo
typedef struct {
  Npp32u nTotalImagePixelContourCount;
  Npp32u nLongestImageContourPixelCount;
} NppiContourTotalsInfo;
#endif
typedef enum {
  NPP_WATERSHED_SEGMENT_BOUNDARIES_NONE = 0,
  NPP_WATERSHED_SEGMENT_BOUNDARIES_BLACK = 1,
  NPP_WATERSHED_SEGMENT_BOUNDARIES_WHITE = 2,
  NPP_WATERSHED_SEGMENT_BOUNDARIES_CONTRAST = 3,
  NPP_WATERSHED_SEGMENT_BOUNDARIES_ONLY = 4,
} NppiWatershedSegmentBoundaryType;
#ifndef CUDALIB_DEFINED_NppStreamContext
#define CUDALIB_DEFINED_NppStreamContext
typedef struct {
  cudaStream_t hStream;
  int nCudaDeviceId;
  int nMultiProcessorCount;
  int nMaxThreadsPerMultiProcessor;
  int nMaxThreadsPerBlock;
  size_t nSharedMemPerBlock;
  int nCudaDevAttrComputeCapabilityMajor;
  int nCudaDevAttrComputeCapabilityMinor;
  unsigned int nStreamFlags;
  int nReserved0;
} NppStreamContext;
#endif
#ifndef CUDALIB_DEFINED_NppiResizeBatchCXR
#define CUDALIB_DEFINED_NppiResizeBatchCXR
typedef struct {
  const void *pSrc;
  int nSrcStep;
  void *pDst;
  int nDstStep;
} NppiResizeBatchCXR;
#endif
#ifndef CUDALIB_DEFINED_NppiResizeBatchROI_Advanced
#define CUDALIB_DEFINED_NppiResizeBatchROI_Advanced
typedef struct {
  NppiRect oSrcRectROI;
  NppiRect oDstRectROI;
} NppiResizeBatchROI_Advanced;
#endif
#ifndef CUDALIB_DEFINED_NppiMirrorBatchCXR
#define CUDALIB_DEFINED_NppiMirrorBatchCXR
typedef struct {
  const void *pSrc;
  int nSrcStep;
  void *pDst;
  int nDstStep;
} NppiMirrorBatchCXR;
#endif
#ifndef CUDALIB_DEFINED_NppiWarpAffineBatchCXR
#define CUDALIB_DEFINED_NppiWarpAffineBatchCXR
typedef struct {
  const void *pSrc;
  int nSrcStep;
  void *pDst;
  int nDstStep;
  Npp64f *pCoeffs;
  Npp64f aTransformedCoeffs[2][3];
} NppiWarpAffineBatchCXR;
#endif
#ifndef CUDALIB_DEFINED_NppiWarpPerspectiveBatchCXR
#define CUDALIB_DEFINED_NppiWarpPerspectiveBatchCXR
typedef struct {
  const void *pSrc;
  int nSrcStep;
  void *pDst;
  int nDstStep;
  Npp64f *pCoeffs;
  Npp64f aTransformedCoeffs[3][3];
} NppiWarpPerspectiveBatchCXR;
#endif
#ifndef CUDALIB_DEFINED_NppiColorTwistBatchCXR
#define CUDALIB_DEFINED_NppiColorTwistBatchCXR
typedef struct {
  const void *pSrc;
  int nSrcStep;
  void *pDst;
  int nDstStep;
  Npp32f *pTwist;
} NppiColorTwistBatchCXR;
#endif
#ifndef CUDALIB_DEFINED_NppiProfileData
#define CUDALIB_DEFINED_NppiProfileData
typedef struct {
  int nPixels;
  Npp32f nMeanIntensity;
  Npp32f nStdDevIntensity;
} NppiProfileData;
#endif


#endif
#endif
