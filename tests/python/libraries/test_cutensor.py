"""cuTENSOR makes no handle without a GPU, so this is all that it does without one."""

import numpy as np
import pytest

from cudalib import cuda, cutensor
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("cutensor")


def test_version_is_of_the_headers_major():
    assert cutensor.get_version() // 10000 == cutensor.CUTENSOR_MAJOR


def test_error_string_is_the_status_name():
    text = cutensor.get_error_string(cutensor.CUTENSOR_STATUS_IO_ERROR)
    assert text == "CUTENSOR_STATUS_IO_ERROR"


def test_null_handle_raises_the_librarys_error():
    with pytest.raises(cutensor.Error, match="CUTENSOR_STATUS_INVALID_VALUE"):
        cutensor.create_tensor_descriptor(None, 2, [3, 4], None, cuda.CUDA_R_32F, 4)


def test_too_few_strides_are_refused():
    with pytest.raises(ValueError, match=r"'stride'.* needs 2 elements"):
        cutensor.create_tensor_descriptor(None, 2, [3, 4], [1], cuda.CUDA_R_32F, 4)


def test_extents_of_32_bits_are_refused():
    with pytest.raises(TypeError, match=r"'extent'.* int64"):
        cutensor.create_tensor_descriptor(None, 2, np.int32([3, 4]), None, cuda.CUDA_R_32F, 4)


def test_every_section_needs_an_extent():
    with pytest.raises(ValueError, match=r"'extent'.* needs 5 elements"):
        cutensor.create_block_sparse_tensor_descriptor(
            None, 2, 1, [2, 3], [4, 4, 4, 4], [0, 0], None, cuda.CUDA_R_32F
        )


@pytest.mark.parametrize("alpha", [1, 1.0])
def test_permutation_refuses_a_scalar_with_no_type(alpha):
    with pytest.raises(TypeError, match="'alpha'"):
        cutensor.permute(None, None, alpha, None, None, None)
