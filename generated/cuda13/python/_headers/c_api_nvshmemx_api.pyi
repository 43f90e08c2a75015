# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.cuda_runtime import *
from cudalib._headers.c_api_nvshmem_api_constants import *
from cudalib._headers.c_api_nvshmem_api_macros import *
from cudalib._headers.c_api_nvshmem_types import *
from cudalib._headers.c_api_nvshmem_version import *
from cudalib._headers.c_api_nvshmemx_coll_api import *
from cudalib._headers.c_api_nvshmem_macros import *
from cudalib._headers.c_api_nvshmemx_status import *
from cudalib._headers.c_api_nvshmem_api import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVSHMEMX_INIT_THREAD_PES: Final[int]
NVSHMEMX_INIT_WITH_MPI_COMM: Final[int]
NVSHMEMX_INIT_WITH_SHMEM: Final[int]
NVSHMEMX_INIT_WITH_UNIQUEID: Final[int]
NVSHMEMX_INIT_MAX: Final[int]

flags: TypeAlias = ctypes.c_int32

class _Enums_c_api_nvshmemx_api:
    class flags(_enum.IntEnum):
        NVSHMEMX_INIT_THREAD_PES = 1
        NVSHMEMX_INIT_WITH_MPI_COMM = 2
        NVSHMEMX_INIT_WITH_SHMEM = 4
        NVSHMEMX_INIT_WITH_UNIQUEID = 8
        NVSHMEMX_INIT_MAX = -2147483648
