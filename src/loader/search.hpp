// The search for one library's file.
#pragma once

#include <string>

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {

/// Finds, opens and records a library. Throws LibraryNotFound.
Library& search(const LibrarySpec& spec);

/// Whether a file lies where the toolkit keeps its link-time stubs.
bool in_stubs_folder(const std::string& path);

/// Whether an open file is one of the toolkit's link-time stubs, which can do no work.
bool is_stub(const LibrarySpec& spec, void* handle);

}  // namespace cudalib::detail
