# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cudnn_version import *
from cudalib._headers.cudnn_ops import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDNN_ADV_MAJOR: Final[int]
CUDNN_ADV_MINOR: Final[int]
CUDNN_ADV_PATCH: Final[int]
CUDNN_RNN_PADDED_IO_DISABLED: Final[int]
CUDNN_RNN_PADDED_IO_ENABLED: Final[int]
CUDNN_SEQDATA_DIM_COUNT: Final[int]
CUDNN_ATTN_QUERYMAP_ALL_TO_ONE: Final[int]
CUDNN_ATTN_QUERYMAP_ONE_TO_ONE: Final[int]
CUDNN_ATTN_DISABLE_PROJ_BIASES: Final[int]
CUDNN_ATTN_ENABLE_PROJ_BIASES: Final[int]
CUDNN_ATTN_WKIND_COUNT: Final[int]
CUDNN_RNN_ALGO_STANDARD: Final[int]
CUDNN_RNN_ALGO_PERSIST_STATIC: Final[int]
CUDNN_RNN_ALGO_PERSIST_DYNAMIC: Final[int]
CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: Final[int]
CUDNN_RNN_ALGO_COUNT: Final[int]
CUDNN_FWD_MODE_INFERENCE: Final[int]
CUDNN_FWD_MODE_TRAINING: Final[int]
CUDNN_RNN_RELU: Final[int]
CUDNN_RNN_TANH: Final[int]
CUDNN_LSTM: Final[int]
CUDNN_GRU: Final[int]
CUDNN_RNN_NO_BIAS: Final[int]
CUDNN_RNN_SINGLE_INP_BIAS: Final[int]
CUDNN_RNN_DOUBLE_BIAS: Final[int]
CUDNN_RNN_SINGLE_REC_BIAS: Final[int]
CUDNN_UNIDIRECTIONAL: Final[int]
CUDNN_BIDIRECTIONAL: Final[int]
CUDNN_LINEAR_INPUT: Final[int]
CUDNN_SKIP_INPUT: Final[int]
CUDNN_RNN_CLIP_NONE: Final[int]
CUDNN_RNN_CLIP_MINMAX: Final[int]
CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: Final[int]
CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: Final[int]
CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: Final[int]
CUDNN_SEQDATA_TIME_DIM: Final[int]
CUDNN_SEQDATA_BATCH_DIM: Final[int]
CUDNN_SEQDATA_BEAM_DIM: Final[int]
CUDNN_SEQDATA_VECT_DIM: Final[int]
CUDNN_MH_ATTN_Q_WEIGHTS: Final[int]
CUDNN_MH_ATTN_K_WEIGHTS: Final[int]
CUDNN_MH_ATTN_V_WEIGHTS: Final[int]
CUDNN_MH_ATTN_O_WEIGHTS: Final[int]
CUDNN_MH_ATTN_Q_BIASES: Final[int]
CUDNN_MH_ATTN_K_BIASES: Final[int]
CUDNN_MH_ATTN_V_BIASES: Final[int]
CUDNN_MH_ATTN_O_BIASES: Final[int]
CUDNN_WGRAD_MODE_ADD: Final[int]
CUDNN_WGRAD_MODE_SET: Final[int]
CUDNN_LOSS_NORMALIZATION_NONE: Final[int]
CUDNN_LOSS_NORMALIZATION_SOFTMAX: Final[int]

class cudnnRNNStruct(ctypes.Structure):
    ...

class cudnnRNNDataStruct(ctypes.Structure):
    ...

class cudnnSeqDataStruct(ctypes.Structure):
    ...

class cudnnAttnStruct(ctypes.Structure):
    ...

cudnnRNNAlgo_t: TypeAlias = ctypes.c_int32
cudnnForwardMode_t: TypeAlias = ctypes.c_int32
cudnnRNNMode_t: TypeAlias = ctypes.c_int32
cudnnRNNBiasMode_t: TypeAlias = ctypes.c_int32
cudnnDirectionMode_t: TypeAlias = ctypes.c_int32
cudnnRNNInputMode_t: TypeAlias = ctypes.c_int32
cudnnRNNClipMode_t: TypeAlias = ctypes.c_int32
cudnnRNNDataLayout_t: TypeAlias = ctypes.c_int32
cudnnRNNDescriptor_t: TypeAlias = _Opaque
cudnnRNNDataDescriptor_t: TypeAlias = _Opaque
cudnnSeqDataAxis_t: TypeAlias = ctypes.c_int32
cudnnSeqDataDescriptor_t: TypeAlias = _Opaque
cudnnAttnDescriptor_t: TypeAlias = _Opaque
cudnnMultiHeadAttnWeightKind_t: TypeAlias = ctypes.c_int32
cudnnWgradMode_t: TypeAlias = ctypes.c_int32
cudnnLossNormalizationMode_t: TypeAlias = ctypes.c_int32

class _Enums_cudnn_adv:
    class cudnnRNNAlgo_t(_enum.IntEnum):
        CUDNN_RNN_ALGO_STANDARD = 0
        CUDNN_RNN_ALGO_PERSIST_STATIC = 1
        CUDNN_RNN_ALGO_PERSIST_DYNAMIC = 2
        CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H = 3
        CUDNN_RNN_ALGO_COUNT = 4
    class cudnnForwardMode_t(_enum.IntEnum):
        CUDNN_FWD_MODE_INFERENCE = 0
        CUDNN_FWD_MODE_TRAINING = 1
    class cudnnRNNMode_t(_enum.IntEnum):
        CUDNN_RNN_RELU = 0
        CUDNN_RNN_TANH = 1
        CUDNN_LSTM = 2
        CUDNN_GRU = 3
    class cudnnRNNBiasMode_t(_enum.IntEnum):
        CUDNN_RNN_NO_BIAS = 0
        CUDNN_RNN_SINGLE_INP_BIAS = 1
        CUDNN_RNN_DOUBLE_BIAS = 2
        CUDNN_RNN_SINGLE_REC_BIAS = 3
    class cudnnDirectionMode_t(_enum.IntEnum):
        CUDNN_UNIDIRECTIONAL = 0
        CUDNN_BIDIRECTIONAL = 1
    class cudnnRNNInputMode_t(_enum.IntEnum):
        CUDNN_LINEAR_INPUT = 0
        CUDNN_SKIP_INPUT = 1
    class cudnnRNNClipMode_t(_enum.IntEnum):
        CUDNN_RNN_CLIP_NONE = 0
        CUDNN_RNN_CLIP_MINMAX = 1
    class cudnnRNNDataLayout_t(_enum.IntEnum):
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED = 0
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED = 1
        CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED = 2
    class cudnnSeqDataAxis_t(_enum.IntEnum):
        CUDNN_SEQDATA_TIME_DIM = 0
        CUDNN_SEQDATA_BATCH_DIM = 1
        CUDNN_SEQDATA_BEAM_DIM = 2
        CUDNN_SEQDATA_VECT_DIM = 3
    class cudnnMultiHeadAttnWeightKind_t(_enum.IntEnum):
        CUDNN_MH_ATTN_Q_WEIGHTS = 0
        CUDNN_MH_ATTN_K_WEIGHTS = 1
        CUDNN_MH_ATTN_V_WEIGHTS = 2
        CUDNN_MH_ATTN_O_WEIGHTS = 3
        CUDNN_MH_ATTN_Q_BIASES = 4
        CUDNN_MH_ATTN_K_BIASES = 5
        CUDNN_MH_ATTN_V_BIASES = 6
        CUDNN_MH_ATTN_O_BIASES = 7
    class cudnnWgradMode_t(_enum.IntEnum):
        CUDNN_WGRAD_MODE_ADD = 0
        CUDNN_WGRAD_MODE_SET = 1
    class cudnnLossNormalizationMode_t(_enum.IntEnum):
        CUDNN_LOSS_NORMALIZATION_NONE = 0
        CUDNN_LOSS_NORMALIZATION_SOFTMAX = 1
