# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVSHMEMX_UNIQUEID_RESERVED_BYTES: Final[int]
NVSHMEMX_UNIQUEID_ARGS_INVALID: Final[int]

class nvshmemx_uniqueid_v1(ctypes.Structure):
    version: int
    internal: Any

class nvshmemx_uniqueid_args_v1(ctypes.Structure):
    version: int
    id: Any
    myrank: int
    nranks: int

nvshmemx_uniqueid_t: TypeAlias = nvshmemx_uniqueid_v1
nvshmemx_uniqueid_args_t: TypeAlias = nvshmemx_uniqueid_args_v1

class _Enums_c_api_nvshmemx_uniqueid:
    ...
