# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.cuda_runtime import *
from cudalib._headers.device_host_transport_nvshmem_constants import *
from cudalib._headers.device_host_nvshmem_common_cuh import *
from cudalib._headers.non_abi_nvshmem_version import *
from cudalib._headers.host_nvshmemx_coll_api import *
from cudalib._headers.host_nvshmem_macros import *
from cudalib._headers.host_nvshmem_api import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque



class _Enums_host_nvshmemx_api:
    ...
