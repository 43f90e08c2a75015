#include <cudalib/compute/caches.hpp>

#include "compute/memory/block.hpp"
#include "compute/memory/pool.hpp"
#include "streams/backlog.hpp"

namespace cudalib::compute {

detail::Pools& detail::pools() {
  constexpr CacheLimits limits;
  static Pools& all = *new Pools{Pool(limits.idle_device_bytes), Pool(limits.idle_device_bytes),
                                 Pool(limits.page_locked_bytes), Pool(limits.fft_plans),
                                 Pool(limits.blas_handles),      Pool(256)};
  return all;
}

CacheUsage cache_usage() {
  streams::run_postponed();
  const detail::Pools& all = detail::pools();
  return {all.device_bytes,      all.device.idle() + all.quarantine.idle(),
          all.page_locked_bytes, all.page_locked.idle(),
          all.plans.idle(),      all.handles.idle()};
}

void clear_caches() {
  streams::run_postponed();
  detail::Pools& all = detail::pools();
  for (detail::Pool* pool : {&all.plans, &all.handles, &all.small_things, &all.device,
                             &all.quarantine, &all.page_locked}) {
    pool->trim(0);
  }
}

CacheLimits cache_limits() {
  const detail::Pools& all = detail::pools();
  return {all.device.limit(), all.page_locked.limit(), all.plans.limit(), all.handles.limit()};
}

void set_cache_limits(const CacheLimits& limits) {
  detail::Pools& all = detail::pools();
  all.has_own_limits = true;
  all.device.set_limit(limits.idle_device_bytes);
  all.quarantine.set_limit(limits.idle_device_bytes);
  all.page_locked.set_limit(limits.page_locked_bytes);
  all.plans.set_limit(limits.fft_plans);
  all.handles.set_limit(limits.blas_handles);
  detail::make_page_locked_room(0);
}

}  // namespace cudalib::compute
