"""Random programs that mix producers, streams, temporaries and a busy GPU, against NumPy."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import pytest

from cudalib import cu, cublas, cuda
from cudalib.sugar import blas, fft
from cudalib.sugar.memory import Linear
from support.streams import DlpackOnly, array_library, jax_on_gpu, kernels, side_stream, stall
from support.sugar import on_device

N = 4096
STEPS = 300


class Program:
    """Each step passes a temporary through one call. Nothing waits until all have been queued."""

    def __init__(self, seed, stack):
        self.choose = random.Random(seed).choice
        self.generator = np.random.default_rng(seed)
        self.jnp = jax_on_gpu().numpy
        self.libraries = [array_library("cupy"), array_library("torch")]
        self.peer_streams = [[peer.new_stream() for _ in range(2)] for peer in self.libraries]
        self.streams = [None, *(stack.enter_context(side_stream()) for _ in range(2))]
        self.handle = stack.enter_context(cublas.create())

    def temporary(self, values, peer, stream):
        """A new array of `values`, which may still be being computed."""
        producer = self.choose(["numpy", "jax", "linear", "peer", "dlpack", "view"])
        if producer == "numpy":
            return values.copy()
        if producer == "jax":
            return self.jnp.asarray(values) * 1
        if producer == "linear":
            return on_device(values)
        if producer == "view":
            return self.choose([peer.from_dlpack, peer.from_interface])(on_device(values))
        source = peer.send(values)
        stall(stream, self.choose([0, 0.001]))
        array = peer.copy(source)
        return DlpackOnly(array) if producer == "dlpack" else array

    def copy_of(self, x, out):
        """A Linear that will equal `x`; `out` is one of zeros."""
        on_host = isinstance(x, np.ndarray)
        call = self.choose(["from_numpy", "saxpy", "fft", "memcpy", "cublas", "kernel"])
        stream = self.choose(self.streams)
        stall(stream, self.choose([0, 0.002]))
        if call == "from_numpy":
            return out.from_numpy(x)
        if call == "saxpy":
            return blas.gpu_saxpy(x, out, 1, True)
        if call == "fft":
            return fft.irfft(fft.rfft(x, True), N, True)
        if call == "memcpy" or on_host:
            cu.memcpy_async(out, x, 4 * N, stream)
        elif call == "cublas":
            cublas.set_stream(self.handle, stream)
            cublas.scopy(self.handle, N, x, 1, out, 1)
        else:
            kernels().add(1, 256, stream=stream)(N, x, out)
        return out

    def run(self):
        expected = self.generator.integers(-99, 99, (STEPS, N)).astype("float32")
        outs = [on_device(np.zeros(N, "float32")) for _ in expected]
        results = []
        for values in expected:
            index = self.choose([0, 1])
            peer, stream = self.libraries[index], self.choose(self.peer_streams[index])
            with peer.on(stream):
                result = self.copy_of(self.temporary(values, peer, stream), outs.pop())
                lend = self.choose([None, peer.from_dlpack, peer.from_interface])
                if lend:
                    view = lend(result)
                    stall(stream, 0.001)
                    result = (peer, peer.copy(view))
                    del view
            results.append(result)
        cuda.device_synchronize()
        actual = [r.to_numpy() if isinstance(r, Linear) else r[0].fetch(r[1]) for r in results]
        np.testing.assert_allclose(actual, expected, rtol=0, atol=1e-3)


def run(seed):
    cuda.set_device(0)
    with ExitStack() as stack:
        Program(seed, stack).run()


@pytest.mark.parametrize("seed", range(3))
def test_on_one_thread(seed):
    run(seed)


def test_on_several_threads():
    jax_on_gpu(), kernels()
    with ThreadPoolExecutor(3) as threads:
        assert len(list(threads.map(run, range(10, 13)))) == 3
