// A driver with one context, whose kernels take a set time and run when the test says so. It keeps
// the real one's rules on stream capture and on events that outlive their context.
#include <cstddef>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <utility>

#include "stand_in_driver.hpp"

namespace {

enum Status { success = 0, invalid_value = 1, invalid_handle = 400, not_ready = 600, unsafe = 900 };

struct Event {
  unsigned long long context_id;
  double time = 0;
  bool reached = false;
};

struct Gpu {
  std::mutex mutex;
  unsigned long long context_id = 1;
  double clock = 0;
  bool held = false;
  void* capturing = nullptr;
  bool capture_invalid = false;
  std::deque<Event> events;
};

Gpu& gpu = *new Gpu;  // NOLINT(bugprone-throwing-static-initialization)
thread_local int capture_mode = 0;

template <class Work>
int locked(Work work) {
  const std::lock_guard lock(gpu.mutex);
  return work();
}

template <class T>
int give(T* output, T value) {
  *output = value;
  return success;
}

Event& live(Event* event) {
  if (event->context_id != gpu.context_id) std::abort();
  return *event;
}

int query(Event* event) {
  if (gpu.capturing && capture_mode != 2) {
    gpu.capture_invalid = true;
    return unsafe;
  }
  return live(event).reached ? success : not_ready;
}

int launch(const StandInKernel* kernel, void* stream) {
  if (!kernel) return invalid_handle;
  return locked([&] {
    if (!stream || stream != gpu.capturing) gpu.clock += kernel->milliseconds;
    return success;
  });
}

}  // namespace

extern "C" {

int cuInit(unsigned flags) { return flags == 0 ? success : invalid_value; }
int cuDriverGetVersion(int* version) { return give(version, 13000); }
int cuDeviceGetAttribute(int* value, int attribute, int) { return give(value, attribute); }
int cuModuleGetFunction(void**, void*, const char*) { return success; }
int cuMemAlloc_v2(void*, std::size_t) { return success; }

int cuCtxGetCurrent(void** context) { return give<void*>(context, &gpu); }
int cuCtxGetDevice(int* device) { return give(device, 3); }
int cuCtxPushCurrent_v2(void*) { return success; }
int cuCtxPopCurrent_v2(void**) { return success; }
int cuStreamGetCtx(void*, void** context) { return cuCtxGetCurrent(context); }
int cuCtxGetId(void*, unsigned long long* id) {
  return locked([&] { return give(id, gpu.context_id); });
}
int cuDevicePrimaryCtxReset_v2(int) {
  return locked([] { return give(&gpu.context_id, gpu.context_id + 1); });
}

int cuThreadExchangeStreamCaptureMode(int* mode) {
  std::swap(*mode, capture_mode);
  return success;
}
int cuStreamBeginCapture_v2(void* stream, int) {
  return locked([&] { return give(&gpu.capturing, stream); });
}
int cuStreamEndCapture(void*, void**) {
  return locked([] {
    gpu.capturing = nullptr;
    return std::exchange(gpu.capture_invalid, false) ? unsafe : success;
  });
}
int cuStreamIsCapturing(void* stream, int* status) {
  return locked([&] { return give(status, stream && stream == gpu.capturing ? 1 : 0); });
}

int cuEventCreate(Event** event, unsigned) {
  return locked([&] { return give(event, &gpu.events.emplace_back(Event{gpu.context_id})); });
}
int cuEventRecord(Event* event, void* stream) {
  return locked([&] {
    gpu.capture_invalid |= stream && stream == gpu.capturing;
    return give(&live(event), Event{gpu.context_id, gpu.clock, !gpu.held});
  });
}
int cuEventQuery(Event* event) {
  return locked([&] { return query(event); });
}
int cuEventElapsedTime(float* milliseconds, Event* start, Event* end) {
  return locked([&] {
    *milliseconds = static_cast<float>(live(end).time - live(start).time);
    return query(end);
  });
}

int cuStreamQuery(void*) {
  return locked([] { return gpu.held ? not_ready : success; });
}
int cuCtxSynchronize() {
  return locked([] {
    for (Event& event : gpu.events) event.reached = true;
    return give(&gpu.held, false);
  });
}

int cuFuncGetName(const char** name, const StandInKernel* kernel) {
  return give(name, kernel->name);
}
int cuLaunchKernel(const StandInKernel* kernel, unsigned, unsigned, unsigned, unsigned, unsigned,
                   unsigned, unsigned, void* stream, void**, void**) {
  return launch(kernel, stream);
}
int cuLaunchKernel_ptsz(const StandInKernel* kernel, unsigned, unsigned, unsigned, unsigned,
                        unsigned, unsigned, unsigned, void* stream, void**, void**) {
  return launch(kernel, stream);
}
int cuLaunchKernelEx(const void*, const StandInKernel* kernel, void**, void**) {
  return launch(kernel, nullptr);
}
int cuGraphLaunch(const StandInKernel* graph, void* stream) { return launch(graph, stream); }

int stand_in_hold_kernels() {
  return locked([] { return give(&gpu.held, true); });
}
int stand_in_count_events() {
  return locked([] { return static_cast<int>(gpu.events.size()); });
}
}
