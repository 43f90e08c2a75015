#include <cudalib/compute/query.hpp>

#include <chrono>
#include <stdexcept>

#include <cudalib/compute/array.hpp>
#include <cudalib/compute/context.hpp>

#include "streams/driver.hpp"

namespace cudalib::compute {
namespace {

using detail::address_of;

DeviceInfo describe(int index) {
  const CUdevice device = cu::device_get(index);
  const auto attribute = [device](CUdevice_attribute which) {
    return cu::device_get_attribute(which, device);
  };
  return {index,
          cu::device_get_name(256, device),
          attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR),
          attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR),
          cu::device_total_mem(device),
          attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
          attribute(CU_DEVICE_ATTRIBUTE_CLOCK_RATE),
          attribute(CU_DEVICE_ATTRIBUTE_WARP_SIZE),
          attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
          attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)};
}

// Not Array, which decides for itself what is page-locked and keeps what it frees.
using Buffer = Owned<void*>;

void check_allocation(CUresult status, const char* function, std::size_t bytes) {
  if (status == CUDA_ERROR_OUT_OF_MEMORY) {
    throw OutOfMemory(std::string(function) + ": out of memory for a copy of " +
                      std::to_string(bytes) + " bytes");
  }
  check(status, function);
}

Buffer on_device(std::size_t bytes) {
  CUdeviceptr address = 0;
  check_allocation(cuMemAlloc(&address, bytes), "cuMemAlloc", bytes);
  return {reinterpret_cast<void*>(address), [](void* data) { cuMemFree(address_of(data)); }};
}

Buffer on_host(std::size_t bytes, bool page_locked) {
  if (!page_locked) {
    // Filled, since untouched pages would all be one page of zeros.
    return {new char[bytes](), [](void* data) { delete[] static_cast<char*>(data); }};
  }
  void* address = nullptr;
  check_allocation(cuMemAllocHost(&address, bytes), "cuMemAllocHost", bytes);
  return {address, [](void* data) { cuMemFreeHost(data); }};
}

}  // namespace

std::vector<DeviceInfo> devices() {
  const int count = device_count();
  std::vector<DeviceInfo> found;
  found.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) found.push_back(describe(index));
  return found;
}

double time_copy(const BandwidthTest& test) {
  if (test.bytes == 0) throw std::invalid_argument("a copy needs at least 1 byte");
  if (test.iterations < 1) throw std::invalid_argument("iterations must be at least 1");
  const int count = device_count();
  if (count == 0) throw Error("there is no GPU to measure: " + last_error());
  if (test.device < 0 || test.device >= count) {
    throw std::invalid_argument("there is no device " + std::to_string(test.device) +
                                ": the last is " + std::to_string(count - 1));
  }
  const ContextScope scope(Context::primary(test.device));
  const Buffer device = on_device(test.bytes);
  const Buffer other = test.direction == Direction::device_to_device
                           ? on_device(test.bytes)
                           : on_host(test.bytes, test.page_locked);
  const bool outward = test.direction == Direction::device_to_host;
  const CUdeviceptr to = address_of(outward ? other.get() : device.get());
  const CUdeviceptr from = address_of(outward ? device.get() : other.get());
  const auto copy = [&](int times) {
    while (times-- > 0) cu::memcpy(to, from, test.bytes);
    cu::stream_synchronize(nullptr);
  };

  copy(1);
  const auto start = std::chrono::steady_clock::now();
  copy(test.iterations);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return elapsed.count() / test.iterations;
}

}  // namespace cudalib::compute
