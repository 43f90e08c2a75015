import numpy as np
import pytest

import cudalib
from cudalib import cuda
from cudalib import cutensornet as tn
from support.device_buffers import DeviceBuffer, assert_close, random_values


def test_network_matches_einsum(own):
    if not cudalib.available("cutensornet"):
        pytest.skip("no cuTensorNet")
    handle = own(tn.create())
    network = own(tn.create_network(handle))
    inputs = [random_values(shape, "float64") for shape in [(4, 5), (5, 6), (6, 7)]]
    ids = [
        tn.network_append_tensor(handle, network, 2, array.shape, [i, i + 1], None, cuda.CUDA_R_64F)
        for i, array in enumerate(inputs)
    ]
    tn.network_set_output_tensor(handle, network, 2, [0, 3], cuda.CUDA_R_64F)

    config = own(tn.create_contraction_optimizer_config(handle))
    path = own(tn.create_contraction_optimizer_info(handle, network))
    tn.contraction_optimize(handle, network, config, 1 << 28, path)
    work = own(tn.create_workspace_descriptor(handle))
    tn.workspace_compute_contraction_sizes(handle, network, path, work)
    scratch = tn.CUTENSORNET_MEMSPACE_DEVICE, tn.CUTENSORNET_WORKSPACE_SCRATCH
    size = tn.workspace_get_memory_size(handle, work, tn.CUTENSORNET_WORKSIZE_PREF_MAX, *scratch)
    size = max(size, 256)
    tn.workspace_set_memory(handle, work, *scratch, DeviceBuffer.zeros(size, "uint8"), size)
    tn.network_prepare_contraction(handle, network, work)

    # The default layout is Fortran's. Only the descriptors keep the inputs and the workspace alive.
    for tensor, array in zip(ids, inputs, strict=True):
        tn.network_set_input_tensor_memory(handle, network, tensor, DeviceBuffer(array.T), None)
    output = DeviceBuffer.zeros((7, 4), "float64")
    tn.network_set_output_tensor_memory(handle, network, output, None)
    tn.network_contract(handle, network, 0, work, None, None)
    assert_close(output.get().T, np.einsum("ij,jk,kl->il", *inputs))
