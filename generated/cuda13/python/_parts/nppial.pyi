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
from cudalib._headers.nppi_arithmetic_and_logical_operations import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_functions import *
from cudalib._headers.vector_types import *
from cudalib._typing import *

def i_abs_16f_c1ir_ctx(pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_16f_c1r_ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_abs_16f_c3ir_ctx = i_abs_16f_c1ir_ctx
i_abs_16f_c3r_ctx = i_abs_16f_c1r_ctx
i_abs_16f_c4ir_ctx = i_abs_16f_c1ir_ctx
i_abs_16f_c4r_ctx = i_abs_16f_c1r_ctx
def i_abs_16s_ac4ir_ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_16s_ac4r_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_abs_16s_c1ir_ctx = i_abs_16s_ac4ir_ctx
i_abs_16s_c1r_ctx = i_abs_16s_ac4r_ctx
i_abs_16s_c3ir_ctx = i_abs_16s_ac4ir_ctx
i_abs_16s_c3r_ctx = i_abs_16s_ac4r_ctx
i_abs_16s_c4ir_ctx = i_abs_16s_ac4ir_ctx
i_abs_16s_c4r_ctx = i_abs_16s_ac4r_ctx
def i_abs_32f_ac4ir_ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_32f_ac4r_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_abs_32f_c1ir_ctx = i_abs_32f_ac4ir_ctx
i_abs_32f_c1r_ctx = i_abs_32f_ac4r_ctx
i_abs_32f_c3ir_ctx = i_abs_32f_ac4ir_ctx
i_abs_32f_c3r_ctx = i_abs_32f_ac4r_ctx
i_abs_32f_c4ir_ctx = i_abs_32f_ac4ir_ctx
i_abs_32f_c4r_ctx = i_abs_32f_ac4r_ctx
def i_abs_diff_16f_c1r_ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, pSrc2: DeviceArray[float16], nSrc2Step: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_diff_16u_c1r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_diff_32f_c1r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pSrc2: DeviceArray[float32], nSrc2Step: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_diff_8u_c1r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_abs_diff_8u_c3r_ctx = i_abs_diff_8u_c1r_ctx
i_abs_diff_8u_c4r_ctx = i_abs_diff_8u_c1r_ctx
def i_abs_diff_c_16u_c1r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nConstant: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_diff_c_32f_c1r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nConstant: Real, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_diff_c_8u_c1r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nConstant: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_diff_device_c_16u_c1r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pConstant: DeviceArray[uint16], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_diff_device_c_32f_c1r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pConstant: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_abs_diff_device_c_8u_c1r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pConstant: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_16f_c1ir_ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_16f_c1r_ctx = i_abs_diff_16f_c1r_ctx
i_add_16f_c3ir_ctx = i_add_16f_c1ir_ctx
i_add_16f_c3r_ctx = i_abs_diff_16f_c1r_ctx
i_add_16f_c4ir_ctx = i_add_16f_c1ir_ctx
i_add_16f_c4r_ctx = i_abs_diff_16f_c1r_ctx
def i_add_16s_ac4irsfs_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_16s_ac4rsfs_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pSrc2: DeviceArray[int16], nSrc2Step: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_16s_c1irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_add_16s_c1rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_add_16s_c3irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_add_16s_c3rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_add_16s_c4irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_add_16s_c4rsfs_ctx = i_add_16s_ac4rsfs_ctx
def i_add_16sc_ac4irsfs_ctx(pSrc: DeviceArray[Npp16sc], nSrcStep: Integer, pSrcDst: DeviceArray[Npp16sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_16sc_ac4rsfs_ctx(pSrc1: DeviceArray[Npp16sc], nSrc1Step: Integer, pSrc2: DeviceArray[Npp16sc], nSrc2Step: Integer, pDst: DeviceArray[Npp16sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_16sc_c1irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_add_16sc_c1rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_add_16sc_c3irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_add_16sc_c3rsfs_ctx = i_add_16sc_ac4rsfs_ctx
def i_add_16u_ac4irsfs_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_16u_ac4rsfs_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_16u_c1irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_add_16u_c1rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_add_16u_c3irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_add_16u_c3rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_add_16u_c4irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_add_16u_c4rsfs_ctx = i_add_16u_ac4rsfs_ctx
def i_add_32f_ac4ir_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_32f_ac4r_ctx = i_abs_diff_32f_c1r_ctx
i_add_32f_c1ir_ctx = i_add_32f_ac4ir_ctx
i_add_32f_c1r_ctx = i_abs_diff_32f_c1r_ctx
i_add_32f_c3ir_ctx = i_add_32f_ac4ir_ctx
i_add_32f_c3r_ctx = i_abs_diff_32f_c1r_ctx
i_add_32f_c4ir_ctx = i_add_32f_ac4ir_ctx
i_add_32f_c4r_ctx = i_abs_diff_32f_c1r_ctx
def i_add_32fc_ac4ir_ctx(pSrc: DeviceArray[complex64], nSrcStep: Integer, pSrcDst: DeviceArray[complex64], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_32fc_ac4r_ctx(pSrc1: DeviceArray[complex64], nSrc1Step: Integer, pSrc2: DeviceArray[complex64], nSrc2Step: Integer, pDst: DeviceArray[complex64], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_32fc_c1ir_ctx = i_add_32fc_ac4ir_ctx
i_add_32fc_c1r_ctx = i_add_32fc_ac4r_ctx
i_add_32fc_c3ir_ctx = i_add_32fc_ac4ir_ctx
i_add_32fc_c3r_ctx = i_add_32fc_ac4r_ctx
i_add_32fc_c4ir_ctx = i_add_32fc_ac4ir_ctx
i_add_32fc_c4r_ctx = i_add_32fc_ac4r_ctx
def i_add_32s_c1irsfs_ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_32s_c1r_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pSrc2: DeviceArray[int32], nSrc2Step: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_32s_c1rsfs_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pSrc2: DeviceArray[int32], nSrc2Step: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_32s_c3irsfs_ctx = i_add_32s_c1irsfs_ctx
i_add_32s_c3rsfs_ctx = i_add_32s_c1rsfs_ctx
def i_add_32sc_ac4irsfs_ctx(pSrc: DeviceArray[Npp32sc], nSrcStep: Integer, pSrcDst: DeviceArray[Npp32sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_32sc_ac4rsfs_ctx(pSrc1: DeviceArray[Npp32sc], nSrc1Step: Integer, pSrc2: DeviceArray[Npp32sc], nSrc2Step: Integer, pDst: DeviceArray[Npp32sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_32sc_c1irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_add_32sc_c1rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_add_32sc_c3irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_add_32sc_c3rsfs_ctx = i_add_32sc_ac4rsfs_ctx
def i_add_8u_ac4irsfs_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_8u_ac4rsfs_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_8u_c1irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_add_8u_c1rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_add_8u_c3irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_add_8u_c3rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_add_8u_c4irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_add_8u_c4rsfs_ctx = i_add_8u_ac4rsfs_ctx
def i_add_c_16f_c1ir_ctx(nConstant: Real, pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16f_c1r_ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, nConstant: Real, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16f_c3ir_ctx(aConstants: HostValues[float32], pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16f_c3r_ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, aConstants: HostValues[float32], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_c_16f_c4ir_ctx = i_add_c_16f_c3ir_ctx
i_add_c_16f_c4r_ctx = i_add_c_16f_c3r_ctx
def i_add_c_16s_ac4irsfs_ctx(aConstants: HostValues[int16], pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16s_ac4rsfs_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, aConstants: HostValues[int16], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16s_c1irsfs_ctx(nConstant: Integer, pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16s_c1rsfs_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_c_16s_c3irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_add_c_16s_c3rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_add_c_16s_c4irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_add_c_16s_c4rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
def i_add_c_16sc_ac4irsfs_ctx(aConstants: HostValues[Npp16sc], pSrcDst: DeviceArray[Npp16sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16sc_ac4rsfs_ctx(pSrc1: DeviceArray[Npp16sc], nSrc1Step: Integer, aConstants: HostValues[Npp16sc], pDst: DeviceArray[Npp16sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16sc_c1irsfs_ctx(nConstant: Struct[Npp16sc], pSrcDst: DeviceArray[Npp16sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16sc_c1rsfs_ctx(pSrc1: DeviceArray[Npp16sc], nSrc1Step: Integer, nConstant: Struct[Npp16sc], pDst: DeviceArray[Npp16sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_c_16sc_c3irsfs_ctx = i_add_c_16sc_ac4irsfs_ctx
i_add_c_16sc_c3rsfs_ctx = i_add_c_16sc_ac4rsfs_ctx
def i_add_c_16u_ac4irsfs_ctx(aConstants: HostValues[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16u_ac4rsfs_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, aConstants: HostValues[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16u_c1irsfs_ctx(nConstant: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_16u_c1rsfs_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_c_16u_c3irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_add_c_16u_c3rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_add_c_16u_c4irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_add_c_16u_c4rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
def i_add_c_32f_ac4ir_ctx(aConstants: HostValues[float32], pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32f_ac4r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, aConstants: HostValues[float32], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32f_c1ir_ctx(nConstant: Real, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32f_c1r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, nConstant: Real, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_c_32f_c3ir_ctx = i_add_c_32f_ac4ir_ctx
i_add_c_32f_c3r_ctx = i_add_c_32f_ac4r_ctx
i_add_c_32f_c4ir_ctx = i_add_c_32f_ac4ir_ctx
i_add_c_32f_c4r_ctx = i_add_c_32f_ac4r_ctx
def i_add_c_32fc_ac4ir_ctx(aConstants: HostValues[complex64], pSrcDst: DeviceArray[complex64], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32fc_ac4r_ctx(pSrc1: DeviceArray[complex64], nSrc1Step: Integer, aConstants: HostValues[complex64], pDst: DeviceArray[complex64], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32fc_c1ir_ctx(nConstant: Complex, pSrcDst: DeviceArray[complex64], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32fc_c1r_ctx(pSrc1: DeviceArray[complex64], nSrc1Step: Integer, nConstant: Complex, pDst: DeviceArray[complex64], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_c_32fc_c3ir_ctx = i_add_c_32fc_ac4ir_ctx
i_add_c_32fc_c3r_ctx = i_add_c_32fc_ac4r_ctx
i_add_c_32fc_c4ir_ctx = i_add_c_32fc_ac4ir_ctx
i_add_c_32fc_c4r_ctx = i_add_c_32fc_ac4r_ctx
def i_add_c_32s_c1irsfs_ctx(nConstant: Integer, pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32s_c1rsfs_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32s_c3irsfs_ctx(aConstants: HostValues[int32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32s_c3rsfs_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, aConstants: HostValues[int32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32sc_ac4irsfs_ctx(aConstants: HostValues[Npp32sc], pSrcDst: DeviceArray[Npp32sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32sc_ac4rsfs_ctx(pSrc1: DeviceArray[Npp32sc], nSrc1Step: Integer, aConstants: HostValues[Npp32sc], pDst: DeviceArray[Npp32sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32sc_c1irsfs_ctx(nConstant: Struct[Npp32sc], pSrcDst: DeviceArray[Npp32sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_32sc_c1rsfs_ctx(pSrc1: DeviceArray[Npp32sc], nSrc1Step: Integer, nConstant: Struct[Npp32sc], pDst: DeviceArray[Npp32sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_c_32sc_c3irsfs_ctx = i_add_c_32sc_ac4irsfs_ctx
i_add_c_32sc_c3rsfs_ctx = i_add_c_32sc_ac4rsfs_ctx
def i_add_c_8u_ac4irsfs_ctx(aConstants: HostValues[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_8u_ac4rsfs_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, aConstants: HostValues[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_8u_c1irsfs_ctx(nConstant: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_c_8u_c1rsfs_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_c_8u_c3irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_add_c_8u_c3rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_add_c_8u_c4irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_add_c_8u_c4rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
def i_add_device_c_16f_c1ir_ctx(pConstant: DeviceArray[float32], pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16f_c1r_ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, pConstant: DeviceArray[float32], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16f_c3ir_ctx(pConstants: DeviceArray[float32], pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16f_c3r_ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, pConstants: DeviceArray[float32], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_device_c_16f_c4ir_ctx = i_add_device_c_16f_c3ir_ctx
i_add_device_c_16f_c4r_ctx = i_add_device_c_16f_c3r_ctx
def i_add_device_c_16s_ac4irsfs_ctx(pConstants: DeviceArray[int16], pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16s_ac4rsfs_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pConstants: DeviceArray[int16], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16s_c1irsfs_ctx(pConstant: DeviceArray[int16], pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16s_c1rsfs_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pConstant: DeviceArray[int16], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_device_c_16s_c3irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_add_device_c_16s_c3rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_add_device_c_16s_c4irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_add_device_c_16s_c4rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
def i_add_device_c_16u_ac4irsfs_ctx(pConstants: DeviceArray[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16u_ac4rsfs_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pConstants: DeviceArray[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16u_c1irsfs_ctx(pConstant: DeviceArray[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_16u_c1rsfs_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pConstant: DeviceArray[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_device_c_16u_c3irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_add_device_c_16u_c3rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_add_device_c_16u_c4irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_add_device_c_16u_c4rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
def i_add_device_c_32f_ac4ir_ctx(pConstants: DeviceArray[float32], pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_32f_ac4r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pConstants: DeviceArray[float32], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_32f_c1ir_ctx(pConstant: DeviceArray[float32], pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_32f_c1r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pConstant: DeviceArray[float32], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_device_c_32f_c3ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_add_device_c_32f_c3r_ctx = i_add_device_c_32f_ac4r_ctx
i_add_device_c_32f_c4ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_add_device_c_32f_c4r_ctx = i_add_device_c_32f_ac4r_ctx
def i_add_device_c_32s_c1irsfs_ctx(pConstant: DeviceArray[int32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_32s_c1rsfs_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pConstant: DeviceArray[int32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_32s_c3irsfs_ctx(pConstants: DeviceArray[int32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_32s_c3rsfs_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pConstants: DeviceArray[int32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_8u_ac4irsfs_ctx(pConstants: DeviceArray[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_8u_ac4rsfs_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pConstants: DeviceArray[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_8u_c1irsfs_ctx(pConstant: DeviceArray[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_device_c_8u_c1rsfs_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pConstant: DeviceArray[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_device_c_8u_c3irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_add_device_c_8u_c3rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
i_add_device_c_8u_c4irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_add_device_c_8u_c4rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
def i_add_product_16f_c1ir_ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, pSrc2: DeviceArray[float16], nSrc2Step: Integer, pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_product_16u32f_c1imr_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_product_16u32f_c1ir_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_product_32f_c1imr_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pSrc2: DeviceArray[float32], nSrc2Step: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_product_32f_c1ir_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pSrc2: DeviceArray[float32], nSrc2Step: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_product_8u32f_c1imr_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_product_8u32f_c1ir_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_square_16u32f_c1imr_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_square_16u32f_c1ir_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_square_32f_c1imr_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_add_square_32f_c1ir_ctx = i_add_32f_ac4ir_ctx
def i_add_square_8u32f_c1imr_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_square_8u32f_c1ir_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_weighted_16u32f_c1imr_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_weighted_16u32f_c1ir_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_weighted_32f_c1imr_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_weighted_32f_c1ir_ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_weighted_8u32f_c1imr_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_add_weighted_8u32f_c1ir_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_comp_16s_ac1r_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pSrc2: DeviceArray[int16], nSrc2Step: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_comp_16u_ac1r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_comp_16u_ac4r_ctx = i_alpha_comp_16u_ac1r_ctx
def i_alpha_comp_32f_ac1r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pSrc2: DeviceArray[float32], nSrc2Step: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_comp_32f_ac4r_ctx = i_alpha_comp_32f_ac1r_ctx
def i_alpha_comp_32s_ac1r_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pSrc2: DeviceArray[int32], nSrc2Step: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_comp_32s_ac4r_ctx = i_alpha_comp_32s_ac1r_ctx
def i_alpha_comp_32u_ac1r_ctx(pSrc1: DeviceArray[uint32], nSrc1Step: Integer, pSrc2: DeviceArray[uint32], nSrc2Step: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_comp_32u_ac4r_ctx = i_alpha_comp_32u_ac1r_ctx
def i_alpha_comp_8s_ac1r_ctx(pSrc1: DeviceArray[int8], nSrc1Step: Integer, pSrc2: DeviceArray[int8], nSrc2Step: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_comp_8u_ac1r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_comp_8u_ac4r_ctx = i_alpha_comp_8u_ac1r_ctx
def i_alpha_comp_c_16s_c1r_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[int16], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_comp_c_16u_ac4r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_comp_c_16u_c1r_ctx = i_alpha_comp_c_16u_ac4r_ctx
i_alpha_comp_c_16u_c3r_ctx = i_alpha_comp_c_16u_ac4r_ctx
i_alpha_comp_c_16u_c4r_ctx = i_alpha_comp_c_16u_ac4r_ctx
def i_alpha_comp_c_32f_c1r_ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, nAlpha1: Real, pSrc2: DeviceArray[float32], nSrc2Step: Integer, nAlpha2: Real, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_comp_c_32s_c1r_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[int32], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_comp_c_32u_c1r_ctx(pSrc1: DeviceArray[uint32], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[uint32], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_comp_c_8s_c1r_ctx(pSrc1: DeviceArray[int8], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[int8], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_comp_c_8u_ac4r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_comp_c_8u_c1r_ctx = i_alpha_comp_c_8u_ac4r_ctx
i_alpha_comp_c_8u_c3r_ctx = i_alpha_comp_c_8u_ac4r_ctx
i_alpha_comp_c_8u_c4r_ctx = i_alpha_comp_c_8u_ac4r_ctx
def i_alpha_premul_16u_ac4ir_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_premul_16u_ac4r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_premul_8u_ac4ir_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_premul_8u_ac4r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_premul_c_16u_ac4ir_ctx(nAlpha1: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_premul_c_16u_ac4r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, nAlpha1: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_premul_c_16u_c1ir_ctx = i_alpha_premul_c_16u_ac4ir_ctx
i_alpha_premul_c_16u_c1r_ctx = i_alpha_premul_c_16u_ac4r_ctx
i_alpha_premul_c_16u_c3ir_ctx = i_alpha_premul_c_16u_ac4ir_ctx
i_alpha_premul_c_16u_c3r_ctx = i_alpha_premul_c_16u_ac4r_ctx
i_alpha_premul_c_16u_c4ir_ctx = i_alpha_premul_c_16u_ac4ir_ctx
i_alpha_premul_c_16u_c4r_ctx = i_alpha_premul_c_16u_ac4r_ctx
def i_alpha_premul_c_8u_ac4ir_ctx(nAlpha1: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_alpha_premul_c_8u_ac4r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nAlpha1: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_alpha_premul_c_8u_c1ir_ctx = i_alpha_premul_c_8u_ac4ir_ctx
i_alpha_premul_c_8u_c1r_ctx = i_alpha_premul_c_8u_ac4r_ctx
i_alpha_premul_c_8u_c3ir_ctx = i_alpha_premul_c_8u_ac4ir_ctx
i_alpha_premul_c_8u_c3r_ctx = i_alpha_premul_c_8u_ac4r_ctx
i_alpha_premul_c_8u_c4ir_ctx = i_alpha_premul_c_8u_ac4ir_ctx
i_alpha_premul_c_8u_c4r_ctx = i_alpha_premul_c_8u_ac4r_ctx
def i_and_16u_ac4ir_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_and_16u_ac4r_ctx = i_abs_diff_16u_c1r_ctx
i_and_16u_c1ir_ctx = i_and_16u_ac4ir_ctx
i_and_16u_c1r_ctx = i_abs_diff_16u_c1r_ctx
i_and_16u_c3ir_ctx = i_and_16u_ac4ir_ctx
i_and_16u_c3r_ctx = i_abs_diff_16u_c1r_ctx
i_and_16u_c4ir_ctx = i_and_16u_ac4ir_ctx
i_and_16u_c4r_ctx = i_abs_diff_16u_c1r_ctx
def i_and_32s_ac4ir_ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_and_32s_ac4r_ctx = i_add_32s_c1r_ctx
i_and_32s_c1ir_ctx = i_and_32s_ac4ir_ctx
i_and_32s_c1r_ctx = i_add_32s_c1r_ctx
i_and_32s_c3ir_ctx = i_and_32s_ac4ir_ctx
i_and_32s_c3r_ctx = i_add_32s_c1r_ctx
i_and_32s_c4ir_ctx = i_and_32s_ac4ir_ctx
i_and_32s_c4r_ctx = i_add_32s_c1r_ctx
def i_and_8u_ac4ir_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_and_8u_ac4r_ctx = i_abs_diff_8u_c1r_ctx
i_and_8u_c1ir_ctx = i_and_8u_ac4ir_ctx
i_and_8u_c1r_ctx = i_abs_diff_8u_c1r_ctx
i_and_8u_c3ir_ctx = i_and_8u_ac4ir_ctx
i_and_8u_c3r_ctx = i_abs_diff_8u_c1r_ctx
i_and_8u_c4ir_ctx = i_and_8u_ac4ir_ctx
i_and_8u_c4r_ctx = i_abs_diff_8u_c1r_ctx
def i_and_c_16u_ac4ir_ctx(aConstants: HostValues[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_16u_ac4r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, aConstants: HostValues[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_16u_c1ir_ctx(nConstant: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_16u_c1r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_and_c_16u_c3ir_ctx = i_and_c_16u_ac4ir_ctx
i_and_c_16u_c3r_ctx = i_and_c_16u_ac4r_ctx
i_and_c_16u_c4ir_ctx = i_and_c_16u_ac4ir_ctx
i_and_c_16u_c4r_ctx = i_and_c_16u_ac4r_ctx
def i_and_c_32s_ac4ir_ctx(aConstants: HostValues[int32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_32s_ac4r_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, aConstants: HostValues[int32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_32s_c1ir_ctx(nConstant: Integer, pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_32s_c1r_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_and_c_32s_c3ir_ctx = i_and_c_32s_ac4ir_ctx
i_and_c_32s_c3r_ctx = i_and_c_32s_ac4r_ctx
i_and_c_32s_c4ir_ctx = i_and_c_32s_ac4ir_ctx
i_and_c_32s_c4r_ctx = i_and_c_32s_ac4r_ctx
def i_and_c_8u_ac4ir_ctx(aConstants: HostValues[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_8u_ac4r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, aConstants: HostValues[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_8u_c1ir_ctx(nConstant: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_and_c_8u_c1r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_and_c_8u_c3ir_ctx = i_and_c_8u_ac4ir_ctx
i_and_c_8u_c3r_ctx = i_and_c_8u_ac4r_ctx
i_and_c_8u_c4ir_ctx = i_and_c_8u_ac4ir_ctx
i_and_c_8u_c4r_ctx = i_and_c_8u_ac4r_ctx
i_div_16f_c1ir_ctx = i_add_16f_c1ir_ctx
i_div_16f_c1r_ctx = i_abs_diff_16f_c1r_ctx
i_div_16f_c3ir_ctx = i_add_16f_c1ir_ctx
i_div_16f_c3r_ctx = i_abs_diff_16f_c1r_ctx
i_div_16f_c4ir_ctx = i_add_16f_c1ir_ctx
i_div_16f_c4r_ctx = i_abs_diff_16f_c1r_ctx
i_div_16s_ac4irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_div_16s_ac4rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_div_16s_c1irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_div_16s_c1rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_div_16s_c3irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_div_16s_c3rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_div_16s_c4irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_div_16s_c4rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_div_16sc_ac4irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_div_16sc_ac4rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_div_16sc_c1irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_div_16sc_c1rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_div_16sc_c3irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_div_16sc_c3rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_div_16u_ac4irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_div_16u_ac4rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_div_16u_c1irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_div_16u_c1rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_div_16u_c3irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_div_16u_c3rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_div_16u_c4irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_div_16u_c4rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_div_32f_ac4ir_ctx = i_add_32f_ac4ir_ctx
i_div_32f_ac4r_ctx = i_abs_diff_32f_c1r_ctx
i_div_32f_c1ir_ctx = i_add_32f_ac4ir_ctx
i_div_32f_c1r_ctx = i_abs_diff_32f_c1r_ctx
i_div_32f_c3ir_ctx = i_add_32f_ac4ir_ctx
i_div_32f_c3r_ctx = i_abs_diff_32f_c1r_ctx
i_div_32f_c4ir_ctx = i_add_32f_ac4ir_ctx
i_div_32f_c4r_ctx = i_abs_diff_32f_c1r_ctx
i_div_32fc_ac4ir_ctx = i_add_32fc_ac4ir_ctx
i_div_32fc_ac4r_ctx = i_add_32fc_ac4r_ctx
i_div_32fc_c1ir_ctx = i_add_32fc_ac4ir_ctx
i_div_32fc_c1r_ctx = i_add_32fc_ac4r_ctx
i_div_32fc_c3ir_ctx = i_add_32fc_ac4ir_ctx
i_div_32fc_c3r_ctx = i_add_32fc_ac4r_ctx
i_div_32fc_c4ir_ctx = i_add_32fc_ac4ir_ctx
i_div_32fc_c4r_ctx = i_add_32fc_ac4r_ctx
i_div_32s_c1irsfs_ctx = i_add_32s_c1irsfs_ctx
i_div_32s_c1r_ctx = i_add_32s_c1r_ctx
i_div_32s_c1rsfs_ctx = i_add_32s_c1rsfs_ctx
i_div_32s_c3irsfs_ctx = i_add_32s_c1irsfs_ctx
i_div_32s_c3rsfs_ctx = i_add_32s_c1rsfs_ctx
i_div_32sc_ac4irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_div_32sc_ac4rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_div_32sc_c1irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_div_32sc_c1rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_div_32sc_c3irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_div_32sc_c3rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_div_8u_ac4irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_div_8u_ac4rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_div_8u_c1irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_div_8u_c1rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_div_8u_c3irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_div_8u_c3rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_div_8u_c4irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_div_8u_c4rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_div_c_16f_c1ir_ctx = i_add_c_16f_c1ir_ctx
i_div_c_16f_c1r_ctx = i_add_c_16f_c1r_ctx
i_div_c_16f_c3ir_ctx = i_add_c_16f_c3ir_ctx
i_div_c_16f_c3r_ctx = i_add_c_16f_c3r_ctx
i_div_c_16f_c4ir_ctx = i_add_c_16f_c3ir_ctx
i_div_c_16f_c4r_ctx = i_add_c_16f_c3r_ctx
i_div_c_16s_ac4irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_div_c_16s_ac4rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_div_c_16s_c1irsfs_ctx = i_add_c_16s_c1irsfs_ctx
i_div_c_16s_c1rsfs_ctx = i_add_c_16s_c1rsfs_ctx
i_div_c_16s_c3irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_div_c_16s_c3rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_div_c_16s_c4irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_div_c_16s_c4rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_div_c_16sc_ac4irsfs_ctx = i_add_c_16sc_ac4irsfs_ctx
i_div_c_16sc_ac4rsfs_ctx = i_add_c_16sc_ac4rsfs_ctx
i_div_c_16sc_c1irsfs_ctx = i_add_c_16sc_c1irsfs_ctx
i_div_c_16sc_c1rsfs_ctx = i_add_c_16sc_c1rsfs_ctx
i_div_c_16sc_c3irsfs_ctx = i_add_c_16sc_ac4irsfs_ctx
i_div_c_16sc_c3rsfs_ctx = i_add_c_16sc_ac4rsfs_ctx
i_div_c_16u_ac4irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_div_c_16u_ac4rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_div_c_16u_c1irsfs_ctx = i_add_c_16u_c1irsfs_ctx
i_div_c_16u_c1rsfs_ctx = i_add_c_16u_c1rsfs_ctx
i_div_c_16u_c3irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_div_c_16u_c3rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_div_c_16u_c4irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_div_c_16u_c4rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_div_c_32f_ac4ir_ctx = i_add_c_32f_ac4ir_ctx
i_div_c_32f_ac4r_ctx = i_add_c_32f_ac4r_ctx
i_div_c_32f_c1ir_ctx = i_add_c_32f_c1ir_ctx
i_div_c_32f_c1r_ctx = i_add_c_32f_c1r_ctx
i_div_c_32f_c3ir_ctx = i_add_c_32f_ac4ir_ctx
i_div_c_32f_c3r_ctx = i_add_c_32f_ac4r_ctx
i_div_c_32f_c4ir_ctx = i_add_c_32f_ac4ir_ctx
i_div_c_32f_c4r_ctx = i_add_c_32f_ac4r_ctx
i_div_c_32fc_ac4ir_ctx = i_add_c_32fc_ac4ir_ctx
i_div_c_32fc_ac4r_ctx = i_add_c_32fc_ac4r_ctx
i_div_c_32fc_c1ir_ctx = i_add_c_32fc_c1ir_ctx
i_div_c_32fc_c1r_ctx = i_add_c_32fc_c1r_ctx
i_div_c_32fc_c3ir_ctx = i_add_c_32fc_ac4ir_ctx
i_div_c_32fc_c3r_ctx = i_add_c_32fc_ac4r_ctx
i_div_c_32fc_c4ir_ctx = i_add_c_32fc_ac4ir_ctx
i_div_c_32fc_c4r_ctx = i_add_c_32fc_ac4r_ctx
i_div_c_32s_c1irsfs_ctx = i_add_c_32s_c1irsfs_ctx
i_div_c_32s_c1rsfs_ctx = i_add_c_32s_c1rsfs_ctx
i_div_c_32s_c3irsfs_ctx = i_add_c_32s_c3irsfs_ctx
i_div_c_32s_c3rsfs_ctx = i_add_c_32s_c3rsfs_ctx
i_div_c_32sc_ac4irsfs_ctx = i_add_c_32sc_ac4irsfs_ctx
i_div_c_32sc_ac4rsfs_ctx = i_add_c_32sc_ac4rsfs_ctx
i_div_c_32sc_c1irsfs_ctx = i_add_c_32sc_c1irsfs_ctx
i_div_c_32sc_c1rsfs_ctx = i_add_c_32sc_c1rsfs_ctx
i_div_c_32sc_c3irsfs_ctx = i_add_c_32sc_ac4irsfs_ctx
i_div_c_32sc_c3rsfs_ctx = i_add_c_32sc_ac4rsfs_ctx
i_div_c_8u_ac4irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_div_c_8u_ac4rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_div_c_8u_c1irsfs_ctx = i_add_c_8u_c1irsfs_ctx
i_div_c_8u_c1rsfs_ctx = i_add_c_8u_c1rsfs_ctx
i_div_c_8u_c3irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_div_c_8u_c3rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_div_c_8u_c4irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_div_c_8u_c4rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_div_device_c_16f_c1ir_ctx = i_add_device_c_16f_c1ir_ctx
i_div_device_c_16f_c1r_ctx = i_add_device_c_16f_c1r_ctx
i_div_device_c_16f_c3ir_ctx = i_add_device_c_16f_c3ir_ctx
i_div_device_c_16f_c3r_ctx = i_add_device_c_16f_c3r_ctx
i_div_device_c_16f_c4ir_ctx = i_add_device_c_16f_c3ir_ctx
i_div_device_c_16f_c4r_ctx = i_add_device_c_16f_c3r_ctx
i_div_device_c_16s_ac4irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_div_device_c_16s_ac4rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_div_device_c_16s_c1irsfs_ctx = i_add_device_c_16s_c1irsfs_ctx
i_div_device_c_16s_c1rsfs_ctx = i_add_device_c_16s_c1rsfs_ctx
i_div_device_c_16s_c3irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_div_device_c_16s_c3rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_div_device_c_16s_c4irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_div_device_c_16s_c4rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_div_device_c_16u_ac4irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_div_device_c_16u_ac4rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_div_device_c_16u_c1irsfs_ctx = i_add_device_c_16u_c1irsfs_ctx
i_div_device_c_16u_c1rsfs_ctx = i_add_device_c_16u_c1rsfs_ctx
i_div_device_c_16u_c3irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_div_device_c_16u_c3rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_div_device_c_16u_c4irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_div_device_c_16u_c4rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_div_device_c_32f_ac4ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_div_device_c_32f_ac4r_ctx = i_add_device_c_32f_ac4r_ctx
i_div_device_c_32f_c1ir_ctx = i_add_device_c_32f_c1ir_ctx
i_div_device_c_32f_c1r_ctx = i_add_device_c_32f_c1r_ctx
i_div_device_c_32f_c3ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_div_device_c_32f_c3r_ctx = i_add_device_c_32f_ac4r_ctx
i_div_device_c_32f_c4ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_div_device_c_32f_c4r_ctx = i_add_device_c_32f_ac4r_ctx
i_div_device_c_32s_c1irsfs_ctx = i_add_device_c_32s_c1irsfs_ctx
i_div_device_c_32s_c1rsfs_ctx = i_add_device_c_32s_c1rsfs_ctx
i_div_device_c_32s_c3irsfs_ctx = i_add_device_c_32s_c3irsfs_ctx
i_div_device_c_32s_c3rsfs_ctx = i_add_device_c_32s_c3rsfs_ctx
i_div_device_c_8u_ac4irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_div_device_c_8u_ac4rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
i_div_device_c_8u_c1irsfs_ctx = i_add_device_c_8u_c1irsfs_ctx
i_div_device_c_8u_c1rsfs_ctx = i_add_device_c_8u_c1rsfs_ctx
i_div_device_c_8u_c3irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_div_device_c_8u_c3rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
i_div_device_c_8u_c4irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_div_device_c_8u_c4rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
def i_div_round_16s_ac4irsfs_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_div_round_16s_ac4rsfs_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pSrc2: DeviceArray[int16], nSrc2Step: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_div_round_16s_c1irsfs_ctx = i_div_round_16s_ac4irsfs_ctx
i_div_round_16s_c1rsfs_ctx = i_div_round_16s_ac4rsfs_ctx
i_div_round_16s_c3irsfs_ctx = i_div_round_16s_ac4irsfs_ctx
i_div_round_16s_c3rsfs_ctx = i_div_round_16s_ac4rsfs_ctx
i_div_round_16s_c4irsfs_ctx = i_div_round_16s_ac4irsfs_ctx
i_div_round_16s_c4rsfs_ctx = i_div_round_16s_ac4rsfs_ctx
def i_div_round_16u_ac4irsfs_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_div_round_16u_ac4rsfs_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_div_round_16u_c1irsfs_ctx = i_div_round_16u_ac4irsfs_ctx
i_div_round_16u_c1rsfs_ctx = i_div_round_16u_ac4rsfs_ctx
i_div_round_16u_c3irsfs_ctx = i_div_round_16u_ac4irsfs_ctx
i_div_round_16u_c3rsfs_ctx = i_div_round_16u_ac4rsfs_ctx
i_div_round_16u_c4irsfs_ctx = i_div_round_16u_ac4irsfs_ctx
i_div_round_16u_c4rsfs_ctx = i_div_round_16u_ac4rsfs_ctx
def i_div_round_8u_ac4irsfs_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_div_round_8u_ac4rsfs_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_div_round_8u_c1irsfs_ctx = i_div_round_8u_ac4irsfs_ctx
i_div_round_8u_c1rsfs_ctx = i_div_round_8u_ac4rsfs_ctx
i_div_round_8u_c3irsfs_ctx = i_div_round_8u_ac4irsfs_ctx
i_div_round_8u_c3rsfs_ctx = i_div_round_8u_ac4rsfs_ctx
i_div_round_8u_c4irsfs_ctx = i_div_round_8u_ac4irsfs_ctx
i_div_round_8u_c4rsfs_ctx = i_div_round_8u_ac4rsfs_ctx
def i_exp_16s_c1irsfs_ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_exp_16s_c1rsfs_ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_exp_16s_c3irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_exp_16s_c3rsfs_ctx = i_exp_16s_c1rsfs_ctx
def i_exp_16u_c1irsfs_ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_exp_16u_c1rsfs_ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_exp_16u_c3irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_exp_16u_c3rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_exp_32f_c1ir_ctx = i_abs_32f_ac4ir_ctx
i_exp_32f_c1r_ctx = i_abs_32f_ac4r_ctx
i_exp_32f_c3ir_ctx = i_abs_32f_ac4ir_ctx
i_exp_32f_c3r_ctx = i_abs_32f_ac4r_ctx
def i_exp_8u_c1irsfs_ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_exp_8u_c1rsfs_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_exp_8u_c3irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_exp_8u_c3rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_ln_16f_c1ir_ctx = i_abs_16f_c1ir_ctx
i_ln_16f_c1r_ctx = i_abs_16f_c1r_ctx
i_ln_16f_c3ir_ctx = i_abs_16f_c1ir_ctx
i_ln_16f_c3r_ctx = i_abs_16f_c1r_ctx
i_ln_16s_c1irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_ln_16s_c1rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_ln_16s_c3irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_ln_16s_c3rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_ln_16u_c1irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_ln_16u_c1rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_ln_16u_c3irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_ln_16u_c3rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_ln_32f_c1ir_ctx = i_abs_32f_ac4ir_ctx
i_ln_32f_c1r_ctx = i_abs_32f_ac4r_ctx
i_ln_32f_c3ir_ctx = i_abs_32f_ac4ir_ctx
i_ln_32f_c3r_ctx = i_abs_32f_ac4r_ctx
i_ln_8u_c1irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_ln_8u_c1rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_ln_8u_c3irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_ln_8u_c3rsfs_ctx = i_exp_8u_c1rsfs_ctx
def i_lshift_c_16u_ac4ir_ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lshift_c_16u_ac4r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lshift_c_16u_c1ir_ctx = i_and_c_16u_c1ir_ctx
i_lshift_c_16u_c1r_ctx = i_and_c_16u_c1r_ctx
i_lshift_c_16u_c3ir_ctx = i_lshift_c_16u_ac4ir_ctx
i_lshift_c_16u_c3r_ctx = i_lshift_c_16u_ac4r_ctx
i_lshift_c_16u_c4ir_ctx = i_lshift_c_16u_ac4ir_ctx
i_lshift_c_16u_c4r_ctx = i_lshift_c_16u_ac4r_ctx
def i_lshift_c_32s_ac4ir_ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lshift_c_32s_ac4r_ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lshift_c_32s_c1ir_ctx = i_and_c_32s_c1ir_ctx
i_lshift_c_32s_c1r_ctx = i_and_c_32s_c1r_ctx
i_lshift_c_32s_c3ir_ctx = i_lshift_c_32s_ac4ir_ctx
i_lshift_c_32s_c3r_ctx = i_lshift_c_32s_ac4r_ctx
i_lshift_c_32s_c4ir_ctx = i_lshift_c_32s_ac4ir_ctx
i_lshift_c_32s_c4r_ctx = i_lshift_c_32s_ac4r_ctx
def i_lshift_c_8u_ac4ir_ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_lshift_c_8u_ac4r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_lshift_c_8u_c1ir_ctx = i_and_c_8u_c1ir_ctx
i_lshift_c_8u_c1r_ctx = i_and_c_8u_c1r_ctx
i_lshift_c_8u_c3ir_ctx = i_lshift_c_8u_ac4ir_ctx
i_lshift_c_8u_c3r_ctx = i_lshift_c_8u_ac4r_ctx
i_lshift_c_8u_c4ir_ctx = i_lshift_c_8u_ac4ir_ctx
i_lshift_c_8u_c4r_ctx = i_lshift_c_8u_ac4r_ctx
i_mul_16f_c1ir_ctx = i_add_16f_c1ir_ctx
i_mul_16f_c1r_ctx = i_abs_diff_16f_c1r_ctx
i_mul_16f_c3ir_ctx = i_add_16f_c1ir_ctx
i_mul_16f_c3r_ctx = i_abs_diff_16f_c1r_ctx
i_mul_16f_c4ir_ctx = i_add_16f_c1ir_ctx
i_mul_16f_c4r_ctx = i_abs_diff_16f_c1r_ctx
i_mul_16s_ac4irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_mul_16s_ac4rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_mul_16s_c1irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_mul_16s_c1rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_mul_16s_c3irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_mul_16s_c3rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_mul_16s_c4irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_mul_16s_c4rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_mul_16sc_ac4irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_mul_16sc_ac4rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_mul_16sc_c1irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_mul_16sc_c1rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_mul_16sc_c3irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_mul_16sc_c3rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_mul_16u_ac4irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_mul_16u_ac4rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_mul_16u_c1irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_mul_16u_c1rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_mul_16u_c3irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_mul_16u_c3rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_mul_16u_c4irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_mul_16u_c4rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_mul_32f_ac4ir_ctx = i_add_32f_ac4ir_ctx
i_mul_32f_ac4r_ctx = i_abs_diff_32f_c1r_ctx
i_mul_32f_c1ir_ctx = i_add_32f_ac4ir_ctx
i_mul_32f_c1r_ctx = i_abs_diff_32f_c1r_ctx
i_mul_32f_c3ir_ctx = i_add_32f_ac4ir_ctx
i_mul_32f_c3r_ctx = i_abs_diff_32f_c1r_ctx
i_mul_32f_c4ir_ctx = i_add_32f_ac4ir_ctx
i_mul_32f_c4r_ctx = i_abs_diff_32f_c1r_ctx
i_mul_32fc_ac4ir_ctx = i_add_32fc_ac4ir_ctx
i_mul_32fc_ac4r_ctx = i_add_32fc_ac4r_ctx
i_mul_32fc_c1ir_ctx = i_add_32fc_ac4ir_ctx
i_mul_32fc_c1r_ctx = i_add_32fc_ac4r_ctx
i_mul_32fc_c3ir_ctx = i_add_32fc_ac4ir_ctx
i_mul_32fc_c3r_ctx = i_add_32fc_ac4r_ctx
i_mul_32fc_c4ir_ctx = i_add_32fc_ac4ir_ctx
i_mul_32fc_c4r_ctx = i_add_32fc_ac4r_ctx
i_mul_32s_c1irsfs_ctx = i_add_32s_c1irsfs_ctx
i_mul_32s_c1r_ctx = i_add_32s_c1r_ctx
i_mul_32s_c1rsfs_ctx = i_add_32s_c1rsfs_ctx
i_mul_32s_c3irsfs_ctx = i_add_32s_c1irsfs_ctx
i_mul_32s_c3rsfs_ctx = i_add_32s_c1rsfs_ctx
i_mul_32sc_ac4irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_mul_32sc_ac4rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_mul_32sc_c1irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_mul_32sc_c1rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_mul_32sc_c3irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_mul_32sc_c3rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_mul_8u_ac4irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_mul_8u_ac4rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_mul_8u_c1irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_mul_8u_c1rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_mul_8u_c3irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_mul_8u_c3rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_mul_8u_c4irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_mul_8u_c4rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_mul_c_16f_c1ir_ctx = i_add_c_16f_c1ir_ctx
i_mul_c_16f_c1r_ctx = i_add_c_16f_c1r_ctx
i_mul_c_16f_c3ir_ctx = i_add_c_16f_c3ir_ctx
i_mul_c_16f_c3r_ctx = i_add_c_16f_c3r_ctx
i_mul_c_16f_c4ir_ctx = i_add_c_16f_c3ir_ctx
i_mul_c_16f_c4r_ctx = i_add_c_16f_c3r_ctx
i_mul_c_16s_ac4irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_mul_c_16s_ac4rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_mul_c_16s_c1irsfs_ctx = i_add_c_16s_c1irsfs_ctx
i_mul_c_16s_c1rsfs_ctx = i_add_c_16s_c1rsfs_ctx
i_mul_c_16s_c3irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_mul_c_16s_c3rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_mul_c_16s_c4irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_mul_c_16s_c4rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_mul_c_16sc_ac4irsfs_ctx = i_add_c_16sc_ac4irsfs_ctx
i_mul_c_16sc_ac4rsfs_ctx = i_add_c_16sc_ac4rsfs_ctx
i_mul_c_16sc_c1irsfs_ctx = i_add_c_16sc_c1irsfs_ctx
i_mul_c_16sc_c1rsfs_ctx = i_add_c_16sc_c1rsfs_ctx
i_mul_c_16sc_c3irsfs_ctx = i_add_c_16sc_ac4irsfs_ctx
i_mul_c_16sc_c3rsfs_ctx = i_add_c_16sc_ac4rsfs_ctx
i_mul_c_16u_ac4irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_mul_c_16u_ac4rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_mul_c_16u_c1irsfs_ctx = i_add_c_16u_c1irsfs_ctx
i_mul_c_16u_c1rsfs_ctx = i_add_c_16u_c1rsfs_ctx
i_mul_c_16u_c3irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_mul_c_16u_c3rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_mul_c_16u_c4irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_mul_c_16u_c4rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_mul_c_32f_ac4ir_ctx = i_add_c_32f_ac4ir_ctx
i_mul_c_32f_ac4r_ctx = i_add_c_32f_ac4r_ctx
i_mul_c_32f_c1ir_ctx = i_add_c_32f_c1ir_ctx
i_mul_c_32f_c1r_ctx = i_add_c_32f_c1r_ctx
i_mul_c_32f_c3ir_ctx = i_add_c_32f_ac4ir_ctx
i_mul_c_32f_c3r_ctx = i_add_c_32f_ac4r_ctx
i_mul_c_32f_c4ir_ctx = i_add_c_32f_ac4ir_ctx
i_mul_c_32f_c4r_ctx = i_add_c_32f_ac4r_ctx
i_mul_c_32fc_ac4ir_ctx = i_add_c_32fc_ac4ir_ctx
i_mul_c_32fc_ac4r_ctx = i_add_c_32fc_ac4r_ctx
i_mul_c_32fc_c1ir_ctx = i_add_c_32fc_c1ir_ctx
i_mul_c_32fc_c1r_ctx = i_add_c_32fc_c1r_ctx
i_mul_c_32fc_c3ir_ctx = i_add_c_32fc_ac4ir_ctx
i_mul_c_32fc_c3r_ctx = i_add_c_32fc_ac4r_ctx
i_mul_c_32fc_c4ir_ctx = i_add_c_32fc_ac4ir_ctx
i_mul_c_32fc_c4r_ctx = i_add_c_32fc_ac4r_ctx
i_mul_c_32s_c1irsfs_ctx = i_add_c_32s_c1irsfs_ctx
i_mul_c_32s_c1rsfs_ctx = i_add_c_32s_c1rsfs_ctx
i_mul_c_32s_c3irsfs_ctx = i_add_c_32s_c3irsfs_ctx
i_mul_c_32s_c3rsfs_ctx = i_add_c_32s_c3rsfs_ctx
i_mul_c_32sc_ac4irsfs_ctx = i_add_c_32sc_ac4irsfs_ctx
i_mul_c_32sc_ac4rsfs_ctx = i_add_c_32sc_ac4rsfs_ctx
i_mul_c_32sc_c1irsfs_ctx = i_add_c_32sc_c1irsfs_ctx
i_mul_c_32sc_c1rsfs_ctx = i_add_c_32sc_c1rsfs_ctx
i_mul_c_32sc_c3irsfs_ctx = i_add_c_32sc_ac4irsfs_ctx
i_mul_c_32sc_c3rsfs_ctx = i_add_c_32sc_ac4rsfs_ctx
i_mul_c_8u_ac4irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_mul_c_8u_ac4rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_mul_c_8u_c1irsfs_ctx = i_add_c_8u_c1irsfs_ctx
i_mul_c_8u_c1rsfs_ctx = i_add_c_8u_c1rsfs_ctx
i_mul_c_8u_c3irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_mul_c_8u_c3rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_mul_c_8u_c4irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_mul_c_8u_c4rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_mul_c_scale_16u_ac4ir_ctx = i_and_c_16u_ac4ir_ctx
i_mul_c_scale_16u_ac4r_ctx = i_and_c_16u_ac4r_ctx
i_mul_c_scale_16u_c1ir_ctx = i_and_c_16u_c1ir_ctx
i_mul_c_scale_16u_c1r_ctx = i_and_c_16u_c1r_ctx
i_mul_c_scale_16u_c3ir_ctx = i_and_c_16u_ac4ir_ctx
i_mul_c_scale_16u_c3r_ctx = i_and_c_16u_ac4r_ctx
i_mul_c_scale_16u_c4ir_ctx = i_and_c_16u_ac4ir_ctx
i_mul_c_scale_16u_c4r_ctx = i_and_c_16u_ac4r_ctx
i_mul_c_scale_8u_ac4ir_ctx = i_and_c_8u_ac4ir_ctx
i_mul_c_scale_8u_ac4r_ctx = i_and_c_8u_ac4r_ctx
i_mul_c_scale_8u_c1ir_ctx = i_and_c_8u_c1ir_ctx
i_mul_c_scale_8u_c1r_ctx = i_and_c_8u_c1r_ctx
i_mul_c_scale_8u_c3ir_ctx = i_and_c_8u_ac4ir_ctx
i_mul_c_scale_8u_c3r_ctx = i_and_c_8u_ac4r_ctx
i_mul_c_scale_8u_c4ir_ctx = i_and_c_8u_ac4ir_ctx
i_mul_c_scale_8u_c4r_ctx = i_and_c_8u_ac4r_ctx
i_mul_device_c_16f_c1ir_ctx = i_add_device_c_16f_c1ir_ctx
i_mul_device_c_16f_c1r_ctx = i_add_device_c_16f_c1r_ctx
i_mul_device_c_16f_c3ir_ctx = i_add_device_c_16f_c3ir_ctx
i_mul_device_c_16f_c3r_ctx = i_add_device_c_16f_c3r_ctx
i_mul_device_c_16f_c4ir_ctx = i_add_device_c_16f_c3ir_ctx
i_mul_device_c_16f_c4r_ctx = i_add_device_c_16f_c3r_ctx
i_mul_device_c_16s_ac4irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_mul_device_c_16s_ac4rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_mul_device_c_16s_c1irsfs_ctx = i_add_device_c_16s_c1irsfs_ctx
i_mul_device_c_16s_c1rsfs_ctx = i_add_device_c_16s_c1rsfs_ctx
i_mul_device_c_16s_c3irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_mul_device_c_16s_c3rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_mul_device_c_16s_c4irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_mul_device_c_16s_c4rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_mul_device_c_16u_ac4irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_mul_device_c_16u_ac4rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_mul_device_c_16u_c1irsfs_ctx = i_add_device_c_16u_c1irsfs_ctx
i_mul_device_c_16u_c1rsfs_ctx = i_add_device_c_16u_c1rsfs_ctx
i_mul_device_c_16u_c3irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_mul_device_c_16u_c3rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_mul_device_c_16u_c4irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_mul_device_c_16u_c4rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_mul_device_c_32f_ac4ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_mul_device_c_32f_ac4r_ctx = i_add_device_c_32f_ac4r_ctx
i_mul_device_c_32f_c1ir_ctx = i_add_device_c_32f_c1ir_ctx
i_mul_device_c_32f_c1r_ctx = i_add_device_c_32f_c1r_ctx
i_mul_device_c_32f_c3ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_mul_device_c_32f_c3r_ctx = i_add_device_c_32f_ac4r_ctx
i_mul_device_c_32f_c4ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_mul_device_c_32f_c4r_ctx = i_add_device_c_32f_ac4r_ctx
i_mul_device_c_32s_c1irsfs_ctx = i_add_device_c_32s_c1irsfs_ctx
i_mul_device_c_32s_c1rsfs_ctx = i_add_device_c_32s_c1rsfs_ctx
i_mul_device_c_32s_c3irsfs_ctx = i_add_device_c_32s_c3irsfs_ctx
i_mul_device_c_32s_c3rsfs_ctx = i_add_device_c_32s_c3rsfs_ctx
i_mul_device_c_8u_ac4irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_mul_device_c_8u_ac4rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
i_mul_device_c_8u_c1irsfs_ctx = i_add_device_c_8u_c1irsfs_ctx
i_mul_device_c_8u_c1rsfs_ctx = i_add_device_c_8u_c1rsfs_ctx
i_mul_device_c_8u_c3irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_mul_device_c_8u_c3rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
i_mul_device_c_8u_c4irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_mul_device_c_8u_c4rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
def i_mul_device_c_scale_16u_ac4ir_ctx(pConstants: DeviceArray[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mul_device_c_scale_16u_ac4r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pConstants: DeviceArray[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mul_device_c_scale_16u_c1ir_ctx(pConstant: DeviceArray[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mul_device_c_scale_16u_c1r_ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pConstant: DeviceArray[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_mul_device_c_scale_16u_c3ir_ctx = i_mul_device_c_scale_16u_ac4ir_ctx
i_mul_device_c_scale_16u_c3r_ctx = i_mul_device_c_scale_16u_ac4r_ctx
i_mul_device_c_scale_16u_c4ir_ctx = i_mul_device_c_scale_16u_ac4ir_ctx
i_mul_device_c_scale_16u_c4r_ctx = i_mul_device_c_scale_16u_ac4r_ctx
def i_mul_device_c_scale_8u_ac4ir_ctx(pConstants: DeviceArray[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mul_device_c_scale_8u_ac4r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pConstants: DeviceArray[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mul_device_c_scale_8u_c1ir_ctx(pConstant: DeviceArray[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_mul_device_c_scale_8u_c1r_ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pConstant: DeviceArray[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_mul_device_c_scale_8u_c3ir_ctx = i_mul_device_c_scale_8u_ac4ir_ctx
i_mul_device_c_scale_8u_c3r_ctx = i_mul_device_c_scale_8u_ac4r_ctx
i_mul_device_c_scale_8u_c4ir_ctx = i_mul_device_c_scale_8u_ac4ir_ctx
i_mul_device_c_scale_8u_c4r_ctx = i_mul_device_c_scale_8u_ac4r_ctx
i_mul_scale_16u_ac4ir_ctx = i_and_16u_ac4ir_ctx
i_mul_scale_16u_ac4r_ctx = i_abs_diff_16u_c1r_ctx
i_mul_scale_16u_c1ir_ctx = i_and_16u_ac4ir_ctx
i_mul_scale_16u_c1r_ctx = i_abs_diff_16u_c1r_ctx
i_mul_scale_16u_c3ir_ctx = i_and_16u_ac4ir_ctx
i_mul_scale_16u_c3r_ctx = i_abs_diff_16u_c1r_ctx
i_mul_scale_16u_c4ir_ctx = i_and_16u_ac4ir_ctx
i_mul_scale_16u_c4r_ctx = i_abs_diff_16u_c1r_ctx
i_mul_scale_8u_ac4ir_ctx = i_and_8u_ac4ir_ctx
i_mul_scale_8u_ac4r_ctx = i_abs_diff_8u_c1r_ctx
i_mul_scale_8u_c1ir_ctx = i_and_8u_ac4ir_ctx
i_mul_scale_8u_c1r_ctx = i_abs_diff_8u_c1r_ctx
i_mul_scale_8u_c3ir_ctx = i_and_8u_ac4ir_ctx
i_mul_scale_8u_c3r_ctx = i_abs_diff_8u_c1r_ctx
i_mul_scale_8u_c4ir_ctx = i_and_8u_ac4ir_ctx
i_mul_scale_8u_c4r_ctx = i_abs_diff_8u_c1r_ctx
i_not_8u_ac4ir_ctx = i_alpha_premul_8u_ac4ir_ctx
def i_not_8u_ac4r_ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_not_8u_c1ir_ctx = i_alpha_premul_8u_ac4ir_ctx
i_not_8u_c1r_ctx = i_not_8u_ac4r_ctx
i_not_8u_c3ir_ctx = i_alpha_premul_8u_ac4ir_ctx
i_not_8u_c3r_ctx = i_not_8u_ac4r_ctx
i_not_8u_c4ir_ctx = i_alpha_premul_8u_ac4ir_ctx
i_not_8u_c4r_ctx = i_not_8u_ac4r_ctx
i_or_16u_ac4ir_ctx = i_and_16u_ac4ir_ctx
i_or_16u_ac4r_ctx = i_abs_diff_16u_c1r_ctx
i_or_16u_c1ir_ctx = i_and_16u_ac4ir_ctx
i_or_16u_c1r_ctx = i_abs_diff_16u_c1r_ctx
i_or_16u_c3ir_ctx = i_and_16u_ac4ir_ctx
i_or_16u_c3r_ctx = i_abs_diff_16u_c1r_ctx
i_or_16u_c4ir_ctx = i_and_16u_ac4ir_ctx
i_or_16u_c4r_ctx = i_abs_diff_16u_c1r_ctx
i_or_32s_ac4ir_ctx = i_and_32s_ac4ir_ctx
i_or_32s_ac4r_ctx = i_add_32s_c1r_ctx
i_or_32s_c1ir_ctx = i_and_32s_ac4ir_ctx
i_or_32s_c1r_ctx = i_add_32s_c1r_ctx
i_or_32s_c3ir_ctx = i_and_32s_ac4ir_ctx
i_or_32s_c3r_ctx = i_add_32s_c1r_ctx
i_or_32s_c4ir_ctx = i_and_32s_ac4ir_ctx
i_or_32s_c4r_ctx = i_add_32s_c1r_ctx
i_or_8u_ac4ir_ctx = i_and_8u_ac4ir_ctx
i_or_8u_ac4r_ctx = i_abs_diff_8u_c1r_ctx
i_or_8u_c1ir_ctx = i_and_8u_ac4ir_ctx
i_or_8u_c1r_ctx = i_abs_diff_8u_c1r_ctx
i_or_8u_c3ir_ctx = i_and_8u_ac4ir_ctx
i_or_8u_c3r_ctx = i_abs_diff_8u_c1r_ctx
i_or_8u_c4ir_ctx = i_and_8u_ac4ir_ctx
i_or_8u_c4r_ctx = i_abs_diff_8u_c1r_ctx
i_or_c_16u_ac4ir_ctx = i_and_c_16u_ac4ir_ctx
i_or_c_16u_ac4r_ctx = i_and_c_16u_ac4r_ctx
i_or_c_16u_c1ir_ctx = i_and_c_16u_c1ir_ctx
i_or_c_16u_c1r_ctx = i_and_c_16u_c1r_ctx
i_or_c_16u_c3ir_ctx = i_and_c_16u_ac4ir_ctx
i_or_c_16u_c3r_ctx = i_and_c_16u_ac4r_ctx
i_or_c_16u_c4ir_ctx = i_and_c_16u_ac4ir_ctx
i_or_c_16u_c4r_ctx = i_and_c_16u_ac4r_ctx
i_or_c_32s_ac4ir_ctx = i_and_c_32s_ac4ir_ctx
i_or_c_32s_ac4r_ctx = i_and_c_32s_ac4r_ctx
i_or_c_32s_c1ir_ctx = i_and_c_32s_c1ir_ctx
i_or_c_32s_c1r_ctx = i_and_c_32s_c1r_ctx
i_or_c_32s_c3ir_ctx = i_and_c_32s_ac4ir_ctx
i_or_c_32s_c3r_ctx = i_and_c_32s_ac4r_ctx
i_or_c_32s_c4ir_ctx = i_and_c_32s_ac4ir_ctx
i_or_c_32s_c4r_ctx = i_and_c_32s_ac4r_ctx
i_or_c_8u_ac4ir_ctx = i_and_c_8u_ac4ir_ctx
i_or_c_8u_ac4r_ctx = i_and_c_8u_ac4r_ctx
i_or_c_8u_c1ir_ctx = i_and_c_8u_c1ir_ctx
i_or_c_8u_c1r_ctx = i_and_c_8u_c1r_ctx
i_or_c_8u_c3ir_ctx = i_and_c_8u_ac4ir_ctx
i_or_c_8u_c3r_ctx = i_and_c_8u_ac4r_ctx
i_or_c_8u_c4ir_ctx = i_and_c_8u_ac4ir_ctx
i_or_c_8u_c4r_ctx = i_and_c_8u_ac4r_ctx
def i_rshift_c_16s_ac4ir_ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rshift_c_16s_ac4r_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rshift_c_16s_c1ir_ctx(nConstant: Integer, pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rshift_c_16s_c1r_ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rshift_c_16s_c3ir_ctx = i_rshift_c_16s_ac4ir_ctx
i_rshift_c_16s_c3r_ctx = i_rshift_c_16s_ac4r_ctx
i_rshift_c_16s_c4ir_ctx = i_rshift_c_16s_ac4ir_ctx
i_rshift_c_16s_c4r_ctx = i_rshift_c_16s_ac4r_ctx
i_rshift_c_16u_ac4ir_ctx = i_lshift_c_16u_ac4ir_ctx
i_rshift_c_16u_ac4r_ctx = i_lshift_c_16u_ac4r_ctx
i_rshift_c_16u_c1ir_ctx = i_and_c_16u_c1ir_ctx
i_rshift_c_16u_c1r_ctx = i_and_c_16u_c1r_ctx
i_rshift_c_16u_c3ir_ctx = i_lshift_c_16u_ac4ir_ctx
i_rshift_c_16u_c3r_ctx = i_lshift_c_16u_ac4r_ctx
i_rshift_c_16u_c4ir_ctx = i_lshift_c_16u_ac4ir_ctx
i_rshift_c_16u_c4r_ctx = i_lshift_c_16u_ac4r_ctx
i_rshift_c_32s_ac4ir_ctx = i_lshift_c_32s_ac4ir_ctx
i_rshift_c_32s_ac4r_ctx = i_lshift_c_32s_ac4r_ctx
i_rshift_c_32s_c1ir_ctx = i_and_c_32s_c1ir_ctx
i_rshift_c_32s_c1r_ctx = i_and_c_32s_c1r_ctx
i_rshift_c_32s_c3ir_ctx = i_lshift_c_32s_ac4ir_ctx
i_rshift_c_32s_c3r_ctx = i_lshift_c_32s_ac4r_ctx
i_rshift_c_32s_c4ir_ctx = i_lshift_c_32s_ac4ir_ctx
i_rshift_c_32s_c4r_ctx = i_lshift_c_32s_ac4r_ctx
def i_rshift_c_8s_ac4ir_ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[int8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rshift_c_8s_ac4r_ctx(pSrc1: DeviceArray[int8], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rshift_c_8s_c1ir_ctx(nConstant: Integer, pSrcDst: DeviceArray[int8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
def i_rshift_c_8s_c1r_ctx(pSrc1: DeviceArray[int8], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> None: ...
i_rshift_c_8s_c3ir_ctx = i_rshift_c_8s_ac4ir_ctx
i_rshift_c_8s_c3r_ctx = i_rshift_c_8s_ac4r_ctx
i_rshift_c_8s_c4ir_ctx = i_rshift_c_8s_ac4ir_ctx
i_rshift_c_8s_c4r_ctx = i_rshift_c_8s_ac4r_ctx
i_rshift_c_8u_ac4ir_ctx = i_lshift_c_8u_ac4ir_ctx
i_rshift_c_8u_ac4r_ctx = i_lshift_c_8u_ac4r_ctx
i_rshift_c_8u_c1ir_ctx = i_and_c_8u_c1ir_ctx
i_rshift_c_8u_c1r_ctx = i_and_c_8u_c1r_ctx
i_rshift_c_8u_c3ir_ctx = i_lshift_c_8u_ac4ir_ctx
i_rshift_c_8u_c3r_ctx = i_lshift_c_8u_ac4r_ctx
i_rshift_c_8u_c4ir_ctx = i_lshift_c_8u_ac4ir_ctx
i_rshift_c_8u_c4r_ctx = i_lshift_c_8u_ac4r_ctx
i_sqr_16f_c1ir_ctx = i_abs_16f_c1ir_ctx
i_sqr_16f_c1r_ctx = i_abs_16f_c1r_ctx
i_sqr_16f_c3ir_ctx = i_abs_16f_c1ir_ctx
i_sqr_16f_c3r_ctx = i_abs_16f_c1r_ctx
i_sqr_16f_c4ir_ctx = i_abs_16f_c1ir_ctx
i_sqr_16f_c4r_ctx = i_abs_16f_c1r_ctx
i_sqr_16s_ac4irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_sqr_16s_ac4rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_sqr_16s_c1irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_sqr_16s_c1rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_sqr_16s_c3irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_sqr_16s_c3rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_sqr_16s_c4irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_sqr_16s_c4rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_sqr_16u_ac4irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_sqr_16u_ac4rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_sqr_16u_c1irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_sqr_16u_c1rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_sqr_16u_c3irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_sqr_16u_c3rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_sqr_16u_c4irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_sqr_16u_c4rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_sqr_32f_ac4ir_ctx = i_abs_32f_ac4ir_ctx
i_sqr_32f_ac4r_ctx = i_abs_32f_ac4r_ctx
i_sqr_32f_c1ir_ctx = i_abs_32f_ac4ir_ctx
i_sqr_32f_c1r_ctx = i_abs_32f_ac4r_ctx
i_sqr_32f_c3ir_ctx = i_abs_32f_ac4ir_ctx
i_sqr_32f_c3r_ctx = i_abs_32f_ac4r_ctx
i_sqr_32f_c4ir_ctx = i_abs_32f_ac4ir_ctx
i_sqr_32f_c4r_ctx = i_abs_32f_ac4r_ctx
i_sqr_8u_ac4irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_sqr_8u_ac4rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_sqr_8u_c1irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_sqr_8u_c1rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_sqr_8u_c3irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_sqr_8u_c3rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_sqr_8u_c4irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_sqr_8u_c4rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_sqrt_16f_c1ir_ctx = i_abs_16f_c1ir_ctx
i_sqrt_16f_c1r_ctx = i_abs_16f_c1r_ctx
i_sqrt_16f_c3ir_ctx = i_abs_16f_c1ir_ctx
i_sqrt_16f_c3r_ctx = i_abs_16f_c1r_ctx
i_sqrt_16f_c4ir_ctx = i_abs_16f_c1ir_ctx
i_sqrt_16f_c4r_ctx = i_abs_16f_c1r_ctx
i_sqrt_16s_ac4irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_sqrt_16s_ac4rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_sqrt_16s_c1irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_sqrt_16s_c1rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_sqrt_16s_c3irsfs_ctx = i_exp_16s_c1irsfs_ctx
i_sqrt_16s_c3rsfs_ctx = i_exp_16s_c1rsfs_ctx
i_sqrt_16u_ac4irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_sqrt_16u_ac4rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_sqrt_16u_c1irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_sqrt_16u_c1rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_sqrt_16u_c3irsfs_ctx = i_exp_16u_c1irsfs_ctx
i_sqrt_16u_c3rsfs_ctx = i_exp_16u_c1rsfs_ctx
i_sqrt_32f_ac4ir_ctx = i_abs_32f_ac4ir_ctx
i_sqrt_32f_ac4r_ctx = i_abs_32f_ac4r_ctx
i_sqrt_32f_c1ir_ctx = i_abs_32f_ac4ir_ctx
i_sqrt_32f_c1r_ctx = i_abs_32f_ac4r_ctx
i_sqrt_32f_c3ir_ctx = i_abs_32f_ac4ir_ctx
i_sqrt_32f_c3r_ctx = i_abs_32f_ac4r_ctx
i_sqrt_32f_c4ir_ctx = i_abs_32f_ac4ir_ctx
i_sqrt_32f_c4r_ctx = i_abs_32f_ac4r_ctx
i_sqrt_8u_ac4irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_sqrt_8u_ac4rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_sqrt_8u_c1irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_sqrt_8u_c1rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_sqrt_8u_c3irsfs_ctx = i_exp_8u_c1irsfs_ctx
i_sqrt_8u_c3rsfs_ctx = i_exp_8u_c1rsfs_ctx
i_sub_16f_c1ir_ctx = i_add_16f_c1ir_ctx
i_sub_16f_c1r_ctx = i_abs_diff_16f_c1r_ctx
i_sub_16f_c3ir_ctx = i_add_16f_c1ir_ctx
i_sub_16f_c3r_ctx = i_abs_diff_16f_c1r_ctx
i_sub_16f_c4ir_ctx = i_add_16f_c1ir_ctx
i_sub_16f_c4r_ctx = i_abs_diff_16f_c1r_ctx
i_sub_16s_ac4irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_sub_16s_ac4rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_sub_16s_c1irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_sub_16s_c1rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_sub_16s_c3irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_sub_16s_c3rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_sub_16s_c4irsfs_ctx = i_add_16s_ac4irsfs_ctx
i_sub_16s_c4rsfs_ctx = i_add_16s_ac4rsfs_ctx
i_sub_16sc_ac4irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_sub_16sc_ac4rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_sub_16sc_c1irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_sub_16sc_c1rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_sub_16sc_c3irsfs_ctx = i_add_16sc_ac4irsfs_ctx
i_sub_16sc_c3rsfs_ctx = i_add_16sc_ac4rsfs_ctx
i_sub_16u_ac4irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_sub_16u_ac4rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_sub_16u_c1irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_sub_16u_c1rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_sub_16u_c3irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_sub_16u_c3rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_sub_16u_c4irsfs_ctx = i_add_16u_ac4irsfs_ctx
i_sub_16u_c4rsfs_ctx = i_add_16u_ac4rsfs_ctx
i_sub_32f_ac4ir_ctx = i_add_32f_ac4ir_ctx
i_sub_32f_ac4r_ctx = i_abs_diff_32f_c1r_ctx
i_sub_32f_c1ir_ctx = i_add_32f_ac4ir_ctx
i_sub_32f_c1r_ctx = i_abs_diff_32f_c1r_ctx
i_sub_32f_c3ir_ctx = i_add_32f_ac4ir_ctx
i_sub_32f_c3r_ctx = i_abs_diff_32f_c1r_ctx
i_sub_32f_c4ir_ctx = i_add_32f_ac4ir_ctx
i_sub_32f_c4r_ctx = i_abs_diff_32f_c1r_ctx
i_sub_32fc_ac4ir_ctx = i_add_32fc_ac4ir_ctx
i_sub_32fc_ac4r_ctx = i_add_32fc_ac4r_ctx
i_sub_32fc_c1ir_ctx = i_add_32fc_ac4ir_ctx
i_sub_32fc_c1r_ctx = i_add_32fc_ac4r_ctx
i_sub_32fc_c3ir_ctx = i_add_32fc_ac4ir_ctx
i_sub_32fc_c3r_ctx = i_add_32fc_ac4r_ctx
i_sub_32fc_c4ir_ctx = i_add_32fc_ac4ir_ctx
i_sub_32fc_c4r_ctx = i_add_32fc_ac4r_ctx
i_sub_32s_c1irsfs_ctx = i_add_32s_c1irsfs_ctx
i_sub_32s_c1r_ctx = i_add_32s_c1r_ctx
i_sub_32s_c1rsfs_ctx = i_add_32s_c1rsfs_ctx
i_sub_32s_c3irsfs_ctx = i_add_32s_c1irsfs_ctx
i_sub_32s_c3rsfs_ctx = i_add_32s_c1rsfs_ctx
i_sub_32sc_ac4irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_sub_32sc_ac4rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_sub_32sc_c1irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_sub_32sc_c1rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_sub_32sc_c3irsfs_ctx = i_add_32sc_ac4irsfs_ctx
i_sub_32sc_c3rsfs_ctx = i_add_32sc_ac4rsfs_ctx
i_sub_8u_ac4irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_sub_8u_ac4rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_sub_8u_c1irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_sub_8u_c1rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_sub_8u_c3irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_sub_8u_c3rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_sub_8u_c4irsfs_ctx = i_add_8u_ac4irsfs_ctx
i_sub_8u_c4rsfs_ctx = i_add_8u_ac4rsfs_ctx
i_sub_c_16f_c1ir_ctx = i_add_c_16f_c1ir_ctx
i_sub_c_16f_c1r_ctx = i_add_c_16f_c1r_ctx
i_sub_c_16f_c3ir_ctx = i_add_c_16f_c3ir_ctx
i_sub_c_16f_c3r_ctx = i_add_c_16f_c3r_ctx
i_sub_c_16f_c4ir_ctx = i_add_c_16f_c3ir_ctx
i_sub_c_16f_c4r_ctx = i_add_c_16f_c3r_ctx
i_sub_c_16s_ac4irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_sub_c_16s_ac4rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_sub_c_16s_c1irsfs_ctx = i_add_c_16s_c1irsfs_ctx
i_sub_c_16s_c1rsfs_ctx = i_add_c_16s_c1rsfs_ctx
i_sub_c_16s_c3irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_sub_c_16s_c3rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_sub_c_16s_c4irsfs_ctx = i_add_c_16s_ac4irsfs_ctx
i_sub_c_16s_c4rsfs_ctx = i_add_c_16s_ac4rsfs_ctx
i_sub_c_16sc_ac4irsfs_ctx = i_add_c_16sc_ac4irsfs_ctx
i_sub_c_16sc_ac4rsfs_ctx = i_add_c_16sc_ac4rsfs_ctx
i_sub_c_16sc_c1irsfs_ctx = i_add_c_16sc_c1irsfs_ctx
i_sub_c_16sc_c1rsfs_ctx = i_add_c_16sc_c1rsfs_ctx
i_sub_c_16sc_c3irsfs_ctx = i_add_c_16sc_ac4irsfs_ctx
i_sub_c_16sc_c3rsfs_ctx = i_add_c_16sc_ac4rsfs_ctx
i_sub_c_16u_ac4irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_sub_c_16u_ac4rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_sub_c_16u_c1irsfs_ctx = i_add_c_16u_c1irsfs_ctx
i_sub_c_16u_c1rsfs_ctx = i_add_c_16u_c1rsfs_ctx
i_sub_c_16u_c3irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_sub_c_16u_c3rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_sub_c_16u_c4irsfs_ctx = i_add_c_16u_ac4irsfs_ctx
i_sub_c_16u_c4rsfs_ctx = i_add_c_16u_ac4rsfs_ctx
i_sub_c_32f_ac4ir_ctx = i_add_c_32f_ac4ir_ctx
i_sub_c_32f_ac4r_ctx = i_add_c_32f_ac4r_ctx
i_sub_c_32f_c1ir_ctx = i_add_c_32f_c1ir_ctx
i_sub_c_32f_c1r_ctx = i_add_c_32f_c1r_ctx
i_sub_c_32f_c3ir_ctx = i_add_c_32f_ac4ir_ctx
i_sub_c_32f_c3r_ctx = i_add_c_32f_ac4r_ctx
i_sub_c_32f_c4ir_ctx = i_add_c_32f_ac4ir_ctx
i_sub_c_32f_c4r_ctx = i_add_c_32f_ac4r_ctx
i_sub_c_32fc_ac4ir_ctx = i_add_c_32fc_ac4ir_ctx
i_sub_c_32fc_ac4r_ctx = i_add_c_32fc_ac4r_ctx
i_sub_c_32fc_c1ir_ctx = i_add_c_32fc_c1ir_ctx
i_sub_c_32fc_c1r_ctx = i_add_c_32fc_c1r_ctx
i_sub_c_32fc_c3ir_ctx = i_add_c_32fc_ac4ir_ctx
i_sub_c_32fc_c3r_ctx = i_add_c_32fc_ac4r_ctx
i_sub_c_32fc_c4ir_ctx = i_add_c_32fc_ac4ir_ctx
i_sub_c_32fc_c4r_ctx = i_add_c_32fc_ac4r_ctx
i_sub_c_32s_c1irsfs_ctx = i_add_c_32s_c1irsfs_ctx
i_sub_c_32s_c1rsfs_ctx = i_add_c_32s_c1rsfs_ctx
i_sub_c_32s_c3irsfs_ctx = i_add_c_32s_c3irsfs_ctx
i_sub_c_32s_c3rsfs_ctx = i_add_c_32s_c3rsfs_ctx
i_sub_c_32sc_ac4irsfs_ctx = i_add_c_32sc_ac4irsfs_ctx
i_sub_c_32sc_ac4rsfs_ctx = i_add_c_32sc_ac4rsfs_ctx
i_sub_c_32sc_c1irsfs_ctx = i_add_c_32sc_c1irsfs_ctx
i_sub_c_32sc_c1rsfs_ctx = i_add_c_32sc_c1rsfs_ctx
i_sub_c_32sc_c3irsfs_ctx = i_add_c_32sc_ac4irsfs_ctx
i_sub_c_32sc_c3rsfs_ctx = i_add_c_32sc_ac4rsfs_ctx
i_sub_c_8u_ac4irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_sub_c_8u_ac4rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_sub_c_8u_c1irsfs_ctx = i_add_c_8u_c1irsfs_ctx
i_sub_c_8u_c1rsfs_ctx = i_add_c_8u_c1rsfs_ctx
i_sub_c_8u_c3irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_sub_c_8u_c3rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_sub_c_8u_c4irsfs_ctx = i_add_c_8u_ac4irsfs_ctx
i_sub_c_8u_c4rsfs_ctx = i_add_c_8u_ac4rsfs_ctx
i_sub_device_c_16f_c1ir_ctx = i_add_device_c_16f_c1ir_ctx
i_sub_device_c_16f_c1r_ctx = i_add_device_c_16f_c1r_ctx
i_sub_device_c_16f_c3ir_ctx = i_add_device_c_16f_c3ir_ctx
i_sub_device_c_16f_c3r_ctx = i_add_device_c_16f_c3r_ctx
i_sub_device_c_16f_c4ir_ctx = i_add_device_c_16f_c3ir_ctx
i_sub_device_c_16f_c4r_ctx = i_add_device_c_16f_c3r_ctx
i_sub_device_c_16s_ac4irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_sub_device_c_16s_ac4rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_sub_device_c_16s_c1irsfs_ctx = i_add_device_c_16s_c1irsfs_ctx
i_sub_device_c_16s_c1rsfs_ctx = i_add_device_c_16s_c1rsfs_ctx
i_sub_device_c_16s_c3irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_sub_device_c_16s_c3rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_sub_device_c_16s_c4irsfs_ctx = i_add_device_c_16s_ac4irsfs_ctx
i_sub_device_c_16s_c4rsfs_ctx = i_add_device_c_16s_ac4rsfs_ctx
i_sub_device_c_16u_ac4irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_sub_device_c_16u_ac4rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_sub_device_c_16u_c1irsfs_ctx = i_add_device_c_16u_c1irsfs_ctx
i_sub_device_c_16u_c1rsfs_ctx = i_add_device_c_16u_c1rsfs_ctx
i_sub_device_c_16u_c3irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_sub_device_c_16u_c3rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_sub_device_c_16u_c4irsfs_ctx = i_add_device_c_16u_ac4irsfs_ctx
i_sub_device_c_16u_c4rsfs_ctx = i_add_device_c_16u_ac4rsfs_ctx
i_sub_device_c_32f_ac4ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_sub_device_c_32f_ac4r_ctx = i_add_device_c_32f_ac4r_ctx
i_sub_device_c_32f_c1ir_ctx = i_add_device_c_32f_c1ir_ctx
i_sub_device_c_32f_c1r_ctx = i_add_device_c_32f_c1r_ctx
i_sub_device_c_32f_c3ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_sub_device_c_32f_c3r_ctx = i_add_device_c_32f_ac4r_ctx
i_sub_device_c_32f_c4ir_ctx = i_add_device_c_32f_ac4ir_ctx
i_sub_device_c_32f_c4r_ctx = i_add_device_c_32f_ac4r_ctx
i_sub_device_c_32s_c1irsfs_ctx = i_add_device_c_32s_c1irsfs_ctx
i_sub_device_c_32s_c1rsfs_ctx = i_add_device_c_32s_c1rsfs_ctx
i_sub_device_c_32s_c3irsfs_ctx = i_add_device_c_32s_c3irsfs_ctx
i_sub_device_c_32s_c3rsfs_ctx = i_add_device_c_32s_c3rsfs_ctx
i_sub_device_c_8u_ac4irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_sub_device_c_8u_ac4rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
i_sub_device_c_8u_c1irsfs_ctx = i_add_device_c_8u_c1irsfs_ctx
i_sub_device_c_8u_c1rsfs_ctx = i_add_device_c_8u_c1rsfs_ctx
i_sub_device_c_8u_c3irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_sub_device_c_8u_c3rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
i_sub_device_c_8u_c4irsfs_ctx = i_add_device_c_8u_ac4irsfs_ctx
i_sub_device_c_8u_c4rsfs_ctx = i_add_device_c_8u_ac4rsfs_ctx
i_xor_16u_ac4ir_ctx = i_and_16u_ac4ir_ctx
i_xor_16u_ac4r_ctx = i_abs_diff_16u_c1r_ctx
i_xor_16u_c1ir_ctx = i_and_16u_ac4ir_ctx
i_xor_16u_c1r_ctx = i_abs_diff_16u_c1r_ctx
i_xor_16u_c3ir_ctx = i_and_16u_ac4ir_ctx
i_xor_16u_c3r_ctx = i_abs_diff_16u_c1r_ctx
i_xor_16u_c4ir_ctx = i_and_16u_ac4ir_ctx
i_xor_16u_c4r_ctx = i_abs_diff_16u_c1r_ctx
i_xor_32s_ac4ir_ctx = i_and_32s_ac4ir_ctx
i_xor_32s_ac4r_ctx = i_add_32s_c1r_ctx
i_xor_32s_c1ir_ctx = i_and_32s_ac4ir_ctx
i_xor_32s_c1r_ctx = i_add_32s_c1r_ctx
i_xor_32s_c3ir_ctx = i_and_32s_ac4ir_ctx
i_xor_32s_c3r_ctx = i_add_32s_c1r_ctx
i_xor_32s_c4ir_ctx = i_and_32s_ac4ir_ctx
i_xor_32s_c4r_ctx = i_add_32s_c1r_ctx
i_xor_8u_ac4ir_ctx = i_and_8u_ac4ir_ctx
i_xor_8u_ac4r_ctx = i_abs_diff_8u_c1r_ctx
i_xor_8u_c1ir_ctx = i_and_8u_ac4ir_ctx
i_xor_8u_c1r_ctx = i_abs_diff_8u_c1r_ctx
i_xor_8u_c3ir_ctx = i_and_8u_ac4ir_ctx
i_xor_8u_c3r_ctx = i_abs_diff_8u_c1r_ctx
i_xor_8u_c4ir_ctx = i_and_8u_ac4ir_ctx
i_xor_8u_c4r_ctx = i_abs_diff_8u_c1r_ctx
i_xor_c_16u_ac4ir_ctx = i_and_c_16u_ac4ir_ctx
i_xor_c_16u_ac4r_ctx = i_and_c_16u_ac4r_ctx
i_xor_c_16u_c1ir_ctx = i_and_c_16u_c1ir_ctx
i_xor_c_16u_c1r_ctx = i_and_c_16u_c1r_ctx
i_xor_c_16u_c3ir_ctx = i_and_c_16u_ac4ir_ctx
i_xor_c_16u_c3r_ctx = i_and_c_16u_ac4r_ctx
i_xor_c_16u_c4ir_ctx = i_and_c_16u_ac4ir_ctx
i_xor_c_16u_c4r_ctx = i_and_c_16u_ac4r_ctx
i_xor_c_32s_ac4ir_ctx = i_and_c_32s_ac4ir_ctx
i_xor_c_32s_ac4r_ctx = i_and_c_32s_ac4r_ctx
i_xor_c_32s_c1ir_ctx = i_and_c_32s_c1ir_ctx
i_xor_c_32s_c1r_ctx = i_and_c_32s_c1r_ctx
i_xor_c_32s_c3ir_ctx = i_and_c_32s_ac4ir_ctx
i_xor_c_32s_c3r_ctx = i_and_c_32s_ac4r_ctx
i_xor_c_32s_c4ir_ctx = i_and_c_32s_ac4ir_ctx
i_xor_c_32s_c4r_ctx = i_and_c_32s_ac4r_ctx
i_xor_c_8u_ac4ir_ctx = i_and_c_8u_ac4ir_ctx
i_xor_c_8u_ac4r_ctx = i_and_c_8u_ac4r_ctx
i_xor_c_8u_c1ir_ctx = i_and_c_8u_c1ir_ctx
i_xor_c_8u_c1r_ctx = i_and_c_8u_c1r_ctx
i_xor_c_8u_c3ir_ctx = i_and_c_8u_ac4ir_ctx
i_xor_c_8u_c3r_ctx = i_and_c_8u_ac4r_ctx
i_xor_c_8u_c4ir_ctx = i_and_c_8u_ac4ir_ctx
i_xor_c_8u_c4r_ctx = i_and_c_8u_ac4r_ctx
def nppiAbsDiffC_16u_C1R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nConstant: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiffC_32f_C1R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nConstant: Real, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiffC_8u_C1R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nConstant: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiffDeviceC_16u_C1R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], pConstant: DeviceArray[uint16], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiffDeviceC_32f_C1R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], pConstant: DeviceArray[float32], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiffDeviceC_8u_C1R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], pConstant: DeviceArray[uint8], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiff_16f_C1R_Ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, pSrc2: DeviceArray[float16], nSrc2Step: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiff_16u_C1R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiff_32f_C1R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pSrc2: DeviceArray[float32], nSrc2Step: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbsDiff_8u_C1R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAbsDiff_8u_C3R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiAbsDiff_8u_C4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
def nppiAbs_16f_C1IR_Ctx(pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbs_16f_C1R_Ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAbs_16f_C3IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiAbs_16f_C3R_Ctx = nppiAbs_16f_C1R_Ctx
nppiAbs_16f_C4IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiAbs_16f_C4R_Ctx = nppiAbs_16f_C1R_Ctx
def nppiAbs_16s_AC4IR_Ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbs_16s_AC4R_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAbs_16s_C1IR_Ctx = nppiAbs_16s_AC4IR_Ctx
nppiAbs_16s_C1R_Ctx = nppiAbs_16s_AC4R_Ctx
nppiAbs_16s_C3IR_Ctx = nppiAbs_16s_AC4IR_Ctx
nppiAbs_16s_C3R_Ctx = nppiAbs_16s_AC4R_Ctx
nppiAbs_16s_C4IR_Ctx = nppiAbs_16s_AC4IR_Ctx
nppiAbs_16s_C4R_Ctx = nppiAbs_16s_AC4R_Ctx
def nppiAbs_32f_AC4IR_Ctx(pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAbs_32f_AC4R_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAbs_32f_C1IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiAbs_32f_C1R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiAbs_32f_C3IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiAbs_32f_C3R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiAbs_32f_C4IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiAbs_32f_C4R_Ctx = nppiAbs_32f_AC4R_Ctx
def nppiAddC_16f_C1IR_Ctx(nConstant: Real, pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16f_C1R_Ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, nConstant: Real, pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16f_C3IR_Ctx(aConstants: HostValues[float32], pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16f_C3R_Ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, aConstants: HostValues[float32], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddC_16f_C4IR_Ctx = nppiAddC_16f_C3IR_Ctx
nppiAddC_16f_C4R_Ctx = nppiAddC_16f_C3R_Ctx
def nppiAddC_16s_AC4IRSfs_Ctx(aConstants: HostValues[int16], pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16s_AC4RSfs_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, aConstants: HostValues[int16], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16s_C1IRSfs_Ctx(nConstant: Integer, pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16s_C1RSfs_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddC_16s_C3IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiAddC_16s_C3RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiAddC_16s_C4IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiAddC_16s_C4RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
def nppiAddC_16sc_AC4IRSfs_Ctx(aConstants: HostValues[Npp16sc], pSrcDst: DeviceArray[Npp16sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16sc_AC4RSfs_Ctx(pSrc1: DeviceArray[Npp16sc], nSrc1Step: Integer, aConstants: HostValues[Npp16sc], pDst: DeviceArray[Npp16sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16sc_C1IRSfs_Ctx(nConstant: Struct[Npp16sc], pSrcDst: DeviceArray[Npp16sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16sc_C1RSfs_Ctx(pSrc1: DeviceArray[Npp16sc], nSrc1Step: Integer, nConstant: Struct[Npp16sc], pDst: DeviceArray[Npp16sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddC_16sc_C3IRSfs_Ctx = nppiAddC_16sc_AC4IRSfs_Ctx
nppiAddC_16sc_C3RSfs_Ctx = nppiAddC_16sc_AC4RSfs_Ctx
def nppiAddC_16u_AC4IRSfs_Ctx(aConstants: HostValues[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16u_AC4RSfs_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, aConstants: HostValues[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16u_C1IRSfs_Ctx(nConstant: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_16u_C1RSfs_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddC_16u_C3IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiAddC_16u_C3RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiAddC_16u_C4IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiAddC_16u_C4RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
def nppiAddC_32f_AC4IR_Ctx(aConstants: HostValues[float32], pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32f_AC4R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, aConstants: HostValues[float32], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32f_C1IR_Ctx(nConstant: Real, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32f_C1R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, nConstant: Real, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddC_32f_C3IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiAddC_32f_C3R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiAddC_32f_C4IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiAddC_32f_C4R_Ctx = nppiAddC_32f_AC4R_Ctx
def nppiAddC_32fc_AC4IR_Ctx(aConstants: HostValues[complex64], pSrcDst: DeviceArray[complex64], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32fc_AC4R_Ctx(pSrc1: DeviceArray[complex64], nSrc1Step: Integer, aConstants: HostValues[complex64], pDst: DeviceArray[complex64], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32fc_C1IR_Ctx(nConstant: Complex, pSrcDst: DeviceArray[complex64], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32fc_C1R_Ctx(pSrc1: DeviceArray[complex64], nSrc1Step: Integer, nConstant: Complex, pDst: DeviceArray[complex64], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddC_32fc_C3IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiAddC_32fc_C3R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiAddC_32fc_C4IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiAddC_32fc_C4R_Ctx = nppiAddC_32fc_AC4R_Ctx
def nppiAddC_32s_C1IRSfs_Ctx(nConstant: Integer, pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32s_C1RSfs_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32s_C3IRSfs_Ctx(aConstants: HostValues[int32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32s_C3RSfs_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, aConstants: HostValues[int32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32sc_AC4IRSfs_Ctx(aConstants: HostValues[Npp32sc], pSrcDst: DeviceArray[Npp32sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32sc_AC4RSfs_Ctx(pSrc1: DeviceArray[Npp32sc], nSrc1Step: Integer, aConstants: HostValues[Npp32sc], pDst: DeviceArray[Npp32sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32sc_C1IRSfs_Ctx(nConstant: Struct[Npp32sc], pSrcDst: DeviceArray[Npp32sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_32sc_C1RSfs_Ctx(pSrc1: DeviceArray[Npp32sc], nSrc1Step: Integer, nConstant: Struct[Npp32sc], pDst: DeviceArray[Npp32sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddC_32sc_C3IRSfs_Ctx = nppiAddC_32sc_AC4IRSfs_Ctx
nppiAddC_32sc_C3RSfs_Ctx = nppiAddC_32sc_AC4RSfs_Ctx
def nppiAddC_8u_AC4IRSfs_Ctx(aConstants: HostValues[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_8u_AC4RSfs_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, aConstants: HostValues[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_8u_C1IRSfs_Ctx(nConstant: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddC_8u_C1RSfs_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddC_8u_C3IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiAddC_8u_C3RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiAddC_8u_C4IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiAddC_8u_C4RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
def nppiAddDeviceC_16f_C1IR_Ctx(pConstant: DeviceArray[float32], pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16f_C1R_Ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, pConstant: DeviceArray[float32], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16f_C3IR_Ctx(pConstants: DeviceArray[float32], pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16f_C3R_Ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, pConstants: DeviceArray[float32], pDst: DeviceArray[float16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddDeviceC_16f_C4IR_Ctx = nppiAddDeviceC_16f_C3IR_Ctx
nppiAddDeviceC_16f_C4R_Ctx = nppiAddDeviceC_16f_C3R_Ctx
def nppiAddDeviceC_16s_AC4IRSfs_Ctx(pConstants: DeviceArray[int16], pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16s_AC4RSfs_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pConstants: DeviceArray[int16], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16s_C1IRSfs_Ctx(pConstant: DeviceArray[int16], pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16s_C1RSfs_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pConstant: DeviceArray[int16], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddDeviceC_16s_C3IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiAddDeviceC_16s_C3RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiAddDeviceC_16s_C4IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiAddDeviceC_16s_C4RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
def nppiAddDeviceC_16u_AC4IRSfs_Ctx(pConstants: DeviceArray[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16u_AC4RSfs_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pConstants: DeviceArray[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16u_C1IRSfs_Ctx(pConstant: DeviceArray[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_16u_C1RSfs_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pConstant: DeviceArray[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddDeviceC_16u_C3IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiAddDeviceC_16u_C3RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiAddDeviceC_16u_C4IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiAddDeviceC_16u_C4RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
def nppiAddDeviceC_32f_AC4IR_Ctx(pConstants: DeviceArray[float32], pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_32f_AC4R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pConstants: DeviceArray[float32], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_32f_C1IR_Ctx(pConstant: DeviceArray[float32], pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_32f_C1R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pConstant: DeviceArray[float32], pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddDeviceC_32f_C3IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiAddDeviceC_32f_C3R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiAddDeviceC_32f_C4IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiAddDeviceC_32f_C4R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
def nppiAddDeviceC_32s_C1IRSfs_Ctx(pConstant: DeviceArray[int32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_32s_C1RSfs_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pConstant: DeviceArray[int32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_32s_C3IRSfs_Ctx(pConstants: DeviceArray[int32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_32s_C3RSfs_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pConstants: DeviceArray[int32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_8u_AC4IRSfs_Ctx(pConstants: DeviceArray[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_8u_AC4RSfs_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pConstants: DeviceArray[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_8u_C1IRSfs_Ctx(pConstant: DeviceArray[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddDeviceC_8u_C1RSfs_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pConstant: DeviceArray[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAddDeviceC_8u_C3IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiAddDeviceC_8u_C3RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiAddDeviceC_8u_C4IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiAddDeviceC_8u_C4RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
def nppiAddProduct_16f_C1IR_Ctx(pSrc1: DeviceArray[float16], nSrc1Step: Integer, pSrc2: DeviceArray[float16], nSrc2Step: Integer, pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddProduct_16u32f_C1IMR_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddProduct_16u32f_C1IR_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddProduct_32f_C1IMR_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pSrc2: DeviceArray[float32], nSrc2Step: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddProduct_32f_C1IR_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pSrc2: DeviceArray[float32], nSrc2Step: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddProduct_8u32f_C1IMR_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddProduct_8u32f_C1IR_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddSquare_16u32f_C1IMR_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddSquare_16u32f_C1IR_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddSquare_32f_C1IMR_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddSquare_32f_C1IR_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddSquare_8u32f_C1IMR_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddSquare_8u32f_C1IR_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddWeighted_16u32f_C1IMR_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddWeighted_16u32f_C1IR_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddWeighted_32f_C1IMR_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddWeighted_32f_C1IR_Ctx(pSrc: DeviceArray[float32], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddWeighted_8u32f_C1IMR_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pMask: DeviceArray[uint8], nMaskStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAddWeighted_8u32f_C1IR_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[float32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nAlpha: Real, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_16f_C1IR_Ctx(pSrc: DeviceArray[float16], nSrcStep: Integer, pSrcDst: DeviceArray[float16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAdd_16f_C1R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiAdd_16f_C3IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiAdd_16f_C3R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiAdd_16f_C4IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiAdd_16f_C4R_Ctx = nppiAbsDiff_16f_C1R_Ctx
def nppiAdd_16s_AC4IRSfs_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_16s_AC4RSfs_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pSrc2: DeviceArray[int16], nSrc2Step: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAdd_16s_C1IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiAdd_16s_C1RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiAdd_16s_C3IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiAdd_16s_C3RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiAdd_16s_C4IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiAdd_16s_C4RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
def nppiAdd_16sc_AC4IRSfs_Ctx(pSrc: DeviceArray[Npp16sc], nSrcStep: Integer, pSrcDst: DeviceArray[Npp16sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_16sc_AC4RSfs_Ctx(pSrc1: DeviceArray[Npp16sc], nSrc1Step: Integer, pSrc2: DeviceArray[Npp16sc], nSrc2Step: Integer, pDst: DeviceArray[Npp16sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAdd_16sc_C1IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiAdd_16sc_C1RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiAdd_16sc_C3IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiAdd_16sc_C3RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
def nppiAdd_16u_AC4IRSfs_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_16u_AC4RSfs_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAdd_16u_C1IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiAdd_16u_C1RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiAdd_16u_C3IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiAdd_16u_C3RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiAdd_16u_C4IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiAdd_16u_C4RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiAdd_32f_AC4IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiAdd_32f_AC4R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiAdd_32f_C1IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiAdd_32f_C1R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiAdd_32f_C3IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiAdd_32f_C3R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiAdd_32f_C4IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiAdd_32f_C4R_Ctx = nppiAbsDiff_32f_C1R_Ctx
def nppiAdd_32fc_AC4IR_Ctx(pSrc: DeviceArray[complex64], nSrcStep: Integer, pSrcDst: DeviceArray[complex64], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_32fc_AC4R_Ctx(pSrc1: DeviceArray[complex64], nSrc1Step: Integer, pSrc2: DeviceArray[complex64], nSrc2Step: Integer, pDst: DeviceArray[complex64], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAdd_32fc_C1IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiAdd_32fc_C1R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiAdd_32fc_C3IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiAdd_32fc_C3R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiAdd_32fc_C4IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiAdd_32fc_C4R_Ctx = nppiAdd_32fc_AC4R_Ctx
def nppiAdd_32s_C1IRSfs_Ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_32s_C1RSfs_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pSrc2: DeviceArray[int32], nSrc2Step: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_32s_C1R_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pSrc2: DeviceArray[int32], nSrc2Step: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAdd_32s_C3IRSfs_Ctx = nppiAdd_32s_C1IRSfs_Ctx
nppiAdd_32s_C3RSfs_Ctx = nppiAdd_32s_C1RSfs_Ctx
def nppiAdd_32sc_AC4IRSfs_Ctx(pSrc: DeviceArray[Npp32sc], nSrcStep: Integer, pSrcDst: DeviceArray[Npp32sc], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_32sc_AC4RSfs_Ctx(pSrc1: DeviceArray[Npp32sc], nSrc1Step: Integer, pSrc2: DeviceArray[Npp32sc], nSrc2Step: Integer, pDst: DeviceArray[Npp32sc], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAdd_32sc_C1IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiAdd_32sc_C1RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiAdd_32sc_C3IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiAdd_32sc_C3RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
def nppiAdd_8u_AC4IRSfs_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAdd_8u_AC4RSfs_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAdd_8u_C1IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiAdd_8u_C1RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiAdd_8u_C3IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiAdd_8u_C3RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiAdd_8u_C4IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiAdd_8u_C4RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
def nppiAlphaCompC_16s_C1R_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[int16], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaCompC_16u_AC4R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaCompC_16u_C1R_Ctx = nppiAlphaCompC_16u_AC4R_Ctx
nppiAlphaCompC_16u_C3R_Ctx = nppiAlphaCompC_16u_AC4R_Ctx
nppiAlphaCompC_16u_C4R_Ctx = nppiAlphaCompC_16u_AC4R_Ctx
def nppiAlphaCompC_32f_C1R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, nAlpha1: Real, pSrc2: DeviceArray[float32], nSrc2Step: Integer, nAlpha2: Real, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaCompC_32s_C1R_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[int32], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaCompC_32u_C1R_Ctx(pSrc1: DeviceArray[uint32], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[uint32], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaCompC_8s_C1R_Ctx(pSrc1: DeviceArray[int8], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[int8], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaCompC_8u_AC4R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nAlpha1: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, nAlpha2: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaCompC_8u_C1R_Ctx = nppiAlphaCompC_8u_AC4R_Ctx
nppiAlphaCompC_8u_C3R_Ctx = nppiAlphaCompC_8u_AC4R_Ctx
nppiAlphaCompC_8u_C4R_Ctx = nppiAlphaCompC_8u_AC4R_Ctx
def nppiAlphaComp_16s_AC1R_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pSrc2: DeviceArray[int16], nSrc2Step: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaComp_16u_AC1R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaComp_16u_AC4R_Ctx = nppiAlphaComp_16u_AC1R_Ctx
def nppiAlphaComp_32f_AC1R_Ctx(pSrc1: DeviceArray[float32], nSrc1Step: Integer, pSrc2: DeviceArray[float32], nSrc2Step: Integer, pDst: DeviceArray[float32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaComp_32f_AC4R_Ctx = nppiAlphaComp_32f_AC1R_Ctx
def nppiAlphaComp_32s_AC1R_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, pSrc2: DeviceArray[int32], nSrc2Step: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaComp_32s_AC4R_Ctx = nppiAlphaComp_32s_AC1R_Ctx
def nppiAlphaComp_32u_AC1R_Ctx(pSrc1: DeviceArray[uint32], nSrc1Step: Integer, pSrc2: DeviceArray[uint32], nSrc2Step: Integer, pDst: DeviceArray[uint32], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaComp_32u_AC4R_Ctx = nppiAlphaComp_32u_AC1R_Ctx
def nppiAlphaComp_8s_AC1R_Ctx(pSrc1: DeviceArray[int8], nSrc1Step: Integer, pSrc2: DeviceArray[int8], nSrc2Step: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaComp_8u_AC1R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], eAlphaOp: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaComp_8u_AC4R_Ctx = nppiAlphaComp_8u_AC1R_Ctx
def nppiAlphaPremulC_16u_AC4IR_Ctx(nAlpha1: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaPremulC_16u_AC4R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, nAlpha1: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaPremulC_16u_C1IR_Ctx = nppiAlphaPremulC_16u_AC4IR_Ctx
nppiAlphaPremulC_16u_C1R_Ctx = nppiAlphaPremulC_16u_AC4R_Ctx
nppiAlphaPremulC_16u_C3IR_Ctx = nppiAlphaPremulC_16u_AC4IR_Ctx
nppiAlphaPremulC_16u_C3R_Ctx = nppiAlphaPremulC_16u_AC4R_Ctx
nppiAlphaPremulC_16u_C4IR_Ctx = nppiAlphaPremulC_16u_AC4IR_Ctx
nppiAlphaPremulC_16u_C4R_Ctx = nppiAlphaPremulC_16u_AC4R_Ctx
def nppiAlphaPremulC_8u_AC4IR_Ctx(nAlpha1: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaPremulC_8u_AC4R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nAlpha1: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAlphaPremulC_8u_C1IR_Ctx = nppiAlphaPremulC_8u_AC4IR_Ctx
nppiAlphaPremulC_8u_C1R_Ctx = nppiAlphaPremulC_8u_AC4R_Ctx
nppiAlphaPremulC_8u_C3IR_Ctx = nppiAlphaPremulC_8u_AC4IR_Ctx
nppiAlphaPremulC_8u_C3R_Ctx = nppiAlphaPremulC_8u_AC4R_Ctx
nppiAlphaPremulC_8u_C4IR_Ctx = nppiAlphaPremulC_8u_AC4IR_Ctx
nppiAlphaPremulC_8u_C4R_Ctx = nppiAlphaPremulC_8u_AC4R_Ctx
def nppiAlphaPremul_16u_AC4IR_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaPremul_16u_AC4R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaPremul_8u_AC4IR_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAlphaPremul_8u_AC4R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_16u_AC4IR_Ctx(aConstants: HostValues[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_16u_AC4R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, aConstants: HostValues[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_16u_C1IR_Ctx(nConstant: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_16u_C1R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAndC_16u_C3IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiAndC_16u_C3R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiAndC_16u_C4IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiAndC_16u_C4R_Ctx = nppiAndC_16u_AC4R_Ctx
def nppiAndC_32s_AC4IR_Ctx(aConstants: HostValues[int32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_32s_AC4R_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, aConstants: HostValues[int32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_32s_C1IR_Ctx(nConstant: Integer, pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_32s_C1R_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAndC_32s_C3IR_Ctx = nppiAndC_32s_AC4IR_Ctx
nppiAndC_32s_C3R_Ctx = nppiAndC_32s_AC4R_Ctx
nppiAndC_32s_C4IR_Ctx = nppiAndC_32s_AC4IR_Ctx
nppiAndC_32s_C4R_Ctx = nppiAndC_32s_AC4R_Ctx
def nppiAndC_8u_AC4IR_Ctx(aConstants: HostValues[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_8u_AC4R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, aConstants: HostValues[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_8u_C1IR_Ctx(nConstant: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiAndC_8u_C1R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAndC_8u_C3IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiAndC_8u_C3R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiAndC_8u_C4IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiAndC_8u_C4R_Ctx = nppiAndC_8u_AC4R_Ctx
def nppiAnd_16u_AC4IR_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAnd_16u_AC4R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiAnd_16u_C1IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiAnd_16u_C1R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiAnd_16u_C3IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiAnd_16u_C3R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiAnd_16u_C4IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiAnd_16u_C4R_Ctx = nppiAbsDiff_16u_C1R_Ctx
def nppiAnd_32s_AC4IR_Ctx(pSrc: DeviceArray[int32], nSrcStep: Integer, pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAnd_32s_AC4R_Ctx = nppiAdd_32s_C1R_Ctx
nppiAnd_32s_C1IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiAnd_32s_C1R_Ctx = nppiAdd_32s_C1R_Ctx
nppiAnd_32s_C3IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiAnd_32s_C3R_Ctx = nppiAdd_32s_C1R_Ctx
nppiAnd_32s_C4IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiAnd_32s_C4R_Ctx = nppiAdd_32s_C1R_Ctx
def nppiAnd_8u_AC4IR_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiAnd_8u_AC4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiAnd_8u_C1IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiAnd_8u_C1R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiAnd_8u_C3IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiAnd_8u_C3R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiAnd_8u_C4IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiAnd_8u_C4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiDivC_16f_C1IR_Ctx = nppiAddC_16f_C1IR_Ctx
nppiDivC_16f_C1R_Ctx = nppiAddC_16f_C1R_Ctx
nppiDivC_16f_C3IR_Ctx = nppiAddC_16f_C3IR_Ctx
nppiDivC_16f_C3R_Ctx = nppiAddC_16f_C3R_Ctx
nppiDivC_16f_C4IR_Ctx = nppiAddC_16f_C3IR_Ctx
nppiDivC_16f_C4R_Ctx = nppiAddC_16f_C3R_Ctx
nppiDivC_16s_AC4IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiDivC_16s_AC4RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiDivC_16s_C1IRSfs_Ctx = nppiAddC_16s_C1IRSfs_Ctx
nppiDivC_16s_C1RSfs_Ctx = nppiAddC_16s_C1RSfs_Ctx
nppiDivC_16s_C3IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiDivC_16s_C3RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiDivC_16s_C4IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiDivC_16s_C4RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiDivC_16sc_AC4IRSfs_Ctx = nppiAddC_16sc_AC4IRSfs_Ctx
nppiDivC_16sc_AC4RSfs_Ctx = nppiAddC_16sc_AC4RSfs_Ctx
nppiDivC_16sc_C1IRSfs_Ctx = nppiAddC_16sc_C1IRSfs_Ctx
nppiDivC_16sc_C1RSfs_Ctx = nppiAddC_16sc_C1RSfs_Ctx
nppiDivC_16sc_C3IRSfs_Ctx = nppiAddC_16sc_AC4IRSfs_Ctx
nppiDivC_16sc_C3RSfs_Ctx = nppiAddC_16sc_AC4RSfs_Ctx
nppiDivC_16u_AC4IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiDivC_16u_AC4RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiDivC_16u_C1IRSfs_Ctx = nppiAddC_16u_C1IRSfs_Ctx
nppiDivC_16u_C1RSfs_Ctx = nppiAddC_16u_C1RSfs_Ctx
nppiDivC_16u_C3IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiDivC_16u_C3RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiDivC_16u_C4IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiDivC_16u_C4RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiDivC_32f_AC4IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiDivC_32f_AC4R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiDivC_32f_C1IR_Ctx = nppiAddC_32f_C1IR_Ctx
nppiDivC_32f_C1R_Ctx = nppiAddC_32f_C1R_Ctx
nppiDivC_32f_C3IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiDivC_32f_C3R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiDivC_32f_C4IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiDivC_32f_C4R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiDivC_32fc_AC4IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiDivC_32fc_AC4R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiDivC_32fc_C1IR_Ctx = nppiAddC_32fc_C1IR_Ctx
nppiDivC_32fc_C1R_Ctx = nppiAddC_32fc_C1R_Ctx
nppiDivC_32fc_C3IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiDivC_32fc_C3R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiDivC_32fc_C4IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiDivC_32fc_C4R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiDivC_32s_C1IRSfs_Ctx = nppiAddC_32s_C1IRSfs_Ctx
nppiDivC_32s_C1RSfs_Ctx = nppiAddC_32s_C1RSfs_Ctx
nppiDivC_32s_C3IRSfs_Ctx = nppiAddC_32s_C3IRSfs_Ctx
nppiDivC_32s_C3RSfs_Ctx = nppiAddC_32s_C3RSfs_Ctx
nppiDivC_32sc_AC4IRSfs_Ctx = nppiAddC_32sc_AC4IRSfs_Ctx
nppiDivC_32sc_AC4RSfs_Ctx = nppiAddC_32sc_AC4RSfs_Ctx
nppiDivC_32sc_C1IRSfs_Ctx = nppiAddC_32sc_C1IRSfs_Ctx
nppiDivC_32sc_C1RSfs_Ctx = nppiAddC_32sc_C1RSfs_Ctx
nppiDivC_32sc_C3IRSfs_Ctx = nppiAddC_32sc_AC4IRSfs_Ctx
nppiDivC_32sc_C3RSfs_Ctx = nppiAddC_32sc_AC4RSfs_Ctx
nppiDivC_8u_AC4IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiDivC_8u_AC4RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiDivC_8u_C1IRSfs_Ctx = nppiAddC_8u_C1IRSfs_Ctx
nppiDivC_8u_C1RSfs_Ctx = nppiAddC_8u_C1RSfs_Ctx
nppiDivC_8u_C3IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiDivC_8u_C3RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiDivC_8u_C4IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiDivC_8u_C4RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiDivDeviceC_16f_C1IR_Ctx = nppiAddDeviceC_16f_C1IR_Ctx
nppiDivDeviceC_16f_C1R_Ctx = nppiAddDeviceC_16f_C1R_Ctx
nppiDivDeviceC_16f_C3IR_Ctx = nppiAddDeviceC_16f_C3IR_Ctx
nppiDivDeviceC_16f_C3R_Ctx = nppiAddDeviceC_16f_C3R_Ctx
nppiDivDeviceC_16f_C4IR_Ctx = nppiAddDeviceC_16f_C3IR_Ctx
nppiDivDeviceC_16f_C4R_Ctx = nppiAddDeviceC_16f_C3R_Ctx
nppiDivDeviceC_16s_AC4IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiDivDeviceC_16s_AC4RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiDivDeviceC_16s_C1IRSfs_Ctx = nppiAddDeviceC_16s_C1IRSfs_Ctx
nppiDivDeviceC_16s_C1RSfs_Ctx = nppiAddDeviceC_16s_C1RSfs_Ctx
nppiDivDeviceC_16s_C3IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiDivDeviceC_16s_C3RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiDivDeviceC_16s_C4IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiDivDeviceC_16s_C4RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiDivDeviceC_16u_AC4IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiDivDeviceC_16u_AC4RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiDivDeviceC_16u_C1IRSfs_Ctx = nppiAddDeviceC_16u_C1IRSfs_Ctx
nppiDivDeviceC_16u_C1RSfs_Ctx = nppiAddDeviceC_16u_C1RSfs_Ctx
nppiDivDeviceC_16u_C3IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiDivDeviceC_16u_C3RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiDivDeviceC_16u_C4IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiDivDeviceC_16u_C4RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiDivDeviceC_32f_AC4IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiDivDeviceC_32f_AC4R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiDivDeviceC_32f_C1IR_Ctx = nppiAddDeviceC_32f_C1IR_Ctx
nppiDivDeviceC_32f_C1R_Ctx = nppiAddDeviceC_32f_C1R_Ctx
nppiDivDeviceC_32f_C3IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiDivDeviceC_32f_C3R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiDivDeviceC_32f_C4IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiDivDeviceC_32f_C4R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiDivDeviceC_32s_C1IRSfs_Ctx = nppiAddDeviceC_32s_C1IRSfs_Ctx
nppiDivDeviceC_32s_C1RSfs_Ctx = nppiAddDeviceC_32s_C1RSfs_Ctx
nppiDivDeviceC_32s_C3IRSfs_Ctx = nppiAddDeviceC_32s_C3IRSfs_Ctx
nppiDivDeviceC_32s_C3RSfs_Ctx = nppiAddDeviceC_32s_C3RSfs_Ctx
nppiDivDeviceC_8u_AC4IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiDivDeviceC_8u_AC4RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiDivDeviceC_8u_C1IRSfs_Ctx = nppiAddDeviceC_8u_C1IRSfs_Ctx
nppiDivDeviceC_8u_C1RSfs_Ctx = nppiAddDeviceC_8u_C1RSfs_Ctx
nppiDivDeviceC_8u_C3IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiDivDeviceC_8u_C3RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiDivDeviceC_8u_C4IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiDivDeviceC_8u_C4RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiDiv_16f_C1IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiDiv_16f_C1R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiDiv_16f_C3IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiDiv_16f_C3R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiDiv_16f_C4IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiDiv_16f_C4R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiDiv_16s_AC4IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiDiv_16s_AC4RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiDiv_16s_C1IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiDiv_16s_C1RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiDiv_16s_C3IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiDiv_16s_C3RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiDiv_16s_C4IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiDiv_16s_C4RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiDiv_16sc_AC4IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiDiv_16sc_AC4RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiDiv_16sc_C1IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiDiv_16sc_C1RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiDiv_16sc_C3IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiDiv_16sc_C3RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiDiv_16u_AC4IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiDiv_16u_AC4RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiDiv_16u_C1IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiDiv_16u_C1RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiDiv_16u_C3IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiDiv_16u_C3RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiDiv_16u_C4IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiDiv_16u_C4RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiDiv_32f_AC4IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiDiv_32f_AC4R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiDiv_32f_C1IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiDiv_32f_C1R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiDiv_32f_C3IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiDiv_32f_C3R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiDiv_32f_C4IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiDiv_32f_C4R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiDiv_32fc_AC4IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiDiv_32fc_AC4R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiDiv_32fc_C1IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiDiv_32fc_C1R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiDiv_32fc_C3IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiDiv_32fc_C3R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiDiv_32fc_C4IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiDiv_32fc_C4R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiDiv_32s_C1IRSfs_Ctx = nppiAdd_32s_C1IRSfs_Ctx
nppiDiv_32s_C1RSfs_Ctx = nppiAdd_32s_C1RSfs_Ctx
nppiDiv_32s_C1R_Ctx = nppiAdd_32s_C1R_Ctx
nppiDiv_32s_C3IRSfs_Ctx = nppiAdd_32s_C1IRSfs_Ctx
nppiDiv_32s_C3RSfs_Ctx = nppiAdd_32s_C1RSfs_Ctx
nppiDiv_32sc_AC4IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiDiv_32sc_AC4RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiDiv_32sc_C1IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiDiv_32sc_C1RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiDiv_32sc_C3IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiDiv_32sc_C3RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiDiv_8u_AC4IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiDiv_8u_AC4RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiDiv_8u_C1IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiDiv_8u_C1RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiDiv_8u_C3IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiDiv_8u_C3RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiDiv_8u_C4IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiDiv_8u_C4RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
def nppiDiv_Round_16s_AC4IRSfs_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDiv_Round_16s_AC4RSfs_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, pSrc2: DeviceArray[int16], nSrc2Step: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDiv_Round_16s_C1IRSfs_Ctx = nppiDiv_Round_16s_AC4IRSfs_Ctx
nppiDiv_Round_16s_C1RSfs_Ctx = nppiDiv_Round_16s_AC4RSfs_Ctx
nppiDiv_Round_16s_C3IRSfs_Ctx = nppiDiv_Round_16s_AC4IRSfs_Ctx
nppiDiv_Round_16s_C3RSfs_Ctx = nppiDiv_Round_16s_AC4RSfs_Ctx
nppiDiv_Round_16s_C4IRSfs_Ctx = nppiDiv_Round_16s_AC4IRSfs_Ctx
nppiDiv_Round_16s_C4RSfs_Ctx = nppiDiv_Round_16s_AC4RSfs_Ctx
def nppiDiv_Round_16u_AC4IRSfs_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDiv_Round_16u_AC4RSfs_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pSrc2: DeviceArray[uint16], nSrc2Step: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDiv_Round_16u_C1IRSfs_Ctx = nppiDiv_Round_16u_AC4IRSfs_Ctx
nppiDiv_Round_16u_C1RSfs_Ctx = nppiDiv_Round_16u_AC4RSfs_Ctx
nppiDiv_Round_16u_C3IRSfs_Ctx = nppiDiv_Round_16u_AC4IRSfs_Ctx
nppiDiv_Round_16u_C3RSfs_Ctx = nppiDiv_Round_16u_AC4RSfs_Ctx
nppiDiv_Round_16u_C4IRSfs_Ctx = nppiDiv_Round_16u_AC4IRSfs_Ctx
nppiDiv_Round_16u_C4RSfs_Ctx = nppiDiv_Round_16u_AC4RSfs_Ctx
def nppiDiv_Round_8u_AC4IRSfs_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiDiv_Round_8u_AC4RSfs_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pSrc2: DeviceArray[uint8], nSrc2Step: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], rndMode: Integer, nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiDiv_Round_8u_C1IRSfs_Ctx = nppiDiv_Round_8u_AC4IRSfs_Ctx
nppiDiv_Round_8u_C1RSfs_Ctx = nppiDiv_Round_8u_AC4RSfs_Ctx
nppiDiv_Round_8u_C3IRSfs_Ctx = nppiDiv_Round_8u_AC4IRSfs_Ctx
nppiDiv_Round_8u_C3RSfs_Ctx = nppiDiv_Round_8u_AC4RSfs_Ctx
nppiDiv_Round_8u_C4IRSfs_Ctx = nppiDiv_Round_8u_AC4IRSfs_Ctx
nppiDiv_Round_8u_C4RSfs_Ctx = nppiDiv_Round_8u_AC4RSfs_Ctx
def nppiExp_16s_C1IRSfs_Ctx(pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiExp_16s_C1RSfs_Ctx(pSrc: DeviceArray[int16], nSrcStep: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiExp_16s_C3IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiExp_16s_C3RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
def nppiExp_16u_C1IRSfs_Ctx(pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiExp_16u_C1RSfs_Ctx(pSrc: DeviceArray[uint16], nSrcStep: Integer, pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiExp_16u_C3IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiExp_16u_C3RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiExp_32f_C1IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiExp_32f_C1R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiExp_32f_C3IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiExp_32f_C3R_Ctx = nppiAbs_32f_AC4R_Ctx
def nppiExp_8u_C1IRSfs_Ctx(pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiExp_8u_C1RSfs_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nScaleFactor: Integer, nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiExp_8u_C3IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiExp_8u_C3RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
def nppiLShiftC_16u_AC4IR_Ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLShiftC_16u_AC4R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLShiftC_16u_C1IR_Ctx = nppiAndC_16u_C1IR_Ctx
nppiLShiftC_16u_C1R_Ctx = nppiAndC_16u_C1R_Ctx
nppiLShiftC_16u_C3IR_Ctx = nppiLShiftC_16u_AC4IR_Ctx
nppiLShiftC_16u_C3R_Ctx = nppiLShiftC_16u_AC4R_Ctx
nppiLShiftC_16u_C4IR_Ctx = nppiLShiftC_16u_AC4IR_Ctx
nppiLShiftC_16u_C4R_Ctx = nppiLShiftC_16u_AC4R_Ctx
def nppiLShiftC_32s_AC4IR_Ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[int32], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLShiftC_32s_AC4R_Ctx(pSrc1: DeviceArray[int32], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[int32], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLShiftC_32s_C1IR_Ctx = nppiAndC_32s_C1IR_Ctx
nppiLShiftC_32s_C1R_Ctx = nppiAndC_32s_C1R_Ctx
nppiLShiftC_32s_C3IR_Ctx = nppiLShiftC_32s_AC4IR_Ctx
nppiLShiftC_32s_C3R_Ctx = nppiLShiftC_32s_AC4R_Ctx
nppiLShiftC_32s_C4IR_Ctx = nppiLShiftC_32s_AC4IR_Ctx
nppiLShiftC_32s_C4R_Ctx = nppiLShiftC_32s_AC4R_Ctx
def nppiLShiftC_8u_AC4IR_Ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiLShiftC_8u_AC4R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiLShiftC_8u_C1IR_Ctx = nppiAndC_8u_C1IR_Ctx
nppiLShiftC_8u_C1R_Ctx = nppiAndC_8u_C1R_Ctx
nppiLShiftC_8u_C3IR_Ctx = nppiLShiftC_8u_AC4IR_Ctx
nppiLShiftC_8u_C3R_Ctx = nppiLShiftC_8u_AC4R_Ctx
nppiLShiftC_8u_C4IR_Ctx = nppiLShiftC_8u_AC4IR_Ctx
nppiLShiftC_8u_C4R_Ctx = nppiLShiftC_8u_AC4R_Ctx
nppiLn_16f_C1IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiLn_16f_C1R_Ctx = nppiAbs_16f_C1R_Ctx
nppiLn_16f_C3IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiLn_16f_C3R_Ctx = nppiAbs_16f_C1R_Ctx
nppiLn_16s_C1IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiLn_16s_C1RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiLn_16s_C3IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiLn_16s_C3RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiLn_16u_C1IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiLn_16u_C1RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiLn_16u_C3IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiLn_16u_C3RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiLn_32f_C1IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiLn_32f_C1R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiLn_32f_C3IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiLn_32f_C3R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiLn_8u_C1IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiLn_8u_C1RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiLn_8u_C3IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiLn_8u_C3RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiMulCScale_16u_AC4IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiMulCScale_16u_AC4R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiMulCScale_16u_C1IR_Ctx = nppiAndC_16u_C1IR_Ctx
nppiMulCScale_16u_C1R_Ctx = nppiAndC_16u_C1R_Ctx
nppiMulCScale_16u_C3IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiMulCScale_16u_C3R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiMulCScale_16u_C4IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiMulCScale_16u_C4R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiMulCScale_8u_AC4IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiMulCScale_8u_AC4R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiMulCScale_8u_C1IR_Ctx = nppiAndC_8u_C1IR_Ctx
nppiMulCScale_8u_C1R_Ctx = nppiAndC_8u_C1R_Ctx
nppiMulCScale_8u_C3IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiMulCScale_8u_C3R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiMulCScale_8u_C4IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiMulCScale_8u_C4R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiMulC_16f_C1IR_Ctx = nppiAddC_16f_C1IR_Ctx
nppiMulC_16f_C1R_Ctx = nppiAddC_16f_C1R_Ctx
nppiMulC_16f_C3IR_Ctx = nppiAddC_16f_C3IR_Ctx
nppiMulC_16f_C3R_Ctx = nppiAddC_16f_C3R_Ctx
nppiMulC_16f_C4IR_Ctx = nppiAddC_16f_C3IR_Ctx
nppiMulC_16f_C4R_Ctx = nppiAddC_16f_C3R_Ctx
nppiMulC_16s_AC4IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiMulC_16s_AC4RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiMulC_16s_C1IRSfs_Ctx = nppiAddC_16s_C1IRSfs_Ctx
nppiMulC_16s_C1RSfs_Ctx = nppiAddC_16s_C1RSfs_Ctx
nppiMulC_16s_C3IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiMulC_16s_C3RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiMulC_16s_C4IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiMulC_16s_C4RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiMulC_16sc_AC4IRSfs_Ctx = nppiAddC_16sc_AC4IRSfs_Ctx
nppiMulC_16sc_AC4RSfs_Ctx = nppiAddC_16sc_AC4RSfs_Ctx
nppiMulC_16sc_C1IRSfs_Ctx = nppiAddC_16sc_C1IRSfs_Ctx
nppiMulC_16sc_C1RSfs_Ctx = nppiAddC_16sc_C1RSfs_Ctx
nppiMulC_16sc_C3IRSfs_Ctx = nppiAddC_16sc_AC4IRSfs_Ctx
nppiMulC_16sc_C3RSfs_Ctx = nppiAddC_16sc_AC4RSfs_Ctx
nppiMulC_16u_AC4IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiMulC_16u_AC4RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiMulC_16u_C1IRSfs_Ctx = nppiAddC_16u_C1IRSfs_Ctx
nppiMulC_16u_C1RSfs_Ctx = nppiAddC_16u_C1RSfs_Ctx
nppiMulC_16u_C3IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiMulC_16u_C3RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiMulC_16u_C4IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiMulC_16u_C4RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiMulC_32f_AC4IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiMulC_32f_AC4R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiMulC_32f_C1IR_Ctx = nppiAddC_32f_C1IR_Ctx
nppiMulC_32f_C1R_Ctx = nppiAddC_32f_C1R_Ctx
nppiMulC_32f_C3IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiMulC_32f_C3R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiMulC_32f_C4IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiMulC_32f_C4R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiMulC_32fc_AC4IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiMulC_32fc_AC4R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiMulC_32fc_C1IR_Ctx = nppiAddC_32fc_C1IR_Ctx
nppiMulC_32fc_C1R_Ctx = nppiAddC_32fc_C1R_Ctx
nppiMulC_32fc_C3IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiMulC_32fc_C3R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiMulC_32fc_C4IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiMulC_32fc_C4R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiMulC_32s_C1IRSfs_Ctx = nppiAddC_32s_C1IRSfs_Ctx
nppiMulC_32s_C1RSfs_Ctx = nppiAddC_32s_C1RSfs_Ctx
nppiMulC_32s_C3IRSfs_Ctx = nppiAddC_32s_C3IRSfs_Ctx
nppiMulC_32s_C3RSfs_Ctx = nppiAddC_32s_C3RSfs_Ctx
nppiMulC_32sc_AC4IRSfs_Ctx = nppiAddC_32sc_AC4IRSfs_Ctx
nppiMulC_32sc_AC4RSfs_Ctx = nppiAddC_32sc_AC4RSfs_Ctx
nppiMulC_32sc_C1IRSfs_Ctx = nppiAddC_32sc_C1IRSfs_Ctx
nppiMulC_32sc_C1RSfs_Ctx = nppiAddC_32sc_C1RSfs_Ctx
nppiMulC_32sc_C3IRSfs_Ctx = nppiAddC_32sc_AC4IRSfs_Ctx
nppiMulC_32sc_C3RSfs_Ctx = nppiAddC_32sc_AC4RSfs_Ctx
nppiMulC_8u_AC4IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiMulC_8u_AC4RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiMulC_8u_C1IRSfs_Ctx = nppiAddC_8u_C1IRSfs_Ctx
nppiMulC_8u_C1RSfs_Ctx = nppiAddC_8u_C1RSfs_Ctx
nppiMulC_8u_C3IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiMulC_8u_C3RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiMulC_8u_C4IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiMulC_8u_C4RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
def nppiMulDeviceCScale_16u_AC4IR_Ctx(pConstants: DeviceArray[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMulDeviceCScale_16u_AC4R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pConstants: DeviceArray[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMulDeviceCScale_16u_C1IR_Ctx(pConstant: DeviceArray[uint16], pSrcDst: DeviceArray[uint16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMulDeviceCScale_16u_C1R_Ctx(pSrc1: DeviceArray[uint16], nSrc1Step: Integer, pConstant: DeviceArray[uint16], pDst: DeviceArray[uint16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMulDeviceCScale_16u_C3IR_Ctx = nppiMulDeviceCScale_16u_AC4IR_Ctx
nppiMulDeviceCScale_16u_C3R_Ctx = nppiMulDeviceCScale_16u_AC4R_Ctx
nppiMulDeviceCScale_16u_C4IR_Ctx = nppiMulDeviceCScale_16u_AC4IR_Ctx
nppiMulDeviceCScale_16u_C4R_Ctx = nppiMulDeviceCScale_16u_AC4R_Ctx
def nppiMulDeviceCScale_8u_AC4IR_Ctx(pConstants: DeviceArray[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMulDeviceCScale_8u_AC4R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pConstants: DeviceArray[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMulDeviceCScale_8u_C1IR_Ctx(pConstant: DeviceArray[uint8], pSrcDst: DeviceArray[uint8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiMulDeviceCScale_8u_C1R_Ctx(pSrc1: DeviceArray[uint8], nSrc1Step: Integer, pConstant: DeviceArray[uint8], pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiMulDeviceCScale_8u_C3IR_Ctx = nppiMulDeviceCScale_8u_AC4IR_Ctx
nppiMulDeviceCScale_8u_C3R_Ctx = nppiMulDeviceCScale_8u_AC4R_Ctx
nppiMulDeviceCScale_8u_C4IR_Ctx = nppiMulDeviceCScale_8u_AC4IR_Ctx
nppiMulDeviceCScale_8u_C4R_Ctx = nppiMulDeviceCScale_8u_AC4R_Ctx
nppiMulDeviceC_16f_C1IR_Ctx = nppiAddDeviceC_16f_C1IR_Ctx
nppiMulDeviceC_16f_C1R_Ctx = nppiAddDeviceC_16f_C1R_Ctx
nppiMulDeviceC_16f_C3IR_Ctx = nppiAddDeviceC_16f_C3IR_Ctx
nppiMulDeviceC_16f_C3R_Ctx = nppiAddDeviceC_16f_C3R_Ctx
nppiMulDeviceC_16f_C4IR_Ctx = nppiAddDeviceC_16f_C3IR_Ctx
nppiMulDeviceC_16f_C4R_Ctx = nppiAddDeviceC_16f_C3R_Ctx
nppiMulDeviceC_16s_AC4IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiMulDeviceC_16s_AC4RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiMulDeviceC_16s_C1IRSfs_Ctx = nppiAddDeviceC_16s_C1IRSfs_Ctx
nppiMulDeviceC_16s_C1RSfs_Ctx = nppiAddDeviceC_16s_C1RSfs_Ctx
nppiMulDeviceC_16s_C3IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiMulDeviceC_16s_C3RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiMulDeviceC_16s_C4IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiMulDeviceC_16s_C4RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiMulDeviceC_16u_AC4IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiMulDeviceC_16u_AC4RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiMulDeviceC_16u_C1IRSfs_Ctx = nppiAddDeviceC_16u_C1IRSfs_Ctx
nppiMulDeviceC_16u_C1RSfs_Ctx = nppiAddDeviceC_16u_C1RSfs_Ctx
nppiMulDeviceC_16u_C3IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiMulDeviceC_16u_C3RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiMulDeviceC_16u_C4IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiMulDeviceC_16u_C4RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiMulDeviceC_32f_AC4IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiMulDeviceC_32f_AC4R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiMulDeviceC_32f_C1IR_Ctx = nppiAddDeviceC_32f_C1IR_Ctx
nppiMulDeviceC_32f_C1R_Ctx = nppiAddDeviceC_32f_C1R_Ctx
nppiMulDeviceC_32f_C3IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiMulDeviceC_32f_C3R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiMulDeviceC_32f_C4IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiMulDeviceC_32f_C4R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiMulDeviceC_32s_C1IRSfs_Ctx = nppiAddDeviceC_32s_C1IRSfs_Ctx
nppiMulDeviceC_32s_C1RSfs_Ctx = nppiAddDeviceC_32s_C1RSfs_Ctx
nppiMulDeviceC_32s_C3IRSfs_Ctx = nppiAddDeviceC_32s_C3IRSfs_Ctx
nppiMulDeviceC_32s_C3RSfs_Ctx = nppiAddDeviceC_32s_C3RSfs_Ctx
nppiMulDeviceC_8u_AC4IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiMulDeviceC_8u_AC4RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiMulDeviceC_8u_C1IRSfs_Ctx = nppiAddDeviceC_8u_C1IRSfs_Ctx
nppiMulDeviceC_8u_C1RSfs_Ctx = nppiAddDeviceC_8u_C1RSfs_Ctx
nppiMulDeviceC_8u_C3IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiMulDeviceC_8u_C3RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiMulDeviceC_8u_C4IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiMulDeviceC_8u_C4RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiMulScale_16u_AC4IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiMulScale_16u_AC4R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiMulScale_16u_C1IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiMulScale_16u_C1R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiMulScale_16u_C3IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiMulScale_16u_C3R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiMulScale_16u_C4IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiMulScale_16u_C4R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiMulScale_8u_AC4IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiMulScale_8u_AC4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiMulScale_8u_C1IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiMulScale_8u_C1R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiMulScale_8u_C3IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiMulScale_8u_C3R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiMulScale_8u_C4IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiMulScale_8u_C4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiMul_16f_C1IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiMul_16f_C1R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiMul_16f_C3IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiMul_16f_C3R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiMul_16f_C4IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiMul_16f_C4R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiMul_16s_AC4IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiMul_16s_AC4RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiMul_16s_C1IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiMul_16s_C1RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiMul_16s_C3IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiMul_16s_C3RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiMul_16s_C4IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiMul_16s_C4RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiMul_16sc_AC4IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiMul_16sc_AC4RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiMul_16sc_C1IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiMul_16sc_C1RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiMul_16sc_C3IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiMul_16sc_C3RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiMul_16u_AC4IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiMul_16u_AC4RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiMul_16u_C1IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiMul_16u_C1RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiMul_16u_C3IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiMul_16u_C3RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiMul_16u_C4IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiMul_16u_C4RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiMul_32f_AC4IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiMul_32f_AC4R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiMul_32f_C1IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiMul_32f_C1R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiMul_32f_C3IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiMul_32f_C3R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiMul_32f_C4IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiMul_32f_C4R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiMul_32fc_AC4IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiMul_32fc_AC4R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiMul_32fc_C1IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiMul_32fc_C1R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiMul_32fc_C3IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiMul_32fc_C3R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiMul_32fc_C4IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiMul_32fc_C4R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiMul_32s_C1IRSfs_Ctx = nppiAdd_32s_C1IRSfs_Ctx
nppiMul_32s_C1RSfs_Ctx = nppiAdd_32s_C1RSfs_Ctx
nppiMul_32s_C1R_Ctx = nppiAdd_32s_C1R_Ctx
nppiMul_32s_C3IRSfs_Ctx = nppiAdd_32s_C1IRSfs_Ctx
nppiMul_32s_C3RSfs_Ctx = nppiAdd_32s_C1RSfs_Ctx
nppiMul_32sc_AC4IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiMul_32sc_AC4RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiMul_32sc_C1IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiMul_32sc_C1RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiMul_32sc_C3IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiMul_32sc_C3RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiMul_8u_AC4IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiMul_8u_AC4RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiMul_8u_C1IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiMul_8u_C1RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiMul_8u_C3IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiMul_8u_C3RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiMul_8u_C4IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiMul_8u_C4RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiNot_8u_AC4IR_Ctx = nppiAlphaPremul_8u_AC4IR_Ctx
def nppiNot_8u_AC4R_Ctx(pSrc: DeviceArray[uint8], nSrcStep: Integer, pDst: DeviceArray[uint8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiNot_8u_C1IR_Ctx = nppiAlphaPremul_8u_AC4IR_Ctx
nppiNot_8u_C1R_Ctx = nppiNot_8u_AC4R_Ctx
nppiNot_8u_C3IR_Ctx = nppiAlphaPremul_8u_AC4IR_Ctx
nppiNot_8u_C3R_Ctx = nppiNot_8u_AC4R_Ctx
nppiNot_8u_C4IR_Ctx = nppiAlphaPremul_8u_AC4IR_Ctx
nppiNot_8u_C4R_Ctx = nppiNot_8u_AC4R_Ctx
nppiOrC_16u_AC4IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiOrC_16u_AC4R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiOrC_16u_C1IR_Ctx = nppiAndC_16u_C1IR_Ctx
nppiOrC_16u_C1R_Ctx = nppiAndC_16u_C1R_Ctx
nppiOrC_16u_C3IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiOrC_16u_C3R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiOrC_16u_C4IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiOrC_16u_C4R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiOrC_32s_AC4IR_Ctx = nppiAndC_32s_AC4IR_Ctx
nppiOrC_32s_AC4R_Ctx = nppiAndC_32s_AC4R_Ctx
nppiOrC_32s_C1IR_Ctx = nppiAndC_32s_C1IR_Ctx
nppiOrC_32s_C1R_Ctx = nppiAndC_32s_C1R_Ctx
nppiOrC_32s_C3IR_Ctx = nppiAndC_32s_AC4IR_Ctx
nppiOrC_32s_C3R_Ctx = nppiAndC_32s_AC4R_Ctx
nppiOrC_32s_C4IR_Ctx = nppiAndC_32s_AC4IR_Ctx
nppiOrC_32s_C4R_Ctx = nppiAndC_32s_AC4R_Ctx
nppiOrC_8u_AC4IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiOrC_8u_AC4R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiOrC_8u_C1IR_Ctx = nppiAndC_8u_C1IR_Ctx
nppiOrC_8u_C1R_Ctx = nppiAndC_8u_C1R_Ctx
nppiOrC_8u_C3IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiOrC_8u_C3R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiOrC_8u_C4IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiOrC_8u_C4R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiOr_16u_AC4IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiOr_16u_AC4R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiOr_16u_C1IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiOr_16u_C1R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiOr_16u_C3IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiOr_16u_C3R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiOr_16u_C4IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiOr_16u_C4R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiOr_32s_AC4IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiOr_32s_AC4R_Ctx = nppiAdd_32s_C1R_Ctx
nppiOr_32s_C1IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiOr_32s_C1R_Ctx = nppiAdd_32s_C1R_Ctx
nppiOr_32s_C3IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiOr_32s_C3R_Ctx = nppiAdd_32s_C1R_Ctx
nppiOr_32s_C4IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiOr_32s_C4R_Ctx = nppiAdd_32s_C1R_Ctx
nppiOr_8u_AC4IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiOr_8u_AC4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiOr_8u_C1IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiOr_8u_C1R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiOr_8u_C3IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiOr_8u_C3R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiOr_8u_C4IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiOr_8u_C4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
def nppiRShiftC_16s_AC4IR_Ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRShiftC_16s_AC4R_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRShiftC_16s_C1IR_Ctx(nConstant: Integer, pSrcDst: DeviceArray[int16], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRShiftC_16s_C1R_Ctx(pSrc1: DeviceArray[int16], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int16], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRShiftC_16s_C3IR_Ctx = nppiRShiftC_16s_AC4IR_Ctx
nppiRShiftC_16s_C3R_Ctx = nppiRShiftC_16s_AC4R_Ctx
nppiRShiftC_16s_C4IR_Ctx = nppiRShiftC_16s_AC4IR_Ctx
nppiRShiftC_16s_C4R_Ctx = nppiRShiftC_16s_AC4R_Ctx
nppiRShiftC_16u_AC4IR_Ctx = nppiLShiftC_16u_AC4IR_Ctx
nppiRShiftC_16u_AC4R_Ctx = nppiLShiftC_16u_AC4R_Ctx
nppiRShiftC_16u_C1IR_Ctx = nppiAndC_16u_C1IR_Ctx
nppiRShiftC_16u_C1R_Ctx = nppiAndC_16u_C1R_Ctx
nppiRShiftC_16u_C3IR_Ctx = nppiLShiftC_16u_AC4IR_Ctx
nppiRShiftC_16u_C3R_Ctx = nppiLShiftC_16u_AC4R_Ctx
nppiRShiftC_16u_C4IR_Ctx = nppiLShiftC_16u_AC4IR_Ctx
nppiRShiftC_16u_C4R_Ctx = nppiLShiftC_16u_AC4R_Ctx
nppiRShiftC_32s_AC4IR_Ctx = nppiLShiftC_32s_AC4IR_Ctx
nppiRShiftC_32s_AC4R_Ctx = nppiLShiftC_32s_AC4R_Ctx
nppiRShiftC_32s_C1IR_Ctx = nppiAndC_32s_C1IR_Ctx
nppiRShiftC_32s_C1R_Ctx = nppiAndC_32s_C1R_Ctx
nppiRShiftC_32s_C3IR_Ctx = nppiLShiftC_32s_AC4IR_Ctx
nppiRShiftC_32s_C3R_Ctx = nppiLShiftC_32s_AC4R_Ctx
nppiRShiftC_32s_C4IR_Ctx = nppiLShiftC_32s_AC4IR_Ctx
nppiRShiftC_32s_C4R_Ctx = nppiLShiftC_32s_AC4R_Ctx
def nppiRShiftC_8s_AC4IR_Ctx(aConstants: HostValues[uint32], pSrcDst: DeviceArray[int8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRShiftC_8s_AC4R_Ctx(pSrc1: DeviceArray[int8], nSrc1Step: Integer, aConstants: HostValues[uint32], pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRShiftC_8s_C1IR_Ctx(nConstant: Integer, pSrcDst: DeviceArray[int8], nSrcDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
def nppiRShiftC_8s_C1R_Ctx(pSrc1: DeviceArray[int8], nSrc1Step: Integer, nConstant: Integer, pDst: DeviceArray[int8], nDstStep: Integer, oSizeROI: Struct[NppiSize], nppStreamCtx: Struct[NppStreamContext]) -> int: ...
nppiRShiftC_8s_C3IR_Ctx = nppiRShiftC_8s_AC4IR_Ctx
nppiRShiftC_8s_C3R_Ctx = nppiRShiftC_8s_AC4R_Ctx
nppiRShiftC_8s_C4IR_Ctx = nppiRShiftC_8s_AC4IR_Ctx
nppiRShiftC_8s_C4R_Ctx = nppiRShiftC_8s_AC4R_Ctx
nppiRShiftC_8u_AC4IR_Ctx = nppiLShiftC_8u_AC4IR_Ctx
nppiRShiftC_8u_AC4R_Ctx = nppiLShiftC_8u_AC4R_Ctx
nppiRShiftC_8u_C1IR_Ctx = nppiAndC_8u_C1IR_Ctx
nppiRShiftC_8u_C1R_Ctx = nppiAndC_8u_C1R_Ctx
nppiRShiftC_8u_C3IR_Ctx = nppiLShiftC_8u_AC4IR_Ctx
nppiRShiftC_8u_C3R_Ctx = nppiLShiftC_8u_AC4R_Ctx
nppiRShiftC_8u_C4IR_Ctx = nppiLShiftC_8u_AC4IR_Ctx
nppiRShiftC_8u_C4R_Ctx = nppiLShiftC_8u_AC4R_Ctx
nppiSqr_16f_C1IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiSqr_16f_C1R_Ctx = nppiAbs_16f_C1R_Ctx
nppiSqr_16f_C3IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiSqr_16f_C3R_Ctx = nppiAbs_16f_C1R_Ctx
nppiSqr_16f_C4IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiSqr_16f_C4R_Ctx = nppiAbs_16f_C1R_Ctx
nppiSqr_16s_AC4IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiSqr_16s_AC4RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiSqr_16s_C1IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiSqr_16s_C1RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiSqr_16s_C3IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiSqr_16s_C3RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiSqr_16s_C4IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiSqr_16s_C4RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiSqr_16u_AC4IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiSqr_16u_AC4RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiSqr_16u_C1IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiSqr_16u_C1RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiSqr_16u_C3IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiSqr_16u_C3RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiSqr_16u_C4IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiSqr_16u_C4RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiSqr_32f_AC4IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiSqr_32f_AC4R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiSqr_32f_C1IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiSqr_32f_C1R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiSqr_32f_C3IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiSqr_32f_C3R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiSqr_32f_C4IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiSqr_32f_C4R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiSqr_8u_AC4IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiSqr_8u_AC4RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiSqr_8u_C1IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiSqr_8u_C1RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiSqr_8u_C3IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiSqr_8u_C3RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiSqr_8u_C4IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiSqr_8u_C4RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiSqrt_16f_C1IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiSqrt_16f_C1R_Ctx = nppiAbs_16f_C1R_Ctx
nppiSqrt_16f_C3IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiSqrt_16f_C3R_Ctx = nppiAbs_16f_C1R_Ctx
nppiSqrt_16f_C4IR_Ctx = nppiAbs_16f_C1IR_Ctx
nppiSqrt_16f_C4R_Ctx = nppiAbs_16f_C1R_Ctx
nppiSqrt_16s_AC4IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiSqrt_16s_AC4RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiSqrt_16s_C1IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiSqrt_16s_C1RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiSqrt_16s_C3IRSfs_Ctx = nppiExp_16s_C1IRSfs_Ctx
nppiSqrt_16s_C3RSfs_Ctx = nppiExp_16s_C1RSfs_Ctx
nppiSqrt_16u_AC4IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiSqrt_16u_AC4RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiSqrt_16u_C1IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiSqrt_16u_C1RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiSqrt_16u_C3IRSfs_Ctx = nppiExp_16u_C1IRSfs_Ctx
nppiSqrt_16u_C3RSfs_Ctx = nppiExp_16u_C1RSfs_Ctx
nppiSqrt_32f_AC4IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiSqrt_32f_AC4R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiSqrt_32f_C1IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiSqrt_32f_C1R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiSqrt_32f_C3IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiSqrt_32f_C3R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiSqrt_32f_C4IR_Ctx = nppiAbs_32f_AC4IR_Ctx
nppiSqrt_32f_C4R_Ctx = nppiAbs_32f_AC4R_Ctx
nppiSqrt_8u_AC4IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiSqrt_8u_AC4RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiSqrt_8u_C1IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiSqrt_8u_C1RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiSqrt_8u_C3IRSfs_Ctx = nppiExp_8u_C1IRSfs_Ctx
nppiSqrt_8u_C3RSfs_Ctx = nppiExp_8u_C1RSfs_Ctx
nppiSubC_16f_C1IR_Ctx = nppiAddC_16f_C1IR_Ctx
nppiSubC_16f_C1R_Ctx = nppiAddC_16f_C1R_Ctx
nppiSubC_16f_C3IR_Ctx = nppiAddC_16f_C3IR_Ctx
nppiSubC_16f_C3R_Ctx = nppiAddC_16f_C3R_Ctx
nppiSubC_16f_C4IR_Ctx = nppiAddC_16f_C3IR_Ctx
nppiSubC_16f_C4R_Ctx = nppiAddC_16f_C3R_Ctx
nppiSubC_16s_AC4IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiSubC_16s_AC4RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiSubC_16s_C1IRSfs_Ctx = nppiAddC_16s_C1IRSfs_Ctx
nppiSubC_16s_C1RSfs_Ctx = nppiAddC_16s_C1RSfs_Ctx
nppiSubC_16s_C3IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiSubC_16s_C3RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiSubC_16s_C4IRSfs_Ctx = nppiAddC_16s_AC4IRSfs_Ctx
nppiSubC_16s_C4RSfs_Ctx = nppiAddC_16s_AC4RSfs_Ctx
nppiSubC_16sc_AC4IRSfs_Ctx = nppiAddC_16sc_AC4IRSfs_Ctx
nppiSubC_16sc_AC4RSfs_Ctx = nppiAddC_16sc_AC4RSfs_Ctx
nppiSubC_16sc_C1IRSfs_Ctx = nppiAddC_16sc_C1IRSfs_Ctx
nppiSubC_16sc_C1RSfs_Ctx = nppiAddC_16sc_C1RSfs_Ctx
nppiSubC_16sc_C3IRSfs_Ctx = nppiAddC_16sc_AC4IRSfs_Ctx
nppiSubC_16sc_C3RSfs_Ctx = nppiAddC_16sc_AC4RSfs_Ctx
nppiSubC_16u_AC4IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiSubC_16u_AC4RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiSubC_16u_C1IRSfs_Ctx = nppiAddC_16u_C1IRSfs_Ctx
nppiSubC_16u_C1RSfs_Ctx = nppiAddC_16u_C1RSfs_Ctx
nppiSubC_16u_C3IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiSubC_16u_C3RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiSubC_16u_C4IRSfs_Ctx = nppiAddC_16u_AC4IRSfs_Ctx
nppiSubC_16u_C4RSfs_Ctx = nppiAddC_16u_AC4RSfs_Ctx
nppiSubC_32f_AC4IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiSubC_32f_AC4R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiSubC_32f_C1IR_Ctx = nppiAddC_32f_C1IR_Ctx
nppiSubC_32f_C1R_Ctx = nppiAddC_32f_C1R_Ctx
nppiSubC_32f_C3IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiSubC_32f_C3R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiSubC_32f_C4IR_Ctx = nppiAddC_32f_AC4IR_Ctx
nppiSubC_32f_C4R_Ctx = nppiAddC_32f_AC4R_Ctx
nppiSubC_32fc_AC4IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiSubC_32fc_AC4R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiSubC_32fc_C1IR_Ctx = nppiAddC_32fc_C1IR_Ctx
nppiSubC_32fc_C1R_Ctx = nppiAddC_32fc_C1R_Ctx
nppiSubC_32fc_C3IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiSubC_32fc_C3R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiSubC_32fc_C4IR_Ctx = nppiAddC_32fc_AC4IR_Ctx
nppiSubC_32fc_C4R_Ctx = nppiAddC_32fc_AC4R_Ctx
nppiSubC_32s_C1IRSfs_Ctx = nppiAddC_32s_C1IRSfs_Ctx
nppiSubC_32s_C1RSfs_Ctx = nppiAddC_32s_C1RSfs_Ctx
nppiSubC_32s_C3IRSfs_Ctx = nppiAddC_32s_C3IRSfs_Ctx
nppiSubC_32s_C3RSfs_Ctx = nppiAddC_32s_C3RSfs_Ctx
nppiSubC_32sc_AC4IRSfs_Ctx = nppiAddC_32sc_AC4IRSfs_Ctx
nppiSubC_32sc_AC4RSfs_Ctx = nppiAddC_32sc_AC4RSfs_Ctx
nppiSubC_32sc_C1IRSfs_Ctx = nppiAddC_32sc_C1IRSfs_Ctx
nppiSubC_32sc_C1RSfs_Ctx = nppiAddC_32sc_C1RSfs_Ctx
nppiSubC_32sc_C3IRSfs_Ctx = nppiAddC_32sc_AC4IRSfs_Ctx
nppiSubC_32sc_C3RSfs_Ctx = nppiAddC_32sc_AC4RSfs_Ctx
nppiSubC_8u_AC4IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiSubC_8u_AC4RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiSubC_8u_C1IRSfs_Ctx = nppiAddC_8u_C1IRSfs_Ctx
nppiSubC_8u_C1RSfs_Ctx = nppiAddC_8u_C1RSfs_Ctx
nppiSubC_8u_C3IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiSubC_8u_C3RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiSubC_8u_C4IRSfs_Ctx = nppiAddC_8u_AC4IRSfs_Ctx
nppiSubC_8u_C4RSfs_Ctx = nppiAddC_8u_AC4RSfs_Ctx
nppiSubDeviceC_16f_C1IR_Ctx = nppiAddDeviceC_16f_C1IR_Ctx
nppiSubDeviceC_16f_C1R_Ctx = nppiAddDeviceC_16f_C1R_Ctx
nppiSubDeviceC_16f_C3IR_Ctx = nppiAddDeviceC_16f_C3IR_Ctx
nppiSubDeviceC_16f_C3R_Ctx = nppiAddDeviceC_16f_C3R_Ctx
nppiSubDeviceC_16f_C4IR_Ctx = nppiAddDeviceC_16f_C3IR_Ctx
nppiSubDeviceC_16f_C4R_Ctx = nppiAddDeviceC_16f_C3R_Ctx
nppiSubDeviceC_16s_AC4IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiSubDeviceC_16s_AC4RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiSubDeviceC_16s_C1IRSfs_Ctx = nppiAddDeviceC_16s_C1IRSfs_Ctx
nppiSubDeviceC_16s_C1RSfs_Ctx = nppiAddDeviceC_16s_C1RSfs_Ctx
nppiSubDeviceC_16s_C3IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiSubDeviceC_16s_C3RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiSubDeviceC_16s_C4IRSfs_Ctx = nppiAddDeviceC_16s_AC4IRSfs_Ctx
nppiSubDeviceC_16s_C4RSfs_Ctx = nppiAddDeviceC_16s_AC4RSfs_Ctx
nppiSubDeviceC_16u_AC4IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiSubDeviceC_16u_AC4RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiSubDeviceC_16u_C1IRSfs_Ctx = nppiAddDeviceC_16u_C1IRSfs_Ctx
nppiSubDeviceC_16u_C1RSfs_Ctx = nppiAddDeviceC_16u_C1RSfs_Ctx
nppiSubDeviceC_16u_C3IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiSubDeviceC_16u_C3RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiSubDeviceC_16u_C4IRSfs_Ctx = nppiAddDeviceC_16u_AC4IRSfs_Ctx
nppiSubDeviceC_16u_C4RSfs_Ctx = nppiAddDeviceC_16u_AC4RSfs_Ctx
nppiSubDeviceC_32f_AC4IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiSubDeviceC_32f_AC4R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiSubDeviceC_32f_C1IR_Ctx = nppiAddDeviceC_32f_C1IR_Ctx
nppiSubDeviceC_32f_C1R_Ctx = nppiAddDeviceC_32f_C1R_Ctx
nppiSubDeviceC_32f_C3IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiSubDeviceC_32f_C3R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiSubDeviceC_32f_C4IR_Ctx = nppiAddDeviceC_32f_AC4IR_Ctx
nppiSubDeviceC_32f_C4R_Ctx = nppiAddDeviceC_32f_AC4R_Ctx
nppiSubDeviceC_32s_C1IRSfs_Ctx = nppiAddDeviceC_32s_C1IRSfs_Ctx
nppiSubDeviceC_32s_C1RSfs_Ctx = nppiAddDeviceC_32s_C1RSfs_Ctx
nppiSubDeviceC_32s_C3IRSfs_Ctx = nppiAddDeviceC_32s_C3IRSfs_Ctx
nppiSubDeviceC_32s_C3RSfs_Ctx = nppiAddDeviceC_32s_C3RSfs_Ctx
nppiSubDeviceC_8u_AC4IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiSubDeviceC_8u_AC4RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiSubDeviceC_8u_C1IRSfs_Ctx = nppiAddDeviceC_8u_C1IRSfs_Ctx
nppiSubDeviceC_8u_C1RSfs_Ctx = nppiAddDeviceC_8u_C1RSfs_Ctx
nppiSubDeviceC_8u_C3IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiSubDeviceC_8u_C3RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiSubDeviceC_8u_C4IRSfs_Ctx = nppiAddDeviceC_8u_AC4IRSfs_Ctx
nppiSubDeviceC_8u_C4RSfs_Ctx = nppiAddDeviceC_8u_AC4RSfs_Ctx
nppiSub_16f_C1IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiSub_16f_C1R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiSub_16f_C3IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiSub_16f_C3R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiSub_16f_C4IR_Ctx = nppiAdd_16f_C1IR_Ctx
nppiSub_16f_C4R_Ctx = nppiAbsDiff_16f_C1R_Ctx
nppiSub_16s_AC4IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiSub_16s_AC4RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiSub_16s_C1IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiSub_16s_C1RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiSub_16s_C3IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiSub_16s_C3RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiSub_16s_C4IRSfs_Ctx = nppiAdd_16s_AC4IRSfs_Ctx
nppiSub_16s_C4RSfs_Ctx = nppiAdd_16s_AC4RSfs_Ctx
nppiSub_16sc_AC4IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiSub_16sc_AC4RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiSub_16sc_C1IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiSub_16sc_C1RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiSub_16sc_C3IRSfs_Ctx = nppiAdd_16sc_AC4IRSfs_Ctx
nppiSub_16sc_C3RSfs_Ctx = nppiAdd_16sc_AC4RSfs_Ctx
nppiSub_16u_AC4IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiSub_16u_AC4RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiSub_16u_C1IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiSub_16u_C1RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiSub_16u_C3IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiSub_16u_C3RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiSub_16u_C4IRSfs_Ctx = nppiAdd_16u_AC4IRSfs_Ctx
nppiSub_16u_C4RSfs_Ctx = nppiAdd_16u_AC4RSfs_Ctx
nppiSub_32f_AC4IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiSub_32f_AC4R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiSub_32f_C1IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiSub_32f_C1R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiSub_32f_C3IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiSub_32f_C3R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiSub_32f_C4IR_Ctx = nppiAddSquare_32f_C1IR_Ctx
nppiSub_32f_C4R_Ctx = nppiAbsDiff_32f_C1R_Ctx
nppiSub_32fc_AC4IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiSub_32fc_AC4R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiSub_32fc_C1IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiSub_32fc_C1R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiSub_32fc_C3IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiSub_32fc_C3R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiSub_32fc_C4IR_Ctx = nppiAdd_32fc_AC4IR_Ctx
nppiSub_32fc_C4R_Ctx = nppiAdd_32fc_AC4R_Ctx
nppiSub_32s_C1IRSfs_Ctx = nppiAdd_32s_C1IRSfs_Ctx
nppiSub_32s_C1RSfs_Ctx = nppiAdd_32s_C1RSfs_Ctx
nppiSub_32s_C1R_Ctx = nppiAdd_32s_C1R_Ctx
nppiSub_32s_C3IRSfs_Ctx = nppiAdd_32s_C1IRSfs_Ctx
nppiSub_32s_C3RSfs_Ctx = nppiAdd_32s_C1RSfs_Ctx
nppiSub_32sc_AC4IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiSub_32sc_AC4RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiSub_32sc_C1IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiSub_32sc_C1RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiSub_32sc_C3IRSfs_Ctx = nppiAdd_32sc_AC4IRSfs_Ctx
nppiSub_32sc_C3RSfs_Ctx = nppiAdd_32sc_AC4RSfs_Ctx
nppiSub_8u_AC4IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiSub_8u_AC4RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiSub_8u_C1IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiSub_8u_C1RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiSub_8u_C3IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiSub_8u_C3RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiSub_8u_C4IRSfs_Ctx = nppiAdd_8u_AC4IRSfs_Ctx
nppiSub_8u_C4RSfs_Ctx = nppiAdd_8u_AC4RSfs_Ctx
nppiXorC_16u_AC4IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiXorC_16u_AC4R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiXorC_16u_C1IR_Ctx = nppiAndC_16u_C1IR_Ctx
nppiXorC_16u_C1R_Ctx = nppiAndC_16u_C1R_Ctx
nppiXorC_16u_C3IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiXorC_16u_C3R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiXorC_16u_C4IR_Ctx = nppiAndC_16u_AC4IR_Ctx
nppiXorC_16u_C4R_Ctx = nppiAndC_16u_AC4R_Ctx
nppiXorC_32s_AC4IR_Ctx = nppiAndC_32s_AC4IR_Ctx
nppiXorC_32s_AC4R_Ctx = nppiAndC_32s_AC4R_Ctx
nppiXorC_32s_C1IR_Ctx = nppiAndC_32s_C1IR_Ctx
nppiXorC_32s_C1R_Ctx = nppiAndC_32s_C1R_Ctx
nppiXorC_32s_C3IR_Ctx = nppiAndC_32s_AC4IR_Ctx
nppiXorC_32s_C3R_Ctx = nppiAndC_32s_AC4R_Ctx
nppiXorC_32s_C4IR_Ctx = nppiAndC_32s_AC4IR_Ctx
nppiXorC_32s_C4R_Ctx = nppiAndC_32s_AC4R_Ctx
nppiXorC_8u_AC4IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiXorC_8u_AC4R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiXorC_8u_C1IR_Ctx = nppiAndC_8u_C1IR_Ctx
nppiXorC_8u_C1R_Ctx = nppiAndC_8u_C1R_Ctx
nppiXorC_8u_C3IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiXorC_8u_C3R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiXorC_8u_C4IR_Ctx = nppiAndC_8u_AC4IR_Ctx
nppiXorC_8u_C4R_Ctx = nppiAndC_8u_AC4R_Ctx
nppiXor_16u_AC4IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiXor_16u_AC4R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiXor_16u_C1IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiXor_16u_C1R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiXor_16u_C3IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiXor_16u_C3R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiXor_16u_C4IR_Ctx = nppiAnd_16u_AC4IR_Ctx
nppiXor_16u_C4R_Ctx = nppiAbsDiff_16u_C1R_Ctx
nppiXor_32s_AC4IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiXor_32s_AC4R_Ctx = nppiAdd_32s_C1R_Ctx
nppiXor_32s_C1IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiXor_32s_C1R_Ctx = nppiAdd_32s_C1R_Ctx
nppiXor_32s_C3IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiXor_32s_C3R_Ctx = nppiAdd_32s_C1R_Ctx
nppiXor_32s_C4IR_Ctx = nppiAnd_32s_AC4IR_Ctx
nppiXor_32s_C4R_Ctx = nppiAdd_32s_C1R_Ctx
nppiXor_8u_AC4IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiXor_8u_AC4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiXor_8u_C1IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiXor_8u_C1R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiXor_8u_C3IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiXor_8u_C3R_Ctx = nppiAbsDiff_8u_C1R_Ctx
nppiXor_8u_C4IR_Ctx = nppiAnd_8u_AC4IR_Ctx
nppiXor_8u_C4R_Ctx = nppiAbsDiff_8u_C1R_Ctx
