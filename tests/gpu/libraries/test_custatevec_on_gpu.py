import numpy as np
import pytest

import cudalib
from cudalib import cuda, custatevec
from support.device_buffers import DeviceBuffer, assert_close, random_values


def test_gate_on_a_state_vector_matches_numpy(own):
    if not cudalib.available("custatevec"):
        pytest.skip("no cuStateVec")
    handle = own(custatevec.create())
    start, gate = random_values(8, "complex128"), np.array([[0.6, -0.8j], [0.8, 0.6j]])
    expected = np.kron(np.eye(4), gate) @ start  # qubit 0 is the lowest bit of an index

    vector = DeviceBuffer(start)
    state = vector, cuda.CUDA_C_64F, 3
    matrix = gate, cuda.CUDA_C_64F, custatevec.CUSTATEVEC_MATRIX_LAYOUT_ROW, 0
    compute = custatevec.CUSTATEVEC_COMPUTE_64F
    size = custatevec.apply_matrix_get_workspace_size(handle, *state[1:], *matrix, 1, 0, compute)
    workspace = DeviceBuffer.zeros(size, "uint8") if size else None
    custatevec.apply_matrix(
        handle, *state, *matrix, [0], 1, None, None, 0, compute, workspace, size
    )

    assert_close(vector.get(), expected)
    weights = (abs(expected) ** 2).reshape(4, 2).sum(0)
    assert custatevec.abs2sum_on_z_basis(handle, *state, [0], 1) == pytest.approx(tuple(weights))
