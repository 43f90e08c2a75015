# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cudnn_version import *
from cudalib._headers.cudnn_ops import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDNN_CNN_MAJOR: Final[int]
CUDNN_CNN_MINOR: Final[int]
CUDNN_CNN_PATCH: Final[int]
CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS: Final[int]
CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD: Final[int]
CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING: Final[int]
CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE: Final[int]
CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION: Final[int]
CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: Final[int]
CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM: Final[int]
CUDNN_PARAM_XDESC: Final[int]
CUDNN_PARAM_XDATA_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_MODE: Final[int]
CUDNN_PARAM_BN_EQSCALEBIAS_DESC: Final[int]
CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER: Final[int]
CUDNN_PARAM_ACTIVATION_DESC: Final[int]
CUDNN_PARAM_CONV_DESC: Final[int]
CUDNN_PARAM_WDESC: Final[int]
CUDNN_PARAM_WDATA_PLACEHOLDER: Final[int]
CUDNN_PARAM_DWDESC: Final[int]
CUDNN_PARAM_DWDATA_PLACEHOLDER: Final[int]
CUDNN_PARAM_YDESC: Final[int]
CUDNN_PARAM_YDATA_PLACEHOLDER: Final[int]
CUDNN_PARAM_DYDESC: Final[int]
CUDNN_PARAM_DYDATA_PLACEHOLDER: Final[int]
CUDNN_PARAM_YSTATS_DESC: Final[int]
CUDNN_PARAM_YSUM_PLACEHOLDER: Final[int]
CUDNN_PARAM_YSQSUM_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC: Final[int]
CUDNN_PARAM_BN_SCALE_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_BIAS_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER: Final[int]
CUDNN_PARAM_ZDESC: Final[int]
CUDNN_PARAM_ZDATA_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC: Final[int]
CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER: Final[int]
CUDNN_PARAM_ACTIVATION_BITMASK_DESC: Final[int]
CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER: Final[int]
CUDNN_PARAM_DXDESC: Final[int]
CUDNN_PARAM_DXDATA_PLACEHOLDER: Final[int]
CUDNN_PARAM_DZDESC: Final[int]
CUDNN_PARAM_DZDATA_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_DSCALE_PLACEHOLDER: Final[int]
CUDNN_PARAM_BN_DBIAS_PLACEHOLDER: Final[int]
CUDNN_PTR_NULL: Final[int]
CUDNN_PTR_ELEM_ALIGNED: Final[int]
CUDNN_PTR_16B_ALIGNED: Final[int]
CUDNN_PTR_XDATA: Final[int]
CUDNN_PTR_BN_EQSCALE: Final[int]
CUDNN_PTR_BN_EQBIAS: Final[int]
CUDNN_PTR_WDATA: Final[int]
CUDNN_PTR_DWDATA: Final[int]
CUDNN_PTR_YDATA: Final[int]
CUDNN_PTR_DYDATA: Final[int]
CUDNN_PTR_YSUM: Final[int]
CUDNN_PTR_YSQSUM: Final[int]
CUDNN_PTR_WORKSPACE: Final[int]
CUDNN_PTR_BN_SCALE: Final[int]
CUDNN_PTR_BN_BIAS: Final[int]
CUDNN_PTR_BN_SAVED_MEAN: Final[int]
CUDNN_PTR_BN_SAVED_INVSTD: Final[int]
CUDNN_PTR_BN_RUNNING_MEAN: Final[int]
CUDNN_PTR_BN_RUNNING_VAR: Final[int]
CUDNN_PTR_ZDATA: Final[int]
CUDNN_PTR_BN_Z_EQSCALE: Final[int]
CUDNN_PTR_BN_Z_EQBIAS: Final[int]
CUDNN_PTR_ACTIVATION_BITMASK: Final[int]
CUDNN_PTR_DXDATA: Final[int]
CUDNN_PTR_DZDATA: Final[int]
CUDNN_PTR_BN_DSCALE: Final[int]
CUDNN_PTR_BN_DBIAS: Final[int]
CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES: Final[int]
CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT: Final[int]
CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR: Final[int]
CUDNN_SCALAR_DOUBLE_BN_EPSILON: Final[int]

class cudnnConvolutionStruct(ctypes.Structure):
    ...

class cudnnConvolutionFwdAlgoPerfStruct(ctypes.Structure):
    algo: int
    status: int
    time: float
    memory: Any
    determinism: int
    mathType: int
    reserved: Any

class cudnnConvolutionBwdDataAlgoPerfStruct(ctypes.Structure):
    algo: int
    status: int
    time: float
    memory: Any
    determinism: int
    mathType: int
    reserved: Any

class cudnnFusedOpsConstParamStruct(ctypes.Structure):
    ...

class cudnnFusedOpsVariantParamStruct(ctypes.Structure):
    ...

class cudnnFusedOpsPlanStruct(ctypes.Structure):
    ...

class cudnnConvolutionBwdFilterAlgoPerfStruct(ctypes.Structure):
    algo: int
    status: int
    time: float
    memory: Any
    determinism: int
    mathType: int
    reserved: Any

cudnnConvolutionDescriptor_t: TypeAlias = _Opaque
cudnnConvolutionFwdAlgoPerf_t: TypeAlias = cudnnConvolutionFwdAlgoPerfStruct
cudnnConvolutionBwdDataAlgoPerf_t: TypeAlias = cudnnConvolutionBwdDataAlgoPerfStruct
cudnnFusedOpsConstParamPack_t: TypeAlias = _Opaque
cudnnFusedOpsVariantParamPack_t: TypeAlias = _Opaque
cudnnFusedOpsPlan_t: TypeAlias = _Opaque
cudnnFusedOps_t: TypeAlias = ctypes.c_int32
cudnnFusedOpsConstParamLabel_t: TypeAlias = ctypes.c_int32
cudnnFusedOpsPointerPlaceHolder_t: TypeAlias = ctypes.c_int32
cudnnFusedOpsVariantParamLabel_t: TypeAlias = ctypes.c_int32
cudnnConvolutionBwdFilterAlgoPerf_t: TypeAlias = cudnnConvolutionBwdFilterAlgoPerfStruct

class _Enums_cudnn_cnn:
    class cudnnFusedOps_t(_enum.IntEnum):
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS = 0
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD = 1
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING = 2
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE = 3
        CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION = 4
        CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK = 5
        CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM = 6
    class cudnnFusedOpsConstParamLabel_t(_enum.IntEnum):
        CUDNN_PARAM_XDESC = 0
        CUDNN_PARAM_XDATA_PLACEHOLDER = 1
        CUDNN_PARAM_BN_MODE = 2
        CUDNN_PARAM_BN_EQSCALEBIAS_DESC = 3
        CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER = 4
        CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER = 5
        CUDNN_PARAM_ACTIVATION_DESC = 6
        CUDNN_PARAM_CONV_DESC = 7
        CUDNN_PARAM_WDESC = 8
        CUDNN_PARAM_WDATA_PLACEHOLDER = 9
        CUDNN_PARAM_DWDESC = 10
        CUDNN_PARAM_DWDATA_PLACEHOLDER = 11
        CUDNN_PARAM_YDESC = 12
        CUDNN_PARAM_YDATA_PLACEHOLDER = 13
        CUDNN_PARAM_DYDESC = 14
        CUDNN_PARAM_DYDATA_PLACEHOLDER = 15
        CUDNN_PARAM_YSTATS_DESC = 16
        CUDNN_PARAM_YSUM_PLACEHOLDER = 17
        CUDNN_PARAM_YSQSUM_PLACEHOLDER = 18
        CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC = 19
        CUDNN_PARAM_BN_SCALE_PLACEHOLDER = 20
        CUDNN_PARAM_BN_BIAS_PLACEHOLDER = 21
        CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER = 22
        CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER = 23
        CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER = 24
        CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER = 25
        CUDNN_PARAM_ZDESC = 26
        CUDNN_PARAM_ZDATA_PLACEHOLDER = 27
        CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC = 28
        CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER = 29
        CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER = 30
        CUDNN_PARAM_ACTIVATION_BITMASK_DESC = 31
        CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER = 32
        CUDNN_PARAM_DXDESC = 33
        CUDNN_PARAM_DXDATA_PLACEHOLDER = 34
        CUDNN_PARAM_DZDESC = 35
        CUDNN_PARAM_DZDATA_PLACEHOLDER = 36
        CUDNN_PARAM_BN_DSCALE_PLACEHOLDER = 37
        CUDNN_PARAM_BN_DBIAS_PLACEHOLDER = 38
    class cudnnFusedOpsPointerPlaceHolder_t(_enum.IntEnum):
        CUDNN_PTR_NULL = 0
        CUDNN_PTR_ELEM_ALIGNED = 1
        CUDNN_PTR_16B_ALIGNED = 2
    class cudnnFusedOpsVariantParamLabel_t(_enum.IntEnum):
        CUDNN_PTR_XDATA = 0
        CUDNN_PTR_BN_EQSCALE = 1
        CUDNN_PTR_BN_EQBIAS = 2
        CUDNN_PTR_WDATA = 3
        CUDNN_PTR_DWDATA = 4
        CUDNN_PTR_YDATA = 5
        CUDNN_PTR_DYDATA = 6
        CUDNN_PTR_YSUM = 7
        CUDNN_PTR_YSQSUM = 8
        CUDNN_PTR_WORKSPACE = 9
        CUDNN_PTR_BN_SCALE = 10
        CUDNN_PTR_BN_BIAS = 11
        CUDNN_PTR_BN_SAVED_MEAN = 12
        CUDNN_PTR_BN_SAVED_INVSTD = 13
        CUDNN_PTR_BN_RUNNING_MEAN = 14
        CUDNN_PTR_BN_RUNNING_VAR = 15
        CUDNN_PTR_ZDATA = 16
        CUDNN_PTR_BN_Z_EQSCALE = 17
        CUDNN_PTR_BN_Z_EQBIAS = 18
        CUDNN_PTR_ACTIVATION_BITMASK = 19
        CUDNN_PTR_DXDATA = 20
        CUDNN_PTR_DZDATA = 21
        CUDNN_PTR_BN_DSCALE = 22
        CUDNN_PTR_BN_DBIAS = 23
        CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES = 100
        CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT = 101
        CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR = 102
        CUDNN_SCALAR_DOUBLE_BN_EPSILON = 103
