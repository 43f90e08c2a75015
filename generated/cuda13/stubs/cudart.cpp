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
#ifndef CUDALIB_record_3ba643f6
#define CUDALIB_record_3ba643f6
struct record_3ba643f6 { u8 m0; u8 m1; };
#endif
#ifndef CUDALIB_record_d2ecb05c
#define CUDALIB_record_d2ecb05c
union record_d2ecb05c { i32 m0; record_3ba643f6 m1; };
#endif
#ifndef CUDALIB_record_4d49de08
#define CUDALIB_record_4d49de08
struct record_4d49de08 { i32 m0; record_d2ecb05c m1; };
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
    "cudaChannelFormatKind cudaChannelFormatKindSigned=0 cudaChannelFormatKindUnsigned=1 cudaChannelFormatKindFloat=2 cudaChannelFormatKindNone=3 cudaChannelFormatKindNV12=4 cudaChannelFormatKindUnsignedNormalized8X1=5 cudaChannelFormatKindUnsignedNormalized8X2=6 cudaChannelFormatKindUnsignedNormalized8X4=7 cudaChannelFormatKindUnsignedNormalized16X1=8 cudaChannelFormatKindUnsignedNormalized16X2=9 cudaChannelFormatKindUnsignedNormalized16X4=10 cudaChannelFormatKindSignedNormalized8X1=11 cudaChannelFormatKindSignedNormalized8X2=12 cudaChannelFormatKindSignedNormalized8X4=13 cudaChannelFormatKindSignedNormalized16X1=14 cudaChannelFormatKindSignedNormalized16X2=15 cudaChannelFormatKindSignedNormalized16X4=16 cudaChannelFormatKindUnsignedBlockCompressed1=17 cudaChannelFormatKindUnsignedBlockCompressed1SRGB=18 cudaChannelFormatKindUnsignedBlockCompressed2=19 cudaChannelFormatKindUnsignedBlockCompressed2SRGB=20 cudaChannelFormatKindUnsignedBlockCompressed3=21 cudaChannelFormatKindUnsignedBlockCompressed3SRGB=22 cudaChannelFormatKindUnsignedBlockCompressed4=23 cudaChannelFormatKindSignedBlockCompressed4=24 cudaChannelFormatKindUnsignedBlockCompressed5=25 cudaChannelFormatKindSignedBlockCompressed5=26 cudaChannelFormatKindUnsignedBlockCompressed6H=27 cudaChannelFormatKindSignedBlockCompressed6H=28 cudaChannelFormatKindUnsignedBlockCompressed7=29 cudaChannelFormatKindUnsignedBlockCompressed7SRGB=30 cudaChannelFormatKindUnsignedNormalized1010102=31 cudaChannelFormatKindUnsigned8Packed422=32 cudaChannelFormatKindUnsigned8Packed444=33 cudaChannelFormatKindUnsigned8SemiPlanar420=34 cudaChannelFormatKindUnsigned16SemiPlanar420=35 cudaChannelFormatKindUnsigned8SemiPlanar422=36 cudaChannelFormatKindUnsigned16SemiPlanar422=37 cudaChannelFormatKindUnsigned8SemiPlanar444=38 cudaChannelFormatKindUnsigned16SemiPlanar444=39 cudaChannelFormatKindUnsigned8Planar420=40 cudaChannelFormatKindUnsigned16Planar420=41 cudaChannelFormatKindUnsigned8Planar422=42 cudaChannelFormatKindUnsigned16Planar422=43 cudaChannelFormatKindUnsigned8Planar444=44 cudaChannelFormatKindUnsigned16Planar444=45",
    "cudaDevResourceType cudaDevResourceTypeInvalid=0 cudaDevResourceTypeSm=1 cudaDevResourceTypeWorkqueueConfig=1000 cudaDevResourceTypeWorkqueue=10000",
    "cudaDeviceAttr cudaDevAttrMaxThreadsPerBlock=1 cudaDevAttrMaxBlockDimX=2 cudaDevAttrMaxBlockDimY=3 cudaDevAttrMaxBlockDimZ=4 cudaDevAttrMaxGridDimX=5 cudaDevAttrMaxGridDimY=6 cudaDevAttrMaxGridDimZ=7 cudaDevAttrMaxSharedMemoryPerBlock=8 cudaDevAttrTotalConstantMemory=9 cudaDevAttrWarpSize=10 cudaDevAttrMaxPitch=11 cudaDevAttrMaxRegistersPerBlock=12 cudaDevAttrClockRate=13 cudaDevAttrTextureAlignment=14 cudaDevAttrGpuOverlap=15 cudaDevAttrMultiProcessorCount=16 cudaDevAttrKernelExecTimeout=17 cudaDevAttrIntegrated=18 cudaDevAttrCanMapHostMemory=19 cudaDevAttrComputeMode=20 cudaDevAttrMaxTexture1DWidth=21 cudaDevAttrMaxTexture2DWidth=22 cudaDevAttrMaxTexture2DHeight=23 cudaDevAttrMaxTexture3DWidth=24 cudaDevAttrMaxTexture3DHeight=25 cudaDevAttrMaxTexture3DDepth=26 cudaDevAttrMaxTexture2DLayeredWidth=27 cudaDevAttrMaxTexture2DLayeredHeight=28 cudaDevAttrMaxTexture2DLayeredLayers=29 cudaDevAttrSurfaceAlignment=30 cudaDevAttrConcurrentKernels=31 cudaDevAttrEccEnabled=32 cudaDevAttrPciBusId=33 cudaDevAttrPciDeviceId=34 cudaDevAttrTccDriver=35 cudaDevAttrMemoryClockRate=36 cudaDevAttrGlobalMemoryBusWidth=37 cudaDevAttrL2CacheSize=38 cudaDevAttrMaxThreadsPerMultiProcessor=39 cudaDevAttrAsyncEngineCount=40 cudaDevAttrUnifiedAddressing=41 cudaDevAttrMaxTexture1DLayeredWidth=42 cudaDevAttrMaxTexture1DLayeredLayers=43 cudaDevAttrMaxTexture2DGatherWidth=45 cudaDevAttrMaxTexture2DGatherHeight=46 cudaDevAttrMaxTexture3DWidthAlt=47 cudaDevAttrMaxTexture3DHeightAlt=48 cudaDevAttrMaxTexture3DDepthAlt=49 cudaDevAttrPciDomainId=50 cudaDevAttrTexturePitchAlignment=51 cudaDevAttrMaxTextureCubemapWidth=52 cudaDevAttrMaxTextureCubemapLayeredWidth=53 cudaDevAttrMaxTextureCubemapLayeredLayers=54 cudaDevAttrMaxSurface1DWidth=55 cudaDevAttrMaxSurface2DWidth=56 cudaDevAttrMaxSurface2DHeight=57 cudaDevAttrMaxSurface3DWidth=58 cudaDevAttrMaxSurface3DHeight=59 cudaDevAttrMaxSurface3DDepth=60 cudaDevAttrMaxSurface1DLayeredWidth=61 cudaDevAttrMaxSurface1DLayeredLayers=62 cudaDevAttrMaxSurface2DLayeredWidth=63 cudaDevAttrMaxSurface2DLayeredHeight=64 cudaDevAttrMaxSurface2DLayeredLayers=65 cudaDevAttrMaxSurfaceCubemapWidth=66 cudaDevAttrMaxSurfaceCubemapLayeredWidth=67 cudaDevAttrMaxSurfaceCubemapLayeredLayers=68 cudaDevAttrMaxTexture1DLinearWidth=69 cudaDevAttrMaxTexture2DLinearWidth=70 cudaDevAttrMaxTexture2DLinearHeight=71 cudaDevAttrMaxTexture2DLinearPitch=72 cudaDevAttrMaxTexture2DMipmappedWidth=73 cudaDevAttrMaxTexture2DMipmappedHeight=74 cudaDevAttrComputeCapabilityMajor=75 cudaDevAttrComputeCapabilityMinor=76 cudaDevAttrMaxTexture1DMipmappedWidth=77 cudaDevAttrStreamPrioritiesSupported=78 cudaDevAttrGlobalL1CacheSupported=79 cudaDevAttrLocalL1CacheSupported=80 cudaDevAttrMaxSharedMemoryPerMultiprocessor=81 cudaDevAttrMaxRegistersPerMultiprocessor=82 cudaDevAttrManagedMemory=83 cudaDevAttrIsMultiGpuBoard=84 cudaDevAttrMultiGpuBoardGroupID=85 cudaDevAttrHostNativeAtomicSupported=86 cudaDevAttrSingleToDoublePrecisionPerfRatio=87 cudaDevAttrPageableMemoryAccess=88 cudaDevAttrConcurrentManagedAccess=89 cudaDevAttrComputePreemptionSupported=90 cudaDevAttrCanUseHostPointerForRegisteredMem=91 cudaDevAttrReserved92=92 cudaDevAttrReserved93=93 cudaDevAttrReserved94=94 cudaDevAttrCooperativeLaunch=95 cudaDevAttrReserved96=96 cudaDevAttrMaxSharedMemoryPerBlockOptin=97 cudaDevAttrCanFlushRemoteWrites=98 cudaDevAttrHostRegisterSupported=99 cudaDevAttrPageableMemoryAccessUsesHostPageTables=100 cudaDevAttrDirectManagedMemAccessFromHost=101 cudaDevAttrMaxBlocksPerMultiprocessor=106 cudaDevAttrMaxPersistingL2CacheSize=108 cudaDevAttrMaxAccessPolicyWindowSize=109 cudaDevAttrReservedSharedMemoryPerBlock=111 cudaDevAttrSparseCudaArraySupported=112 cudaDevAttrHostRegisterReadOnlySupported=113 cudaDevAttrTimelineSemaphoreInteropSupported=114 cudaDevAttrMemoryPoolsSupported=115 cudaDevAttrGPUDirectRDMASupported=116 cudaDevAttrGPUDirectRDMAFlushWritesOptions=117 cudaDevAttrGPUDirectRDMAWritesOrdering=118 cudaDevAttrMemoryPoolSupportedHandleTypes=119 cudaDevAttrClusterLaunch=120 cudaDevAttrDeferredMappingCudaArraySupported=121 cudaDevAttrReserved122=122 cudaDevAttrReserved123=123 cudaDevAttrReserved124=124 cudaDevAttrIpcEventSupport=125 cudaDevAttrMemSyncDomainCount=126 cudaDevAttrReserved127=127 cudaDevAttrReserved128=128 cudaDevAttrReserved129=129 cudaDevAttrNumaConfig=130 cudaDevAttrNumaId=131 cudaDevAttrReserved132=132 cudaDevAttrMpsEnabled=133 cudaDevAttrHostNumaId=134 cudaDevAttrD3D12CigSupported=135 cudaDevAttrVulkanCigSupported=138 cudaDevAttrGpuPciDeviceId=139 cudaDevAttrGpuPciSubsystemId=140 cudaDevAttrReserved141=141 cudaDevAttrHostNumaMemoryPoolsSupported=142 cudaDevAttrHostNumaMultinodeIpcSupported=143 cudaDevAttrHostMemoryPoolsSupported=144 cudaDevAttrReserved145=145 cudaDevAttrOnlyPartialHostNativeAtomicSupported=147 cudaDevAttrAtomicReductionSupported=148 cudaDevAttrLocalityDomainCount=149 cudaDevAttrOversizedSharedMemoryPerBlock=150 cudaDevAttrCigStreamsSupported=151 cudaDevAttrLocalityDomainMultiprocessorCount=157 cudaDevAttrTensorMapLargeTensorMinSize=160 cudaDevAttrMax=161",
    "cudaDeviceP2PAttr cudaDevP2PAttrPerformanceRank=1 cudaDevP2PAttrAccessSupported=2 cudaDevP2PAttrNativeAtomicSupported=3 cudaDevP2PAttrCudaArrayAccessSupported=4 cudaDevP2PAttrOnlyPartialNativeAtomicSupported=5",
    "cudaError cudaSuccess=0 cudaErrorInvalidValue=1 cudaErrorMemoryAllocation=2 cudaErrorInitializationError=3 cudaErrorCudartUnloading=4 cudaErrorProfilerDisabled=5 cudaErrorProfilerNotInitialized=6 cudaErrorProfilerAlreadyStarted=7 cudaErrorProfilerAlreadyStopped=8 cudaErrorInvalidConfiguration=9 cudaErrorVersionTranslation=10 cudaErrorInvalidPitchValue=12 cudaErrorInvalidSymbol=13 cudaErrorInvalidHostPointer=16 cudaErrorInvalidDevicePointer=17 cudaErrorInvalidTexture=18 cudaErrorInvalidTextureBinding=19 cudaErrorInvalidChannelDescriptor=20 cudaErrorInvalidMemcpyDirection=21 cudaErrorAddressOfConstant=22 cudaErrorTextureFetchFailed=23 cudaErrorTextureNotBound=24 cudaErrorSynchronizationError=25 cudaErrorInvalidFilterSetting=26 cudaErrorInvalidNormSetting=27 cudaErrorMixedDeviceExecution=28 cudaErrorNotYetImplemented=31 cudaErrorMemoryValueTooLarge=32 cudaErrorStubLibrary=34 cudaErrorInsufficientDriver=35 cudaErrorCallRequiresNewerDriver=36 cudaErrorInvalidSurface=37 cudaErrorDuplicateVariableName=43 cudaErrorDuplicateTextureName=44 cudaErrorDuplicateSurfaceName=45 cudaErrorDevicesUnavailable=46 cudaErrorIncompatibleDriverContext=49 cudaErrorMissingConfiguration=52 cudaErrorPriorLaunchFailure=53 cudaErrorLaunchMaxDepthExceeded=65 cudaErrorLaunchFileScopedTex=66 cudaErrorLaunchFileScopedSurf=67 cudaErrorSyncDepthExceeded=68 cudaErrorLaunchPendingCountExceeded=69 cudaErrorInvalidDeviceFunction=98 cudaErrorNoDevice=100 cudaErrorInvalidDevice=101 cudaErrorDeviceNotLicensed=102 cudaErrorSoftwareValidityNotEstablished=103 cudaErrorStartupFailure=127 cudaErrorInvalidKernelImage=200 cudaErrorDeviceUninitialized=201 cudaErrorMapBufferObjectFailed=205 cudaErrorUnmapBufferObjectFailed=206 cudaErrorArrayIsMapped=207 cudaErrorAlreadyMapped=208 cudaErrorNoKernelImageForDevice=209 cudaErrorAlreadyAcquired=210 cudaErrorNotMapped=211 cudaErrorNotMappedAsArray=212 cudaErrorNotMappedAsPointer=213 cudaErrorECCUncorrectable=214 cudaErrorUnsupportedLimit=215 cudaErrorDeviceAlreadyInUse=216 cudaErrorPeerAccessUnsupported=217 cudaErrorInvalidPtx=218 cudaErrorInvalidGraphicsContext=219 cudaErrorNvlinkUncorrectable=220 cudaErrorJitCompilerNotFound=221 cudaErrorUnsupportedPtxVersion=222 cudaErrorJitCompilationDisabled=223 cudaErrorUnsupportedExecAffinity=224 cudaErrorUnsupportedDevSideSync=225 cudaErrorContained=226 cudaErrorInsufficientLoaderVersion=227 cudaErrorInvalidSource=300 cudaErrorFileNotFound=301 cudaErrorSharedObjectSymbolNotFound=302 cudaErrorSharedObjectInitFailed=303 cudaErrorOperatingSystem=304 cudaErrorInvalidResourceHandle=400 cudaErrorIllegalState=401 cudaErrorLossyQuery=402 cudaErrorSymbolNotFound=500 cudaErrorNotReady=600 cudaErrorIllegalAddress=700 cudaErrorLaunchOutOfResources=701 cudaErrorLaunchTimeout=702 cudaErrorLaunchIncompatibleTexturing=703 cudaErrorPeerAccessAlreadyEnabled=704 cudaErrorPeerAccessNotEnabled=705 cudaErrorSetOnActiveProcess=708 cudaErrorContextIsDestroyed=709 cudaErrorAssert=710 cudaErrorTooManyPeers=711 cudaErrorHostMemoryAlreadyRegistered=712 cudaErrorHostMemoryNotRegistered=713 cudaErrorHardwareStackError=714 cudaErrorIllegalInstruction=715 cudaErrorMisalignedAddress=716 cudaErrorInvalidAddressSpace=717 cudaErrorInvalidPc=718 cudaErrorLaunchFailure=719 cudaErrorCooperativeLaunchTooLarge=720 cudaErrorTensorMemoryLeak=721 cudaErrorNotPermitted=800 cudaErrorNotSupported=801 cudaErrorSystemNotReady=802 cudaErrorSystemDriverMismatch=803 cudaErrorCompatNotSupportedOnDevice=804 cudaErrorMpsConnectionFailed=805 cudaErrorMpsRpcFailure=806 cudaErrorMpsServerNotReady=807 cudaErrorMpsMaxClientsReached=808 cudaErrorMpsMaxConnectionsReached=809 cudaErrorMpsClientTerminated=810 cudaErrorCdpNotSupported=811 cudaErrorCdpVersionMismatch=812 cudaErrorStreamCaptureUnsupported=900 cudaErrorStreamCaptureInvalidated=901 cudaErrorStreamCaptureMerge=902 cudaErrorStreamCaptureUnmatched=903 cudaErrorStreamCaptureUnjoined=904 cudaErrorStreamCaptureIsolation=905 cudaErrorStreamCaptureImplicit=906 cudaErrorCapturedEvent=907 cudaErrorStreamCaptureWrongThread=908 cudaErrorTimeout=909 cudaErrorGraphExecUpdateFailure=910 cudaErrorExternalDevice=911 cudaErrorInvalidClusterSize=912 cudaErrorFunctionNotLoaded=913 cudaErrorInvalidResourceType=914 cudaErrorInvalidResourceConfiguration=915 cudaErrorStreamDetached=917 cudaErrorGraphRecaptureFailure=918 cudaErrorFabricNotReady=919 cudaErrorUnknown=999 cudaErrorApiFailureBase=10000",
    "cudaFlushGPUDirectRDMAWritesScope cudaFlushGPUDirectRDMAWritesToOwner=100 cudaFlushGPUDirectRDMAWritesToAllDevices=200",
    "cudaFlushGPUDirectRDMAWritesTarget cudaFlushGPUDirectRDMAWritesTargetCurrentDevice=0",
    "cudaFuncAttribute cudaFuncAttributeMaxDynamicSharedMemorySize=8 cudaFuncAttributePreferredSharedMemoryCarveout=9 cudaFuncAttributeClusterDimMustBeSet=10 cudaFuncAttributeRequiredClusterWidth=11 cudaFuncAttributeRequiredClusterHeight=12 cudaFuncAttributeRequiredClusterDepth=13 cudaFuncAttributeNonPortableClusterSizeAllowed=14 cudaFuncAttributeClusterSchedulingPolicyPreference=15 cudaFuncAttributeSharedMemoryMode=16 cudaFuncAttributeMax=17",
    "cudaFuncCache cudaFuncCachePreferNone=0 cudaFuncCachePreferShared=1 cudaFuncCachePreferL1=2 cudaFuncCachePreferEqual=3",
    "cudaGLDeviceList cudaGLDeviceListAll=1 cudaGLDeviceListCurrentFrame=2 cudaGLDeviceListNextFrame=3",
    "cudaGraphMemAttributeType cudaGraphMemAttrUsedMemCurrent=0 cudaGraphMemAttrUsedMemHigh=1 cudaGraphMemAttrReservedMemCurrent=2 cudaGraphMemAttrReservedMemHigh=3",
    "cudaLaunchAttributeID cudaLaunchAttributeIgnore=0 cudaLaunchAttributeAccessPolicyWindow=1 cudaLaunchAttributeCooperative=2 cudaLaunchAttributeSynchronizationPolicy=3 cudaLaunchAttributeClusterDimension=4 cudaLaunchAttributeClusterSchedulingPolicyPreference=5 cudaLaunchAttributeProgrammaticStreamSerialization=6 cudaLaunchAttributeProgrammaticEvent=7 cudaLaunchAttributePriority=8 cudaLaunchAttributeMemSyncDomainMap=9 cudaLaunchAttributeMemSyncDomain=10 cudaLaunchAttributePreferredClusterDimension=11 cudaLaunchAttributeLaunchCompletionEvent=12 cudaLaunchAttributeDeviceUpdatableKernelNode=13 cudaLaunchAttributePreferredSharedMemoryCarveout=14 cudaLaunchAttributeNvlinkUtilCentricScheduling=16 cudaLaunchAttributePortableClusterSizeMode=17 cudaLaunchAttributeSharedMemoryMode=18",
    "cudaLimit cudaLimitStackSize=0 cudaLimitPrintfFifoSize=1 cudaLimitMallocHeapSize=2 cudaLimitDevRuntimeSyncDepth=3 cudaLimitDevRuntimePendingLaunchCount=4 cudaLimitMaxL2FetchGranularity=5 cudaLimitPersistingL2CacheSize=6 cudaLimitPerBlockMemorySize=10",
    "cudaMemAllocationHandleType cudaMemHandleTypeNone=0 cudaMemHandleTypePosixFileDescriptor=1 cudaMemHandleTypeWin32=2 cudaMemHandleTypeWin32Kmt=4 cudaMemHandleTypeFabric=8",
    "cudaMemAllocationType cudaMemAllocationTypeInvalid=0 cudaMemAllocationTypePinned=1 cudaMemAllocationTypeManaged=2 cudaMemAllocationTypeMax=2147483647",
    "cudaMemPoolAttr cudaMemPoolReuseFollowEventDependencies=1 cudaMemPoolReuseAllowOpportunistic=2 cudaMemPoolReuseAllowInternalDependencies=3 cudaMemPoolAttrReleaseThreshold=4 cudaMemPoolAttrReservedMemCurrent=5 cudaMemPoolAttrReservedMemHigh=6 cudaMemPoolAttrUsedMemCurrent=7 cudaMemPoolAttrUsedMemHigh=8 cudaMemPoolAttrAllocationType=9 cudaMemPoolAttrExportHandleTypes=10 cudaMemPoolAttrLocationId=11 cudaMemPoolAttrLocationType=12 cudaMemPoolAttrMaxPoolSize=13 cudaMemPoolAttrHwDecompressEnabled=14 cudaMemPoolAttrLocalityDomainId=15",
    "cudaMemRangeAttribute cudaMemRangeAttributeReadMostly=1 cudaMemRangeAttributePreferredLocation=2 cudaMemRangeAttributeAccessedBy=3 cudaMemRangeAttributeLastPrefetchLocation=4 cudaMemRangeAttributePreferredLocationType=5 cudaMemRangeAttributePreferredLocationId=6 cudaMemRangeAttributeLastPrefetchLocationType=7 cudaMemRangeAttributeLastPrefetchLocationId=8",
    "cudaMemcpyKind cudaMemcpyHostToHost=0 cudaMemcpyHostToDevice=1 cudaMemcpyDeviceToHost=2 cudaMemcpyDeviceToDevice=3 cudaMemcpyDefault=4",
    "cudaMemoryAdvise cudaMemAdviseSetReadMostly=1 cudaMemAdviseUnsetReadMostly=2 cudaMemAdviseSetPreferredLocation=3 cudaMemAdviseUnsetPreferredLocation=4 cudaMemAdviseSetAccessedBy=5 cudaMemAdviseUnsetAccessedBy=6",
    "cudaSharedMemConfig cudaSharedMemBankSizeDefault=0 cudaSharedMemBankSizeFourByte=1 cudaSharedMemBankSizeEightByte=2",
    "cudaStreamCaptureMode cudaStreamCaptureModeGlobal=0 cudaStreamCaptureModeThreadLocal=1 cudaStreamCaptureModeRelaxed=2",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 13.0",
    "cudaDevResourceGenerateDesc needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaDevSmResourceSplit needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaDevSmResourceSplitByCount needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaDeviceGetDevResource needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaDeviceGetExecutionCtx needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaExecutionCtxDestroy needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaExecutionCtxGetDevResource needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaExecutionCtxGetDevice needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaExecutionCtxGetId needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaExecutionCtxRecordEvent needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaExecutionCtxStreamCreate needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaExecutionCtxSynchronize needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaExecutionCtxWaitEvent needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaFuncGetParamCount needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaGraphConditionalHandleCreate_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaGraphExecGetId needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaGraphGetId needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaGraphNodeGetContainingGraph needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaGraphNodeGetLocalId needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaGraphNodeGetParams needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaGraphNodeGetToolsId needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaGreenCtxCreate needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaLaunchHostFunc_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaLaunchHostFunc_v2_ptsz needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaMemGetLocationInfo needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaMemcpy3DWithAttributesAsync needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaMemcpy3DWithAttributesAsync_ptsz needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaMemcpyWithAttributesAsync needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaMemcpyWithAttributesAsync_ptsz needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaStreamBeginRecaptureToGraph needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaStreamBeginRecaptureToGraph_ptsz needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaStreamGetDevResource needs a release after CUDA 13.0, such as CUDA 13.5",
    "cudaStreamGetDevResource_ptsz needs a release after CUDA 13.0, such as CUDA 13.5",
};
const SymbolSet symbols{&specs::cudart, enumerations, releases};
#endif

#define SHAPE_eee1ff33(name, exported, failure, signature) PIECE_3(CUDALIB_STUB(i32, (ptr a0, ptr a1, u32 a2, i32 a3, i32 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature))
#define SHAPE_2176828d(name, exported, failure, signature) PIECE_13(CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature))
#define SHAPE_31968064(name, exported, failure, signature) PIECE_4(CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, u64 a3, ptr a4, ptr a5, u64 a6, ptr a7), (a0, a1, a2, a3, a4, a5, a6, a7), name, exported, failure, signature))
#define SHAPE_d004c256(name, exported, failure, signature) PIECE_6(CUDALIB_STUB(i32, (u64 a0, ptr a1, u64 a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature))
#define SHAPE_d04da6bc(name, exported, failure, signature) PIECE_12(CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, ptr a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature))
#define SHAPE_ab2f6fd6(name, exported, failure, signature) PIECE_6(CUDALIB_STUB(i32, (ptr a0, u64 a1, record_4d49de08 a2, u32 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature))
#define SHAPE_c9720965(name, exported, failure, signature) PIECE_5(CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, ptr a3, ptr a4, u64 a5, u64 a6, ptr a7), (a0, a1, a2, a3, a4, a5, a6, a7), name, exported, failure, signature))
#define SHAPE_3e9eec23(name, exported, failure, signature) PIECE_3(CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, u64 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature))
#define SHAPE_e506f5b3(name, exported, failure, signature) PIECE_3(CUDALIB_STUB(i32, (ptr a0, u64 a1, u64 a2, u64 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature))
#define SHAPE_ec268805(name, exported, failure, signature) PIECE_5(CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2, record_4d49de08 a3), (a0, a1, a2, a3), name, exported, failure, signature))
#define SHAPE_8c15e5f1(name, exported, failure, signature) PIECE_1(CUDALIB_STUB(i32, (i32 a0, ptr a1, i32 a2), (a0, a1, a2), name, exported, failure, signature))
#define SHAPE_42f1c119(name, exported, failure, signature) PIECE_9(CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, ptr a3, u32 a4, u32 a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature))
#define SHAPE_6425c8c8(name, exported, failure, signature) PIECE_8(CUDALIB_STUB(i32, (ptr a0, u32 a1, ptr a2, ptr a3, u32 a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature))

#define K_12dbc28b(name) SHAPE_ef2eb2e8(name, #name, status, "cudaError ctx:ptr event:ptr")
#define K_5265a750(name) SHAPE_ef2eb2e8(name, #name, status, "cudaError node:ptr nodeParams:ptr")
#define K_3e9763ae(name) SHAPE_2a7de14e(name, #name, status, "cudaError stream:stream fn:ptr userData:ptr syncMode:u32")
#define K_cc99ab47(name) SHAPE_c9720965(name, #name, status, "cudaError dptrs:ptr sizes:ptr count:u64 prefetchLocs:ptr prefetchLocIdxs:ptr numPrefetchLocs:u64 flags:u64 stream:stream")
#define K_44f0b536(name) SHAPE_3e9eec23(name, #name, status, "cudaError dptrs:ptr sizes:ptr count:u64 flags:u64 stream:stream")
#define K_0369f1ed(name) SHAPE_85499ecc(name, #name, status, "cudaError memPool:ptr location:ptr type:cudaMemAllocationType")
#define K_029b4e9f(name) SHAPE_ab2f6fd6(name, #name, status, "cudaError devPtr:ptr count:u64 location:struct flags:u32 stream:stream")
#define K_4f2f74e9(name) SHAPE_d004c256(name, #name, status, "cudaError numOps:u64 opList:ptr flags:u64 stream:stream")
#define K_be9c94f2(name) SHAPE_224ac90b(name, #name, status, "cudaError op:ptr flags:u64 stream:stream")
#define K_2939b613(name) SHAPE_31968064(name, #name, status, "cudaError dsts:ptr srcs:ptr sizes:ptr count:u64 attrs:ptr attrsIdxs:ptr numAttrs:u64 stream:stream")
#define K_f3a2f1ca(name) SHAPE_d04da6bc(name, #name, status, "cudaError dst:ptr src:ptr size:u64 attr:ptr stream:stream")
#define K_c8948446(name) SHAPE_2176828d(name, #name, status, "cudaError stream:stream mode:cudaStreamCaptureMode graph:ptr callbackData:ptr")
#define K_58a81934(name) SHAPE_85499ecc(name, #name, status, "cudaError hStream:stream resource:ptr type:cudaDevResourceType")
#include "../../common/stubs/cudart.inc"
SHAPE_d40d95db(cudaDevResourceGenerateDesc, "cudaDevResourceGenerateDesc", status, "cudaError phDesc:ptr resources:ptr nbResources:u32")
SHAPE_6425c8c8(cudaDevSmResourceSplit, "cudaDevSmResourceSplit", status, "cudaError result:ptr nbGroups:u32 input:ptr remainder:ptr flags:u32 groupParams:ptr")
SHAPE_42f1c119(cudaDevSmResourceSplitByCount, "cudaDevSmResourceSplitByCount", status, "cudaError result:ptr nbGroups:ptr input:ptr remaining:ptr flags:u32 minCount:u32")
SHAPE_9c4e6642(cudaDeviceGetCacheConfig, "cudaDeviceGetCacheConfig", status, "cudaError pCacheConfig:ptr")
SHAPE_8c15e5f1(cudaDeviceGetDevResource, "cudaDeviceGetDevResource", status, "cudaError device:i32 resource:ptr type:cudaDevResourceType")
SHAPE_591ac19b(cudaDeviceGetExecutionCtx, "cudaDeviceGetExecutionCtx", status, "cudaError ctx:ptr device:i32")
SHAPE_c0471f84(cudaDeviceGetHostAtomicCapabilities, "cudaDeviceGetHostAtomicCapabilities", status, "cudaError capabilities:ptr operations:ptr count:u32 device:i32")
SHAPE_591ac19b(cudaDeviceGetLimit, "cudaDeviceGetLimit", status, "cudaError pValue:ptr limit:cudaLimit")
SHAPE_eee1ff33(cudaDeviceGetP2PAtomicCapabilities, "cudaDeviceGetP2PAtomicCapabilities", status, "cudaError capabilities:ptr operations:ptr count:u32 srcDevice:i32 dstDevice:i32")
SHAPE_579a6e6b(cudaDeviceReset, "cudaDeviceReset", status, "cudaError;resets_context")
SHAPE_bc29b3f8(cudaDeviceSetCacheConfig, "cudaDeviceSetCacheConfig", status, "cudaError cacheConfig:cudaFuncCache")
SHAPE_49ad37b4(cudaDeviceSetLimit, "cudaDeviceSetLimit", status, "cudaError limit:cudaLimit value:u64")
SHAPE_579a6e6b(cudaDeviceSynchronize, "cudaDeviceSynchronize", status, "cudaError;synchronizes")
SHAPE_9bcf9bb0(cudaEventElapsedTime, "cudaEventElapsedTime", status, "cudaError ms:ptr start:ptr end:ptr")
SHAPE_9c4e6642(cudaExecutionCtxDestroy, "cudaExecutionCtxDestroy", status, "cudaError ctx:ptr;destroys_context,subject=0")
SHAPE_85499ecc(cudaExecutionCtxGetDevResource, "cudaExecutionCtxGetDevResource", status, "cudaError ctx:ptr resource:ptr type:cudaDevResourceType")
SHAPE_ef2eb2e8(cudaExecutionCtxGetDevice, "cudaExecutionCtxGetDevice", status, "cudaError device:ptr ctx:ptr")
SHAPE_ef2eb2e8(cudaExecutionCtxGetId, "cudaExecutionCtxGetId", status, "cudaError ctx:ptr ctxId:ptr")
K_12dbc28b(cudaExecutionCtxRecordEvent)
SHAPE_c0471f84(cudaExecutionCtxStreamCreate, "cudaExecutionCtxStreamCreate", status, "cudaError phStream:ptr ctx:ptr flags:u32 priority:i32")
SHAPE_9c4e6642(cudaExecutionCtxSynchronize, "cudaExecutionCtxSynchronize", status, "cudaError ctx:ptr;synchronizes")
K_12dbc28b(cudaExecutionCtxWaitEvent)
SHAPE_ef2eb2e8(cudaFuncGetParamCount, "cudaFuncGetParamCount", status, "cudaError func:ptr paramCount:ptr")
SHAPE_591ac19b(cudaGetDeviceProperties, "cudaGetDeviceProperties", status, "cudaError prop:ptr device:i32")
K_3fd08ab9(cudaGraphAddDependencies)
SHAPE_4a8bdc18(cudaGraphAddNode, "cudaGraphAddNode", status, "cudaError pGraphNode:ptr graph:ptr pDependencies:ptr dependencyData:ptr numDependencies:u64 nodeParams:ptr")
SHAPE_403e7b09(cudaGraphConditionalHandleCreate_v2, "cudaGraphConditionalHandleCreate_v2", status, "cudaError pHandle_out:ptr graph:ptr ctx:ptr defaultLaunchValue:u32 flags:u32")
SHAPE_ef2eb2e8(cudaGraphExecGetId, "cudaGraphExecGetId", status, "cudaError hGraphExec:ptr graphID:ptr")
SHAPE_b6a66dc1(cudaGraphGetEdges, "cudaGraphGetEdges", status, "cudaError graph:ptr from:ptr to:ptr edgeData:ptr numEdges:ptr")
SHAPE_ef2eb2e8(cudaGraphGetId, "cudaGraphGetId", status, "cudaError hGraph:ptr graphID:ptr")
SHAPE_ef2eb2e8(cudaGraphKernelNodeCopyAttributes, "cudaGraphKernelNodeCopyAttributes", status, "cudaError hDst:ptr hSrc:ptr")
SHAPE_ef2eb2e8(cudaGraphNodeGetContainingGraph, "cudaGraphNodeGetContainingGraph", status, "cudaError hNode:ptr phGraph:ptr")
SHAPE_03f8c5c4(cudaGraphNodeGetDependencies, "cudaGraphNodeGetDependencies", status, "cudaError node:ptr pDependencies:ptr edgeData:ptr pNumDependencies:ptr")
SHAPE_03f8c5c4(cudaGraphNodeGetDependentNodes, "cudaGraphNodeGetDependentNodes", status, "cudaError node:ptr pDependentNodes:ptr edgeData:ptr pNumDependentNodes:ptr")
SHAPE_ef2eb2e8(cudaGraphNodeGetLocalId, "cudaGraphNodeGetLocalId", status, "cudaError hNode:ptr nodeId:ptr")
K_5265a750(cudaGraphNodeGetParams)
SHAPE_ef2eb2e8(cudaGraphNodeGetToolsId, "cudaGraphNodeGetToolsId", status, "cudaError hNode:ptr toolsNodeId:ptr")
K_5265a750(cudaGraphNodeSetParams)
K_3fd08ab9(cudaGraphRemoveDependencies)
SHAPE_03bf4e60(cudaGreenCtxCreate, "cudaGreenCtxCreate", status, "cudaError phCtx:ptr desc:ptr device:i32 flags:u32")
K_3e9763ae(cudaLaunchHostFunc_v2)
K_3e9763ae(cudaLaunchHostFunc_v2_ptsz)
SHAPE_4665b801(cudaLogsCurrent, "cudaLogsCurrent", status, "cudaError iterator_out:ptr flags:u32")
SHAPE_d40d95db(cudaLogsDumpToFile, "cudaLogsDumpToFile", status, "cudaError iterator:ptr pathToFile:str flags:u32")
SHAPE_2a7de14e(cudaLogsDumpToMemory, "cudaLogsDumpToMemory", status, "cudaError iterator:ptr buffer:ptr size:ptr flags:u32")
SHAPE_9bcf9bb0(cudaLogsRegisterCallback, "cudaLogsRegisterCallback", status, "cudaError callbackFunc:ptr userData:ptr callback_out:ptr")
SHAPE_9c4e6642(cudaLogsUnregisterCallback, "cudaLogsUnregisterCallback", status, "cudaError callback:ptr")
SHAPE_ec268805(cudaMemAdvise, "cudaMemAdvise", status, "cudaError devPtr:ptr count:u64 advice:cudaMemoryAdvise location:struct")
K_cc99ab47(cudaMemDiscardAndPrefetchBatchAsync)
K_cc99ab47(cudaMemDiscardAndPrefetchBatchAsync_ptsz)
K_44f0b536(cudaMemDiscardBatchAsync)
K_44f0b536(cudaMemDiscardBatchAsync_ptsz)
K_0369f1ed(cudaMemGetDefaultMemPool)
SHAPE_e506f5b3(cudaMemGetLocationInfo, "cudaMemGetLocationInfo", status, "cudaError devPtr:ptr size:u64 summaryGranularity:u64 samplingGranularity:u64 location_out:ptr")
K_0369f1ed(cudaMemGetMemPool)
K_029b4e9f(cudaMemPrefetchAsync)
K_029b4e9f(cudaMemPrefetchAsync_ptsz)
K_cc99ab47(cudaMemPrefetchBatchAsync)
K_cc99ab47(cudaMemPrefetchBatchAsync_ptsz)
SHAPE_ea210232(cudaMemSetMemPool, "cudaMemSetMemPool", status, "cudaError location:ptr type:cudaMemAllocationType memPool:ptr")
K_4f2f74e9(cudaMemcpy3DBatchAsync)
K_4f2f74e9(cudaMemcpy3DBatchAsync_ptsz)
K_be9c94f2(cudaMemcpy3DWithAttributesAsync)
K_be9c94f2(cudaMemcpy3DWithAttributesAsync_ptsz)
K_2939b613(cudaMemcpyBatchAsync)
K_2939b613(cudaMemcpyBatchAsync_ptsz)
K_f3a2f1ca(cudaMemcpyWithAttributesAsync)
K_f3a2f1ca(cudaMemcpyWithAttributesAsync_ptsz)
K_a6e30986(cudaSignalExternalSemaphoresAsync)
K_a6e30986(cudaSignalExternalSemaphoresAsync_ptsz)
K_c8948446(cudaStreamBeginRecaptureToGraph)
K_c8948446(cudaStreamBeginRecaptureToGraph_ptsz)
K_e190ad43(cudaStreamGetCaptureInfo)
K_e190ad43(cudaStreamGetCaptureInfo_ptsz)
K_58a81934(cudaStreamGetDevResource)
K_58a81934(cudaStreamGetDevResource_ptsz)
K_a31618b5(cudaStreamUpdateCaptureDependencies)
K_a31618b5(cudaStreamUpdateCaptureDependencies_ptsz)
K_a6e30986(cudaWaitExternalSemaphoresAsync)
K_a6e30986(cudaWaitExternalSemaphoresAsync_ptsz)

}  // namespace cudalib::detail
