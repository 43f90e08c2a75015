import ctypes

import numpy as np
import pytest

from cudalib import cuda, nvjpeg
from support.device_buffers import DeviceBuffer
from support.libraries import needed_by_every_test
from support.pictures import HEIGHT, WIDTH, opened, picture, saved

needs_library = needed_by_every_test("nvjpeg")


@pytest.fixture
def handle(own):
    return own(nvjpeg.create_simple())


def jpeg_of(pixels):
    return saved(pixels, "JPEG", quality=95, subsampling="4:4:4")


def interleaved(buffer):
    channel = ctypes.cast(buffer.address, ctypes.POINTER(ctypes.c_ubyte))
    return nvjpeg.nvjpegImage_t(channel=[channel], pitch=[3 * WIDTH])


def empty_picture():
    return DeviceBuffer.zeros((HEIGHT, WIDTH, 3), "uint8")


def assert_alike(actual, expected, levels):
    np.testing.assert_allclose(actual.astype(int), expected.astype(int), rtol=0, atol=levels)


def test_the_header_has_the_size_that_pillow_wrote(handle):
    data = jpeg_of(picture())
    count, subsampling, widths, heights = nvjpeg.get_image_info(handle, data, len(data))
    assert (count, subsampling) == (3, nvjpeg.NVJPEG_CSS_444)
    assert (widths[:3], heights[:3]) == ([WIDTH] * 3, [HEIGHT] * 3)


def test_it_decodes_as_pillow_does(handle, own):
    data, pixels = jpeg_of(picture()), empty_picture()
    state, rgb = own(nvjpeg.jpeg_state_create(handle)), nvjpeg.NVJPEG_OUTPUT_RGBI
    nvjpeg.decode(handle, state, data, len(data), rgb, interleaved(pixels), None)
    assert_alike(pixels.get(), opened(data), 5)


def test_it_decodes_a_list_of_files(handle, own):
    files = [jpeg_of(picture()), jpeg_of(255 - picture())]
    buffers = [empty_picture(), empty_picture()]
    images = (nvjpeg.nvjpegImage_t * 2)(*map(interleaved, buffers))
    state = own(nvjpeg.jpeg_state_create(handle))
    nvjpeg.decode_batched_initialize(handle, state, 2, 1, nvjpeg.NVJPEG_OUTPUT_RGBI)
    nvjpeg.decode_batched(handle, state, files, [len(data) for data in files], images, None)
    for buffer, data in zip(buffers, files, strict=True):
        assert_alike(buffer.get(), opened(data), 5)


def test_a_list_shorter_than_the_batch_is_refused(handle, own):
    state, images = own(nvjpeg.jpeg_state_create(handle)), (nvjpeg.nvjpegImage_t * 2)()
    nvjpeg.decode_batched_initialize(handle, state, 2, 1, nvjpeg.NVJPEG_OUTPUT_RGBI)
    with pytest.raises(ValueError, match="'data'"):
        nvjpeg.decode_batched(handle, state, [bytes(4)], [4, 4], images, None)


def test_a_parsed_stream_has_the_size_that_pillow_wrote(handle, own):
    data, parsed = jpeg_of(picture()), own(nvjpeg.jpeg_stream_create(handle))
    nvjpeg.jpeg_stream_parse(handle, data, len(data), 0, 0, parsed)
    assert nvjpeg.jpeg_stream_get_frame_dimensions(parsed) == (WIDTH, HEIGHT)


def test_pillow_reads_what_it_encodes(handle, own):
    state = own(nvjpeg.encoder_state_create(handle, None))
    params = own(nvjpeg.encoder_params_create(handle, None))
    nvjpeg.encoder_params_set_quality(params, 95, None)
    nvjpeg.encoder_params_set_sampling_factors(params, nvjpeg.NVJPEG_CSS_444, None)
    pixels, rgb = DeviceBuffer(picture()), nvjpeg.NVJPEG_INPUT_RGBI
    nvjpeg.encode_image(handle, state, params, interleaved(pixels), rgb, WIDTH, HEIGHT, None)
    length = np.zeros(1, "uint64")
    nvjpeg.encode_retrieve_bitstream(handle, state, None, length, None)
    cuda.device_synchronize()
    data = np.empty(int(length[0]), "uint8")
    nvjpeg.encode_retrieve_bitstream(handle, state, data, length, None)
    cuda.device_synchronize()
    assert_alike(opened(data.tobytes()), picture(), 8)
