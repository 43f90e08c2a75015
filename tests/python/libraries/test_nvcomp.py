import numpy as np
import pytest

import cudalib
from cudalib import nvcomp
from support.libraries import needed_by_every_test

needs_library = needed_by_every_test("nvcomp")


def lossless_plan(values):
    kind, mode = nvcomp.BITCOMP_SIGNED_32BIT, nvcomp.BITCOMP_LOSSLESS
    return nvcomp.bitcomp_create_plan(values.nbytes, kind, mode, nvcomp.BITCOMP_DEFAULT_ALGO)


def room_for(values):
    return np.zeros(nvcomp.bitcomp_max_buflen(values.nbytes), "uint8")


def test_the_loader_reads_its_version():
    assert cudalib.get_lib("nvcomp").version == nvcomp.get_properties().version


def test_the_largest_lz4_chunk_has_room_for_noise():
    block = pytest.importorskip("lz4.block")
    noise = np.random.default_rng(1).bytes(65536)
    options = nvcomp.nvcompBatchedLZ4CompressDefaultOpts
    largest = nvcomp.batched_lz4_compress_get_max_output_chunk_size(len(noise), options)
    assert len(block.compress(noise, store_size=False)) <= largest < 2 * len(noise)


def test_a_failure_has_its_name():
    options = nvcomp.nvcompBatchedLZ4CompressDefaultOpts
    too_large = nvcomp.nvcompLZ4CompressionMaxAllowedChunkSize + 1
    with pytest.raises(nvcomp.Error, match="nvcompErrorChunkSizeTooLarge"):
        nvcomp.batched_lz4_compress_get_max_output_chunk_size(too_large, options)


def test_sizes_on_the_host_are_refused():
    with pytest.raises(TypeError, match="'device_compressed_chunk_bytes'"):
        nvcomp.batched_lz4_get_decompress_size_async(None, [10], None, 1, None)


def test_bitcomp_restores_integers_on_the_host():
    values = np.arange(5000, dtype="int32")
    packed, restored = room_for(values), np.empty_like(values)
    with lossless_plan(values) as plan:
        nvcomp.bitcomp_host_compress_lossless(plan, values, packed)
        nvcomp.bitcomp_host_uncompress(plan, packed, restored)
    assert nvcomp.bitcomp_get_compressed_size(packed) < values.nbytes
    np.testing.assert_array_equal(restored, values)


def test_bitcomp_rounds_halves_to_its_step():
    values = np.full(1000, 1.3, "float16")
    packed, restored = room_for(values), np.empty_like(values)
    kind, mode = nvcomp.BITCOMP_FP16_DATA, nvcomp.BITCOMP_LOSSY_FP_TO_SIGNED
    with nvcomp.bitcomp_create_plan(values.nbytes, kind, mode, nvcomp.BITCOMP_DEFAULT_ALGO) as plan:
        nvcomp.bitcomp_host_compress_lossy_fp16(plan, values, packed, 0.5)
        nvcomp.bitcomp_host_uncompress(plan, packed, restored)
    np.testing.assert_array_equal(restored, 1.5)


def test_an_array_shorter_than_bitcomps_plan_is_refused():
    values = np.arange(100, dtype="int32")
    with lossless_plan(values) as plan, pytest.raises(ValueError, match=r"'input'.* 400 .* 396"):
        nvcomp.bitcomp_host_compress_lossless(plan, values[:99].copy(), room_for(values))


def test_bitcomps_failure_is_raised():
    values = np.arange(100, dtype="int32")
    with lossless_plan(values) as plan, pytest.raises(nvcomp.Error) as caught:
        nvcomp.bitcomp_host_uncompress(plan, room_for(values), values)
    assert caught.value.status == nvcomp.BITCOMP_INVALID_PARAMETER
