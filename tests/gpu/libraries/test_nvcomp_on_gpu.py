import zlib

import numpy as np
import pytest

from cudalib import nvcomp
from support.device_buffers import DeviceBuffer
from support.libraries import needed_by_every_test

CHUNKS = [b"to and fro, " * 2000, bytes(range(256)) * 100, b"a short one"]
COUNT, LARGEST, TOTAL = len(CHUNKS), max(map(len, CHUNKS)), sum(map(len, CHUNKS))


needs_library = needed_by_every_test("nvcomp")


def on_device(chunks):
    return [DeviceBuffer(np.frombuffer(chunk, "uint8")) for chunk in chunks]


def sizes_of(chunks):
    return DeviceBuffer(np.array([len(chunk) for chunk in chunks], "uint64"))


def new_results():
    """Sizes and statuses. A status that isn't written is no success."""
    return DeviceBuffer.zeros(COUNT, "uint64"), DeviceBuffer(np.full(COUNT, -1, "int32"))


def fetched(buffers, sizes, statuses):
    assert statuses.get().tolist() == [nvcomp.nvcompSuccess] * COUNT
    return [b.get()[:size].tobytes() for b, size in zip(buffers, sizes.get().tolist(), strict=True)]


def call(codec, name, *arguments):
    return getattr(nvcomp, f"batched_{codec.lower()}_{name}")(*arguments)


def compress(codec):
    options = getattr(nvcomp, f"nvcompBatched{codec}CompressDefaultOpts")
    room = call(codec, "compress_get_max_output_chunk_size", LARGEST, options)
    needed = call(codec, "compress_get_temp_size", COUNT, LARGEST, options, TOTAL, None)
    work = DeviceBuffer.zeros(max(needed, 1), "uint8")
    packed = [DeviceBuffer.zeros(room, "uint8") for _ in CHUNKS]
    sizes, statuses = new_results()
    inputs = on_device(CHUNKS), sizes_of(CHUNKS), LARGEST, COUNT
    call(codec, "compress_async", *inputs, work, needed, packed, sizes, options, statuses, None)
    return fetched(packed, sizes, statuses)


def decompress(codec, packed):
    options = getattr(nvcomp, f"nvcompBatched{codec}DecompressDefaultOpts")
    needed = call(codec, "decompress_get_temp_size", COUNT, LARGEST, options, TOTAL, None)
    work = DeviceBuffer.zeros(max(needed, 1), "uint8")
    plain = [DeviceBuffer.zeros(len(chunk), "uint8") for chunk in CHUNKS]
    sizes, statuses = new_results()
    inputs = on_device(packed), sizes_of(packed), sizes_of(CHUNKS), sizes, COUNT
    call(codec, "decompress_async", *inputs, work, needed, plain, options, statuses, None)
    return fetched(plain, sizes, statuses)


def test_lz4_reads_what_it_compresses():
    block = pytest.importorskip("lz4.block")
    assert [block.decompress(data, uncompressed_size=LARGEST) for data in compress("LZ4")] == CHUNKS


def test_it_reads_what_lz4_compresses():
    block = pytest.importorskip("lz4.block")
    packed = [block.compress(chunk, store_size=False) for chunk in CHUNKS]
    assert decompress("LZ4", packed) == CHUNKS


def test_zlib_reads_what_it_deflates():
    assert [zlib.decompress(data, -15) for data in compress("Deflate")] == CHUNKS


def test_it_reads_what_zlib_deflates():
    bare = [zlib.compress(chunk)[2:-4] for chunk in CHUNKS]  # no header or checksum
    assert decompress("Deflate", bare) == CHUNKS


def test_its_crc32_is_zlibs():
    kernel = nvcomp.batched_crc32_get_heuristic_conf(None, COUNT, LARGEST, None)
    options = nvcomp.nvcompBatchedCRC32Opts_t(nvcomp.nvcompCRC32, kernel)
    sums, whole = DeviceBuffer.zeros(COUNT, "uint32"), nvcomp.nvcompCRC32OnlySegment
    chunks, sizes = on_device(CHUNKS), sizes_of(CHUNKS)
    nvcomp.batched_crc32_async(chunks, sizes, COUNT, sums, options, whole, None, None)
    assert sums.get().tolist() == [zlib.crc32(chunk) for chunk in CHUNKS]


def test_too_few_chunks_are_refused():
    sizes, _ = new_results()
    with pytest.raises(ValueError, match="'device_compressed_chunk_ptrs'"):
        nvcomp.batched_lz4_get_decompress_size_async(
            on_device(CHUNKS[:2]), sizes_of(CHUNKS), sizes, COUNT, None
        )


def test_the_host_reads_what_bitcomp_compresses():
    values = np.arange(50_000, dtype="int32")
    packed = DeviceBuffer.zeros(nvcomp.bitcomp_max_buflen(values.nbytes), "uint8")
    restored = np.empty_like(values)
    kind, mode = nvcomp.BITCOMP_SIGNED_32BIT, nvcomp.BITCOMP_LOSSLESS
    with nvcomp.bitcomp_create_plan(values.nbytes, kind, mode, nvcomp.BITCOMP_DEFAULT_ALGO) as plan:
        nvcomp.bitcomp_compress_lossless(plan, DeviceBuffer(values), packed)
        nvcomp.bitcomp_host_uncompress(plan, packed.get(), restored)
    np.testing.assert_array_equal(restored, values)
