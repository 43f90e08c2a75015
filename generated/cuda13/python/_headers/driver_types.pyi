# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.vector_types import *
from cudalib._headers.crt_host_defines import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

cudaHostAllocDefault: Final[int]
cudaHostAllocPortable: Final[int]
cudaHostAllocMapped: Final[int]
cudaHostAllocWriteCombined: Final[int]
cudaHostRegisterDefault: Final[int]
cudaHostRegisterPortable: Final[int]
cudaHostRegisterMapped: Final[int]
cudaHostRegisterIoMemory: Final[int]
cudaHostRegisterReadOnly: Final[int]
cudaPeerAccessDefault: Final[int]
cudaStreamDefault: Final[int]
cudaStreamNonBlocking: Final[int]
cudaStreamLegacy: Final[int]
cudaStreamPerThread: Final[int]
cudaEventDefault: Final[int]
cudaEventBlockingSync: Final[int]
cudaEventDisableTiming: Final[int]
cudaEventInterprocess: Final[int]
cudaEventRecordDefault: Final[int]
cudaEventRecordExternal: Final[int]
cudaEventWaitDefault: Final[int]
cudaEventWaitExternal: Final[int]
cudaDeviceScheduleAuto: Final[int]
cudaDeviceScheduleSpin: Final[int]
cudaDeviceScheduleYield: Final[int]
cudaDeviceScheduleBlockingSync: Final[int]
cudaDeviceBlockingSync: Final[int]
cudaDeviceScheduleMask: Final[int]
cudaDeviceMapHost: Final[int]
cudaDeviceLmemResizeToMax: Final[int]
cudaDeviceSyncMemops: Final[int]
cudaDeviceMask: Final[int]
cudaArrayDefault: Final[int]
cudaArrayLayered: Final[int]
cudaArraySurfaceLoadStore: Final[int]
cudaArrayCubemap: Final[int]
cudaArrayTextureGather: Final[int]
cudaArrayColorAttachment: Final[int]
cudaArraySparse: Final[int]
cudaArrayDeferredMapping: Final[int]
cudaIpcMemLazyEnablePeerAccess: Final[int]
cudaMemAttachGlobal: Final[int]
cudaMemAttachHost: Final[int]
cudaMemAttachSingle: Final[int]
cudaOccupancyDefault: Final[int]
cudaOccupancyDisableCachingOverride: Final[int]
cudaCpuDeviceId: Final[int]
cudaInvalidDeviceId: Final[int]
cudaInitDeviceFlagsAreValid: Final[int]
cudaArraySparsePropertiesSingleMipTail: Final[int]
cudaMemPoolCreateUsageHwDecompress: Final[int]
CUDA_IPC_HANDLE_SIZE: Final[int]
cudaExternalMemoryDedicated: Final[int]
cudaExternalSemaphoreSignalSkipNvSciBufMemSync: Final[int]
cudaExternalSemaphoreWaitSkipNvSciBufMemSync: Final[int]
cudaNvSciSyncAttrSignal: Final[int]
cudaNvSciSyncAttrWait: Final[int]
cudaDevSmResourceGroupLocalityDomainIdAny: Final[int]
cudaGraphKernelNodePortDefault: Final[int]
cudaGraphKernelNodePortProgrammatic: Final[int]
cudaGraphKernelNodePortLaunchCompletion: Final[int]
cudaStreamAttributeAccessPolicyWindow: Final[int]
cudaStreamAttributeSynchronizationPolicy: Final[int]
cudaStreamAttributeMemSyncDomainMap: Final[int]
cudaStreamAttributeMemSyncDomain: Final[int]
cudaStreamAttributePriority: Final[int]
cudaKernelNodeAttributeAccessPolicyWindow: Final[int]
cudaKernelNodeAttributeCooperative: Final[int]
cudaKernelNodeAttributePriority: Final[int]
cudaKernelNodeAttributeClusterDimension: Final[int]
cudaKernelNodeAttributeClusterSchedulingPolicyPreference: Final[int]
cudaKernelNodeAttributeMemSyncDomainMap: Final[int]
cudaKernelNodeAttributeMemSyncDomain: Final[int]
cudaKernelNodeAttributePreferredSharedMemoryCarveout: Final[int]
cudaKernelNodeAttributeDeviceUpdatableKernelNode: Final[int]
cudaKernelNodeAttributeNvlinkUtilCentricScheduling: Final[int]
cudaSuccess: Final[int]
cudaErrorInvalidValue: Final[int]
cudaErrorMemoryAllocation: Final[int]
cudaErrorInitializationError: Final[int]
cudaErrorCudartUnloading: Final[int]
cudaErrorProfilerDisabled: Final[int]
cudaErrorProfilerNotInitialized: Final[int]
cudaErrorProfilerAlreadyStarted: Final[int]
cudaErrorProfilerAlreadyStopped: Final[int]
cudaErrorInvalidConfiguration: Final[int]
cudaErrorVersionTranslation: Final[int]
cudaErrorInvalidPitchValue: Final[int]
cudaErrorInvalidSymbol: Final[int]
cudaErrorInvalidHostPointer: Final[int]
cudaErrorInvalidDevicePointer: Final[int]
cudaErrorInvalidTexture: Final[int]
cudaErrorInvalidTextureBinding: Final[int]
cudaErrorInvalidChannelDescriptor: Final[int]
cudaErrorInvalidMemcpyDirection: Final[int]
cudaErrorAddressOfConstant: Final[int]
cudaErrorTextureFetchFailed: Final[int]
cudaErrorTextureNotBound: Final[int]
cudaErrorSynchronizationError: Final[int]
cudaErrorInvalidFilterSetting: Final[int]
cudaErrorInvalidNormSetting: Final[int]
cudaErrorMixedDeviceExecution: Final[int]
cudaErrorNotYetImplemented: Final[int]
cudaErrorMemoryValueTooLarge: Final[int]
cudaErrorStubLibrary: Final[int]
cudaErrorInsufficientDriver: Final[int]
cudaErrorCallRequiresNewerDriver: Final[int]
cudaErrorInvalidSurface: Final[int]
cudaErrorDuplicateVariableName: Final[int]
cudaErrorDuplicateTextureName: Final[int]
cudaErrorDuplicateSurfaceName: Final[int]
cudaErrorDevicesUnavailable: Final[int]
cudaErrorIncompatibleDriverContext: Final[int]
cudaErrorMissingConfiguration: Final[int]
cudaErrorPriorLaunchFailure: Final[int]
cudaErrorLaunchMaxDepthExceeded: Final[int]
cudaErrorLaunchFileScopedTex: Final[int]
cudaErrorLaunchFileScopedSurf: Final[int]
cudaErrorSyncDepthExceeded: Final[int]
cudaErrorLaunchPendingCountExceeded: Final[int]
cudaErrorInvalidDeviceFunction: Final[int]
cudaErrorNoDevice: Final[int]
cudaErrorInvalidDevice: Final[int]
cudaErrorDeviceNotLicensed: Final[int]
cudaErrorSoftwareValidityNotEstablished: Final[int]
cudaErrorStartupFailure: Final[int]
cudaErrorInvalidKernelImage: Final[int]
cudaErrorDeviceUninitialized: Final[int]
cudaErrorMapBufferObjectFailed: Final[int]
cudaErrorUnmapBufferObjectFailed: Final[int]
cudaErrorArrayIsMapped: Final[int]
cudaErrorAlreadyMapped: Final[int]
cudaErrorNoKernelImageForDevice: Final[int]
cudaErrorAlreadyAcquired: Final[int]
cudaErrorNotMapped: Final[int]
cudaErrorNotMappedAsArray: Final[int]
cudaErrorNotMappedAsPointer: Final[int]
cudaErrorECCUncorrectable: Final[int]
cudaErrorUnsupportedLimit: Final[int]
cudaErrorDeviceAlreadyInUse: Final[int]
cudaErrorPeerAccessUnsupported: Final[int]
cudaErrorInvalidPtx: Final[int]
cudaErrorInvalidGraphicsContext: Final[int]
cudaErrorNvlinkUncorrectable: Final[int]
cudaErrorJitCompilerNotFound: Final[int]
cudaErrorUnsupportedPtxVersion: Final[int]
cudaErrorJitCompilationDisabled: Final[int]
cudaErrorUnsupportedExecAffinity: Final[int]
cudaErrorUnsupportedDevSideSync: Final[int]
cudaErrorContained: Final[int]
cudaErrorInsufficientLoaderVersion: Final[int]
cudaErrorInvalidSource: Final[int]
cudaErrorFileNotFound: Final[int]
cudaErrorSharedObjectSymbolNotFound: Final[int]
cudaErrorSharedObjectInitFailed: Final[int]
cudaErrorOperatingSystem: Final[int]
cudaErrorInvalidResourceHandle: Final[int]
cudaErrorIllegalState: Final[int]
cudaErrorLossyQuery: Final[int]
cudaErrorSymbolNotFound: Final[int]
cudaErrorNotReady: Final[int]
cudaErrorIllegalAddress: Final[int]
cudaErrorLaunchOutOfResources: Final[int]
cudaErrorLaunchTimeout: Final[int]
cudaErrorLaunchIncompatibleTexturing: Final[int]
cudaErrorPeerAccessAlreadyEnabled: Final[int]
cudaErrorPeerAccessNotEnabled: Final[int]
cudaErrorSetOnActiveProcess: Final[int]
cudaErrorContextIsDestroyed: Final[int]
cudaErrorAssert: Final[int]
cudaErrorTooManyPeers: Final[int]
cudaErrorHostMemoryAlreadyRegistered: Final[int]
cudaErrorHostMemoryNotRegistered: Final[int]
cudaErrorHardwareStackError: Final[int]
cudaErrorIllegalInstruction: Final[int]
cudaErrorMisalignedAddress: Final[int]
cudaErrorInvalidAddressSpace: Final[int]
cudaErrorInvalidPc: Final[int]
cudaErrorLaunchFailure: Final[int]
cudaErrorCooperativeLaunchTooLarge: Final[int]
cudaErrorTensorMemoryLeak: Final[int]
cudaErrorNotPermitted: Final[int]
cudaErrorNotSupported: Final[int]
cudaErrorSystemNotReady: Final[int]
cudaErrorSystemDriverMismatch: Final[int]
cudaErrorCompatNotSupportedOnDevice: Final[int]
cudaErrorMpsConnectionFailed: Final[int]
cudaErrorMpsRpcFailure: Final[int]
cudaErrorMpsServerNotReady: Final[int]
cudaErrorMpsMaxClientsReached: Final[int]
cudaErrorMpsMaxConnectionsReached: Final[int]
cudaErrorMpsClientTerminated: Final[int]
cudaErrorCdpNotSupported: Final[int]
cudaErrorCdpVersionMismatch: Final[int]
cudaErrorStreamCaptureUnsupported: Final[int]
cudaErrorStreamCaptureInvalidated: Final[int]
cudaErrorStreamCaptureMerge: Final[int]
cudaErrorStreamCaptureUnmatched: Final[int]
cudaErrorStreamCaptureUnjoined: Final[int]
cudaErrorStreamCaptureIsolation: Final[int]
cudaErrorStreamCaptureImplicit: Final[int]
cudaErrorCapturedEvent: Final[int]
cudaErrorStreamCaptureWrongThread: Final[int]
cudaErrorTimeout: Final[int]
cudaErrorGraphExecUpdateFailure: Final[int]
cudaErrorExternalDevice: Final[int]
cudaErrorInvalidClusterSize: Final[int]
cudaErrorFunctionNotLoaded: Final[int]
cudaErrorInvalidResourceType: Final[int]
cudaErrorInvalidResourceConfiguration: Final[int]
cudaErrorStreamDetached: Final[int]
cudaErrorGraphRecaptureFailure: Final[int]
cudaErrorFabricNotReady: Final[int]
cudaErrorUnknown: Final[int]
cudaErrorApiFailureBase: Final[int]
cudaChannelFormatKindSigned: Final[int]
cudaChannelFormatKindUnsigned: Final[int]
cudaChannelFormatKindFloat: Final[int]
cudaChannelFormatKindNone: Final[int]
cudaChannelFormatKindNV12: Final[int]
cudaChannelFormatKindUnsignedNormalized8X1: Final[int]
cudaChannelFormatKindUnsignedNormalized8X2: Final[int]
cudaChannelFormatKindUnsignedNormalized8X4: Final[int]
cudaChannelFormatKindUnsignedNormalized16X1: Final[int]
cudaChannelFormatKindUnsignedNormalized16X2: Final[int]
cudaChannelFormatKindUnsignedNormalized16X4: Final[int]
cudaChannelFormatKindSignedNormalized8X1: Final[int]
cudaChannelFormatKindSignedNormalized8X2: Final[int]
cudaChannelFormatKindSignedNormalized8X4: Final[int]
cudaChannelFormatKindSignedNormalized16X1: Final[int]
cudaChannelFormatKindSignedNormalized16X2: Final[int]
cudaChannelFormatKindSignedNormalized16X4: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed1: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed1SRGB: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed2: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed2SRGB: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed3: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed3SRGB: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed4: Final[int]
cudaChannelFormatKindSignedBlockCompressed4: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed5: Final[int]
cudaChannelFormatKindSignedBlockCompressed5: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed6H: Final[int]
cudaChannelFormatKindSignedBlockCompressed6H: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed7: Final[int]
cudaChannelFormatKindUnsignedBlockCompressed7SRGB: Final[int]
cudaChannelFormatKindUnsignedNormalized1010102: Final[int]
cudaChannelFormatKindUnsigned8Packed422: Final[int]
cudaChannelFormatKindUnsigned8Packed444: Final[int]
cudaChannelFormatKindUnsigned8SemiPlanar420: Final[int]
cudaChannelFormatKindUnsigned16SemiPlanar420: Final[int]
cudaChannelFormatKindUnsigned8SemiPlanar422: Final[int]
cudaChannelFormatKindUnsigned16SemiPlanar422: Final[int]
cudaChannelFormatKindUnsigned8SemiPlanar444: Final[int]
cudaChannelFormatKindUnsigned16SemiPlanar444: Final[int]
cudaChannelFormatKindUnsigned8Planar420: Final[int]
cudaChannelFormatKindUnsigned16Planar420: Final[int]
cudaChannelFormatKindUnsigned8Planar422: Final[int]
cudaChannelFormatKindUnsigned16Planar422: Final[int]
cudaChannelFormatKindUnsigned8Planar444: Final[int]
cudaChannelFormatKindUnsigned16Planar444: Final[int]
cudaMemoryTypeUnregistered: Final[int]
cudaMemoryTypeHost: Final[int]
cudaMemoryTypeDevice: Final[int]
cudaMemoryTypeManaged: Final[int]
cudaMemcpyHostToHost: Final[int]
cudaMemcpyHostToDevice: Final[int]
cudaMemcpyDeviceToHost: Final[int]
cudaMemcpyDeviceToDevice: Final[int]
cudaMemcpyDefault: Final[int]
cudaAccessPropertyNormal: Final[int]
cudaAccessPropertyStreaming: Final[int]
cudaAccessPropertyPersisting: Final[int]
cudaStreamCaptureStatusNone: Final[int]
cudaStreamCaptureStatusActive: Final[int]
cudaStreamCaptureStatusInvalidated: Final[int]
cudaGraphRecaptureEligibleForUpdate: Final[int]
cudaGraphRecaptureIneligibleForUpdate: Final[int]
cudaGraphRecaptureError: Final[int]
cudaStreamCaptureModeGlobal: Final[int]
cudaStreamCaptureModeThreadLocal: Final[int]
cudaStreamCaptureModeRelaxed: Final[int]
cudaSyncPolicyAuto: Final[int]
cudaSyncPolicySpin: Final[int]
cudaSyncPolicyYield: Final[int]
cudaSyncPolicyBlockingSync: Final[int]
cudaClusterSchedulingPolicyDefault: Final[int]
cudaClusterSchedulingPolicySpread: Final[int]
cudaClusterSchedulingPolicyLoadBalancing: Final[int]
cudaClusterSchedulingPolicyRubinDsmemLocality: Final[int]
cudaStreamAddCaptureDependencies: Final[int]
cudaStreamSetCaptureDependencies: Final[int]
cudaUserObjectNoDestructorSync: Final[int]
cudaGraphUserObjectMove: Final[int]
cudaHostTaskBlocking: Final[int]
cudaHostTaskSpinWait: Final[int]
cudaGraphicsRegisterFlagsNone: Final[int]
cudaGraphicsRegisterFlagsReadOnly: Final[int]
cudaGraphicsRegisterFlagsWriteDiscard: Final[int]
cudaGraphicsRegisterFlagsSurfaceLoadStore: Final[int]
cudaGraphicsRegisterFlagsTextureGather: Final[int]
cudaGraphicsMapFlagsNone: Final[int]
cudaGraphicsMapFlagsReadOnly: Final[int]
cudaGraphicsMapFlagsWriteDiscard: Final[int]
cudaGraphicsCubeFacePositiveX: Final[int]
cudaGraphicsCubeFaceNegativeX: Final[int]
cudaGraphicsCubeFacePositiveY: Final[int]
cudaGraphicsCubeFaceNegativeY: Final[int]
cudaGraphicsCubeFacePositiveZ: Final[int]
cudaGraphicsCubeFaceNegativeZ: Final[int]
cudaResourceTypeArray: Final[int]
cudaResourceTypeMipmappedArray: Final[int]
cudaResourceTypeLinear: Final[int]
cudaResourceTypePitch2D: Final[int]
cudaResViewFormatNone: Final[int]
cudaResViewFormatUnsignedChar1: Final[int]
cudaResViewFormatUnsignedChar2: Final[int]
cudaResViewFormatUnsignedChar4: Final[int]
cudaResViewFormatSignedChar1: Final[int]
cudaResViewFormatSignedChar2: Final[int]
cudaResViewFormatSignedChar4: Final[int]
cudaResViewFormatUnsignedShort1: Final[int]
cudaResViewFormatUnsignedShort2: Final[int]
cudaResViewFormatUnsignedShort4: Final[int]
cudaResViewFormatSignedShort1: Final[int]
cudaResViewFormatSignedShort2: Final[int]
cudaResViewFormatSignedShort4: Final[int]
cudaResViewFormatUnsignedInt1: Final[int]
cudaResViewFormatUnsignedInt2: Final[int]
cudaResViewFormatUnsignedInt4: Final[int]
cudaResViewFormatSignedInt1: Final[int]
cudaResViewFormatSignedInt2: Final[int]
cudaResViewFormatSignedInt4: Final[int]
cudaResViewFormatHalf1: Final[int]
cudaResViewFormatHalf2: Final[int]
cudaResViewFormatHalf4: Final[int]
cudaResViewFormatFloat1: Final[int]
cudaResViewFormatFloat2: Final[int]
cudaResViewFormatFloat4: Final[int]
cudaResViewFormatUnsignedBlockCompressed1: Final[int]
cudaResViewFormatUnsignedBlockCompressed2: Final[int]
cudaResViewFormatUnsignedBlockCompressed3: Final[int]
cudaResViewFormatUnsignedBlockCompressed4: Final[int]
cudaResViewFormatSignedBlockCompressed4: Final[int]
cudaResViewFormatUnsignedBlockCompressed5: Final[int]
cudaResViewFormatSignedBlockCompressed5: Final[int]
cudaResViewFormatUnsignedBlockCompressed6H: Final[int]
cudaResViewFormatSignedBlockCompressed6H: Final[int]
cudaResViewFormatUnsignedBlockCompressed7: Final[int]
cudaSharedMemoryModeDefault: Final[int]
cudaSharedMemoryModeRequirePortable: Final[int]
cudaSharedMemoryModeAllowNonPortable: Final[int]
cudaSharedMemoryModeAllowOversizedSharedMemory: Final[int]
cudaSharedMemoryModePreferOversizedSharedMemory: Final[int]
cudaFuncAttributeMaxDynamicSharedMemorySize: Final[int]
cudaFuncAttributePreferredSharedMemoryCarveout: Final[int]
cudaFuncAttributeClusterDimMustBeSet: Final[int]
cudaFuncAttributeRequiredClusterWidth: Final[int]
cudaFuncAttributeRequiredClusterHeight: Final[int]
cudaFuncAttributeRequiredClusterDepth: Final[int]
cudaFuncAttributeNonPortableClusterSizeAllowed: Final[int]
cudaFuncAttributeClusterSchedulingPolicyPreference: Final[int]
cudaFuncAttributeSharedMemoryMode: Final[int]
cudaFuncAttributeMax: Final[int]
cudaFuncCachePreferNone: Final[int]
cudaFuncCachePreferShared: Final[int]
cudaFuncCachePreferL1: Final[int]
cudaFuncCachePreferEqual: Final[int]
cudaSharedMemBankSizeDefault: Final[int]
cudaSharedMemBankSizeFourByte: Final[int]
cudaSharedMemBankSizeEightByte: Final[int]
cudaSharedmemCarveoutDefault: Final[int]
cudaSharedmemCarveoutMaxShared: Final[int]
cudaSharedmemCarveoutMaxL1: Final[int]
cudaComputeModeDefault: Final[int]
cudaComputeModeExclusive: Final[int]
cudaComputeModeProhibited: Final[int]
cudaComputeModeExclusiveProcess: Final[int]
cudaLimitStackSize: Final[int]
cudaLimitPrintfFifoSize: Final[int]
cudaLimitMallocHeapSize: Final[int]
cudaLimitDevRuntimeSyncDepth: Final[int]
cudaLimitDevRuntimePendingLaunchCount: Final[int]
cudaLimitMaxL2FetchGranularity: Final[int]
cudaLimitPersistingL2CacheSize: Final[int]
cudaLimitPerBlockMemorySize: Final[int]
cudaMemAdviseSetReadMostly: Final[int]
cudaMemAdviseUnsetReadMostly: Final[int]
cudaMemAdviseSetPreferredLocation: Final[int]
cudaMemAdviseUnsetPreferredLocation: Final[int]
cudaMemAdviseSetAccessedBy: Final[int]
cudaMemAdviseUnsetAccessedBy: Final[int]
cudaMemRangeAttributeReadMostly: Final[int]
cudaMemRangeAttributePreferredLocation: Final[int]
cudaMemRangeAttributeAccessedBy: Final[int]
cudaMemRangeAttributeLastPrefetchLocation: Final[int]
cudaMemRangeAttributePreferredLocationType: Final[int]
cudaMemRangeAttributePreferredLocationId: Final[int]
cudaMemRangeAttributeLastPrefetchLocationType: Final[int]
cudaMemRangeAttributeLastPrefetchLocationId: Final[int]
cudaFlushGPUDirectRDMAWritesOptionHost: Final[int]
cudaFlushGPUDirectRDMAWritesOptionMemOps: Final[int]
cudaGPUDirectRDMAWritesOrderingNone: Final[int]
cudaGPUDirectRDMAWritesOrderingOwner: Final[int]
cudaGPUDirectRDMAWritesOrderingAllDevices: Final[int]
cudaFlushGPUDirectRDMAWritesToOwner: Final[int]
cudaFlushGPUDirectRDMAWritesToAllDevices: Final[int]
cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: Final[int]
cudaDevAttrMaxThreadsPerBlock: Final[int]
cudaDevAttrMaxBlockDimX: Final[int]
cudaDevAttrMaxBlockDimY: Final[int]
cudaDevAttrMaxBlockDimZ: Final[int]
cudaDevAttrMaxGridDimX: Final[int]
cudaDevAttrMaxGridDimY: Final[int]
cudaDevAttrMaxGridDimZ: Final[int]
cudaDevAttrMaxSharedMemoryPerBlock: Final[int]
cudaDevAttrTotalConstantMemory: Final[int]
cudaDevAttrWarpSize: Final[int]
cudaDevAttrMaxPitch: Final[int]
cudaDevAttrMaxRegistersPerBlock: Final[int]
cudaDevAttrClockRate: Final[int]
cudaDevAttrTextureAlignment: Final[int]
cudaDevAttrGpuOverlap: Final[int]
cudaDevAttrMultiProcessorCount: Final[int]
cudaDevAttrKernelExecTimeout: Final[int]
cudaDevAttrIntegrated: Final[int]
cudaDevAttrCanMapHostMemory: Final[int]
cudaDevAttrComputeMode: Final[int]
cudaDevAttrMaxTexture1DWidth: Final[int]
cudaDevAttrMaxTexture2DWidth: Final[int]
cudaDevAttrMaxTexture2DHeight: Final[int]
cudaDevAttrMaxTexture3DWidth: Final[int]
cudaDevAttrMaxTexture3DHeight: Final[int]
cudaDevAttrMaxTexture3DDepth: Final[int]
cudaDevAttrMaxTexture2DLayeredWidth: Final[int]
cudaDevAttrMaxTexture2DLayeredHeight: Final[int]
cudaDevAttrMaxTexture2DLayeredLayers: Final[int]
cudaDevAttrSurfaceAlignment: Final[int]
cudaDevAttrConcurrentKernels: Final[int]
cudaDevAttrEccEnabled: Final[int]
cudaDevAttrPciBusId: Final[int]
cudaDevAttrPciDeviceId: Final[int]
cudaDevAttrTccDriver: Final[int]
cudaDevAttrMemoryClockRate: Final[int]
cudaDevAttrGlobalMemoryBusWidth: Final[int]
cudaDevAttrL2CacheSize: Final[int]
cudaDevAttrMaxThreadsPerMultiProcessor: Final[int]
cudaDevAttrAsyncEngineCount: Final[int]
cudaDevAttrUnifiedAddressing: Final[int]
cudaDevAttrMaxTexture1DLayeredWidth: Final[int]
cudaDevAttrMaxTexture1DLayeredLayers: Final[int]
cudaDevAttrMaxTexture2DGatherWidth: Final[int]
cudaDevAttrMaxTexture2DGatherHeight: Final[int]
cudaDevAttrMaxTexture3DWidthAlt: Final[int]
cudaDevAttrMaxTexture3DHeightAlt: Final[int]
cudaDevAttrMaxTexture3DDepthAlt: Final[int]
cudaDevAttrPciDomainId: Final[int]
cudaDevAttrTexturePitchAlignment: Final[int]
cudaDevAttrMaxTextureCubemapWidth: Final[int]
cudaDevAttrMaxTextureCubemapLayeredWidth: Final[int]
cudaDevAttrMaxTextureCubemapLayeredLayers: Final[int]
cudaDevAttrMaxSurface1DWidth: Final[int]
cudaDevAttrMaxSurface2DWidth: Final[int]
cudaDevAttrMaxSurface2DHeight: Final[int]
cudaDevAttrMaxSurface3DWidth: Final[int]
cudaDevAttrMaxSurface3DHeight: Final[int]
cudaDevAttrMaxSurface3DDepth: Final[int]
cudaDevAttrMaxSurface1DLayeredWidth: Final[int]
cudaDevAttrMaxSurface1DLayeredLayers: Final[int]
cudaDevAttrMaxSurface2DLayeredWidth: Final[int]
cudaDevAttrMaxSurface2DLayeredHeight: Final[int]
cudaDevAttrMaxSurface2DLayeredLayers: Final[int]
cudaDevAttrMaxSurfaceCubemapWidth: Final[int]
cudaDevAttrMaxSurfaceCubemapLayeredWidth: Final[int]
cudaDevAttrMaxSurfaceCubemapLayeredLayers: Final[int]
cudaDevAttrMaxTexture1DLinearWidth: Final[int]
cudaDevAttrMaxTexture2DLinearWidth: Final[int]
cudaDevAttrMaxTexture2DLinearHeight: Final[int]
cudaDevAttrMaxTexture2DLinearPitch: Final[int]
cudaDevAttrMaxTexture2DMipmappedWidth: Final[int]
cudaDevAttrMaxTexture2DMipmappedHeight: Final[int]
cudaDevAttrComputeCapabilityMajor: Final[int]
cudaDevAttrComputeCapabilityMinor: Final[int]
cudaDevAttrMaxTexture1DMipmappedWidth: Final[int]
cudaDevAttrStreamPrioritiesSupported: Final[int]
cudaDevAttrGlobalL1CacheSupported: Final[int]
cudaDevAttrLocalL1CacheSupported: Final[int]
cudaDevAttrMaxSharedMemoryPerMultiprocessor: Final[int]
cudaDevAttrMaxRegistersPerMultiprocessor: Final[int]
cudaDevAttrManagedMemory: Final[int]
cudaDevAttrIsMultiGpuBoard: Final[int]
cudaDevAttrMultiGpuBoardGroupID: Final[int]
cudaDevAttrHostNativeAtomicSupported: Final[int]
cudaDevAttrSingleToDoublePrecisionPerfRatio: Final[int]
cudaDevAttrPageableMemoryAccess: Final[int]
cudaDevAttrConcurrentManagedAccess: Final[int]
cudaDevAttrComputePreemptionSupported: Final[int]
cudaDevAttrCanUseHostPointerForRegisteredMem: Final[int]
cudaDevAttrReserved92: Final[int]
cudaDevAttrReserved93: Final[int]
cudaDevAttrReserved94: Final[int]
cudaDevAttrCooperativeLaunch: Final[int]
cudaDevAttrReserved96: Final[int]
cudaDevAttrMaxSharedMemoryPerBlockOptin: Final[int]
cudaDevAttrCanFlushRemoteWrites: Final[int]
cudaDevAttrHostRegisterSupported: Final[int]
cudaDevAttrPageableMemoryAccessUsesHostPageTables: Final[int]
cudaDevAttrDirectManagedMemAccessFromHost: Final[int]
cudaDevAttrMaxBlocksPerMultiprocessor: Final[int]
cudaDevAttrMaxPersistingL2CacheSize: Final[int]
cudaDevAttrMaxAccessPolicyWindowSize: Final[int]
cudaDevAttrReservedSharedMemoryPerBlock: Final[int]
cudaDevAttrSparseCudaArraySupported: Final[int]
cudaDevAttrHostRegisterReadOnlySupported: Final[int]
cudaDevAttrTimelineSemaphoreInteropSupported: Final[int]
cudaDevAttrMemoryPoolsSupported: Final[int]
cudaDevAttrGPUDirectRDMASupported: Final[int]
cudaDevAttrGPUDirectRDMAFlushWritesOptions: Final[int]
cudaDevAttrGPUDirectRDMAWritesOrdering: Final[int]
cudaDevAttrMemoryPoolSupportedHandleTypes: Final[int]
cudaDevAttrClusterLaunch: Final[int]
cudaDevAttrDeferredMappingCudaArraySupported: Final[int]
cudaDevAttrReserved122: Final[int]
cudaDevAttrReserved123: Final[int]
cudaDevAttrReserved124: Final[int]
cudaDevAttrIpcEventSupport: Final[int]
cudaDevAttrMemSyncDomainCount: Final[int]
cudaDevAttrReserved127: Final[int]
cudaDevAttrReserved128: Final[int]
cudaDevAttrReserved129: Final[int]
cudaDevAttrNumaConfig: Final[int]
cudaDevAttrNumaId: Final[int]
cudaDevAttrReserved132: Final[int]
cudaDevAttrMpsEnabled: Final[int]
cudaDevAttrHostNumaId: Final[int]
cudaDevAttrD3D12CigSupported: Final[int]
cudaDevAttrVulkanCigSupported: Final[int]
cudaDevAttrGpuPciDeviceId: Final[int]
cudaDevAttrGpuPciSubsystemId: Final[int]
cudaDevAttrReserved141: Final[int]
cudaDevAttrHostNumaMemoryPoolsSupported: Final[int]
cudaDevAttrHostNumaMultinodeIpcSupported: Final[int]
cudaDevAttrHostMemoryPoolsSupported: Final[int]
cudaDevAttrReserved145: Final[int]
cudaDevAttrOnlyPartialHostNativeAtomicSupported: Final[int]
cudaDevAttrAtomicReductionSupported: Final[int]
cudaDevAttrLocalityDomainCount: Final[int]
cudaDevAttrOversizedSharedMemoryPerBlock: Final[int]
cudaDevAttrCigStreamsSupported: Final[int]
cudaDevAttrLocalityDomainMultiprocessorCount: Final[int]
cudaDevAttrTensorMapLargeTensorMinSize: Final[int]
cudaDevAttrMax: Final[int]
cudaMemPoolReuseFollowEventDependencies: Final[int]
cudaMemPoolReuseAllowOpportunistic: Final[int]
cudaMemPoolReuseAllowInternalDependencies: Final[int]
cudaMemPoolAttrReleaseThreshold: Final[int]
cudaMemPoolAttrReservedMemCurrent: Final[int]
cudaMemPoolAttrReservedMemHigh: Final[int]
cudaMemPoolAttrUsedMemCurrent: Final[int]
cudaMemPoolAttrUsedMemHigh: Final[int]
cudaMemPoolAttrAllocationType: Final[int]
cudaMemPoolAttrExportHandleTypes: Final[int]
cudaMemPoolAttrLocationId: Final[int]
cudaMemPoolAttrLocationType: Final[int]
cudaMemPoolAttrMaxPoolSize: Final[int]
cudaMemPoolAttrHwDecompressEnabled: Final[int]
cudaMemPoolAttrLocalityDomainId: Final[int]
cudaMemLocationTypeInvalid: Final[int]
cudaMemLocationTypeNone: Final[int]
cudaMemLocationTypeDevice: Final[int]
cudaMemLocationTypeHost: Final[int]
cudaMemLocationTypeHostNuma: Final[int]
cudaMemLocationTypeHostNumaCurrent: Final[int]
cudaMemLocationTypeInvisible: Final[int]
cudaMemLocationTypeDeviceLocalityDomain: Final[int]
cudaMemAccessFlagsProtNone: Final[int]
cudaMemAccessFlagsProtRead: Final[int]
cudaMemAccessFlagsProtReadWrite: Final[int]
cudaMemAllocationTypeInvalid: Final[int]
cudaMemAllocationTypePinned: Final[int]
cudaMemAllocationTypeManaged: Final[int]
cudaMemAllocationTypeMax: Final[int]
cudaMemHandleTypeNone: Final[int]
cudaMemHandleTypePosixFileDescriptor: Final[int]
cudaMemHandleTypeWin32: Final[int]
cudaMemHandleTypeWin32Kmt: Final[int]
cudaMemHandleTypeFabric: Final[int]
cudaGraphMemAttrUsedMemCurrent: Final[int]
cudaGraphMemAttrUsedMemHigh: Final[int]
cudaGraphMemAttrReservedMemCurrent: Final[int]
cudaGraphMemAttrReservedMemHigh: Final[int]
cudaMemcpyFlagDefault: Final[int]
cudaMemcpyFlagPreferOverlapWithCompute: Final[int]
cudaMemcpySrcAccessOrderInvalid: Final[int]
cudaMemcpySrcAccessOrderStream: Final[int]
cudaMemcpySrcAccessOrderDuringApiCall: Final[int]
cudaMemcpySrcAccessOrderAny: Final[int]
cudaMemcpySrcAccessOrderMax: Final[int]
cudaMemcpyOperandTypePointer: Final[int]
cudaMemcpyOperandTypeArray: Final[int]
cudaMemcpyOperandTypeMax: Final[int]
cudaDevP2PAttrPerformanceRank: Final[int]
cudaDevP2PAttrAccessSupported: Final[int]
cudaDevP2PAttrNativeAtomicSupported: Final[int]
cudaDevP2PAttrCudaArrayAccessSupported: Final[int]
cudaDevP2PAttrOnlyPartialNativeAtomicSupported: Final[int]
cudaAtomicOperationIntegerAdd: Final[int]
cudaAtomicOperationIntegerMin: Final[int]
cudaAtomicOperationIntegerMax: Final[int]
cudaAtomicOperationIntegerIncrement: Final[int]
cudaAtomicOperationIntegerDecrement: Final[int]
cudaAtomicOperationAnd: Final[int]
cudaAtomicOperationOr: Final[int]
cudaAtomicOperationXOR: Final[int]
cudaAtomicOperationExchange: Final[int]
cudaAtomicOperationCAS: Final[int]
cudaAtomicOperationFloatAdd: Final[int]
cudaAtomicOperationFloatMin: Final[int]
cudaAtomicOperationFloatMax: Final[int]
cudaAtomicCapabilitySigned: Final[int]
cudaAtomicCapabilityUnsigned: Final[int]
cudaAtomicCapabilityReduction: Final[int]
cudaAtomicCapabilityScalar32: Final[int]
cudaAtomicCapabilityScalar64: Final[int]
cudaAtomicCapabilityScalar128: Final[int]
cudaAtomicCapabilityVector32x4: Final[int]
cudaExternalMemoryHandleTypeOpaqueFd: Final[int]
cudaExternalMemoryHandleTypeOpaqueWin32: Final[int]
cudaExternalMemoryHandleTypeOpaqueWin32Kmt: Final[int]
cudaExternalMemoryHandleTypeD3D12Heap: Final[int]
cudaExternalMemoryHandleTypeD3D12Resource: Final[int]
cudaExternalMemoryHandleTypeD3D11Resource: Final[int]
cudaExternalMemoryHandleTypeD3D11ResourceKmt: Final[int]
cudaExternalMemoryHandleTypeNvSciBuf: Final[int]
cudaExternalSemaphoreHandleTypeOpaqueFd: Final[int]
cudaExternalSemaphoreHandleTypeOpaqueWin32: Final[int]
cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: Final[int]
cudaExternalSemaphoreHandleTypeD3D12Fence: Final[int]
cudaExternalSemaphoreHandleTypeD3D11Fence: Final[int]
cudaExternalSemaphoreHandleTypeNvSciSync: Final[int]
cudaExternalSemaphoreHandleTypeKeyedMutex: Final[int]
cudaExternalSemaphoreHandleTypeKeyedMutexKmt: Final[int]
cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: Final[int]
cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: Final[int]
cudaDevSmResourceGroupDefault: Final[int]
cudaDevSmResourceGroupBackfill: Final[int]
cudaDevSmResourceGroupLocalityDomainId: Final[int]
cudaDevSmResourceGroupLocalityDomainSupplementalSms: Final[int]
cudaDevSmResourceSplitIgnoreSmCoscheduling: Final[int]
cudaDevSmResourceSplitMaxPotentialClusterSize: Final[int]
cudaDevResourceTypeInvalid: Final[int]
cudaDevResourceTypeSm: Final[int]
cudaDevResourceTypeWorkqueueConfig: Final[int]
cudaDevResourceTypeWorkqueue: Final[int]
cudaDevWorkqueueConfigScopeDeviceCtx: Final[int]
cudaDevWorkqueueConfigScopeGreenCtxBalanced: Final[int]
cudaJitMaxRegisters: Final[int]
cudaJitThreadsPerBlock: Final[int]
cudaJitWallTime: Final[int]
cudaJitInfoLogBuffer: Final[int]
cudaJitInfoLogBufferSizeBytes: Final[int]
cudaJitErrorLogBuffer: Final[int]
cudaJitErrorLogBufferSizeBytes: Final[int]
cudaJitOptimizationLevel: Final[int]
cudaJitFallbackStrategy: Final[int]
cudaJitGenerateDebugInfo: Final[int]
cudaJitLogVerbose: Final[int]
cudaJitGenerateLineInfo: Final[int]
cudaJitCacheMode: Final[int]
cudaJitPositionIndependentCode: Final[int]
cudaJitMinCtaPerSm: Final[int]
cudaJitMaxThreadsPerBlock: Final[int]
cudaJitOverrideDirectiveValues: Final[int]
cudaLibraryHostUniversalFunctionAndDataTable: Final[int]
cudaLibraryBinaryIsPreserved: Final[int]
cudaJitCacheOptionNone: Final[int]
cudaJitCacheOptionCG: Final[int]
cudaJitCacheOptionCA: Final[int]
cudaPreferPtx: Final[int]
cudaPreferBinary: Final[int]
cudaCGScopeInvalid: Final[int]
cudaCGScopeGrid: Final[int]
cudaCGScopeReserved: Final[int]
cudaKernelFunctionTypeUnspecified: Final[int]
cudaKernelFunctionTypeDeviceEntry: Final[int]
cudaKernelFunctionTypeKernel: Final[int]
cudaKernelFunctionTypeFunction: Final[int]
cudaGraphCondAssignDefault: Final[int]
cudaGraphCondTypeIf: Final[int]
cudaGraphCondTypeWhile: Final[int]
cudaGraphCondTypeSwitch: Final[int]
cudaGraphNodeTypeKernel: Final[int]
cudaGraphNodeTypeMemcpy: Final[int]
cudaGraphNodeTypeMemset: Final[int]
cudaGraphNodeTypeHost: Final[int]
cudaGraphNodeTypeGraph: Final[int]
cudaGraphNodeTypeEmpty: Final[int]
cudaGraphNodeTypeWaitEvent: Final[int]
cudaGraphNodeTypeEventRecord: Final[int]
cudaGraphNodeTypeExtSemaphoreSignal: Final[int]
cudaGraphNodeTypeExtSemaphoreWait: Final[int]
cudaGraphNodeTypeMemAlloc: Final[int]
cudaGraphNodeTypeMemFree: Final[int]
cudaGraphNodeTypeConditional: Final[int]
cudaGraphNodeTypeMemcpyBatch: Final[int]
cudaGraphNodeTypeReserved16: Final[int]
cudaGraphNodeTypeExternalEngine: Final[int]
cudaGraphNodeTypeCount: Final[int]
cudaGraphChildGraphOwnershipClone: Final[int]
cudaGraphChildGraphOwnershipMove: Final[int]
cudaGraphChildGraphOwnershipInvalid: Final[int]
cudaGraphDependencyTypeDefault: Final[int]
cudaGraphDependencyTypeProgrammatic: Final[int]
cudaGraphExecUpdateSuccess: Final[int]
cudaGraphExecUpdateError: Final[int]
cudaGraphExecUpdateErrorTopologyChanged: Final[int]
cudaGraphExecUpdateErrorNodeTypeChanged: Final[int]
cudaGraphExecUpdateErrorFunctionChanged: Final[int]
cudaGraphExecUpdateErrorParametersChanged: Final[int]
cudaGraphExecUpdateErrorNotSupported: Final[int]
cudaGraphExecUpdateErrorUnsupportedFunctionChange: Final[int]
cudaGraphExecUpdateErrorAttributesChanged: Final[int]
cudaGraphInstantiateSuccess: Final[int]
cudaGraphInstantiateError: Final[int]
cudaGraphInstantiateInvalidStructure: Final[int]
cudaGraphInstantiateNodeOperationNotSupported: Final[int]
cudaGraphInstantiateMultipleDevicesNotSupported: Final[int]
cudaGraphInstantiateConditionalHandleUnused: Final[int]
cudaGraphKernelNodeFieldInvalid: Final[int]
cudaGraphKernelNodeFieldGridDim: Final[int]
cudaGraphKernelNodeFieldParam: Final[int]
cudaGraphKernelNodeFieldEnabled: Final[int]
cudaEnableDefault: Final[int]
cudaEnableLegacyStream: Final[int]
cudaEnablePerThreadDefaultStream: Final[int]
cudaDriverEntryPointSuccess: Final[int]
cudaDriverEntryPointSymbolNotFound: Final[int]
cudaDriverEntryPointVersionNotSufficent: Final[int]
cudaGraphDebugDotFlagsVerbose: Final[int]
cudaGraphDebugDotFlagsKernelNodeParams: Final[int]
cudaGraphDebugDotFlagsMemcpyNodeParams: Final[int]
cudaGraphDebugDotFlagsMemsetNodeParams: Final[int]
cudaGraphDebugDotFlagsHostNodeParams: Final[int]
cudaGraphDebugDotFlagsEventNodeParams: Final[int]
cudaGraphDebugDotFlagsExtSemasSignalNodeParams: Final[int]
cudaGraphDebugDotFlagsExtSemasWaitNodeParams: Final[int]
cudaGraphDebugDotFlagsKernelNodeAttributes: Final[int]
cudaGraphDebugDotFlagsHandles: Final[int]
cudaGraphDebugDotFlagsConditionalNodeParams: Final[int]
cudaGraphDebugDotFlagsMemcpyBatchNodeParams: Final[int]
cudaGraphInstantiateFlagAutoFreeOnLaunch: Final[int]
cudaGraphInstantiateFlagUpload: Final[int]
cudaGraphInstantiateFlagDeviceLaunch: Final[int]
cudaGraphInstantiateFlagUseNodePriority: Final[int]
cudaLaunchMemSyncDomainDefault: Final[int]
cudaLaunchMemSyncDomainRemote: Final[int]
cudaLaunchPortableClusterModeDefault: Final[int]
cudaLaunchPortableClusterModeRequirePortable: Final[int]
cudaLaunchPortableClusterModeAllowNonPortable: Final[int]
cudaLaunchAttributeIgnore: Final[int]
cudaLaunchAttributeAccessPolicyWindow: Final[int]
cudaLaunchAttributeCooperative: Final[int]
cudaLaunchAttributeSynchronizationPolicy: Final[int]
cudaLaunchAttributeClusterDimension: Final[int]
cudaLaunchAttributeClusterSchedulingPolicyPreference: Final[int]
cudaLaunchAttributeProgrammaticStreamSerialization: Final[int]
cudaLaunchAttributeProgrammaticEvent: Final[int]
cudaLaunchAttributePriority: Final[int]
cudaLaunchAttributeMemSyncDomainMap: Final[int]
cudaLaunchAttributeMemSyncDomain: Final[int]
cudaLaunchAttributePreferredClusterDimension: Final[int]
cudaLaunchAttributeLaunchCompletionEvent: Final[int]
cudaLaunchAttributeDeviceUpdatableKernelNode: Final[int]
cudaLaunchAttributePreferredSharedMemoryCarveout: Final[int]
cudaLaunchAttributeNvlinkUtilCentricScheduling: Final[int]
cudaLaunchAttributePortableClusterSizeMode: Final[int]
cudaLaunchAttributeSharedMemoryMode: Final[int]
cudaDeviceNumaConfigNone: Final[int]
cudaDeviceNumaConfigNumaNode: Final[int]
cudaAsyncNotificationTypeOverBudget: Final[int]
cudaLogLevelError: Final[int]
cudaLogLevelWarning: Final[int]
cudaFabricOpStatusSourceMbarrierV1: Final[int]
cudaFabricOpStatusSourceMax: Final[int]
cudaFabricOpStatusInfoSuccess: Final[int]
cudaFabricOpStatusInfoLast: Final[int]
cudaFabricOpStatusInfoMax: Final[int]

class CUdevResourceDesc_st(ctypes.Structure):
    ...

class cudaExecutionContext_st(ctypes.Structure):
    ...

class cudaChannelFormatDesc(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int
    f: int

class cudaArray(ctypes.Structure):
    ...

class cudaMipmappedArray(ctypes.Structure):
    ...

class cudaArraySparseProperties(ctypes.Structure):
    tileExtent: Any
    miptailFirstLevel: int
    miptailSize: Any
    flags: int
    reserved: Any

class cudaArrayMemoryRequirements(ctypes.Structure):
    size: Any
    alignment: Any
    reserved: Any

class cudaPitchedPtr(ctypes.Structure):
    ptr: Any
    pitch: Any
    xsize: Any
    ysize: Any

class cudaExtent(ctypes.Structure):
    width: Any
    height: Any
    depth: Any

class cudaPos(ctypes.Structure):
    x: Any
    y: Any
    z: Any

class cudaMemcpy3DParms(ctypes.Structure):
    srcArray: Any
    srcPos: _Nested[cudaPos]
    srcPtr: _Nested[cudaPitchedPtr]
    dstArray: Any
    dstPos: _Nested[cudaPos]
    dstPtr: _Nested[cudaPitchedPtr]
    extent: _Nested[cudaExtent]
    kind: int

class cudaMemcpyNodeParams(ctypes.Structure):
    flags: int
    reserved: int
    ctx: Any
    copyParams: _Nested[cudaMemcpy3DParms]

class cudaMemcpy3DPeerParms(ctypes.Structure):
    srcArray: Any
    srcPos: _Nested[cudaPos]
    srcPtr: _Nested[cudaPitchedPtr]
    srcDevice: int
    dstArray: Any
    dstPos: _Nested[cudaPos]
    dstPtr: _Nested[cudaPitchedPtr]
    dstDevice: int
    extent: _Nested[cudaExtent]

class cudaMemsetParams(ctypes.Structure):
    dst: Any
    pitch: Any
    value: int
    elementSize: int
    width: Any
    height: Any

class cudaMemsetParamsV2(ctypes.Structure):
    dst: Any
    pitch: Any
    value: int
    elementSize: int
    width: Any
    height: Any
    ctx: Any

class cudaAccessPolicyWindow(ctypes.Structure):
    base_ptr: Any
    num_bytes: Any
    hitRatio: float
    hitProp: int
    missProp: int

class cudaHostNodeParams(ctypes.Structure):
    fn: Any
    userData: Any

class cudaHostNodeParamsV2(ctypes.Structure):
    fn: Any
    userData: Any
    syncMode: int
    ctx: Any

class cudaGraphicsResource(ctypes.Structure):
    ...

class cudaResourceDesc(ctypes.Structure):
    resType: int
    res: Any
    flags: int

class cudaResourceViewDesc(ctypes.Structure):
    format: int
    width: Any
    height: Any
    depth: Any
    firstMipmapLevel: int
    lastMipmapLevel: int
    firstLayer: int
    lastLayer: int
    reserved: Any

class cudaPointerAttributes(ctypes.Structure):
    type: int
    device: int
    devicePointer: Any
    hostPointer: Any
    localityDomainOrdinal: int
    unused: int
    reserved: Any

class cudaFuncAttributes(ctypes.Structure):
    sharedSizeBytes: Any
    constSizeBytes: Any
    localSizeBytes: Any
    maxThreadsPerBlock: int
    numRegs: int
    ptxVersion: int
    binaryVersion: int
    cacheModeCA: int
    maxDynamicSharedSizeBytes: int
    preferredShmemCarveout: int
    clusterDimMustBeSet: int
    requiredClusterWidth: int
    requiredClusterHeight: int
    requiredClusterDepth: int
    clusterSchedulingPolicyPreference: int
    nonPortableClusterSizeAllowed: int
    deviceNodeUpdateStatus: int
    sharedMemoryMode: int
    reserved: Any

class cudaMemLocation(ctypes.Structure):
    type: int
    id: int
    localized: Any

class cudaMemAccessDesc(ctypes.Structure):
    location: _Nested[cudaMemLocation]
    flags: int

class cudaMemPoolProps(ctypes.Structure):
    allocType: int
    handleTypes: int
    location: _Nested[cudaMemLocation]
    win32SecurityAttributes: Any
    maxSize: Any
    usage: int
    reserved: Any
    reserved1: int

class cudaMemPoolPtrExportData(ctypes.Structure):
    reserved: Any

class cudaMemAllocNodeParams(ctypes.Structure):
    poolProps: _Nested[cudaMemPoolProps]
    accessDescs: Any
    accessDescCount: Any
    bytesize: Any
    dptr: Any

class cudaMemAllocNodeParamsV2(ctypes.Structure):
    poolProps: _Nested[cudaMemPoolProps]
    accessDescs: Any
    accessDescCount: Any
    bytesize: Any
    dptr: Any

class cudaMemFreeNodeParams(ctypes.Structure):
    dptr: Any

class cudaMemcpyAttributes(ctypes.Structure):
    srcAccessOrder: int
    srcLocHint: _Nested[cudaMemLocation]
    dstLocHint: _Nested[cudaMemLocation]
    flags: int

class cudaOffset3D(ctypes.Structure):
    x: Any
    y: Any
    z: Any

class cudaMemcpy3DOperand(ctypes.Structure):
    type: int
    op: Any

class cudaMemcpy3DBatchOp(ctypes.Structure):
    src: _Nested[cudaMemcpy3DOperand]
    dst: _Nested[cudaMemcpy3DOperand]
    extent: _Nested[cudaExtent]
    srcAccessOrder: int
    flags: int

class CUuuid_st(ctypes.Structure):
    bytes: Any

class cudaDeviceProp(ctypes.Structure):
    name: Any
    uuid: _Nested[CUuuid_st]
    luid: Any
    luidDeviceNodeMask: int
    totalGlobalMem: Any
    sharedMemPerBlock: Any
    regsPerBlock: int
    warpSize: int
    memPitch: Any
    maxThreadsPerBlock: int
    maxThreadsDim: Any
    maxGridSize: Any
    totalConstMem: Any
    major: int
    minor: int
    textureAlignment: Any
    texturePitchAlignment: Any
    multiProcessorCount: int
    integrated: int
    canMapHostMemory: int
    maxTexture1D: int
    maxTexture1DMipmap: int
    maxTexture2D: Any
    maxTexture2DMipmap: Any
    maxTexture2DLinear: Any
    maxTexture2DGather: Any
    maxTexture3D: Any
    maxTexture3DAlt: Any
    maxTextureCubemap: int
    maxTexture1DLayered: Any
    maxTexture2DLayered: Any
    maxTextureCubemapLayered: Any
    maxSurface1D: int
    maxSurface2D: Any
    maxSurface3D: Any
    maxSurface1DLayered: Any
    maxSurface2DLayered: Any
    maxSurfaceCubemap: int
    maxSurfaceCubemapLayered: Any
    surfaceAlignment: Any
    concurrentKernels: int
    ECCEnabled: int
    pciBusID: int
    pciDeviceID: int
    pciDomainID: int
    tccDriver: int
    asyncEngineCount: int
    unifiedAddressing: int
    memoryBusWidth: int
    l2CacheSize: int
    persistingL2CacheMaxSize: int
    maxThreadsPerMultiProcessor: int
    streamPrioritiesSupported: int
    globalL1CacheSupported: int
    localL1CacheSupported: int
    sharedMemPerMultiprocessor: Any
    regsPerMultiprocessor: int
    managedMemory: int
    isMultiGpuBoard: int
    multiGpuBoardGroupID: int
    hostNativeAtomicSupported: int
    pageableMemoryAccess: int
    concurrentManagedAccess: int
    computePreemptionSupported: int
    canUseHostPointerForRegisteredMem: int
    cooperativeLaunch: int
    sharedMemPerBlockOptin: Any
    pageableMemoryAccessUsesHostPageTables: int
    directManagedMemAccessFromHost: int
    maxBlocksPerMultiProcessor: int
    accessPolicyMaxWindowSize: int
    reservedSharedMemPerBlock: Any
    hostRegisterSupported: int
    sparseCudaArraySupported: int
    hostRegisterReadOnlySupported: int
    timelineSemaphoreInteropSupported: int
    memoryPoolsSupported: int
    gpuDirectRDMASupported: int
    gpuDirectRDMAFlushWritesOptions: int
    gpuDirectRDMAWritesOrdering: int
    memoryPoolSupportedHandleTypes: int
    deferredMappingCudaArraySupported: int
    ipcEventSupported: int
    clusterLaunch: int
    unifiedFunctionPointers: int
    deviceNumaConfig: int
    deviceNumaId: int
    mpsEnabled: int
    hostNumaId: int
    gpuPciDeviceID: int
    gpuPciSubsystemID: int
    hostNumaMultinodeIpcSupported: int
    reserved: Any

class cudaIpcEventHandle_st(ctypes.Structure):
    reserved: Any

class cudaIpcMemHandle_st(ctypes.Structure):
    reserved: Any

class cudaMemFabricHandle_st(ctypes.Structure):
    reserved: Any

class cudaExternalMemoryHandleDesc(ctypes.Structure):
    type: int
    handle: Any
    size: Any
    flags: int
    reserved: Any

class cudaExternalMemoryBufferDesc(ctypes.Structure):
    offset: Any
    size: Any
    flags: int
    reserved: Any

class cudaExternalMemoryMipmappedArrayDesc(ctypes.Structure):
    offset: Any
    formatDesc: _Nested[cudaChannelFormatDesc]
    extent: _Nested[cudaExtent]
    flags: int
    numLevels: int
    reserved: Any

class cudaExternalSemaphoreHandleDesc(ctypes.Structure):
    type: int
    handle: Any
    flags: int
    reserved: Any

class cudaExternalSemaphoreSignalParams(ctypes.Structure):
    params: Any
    flags: int
    reserved: Any

class cudaExternalSemaphoreWaitParams(ctypes.Structure):
    params: Any
    flags: int
    reserved: Any

class cudaDevSmResource(ctypes.Structure):
    smCount: int
    minSmPartitionSize: int
    smCoscheduledAlignment: int
    flags: int
    localityDomainId: int

class cudaDevWorkqueueConfigResource(ctypes.Structure):
    device: int
    wqConcurrencyLimit: int
    sharingScope: int

class cudaDevWorkqueueResource(ctypes.Structure):
    reserved: Any

class cudaDevSmResourceGroupParams_st(ctypes.Structure):
    smCount: int
    coscheduledSmCount: int
    preferredCoscheduledSmCount: int
    flags: int
    localityDomainId: int
    reserved: Any

class cudaDevResource_st(ctypes.Structure):
    type: int
    _internal_padding: Any
    sm: _Nested[cudaDevSmResource]
    wqConfig: _Nested[cudaDevWorkqueueConfigResource]
    wq: _Nested[cudaDevWorkqueueResource]
    _oversize: Any
    nextResource: Any

class CUstream_st(ctypes.Structure):
    ...

class CUevent_st(ctypes.Structure):
    ...

class CUexternalMemory_st(ctypes.Structure):
    ...

class CUexternalSemaphore_st(ctypes.Structure):
    ...

class CUgraph_st(ctypes.Structure):
    ...

class CUgraphNode_st(ctypes.Structure):
    ...

class CUuserObject_st(ctypes.Structure):
    ...

class CUfunc_st(ctypes.Structure):
    ...

class CUkern_st(ctypes.Structure):
    ...

class cudalibraryHostUniversalFunctionAndDataTable(ctypes.Structure):
    functionTable: Any
    functionWindowSize: Any
    dataTable: Any
    dataWindowSize: Any

class CUlib_st(ctypes.Structure):
    ...

class CUmemPoolHandle_st(ctypes.Structure):
    ...

class cudaKernelNodeParams(ctypes.Structure):
    func: Any
    gridDim: _Nested[dim3]
    blockDim: _Nested[dim3]
    sharedMemBytes: int
    kernelParams: Any
    extra: Any

class cudaKernelNodeParamsV2(ctypes.Structure):
    func: Any
    kern: Any
    cuFunc: Any
    gridDim: _Nested[dim3]
    blockDim: _Nested[dim3]
    sharedMemBytes: int
    kernelParams: Any
    extra: Any
    ctx: Any
    functionType: int

class cudaExternalSemaphoreSignalNodeParams(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int

class cudaExternalSemaphoreSignalNodeParamsV2(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    ctx: Any

class cudaExternalSemaphoreWaitNodeParams(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int

class cudaExternalSemaphoreWaitNodeParamsV2(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    ctx: Any

class cudaConditionalNodeParams(ctypes.Structure):
    handle: Any
    type: int
    size: int
    phGraph_out: Any
    ctx: Any

class cudaMemcpyBatchNodeParams(ctypes.Structure):
    count: Any
    dsts: Any
    srcs: Any
    sizes: Any
    attrs: Any
    attrsIdxs: Any
    numAttrs: Any
    ctx: Any

class cudaChildGraphNodeParams(ctypes.Structure):
    graph: Any
    ownership: int

class cudaEventRecordNodeParams(ctypes.Structure):
    event: Any
    ctx: Any

class cudaEventWaitNodeParams(ctypes.Structure):
    event: Any

class cudaGraphNodeParams(ctypes.Structure):
    type: int
    reserved0: Any
    reserved1: Any
    kernel: _Nested[cudaKernelNodeParamsV2]
    memcpy: _Nested[cudaMemcpyNodeParams]
    memset: _Nested[cudaMemsetParamsV2]
    host: _Nested[cudaHostNodeParamsV2]
    graph: _Nested[cudaChildGraphNodeParams]
    eventWait: _Nested[cudaEventWaitNodeParams]
    eventRecord: _Nested[cudaEventRecordNodeParams]
    extSemSignal: _Nested[cudaExternalSemaphoreSignalNodeParamsV2]
    extSemWait: _Nested[cudaExternalSemaphoreWaitNodeParamsV2]
    alloc: _Nested[cudaMemAllocNodeParamsV2]
    free: _Nested[cudaMemFreeNodeParams]
    conditional: _Nested[cudaConditionalNodeParams]
    memcpyBatch: _Nested[cudaMemcpyBatchNodeParams]
    reserved2: int

class cudaGraphEdgeData_st(ctypes.Structure):
    from_port: int
    to_port: int
    type: int
    reserved: Any

class CUgraphExec_st(ctypes.Structure):
    ...

class cudaGraphInstantiateParams_st(ctypes.Structure):
    flags: Any
    uploadStream: Any
    errNode_out: Any
    result_out: int

class cudaGraphExecUpdateResultInfo_st(ctypes.Structure):
    result: int
    errorNode: Any
    errorFromNode: Any

class CUgraphDeviceUpdatableNode_st(ctypes.Structure):
    ...

class cudaGraphKernelNodeUpdate(ctypes.Structure):
    node: Any
    field: int
    updateData: Any

class cudaLaunchMemSyncDomainMap_st(ctypes.Structure):
    default_: int
    remote: int

class cudaLaunchAttributeValue(ctypes.Structure):
    pad: Any
    accessPolicyWindow: _Nested[cudaAccessPolicyWindow]
    cooperative: int
    syncPolicy: int
    clusterDim: Any
    clusterSchedulingPolicyPreference: int
    programmaticStreamSerializationAllowed: int
    programmaticEvent: Any
    priority: int
    memSyncDomainMap: _Nested[cudaLaunchMemSyncDomainMap_st]
    memSyncDomain: int
    preferredClusterDim: Any
    launchCompletionEvent: Any
    deviceUpdatableKernelNode: Any
    sharedMemCarveout: int
    nvlinkUtilCentricScheduling: int
    portableClusterSizeMode: int
    sharedMemoryMode: int

class cudaLaunchAttribute_st(ctypes.Structure):
    id: int
    pad: Any
    val: _Nested[cudaLaunchAttributeValue]

class cudaLaunchConfig_st(ctypes.Structure):
    gridDim: _Nested[dim3]
    blockDim: _Nested[dim3]
    dynamicSmemBytes: Any
    stream: Any
    attrs: Any
    numAttrs: int

class cudaAsyncCallbackEntry(ctypes.Structure):
    ...

class cudaAsyncNotificationInfo(ctypes.Structure):
    type: int
    info: Any

class CUlogsCallbackEntry_st(ctypes.Structure):
    ...

cudaStreamAttrID: TypeAlias = cudaLaunchAttributeID
cudaStreamAttrValue: TypeAlias = cudaLaunchAttributeValue
cudaKernelNodeAttrID: TypeAlias = cudaLaunchAttributeID
cudaKernelNodeAttrValue: TypeAlias = cudaLaunchAttributeValue
cudaError: TypeAlias = ctypes.c_int32
cudaChannelFormatKind: TypeAlias = ctypes.c_int32
cudaDevResourceDesc_t: TypeAlias = _Opaque
cudaExecutionContext_t: TypeAlias = _Opaque
cudaArray_t: TypeAlias = _Opaque
cudaArray_const_t: TypeAlias = _Opaque
cudaMipmappedArray_t: TypeAlias = _Opaque
cudaMipmappedArray_const_t: TypeAlias = _Opaque
cudaMemoryType: TypeAlias = ctypes.c_int32
cudaMemcpyKind: TypeAlias = ctypes.c_int32
cudaAccessProperty: TypeAlias = ctypes.c_int32
cudaHostFn_t: TypeAlias = _FunctionPointer
cudaStreamCaptureStatus: TypeAlias = ctypes.c_int32
cudaGraphRecaptureStatus: TypeAlias = ctypes.c_int32
cudaStreamCaptureMode: TypeAlias = ctypes.c_int32
cudaSynchronizationPolicy: TypeAlias = ctypes.c_int32
cudaClusterSchedulingPolicy: TypeAlias = ctypes.c_int32
cudaStreamUpdateCaptureDependenciesFlags: TypeAlias = ctypes.c_int32
cudaUserObjectFlags: TypeAlias = ctypes.c_int32
cudaUserObjectRetainFlags: TypeAlias = ctypes.c_int32
cudaHostTaskSyncMode: TypeAlias = ctypes.c_int32
cudaGraphicsRegisterFlags: TypeAlias = ctypes.c_int32
cudaGraphicsMapFlags: TypeAlias = ctypes.c_int32
cudaGraphicsCubeFace: TypeAlias = ctypes.c_int32
cudaResourceType: TypeAlias = ctypes.c_int32
cudaResourceViewFormat: TypeAlias = ctypes.c_int32
cudaSharedMemoryMode: TypeAlias = ctypes.c_int32
cudaFuncAttribute: TypeAlias = ctypes.c_int32
cudaFuncCache: TypeAlias = ctypes.c_int32
cudaSharedMemConfig: TypeAlias = ctypes.c_int32
cudaSharedCarveout: TypeAlias = ctypes.c_int32
cudaComputeMode: TypeAlias = ctypes.c_int32
cudaLimit: TypeAlias = ctypes.c_int32
cudaMemoryAdvise: TypeAlias = ctypes.c_int32
cudaMemRangeAttribute: TypeAlias = ctypes.c_int32
cudaFlushGPUDirectRDMAWritesOptions: TypeAlias = ctypes.c_int32
cudaGPUDirectRDMAWritesOrdering: TypeAlias = ctypes.c_int32
cudaFlushGPUDirectRDMAWritesScope: TypeAlias = ctypes.c_int32
cudaFlushGPUDirectRDMAWritesTarget: TypeAlias = ctypes.c_int32
cudaDeviceAttr: TypeAlias = ctypes.c_int32
cudaMemPoolAttr: TypeAlias = ctypes.c_int32
cudaMemLocationType: TypeAlias = ctypes.c_int32
cudaMemAccessFlags: TypeAlias = ctypes.c_int32
cudaMemAllocationType: TypeAlias = ctypes.c_int32
cudaMemAllocationHandleType: TypeAlias = ctypes.c_int32
cudaGraphMemAttributeType: TypeAlias = ctypes.c_int32
cudaMemcpyFlags: TypeAlias = ctypes.c_int32
cudaMemcpySrcAccessOrder: TypeAlias = ctypes.c_int32
cudaMemcpy3DOperandType: TypeAlias = ctypes.c_int32
cudaDeviceP2PAttr: TypeAlias = ctypes.c_int32
cudaAtomicOperation: TypeAlias = ctypes.c_int32
cudaAtomicOperationCapability: TypeAlias = ctypes.c_int32
CUuuid: TypeAlias = CUuuid_st
cudaUUID_t: TypeAlias = CUuuid_st
cudaIpcEventHandle_t: TypeAlias = cudaIpcEventHandle_st
cudaIpcMemHandle_t: TypeAlias = cudaIpcMemHandle_st
cudaMemFabricHandle_t: TypeAlias = cudaMemFabricHandle_st
cudaExternalMemoryHandleType: TypeAlias = ctypes.c_int32
cudaExternalSemaphoreHandleType: TypeAlias = ctypes.c_int32
cudaDevSmResourceGroup_flags: TypeAlias = ctypes.c_int32
cudaDevSmResourceSplitByCount_flags: TypeAlias = ctypes.c_int32
cudaDevResourceType: TypeAlias = ctypes.c_int32
cudaDevWorkqueueConfigScope: TypeAlias = ctypes.c_int32
cudaDevSmResourceGroupParams: TypeAlias = cudaDevSmResourceGroupParams_st
cudaDevResource: TypeAlias = cudaDevResource_st
cudaError_t: TypeAlias = ctypes.c_int32
cudaStream_t: TypeAlias = _Opaque
cudaEvent_t: TypeAlias = _Opaque
cudaGraphicsResource_t: TypeAlias = _Opaque
cudaExternalMemory_t: TypeAlias = _Opaque
cudaExternalSemaphore_t: TypeAlias = _Opaque
cudaGraph_t: TypeAlias = _Opaque
cudaGraphNode_t: TypeAlias = _Opaque
cudaUserObject_t: TypeAlias = _Opaque
cudaGraphConditionalHandle: TypeAlias = ctypes.c_ulonglong
cudaFunction_t: TypeAlias = _Opaque
cudaKernel_t: TypeAlias = _Opaque
cudaJitOption: TypeAlias = ctypes.c_int32
cudaLibraryOption: TypeAlias = ctypes.c_int32
cudaJit_CacheMode: TypeAlias = ctypes.c_int32
cudaJit_Fallback: TypeAlias = ctypes.c_int32
cudaLibrary_t: TypeAlias = _Opaque
cudaMemPool_t: TypeAlias = _Opaque
cudaCGScope: TypeAlias = ctypes.c_int32
cudaKernelFunctionType: TypeAlias = ctypes.c_int32
cudaGraphConditionalHandleFlags: TypeAlias = ctypes.c_int32
cudaGraphConditionalNodeType: TypeAlias = ctypes.c_int32
cudaGraphNodeType: TypeAlias = ctypes.c_int32
cudaGraphChildGraphNodeOwnership: TypeAlias = ctypes.c_int32
cudaGraphDependencyType_enum: TypeAlias = ctypes.c_int32
cudaGraphDependencyType: TypeAlias = ctypes.c_int32
cudaGraphEdgeData: TypeAlias = cudaGraphEdgeData_st
cudaGraphExec_t: TypeAlias = _Opaque
cudaGraphExecUpdateResult: TypeAlias = ctypes.c_int32
cudaGraphInstantiateResult: TypeAlias = ctypes.c_int32
cudaGraphInstantiateParams: TypeAlias = cudaGraphInstantiateParams_st
cudaGraphExecUpdateResultInfo: TypeAlias = cudaGraphExecUpdateResultInfo_st
cudaGraphDeviceNode_t: TypeAlias = _Opaque
cudaGraphKernelNodeField: TypeAlias = ctypes.c_int32
cudaGetDriverEntryPointFlags: TypeAlias = ctypes.c_int32
cudaDriverEntryPointQueryResult: TypeAlias = ctypes.c_int32
cudaGraphDebugDotFlags: TypeAlias = ctypes.c_int32
cudaGraphInstantiateFlags: TypeAlias = ctypes.c_int32
cudaLaunchMemSyncDomain: TypeAlias = ctypes.c_int32
cudaLaunchMemSyncDomainMap: TypeAlias = cudaLaunchMemSyncDomainMap_st
cudaLaunchAttributePortableClusterMode: TypeAlias = ctypes.c_int32
cudaLaunchAttributeID: TypeAlias = ctypes.c_int32
cudaLaunchAttribute: TypeAlias = cudaLaunchAttribute_st
cudaLaunchConfig_t: TypeAlias = cudaLaunchConfig_st
cudaDeviceNumaConfig: TypeAlias = ctypes.c_int32
cudaAsyncCallbackHandle_t: TypeAlias = _Opaque
cudaAsyncNotificationType_enum: TypeAlias = ctypes.c_int32
cudaAsyncNotificationType: TypeAlias = ctypes.c_int32
cudaAsyncNotificationInfo_t: TypeAlias = cudaAsyncNotificationInfo
cudaAsyncCallback: TypeAlias = _FunctionPointer
CUDAlogLevel_enum: TypeAlias = ctypes.c_int32
cudaLogLevel: TypeAlias = ctypes.c_int32
cudaLogsCallbackHandle: TypeAlias = _Opaque
cudaLogIterator: TypeAlias = ctypes.c_uint
cudaFabricOpStatusSource: TypeAlias = ctypes.c_int32
cudaFabricOpStatusInfo: TypeAlias = ctypes.c_int32

class _Enums_driver_types:
    class cudaError_t(_enum.IntEnum):
        cudaSuccess = 0
        cudaErrorInvalidValue = 1
        cudaErrorMemoryAllocation = 2
        cudaErrorInitializationError = 3
        cudaErrorCudartUnloading = 4
        cudaErrorProfilerDisabled = 5
        cudaErrorProfilerNotInitialized = 6
        cudaErrorProfilerAlreadyStarted = 7
        cudaErrorProfilerAlreadyStopped = 8
        cudaErrorInvalidConfiguration = 9
        cudaErrorVersionTranslation = 10
        cudaErrorInvalidPitchValue = 12
        cudaErrorInvalidSymbol = 13
        cudaErrorInvalidHostPointer = 16
        cudaErrorInvalidDevicePointer = 17
        cudaErrorInvalidTexture = 18
        cudaErrorInvalidTextureBinding = 19
        cudaErrorInvalidChannelDescriptor = 20
        cudaErrorInvalidMemcpyDirection = 21
        cudaErrorAddressOfConstant = 22
        cudaErrorTextureFetchFailed = 23
        cudaErrorTextureNotBound = 24
        cudaErrorSynchronizationError = 25
        cudaErrorInvalidFilterSetting = 26
        cudaErrorInvalidNormSetting = 27
        cudaErrorMixedDeviceExecution = 28
        cudaErrorNotYetImplemented = 31
        cudaErrorMemoryValueTooLarge = 32
        cudaErrorStubLibrary = 34
        cudaErrorInsufficientDriver = 35
        cudaErrorCallRequiresNewerDriver = 36
        cudaErrorInvalidSurface = 37
        cudaErrorDuplicateVariableName = 43
        cudaErrorDuplicateTextureName = 44
        cudaErrorDuplicateSurfaceName = 45
        cudaErrorDevicesUnavailable = 46
        cudaErrorIncompatibleDriverContext = 49
        cudaErrorMissingConfiguration = 52
        cudaErrorPriorLaunchFailure = 53
        cudaErrorLaunchMaxDepthExceeded = 65
        cudaErrorLaunchFileScopedTex = 66
        cudaErrorLaunchFileScopedSurf = 67
        cudaErrorSyncDepthExceeded = 68
        cudaErrorLaunchPendingCountExceeded = 69
        cudaErrorInvalidDeviceFunction = 98
        cudaErrorNoDevice = 100
        cudaErrorInvalidDevice = 101
        cudaErrorDeviceNotLicensed = 102
        cudaErrorSoftwareValidityNotEstablished = 103
        cudaErrorStartupFailure = 127
        cudaErrorInvalidKernelImage = 200
        cudaErrorDeviceUninitialized = 201
        cudaErrorMapBufferObjectFailed = 205
        cudaErrorUnmapBufferObjectFailed = 206
        cudaErrorArrayIsMapped = 207
        cudaErrorAlreadyMapped = 208
        cudaErrorNoKernelImageForDevice = 209
        cudaErrorAlreadyAcquired = 210
        cudaErrorNotMapped = 211
        cudaErrorNotMappedAsArray = 212
        cudaErrorNotMappedAsPointer = 213
        cudaErrorECCUncorrectable = 214
        cudaErrorUnsupportedLimit = 215
        cudaErrorDeviceAlreadyInUse = 216
        cudaErrorPeerAccessUnsupported = 217
        cudaErrorInvalidPtx = 218
        cudaErrorInvalidGraphicsContext = 219
        cudaErrorNvlinkUncorrectable = 220
        cudaErrorJitCompilerNotFound = 221
        cudaErrorUnsupportedPtxVersion = 222
        cudaErrorJitCompilationDisabled = 223
        cudaErrorUnsupportedExecAffinity = 224
        cudaErrorUnsupportedDevSideSync = 225
        cudaErrorContained = 226
        cudaErrorInsufficientLoaderVersion = 227
        cudaErrorInvalidSource = 300
        cudaErrorFileNotFound = 301
        cudaErrorSharedObjectSymbolNotFound = 302
        cudaErrorSharedObjectInitFailed = 303
        cudaErrorOperatingSystem = 304
        cudaErrorInvalidResourceHandle = 400
        cudaErrorIllegalState = 401
        cudaErrorLossyQuery = 402
        cudaErrorSymbolNotFound = 500
        cudaErrorNotReady = 600
        cudaErrorIllegalAddress = 700
        cudaErrorLaunchOutOfResources = 701
        cudaErrorLaunchTimeout = 702
        cudaErrorLaunchIncompatibleTexturing = 703
        cudaErrorPeerAccessAlreadyEnabled = 704
        cudaErrorPeerAccessNotEnabled = 705
        cudaErrorSetOnActiveProcess = 708
        cudaErrorContextIsDestroyed = 709
        cudaErrorAssert = 710
        cudaErrorTooManyPeers = 711
        cudaErrorHostMemoryAlreadyRegistered = 712
        cudaErrorHostMemoryNotRegistered = 713
        cudaErrorHardwareStackError = 714
        cudaErrorIllegalInstruction = 715
        cudaErrorMisalignedAddress = 716
        cudaErrorInvalidAddressSpace = 717
        cudaErrorInvalidPc = 718
        cudaErrorLaunchFailure = 719
        cudaErrorCooperativeLaunchTooLarge = 720
        cudaErrorTensorMemoryLeak = 721
        cudaErrorNotPermitted = 800
        cudaErrorNotSupported = 801
        cudaErrorSystemNotReady = 802
        cudaErrorSystemDriverMismatch = 803
        cudaErrorCompatNotSupportedOnDevice = 804
        cudaErrorMpsConnectionFailed = 805
        cudaErrorMpsRpcFailure = 806
        cudaErrorMpsServerNotReady = 807
        cudaErrorMpsMaxClientsReached = 808
        cudaErrorMpsMaxConnectionsReached = 809
        cudaErrorMpsClientTerminated = 810
        cudaErrorCdpNotSupported = 811
        cudaErrorCdpVersionMismatch = 812
        cudaErrorStreamCaptureUnsupported = 900
        cudaErrorStreamCaptureInvalidated = 901
        cudaErrorStreamCaptureMerge = 902
        cudaErrorStreamCaptureUnmatched = 903
        cudaErrorStreamCaptureUnjoined = 904
        cudaErrorStreamCaptureIsolation = 905
        cudaErrorStreamCaptureImplicit = 906
        cudaErrorCapturedEvent = 907
        cudaErrorStreamCaptureWrongThread = 908
        cudaErrorTimeout = 909
        cudaErrorGraphExecUpdateFailure = 910
        cudaErrorExternalDevice = 911
        cudaErrorInvalidClusterSize = 912
        cudaErrorFunctionNotLoaded = 913
        cudaErrorInvalidResourceType = 914
        cudaErrorInvalidResourceConfiguration = 915
        cudaErrorStreamDetached = 917
        cudaErrorGraphRecaptureFailure = 918
        cudaErrorFabricNotReady = 919
        cudaErrorUnknown = 999
        cudaErrorApiFailureBase = 10000
    class cudaChannelFormatKind(_enum.IntEnum):
        cudaChannelFormatKindSigned = 0
        cudaChannelFormatKindUnsigned = 1
        cudaChannelFormatKindFloat = 2
        cudaChannelFormatKindNone = 3
        cudaChannelFormatKindNV12 = 4
        cudaChannelFormatKindUnsignedNormalized8X1 = 5
        cudaChannelFormatKindUnsignedNormalized8X2 = 6
        cudaChannelFormatKindUnsignedNormalized8X4 = 7
        cudaChannelFormatKindUnsignedNormalized16X1 = 8
        cudaChannelFormatKindUnsignedNormalized16X2 = 9
        cudaChannelFormatKindUnsignedNormalized16X4 = 10
        cudaChannelFormatKindSignedNormalized8X1 = 11
        cudaChannelFormatKindSignedNormalized8X2 = 12
        cudaChannelFormatKindSignedNormalized8X4 = 13
        cudaChannelFormatKindSignedNormalized16X1 = 14
        cudaChannelFormatKindSignedNormalized16X2 = 15
        cudaChannelFormatKindSignedNormalized16X4 = 16
        cudaChannelFormatKindUnsignedBlockCompressed1 = 17
        cudaChannelFormatKindUnsignedBlockCompressed1SRGB = 18
        cudaChannelFormatKindUnsignedBlockCompressed2 = 19
        cudaChannelFormatKindUnsignedBlockCompressed2SRGB = 20
        cudaChannelFormatKindUnsignedBlockCompressed3 = 21
        cudaChannelFormatKindUnsignedBlockCompressed3SRGB = 22
        cudaChannelFormatKindUnsignedBlockCompressed4 = 23
        cudaChannelFormatKindSignedBlockCompressed4 = 24
        cudaChannelFormatKindUnsignedBlockCompressed5 = 25
        cudaChannelFormatKindSignedBlockCompressed5 = 26
        cudaChannelFormatKindUnsignedBlockCompressed6H = 27
        cudaChannelFormatKindSignedBlockCompressed6H = 28
        cudaChannelFormatKindUnsignedBlockCompressed7 = 29
        cudaChannelFormatKindUnsignedBlockCompressed7SRGB = 30
        cudaChannelFormatKindUnsignedNormalized1010102 = 31
        cudaChannelFormatKindUnsigned8Packed422 = 32
        cudaChannelFormatKindUnsigned8Packed444 = 33
        cudaChannelFormatKindUnsigned8SemiPlanar420 = 34
        cudaChannelFormatKindUnsigned16SemiPlanar420 = 35
        cudaChannelFormatKindUnsigned8SemiPlanar422 = 36
        cudaChannelFormatKindUnsigned16SemiPlanar422 = 37
        cudaChannelFormatKindUnsigned8SemiPlanar444 = 38
        cudaChannelFormatKindUnsigned16SemiPlanar444 = 39
        cudaChannelFormatKindUnsigned8Planar420 = 40
        cudaChannelFormatKindUnsigned16Planar420 = 41
        cudaChannelFormatKindUnsigned8Planar422 = 42
        cudaChannelFormatKindUnsigned16Planar422 = 43
        cudaChannelFormatKindUnsigned8Planar444 = 44
        cudaChannelFormatKindUnsigned16Planar444 = 45
    class cudaMemoryType(_enum.IntEnum):
        cudaMemoryTypeUnregistered = 0
        cudaMemoryTypeHost = 1
        cudaMemoryTypeDevice = 2
        cudaMemoryTypeManaged = 3
    class cudaMemcpyKind(_enum.IntEnum):
        cudaMemcpyHostToHost = 0
        cudaMemcpyHostToDevice = 1
        cudaMemcpyDeviceToHost = 2
        cudaMemcpyDeviceToDevice = 3
        cudaMemcpyDefault = 4
    class cudaAccessProperty(_enum.IntEnum):
        cudaAccessPropertyNormal = 0
        cudaAccessPropertyStreaming = 1
        cudaAccessPropertyPersisting = 2
    class cudaStreamCaptureStatus(_enum.IntEnum):
        cudaStreamCaptureStatusNone = 0
        cudaStreamCaptureStatusActive = 1
        cudaStreamCaptureStatusInvalidated = 2
    class cudaGraphRecaptureStatus(_enum.IntEnum):
        cudaGraphRecaptureEligibleForUpdate = 0
        cudaGraphRecaptureIneligibleForUpdate = 1
        cudaGraphRecaptureError = 2
    class cudaStreamCaptureMode(_enum.IntEnum):
        cudaStreamCaptureModeGlobal = 0
        cudaStreamCaptureModeThreadLocal = 1
        cudaStreamCaptureModeRelaxed = 2
    class cudaSynchronizationPolicy(_enum.IntEnum):
        cudaSyncPolicyAuto = 1
        cudaSyncPolicySpin = 2
        cudaSyncPolicyYield = 3
        cudaSyncPolicyBlockingSync = 4
    class cudaClusterSchedulingPolicy(_enum.IntEnum):
        cudaClusterSchedulingPolicyDefault = 0
        cudaClusterSchedulingPolicySpread = 1
        cudaClusterSchedulingPolicyLoadBalancing = 2
        cudaClusterSchedulingPolicyRubinDsmemLocality = 3
    class cudaStreamUpdateCaptureDependenciesFlags(_enum.IntFlag):
        cudaStreamAddCaptureDependencies = 0
        cudaStreamSetCaptureDependencies = 1
    class cudaUserObjectFlags(_enum.IntFlag):
        cudaUserObjectNoDestructorSync = 1
    class cudaUserObjectRetainFlags(_enum.IntFlag):
        cudaGraphUserObjectMove = 1
    class cudaHostTaskSyncMode(_enum.IntEnum):
        cudaHostTaskBlocking = 0
        cudaHostTaskSpinWait = 1
    class cudaGraphicsRegisterFlags(_enum.IntFlag):
        cudaGraphicsRegisterFlagsNone = 0
        cudaGraphicsRegisterFlagsReadOnly = 1
        cudaGraphicsRegisterFlagsWriteDiscard = 2
        cudaGraphicsRegisterFlagsSurfaceLoadStore = 4
        cudaGraphicsRegisterFlagsTextureGather = 8
    class cudaGraphicsMapFlags(_enum.IntFlag):
        cudaGraphicsMapFlagsNone = 0
        cudaGraphicsMapFlagsReadOnly = 1
        cudaGraphicsMapFlagsWriteDiscard = 2
    class cudaGraphicsCubeFace(_enum.IntEnum):
        cudaGraphicsCubeFacePositiveX = 0
        cudaGraphicsCubeFaceNegativeX = 1
        cudaGraphicsCubeFacePositiveY = 2
        cudaGraphicsCubeFaceNegativeY = 3
        cudaGraphicsCubeFacePositiveZ = 4
        cudaGraphicsCubeFaceNegativeZ = 5
    class cudaResourceType(_enum.IntEnum):
        cudaResourceTypeArray = 0
        cudaResourceTypeMipmappedArray = 1
        cudaResourceTypeLinear = 2
        cudaResourceTypePitch2D = 3
    class cudaResourceViewFormat(_enum.IntEnum):
        cudaResViewFormatNone = 0
        cudaResViewFormatUnsignedChar1 = 1
        cudaResViewFormatUnsignedChar2 = 2
        cudaResViewFormatUnsignedChar4 = 3
        cudaResViewFormatSignedChar1 = 4
        cudaResViewFormatSignedChar2 = 5
        cudaResViewFormatSignedChar4 = 6
        cudaResViewFormatUnsignedShort1 = 7
        cudaResViewFormatUnsignedShort2 = 8
        cudaResViewFormatUnsignedShort4 = 9
        cudaResViewFormatSignedShort1 = 10
        cudaResViewFormatSignedShort2 = 11
        cudaResViewFormatSignedShort4 = 12
        cudaResViewFormatUnsignedInt1 = 13
        cudaResViewFormatUnsignedInt2 = 14
        cudaResViewFormatUnsignedInt4 = 15
        cudaResViewFormatSignedInt1 = 16
        cudaResViewFormatSignedInt2 = 17
        cudaResViewFormatSignedInt4 = 18
        cudaResViewFormatHalf1 = 19
        cudaResViewFormatHalf2 = 20
        cudaResViewFormatHalf4 = 21
        cudaResViewFormatFloat1 = 22
        cudaResViewFormatFloat2 = 23
        cudaResViewFormatFloat4 = 24
        cudaResViewFormatUnsignedBlockCompressed1 = 25
        cudaResViewFormatUnsignedBlockCompressed2 = 26
        cudaResViewFormatUnsignedBlockCompressed3 = 27
        cudaResViewFormatUnsignedBlockCompressed4 = 28
        cudaResViewFormatSignedBlockCompressed4 = 29
        cudaResViewFormatUnsignedBlockCompressed5 = 30
        cudaResViewFormatSignedBlockCompressed5 = 31
        cudaResViewFormatUnsignedBlockCompressed6H = 32
        cudaResViewFormatSignedBlockCompressed6H = 33
        cudaResViewFormatUnsignedBlockCompressed7 = 34
    class cudaSharedMemoryMode(_enum.IntEnum):
        cudaSharedMemoryModeDefault = 0
        cudaSharedMemoryModeRequirePortable = 1
        cudaSharedMemoryModeAllowNonPortable = 2
        cudaSharedMemoryModeAllowOversizedSharedMemory = 3
        cudaSharedMemoryModePreferOversizedSharedMemory = 4
    class cudaFuncAttribute(_enum.IntEnum):
        cudaFuncAttributeMaxDynamicSharedMemorySize = 8
        cudaFuncAttributePreferredSharedMemoryCarveout = 9
        cudaFuncAttributeClusterDimMustBeSet = 10
        cudaFuncAttributeRequiredClusterWidth = 11
        cudaFuncAttributeRequiredClusterHeight = 12
        cudaFuncAttributeRequiredClusterDepth = 13
        cudaFuncAttributeNonPortableClusterSizeAllowed = 14
        cudaFuncAttributeClusterSchedulingPolicyPreference = 15
        cudaFuncAttributeSharedMemoryMode = 16
        cudaFuncAttributeMax = 17
    class cudaFuncCache(_enum.IntEnum):
        cudaFuncCachePreferNone = 0
        cudaFuncCachePreferShared = 1
        cudaFuncCachePreferL1 = 2
        cudaFuncCachePreferEqual = 3
    class cudaSharedMemConfig(_enum.IntEnum):
        cudaSharedMemBankSizeDefault = 0
        cudaSharedMemBankSizeFourByte = 1
        cudaSharedMemBankSizeEightByte = 2
    class cudaSharedCarveout(_enum.IntEnum):
        cudaSharedmemCarveoutDefault = -1
        cudaSharedmemCarveoutMaxShared = 100
        cudaSharedmemCarveoutMaxL1 = 0
    class cudaComputeMode(_enum.IntEnum):
        cudaComputeModeDefault = 0
        cudaComputeModeExclusive = 1
        cudaComputeModeProhibited = 2
        cudaComputeModeExclusiveProcess = 3
    class cudaLimit(_enum.IntEnum):
        cudaLimitStackSize = 0
        cudaLimitPrintfFifoSize = 1
        cudaLimitMallocHeapSize = 2
        cudaLimitDevRuntimeSyncDepth = 3
        cudaLimitDevRuntimePendingLaunchCount = 4
        cudaLimitMaxL2FetchGranularity = 5
        cudaLimitPersistingL2CacheSize = 6
        cudaLimitPerBlockMemorySize = 10
    class cudaMemoryAdvise(_enum.IntEnum):
        cudaMemAdviseSetReadMostly = 1
        cudaMemAdviseUnsetReadMostly = 2
        cudaMemAdviseSetPreferredLocation = 3
        cudaMemAdviseUnsetPreferredLocation = 4
        cudaMemAdviseSetAccessedBy = 5
        cudaMemAdviseUnsetAccessedBy = 6
    class cudaMemRangeAttribute(_enum.IntEnum):
        cudaMemRangeAttributeReadMostly = 1
        cudaMemRangeAttributePreferredLocation = 2
        cudaMemRangeAttributeAccessedBy = 3
        cudaMemRangeAttributeLastPrefetchLocation = 4
        cudaMemRangeAttributePreferredLocationType = 5
        cudaMemRangeAttributePreferredLocationId = 6
        cudaMemRangeAttributeLastPrefetchLocationType = 7
        cudaMemRangeAttributeLastPrefetchLocationId = 8
    class cudaFlushGPUDirectRDMAWritesOptions(_enum.IntEnum):
        cudaFlushGPUDirectRDMAWritesOptionHost = 1
        cudaFlushGPUDirectRDMAWritesOptionMemOps = 2
    class cudaGPUDirectRDMAWritesOrdering(_enum.IntEnum):
        cudaGPUDirectRDMAWritesOrderingNone = 0
        cudaGPUDirectRDMAWritesOrderingOwner = 100
        cudaGPUDirectRDMAWritesOrderingAllDevices = 200
    class cudaFlushGPUDirectRDMAWritesScope(_enum.IntEnum):
        cudaFlushGPUDirectRDMAWritesToOwner = 100
        cudaFlushGPUDirectRDMAWritesToAllDevices = 200
    class cudaFlushGPUDirectRDMAWritesTarget(_enum.IntEnum):
        cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 0
    class cudaDeviceAttr(_enum.IntEnum):
        cudaDevAttrMaxThreadsPerBlock = 1
        cudaDevAttrMaxBlockDimX = 2
        cudaDevAttrMaxBlockDimY = 3
        cudaDevAttrMaxBlockDimZ = 4
        cudaDevAttrMaxGridDimX = 5
        cudaDevAttrMaxGridDimY = 6
        cudaDevAttrMaxGridDimZ = 7
        cudaDevAttrMaxSharedMemoryPerBlock = 8
        cudaDevAttrTotalConstantMemory = 9
        cudaDevAttrWarpSize = 10
        cudaDevAttrMaxPitch = 11
        cudaDevAttrMaxRegistersPerBlock = 12
        cudaDevAttrClockRate = 13
        cudaDevAttrTextureAlignment = 14
        cudaDevAttrGpuOverlap = 15
        cudaDevAttrMultiProcessorCount = 16
        cudaDevAttrKernelExecTimeout = 17
        cudaDevAttrIntegrated = 18
        cudaDevAttrCanMapHostMemory = 19
        cudaDevAttrComputeMode = 20
        cudaDevAttrMaxTexture1DWidth = 21
        cudaDevAttrMaxTexture2DWidth = 22
        cudaDevAttrMaxTexture2DHeight = 23
        cudaDevAttrMaxTexture3DWidth = 24
        cudaDevAttrMaxTexture3DHeight = 25
        cudaDevAttrMaxTexture3DDepth = 26
        cudaDevAttrMaxTexture2DLayeredWidth = 27
        cudaDevAttrMaxTexture2DLayeredHeight = 28
        cudaDevAttrMaxTexture2DLayeredLayers = 29
        cudaDevAttrSurfaceAlignment = 30
        cudaDevAttrConcurrentKernels = 31
        cudaDevAttrEccEnabled = 32
        cudaDevAttrPciBusId = 33
        cudaDevAttrPciDeviceId = 34
        cudaDevAttrTccDriver = 35
        cudaDevAttrMemoryClockRate = 36
        cudaDevAttrGlobalMemoryBusWidth = 37
        cudaDevAttrL2CacheSize = 38
        cudaDevAttrMaxThreadsPerMultiProcessor = 39
        cudaDevAttrAsyncEngineCount = 40
        cudaDevAttrUnifiedAddressing = 41
        cudaDevAttrMaxTexture1DLayeredWidth = 42
        cudaDevAttrMaxTexture1DLayeredLayers = 43
        cudaDevAttrMaxTexture2DGatherWidth = 45
        cudaDevAttrMaxTexture2DGatherHeight = 46
        cudaDevAttrMaxTexture3DWidthAlt = 47
        cudaDevAttrMaxTexture3DHeightAlt = 48
        cudaDevAttrMaxTexture3DDepthAlt = 49
        cudaDevAttrPciDomainId = 50
        cudaDevAttrTexturePitchAlignment = 51
        cudaDevAttrMaxTextureCubemapWidth = 52
        cudaDevAttrMaxTextureCubemapLayeredWidth = 53
        cudaDevAttrMaxTextureCubemapLayeredLayers = 54
        cudaDevAttrMaxSurface1DWidth = 55
        cudaDevAttrMaxSurface2DWidth = 56
        cudaDevAttrMaxSurface2DHeight = 57
        cudaDevAttrMaxSurface3DWidth = 58
        cudaDevAttrMaxSurface3DHeight = 59
        cudaDevAttrMaxSurface3DDepth = 60
        cudaDevAttrMaxSurface1DLayeredWidth = 61
        cudaDevAttrMaxSurface1DLayeredLayers = 62
        cudaDevAttrMaxSurface2DLayeredWidth = 63
        cudaDevAttrMaxSurface2DLayeredHeight = 64
        cudaDevAttrMaxSurface2DLayeredLayers = 65
        cudaDevAttrMaxSurfaceCubemapWidth = 66
        cudaDevAttrMaxSurfaceCubemapLayeredWidth = 67
        cudaDevAttrMaxSurfaceCubemapLayeredLayers = 68
        cudaDevAttrMaxTexture1DLinearWidth = 69
        cudaDevAttrMaxTexture2DLinearWidth = 70
        cudaDevAttrMaxTexture2DLinearHeight = 71
        cudaDevAttrMaxTexture2DLinearPitch = 72
        cudaDevAttrMaxTexture2DMipmappedWidth = 73
        cudaDevAttrMaxTexture2DMipmappedHeight = 74
        cudaDevAttrComputeCapabilityMajor = 75
        cudaDevAttrComputeCapabilityMinor = 76
        cudaDevAttrMaxTexture1DMipmappedWidth = 77
        cudaDevAttrStreamPrioritiesSupported = 78
        cudaDevAttrGlobalL1CacheSupported = 79
        cudaDevAttrLocalL1CacheSupported = 80
        cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81
        cudaDevAttrMaxRegistersPerMultiprocessor = 82
        cudaDevAttrManagedMemory = 83
        cudaDevAttrIsMultiGpuBoard = 84
        cudaDevAttrMultiGpuBoardGroupID = 85
        cudaDevAttrHostNativeAtomicSupported = 86
        cudaDevAttrSingleToDoublePrecisionPerfRatio = 87
        cudaDevAttrPageableMemoryAccess = 88
        cudaDevAttrConcurrentManagedAccess = 89
        cudaDevAttrComputePreemptionSupported = 90
        cudaDevAttrCanUseHostPointerForRegisteredMem = 91
        cudaDevAttrReserved92 = 92
        cudaDevAttrReserved93 = 93
        cudaDevAttrReserved94 = 94
        cudaDevAttrCooperativeLaunch = 95
        cudaDevAttrReserved96 = 96
        cudaDevAttrMaxSharedMemoryPerBlockOptin = 97
        cudaDevAttrCanFlushRemoteWrites = 98
        cudaDevAttrHostRegisterSupported = 99
        cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100
        cudaDevAttrDirectManagedMemAccessFromHost = 101
        cudaDevAttrMaxBlocksPerMultiprocessor = 106
        cudaDevAttrMaxPersistingL2CacheSize = 108
        cudaDevAttrMaxAccessPolicyWindowSize = 109
        cudaDevAttrReservedSharedMemoryPerBlock = 111
        cudaDevAttrSparseCudaArraySupported = 112
        cudaDevAttrHostRegisterReadOnlySupported = 113
        cudaDevAttrTimelineSemaphoreInteropSupported = 114
        cudaDevAttrMemoryPoolsSupported = 115
        cudaDevAttrGPUDirectRDMASupported = 116
        cudaDevAttrGPUDirectRDMAFlushWritesOptions = 117
        cudaDevAttrGPUDirectRDMAWritesOrdering = 118
        cudaDevAttrMemoryPoolSupportedHandleTypes = 119
        cudaDevAttrClusterLaunch = 120
        cudaDevAttrDeferredMappingCudaArraySupported = 121
        cudaDevAttrReserved122 = 122
        cudaDevAttrReserved123 = 123
        cudaDevAttrReserved124 = 124
        cudaDevAttrIpcEventSupport = 125
        cudaDevAttrMemSyncDomainCount = 126
        cudaDevAttrReserved127 = 127
        cudaDevAttrReserved128 = 128
        cudaDevAttrReserved129 = 129
        cudaDevAttrNumaConfig = 130
        cudaDevAttrNumaId = 131
        cudaDevAttrReserved132 = 132
        cudaDevAttrMpsEnabled = 133
        cudaDevAttrHostNumaId = 134
        cudaDevAttrD3D12CigSupported = 135
        cudaDevAttrVulkanCigSupported = 138
        cudaDevAttrGpuPciDeviceId = 139
        cudaDevAttrGpuPciSubsystemId = 140
        cudaDevAttrReserved141 = 141
        cudaDevAttrHostNumaMemoryPoolsSupported = 142
        cudaDevAttrHostNumaMultinodeIpcSupported = 143
        cudaDevAttrHostMemoryPoolsSupported = 144
        cudaDevAttrReserved145 = 145
        cudaDevAttrOnlyPartialHostNativeAtomicSupported = 147
        cudaDevAttrAtomicReductionSupported = 148
        cudaDevAttrLocalityDomainCount = 149
        cudaDevAttrOversizedSharedMemoryPerBlock = 150
        cudaDevAttrCigStreamsSupported = 151
        cudaDevAttrLocalityDomainMultiprocessorCount = 157
        cudaDevAttrTensorMapLargeTensorMinSize = 160
        cudaDevAttrMax = 161
    class cudaMemPoolAttr(_enum.IntEnum):
        cudaMemPoolReuseFollowEventDependencies = 1
        cudaMemPoolReuseAllowOpportunistic = 2
        cudaMemPoolReuseAllowInternalDependencies = 3
        cudaMemPoolAttrReleaseThreshold = 4
        cudaMemPoolAttrReservedMemCurrent = 5
        cudaMemPoolAttrReservedMemHigh = 6
        cudaMemPoolAttrUsedMemCurrent = 7
        cudaMemPoolAttrUsedMemHigh = 8
        cudaMemPoolAttrAllocationType = 9
        cudaMemPoolAttrExportHandleTypes = 10
        cudaMemPoolAttrLocationId = 11
        cudaMemPoolAttrLocationType = 12
        cudaMemPoolAttrMaxPoolSize = 13
        cudaMemPoolAttrHwDecompressEnabled = 14
        cudaMemPoolAttrLocalityDomainId = 15
    class cudaMemLocationType(_enum.IntEnum):
        cudaMemLocationTypeInvalid = 0
        cudaMemLocationTypeNone = 0
        cudaMemLocationTypeDevice = 1
        cudaMemLocationTypeHost = 2
        cudaMemLocationTypeHostNuma = 3
        cudaMemLocationTypeHostNumaCurrent = 4
        cudaMemLocationTypeInvisible = 5
        cudaMemLocationTypeDeviceLocalityDomain = 6
    class cudaMemAccessFlags(_enum.IntFlag):
        cudaMemAccessFlagsProtNone = 0
        cudaMemAccessFlagsProtRead = 1
        cudaMemAccessFlagsProtReadWrite = 3
    class cudaMemAllocationType(_enum.IntEnum):
        cudaMemAllocationTypeInvalid = 0
        cudaMemAllocationTypePinned = 1
        cudaMemAllocationTypeManaged = 2
        cudaMemAllocationTypeMax = 2147483647
    class cudaMemAllocationHandleType(_enum.IntEnum):
        cudaMemHandleTypeNone = 0
        cudaMemHandleTypePosixFileDescriptor = 1
        cudaMemHandleTypeWin32 = 2
        cudaMemHandleTypeWin32Kmt = 4
        cudaMemHandleTypeFabric = 8
    class cudaGraphMemAttributeType(_enum.IntEnum):
        cudaGraphMemAttrUsedMemCurrent = 0
        cudaGraphMemAttrUsedMemHigh = 1
        cudaGraphMemAttrReservedMemCurrent = 2
        cudaGraphMemAttrReservedMemHigh = 3
    class cudaMemcpyFlags(_enum.IntFlag):
        cudaMemcpyFlagDefault = 0
        cudaMemcpyFlagPreferOverlapWithCompute = 1
    class cudaMemcpySrcAccessOrder(_enum.IntEnum):
        cudaMemcpySrcAccessOrderInvalid = 0
        cudaMemcpySrcAccessOrderStream = 1
        cudaMemcpySrcAccessOrderDuringApiCall = 2
        cudaMemcpySrcAccessOrderAny = 3
        cudaMemcpySrcAccessOrderMax = 2147483647
    class cudaMemcpy3DOperandType(_enum.IntEnum):
        cudaMemcpyOperandTypePointer = 1
        cudaMemcpyOperandTypeArray = 2
        cudaMemcpyOperandTypeMax = 2147483647
    class cudaDeviceP2PAttr(_enum.IntEnum):
        cudaDevP2PAttrPerformanceRank = 1
        cudaDevP2PAttrAccessSupported = 2
        cudaDevP2PAttrNativeAtomicSupported = 3
        cudaDevP2PAttrCudaArrayAccessSupported = 4
        cudaDevP2PAttrOnlyPartialNativeAtomicSupported = 5
    class cudaAtomicOperation(_enum.IntEnum):
        cudaAtomicOperationIntegerAdd = 0
        cudaAtomicOperationIntegerMin = 1
        cudaAtomicOperationIntegerMax = 2
        cudaAtomicOperationIntegerIncrement = 3
        cudaAtomicOperationIntegerDecrement = 4
        cudaAtomicOperationAnd = 5
        cudaAtomicOperationOr = 6
        cudaAtomicOperationXOR = 7
        cudaAtomicOperationExchange = 8
        cudaAtomicOperationCAS = 9
        cudaAtomicOperationFloatAdd = 10
        cudaAtomicOperationFloatMin = 11
        cudaAtomicOperationFloatMax = 12
    class cudaAtomicOperationCapability(_enum.IntEnum):
        cudaAtomicCapabilitySigned = 1
        cudaAtomicCapabilityUnsigned = 2
        cudaAtomicCapabilityReduction = 4
        cudaAtomicCapabilityScalar32 = 8
        cudaAtomicCapabilityScalar64 = 16
        cudaAtomicCapabilityScalar128 = 32
        cudaAtomicCapabilityVector32x4 = 64
    class cudaExternalMemoryHandleType(_enum.IntEnum):
        cudaExternalMemoryHandleTypeOpaqueFd = 1
        cudaExternalMemoryHandleTypeOpaqueWin32 = 2
        cudaExternalMemoryHandleTypeOpaqueWin32Kmt = 3
        cudaExternalMemoryHandleTypeD3D12Heap = 4
        cudaExternalMemoryHandleTypeD3D12Resource = 5
        cudaExternalMemoryHandleTypeD3D11Resource = 6
        cudaExternalMemoryHandleTypeD3D11ResourceKmt = 7
        cudaExternalMemoryHandleTypeNvSciBuf = 8
    class cudaExternalSemaphoreHandleType(_enum.IntEnum):
        cudaExternalSemaphoreHandleTypeOpaqueFd = 1
        cudaExternalSemaphoreHandleTypeOpaqueWin32 = 2
        cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3
        cudaExternalSemaphoreHandleTypeD3D12Fence = 4
        cudaExternalSemaphoreHandleTypeD3D11Fence = 5
        cudaExternalSemaphoreHandleTypeNvSciSync = 6
        cudaExternalSemaphoreHandleTypeKeyedMutex = 7
        cudaExternalSemaphoreHandleTypeKeyedMutexKmt = 8
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10
    class cudaDevSmResourceGroup_flags(_enum.IntFlag):
        cudaDevSmResourceGroupDefault = 0
        cudaDevSmResourceGroupBackfill = 1
        cudaDevSmResourceGroupLocalityDomainId = 2
        cudaDevSmResourceGroupLocalityDomainSupplementalSms = 4
    class cudaDevSmResourceSplitByCount_flags(_enum.IntFlag):
        cudaDevSmResourceSplitIgnoreSmCoscheduling = 1
        cudaDevSmResourceSplitMaxPotentialClusterSize = 2
    class cudaDevResourceType(_enum.IntEnum):
        cudaDevResourceTypeInvalid = 0
        cudaDevResourceTypeSm = 1
        cudaDevResourceTypeWorkqueueConfig = 1000
        cudaDevResourceTypeWorkqueue = 10000
    class cudaDevWorkqueueConfigScope(_enum.IntEnum):
        cudaDevWorkqueueConfigScopeDeviceCtx = 0
        cudaDevWorkqueueConfigScopeGreenCtxBalanced = 1
    class cudaJitOption(_enum.IntEnum):
        cudaJitMaxRegisters = 0
        cudaJitThreadsPerBlock = 1
        cudaJitWallTime = 2
        cudaJitInfoLogBuffer = 3
        cudaJitInfoLogBufferSizeBytes = 4
        cudaJitErrorLogBuffer = 5
        cudaJitErrorLogBufferSizeBytes = 6
        cudaJitOptimizationLevel = 7
        cudaJitFallbackStrategy = 10
        cudaJitGenerateDebugInfo = 11
        cudaJitLogVerbose = 12
        cudaJitGenerateLineInfo = 13
        cudaJitCacheMode = 14
        cudaJitPositionIndependentCode = 30
        cudaJitMinCtaPerSm = 31
        cudaJitMaxThreadsPerBlock = 32
        cudaJitOverrideDirectiveValues = 33
    class cudaLibraryOption(_enum.IntEnum):
        cudaLibraryHostUniversalFunctionAndDataTable = 0
        cudaLibraryBinaryIsPreserved = 1
    class cudaJit_CacheMode(_enum.IntEnum):
        cudaJitCacheOptionNone = 0
        cudaJitCacheOptionCG = 1
        cudaJitCacheOptionCA = 2
    class cudaJit_Fallback(_enum.IntEnum):
        cudaPreferPtx = 0
        cudaPreferBinary = 1
    class cudaCGScope(_enum.IntEnum):
        cudaCGScopeInvalid = 0
        cudaCGScopeGrid = 1
        cudaCGScopeReserved = 2
    class cudaKernelFunctionType(_enum.IntEnum):
        cudaKernelFunctionTypeUnspecified = 0
        cudaKernelFunctionTypeDeviceEntry = 1
        cudaKernelFunctionTypeKernel = 2
        cudaKernelFunctionTypeFunction = 3
    class cudaGraphConditionalHandleFlags(_enum.IntFlag):
        cudaGraphCondAssignDefault = 1
    class cudaGraphConditionalNodeType(_enum.IntEnum):
        cudaGraphCondTypeIf = 0
        cudaGraphCondTypeWhile = 1
        cudaGraphCondTypeSwitch = 2
    class cudaGraphNodeType(_enum.IntEnum):
        cudaGraphNodeTypeKernel = 0
        cudaGraphNodeTypeMemcpy = 1
        cudaGraphNodeTypeMemset = 2
        cudaGraphNodeTypeHost = 3
        cudaGraphNodeTypeGraph = 4
        cudaGraphNodeTypeEmpty = 5
        cudaGraphNodeTypeWaitEvent = 6
        cudaGraphNodeTypeEventRecord = 7
        cudaGraphNodeTypeExtSemaphoreSignal = 8
        cudaGraphNodeTypeExtSemaphoreWait = 9
        cudaGraphNodeTypeMemAlloc = 10
        cudaGraphNodeTypeMemFree = 11
        cudaGraphNodeTypeConditional = 13
        cudaGraphNodeTypeMemcpyBatch = 14
        cudaGraphNodeTypeReserved16 = 16
        cudaGraphNodeTypeExternalEngine = 17
        cudaGraphNodeTypeCount = 18
    class cudaGraphChildGraphNodeOwnership(_enum.IntEnum):
        cudaGraphChildGraphOwnershipClone = 0
        cudaGraphChildGraphOwnershipMove = 1
        cudaGraphChildGraphOwnershipInvalid = -1
    class cudaGraphDependencyType(_enum.IntEnum):
        cudaGraphDependencyTypeDefault = 0
        cudaGraphDependencyTypeProgrammatic = 1
    class cudaGraphExecUpdateResult(_enum.IntEnum):
        cudaGraphExecUpdateSuccess = 0
        cudaGraphExecUpdateError = 1
        cudaGraphExecUpdateErrorTopologyChanged = 2
        cudaGraphExecUpdateErrorNodeTypeChanged = 3
        cudaGraphExecUpdateErrorFunctionChanged = 4
        cudaGraphExecUpdateErrorParametersChanged = 5
        cudaGraphExecUpdateErrorNotSupported = 6
        cudaGraphExecUpdateErrorUnsupportedFunctionChange = 7
        cudaGraphExecUpdateErrorAttributesChanged = 8
    class cudaGraphInstantiateResult(_enum.IntEnum):
        cudaGraphInstantiateSuccess = 0
        cudaGraphInstantiateError = 1
        cudaGraphInstantiateInvalidStructure = 2
        cudaGraphInstantiateNodeOperationNotSupported = 3
        cudaGraphInstantiateMultipleDevicesNotSupported = 4
        cudaGraphInstantiateConditionalHandleUnused = 5
    class cudaGraphKernelNodeField(_enum.IntEnum):
        cudaGraphKernelNodeFieldInvalid = 0
        cudaGraphKernelNodeFieldGridDim = 1
        cudaGraphKernelNodeFieldParam = 2
        cudaGraphKernelNodeFieldEnabled = 3
    class cudaGetDriverEntryPointFlags(_enum.IntFlag):
        cudaEnableDefault = 0
        cudaEnableLegacyStream = 1
        cudaEnablePerThreadDefaultStream = 2
    class cudaDriverEntryPointQueryResult(_enum.IntEnum):
        cudaDriverEntryPointSuccess = 0
        cudaDriverEntryPointSymbolNotFound = 1
        cudaDriverEntryPointVersionNotSufficent = 2
    class cudaGraphDebugDotFlags(_enum.IntFlag):
        cudaGraphDebugDotFlagsVerbose = 1
        cudaGraphDebugDotFlagsKernelNodeParams = 4
        cudaGraphDebugDotFlagsMemcpyNodeParams = 8
        cudaGraphDebugDotFlagsMemsetNodeParams = 16
        cudaGraphDebugDotFlagsHostNodeParams = 32
        cudaGraphDebugDotFlagsEventNodeParams = 64
        cudaGraphDebugDotFlagsExtSemasSignalNodeParams = 128
        cudaGraphDebugDotFlagsExtSemasWaitNodeParams = 256
        cudaGraphDebugDotFlagsKernelNodeAttributes = 512
        cudaGraphDebugDotFlagsHandles = 1024
        cudaGraphDebugDotFlagsConditionalNodeParams = 32768
        cudaGraphDebugDotFlagsMemcpyBatchNodeParams = 65536
    class cudaGraphInstantiateFlags(_enum.IntFlag):
        cudaGraphInstantiateFlagAutoFreeOnLaunch = 1
        cudaGraphInstantiateFlagUpload = 2
        cudaGraphInstantiateFlagDeviceLaunch = 4
        cudaGraphInstantiateFlagUseNodePriority = 8
    class cudaLaunchMemSyncDomain(_enum.IntEnum):
        cudaLaunchMemSyncDomainDefault = 0
        cudaLaunchMemSyncDomainRemote = 1
    class cudaLaunchAttributePortableClusterMode(_enum.IntEnum):
        cudaLaunchPortableClusterModeDefault = 0
        cudaLaunchPortableClusterModeRequirePortable = 1
        cudaLaunchPortableClusterModeAllowNonPortable = 2
    class cudaLaunchAttributeID(_enum.IntEnum):
        cudaLaunchAttributeIgnore = 0
        cudaLaunchAttributeAccessPolicyWindow = 1
        cudaLaunchAttributeCooperative = 2
        cudaLaunchAttributeSynchronizationPolicy = 3
        cudaLaunchAttributeClusterDimension = 4
        cudaLaunchAttributeClusterSchedulingPolicyPreference = 5
        cudaLaunchAttributeProgrammaticStreamSerialization = 6
        cudaLaunchAttributeProgrammaticEvent = 7
        cudaLaunchAttributePriority = 8
        cudaLaunchAttributeMemSyncDomainMap = 9
        cudaLaunchAttributeMemSyncDomain = 10
        cudaLaunchAttributePreferredClusterDimension = 11
        cudaLaunchAttributeLaunchCompletionEvent = 12
        cudaLaunchAttributeDeviceUpdatableKernelNode = 13
        cudaLaunchAttributePreferredSharedMemoryCarveout = 14
        cudaLaunchAttributeNvlinkUtilCentricScheduling = 16
        cudaLaunchAttributePortableClusterSizeMode = 17
        cudaLaunchAttributeSharedMemoryMode = 18
    class cudaDeviceNumaConfig(_enum.IntEnum):
        cudaDeviceNumaConfigNone = 0
        cudaDeviceNumaConfigNumaNode = 1
    class cudaAsyncNotificationType(_enum.IntEnum):
        cudaAsyncNotificationTypeOverBudget = 1
    class cudaLogLevel(_enum.IntEnum):
        cudaLogLevelError = 0
        cudaLogLevelWarning = 1
    class cudaFabricOpStatusSource(_enum.IntEnum):
        cudaFabricOpStatusSourceMbarrierV1 = 0
        cudaFabricOpStatusSourceMax = 2147483647
    class cudaFabricOpStatusInfo(_enum.IntEnum):
        cudaFabricOpStatusInfoSuccess = 0
        cudaFabricOpStatusInfoLast = 0
        cudaFabricOpStatusInfoMax = 2147483647
