// Declared apart from any header, as the libraries export them.
#include <cstddef>
#include <cstdint>

#include "versioned.hpp"

#ifdef _WIN32
#define EXPORT extern "C" __declspec(dllexport)
#else
#define EXPORT extern "C" __attribute__((visibility("default")))
#endif

namespace {

template <class T, class Value>
int give(T* output, Value value) {
  *output = static_cast<T>(value);
  return 0;
}

struct ConfigStart {
  std::size_t size;
  unsigned magic;
  unsigned version;
};

}  // namespace

EXPORT int cuInit(unsigned flags) { return flags == 0 ? 0 : 1; }
EXPORT int cuDriverGetVersion(int* version) { return give(version, 13070); }
EXPORT int cuDeviceTotalMem(unsigned* bytes, int) { return give(bytes, 0xffffffffU); }
EXPORT int cuDeviceTotalMem_v2(std::size_t* bytes, int) { return give(bytes, 80ULL << 30); }
EXPORT int cuCtxGetDevice(int* device) { return give(device, 3); }
EXPORT int cuCtxGetDevice_v2(int* device, std::uintptr_t context) { return give(device, context); }
EXPORT int cuStreamGetPriority(void*, int* priority) { return give(priority, 1); }
EXPORT int cuStreamGetPriority_ptsz(void*, int* priority) { return give(priority, 2); }
EXPORT int cuDeviceGet(int* device, int ordinal) { return give(device, ordinal + 100); }
EXPORT int cuDeviceGetAttribute(int* value, int attribute, int device) {
  return give(value, 1000 * attribute + device);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
EXPORT int VERSIONED(nvJitLinkGetErrorLogSize, MAJOR, 0)(void*, std::size_t* size) {
  return give(size, 77);
}

EXPORT int ncclGetVersion(int* version) { return give(version, 29900); }
EXPORT int ncclCommSplit(void*, int, int, ConfigStart* seen, const ConfigStart* config) {
  return give(seen, *config);
}
EXPORT int ncclGroupStart() { return 2; }
