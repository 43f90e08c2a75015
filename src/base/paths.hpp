// std::filesystem's paths, to and from UTF-8.
#pragma once

#include <filesystem>
#include <string>

#include "base/os.hpp"

namespace cudalib::detail {

inline std::filesystem::path to_path(const std::string& text) { return {to_native(text)}; }
inline std::string to_text(const std::filesystem::path& path) { return from_native(path.native()); }

}  // namespace cudalib::detail
