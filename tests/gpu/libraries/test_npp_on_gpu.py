import numpy as np
import pytest

from cudalib import cuda, npp
from support.device_buffers import DeviceBuffer, random_values
from support.guard_zones import Filled, prove
from support.libraries import needed_by_every_test
from support.streams import stall

HEIGHT, WIDTH = 24, 32
SIZE, WHOLE = (WIDTH, HEIGHT), (0, 0, WIDTH, HEIGHT)


needs_library = needed_by_every_test("npp")


@pytest.fixture
def context():
    return npp.NppStreamContext()


@pytest.fixture
def gray():
    return random_values((HEIGHT, WIDTH), "float32")


@pytest.fixture
def color():
    return np.random.default_rng(1).integers(0, 256, (HEIGHT, WIDTH, 3), "uint8")


def test_a_new_context_describes_the_current_device(context):
    device = cuda.get_device_properties(cuda.get_device())
    assert context.nCudaDeviceId == cuda.get_device()
    assert context.nMultiProcessorCount == device.multiProcessorCount
    assert context.nMaxThreadsPerMultiProcessor == device.maxThreadsPerMultiProcessor
    assert context.nMaxThreadsPerBlock == device.maxThreadsPerBlock
    assert context.nSharedMemPerBlock == device.sharedMemPerBlock
    assert context.nCudaDevAttrComputeCapabilityMajor == device.major
    assert context.nCudaDevAttrComputeCapabilityMinor == device.minor


def test_a_filter_convolves_as_scipy_does(context, gray):
    ndimage = pytest.importorskip("scipy.ndimage")
    kernel, result = random_values((3, 3), "float32"), DeviceBuffer(0 * gray)
    source = DeviceBuffer(gray), 4 * WIDTH, SIZE, (0, 0)
    weights = DeviceBuffer(kernel), (3, 3), (1, 1)
    npp.i_filter_border_32f_c1r_ctx(
        *source, result, 4 * WIDTH, SIZE, *weights, npp.NPP_BORDER_REPLICATE, context
    )
    expected = ndimage.convolve(gray, kernel, mode="nearest")
    np.testing.assert_allclose(result.get(), expected, atol=1e-4)


def test_super_sampling_averages_blocks(context, gray):
    expected = gray.reshape(HEIGHT // 2, 2, WIDTH // 2, 2).mean((1, 3))
    result, half = DeviceBuffer(0 * expected), (WIDTH // 2, HEIGHT // 2)
    source = DeviceBuffer(gray), 4 * WIDTH, SIZE, WHOLE
    npp.i_resize_32f_c1r_ctx(
        *source, result, 2 * WIDTH, half, (0, 0, *half), npp.NPPI_INTER_SUPER, context
    )
    np.testing.assert_allclose(result.get(), expected, atol=1e-4)


def test_gray_is_a_weighted_sum_of_the_colors(context, color):
    result = DeviceBuffer.zeros((HEIGHT, WIDTH), "uint8")
    npp.i_rgb_to_gray_8u_c3c1r_ctx(DeviceBuffer(color), 3 * WIDTH, result, WIDTH, SIZE, context)
    np.testing.assert_allclose(result.get(), color @ [0.299, 0.587, 0.114], atol=1.01)


def test_planes_are_a_list_of_arrays(context, color):
    planes = [DeviceBuffer.zeros((HEIGHT, WIDTH), "uint8") for _ in range(3)]
    npp.i_copy_8u_c3p3r_ctx(DeviceBuffer(color), 3 * WIDTH, planes, WIDTH, SIZE, context)
    np.testing.assert_array_equal(np.dstack([plane.get() for plane in planes]), color)


def test_constants_are_a_list_of_numbers(context, color):
    image = DeviceBuffer(color)
    npp.i_add_c_8u_c3irsfs_ctx([1, 20, 200], image, 3 * WIDTH, SIZE, 0, context)
    np.testing.assert_array_equal(image.get(), np.minimum(color + np.array([1, 20, 200]), 255))


def test_statistics_use_a_buffer_of_the_size_that_was_asked(context, gray):
    size = npp.i_mean_std_dev_get_buffer_host_size_32f_c1r_ctx(SIZE, context)
    buffer = DeviceBuffer.zeros(size, "uint8")
    mean, deviation = DeviceBuffer.zeros(1, "float64"), DeviceBuffer.zeros(1, "float64")
    npp.i_mean_std_dev_32f_c1r_ctx(
        DeviceBuffer(gray), 4 * WIDTH, SIZE, buffer, mean, deviation, context
    )
    np.testing.assert_allclose(mean.get(), gray.mean(), atol=1e-5)
    np.testing.assert_allclose(deviation.get(), gray.std(), rtol=1e-3)


def test_complex_signals_are_multiplied(context):
    values = random_values(100, "complex64")
    signal, result = DeviceBuffer(values), DeviceBuffer(0 * values)
    npp.s_mul_c_32fc_ctx(signal, 2 - 1j, result, 100, context)
    np.testing.assert_allclose(result.get(), values * (2 - 1j), atol=1e-5)


def test_a_warning_raises_nothing(context, gray):
    source = DeviceBuffer(gray), SIZE, 4 * WIDTH, WHOLE
    result, far_away = DeviceBuffer(0 * gray), (0, 1000, 1000)
    arguments = *source, result, 4 * WIDTH, WHOLE, *far_away, npp.NPPI_INTER_NN, context
    assert npp.nppiRotate_32f_C1R_Ctx(*arguments) == npp.NPP_WRONG_INTERSECTION_QUAD_WARNING
    npp.i_rotate_32f_c1r_ctx(*arguments)
    assert not result.get().any()


def test_a_view_marks_where_a_region_starts(context, color):
    image = pytest.importorskip("cupy").asarray(color)
    npp.i_set_8u_c3r_ctx([7, 8, 9], image[2:, 3:], 3 * WIDTH, (10, 5), context)
    color[2:7, 3:13] = 7, 8, 9
    np.testing.assert_array_equal(image.get(), color)


def test_an_allocated_image_has_a_step(context):
    address, step = npp.i_malloc_8u_c1(WIDTH, HEIGHT)
    result = DeviceBuffer.zeros((HEIGHT, WIDTH), "uint8")
    npp.i_set_8u_c1r_ctx(5, address, step, SIZE, context)
    npp.i_copy_8u_c1r_ctx(address, step, result, WIDTH, SIZE, context)
    assert (result.get() == 5).all()
    npp.i_free(address)


def test_a_call_on_the_contexts_stream_is_ordered_with_its_arrays(library, side):
    context = npp.NppStreamContext(hStream=side, nStreamFlags=cuda.cudaStreamNonBlocking)
    signal = library.send(np.zeros(1024, "float32"))
    npp.s_add_c_32f_i_ctx(1, signal, 1024, context)  # loading its kernel waits for the GPU
    cuda.device_synchronize()
    stall()
    library.fill(signal, 5)
    npp.s_add_c_32f_i_ctx(1, signal, 1024, context)
    assert (library.fetch(signal) == 6).all(), "the call didn't wait for the array's stream"
    stall(side)
    npp.s_add_c_32f_i_ctx(1, signal, 1024, context)
    assert (library.fetch(signal) == 7).all(), "the array's stream didn't wait for the call"


def problem():
    region, small = (16, 6), (3, 3)
    steps = "Src Src1 Src2 SrcDst Dst Mask Tpl Sqr DstY DstCbCr SrcY SrcCbCr"
    regions = "oSizeROI oROI oSrcSize oDstSize oSrcSizeROI oDstSizeROI oSrcRoiSize"
    return {
        **{f"n{name}Step": 256 for name in steps.split()},
        **dict.fromkeys(regions.split(), region),
        **dict.fromkeys(["oKernelSize", "oMaskSize", "oTplRoiSize"], small),
        **dict.fromkeys(["oSrcRectROI", "oDstRectROI", "oSrcROI", "oDstROI"], (0, 0, *region)),
        "pSrc": Filled(lambda size: np.arange(size) % 5 + 2),  # so that a copy changes its result
        "oSrcOffset": (0, 0),
        "oAnchor": (1, 1),
        "nAnchor": 1,
        "nMaskSize": 3,
        "nLength": 37,
        "nScaleFactor": 0,
        "nValue": 1,
        "nVal": 0,
        "nThreshold": 1,
        "nLevels": 5,
        "nLowerLevel": 0,
        "nUpperLevel": 8,
        "aCoeffs": [1, 0, 0, 0, 1, 0],
        "flip": npp.NPP_BOTH_AXIS,
        "eBorderType": npp.NPP_BORDER_REPLICATE,
        "eInterpolation": npp.NPPI_INTER_NN,
        "eComparisonOperation": npp.NPP_CMP_LESS,
        "nppStreamCtx": npp.NppStreamContext(),
    }


SIGNALS = """
    s_add_32f s_mul_32fc s_sqr_64f s_add_c_32f_i s_convert_8u32f s_sum_32f s_mean_std_dev_32f
    s_dot_prod_32f s_norm_l2_32f s_norm_diff_l1_32f s_min_max_32f
"""
IMAGES = """
    i_add_32f_c1r i_add_32f_c3r i_add_32f_c4ir i_add_8u_c3rsfs i_mul_32fc_c1r i_add_c_32f_c3r
    i_abs_diff_32f_c1r i_add_square_8u32f_c1imr i_set_32f_c3r i_copy_32f_c3mr i_copy_32f_c3cr
    i_copy_32f_c3c1r i_copy_32f_c1c4r i_convert_8u32f_c3r i_dup_32f_c1c3r i_rgb_to_gray_32f_c3c1r
    i_rgb_to_hsv_8u_c3r i_rgb_to_ycbcr422_8u_c3c2r i_ycbcr422_to_ycbcr420_8u_c2p2r
    i_ycbcr422_to_ycbcr411_8u_c2p2r i_filter_border_32f_c1r i_filter_box_border_32f_c3r
    i_filter_row_border_32f_c1r i_dilate_border_8u_c1r i_mirror_32f_c3r i_resize_32f_c3r
    i_warp_affine_32f_c1r i_compare_8u_c3r i_threshold_8u_c1r i_sum_32f_c3r i_mean_32f_c1mr
    i_mean_std_dev_32f_c1r i_min_max_32f_c3r i_norm_diff_l2_32f_c1r i_dot_prod_32f64f_c1r
    i_histogram_even_8u_c1r i_integral_8u32f_c1r i_cross_corr_valid_32f_c1r
    i_sqr_distance_full_norm_32f_c1r i_sqr_distance_same_norm_32f_c1r i_magnitude_32fc32f_c1r
"""


@pytest.mark.parametrize("name", SIGNALS.split())
def test_the_least_signals_are_enough(name):
    prove(getattr(npp, f"{name}_ctx"), problem())


@pytest.mark.parametrize("name", IMAGES.split())
def test_the_least_images_are_enough(name):
    prove(getattr(npp, f"{name}_ctx"), problem())


def test_the_least_transposed_image_is_enough():
    prove(npp.i_transpose_32f_c3r_ctx, problem() | {"oSrcROI": (16, 6)})
