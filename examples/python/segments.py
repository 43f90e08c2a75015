"""The shortest distance between every two of N random segments in a box."""

from pathlib import Path

import example
import numpy as np
from numpy.typing import NDArray

from cudalib import cuda
from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear

Array = NDArray[np.floating]


def distances_on_cpu(start: Array, span: Array, starts: Array, spans: Array) -> Array:
    """From one segment to all. The distance is convex along it, so a ternary search finds it."""

    def distance_at(along: Array) -> Array:
        gaps = start + along * span - starts
        other = (np.sum(gaps * spans, 1) / np.sum(spans * spans, 1)).clip(0, 1)[:, None]
        return np.asarray(np.linalg.norm(gaps - other * spans, axis=1, keepdims=True))

    low, width = np.zeros((len(starts), 1)), 1.0
    for _ in range(40):
        low += width / 3 * (distance_at(low + width / 3) > distance_at(low + 2 * width / 3))
        width *= 2 / 3
    return distance_at(low)[:, 0]


parser = example.options(__doc__)
parser.add_argument("--number", type=example.positive, default=2000, help="how many segments")
parser.add_argument("--box", type=float, default=10.0, help="the side of the box")
parser.add_argument("--length", type=float, default=1.0, help="the length of each segment")
args = parser.parse_args()
if not 0 < args.length <= args.box:
    parser.error("--length must be more than 0, and at most --box")
n = args.number

random = np.random.default_rng(1)
spans = random.standard_normal((n, 3), np.float32)
spans *= args.length / np.linalg.norm(spans, axis=1, keepdims=True)
starts = random.random((n, 3), np.float32) * (args.box - abs(spans)) - spans.clip(None, 0)

began = example.start(args.device)
module = SourceModule(Path(__file__).with_suffix(".cu").read_text())
# A vector type is a NumPy dtype too: a row of three floats is one float3.
vectors = [Linear(n, cuda.float3).from_numpy(a.view(cuda.float3)[:, 0]) for a in (starts, spans)]
result = Linear((n, n))
launch = module.distances(cuda.dim3((n + 31) // 32, (n + 7) // 8), cuda.dim3(32, 8))
example.measure(lambda: launch(*vectors, n, result), began, args.iterations)

distances = result.to_numpy()
print(f"mean distance: {distances.sum(dtype=np.float64) / max(n * (n - 1), 1):.4f}")
rows = random.choice(n, min(n, 50), replace=False)  # the CPU is too slow for them all
expected = [distances_on_cpu(starts[i], spans[i], starts, spans) for i in rows]
example.check(distances[rows], expected, tolerance=1e-5 * args.box)
