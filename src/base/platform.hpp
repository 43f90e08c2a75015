// What the search needs from the OS: its loader, and where it keeps things.
#pragma once

#include <string>
#include <vector>

#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail::platform {

/// Opens an absolute path, or asks the OS loader for a bare name. Null and `problem` on failure.
void* open(const std::string& file, std::string& problem);
/// A new reference to the copy of `name` that is in the process, or null.
void* open_if_loaded(const std::string& name);
/// Only for a file that the search has turned down.
void close(void* handle) noexcept;
void* find_symbol(void* handle, const char* name) noexcept;
std::string path_of(void* handle);

/// Whether `name` is in the process. Safe while another thread is loading a library.
bool is_loaded(const char* name) noexcept;

/// The library's file name here; "" where this OS has no such library.
const char* file_name(const Files& files) noexcept;
/// What the linker calls the same file: libcuda.so for libcuda.so.1.
std::string link_name(const std::string& name);
bool same_file_name(const std::string& a, const std::string& b) noexcept;

/// The folders that the OS loader would search for any of `names`, in its order.
std::vector<std::string> loader_folders(const std::vector<std::string>& names);
/// The folders that may be the root of the installation that this executable belongs to.
std::vector<std::string> executable_prefixes();
/// Patterns for the folders that NVIDIA's installers put a toolkit in.
std::vector<std::string> default_toolkits();

/// Folders below a root, which may have wildcards.
struct Layout {
  char list_separator;
  Names wheel;    // below site-packages/nvidia/<wheel_folder>
  Names sites;    // below a Python prefix
  Names conda;    // below an environment
  Names toolkit;  // below CUDA_HOME
};
extern const Layout layout;

}  // namespace cudalib::detail::platform
