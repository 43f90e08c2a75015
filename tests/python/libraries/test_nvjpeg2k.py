import weakref

import numpy as np
import pytest

from cudalib import nvjpeg2k
from support.libraries import needed_by_every_test
from support.pictures import HEIGHT, WIDTH, picture, saved

needs_library = needed_by_every_test("nvjpeg2k")


@pytest.fixture
def parse(own):
    def parse(data):
        handle, parsed = own(nvjpeg2k.create_simple()), own(nvjpeg2k.stream_create())
        nvjpeg2k.stream_parse(handle, data, len(data), 0, 0, parsed)
        return parsed

    return parse


def test_the_header_has_the_size_that_pillow_wrote(parse):
    info = nvjpeg2k.stream_get_image_info(parse(saved(picture(), "JPEG2000")))
    assert (info.image_height, info.image_width, info.num_components) == (HEIGHT, WIDTH, 3)


def test_a_component_has_the_depth_that_pillow_wrote(parse):
    parsed = parse(saved(picture()[..., 0].astype("uint16"), "JPEG2000"))
    assert nvjpeg2k.stream_get_image_component_info(parsed, 0).precision == 16
    assert nvjpeg2k.stream_get_color_space(parsed).name == "NVJPEG2K_COLORSPACE_GRAY"


def test_tiles_have_the_size_that_pillow_wrote(parse):
    parsed = parse(saved(picture(), "JPEG2000", tile_size=(64, 32), num_resolutions=3))
    assert nvjpeg2k.stream_get_tile_component_dim(parsed, 0, 0) == (64, 32)
    assert nvjpeg2k.stream_get_resolutions_in_tile(parsed, 0) == 3


def test_a_parsed_stream_keeps_its_data(parse):
    data = np.frombuffer(saved(picture(), "JPEG2000"), "uint8")
    parsed, alive = parse(data), weakref.ref(data)
    del data
    assert alive() is not None
    nvjpeg2k.stream_destroy(parsed)
    assert alive() is None


def test_another_kind_of_file_is_an_error(parse):
    with pytest.raises(nvjpeg2k.Error, match="NVJPEG2K_STATUS_"):
        parse(saved(picture(), "PNG"))


def test_the_room_for_a_bitstream_must_be_what_length_says():
    with pytest.raises(ValueError, match=r"'compressed_data'.* 5 .* 4"):
        nvjpeg2k.encode_retrieve_bitstream(0, 0, bytearray(4), 5, None)
