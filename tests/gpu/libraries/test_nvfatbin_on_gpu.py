import pytest

import cudalib
from cudalib import cu, cuda, nvfatbin, nvrtc
from support.device_buffers import DeviceBuffer

SOURCE = 'extern "C" __global__ void store(int* out) { *out = 4711; }'


@pytest.mark.parametrize("kind", ["cubin", "ptx"])
def test_the_driver_runs_a_fatbin(kind, own):
    if not cudalib.available("nvfatbin"):
        pytest.skip("there is no nvFatbin")
    cuda.set_device(0)
    architecture = "{}{}".format(*cu.device_compute_capability(0))
    program = own(nvrtc.create_program(SOURCE, "store.cu", 0, None, None))
    nvrtc.compile_program(program, 1, [f"-arch=sm_{architecture}"])
    handle = own(nvfatbin.create([], 0))
    if kind == "cubin":
        code = nvrtc.get_cubin(program)
        nvfatbin.add_cubin(handle, code, len(code), architecture, "store")
    else:
        code = nvrtc.get_ptx(program).encode()
        nvfatbin.add_ptx(handle, code, len(code), architecture, "store", "")

    store = cu.module_get_function(own(cu.module_load_data(nvfatbin.get(handle))), "store")
    out = DeviceBuffer.zeros(1, "int32")
    cu.launch_kernel(store, 1, 1, 1, 1, 1, 1, 0, None, [out], None)
    assert out.get().tolist() == [4711]
