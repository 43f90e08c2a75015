"""The merged bindings on the libraries that this machine has, of whichever release."""

import ctypes

import numpy as np
import pytest

import cudalib
from cudalib import cu, cublaslt, cuda, nccl


def test_a_new_function_works_or_names_its_release():
    if cudalib.cuda_major() != 13:
        pytest.skip("the runtime has green contexts from CUDA 13 on")
    try:
        resource = cuda.device_get_dev_resource(0, cuda.cudaDevResourceTypeSm)
    except cudalib.SymbolNotFound as error:
        assert "needs a release after CUDA 13.0, such as CUDA 13.5" in str(error)
    else:
        assert resource.sm.smCount == cuda.get_device_properties(0).multiProcessorCount


def test_an_array_of_resources_is_read_rightly():
    cu.init(0)
    whole = cu.device_get_dev_resource(cu.device_get(0), cu.CU_DEV_RESOURCE_TYPE_SM)
    groups, count, rest = cu.dev_sm_resource_split_by_count(3, whole, useFlags=0, minCount=16)
    assert count == 3 and all(group.sm.smCount >= 16 for group in groups)
    assert sum(group.sm.smCount for group in [*groups, rest]) == whole.sm.smCount


def test_a_node_with_a_longer_struct_runs(own):
    memory = cudalib.sugar.memory.Linear(8, "uint32").from_numpy(np.zeros(8, "uint32"))
    graph, node = own(cuda.graph_create(0)), cuda.cudaGraphNodeParams(cuda.cudaGraphNodeTypeMemset)
    node.memset = cuda.cudaMemsetParamsV2(memory, 0, 7, 4, 8, 1)
    cuda.graph_add_node(graph, None, None, 0, node)
    cuda.graph_launch(own(cuda.graph_instantiate(graph, 0)), 0)
    cuda.device_synchronize()
    assert memory.to_numpy().tolist() == [7] * 8


def test_a_longer_opaque_struct_is_taken():
    layout = cublaslt.cublasLtMatrixLayoutOpaque_t()
    size, rows = ctypes.sizeof(layout), ctypes.c_uint64()
    assert cublaslt.cublasLtMatrixLayoutInit_internal(layout, size, 0, 3, 4, 3) == 0
    which = cublaslt.CUBLASLT_MATRIX_LAYOUT_ROWS
    assert cublaslt.cublasLtMatrixLayoutGetAttribute(layout, which, rows, 8, None) == 0
    assert rows.value == 3


def test_a_communicator_takes_the_longer_config():
    if not cudalib.available("nccl"):
        pytest.skip("there is no NCCL")
    config = nccl.ncclConfig_t()
    assert config.version <= max(nccl.get_version(), nccl.NCCL_VERSION_CODE)
    cuda.set_device(0)
    with nccl.comm_init_rank_config(1, nccl.get_unique_id(), 0, config) as communicator:
        assert nccl.comm_count(communicator) == 1
