"""Without a GPU, cuTensorNet describes networks and finds their paths."""

import gc
import weakref

import numpy as np
import pytest

from cudalib import cuda
from cudalib import cutensornet as tn
from support.fake_arrays import OnDevice
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("cutensornet")


@pytest.fixture
def handle(own):
    return own(tn.create())


@pytest.fixture
def chain(handle, own):
    """The network ij,jk,kl->il, and the ids of its tensors."""
    network = own(tn.create_network(handle))
    ids = [
        tn.network_append_tensor(handle, network, 2, shape, [i, i + 1], None, cuda.CUDA_R_32F)
        for i, shape in enumerate([(2, 30), (30, 40), (40, 5)])
    ]
    tn.network_set_output_tensor(handle, network, 2, [0, 3], cuda.CUDA_R_32F)
    return network, ids


@pytest.fixture
def config(handle, own):
    return own(tn.create_contraction_optimizer_config(handle))


@pytest.fixture
def path(handle, chain, config, own):
    arch = tn.CUTENSORNET_CONTRACTION_OPTIMIZER_CONFIG_GPU_ARCH
    tn.contraction_optimizer_config_set_attribute(handle, config, arch, 90)
    info = own(tn.create_contraction_optimizer_info(handle, chain[0]))
    tn.contraction_optimize(handle, chain[0], config, 1 << 30, info)
    return info


def flops_of(handle, info):
    count = tn.CUTENSORNET_CONTRACTION_OPTIMIZER_INFO_FLOP_COUNT
    return tn.contraction_optimizer_info_get_attribute(handle, info, count)


def test_version_is_of_the_headers_major():
    assert tn.get_version() // 10000 == tn.CUTENSORNET_MAJOR


def test_error_ends_with_the_librarys_message(handle, chain):
    with pytest.raises(tn.Error) as caught:
        tn.network_append_tensor(handle, chain[0], 1, [5], [3], None, cuda.CUDA_C_64F)
    assert tn.get_last_error()
    assert tn.get_last_error().strip() in str(caught.value)


def test_details_of_a_tensor_are_those_of_a_fortran_array(handle):
    array = np.empty((3, 4, 5), "float64", order="F")
    with tn.create_tensor_descriptor(handle, 3, array.shape, None, [7, 8, 9], cuda.CUDA_R_64F) as t:
        details = tn.get_tensor_details(handle, t)
    assert details == (array.nbytes, [7, 8, 9], [3, 4, 5], [step // 8 for step in array.strides])


def test_with_destroys_a_network(handle):
    with tn.create_network(handle) as network:
        pass
    with pytest.raises(ValueError, match="destroyed"):
        tn.destroy_network(network)


def test_attribute_comes_back_as_it_was_set(handle, config):
    algorithm = tn.CUTENSORNET_CONTRACTION_OPTIMIZER_CONFIG_GRAPH_ALGORITHM
    bisection = tn.CUTENSORNET_GRAPH_ALGO_RB
    tn.contraction_optimizer_config_set_attribute(handle, config, algorithm, bisection)
    found = tn.contraction_optimizer_config_get_attribute(handle, config, algorithm)
    assert found.name == "CUTENSORNET_GRAPH_ALGO_RB"


def test_optimizer_finds_the_cheaper_order(handle, path):
    assert flops_of(handle, path) == 2 * (2 * 30 * 40 + 2 * 40 * 5)


def test_path_survives_packing(handle, chain, path):
    size = tn.contraction_optimizer_info_get_packed_size(handle, path)
    data = tn.contraction_optimizer_info_pack_data(handle, path, size)
    with tn.create_contraction_optimizer_info_from_packed_data(handle, chain[0], data, size) as new:
        assert flops_of(handle, new) == flops_of(handle, path)


def test_network_keeps_each_input_until_it_is_replaced(handle, chain):
    network, ids = chain
    arrays = [OnDevice(np.zeros(1200, "float32")) for _ in range(3)]
    alive = [weakref.ref(array) for array in arrays]
    for tensor in ids[0], ids[1], ids[0]:
        tn.network_set_input_tensor_memory(handle, network, tensor, arrays.pop(0), None)
    gc.collect()
    assert [reference() is not None for reference in alive] == [False, True, True]


def test_input_of_another_type_is_refused(handle, chain):
    network, ids = chain
    with pytest.raises(TypeError, match=r"'buffer'.* float32"):
        tn.network_set_input_tensor_memory(
            handle, network, ids[0], OnDevice(np.zeros(60, "d")), None
        )


@pytest.mark.parametrize(("strides", "length"), [(None, 12), ([10, 2], 27)])
def test_short_tensor_is_refused(handle, strides, length):
    short = OnDevice(np.zeros(length - 1, "float32"))
    with (
        tn.create_tensor_descriptor(handle, 2, [3, 4], strides, [0, 1], cuda.CUDA_R_32F) as tensor,
        pytest.raises(ValueError, match=f"'rawDataIn'.* needs {length} elements"),
    ):
        tn.tensor_qr(handle, tensor, short, None, None, None, None, None, None)


def test_handle_of_another_type_is_refused(handle, config):
    with pytest.raises(TypeError, match="cutensornetNetworkDescriptor_t"):
        tn.create_contraction_optimizer_info(handle, config)
