"""One bar for each row that has a target and a peer."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from benchmarks.harness import OURS, Row

# Other sides are floors, allowances or cudalib's own variants.
_PEERS = ("CuPy", "cupy.", "PyTorch", "torch.", "cuda-bindings", "cuda.core", "nvmath", "ctypes")


def _against_the_fastest(row: Row) -> tuple[str, float] | None:
    peers = {side: t.median for side, t in row.timings.items() if side.startswith(_PEERS)}
    if not peers or not row.targets:
        return None
    fastest = min(peers, key=peers.__getitem__)
    return f"{row.work}\nagainst {fastest}", peers[fastest] / row.timings[OURS].median


def draw(rows: list[Row], machine: str, path: Path) -> None:
    bars = sorted(filter(None, map(_against_the_fastest, rows)), key=lambda bar: bar[1])
    labels, speedups = zip(*bars, strict=True)
    figure = Figure(figsize=(9, 1.2 + 0.36 * len(bars)), layout="constrained")
    axes = figure.subplots()
    colours = ["#76a943" if speedup >= 1 else "#c8703c" for speedup in speedups]
    drawn = axes.barh(labels, [speedup - 1 for speedup in speedups], left=1, color=colours)
    axes.bar_label(drawn, [f"{speedup:.2f}" for speedup in speedups], padding=3, fontsize=8)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log", base=2)
    axes.set(xlim=(min(speedups) / 1.3, max(speedups) * 1.3), ymargin=0.01, title=machine)
    axes.set_xlabel("times as fast as the fastest peer")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.tick_params(axis="y", labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "cudalib"}):
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
