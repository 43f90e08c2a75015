// Written by cudalib-gen. Do not edit.
constexpr int earlier_major = 12;

constexpr Move moves_of_cudaDeviceProp[] = {
    {0, 0, 284},
    {288, 288, 60},
    {352, 352, 32},
    {384, 388, 4},
    {388, 396, 8},
    {396, 408, 8},
    {404, 420, 188},
    {592, 612, 28},
    {624, 640, 28},
    {652, 672, 20},
    {672, 696, 24},
    {704, 728, 52},
};
constexpr Move moves_of_cudaPointerAttributes[] = {
    {0, 0, 24},
};
constexpr Move moves_of_cudaResourceDesc[] = {
    {0, 0, 4},
    {8, 8, 28},
    {40, 40, 24},
};

std::atomic<void*> earlier_cuMemcpy3DBatchAsync_v2;
CUDALIB_ERASED_CALL i32 adapt_cuMemcpy3DBatchAsync_v2(u64 a0, ptr a1, u64 a2, ptr a3) {
  Word unwanted = 0;
  const auto status = reinterpret_cast<i32 (*)(u64, ptr, ptr, u64, ptr)>(earlier_cuMemcpy3DBatchAsync_v2.load())(a0, a1, &unwanted, a2, a3);
  return status;
}
std::atomic<void*> earlier_cuMemcpy3DBatchAsync_v2_ptsz;
CUDALIB_ERASED_CALL i32 adapt_cuMemcpy3DBatchAsync_v2_ptsz(u64 a0, ptr a1, u64 a2, ptr a3) {
  Word unwanted = 0;
  const auto status = reinterpret_cast<i32 (*)(u64, ptr, ptr, u64, ptr)>(earlier_cuMemcpy3DBatchAsync_v2_ptsz.load())(a0, a1, &unwanted, a2, a3);
  return status;
}
std::atomic<void*> earlier_cuMemcpyBatchAsync_v2;
CUDALIB_ERASED_CALL i32 adapt_cuMemcpyBatchAsync_v2(ptr a0, ptr a1, ptr a2, u64 a3, ptr a4, ptr a5, u64 a6, ptr a7) {
  Word unwanted = 0;
  const auto status = reinterpret_cast<i32 (*)(ptr, ptr, ptr, u64, ptr, ptr, u64, ptr, ptr)>(earlier_cuMemcpyBatchAsync_v2.load())(a0, a1, a2, a3, a4, a5, a6, &unwanted, a7);
  return status;
}
std::atomic<void*> earlier_cuMemcpyBatchAsync_v2_ptsz;
CUDALIB_ERASED_CALL i32 adapt_cuMemcpyBatchAsync_v2_ptsz(ptr a0, ptr a1, ptr a2, u64 a3, ptr a4, ptr a5, u64 a6, ptr a7) {
  Word unwanted = 0;
  const auto status = reinterpret_cast<i32 (*)(ptr, ptr, ptr, u64, ptr, ptr, u64, ptr, ptr)>(earlier_cuMemcpyBatchAsync_v2_ptsz.load())(a0, a1, a2, a3, a4, a5, a6, &unwanted, a7);
  return status;
}
std::atomic<void*> earlier_cudaChooseDevice;
CUDALIB_ERASED_CALL i32 adapt_cudaChooseDevice(ptr a0, ptr a1) {
  Converted<1008, 1032> c1(a1, moves_of_cudaDeviceProp, true);
  const auto status = reinterpret_cast<i32 (*)(ptr, ptr)>(earlier_cudaChooseDevice.load())(a0, c1);
  return status;
}
std::atomic<void*> earlier_cudaGetDeviceProperties;
CUDALIB_ERASED_CALL i32 adapt_cudaGetDeviceProperties(ptr a0, i32 a1) {
  Converted<1008, 1032> c0(a0, moves_of_cudaDeviceProp, false);
  const auto status = reinterpret_cast<i32 (*)(ptr, i32)>(earlier_cudaGetDeviceProperties.load())(c0, a1);
  if (status == 0) c0.write_back();
  return status;
}
std::atomic<void*> earlier_cudaGetSurfaceObjectResourceDesc;
CUDALIB_ERASED_CALL i32 adapt_cudaGetSurfaceObjectResourceDesc(ptr a0, u64 a1) {
  Converted<144, 64> c0(a0, moves_of_cudaResourceDesc, false);
  const auto status = reinterpret_cast<i32 (*)(ptr, u64)>(earlier_cudaGetSurfaceObjectResourceDesc.load())(c0, a1);
  if (status == 0) c0.write_back();
  return status;
}
std::atomic<void*> earlier_cudaGetTextureObjectResourceDesc;
CUDALIB_ERASED_CALL i32 adapt_cudaGetTextureObjectResourceDesc(ptr a0, u64 a1) {
  Converted<144, 64> c0(a0, moves_of_cudaResourceDesc, false);
  const auto status = reinterpret_cast<i32 (*)(ptr, u64)>(earlier_cudaGetTextureObjectResourceDesc.load())(c0, a1);
  if (status == 0) c0.write_back();
  return status;
}
std::atomic<void*> earlier_cudaMemcpy3DBatchAsync;
CUDALIB_ERASED_CALL i32 adapt_cudaMemcpy3DBatchAsync(u64 a0, ptr a1, u64 a2, ptr a3) {
  Word unwanted = 0;
  const auto status = reinterpret_cast<i32 (*)(u64, ptr, ptr, u64, ptr)>(earlier_cudaMemcpy3DBatchAsync.load())(a0, a1, &unwanted, a2, a3);
  return status;
}
std::atomic<void*> earlier_cudaMemcpy3DBatchAsync_ptsz;
CUDALIB_ERASED_CALL i32 adapt_cudaMemcpy3DBatchAsync_ptsz(u64 a0, ptr a1, u64 a2, ptr a3) {
  Word unwanted = 0;
  const auto status = reinterpret_cast<i32 (*)(u64, ptr, ptr, u64, ptr)>(earlier_cudaMemcpy3DBatchAsync_ptsz.load())(a0, a1, &unwanted, a2, a3);
  return status;
}
std::atomic<void*> earlier_cudaMemcpyBatchAsync;
CUDALIB_ERASED_CALL i32 adapt_cudaMemcpyBatchAsync(ptr a0, ptr a1, ptr a2, u64 a3, ptr a4, ptr a5, u64 a6, ptr a7) {
  Word unwanted = 0;
  const auto status = reinterpret_cast<i32 (*)(ptr, ptr, ptr, u64, ptr, ptr, u64, ptr, ptr)>(earlier_cudaMemcpyBatchAsync.load())(a0, a1, a2, a3, a4, a5, a6, &unwanted, a7);
  return status;
}
std::atomic<void*> earlier_cudaMemcpyBatchAsync_ptsz;
CUDALIB_ERASED_CALL i32 adapt_cudaMemcpyBatchAsync_ptsz(ptr a0, ptr a1, ptr a2, u64 a3, ptr a4, ptr a5, u64 a6, ptr a7) {
  Word unwanted = 0;
  const auto status = reinterpret_cast<i32 (*)(ptr, ptr, ptr, u64, ptr, ptr, u64, ptr, ptr)>(earlier_cudaMemcpyBatchAsync_ptsz.load())(a0, a1, a2, a3, a4, a5, a6, &unwanted, a7);
  return status;
}
std::atomic<void*> earlier_cudaPointerGetAttributes;
CUDALIB_ERASED_CALL i32 adapt_cudaPointerGetAttributes(ptr a0, ptr a1) {
  Converted<88, 24> c0(a0, moves_of_cudaPointerAttributes, false);
  const auto status = reinterpret_cast<i32 (*)(ptr, ptr)>(earlier_cudaPointerGetAttributes.load())(c0, a1);
  if (status == 0) c0.write_back();
  return status;
}

constexpr Bridge bridges_of_cuda[] = {
    {"cuMemcpy3DBatchAsync_v2", "cuMemcpy3DBatchAsync", "", address_of<adapt_cuMemcpy3DBatchAsync_v2>, &earlier_cuMemcpy3DBatchAsync_v2},
    {"cuMemcpy3DBatchAsync_v2_ptsz", "cuMemcpy3DBatchAsync_ptsz", "", address_of<adapt_cuMemcpy3DBatchAsync_v2_ptsz>, &earlier_cuMemcpy3DBatchAsync_v2_ptsz},
    {"cuMemcpyBatchAsync_v2", "cuMemcpyBatchAsync", "", address_of<adapt_cuMemcpyBatchAsync_v2>, &earlier_cuMemcpyBatchAsync_v2},
    {"cuMemcpyBatchAsync_v2_ptsz", "cuMemcpyBatchAsync_ptsz", "", address_of<adapt_cuMemcpyBatchAsync_v2_ptsz>, &earlier_cuMemcpyBatchAsync_v2_ptsz},
};
constexpr Bridge bridges_of_cudart[] = {
    {"cudaChooseDevice", "cudaChooseDevice", "", address_of<adapt_cudaChooseDevice>, &earlier_cudaChooseDevice},
    {"cudaGetDeviceProperties", "cudaGetDeviceProperties_v2", "", address_of<adapt_cudaGetDeviceProperties>, &earlier_cudaGetDeviceProperties},
    {"cudaGetSurfaceObjectResourceDesc", "cudaGetSurfaceObjectResourceDesc", "", address_of<adapt_cudaGetSurfaceObjectResourceDesc>, &earlier_cudaGetSurfaceObjectResourceDesc},
    {"cudaGetTextureObjectResourceDesc", "cudaGetTextureObjectResourceDesc", "", address_of<adapt_cudaGetTextureObjectResourceDesc>, &earlier_cudaGetTextureObjectResourceDesc},
    {"cudaGraphAddDependencies", "cudaGraphAddDependencies_v2", ""},
    {"cudaGraphAddNode", "cudaGraphAddNode_v2", ""},
    {"cudaGraphGetEdges", "cudaGraphGetEdges_v2", ""},
    {"cudaGraphNodeGetDependencies", "cudaGraphNodeGetDependencies_v2", ""},
    {"cudaGraphNodeGetDependentNodes", "cudaGraphNodeGetDependentNodes_v2", ""},
    {"cudaGraphRemoveDependencies", "cudaGraphRemoveDependencies_v2", ""},
    {"cudaMemAdvise", "cudaMemAdvise_v2", ""},
    {"cudaMemPrefetchAsync", "cudaMemPrefetchAsync_v2", ""},
    {"cudaMemPrefetchAsync_ptsz", "cudaMemPrefetchAsync_v2_ptsz", ""},
    {"cudaMemcpy3DBatchAsync", "cudaMemcpy3DBatchAsync", "", address_of<adapt_cudaMemcpy3DBatchAsync>, &earlier_cudaMemcpy3DBatchAsync},
    {"cudaMemcpy3DBatchAsync_ptsz", "cudaMemcpy3DBatchAsync_ptsz", "", address_of<adapt_cudaMemcpy3DBatchAsync_ptsz>, &earlier_cudaMemcpy3DBatchAsync_ptsz},
    {"cudaMemcpyBatchAsync", "cudaMemcpyBatchAsync", "", address_of<adapt_cudaMemcpyBatchAsync>, &earlier_cudaMemcpyBatchAsync},
    {"cudaMemcpyBatchAsync_ptsz", "cudaMemcpyBatchAsync_ptsz", "", address_of<adapt_cudaMemcpyBatchAsync_ptsz>, &earlier_cudaMemcpyBatchAsync_ptsz},
    {"cudaPointerGetAttributes", "cudaPointerGetAttributes", "", address_of<adapt_cudaPointerGetAttributes>, &earlier_cudaPointerGetAttributes},
    {"cudaSignalExternalSemaphoresAsync", "cudaSignalExternalSemaphoresAsync_v2", ""},
    {"cudaSignalExternalSemaphoresAsync_ptsz", "cudaSignalExternalSemaphoresAsync_v2_ptsz", ""},
    {"cudaStreamGetCaptureInfo", "cudaStreamGetCaptureInfo_v3", ""},
    {"cudaStreamGetCaptureInfo_ptsz", "cudaStreamGetCaptureInfo_v3_ptsz", ""},
    {"cudaStreamUpdateCaptureDependencies", "cudaStreamUpdateCaptureDependencies_v2", ""},
    {"cudaStreamUpdateCaptureDependencies_ptsz", "cudaStreamUpdateCaptureDependencies_v2_ptsz", ""},
    {"cudaWaitExternalSemaphoresAsync", "cudaWaitExternalSemaphoresAsync_v2", ""},
    {"cudaWaitExternalSemaphoresAsync_ptsz", "cudaWaitExternalSemaphoresAsync_v2_ptsz", ""},
};
constexpr Bridge bridges_of_cufft[] = {
    {"cufftXtSetJITCallback", "__cufftXtSetJITCallback_12_7", ""},
};
constexpr Bridge bridges_of_nvJitLink[] = {
    {"__nvJitLinkAddData_13_0", "__nvJitLinkAddData_12_0", ""},
    {"__nvJitLinkAddFile_13_0", "__nvJitLinkAddFile_12_0", ""},
    {"__nvJitLinkComplete_13_0", "__nvJitLinkComplete_12_0", ""},
    {"__nvJitLinkCreate_13_0", "__nvJitLinkCreate_12_0", ""},
    {"__nvJitLinkDestroy_13_0", "__nvJitLinkDestroy_12_0", ""},
    {"__nvJitLinkGetErrorLog_13_0", "__nvJitLinkGetErrorLog_12_0", ""},
    {"__nvJitLinkGetErrorLogSize_13_0", "__nvJitLinkGetErrorLogSize_12_0", ""},
    {"__nvJitLinkGetInfoLog_13_0", "__nvJitLinkGetInfoLog_12_0", ""},
    {"__nvJitLinkGetInfoLogSize_13_0", "__nvJitLinkGetInfoLogSize_12_0", ""},
    {"__nvJitLinkGetLinkedCubin_13_0", "__nvJitLinkGetLinkedCubin_12_0", ""},
    {"__nvJitLinkGetLinkedCubinSize_13_0", "__nvJitLinkGetLinkedCubinSize_12_0", ""},
    {"__nvJitLinkGetLinkedPtx_13_0", "__nvJitLinkGetLinkedPtx_12_0", ""},
    {"__nvJitLinkGetLinkedPtxSize_13_0", "__nvJitLinkGetLinkedPtxSize_12_0", ""},
};
constexpr Compared compared[] = {
    {"cublas", {}},
    {"cublasLt", {}},
    {"cuda", bridges_of_cuda},
    {"cudart", bridges_of_cudart},
    {"cudnn", {}},
    {"cudss", {}},
    {"cufft", bridges_of_cufft},
    {"cufftw", {}},
    {"cufile", {}},
    {"cupti", {}},
    {"curand", {}},
    {"cusolver", {}},
    {"cusolverMg", {}},
    {"cusparse", {}},
    {"cusparseLt", {}},
    {"custatevec", {}},
    {"cutensor", {}},
    {"cutensornet", {}},
    {"mathdx", {}},
    {"nccl", {}},
    {"npp", {}},
    {"nppial", {}},
    {"nppicc", {}},
    {"nppidei", {}},
    {"nppif", {}},
    {"nppig", {}},
    {"nppim", {}},
    {"nppist", {}},
    {"nppisu", {}},
    {"nppitc", {}},
    {"npps", {}},
    {"nvJitLink", bridges_of_nvJitLink},
    {"nvcomp", {}},
    {"nvfatbin", {}},
    {"nvjpeg", {}},
    {"nvjpeg2k", {}},
    {"nvml", {}},
    {"nvrtc", {}},
    {"nvshmem", {}},
    {"nvtiff", {}},
    {"nvtx", {}},
    {"nvvm", {}},
};
