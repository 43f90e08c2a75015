// Written by cudalib-gen. Do not edit.
const Files cudart_files[] = {
    {12, "libcudart.so.12", "cudart64_12.dll", "nvidia-cuda-runtime-cu12", "cuda_runtime", ""},
    {13, "libcudart.so.13", "cudart64_13.dll", "nvidia-cuda-runtime", "cu13", ""},
};
extern const LibrarySpec cudart;
const LibrarySpec cudart{
    "cudart",
    cudart_files,
    {},
    {},
    {},
    {},
    "",
    "cudaRuntimeGetVersion",
    VersionStyle::output,
    {"", "", 0, 0},
    {},
    static_cast<int>(303),
    {
        {},
        {},
        {},
    },
    false,
    false,
    false,
    false,
    {1000, 10},
    {},
    true,
"0 cudaSuccess\0"
"1 cudaErrorInvalidValue\0"
"2 cudaErrorMemoryAllocation\0"
"3 cudaErrorInitializationError\0"
"4 cudaErrorCudartUnloading\0"
"5 cudaErrorProfilerDisabled\0"
"6 cudaErrorProfilerNotInitialized\0"
"7 cudaErrorProfilerAlreadyStarted\0"
"8 cudaErrorProfilerAlreadyStopped\0"
"9 cudaErrorInvalidConfiguration\0"
"12 cudaErrorInvalidPitchValue\0"
"13 cudaErrorInvalidSymbol\0"
"16 cudaErrorInvalidHostPointer\0"
"17 cudaErrorInvalidDevicePointer\0"
"18 cudaErrorInvalidTexture\0"
"19 cudaErrorInvalidTextureBinding\0"
"20 cudaErrorInvalidChannelDescriptor\0"
"21 cudaErrorInvalidMemcpyDirection\0"
"22 cudaErrorAddressOfConstant\0"
"23 cudaErrorTextureFetchFailed\0"
"24 cudaErrorTextureNotBound\0"
"25 cudaErrorSynchronizationError\0"
"26 cudaErrorInvalidFilterSetting\0"
"27 cudaErrorInvalidNormSetting\0"
"28 cudaErrorMixedDeviceExecution\0"
"31 cudaErrorNotYetImplemented\0"
"32 cudaErrorMemoryValueTooLarge\0"
"34 cudaErrorStubLibrary\0"
"35 cudaErrorInsufficientDriver\0"
"36 cudaErrorCallRequiresNewerDriver\0"
"37 cudaErrorInvalidSurface\0"
"43 cudaErrorDuplicateVariableName\0"
"44 cudaErrorDuplicateTextureName\0"
"45 cudaErrorDuplicateSurfaceName\0"
"46 cudaErrorDevicesUnavailable\0"
"49 cudaErrorIncompatibleDriverContext\0"
"52 cudaErrorMissingConfiguration\0"
"53 cudaErrorPriorLaunchFailure\0"
"65 cudaErrorLaunchMaxDepthExceeded\0"
"66 cudaErrorLaunchFileScopedTex\0"
"67 cudaErrorLaunchFileScopedSurf\0"
"68 cudaErrorSyncDepthExceeded\0"
"69 cudaErrorLaunchPendingCountExceeded\0"
"98 cudaErrorInvalidDeviceFunction\0"
"100 cudaErrorNoDevice\0"
"101 cudaErrorInvalidDevice\0"
"102 cudaErrorDeviceNotLicensed\0"
"103 cudaErrorSoftwareValidityNotEstablished\0"
"127 cudaErrorStartupFailure\0"
"200 cudaErrorInvalidKernelImage\0"
"201 cudaErrorDeviceUninitialized\0"
"205 cudaErrorMapBufferObjectFailed\0"
"206 cudaErrorUnmapBufferObjectFailed\0"
"207 cudaErrorArrayIsMapped\0"
"208 cudaErrorAlreadyMapped\0"
"209 cudaErrorNoKernelImageForDevice\0"
"210 cudaErrorAlreadyAcquired\0"
"211 cudaErrorNotMapped\0"
"212 cudaErrorNotMappedAsArray\0"
"213 cudaErrorNotMappedAsPointer\0"
"214 cudaErrorECCUncorrectable\0"
"215 cudaErrorUnsupportedLimit\0"
"216 cudaErrorDeviceAlreadyInUse\0"
"217 cudaErrorPeerAccessUnsupported\0"
"218 cudaErrorInvalidPtx\0"
"219 cudaErrorInvalidGraphicsContext\0"
"220 cudaErrorNvlinkUncorrectable\0"
"221 cudaErrorJitCompilerNotFound\0"
"222 cudaErrorUnsupportedPtxVersion\0"
"223 cudaErrorJitCompilationDisabled\0"
"224 cudaErrorUnsupportedExecAffinity\0"
"225 cudaErrorUnsupportedDevSideSync\0"
"226 cudaErrorContained\0"
"300 cudaErrorInvalidSource\0"
"301 cudaErrorFileNotFound\0"
"302 cudaErrorSharedObjectSymbolNotFound\0"
"303 cudaErrorSharedObjectInitFailed\0"
"304 cudaErrorOperatingSystem\0"
"400 cudaErrorInvalidResourceHandle\0"
"401 cudaErrorIllegalState\0"
"402 cudaErrorLossyQuery\0"
"500 cudaErrorSymbolNotFound\0"
"600 cudaErrorNotReady\0"
"700 cudaErrorIllegalAddress\0"
"701 cudaErrorLaunchOutOfResources\0"
"702 cudaErrorLaunchTimeout\0"
"703 cudaErrorLaunchIncompatibleTexturing\0"
"704 cudaErrorPeerAccessAlreadyEnabled\0"
"705 cudaErrorPeerAccessNotEnabled\0"
"708 cudaErrorSetOnActiveProcess\0"
"709 cudaErrorContextIsDestroyed\0"
"710 cudaErrorAssert\0"
"711 cudaErrorTooManyPeers\0"
"712 cudaErrorHostMemoryAlreadyRegistered\0"
"713 cudaErrorHostMemoryNotRegistered\0"
"714 cudaErrorHardwareStackError\0"
"715 cudaErrorIllegalInstruction\0"
"716 cudaErrorMisalignedAddress\0"
"717 cudaErrorInvalidAddressSpace\0"
"718 cudaErrorInvalidPc\0"
"719 cudaErrorLaunchFailure\0"
"720 cudaErrorCooperativeLaunchTooLarge\0"
"721 cudaErrorTensorMemoryLeak\0"
"800 cudaErrorNotPermitted\0"
"801 cudaErrorNotSupported\0"
"802 cudaErrorSystemNotReady\0"
"803 cudaErrorSystemDriverMismatch\0"
"804 cudaErrorCompatNotSupportedOnDevice\0"
"805 cudaErrorMpsConnectionFailed\0"
"806 cudaErrorMpsRpcFailure\0"
"807 cudaErrorMpsServerNotReady\0"
"808 cudaErrorMpsMaxClientsReached\0"
"809 cudaErrorMpsMaxConnectionsReached\0"
"810 cudaErrorMpsClientTerminated\0"
"811 cudaErrorCdpNotSupported\0"
"812 cudaErrorCdpVersionMismatch\0"
"900 cudaErrorStreamCaptureUnsupported\0"
"901 cudaErrorStreamCaptureInvalidated\0"
"902 cudaErrorStreamCaptureMerge\0"
"903 cudaErrorStreamCaptureUnmatched\0"
"904 cudaErrorStreamCaptureUnjoined\0"
"905 cudaErrorStreamCaptureIsolation\0"
"906 cudaErrorStreamCaptureImplicit\0"
"907 cudaErrorCapturedEvent\0"
"908 cudaErrorStreamCaptureWrongThread\0"
"909 cudaErrorTimeout\0"
"910 cudaErrorGraphExecUpdateFailure\0"
"911 cudaErrorExternalDevice\0"
"912 cudaErrorInvalidClusterSize\0"
"913 cudaErrorFunctionNotLoaded\0"
"914 cudaErrorInvalidResourceType\0"
"915 cudaErrorInvalidResourceConfiguration\0"
"999 cudaErrorUnknown\0"
"10000 cudaErrorApiFailureBase\0"
    "",
};
