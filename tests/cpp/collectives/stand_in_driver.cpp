// A driver with one device, whose memory is the host's and whose streams are always idle.
#include <cstdlib>
#include <cstring>

namespace {

int only_handle;
thread_local int context_depth = 0;

template <class T>
int set(T* output, T value) {
  *output = value;
  return 0;
}

}  // namespace

// Arguments that a function ignores are left out, which every supported ABI allows.
#define SUCCEEDS(name) \
  int name() { return 0; }
#define GIVES_HANDLE(name) \
  int name(void** handle) { return set<void*>(handle, &only_handle); }
#define COPIES(name)                                        \
  int name(void* to, const void* from, std::size_t bytes) { \
    std::memmove(to, from, bytes);                          \
    return 0;                                               \
  }

extern "C" {

SUCCEEDS(cuInit)
SUCCEEDS(cuDevicePrimaryCtxRelease_v2)
SUCCEEDS(cuEventDestroy_v2)
SUCCEEDS(cuEventRecord)
SUCCEEDS(cuMemHostRegister_v2)
SUCCEEDS(cuMemHostUnregister)
SUCCEEDS(cuStreamDestroy_v2)
SUCCEEDS(cuStreamQuery)
SUCCEEDS(cuStreamSynchronize)
SUCCEEDS(cuStreamWaitEvent)
GIVES_HANDLE(cuDevicePrimaryCtxRetain)
GIVES_HANDLE(cuEventCreate)
GIVES_HANDLE(cuStreamCreate)
COPIES(cuMemcpyDtoDAsync_v2)
COPIES(cuMemcpyDtoHAsync_v2)
COPIES(cuMemcpyHtoDAsync_v2)

int cuDriverGetVersion(int* version) { return set(version, 13000); }
int cuDeviceGetCount(int* count) { return set(count, 1); }
int cuCtxGetDevice(int* device) { return set(device, 0); }
int cuCtxGetId(void*, unsigned long long* id) { return set(id, 1ULL); }
int cuCtxGetCurrent(int** context) { return set(context, context_depth ? &only_handle : nullptr); }
int cuCtxPushCurrent_v2() { return set(&context_depth, context_depth + 1); }
int cuCtxPopCurrent_v2() { return set(&context_depth, context_depth - 1); }
int cuStreamGetCtx(void*, int** context) { return set(context, &only_handle); }
int cuStreamIsCapturing(void*, int* status) { return set(status, 0); }

int cuMemAlloc_v2(void** memory, std::size_t bytes) { return set(memory, std::malloc(bytes)); }
int cuMemHostAlloc(void** memory, std::size_t bytes) { return cuMemAlloc_v2(memory, bytes); }
int cuMemHostGetDevicePointer_v2(void** mapped, void* memory) { return set(mapped, memory); }
int cuMemGetInfo_v2(std::size_t* free, std::size_t* total) { return set(free, *total = 1U << 30U); }
int cuMemFreeHost(void* memory) {
  std::free(memory);
  return 0;
}
int cuMemFree_v2(void* memory) { return cuMemFreeHost(memory); }

int cuPointerGetAttributes(unsigned count, const int* attributes, void** values) {
  enum { context = 1, memory_type = 2, device_memory = 2 };
  for (unsigned i = 0; i < count; ++i) {
    if (attributes[i] == context) set(static_cast<int**>(values[i]), &only_handle);
    if (attributes[i] == memory_type) set<int>(static_cast<int*>(values[i]), device_memory);
  }
  return 0;
}
}
