// The files of CUDA that kernels are built with.
#include <algorithm>

#include "compute/kernel/program.hpp"
#include "loader/installs.hpp"

namespace fs = std::filesystem;

namespace cudalib::compute::detail {
namespace {

/// Each of `places`, from above NVRTC's folder. conda links NVRTC out of its toolkit, and some
/// installers link each wheel in from a folder of its own, so both ends of a link count.
std::vector<fs::path> beside_nvrtc(std::initializer_list<const char*> places) {
  std::error_code unreadable;
  const fs::path nvrtc = fs::absolute(to_path(get_lib("nvrtc").path()), unreadable);
  std::vector<fs::path> found;
  for (const fs::path& file : {fs::weakly_canonical(nvrtc, unreadable), nvrtc}) {
    for (const char* place : places) {
      const fs::path path = (file.parent_path().parent_path() / place).lexically_normal();
      const auto same = [&](const fs::path& other) {
        return fs::equivalent(path, other, unreadable);
      };
      if (fs::exists(path, unreadable) && std::none_of(found.begin(), found.end(), same)) {
        found.push_back(path);
      }
    }
  }
  return found;
}

bool is_whole(const std::vector<fs::path>& folders) {
  return first_in(folders, "cuda/std/cstdint") && first_in(folders, "crt/mma.h");
}

/// The headers of the first toolkit of this major that the search for libraries would come to.
std::vector<fs::path> toolkit_include_dirs() {
  using cudalib::detail::Step;
  const std::string version = "#define CUDA_VERSION " + std::to_string(cuda_major());
  for (const Step step : cudalib::detail::search_steps()) {
    if (step != Step::toolkit && step != Step::defaults) continue;
    for (const auto& install : cudalib::detail::installs_of(step, {})) {
      for (const std::string& libraries : install.folders) {
        const fs::path folder = to_path(libraries).parent_path() / "include";
        if (read_file(folder / "cuda.h").value_or("").find(version) == version.npos) continue;
        if (!is_file(folder / "cccl/cuda/std/cstdint")) return {folder};
        return {folder, folder / "cccl"};
      }
    }
  }
  return {};
}

std::vector<fs::path> find_cuda_include_dirs() {
  std::vector<fs::path> found;
  // A toolkit or CUDA 13's wheels; the same on Windows; CUDA 12's wheels, which have a folder each.
  for (const fs::path& folder : beside_nvrtc(
           {"include", "include/cccl", "../include", "../include/cccl", "../cuda_runtime/include",
            "../cuda_cccl/include", "../cuda_nvcc/include", "../curand/include"})) {
    const auto has = [&](const char* name) { return is_file(folder / name); };
    if (has("cuda_fp16.h") || has("cuda/std/cstdint") || has("crt/mma.h") ||
        has("curand_kernel.h")) {
      found.push_back(folder);
    }
  }
  // As with the wheels that PyTorch brings.
  if (!is_whole(found)) {
    for (const fs::path& folder : toolkit_include_dirs()) found.push_back(folder);
  }
  return found;
}

}  // namespace

const std::vector<fs::path>& cuda_include_dirs() {
  static const auto& found = *new std::vector(find_cuda_include_dirs());
  return found;
}

bool is_cuda_header(const std::string& name) {
  return first_in(cuda_include_dirs(), name).has_value();
}

bool has_all_cuda_headers() { return is_whole(cuda_include_dirs()); }

std::optional<fs::path> find_device_runtime() {
  const fs::path folder = to_path(get_lib("nvrtc").path()).parent_path();
  if (is_file(folder / "libcudadevrt.a")) return folder / "libcudadevrt.a";
  const std::vector<fs::path> found = beside_nvrtc(
      {"lib/libcudadevrt.a", "lib64/libcudadevrt.a", "../cuda_runtime/lib/libcudadevrt.a",
       "lib/x64/cudadevrt.lib", "lib/cudadevrt.lib", "../lib/x64/cudadevrt.lib",
       "../lib/cudadevrt.lib", "../cuda_runtime/lib/x64/cudadevrt.lib"});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

}  // namespace cudalib::compute::detail
