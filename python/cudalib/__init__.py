"""NVIDIA's CUDA libraries, found at run time.

Each library is a module: cu, cuda, cublas, cublaslt, cufft, curand, cusolver, cusparse, nvrtc,
nvjitlink, nccl, cudnn, nvml, npp, nvjpeg and more, which `dir(cudalib)` lists. `sugar` has device
arrays, FFTs, matrix products and kernels.
"""

from cudalib import _core
from cudalib._core import Error, Handle, LibraryNotFound, SymbolNotFound

__version__ = "1.1.0"
__all__ = [
    "Error",
    "Handle",
    "LibraryNotFound",
    "SymbolNotFound",
    "available",
    "bind",
    "cuda_major",
    "debug",
    "device_count",
    "get_lib",
    "trace",
    "visible_device_count",
]

# The modules of the folders in CUDALIB_BINDINGS.
__path__ += [f"{folder}/python" for folder in _core.find_folders(_core.__file__)]

# Nothing that costs time is imported before it is used, `typing` included.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from cudalib import cu as cu
    from cudalib import cublas as cublas
    from cudalib import cublaslt as cublaslt
    from cudalib import cuda as cuda
    from cudalib import cudnn as cudnn
    from cudalib import cudss as cudss
    from cudalib import cufft as cufft
    from cudalib import cufftw as cufftw
    from cudalib import cufile as cufile
    from cudalib import cupti as cupti
    from cudalib import curand as curand
    from cudalib import cusolver as cusolver
    from cudalib import cusparse as cusparse
    from cudalib import cusparselt as cusparselt
    from cudalib import custatevec as custatevec
    from cudalib import cutensor as cutensor
    from cudalib import cutensornet as cutensornet
    from cudalib import mathdx as mathdx
    from cudalib import nccl as nccl
    from cudalib import npp as npp
    from cudalib import nvcomp as nvcomp
    from cudalib import nvfatbin as nvfatbin
    from cudalib import nvjitlink as nvjitlink
    from cudalib import nvjpeg as nvjpeg
    from cudalib import nvjpeg2k as nvjpeg2k
    from cudalib import nvml as nvml
    from cudalib import nvrtc as nvrtc
    from cudalib import nvshmem as nvshmem
    from cudalib import nvtiff as nvtiff
    from cudalib import nvtx as nvtx
    from cudalib import nvvm as nvvm
    from cudalib import sugar as sugar
    from cudalib import testing as testing
    from cudalib._bind import bind
    from cudalib._debug import debug
    from cudalib._trace import trace
    from cudalib.utils import get_lib
else:
    _HOMES = {"bind": "_bind", "debug": "_debug", "get_lib": "utils", "trace": "_trace"}

    def __getattr__(name: str) -> object:
        home = f"cudalib.{_HOMES.get(name, name)}"
        try:
            if name.isidentifier() and name[0] != "_":
                module = __import__(home, fromlist=["__name__"])
                return getattr(module, name) if name in _HOMES else module
        except ModuleNotFoundError as error:
            if error.name != home:
                raise
            _core.read_folders()  # one that can't be read may be why the module is missing
        raise AttributeError(f"module 'cudalib' has no attribute {name!r}")

    def __dir__() -> list[str]:
        import pkgutil

        modules = (found.name for found in pkgutil.iter_modules(__path__))
        return sorted({*__all__, "__version__", *(name for name in modules if name[0] != "_")})


def available(name: str) -> bool:
    """Whether the library's file loads, which it does without a GPU. Never raises."""
    return isinstance(name, str) and name.isascii() and bool(_core.part("loader").available(name))


def device_count() -> int:
    """The number of usable GPUs; 0 without a driver. Never raises."""
    return int(_core.part("loader").device_count())


def visible_device_count() -> int:
    """The number of GPUs that CUDA_VISIBLE_DEVICES leaves, by NVML; 0 without it. Never raises.

    It doesn't start CUDA, so the process may still fork.
    """
    return int(_core.part("loader").visible_device_count())


def cuda_major() -> int:
    """The CUDA major that serves this process. Asking fixes it."""
    return int(_core.part("loader").cuda_major())
