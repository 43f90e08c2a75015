# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.non_abi_nvshmem_version import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CHANNEL_BUF_SIZE: Final[int]
CHANNEL_BUF_SIZE_LOG: Final[int]
CHANNEL_ENTRY_BYTES: Final[int]
PROXY_DMA_REQ_BYTES: Final[int]
PROXY_AMO_REQ_BYTES: Final[int]
PROXY_INLINE_REQ_BYTES: Final[int]
PROXY_GLOBAL_EXIT_NOT_REQUESTED: Final[int]
PROXY_GLOBAL_EXIT_INIT: Final[int]
PROXY_GLOBAL_EXIT_REQUESTED: Final[int]
PROXY_GLOBAL_EXIT_FINISHED: Final[int]
PROXY_GLOBAL_EXIT_MAX_STATE: Final[int]


class _Enums_device_host_transport_nvshmem_constants:
    ...
