"""sugar.fft as SciPy's backend, under SciPy's own tests too."""

import os
import re
import sys

import numpy as np
import pytest

import cudalib
from cudalib.sugar import fft
from support.programs import ROOT, run
from support.sugar import assert_close, random

scipy_fft = pytest.importorskip("scipy.fft")


def ran_on_the_gpu(call):
    with scipy_fft.set_backend(fft), cudalib.trace(time_kernels=False) as t:
        result = call()
    assert_close(result, call())
    return any(each.function.startswith("cufftExec") for each in t.calls)


def test_transforms_are_served():
    x = random((6, 10), "float32")
    assert ran_on_the_gpu(lambda: scipy_fft.fft(x, 16, 0, "ortho", False, -1))
    assert ran_on_the_gpu(lambda: scipy_fft.irfftn(x=x, s=(4, 8), overwrite_x=False))


def test_the_rest_is_left_to_scipy():
    x = random(10, "float64")
    assert not ran_on_the_gpu(lambda: scipy_fft.dct(x))
    assert not ran_on_the_gpu(lambda: scipy_fft.fft(x.astype(np.longdouble)))
    with scipy_fft.set_backend(fft), pytest.raises(ValueError, match="invalid number of data"):
        scipy_fft.fft(x[:0])


def test_scipys_own_tests_pass(tmp_path):
    env = {name: value for name, value in os.environ.items() if name.startswith("CUDA")}
    env["PYTHONPATH"] = os.pathsep.join([str(ROOT / "tests"), *sys.path])
    modules = [
        f"scipy.fft.tests.test_{name}" for name in ("basic", "fftlog", "helper", "multithreading")
    ]
    # Four tests want the GPU's rounding in forked children, whose calls the backend declines.
    options = ["-q", "-p", "support.scipy_plugin", "-k", "not test_multiprocess", "--pyargs"]
    output = run(sys.executable, "-m", "pytest", *options, *modules, env=env, cwd=tmp_path)
    print(*output.splitlines()[-2:], sep="\n")
    assert int(re.search(r"served: (\d+)", output)[1]) > 1000
