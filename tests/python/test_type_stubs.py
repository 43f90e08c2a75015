"""What mypy makes of programs that use the stubs. A line that must fail ends in `# error`."""

import re
import subprocess
import sys

import pytest

PROGRAM = """
from typing import Any
import numpy as np
from cudalib import cu, cublas, cublaslt, cuda, cudnn, cufft, curand, cusolver, cusparse
from cudalib.sugar.kernel import SourceModule
from cudalib.sugar.memory import Linear

class Tensor:
    def __dlpack_device__(self) -> tuple[int, int]:
        return 2, 0

handle, x, on_host = cublas.create(), Linear(4), np.zeros(4, np.float32)
whole_numbers = np.zeros(4, np.int32)
cublas.sscal(handle, 4, 2.0, x, 1)
cublas.sscal(int(handle), 4, 2.0, Tensor(), 1)
cublas.sscal(handle, 4, 2.0, np.uint64(256), 1)
cublas.sscal(handle, 4, 2.0, x.data, 1)
cublas.sscal(handle, 4, 2.0, on_host, 1)  # error
cublas.sscal(handle, 4, 2.0, bytearray(16), 1)  # error
cusparse.create_identity_permutation(0, 4, whole_numbers)  # error
cublas.sscal(cusparse.create(), 4, 2.0, x, 1)  # error
cublas.sscal(cufft.create(), 4, 2.0, x, 1)  # error
cufft.destroy(handle)  # error
cudnn.destroy(cudnn.backend_create_descriptor(0))  # error
cuda.stream_synchronize(cu.stream_create(0))
cuda.stream_synchronize(handle)  # error
curand.generate_uniform(curand.create_generator_host(101), on_host, 4)
cuda.memcpy(x, on_host, 16, cuda.cudaMemcpyDefault)
cusolver.dn_sgesvd(1, "S", b"N", 1, 1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0)

cublas.sgemm_batched(handle, 0, 0, 2, 2, 2, 1, [x, x], 2, x, 2, 0, (x, x), 2, 2)
cublas.sgemm_batched(handle, 0, 0, 2, 2, 2, 1, [on_host], 2, x, 2, 0, x, 2, 2)  # error
cublaslt.matmul_desc_set_attribute(0, 0, x)
written: int = cublaslt.matmul_desc_get_attribute(0, 0, on_host, 4)
value: Any = cublaslt.matmul_desc_get_attribute(0, 0)
size: int = cusparse.spvv_buffer_size(0, 0, 0, 0, 0)

name: str = cuda.enums.cudaError_t(cuda.get_last_error()).name
flags = cu.enums.CUevent_flags.CU_EVENT_BLOCKING_SYNC | cu.enums.CUevent_flags_enum.CU_EVENT_DEFAULT
cu.enums.CUresult.CUDA_SUCES  # error
cu.launch_host_func(None, cu.CUhostFn(print), None)

kernel = SourceModule("").add
cu.launch_kernel(kernel, 1, 1, 1, 1, 1, 1, 0, None, [x], None)
node = cuda.cudaKernelNodeParams(func=kernel)
node.gridDim = (1, 2)
node.gridDim.x += 1
"""


def test_mypy_finds_the_wrong_lines_and_no_others(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "use.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "use.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    wrong = {at for at, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# error")}
    assert {*map(int, re.findall(r"use.py:(\d+): error", done.stdout))} == wrong, done.stdout
