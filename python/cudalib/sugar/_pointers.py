"""A Linear's address in ctypes' terms. Each pointer keeps its Linear alive."""

import ctypes
import importlib
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from cudalib.sugar._linear import Linear

_VECTOR_TYPES = {"complex64": "float2", "complex128": "double2"}


class Address(ctypes.c_void_p):
    """A c_void_p that also serves as an int."""

    owner: object

    def __index__(self) -> int:
        return self.value or 0

    def __eq__(self, other: object) -> bool:
        if isinstance(other, ctypes.c_void_p):
            return self.value == other.value
        return int(self) == other

    def __hash__(self) -> int:
        return hash(int(self))

    def __repr__(self) -> str:
        return f"Address({int(self):#x})"


def address(value: int, owner: "Linear") -> Address:
    result = Address(value)
    result.owner = owner
    return result


def pointer(value: int, owner: "Linear") -> Any:
    result: Any = ctypes.cast(value, ctypes.POINTER(_ctype(owner.dtype)))
    result.owner = owner
    return result


def _ctype(dtype: np.dtype[Any]) -> Any:
    if dtype.name in _VECTOR_TYPES:
        return getattr(importlib.import_module("cudalib.cuda"), _VECTOR_TYPES[dtype.name])
    try:
        return np.ctypeslib.as_ctypes_type(dtype)
    except NotImplementedError:
        return ctypes.c_ubyte * dtype.itemsize
