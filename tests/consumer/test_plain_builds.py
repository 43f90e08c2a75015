"""The installed package from gcc, Make and Meson, through pkg-config."""

import os
import shlex
import shutil
from pathlib import Path

import pytest

from support.programs import CC, CXX, NO_CUDA, has_nvcc_13, run, toolkit_flags, with_libraries
from support.stand_ins import compile_library

PLAIN = Path(__file__).parent / "plain"
VERSION = (PLAIN / "version.c").read_text()
pytestmark = pytest.mark.skipif(not shutil.which("pkg-config"), reason="there is no pkg-config")


@pytest.fixture(scope="module")
def found(cmake_prefix):
    return {"PKG_CONFIG_PATH": next(cmake_prefix.glob("lib*/cudalib/cuda13/pkgconfig"))}


@pytest.fixture
def link(found, tmp_path):
    def make(source, packages, *flags, name="program", compiler=CC, env=found, succeeds=True):
        names = [f"cudalib-{package}" for package in packages.split()]
        # pkgconf escapes each byte of an accent, so the words are split before they are decoded.
        words = run("pkg-config", "--cflags", "--libs", *names, env=env, encoding="latin-1")
        given = [os.fsdecode(word.encode("latin-1")) for word in shlex.split(words)]
        command = [compiler, "-xc" if compiler == CC else "-xc++", "-", "-xnone", *given, *flags]
        output = run(*command, "-o", tmp_path / name, input=source, succeeds=succeeds)
        return tmp_path / name if succeeds else output

    return make


def test_every_target_has_a_file(cmake_prefix, found):
    archives = found["PKG_CONFIG_PATH"].parent.glob("libcudalib_*.a")
    names = {path.stem.removeprefix("libcudalib_") for path in archives} - {"cuda_hooks"}
    env = {"PKG_CONFIG_PATH": next(cmake_prefix.glob("lib*/pkgconfig"))}
    libs = run("pkg-config", "--libs", *(f"cudalib-{n}" for n in [*names, "npp", "nvtx3"]), env=env)
    assert {f"-lcudalib_{name}" for name in names} <= set(libs.split())


def test_each_major_from_gcc(link, cmake_prefix, cuda_major, cuda_home):
    env = {"PKG_CONFIG_PATH": next(cmake_prefix.glob(f"lib*/cudalib/cuda{cuda_major}/pkgconfig"))}
    program = link(VERSION, "cudart", "-DCUDALIB_STANDALONE_HEADERS", env=env)
    assert run(program, env=with_libraries(cuda_home)) == f"runtime {cuda_major}: no error\n"


def test_make(found, tmp_path, cuda_homes):
    folder = shutil.copytree(PLAIN, tmp_path / "plain")
    run("make", "-C", folder, env=found)
    assert run(folder / "version", env=with_libraries(cuda_homes[13])) == "runtime 13: no error\n"


@pytest.fixture(scope="module")
def moved(cmake_prefix, tmp_path_factory):
    place = tmp_path_factory.mktemp("moved") / "the new place"
    shutil.copytree(cmake_prefix, place, copy_function=shutil.copy)
    return {"PKG_CONFIG_PATH": next(place.glob("lib*/cudalib/cuda13/pkgconfig"))}


def test_replacements_link_from_a_path_with_spaces(link, moved, cuda_homes):
    program = link(VERSION, "no_tracer any_major cudart", "-DCUDALIB_STANDALONE_HEADERS", env=moved)
    traced = with_libraries(cuda_homes[12]) | {"CUDALIB_TRACE": "calls"}
    assert run(program, env=traced) == "runtime 12: no error\n"


@pytest.mark.skipif(not shutil.which("meson"), reason="Meson is not installed")
def test_meson_with_a_package_that_was_moved(moved, tmp_path, cuda_homes):
    run("meson", "setup", tmp_path / "build", PLAIN, env=moved)
    run("meson", "compile", "-C", tmp_path / "build")
    assert (
        run(tmp_path / "build/version", env=with_libraries(cuda_homes[13]))
        == "runtime 13: no error\n"
    )


@pytest.mark.parametrize("packages", ["cudart any_major", "any_major cudart"])
def test_one_binary_for_both_majors(link, cuda_homes, packages):
    program = link(VERSION, packages)
    for major, home in cuda_homes.items():
        assert run(program, env=with_libraries(home)) == f"runtime {major}: no error\n"


@pytest.mark.parametrize("header", ["cudalib/cuda_runtime.h", "cuda_runtime.h", "cuda.h"])
def test_any_major_refuses_the_headers_of_12(link, cuda_homes, header):
    source = f"#include <{header}>\nint main(void) {{ return 0; }}"
    link(source, "cudart any_major", *toolkit_flags(cuda_homes[13]))
    refusal = link(source, "cudart any_major", *toolkit_flags(cuda_homes[12]), succeeds=False)
    assert "cudalib_any_major_refuses_the_headers_of_CUDA_12" in refusal


def test_any_major_refuses_a_constant_that_differs(link):
    source = "#include <cudalib/nvml.h>\nint main(void) { return NVML_FI_PWR_SMOOTHING_ENABLED; }"
    assert "differs_between_CUDA_12_and_13" in link(source, "nvml any_major", succeeds=False)


def test_source_that_includes_nvidias_names_needs_no_toolkit(link):
    source = "#include <cublas_v2.h>\nint main(void) { return cublasSetStream(0, 0) != 1; }"
    assert run(link(source, "cublas drop_in"), env=NO_CUDA) == ""


def test_the_tracer_can_be_left_out(link, cuda_homes):
    env = with_libraries(cuda_homes[13]) | {"CUDALIB_TRACE": "calls"}
    assert "cudaRuntimeGetVersion(" in run(link(VERSION, "cudart"), env=env)
    assert run(link(VERSION, "no_tracer cudart"), env=env) == "runtime 13: no error\n"


@pytest.mark.skipif(not has_nvcc_13(), reason="CUDA 13's nvcc is not installed")
def test_nvcc_with_no_runtime_of_its_own(found, tmp_path):
    source = "__global__ void k() {}\nint main() { k<<<1, 1>>>(); return !cudaGetLastError(); }"
    (tmp_path / "main.cu").write_text(source)
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", "cudalib-cudart", env=found))
    run("nvcc", "-cudart", "none", "main.cu", *flags, cwd=tmp_path)
    assert run(tmp_path / "a.out", env=NO_CUDA) == ""


HOST = """
#include <dlfcn.h>
#include <stdio.h>
int main(int argc, char** argv) {
  for (int round = 0; round < 2; ++round) {
    void* plugin = dlopen(argv[1], RTLD_NOW);
    const int major = ((int (*)(void))dlsym(plugin, "runtime_major"))();
    dlclose(plugin);
    printf("%d %s\\n", major, dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) ? "stays" : "unloads");
  }
}
"""
PLUGIN = """
#include <cudalib/cuda.hpp>
extern "C" int runtime_major() try {
  return cudalib::cuda::runtime_get_version() / 1000;
} catch (const cudalib::Error&) {
  return 0;
}
"""


def test_a_plugin_unloads(link, cuda_homes):
    plugin = link(
        PLUGIN, "cudart", "-std=c++17", "-shared", "-fPIC", name="plugin.so", compiler=CXX
    )
    host = link(HOST, "core")
    assert run(host, plugin, env=NO_CUDA) == "0 unloads\n" * 2
    assert run(host, plugin, env=with_libraries(cuda_homes[13])) == "13 unloads\n" * 2
    traced = run(host, plugin, env=with_libraries(cuda_homes[13]) | {"CUDALIB_TRACE": "summary"})
    assert traced.count("13 unloads") == traced.count("cudaRuntimeGetVersion") == 2


def stand_in_runtime(folder, version):
    source = f"""int cudaRuntimeGetVersion(int* version) {{ *version = {version}; return 0; }}
    const char* cudaGetErrorString(int status) {{ return "{folder.name}"; }}"""
    compile_library(folder / "libcudart.so.13", source)


@pytest.mark.parametrize("tag", ["--enable-new-dtags", "--disable-new-dtags"])
def test_a_programs_run_path_comes_before_a_strangers_toolkit(link, tmp_path, tag):
    stand_in_runtime(tmp_path / "own", 13000)
    stand_in_runtime(tmp_path / "toolkit/lib", 13000)
    program = link(VERSION, "cudart", f"-Wl,{tag},-rpath,/no/such/folder:$ORIGIN/own")
    assert run(program, env={"CUDA_HOME": tmp_path / "toolkit"}) == "runtime 13: own\n"
    assert run(program, env={"CUDALIB_PATH": tmp_path / "toolkit/lib"}) == "runtime 13: lib\n"


def test_an_interposer_is_named_in_the_librarys_place(link, tmp_path):
    stand_in_runtime(tmp_path / "real", 13000)
    source = "int cudaRuntimeGetVersion(int* version) { *version = 99000; return 0; }"
    real = tmp_path / "real"
    needs = ["-Wl,--no-as-needed", real / "libcudart.so.13", f"-Wl,-rpath,{real}"]
    compile_library(tmp_path / "spy.so", source, *needs)
    env = {"CUDALIB_CUDART_PATH": tmp_path / "spy.so", "LD_LIBRARY_PATH": ""}
    assert run(link(VERSION, "cudart"), env=env) == "runtime 99: real\n"
