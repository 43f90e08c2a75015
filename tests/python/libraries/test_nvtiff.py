import io
import weakref

import numpy as np
import pytest

from cudalib import nvtiff
from support.libraries import needed_by_every_test
from support.pictures import HEIGHT, WIDTH, picture, saved

needs_library = needed_by_every_test("nvtiff")


@pytest.fixture
def map_file():
    """A GeoTIFF with a short, a text and a double among its keys."""
    keys = [1, 1, 0, 3, 1024, 0, 1, 2, 1026, 34737, 6, 0, 2057, 34736, 1, 0]
    tags = [
        (33550, "d", 3, (0.5, 0.25, 0.0)),
        (34735, "H", len(keys), keys),
        (34736, "d", 1, (6378137.0,)),
        (34737, "s", 0, "Earth|"),
    ]
    file = io.BytesIO()
    pytest.importorskip("tifffile").imwrite(file, picture(), extratags=tags)
    return file.getvalue()


@pytest.fixture
def map_stream(map_file, own):
    return own(nvtiff.stream_open(map_file, len(map_file)))


@pytest.fixture
def encode_params():
    params = nvtiff.encode_params_create()
    yield params
    nvtiff.encode_params_destroy(params, None)


def test_the_header_has_what_pillow_wrote(tmp_path):
    (tmp_path / "a.tif").write_bytes(saved(picture(), "TIFF", compression="tiff_lzw"))
    with nvtiff.stream_open_from_file(tmp_path / "a.tif") as parsed:
        info = nvtiff.stream_get_image_info(parsed, 0)
    assert (info.image_height, info.image_width, info.bits_per_pixel) == (HEIGHT, WIDTH, 24)
    assert info.compression == nvtiff.NVTIFF_COMPRESSION_LZW


def test_the_last_image_has_no_next(map_stream):
    assert nvtiff.stream_get_next_ifd_offset(map_stream, 0) == nvtiff.NVTIFF_NO_IMAGE


def test_the_tags_are_those_that_tifffile_sees(map_file, map_stream):
    with pytest.importorskip("tifffile").TiffFile(io.BytesIO(map_file)) as file:
        expected = {tag.code for tag in file.pages[0].tags}
    assert set(nvtiff.stream_get_tags(map_stream, 0)) == expected


def test_a_tag_is_read_into_an_array(map_stream):
    tag, scale = nvtiff.NVTIFF_TAG_MODEL_PIXEL_SCALE, np.empty(3)
    assert nvtiff.stream_get_tag_info(map_stream, 0, tag) == (nvtiff.NVTIFF_TAG_TYPE_DOUBLE, 8, 3)
    nvtiff.stream_get_tag_value(map_stream, 0, tag, scale, 3)
    assert scale.tolist() == [0.5, 0.25, 0.0]


def test_geo_keys_are_returned(map_stream):
    assert sorted(nvtiff.stream_get_geo_keys(map_stream)) == [1024, 1026, 2057]
    assert nvtiff.stream_get_geo_key_short(map_stream, 1024, 0, 1) == [2]
    assert nvtiff.stream_get_geo_key_ascii(map_stream, 1026, 64).rstrip("|") == "Earth"
    assert nvtiff.stream_get_geo_key_double(map_stream, 2057, 0, 1) == [6378137.0]


def test_a_stream_keeps_its_data_until_it_is_closed():
    data = np.frombuffer(saved(picture(), "TIFF"), "uint8")
    alive = weakref.ref(data)
    with nvtiff.stream_open(data, data.size):
        del data
        assert alive() is not None
    assert alive() is None


def test_each_region_needs_an_image(map_stream):
    with nvtiff.decode_params_create() as params:
        nvtiff.decode_params_set_regions(params, [(0, 0, 0, 8, 8), (0, 8, 8, 8, 8)], 2)
        with pytest.raises(ValueError, match=r"'image_out'.* 2 .* 1"):
            nvtiff.decode(map_stream, 0, params, nvtiff.nvtiffImage_t(), None)


def test_a_tags_values_must_have_its_type(encode_params):
    tag, kind = nvtiff.NVTIFF_TAG_MODEL_PIXEL_SCALE, nvtiff.NVTIFF_TAG_TYPE_DOUBLE
    nvtiff.encode_params_set_tag(encode_params, tag, kind, [1.0, 1.0, 0.0], 3)
    with pytest.raises(TypeError, match="float64"):
        nvtiff.encode_params_set_tag(encode_params, tag, kind, np.ones(3, "float32"), 3)
