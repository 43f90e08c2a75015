"""Cooperative launches, and launches in clusters."""

import numpy as np
import pytest

from cudalib import cu
from cudalib.sugar.kernel import SourceModule
from support.sugar import on_device, run_alone

SOURCE = """
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

__global__ void reverse(int* scratch, int* out) {
  if (threadIdx.x == 0) scratch[blockIdx.x] = blockIdx.x;
  cg::this_grid().sync();
  if (threadIdx.x == 0) out[blockIdx.x] = scratch[gridDim.x - 1 - blockIdx.x];
}

#if __CUDA_ARCH__ >= 900
__global__ void read_neighbour(int* out) {
  __shared__ int own;
  const cg::cluster_group cluster = cg::this_cluster();
  own = blockIdx.x;
  cluster.sync();
  const unsigned next = (cluster.block_rank() + 1) % cluster.num_blocks();
  out[blockIdx.x] = *cluster.map_shared_rank(&own, next);
  cluster.sync();
}
#endif
"""


@pytest.fixture(scope="module")
def module():
    return SourceModule(SOURCE)


@pytest.fixture
def read_neighbour(module):
    if not cu.device_get_attribute(cu.CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH, 0):
        pytest.skip("this GPU has no clusters")
    return module.read_neighbour


def zeros():
    return on_device(np.zeros(16, "int32"))


def test_a_grid_synchronizes(module):
    out = zeros()
    module.reverse(16, 32, cooperative=True)(zeros(), out)
    assert out.to_numpy().tolist() == list(range(15, -1, -1))


def test_a_grid_that_cannot_run_at_once_is_refused(module):
    with pytest.raises(ValueError, match=r"reverse: .*cooperative launch may be at most \d+, not"):
        module.reverse(1_000_000, 32, cooperative=True)(None, None)


@pytest.mark.parametrize("size", [2, 4, 16])
def test_blocks_share_memory_within_a_cluster(read_neighbour, size):
    out = zeros()
    read_neighbour(16, 1, cluster=size)(out)
    expected = np.roll(np.arange(16).reshape(-1, size), -1, axis=1)
    assert out.to_numpy().tolist() == expected.ravel().tolist()


@pytest.mark.parametrize(
    ("cluster", "message"),
    [(3, r"\(3, 1, 1\) doesn't divide the grid \(64, 1, 1\)"), (0, "divide"), (32, "at most")],
)
def test_an_unfit_cluster_is_refused(read_neighbour, cluster, message):
    with pytest.raises(ValueError, match=message):
        read_neighbour(64, 1, cluster=cluster)(None)


def test_a_kernels_function_serves_the_driver_as_a_first_call():
    run_alone("""
        from cudalib.sugar.kernel import SourceModule
        module = SourceModule("__global__ void nothing() {}")
        cu.launch_kernel(module.nothing.function, 1, 1, 1, 1, 1, 1, 0, None, None, None)
        cu.ctx_synchronize()
    """)
