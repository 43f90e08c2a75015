#include "stand_in.hpp"

#include <algorithm>
#include <cstring>

#pragma GCC visibility push(default)
extern "C" {

Seen seen;

int cufftPlan1d(int* plan, int points, int, int) {
  if (points < 1) return 8;
  *plan = seen.plans++;  // the first is 0
  return 0;
}
int cufftDestroy(int) {
  ++seen.destroyed_plans;
  return 1;
}

int cublasGetPointerMode_v2(void*, int* mode) {
  *mode = seen.pointer_mode;
  return 0;
}
int cublasSetPointerMode_v2(void*, int mode) {
  seen.pointer_mode = mode;
  return 0;
}
int cublasSscal_v2(void*, int count, const float* alpha, float*, int) {
  seen.mode_during_call = seen.pointer_mode;
  std::memcpy(seen.alpha, alpha, sizeof *alpha);
  return count < 0 ? 7 : 0;
}
int cublasSdot_v2(void*, int, const float*, int, const float*, int, float* result) {
  seen.mode_during_call = seen.pointer_mode;
  *result = 2.5F;
  return 0;
}
int cublasScalEx(void*, int, const void* alpha, int, void*, int, int, int) {
  std::memcpy(seen.alpha, alpha, sizeof seen.alpha);
  return 0;
}

int nvrtcVersion(int* major, int* minor) {
  *major = 13;
  *minor = 5;
  return 0;
}
int nvrtcCreateProgram(void** program, const char*, const char*, int, void*, void*) {
  ++seen.programs;
  *program = &seen;
  return 0;
}
int nvrtcDestroyProgram(void** program) {
  seen.programs -= *program == &seen ? 1 : 0;
  return 0;
}
int nvrtcGetPTXSize(void*, std::size_t* size) {
  *size = 4;
  return 0;
}
decltype(nvrtcGetPTXSize) nvrtcGetCUBINSize __attribute__((alias("nvrtcGetPTXSize")));
int nvrtcGetPTX(void*, char* text) {
  std::copy_n("a\0c", 4, text);
  return 0;
}
decltype(nvrtcGetPTX) nvrtcGetCUBIN __attribute__((alias("nvrtcGetPTX")));

int cuStreamQuery(std::intptr_t stream) { return static_cast<int>(stream); }
/// A graph has as many nodes as its handle says.
int cuGraphGetNodes(std::intptr_t graph, std::intptr_t* nodes, std::size_t* count) {
  if (nodes != nullptr && *count == 0) return 1;
  for (std::intptr_t node = 0; nodes != nullptr && node < graph; ++node) nodes[node] = node + 1;
  *count = static_cast<std::size_t>(graph);
  return 0;
}
int cuDeviceGetName(char* name, int room, int) {
  std::strncpy(name, "Stand-in", static_cast<std::size_t>(room));
  return 0;
}
}
#pragma GCC visibility pop
