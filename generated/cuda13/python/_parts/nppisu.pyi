# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
from typing import Any
from typing import overload as _overload

from cudalib._headers.builtin_types import *
from cudalib._headers.channel_descriptor import *
from cudalib._headers.crt_host_defines import *
from cudalib._headers.cuda_runtime import *
from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.device_types import *
from cudalib._headers.driver_functions import *
from cudalib._headers.driver_types import *
from cudalib._headers.library_types import *
from cudalib._headers.nppdefs import *
from cudalib._headers.nppi_support_functions import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_functions import *
from cudalib._headers.vector_types import *
from cudalib._typing import *

def i_free(pData: DeviceArray[Any]) -> None: ...
def i_malloc_16s_c1(nWidthPixels: Integer, nHeightPixels: Integer) -> tuple[int, int]: ...
i_malloc_16s_c2 = i_malloc_16s_c1
i_malloc_16s_c4 = i_malloc_16s_c1
i_malloc_16sc_c1 = i_malloc_16s_c1
i_malloc_16sc_c2 = i_malloc_16s_c1
i_malloc_16sc_c3 = i_malloc_16s_c1
i_malloc_16sc_c4 = i_malloc_16s_c1
i_malloc_16u_c1 = i_malloc_16s_c1
i_malloc_16u_c2 = i_malloc_16s_c1
i_malloc_16u_c3 = i_malloc_16s_c1
i_malloc_16u_c4 = i_malloc_16s_c1
i_malloc_32f_c1 = i_malloc_16s_c1
i_malloc_32f_c2 = i_malloc_16s_c1
i_malloc_32f_c3 = i_malloc_16s_c1
i_malloc_32f_c4 = i_malloc_16s_c1
i_malloc_32fc_c1 = i_malloc_16s_c1
i_malloc_32fc_c2 = i_malloc_16s_c1
i_malloc_32fc_c3 = i_malloc_16s_c1
i_malloc_32fc_c4 = i_malloc_16s_c1
i_malloc_32s_c1 = i_malloc_16s_c1
i_malloc_32s_c3 = i_malloc_16s_c1
i_malloc_32s_c4 = i_malloc_16s_c1
i_malloc_32sc_c1 = i_malloc_16s_c1
i_malloc_32sc_c2 = i_malloc_16s_c1
i_malloc_32sc_c3 = i_malloc_16s_c1
i_malloc_32sc_c4 = i_malloc_16s_c1
i_malloc_8u_c1 = i_malloc_16s_c1
i_malloc_8u_c2 = i_malloc_16s_c1
i_malloc_8u_c3 = i_malloc_16s_c1
i_malloc_8u_c4 = i_malloc_16s_c1
nppiFree = i_free
def nppiMalloc_16s_C1(nWidthPixels: Integer, nHeightPixels: Integer, pStepBytes: Pointer) -> int: ...
nppiMalloc_16s_C2 = nppiMalloc_16s_C1
nppiMalloc_16s_C4 = nppiMalloc_16s_C1
nppiMalloc_16sc_C1 = nppiMalloc_16s_C1
nppiMalloc_16sc_C2 = nppiMalloc_16s_C1
nppiMalloc_16sc_C3 = nppiMalloc_16s_C1
nppiMalloc_16sc_C4 = nppiMalloc_16s_C1
nppiMalloc_16u_C1 = nppiMalloc_16s_C1
nppiMalloc_16u_C2 = nppiMalloc_16s_C1
nppiMalloc_16u_C3 = nppiMalloc_16s_C1
nppiMalloc_16u_C4 = nppiMalloc_16s_C1
nppiMalloc_32f_C1 = nppiMalloc_16s_C1
nppiMalloc_32f_C2 = nppiMalloc_16s_C1
nppiMalloc_32f_C3 = nppiMalloc_16s_C1
nppiMalloc_32f_C4 = nppiMalloc_16s_C1
nppiMalloc_32fc_C1 = nppiMalloc_16s_C1
nppiMalloc_32fc_C2 = nppiMalloc_16s_C1
nppiMalloc_32fc_C3 = nppiMalloc_16s_C1
nppiMalloc_32fc_C4 = nppiMalloc_16s_C1
nppiMalloc_32s_C1 = nppiMalloc_16s_C1
nppiMalloc_32s_C3 = nppiMalloc_16s_C1
nppiMalloc_32s_C4 = nppiMalloc_16s_C1
nppiMalloc_32sc_C1 = nppiMalloc_16s_C1
nppiMalloc_32sc_C2 = nppiMalloc_16s_C1
nppiMalloc_32sc_C3 = nppiMalloc_16s_C1
nppiMalloc_32sc_C4 = nppiMalloc_16s_C1
nppiMalloc_8u_C1 = nppiMalloc_16s_C1
nppiMalloc_8u_C2 = nppiMalloc_16s_C1
nppiMalloc_8u_C3 = nppiMalloc_16s_C1
nppiMalloc_8u_C4 = nppiMalloc_16s_C1
