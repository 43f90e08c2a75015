// What speaks against a file before it is loaded.
#pragma once

#include <string>

#include <cudalib/detail/catalog.hpp>

#include "loader/binary.hpp"

namespace cudalib::detail {

inline constexpr const char* stub_problem = "a link-time stub, which can't run anything";

struct Rejection {
  /// Empty if the file may be used.
  std::string reason;
  /// The CUDA major that the file belongs to, where that is the reason; else 0.
  int other_major = 0;
};

/// Why the file at `path` can't be the library's `files`. One that the user `named` is not judged
/// by its neighbours.
Rejection why_rejected(const LibrarySpec& spec, const Files& files, const std::string& path,
                       const Binary& binary, bool named);

/// Whether a file lies where the toolkit keeps its link-time stubs.
bool in_stubs_folder(const std::string& path);

}  // namespace cudalib::detail
