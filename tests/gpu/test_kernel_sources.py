"""Sources as people write them for nvcc, run on a GPU."""

import sys

import numpy as np
import pytest

from cudalib import cu
from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear
from support import nvcc_sources
from support.programs import run

VARIABLES = """
namespace cfg { __constant__ double gain; static __device__ double offset; }
namespace other { __device__ double unused[3]; }
__global__ void read(double* out) { *out = cfg::gain + cfg::offset++; }
"""


def values_of(kernel, count, threads=1):
    out = Linear(count, "float64").from_numpy(np.zeros(count))
    kernel(1, threads)(out)
    return out.to_numpy().tolist()


@pytest.mark.parametrize("case", nvcc_sources.CASES)
def test_nvcc_sources_give_their_values(case):
    expected = nvcc_sources.CASES[case][2]
    module = nvcc_sources.compile_case(case)
    assert values_of(module.run, len(expected), 32) == pytest.approx(expected, rel=1e-15, abs=0)


def test_a_nested_launch_runs_from_the_cache(tmp_path):
    for _ in range(2):
        module = SourceModule(nvcc_sources.NESTED_LAUNCH, options="-rdc=true", cache_dir=tmp_path)
    assert (module.from_cache, values_of(module.run, 2)) == (True, [5, 6])


def test_a_kernel_in_a_namespace_runs():
    module = SourceModule(
        "namespace a { __global__ void k(double* x) { *x = 7; } }", cache_dir=False
    )
    assert values_of(module["a::k"], 1) == [7]


@pytest.mark.parametrize("no_extern_c", [False, True])
def test_a_variable_in_a_namespace_is_found(no_extern_c):
    module = SourceModule(VARIABLES, no_extern_c=no_extern_c, cache_dir=False)
    for name, value in [("cfg::gain", 40.0), ("cfg::offset", 2.0)]:
        address, size = module.get_global(name)
        cu.memcpy_htod(address, np.array([value]), size)
    assert values_of(module.read, 1) == [42]
    assert module.get_global("other::unused").nbytes == 24
    for name in ("other::gain", "cfg::absent", "::read"):
        with pytest.raises(KeyError, match=name):
            module.get_global(name)


def test_an_instance_of_a_variable_template_is_found():
    source = (
        "template <class T> __device__ T t[2]; __global__ void k() { t<short>[0] = t<int>[0]; }"
    )
    module = SourceModule(source, cache_dir=False)
    assert [module.get_global(name).nbytes for name in ("t<short>", "t<int>")] == [4, 8]


@pytest.mark.parametrize(
    "address",
    ["module.get_global('gain').address", "cu.module_get_global(module.get_handle(), 'gain')[0]"],
)
def test_a_variable_can_be_written_as_a_programs_first_calls(address):
    program = f"""if True:
        import numpy as np
        from cudalib import cu
        from cudalib.sugar.kernel import SourceModule

        module = SourceModule("__device__ double gain;", cache_dir=False)
        address, back = {address}, np.zeros(1)
        cu.memcpy_htod(address, np.array([2.5]), 8)
        cu.memcpy_dtoh(back, address, 8)
        print(back[0])
    """
    assert run(sys.executable, "-c", program).strip() == "2.5"
