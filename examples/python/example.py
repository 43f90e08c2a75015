"""What every example needs: its options, a stopwatch and a verdict."""

import argparse
import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

import cudalib
from cudalib import cuda


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--device", type=int, default=0, help="the GPU to use")
    parser.add_argument("--iterations", type=positive, default=10, help="timed runs")
    return parser


def start(device: int) -> float:
    """Makes `device` current, and returns the time at which set-up began."""
    began = time.perf_counter()
    if not 0 <= device < cudalib.device_count():
        sys.exit(f"There is no GPU {device}. `python -m cudalib doctor` shows what there is.")
    cuda.set_device(device)
    return began


def measure(work: Callable[[], object], began: float, iterations: int, label: str = "") -> None:
    """Prints the set-up time, which includes a first run, and then the mean time of a run."""
    work()
    cuda.device_synchronize()
    ready = time.perf_counter()
    for _ in range(iterations):
        work()
    cuda.device_synchronize()  # GPU work is only queued until here
    each = (time.perf_counter() - ready) / iterations
    print(f"{label}set-up: {(ready - began) * 1e3:.3f} ms\n{label}kernel: {each * 1e3:.3f} ms")


def check(result: ArrayLike, expected: ArrayLike, tolerance: float) -> None:
    error = float(np.max(np.abs(np.subtract(result, expected))))
    if not error <= tolerance:
        sys.exit(f"result: DIFFERS from the CPU, by up to {error:.3g}")
    print(f"result: matches the CPU, to {error:.3g}")
