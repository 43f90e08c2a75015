"""sugar's large transforms and products, and host batches that stream through the device."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from benchmarks.harness import OURS, Row, at_most, faster_than, measure, peer, require_gpu
from benchmarks.rows.sugar import PEERS, PINNED, require_agreement, round_trips, signal
from cudalib.sugar import blas, fft, memory

_MIB = 1 << 20
_ROW = 4096
_BUS = "the bus, both ways at once"
_WITH_OUT = "cudalib with out="
_IN_TORCHS_LAYOUT = "cudalib with out= in PyTorch's layout"
_LEVEL = 1 / 1.03


def _device_row(work: str, name: str, shape: tuple[int, ...], axis: int, number: int) -> Row:
    cupy, torch = peer("cupy"), peer("torch")
    x = torch.randn(shape, dtype=torch.complex64, device="cuda")
    y = cupy.asarray(x)
    ours, in_cupy, in_torch = (getattr(module, name) for module in (fft, cupy.fft, torch.fft))
    out = torch.from_dlpack(ours(x, leave_on_device=True, axis=axis))
    require_agreement(out[:64].cpu().numpy(), in_torch(x, dim=axis)[:64].cpu().numpy())
    out = torch.empty_like(out)
    contenders = {
        OURS: lambda: ours(x, leave_on_device=True, axis=axis),
        _WITH_OUT: lambda: ours(x, axis=axis, out=out),
        "CuPy": lambda: in_cupy(y, axis=axis),
        "PyTorch": lambda: in_torch(x, dim=axis),
    }
    if not (theirs := in_torch(x, dim=axis)).is_contiguous():
        contenders[_IN_TORCHS_LAYOUT] = lambda: ours(x, axis=axis, out=theirs)
    timings = measure(contenders, number=number, rounds=9, finish=torch.cuda.synchronize)
    return Row(work, timings, [faster_than(*PEERS, times=_LEVEL)])


def _product_row(side: int, number: int) -> Row:
    torch = peer("torch")
    a, b = torch.randn(2, side, side, dtype=torch.bfloat16, device="cuda")
    product = torch.from_dlpack(blas.matmul(a, b, leave_on_device=True))
    torch.testing.assert_close(product, a @ b, rtol=0.02, atol=0.5)
    contenders = {OURS: lambda: blas.matmul(a, b, leave_on_device=True), "PyTorch": lambda: a @ b}
    timings = measure(contenders, number=number, finish=torch.cuda.synchronize)
    return Row(f"bfloat16 product, {side}", timings, [at_most(1.03, "PyTorch")])


def _both_ways(size: int) -> Any:
    torch = peer("torch")
    hosts = [torch.empty(size, dtype=torch.uint8, pin_memory=True) for _ in range(2)]
    up, down = (host.cuda() for host in hosts)
    pairs = [(torch.cuda.Stream(), up, hosts[0]), (torch.cuda.Stream(), hosts[1], down)]

    def copy() -> None:
        for stream, target, source in pairs:
            with torch.cuda.stream(stream):
                target.copy_(source, non_blocking=True)
        torch.cuda.synchronize()

    return copy


def _host_row(mebibytes: int, row: int = _ROW) -> Row:
    block = signal(128 * _MIB // 8).reshape(-1, row)
    rows = np.tile(block, (mebibytes // 128, 1))
    memory.clear_caches()
    require_agreement(fft.fft(rows)[-1], np.fft.fft(rows[-1]))
    usage = memory.cache_usage()
    note = f"{usage.device_bytes >> 20} MiB on the device"
    note += f", {usage.page_locked_bytes >> 20} MiB page-locked"
    work = f"NumPy to batched FFT to NumPy, {mebibytes:,} MiB in rows of {row:,}"
    if mebibytes > 4096:  # the peers would need it thrice in page-locked memory
        return Row(work, measure({OURS: lambda: fft.fft(rows)}, number=1, rounds=2), [], note)
    contenders = round_trips(fft.fft, peer("cupy").fft.fft, peer("torch").fft.fft, rows)
    contenders = {name: contenders[name] for name in (OURS, PINNED)}
    contenders[_BUS] = _both_ways(rows.nbytes)
    targets = [at_most(1.3, _BUS)] if mebibytes == 128 else [faster_than(PINNED)]
    return Row(
        work, measure(contenders, number=1, rounds=15 if mebibytes == 128 else 5), targets, note
    )


def rows() -> Iterator[Row]:
    require_gpu()
    yield _device_row("FFT along axis 0, 4096 x 4096", "fft", (4096, 4096), 0, 20)
    yield _device_row("ifft of 2^28 points in rows", "ifft", (2**28 // _ROW, _ROW), 1, 5)
    yield _product_row(8192, 10)
    yield _product_row(64, 1000)
    yield _host_row(128)
    yield _host_row(1280)
    yield _host_row(1280, 2**24)
    yield _host_row(12800)
