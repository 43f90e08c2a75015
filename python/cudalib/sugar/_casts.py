"""The casts of `Linear.from_numpy` that the device doesn't make."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def cast(source: object, dtype: np.dtype[Any]) -> NDArray[Any]:
    """NumPy's "same_kind" cast, except that integers and text go by their values."""
    values = np.asarray(source)
    if dtype.kind in "iu" and values.dtype.kind in "fO" and not hasattr(source, "dtype"):
        # NumPy has no one integer type for these Python ints.
        items = np.asarray(source, dtype=object)
        if all(isinstance(item, int | np.integer) for item in items.flat):
            _require_fit(items, dtype)
            return items.astype(dtype)
    if dtype.kind in "iu" and values.dtype.kind in "iu":
        _require_fit(values, dtype)
        return values.astype(dtype, copy=False)
    if np.can_cast(values.dtype, dtype, "same_kind"):
        _require_fit(values, dtype)
    return values.astype(dtype, casting="same_kind", copy=False)


def _require_fit(values: NDArray[Any], dtype: np.dtype[Any]) -> None:
    if values.size == 0 or np.can_cast(values.dtype, dtype, "safe"):
        return
    if dtype.names and values.dtype.names:
        for given, wanted in zip(values.dtype.names, dtype.names, strict=True):
            _require_fit(values[given], dtype[wanted].base)
    elif dtype.kind in "iu":
        limits = np.iinfo(dtype)
        for value in (int(values.min()), int(values.max())):
            if not limits.min <= value <= limits.max:
                raise OverflowError(f"{value} doesn't fit {dtype}")
    elif dtype.kind in "SU":
        texts = values.astype(dtype.kind)
        if (too_long := texts[texts != texts.astype(dtype)]).size:
            raise OverflowError(f"{too_long[0].item()!r} doesn't fit {dtype}")
