"""The calls and kernels of a block of code, as data."""

from __future__ import annotations

import operator
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _core

_native = _core.part("trace")

Value = bool | int | float | str | None


class trace:
    """Records what all threads call and launch through cudalib inside a `with` block.

    It keeps the first `limit` calls and the first `limit` kernels; totals cover them all.
    With `time_kernels`, leaving the block waits up to 5 s for kernels that still run.
    """

    @dataclass(frozen=True, slots=True)
    class Call:
        """A finished call. Enumerators come by name, pointers as ints, times in seconds."""

        library: str
        function: str
        arguments: dict[str, Value]
        result: Value
        status: int
        failed: bool
        thread: int
        start: float
        duration: float

    @dataclass(frozen=True, slots=True)
    class Kernel:
        """A kernel or a graph that has finished. `duration` is its time on the GPU, in seconds."""

        name: str
        device: int
        stream: int
        thread: int
        start: float
        duration: float

    @dataclass(frozen=True, slots=True)
    class Total:
        """All the calls of one function, or all the runs of one kernel."""

        name: str
        count: int
        failures: int
        duration: float

    def __init__(self, *, limit: int = 100_000, time_kernels: bool = True) -> None:
        if operator.index(limit) < 0:
            raise ValueError(f"limit must not be negative, but is {limit}")
        self._options = (min(limit, sys.maxsize), bool(time_kernels))
        self._recorder: Any = None

    def __enter__(self) -> trace:
        if self._recorder is not None:
            raise RuntimeError("this trace has been used: make a new one")
        self._recorder = _native.Recorder(*self._options)
        return self

    def __exit__(self, *exception: object) -> None:
        self._recorder.stop()

    @property
    def _records(self) -> Any:
        if self._recorder is None:
            raise RuntimeError("this trace has not started: write `with cudalib.trace() as t:`")
        return self._recorder

    @property
    def calls(self) -> list[Call]:
        """A new list of the calls, in the order in which they returned."""
        return [self.Call(*fields) for fields in self._records.calls()]

    @property
    def kernels(self) -> list[Kernel]:
        """A new list of the kernels that are known to have finished."""
        return [self.Kernel(*fields) for fields in self._records.kernels()]

    @property
    def call_totals(self) -> list[Total]:
        """One total for each function, hottest first."""
        return [self.Total(*fields) for fields in self._records.call_totals()]

    @property
    def kernel_totals(self) -> list[Total]:
        """One total for each kernel, hottest first."""
        return [self.Total(*fields) for fields in self._records.kernel_totals()]

    @property
    def dropped(self) -> int:
        """How many records came past the limit."""
        return int(self._records.dropped())

    def summary(self) -> str:
        """The table that CUDALIB_TRACE=summary prints."""
        return str(self._records.summary())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the records as a Chrome trace, which Perfetto opens."""
        Path(path).write_text(self._records.chrome_trace(), encoding="utf-8")
