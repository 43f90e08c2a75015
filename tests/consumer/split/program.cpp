#include <dlfcn.h>

#include <cstdio>

#include <cuda_runtime_api.h>

#include "kernels.hpp"

namespace {

void show(const char* step, const int* value) {
  int copy = 0;
  const cudaError_t launched = cudaGetLastError();
  cudaMemcpy(&copy, value, sizeof copy, cudaMemcpyDeviceToHost);
  std::printf("%s: status %d, value %d\n", step, launched, copy);
}

}  // namespace

int main() {
  std::printf("started, runtime %s\n",
              dlopen("libcudart.so.13", RTLD_LAZY | RTLD_NOLOAD) ? "open" : "closed");
  const int addend = 5;
  if (const cudaError_t status = cudaMemcpyToSymbol(addend_symbol(), &addend, sizeof addend)) {
    launch_add(nullptr, 1);
    std::printf("no GPU (%d): %s\n", cudaGetLastError() != cudaSuccess, cudaGetErrorString(status));
    return 0;
  }
  void* memory = nullptr;
  cudaMalloc(&memory, sizeof(int));
  cudaMemset(memory, 0, sizeof(int));
  auto* value = static_cast<int*>(memory);

  void* arguments[] = {static_cast<void*>(&value)};
  cudaLaunchKernel(add_kernel(), 1, 1, arguments, 0, nullptr);
  show("from the program", value);
  launch_add(value, 2);
  show("from the library", value);
  launch_add(value, 100000);
  show("too many threads", value);
  for (int round = 0; round < 2; ++round) {
    void* const plugin = dlopen("libplugin.so", RTLD_NOW);
    reinterpret_cast<void (*)(int*)>(dlsym(plugin, "launch_twice"))(value);
    show("from the plug-in", value);
    dlclose(plugin);
    std::printf("unloaded %d\n", dlopen("libplugin.so", RTLD_NOW | RTLD_NOLOAD) == nullptr);
  }
  std::printf("managed %d\n", count_in_managed_memory());
}
