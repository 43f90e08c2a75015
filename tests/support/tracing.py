"""What the tests of traces on a GPU share."""

import json
import os
import sys

import cudalib
from cudalib import cuda
from cudalib.sugar.kernel import SourceModule
from support.programs import run

SOURCE = r"""
__global__ void spin(unsigned long long nanoseconds) {
  unsigned long long start, now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(start));
  do asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now)); while (now - start < nanoseconds);
}
__global__ void idle() {}
__global__ void fault() { __trap(); }
__global__ void add_one(float* x) { x[blockIdx.x * blockDim.x + threadIdx.x] += 1; }
__global__ void copy(const float4* from, float4* to) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  to[i] = from[i];
}
"""
MILLISECOND = 1_000_000
PRELUDE = f"""
import cudalib
from cudalib import cu, cuda, sugar
def load():
    cuda.set_device(0)
    return sugar.kernel.SourceModule({SOURCE!r})
"""


def loaded_module():
    cuda.set_device(0)
    module = SourceModule(SOURCE)
    module.spin(1, 1)(0)
    cuda.device_synchronize()
    return module


def run_program(program, *before, **settings):
    """Its output. `before` is a tool to run it under."""
    kept = {name: value for name, value in os.environ.items() if name.startswith("CUDA")}
    return run(*before, sys.executable, "-c", PRELUDE + program, env=kept | settings, timeout=120)


def events_of(path, category):
    events = json.loads(path.read_text(encoding="utf-8"))["traceEvents"]
    return [event for event in events if event.get("cat") == category and event["ph"] == "X"]


def has_cupti():
    return cudalib.available("cupti")
