"""Structs, where no GPU is involved."""

import json
import sys
from collections.abc import Iterator

from benchmarks.harness import OURS, Row, Timing, at_most, faster_than, measure, peer
from benchmarks.rows.cpu import output_with_empty_libraries
from cudalib import cu

_FILL = """
c = {}()
c.gridDimX = 128; c.gridDimY = 1; c.gridDimZ = 1
c.blockDimX = 256; c.blockDimY = 1; c.blockDimZ = 1
c.sharedMemBytes = 0; c.numAttrs = 0
"""

_LAUNCH = """
import json
from benchmarks.harness import measure
from cudalib import cuda

launch, grid, block, x = cuda.launch_kernel, cuda.dim3(128), cuda.dim3(256), 0x7F1200001000
timings = measure(
    {
        "cudalib": "launch(x, (128, 1, 1), (256, 1, 1), x, 0, 0)",
        "dim3": "launch(x, grid, block, x, 0, 0)",
    },
    globals(),
    number=30_000,
    rounds=41,
)
print(json.dumps({name: timing.rounds for name, timing in timings.items()}))
"""


def rows() -> Iterator[Row]:
    output = output_with_empty_libraries(sys.executable, "-c", _LAUNCH)
    timings = {name: Timing(rounds) for name, rounds in json.loads(output).items()}
    yield Row("launch_kernel with tuples, empty library", timings, [at_most(1.3, "dim3")])

    names = {"ours": cu.CUlaunchConfig, "theirs": peer("cuda.bindings.driver").CUlaunchConfig}
    statements = {OURS: _FILL.format("ours"), "cuda-bindings": _FILL.format("theirs")}
    timings = measure(statements, names, number=20_000, rounds=41)
    yield Row("make and fill a CUlaunchConfig", timings, [faster_than("cuda-bindings")])
