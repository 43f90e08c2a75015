"""One bar for each row that races a peer."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from benchmarks.harness import Row


def draw(rows: list[Row], machine: str, path: Path) -> None:
    races = [(row, target) for row in rows for target in row.targets if target.speedup >= 1]
    labels = [f"{row.work}\nagainst {', '.join(target.peers)}" for row, target in races]
    figure = Figure(figsize=(9, 1.2 + 0.48 * len(races)), layout="constrained")
    axes = figure.subplots()
    speedups = [row.speedup(target) for row, target in races]
    targets = [target.speedup for _, target in races]
    axes.barh(labels, speedups, color="#76a943")
    for place, (speedup, target) in enumerate(zip(speedups, targets, strict=True)):
        axes.text(max(speedup, target) + 0.1, place, f"{speedup:.1f}x", va="center")
    axes.scatter(targets, labels, marker="|", s=300, color="black", label="target", zorder=3)
    axes.invert_yaxis()
    axes.tick_params(axis="y", labelsize=8)
    axes.set(xlabel="times as fast as the better of the peers named", title=machine)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "cudalib"}):
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
