# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NCCL_GIN_PROXY_ENABLE: Final[int]
NCCL_GIN_GPI_ENABLE: Final[int]
NCCL_GIN_GDAKI_ENABLE: Final[int]
NCCL_GIN_EFA_GDA_ENABLE: Final[int]
NCCL_GIN_BACKEND_MASK_ALL: Final[int]
ncclGinOptFlagsDefault: Final[int]
ncclGinOptFlagsMaySkipCreditCheck: Final[int]
ncclGinOptFlagsAggregateRequests: Final[int]

ncclGinOptFlags: TypeAlias = ctypes.c_int32

class _Enums_nccl_device_gin_gin_device_common:
    class ncclGinOptFlags(_enum.IntEnum):
        ncclGinOptFlagsDefault = 0
        ncclGinOptFlagsMaySkipCreditCheck = 1
        ncclGinOptFlagsAggregateRequests = 2
