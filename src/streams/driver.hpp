// The driver's short names, and small conveniences over them.
#pragma once

#include <cudalib/compute/context.hpp>
#include <cudalib/cu.hpp>
#include <cudalib/detail/symbol.hpp>

namespace cudalib::compute::detail {

inline CUdeviceptr address_of(const void* data) { return reinterpret_cast<CUdeviceptr>(data); }

/// Makes a library's absence LibraryNotFound, and not some call's status. A test that replaces
/// functions may do without it.
inline void require_library(const char* name) {
  if (!cudalib::detail::any_is_replaced()) get_lib(name);
}

/// For destructors. A handle whose context is gone has gone with it.
template <class Handle>
void destroy_in(const Context& context, Owned<Handle>& handle) noexcept {
  if (handle && !context.release([&] { handle.reset(); })) handle.release();
}

}  // namespace cudalib::compute::detail
