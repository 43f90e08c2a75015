// Tries an address without the risk of a crash.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cudalib::detail {

/// Whether this process may read those bytes, and write them if asked. They keep their values.
/// True where the system can't tell.
bool is_accessible(std::uintptr_t address, std::size_t bytes, bool writable) noexcept;

}  // namespace cudalib::detail
