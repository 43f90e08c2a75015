# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cudnn_version import *
from cudalib._headers.cudnn_graph import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDNN_OPS_MAJOR: Final[int]
CUDNN_OPS_MINOR: Final[int]
CUDNN_OPS_PATCH: Final[int]
CUDNN_LRN_MIN_N: Final[int]
CUDNN_LRN_MAX_N: Final[int]
CUDNN_LRN_MIN_K: Final[float]
CUDNN_LRN_MIN_BETA: Final[float]
CUDNN_BN_MIN_EPSILON: Final[float]
CUDNN_NON_DETERMINISTIC: Final[int]
CUDNN_DETERMINISTIC: Final[int]
CUDNN_TRANSFORM_FOLD: Final[int]
CUDNN_TRANSFORM_UNFOLD: Final[int]
CUDNN_OP_TENSOR_ADD: Final[int]
CUDNN_OP_TENSOR_MUL: Final[int]
CUDNN_OP_TENSOR_MIN: Final[int]
CUDNN_OP_TENSOR_MAX: Final[int]
CUDNN_OP_TENSOR_SQRT: Final[int]
CUDNN_OP_TENSOR_NOT: Final[int]
CUDNN_REDUCE_TENSOR_NO_INDICES: Final[int]
CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: Final[int]
CUDNN_32BIT_INDICES: Final[int]
CUDNN_64BIT_INDICES: Final[int]
CUDNN_16BIT_INDICES: Final[int]
CUDNN_8BIT_INDICES: Final[int]
CUDNN_SOFTMAX_FAST: Final[int]
CUDNN_SOFTMAX_ACCURATE: Final[int]
CUDNN_SOFTMAX_LOG: Final[int]
CUDNN_SOFTMAX_MODE_INSTANCE: Final[int]
CUDNN_SOFTMAX_MODE_CHANNEL: Final[int]
CUDNN_POOLING_MAX: Final[int]
CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: Final[int]
CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: Final[int]
CUDNN_POOLING_MAX_DETERMINISTIC: Final[int]
CUDNN_LRN_CROSS_CHANNEL_DIM1: Final[int]
CUDNN_DIVNORM_PRECOMPUTED_MEANS: Final[int]
CUDNN_BATCHNORM_PER_ACTIVATION: Final[int]
CUDNN_BATCHNORM_SPATIAL: Final[int]
CUDNN_BATCHNORM_SPATIAL_PERSISTENT: Final[int]
CUDNN_BATCHNORM_OPS_BN: Final[int]
CUDNN_BATCHNORM_OPS_BN_ACTIVATION: Final[int]
CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: Final[int]
CUDNN_NORM_PER_ACTIVATION: Final[int]
CUDNN_NORM_PER_CHANNEL: Final[int]
CUDNN_NORM_ALGO_STANDARD: Final[int]
CUDNN_NORM_ALGO_PERSIST: Final[int]
CUDNN_NORM_OPS_NORM: Final[int]
CUDNN_NORM_OPS_NORM_ACTIVATION: Final[int]
CUDNN_NORM_OPS_NORM_ADD_ACTIVATION: Final[int]
CUDNN_SAMPLER_BILINEAR: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_GEMM: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_FFT: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: Final[int]
CUDNN_CONVOLUTION_FWD_ALGO_COUNT: Final[int]
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: Final[int]
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: Final[int]
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: Final[int]
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: Final[int]
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: Final[int]
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: Final[int]
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: Final[int]
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: Final[int]
CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: Final[int]
CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: Final[int]
CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: Final[int]
CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: Final[int]
CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: Final[int]
CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: Final[int]
CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: Final[int]
CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: Final[int]
CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: Final[int]

class cudnnTensorStruct(ctypes.Structure):
    ...

class cudnnPoolingStruct(ctypes.Structure):
    ...

class cudnnFilterStruct(ctypes.Structure):
    ...

class cudnnLRNStruct(ctypes.Structure):
    ...

class cudnnActivationStruct(ctypes.Structure):
    ...

class cudnnSpatialTransformerStruct(ctypes.Structure):
    ...

class cudnnOpTensorStruct(ctypes.Structure):
    ...

class cudnnReduceTensorStruct(ctypes.Structure):
    ...

class cudnnCTCLossStruct(ctypes.Structure):
    ...

class cudnnTensorTransformStruct(ctypes.Structure):
    ...

class cudnnDropoutStruct(ctypes.Structure):
    ...

cudnnTensorDescriptor_t: TypeAlias = _Opaque
cudnnPoolingDescriptor_t: TypeAlias = _Opaque
cudnnFilterDescriptor_t: TypeAlias = _Opaque
cudnnLRNDescriptor_t: TypeAlias = _Opaque
cudnnActivationDescriptor_t: TypeAlias = _Opaque
cudnnSpatialTransformerDescriptor_t: TypeAlias = _Opaque
cudnnOpTensorDescriptor_t: TypeAlias = _Opaque
cudnnReduceTensorDescriptor_t: TypeAlias = _Opaque
cudnnCTCLossDescriptor_t: TypeAlias = _Opaque
cudnnTensorTransformDescriptor_t: TypeAlias = _Opaque
cudnnDeterminism_t: TypeAlias = ctypes.c_int32
cudnnFoldingDirection_t: TypeAlias = ctypes.c_int32
cudnnOpTensorOp_t: TypeAlias = ctypes.c_int32
cudnnReduceTensorIndices_t: TypeAlias = ctypes.c_int32
cudnnIndicesType_t: TypeAlias = ctypes.c_int32
cudnnSoftmaxAlgorithm_t: TypeAlias = ctypes.c_int32
cudnnSoftmaxMode_t: TypeAlias = ctypes.c_int32
cudnnPoolingMode_t: TypeAlias = ctypes.c_int32
cudnnLRNMode_t: TypeAlias = ctypes.c_int32
cudnnDivNormMode_t: TypeAlias = ctypes.c_int32
cudnnBatchNormMode_t: TypeAlias = ctypes.c_int32
cudnnBatchNormOps_t: TypeAlias = ctypes.c_int32
cudnnNormMode_t: TypeAlias = ctypes.c_int32
cudnnNormAlgo_t: TypeAlias = ctypes.c_int32
cudnnNormOps_t: TypeAlias = ctypes.c_int32
cudnnSamplerType_t: TypeAlias = ctypes.c_int32
cudnnDropoutDescriptor_t: TypeAlias = _Opaque
cudnnConvolutionFwdAlgo_t: TypeAlias = ctypes.c_int32
cudnnConvolutionBwdFilterAlgo_t: TypeAlias = ctypes.c_int32
cudnnConvolutionBwdDataAlgo_t: TypeAlias = ctypes.c_int32
cudnnCTCLossAlgo_t: TypeAlias = ctypes.c_int32

class _Enums_cudnn_ops:
    class cudnnDeterminism_t(_enum.IntEnum):
        CUDNN_NON_DETERMINISTIC = 0
        CUDNN_DETERMINISTIC = 1
    class cudnnFoldingDirection_t(_enum.IntEnum):
        CUDNN_TRANSFORM_FOLD = 0
        CUDNN_TRANSFORM_UNFOLD = 1
    class cudnnOpTensorOp_t(_enum.IntEnum):
        CUDNN_OP_TENSOR_ADD = 0
        CUDNN_OP_TENSOR_MUL = 1
        CUDNN_OP_TENSOR_MIN = 2
        CUDNN_OP_TENSOR_MAX = 3
        CUDNN_OP_TENSOR_SQRT = 4
        CUDNN_OP_TENSOR_NOT = 5
    class cudnnReduceTensorIndices_t(_enum.IntEnum):
        CUDNN_REDUCE_TENSOR_NO_INDICES = 0
        CUDNN_REDUCE_TENSOR_FLATTENED_INDICES = 1
    class cudnnIndicesType_t(_enum.IntEnum):
        CUDNN_32BIT_INDICES = 0
        CUDNN_64BIT_INDICES = 1
        CUDNN_16BIT_INDICES = 2
        CUDNN_8BIT_INDICES = 3
    class cudnnSoftmaxAlgorithm_t(_enum.IntEnum):
        CUDNN_SOFTMAX_FAST = 0
        CUDNN_SOFTMAX_ACCURATE = 1
        CUDNN_SOFTMAX_LOG = 2
    class cudnnSoftmaxMode_t(_enum.IntEnum):
        CUDNN_SOFTMAX_MODE_INSTANCE = 0
        CUDNN_SOFTMAX_MODE_CHANNEL = 1
    class cudnnPoolingMode_t(_enum.IntEnum):
        CUDNN_POOLING_MAX = 0
        CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING = 1
        CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING = 2
        CUDNN_POOLING_MAX_DETERMINISTIC = 3
    class cudnnLRNMode_t(_enum.IntEnum):
        CUDNN_LRN_CROSS_CHANNEL_DIM1 = 0
    class cudnnDivNormMode_t(_enum.IntEnum):
        CUDNN_DIVNORM_PRECOMPUTED_MEANS = 0
    class cudnnBatchNormMode_t(_enum.IntEnum):
        CUDNN_BATCHNORM_PER_ACTIVATION = 0
        CUDNN_BATCHNORM_SPATIAL = 1
        CUDNN_BATCHNORM_SPATIAL_PERSISTENT = 2
    class cudnnBatchNormOps_t(_enum.IntEnum):
        CUDNN_BATCHNORM_OPS_BN = 0
        CUDNN_BATCHNORM_OPS_BN_ACTIVATION = 1
        CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION = 2
    class cudnnNormMode_t(_enum.IntEnum):
        CUDNN_NORM_PER_ACTIVATION = 0
        CUDNN_NORM_PER_CHANNEL = 1
    class cudnnNormAlgo_t(_enum.IntEnum):
        CUDNN_NORM_ALGO_STANDARD = 0
        CUDNN_NORM_ALGO_PERSIST = 1
    class cudnnNormOps_t(_enum.IntEnum):
        CUDNN_NORM_OPS_NORM = 0
        CUDNN_NORM_OPS_NORM_ACTIVATION = 1
        CUDNN_NORM_OPS_NORM_ADD_ACTIVATION = 2
    class cudnnSamplerType_t(_enum.IntEnum):
        CUDNN_SAMPLER_BILINEAR = 0
    class cudnnConvolutionFwdAlgo_t(_enum.IntEnum):
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM = 0
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM = 1
        CUDNN_CONVOLUTION_FWD_ALGO_GEMM = 2
        CUDNN_CONVOLUTION_FWD_ALGO_DIRECT = 3
        CUDNN_CONVOLUTION_FWD_ALGO_FFT = 4
        CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING = 5
        CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD = 6
        CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED = 7
        CUDNN_CONVOLUTION_FWD_ALGO_COUNT = 8
    class cudnnConvolutionBwdFilterAlgo_t(_enum.IntEnum):
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 = 0
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1 = 1
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT = 2
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3 = 3
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD = 4
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED = 5
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING = 6
        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT = 7
    class cudnnConvolutionBwdDataAlgo_t(_enum.IntEnum):
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_0 = 0
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_1 = 1
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT = 2
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING = 3
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD = 4
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED = 5
        CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT = 6
    class cudnnCTCLossAlgo_t(_enum.IntEnum):
        CUDNN_CTC_LOSS_ALGO_DETERMINISTIC = 0
        CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC = 1
