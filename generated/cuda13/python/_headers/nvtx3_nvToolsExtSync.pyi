# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvtx3_nvToolsExt import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_SYNCUSER_ATTRIB_STRUCT_SIZE: Final[int]
NVTX_RESOURCE_CLASS_SYNC_OS: Final[int]
NVTX_RESOURCE_CLASS_SYNC_PTHREAD: Final[int]
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX: Final[int]
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION: Final[int]
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK: Final[int]
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER: Final[int]
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK: Final[int]
NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE: Final[int]
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX: Final[int]
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE: Final[int]
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT: Final[int]
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION: Final[int]
NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK: Final[int]
NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX: Final[int]
NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX: Final[int]
NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE: Final[int]
NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION: Final[int]
NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK: Final[int]
NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK: Final[int]
NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU: Final[int]

class nvtxSyncUser(ctypes.Structure):
    ...

class nvtxSyncUserAttributes_v0(ctypes.Structure):
    version: int
    size: int
    messageType: int
    message: _Nested[nvtxMessageValue_t]

nvtxResourceSyncPosixThreadType_t: TypeAlias = ctypes.c_int32
nvtxResourceSyncWindowsType_t: TypeAlias = ctypes.c_int32
nvtxResourceSyncLinuxType_t: TypeAlias = ctypes.c_int32
nvtxResourceSyncAndroidType_t: TypeAlias = ctypes.c_int32
nvtxSyncUser_t: TypeAlias = _Opaque
nvtxSyncUserAttributes_t: TypeAlias = nvtxSyncUserAttributes_v0

class _Enums_nvtx3_nvToolsExtSync:
    class nvtxResourceSyncPosixThreadType_t(_enum.IntEnum):
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX = 196609
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION = 196610
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK = 196611
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER = 196612
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK = 196613
        NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE = 196614
    class nvtxResourceSyncWindowsType_t(_enum.IntEnum):
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX = 131073
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE = 131074
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT = 131075
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION = 131076
        NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK = 131077
    class nvtxResourceSyncLinuxType_t(_enum.IntEnum):
        NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX = 131073
        NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX = 131074
        NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE = 131075
        NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION = 131076
        NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK = 131077
        NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK = 131078
        NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU = 131079
