// Links code that launches kernels, or calls CUDA in other ways, with the device runtime.
#include <utility>

#include <cudalib/nvJitLink.h>
#include <cudalib/owned.hpp>

#include "compute/kernel/program.hpp"

namespace cudalib::compute::detail {
namespace {

/// The CUDA major is part of nvJitLink's symbols, and in Python it is known only at run time.
template <class Function>
Function* find_function(const std::string& name) {
  const Library& library = get_lib("nvJitLink");
  const std::string symbol = "__" + name + '_' + std::to_string(cuda_major()) + "_0";
  return reinterpret_cast<Function*>(library.symbol(symbol));
}
#define CUDALIB_LINKER(name) find_function<decltype(name)>(#name)

class Linker {
 public:
  explicit Linker(std::string arch) : arch_(std::move(arch)) {}

  std::string link(const std::string& cubin, const std::string& library) {
    const std::string target = "-arch=sm_" + arch_;
    const char* options[] = {target.c_str()};
    static const auto destroy = CUDALIB_LINKER(nvJitLinkDestroy);
    nvJitLinkHandle made = nullptr;  // which has the log even where this fails
    const nvJitLinkResult status = CUDALIB_LINKER(nvJitLinkCreate)(&made, 1, options);
    if (made != nullptr) handle_ = {made, [](nvJitLinkHandle handle) { destroy(&handle); }};
    require(status);
    auto* const add = CUDALIB_LINKER(nvJitLinkAddData);
    require(add(handle_, NVJITLINK_INPUT_CUBIN, cubin.data(), cubin.size(), "kernel.cu"));
    require(add(handle_, NVJITLINK_INPUT_LIBRARY, library.data(), library.size(), "cudadevrt"));
    require(CUDALIB_LINKER(nvJitLinkComplete)(handle_));
    std::size_t size = 0;
    require(CUDALIB_LINKER(nvJitLinkGetLinkedCubinSize)(handle_, &size));
    std::string linked(size, '\0');
    require(CUDALIB_LINKER(nvJitLinkGetLinkedCubin)(handle_, linked.data()));
    return linked;
  }

 private:
  void require(nvJitLinkResult status) const {
    if (status == NVJITLINK_SUCCESS) return;
    std::size_t size = 0;
    if (handle_) CUDALIB_LINKER(nvJitLinkGetErrorLogSize)(handle_, &size);
    std::string log(size + 1, '\0');
    if (size != 0) CUDALIB_LINKER(nvJitLinkGetErrorLog)(handle_, log.data());
    throw CompileError(get_lib("nvJitLink").path() + " does not link the source for sm_" + arch_ +
                           " (status " + std::to_string(status) + ")",
                       log.substr(0, log.find('\0')));
  }

  std::string arch_;
  Owned<nvJitLinkHandle> handle_;
};

}  // namespace

bool calls_device_runtime(std::string_view ptx) {
  constexpr std::string_view keyword = ".extern .func";
  for (auto at = ptx.find(keyword); at != ptx.npos; at = ptx.find(keyword, at + 1)) {
    const std::string_view line = ptx.substr(at, ptx.find('\n', at) - at);
    const std::string_view name = line.substr(line.rfind(' ') + 1);
    if (starts_with(name, "cuda") || starts_with(name, "__cuda")) return true;
  }
  return false;
}

std::string link_device_runtime(const std::string& cubin, const std::string& arch) {
  const std::optional<std::filesystem::path> file = find_device_runtime();
  const std::optional<std::string> runtime = file ? read_file(*file) : std::nullopt;
  if (!runtime) {
    throw CompileError("the source needs the device runtime",
                       "the library cudadevrt is not installed beside " + get_lib("nvrtc").path() +
                           ": it comes with CUDA's runtime");
  }
  return Linker(arch).link(cubin, *runtime);
}

}  // namespace cudalib::compute::detail
