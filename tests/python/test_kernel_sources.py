"""Sources and headers as people write and save them for nvcc, on the real NVRTC."""

import importlib.metadata
import re
import sys

import pytest

from cudalib.sugar.kernel import CompileError, SourceModule
from support import nvcc_sources
from support.child_suites import SUITES, ChildSuite
from support.kernels import needs_nvrtc
from support.programs import ROOT, run, with_libraries

pytestmark = needs_nvrtc

TAKE = "\n__global__ void take(real) {}"
BOM = "\ufeff"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "mes noyaux é").mkdir()
    monkeypatch.chdir(tmp_path / "mes noyaux é")
    return tmp_path / "mes noyaux é"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())


def run_with_wheels(major, home, case, succeeds=True, **variables):
    env = with_libraries(home) | {"CUDALIB_CUDA_MAJOR": major} | variables
    return run(sys.executable, nvcc_sources.__file__, case, env=env, succeeds=succeeds)


NVCC_SOURCES = SUITES / "nvcc_source_suite.py"
wheels_of_cuda12 = ChildSuite(NVCC_SOURCES, "on_cuda12", {"CUDALIB_CUDA_MAJOR": 12})
wheels_of_cuda13 = ChildSuite(NVCC_SOURCES, "on_cuda13", {"CUDALIB_CUDA_MAJOR": 13})


@pytest.mark.parametrize("case", ["c_headers", "no_includes"])
def test_the_c_headers_need_no_cccl(early_cuda12, case):
    run_with_wheels(12, early_cuda12, case)


@pytest.mark.parametrize(
    ("case", "message"),
    [("cub", 'pip install "cudalib[cu12]"'), ("nested_launch", "cudadevrt is not installed")],
)
def test_a_missing_part_of_cuda_is_named(early_cuda12, case, message):
    assert message in run_with_wheels(12, early_cuda12, case, succeeds=False)


@pytest.mark.parametrize(
    "name",
    ["cub/cub.cuh", "crt/mma.h", "cooperative_groups.h", "curand_kernel.h", "libcudadevrt.a"],
)
def test_the_extra_brings_what_kernels_need(cuda_major, cuda_home, name):
    wheels = list(importlib.metadata.distributions(path=[str(cuda_home)]))
    if not wheels:
        pytest.skip(f"{cuda_home} has no wheels")
    (wheel,) = (each.name for each in wheels if f"/{name}," in each.read_text("RECORD"))
    extra = (ROOT / "pyproject.toml").read_text().split(f"\ncu{cuda_major} = [")[1].split("\n]")[0]
    assert wheel in re.findall(r'"([\w-]+)', extra)


def test_headers_that_the_wheels_lack_come_from_a_toolkit_of_their_major(
    folder, early_cuda12, cuda_homes
):
    for name, version in [("newer", 13000), ("fitting", 12090)]:
        (folder / name / "lib64").mkdir(parents=True)
        write(folder / name, {"include/cuda.h": f"#define CUDA_VERSION {version}\n"})
    write(folder / "newer/include", {"crt/mma.h": "#error another major\n"})
    (folder / "fitting/include/crt").symlink_to(next(cuda_homes[12].glob("**/include/crt")))
    toolkits = {"CUDA_HOME": folder / "newer", "CUDA_PATH": folder / "fitting"}
    run_with_wheels(12, early_cuda12, "mma", CUDALIB_ONLY_PATH=0, **toolkits)


def test_a_nested_launch_is_linked():
    module = nvcc_sources.compile_case("nested_launch")
    assert int.from_bytes(module.cubin[16:18], "little") == 2  # ELF's type of an executable


def test_a_nested_launch_asks_for_its_option():
    with pytest.raises(CompileError, match="needs the option -rdc=true"):
        SourceModule(nvcc_sources.NESTED_LAUNCH)


def test_a_link_error_names_the_symbol():
    source = "extern __device__ void absent();" + nvcc_sources.NESTED_LAUNCH
    with pytest.raises(CompileError, match="absent"):
        SourceModule(source + "__global__ void more() { absent(); }", options="-rdc=true")


def test_other_relocatable_code_is_left_for_the_caller_to_link():
    source = "extern __device__ void absent(); __global__ void more() { absent(); }"
    assert SourceModule(source, options="-rdc=true").kernels == ("more",)


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("namespace a { __global__ void k(float*) {} }", "a::k"),
        ('namespace a::b { extern "C" __global__ void k(float*) {} }', "a::b::k"),
        ("namespace a { inline namespace v1 { __global__ void k(float*) {} } }", "a::v1::k"),
    ],
)
def test_a_kernel_in_a_namespace_is_found(source, name):
    for _ in ("compiled", "from the cache"):
        module = SourceModule(source + "__global__ void other(int) {}")
        assert module.kernels == (name, "other")
        assert module[name].parameters == ("float32*",)
        assert ".entry other(" in module.ptx


def test_a_source_may_declare_what_nvcc_takes_as_given():
    source = "typedef long int64_t; const float M_PI = 3; __global__ void take(int64_t) {}"
    assert SourceModule(source).take.parameters == ("int64",)


def test_an_error_is_not_buried_under_what_nvcc_takes_as_given():
    with pytest.raises(CompileError, match="oops") as raised:
        SourceModule("__global__ void k(float* x) {\n*x = M_PI;\noops; }")
    assert "M_PI" not in raised.value.log


def test_nvccs_switches_for_cpp_are_accepted():
    source = (
        "constexpr int twice(int x) { return 2 * x; } __global__ void k(int* x) { *x = twice(*x); }"
    )
    module = SourceModule(source, options="--expt-relaxed-constexpr --extended-lambda -g -m64")
    assert module.k.parameters == ("int32*",)


@pytest.mark.parametrize("standard", ["c++11", "c++14", "c++20"])
def test_the_c_headers_suit_each_standard(standard):
    assert SourceModule(nvcc_sources.C_HEADERS, options=f"-std={standard}").log == ""


def test_a_source_may_end_its_lines_in_cr():
    source = "// a comment\r#define real \\\r short\r" + TAKE.strip()
    assert SourceModule(source).take.parameters == ("int16",)


@pytest.mark.parametrize(("start", "end"), [(BOM, "\n"), ("", "\r"), (BOM, "\r\n")])
@pytest.mark.parametrize(
    ("line", "options"),
    [
        ('#include "lib/outer.h"\n#include <outer.h>', ""),
        ("#include NAME", "'-DNAME=<outer.h>'"),
        ('#define NAME "lib/outer.h"\n#include NAME', ""),
        ("", "-include outer.h"),
    ],
)
def test_a_header_is_read_however_it_was_saved(folder, start, end, line, options):
    files = {
        "lib/outer.h": '#pragma once\n#include "../inner.h"\nstruct Once {};\n',
        "inner.h": "// a comment\n#define real \\\n short\n",
    }
    write(folder, {name: start + text.replace("\n", end) for name, text in files.items()})
    module = SourceModule(line + TAKE, options=options, include_dirs="lib")
    assert module.take.parameters == ("int16",)


def test_marked_headers_of_one_name_stay_apart(folder):
    for part, kind in [("a", "short"), ("b", "double")]:
        own = {"api.h": '#include "types.h"\n', "types.h": f"typedef {kind} {part}_t;\n"}
        write(folder, {f"{part}/{name}": BOM + text for name, text in own.items()})
    source = '#include "a/api.h"\n#include "b/api.h"\n__global__ void take(a_t, b_t) {}'
    assert SourceModule(source).take.parameters == ("int16", "float64")


def test_an_error_in_a_marked_header_has_its_file_and_line(folder):
    write(folder, {"bad.h": BOM + "\r\roops;\r"})
    with pytest.raises(CompileError, match=r"bad\.h\(3\)"):
        SourceModule('#include "bad.h"')


def test_an_own_header_may_have_a_standard_name(folder):
    write(folder, {"stdint.h": "#include <stdint.h>\ntypedef uint16_t real;\n"})
    assert SourceModule('#include "stdint.h"' + TAKE).take.parameters == ("uint16",)
