"""The runtime API as python-cuda had it."""

from typing import Any

from cudalib._legacy._launch import (
    cudaConfigureCall,
    cudaGetLastError,
    cudaLaunch,
    cudaPeekAtLastError,
    cudaSetupArgument,
)
from cudalib._legacy._symbols import (
    cudaGetSymbolAddress,
    cudaGetSymbolSize,
    cudaMemcpyFromSymbol,
    cudaMemcpyFromSymbolAsync,
    cudaMemcpyToSymbol,
    cudaMemcpyToSymbolAsync,
)
from cudalib._legacy._textures import (
    cudaBindTexture,
    cudaBindTextureToArray,
    cudaGetTextureAlignmentOffset,
    cudaGetTextureReference,
    cudaUnbindTexture,
    textureReference,
)
from cudalib._module import generated

__all__ = [
    "cudaBindTexture",
    "cudaBindTextureToArray",
    "cudaConfigureCall",
    "cudaGetLastError",
    "cudaGetSymbolAddress",
    "cudaGetSymbolSize",
    "cudaGetTextureAlignmentOffset",
    "cudaGetTextureReference",
    "cudaLaunch",
    "cudaMemcpyFromSymbol",
    "cudaMemcpyFromSymbolAsync",
    "cudaMemcpyToSymbol",
    "cudaMemcpyToSymbolAsync",
    "cudaPeekAtLastError",
    "cudaSetDoubleForDevice",
    "cudaSetDoubleForHost",
    "cudaSetupArgument",
    "cudaThreadExit",
    "cudaThreadSynchronize",
    "cudaUnbindTexture",
    "textureReference",
]


def cudaThreadSynchronize() -> int:
    """cudaDeviceSynchronize under its old name."""
    return int(generated("cuda", "cudaDeviceSynchronize")())


def cudaThreadExit() -> int:
    """cudaDeviceReset under its old name. It resets the device for every thread."""
    return int(generated("cuda", "cudaDeviceReset")())


def cudaSetDoubleForDevice(d: Any) -> int:
    """Leave the number as it is, since every GPU has double precision."""
    return 0


cudaSetDoubleForHost = cudaSetDoubleForDevice
