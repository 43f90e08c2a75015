# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NCCL_NET_DEVICE_INVALID_VERSION: Final[int]
NCCL_NET_MTU_SIZE: Final[int]
NCCL_NET_DEVICE_UNPACK_VERSION: Final[int]
NCCL_NET_DEVICE_HOST: Final[int]
NCCL_NET_DEVICE_UNPACK: Final[int]
NCCL_NET_DEVICE_GIN_PROXY: Final[int]
NCCL_NET_DEVICE_GIN_GDAKI: Final[int]
NCCL_NET_DEVICE_GIN_GPI: Final[int]
NCCL_NET_DEVICE_GIN_EFA_GDA: Final[int]
NCCL_GIN_BARRIER_DEFAULT: Final[int]
NCCL_GIN_BARRIER_SIGNAL_EFFICIENT: Final[int]

class ncclNetDeviceHandle_v7_t(ctypes.Structure):
    netDeviceType: int
    netDeviceVersion: int
    handle: Any
    size: Any
    needsProxyProgress: int

ncclNetDeviceType: TypeAlias = ctypes.c_int32
ncclGinBarrierOptions_t: TypeAlias = ctypes.c_int32
ncclNetDeviceHandle_v8_t: TypeAlias = ncclNetDeviceHandle_v7_t
ncclNetDeviceHandle_v9_t: TypeAlias = ncclNetDeviceHandle_v7_t
ncclNetDeviceHandle_v10_t: TypeAlias = ncclNetDeviceHandle_v7_t
ncclNetDeviceHandle_v11_t: TypeAlias = ncclNetDeviceHandle_v7_t
ncclNetDeviceHandle_v12_t: TypeAlias = ncclNetDeviceHandle_v7_t
ncclNetDeviceHandle_t: TypeAlias = ncclNetDeviceHandle_v7_t

class _Enums_nccl_device_net_device:
    class ncclNetDeviceType(_enum.IntEnum):
        NCCL_NET_DEVICE_HOST = 0
        NCCL_NET_DEVICE_UNPACK = 1
        NCCL_NET_DEVICE_GIN_PROXY = 2
        NCCL_NET_DEVICE_GIN_GDAKI = 3
        NCCL_NET_DEVICE_GIN_GPI = 4
        NCCL_NET_DEVICE_GIN_EFA_GDA = 5
    class ncclGinBarrierOptions_t(_enum.IntEnum):
        NCCL_GIN_BARRIER_DEFAULT = 0
        NCCL_GIN_BARRIER_SIGNAL_EFFICIENT = 1
