import numpy as np
import pytest

from cudalib import cuda, nvtiff
from support.device_buffers import DeviceBuffer
from support.libraries import needed_by_every_test
from support.pictures import HEIGHT, WIDTH, opened, picture, saved

needs_library = needed_by_every_test("nvtiff")


@pytest.fixture
def decoding(own):
    """Pillow's LZW file as a stream, a decoder, and its parameters."""
    data = saved(picture(), "TIFF", compression="tiff_lzw")
    decoder = nvtiff.decoder_create_simple(None)
    yield own(nvtiff.stream_open(data, len(data))), decoder, own(nvtiff.decode_params_create())
    cuda.device_synchronize()
    nvtiff.decoder_destroy(decoder, None)


@pytest.fixture
def encoding():
    """An encoder, and parameters for the picture with LZW."""
    encoder, params = nvtiff.encoder_create(None, None, None), nvtiff.encode_params_create()
    info = nvtiff.nvtiffImageInfo_t(
        image_width=WIDTH,
        image_height=HEIGHT,
        compression=nvtiff.NVTIFF_COMPRESSION_LZW,
        photometric_int=nvtiff.NVTIFF_PHOTOMETRIC_RGB,
        planar_config=nvtiff.NVTIFF_PLANARCONFIG_CONTIG,
        samples_per_pixel=3,
        bits_per_pixel=24,
        bits_per_sample=[8] * 3,
        sample_format=[nvtiff.NVTIFF_SAMPLEFORMAT_UINT] * 3,
    )
    nvtiff.encode_params_set_image_info(params, info)
    nvtiff.encode_params_set_inputs(params, [DeviceBuffer(picture())], 1)
    yield encoder, params
    cuda.device_synchronize()
    nvtiff.encode_params_destroy(params, None)
    nvtiff.encoder_destroy(encoder, None)


def image_of(buffer):
    return nvtiff.nvtiffImage_t([buffer], [3 * buffer.shape[1]], 1)


def encode(encoder, params):
    nvtiff.encode(encoder, [params], 1, None)
    nvtiff.encode_finalize(encoder, [params], 1, None)
    cuda.device_synchronize()


def test_it_decodes_pillows_lzw(decoding):
    pixels = DeviceBuffer.zeros((HEIGHT, WIDTH, 3), "uint8")
    nvtiff.decode(*decoding, image_of(pixels), None)
    np.testing.assert_array_equal(pixels.get(), picture())


def test_it_decodes_two_regions_at_once(decoding):
    parsed, decoder, params = decoding
    nvtiff.decode_params_set_regions(params, [(0, 0, 0, 32, 16), (0, 64, 40, 32, 16)], 2)
    first, second = (DeviceBuffer.zeros((16, 32, 3), "uint8") for _ in range(2))
    nvtiff.decode(parsed, decoder, params, [image_of(first), image_of(second)], None)
    np.testing.assert_array_equal(first.get(), picture()[:16, :32])
    np.testing.assert_array_equal(second.get(), picture()[40:56, 64:96])


def test_pillow_reads_what_it_encodes(encoding):
    encoder, params = encoding
    encode(encoder, params)
    data = bytearray(sum(nvtiff.get_bitstream_size(encoder, [params], 1)))
    nvtiff.write_tiff_buffer(encoder, [params], 1, data, len(data), None)
    cuda.device_synchronize()
    np.testing.assert_array_equal(opened(data), picture())


def test_tifffile_finds_a_tag_in_its_file(encoding, tmp_path):
    tifffile = pytest.importorskip("tifffile")
    encoder, params = encoding
    tag, kind = nvtiff.NVTIFF_TAG_MODEL_PIXEL_SCALE, nvtiff.NVTIFF_TAG_TYPE_DOUBLE
    nvtiff.encode_params_set_tag(params, tag, kind, [0.5, 0.25, 0.0], 3)
    encode(encoder, params)
    nvtiff.write_tiff_file(encoder, [params], 1, tmp_path / "a.tif", None)
    with tifffile.TiffFile(tmp_path / "a.tif") as file:
        assert tuple(file.pages[0].tags[tag].value) == (0.5, 0.25, 0.0)
