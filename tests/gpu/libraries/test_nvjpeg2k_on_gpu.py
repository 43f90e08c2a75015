import numpy as np
import pytest

from cudalib import cuda, nvjpeg2k
from support.device_buffers import DeviceBuffer
from support.libraries import needed_by_every_test
from support.pictures import HEIGHT, WIDTH, opened, picture, saved

needs_library = needed_by_every_test("nvjpeg2k")


@pytest.fixture
def decoding(own):
    """A handle, a state, and Pillow's lossless file as a parsed stream."""
    handle, data = own(nvjpeg2k.create_simple()), saved(picture(), "JPEG2000")
    state, parsed = own(nvjpeg2k.decode_state_create(handle)), own(nvjpeg2k.stream_create())
    nvjpeg2k.stream_parse(handle, data, len(data), 0, 0, parsed)
    return handle, state, parsed


def image_of(planes, pitch):
    return nvjpeg2k.nvjpeg2kImage_t(planes, [pitch] * len(planes), nvjpeg2k.NVJPEG2K_UINT8, 3)


def test_it_decodes_pillows_file_exactly(decoding):
    planes = [DeviceBuffer.zeros((HEIGHT, WIDTH), "uint8") for _ in range(3)]
    nvjpeg2k.decode(*decoding, image_of(planes, WIDTH), None)
    np.testing.assert_array_equal(np.dstack([plane.get() for plane in planes]), picture())


def test_it_decodes_an_area(decoding, own):
    params = own(nvjpeg2k.decode_params_create())
    nvjpeg2k.decode_params_set_decode_area(params, 32, 96, 16, 48)
    planes = [DeviceBuffer.zeros((32, 64), "uint8") for _ in range(3)]
    nvjpeg2k.decode_image(*decoding, params, image_of(planes, 64), None)
    area = np.dstack([plane.get() for plane in planes])
    np.testing.assert_array_equal(area, picture()[16:48, 32:96])


def test_pillow_reads_what_it_encodes_exactly(own):
    encoder = own(nvjpeg2k.encoder_create_simple())
    state, params = own(nvjpeg2k.encode_state_create(encoder)), own(nvjpeg2k.encode_params_create())
    config = nvjpeg2k.nvjpeg2kEncodeConfig_t(
        stream_type=nvjpeg2k.NVJPEG2K_STREAM_JP2,
        color_space=nvjpeg2k.NVJPEG2K_COLORSPACE_SRGB,
        image_width=WIDTH,
        image_height=HEIGHT,
        num_components=3,
        image_comp_info=[(WIDTH, HEIGHT, 8, 0)] * 3,
        num_layers=1,
        mct_mode=1,
        num_resolutions=3,
        code_block_w=64,
        code_block_h=64,
    )
    nvjpeg2k.encode_params_set_encode_config(params, config)
    planes = [DeviceBuffer(picture()[..., channel]) for channel in range(3)]
    nvjpeg2k.encode(encoder, state, params, image_of(planes, WIDTH), None)
    data = np.empty(nvjpeg2k.encode_retrieve_bitstream(encoder, state, None, 0, None), "uint8")
    length = nvjpeg2k.encode_retrieve_bitstream(encoder, state, data, data.size, None)
    cuda.device_synchronize()
    np.testing.assert_array_equal(opened(data[:length].tobytes()), picture())
