#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "device.hpp"

namespace emulator {
namespace {

enum Status { ok = 0, invalid_value = 1, out_of_memory = 2, no_context = 201, destroyed = 709 };

constexpr std::size_t capacity = std::size_t{1} << 30U;

struct Range {
  std::size_t bytes;
  bool on_host;
};

struct Device {
  std::recursive_mutex mutex;
  unsigned long long id = 0;
  bool running = false;
  std::map<std::uintptr_t, Range> ranges;
  std::size_t used = 0;
  std::map<const void*, std::vector<std::function<void()>>> queues;  // the legacy stream's is null
};

// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
Device& device = *new Device;
thread_local int pushes = 0;

using Lock = std::lock_guard<std::recursive_mutex>;

/// All streams are blocking ones.
const void* queue_of(Stream stream) {
  const auto number = reinterpret_cast<std::uintptr_t>(stream);
  if (number == 2) return &pushes;
  return number < 2 ? nullptr : stream;
}

bool is_legacy(Stream stream) { return queue_of(stream) == nullptr; }

void drain(const void* queue) {
  for (const auto& work : std::exchange(device.queues[queue], {})) work();
}

void drain_others() {
  for (const auto& [queue, work] : device.queues) {
    if (queue != nullptr) drain(queue);
  }
}

auto range_at(const void* pointer) {
  const auto address = reinterpret_cast<std::uintptr_t>(pointer);
  auto range = device.ranges.upper_bound(address);
  if (range == device.ranges.begin()) return device.ranges.end();
  --range;
  return address < range->first + range->second.bytes ? range : device.ranges.end();
}

int add_range(void* start, Range range) {
  if (current_context() == 0) return no_context;
  device.ranges[reinterpret_cast<std::uintptr_t>(start)] = range;
  return ok;
}

void release(std::uintptr_t start, Range range) {
  if (range.on_host) return;
  device.used -= range.bytes;
  std::free(reinterpret_cast<void*>(start));
}

int remove_range(void* start) {
  const Lock lock(device.mutex);
  if (const int status = synchronize(nullptr)) return status;
  const auto node = device.ranges.extract(reinterpret_cast<std::uintptr_t>(start));
  if (!node) std::abort();  // freed twice, or after a reset
  release(node.key(), node.mapped());
  return ok;
}

int copy(void* to, const void* from, std::size_t bytes, Stream stream, const void* device_side) {
  if (!on_device(device_side, bytes)) return invalid_value;
  const int status = enqueue(stream, [=] { std::memcpy(to, from, bytes); });
  const bool pageable = !on_device(to, bytes) || !on_device(from, bytes);
  return status == ok && pageable ? synchronize(stream) : status;
}

template <class T>
int give(T* output, T value) {
  *output = value;
  return ok;
}

}  // namespace

unsigned long long current_context() {
  const Lock lock(device.mutex);
  return pushes > 0 && device.running ? device.id : 0;
}

bool on_device(const void* start, std::size_t bytes) {
  const Lock lock(device.mutex);
  const auto range = range_at(start);
  return range != device.ranges.end() &&
         range == range_at(static_cast<const char*>(start) + bytes - 1);
}

int enqueue(Stream stream, std::function<void()> work) {
  const Lock lock(device.mutex);
  if (current_context() == 0) return no_context;
  is_legacy(stream) ? drain_others() : drain(nullptr);
  device.queues[queue_of(stream)].push_back(std::move(work));
  return ok;
}

int synchronize(Stream stream) {
  const Lock lock(device.mutex);
  if (current_context() == 0) return no_context;
  drain(nullptr);
  is_legacy(stream) ? drain_others() : drain(queue_of(stream));
  return ok;
}

extern "C" {

int cuInit(unsigned) { return ok; }
int cuDriverGetVersion(int* version) { return give(version, 13000); }
int cuDeviceGetCount(int* count) { return give(count, 1); }
int cuCtxGetDevice(int* ordinal) { return give(ordinal, 0); }
int cuCtxGetCurrent(Device** context) { return give(context, pushes > 0 ? &device : nullptr); }
int cuCtxPushCurrent_v2(Device*) { return give(&pushes, pushes + 1); }
int cuCtxPopCurrent_v2(Device**) { return give(&pushes, pushes - 1); }
int cuCtxSynchronize() { return synchronize(nullptr); }
int cuStreamSynchronize(Stream stream) { return synchronize(stream); }

int cuStreamCreate(char** stream, unsigned) {
  static std::array<char, 1 << 16> handles;
  static std::atomic<std::size_t> made{0};
  return give(stream, &handles.at(made++));
}

int cuStreamDestroy_v2(Stream) { return ok; }
int cuStreamGetId(Stream stream, Stream* id) { return give(id, stream); }
int cuStreamGetCtx(Stream, Device** context) { return give(context, &device); }

// A wait for an event runs its stream's work there and then.
int cuEventCreate(Stream** event, unsigned) { return give(event, new Stream); }
int cuEventRecord(Stream* event, Stream stream) { return give(event, stream); }
int cuEventQuery(Stream* event) { return synchronize(*event); }
int cuStreamWaitEvent(Stream, Stream* event, unsigned) { return synchronize(*event); }

int cuEventDestroy_v2(Stream* event) {
  delete event;
  return ok;
}

int cuCtxGetId(Device* context, unsigned long long* id) {
  if (context == nullptr && pushes == 0) return no_context;
  const Lock lock(device.mutex);
  return device.running ? give(id, device.id) : destroyed;
}

int cuDevicePrimaryCtxRetain(Device** context, int) {
  const Lock lock(device.mutex);
  if (!std::exchange(device.running, true)) ++device.id;
  return give(context, &device);
}

int cuDevicePrimaryCtxReset_v2(int) {
  const Lock lock(device.mutex);
  device.running = false;
  device.queues.clear();
  for (const auto& [start, range] : std::exchange(device.ranges, {})) release(start, range);
  return ok;
}

int cuMemGetInfo_v2(std::size_t* free, std::size_t* total) {
  const Lock lock(device.mutex);
  *total = capacity;
  return give(free, capacity - device.used);
}

int cuMemAlloc_v2(void** start, std::size_t bytes) {
  const Lock lock(device.mutex);
  if (bytes > capacity - device.used) return out_of_memory;
  device.used += bytes;
  *start = std::malloc(bytes);
  return add_range(*start, {bytes, false});
}

int cuMemHostRegister_v2(void* start, std::size_t bytes, unsigned) {
  const Lock lock(device.mutex);
  return add_range(start, {bytes, true});
}

int cuMemFree_v2(void* start) { return remove_range(start); }
int cuMemHostUnregister(void* start) { return remove_range(start); }
int cuMemHostGetDevicePointer_v2(void** mapped, void* host, unsigned) { return give(mapped, host); }

int cuPointerGetAttributes(unsigned count, const int* names, void** values, const void* pointer) {
  enum Name { context = 1, memory_type = 2, range_start = 11, range_size = 12 };
  const Lock lock(device.mutex);
  const auto range = range_at(pointer);
  for (unsigned index = 0; index < count && range != device.ranges.end(); ++index) {
    void* value = values[index];
    if (names[index] == context) give(static_cast<Device**>(value), &device);
    if (names[index] == memory_type) give(static_cast<int*>(value), range->second.on_host ? 1 : 2);
    if (names[index] == range_start) give(static_cast<std::uintptr_t*>(value), range->first);
    if (names[index] == range_size) give(static_cast<std::size_t*>(value), range->second.bytes);
  }
  return ok;
}

int cuMemcpyHtoDAsync_v2(void* to, const void* from, std::size_t bytes, Stream stream) {
  return copy(to, from, bytes, stream, to);
}

int cuMemcpyDtoHAsync_v2(void* to, const void* from, std::size_t bytes, Stream stream) {
  return copy(to, from, bytes, stream, from);
}

int cuMemcpyDtoDAsync_v2(void* to, const void* from, std::size_t bytes, Stream stream) {
  return on_device(from, bytes) ? copy(to, from, bytes, stream, to) : invalid_value;
}

int cuMemsetD8Async(void* to, unsigned char value, std::size_t bytes, Stream stream) {
  if (!on_device(to, bytes)) return invalid_value;
  return enqueue(stream, [=] { std::memset(to, value, bytes); });
}

}  // extern "C"

}  // namespace emulator
