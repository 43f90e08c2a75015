// The search for one library's file.
#pragma once

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {

/// Finds, opens and records a library. Throws LibraryNotFound.
Library& search(const LibrarySpec& spec);

/// Whether an open file is one of the toolkit's link-time stubs, which can do no work.
bool is_stub(const LibrarySpec& spec, void* handle);

}  // namespace cudalib::detail
