// Enough of NVML, with two GPUs, to show what cudalib passes to it.
#include <stdio.h>

enum { success = 0, invalid_argument = 2, insufficient_size = 7, version_mismatch = 25 };

struct memory {
  unsigned version;
  unsigned long long total, reserved, free, used;
};

static int gpus[2] = {0, 1};

int nvmlInit_v2(void) { return success; }
int nvmlShutdown(void) { return success; }

int nvmlSystemGetCudaDriverVersion_v2(int* version) {
  *version = 13000;
  return success;
}

int nvmlDeviceGetCount_v2(unsigned* count) {
  *count = 2;
  return success;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, int** gpu) {
  if (index >= 2) return invalid_argument;
  *gpu = &gpus[index];
  return success;
}

int nvmlDeviceGetUUID(const int* gpu, char* text, unsigned room) {
  return snprintf(text, room, "GPU-a%d-ff", *gpu) < (int)room ? success : insufficient_size;
}

int nvmlDeviceGetMemoryInfo_v2(const int* gpu, struct memory* memory) {
  if (memory->version != (sizeof *memory | 2 << 24)) return version_mismatch;
  memory->total = 1000 + *gpu;
  return success;
}

int nvmlDeviceGetSupportedMemoryClocks(const int* gpu, unsigned* count, unsigned* clocks) {
  const unsigned room = *count;
  *count = 3;
  if (room < 3) return insufficient_size;
  for (int i = 0; i < 3; ++i) clocks[i] = 100 * (i + 1) + *gpu;
  return success;
}
