# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.vector_types import *
from cudalib._headers.crt_host_defines import *
from cudalib._typing import _Opaque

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
    srcPos: cudaPos
    srcPtr: cudaPitchedPtr
    dstArray: Any
    dstPos: cudaPos
    dstPtr: cudaPitchedPtr
    extent: cudaExtent
    kind: int

class cudaMemcpyNodeParams(ctypes.Structure):
    flags: int
    reserved: int
    ctx: Any
    copyParams: cudaMemcpy3DParms

class cudaMemcpy3DPeerParms(ctypes.Structure):
    srcArray: Any
    srcPos: cudaPos
    srcPtr: cudaPitchedPtr
    srcDevice: int
    dstArray: Any
    dstPos: cudaPos
    dstPtr: cudaPitchedPtr
    dstDevice: int
    extent: cudaExtent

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
    location: cudaMemLocation
    flags: int

class cudaMemPoolProps(ctypes.Structure):
    allocType: int
    handleTypes: int
    location: cudaMemLocation
    win32SecurityAttributes: Any
    maxSize: Any
    usage: int
    reserved: Any
    reserved1: int

class cudaMemPoolPtrExportData(ctypes.Structure):
    reserved: Any

class cudaMemAllocNodeParams(ctypes.Structure):
    poolProps: cudaMemPoolProps
    accessDescs: Any
    accessDescCount: Any
    bytesize: Any
    dptr: Any

class cudaMemAllocNodeParamsV2(ctypes.Structure):
    poolProps: cudaMemPoolProps
    accessDescs: Any
    accessDescCount: Any
    bytesize: Any
    dptr: Any

class cudaMemFreeNodeParams(ctypes.Structure):
    dptr: Any

class cudaMemcpyAttributes(ctypes.Structure):
    srcAccessOrder: int
    srcLocHint: cudaMemLocation
    dstLocHint: cudaMemLocation
    flags: int

class cudaOffset3D(ctypes.Structure):
    x: Any
    y: Any
    z: Any

class cudaMemcpy3DOperand(ctypes.Structure):
    type: int
    op: Any

class cudaMemcpy3DBatchOp(ctypes.Structure):
    src: cudaMemcpy3DOperand
    dst: cudaMemcpy3DOperand
    extent: cudaExtent
    srcAccessOrder: int
    flags: int

class CUuuid_st(ctypes.Structure):
    bytes: Any

class cudaDeviceProp(ctypes.Structure):
    name: Any
    uuid: CUuuid_st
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
    formatDesc: cudaChannelFormatDesc
    extent: cudaExtent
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
    sm: cudaDevSmResource
    wqConfig: cudaDevWorkqueueConfigResource
    wq: cudaDevWorkqueueResource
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
    gridDim: dim3
    blockDim: dim3
    sharedMemBytes: int
    kernelParams: Any
    extra: Any

class cudaKernelNodeParamsV2(ctypes.Structure):
    func: Any
    kern: Any
    cuFunc: Any
    gridDim: dim3
    blockDim: dim3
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
    kernel: cudaKernelNodeParamsV2
    memcpy: cudaMemcpyNodeParams
    memset: cudaMemsetParamsV2
    host: cudaHostNodeParamsV2
    graph: cudaChildGraphNodeParams
    eventWait: cudaEventWaitNodeParams
    eventRecord: cudaEventRecordNodeParams
    extSemSignal: cudaExternalSemaphoreSignalNodeParamsV2
    extSemWait: cudaExternalSemaphoreWaitNodeParamsV2
    alloc: cudaMemAllocNodeParamsV2
    free: cudaMemFreeNodeParams
    conditional: cudaConditionalNodeParams
    memcpyBatch: cudaMemcpyBatchNodeParams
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
    accessPolicyWindow: cudaAccessPolicyWindow
    cooperative: int
    syncPolicy: int
    clusterDim: Any
    clusterSchedulingPolicyPreference: int
    programmaticStreamSerializationAllowed: int
    programmaticEvent: Any
    priority: int
    memSyncDomainMap: cudaLaunchMemSyncDomainMap_st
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
    val: cudaLaunchAttributeValue

class cudaLaunchConfig_st(ctypes.Structure):
    gridDim: dim3
    blockDim: dim3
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
cudaHostFn_t: TypeAlias = _Opaque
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
cudaAsyncCallback: TypeAlias = _Opaque
CUDAlogLevel_enum: TypeAlias = ctypes.c_int32
cudaLogLevel: TypeAlias = ctypes.c_int32
cudaLogsCallbackHandle: TypeAlias = _Opaque
cudaLogIterator: TypeAlias = ctypes.c_uint
cudaFabricOpStatusSource: TypeAlias = ctypes.c_int32
cudaFabricOpStatusInfo: TypeAlias = ctypes.c_int32
