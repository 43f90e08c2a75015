"""What `make demo` runs: an FFT and a matrix product, or without a GPU, calls that need none."""

import argparse
import sys

import numpy as np

import cudalib
from cudalib import cublas, cuda, cufft, curand, nvrtc
from cudalib.sugar.memory import Linear

LIBRARIES = ("cudart", "cublas", "cufft", "curand", "nvrtc")
OLDEST_MAJOR = 12


def compare(work: str, result: np.ndarray, expected: np.ndarray) -> None:
    error = np.abs(result - expected).max() / np.abs(expected).max()
    print(f"{work}: relative error {error:.1e} against NumPy")
    if not error < 1e-5:
        sys.exit("That is too large.")


def on_the_gpu() -> None:
    print(f"GPU: {cuda.get_device_properties(0).name.decode()}")
    random = np.random.default_rng(0)

    signal = random.standard_normal(2048, np.float32).view(np.complex64)
    x, y = Linear(1024, "complex64").from_numpy(signal), Linear(1024, "complex64")
    with cufft.plan1d(1024, cufft.CUFFT_C2C, 1) as plan:
        cufft.exec_c2c(plan, x, y, cufft.CUFFT_FORWARD)
    compare("cuFFT, 1,024 points", y.to_numpy(), np.fft.fft(signal))

    n, as_is = 512, cublas.CUBLAS_OP_N
    left, right = random.standard_normal((2, n, n), np.float32)
    a, b, c = (Linear((n, n), order="F").from_numpy(array) for array in (left, right, left))
    with cublas.create() as handle:
        cublas.sgemm(handle, as_is, as_is, n, n, n, 1.0, a, n, b, n, 0.0, c, n)
    compare("cuBLAS, 512x512", c.to_numpy(), left @ right)


def without_a_gpu() -> None:
    print("There is no GPU, so these are calls that need none.")
    numbers = np.empty(100_000, np.float32)
    with curand.create_generator_host(curand.CURAND_RNG_PSEUDO_DEFAULT) as generator:
        curand.generate_normal(generator, numbers, numbers.size, 0.0, 1.0)
    print(f"cuRAND, 100,000 normals: mean {numbers.mean():.3f}, deviation {numbers.std():.3f}")

    source = "__global__ void twice(float* x) { x[threadIdx.x] *= 2; }"
    with nvrtc.create_program(source, "twice.cu", 0, None, None) as program:
        nvrtc.compile_program(program, 0, None)
        print(f"NVRTC, one kernel: {len(nvrtc.get_ptx(program).splitlines())} lines of PTX")


def missing_wheels() -> str | None:
    """What pip must install, unless the libraries are here and the driver can run them."""
    major = cudalib.cuda_major()
    newest = cudalib.get_lib("cuda").version // 1000 if cudalib.available("cuda") else major
    if OLDEST_MAJOR <= newest < major:
        return f"cudalib[cu{newest}]"
    return None if all(map(cudalib.available, LIBRARIES)) else f"cudalib[cu{major}]"


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument(
    "--find-cuda", action="store_true", help="only look for CUDA: if it is missing, name its wheels"
)
only_find = parser.parse_args().find_cuda
if wheels := missing_wheels():
    if not only_find:
        sys.exit(f'The demo needs CUDA libraries that can run here: pip install "{wheels}"')
    print(wheels)
    sys.exit(1)
if only_find:
    sys.exit()

for name in LIBRARIES:
    library = cudalib.get_lib(name)
    print(f"{name} {library.version}: {library.path}")
if cudalib.device_count():
    on_the_gpu()
else:
    without_a_gpu()
