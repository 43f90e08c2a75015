"""Texture references, which left CUDA in version 12."""

import ctypes
from collections.abc import Callable
from typing import NoReturn

from cudalib import SymbolNotFound
from cudalib._module import generated


class textureReference(ctypes.Structure):
    """Kept so that old programs import. No call takes it."""

    _fields_ = (
        ("normalized", ctypes.c_int),
        ("filterMode", ctypes.c_int),
        ("addressMode", ctypes.c_int * 3),
        ("channelDesc", generated("cuda", "cudaChannelFormatDesc")),
    )


def _removed(name: str, replacement: str) -> Callable[..., NoReturn]:
    message = (
        f"{name}: CUDA has dropped texture references. Use {replacement}, and give the kernel "
        "the cudaTextureObject_t from cudaCreateTextureObject as an argument"
    )

    def refuse(*arguments: object) -> NoReturn:
        raise SymbolNotFound(message)

    refuse.__name__ = refuse.__qualname__ = name
    refuse.__doc__ = message
    return refuse


cudaBindTexture = _removed("cudaBindTexture", "a texture object on cudaResourceTypeLinear")
cudaBindTextureToArray = _removed(
    "cudaBindTextureToArray", "a texture object on cudaResourceTypeArray"
)
cudaGetTextureAlignmentOffset = _removed(
    "cudaGetTextureAlignmentOffset", "a texture object on memory aligned to textureAlignment"
)
cudaGetTextureReference = _removed("cudaGetTextureReference", "a texture object")
cudaUnbindTexture = _removed("cudaUnbindTexture", "cudaDestroyTextureObject")
