# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompCRC32DeducedMaxInputChunkBytes: Final[int]
nvcompCRC32: Final[nvcompCRC32Spec_t]
nvcompCRC32_C: Final[nvcompCRC32Spec_t]
nvcompCRC32_D: Final[nvcompCRC32Spec_t]
nvcompCRC32_Q: Final[nvcompCRC32Spec_t]
nvcompCRC32_MEF: Final[nvcompCRC32Spec_t]
nvcompCRC32_XFER: Final[nvcompCRC32Spec_t]
nvcompCRC32_BZIP2: Final[nvcompCRC32Spec_t]
nvcompCRC32_POSIX: Final[nvcompCRC32Spec_t]
nvcompCRC32_JAMCRC: Final[nvcompCRC32Spec_t]
nvcompCRC32_MPEG_2: Final[nvcompCRC32Spec_t]
nvcompCRC32_AUTOSAR: Final[nvcompCRC32Spec_t]
nvcompCRC32_CD_ROM_EDC: Final[nvcompCRC32Spec_t]
nvcompCRC32WarpKernel: Final[int]
nvcompCRC32BlockKernel: Final[int]
nvcompCRC32OnlySegment: Final[int]
nvcompCRC32FirstSegment: Final[int]
nvcompCRC32MidSegment: Final[int]
nvcompCRC32LastSegment: Final[int]

class nvcompCRC32Spec_t(ctypes.Structure):
    poly: int
    init: int
    ref_in: Any
    ref_out: Any
    xorout: int
    reserved: Any

class nvcompCRC32KernelConf_t(ctypes.Structure):
    kernel_kind: int
    bytes_per_read: int
    blocks_per_msg: int
    reserved: Any

class nvcompBatchedCRC32Opts_t(ctypes.Structure):
    spec: _Nested[nvcompCRC32Spec_t]
    kernel_conf: _Nested[nvcompCRC32KernelConf_t]
    reserved: Any

nvcompCRC32KernelKind_t: TypeAlias = ctypes.c_int32
nvcompCRC32SegmentKind_t: TypeAlias = ctypes.c_int32

class _Enums_nvcomp_crc32:
    class nvcompCRC32KernelKind_t(_enum.IntEnum):
        nvcompCRC32WarpKernel = 0
        nvcompCRC32BlockKernel = 1
    class nvcompCRC32SegmentKind_t(_enum.IntEnum):
        nvcompCRC32OnlySegment = 0
        nvcompCRC32FirstSegment = 1
        nvcompCRC32MidSegment = 2
        nvcompCRC32LastSegment = 3
