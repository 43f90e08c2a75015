"""The launch in three steps, on the kernels of the live SourceModules."""

import ctypes
from typing import Any

import cudalib
from cudalib import _core
from cudalib._legacy._state import Call, fail, live_modules, name_in, state
from cudalib._module import generated

_MOST_ARGUMENT_BYTES = 32764


def cudaConfigureCall(gridDim: Any, blockDim: Any, sharedMem: Any = 0, stream: Any = 0) -> int:
    """Begin a launch on this thread."""
    state.calls.append(Call((gridDim, blockDim, sharedMem, stream), bytearray()))
    return 0


def cudaSetupArgument(arg: Any, size: Any, offset: Any) -> int:
    """Copy `size` bytes from `arg`, such as `byref(x)`, to `offset` in the launch's arguments."""
    size, offset = (int(getattr(number, "value", number)) for number in (size, offset))
    if not state.calls:
        return fail("cudaErrorMissingConfiguration")
    if size < 0 or not 0 <= offset <= _MOST_ARGUMENT_BYTES - size:
        return fail("cudaErrorInvalidValue")
    content = _read(arg, size)
    if len(content) < size:
        return fail("cudaErrorInvalidValue")
    packed = state.calls[-1].arguments
    packed.extend(bytes(max(0, offset - len(packed))))
    packed[offset : offset + size] = content
    return 0


def _read(arg: Any, size: int) -> bytes:
    """Up to `size` bytes, and none past the end of an object whose size is known."""
    if hasattr(arg, "_obj"):  # byref(), which may have an offset
        start = (ctypes.cast(arg, ctypes.c_void_p).value or 0) - ctypes.addressof(arg._obj)
        return bytes(arg._obj)[start : start + size]
    if not isinstance(arg, int | ctypes.c_void_p | ctypes._Pointer | None):
        return memoryview(arg).tobytes()[:size]
    address = ctypes.cast(arg, ctypes.c_void_p).value  # type: ignore[arg-type]
    if address and _on_device(address):
        raise TypeError(
            "cudaSetupArgument: arg must point at the argument, so give a device address as "
            "byref(address)"
        )
    return ctypes.string_at(address, size) if address else b""


def _on_device(address: int) -> bool:
    if cudalib.device_count() == 0:
        return False
    kind = ctypes.c_uint()
    attribute = generated("cu", "CU_POINTER_ATTRIBUTE_MEMORY_TYPE")
    generated("cu", "cuPointerGetAttribute")(ctypes.byref(kind), attribute, address)
    return bool(kind.value == generated("cu", "CU_MEMORYTYPE_DEVICE"))


def cudaLaunch(entry: Any) -> int:
    """Launch the kernel of that name in the newest live SourceModule that has one."""
    if not state.calls:
        return fail("cudaErrorMissingConfiguration")
    settings, packed = state.calls.pop()
    name = name_in(entry)
    if name is None:
        raise TypeError("cudaLaunch: entry must be the name of a SourceModule's kernel")
    kernel = next((module[name] for module in live_modules() if name in module), None)
    if kernel is None:
        return fail("cudaErrorInvalidDeviceFunction")
    try:
        _core.part("kernel").launch_packed(kernel(*settings), bytes(packed))
    except (ValueError, OverflowError):
        return fail("cudaErrorInvalidConfiguration")
    except cudalib.Error as error:
        # The driver's statuses have the runtime's numbers.
        if not error.status:
            raise
        return fail(error.status)
    return 0


def cudaGetLastError() -> int:
    """Return and clear this thread's last failure, that of an emulated call included."""
    emulated, state.last_error = state.last_error, 0
    own: int = generated("cuda", "cudaGetLastError")()
    return emulated or own


def cudaPeekAtLastError() -> int:
    """Return this thread's last failure, that of an emulated call included."""
    return state.last_error or int(generated("cuda", "cudaPeekAtLastError")())
