# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
from typing import Any, TypeAlias
from typing import overload as _overload

import cudalib
from cudalib._headers.builtin_types import *
from cudalib._headers.channel_descriptor import *
from cudalib._headers.crt_host_defines import *
from cudalib._headers.cuda_runtime import *
from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.device_types import *
from cudalib._headers.driver_functions import *
from cudalib._headers.driver_types import *
from cudalib._headers.library_types import *
from cudalib._headers.npp import *
from cudalib._headers.nppcore import *
from cudalib._headers.nppdefs import *
from cudalib._headers.nppi import *
from cudalib._headers.nppi_arithmetic_and_logical_operations import *
from cudalib._headers.nppi_color_conversion import *
from cudalib._headers.nppi_data_exchange_and_initialization import *
from cudalib._headers.nppi_filtering_functions import *
from cudalib._headers.nppi_geometry_transforms import *
from cudalib._headers.nppi_linear_transforms import *
from cudalib._headers.nppi_morphological_operations import *
from cudalib._headers.nppi_statistics_functions import *
from cudalib._headers.nppi_support_functions import *
from cudalib._headers.nppi_threshold_and_compare_operations import *
from cudalib._headers.npps import *
from cudalib._headers.npps_arithmetic_and_logical_operations import *
from cudalib._headers.npps_conversion_functions import *
from cudalib._headers.npps_filtering_functions import *
from cudalib._headers.npps_initialization import *
from cudalib._headers.npps_statistics_functions import *
from cudalib._headers.npps_support_functions import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_functions import *
from cudalib._headers.vector_types import *
from cudalib._headers.builtin_types import _Enums_builtin_types
from cudalib._headers.channel_descriptor import _Enums_channel_descriptor
from cudalib._headers.crt_host_defines import _Enums_crt_host_defines
from cudalib._headers.cuda_runtime import _Enums_cuda_runtime
from cudalib._headers.cuda_runtime_api import _Enums_cuda_runtime_api
from cudalib._headers.device_types import _Enums_device_types
from cudalib._headers.driver_functions import _Enums_driver_functions
from cudalib._headers.driver_types import _Enums_driver_types
from cudalib._headers.library_types import _Enums_library_types
from cudalib._headers.npp import _Enums_npp
from cudalib._headers.nppcore import _Enums_nppcore
from cudalib._headers.nppdefs import _Enums_nppdefs
from cudalib._headers.nppi import _Enums_nppi
from cudalib._headers.nppi_arithmetic_and_logical_operations import _Enums_nppi_arithmetic_and_logical_operations
from cudalib._headers.nppi_color_conversion import _Enums_nppi_color_conversion
from cudalib._headers.nppi_data_exchange_and_initialization import _Enums_nppi_data_exchange_and_initialization
from cudalib._headers.nppi_filtering_functions import _Enums_nppi_filtering_functions
from cudalib._headers.nppi_geometry_transforms import _Enums_nppi_geometry_transforms
from cudalib._headers.nppi_linear_transforms import _Enums_nppi_linear_transforms
from cudalib._headers.nppi_morphological_operations import _Enums_nppi_morphological_operations
from cudalib._headers.nppi_statistics_functions import _Enums_nppi_statistics_functions
from cudalib._headers.nppi_support_functions import _Enums_nppi_support_functions
from cudalib._headers.nppi_threshold_and_compare_operations import _Enums_nppi_threshold_and_compare_operations
from cudalib._headers.npps import _Enums_npps
from cudalib._headers.npps_arithmetic_and_logical_operations import _Enums_npps_arithmetic_and_logical_operations
from cudalib._headers.npps_conversion_functions import _Enums_npps_conversion_functions
from cudalib._headers.npps_filtering_functions import _Enums_npps_filtering_functions
from cudalib._headers.npps_initialization import _Enums_npps_initialization
from cudalib._headers.npps_statistics_functions import _Enums_npps_statistics_functions
from cudalib._headers.npps_support_functions import _Enums_npps_support_functions
from cudalib._headers.surface_types import _Enums_surface_types
from cudalib._headers.texture_types import _Enums_texture_types
from cudalib._headers.vector_functions import _Enums_vector_functions
from cudalib._headers.vector_types import _Enums_vector_types
from cudalib._parts.nppial import *
from cudalib._parts.nppicc import *
from cudalib._parts.nppidei import *
from cudalib._parts.nppif import *
from cudalib._parts.nppig import *
from cudalib._parts.nppim import *
from cudalib._parts.nppist import *
from cudalib._parts.nppisu import *
from cudalib._parts.nppitc import *
from cudalib._parts.npps import *
from cudalib._typing import *

class Error(cudalib.Error): ...

class enums(_Enums_builtin_types, _Enums_channel_descriptor, _Enums_crt_host_defines, _Enums_cuda_runtime, _Enums_cuda_runtime_api, _Enums_device_types, _Enums_driver_functions, _Enums_driver_types, _Enums_library_types, _Enums_npp, _Enums_nppcore, _Enums_nppdefs, _Enums_nppi, _Enums_nppi_arithmetic_and_logical_operations, _Enums_nppi_color_conversion, _Enums_nppi_data_exchange_and_initialization, _Enums_nppi_filtering_functions, _Enums_nppi_geometry_transforms, _Enums_nppi_linear_transforms, _Enums_nppi_morphological_operations, _Enums_nppi_statistics_functions, _Enums_nppi_support_functions, _Enums_nppi_threshold_and_compare_operations, _Enums_npps, _Enums_npps_arithmetic_and_logical_operations, _Enums_npps_conversion_functions, _Enums_npps_filtering_functions, _Enums_npps_initialization, _Enums_npps_statistics_functions, _Enums_npps_support_functions, _Enums_surface_types, _Enums_texture_types, _Enums_vector_functions, _Enums_vector_types):
    cudaError: TypeAlias = _Enums_driver_types.cudaError_t
    cudaGraphDependencyType_enum: TypeAlias = _Enums_driver_types.cudaGraphDependencyType
    cudaAsyncNotificationType_enum: TypeAlias = _Enums_driver_types.cudaAsyncNotificationType
    CUDAlogLevel_enum: TypeAlias = _Enums_driver_types.cudaLogLevel
    cudaDataType_t: TypeAlias = _Enums_library_types.cudaDataType
    cudaEmulationStrategy_t: TypeAlias = _Enums_library_types.cudaEmulationStrategy
    cudaEmulationMantissaControl_t: TypeAlias = _Enums_library_types.cudaEmulationMantissaControl
    cudaEmulationSpecialValuesSupport_t: TypeAlias = _Enums_library_types.cudaEmulationSpecialValuesSupport
    libraryPropertyType_t: TypeAlias = _Enums_library_types.libraryPropertyType
    cudaStreamAttrID: TypeAlias = _Enums_driver_types.cudaLaunchAttributeID
    cudaKernelNodeAttrID: TypeAlias = _Enums_driver_types.cudaLaunchAttributeID

def get_lib_version() -> int: ...
def nppGetLibVersion() -> int: ...
