"""Sending and combining device arrays between GPUs, on NCCL."""

from __future__ import annotations

import math
import operator
from typing import Any, Literal, NoReturn, Protocol, TypeVar, overload

from cudalib import Error, _core
from cudalib.sugar import memory as _memory  # noqa: F401  (binds Linear and OutOfMemory)

__all__ = ["Communicator", "Timeout", "unique_id"]

_native = _core.part("collectives")

_Array = TypeVar("_Array")
_Op = Literal["sum", "prod", "min", "max", "avg"]
_DEFAULT_TIMEOUT = 300.0


class Timeout(Error, TimeoutError):
    """A peer didn't take part within the time limit."""


class _MpiCommunicator(Protocol):
    def Get_rank(self) -> int: ...
    def Get_size(self) -> int: ...
    def bcast(self, obj: Any, root: int) -> Any: ...


def unique_id() -> bytes:
    """Name a new group. The calling process must live until the group has formed."""
    return bytes(_native.unique_id())


def _reduction(op: _Op) -> object:
    known = _native.Reduction.__members__
    if op not in known:
        raise ValueError(f"op must be one of {', '.join(known)}, not {op!r}")
    return known[op]


def _seconds(timeout: float | None) -> float:
    return math.inf if timeout is None else float(timeout)


def _int(name: str, value: int) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if abs(operator.index(value)) >= 2**31:
        raise ValueError(f"{name} is {value}, which is out of range")
    return operator.index(value)


class Communicator:
    """One of `count` ranks that share an `id` from `unique_id()`. Returns when all have arrived.

    An operation returns when this rank's part is done. `timeout` bounds each wait, in seconds.
    With `verify`, which must be the same on every rank, ranks first compare what they are to do.
    """

    def __init__(
        self,
        id: bytes,
        rank: int,
        count: int,
        *,
        device: int | None = None,
        timeout: float | None = _DEFAULT_TIMEOUT,
        verify: bool = True,
    ) -> None:
        self._native = _native.Communicator(
            bytes(memoryview(id)),
            _int("rank", rank),
            _int("count", count),
            None if device is None else _int("device", device),
            _seconds(timeout),
            bool(verify),
        )

    @classmethod
    def from_mpi(
        cls,
        comm: _MpiCommunicator,
        *,
        device: int | None = None,
        timeout: float | None = _DEFAULT_TIMEOUT,
        verify: bool = True,
    ) -> Communicator:
        """Join a group with the ranks of an mpi4py communicator, all of which must call this."""
        rank = comm.Get_rank()
        try:
            made = unique_id() if rank == 0 else None
        except Error as error:
            comm.bcast(str(error), root=0)  # or the others would wait for ever
            raise
        shared = comm.bcast(made, root=0)
        if isinstance(shared, str):
            raise Error(f"on rank 0: {shared}")
        return cls(shared, rank, comm.Get_size(), device=device, timeout=timeout, verify=verify)

    @property
    def rank(self) -> int:
        """This rank's number, from 0."""
        return int(self._native.rank())

    @property
    def count(self) -> int:
        """The number of ranks."""
        return int(self._native.count())

    @property
    def device(self) -> int:
        """The GPU that this rank's arrays must be on."""
        return int(self._native.device())

    @property
    def closed(self) -> bool:
        """True after `close`, `abort`, a `Timeout` or an error from NCCL."""
        return bool(self._native.closed())

    @property
    def timeout(self) -> float | None:
        """The seconds that an operation may take, or None for no limit."""
        seconds = float(self._native.timeout())
        return None if seconds == math.inf else seconds

    @timeout.setter
    def timeout(self, seconds: float | None) -> None:
        self._native.set_timeout(_seconds(seconds))

    def broadcast(self, array: _Array, root: int = 0) -> _Array:
        """Copy the root's `array` into every other rank's."""
        self._native.broadcast(array, _int("root", root))
        return array

    @overload
    def reduce(
        self, array: _Array, out: None = None, *, op: _Op = "sum", root: int = 0
    ) -> _Array: ...
    @overload
    def reduce(self, array: object, out: _Array, *, op: _Op = "sum", root: int = 0) -> _Array: ...
    def reduce(self, array: Any, out: Any = None, *, op: _Op = "sum", root: int = 0) -> Any:
        """Combine the ranks' arrays into the root's `out`, or in place."""
        out = array if out is None else out
        self._native.reduce(array, out, _reduction(op), _int("root", root))
        return out

    @overload
    def all_reduce(self, array: _Array, out: None = None, *, op: _Op = "sum") -> _Array: ...
    @overload
    def all_reduce(self, array: object, out: _Array, *, op: _Op = "sum") -> _Array: ...
    def all_reduce(self, array: Any, out: Any = None, *, op: _Op = "sum") -> Any:
        """Combine the ranks' arrays into every rank's `out`, or in place."""
        out = array if out is None else out
        self._native.all_reduce(array, out, _reduction(op))
        return out

    def all_gather(self, array: object, out: _Array) -> _Array:
        """Fill `out`, which is `count` times as large, with the ranks' arrays in order."""
        self._native.all_gather(array, out)
        return out

    def reduce_scatter(self, array: object, out: _Array, *, op: _Op = "sum") -> _Array:
        """Combine the ranks' arrays, and put this rank's one of `count` equal parts in `out`."""
        self._native.reduce_scatter(array, out, _reduction(op))
        return out

    def send(self, array: object, peer: int) -> None:
        """Send `array` to rank `peer`. This may wait for its `recv`."""
        self._native.send(array, _int("peer", peer))

    def recv(self, out: _Array, peer: int) -> _Array:
        """Fill `out` with what rank `peer` sends."""
        self._native.recv(out, _int("peer", peer))
        return out

    def send_recv(self, array: object, destination: int, out: _Array, source: int) -> _Array:
        """Send and receive at once, so that a ring can't deadlock. The peers call this too."""
        self._native.send_recv(array, _int("destination", destination), out, _int("source", source))
        return out

    def close(self) -> None:
        """Free the communicator. Every rank closes its own; closing again does nothing."""
        self._native.close()

    def abort(self) -> None:
        """Close without waiting for peers, and end another thread's operation with an error."""
        self._native.abort()

    def __enter__(self) -> Communicator:
        return self

    def __exit__(self, exception_type: type[BaseException] | None, *details: object) -> None:
        if exception_type is None:
            self.close()
        else:
            self.abort()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Communicator can't be copied or pickled: pass its id instead")

    def __repr__(self) -> str:
        state = ", closed" if self.closed else ""
        return f"<Communicator: rank {self.rank} of {self.count}, device {self.device}{state}>"
