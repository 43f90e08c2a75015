# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cupti_result import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUpti_Device_GetChipName_Params_STRUCT_SIZE: Final[int]

class CUpti_Device_GetChipName_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    deviceIndex: Any
    pChipName: Any


class _Enums_cupti_target:
    ...
