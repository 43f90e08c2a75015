import pytest

import cudalib
from cudalib import cu, cuda
from support.device_buffers import DeviceBuffer
from support.device_code import compiled_ir, ir_kernel


def test_compiled_ir_runs():
    if not cudalib.available("nvvm"):
        pytest.skip("there is no NVVM")
    cuda.set_device(0)
    out = DeviceBuffer.zeros(1, "int32")
    with cu.module_load_data(compiled_ir(ir_kernel(), "-arch=compute_75")) as module:
        store = cu.module_get_function(module, "store")
        cu.launch_kernel(store, 1, 1, 1, 1, 1, 1, 0, None, [out], None)
        assert out.get().tolist() == [4711]
