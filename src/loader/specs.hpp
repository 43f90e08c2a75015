// The libraries that the loader knows: those of this build, and those added while it runs.
#pragma once

#include <string_view>
#include <vector>

#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {

/// `spec` must live for ever. It takes the place of an earlier one of its name.
void add_library(const LibrarySpec& spec);

const LibrarySpec* find_spec(std::string_view name) noexcept;

/// What `find_spec` can give: the catalog's libraries in its order, and then the others.
std::vector<const LibrarySpec*> known_libraries();

/// The earliest spec with this one's name and files. All such specs share one open file.
const LibrarySpec* original_of(const LibrarySpec* spec) noexcept;

/// The library that starts and counts the devices, or null if this build has none.
const LibrarySpec* driver_spec() noexcept;

}  // namespace cudalib::detail
