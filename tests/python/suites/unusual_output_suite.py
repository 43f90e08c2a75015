"""Outputs that aren't one plain value. test_role_calls.py runs these on a stand-in."""

import ctypes

import numpy as np
import pytest

from cudalib import cu, cufft, nccl


def numbers(handles):
    return [int(handle) for handle in handles]


def test_lists_that_share_a_count():
    sources, targets, data = cu.graph_get_edges(3)
    assert (numbers(sources), numbers(targets)) == ([10, 11, 12], [20, 21, 22])
    assert [edge.from_port for edge in data] == [0, 1, 2]
    assert cu.graph_get_edges(0) == ([], [], [])


def test_the_c_name_fills_ctypes_arrays():
    sources, targets = (cu.CUgraphNode * 2)(), (ctypes.c_void_p * 2)()
    data, count = (cu.CUgraphEdgeData * 2)(), ctypes.c_size_t(2)
    assert cu.cuGraphGetEdges_v2(3, sources, targets, data, count) == 0
    assert ctypes.cast(sources[1], ctypes.c_void_p).value == 11
    assert (list(targets), data[1].from_port, count.value) == ([20, 21], 1, 3)


def test_the_librarys_own_arrays():
    status, identity, graph, nodes, data = cu.stream_get_capture_info(None)
    assert (status, identity, int(graph), numbers(nodes), data) == (1, 5, 6, [31, 32], [])
    assert cu.link_complete(1) == b"a\0b"


def test_an_attribute_chooses_the_type():
    assert cu.pointer_get_attribute(cu.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, 0) == -1
    assert cu.pointer_get_attribute(cu.CU_POINTER_ATTRIBUTE_BUFFER_ID, 0) == 2**64 - 1
    with pytest.raises(TypeError, match="data"):
        cu.cuPointerGetAttribute(ctypes.c_uint(), cu.CU_POINTER_ATTRIBUTE_BUFFER_ID, 0)
    with pytest.raises(ValueError, match="out="):
        cu.pointer_get_attribute(cu.CU_POINTER_ATTRIBUTE_P2P_TOKENS, 0)
    tokens = cu.CUDA_POINTER_ATTRIBUTE_P2P_TOKENS()
    cu.pointer_get_attribute(cu.CU_POINTER_ATTRIBUTE_P2P_TOKENS, 0, out=tokens)
    assert tokens.p2pToken == 2**64 - 1


def test_sizes_that_go_in_and_come_out():
    groups, count, remaining = cu.dev_sm_resource_split_by_count(4, cu.CUdevResource(), 0, 8)
    assert ([group.type for group in groups], count, remaining.type) == ([0x01010101] * 3, 3, 1)
    iterator = cu.CUlogIterator(8)
    assert cu.logs_dump_to_memory(iterator, 100, 0) == ("a line\n", 7)
    assert cu.logs_dump_to_memory(None, 100, 0) == ("a line\n", 7)
    assert iterator.value == 9


def test_an_output_that_only_cuda_12_has():
    assert cu.memcpy_3d_batch_async(1, [cu.CUDA_MEMCPY3D_BATCH_OP()], flags=1, hStream=77) is None


def test_a_work_size_for_each_gpu():
    sizes = np.zeros(16, np.uint64)
    assert cufft.cufftMakePlan1d(1, 8, cufft.CUFFT_C2C, 1, sizes) == 0
    assert sizes.tolist() == list(range(1000, 1016))
    assert cufft.make_plan1d(1, 8, cufft.CUFFT_C2C, 1) == 1000


def test_handles_in_a_list_are_owned():
    first, second = nccl.comm_init_all(2, [3, 1])
    with first, second:
        assert (int(first), int(second), nccl.comm_count(first)) == (43, 41, 2)
    assert nccl.comm_count(None) == 0


def test_a_late_output_has_room_that_outlasts_the_call():
    nccl.comm_split(1, 0, 0, None)
    cu.graph_get_edges(3)
    assert nccl.ncclGroupEnd() == 0
