# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._typing import _Opaque

CUDA_R_16F: Final[int]
CUDA_C_16F: Final[int]
CUDA_R_16BF: Final[int]
CUDA_C_16BF: Final[int]
CUDA_R_32F: Final[int]
CUDA_C_32F: Final[int]
CUDA_R_64F: Final[int]
CUDA_C_64F: Final[int]
CUDA_R_4I: Final[int]
CUDA_C_4I: Final[int]
CUDA_R_4U: Final[int]
CUDA_C_4U: Final[int]
CUDA_R_8I: Final[int]
CUDA_C_8I: Final[int]
CUDA_R_8U: Final[int]
CUDA_C_8U: Final[int]
CUDA_R_16I: Final[int]
CUDA_C_16I: Final[int]
CUDA_R_16U: Final[int]
CUDA_C_16U: Final[int]
CUDA_R_32I: Final[int]
CUDA_C_32I: Final[int]
CUDA_R_32U: Final[int]
CUDA_C_32U: Final[int]
CUDA_R_64I: Final[int]
CUDA_C_64I: Final[int]
CUDA_R_64U: Final[int]
CUDA_C_64U: Final[int]
CUDA_R_8F_E4M3: Final[int]
CUDA_R_8F_UE4M3: Final[int]
CUDA_R_8F_E5M2: Final[int]
CUDA_R_8F_UE8M0: Final[int]
CUDA_R_6F_E2M3: Final[int]
CUDA_R_6F_E3M2: Final[int]
CUDA_R_4F_E2M1: Final[int]
CUDA_R_8F_UE5M3: Final[int]
CUDA_EMULATION_STRATEGY_DEFAULT: Final[int]
CUDA_EMULATION_STRATEGY_PERFORMANT: Final[int]
CUDA_EMULATION_STRATEGY_EAGER: Final[int]
CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: Final[int]
CUDA_EMULATION_MANTISSA_CONTROL_FIXED: Final[int]
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: Final[int]
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: Final[int]
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: Final[int]
CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: Final[int]
MAJOR_VERSION: Final[int]
MINOR_VERSION: Final[int]
PATCH_LEVEL: Final[int]

cudaDataType_t: TypeAlias = ctypes.c_int32
cudaDataType: TypeAlias = ctypes.c_int32
cudaEmulationStrategy_t: TypeAlias = ctypes.c_int32
cudaEmulationStrategy: TypeAlias = ctypes.c_int32
cudaEmulationMantissaControl_t: TypeAlias = ctypes.c_int32
cudaEmulationMantissaControl: TypeAlias = ctypes.c_int32
cudaEmulationSpecialValuesSupport_t: TypeAlias = ctypes.c_int32
cudaEmulationSpecialValuesSupport: TypeAlias = ctypes.c_int32
libraryPropertyType_t: TypeAlias = ctypes.c_int32
libraryPropertyType: TypeAlias = ctypes.c_int32
