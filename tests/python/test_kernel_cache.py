"""What the key of a cached kernel covers, where the cache lies, and entries of format 1."""

import os
from pathlib import Path

import pytest

import cudalib
from cudalib.sugar import kernel
from cudalib.sugar.kernel import SourceModule
from support.kernels import needs_nvrtc

pytestmark = needs_nvrtc

FILL = "__global__ void fill(float* out) { out[threadIdx.x] = 1; }"
TAKE = "\n__global__ void take(real) {}"
FORMAT_1 = b"cudalib kernel cache 1"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    return tmp_path


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ('# /* why */ include "gain.h"', ""),
        ('#include /* why\n not */ "gain.h"', ""),
        ('#inc\\\nlude "ga\\\r\nin.h"', ""),
        ('#\\\ninclude "gain.h"', ""),
        ('#\finclude\v"gain.h"', ""),
        ('%:include "gain.h"', ""),
        ('??=inc??/\nlude "gain.h"', "-std=c++14"),
        ("", "-include gain.h -I."),
    ],
)
def test_a_header_is_covered_however_it_is_included(line, options):
    for kind, expected in [("float", "float32"), ("short", "int16")]:
        Path("gain.h").write_text(f"typedef {kind} real;")
        first, second = (SourceModule(line + TAKE, options=options) for _ in range(2))
        assert (first.take.parameters, second.from_cache) == ((expected,), True)


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        ('#if __has_include /* why */ ("gain.h")', []),
        ('#define NAME "gain.h"\n#if __has_include(NAME)', []),
        ('#define HAS(name) __has_include(name)\n#if HAS("gain.h")', []),
        ("#if FOUND", ['-DFOUND=__has_include("gain.h")']),
    ],
)
def test_a_header_that_is_only_asked_for_is_covered(lines, options):
    source = lines + "\ntypedef short real;\n#else\ntypedef float real;\n#endif" + TAKE
    assert SourceModule(source, options=options).take.parameters == ("float32",)
    Path("gain.h").touch()
    assert SourceModule(source, options=options).take.parameters == ("int16",)


def test_a_header_with_an_absolute_name_is_covered(home):
    for kind, expected in [("float", "float32"), ("short", "int16")]:
        (home / "gain.h").write_text(f"typedef {kind} real;")
        assert SourceModule(f"#include <{home}/gain.h>" + TAKE).take.parameters == (expected,)


def test_a_linked_header_is_covered_with_the_neighbours_of_each_link():
    Path("shared.h").write_text('#include "own.h"\n')
    for part in "ab":
        Path(part).mkdir()
        Path(part, "api.h").symlink_to("../shared.h")
        Path(part, "own.h").touch()
    source = '#include "a/api.h"\n#include "b/api.h"' + TAKE
    for kind, expected in [("float", "float32"), ("short", "int16")]:
        Path("b/own.h").write_text(f"typedef {kind} real;")
        assert SourceModule(source).take.parameters == (expected,)


def test_a_tilde_is_the_home_folder(home):
    (home / "headers").mkdir()
    (home / "headers/gain.h").write_text("typedef short real;")
    source = "#include <gain.h>" + TAKE
    SourceModule(source, cache_dir="~/kernels", include_dirs=Path("~/headers"))
    assert SourceModule(source, cache_dir=home / "kernels", options="-I~/headers").from_cache
    kernel.clear_cache("~/kernels")
    assert not os.listdir(home / "kernels")
    assert not os.listdir()


def digest(data):
    value = 0xCBF29CE484222325
    for byte in data:
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value:016x}"[::-1].encode()


def split(data):
    fields = []
    while data:
        length, data = data.split(b":", 1)
        fields.append(data[: int(length)])
        data = data[int(length) :]
    return fields


def join(fields):
    return b"".join(b"%d:%s" % (len(field), field) for field in fields)


def store_format_1(folder, source, codes=None):
    """Release 1.0.0's own entry for FILL, as if this machine's NVRTC had made it from `source`."""
    key, *fields = split((Path(__file__).parent / "data/format1.cudalib-kernel").read_bytes()[16:])
    SourceModule(FILL, cache_dir=folder)
    (own,) = folder.iterdir()
    nvrtc = split(split(own.read_bytes()[16:])[0][len(FORMAT_1) :])[:4]
    assert nvrtc[0].decode() == cudalib.get_lib("nvrtc").path
    own.unlink()
    arch, linkage, _, listing = split(key.removeprefix(FORMAT_1))[4:]
    key = FORMAT_1 + join([*nvrtc, arch, linkage, source.encode(), listing])
    body = join([key, *fields[:-1], codes or fields[-1]])
    (folder / f"{digest(key).decode()}.cudalib-kernel").write_bytes(digest(body) + body)
    return fields[0]


def test_an_entry_of_format_1_is_used(home):
    cubin = store_format_1(home / "old", FILL)
    module = SourceModule(FILL, arch="sm_80", cache_dir=home / "old")
    assert (module.from_cache, module.cubin, module.fill.parameters) == (True, cubin, ("float32*",))
    kernel.clear_cache(home / "old")
    assert not os.listdir(home / "old")


def test_an_entry_of_format_1_that_missed_a_header_is_passed_over(home):
    source = '# /* why */ include "gain.h"' + TAKE
    Path("gain.h").write_text("typedef short real;")
    store_format_1(home / "old", source)
    assert SourceModule(source, arch="sm_80", cache_dir=home / "old").kernels == ("take",)


def test_an_entry_of_format_1_that_missed_a_namespace_is_passed_over(home):
    source = f"namespace a {{ {FILL} }}"
    store_format_1(home / "old", source, codes=b"?")
    assert SourceModule(source, arch="sm_80", cache_dir=home / "old").kernels == ("a::fill",)
