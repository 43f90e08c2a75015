// The places that the search visits, in order.
#pragma once

#include <string>
#include <vector>

#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {

enum class Step {
  named_file,    // CUDALIB_<NAME>_PATH
  cudalib_path,  // CUDALIB_PATH
  loaded,
  run_path,  // of a program in C or C++
  wheels,
  conda,
  own_root,  // such as CUDNN_PATH
  toolkit,   // CUDA_HOME and CUDA_PATH
  preferred,
  os_loader,
  own_default,  // where the library's own installer puts it
  defaults,
};

inline constexpr const char* found_loaded = "already loaded";
inline constexpr const char* found_by_os = "OS loader";

/// Folders whose libraries belong together.
struct Install {
  std::string found_by;
  std::vector<std::string> folders;
  /// A site-packages folder, where each library's wheel has a folder of its own; or empty.
  std::string site;
  /// The one library that is installed here, or null. `folders` then holds just its root.
  const LibrarySpec* owner = nullptr;
  /// The toolkit or the conda environment that `folders` are in; or empty.
  std::string root = {};

  std::vector<std::string> folders_for(const Files& files) const;
  bool has(const Files& files) const;
};

/// All the steps, or the first two with CUDALIB_ONLY_PATH.
std::vector<Step> search_steps();
bool only_cudalib_path();

/// The installs that a step offers for any of `libraries`.
std::vector<Install> installs_of(Step step, Span<const LibrarySpec*> libraries);

struct Found {
  std::string path;
  std::string found_by;
};

/// The library's files, of every major, that a step offers. Loads nothing.
std::vector<Found> files_in(Step step, const std::vector<Install>& installs,
                            const LibrarySpec& spec);

/// The install of a file that was found on its own.
Install install_around(const std::string& file, std::string found_by);

/// The site-packages folder, if `file` lies where the wheel of `files` puts it; or empty.
std::string wheel_site(const std::string& file, const Files& files);

/// Such as CUDALIB_CUBLAS_PATH.
std::string path_variable(const LibrarySpec& spec);

}  // namespace cudalib::detail
