"""The floats that NumPy itself lacks. Without ml_dtypes, each is a record named after it."""

from typing import Any

import numpy as np

_NARROW_BYTES = {"bfloat16": 2, "float8_e4m3fn": 1, "float8_e5m2": 1, "float8_e8m0fnu": 1}


def read_dtype(name: str) -> np.dtype[Any]:
    if name not in _NARROW_BYTES:
        return np.dtype(name)
    try:
        number: type[np.generic] = getattr(__import__("ml_dtypes"), name)
        return np.dtype(number)
    except (ImportError, AttributeError):
        return np.dtype([(name, f"V{_NARROW_BYTES[name]}")])


def name_of(dtype: np.dtype[Any]) -> str | None:
    """None unless it is one of those floats."""
    name = dtype.names[0] if dtype.names and len(dtype.names) == 1 else dtype.name
    is_plain = dtype.names is None or dtype[0].kind == "V"
    return name if is_plain and _NARROW_BYTES.get(name) == dtype.itemsize else None
