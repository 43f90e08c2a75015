"""The generated headers, under the warnings that a strict project turns on."""

import json
import os
import re

import pytest

from cudalib_gen.config import shipped
from support.programs import (
    CC,
    CXX,
    ROOT,
    in_parallel,
    package_archives,
    package_flags,
    run,
    toolkit_flags,
    with_libraries,
)

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Wundef", "-Werror"]
STANDALONE = "-DCUDALIB_STANDALONE_HEADERS"
LANGUAGES = {"c": [CC, "-xc", "-std=c11"], "c++": [CXX, "-xc++", "-std=c++11"]}
# NVIDIA's own refuse to be included like this.
CLASHES_WITH_THE_REST = {"cublas.h"}
NOT_BY_ITSELF = {"crt/host_defines.h", "cublas_api.h", "driver_functions.h"}
NEEDS_MORE = re.compile("(?i)gl|vdpau|nccl_device")


@pytest.fixture
def installed(cmake_prefix, cuda_major):
    folder = cmake_prefix / f"include/cudalib/cuda{cuda_major}/cudalib"
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*.h"))
    return sorted(name for name in names if not name.startswith("any/"))


@pytest.fixture
def headers(installed, cuda_major):
    """Those of the core libraries, less the graphics and device headers."""
    manifest = json.loads((ROOT / f"generated/cuda{cuda_major}/manifest.json").read_text())
    core = (manifest["libraries"][each.name] for each in shipped() if not each.load.add_on)
    files = {name.removeprefix("include/cudalib/") for entry in core for name in entry["files"]}
    return [name for name in installed if name in files and not NEEDS_MORE.search(name)]


@pytest.fixture
def check(cmake_prefix, cuda_major):
    def compile_only(language, names, *flags, tail="typedef int not_empty;", succeeds=True):
        source = "".join(f"#include <{name}>\n" for name in names) + tail
        flags = [*STRICT, *package_flags(cmake_prefix, cuda_major), *flags]
        return run(
            *LANGUAGES[language], *flags, "-fsyntax-only", "-", input=source, succeeds=succeeds
        )

    return compile_only


def ours(names):
    return [f"cudalib/{name}" for name in names]


@pytest.mark.parametrize("language", LANGUAGES)
def test_standing_alone(check, headers, language):
    assert len(headers) > 30
    in_parallel(lambda name: check(language, [name], STANDALONE), ours(headers))
    together = ours(name for name in headers if name not in CLASHES_WITH_THE_REST)
    check(language, together, STANDALONE)
    check(language, together[::-1], STANDALONE, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_other_headers_standing_alone(check, installed, headers, language):
    listed = {name for each in shipped() for name in [*each.headers, *each.optional_headers]}
    others = [name for name in installed if name not in headers]
    alone = others if os.environ.get("CUDALIB_TEST_ALL") else sorted(listed & {*others})
    in_parallel(lambda name: check(language, [name], STANDALONE), ours(alone))
    check(language, ours(others), STANDALONE)


def test_an_add_ons_header_defers_to_nvidias(check, cuda_home):
    names = ["cupti.h", "cufile.h", "npp.h", "nvml.h", "nvjpeg.h", "nvtx3/nvToolsExt.h"]
    check("c++", ours(names) + names, *toolkit_flags(cuda_home))


@pytest.mark.parametrize("language", LANGUAGES)
def test_deferring_to_nvidias(check, headers, language, cuda_home):
    flags = toolkit_flags(cuda_home)
    alone = [name for name in headers if name not in NOT_BY_ITSELF]
    in_parallel(lambda name: check(language, [name], *flags), ours(alone))
    together = [name for name in alone if name not in CLASHES_WITH_THE_REST]
    check(language, ours(together) + together, *flags)


def test_a_header_whose_toolkit_is_absent_is_not_deferred_to(check, tmp_path):
    (tmp_path / "nccl.h").write_text("#include <cuda_runtime.h>\n")
    flags = ["-nostdinc", f"-I{tmp_path}"]
    for name in ("stddef.h", "stdint.h", "stdio.h", "stdbool.h", "math.h"):
        (tmp_path / name).touch()
    assert "ncclAllReduce" in check("c", ["cudalib/nccl.h"], *flags, "-E")


def test_a_toolkit_of_the_other_major_is_refused(check, cuda_homes, cuda_major):
    flags = toolkit_flags(cuda_homes[12 if cuda_major == 13 else 13])
    for header in ours(["cuda.h", "cuda_runtime.h", "cufftXt.h", "cusparse.h", "cudnn.h"]):
        assert "is of another major" in check("c", [header], *flags, succeeds=False), header


HELPERS = """
int main() {
  float* data = nullptr;
  const dim3 grid(4);
  const cuComplex z = cuCmulf(make_cuComplex(1, 2), cuConjf(make_cuComplex(3, 4)));
  const bool right = cudaMalloc(&data, 4) != cudaSuccess && grid.x * grid.y * grid.z == 4 &&
                     cuCrealf(z) == 11 && cuCimagf(z) == 2 && make_float4(1, 2, 3, 4).w == 4 &&
                     make_cudaExtent(1, 2, 3).depth == 3 && cuCabsf(make_cuComplex(3, 4)) == 5 &&
                     fabsf(cuCdivf(z, make_cuComplex(1, 2)).y + 4) < 1e-5;
  return right ? 0 : 1;
}
"""

LINKER = """
#include <nvJitLink.h>
int main(void) {
  nvJitLinkHandle linker;
  const char* options[] = {"-arch=sm_80"};
  return nvJitLinkCreate(&linker, 1, options) || nvJitLinkDestroy(&linker);
}
"""


def link(source, program, prefix, major, *flags):
    inputs = ["-xc++", "-", "-xnone", *package_archives(prefix, major)]
    run(CXX, *package_flags(prefix, major), *flags, *inputs, "-o", program, input=source)
    return program


def test_our_inline_helpers(cmake_prefix, tmp_path):
    source = "#include <cudalib/cuda_runtime.h>\n#include <cudalib/cuComplex.h>\n" + HELPERS
    program = link(source, tmp_path / "helpers", cmake_prefix, 13, STANDALONE)
    assert run(program, env={"CUDALIB_ONLY_PATH": 1}) == ""


def test_nvjitlink_header_and_library_of_different_minors(
    cmake_prefix, cuda_homes, early_cuda12, tmp_path
):
    for header, library in [(early_cuda12, cuda_homes[12]), (cuda_homes[12], early_cuda12)]:
        program = link(LINKER, tmp_path / "linker", cmake_prefix, 12, *toolkit_flags(header))
        env = with_libraries(library)
        assert run(program, env=env) == ""
