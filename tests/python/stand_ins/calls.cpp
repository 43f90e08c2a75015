// Just enough of six libraries to show what a Python call passes. "Device" memory is host memory.
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <thread>
#include <vector>

using std::size_t;
using Word = std::uint64_t;
using HostFunction = void (*)(void*);

namespace {

thread_local std::vector<Word> seen;
thread_local unsigned char seen_bytes[256];
thread_local std::string events;
std::atomic<Word> next_handle{0x1000};
std::vector<std::pair<HostFunction, void*>> host_functions;
bool has_context = false;  // without one, nothing is held
std::string driver_log;
int pointer_mode = 0;
Word blas_stream = 0;
constexpr Word capturing_stream = 0xCA90;

template <class... Values>
int note(Values... values) {
  seen = {(Word)values...};
  return 0;
}

void note_bytes(const void* data, size_t bytes) { std::memcpy(seen_bytes, data, bytes); }

template <class Handle>
int create(Handle* handle) {
  *handle = static_cast<Handle>(next_handle += 16);
  return note();
}

void log(const std::string& what, Word stream) {
  events += what + " " + std::to_string(stream) + ";";
}

}  // namespace

extern "C" {

// What the tests read and set.
size_t seen_count() { return seen.size(); }
Word seen_word(size_t index) { return seen[index]; }
const void* seen_data() { return seen_bytes; }
const char* take_events() {
  thread_local std::string taken;
  taken = std::move(events);
  events = {};
  return taken.c_str();
}

// The driver.
int cuInit(unsigned flags) { return note(flags); }
int cuDriverGetVersion(int* version) { return *version = 13000, 0; }
int cuDeviceTotalMem(unsigned* bytes, int) { return *bytes = 1, 0; }
int cuDeviceTotalMem_v2(size_t* bytes, int) { return *bytes = size_t{80} << 30, 0; }
int cuDeviceGetName(char* name, int length, int) { return std::snprintf(name, length, "Gerät"), 0; }
int cuMemGetInfo_v2(size_t* free, size_t* total) { return *free = 1, *total = 2, 0; }
int cuMemAlloc_v2(Word* address, size_t bytes) { return *address = 0x7f1200001000, note(bytes); }
int cuMemcpyHtoD_v2(Word to, const void* from, size_t bytes) { return note(to, from, bytes); }
int cuMemcpyHtoD_v2_ptds(Word, const void*, size_t) { return note(2); }
int cuMemcpyDtoH_v2(void* to, Word from, size_t bytes) { return note(to, from, bytes); }
int cuMemsetD8Async(Word to, unsigned char value, size_t count, Word stream) {
  log("memset", stream);
  return note(to, value, count);
}
int cuModuleLoad(Word* module, const char* name) {
  note_bytes(name, std::strlen(name) + 1);
  return create(module);
}
int cuPointerGetAttribute(void*, int, Word) { return 1; }
int cuStreamCreate(Word* stream, unsigned) { return create(stream); }
int cuStreamDestroy_v2(Word stream) { return note(stream); }
int cuStreamQuery(Word stream) { return note(stream); }
int cuStreamIsCapturing(Word stream, int* state) { return *state = stream == capturing_stream, 0; }
int cuStreamGetCtx(Word, Word* context) { return *context = 1, 0; }
int cuCtxGetCurrent(Word* context) { return *context = 1, 0; }
int cuCtxPushCurrent_v2(Word) { return 0; }
int cuCtxPopCurrent_v2(Word*) { return 0; }
int cuEventCreate(Word* event, unsigned) { return *event = 1, 0; }
int cuEventDestroy_v2(Word) { return 0; }
int cuEventRecord(Word, Word stream) { return log("record", stream), 0; }
int cuStreamWaitEvent(Word stream, Word, unsigned) { return log("wait", stream), 0; }
int cuGraphGetNodes(Word graph, Word* nodes, size_t* count) {
  if (nodes == nullptr) *count = graph;
  for (size_t i = 0; nodes != nullptr && i < *count; ++i) nodes[i] = 100 + i;
  return 0;
}
int cuGraphAddEmptyNode(Word* node, Word, const Word* dependencies, size_t count) {
  if (count != 0) note_bytes(dependencies, count * sizeof(Word));
  return create(node);
}
int cuTensorMapReplaceAddress(Word* map, Word address) { return map[15] = address, note(map); }
int cuLaunchKernel(Word, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Word,
                   void** arguments, void**) {
  return note(*static_cast<Word*>(arguments[0]), *static_cast<int*>(arguments[1]));
}
int cuLaunchHostFunc(Word, HostFunction function, void* data) {
  host_functions.emplace_back(function, data);
  return 0;
}
/// Runs the host functions on another thread. The capturing stream runs them again next time.
int cuStreamSynchronize(Word stream) {
  std::thread([] {
    for (const auto& [function, data] : host_functions) function(data);
  }).join();
  if (stream != capturing_stream) host_functions.clear();
  return 0;
}
int cuCtxSynchronize() { return std::this_thread::sleep_for(std::chrono::milliseconds(1)), 0; }

int cuCtxGetId(Word, Word* id) { return *id = 1, has_context ? 0 : 1; }
void start_context() { has_context = true; }
int cuThreadExchangeStreamCaptureMode(int*) { return 0; }
int cuMemPoolCreate(Word* pool, const void*) { return *pool = 1, 0; }
int cuMemPoolSetAttribute(Word, int, void*) { return 0; }
int cuMemAllocFromPoolAsync(void** address, size_t bytes, Word, Word stream) {
  return log("allocate", stream), *address = std::malloc(bytes), 0;
}
int cuMemcpyHtoDAsync_v2(void* to, const void* from, size_t bytes, Word stream) {
  return log("copy", stream), std::memcpy(to, from, bytes), 0;
}
int cuMemFreeAsync(void* address, Word stream) {
  return log("free", stream), std::free(address), 0;
}
int cuStreamSetAttribute(Word, int, const void* value) { return note_bytes(value, 64), 0; }
int cuGraphNodeGetType(Word node, int* type) { return *type = static_cast<int>(node), 0; }
int cuMemPoolGetAccess(int* flags, Word pool, void*) { return *flags = static_cast<int>(pool), 0; }
int cuLogsDumpToMemory(unsigned* cursor, char* text, size_t* size, unsigned) {
  *size = std::snprintf(text, *size, "%s", driver_log.c_str() + *cursor);
  return *cursor = driver_log.size(), 0;
}
void add_to_log(const char* text) { driver_log += text; }

// The runtime.
struct Dim3 {
  unsigned x, y, z;
};
struct ChannelFormat {
  int x, y, z, w, kind;
};
int cudaMalloc(Word* address, size_t bytes) { return *address = 0x7f1200001000, note(bytes); }
int cudaLaunchKernel(Word, Dim3 grid, Dim3 block, void**, size_t, Word) {
  return note(grid.x, grid.y, grid.z, block.x, block.y, block.z);
}
int cudaMemsetAsync(Word to, int value, size_t count, Word stream) {
  return note(to, value, count, stream);
}
ChannelFormat cudaCreateChannelDesc(int x, int y, int z, int w, int kind) {
  return {x, y, z, w, kind};
}
int cudaGetLastError() { return note(); }
const char* cudaGetErrorString(int) { return "no error"; }

// cuBLAS.
int cublasCreate_v2(Word* handle) { return create(handle); }
int cublasDestroy_v2(Word handle) { return note(handle); }
int cublasGetPointerMode_v2(Word, int* mode) { return *mode = pointer_mode, 0; }
int cublasSetPointerMode_v2(Word, int mode) { return pointer_mode = mode, 0; }
int cublasGetStream_v2(Word, Word* stream) { return *stream = blas_stream, 0; }
int cublasSetStream_v2(Word, Word stream) { return blas_stream = stream, 0; }
int cublasSscal_v2(Word handle, int n, const float* alpha, Word x, int step) {
  note_bytes(alpha, sizeof *alpha);
  log("sscal", blas_stream);
  return note(handle, n, x, step, pointer_mode);
}
int cublasSscal_v2_64(Word, std::int64_t n, const float*, Word, std::int64_t) { return note(n); }
int cublasDscal_v2(Word, int, const double* alpha, Word, int) { return note_bytes(alpha, 8), 0; }
int cublasZscal_v2(Word, int, const void* alpha, Word, int) {
  return note_bytes(alpha, 16), note(alpha);
}
int cublasScalEx(Word, int, const void* alpha, int, Word, int, int, int) {
  return note_bytes(alpha, 8), 0;
}
int cublasSrot_v2(Word, int, Word, int, Word, int, const float*, const float*) { return note(); }
int cublasSdot_v2(Word, int, Word, int, Word, int, float* result) {
  return *result = 2.5F, note(pointer_mode);
}
int cublasSgemm_v2(Word, int, int, int, int, int, Word, Word a) { return note(a); }
int cublasSgemv_v2() { return 0; }
int cublasSgemmStridedBatched() { return 0; }
int cublasSspmv_v2() { return 0; }
int cublasSgeam() { return 0; }
int cublasSgemmBatched(Word, int, int, int, int, int, Word, const Word* a, int, const Word* b) {
  return log("batch", blas_stream), note(a[0], a[1], b[0], b[1]);
}
void cublasSgemv(char transpose, int, int, float alpha, Word, int, Word, int, float, Word, int) {
  note(transpose, alpha);
}

// cuFFT, cuRAND and cuSPARSE.
int cufftPlan1d(int* plan, int, int, int) { return create(plan); }
int cufftPlanMany(int* plan, int rank, int* n, int*, int, int, int*, int, int, int, int) {
  return note_bytes(n, rank * sizeof(int)), create(plan);
}
int cufftSetStream(int, Word) { return 0; }
int cufftExecC2C(int plan, Word in, Word out, int) { return log("fft", 0), note(plan, in, out); }
int cufftDestroy(int plan) { return note(plan); }
int curandCreateGenerator(Word* generator, int) { return create(generator); }
int curandCreateGeneratorHost(Word* generator, int) { return create(generator); }
int curandGenerateUniform(Word, Word to, size_t count) { return note(to, count); }
// The device that it gives is 1 while the GIL is held.
int PyGILState_Check();
int cuCtxGetDevice(int* device) {
  *device = PyGILState_Check();
  return 0;
}

int cusparseCreateDnVec(Word* vector, std::int64_t, Word, int) { return create(vector); }
int cusparseDnVecSetValues(Word, Word) { return 0; }
int cusparseSpSV_analysis() { return 0; }
int cusparseSpSV_destroyDescr(Word solver) { return note(solver); }
int cusparseDestroyDnVec(Word vector) { return note(vector); }
}
