"""What the generated signatures accept. docs/python.md has the rules."""

import ctypes
import os
from collections.abc import Callable, Sequence
from typing import (
    Any,
    Generic,
    Protocol,
    SupportsComplex,
    SupportsFloat,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    overload,
)

from typing_extensions import Buffer, Self

from cudalib._core import Handle as Handle
from cudalib._headers.cuda import CUstream_st as _DriverStream
from cudalib._headers.driver_types import CUstream_st as _RuntimeStream

_T = TypeVar("_T")
_Element = TypeVar("_Element", covariant=True)

# Element types, there for the reader: arrays are checked when the call is made.
class _Number: ...

int8: TypeAlias = _Number
int16: TypeAlias = _Number
int32: TypeAlias = _Number
int64: TypeAlias = _Number
uint8: TypeAlias = _Number
uint16: TypeAlias = _Number
uint32: TypeAlias = _Number
uint64: TypeAlias = _Number
bfloat16: TypeAlias = _Number
float16: TypeAlias = _Number
float32: TypeAlias = _Number
float64: TypeAlias = _Number
complex32: TypeAlias = _Number
complex64: TypeAlias = _Number
complex128: TypeAlias = _Number
address: TypeAlias = _Number

class _DLPack(Protocol[_Element]):
    def __dlpack_device__(self) -> Any: ...

# NumPy's arrays have DLPack and `__index__` too, and differ from the GPU's in having no hash.
class _DeviceDLPack(_DLPack[_Element], Protocol[_Element]):
    def __hash__(self) -> int: ...

class _Index(SupportsIndex, Protocol):
    def __hash__(self) -> int: ...

class _CudaArray(Protocol):
    @property
    def __cuda_array_interface__(self) -> Any: ...

class _HostArray(Protocol):
    @property
    def __array_interface__(self) -> Any: ...

class _CudaStream(Protocol):
    def __cuda_stream__(self) -> Any: ...

class _Kernel(Protocol):
    @property
    def function(self) -> int: ...

class _Opaque(ctypes.c_void_p): ...

class _FunctionPointer(_Opaque):
    def __init__(self, function: Callable[..., Any] | int = ..., /) -> None: ...
    def __call__(self, *arguments: Any) -> Any: ...

# A struct in a struct, which also takes its fields as a tuple.
class _Nested(Generic[_T]):
    @overload
    def __get__(self, record: None, kind: object = None, /) -> Self: ...
    @overload
    def __get__(self, record: object, kind: object = None, /) -> _T: ...
    def __set__(self, record: object, value: object, /) -> None: ...

_CScalar: TypeAlias = ctypes._SimpleCData[Any]
_CPointer: TypeAlias = ctypes._Pointer[Any] | ctypes._CArgObject
_CRecord: TypeAlias = ctypes.Structure | ctypes.Union
_Address: TypeAlias = _Index | _CScalar | _CPointer | None

Integer: TypeAlias = SupportsIndex | _CScalar
Real: TypeAlias = SupportsFloat | _CScalar
Complex: TypeAlias = complex | SupportsComplex | Real | _CRecord
Char: TypeAlias = str | bytes | Integer
Text: TypeAlias = str | os.PathLike[Any] | Buffer | _Address
Struct: TypeAlias = _T | tuple[Any, ...] | list[Any] | bytes | int
HandleLike: TypeAlias = Handle[_T] | _Address | _CRecord | _Kernel
Stream: TypeAlias = HandleLike[_DriverStream] | Handle[_RuntimeStream] | _CudaStream
Callback: TypeAlias = Callable[..., Any] | _Address

Array: TypeAlias = (
    _DLPack[_T] | _CudaArray | _HostArray | Buffer | _Address | _CRecord | ctypes.Array[Any]
)
DeviceArray: TypeAlias = _DeviceDLPack[_T] | _CudaArray | _Address
Batch: TypeAlias = DeviceArray[_T] | Sequence[DeviceArray[Any]]
HostArray: TypeAlias = Array[_T]
HostValues: TypeAlias = Array[_T] | Sequence[Any]
Pointer: TypeAlias = Array[Any] | Handle[Any] | _Kernel
Scalar: TypeAlias = _T | SupportsFloat | Array[Any]
Results: TypeAlias = Array[Any] | tuple[Array[Any], ...]
KernelArguments: TypeAlias = HostValues[Any]
