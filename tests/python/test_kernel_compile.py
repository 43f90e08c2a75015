"""SourceModule's compilation and its disk cache, on the real NVRTC."""

import concurrent.futures
import logging
import shutil
import stat

import pytest

import cudalib
from cudalib.sugar import kernel
from cudalib.sugar.kernel import CompileError, SourceModule
from support.kernels import needs_nvrtc

pytestmark = needs_nvrtc

FILL = "__global__ void fill(float* out) { out[threadIdx.x] = 1; }"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "mes données"))
    return tmp_path / "mes données" / "cudalib" / "kernels"


def test_kernels_are_attributes_with_c_linkage():
    module = SourceModule("\ufeff// é\r\n" + FILL + "// no line end")
    assert module.kernels == ("fill",)
    assert module.fill is module["fill"]
    assert (module.fill.name, module.fill.parameters) == ("fill", ("float32*",))
    assert module.cubin.startswith(b"\x7fELF")
    assert ".entry fill(" in module.ptx
    assert ".entry _Z4fill" in SourceModule(FILL, no_extern_c=True).ptx


def test_a_missing_kernel_lists_the_others():
    module = SourceModule(FILL)
    with pytest.raises(AttributeError, match="no kernel 'full'; it has fill"):
        module.full(1, 1)
    with pytest.raises(KeyError, match="no kernel 'full'"):
        module["full"]


def test_a_kernel_wins_over_an_attribute():
    assert SourceModule("__global__ void arch(int) {}").arch.parameters == ("int32",)


def test_cpp_kernels_are_found_by_their_names_in_the_source():
    module = SourceModule(
        """
        namespace physics { __global__ void step(double) {} }
        template <class T> __global__ void scale(T*, T) {}
        __global__ void twice(int) {}
        __global__ void twice(float) {}
        """,
        name_expressions=["scale<short>", "(void (*)(float))twice"],
    )
    assert module["physics::step"].parameters == ("float64",)
    assert module["scale<short>"].parameters == ("int16*", "int16")
    assert module["(void (*)(float))twice"].parameters == ("float32",)
    with pytest.raises(AttributeError, match=r"overloaded.*name_expressions"):
        module.twice(1, 1)


def test_an_error_has_the_log_and_the_sources_own_line():
    with pytest.raises(CompileError, match=r'kernel\.cu\(2\).*"oops" is undefined') as raised:
        SourceModule(b"__global__ void broken() {\n oops; /* \xe9 */ }")
    assert isinstance(raised.value, cudalib.Error)
    assert str(raised.value).endswith(raised.value.log)


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"options": ["--no-such-option"]}, CompileError, "no-such-option"),
        ({"arch": "sm_13"}, CompileError, "sm_13"),
        ({"arch": "hopper"}, ValueError, "looks like 'sm_90'"),
        ({"source": FILL + "\0 lost"}, ValueError, "NUL"),
        ({"source": None}, TypeError, "text of a program"),
    ],
)
def test_bad_input_is_named(keywords, error, message):
    with pytest.raises(error, match=message):
        SourceModule(**{"source": FILL, **keywords})


def test_nvcc_style_options_and_c_headers():
    module = SourceModule(
        """
        #include <stdio.h>
        #include <math.h>
        #include <stdint.h>
        #include <float.h>
        __global__ void show(REAL* x, uint16_t n) { printf("%g", M_PI * FLT_MAX * SCALE); }
        """,
        "/no/such/nvcc",
        ["-O3", "-Xcompiler", "-fPIC", "-D", "REAL=double", "-DSCALE=2", "-arch", "sm_86"],
    )
    assert (module.arch, module.show.parameters) == ("sm_86", ("float64*", "uint16"))
    assert SourceModule(FILL, arch="compute_80", code="sm_89").arch == "sm_89"


def test_keep_leaves_the_files():
    module = SourceModule(FILL, keep=True)
    assert (module.kept / "kernel.cu").read_text() == FILL
    assert (module.kept / "kernel.cubin").read_bytes() == module.cubin
    shutil.rmtree(module.kept)


def test_the_cache_is_private_and_gives_the_same_module(cache):
    first, second = SourceModule(FILL), SourceModule(FILL)
    assert (first.from_cache, second.from_cache) == (False, True)
    assert (second.cubin, second.fill.parameters) == (first.cubin, first.fill.parameters)
    (entry,) = cache.iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (cache, entry)] == [0o700, 0o600]


@pytest.mark.parametrize(
    "change",
    [
        {"source": FILL.replace("1", "2")},
        {"options": "-DUNUSED"},
        {"arch": "sm_89"},
        {"no_extern_c": True},
        {"name_expressions": "fill"},
        {"cache_dir": False},
    ],
)
def test_the_key_has_every_setting(change):
    SourceModule(FILL)
    assert not SourceModule(**{"source": FILL, **change}).from_cache


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ('#include "outer.h"', []),
        ("  #  include <outer.h>", []),
        ('#define NAME "outer.h"\n#include NAME', []),
        ("", ["--pre-include=outer.h"]),
    ],
)
def test_an_edited_header_is_noticed(tmp_path, line, options):
    headers = tmp_path / "en-têtes à moi"
    (headers / "deep").mkdir(parents=True)
    (headers / "outer.h").write_text('#pragma once\r\n#include "deep/inner.h"\r\n')
    for type_name, expected in [("float", "float32"), ("short", "int16")]:
        (headers / "deep/inner.h").write_text(f'#include "../outer.h"\ntypedef {type_name} real;')
        source = line + "\n__global__ void take(real) {}"
        module = SourceModule(source, options=options, include_dirs=[headers])
        assert module.take.parameters == (expected,)


def test_a_header_that_appears_in_the_working_folder_is_noticed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = '#if __has_include("extra.h")\n#include "extra.h"\n#endif\n' + FILL
    assert "extra" not in SourceModule(source)
    (tmp_path / "extra.h").write_text("__global__ void extra() {}")
    assert "extra" in SourceModule(source)


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b.replace(b"\x7fELF", b"\x7fELG")],
)
def test_a_damaged_entry_is_rebuilt(cache, damage):
    good = SourceModule(FILL).cubin
    (entry,) = cache.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    rebuilt = SourceModule(FILL)
    assert (rebuilt.from_cache, rebuilt.cubin) == (False, good)
    assert SourceModule(FILL).from_cache


def test_a_folder_that_cant_serve_is_passed_over(tmp_path):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "public").mkdir()
    (tmp_path / "public").chmod(0o777)
    for folder in ("file", "public"):
        assert SourceModule(FILL, cache_dir=tmp_path / folder).kernels == ("fill",)
    assert (tmp_path / "file").read_text() == "mine"
    assert not list((tmp_path / "public").iterdir())


def test_simultaneous_writers_leave_one_whole_entry(cache):
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert len({module.cubin for module in pool.map(SourceModule, [FILL] * 4)}) == 1
    assert len(list(cache.iterdir())) == 1
    assert SourceModule(FILL).from_cache


def test_the_cache_is_bounded_and_spares_other_files(tmp_path):
    folder = tmp_path / "own"
    folder.mkdir()
    (folder / "notes.txt").write_text("mine")
    with (folder / "old.cudalib-kernel").open("wb") as old:
        old.truncate(256 << 20)
    SourceModule(FILL, cache_dir=folder)
    assert not (folder / "old.cudalib-kernel").exists()
    assert SourceModule(FILL, cache_dir=folder).from_cache
    kernel.clear_cache(folder)
    assert [path.name for path in folder.iterdir()] == ["notes.txt"]


def test_debug_reports_compilations(caplog):
    cudalib.debug()
    try:
        SourceModule(FILL, arch="sm_90")
    finally:
        cudalib.debug(False)
    assert caplog.record_tuples == [("cudalib", logging.DEBUG, "compiled fill for sm_90")]
