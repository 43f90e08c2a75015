// A stand-in for the driver, cuFFT and NCCL: the functions whose outputs aren't one plain value.
// NOLINTBEGIN(misc-unused-parameters): C17 has no unnamed parameters
#include <stddef.h>
#include <string.h>

enum {
  invalid_value = 1,
  p2p_tokens = 5,
  device_ordinal = 9,
  edge_bytes = 8,
  resource_bytes = 144
};

// The graph's handle is its number of edges.
int cuGraphGetEdges_v2(size_t graph, size_t* from, size_t* to, char* data, size_t* count) {
  if (from != NULL && *count == 0) return invalid_value;
  for (size_t i = 0; from != NULL && i < *count; ++i) {
    from[i] = 10 + i;
    to[i] = 20 + i;
    data[i * edge_bytes] = (char)i;
  }
  *count = graph;
  return 0;
}

int cuStreamGetCaptureInfo_v3(void* stream, int* status, size_t* id, size_t* graph,
                              const size_t** nodes, const void** data, size_t* count) {
  static const size_t frontier[] = {31, 32};
  *status = 1;
  *id = 5;
  *graph = 6;
  *nodes = frontier;
  *count = 2;
  return 0;
}

int cuLinkComplete(void* state, const char** cubin, size_t* size) {
  *cubin = "a\0b and more";
  *size = 3;
  return 0;
}

int cuPointerGetAttribute(void* data, int attribute, size_t address) {
  memset(data, 0xff, attribute == p2p_tokens ? 16 : attribute == device_ordinal ? 4 : 8);
  return 0;
}

// It makes one group fewer than it is asked for.
int cuDevSmResourceSplitByCount(char* result, unsigned* groups, const void* input, int* remaining) {
  memset(result, 1, (size_t)--*groups * resource_bytes);
  *remaining = 1;
  return 0;
}

int cuLogsDumpToMemory(unsigned* iterator, char* buffer, size_t* size) {
  if (*size != 100) return invalid_value;
  if (iterator != NULL) ++*iterator;
  *size = strlen(strcpy(buffer, "a line\n"));
  return 0;
}

// CUDA 12's form, then CUDA 13's.
int cuMemcpy3DBatchAsync(size_t count, void* list, size_t* failed, size_t flags, size_t stream) {
  *failed = 0;
  return flags == 1 && stream == 77 ? 0 : invalid_value;
}
int cuMemcpy3DBatchAsync_v2(size_t count, void* list, size_t flags, size_t stream) {
  return flags == 1 && stream == 77 ? 0 : invalid_value;
}

// A plan on 16 GPUs, the most that cuFFT takes.
int cufftMakePlan1d(int plan, int n, int type, int batch, size_t* sizes) {
  for (size_t gpu = 0; gpu < 16; ++gpu) sizes[gpu] = 1000 + gpu;
  return 0;
}

static int communicators;
int ncclCommInitAll(size_t* made, int count, const int* devices) {
  for (int i = 0; i < count; ++i) made[i] = 40 + devices[i];
  communicators += count;
  return 0;
}
int ncclCommDestroy(void* communicator) { return --communicators < 0; }
int ncclCommCount(void* communicator, int* count) {
  *count = communicators;
  return 0;
}

// In a group, NCCL writes the new communicator when the group ends.
static size_t* promised;

int ncclCommSplit(void* comm, int color, int key, size_t* made, void* config) {
  promised = made;
  return 0;
}

int ncclGroupEnd(void) {
  if (*promised != 0) return invalid_value;
  *promised = 1;
  return 0;
}
// NOLINTEND(misc-unused-parameters)
