"""cudalib as a user's CMake project has it."""

import platform
import re
import shutil
from functools import cache
from pathlib import Path

import pytest

from support.programs import (
    NO_CUDA,
    ROOT,
    build,
    configure,
    exported_symbols,
    has_nvcc_13,
    run,
    with_libraries,
)
from support.releases import needs_libraries

PROJECT = Path(__file__).parent / "project"
NO_TOOLKIT = {"CMAKE_DISABLE_FIND_PACKAGE_CUDAToolkit": "ON"}
CUFFT_SETUP_FAILED = 7
PACKAGE_BUILDS = {
    "package_c": ("C", NO_TOOLKIT),
    "package_cpp12": ("CXX", NO_TOOLKIT | {"CUDALIB_CUDA_MAJOR": 12, "CMAKE_CXX_STANDARD": 11}),
    "package_cpp13": ("CXX", NO_TOOLKIT | {"CUDALIB_CUDA_MAJOR": 13, "CMAKE_CXX_STANDARD": 11}),
    "package_kernels": ("CUDA", {}),
}
needs_nvcc = pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not installed")


def assert_free_of_cuda(binary):
    needed = re.findall(r"NEEDED\s+(\S+)", run("objdump", "-p", binary))
    assert needed and not [name for name in needed if re.match("lib(cu|nv|nccl)", name)]
    assert not [name for name in exported_symbols(binary) if re.match("_*(cu|nv|nccl)", name)]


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


@pytest.fixture(scope="module")
def project_of(with_package, from_source, place):
    """The folder of a build. The package is used with no toolkit, but for the kernels."""

    @cache
    def built(name):
        if name == "add_subdirectory":
            # A copy, since the next build from source takes the same folder.
            source = from_source(name, "C")
            return shutil.copytree(source, place / name, ignore=shutil.ignore_patterns("*.o"))
        if name == "FetchContent":
            return from_source(name, "C;CXX;CUDA" if has_nvcc_13() else "C;CXX")
        languages, settings = PACKAGE_BUILDS[name]
        with_package(name, languages, **settings)
        return build(place / name)

    return built


@pytest.fixture(params=["package_c", "add_subdirectory", "FetchContent"])
def c_program(request, project_of):
    return project_of(request.param) / "in_c"


def test_a_c_program_links_no_cuda(c_program):
    assert_free_of_cuda(c_program)


def test_a_c_program_without_cuda_is_told_what_to_install(c_program):
    output = run(c_program, env=NO_CUDA)
    assert "runtime 0: cudalib can't load cudart" in output and "pip install" in output
    assert f"cufft status {CUFFT_SETUP_FAILED}" in output


def test_a_c_program_calls_the_libraries(c_program, cuda_homes):
    output = run(c_program, env=with_libraries(cuda_homes[13]))
    assert output == "runtime 13: no error\ncufft status 0\n"


def test_a_c_program_refuses_the_other_major(c_program, cuda_homes):
    refusal = run(c_program, env=with_libraries(cuda_homes[12]))
    assert refusal.startswith("runtime 0") and "CUDA 12" in refusal and "CUDA 13" in refusal


def test_a_c_program_can_leave_the_tracer_out(c_program, cuda_homes):
    traced = with_libraries(cuda_homes[13]) | {"CUDALIB_TRACE": "calls"}
    assert "[cudalib " in run(c_program, env=traced)
    assert "[cudalib " not in run(c_program.with_name("untraced"), env=traced)


def test_only_what_is_linked_is_built_from_source(project_of):
    archives = {path.name for path in project_of("add_subdirectory").rglob("*.a")}
    assert "libcudalib_cufft.a" in archives and "libcudalib_cusolver.a" not in archives


each_cpp_build = pytest.mark.parametrize(
    ("name", "major"), [("package_cpp12", 12), ("package_cpp13", 13), ("FetchContent", 13)]
)


@pytest.mark.parametrize("binary", ["in_cpp", "libplugin.so"])
@pytest.mark.parametrize("name", ["package_cpp12", "package_cpp13", "FetchContent"])
def test_a_cpp_binary_links_no_cuda(project_of, name, binary):
    assert_free_of_cuda(project_of(name) / binary)


@each_cpp_build
def test_a_cpp_program_without_cuda_gets_an_exception(project_of, name, major):
    output = run(project_of(name) / "in_cpp", env=NO_CUDA)
    assert output.startswith(f"built for {major}\nplugin's cublas 0\n")
    assert "CUBLAS_STATUS_NOT_INITIALIZED (1): cudalib can't load cublas" in output


@each_cpp_build
def test_a_cpp_program_and_its_shared_library_call_cublas(project_of, cuda_homes, name, major):
    needs_libraries(cuda_homes[major], "cublas")
    output = run(project_of(name) / "in_cpp", env=with_libraries(cuda_homes[major]))
    assert f"plugin's cublas {major}\ncublas {major} from " in output


@pytest.fixture(params=["package_kernels", "FetchContent"])
def kernel_program(request, project_of):
    if request.param == "FetchContent" and not has_nvcc_13():
        pytest.skip("CUDA 13's nvcc is not installed")
    return project_of(request.param) / "kernel"


@needs_nvcc
def test_a_program_of_kernels_links_no_cuda(kernel_program):
    assert_free_of_cuda(kernel_program)


@needs_nvcc
def test_a_program_of_kernels_keeps_nvccs_runtime(kernel_program):
    output = run(kernel_program, env=NO_CUDA)
    assert re.fullmatch(rf"runtime 1[23]\ncufft status {CUFFT_SETUP_FAILED}\n", output)


@needs_nvcc
def test_a_program_of_kernels_launches_where_there_is_a_gpu(kernel_program):
    assert run(kernel_program).startswith("runtime 1")


@pytest.fixture(scope="module", params=[12, 13], ids="cuda{}".format)
def cuda_major(request):
    """The session's would put other modules between these tests, and the builds be made again."""
    return request.param


@pytest.fixture(scope="module")
def cuda_home(cuda_homes, cuda_major):
    return cuda_homes[cuda_major]


@pytest.fixture(scope="module")
def existing(with_package, place, cuda_major, cuda_home):
    """Code that knows nothing of cudalib, built with NVIDIA's headers."""
    name = f"existing{cuda_major}"
    folders = ";".join(map(str, cuda_home.glob("nvidia/*/include")))
    with_package(name, "CXX", NVIDIA_HEADERS="ON", CUDAToolkit_INCLUDE_DIRS=folders)
    return build(place / name, "existing") / "existing"


def test_existing_code_links_no_cuda(existing):
    assert_free_of_cuda(existing)


def test_existing_code_calls_the_libraries(existing, cuda_major, cuda_home):
    needs_libraries(cuda_home, "cublas")
    assert run(existing, env=with_libraries(cuda_home)) == (
        f"runtime {cuda_major}, cublasLt {cuda_major}, CUBLAS_STATUS_SUCCESS, nvJitLink status 0\n"
    )


@pytest.fixture(scope="module")
def any_major(with_package, place):
    with_package("any", "CXX", CUDALIB_CUDA_MAJOR="any", **NO_TOOLKIT)
    return build(place / "any", "any_major") / "any_major"


def test_a_binary_for_any_major_links_no_cuda(any_major):
    assert_free_of_cuda(any_major)


@pytest.mark.parametrize("major", [12, 13])
def test_a_binary_for_any_major_runs_on_each(any_major, cuda_homes, major):
    output = run(any_major, env=with_libraries(cuda_homes[major]))
    assert output == f"CUDA {major}, runtime {major}\nlinker 1\n"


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


@pytest.fixture(scope="module")
def add_ons(with_package, place, cmake_prefix):
    built = {path.stem.removeprefix("libcudalib_") for path in cmake_prefix.rglob("*.a")}
    left_out = set() if "nppial" in built else {n for n in TWINS if re.match("nppi[^m]|npps", n)}
    targets = ";".join([*(name for name in TWINS if name not in left_out), "cutensor", "npp"])
    with_package("add_ons", "CXX", FURTHER_TARGETS=targets, **NO_TOOLKIT)
    return build(place / "add_ons", "add_ons") / "add_ons"


def test_add_ons_have_targets_that_link_no_cuda(add_ons):
    assert_free_of_cuda(add_ons)


def test_add_ons_without_cuda_fail_like_the_rest(add_ons):
    assert run(add_ons, env=NO_CUDA).splitlines() == [
        "nvFatbin: NVFATBIN_ERROR_INTERNAL of nvfatbin",
        "a struct: CU_FILE_DRIVER_NOT_INITIALIZED of cufile",
        "a part: NPP_ERROR of npp",
        "a warning: fine",
        "variable: null",
        "visible: 0",
    ]


def test_an_add_on_is_found_by_its_variable(add_ons, cuda_homes):
    library = next(cuda_homes[13].glob("**/libnvfatbin.so.13"))
    assert "nvFatbin: fine" in run(add_ons, env=NO_CUDA | {"CUDALIB_NVFATBIN_PATH": library})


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


@pytest.mark.skipif(platform.machine() != "x86_64", reason="reads x86-64 instructions")
def test_a_stub_is_one_jump_in_a_debug_build(project_of):
    program = project_of("FetchContent") / "in_cpp"
    for symbol in ("cublasGetProperty", "cublasSgemm_v2", "cublasGemmStridedBatchedEx"):
        listing = run("objdump", f"--disassemble={symbol}", "--no-show-raw-insn", program)
        steps = re.findall(r"^ +[0-9a-f]+:\t(\w+)", listing, re.MULTILINE)
        assert [step for step in steps if step != "endbr64"] in (["jmp"], ["mov", "jmp"]), listing
