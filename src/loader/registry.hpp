// How each library's search ended. Nothing is ever freed, so all of it is usable during exit.
#pragma once

#include <string>
#include <string_view>

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {

/// The library if it is open, else null.
Library* opened(const LibrarySpec& spec);

/// Records a library as open. Where another thread was quicker, its record is returned.
Library& record_opened(const LibrarySpec& spec, void* handle, const std::string& path,
                       const std::string& found_by);

void record_failure(const LibrarySpec& spec, std::string_view reason);

/// The reason, if the library's search failed within the last second; else null.
const char* recent_failure(const LibrarySpec& spec);

/// A copy that lives for ever. Equal texts share one.
const char* keep_text(std::string_view text);

}  // namespace cudalib::detail
