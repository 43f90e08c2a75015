// From source to cubin: what is asked for, what comes out, and the steps between.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <cudalib/compute/kernel.hpp>

#include "base/paths.hpp"

namespace cudalib::compute::detail {

inline bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

inline bool ends_with(std::string_view text, std::string_view end) {
  return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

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

  /// A kernel with C linkage is no template or overload, so only a namespace can hide it.
  bool lacks_namespace() const { return !codes && !starts_with(symbol, "_Z"); }
};

struct Program {
  std::string cubin;
  std::string ptx;
  std::string log;
  std::vector<Entry> entries;
  bool from_cache = false;
};

/// Texts, by the names that include them.
using Headers = std::map<std::string, std::string>;

/// What NVRTC is given, apart from options and the files that it reads itself.
struct Input {
  std::string source;
  Headers headers;
  /// Whether what has no `__device__` before it is for the device too.
  bool all_for_device;
  /// Every file that the source may include, with a digest of each. Nothing if that can't be
  /// known, as when a macro names the file.
  std::optional<std::string> listing;
};

// files.cpp

using cudalib::detail::to_path;
using cudalib::detail::to_text;
/// to_path(), where a leading "~" is the user's home folder.
std::filesystem::path expand_home(const std::string& text);
bool is_file(const std::filesystem::path& path);
std::optional<std::filesystem::path> first_in(const std::vector<std::filesystem::path>& folders,
                                              const std::string& name);
std::optional<std::string> read_file(const std::filesystem::path& path);
/// Without what nvcc takes and NVRTC doesn't: a byte-order mark, and lines that end in CR alone.
std::string plain_text(std::string text);

// toolkit.cpp

/// The folders with CUDA's own headers: those beside NVRTC, then a toolkit's if some are missing.
const std::vector<std::filesystem::path>& cuda_include_dirs();
bool is_cuda_header(const std::string& name);
bool has_all_cuda_headers();
std::optional<std::filesystem::path> find_device_runtime();

// stand_ins.cpp

/// CCCL defines the C headers' constants again, to the same values in other words.
inline constexpr const char* allow_redefinition = "#pragma nv_diag_suppress 47\n";

/// The standard headers, which NVRTC lacks.
const Headers& stand_ins();
/// What nvcc declares in a source that includes nothing.
std::string implicit_headers();

// directives.cpp

struct Include {
  std::string name;
  bool quoted;
};

struct Directives {
  /// What `#include` and `__has_include` name.
  std::vector<Include> includes;
  /// Whether one of them takes its name from a macro.
  bool computed = false;
  /// What the text's macros could name.
  std::vector<Include> macro_values;
};

Directives read_directives(std::string_view written);

// headers.cpp

Input gather_input(const Request& request);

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
NvrtcOutput run_nvrtc(const Request& request, const Input& input, const std::string& target,
                      const std::vector<std::string>& expressions);

/// Tries each way to read the source, and leaves in `input` the one that compiles.
NvrtcOutput run_as_nvcc(const Request& request, Input& input, const std::string& target,
                        const std::vector<std::string>& expressions);

/// The best architecture that NVRTC has for a GPU, whose own is 10 * major + minor.
std::string arch_for(int capability);

/// Throws CompileError.
Program compile(const Request& request, Input input, const std::string& arch);

// link.cpp

bool calls_device_runtime(std::string_view ptx);
/// Throws CompileError.
std::string link_device_runtime(const std::string& cubin, const std::string& arch);

// reflection.cpp

/// The kernels of a compiled source, with the codes of their parameters.
std::vector<Entry> reflect(const Request& request, const Input& input, const std::string& arch,
                           const NvrtcOutput& compiled);

/// The symbol of a variable that the source calls `name`, such as "cfg::gain", if it has one.
std::optional<std::string> variable_symbol(const Request& request, const Program& program,
                                           const std::string& arch, const std::string& name);

Parameter decode_parameter(std::uint64_t code);

// cache.cpp

std::optional<std::filesystem::path> kernel_cache_folder(const std::string& cache_dir);
std::string digest(std::string_view bytes);

/// compile(), through the disk cache. A cache that can't be used only costs time.
Program build(const Request& request, const std::string& arch);

}  // namespace cudalib::compute::detail
