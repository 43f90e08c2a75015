"""The driver API as python-cuda had it."""

import ctypes
from typing import Any

import cudalib
from cudalib._module import generated

__all__ = [
    "CU_TARGET_COMPUTE_10",
    "CU_TARGET_COMPUTE_11",
    "CU_TARGET_COMPUTE_12",
    "CU_TARGET_COMPUTE_13",
    "cuCtxCreate",
    "cuParamSeti",
]

# No driver compiles for these any more. The values follow today's numbering.
CU_TARGET_COMPUTE_10 = 10
CU_TARGET_COMPUTE_11 = 11
CU_TARGET_COMPUTE_12 = 12
CU_TARGET_COMPUTE_13 = 13


def cuCtxCreate(pctx: Any, *arguments: Any) -> int:
    """Take `(pctx, flags, dev)` or CUDA 13's `(pctx, ctxCreateParams, flags, dev)`."""
    if len(arguments) != 2:
        return int(generated("cu", "cuCtxCreate_v4")(pctx, *arguments))
    if cudalib.cuda_major() == 12:  # a driver before 12.5 has no cuCtxCreate_v4
        return int(generated("cu", "cuCtxCreate")(pctx, *arguments))
    return cuCtxCreate(pctx, None, *arguments)


def cuParamSeti(hfunc: Any, offset: Any, value: Any) -> int:
    """Set a kernel's 32-bit parameter, signed or not. An address needs cuParamSetv."""
    number = getattr(value, "value", value)
    fits = not hasattr(number, "__index__") or -(2**31) <= number < 2**32
    pointer = isinstance(value, ctypes.c_void_p | ctypes._Pointer)
    if pointer or not fits or hasattr(value, "__cuda_array_interface__"):
        raise OverflowError(
            "cuParamSeti: value has 32 bits, and a device address 64. Use cuParamSetv(function, "
            "offset, byref(address), 8) at an offset that is a multiple of 8, or cuLaunchKernel"
        )
    if hasattr(number, "__index__"):
        value = int(number) % 2**32
    return int(generated("cu", "cuParamSeti")(hfunc, offset, value))
