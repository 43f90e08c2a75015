// The loader as the stubs, the tracer and the Python extension see it.
//
// It takes no lock. dlopen runs static initialisers under the OS loader's own lock, and one of
// those may call a stub, so a lock held around dlopen could deadlock; it could also be lost in a
// fork. Threads that race simply all search, and the first result is the one that they all use.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/catalog.hpp>

#include "loader/driver_fork.hpp"
#include "loader/specs.hpp"

namespace cudalib::detail {

/// Tells the search about the running Python: sys.path and sys.prefix, in UTF-8. Does no I/O.
void set_python_folders(std::vector<std::string> site_folders, std::string prefix);

/// The CUDA major in use, or 0 while it is undecided. `cuda_major()` decides it.
int fixed_cuda_major() noexcept;

/// `get_lib` by spec, which need not be in the catalog. It searches again after a failure.
Library& open_library(const LibrarySpec& spec);

/// `open_library` for a stub, which may be called in a tight loop: for a second after a failed
/// search it throws the same error without searching.
Library& open_library_for_call(const LibrarySpec& spec);

/// Throws SymbolNotFound. `need` ends the message, as in "it needs ...", and may be null.
[[noreturn]] void refuse_symbol(const Library& library, const std::string& symbol,
                                const char* need);

/// `failed_stub` is the library whose stub is about to return its failure status for this reason.
void set_last_error(std::string reason, const LibrarySpec* failed_stub = nullptr) noexcept;

/// `last_error()` as a pointer that stays valid for ever.
const char* last_error_text() noexcept;

/// Whether this thread's last failure of a stub was `function`'s, which may be null for any.
bool stub_has_failed(const char* library, const char* function);

inline bool is_failure(const LibrarySpec& spec, int status) noexcept {
  return spec.has_warnings ? status < 0 : status != 0;
}

/// The status's enumerator, or null if it has none.
const char* status_name(const LibrarySpec& spec, int status) noexcept;

/// The message for a failed call. `function` may be null.
std::string describe_status(const LibrarySpec& spec, int status, const char* function);

}  // namespace cudalib::detail
