import numpy as np
import pytest

import cudalib
from cudalib import nvjpeg
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("nvjpeg")


def test_its_major_version_is_cudas():
    assert nvjpeg.get_property(nvjpeg.MAJOR_VERSION) == cudalib.cuda_major()


def test_a_failure_has_its_name():
    with pytest.raises(nvjpeg.Error, match="NVJPEG_STATUS_INVALID_PARAMETER"):
        nvjpeg.encode_retrieve_bitstream(0, 0, None, np.zeros(1, "uint64"), None)


def test_a_file_shorter_than_its_length_is_refused():
    with pytest.raises(ValueError, match=r"'data'.* 5 .* 4"):
        nvjpeg.get_image_info(0, bytes(4), 5)


def test_the_room_for_a_bitstream_must_be_what_length_says():
    with pytest.raises(ValueError, match=r"'data'.* 5 .* 4"):
        nvjpeg.encode_retrieve_bitstream(0, 0, bytearray(4), np.array([5], "uint64"), None)
