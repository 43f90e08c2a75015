import numpy as np
import pytest

import cudalib
from cudalib import npp
from support.fake_arrays import OnDevice
from support.libraries import needed_by_every_test

DEVICE = (0, 0, 132, 2048, 1024, 49152, 9, 0)  # a context's fields, up to the stream's flags


needs_library = needed_by_every_test("npp")


@pytest.fixture
def context():
    return npp.NppStreamContext(*DEVICE)


def unread(shape, dtype="uint8"):
    return OnDevice(np.zeros(shape, dtype), stream=None)


def test_the_version_is_that_of_the_cuda_major():
    assert cudalib.get_lib("npp").version // 10000 == cudalib.cuda_major()


def test_even_levels_are_returned_as_a_list():
    assert npp.i_even_levels_host_32s(5, 0, 256) == [0, 64, 128, 192, 256]


def test_a_matrix_is_an_array_and_a_quadrangle_a_flat_list():
    matrix = np.array([[2.0, 0, 10], [0, 3, 20]])
    corners = np.array([[0, 0, 1], [4, 0, 1], [4, 2, 1], [0, 2, 1]])
    assert npp.i_get_affine_quad((0, 0, 5, 3), matrix) == (corners @ matrix.T).ravel().tolist()


def test_a_transform_is_found_from_its_quadrangle():
    found = npp.i_get_affine_transform((0, 0, 4, 2), [10, 20, 18, 20, 18, 26, 10, 26])
    np.testing.assert_allclose(found, [2, 0, 10, 0, 3, 20], atol=1e-12)


def test_a_rectangle_is_returned():
    box = npp.i_get_resize_rect((0, 0, 10, 20), 2, 3, 0, 0, npp.NPPI_INTER_NN)
    assert (box.width, box.height) == (20, 60)


def test_a_failure_raises():
    with pytest.raises(npp.Error) as caught:
        npp.i_even_levels_host_32s(1, 0, 256)
    assert caught.value.name == "NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR"


def test_a_status_that_releases_number_differently_has_its_name(context):
    with pytest.raises(npp.Error, match="NPP_STEP_ERROR"):
        npp.i_add_8u_c1rsfs_ctx(4096, 1, 4096, 1, 4096, 1, (4, 4), 0, context)


def test_a_warning_raises_nothing(context):
    image, whole = unread((8, 8)), (0, 0, 8, 8)
    far_away = 0, 1000, 1000  # so that no kernel is launched
    arguments = image, (8, 8), 8, whole, image, 8, whole, *far_away, npp.NPPI_INTER_NN, context
    assert npp.nppiRotate_8u_C1R_Ctx(*arguments) == npp.NPP_WRONG_INTERSECTION_QUAD_WARNING
    assert npp.i_rotate_8u_c1r_ctx(*arguments) is None


def test_a_short_matrix_is_refused():
    with pytest.raises(ValueError, match="'aCoeffs': the call needs 9"):
        npp.i_get_perspective_quad((0, 0, 5, 3), np.eye(2, 3))


def test_a_short_signal_is_refused(context):
    with pytest.raises(ValueError, match="'pDst': the call needs 8"):
        npp.s_sqr_32fc_ctx(unread(8, "complex64"), unread(7, "complex64"), 8, context)


def test_a_short_scratch_buffer_is_refused(context):
    size = npp.i_sum_get_buffer_host_size_8u_c1r_ctx((64, 64), context)
    image, total = unread((64, 64)), unread(1, "float64")
    with pytest.raises(ValueError, match=f"'pDeviceBuffer': the call needs {size} bytes"):
        npp.i_sum_8u_c1r_ctx(image, 64, (64, 64), unread(size - 1), total, context)


def test_an_image_of_another_type_is_refused(context):
    with pytest.raises(TypeError, match="'pSrc': expected an array of float16"):
        npp.i_abs_16f_c1r_ctx(unread(4, "float32"), 8, None, 8, (4, 1), context)


def test_too_few_constants_are_refused(context):
    with pytest.raises(ValueError, match=r"'aConstants'.* 3"):
        npp.i_add_c_8u_c3irsfs_ctx([1, 2], None, 12, (4, 1), 0, context)


def test_a_view_with_another_step_is_refused(context):
    view = OnDevice(np.zeros((8, 16), "uint8")[2:, 3:], stream=None)
    with pytest.raises(ValueError, match="the call steps by 13"):
        npp.i_not_8u_c1ir_ctx(view, 13, (13, 6), context)


@pytest.mark.parametrize(
    ("name", "source", "result", "needed"),
    [
        ("i_copy_8u_c3r_ctx", "uint8", "uint8", 2 * 64 + 5 * 3),
        ("i_copy_8u_c1c3r_ctx", "uint8", "uint8", 2 * 64 + 4 * 3 + 1),
        ("i_rgb_to_gray_8u_c3c1r_ctx", "uint8", "uint8", 2 * 64 + 5),
        ("i_convert_8u32f_c3r_ctx", "uint8", "float32", 2 * 16 + 5 * 3),
        ("i_transpose_32f_c1r_ctx", "float32", "float32", 4 * 16 + 3),
    ],
)
def test_a_short_image_is_refused(context, name, source, result, needed):
    with pytest.raises(ValueError, match=f"'pDst': the call needs {needed} "):
        getattr(npp, name)(unread(256, source), 64, unread(0, result), 64, (5, 3), context)
