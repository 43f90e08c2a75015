# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.custatevec import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUSTATEVEC_EX_COMMUNICATOR_STATUS_SUCCESS: Final[int]
CUSTATEVEC_EX_SV_CAPABILITY_NONE: Final[int]
CUSTATEVEC_EX_SV_CAPABILITY_RESIZABLE: Final[int]
CUSTATEVEC_EX_SV_DISTRIBUTION_SINGLE_DEVICE: Final[int]
CUSTATEVEC_EX_SV_DISTRIBUTION_MULTI_DEVICE: Final[int]
CUSTATEVEC_EX_SV_DISTRIBUTION_MULTI_PROCESS: Final[int]
CUSTATEVEC_EX_INDEX_BIT_DOMAIN_LOCAL: Final[int]
CUSTATEVEC_EX_INDEX_BIT_DOMAIN_MIGRATION: Final[int]
CUSTATEVEC_EX_INDEX_BIT_DOMAIN_GLOBAL_DEVICE: Final[int]
CUSTATEVEC_EX_WIRE_INIT_MODE_ZERO: Final[int]
CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_INTERPROC_P2P: Final[int]
CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_COMMUNICATOR: Final[int]
CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_MIGRATION: Final[int]
CUSTATEVEC_EX_SV_PROP_DISTRIBUTION_TYPE: Final[int]
CUSTATEVEC_EX_SV_PROP_DATA_TYPE: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_WIRE_ORDERING: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_LOCAL_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_DEVICE_SUBSVS: Final[int]
CUSTATEVEC_EX_SV_PROP_DEVICE_SUBSV_INDICES: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_INTERPROC_DEVICE_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_INPROC_DEVICE_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_MIGRATION_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_SUBSV_SLICES: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_SUBSVS: Final[int]
CUSTATEVEC_EX_SV_PROP_SUBSV_INDICES: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_UNSTAGED_SUBSVS: Final[int]
CUSTATEVEC_EX_SV_PROP_UNSTAGED_SUBSV_INDICES: Final[int]
CUSTATEVEC_EX_SV_PROP_MAX_NUM_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_MAX_NUM_LOCAL_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_MAX_NUM_INTERPROC_DEVICE_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_MAX_NUM_INPROC_DEVICE_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_MAX_NUM_MIGRATION_WIRES: Final[int]
CUSTATEVEC_EX_SV_PROP_NUM_LOCALITY_DOMAINS: Final[int]
CUSTATEVEC_EX_PERMUTATION_SCATTER: Final[int]
CUSTATEVEC_EX_PERMUTATION_GATHER: Final[int]
CUSTATEVEC_EX_EXPOSE_RESOURCES_ACCESSIBLE: Final[int]
CUSTATEVEC_EX_MATRIX_DENSE: Final[int]
CUSTATEVEC_EX_MATRIX_DIAGONAL: Final[int]
CUSTATEVEC_EX_MATRIX_ANTI_DIAGONAL: Final[int]
CUSTATEVEC_EX_SVUPDATER_CONFIG_MAX_NUM_HOST_THREADS: Final[int]
CUSTATEVEC_EX_SVUPDATER_CONFIG_DENSE_FUSION_SIZE: Final[int]
CUSTATEVEC_EX_SVUPDATER_CONFIG_DIAGONAL_FUSION_SIZE: Final[int]
CUSTATEVEC_EX_MEMORY_SHARING_METHOD_AUTODETECT: Final[int]
CUSTATEVEC_EX_MEMORY_SHARING_METHOD_NONE: Final[int]
CUSTATEVEC_EX_MEMORY_SHARING_METHOD_FABRIC_HANDLE: Final[int]
CUSTATEVEC_EX_MEMORY_SHARING_METHOD_PIDFD: Final[int]
CUSTATEVEC_EX_MEMORY_PLACEMENT_ON_HOST: Final[int]
CUSTATEVEC_EX_SYNCHRONIZATION_SCOPE_PROCESS_LOCAL: Final[int]
CUSTATEVEC_EX_SYNCHRONIZATION_SCOPE_GLOBAL: Final[int]

class custatevecExSVUpdaterConfigItem_t(ctypes.Structure):
    name: int
    value: Any

class custatevecExDictionary(ctypes.Structure):
    ...

class custatevecExStateVector(ctypes.Structure):
    ...

class custatevecExSVUpdater(ctypes.Structure):
    ...

class custatevecExResourceManager(ctypes.Structure):
    ...

custatevecExCommunicatorStatus_t: TypeAlias = ctypes.c_int32
custatevecExStateVectorCapability_t: TypeAlias = ctypes.c_int32
custatevecExStateVectorDistributionType_t: TypeAlias = ctypes.c_int32
custatevecExIndexBitDomain_t: TypeAlias = ctypes.c_int32
custatevecExWireInitMode_t: TypeAlias = ctypes.c_int32
custatevecExGlobalIndexBitClass_t: TypeAlias = ctypes.c_int32
custatevecExStateVectorProperty_t: TypeAlias = ctypes.c_int32
custatevecExPermutationType_t: TypeAlias = ctypes.c_int32
custatevecExExposeResources_t: TypeAlias = ctypes.c_int32
custatevecExMatrixType_t: TypeAlias = ctypes.c_int32
custatevecExSVUpdaterConfigName_t: TypeAlias = ctypes.c_int32
custatevecExMemorySharingMethod_t: TypeAlias = ctypes.c_int32
custatevecExMemoryPlacement_t: TypeAlias = ctypes.c_int32
custatevecExSynchronizationScope_t: TypeAlias = ctypes.c_int32
custatevecExDictionaryDescriptor_t: TypeAlias = _Opaque
custatevecExCommunicatorDescriptor_t: TypeAlias = _Opaque
custatevecExStateVectorDescriptor_t: TypeAlias = _Opaque
custatevecExSVUpdaterDescriptor_t: TypeAlias = _Opaque
custatevecExResourceManagerDescriptor_t: TypeAlias = _Opaque

class _Enums_custatevecEx:
    class custatevecExCommunicatorStatus_t(_enum.IntEnum):
        CUSTATEVEC_EX_COMMUNICATOR_STATUS_SUCCESS = 0
    class custatevecExStateVectorCapability_t(_enum.IntEnum):
        CUSTATEVEC_EX_SV_CAPABILITY_NONE = 0
        CUSTATEVEC_EX_SV_CAPABILITY_RESIZABLE = 1
    class custatevecExStateVectorDistributionType_t(_enum.IntEnum):
        CUSTATEVEC_EX_SV_DISTRIBUTION_SINGLE_DEVICE = 0
        CUSTATEVEC_EX_SV_DISTRIBUTION_MULTI_DEVICE = 1
        CUSTATEVEC_EX_SV_DISTRIBUTION_MULTI_PROCESS = 2
    class custatevecExIndexBitDomain_t(_enum.IntEnum):
        CUSTATEVEC_EX_INDEX_BIT_DOMAIN_LOCAL = 0
        CUSTATEVEC_EX_INDEX_BIT_DOMAIN_MIGRATION = 1
        CUSTATEVEC_EX_INDEX_BIT_DOMAIN_GLOBAL_DEVICE = 2
    class custatevecExWireInitMode_t(_enum.IntEnum):
        CUSTATEVEC_EX_WIRE_INIT_MODE_ZERO = 0
    class custatevecExGlobalIndexBitClass_t(_enum.IntEnum):
        CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_INTERPROC_P2P = 1
        CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_COMMUNICATOR = 2
        CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_MIGRATION = 3
    class custatevecExStateVectorProperty_t(_enum.IntEnum):
        CUSTATEVEC_EX_SV_PROP_DISTRIBUTION_TYPE = 0
        CUSTATEVEC_EX_SV_PROP_DATA_TYPE = 1
        CUSTATEVEC_EX_SV_PROP_NUM_WIRES = 2
        CUSTATEVEC_EX_SV_PROP_WIRE_ORDERING = 3
        CUSTATEVEC_EX_SV_PROP_NUM_LOCAL_WIRES = 4
        CUSTATEVEC_EX_SV_PROP_NUM_DEVICE_SUBSVS = 5
        CUSTATEVEC_EX_SV_PROP_DEVICE_SUBSV_INDICES = 6
        CUSTATEVEC_EX_SV_PROP_NUM_INTERPROC_DEVICE_WIRES = 7
        CUSTATEVEC_EX_SV_PROP_NUM_INPROC_DEVICE_WIRES = 8
        CUSTATEVEC_EX_SV_PROP_NUM_MIGRATION_WIRES = 9
        CUSTATEVEC_EX_SV_PROP_NUM_SUBSV_SLICES = 10
        CUSTATEVEC_EX_SV_PROP_NUM_SUBSVS = 11
        CUSTATEVEC_EX_SV_PROP_SUBSV_INDICES = 12
        CUSTATEVEC_EX_SV_PROP_NUM_UNSTAGED_SUBSVS = 13
        CUSTATEVEC_EX_SV_PROP_UNSTAGED_SUBSV_INDICES = 14
        CUSTATEVEC_EX_SV_PROP_MAX_NUM_WIRES = 15
        CUSTATEVEC_EX_SV_PROP_MAX_NUM_LOCAL_WIRES = 16
        CUSTATEVEC_EX_SV_PROP_MAX_NUM_INTERPROC_DEVICE_WIRES = 17
        CUSTATEVEC_EX_SV_PROP_MAX_NUM_INPROC_DEVICE_WIRES = 18
        CUSTATEVEC_EX_SV_PROP_MAX_NUM_MIGRATION_WIRES = 19
        CUSTATEVEC_EX_SV_PROP_NUM_LOCALITY_DOMAINS = 20
    class custatevecExPermutationType_t(_enum.IntEnum):
        CUSTATEVEC_EX_PERMUTATION_SCATTER = 0
        CUSTATEVEC_EX_PERMUTATION_GATHER = 1
    class custatevecExExposeResources_t(_enum.IntEnum):
        CUSTATEVEC_EX_EXPOSE_RESOURCES_ACCESSIBLE = 0
    class custatevecExMatrixType_t(_enum.IntEnum):
        CUSTATEVEC_EX_MATRIX_DENSE = 1
        CUSTATEVEC_EX_MATRIX_DIAGONAL = 2
        CUSTATEVEC_EX_MATRIX_ANTI_DIAGONAL = 4
    class custatevecExSVUpdaterConfigName_t(_enum.IntEnum):
        CUSTATEVEC_EX_SVUPDATER_CONFIG_MAX_NUM_HOST_THREADS = 0
        CUSTATEVEC_EX_SVUPDATER_CONFIG_DENSE_FUSION_SIZE = 1
        CUSTATEVEC_EX_SVUPDATER_CONFIG_DIAGONAL_FUSION_SIZE = 2
    class custatevecExMemorySharingMethod_t(_enum.IntEnum):
        CUSTATEVEC_EX_MEMORY_SHARING_METHOD_AUTODETECT = 0
        CUSTATEVEC_EX_MEMORY_SHARING_METHOD_NONE = 1
        CUSTATEVEC_EX_MEMORY_SHARING_METHOD_FABRIC_HANDLE = 2
        CUSTATEVEC_EX_MEMORY_SHARING_METHOD_PIDFD = 3
    class custatevecExMemoryPlacement_t(_enum.IntEnum):
        CUSTATEVEC_EX_MEMORY_PLACEMENT_ON_HOST = 0
    class custatevecExSynchronizationScope_t(_enum.IntEnum):
        CUSTATEVEC_EX_SYNCHRONIZATION_SCOPE_PROCESS_LOCAL = 0
        CUSTATEVEC_EX_SYNCHRONIZATION_SCOPE_GLOBAL = 1
