# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.custatevecEx import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class custatevecExCommunicatorModule_t(ctypes.Structure):
    getVersion: Any
    init: Any
    initialized: Any
    finalize: Any
    finalized: Any
    getSizeAndRank: Any
    createCommunicator: Any
    destroyCommunicator: Any

class custatevecExCommunicatorInterface_t(ctypes.Structure):
    abort: Any
    getSize: Any
    getRank: Any
    barrier: Any
    bcast: Any
    allgather: Any
    allgatherv: Any
    sendAsync: Any
    recvAsync: Any
    sendRecvAsync: Any
    synchronize: Any
    allreduce: Any
    setNativeCommunicator: Any

class custatevecExCommunicator_t(ctypes.Structure):
    intf: Any

custatevecExCommunicator_FnGetVersion: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnInit: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnInitialized: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnFinalize: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnFinalized: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnGetSizeAndRank: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnCreateCommunicator: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnDestroyCommunicator: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnAbort: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnGetSize: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnGetRank: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnBarrier: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnBcast: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnAllreduce: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnAllgather: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnAllgatherv: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnSendAsync: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnRecvAsync: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnSendRecvAsync: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnSynchronize: TypeAlias = _FunctionPointer
custatevecExCommunicator_FnSetNativeCommunicator: TypeAlias = _FunctionPointer

class _Enums_custatevecEx_ext:
    ...
