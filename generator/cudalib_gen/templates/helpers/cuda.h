#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
/* A caller that names neither default stream gets the one that its file is compiled for. */
static inline CUresult cuGetProcAddress_v2_ptsz(const char* name, void** function, int version,
                                                cuuint64_t flags,
                                                CUdriverProcAddressQueryResult* found) {
  const cuuint64_t per_thread = CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  const cuuint64_t implied = flags & CU_GET_PROC_ADDRESS_LEGACY_STREAM ? 0 : per_thread;
  return cuGetProcAddress_v2(name, function, version, flags | implied, found);
}
#define cuGetProcAddress_v2 cuGetProcAddress_v2_ptsz
#endif
