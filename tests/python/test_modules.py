"""Importing, looking around, and type checking."""

import inspect
import os
import pickle
import pydoc
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cudalib
from cudalib import cublas, cufft


def output(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=os.environ | environment, text=True).strip()


def test_importing_opens_no_library_and_imports_no_numpy():
    code = """
import sys, cudalib
from cudalib import cu, cuda, cublas, cufft
cublas.sgemm, cufft.CUFFT_C2C, cuda.float4(), dir(cuda)
maps = open("/proc/self/maps").read()
print("numpy" in sys.modules, "libcu" in maps, "cuda" in sys.modules)
"""
    assert output(code) == "False False False"


@pytest.mark.parametrize(
    ("use", "major"),
    [
        ("cublas.sgemm, cuda.dim3(), cuda.cudaSuccess, dir(cu)", 12),
        ("cuda.cudaMemPrefetchAsync", 13),
        ("cuda.CUDART_VERSION", 13),
        ("cuda.cudaDeviceProp", 13),
    ],
)
def test_the_major_is_fixed_by_the_first_name_that_differs(use, major):
    code = f"""
import os, cudalib
from cudalib import cu, cuda, cublas
{use}
os.environ["CUDALIB_CUDA_MAJOR"] = "12"
print(cudalib.cuda_major(), cuda.CUDART_VERSION // 1000)
"""
    assert output(code, CUDALIB_CUDA_MAJOR="13") == f"{major} {major}"


def test_a_star_import_brings_c_names_alone():
    names = {}
    exec("from ctypes import *\nfrom cudalib.cuda import *\nfrom cudalib.cublas import *", names)
    assert names["memset"] is sys.modules["ctypes"].memset
    assert {"cudaMemset", "cublasSgemm_v2", "dim3", "CUBLAS_OP_N"} <= names.keys()
    assert not {"sgemm", "Error"} & names.keys()


def test_module_aliases():
    import cudalib.runtime

    assert cudalib.runtime is cudalib.cuda and cudalib.driver is cudalib.cu


def test_completion():
    assert {"sgemm", "cublasSgemm", "CUBLAS_OP_T", "cublasHandle_t", "Error"} <= {*dir(cublas)}
    assert {"cufft", "sugar", "get_lib"} <= {*dir(cudalib)}
    for module in (cudalib, cublas):
        assert not hasattr(module, "sgemmm") and not hasattr(module, "\ud800")


def test_help_shows_both_declarations_and_the_header():
    text = pydoc.render_doc(cufft.plan1d, renderer=pydoc.plaintext)
    assert "plan1d(nx: Integer, type: Integer, batch: Integer) -> Handle[cufftHandle]" in text
    assert "cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch)" in text
    assert "cufft.h" in text
    assert pickle.loads(pickle.dumps(cufft.plan1d)) is cufft.plan1d


@pytest.mark.parametrize("name", [name for name in dir(cudalib) if name[:2] in ("cu", "nv", "nc")])
def test_every_function_has_a_signature(name):
    module = getattr(cudalib, name)
    cudalib.cuda_major()
    members = (getattr(module, member) for member in dir(module) if member[0] != "_")
    signatures = [inspect.signature(m) for m in members if type(m) is type(cufft.plan1d)]
    assert signatures or not inspect.ismodule(module)


def test_keyword_only_out():
    parameters = inspect.signature(cublas.sdot).parameters
    assert list(parameters) == ["handle", "n", "x", "incx", "y", "incy", "out"]
    assert parameters["out"].kind is inspect.Parameter.KEYWORD_ONLY


def test_mypy_accepts_right_calls_and_rejects_wrong_ones(tmp_path):
    pytest.importorskip("mypy")
    right = """
import ctypes
import numpy
import cudalib
from cudalib import cu, cublas, cuda, cufft
from cudalib import cublaslt, cudnn, curand, cusolver, cusparse, nccl, nvjitlink, nvrtc
with cublas.create() as handle, cudalib.cufft.plan1d(8, cufft.CUFFT_C2C, 1) as plan:
    x = cuda.malloc(64)
    dot: float = cublas.sdot(handle, 1, x, 1, x, 1)
    cublas.sscal(handle, 1, 2.0, x, 1)
    cublas.set_stream(handle, cu.stream_create(0))
    cu.memcpy_htod(x, numpy.zeros(8), 64)
    status: int = cuda.cudaMalloc(ctypes.byref(ctypes.c_void_p()), cuda.dim3(1).x)
"""
    wrong = [
        "cufft.plan1d(8.0, cufft.CUFFT_C2C, 1)",
        "cufft.plan1d(8)",
        "cublas.destroy(cu.stream_create(0))",
        "cublas.sgemmm",
        "text: str = cuda.get_device()",
    ]
    (tmp_path / "use.py").write_text(right + "\n".join(wrong) + "\n")
    command = [sys.executable, "-m", "mypy", "--strict", "use.py"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    lines = {line.split(":")[1] for line in report.splitlines() if ": error:" in line}
    first = right.count("\n") + 1
    assert lines == {str(first + index) for index in range(len(wrong))}, report


def test_importing_a_module_reads_no_table(tmp_path):
    shutil.copytree(
        Path(cudalib.__file__).parent,
        tmp_path / "cudalib",
        ignore=shutil.ignore_patterns("_tables", "*.pyi"),
    )
    code = "from cudalib import cublas; print(cublas.__file__)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert Path(printed.strip()).is_relative_to(tmp_path)
