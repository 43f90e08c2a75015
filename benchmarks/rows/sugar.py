"""sugar's FFT and sgemm beside CuPy and PyTorch: from NumPy and back, and on the device."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from benchmarks.harness import OURS, Row, Target, faster_than, measure, peer, require_gpu
from cudalib.sugar import blas, fft

Contenders = dict[str, Callable[[], Any]]

PEERS = ("CuPy", "PyTorch")
# The best that a PyTorch user can do, at the price of managing page-locked memory.
PINNED = "PyTorch, page-locked"


def signal(points: int) -> Any:
    return np.random.default_rng(0).standard_normal(2 * points, np.float32).view(np.complex64)


def round_trips(
    ours: Callable[..., Any],
    in_cupy: Callable[..., Any],
    in_torch: Callable[..., Any],
    *inputs: Any,
) -> Contenders:
    cupy, torch = peer("cupy"), peer("torch")

    def page_locked() -> Any:
        staged = [torch.from_numpy(array).pin_memory().cuda(non_blocking=True) for array in inputs]
        result = in_torch(*staged).to("cpu", non_blocking=True)
        torch.cuda.current_stream().synchronize()
        return result.numpy()

    contenders: Contenders = {
        OURS: lambda: ours(*inputs),
        "CuPy": lambda: in_cupy(*map(cupy.asarray, inputs)).get(),
        "PyTorch": lambda: in_torch(*[torch.from_numpy(a).cuda() for a in inputs]).cpu().numpy(),
        PINNED: page_locked,
    }
    require_agreement(contenders[OURS](), contenders["PyTorch"]())
    return contenders


def require_agreement(ours: Any, theirs: Any) -> None:
    if not np.abs(ours - theirs).max() <= 1e-4 * np.abs(theirs).max():
        raise AssertionError("cudalib's result differs from PyTorch's")


def fft_round_trips(points: int) -> Contenders:
    return round_trips(fft.fft, peer("cupy").fft.fft, peer("torch").fft.fft, signal(points))


def fft_row(label: str, points: int, targets: list[Target]) -> Row:
    number = max(1, min(500, 2**24 // points))
    rounds = 15 if points <= 2**24 else 4
    timings = measure(fft_round_trips(points), number=number, rounds=rounds)
    return Row(f"NumPy to FFT to NumPy, complex64, {label}", timings, targets)


def sgemm_row(side: int) -> Row:
    a, b = np.random.default_rng(0).standard_normal((2, side, side), np.float32)
    contenders = round_trips(blas.gpu_sgemm, peer("cupy").matmul, peer("torch").mm, a, b)
    work = f"NumPy to sgemm to NumPy, {side}x{side}"
    return Row(work, measure(contenders, number=1), [faster_than(*PEERS, times=4)])


def device_row(points: int, targets: list[Target]) -> Row:
    cupy, torch = peer("cupy"), peer("torch")
    tensor = torch.from_numpy(signal(points)).cuda()
    require_agreement(fft.fft(tensor), torch.fft.fft(tensor).cpu().numpy())
    names = {"fft": fft, "cupy": cupy, "torch": torch, "x": tensor, "y": cupy.asarray(tensor)}
    contenders = {
        OURS: "fft.fft(x, leave_on_device=True)",
        "PyTorch": "torch.fft.fft(x)",
        "CuPy": "cupy.fft.fft(y)",
    }
    timings = measure(contenders, names, number=1000, finish=torch.cuda.synchronize)
    return Row(f"FFT of a tensor on the device, {points:,} points", timings, targets)


def threads_row(label: str, points: int, threads: int) -> Row:
    calls = 1024 if points < 2**16 else 32

    def repeat(work: Callable[[], Any]) -> None:
        for _ in range(calls // threads):
            work()

    with ThreadPoolExecutor(threads) as pool:

        def share(work: Callable[[], Any]) -> None:
            list(pool.map(repeat, [work] * threads))

        contenders = fft_round_trips(points)
        shared = {name: partial(share, contenders[name]) for name in (OURS, *PEERS)}
        timings = measure(shared, number=1, rounds=5)
    return Row(f"{calls:,} FFT round trips of {label}, threads: {threads}", timings)


def rows() -> Iterator[Row]:
    require_gpu()
    targets = {10: 2, 20: 2.5, 24: 6}
    for power, times in targets.items():
        yield fft_row(f"2^{power}", 2**power, [faster_than(*PEERS, times=times)])
    yield sgemm_row(4096)
    yield device_row(1024, [faster_than("PyTorch")])

    yield device_row(10240, [])
    for power in (10, 20):
        for threads in (1, 2, 4, 8):
            yield threads_row(f"2^{power}", 2**power, threads)
    for power in targets:
        yield fft_row(f"10 x 2^{power}", 10 * 2**power, [])
