# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cufft import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

FFTW_FORWARD: Final[int]
FFTW_INVERSE: Final[int]
FFTW_BACKWARD: Final[int]
FFTW_ESTIMATE: Final[int]
FFTW_MEASURE: Final[int]
FFTW_PATIENT: Final[int]
FFTW_EXHAUSTIVE: Final[int]
FFTW_WISDOM_ONLY: Final[int]
FFTW_DESTROY_INPUT: Final[int]
FFTW_PRESERVE_INPUT: Final[int]
FFTW_UNALIGNED: Final[int]

class fftw_iodim(ctypes.Structure):
    n: int
    os: int

class fftw_iodim64(ctypes.Structure):
    n: int
    os: int

fftw_complex: TypeAlias = _Opaque
fftwf_complex: TypeAlias = _Opaque
fftw_plan: TypeAlias = ctypes.c_void_p
fftwf_plan: TypeAlias = ctypes.c_void_p
fftwf_iodim: TypeAlias = fftw_iodim
fftwf_iodim64: TypeAlias = fftw_iodim64

class _Enums_cufftw:
    ...
