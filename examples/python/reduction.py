"""Sums an array in parallel, with a kernel compiled from source."""

import example
import numpy as np

from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear

SOURCE = """
// Each block adds up its share of `values`, and writes one element of `sums`.
__global__ void sum_blocks(const float* values, size_t count, float* sums) {
  extern __shared__ float partial[];
  float sum = 0;
  size_t stride = size_t(gridDim.x) * blockDim.x;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride) sum += values[i];
  partial[threadIdx.x] = sum;
  for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = partial[0];
}
"""

parser = example.options(__doc__)
parser.add_argument("--size", type=example.positive, default=10_000_019, help="elements to sum")
args = parser.parse_args()
values = np.random.default_rng(1).random(args.size, np.float32)
blocks, threads = 1024, 256
shared_bytes = threads * values.itemsize

began = example.start(args.device)
module = SourceModule(SOURCE)
on_device, sums, total = Linear(args.size).from_numpy(values), Linear(blocks), Linear(1)


def work() -> None:
    module.sum_blocks(blocks, threads, shared_bytes)(on_device, args.size, sums)
    # Blocks can't wait for each other, so a second launch adds up their sums.
    module.sum_blocks(1, threads, shared_bytes)(sums, blocks, total)


example.measure(work, began, args.iterations)
example.check(total.to_numpy(), values.sum(dtype=np.float64), tolerance=1e-6 * args.size)
