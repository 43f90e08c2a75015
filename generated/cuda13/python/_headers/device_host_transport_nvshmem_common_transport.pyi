# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVSHMEMI_OP_PUT: Final[int]
NVSHMEMI_OP_P: Final[int]
NVSHMEMI_OP_PUT_SIGNAL: Final[int]
NVSHMEMI_OP_GET: Final[int]
NVSHMEMI_OP_G: Final[int]
NVSHMEMI_OP_FENCE: Final[int]
NVSHMEMI_OP_AMO: Final[int]
NVSHMEMI_OP_QUIET: Final[int]
NVSHMEMI_OP_SENTINEL: Final[int]
NVSHMEMI_AMO_ACK: Final[int]
NVSHMEMI_AMO_INC: Final[int]
NVSHMEMI_AMO_SET: Final[int]
NVSHMEMI_AMO_ADD: Final[int]
NVSHMEMI_AMO_AND: Final[int]
NVSHMEMI_AMO_OR: Final[int]
NVSHMEMI_AMO_XOR: Final[int]
NVSHMEMI_AMO_SIGNAL: Final[int]
NVSHMEMI_AMO_SIGNAL_SET: Final[int]
NVSHMEMI_AMO_SIGNAL_ADD: Final[int]
NVSHMEMI_AMO_END_OF_NONFETCH: Final[int]
NVSHMEMI_AMO_FETCH: Final[int]
NVSHMEMI_AMO_FETCH_INC: Final[int]
NVSHMEMI_AMO_FETCH_ADD: Final[int]
NVSHMEMI_AMO_FETCH_AND: Final[int]
NVSHMEMI_AMO_FETCH_OR: Final[int]
NVSHMEMI_AMO_FETCH_XOR: Final[int]
NVSHMEMI_AMO_SWAP: Final[int]
NVSHMEMI_AMO_COMPARE_SWAP: Final[int]
NVSHMEMI_AMO_OP_SENTINEL: Final[int]

class g_elem_t(ctypes.Structure):
    data: Any
    flag: Any

nvshmemi_op_t: TypeAlias = ctypes.c_int32
nvshmemi_amo_t: TypeAlias = ctypes.c_int32

class _Enums_device_host_transport_nvshmem_common_transport:
    class nvshmemi_op_t(_enum.IntEnum):
        NVSHMEMI_OP_PUT = 1
        NVSHMEMI_OP_P = 2
        NVSHMEMI_OP_PUT_SIGNAL = 3
        NVSHMEMI_OP_GET = 4
        NVSHMEMI_OP_G = 5
        NVSHMEMI_OP_FENCE = 6
        NVSHMEMI_OP_AMO = 7
        NVSHMEMI_OP_QUIET = 8
        NVSHMEMI_OP_SENTINEL = 2147483647
    class nvshmemi_amo_t(_enum.IntEnum):
        NVSHMEMI_AMO_ACK = 1
        NVSHMEMI_AMO_INC = 2
        NVSHMEMI_AMO_SET = 3
        NVSHMEMI_AMO_ADD = 4
        NVSHMEMI_AMO_AND = 5
        NVSHMEMI_AMO_OR = 6
        NVSHMEMI_AMO_XOR = 7
        NVSHMEMI_AMO_SIGNAL = 8
        NVSHMEMI_AMO_SIGNAL_SET = 9
        NVSHMEMI_AMO_SIGNAL_ADD = 10
        NVSHMEMI_AMO_END_OF_NONFETCH = 11
        NVSHMEMI_AMO_FETCH = 12
        NVSHMEMI_AMO_FETCH_INC = 13
        NVSHMEMI_AMO_FETCH_ADD = 14
        NVSHMEMI_AMO_FETCH_AND = 15
        NVSHMEMI_AMO_FETCH_OR = 16
        NVSHMEMI_AMO_FETCH_XOR = 17
        NVSHMEMI_AMO_SWAP = 18
        NVSHMEMI_AMO_COMPARE_SWAP = 19
        NVSHMEMI_AMO_OP_SENTINEL = 2147483647
