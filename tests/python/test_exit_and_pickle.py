"""Things that must not end the process badly."""

import copy
import pickle
import subprocess
import sys

import pytest

import cudalib
from cudalib import curand
from cudalib.sugar.kernel import SourceModule
from support.kernels import needs_nvrtc

COMPILE_FOR_EVER = """
import threading, time
from cudalib import nvrtc

source = "__global__ void k(float* x) { *x = sinf(*x); }"
compiled = threading.Event()

def compile_for_ever():
    while True:
        with nvrtc.create_program(source, "k.cu", 0, [], []) as program:
            nvrtc.compile_program(program, 0, [])
        compiled.set()

threading.Thread(target=compile_for_ever, daemon=True).start()
compiled.wait()
time.sleep({delay})
"""


@needs_nvrtc
def test_exit_while_a_daemon_thread_compiles():
    runs = [
        subprocess.run([sys.executable, "-c", COMPILE_FOR_EVER.replace("{delay}", str(i / 700))])
        for i in range(20)
    ]
    assert [run.returncode for run in runs] == [0] * 20


def native_objects():
    module = SourceModule("__global__ void k() {}", arch="sm_90", cache_dir=False)
    with cudalib.trace() as trace:
        recorders = [v for v in vars(trace).values() if type(v).__module__ == "cudalib._core"]
    assert recorders
    with curand.create_generator_host(curand.CURAND_RNG_PSEUDO_DEFAULT) as handle:
        return [module, module.k, module.k(1, 1), handle, *recorders]


@needs_nvrtc
@pytest.mark.skipif(not cudalib.available("curand"), reason="cuRAND is not installed")
@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_native_objects_refuse_to_be_pickled(protocol):
    for native in native_objects():
        with pytest.raises(TypeError, match="cannot pickle"):
            pickle.dumps(native, protocol)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_functions_and_plain_structs_make_the_round_trip(protocol):
    assert pickle.loads(pickle.dumps(cudalib.cublas.sgemm, protocol)) is cudalib.cublas.sgemm
    assert pickle.loads(pickle.dumps(cudalib.cuda.dim3(1, 2, 3), protocol)).z == 3
    assert copy.deepcopy(cudalib.cuda.dim3(1, 2, 3)).y == 2
