"""What the GPUs are, and how fast memory moves to, from and within them."""

import operator
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

import cudalib
from cudalib import _core
from cudalib._debug import log
from cudalib.sugar._cu_cuda import GPUException, cu_CUDA

__all__ = [
    "Bandwidth",
    "Device",
    "GPUException",
    "bandwidth",
    "cu_CUDA",
    "get_device_count",
    "get_devices",
    "has_cuda_device",
    "needs_emulation",
]

_core.part("memory")  # it translates OutOfMemory
_native = _core.part("query")

Direction = Literal["htod", "dtoh", "dtod"]
HostMemory = Literal["pageable", "page-locked"]

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
HOST_MEMORIES: tuple[HostMemory, ...] = get_args(HostMemory)


class Device(NamedTuple):
    """One GPU. Sizes are in bytes."""

    ordinal: int
    name: str
    capability: tuple[int, int]
    total_memory: int
    multiprocessors: int
    clock_khz: int
    warp_size: int
    max_threads_per_block: int
    shared_memory_per_block: int


class Bandwidth(NamedTuple):
    """The mean time of one copy. A copy within the device counts its bytes once."""

    direction: Direction
    memory: HostMemory | Literal["device"]
    nbytes: int
    seconds: float

    @property
    def bytes_per_second(self) -> float:
        return self.nbytes / self.seconds


def get_device_count() -> int:
    """Count the usable GPUs: 0 without a driver."""
    return cudalib.device_count()


def has_cuda_device() -> bool:
    """Tell whether there is a usable GPU."""
    return get_device_count() > 0


def needs_emulation() -> bool:
    """Tell whether there is no usable GPU. CUDA has no emulator to fall back on any more."""
    return not has_cuda_device()


def get_devices() -> list[Device]:
    """Describe each GPU, and log it for `cudalib.debug()`."""
    devices = [Device(*row) for row in _native.devices()]
    log.debug("%s", "\n".join(map(str, devices)) or "there is no usable GPU")
    return devices


def bandwidth(
    sizes: int | Iterable[int] = 32 << 20,
    *,
    directions: Direction | Iterable[Direction] = DIRECTIONS,
    memory: HostMemory | Iterable[HostMemory] = HOST_MEMORIES,
    iterations: int = 10,
    device: int = 0,
) -> list[Bandwidth]:
    """Time the driver's own copy for each direction, kind of host memory and size in bytes."""
    counts = [_count("a size", n, 63) for n in (sizes if isinstance(sizes, Iterable) else [sizes])]
    settings = _count("iterations", iterations, 31), _count("device", device, 31, least=0)
    ways = [directions] if isinstance(directions, str) else list(directions)
    kinds = [memory] if isinstance(memory, str) else list(memory)
    _require_among(ways, DIRECTIONS)
    _require_among(kinds, HOST_MEMORIES)
    results = []
    for way in ways:
        sides: Iterable[HostMemory | Literal["device"]] = ["device"] if way == "dtod" else kinds
        for side in sides:
            for nbytes in counts:
                test = DIRECTIONS.index(way), nbytes, side == "page-locked", *settings
                results.append(Bandwidth(way, side, nbytes, _native.time_copy(*test)))
    return results


def _count(what: str, value: int, bits: int, least: int = 1) -> int:
    if not least <= operator.index(value) < 2**bits:
        raise ValueError(f"{what} must be from {least} to 2**{bits} - 1, not {value}")
    return operator.index(value)


def _require_among(given: Iterable[str], known: tuple[str, ...]) -> None:
    for word in given:
        if word not in known:
            raise ValueError(f"{word!r} is not one of {', '.join(known)}")
