"""Where several installs have a library, the same matching set is loaded in any order."""

import ast
import itertools
import shutil
from pathlib import Path

import pytest

from support.releases import needs_libraries
from support.stand_in_installs import Machine
from support.stand_ins import compile_library

# The file, the wheel's folder, and the libraries that it links to.
LIBRARIES = {
    "nvrtc": ("libnvrtc.so.12", "cuda_nvrtc", []),
    "nvJitLink": ("libnvJitLink.so.12", "nvjitlink", []),
    "cublasLt": ("libcublasLt.so.12", "cublas", []),
    "cublas": ("libcublas.so.12", "cublas", ["cublasLt"]),
    "cusparse": ("libcusparse.so.12", "cusparse", ["nvJitLink"]),
    "cusolver": ("libcusolver.so.11", "cusolver", ["cublas", "cublasLt", "cusparse", "nvJitLink"]),
    "cufft": ("libcufft.so.11", "cufft", []),
    "cudnn": ("libcudnn.so.9", "cudnn", []),
}
OLD, NEW = 1, 2

# Each order runs in a child of its own. `call` reaches all that a file links to.
LOAD = """
import os, cudalib
for order in {orders}:
    if os.fork() == 0:
        {first}
        libraries = [cudalib.get_lib(name) for name in order]
        assert all(library.call() == 0 for library in libraries)
        print({{name: cudalib.get_lib(name).path for name in {asked}}}, flush=True)
        os._exit(0)
    assert os.wait()[1] == 0, order
"""


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    """Two releases. The newer adds functions, and uses those of the libraries that it links to."""
    folders = {release: tmp_path_factory.mktemp("release") for release in (OLD, NEW)}
    for (release, folder), (name, (file, _, needs)) in itertools.product(
        folders.items(), LIBRARIES.items()
    ):
        source = [f"int {name}_{since}(void) {{ return 0; }}" for since in range(1, release + 1)]
        source += [f"int {need}_{release}(void);" for need in needs]
        calls = "".join(f" + {need}_{release}()" for need in needs)
        source.append(f"int call(void) {{ return 0{calls}; }}")
        linked = [folder / LIBRARIES[need][0] for need in needs]
        compile_library(folder / file, "\n".join(source), *linked)
    return folders


class Installs(Machine):
    def __init__(self, root, releases):
        super().__init__(root)
        self.releases = releases
        self.env["CUDA_HOME"] = str(self.root / "toolkit")

    def put(self, release, name, folder):
        (self.root / folder).mkdir(parents=True, exist_ok=True)
        return str(shutil.copy(self.releases[release] / LIBRARIES[name][0], self.root / folder))

    def wheels(self, release, *names):
        folder = "site-packages/nvidia/{}/lib".format
        return {name: self.put(release, name, folder(LIBRARIES[name][1])) for name in names}

    def toolkit(self, release):
        return {name: self.put(release, name, "toolkit/lib64") for name in LIBRARIES}

    def expect_in_any_order(self, names, expected, first="pass"):
        orders = list(itertools.permutations(names))
        program = LOAD.format(orders=orders, first=first, asked=list(expected))
        for order, line in zip(orders, self.output("-c", program).splitlines(), strict=True):
            assert ast.literal_eval(line) == expected, order


@pytest.fixture
def installs(tmp_path, releases):
    return Installs(tmp_path, releases)


@pytest.mark.parametrize(
    ("in_wheels", "in_toolkit"),
    [
        (["cublas", "cublasLt"], ["cudnn", "cusolver"]),
        (["cusparse", "nvJitLink"], ["cufft", "cusolver"]),
        (["cusolver", "cusparse", "cublas", "cublasLt", "nvJitLink"], ["cufft"]),
        (["nvrtc", "nvJitLink"], ["cufft", "cudnn"]),
    ],
    ids="+".join,
)
def test_an_older_toolkit_only_adds_what_the_wheels_lack(installs, in_wheels, in_toolkit):
    expected = installs.toolkit(OLD) | installs.wheels(NEW, *in_wheels)
    installs.expect_in_any_order(in_wheels[:2] + in_toolkit, expected)


@pytest.mark.parametrize("in_wheels", [["nvJitLink"], ["cublas", "cublasLt"]], ids="+".join)
def test_a_wheel_that_is_too_old_for_its_users_gives_way(installs, in_wheels):
    installs.wheels(OLD, *in_wheels)
    installs.expect_in_any_order([*in_wheels, "cusparse", "cusolver"], installs.toolkit(NEW))


def test_an_older_wheel_that_nothing_links_to_is_kept(installs):
    expected = installs.toolkit(NEW) | installs.wheels(OLD, "nvrtc")
    installs.expect_in_any_order(["nvrtc", "cufft", "cudnn"], expected)


def test_half_a_package_gives_way_to_the_whole(installs):
    installs.put(NEW, "cublasLt", "listed")
    installs.env["CUDALIB_PATH"] = str(installs.root / "listed")
    installs.expect_in_any_order(["cublas", "cublasLt", "cudnn"], installs.toolkit(OLD))


@pytest.mark.parametrize("named", ["cublas", "cublasLt"])
def test_a_named_file_brings_the_rest_of_its_package(installs, named):
    installs.wheels(NEW, "cublas", "cublasLt")
    expected = installs.toolkit(OLD)
    installs.env[f"CUDALIB_{named.upper()}_PATH"] = expected[named]
    installs.expect_in_any_order(["cublas", "cublasLt", "cudnn"], expected)


@pytest.mark.parametrize(("theirs", "user"), [("cublasLt", "cublas"), ("nvJitLink", "cusparse")])
def test_a_library_suits_what_another_package_has_loaded(installs, theirs, user):
    installs.wheels(NEW, theirs, user)
    expected = installs.toolkit(OLD)
    first = f"import ctypes; ctypes.CDLL({expected[theirs]!r})"
    installs.expect_in_any_order([theirs, user], expected, first)


def test_a_companion_comes_from_its_own_install_before_the_systems(installs):
    installs.put(OLD, "nvrtc", "system")
    installs.env["LD_LIBRARY_PATH"] = str(installs.root / "system")
    expected = {name: installs.put(NEW, name, "own") for name in ("cufft", "nvrtc")}
    installs.env["CUDALIB_CUFFT_PATH"] = expected["cufft"]
    installs.expect_in_any_order(["cufft"], expected)


def test_nvidias_cusparse_passes_over_an_nvjitlink_that_is_too_old(
    tmp_path, cuda_homes, early_cuda12
):
    needs_libraries(cuda_homes[12], "cusparse")
    machine = Machine(tmp_path)
    newer = cuda_homes[12] / "nvidia"
    machine.search_only(
        early_cuda12 / "nvidia/nvjitlink/lib", newer / "nvjitlink/lib", newer / "cusparse/lib"
    )
    machine.env["CUDALIB_CUSPARSE_PATH"] = str(newer / "cusparse/lib/libcusparse.so.12")
    assert Path(machine.evaluate("cudalib.get_lib('nvJitLink').path")).is_relative_to(newer)
