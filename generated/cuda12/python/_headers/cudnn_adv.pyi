# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.cudnn_version import *
from cudalib._headers.cudnn_ops import *
from cudalib._typing import _Opaque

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
