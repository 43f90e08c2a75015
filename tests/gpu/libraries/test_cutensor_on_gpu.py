import numpy as np
import pytest

import cudalib
from cudalib import cuda, cutensor
from support.device_buffers import DeviceBuffer, assert_close, random_values


def test_contraction_matches_einsum(own):
    if not cudalib.available("cutensor"):
        pytest.skip("no cuTENSOR")
    handle = own(cutensor.create())
    a, b, c = (random_values(shape, "float32") for shape in [(4, 5, 6), (6, 5, 7), (4, 7)])

    def described(array, modes):
        strides = [step // array.itemsize for step in array.strides]
        layout = array.ndim, array.shape, strides, cuda.CUDA_R_32F, 256
        return own(cutensor.create_tensor_descriptor(handle, *layout)), list(map(ord, modes))

    same, output = cutensor.CUTENSOR_OP_IDENTITY, described(c, "il")
    operands = *described(a, "ijk"), same, *described(b, "kjl"), same, *output, same, *output
    product = own(
        cutensor.create_contraction(handle, *operands, cutensor.CUTENSOR_COMPUTE_DESC_32F)
    )
    plan = own(cutensor.create_plan(handle, product, None, 1 << 20))
    size = cutensor.plan_get_attribute(handle, plan, cutensor.CUTENSOR_PLAN_REQUIRED_WORKSPACE)
    workspace = DeviceBuffer.zeros(size + 1, "uint8")

    A, B, C = map(DeviceBuffer, (a, b, c))
    cutensor.contract(handle, plan, 2.0, A, B, 0.5, C, C, workspace, size, None)
    assert_close(C.get(), 2 * np.einsum("ijk,kjl->il", a, b) + 0.5 * c)
    with pytest.raises(ValueError, match=r"'B'.* needs 210 elements"):
        cutensor.contract(handle, plan, 2.0, A, A, 0.5, C, C, workspace, size, None)
