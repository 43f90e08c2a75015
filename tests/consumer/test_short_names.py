"""<cudalib/MODULE.hpp> under each compiler, and beside each release of NVIDIA's headers."""

import os
import re
import shutil

import pytest

from cudalib_gen.config import shipped
from support.programs import CXX, in_parallel, package_flags, run, toolkit_flags

CORE = [library.module for library in shipped() if not library.load.add_on]
# `make test` leaves out the largest, and has the core beside NVIDIA's headers alone.
LARGE = () if os.environ.get("CUDALIB_TEST_ALL") else ("npp", "nvshmem", *CORE)
STRICT = ["-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror", "-fsyntax-only"]
USE = """
void use(cufftComplex* x) {
  const auto stream = cudalib::cuda::stream_create();
  const auto plan = cudalib::cufft::plan1d(8, CUFFT_C2C, 1);
  cudalib::cufft::exec_c2c(plan, x, x, CUFFT_FORWARD);
  cudalib::cuda::memset_async(x, 0, 8, stream);
  cudalib::cu::memcpy_dtoh(x, 0, cudalib::cuda::mem_get_info().total);
  const auto handle = cudalib::cublas::create();
  cudalib::cublas::scal_ex(handle, 8, 2, CUDA_C_32F, x, CUDA_C_32F, 1, CUDA_C_32F);
}
"""


def including(modules):
    return "".join(f"#include <cudalib/{module}.hpp>\n" for module in modules)


def compiles(source, *flags):
    return run(CXX, *STRICT, *flags, "-xc++", "-", input=source) == ""


def use_all(library, prefix, major, *flags):
    """Compiles each short name whose function the headers declare, and counts them."""
    module, _, part = library.module.partition(":")
    flags = [*flags, *package_flags(prefix, major)]
    text = run(
        CXX, "-std=c++17", "-E", "-P", *flags, "-xc++", "-", input=including([part or module])
    )
    declarations, _, wrappers = text.partition(f"namespace cudalib::{module} {{")
    declared = set(re.findall(r"(\w+)\)?\s*\(", declarations))
    names = []
    for wrapper in wrappers.split("template <int... L_>")[1:]:
        name, body = re.match(r"[^(]*?(\w+) ?\((.*)", wrapper).groups()
        called = re.findall(r"(?<![:\w.])((?:cu|nv|nccl|npp|fftw|common)\w+)\(", body)
        names += [name] if declared.issuperset(called) else []
    uses = "".join(f"(void)&cudalib::{module}::{name}<>;\n" for name in names)
    assert compiles(f"{including([part or module])}void use() {{\n{uses}}}\n", *flags)
    return len(names)


def test_every_short_name_compiles_standing_alone(cmake_prefix):
    libraries = [each for each in shipped() if each.module.partition(":")[0] not in LARGE]
    flag = "-DCUDALIB_STANDALONE_HEADERS"
    assert sum(in_parallel(lambda each: use_all(each, cmake_prefix, 13, flag), libraries)) > 1400


def test_every_short_name_compiles_with_nvidias_headers(cmake_prefix, cuda_major, cuda_home):
    if LARGE and cuda_major == 12:
        pytest.skip("`make test-all` compiles CUDA 12's too")
    libraries = [each for each in shipped() if not each.load.add_on]
    flags = toolkit_flags(cuda_home)
    counts = in_parallel(lambda each: use_all(each, cmake_prefix, cuda_major, *flags), libraries)
    assert sum(counts) > 2400


def test_all_beside_nvidias_headers_with_a_stream_for_each_thread(cmake_prefix, cuda_homes):
    flags = [*package_flags(cmake_prefix, 13), *toolkit_flags(cuda_homes[13])]
    assert compiles(including(CORE) + USE, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM", *flags)


def test_add_ons_beside_nvidias_headers(cmake_prefix, cuda_homes):
    modules = ["cufile", "cupti", "cusparselt", "nppim", "nvjpeg", "nvml", "nvtx", "nvvm"]
    flags = [*package_flags(cmake_prefix, 13), *toolkit_flags(cuda_homes[13])]
    assert compiles(including(modules), *flags)


def test_beside_headers_older_than_any_pin(cmake_prefix, early_cuda12):
    source = including(["cuda"]) + "int count() { return cudalib::cuda::get_device_count(); }"
    assert compiles(source, *package_flags(cmake_prefix, 12), *toolkit_flags(early_cuda12))


def test_the_per_thread_stream_is_followed(cmake_prefix):
    source = including(["cu"]) + "void copy() { cudalib::cu::memcpy_dtoh(nullptr, 0, 0); }"
    flags = ["-std=c++17", "-DCUDALIB_STANDALONE_HEADERS", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM"]
    code = run(
        CXX, *flags, *package_flags(cmake_prefix, 13), "-S", "-o-", "-xc++", "-", input=source
    )
    assert "cuMemcpyDtoH_v2_ptds" in code and "per_thread" in code


@pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not installed")
def test_under_nvcc(cmake_prefix, tmp_path):
    major = re.search(r"release (\d+)", run("nvcc", "--version"))[1]
    (tmp_path / "use.cu").write_text(including(["cu", "cuda", "cublas", "cufft"]) + USE)
    flags = ["-std=c++17", "-Werror=all-warnings", *package_flags(cmake_prefix, major)]
    assert run("nvcc", *flags, "-c", "use.cu", cwd=tmp_path) == ""
