# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVSHMEM_TRANSPORT_PLUGIN_MAJOR_VERSION: Final[int]
NVSHMEM_TRANSPORT_PLUGIN_MINOR_VERSION: Final[int]
NVSHMEM_TRANSPORT_PLUGIN_PATCH_VERSION: Final[int]
NVSHMEM_BOOTSTRAP_PLUGIN_MAJOR_VERSION: Final[int]
NVSHMEM_BOOTSTRAP_PLUGIN_MINOR_VERSION: Final[int]
NVSHMEM_BOOTSTRAP_PLUGIN_PATCH_VERSION: Final[int]
NVSHMEM_BUILD_VARS: Final[str]


class _Enums_non_abi_nvshmem_version:
    ...
