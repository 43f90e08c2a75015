"""Libraries of one's own, from Python."""

import ctypes
import gzip
import lzma
import pickle
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

import cudalib
from support.programs import ROOT

pytestmark = pytest.mark.usefixtures("own_cache")
PLAIN = b"one, two\0" * 1000


def example(name):
    pytest.importorskip("clang.cindex", reason="the generator needs cudalib[generator]")
    if not Path(f"/usr/include/{name}.h").is_file():
        pytest.skip(f"{name}.h is not installed")
    return cudalib.bind(ROOT / f"examples/own_library/{name}.toml")


def test_zlib_compresses():
    z = example("zlib")
    packed = bytearray(z.compress_bound(len(PLAIN)))
    size = z.compress(packed, len(packed), PLAIN, len(PLAIN))
    assert zlib.decompress(packed[:size]) == PLAIN
    assert z.crc32(0, PLAIN, len(PLAIN)) == zlib.crc32(PLAIN)
    with pytest.raises(z.Error, match="Z_BUF_ERROR"):
        z.compress(packed, 4, PLAIN, len(PLAIN))
    with pytest.raises(ValueError, match="dest"):
        z.compress(bytearray(4), 100, PLAIN, len(PLAIN))


def test_zlib_writes_a_gzip_file(tmp_path):
    z = example("zlib")
    file = z.gzopen(str(tmp_path / "plain.gz"), "wb")
    assert z.gzwrite(file, PLAIN, len(PLAIN)) == len(PLAIN)
    z.gzclose(file)
    assert gzip.decompress((tmp_path / "plain.gz").read_bytes()) == PLAIN


def test_lzma_encodes_a_buffer_and_decodes_a_stream():
    xz = example("lzma")
    room = bytearray(xz.stream_buffer_bound(len(PLAIN)))
    size = xz.easy_buffer_encode(
        1, xz.LZMA_CHECK_CRC32, None, PLAIN, len(PLAIN), room, 0, len(room)
    )
    assert lzma.decompress(room[:size]) == PLAIN

    packed, stream = lzma.compress(PLAIN), xz.lzma_stream()
    xz.stream_decoder(stream, 2**64 - 1, 0)
    stream.next_in, stream.avail_in = packed, len(packed)
    stream.next_out, stream.avail_out = room, len(room)
    assert xz.code(stream, xz.LZMA_FINISH) == xz.LZMA_STREAM_END
    assert room[: stream.total_out] == PLAIN
    xz.end(stream)


def test_sqlite_stores_a_row(tmp_path):
    sql = example("sqlite3")
    with sql.open(str(tmp_path / "a.db")) as database:
        sql.exec(database, "create table t (i, s)", None, None, None)
        with sql.prepare_v2(database, "insert into t values (?, ?)", -1, None) as insert:
            sql.bind_int64(insert, 1, 2**40)
            sql.bind_text(insert, 2, "Zoë", -1, sql.SQLITE_TRANSIENT)
            assert sql.step(insert) == sql.SQLITE_DONE
        with pytest.raises(sql.Error, match="SQLITE_ERROR"):
            sql.exec(database, "nonsense", None, None, None)
    with closing(sqlite3.connect(tmp_path / "a.db")) as theirs:
        assert theirs.execute("select * from t").fetchall() == [(2**40, "Zoë")]


def test_types_of_one_name_stay_apart(workshop):
    from cudalib import cuda

    def bound(name, member):
        types = f"typedef {member} dim3; typedef struct {{ dim3 a; }} config;"
        header = f'#include "types.h"\nint {name}Use(config c);'
        return cudalib.bind(workshop.add(name, header, {"types.h": types}))

    alpha, beta = bound("alpha", "int"), bound("beta", "struct { double x[4]; }")
    sizes = [ctypes.sizeof(kind) for kind in (alpha.config, beta.config, cuda.dim3)]
    assert sizes == [4, 32, 12]
    assert repr(pickle.loads(pickle.dumps(alpha.config(7)))) == "config(a=7)"
    assert "config" in dir(alpha)
    with pytest.raises(TypeError, match="beta::config"):
        beta.betaUse(alpha.config())


def test_a_string_that_is_no_text_is_bytes(workshop):
    header = '#define MAGIC "\\x89PNG"\n#define TWO "AB\\0CD"\nint textsRun(void);'
    texts = cudalib.bind(workshop.add("texts", header))
    assert (texts.MAGIC, texts.TWO) == (b"\x89PNG", "AB\0CD")
