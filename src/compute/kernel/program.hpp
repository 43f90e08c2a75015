// From source to cubin: what is asked for, what comes out, and the steps between.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <cudalib/compute/kernel.hpp>

namespace cudalib::compute::detail {

/// A source with its options in the form that NVRTC takes.
struct Request {
  Request(const std::string& text, const CompileOptions& given);

  std::string source;
  /// Without the architecture and the include folders.
  std::vector<std::string> options;
  std::vector<std::string> name_expressions;
  /// Absolute, so that a later change of directory doesn't matter.
  std::vector<std::filesystem::path> include_dirs;
  std::filesystem::path working_dir;
  bool extern_c;
  /// "90a" for sm_90a; empty for that of the GPU.
  std::string arch;
  std::optional<std::filesystem::path> cache_dir;
};

struct Entry {
  std::string name;
  std::string symbol;
  /// One code a parameter, as reflection.cpp lays it out. None if the name doesn't tell the kernel.
  std::optional<std::vector<std::uint64_t>> codes;
  std::vector<Parameter> parameters;
};

struct Program {
  std::string cubin;
  std::string ptx;
  std::string log;
  std::vector<Entry> entries;
  bool from_cache = false;
};

// options.cpp

std::filesystem::path to_path(const std::string& text);
std::string to_text(const std::filesystem::path& path);
inline bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

// headers.cpp

struct Header {
  const char* name;
  const char* text;
};

/// The folders with CUDA's own headers that lie beside NVRTC.
const std::vector<std::filesystem::path>& cuda_include_dirs();

/// Stand-ins for the C headers that NVRTC lacks, less those that the request has itself.
std::vector<Header> c_headers(const Request& request);

/// Lists every file that the source may include, with a digest of each. Nothing if that can't be
/// known, as when a macro names the file.
std::optional<std::string> list_includes(const Request& request);

// nvrtc.cpp

struct NvrtcOutput {
  bool succeeded;
  std::string log;
  std::string cubin;
  std::string ptx;
  /// The symbol of each expression.
  std::vector<std::string> symbols;
};

/// `target` is "sm_90" for a cubin, or "compute_90" for PTX alone.
NvrtcOutput run_nvrtc(const Request& request, const std::string& source, const std::string& target,
                      const std::vector<std::string>& expressions);

/// The best architecture that NVRTC has for a GPU, whose own is 10 * major + minor.
std::string arch_for(int capability);

/// Throws CompileError.
Program compile(const Request& request, const std::string& arch);

// reflection.cpp

/// The kernels of a compiled source, with the codes of their parameters.
std::vector<Entry> reflect(const Request& request, const std::string& source,
                           const std::string& arch, const NvrtcOutput& compiled);

Parameter decode_parameter(std::uint64_t code);

// cache.cpp

std::optional<std::filesystem::path> kernel_cache_folder(const std::string& cache_dir);
std::optional<std::string> read_file(const std::filesystem::path& path);
std::string digest(std::string_view bytes);

/// compile(), through the disk cache. A cache that can't be used only costs time.
Program build(const Request& request, const std::string& arch);

}  // namespace cudalib::compute::detail
