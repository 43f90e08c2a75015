// What nvcc's generated code calls in the CUDA runtime, for programs built with `-cudart none`.
//
// Kernels are registered before main(), when nothing may be opened yet. So registrations wait
// here until some binary of the process makes its first call of the runtime.
#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <functional>
#include <list>
#include <mutex>
#include <utility>
#include <vector>

#include <cudalib/cuda_runtime_api.h>
#include <cudalib/detail/stub.hpp>

#include "base/binaries.hpp"
#include "base/platform.hpp"
#include "loader/loader.hpp"
#include "loader/registry.hpp"

// The header declares it only where the whole file uses the per-thread default stream.
extern "C" cudaError_t cudaLaunchKernel_ptsz(const void*, dim3, dim3, void**, size_t, cudaStream_t);

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cudart;
}

namespace {

enum Hook : std::uint8_t { kernel, variable, managed_variable };

/// The runtime's own hooks.
struct Runtime {
  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(library.symbol(name));
  }

  const Library& library = open_library_for_call(specs::cudart);
  void** (*begin)(void*) = find<void**(void*)>("__cudaRegisterFatBinary");
  void* hooks[3] = {library.symbol("__cudaRegisterFunction"), library.symbol("__cudaRegisterVar"),
                    library.symbol("__cudaRegisterManagedVar")};
  void (*end)(void**) = find<void(void**)>("__cudaRegisterFatBinaryEnd");
  void (*unregister)(void**) = find<void(void**)>("__cudaUnregisterFatBinary");
};

/// The kernels and variables of one file. nvcc's code knows it by its address.
struct Module {
  void* code;
  std::vector<std::pair<Hook, std::function<void(void* hook, void** handle)>>> registrations;
  bool is_complete = false;
  void** handle = nullptr;  // the runtime's
  void (*unregister)(void**) = nullptr;
};

std::mutex mutex;
std::list<Module>* modules = nullptr;  // made on demand, since other files' constructors come first
std::atomic<int> waiting{0};

Module& module_of(void** handle) { return *reinterpret_cast<Module*>(handle); }

/// The runtime was opened after nvcc's code asked to unregister at exit, so it would be gone first.
void unregister_all() {
  const std::lock_guard lock(mutex);
  if (modules == nullptr) return;
  for (Module& module : *modules) {
    if (module.handle) module.unregister(std::exchange(module.handle, nullptr));
  }
}

void register_waiting() {
  if (waiting == 0) return;
  // All lookups come before the lock, which a constructor takes while it holds the OS loader's.
  const Runtime runtime;
  const std::lock_guard lock(mutex);
  if (waiting == 0) return;
  for (Module& module : *modules) {
    if (!module.is_complete || module.unregister) continue;
    module.handle = runtime.begin(module.code);
    module.unregister = runtime.unregister;
    for (const auto& [hook, call] : module.registrations) call(runtime.hooks[hook], module.handle);
    runtime.end(module.handle);
    --waiting;
  }
  std::atexit(unregister_all);
}

template <class... Arguments>
void note(void** handle, Hook hook, Arguments... arguments) {
  module_of(handle).registrations.emplace_back(hook, [=](void* function, void** real) {
    reinterpret_cast<void (*)(void**, Arguments...)>(function)(real, arguments...);
  });
}

bool runtime_is_in_process() {
  const auto is_loaded = [](const Files& files) {
    return platform::is_loaded(platform::file_name(files));
  };
  const Span<Files> files = specs::cudart.files;
  return opened(specs::cudart) != nullptr || std::any_of(files.begin(), files.end(), is_loaded);
}

const SymbolSet symbols{&specs::cudart, {}};

}  // namespace

// The names are nvcc's, and a stub is initialised as a constant.
// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-throwing-static-initialization)
extern "C" {

/// A failure is for the call that follows to report.
void cudalib_register_kernels() noexcept try {
  register_waiting();
} catch (const std::exception& error) {
  set_last_error(error.what());
}
CUDALIB_ANNOUNCE_KERNELS(cudalib_register_kernels);

void** __cudaRegisterFatBinary(void* code) {
  const std::lock_guard lock(mutex);
  if (modules == nullptr) modules = new std::list<Module>;
  return reinterpret_cast<void**>(&modules->emplace_back(Module{code, {}}));
}

void __cudaRegisterFunction(void** handle, const void* host, char* device, const char* name,
                            int limit, void* thread, void* block, void* block_size, void* grid_size,
                            int* warp_size) {
  note(handle, kernel, host, device, name, limit, thread, block, block_size, grid_size, warp_size);
}

void __cudaRegisterVar(void** handle, void* host, char* device, const char* name, int is_extern,
                       std::size_t size, int is_constant, int is_global) {
  note(handle, variable, host, device, name, is_extern, size, is_constant, is_global);
}

void __cudaRegisterManagedVar(void** handle, void** host, char* device, const char* name,
                              int is_extern, std::size_t size, int is_constant, int is_global) {
  note(handle, managed_variable, host, device, name, is_extern, size, is_constant, is_global);
}

void __cudaRegisterFatBinaryEnd(void** handle) {
  {
    const std::lock_guard lock(mutex);
    module_of(handle).is_complete = true;
    ++waiting;
  }
  if (runtime_is_in_process()) cudalib_register_kernels();
}

void __cudaUnregisterFatBinary(void** handle) {
  const std::lock_guard lock(mutex);
  const Module& module = module_of(handle);
  if (module.handle) module.unregister(module.handle);
  if (module.is_complete && !module.unregister) --waiting;
  modules->remove_if([&](const Module& each) { return &each == &module; });
  if (modules->empty()) delete std::exchange(modules, nullptr);
}

/// The host's first use of a __managed__ variable.
char __cudaInitModule(void** handle) try {
  const Runtime runtime;
  register_kernels_of_every_binary();
  void** const real = module_of(handle).handle;
  return real != nullptr ? runtime.find<char(void**)>("__cudaInitModule")(real) : char{0};
} catch (const std::exception& error) {
  set_last_error(error.what());
  return 0;
}

// From CUDA 13 on, a launch asks for its kernel first. cudaLaunchKernel does both steps, in every
// release of the runtime, and a trace shows it.
cudaError_t __cudaGetKernel(const void** found, const void* function) {
  *found = function;
  return cudaSuccess;
}

cudaError_t __cudaLaunchKernel(const void* function, dim3 grid, dim3 block, void** arguments,
                               std::size_t shared, cudaStream_t stream) {
  return cudaLaunchKernel(function, grid, block, arguments, shared, stream);
}

cudaError_t __cudaLaunchKernel_ptsz(const void* function, dim3 grid, dim3 block, void** arguments,
                                    std::size_t shared, cudaStream_t stream) {
  return cudaLaunchKernel_ptsz(function, grid, block, arguments, shared, stream);
}

}  // extern "C"

// Where the first fails, nvcc's code skips the launch, and cudaGetLastError tells why.
CUDALIB_STUB(i32, (dim3 grid, dim3 block, u64 shared, ptr stream), (grid, block, shared, stream),
             __cudaPushCallConfiguration, "__cudaPushCallConfiguration", status,
             "i32 gridDim:struct blockDim:struct sharedMem:u64 stream:stream")
CUDALIB_STUB(i32, (ptr grid, ptr block, ptr shared, ptr stream), (grid, block, shared, stream),
             __cudaPopCallConfiguration, "__cudaPopCallConfiguration", status,
             "i32 gridDim:ptr blockDim:ptr sharedMem:ptr stream:ptr")
// NOLINTEND(bugprone-reserved-identifier,bugprone-throwing-static-initialization)

}  // namespace cudalib::detail
