// A driver with one device, which runs nothing and writes down what launches ask of it.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef uintptr_t Handle;
enum { invalid_value = 1, no_context = 201, not_found = 500, capture_implicit = 906 };
enum { primary = 0xc0 };

// The tests read and set these.
char calls[1 << 16];
int argument_sizes[128];
unsigned char arguments[1 << 12];
unsigned long long context_id = 1;
int capability_major = 9;
uint64_t capture_of_stream[16];

static _Thread_local Handle stack[8];
static _Thread_local int depth;
static int shared_limit = 48 << 10;
static Handle modules;

static int note(const char* format, ...) {
  const size_t used = strlen(calls);
  va_list values;
  va_start(values, format);
  vsnprintf(calls + used, sizeof calls - used, format, values);
  va_end(values);
  return depth == 0 ? no_context : 0;
}

#define GIVE(out, value) return *(out) = (value), 0

int cuInit(unsigned flags) { return (int)flags; }
int cuDriverGetVersion(int* version) { GIVE(version, 13000); }
int cuDeviceGetCount(int* count) { GIVE(count, 1); }
int cuDevicePrimaryCtxRetain(Handle* context, int device) { GIVE(context, primary + device); }
int cuCtxGetCurrent(Handle* context) { GIVE(context, stack[depth]); }
int cuCtxGetId(Handle context, unsigned long long* id) { GIVE(id, context ? context_id : 0); }
int cuCtxGetDevice(int* device) { return *device = 0, depth == 0 ? no_context : 0; }
int cuCtxPushCurrent_v2(Handle context) { GIVE(&stack[++depth], context); }
int cuCtxPopCurrent_v2(Handle* context) { GIVE(context, stack[depth--]); }
int cuGetErrorString(int status, const char** text) { GIVE(text, status ? "failure" : "success"); }

int cuCtxCreate_v2(Handle* context, unsigned flags, int device) {
  note("create flags=%u device=%d\n", flags, device);
  GIVE(context, 0xc2);
}

int cuCtxCreate_v4(Handle* context, const void* parameters, unsigned flags, int device) {
  return parameters ? invalid_value : cuCtxCreate_v2(context, flags, device);
}

int cuParamSeti(Handle function, int offset, unsigned value) {
  note("seti %zx %d %x\n", function, offset, value);
  return 0;
}

int cuDeviceGetUuid_v2(char* uuid, int device) {
  memset(uuid, 7 + device, 16);
  return 0;
}

int cuDeviceGetAttribute(int* value, int which, int device) {
  enum { clock_rate = 13, major = 75, minor = 76, shared_opt_in = 97 };
  if (which == clock_rate) GIVE(value, 1980000 + device);
  if (which == shared_opt_in) GIVE(value, 100000);
  GIVE(value, which == major ? capability_major : which == minor ? 0 : 65535);
}

int cuModuleLoadData(Handle* module, const char* image) {
  *module = ++modules;
  return note("load %s\n", memcmp(image, "\177ELF", 4) == 0 ? "cubin" : "text");
}

int cuModuleUnload(Handle module) { return note(module ? "unload\n" : "unload nothing\n"); }

int cuModuleGetFunction(Handle* function, Handle module, const char* name) {
  *function = module;
  return note("function %s\n", name);
}

int cuModuleGetGlobal_v2(Handle* address, size_t* bytes, Handle module, const char* name) {
  *address = module << 32;
  *bytes = 64;
  return strcmp(name, "table") == 0 ? 0 : not_found;
}

int cuFuncGetAttribute(int* value, int which, Handle function) {
  enum { max_threads = 0, max_dynamic_shared = 8 };
  *value = which == max_threads ? 1024 : which == max_dynamic_shared ? shared_limit : 0;
  return function ? 0 : invalid_value;
}

int cuFuncSetAttribute(Handle function, int which, int value) {
  if (function == 0 || which != 8 || value > 100000) return invalid_value;
  GIVE(&shared_limit, value);
}

int cuLaunchKernel(Handle function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                   unsigned bz, unsigned shared, Handle stream, void** slots, void** extra) {
  if (!function || extra || bx * by * bz > 1024 || shared > shared_limit) return invalid_value;
  unsigned char* next = arguments;
  for (int index = 0; argument_sizes[index] != 0; next += argument_sizes[index++]) {
    memcpy(next, slots[index], argument_sizes[index]);
  }
  return note("launch %u,%u,%u %u,%u,%u %u on %zu\n", gx, gy, gz, bx, by, bz, shared, stream);
}

int cuStreamGetCtx(Handle stream, Handle* context) {
  *context = primary;
  return stream <= 2 && depth == 0 ? no_context : 0;
}

int cuStreamIsCapturing(Handle stream, int* state) {
  if (stream <= 1 && capture_of_stream[1]) return capture_implicit;
  GIVE(state, capture_of_stream[stream] != 0);
}

int cuStreamGetCaptureInfo_v2(Handle stream, int* state, uint64_t* id, ...) {
  *id = capture_of_stream[stream];
  return cuStreamIsCapturing(stream, state);
}

static Handle recorded_on;

int cuEventCreate(Handle* event, unsigned flags) { GIVE(event, 0xe0 + flags); }
int cuEventDestroy_v2(Handle event) { return event ? 0 : invalid_value; }
int cuEventRecord(Handle event, Handle stream) { GIVE(&recorded_on, event ? stream : 0); }

int cuStreamWaitEvent(Handle stream, Handle event, unsigned flags) {
  return event && !flags ? note("%zu waits for %zu\n", stream, recorded_on) : invalid_value;
}
