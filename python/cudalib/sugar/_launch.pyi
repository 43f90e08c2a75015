from collections.abc import Sequence
from ctypes import Structure
from typing import SupportsIndex, TypeAlias, final, overload

_Extent: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | Structure

@final
class Launch:
    def __call__(self, *arguments: object) -> None: ...

@final
class Kernel:
    @overload
    def __call__(
        self,
        grid: _Extent,
        block: _Extent,
        shared_mem: SupportsIndex = 0,
        stream: object = None,
        *,
        cooperative: bool = False,
        cluster: _Extent | None = None,
    ) -> Launch: ...
    @overload
    def __call__(
        self,
        gridDim: _Extent,
        blockDim: _Extent,
        sharedMem: SupportsIndex = 0,
        tokens: object = None,
    ) -> Launch: ...
    @property
    def name(self) -> str: ...
    @property
    def parameters(self) -> tuple[str, ...]: ...
    @property
    def function(self) -> int: ...
