// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(CUcontext)
CUDALIB_TYPE(CUdevice)
CUDALIB_TYPE(CUevent)
CUDALIB_TYPE(CUstream)
CUDALIB_TYPE(cudaEvent_t)
CUDALIB_TYPE(cudaStream_t)
CUDALIB_TYPE(nvtxDomainHandle_t)
CUDALIB_TYPE(nvtxEventAttributes_t)
CUDALIB_TYPE(nvtxRangeId_t)
CUDALIB_TYPE(nvtxResourceAttributes_t)
CUDALIB_TYPE(nvtxResourceHandle_t)
CUDALIB_TYPE(nvtxStringHandle_t)
CUDALIB_TYPE(nvtxSyncUserAttributes_t)
CUDALIB_TYPE(nvtxSyncUser_t)
#define CUDALIB_33530beb(N_, C_) template <int... L_> void N_(nvtxSyncUser_t handle) { C_(handle, L_...); detail::throw_if_missing("nvtx", #C_); }
template <int... L_> nvtxDomainHandle_t domain_create(const char *name) { auto returned = detail::found(nvtxDomainCreateA(name, L_...), "nvtx", "nvtxDomainCreateA"); return returned; }
template <int... L_> void domain_destroy(detail::Ending<nvtxDomainHandle_t> domain) { nvtxDomainDestroy(domain.raw, L_...); detail::throw_if_missing("nvtx", "nvtxDomainDestroy"); }
template <int... L_> void domain_mark_ex(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *eventAttrib) { nvtxDomainMarkEx(domain, eventAttrib, L_...); detail::throw_if_missing("nvtx", "nvtxDomainMarkEx"); }
template <int... L_> void domain_name_category(nvtxDomainHandle_t domain, uint32_t category, const char *name) { nvtxDomainNameCategoryA(domain, category, name, L_...); detail::throw_if_missing("nvtx", "nvtxDomainNameCategoryA"); }
template <int... L_> void domain_range_end(nvtxDomainHandle_t domain, nvtxRangeId_t id) { nvtxDomainRangeEnd(domain, id, L_...); detail::throw_if_missing("nvtx", "nvtxDomainRangeEnd"); }
template <int... L_> int domain_range_pop(nvtxDomainHandle_t domain) { auto returned = detail::found(nvtxDomainRangePop(domain, L_...), "nvtx", "nvtxDomainRangePop"); return returned; }
template <int... L_> int domain_range_push_ex(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *eventAttrib) { auto returned = detail::found(nvtxDomainRangePushEx(domain, eventAttrib, L_...), "nvtx", "nvtxDomainRangePushEx"); return returned; }
template <int... L_> nvtxRangeId_t domain_range_start_ex(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *eventAttrib) { auto returned = detail::found(nvtxDomainRangeStartEx(domain, eventAttrib, L_...), "nvtx", "nvtxDomainRangeStartEx"); return returned; }
template <int... L_> nvtxStringHandle_t domain_register_string(nvtxDomainHandle_t domain, const char *string) { auto returned = detail::found(nvtxDomainRegisterStringA(domain, string, L_...), "nvtx", "nvtxDomainRegisterStringA"); return returned; }
template <int... L_> nvtxResourceHandle_t domain_resource_create(nvtxDomainHandle_t domain, const nvtxResourceAttributes_t *attribs) { auto returned = detail::found(nvtxDomainResourceCreate(domain, const_cast<nvtxResourceAttributes_t *>(attribs), L_...), "nvtx", "nvtxDomainResourceCreate"); return returned; }
template <int... L_> void domain_resource_destroy(detail::Ending<nvtxResourceHandle_t> resource) { nvtxDomainResourceDestroy(resource.raw, L_...); detail::throw_if_missing("nvtx", "nvtxDomainResourceDestroy"); }
CUDALIB_33530beb(domain_sync_user_acquire_failed,nvtxDomainSyncUserAcquireFailed)
CUDALIB_33530beb(domain_sync_user_acquire_start,nvtxDomainSyncUserAcquireStart)
CUDALIB_33530beb(domain_sync_user_acquire_success,nvtxDomainSyncUserAcquireSuccess)
CUDALIB_33530beb(domain_sync_user_releasing,nvtxDomainSyncUserReleasing)
template <int... L_> nvtxSyncUser_t domain_sync_user_create(nvtxDomainHandle_t domain, const nvtxSyncUserAttributes_t *attribs) { auto returned = detail::found(nvtxDomainSyncUserCreate(domain, attribs, L_...), "nvtx", "nvtxDomainSyncUserCreate"); return returned; }
template <int... L_> void domain_sync_user_destroy(detail::Ending<nvtxSyncUser_t> handle) { nvtxDomainSyncUserDestroy(handle.raw, L_...); detail::throw_if_missing("nvtx", "nvtxDomainSyncUserDestroy"); }
template <int... L_> void initialize(const void *reserved) { nvtxInitialize(reserved, L_...); detail::throw_if_missing("nvtx", "nvtxInitialize"); }
template <int... L_> void mark(const char *message) { nvtxMarkA(message, L_...); detail::throw_if_missing("nvtx", "nvtxMarkA"); }
template <int... L_> void mark_ex(const nvtxEventAttributes_t *eventAttrib) { nvtxMarkEx(eventAttrib, L_...); detail::throw_if_missing("nvtx", "nvtxMarkEx"); }
template <int... L_> void name_category(uint32_t category, const char *name) { nvtxNameCategoryA(category, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameCategoryA"); }
template <int... L_> void name_cu_context(CUcontext context, const char *name) { nvtxNameCuContextA(context, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameCuContextA"); }
template <int... L_> void name_cu_device(CUdevice device, const char *name) { nvtxNameCuDeviceA(device, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameCuDeviceA"); }
template <int... L_> void name_cu_event(CUevent event, const char *name) { nvtxNameCuEventA(event, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameCuEventA"); }
template <int... L_> void name_cu_stream(CUstream stream, const char *name) { nvtxNameCuStreamA(stream, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameCuStreamA"); }
template <int... L_> void name_cuda_device(int device, const char *name) { nvtxNameCudaDeviceA(device, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameCudaDeviceA"); }
template <int... L_> void name_cuda_event(cudaEvent_t event, const char *name) { nvtxNameCudaEventA(event, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameCudaEventA"); }
template <int... L_> void name_cuda_stream(cudaStream_t stream, const char *name) { nvtxNameCudaStreamA(stream, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameCudaStreamA"); }
template <int... L_> void name_os_thread(uint32_t threadId, const char *name) { nvtxNameOsThreadA(threadId, name, L_...); detail::throw_if_missing("nvtx", "nvtxNameOsThreadA"); }
template <int... L_> void range_end(nvtxRangeId_t id) { nvtxRangeEnd(id, L_...); detail::throw_if_missing("nvtx", "nvtxRangeEnd"); }
template <int... L_> int range_pop() { auto returned = detail::found(nvtxRangePop(L_...), "nvtx", "nvtxRangePop"); return returned; }
template <int... L_> int range_push(const char *message) { auto returned = detail::found(nvtxRangePushA(message, L_...), "nvtx", "nvtxRangePushA"); return returned; }
template <int... L_> int range_push_ex(const nvtxEventAttributes_t *eventAttrib) { auto returned = detail::found(nvtxRangePushEx(eventAttrib, L_...), "nvtx", "nvtxRangePushEx"); return returned; }
template <int... L_> nvtxRangeId_t range_start(const char *message) { auto returned = detail::found(nvtxRangeStartA(message, L_...), "nvtx", "nvtxRangeStartA"); return returned; }
template <int... L_> nvtxRangeId_t range_start_ex(const nvtxEventAttributes_t *eventAttrib) { auto returned = detail::found(nvtxRangeStartEx(eventAttrib, L_...), "nvtx", "nvtxRangeStartEx"); return returned; }
