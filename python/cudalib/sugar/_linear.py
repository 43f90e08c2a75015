"""Linear, which is written in C++, and its pickles. Its types are in _linear.pyi."""

from typing import Any

from cudalib import _core

Linear = _core.part("memory").Linear

_PICKLE_VERSION = 1


def reduce(array: Any) -> tuple[Any, ...]:
    from cudalib.sugar._dtypes import name_of

    # By name, a narrow float opens with or without ml_dtypes.
    dtype = name_of(array.dtype) or array.dtype
    content = array.to_numpy().tobytes(array.order)
    return restore, (_PICKLE_VERSION, array.shape, dtype, array.order, content)


def restore(version: int, *fields: Any) -> Any:
    import numpy as np

    if version != _PICKLE_VERSION:
        raise ValueError(f"this Linear was pickled in format {version}, by a later cudalib")
    shape, dtype, order, content = fields
    array = Linear(shape, dtype, order)
    return array.from_numpy(np.frombuffer(content, array.dtype).reshape(shape, order=order))
