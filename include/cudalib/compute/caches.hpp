// What cudalib::compute keeps between calls: its bounds, its size, and how to empty it.
#pragma once

#include <cstddef>

namespace cudalib::compute {

/// The bounds hold for the whole process, over all devices.
struct CacheLimits {
  /// Device memory that no array uses, kept for the next one. Until limits are set, an array larger
  /// than this raises it, to a sixteenth of the device's memory and at most 4 GiB.
  std::size_t idle_device_bytes = std::size_t{1} << 30U;
  /// Page-locked memory, idle or holding results. Past it, ordinary memory is used.
  std::size_t page_locked_bytes = std::size_t{1} << 30U;
  std::size_t fft_plans = 64;
  /// cuBLAS's and cuBLASLt's.
  std::size_t blas_handles = 8;
};

struct CacheUsage {
  /// All device memory that is held: by arrays, by running calls, and idle.
  std::size_t device_bytes;
  std::size_t idle_device_bytes;
  std::size_t page_locked_bytes;
  std::size_t idle_page_locked_bytes;
  std::size_t fft_plans;
  std::size_t blas_handles;
};

CacheUsage cache_usage();

/// Frees all that is idle. Arrays and running calls are not affected.
void clear_caches();

CacheLimits cache_limits();

/// Frees at once what is idle beyond the new bounds.
void set_cache_limits(const CacheLimits& limits);

}  // namespace cudalib::compute
