// Every copy of a library that the search can see, for `cudalib doctor`.
#pragma once

#include <string>
#include <vector>

#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {

struct Copy {
  std::string path;
  std::string found_by;
  /// Equal for files that were installed together: their site-packages or their real folder.
  std::string install;
  /// 0 where the file doesn't tell, or serves several.
  int cuda_major;
  bool stub;
  /// Why no program like this one could load it; empty if nothing speaks against it.
  std::string problem;
};

/// The open copy first, then the others in the order of the search. It opens copies of the
/// driver for a moment, which is the only way to tell a stub.
std::vector<Copy> survey(const LibrarySpec& spec);

}  // namespace cudalib::detail
