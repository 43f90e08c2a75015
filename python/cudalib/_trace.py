"""The calls of a block of code, and all that the GPU did for it, as data."""

from __future__ import annotations

import operator
import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from . import _core

_native = _core.part("trace")

Value = bool | int | float | str | None


class trace:
    """Records the calls that all threads make through cudalib in a block, and the GPU's work.

    It keeps the first `limit` records of each kind; totals cover them all. With `time_kernels`,
    leaving the block waits up to 5 s for work that still runs. `metrics` names hardware counters
    to read for each kernel, or is "default". `events` leaves CUPTI to another profiler.

        with cudalib.trace(metrics=["dram__bytes.sum"]) as t:
            sugar.fft.fft(x)
        print(t.summary())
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
        id: int = 0

    @dataclass(frozen=True, slots=True)
    class Kernel:
        """A kernel or a graph that has finished. `duration` is its time on the GPU, in seconds.

        `cause` is the function that queued it, and `call` that call's `id`, or 0 if it has none.
        """

        name: str
        device: int
        stream: int
        thread: int
        start: float
        duration: float
        cause: str = ""
        call: int = 0
        grid: tuple[int, int, int] = (0, 0, 0)
        block: tuple[int, int, int] = (0, 0, 0)
        registers: int = 0
        shared_memory: int = 0
        metrics: dict[str, float] = field(default_factory=dict, hash=False)
        note: str = ""

    @dataclass(frozen=True, slots=True)
    class Copy:
        """A finished copy or memset. `kind` is HtoD, DtoH, DtoD, HtoH, PtoP or memset."""

        kind: str
        bytes: int
        device: int
        stream: int
        thread: int
        start: float
        duration: float
        cause: str
        call: int
        in_graph: bool

    @dataclass(frozen=True, slots=True)
    class Range:
        """An NVTX range that has ended, or a mark, which takes no time."""

        name: str
        thread: int
        start: float
        duration: float

    @dataclass(frozen=True, slots=True)
    class Total:
        """All the calls of one function, the runs of one kernel, or the copies of one kind."""

        name: str
        count: int
        failures: int
        duration: float
        bytes: int = 0
        metrics: dict[str, float] = field(default_factory=dict, hash=False)

    def __init__(
        self,
        *,
        limit: int = 100_000,
        time_kernels: bool = True,
        metrics: str | Iterable[str] | None = None,
        events: bool = False,
    ) -> None:
        if operator.index(limit) < 0:
            raise ValueError(f"limit must not be negative, but is {limit}")
        names = (
            metrics.replace(",", " ").split() if isinstance(metrics, str) else [*(metrics or ())]
        )
        if not all(isinstance(name, str) for name in names):
            raise TypeError(f"metrics must be names, but are {names!r}")
        if names and (events or not time_kernels):
            raise ValueError("metrics need CUPTI, so leave out `events` and `time_kernels`")
        self._options = (min(limit, sys.maxsize), bool(time_kernels), names, bool(events))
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
    def source(self) -> Literal["cupti", "events"] | None:
        """What times the GPU's work. Events see only the kernels that cudalib launches."""
        sources: tuple[Literal["cupti", "events"] | None, ...] = (None, "events", "cupti")
        return sources[int(self._records.source())]

    @property
    def calls(self) -> list[Call]:
        """A new list of the calls, in the order in which they returned."""
        return [self.Call(*fields) for fields in self._records.calls()]

    @property
    def kernels(self) -> list[Kernel]:
        """A new list of the kernels that are known to have finished."""
        return [self.Kernel(*fields) for fields in self._records.kernels()]

    @property
    def graph_kernels(self) -> list[Kernel]:
        """A new list of the kernels that ran within the `(graph)` entries of `kernels`."""
        return [self.Kernel(*fields) for fields in self._records.graph_kernels()]

    @property
    def copies(self) -> list[Copy]:
        """A new list of the copies and memsets that are known to have finished."""
        return [self.Copy(*fields) for fields in self._records.copies()]

    @property
    def ranges(self) -> list[Range]:
        """A new list of the NVTX ranges and marks, in the order in which they ended."""
        return [self.Range(*fields) for fields in self._records.ranges()]

    @property
    def call_totals(self) -> list[Total]:
        """One total for each function, hottest first."""
        return [self.Total(*fields) for fields in self._records.call_totals()]

    @property
    def kernel_totals(self) -> list[Total]:
        """One total for each kernel, hottest first."""
        return [self.Total(*fields) for fields in self._records.kernel_totals()]

    @property
    def graph_kernel_totals(self) -> list[Total]:
        """One total for each kernel within graphs, hottest first."""
        return [self.Total(*fields) for fields in self._records.graph_kernel_totals()]

    @property
    def copy_totals(self) -> list[Total]:
        """One total for each kind of copy, hottest first."""
        return [self.Total(*fields) for fields in self._records.copy_totals()]

    @property
    def dropped(self) -> int:
        """How many records came past the limit."""
        return int(self._records.dropped())

    def summary(self) -> str:
        """The tables that CUDALIB_TRACE=summary prints."""
        return str(self._records.summary())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the records as a Chrome trace, which Perfetto opens."""
        Path(path).write_text(self._records.chrome_trace(), encoding="utf-8")
