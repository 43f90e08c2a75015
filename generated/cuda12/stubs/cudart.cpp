// Written by cudalib-gen. Do not edit.
#define CUDALIB_WEAK_STUBS
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cudart;
}

#ifndef CUDALIB_record_88022697
#define CUDALIB_record_88022697
struct record_88022697 { u8 m0[64]; };
#endif
#ifndef CUDALIB_record_e6f10c04
#define CUDALIB_record_e6f10c04
struct record_e6f10c04 { u32 m0; u32 m1; u32 m2; };
#endif
#ifndef CUDALIB_record_a84e858c
#define CUDALIB_record_a84e858c
struct record_a84e858c { u64 m0; u64 m1; u64 m2; };
#endif
#ifndef CUDALIB_record_2ee01403
#define CUDALIB_record_2ee01403
struct record_2ee01403 { ptr m0; u64 m1; u64 m2; u64 m3; };
#endif
#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#ifndef CUDALIB_record_cc3e0dd1
#define CUDALIB_record_cc3e0dd1
struct record_cc3e0dd1 { i32 m0; i32 m1; i32 m2; i32 m3; i32 m4; };
#endif
#ifndef CUDALIB_record_adcb6ee6
#define CUDALIB_record_adcb6ee6
struct record_adcb6ee6 { u64 m0[12]; };
#endif
#ifndef CUDALIB_record_6f1985a4
#define CUDALIB_record_6f1985a4
struct record_6f1985a4 { u32 m0[14]; };
#endif
#ifndef CUDALIB_record_b3fb6279
#define CUDALIB_record_b3fb6279
struct record_b3fb6279 { u64 m0[35]; };
#endif

// The build may compile this file once for each CUDALIB_PIECE.
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 0
#define PIECE_0(...) __VA_ARGS__
#else
#define PIECE_0(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 1
#define PIECE_1(...) __VA_ARGS__
#else
#define PIECE_1(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 2
#define PIECE_2(...) __VA_ARGS__
#else
#define PIECE_2(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 3
#define PIECE_3(...) __VA_ARGS__
#else
#define PIECE_3(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 4
#define PIECE_4(...) __VA_ARGS__
#else
#define PIECE_4(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 5
#define PIECE_5(...) __VA_ARGS__
#else
#define PIECE_5(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 6
#define PIECE_6(...) __VA_ARGS__
#else
#define PIECE_6(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 7
#define PIECE_7(...) __VA_ARGS__
#else
#define PIECE_7(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 8
#define PIECE_8(...) __VA_ARGS__
#else
#define PIECE_8(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 9
#define PIECE_9(...) __VA_ARGS__
#else
#define PIECE_9(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 10
#define PIECE_10(...) __VA_ARGS__
#else
#define PIECE_10(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 11
#define PIECE_11(...) __VA_ARGS__
#else
#define PIECE_11(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 12
#define PIECE_12(...) __VA_ARGS__
#else
#define PIECE_12(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 13
#define PIECE_13(...) __VA_ARGS__
#else
#define PIECE_13(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 14
#define PIECE_14(...) __VA_ARGS__
#else
#define PIECE_14(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 15
#define PIECE_15(...) __VA_ARGS__
#else
#define PIECE_15(...)
#endif
#define symbols symbols_of_cudart
extern const SymbolSet symbols;
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 16
const char* const enumerations[] = {
    "cudaChannelFormatKind cudaChannelFormatKindSigned=0 cudaChannelFormatKindUnsigned=1 cudaChannelFormatKindFloat=2 cudaChannelFormatKindNone=3 cudaChannelFormatKindNV12=4 cudaChannelFormatKindUnsignedNormalized8X1=5 cudaChannelFormatKindUnsignedNormalized8X2=6 cudaChannelFormatKindUnsignedNormalized8X4=7 cudaChannelFormatKindUnsignedNormalized16X1=8 cudaChannelFormatKindUnsignedNormalized16X2=9 cudaChannelFormatKindUnsignedNormalized16X4=10 cudaChannelFormatKindSignedNormalized8X1=11 cudaChannelFormatKindSignedNormalized8X2=12 cudaChannelFormatKindSignedNormalized8X4=13 cudaChannelFormatKindSignedNormalized16X1=14 cudaChannelFormatKindSignedNormalized16X2=15 cudaChannelFormatKindSignedNormalized16X4=16 cudaChannelFormatKindUnsignedBlockCompressed1=17 cudaChannelFormatKindUnsignedBlockCompressed1SRGB=18 cudaChannelFormatKindUnsignedBlockCompressed2=19 cudaChannelFormatKindUnsignedBlockCompressed2SRGB=20 cudaChannelFormatKindUnsignedBlockCompressed3=21 cudaChannelFormatKindUnsignedBlockCompressed3SRGB=22 cudaChannelFormatKindUnsignedBlockCompressed4=23 cudaChannelFormatKindSignedBlockCompressed4=24 cudaChannelFormatKindUnsignedBlockCompressed5=25 cudaChannelFormatKindSignedBlockCompressed5=26 cudaChannelFormatKindUnsignedBlockCompressed6H=27 cudaChannelFormatKindSignedBlockCompressed6H=28 cudaChannelFormatKindUnsignedBlockCompressed7=29 cudaChannelFormatKindUnsignedBlockCompressed7SRGB=30 cudaChannelFormatKindUnsignedNormalized1010102=31",
    "cudaDeviceAttr cudaDevAttrMaxThreadsPerBlock=1 cudaDevAttrMaxBlockDimX=2 cudaDevAttrMaxBlockDimY=3 cudaDevAttrMaxBlockDimZ=4 cudaDevAttrMaxGridDimX=5 cudaDevAttrMaxGridDimY=6 cudaDevAttrMaxGridDimZ=7 cudaDevAttrMaxSharedMemoryPerBlock=8 cudaDevAttrTotalConstantMemory=9 cudaDevAttrWarpSize=10 cudaDevAttrMaxPitch=11 cudaDevAttrMaxRegistersPerBlock=12 cudaDevAttrClockRate=13 cudaDevAttrTextureAlignment=14 cudaDevAttrGpuOverlap=15 cudaDevAttrMultiProcessorCount=16 cudaDevAttrKernelExecTimeout=17 cudaDevAttrIntegrated=18 cudaDevAttrCanMapHostMemory=19 cudaDevAttrComputeMode=20 cudaDevAttrMaxTexture1DWidth=21 cudaDevAttrMaxTexture2DWidth=22 cudaDevAttrMaxTexture2DHeight=23 cudaDevAttrMaxTexture3DWidth=24 cudaDevAttrMaxTexture3DHeight=25 cudaDevAttrMaxTexture3DDepth=26 cudaDevAttrMaxTexture2DLayeredWidth=27 cudaDevAttrMaxTexture2DLayeredHeight=28 cudaDevAttrMaxTexture2DLayeredLayers=29 cudaDevAttrSurfaceAlignment=30 cudaDevAttrConcurrentKernels=31 cudaDevAttrEccEnabled=32 cudaDevAttrPciBusId=33 cudaDevAttrPciDeviceId=34 cudaDevAttrTccDriver=35 cudaDevAttrMemoryClockRate=36 cudaDevAttrGlobalMemoryBusWidth=37 cudaDevAttrL2CacheSize=38 cudaDevAttrMaxThreadsPerMultiProcessor=39 cudaDevAttrAsyncEngineCount=40 cudaDevAttrUnifiedAddressing=41 cudaDevAttrMaxTexture1DLayeredWidth=42 cudaDevAttrMaxTexture1DLayeredLayers=43 cudaDevAttrMaxTexture2DGatherWidth=45 cudaDevAttrMaxTexture2DGatherHeight=46 cudaDevAttrMaxTexture3DWidthAlt=47 cudaDevAttrMaxTexture3DHeightAlt=48 cudaDevAttrMaxTexture3DDepthAlt=49 cudaDevAttrPciDomainId=50 cudaDevAttrTexturePitchAlignment=51 cudaDevAttrMaxTextureCubemapWidth=52 cudaDevAttrMaxTextureCubemapLayeredWidth=53 cudaDevAttrMaxTextureCubemapLayeredLayers=54 cudaDevAttrMaxSurface1DWidth=55 cudaDevAttrMaxSurface2DWidth=56 cudaDevAttrMaxSurface2DHeight=57 cudaDevAttrMaxSurface3DWidth=58 cudaDevAttrMaxSurface3DHeight=59 cudaDevAttrMaxSurface3DDepth=60 cudaDevAttrMaxSurface1DLayeredWidth=61 cudaDevAttrMaxSurface1DLayeredLayers=62 cudaDevAttrMaxSurface2DLayeredWidth=63 cudaDevAttrMaxSurface2DLayeredHeight=64 cudaDevAttrMaxSurface2DLayeredLayers=65 cudaDevAttrMaxSurfaceCubemapWidth=66 cudaDevAttrMaxSurfaceCubemapLayeredWidth=67 cudaDevAttrMaxSurfaceCubemapLayeredLayers=68 cudaDevAttrMaxTexture1DLinearWidth=69 cudaDevAttrMaxTexture2DLinearWidth=70 cudaDevAttrMaxTexture2DLinearHeight=71 cudaDevAttrMaxTexture2DLinearPitch=72 cudaDevAttrMaxTexture2DMipmappedWidth=73 cudaDevAttrMaxTexture2DMipmappedHeight=74 cudaDevAttrComputeCapabilityMajor=75 cudaDevAttrComputeCapabilityMinor=76 cudaDevAttrMaxTexture1DMipmappedWidth=77 cudaDevAttrStreamPrioritiesSupported=78 cudaDevAttrGlobalL1CacheSupported=79 cudaDevAttrLocalL1CacheSupported=80 cudaDevAttrMaxSharedMemoryPerMultiprocessor=81 cudaDevAttrMaxRegistersPerMultiprocessor=82 cudaDevAttrManagedMemory=83 cudaDevAttrIsMultiGpuBoard=84 cudaDevAttrMultiGpuBoardGroupID=85 cudaDevAttrHostNativeAtomicSupported=86 cudaDevAttrSingleToDoublePrecisionPerfRatio=87 cudaDevAttrPageableMemoryAccess=88 cudaDevAttrConcurrentManagedAccess=89 cudaDevAttrComputePreemptionSupported=90 cudaDevAttrCanUseHostPointerForRegisteredMem=91 cudaDevAttrReserved92=92 cudaDevAttrReserved93=93 cudaDevAttrReserved94=94 cudaDevAttrCooperativeLaunch=95 cudaDevAttrCooperativeMultiDeviceLaunch=96 cudaDevAttrMaxSharedMemoryPerBlockOptin=97 cudaDevAttrCanFlushRemoteWrites=98 cudaDevAttrHostRegisterSupported=99 cudaDevAttrPageableMemoryAccessUsesHostPageTables=100 cudaDevAttrDirectManagedMemAccessFromHost=101 cudaDevAttrMaxBlocksPerMultiprocessor=106 cudaDevAttrMaxPersistingL2CacheSize=108 cudaDevAttrMaxAccessPolicyWindowSize=109 cudaDevAttrReservedSharedMemoryPerBlock=111 cudaDevAttrSparseCudaArraySupported=112 cudaDevAttrHostRegisterReadOnlySupported=113 cudaDevAttrTimelineSemaphoreInteropSupported=114 cudaDevAttrMaxTimelineSemaphoreInteropSupported=114 cudaDevAttrMemoryPoolsSupported=115 cudaDevAttrGPUDirectRDMASupported=116 cudaDevAttrGPUDirectRDMAFlushWritesOptions=117 cudaDevAttrGPUDirectRDMAWritesOrdering=118 cudaDevAttrMemoryPoolSupportedHandleTypes=119 cudaDevAttrClusterLaunch=120 cudaDevAttrDeferredMappingCudaArraySupported=121 cudaDevAttrReserved122=122 cudaDevAttrReserved123=123 cudaDevAttrReserved124=124 cudaDevAttrIpcEventSupport=125 cudaDevAttrMemSyncDomainCount=126 cudaDevAttrReserved127=127 cudaDevAttrReserved128=128 cudaDevAttrReserved129=129 cudaDevAttrNumaConfig=130 cudaDevAttrNumaId=131 cudaDevAttrReserved132=132 cudaDevAttrMpsEnabled=133 cudaDevAttrHostNumaId=134 cudaDevAttrD3D12CigSupported=135 cudaDevAttrVulkanCigSupported=138 cudaDevAttrGpuPciDeviceId=139 cudaDevAttrGpuPciSubsystemId=140 cudaDevAttrReserved141=141 cudaDevAttrHostNumaMemoryPoolsSupported=142 cudaDevAttrHostNumaMultinodeIpcSupported=143 cudaDevAttrMax=144",
    "cudaDeviceP2PAttr cudaDevP2PAttrPerformanceRank=1 cudaDevP2PAttrAccessSupported=2 cudaDevP2PAttrNativeAtomicSupported=3 cudaDevP2PAttrCudaArrayAccessSupported=4",
    "cudaError cudaSuccess=0 cudaErrorInvalidValue=1 cudaErrorMemoryAllocation=2 cudaErrorInitializationError=3 cudaErrorCudartUnloading=4 cudaErrorProfilerDisabled=5 cudaErrorProfilerNotInitialized=6 cudaErrorProfilerAlreadyStarted=7 cudaErrorProfilerAlreadyStopped=8 cudaErrorInvalidConfiguration=9 cudaErrorInvalidPitchValue=12 cudaErrorInvalidSymbol=13 cudaErrorInvalidHostPointer=16 cudaErrorInvalidDevicePointer=17 cudaErrorInvalidTexture=18 cudaErrorInvalidTextureBinding=19 cudaErrorInvalidChannelDescriptor=20 cudaErrorInvalidMemcpyDirection=21 cudaErrorAddressOfConstant=22 cudaErrorTextureFetchFailed=23 cudaErrorTextureNotBound=24 cudaErrorSynchronizationError=25 cudaErrorInvalidFilterSetting=26 cudaErrorInvalidNormSetting=27 cudaErrorMixedDeviceExecution=28 cudaErrorNotYetImplemented=31 cudaErrorMemoryValueTooLarge=32 cudaErrorStubLibrary=34 cudaErrorInsufficientDriver=35 cudaErrorCallRequiresNewerDriver=36 cudaErrorInvalidSurface=37 cudaErrorDuplicateVariableName=43 cudaErrorDuplicateTextureName=44 cudaErrorDuplicateSurfaceName=45 cudaErrorDevicesUnavailable=46 cudaErrorIncompatibleDriverContext=49 cudaErrorMissingConfiguration=52 cudaErrorPriorLaunchFailure=53 cudaErrorLaunchMaxDepthExceeded=65 cudaErrorLaunchFileScopedTex=66 cudaErrorLaunchFileScopedSurf=67 cudaErrorSyncDepthExceeded=68 cudaErrorLaunchPendingCountExceeded=69 cudaErrorInvalidDeviceFunction=98 cudaErrorNoDevice=100 cudaErrorInvalidDevice=101 cudaErrorDeviceNotLicensed=102 cudaErrorSoftwareValidityNotEstablished=103 cudaErrorStartupFailure=127 cudaErrorInvalidKernelImage=200 cudaErrorDeviceUninitialized=201 cudaErrorMapBufferObjectFailed=205 cudaErrorUnmapBufferObjectFailed=206 cudaErrorArrayIsMapped=207 cudaErrorAlreadyMapped=208 cudaErrorNoKernelImageForDevice=209 cudaErrorAlreadyAcquired=210 cudaErrorNotMapped=211 cudaErrorNotMappedAsArray=212 cudaErrorNotMappedAsPointer=213 cudaErrorECCUncorrectable=214 cudaErrorUnsupportedLimit=215 cudaErrorDeviceAlreadyInUse=216 cudaErrorPeerAccessUnsupported=217 cudaErrorInvalidPtx=218 cudaErrorInvalidGraphicsContext=219 cudaErrorNvlinkUncorrectable=220 cudaErrorJitCompilerNotFound=221 cudaErrorUnsupportedPtxVersion=222 cudaErrorJitCompilationDisabled=223 cudaErrorUnsupportedExecAffinity=224 cudaErrorUnsupportedDevSideSync=225 cudaErrorContained=226 cudaErrorInvalidSource=300 cudaErrorFileNotFound=301 cudaErrorSharedObjectSymbolNotFound=302 cudaErrorSharedObjectInitFailed=303 cudaErrorOperatingSystem=304 cudaErrorInvalidResourceHandle=400 cudaErrorIllegalState=401 cudaErrorLossyQuery=402 cudaErrorSymbolNotFound=500 cudaErrorNotReady=600 cudaErrorIllegalAddress=700 cudaErrorLaunchOutOfResources=701 cudaErrorLaunchTimeout=702 cudaErrorLaunchIncompatibleTexturing=703 cudaErrorPeerAccessAlreadyEnabled=704 cudaErrorPeerAccessNotEnabled=705 cudaErrorSetOnActiveProcess=708 cudaErrorContextIsDestroyed=709 cudaErrorAssert=710 cudaErrorTooManyPeers=711 cudaErrorHostMemoryAlreadyRegistered=712 cudaErrorHostMemoryNotRegistered=713 cudaErrorHardwareStackError=714 cudaErrorIllegalInstruction=715 cudaErrorMisalignedAddress=716 cudaErrorInvalidAddressSpace=717 cudaErrorInvalidPc=718 cudaErrorLaunchFailure=719 cudaErrorCooperativeLaunchTooLarge=720 cudaErrorTensorMemoryLeak=721 cudaErrorNotPermitted=800 cudaErrorNotSupported=801 cudaErrorSystemNotReady=802 cudaErrorSystemDriverMismatch=803 cudaErrorCompatNotSupportedOnDevice=804 cudaErrorMpsConnectionFailed=805 cudaErrorMpsRpcFailure=806 cudaErrorMpsServerNotReady=807 cudaErrorMpsMaxClientsReached=808 cudaErrorMpsMaxConnectionsReached=809 cudaErrorMpsClientTerminated=810 cudaErrorCdpNotSupported=811 cudaErrorCdpVersionMismatch=812 cudaErrorStreamCaptureUnsupported=900 cudaErrorStreamCaptureInvalidated=901 cudaErrorStreamCaptureMerge=902 cudaErrorStreamCaptureUnmatched=903 cudaErrorStreamCaptureUnjoined=904 cudaErrorStreamCaptureIsolation=905 cudaErrorStreamCaptureImplicit=906 cudaErrorCapturedEvent=907 cudaErrorStreamCaptureWrongThread=908 cudaErrorTimeout=909 cudaErrorGraphExecUpdateFailure=910 cudaErrorExternalDevice=911 cudaErrorInvalidClusterSize=912 cudaErrorFunctionNotLoaded=913 cudaErrorInvalidResourceType=914 cudaErrorInvalidResourceConfiguration=915 cudaErrorUnknown=999 cudaErrorApiFailureBase=10000",
    "cudaFlushGPUDirectRDMAWritesScope cudaFlushGPUDirectRDMAWritesToOwner=100 cudaFlushGPUDirectRDMAWritesToAllDevices=200",
    "cudaFlushGPUDirectRDMAWritesTarget cudaFlushGPUDirectRDMAWritesTargetCurrentDevice=0",
    "cudaFuncAttribute cudaFuncAttributeMaxDynamicSharedMemorySize=8 cudaFuncAttributePreferredSharedMemoryCarveout=9 cudaFuncAttributeClusterDimMustBeSet=10 cudaFuncAttributeRequiredClusterWidth=11 cudaFuncAttributeRequiredClusterHeight=12 cudaFuncAttributeRequiredClusterDepth=13 cudaFuncAttributeNonPortableClusterSizeAllowed=14 cudaFuncAttributeClusterSchedulingPolicyPreference=15 cudaFuncAttributeMax=16",
    "cudaFuncCache cudaFuncCachePreferNone=0 cudaFuncCachePreferShared=1 cudaFuncCachePreferL1=2 cudaFuncCachePreferEqual=3",
    "cudaGLDeviceList cudaGLDeviceListAll=1 cudaGLDeviceListCurrentFrame=2 cudaGLDeviceListNextFrame=3",
    "cudaGraphMemAttributeType cudaGraphMemAttrUsedMemCurrent=0 cudaGraphMemAttrUsedMemHigh=1 cudaGraphMemAttrReservedMemCurrent=2 cudaGraphMemAttrReservedMemHigh=3",
    "cudaLaunchAttributeID cudaLaunchAttributeIgnore=0 cudaLaunchAttributeAccessPolicyWindow=1 cudaLaunchAttributeCooperative=2 cudaLaunchAttributeSynchronizationPolicy=3 cudaLaunchAttributeClusterDimension=4 cudaLaunchAttributeClusterSchedulingPolicyPreference=5 cudaLaunchAttributeProgrammaticStreamSerialization=6 cudaLaunchAttributeProgrammaticEvent=7 cudaLaunchAttributePriority=8 cudaLaunchAttributeMemSyncDomainMap=9 cudaLaunchAttributeMemSyncDomain=10 cudaLaunchAttributePreferredClusterDimension=11 cudaLaunchAttributeLaunchCompletionEvent=12 cudaLaunchAttributeDeviceUpdatableKernelNode=13 cudaLaunchAttributePreferredSharedMemoryCarveout=14",
    "cudaLimit cudaLimitStackSize=0 cudaLimitPrintfFifoSize=1 cudaLimitMallocHeapSize=2 cudaLimitDevRuntimeSyncDepth=3 cudaLimitDevRuntimePendingLaunchCount=4 cudaLimitMaxL2FetchGranularity=5 cudaLimitPersistingL2CacheSize=6",
    "cudaMemAllocationHandleType cudaMemHandleTypeNone=0 cudaMemHandleTypePosixFileDescriptor=1 cudaMemHandleTypeWin32=2 cudaMemHandleTypeWin32Kmt=4 cudaMemHandleTypeFabric=8",
    "cudaMemPoolAttr cudaMemPoolReuseFollowEventDependencies=1 cudaMemPoolReuseAllowOpportunistic=2 cudaMemPoolReuseAllowInternalDependencies=3 cudaMemPoolAttrReleaseThreshold=4 cudaMemPoolAttrReservedMemCurrent=5 cudaMemPoolAttrReservedMemHigh=6 cudaMemPoolAttrUsedMemCurrent=7 cudaMemPoolAttrUsedMemHigh=8",
    "cudaMemRangeAttribute cudaMemRangeAttributeReadMostly=1 cudaMemRangeAttributePreferredLocation=2 cudaMemRangeAttributeAccessedBy=3 cudaMemRangeAttributeLastPrefetchLocation=4 cudaMemRangeAttributePreferredLocationType=5 cudaMemRangeAttributePreferredLocationId=6 cudaMemRangeAttributeLastPrefetchLocationType=7 cudaMemRangeAttributeLastPrefetchLocationId=8",
    "cudaMemcpyKind cudaMemcpyHostToHost=0 cudaMemcpyHostToDevice=1 cudaMemcpyDeviceToHost=2 cudaMemcpyDeviceToDevice=3 cudaMemcpyDefault=4",
    "cudaMemoryAdvise cudaMemAdviseSetReadMostly=1 cudaMemAdviseUnsetReadMostly=2 cudaMemAdviseSetPreferredLocation=3 cudaMemAdviseUnsetPreferredLocation=4 cudaMemAdviseSetAccessedBy=5 cudaMemAdviseUnsetAccessedBy=6",
    "cudaSharedMemConfig cudaSharedMemBankSizeDefault=0 cudaSharedMemBankSizeFourByte=1 cudaSharedMemBankSizeEightByte=2",
    "cudaStreamCaptureMode cudaStreamCaptureModeGlobal=0 cudaStreamCaptureModeThreadLocal=1 cudaStreamCaptureModeRelaxed=2",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 12.9",
};
const SymbolSet symbols{&specs::cudart, enumerations, releases};
#endif

#define SHAPE_b74b7d0f(name, exported, failure, signature) PIECE_15(CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, ptr a3, ptr a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature))
#define SHAPE_eda3d145(name, exported, failure, signature) PIECE_5(CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, u64 a3, ptr a4, ptr a5, u64 a6, ptr a7, ptr a8), (a0, a1, a2, a3, a4, a5, a6, a7, a8), name, exported, failure, signature))
#define SHAPE_25caebc8(name, exported, failure, signature) PIECE_8(CUDALIB_STUB(i32, (u64 a0, ptr a1, ptr a2, u64 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature))
#define SHAPE_ccdf3e12(name, exported, failure, signature) PIECE_2(CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature))
#define SHAPE_1e869ba3(name, exported, failure, signature) PIECE_3(CUDALIB_STUB(i32, (ptr a0, u64 a1, record_a767e504 a2, u32 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature))
#define SHAPE_ed992683(name, exported, failure, signature) PIECE_3(CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2, i32 a3), (a0, a1, a2, a3), name, exported, failure, signature))
#define SHAPE_607543cd(name, exported, failure, signature) PIECE_13(CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2, record_a767e504 a3), (a0, a1, a2, a3), name, exported, failure, signature))

#define K_0c895b95(name) SHAPE_9c4e6642(name, #name, status, "cudaError pCacheConfig:ptr")
#define K_82a016ae(name) SHAPE_591ac19b(name, #name, status, "cudaError pValue:ptr limit:cudaLimit")
#define K_ec956feb(name) SHAPE_579a6e6b(name, #name, status, "cudaError;resets_context")
#define K_f02a45a4(name) SHAPE_bc29b3f8(name, #name, status, "cudaError cacheConfig:cudaFuncCache")
#define K_ca20cad4(name) SHAPE_49ad37b4(name, #name, status, "cudaError limit:cudaLimit value:u64")
#define K_aa24aa23(name) SHAPE_579a6e6b(name, #name, status, "cudaError;synchronizes")
#define K_85d688fc(name) SHAPE_9bcf9bb0(name, #name, status, "cudaError ms:ptr start:ptr end:ptr")
#define K_3fb6fe85(name) SHAPE_83f15df4(name, #name, status, "cudaError graph:ptr from:ptr to:ptr numDependencies:u64")
#define K_75c61026(name) SHAPE_ccdf3e12(name, #name, status, "cudaError devPtr:ptr count:u64 dstDevice:i32 stream:stream")
#define K_50e7ce6c(name) SHAPE_1e869ba3(name, #name, status, "cudaError devPtr:ptr count:u64 location:struct flags:u32 stream:stream")
#define K_2b7c03ef(name) SHAPE_25caebc8(name, #name, status, "cudaError numOps:u64 opList:ptr failIdx:ptr flags:u64 stream:stream")
#define K_df3225cf(name) SHAPE_eda3d145(name, #name, status, "cudaError dsts:ptr srcs:ptr sizes:ptr count:u64 attrs:ptr attrsIdxs:ptr numAttrs:u64 failIdx:ptr stream:stream")
#define K_8b087b29(name) SHAPE_9c4e6642(name, #name, status, "cudaError d:ptr")
#define K_d90816fe(name) SHAPE_b74b7d0f(name, #name, status, "cudaError stream:stream captureStatus_out:ptr id_out:ptr graph_out:ptr dependencies_out:ptr numDependencies_out:ptr")
#define K_9bb3e412(name) SHAPE_7041ec17(name, #name, status, "cudaError stream:stream dependencies:ptr numDependencies:u64 flags:u32")
#include "../../common/stubs/cudart.inc"
K_0c895b95(cudaDeviceGetCacheConfig)
K_82a016ae(cudaDeviceGetLimit)
K_ec956feb(cudaDeviceReset)
K_f02a45a4(cudaDeviceSetCacheConfig)
K_ca20cad4(cudaDeviceSetLimit)
K_aa24aa23(cudaDeviceSynchronize)
K_85d688fc(cudaEventElapsedTime)
K_85d688fc(cudaEventElapsedTime_v2)
SHAPE_591ac19b(cudaGetDeviceProperties_v2, "cudaGetDeviceProperties_v2", status, "cudaError prop:ptr device:i32")
K_3fb6fe85(cudaGraphAddDependencies)
K_3fd08ab9(cudaGraphAddDependencies_v2)
K_db103f9f(cudaGraphAddNode)
SHAPE_4a8bdc18(cudaGraphAddNode_v2, "cudaGraphAddNode_v2", status, "cudaError pGraphNode:ptr graph:ptr pDependencies:ptr dependencyData:ptr numDependencies:u64 nodeParams:ptr")
SHAPE_03f8c5c4(cudaGraphGetEdges, "cudaGraphGetEdges", status, "cudaError graph:ptr from:ptr to:ptr numEdges:ptr")
SHAPE_b6a66dc1(cudaGraphGetEdges_v2, "cudaGraphGetEdges_v2", status, "cudaError graph:ptr from:ptr to:ptr edgeData:ptr numEdges:ptr")
SHAPE_ef2eb2e8(cudaGraphKernelNodeCopyAttributes, "cudaGraphKernelNodeCopyAttributes", status, "cudaError hSrc:ptr hDst:ptr")
SHAPE_9bcf9bb0(cudaGraphNodeGetDependencies, "cudaGraphNodeGetDependencies", status, "cudaError node:ptr pDependencies:ptr pNumDependencies:ptr")
SHAPE_03f8c5c4(cudaGraphNodeGetDependencies_v2, "cudaGraphNodeGetDependencies_v2", status, "cudaError node:ptr pDependencies:ptr edgeData:ptr pNumDependencies:ptr")
SHAPE_9bcf9bb0(cudaGraphNodeGetDependentNodes, "cudaGraphNodeGetDependentNodes", status, "cudaError node:ptr pDependentNodes:ptr pNumDependentNodes:ptr")
SHAPE_03f8c5c4(cudaGraphNodeGetDependentNodes_v2, "cudaGraphNodeGetDependentNodes_v2", status, "cudaError node:ptr pDependentNodes:ptr edgeData:ptr pNumDependentNodes:ptr")
SHAPE_ef2eb2e8(cudaGraphNodeSetParams, "cudaGraphNodeSetParams", status, "cudaError node:ptr nodeParams:ptr")
K_3fb6fe85(cudaGraphRemoveDependencies)
K_3fd08ab9(cudaGraphRemoveDependencies_v2)
SHAPE_8dc18a41(cudaLaunchCooperativeKernelMultiDevice, "cudaLaunchCooperativeKernelMultiDevice", status, "cudaError launchParamsList:ptr numDevices:u32 flags:u32")
SHAPE_ed992683(cudaMemAdvise, "cudaMemAdvise", status, "cudaError devPtr:ptr count:u64 advice:cudaMemoryAdvise device:i32")
SHAPE_607543cd(cudaMemAdvise_v2, "cudaMemAdvise_v2", status, "cudaError devPtr:ptr count:u64 advice:cudaMemoryAdvise location:struct")
K_75c61026(cudaMemPrefetchAsync)
K_75c61026(cudaMemPrefetchAsync_ptsz)
K_50e7ce6c(cudaMemPrefetchAsync_v2)
K_50e7ce6c(cudaMemPrefetchAsync_v2_ptsz)
K_2b7c03ef(cudaMemcpy3DBatchAsync)
K_2b7c03ef(cudaMemcpy3DBatchAsync_ptsz)
K_df3225cf(cudaMemcpyBatchAsync)
K_df3225cf(cudaMemcpyBatchAsync_ptsz)
K_8b087b29(cudaSetDoubleForDevice)
K_8b087b29(cudaSetDoubleForHost)
K_a6e30986(cudaSignalExternalSemaphoresAsync_v2)
K_a6e30986(cudaSignalExternalSemaphoresAsync_v2_ptsz)
K_d90816fe(cudaStreamGetCaptureInfo_v2)
K_d90816fe(cudaStreamGetCaptureInfo_v2_ptsz)
K_e190ad43(cudaStreamGetCaptureInfo_v3)
K_e190ad43(cudaStreamGetCaptureInfo_v3_ptsz)
K_9bb3e412(cudaStreamUpdateCaptureDependencies)
K_9bb3e412(cudaStreamUpdateCaptureDependencies_ptsz)
K_a31618b5(cudaStreamUpdateCaptureDependencies_v2)
K_a31618b5(cudaStreamUpdateCaptureDependencies_v2_ptsz)
K_ec956feb(cudaThreadExit)
K_0c895b95(cudaThreadGetCacheConfig)
K_82a016ae(cudaThreadGetLimit)
K_f02a45a4(cudaThreadSetCacheConfig)
K_ca20cad4(cudaThreadSetLimit)
K_aa24aa23(cudaThreadSynchronize)
K_a6e30986(cudaWaitExternalSemaphoresAsync_v2)
K_a6e30986(cudaWaitExternalSemaphoresAsync_v2_ptsz)

}  // namespace cudalib::detail
