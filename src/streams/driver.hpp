// The driver's short names, and small conveniences over them.
#pragma once

#include <cudalib/compute/context.hpp>
#include <cudalib/cu.hpp>

namespace cudalib::compute::detail {

inline CUdeviceptr address_of(const void* data) { return reinterpret_cast<CUdeviceptr>(data); }

/// For destructors. A handle whose context is gone has gone with it.
template <class Handle>
void destroy_in(const Context& context, Owned<Handle>& handle) noexcept {
  if (handle && !context.release([&] { handle.reset(); })) handle.release();
}

}  // namespace cudalib::compute::detail
