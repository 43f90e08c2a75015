# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVSHMEM_VENDOR_MAJOR_VERSION: Final[int]
NVSHMEM_VENDOR_MINOR_VERSION: Final[int]
NVSHMEM_VENDOR_PATCH_VERSION: Final[int]
NVSHMEM_VENDOR_PACKAGE_VERSION: Final[int]
NVSHMEM_VENDOR_BASE_VERSION_STRING: Final[str]
NVSHMEM_VENDOR_NUMERIC_VERSION_STRING: Final[str]
NVSHMEM_VENDOR_ARTIFACT_VERSION_STRING: Final[str]
NVSHMEM_VENDOR_PACKAGE_VERSION_STRING: Final[str]
NVSHMEM_VENDOR_PACKAGE_RELEASE_STRING: Final[str]
NVSHMEM_VENDOR_RPM_PACKAGE_VERSION_STRING: Final[str]
NVSHMEM_VENDOR_RPM_PACKAGE_RELEASE_STRING: Final[str]
NVSHMEM_VENDOR_VERSION_STAGE: Final[str]
NVSHMEM_VENDOR_VERSION_STAGE_NUMBER: Final[str]
NVSHMEM_VENDOR_STRING: Final[str]


class _Enums_c_api_nvshmem_version:
    ...
