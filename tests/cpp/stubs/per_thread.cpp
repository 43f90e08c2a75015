#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cudalib/cuda.h>

CUresult priority_with_per_thread_stream(int* priority) {
  return cuStreamGetPriority(nullptr, priority);
}
