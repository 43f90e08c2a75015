# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUTENSORNET_DISTRIBUTED_INTERFACE_VERSION: Final[int]

class cutensornetDistributedCommunicator_t(ctypes.Structure):
    commPtr: Any
    commSize: Any

class cutensornetDistributedInterface_t(ctypes.Structure):
    version: int
    getNumRanks: Any
    getNumRanksShared: Any
    getProcRank: Any
    Barrier: Any
    Bcast: Any
    Allreduce: Any
    AllreduceInPlace: Any
    AllreduceInPlaceMin: Any
    AllreduceDoubleIntMinloc: Any
    Allgather: Any


class _Enums_cutensornet_typesDistributed:
    ...
