// What the GPUs are, and how fast memory moves to, from and within them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cudalib::compute {

struct DeviceInfo {
  int index;
  std::string name;
  /// The compute capability.
  int major;
  int minor;
  std::size_t total_memory;
  int multiprocessors;
  int clock_khz;
  int warp_size;
  int max_threads_per_block;
  int shared_memory_per_block;
};

/// Empty without a driver or a GPU. It creates no context.
std::vector<DeviceInfo> devices();

enum class Direction : std::uint8_t { host_to_device, device_to_host, device_to_device };

struct BandwidthTest {
  Direction direction = Direction::host_to_device;
  std::size_t bytes = std::size_t{32} << 20U;
  /// Of the host's side; a copy within the device has none.
  bool page_locked = false;
  int iterations = 10;
  int device = 0;
};

/// The mean seconds of one plain driver copy, after one that warms up. Throws OutOfMemory.
double time_copy(const BandwidthTest& test);

}  // namespace cudalib::compute
