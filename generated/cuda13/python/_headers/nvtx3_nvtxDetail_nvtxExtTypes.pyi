# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class nvtxExtModuleSegment_t(ctypes.Structure):
    segmentId: Any
    slotCount: Any
    functionSlots: Any

class nvtxExtModuleInfo_t(ctypes.Structure):
    nvtxVer: int
    structSize: int
    moduleId: int
    compatId: int
    segmentsCount: Any
    segments: Any
    getExportFunction: Any
    extInfo: Any

NvtxExtGetExportFunction_t: TypeAlias = _FunctionPointer
NvtxExtInitializeInjectionFunc_t: TypeAlias = _FunctionPointer

class _Enums_nvtx3_nvtxDetail_nvtxExtTypes:
    ...
