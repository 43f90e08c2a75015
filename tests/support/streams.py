"""Busy streams, captures and the peers' streams, for the tests of order and lifetime."""

import functools
import os
import time
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest

from cudalib import cuda
from cudalib.sugar.kernel import SourceModule

SOURCE = """
__device__ long long now() {
  long long time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  return time;
}
__global__ void stall(long long nanoseconds) {
  for (const long long start = now(); now() - start < nanoseconds;) {}
}
__global__ void add(int n, const float* x, float* y) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) y[i] += x[i];
}
"""


@functools.cache
def kernels():
    """Loaded, since loading waits for every stream."""
    module = SourceModule(SOURCE)
    module.stall(1, 1)(0)
    module.add(1, 1)(0, None, None)
    return module


def stall(stream=None, seconds=0.2):
    kernels().stall(1, 1, stream=stream)(int(seconds * 1e9))


def side_stream():
    return cuda.stream_create_with_flags(cuda.cudaStreamNonBlocking)


@contextmanager
def captured(stream, flags=cuda.cudaStreamCaptureModeGlobal):
    """Gives a namespace whose `graph` is set at the end, which fails if it was invalidated."""
    result = SimpleNamespace()
    cuda.stream_begin_capture(stream, flags)
    try:
        yield result
    finally:
        result.graph = cuda.stream_end_capture(stream)


def eventually(condition):
    deadline = time.monotonic() + 10
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.005)
    return condition()


def jax_on_gpu():
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jax = pytest.importorskip("jax")
    if jax.default_backend() != "gpu":
        pytest.skip("this JAX doesn't use the GPU")
    return jax


def array_library(name):
    """CuPy or PyTorch behind one set of names."""
    module = pytest.importorskip(name)
    if name == "cupy":
        return SimpleNamespace(
            send=module.asarray,
            fetch=lambda array: array.get(),
            from_dlpack=module.from_dlpack,
            from_interface=module.asarray,
            new_stream=lambda: module.cuda.Stream(non_blocking=True),
            on=lambda stream: stream,
            fill=lambda array, value: array.fill(value),
            copy=lambda array: array.copy(),
        )
    return SimpleNamespace(
        send=lambda values: module.from_numpy(np.asarray(values)).cuda(),
        fetch=lambda tensor: tensor.cpu().numpy(),
        from_dlpack=module.from_dlpack,
        from_interface=lambda array: module.as_tensor(InterfaceOnly(array), device="cuda"),
        new_stream=module.cuda.Stream,
        on=module.cuda.stream,
        fill=lambda tensor, value: tensor.fill_(value),
        copy=lambda tensor: tensor.clone(),
    )


class InterfaceOnly:
    def __init__(self, array):
        self.array = array

    @property
    def __cuda_array_interface__(self):
        return self.array.__cuda_array_interface__


class DlpackOnly:
    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **keywords):
        return self.array.__dlpack__(**keywords)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()
