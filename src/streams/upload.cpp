#include "streams/upload.hpp"

#include <cstdint>
#include <map>
#include <mutex>

#include <cudalib/cudalib.hpp>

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
  check(cuMemPoolCreate(&pool, &properties), "cuMemPoolCreate");
  cuuint64_t kept_bytes = cuuint64_t{32} << 20U;  // the least that a pool takes
  check(cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, &kept_bytes),
        "cuMemPoolSetAttribute");
  return pool;
}

compute::Context context_for(CUstream stream) {
  const auto own = compute::Context::of_stream(stream);
  return own ? *own : compute::Context::current();
}

}  // namespace

Upload::Upload(const void* source, std::size_t bytes, CUstream stream)
    : scope_(context_for(stream)), stream_(stream) {
  check(cuMemAllocFromPoolAsync(&address_, bytes, pool_for(scope_.context()), stream),
        "cuMemAllocFromPoolAsync");
  if (const CUresult status = cuMemcpyHtoDAsync(address_, source, bytes, stream)) {
    cuMemFreeAsync(address_, stream);
    check(status, "cuMemcpyHtoDAsync");
  }
}

}  // namespace cudalib::streams
