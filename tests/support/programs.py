"""Running compilers, CMake and what they make."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
CC = os.environ.get("CC", "cc")
CXX = os.environ.get("CXX", "c++")
NO_CUDA = {"CUDALIB_ONLY_PATH": 1}
_CUDA_VARIABLES = ("CUDALIB_", "CUDA_HOME", "CUDA_PATH", "CUDAToolkit_ROOT")


def neutral_environment():
    """This process's, without the variables that steer cudalib."""
    return {k: v for k, v in os.environ.items() if not k.startswith(_CUDA_VARIABLES)}


def run(*command, env=None, succeeds=True, encoding="utf-8", **options):
    """The command's output. Of the variables that steer cudalib it sees only those in `env`."""
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    done = subprocess.run(
        [str(word) for word in command],
        env=neutral_environment() | {name: str(value) for name, value in (env or {}).items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding=encoding,
        errors="replace",
        **options,
    )
    assert (done.returncode == 0) == succeeds, f"status {done.returncode}:\n{done.stdout[-4000:]}"
    return done.stdout


def has_nvcc_13():
    return bool(shutil.which("nvcc")) and "release 13" in run("nvcc", "--version")


def configure(source, folder, env=None, succeeds=True, **settings):
    options = [f"-D{name}={value}" for name, value in settings.items()]
    return run("cmake", "-S", source, "-B", folder, *options, env=env, succeeds=succeeds)


def build(folder, target="all"):
    run("cmake", "--build", folder, "--target", target, "--parallel", os.cpu_count())
    return folder


def in_parallel(work, items):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, items))


def toolkit_flags(home):
    folders = [*home.glob("include"), *sorted(home.glob("nvidia/*/include"))]
    return [f"-isystem{folder}" for folder in folders]


def package_flags(prefix, major):
    return [f"-I{prefix}/include", f"-I{prefix}/include/cudalib/cuda{major}"]


def package_archives(prefix, major):
    """Every installed library of stubs, then the core that they need."""
    archives = sorted(prefix.glob(f"lib*/cudalib/cuda{major}/*.a"))
    return [*sorted(archives, key=lambda path: "_core" in path.name), "-ldl", "-pthread"]


def library_path(home):
    """A value for CUDALIB_PATH with the libraries of a toolkit or of wheels."""
    folders = [*home.glob("lib64"), *sorted(home.glob("nvidia/*/lib*")), *home.glob("cu*/lib")]
    folders += home.glob("nvidia/*/nvvm/lib64")
    return os.pathsep.join(map(str, folders))


def with_libraries(home):
    """The variables that let cudalib find the libraries of `home`, and no others."""
    return NO_CUDA | {"CUDALIB_PATH": library_path(home)}


def exported_symbols(binary):
    lines = run("nm", "--dynamic", "--defined-only", binary).splitlines()
    return {line.split()[-1].partition("@")[0] for line in lines}
