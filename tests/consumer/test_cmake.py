"""cudalib as a user's CMake project has it."""

import platform
import re
import shutil
from pathlib import Path

import pytest

from support.programs import ROOT, build, configure, exported_symbols, library_path, run
from support.releases import needs_libraries

PROJECT = Path(__file__).parent / "project"
NO_CUDA = {"CUDALIB_ONLY_PATH": 1}
NO_TOOLKIT = {"CMAKE_DISABLE_FIND_PACKAGE_CUDAToolkit": "ON"}
CUFFT_SETUP_FAILED = 7
needs_nvcc = pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not installed")


def with_libraries(home):
    return NO_CUDA | {"CUDALIB_PATH": library_path(home)}


def assert_free_of_cuda(binary):
    needed = re.findall(r"NEEDED\s+(\S+)", run("objdump", "-p", binary))
    assert needed and not [name for name in needed if re.match("lib(cu|nv|nccl)", name)]
    assert not [name for name in exported_symbols(binary) if re.match("_*(cu|nv|nccl)", name)]


def assert_c_program_works(program, major, home):
    assert_free_of_cuda(program)
    output = run(program, env=NO_CUDA)
    assert "runtime 0: cudalib can't load cudart" in output and "pip install" in output
    assert f"cufft status {CUFFT_SETUP_FAILED}" in output
    assert run(program, env=with_libraries(home)) == f"runtime {major}: no error\ncufft status 0\n"


def assert_cpp_programs_work(folder, major, home):
    assert_free_of_cuda(folder / "in_cpp")
    assert_free_of_cuda(folder / "libplugin.so")
    output = run(folder / "in_cpp", env=NO_CUDA)
    assert output.startswith(f"built for {major}\nplugin's cublas 0\n")
    assert "CUBLAS_STATUS_NOT_INITIALIZED (1): cudalib can't load cublas" in output
    needs_libraries(home, "cublas")
    output = run(folder / "in_cpp", env=with_libraries(home))
    assert f"plugin's cublas {major}\ncublas {major} from " in output


def assert_kernel_program_works(program):
    assert_free_of_cuda(program)
    output = run(program, env=NO_CUDA)
    assert re.fullmatch(rf"runtime 1[23]\ncufft status {CUFFT_SETUP_FAILED}\n", output)
    run(program)  # launches the kernel where there is a GPU


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    folder = tmp_path_factory.mktemp("consumer") / "Zoë à café (new)"
    shutil.copytree(PROJECT, folder / "project")
    return folder


@pytest.fixture(scope="module")
def with_package(place, cmake_prefix):
    """Configures the project against a package that has been moved since it was installed."""
    shutil.copytree(cmake_prefix, place / "prefix")

    def start(name, languages, **settings):
        settings |= {"LANGUAGES": languages, "CMAKE_PREFIX_PATH": place / "prefix"}
        return configure(place / "project", place / name, **settings)

    return start


def test_a_c_project_with_no_toolkit(with_package, place, cuda_homes):
    with_package("c", "C", **NO_TOOLKIT)
    program = build(place / "c") / "in_c"
    assert_c_program_works(program, 13, cuda_homes[13])
    refusal = run(program, env=with_libraries(cuda_homes[12]))
    assert refusal.startswith("runtime 0") and "CUDA 12" in refusal and "CUDA 13" in refusal


def test_cpp_and_a_shared_library_with_no_toolkit(with_package, place, cuda_major, cuda_home):
    name = f"cpp{cuda_major}"
    with_package(name, "CXX", CUDALIB_CUDA_MAJOR=cuda_major, CMAKE_CXX_STANDARD=11, **NO_TOOLKIT)
    assert_cpp_programs_work(build(place / name), cuda_major, cuda_home)


def test_existing_code_with_nvidias_headers(with_package, place, cuda_major, cuda_home):
    name = f"existing{cuda_major}"
    folders = ";".join(map(str, cuda_home.glob("nvidia/*/include")))
    with_package(name, "CXX", NVIDIA_HEADERS="ON", CUDAToolkit_INCLUDE_DIRS=folders)
    program = build(place / name, "existing") / "existing"
    assert_free_of_cuda(program)
    needs_libraries(cuda_home, "cublas")
    assert run(program, env=with_libraries(cuda_home)) == (
        f"runtime {cuda_major}, cublasLt {cuda_major}, CUBLAS_STATUS_SUCCESS, nvJitLink status 0\n"
    )


def test_one_binary_for_any_major(with_package, place, cuda_homes):
    with_package("any", "CXX", CUDALIB_CUDA_MAJOR="any", **NO_TOOLKIT)
    program = build(place / "any", "any_major") / "any_major"
    assert_free_of_cuda(program)
    for major, home in cuda_homes.items():
        assert (
            run(program, env=with_libraries(home)) == f"CUDA {major}, runtime {major}\nlinker 1\n"
        )


def test_a_project_may_keep_its_cpp_standard(with_package, place):
    with_package("old", "CXX", CMAKE_CXX_STANDARD=11, CUDALIB_KEEP_CXX_STANDARD="ON", **NO_TOOLKIT)
    program = build(place / "old", "old_standard") / "old_standard"
    assert run(program, env=NO_CUDA) == f"201103, status {CUFFT_SETUP_FAILED}\n"


# FindCUDAToolkit's names.
TWINS = [
    "cuFile",
    "cufftw",
    "cupti",
    "nppc",
    "nppial",
    "nppicc",
    "nppidei",
    "nppif",
    "nppig",
    "nppim",
    "nppist",
    "nppisu",
    "nppitc",
    "npps",
    "nvfatbin",
    "nvjpeg",
    "nvml",
    "nvToolsExt",
    "nvtx3",
    "nvtx3_interop",
]


def test_add_ons_have_targets_and_fail_like_the_rest(with_package, place, cuda_homes, cmake_prefix):
    built = {path.stem.removeprefix("libcudalib_") for path in cmake_prefix.rglob("*.a")}
    left_out = set() if "nppial" in built else {n for n in TWINS if re.match("nppi[^m]|npps", n)}
    targets = ";".join([*(name for name in TWINS if name not in left_out), "cutensor", "npp"])
    with_package("add_ons", "CXX", FURTHER_TARGETS=targets, **NO_TOOLKIT)
    program = build(place / "add_ons", "add_ons") / "add_ons"
    assert_free_of_cuda(program)
    assert run(program, env=NO_CUDA).splitlines() == [
        "nvFatbin: NVFATBIN_ERROR_INTERNAL of nvfatbin",
        "a struct: CU_FILE_DRIVER_NOT_INITIALIZED of cufile",
        "a part: NPP_ERROR of npp",
        "a warning: fine",
        "variable: null",
        "visible: 0",
    ]
    library = next(cuda_homes[13].glob("**/libnvfatbin.so.13"))
    assert "nvFatbin: fine" in run(program, env=NO_CUDA | {"CUDALIB_NVFATBIN_PATH": library})


@needs_nvcc
def test_a_project_of_kernels_alone_keeps_nvccs_runtime(with_package, place):
    with_package("cuda", "CUDA")
    assert_kernel_program_works(build(place / "cuda") / "kernel")


def fake_toolkit(folder, version):
    (folder / "include").mkdir(parents=True)
    header = f"#define CUDART_VERSION  {version}\r\n"
    (folder / "include/cuda_runtime_api.h").write_text(header)
    return folder


@pytest.mark.parametrize(
    ("toolkit", "variable", "option", "major", "uses_toolkit"),
    [
        (12040, "", "", 12, True),
        (13020, "", "", 13, True),
        (11080, "", "", 13, False),
        (13020, "12", "", 12, False),
        (12040, "12", "13", 13, False),
    ],
)
def test_how_the_major_is_chosen(
    with_package, tmp_path, toolkit, variable, option, major, uses_toolkit
):
    env = {"CUDA_HOME": fake_toolkit(tmp_path, toolkit), "CUDALIB_CUDA_MAJOR": variable}
    output = with_package(tmp_path / "build", "C", env=env, CUDALIB_CUDA_MAJOR=option)
    assert f"include/cudalib/cuda{major}" in output
    assert (f"{tmp_path}/include" in output) == uses_toolkit


def test_a_toolkits_further_headers_are_found(with_package, tmp_path):
    (tmp_path / "extras/CUPTI/include").mkdir(parents=True)
    output = with_package(tmp_path / "build", "C", env={"CUDA_HOME": fake_toolkit(tmp_path, 12090)})
    assert f"{tmp_path}/extras/CUPTI/include" in output


def test_a_major_with_no_bindings_is_refused(with_package, tmp_path):
    folder = fake_toolkit(tmp_path, 11080) / "include"
    output = with_package(tmp_path / "build", "C", succeeds=False, CUDAToolkit_INCLUDE_DIRS=folder)
    assert "no bindings for CUDA 11. CUDALIB_CUDA_MAJOR can be 12 or 13" in " ".join(output.split())


def test_a_major_that_contradicts_the_projects_toolkit_is_warned_of(with_package, tmp_path):
    folder = fake_toolkit(tmp_path, 13000) / "include"
    output = with_package(
        tmp_path / "build", "C", CUDAToolkit_INCLUDE_DIRS=folder, CUDALIB_CUDA_MAJOR=12
    )
    assert "this project's toolkit is CUDA 13" in " ".join(output.split())


@pytest.fixture(scope="module")
def from_source(place):
    """Makes a debug build that includes cudalib's sources."""
    (place / "cudalib").symlink_to(ROOT)

    def start(how, languages):
        settings = {"HOW": how, "LANGUAGES": languages, "CUDALIB_SOURCE": place / "cudalib"}
        settings |= {"CMAKE_BUILD_TYPE": "Debug", "CMAKE_CXX_FLAGS_DEBUG": "-O0"}
        configure(place / "project", place / "source", CUDALIB_CUDA_MAJOR=13, **settings)
        return build(place / "source")

    return start


def test_add_subdirectory_in_a_c_project(from_source, cuda_homes):
    folder = from_source("add_subdirectory", "C")
    assert_c_program_works(folder / "in_c", 13, cuda_homes[13])
    assert not list(folder.rglob("libcudalib_cusolver.a")), "only what is linked is built"


def test_fetch_content(from_source, cuda_homes):
    has_nvcc = shutil.which("nvcc") and "release 13" in run("nvcc", "--version")
    folder = from_source("FetchContent", "C;CXX;CUDA" if has_nvcc else "C;CXX")
    assert_c_program_works(folder / "in_c", 13, cuda_homes[13])
    if has_nvcc:
        assert_kernel_program_works(folder / "kernel")
    assert_cpp_programs_work(folder, 13, cuda_homes[13])


@pytest.mark.skipif(platform.machine() != "x86_64", reason="reads x86-64 instructions")
def test_a_stub_is_one_jump_in_a_debug_build(from_source):
    program = from_source("FetchContent", "CXX") / "in_cpp"
    for symbol in ("cublasGetProperty", "cublasSgemm_v2", "cublasGemmStridedBatchedEx"):
        listing = run("objdump", f"--disassemble={symbol}", "--no-show-raw-insn", program)
        steps = re.findall(r"^ +[0-9a-f]+:\t(\w+)", listing, re.MULTILINE)
        assert [step for step in steps if step != "endbr64"] in (["jmp"], ["mov", "jmp"]), listing
