"""A graph built node by node: it clears the sums, then a kernel adds up tiles that TMA fetches."""

import example
import numpy as np

from cudalib import cu
from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear

TILE = 32
SOURCE = r"""
struct alignas(64) TensorMap { char bytes[128]; };
constexpr int tile = 32;

__global__ void sum_columns(const __grid_constant__ TensorMap map, float scale, float* sums) {
  __shared__ alignas(128) float rows[tile][tile];
  __shared__ unsigned long long barrier;
  const unsigned to = __cvta_generic_to_shared(rows), done = __cvta_generic_to_shared(&barrier);
  if (threadIdx.x == 0) {
    asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(done));
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;"
                 ::"r"(done), "n"(sizeof rows) : "memory");
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%0], [%1, {%2, %3}], [%4];"
                 ::"r"(to), "l"(&map), "r"(blockIdx.x * tile), "r"(blockIdx.y * tile), "r"(done)
                 : "memory");
  }
  __syncthreads();
  for (unsigned ready = 0; !ready;) {
    asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0;"
                 " selp.u32 %0, 1, 0, p; }" : "=r"(ready) : "r"(done) : "memory");
  }
  float sum = 0;
  for (int row = 0; row < tile; ++row) sum += rows[row][threadIdx.x];
  atomicAdd(&sums[blockIdx.x * tile + threadIdx.x], scale * sum);
}
"""

args = example.options(__doc__).parse_args()
height, width = 1024, 512
values = np.random.default_rng(0).standard_normal((height, width), np.float32)

began = example.start(args.device)
module = SourceModule(SOURCE)
matrix, sums = Linear(values.shape).from_numpy(values), Linear(width)
tensor_map = cu.tensor_map_encode_tiled(
    cu.CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
    tensorRank=2,
    globalAddress=matrix,
    globalDim=[width, height],
    globalStrides=[values.strides[0]],
    boxDim=[TILE, TILE],
    elementStrides=[1, 1],
    interleave=cu.CU_TENSOR_MAP_INTERLEAVE_NONE,
    swizzle=cu.CU_TENSOR_MAP_SWIZZLE_NONE,
    l2Promotion=cu.CU_TENSOR_MAP_L2_PROMOTION_NONE,
    oobFill=cu.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
)
clear = cu.CUDA_MEMSET_NODE_PARAMS(dst=sums, value=0, elementSize=4, width=width, height=1)
launch = cu.CUDA_KERNEL_NODE_PARAMS(
    module.sum_columns, width // TILE, height // TILE, 1, TILE, 1, 1
)
launch.kernelParams = [tensor_map, np.float32(0.5), sums]

with cu.graph_create(0) as graph:
    cleared = cu.graph_add_memset_node(graph, [], 0, clear, cu.ctx_get_current())
    summed = cu.graph_add_kernel_node(graph, [cleared], 1, launch)
    cu.graph_kernel_node_set_attribute(summed, cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, (2, 1, 1))
    print("nodes:", *(cu.graph_node_get_type(node).name for node in cu.graph_get_nodes(graph)))
    with cu.graph_instantiate(graph, 0) as runnable:
        example.measure(lambda: cu.graph_launch(runnable, None), began, args.iterations)

example.check(sums.to_numpy(), 0.5 * values.sum(axis=0, dtype=np.float64), tolerance=1e-3)
