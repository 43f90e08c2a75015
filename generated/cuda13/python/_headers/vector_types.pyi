# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.crt_host_defines import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class char1(ctypes.Structure):
    x: int

class uchar1(ctypes.Structure):
    x: int

class char2(ctypes.Structure):
    x: int
    y: int

class uchar2(ctypes.Structure):
    x: int
    y: int

class char3(ctypes.Structure):
    x: int
    y: int
    z: int

class uchar3(ctypes.Structure):
    x: int
    y: int
    z: int

class char4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class uchar4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class short1(ctypes.Structure):
    x: int

class ushort1(ctypes.Structure):
    x: int

class short2(ctypes.Structure):
    x: int
    y: int

class ushort2(ctypes.Structure):
    x: int
    y: int

class short3(ctypes.Structure):
    x: int
    y: int
    z: int

class ushort3(ctypes.Structure):
    x: int
    y: int
    z: int

class short4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class ushort4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class int1(ctypes.Structure):
    x: int

class uint1(ctypes.Structure):
    x: int

class int2(ctypes.Structure):
    x: int
    y: int

class uint2(ctypes.Structure):
    x: int
    y: int

class int3(ctypes.Structure):
    x: int
    y: int
    z: int

class uint3(ctypes.Structure):
    x: int
    y: int
    z: int

class int4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class uint4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class long1(ctypes.Structure):
    x: int

class ulong1(ctypes.Structure):
    x: int

class long2(ctypes.Structure):
    x: int
    y: int

class ulong2(ctypes.Structure):
    x: int
    y: int

class long3(ctypes.Structure):
    x: int
    y: int
    z: int

class ulong3(ctypes.Structure):
    x: int
    y: int
    z: int

class long4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class ulong4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class long4_16a(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class ulong4_16a(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class long4_32a(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class ulong4_32a(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class float1(ctypes.Structure):
    x: float

class float2(ctypes.Structure):
    x: float
    y: float

class float3(ctypes.Structure):
    x: float
    y: float
    z: float

class float4(ctypes.Structure):
    x: float
    y: float
    z: float
    w: float

class longlong1(ctypes.Structure):
    x: int

class ulonglong1(ctypes.Structure):
    x: Any

class longlong2(ctypes.Structure):
    x: int
    y: int

class ulonglong2(ctypes.Structure):
    x: Any
    y: Any

class longlong3(ctypes.Structure):
    x: int
    y: int
    z: int

class ulonglong3(ctypes.Structure):
    x: Any
    y: Any
    z: Any

class longlong4(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class longlong4_16a(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class longlong4_32a(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int

class ulonglong4(ctypes.Structure):
    x: Any
    y: Any
    z: Any
    w: Any

class ulonglong4_16a(ctypes.Structure):
    x: Any
    y: Any
    z: Any
    w: Any

class ulonglong4_32a(ctypes.Structure):
    x: Any
    y: Any
    z: Any
    w: Any

class double1(ctypes.Structure):
    x: float

class double2(ctypes.Structure):
    x: float
    y: float

class double3(ctypes.Structure):
    x: float
    y: float
    z: float

class double4(ctypes.Structure):
    x: float
    y: float
    z: float
    w: float

class double4_16a(ctypes.Structure):
    x: float
    y: float
    z: float
    w: float

class double4_32a(ctypes.Structure):
    x: float
    y: float
    z: float
    w: float

class dim3(ctypes.Structure):
    x: int
    y: int
    z: int


class _Enums_vector_types:
    ...
