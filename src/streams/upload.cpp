#include "streams/upload.hpp"

#include <cstdint>
#include <map>
#include <mutex>

#include <cudalib/cu.hpp>

namespace cudalib::streams {
namespace {

/// The device's own pool would hand its memory back at every wait, and be slow to get it again.
CUmemoryPool pool_for(const compute::Context& context) {
  static std::mutex mutex;
  static auto& pools = *new std::map<std::uint64_t, CUmemoryPool>;
  const std::lock_guard lock(mutex);
  CUmemoryPool& pool = pools[context.id()];
  if (pool != nullptr) return pool;
  const compute::detail::RelaxedCapture relaxed;
  CUmemPoolProps properties{};
  properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  properties.location.id = context.device();
  Owned<CUmemoryPool> made = cu::mem_pool_create(&properties);
  constexpr unsigned kept_bytes = 32U << 20U;  // the least that a pool takes
  cu::mem_pool_set_attribute(made, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, kept_bytes);
  return pool = made.release();
}

compute::Context context_for(CUstream stream) {
  const auto own = compute::Context::of_stream(stream);
  return own ? *own : compute::Context::current();
}

}  // namespace

Upload::Upload(const void* source, std::size_t bytes, CUstream stream)
    : scope_(context_for(stream)), stream_(stream) {
  address_ = cu::mem_alloc_from_pool_async(bytes, pool_for(scope_.context()), stream);
  if (const CUresult status = cuMemcpyHtoDAsync(address_, source, bytes, stream)) {
    cuMemFreeAsync(address_, stream);
    check(status, "cuMemcpyHtoDAsync");
  }
}

}  // namespace cudalib::streams
