# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._headers.cuComplex import *
from cudalib._headers.cusolver_common import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: Final[int]
CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: Final[int]
CUSOLVERRF_MATRIX_FORMAT_CSR: Final[int]
CUSOLVERRF_MATRIX_FORMAT_CSC: Final[int]
CUSOLVERRF_UNIT_DIAGONAL_STORED_L: Final[int]
CUSOLVERRF_UNIT_DIAGONAL_STORED_U: Final[int]
CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: Final[int]
CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: Final[int]
CUSOLVERRF_FACTORIZATION_ALG0: Final[int]
CUSOLVERRF_FACTORIZATION_ALG1: Final[int]
CUSOLVERRF_FACTORIZATION_ALG2: Final[int]
CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: Final[int]
CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: Final[int]
CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: Final[int]
CUSOLVERRF_NUMERIC_BOOST_NOT_USED: Final[int]
CUSOLVERRF_NUMERIC_BOOST_USED: Final[int]

class cusolverRfCommon(ctypes.Structure):
    ...

cusolverRfResetValuesFastMode_t: TypeAlias = ctypes.c_int32
cusolverRfMatrixFormat_t: TypeAlias = ctypes.c_int32
cusolverRfUnitDiagonal_t: TypeAlias = ctypes.c_int32
cusolverRfFactorization_t: TypeAlias = ctypes.c_int32
cusolverRfTriangularSolve_t: TypeAlias = ctypes.c_int32
cusolverRfNumericBoostReport_t: TypeAlias = ctypes.c_int32
cusolverRfHandle_t: TypeAlias = _Opaque

class _Enums_cusolverRf:
    class cusolverRfResetValuesFastMode_t(_enum.IntEnum):
        CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF = 0
        CUSOLVERRF_RESET_VALUES_FAST_MODE_ON = 1
    class cusolverRfMatrixFormat_t(_enum.IntEnum):
        CUSOLVERRF_MATRIX_FORMAT_CSR = 0
        CUSOLVERRF_MATRIX_FORMAT_CSC = 1
    class cusolverRfUnitDiagonal_t(_enum.IntEnum):
        CUSOLVERRF_UNIT_DIAGONAL_STORED_L = 0
        CUSOLVERRF_UNIT_DIAGONAL_STORED_U = 1
        CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L = 2
        CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U = 3
    class cusolverRfFactorization_t(_enum.IntEnum):
        CUSOLVERRF_FACTORIZATION_ALG0 = 0
        CUSOLVERRF_FACTORIZATION_ALG1 = 1
        CUSOLVERRF_FACTORIZATION_ALG2 = 2
    class cusolverRfTriangularSolve_t(_enum.IntEnum):
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG2 = 2
        CUSOLVERRF_TRIANGULAR_SOLVE_ALG3 = 3
    class cusolverRfNumericBoostReport_t(_enum.IntEnum):
        CUSOLVERRF_NUMERIC_BOOST_NOT_USED = 0
        CUSOLVERRF_NUMERIC_BOOST_USED = 1
