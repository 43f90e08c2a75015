// Which copy of a library matches the others, where several installs have one.
//
// The OS gives the first copy that is loaded to all who link to its name. So the choice looks
// ahead, at the libraries that may be loaded later, and doesn't depend on which one asks first.
#pragma once

#include <optional>
#include <string>

#include <cudalib/detail/catalog.hpp>

#include "loader/installs.hpp"

namespace cudalib::detail {

struct Match {
  std::string path;
  Install install;
};

/// Whether one package holds both, as it does cuBLAS and cuBLASLt. They must be of one release.
bool ship_together(const Files& a, const Files& b);

/// The copy to try first. Nothing where the plain search will do, or no copy matches. Loads
/// nothing. `asker` is the install of a library that opens this one, or null.
std::optional<Match> matching_copy(const LibrarySpec& spec, const Files& files,
                                   const Install* asker);

}  // namespace cudalib::detail
