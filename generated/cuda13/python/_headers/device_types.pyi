# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.crt_host_defines import *
from cudalib._typing import _Opaque

cudaRoundNearest: Final[int]
cudaRoundZero: Final[int]
cudaRoundPosInf: Final[int]
cudaRoundMinInf: Final[int]

cudaRoundMode: TypeAlias = ctypes.c_int32
