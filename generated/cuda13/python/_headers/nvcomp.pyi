# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._headers.nvcomp_shared_types import *
from cudalib._headers.nvcomp_version import *
from cudalib._headers.nvcomp_ans import *
from cudalib._headers.nvcomp_bitcomp import *
from cudalib._headers.nvcomp_cascaded import *
from cudalib._headers.nvcomp_crc32 import *
from cudalib._headers.nvcomp_deflate import *
from cudalib._headers.nvcomp_gdeflate import *
from cudalib._headers.nvcomp_gzip import *
from cudalib._headers.nvcomp_lz4 import *
from cudalib._headers.nvcomp_snappy import *
from cudalib._headers.nvcomp_zstd import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque



class _Enums_nvcomp:
    ...
