"""Times cudalib and its peers in turns, and judges the ratios.

A module of `benchmarks.rows` has `rows()`, which yields a Row for each line of the table.
"""

import importlib
import os
import statistics
import time
import timeit
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks import baseline

OURS = "cudalib"
# What benchmarks/CMakeLists.txt builds.
NATIVE = Path(os.environ.get("CUDALIB_BENCHMARK_BUILD", "build/cpp/benchmarks")).resolve()


class Unavailable(Exception):
    """These rows can't be measured here, for this reason."""


@dataclass(frozen=True)
class Timing:
    """Seconds for one piece of work, from each round."""

    rounds: list[float]

    @property
    def median(self) -> float:
        return statistics.median(self.rounds)

    @property
    def spread(self) -> float:
        """The interquartile range, as a share of the median."""
        low, _, high = statistics.quantiles(self.rounds, n=4)
        return (high - low) / self.median


@dataclass(frozen=True)
class Target:
    """cudalib is at least `speedup` times as fast as the fastest of `peers`."""

    peers: tuple[str, ...]
    speedup: float


def faster_than(*peers: str, times: float = 1) -> Target:
    return Target(peers, times)


def at_most(times: float, peer: str) -> Target:
    return Target((peer,), 1 / times)


@dataclass(frozen=True)
class Row:
    work: str
    timings: dict[str, Timing]  # OURS and the peers
    targets: list[Target] = field(default_factory=list)
    note: str = ""

    def speedup(self, target: Target) -> float:
        return min(self.timings[peer].median for peer in target.peers) / self.timings[OURS].median


def peer(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise Unavailable(f"{module} is not installed") from None


def require_gpu() -> None:
    import cudalib

    if cudalib.device_count() == 0:
        raise Unavailable("there is no GPU")


def native(name: str) -> Path:
    if not (NATIVE / name).exists():
        raise Unavailable(f"{NATIVE / name} is not built")
    return NATIVE / name


def in_turns(samplers: Mapping[str, Callable[[], float]], rounds: int = 15) -> dict[str, Timing]:
    """Each sampler gives one time. A first round, thrown away, warms them all up."""
    names = list(samplers)
    samples: dict[str, list[float]] = {name: [] for name in names}
    for index in range(rounds + 1):
        baseline.let_the_other_run()
        for name in names[index % len(names) :] + names[: index % len(names)]:
            samples[name].append(samplers[name]())
    return {name: Timing(times[1:]) for name, times in samples.items()}


def measure(
    contenders: Mapping[str, str | Callable[[], object]],
    names: dict[str, Any] | None = None,
    *,
    number: int,
    rounds: int = 15,
    finish: Callable[[], object] = lambda: None,
) -> dict[str, Timing]:
    """Times `number` runs of each statement (over `names`) or callable, and then `finish`."""

    def sampler(work: str | Callable[[], object]) -> Callable[[], float]:
        timer = timeit.Timer(work, globals=names)

        def sample() -> float:
            # PyTorch's OpenMP workers spin for 5 ms after a copy, and would slow the next in turn.
            time.sleep(0.01)
            return (timer.timeit(number) + timeit.timeit(finish, number=1)) / number

        return sample

    return in_turns({name: sampler(work) for name, work in contenders.items()}, rounds)
