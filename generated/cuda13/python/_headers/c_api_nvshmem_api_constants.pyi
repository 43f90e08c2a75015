# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.c_api_nvshmem_version import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVSHMEM_MAJOR_VERSION: Final[int]
NVSHMEM_MINOR_VERSION: Final[int]
NVSHMEM_VENDOR_VERSION: Final[int]
NVSHMEM_MAX_NAME_LEN: Final[int]
NVSHMEM_CMP_EQ: Final[int]
NVSHMEM_CMP_NE: Final[int]
NVSHMEM_CMP_GT: Final[int]
NVSHMEM_CMP_LE: Final[int]
NVSHMEM_CMP_LT: Final[int]
NVSHMEM_CMP_GE: Final[int]
NVSHMEM_CMP_SENTINEL: Final[int]
NVSHMEM_THREAD_SINGLE: Final[int]
NVSHMEM_THREAD_FUNNELED: Final[int]
NVSHMEM_THREAD_SERIALIZED: Final[int]
NVSHMEM_THREAD_MULTIPLE: Final[int]
NVSHMEM_THREAD_TYPE_SENTINEL: Final[int]
NVSHMEM_STATUS_NOT_INITIALIZED: Final[int]
NVSHMEM_STATUS_IS_BOOTSTRAPPED: Final[int]
NVSHMEM_STATUS_IS_INITIALIZED: Final[int]
NVSHMEM_STATUS_LIMITED_MPG: Final[int]
NVSHMEM_STATUS_FULL_MPG: Final[int]
NVSHMEM_STATUS_INVALID: Final[int]
NVSHMEMX_QP_HOST: Final[int]
NVSHMEMX_QP_DEFAULT: Final[int]
NVSHMEMX_QP_ANY: Final[int]
NVSHMEMX_QP_ALL: Final[int]
NVSHMEM_PE_INVALID: Final[int]
NVSHMEMX_PE_ANY: Final[int]
NVSHMEMX_PE_ALL: Final[int]

nvshmemx_cmp_type: TypeAlias = nvshmemi_cmp_type
nvshmemx_thread_support: TypeAlias = nvshmemi_thread_support
nvshmemi_cmp_type: TypeAlias = ctypes.c_int32
nvshmemx_cmp_type_t: TypeAlias = ctypes.c_int32
nvshmemi_thread_support: TypeAlias = ctypes.c_int32
nvshmemx_thread_support_t: TypeAlias = ctypes.c_int32
nvshmemx_init_status_t: TypeAlias = ctypes.c_int32
nvshmemx_qp_handle_index_t: TypeAlias = ctypes.c_int32
nvshmem_pe_index_t: TypeAlias = ctypes.c_int32

class _Enums_c_api_nvshmem_api_constants:
    class nvshmemx_cmp_type_t(_enum.IntEnum):
        NVSHMEM_CMP_EQ = 0
        NVSHMEM_CMP_NE = 1
        NVSHMEM_CMP_GT = 2
        NVSHMEM_CMP_LE = 3
        NVSHMEM_CMP_LT = 4
        NVSHMEM_CMP_GE = 5
        NVSHMEM_CMP_SENTINEL = 2147483647
    class nvshmemx_thread_support_t(_enum.IntEnum):
        NVSHMEM_THREAD_SINGLE = 0
        NVSHMEM_THREAD_FUNNELED = 1
        NVSHMEM_THREAD_SERIALIZED = 2
        NVSHMEM_THREAD_MULTIPLE = 3
        NVSHMEM_THREAD_TYPE_SENTINEL = 2147483647
    class nvshmemx_init_status_t(_enum.IntEnum):
        NVSHMEM_STATUS_NOT_INITIALIZED = 0
        NVSHMEM_STATUS_IS_BOOTSTRAPPED = 1
        NVSHMEM_STATUS_IS_INITIALIZED = 2
        NVSHMEM_STATUS_LIMITED_MPG = 3
        NVSHMEM_STATUS_FULL_MPG = 4
        NVSHMEM_STATUS_INVALID = 2147483647
    class nvshmemx_qp_handle_index_t(_enum.IntEnum):
        NVSHMEMX_QP_HOST = 0
        NVSHMEMX_QP_DEFAULT = 1
        NVSHMEMX_QP_ANY = 2147483647
        NVSHMEMX_QP_ALL = 2147483647
    class nvshmem_pe_index_t(_enum.IntEnum):
        NVSHMEM_PE_INVALID = -1
        NVSHMEMX_PE_ANY = 32768
        NVSHMEMX_PE_ALL = 32768
