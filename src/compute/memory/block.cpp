#include "compute/memory/block.hpp"

#include <algorithm>
#include <new>

#include <cudalib/compute/caches.hpp>

#include "base/pages.hpp"
#include "streams/capture.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr std::size_t smallest_device_block = 512;
constexpr std::size_t smallest_page_locked_block = std::size_t{64} << 10U;
constexpr std::size_t smallest_in_own_pages = std::size_t{4} << 20U;

/// Four sizes to each doubling, so that similar arrays share blocks and waste at most a fifth.
std::size_t size_class(std::size_t bytes, std::size_t step) {
  while (step < bytes / 8) step *= 2;
  return (bytes + step - 1) / step * step;
}

class DeviceBlock final : public Block {
 public:
  using Block::Block;

  ~DeviceBlock() override {
    if (data == nullptr) return;
    context.release([&] { cuMemFree(address_of(data)); });
    pools().device_bytes -= weight;
  }

  bool allocate() {
    CUdeviceptr address = 0;
    const CUresult status = cuMemAlloc(&address, weight);
    if (status == CUDA_ERROR_OUT_OF_MEMORY) return false;
    check(status, "cuMemAlloc");
    data = reinterpret_cast<std::byte*>(address);
    pools().device_bytes += weight;
    return true;
  }
};

/// Our own memory, registered: what cuMemHostAlloc gives is unmapped by a device reset.
class PageLockedBlock final : public Block {
 public:
  /// Only its first `locked` bytes are locked, and count against the bound.
  PageLockedBlock(const Context& context, std::size_t bytes, std::size_t locked)
      : Block(context, bytes, locked), bytes_(bytes) {}

  ~PageLockedBlock() override {
    if (registered_) context.release([&] { cuMemHostUnregister(data); });
    if (data != nullptr) cudalib::detail::free_pages(data, bytes_);
    if (counted_) pools().page_locked_bytes -= weight;
  }

  bool allocate() {
    std::size_t held = pools().page_locked_bytes;
    do {
      if (held + weight > pools().page_locked.limit()) return false;
    } while (!pools().page_locked_bytes.compare_exchange_weak(held, held + weight));
    counted_ = true;
    data = static_cast<std::byte*>(cudalib::detail::allocate_pages(bytes_));
    constexpr unsigned flags =
        unsigned{CU_MEMHOSTREGISTER_PORTABLE} | unsigned{CU_MEMHOSTREGISTER_DEVICEMAP};
    registered_ = data != nullptr && cuMemHostRegister(data, weight, flags) == CUDA_SUCCESS;
    CUdeviceptr address = 0;
    if (!registered_ || cuMemHostGetDevicePointer(&address, data, 0) != CUDA_SUCCESS) return false;
    mapped = reinterpret_cast<void*>(address);
    cudalib::detail::show_to_children(data, weight);
    return true;
  }

 private:
  std::size_t bytes_;
  bool counted_ = false;
  bool registered_ = false;
};

class OrdinaryBlock final : public Block {
 public:
  OrdinaryBlock(const Context& context, std::size_t bytes)
      : Block(context, bytes), memory_(ordinary_memory(bytes)) {
    data = memory_.get();
    reusable = false;
  }

 private:
  std::shared_ptr<std::byte[]> memory_;
};

/// The wait is shared by many blocks, and comes before the quarantine has to free any.
void end_quarantine_if_due(const Context& context) {
  Pool& quarantine = pools().quarantine;
  if (quarantine.idle() <= quarantine.limit() / 2 && quarantine.size() < Pool::max_entries / 4) {
    return;
  }
  Pool::Entries blocks = quarantine.take_all(context);
  if (!blocks.empty()) streams::wait_for_context();
  for (auto& block : blocks) {
    block->lent = false;
    pools().device.give(block.release());
  }
}

/// Null where there is no room.
template <class Kind, class... Sizes>
Lease<Block> allocate(Pool& pool, const Context& context, Sizes... sizes) {
  const RelaxedCapture relaxed;
  auto block = std::make_unique<Kind>(context, sizes...);
  return pool.adopt<Block>(block->allocate() ? block.release() : nullptr);
}

Lease<Block> locked_block(const Context& context, std::size_t bytes, std::size_t locked) {
  Pool& pool = pools().page_locked;
  if (auto idle = pool.take<Block>(context, Block::key_for(bytes, locked))) return idle;
  const RelaxedCapture relaxed;
  make_page_locked_room(locked);
  return allocate<PageLockedBlock>(pool, context, bytes, locked);
}

/// Freeing a block that the pool can't keep waits for the device, and costs as much as a transform
/// of it. So the default bound grows for such an array, on a device that has the room.
void raise_default_limit_for(std::size_t bytes) {
  constexpr std::size_t highest = std::size_t{4} << 30U;
  if (bytes <= pools().device.limit() || bytes > highest || pools().has_own_limits) return;
  std::size_t free = 0;
  std::size_t total = 0;
  if (cuMemGetInfo(&free, &total) != CUDA_SUCCESS || bytes > total / 16) return;
  for (Pool* pool : {&pools().device, &pools().quarantine})
    pool->set_limit(std::min(total / 16, highest));
}

std::string no_room(const std::string& wanted, std::size_t free, std::size_t total) {
  return "no room for " + wanted + ", with " + std::to_string(free >> 20U) + " of " +
         std::to_string(total >> 20U) + " MiB free";
}

std::size_t rounded_for_device(std::size_t bytes) {
  return bytes > pools().device.limit() ? bytes : size_class(bytes, smallest_device_block);
}

}  // namespace

Lease<Block> device_block(const Context& context, std::size_t bytes, std::int64_t stream_id) {
  raise_default_limit_for(bytes);
  Pool& pool = pools().device;
  const std::size_t rounded = rounded_for_device(bytes);
  const Resource::Key key = Block::key_for(rounded, rounded, stream_id);
  if (auto idle = pool.take<Block>(context, key)) return idle;
  if (stream_id == 0 && pools().quarantine.idle() != 0) {
    end_quarantine_if_due(context);
    if (auto idle = pool.take<Block>(context, key)) return idle;
  }
  Lease<Block> block = unused_device_block(context, bytes);
  block->key = Block::key_for(block->weight, block->weight, stream_id);
  return block;
}

Lease<Block> unused_device_block(const Context& context, std::size_t bytes) {
  Pool& pool = pools().device;
  if (auto block = allocate<DeviceBlock>(pool, context, rounded_for_device(bytes))) return block;
  {
    const RelaxedCapture relaxed;
    clear_caches();
  }
  if (auto block = allocate<DeviceBlock>(pool, context, bytes)) return block;
  throw_device_full(std::to_string(bytes) + " bytes");
}

Lease<Block> page_locked_block(const Context& context, std::size_t bytes) {
  const std::size_t rounded = size_class(bytes, smallest_page_locked_block);
  return locked_block(context, rounded, rounded);
}

Lease<Block> result_block(const Context& context, std::size_t bytes) {
  const std::size_t rounded = size_class(bytes, smallest_page_locked_block);
  const std::size_t limit = pools().page_locked.limit();
  if (rounded > 2 * limit) return nullptr;
  // The rest of the bound is for the buffers through which it is filled.
  const std::size_t most = limit / 8 * 7 / smallest_page_locked_block * smallest_page_locked_block;
  return most != 0 ? locked_block(context, rounded, std::min(rounded, most)) : nullptr;
}

Lease<Block> host_block(const Context& context, std::size_t bytes) {
  if (auto block = page_locked_block(context, bytes)) return block;
  return pools().page_locked.adopt<Block>(new OrdinaryBlock(context, bytes));
}

std::shared_ptr<std::byte[]> ordinary_memory(std::size_t bytes) {
  std::shared_ptr<std::byte[]> memory;
  if (bytes < smallest_in_own_pages) {
    memory.reset(new (std::nothrow) std::byte[bytes]);
  } else if (void* pages = cudalib::detail::allocate_pages(bytes)) {
    memory.reset(static_cast<std::byte*>(pages),
                 [bytes](std::byte* start) { cudalib::detail::free_pages(start, bytes); });
  }
  if (memory) return memory;
  const auto [free, total] = cudalib::detail::host_memory();
  throw OutOfMemory("out of host memory: " +
                    no_room(std::to_string(bytes) + " bytes", free, total));
}

void make_page_locked_room(std::size_t bytes) {
  Pool& pool = pools().page_locked;
  const std::size_t held = pools().page_locked_bytes;
  const std::size_t needed = held - std::min(held, pool.idle()) + bytes;
  if (needed <= pool.limit()) {
    pool.trim(pool.limit() - needed);
  } else if (bytes == 0) {
    pool.trim(0);
  }
}

bool device_nearly_full() {
  std::size_t free = 0;
  std::size_t total = 0;
  return cuMemGetInfo(&free, &total) == CUDA_SUCCESS && free < total / 64;
}

void throw_device_full(const std::string& wanted) {
  std::size_t free = 0;
  std::size_t total = 0;
  cuMemGetInfo(&free, &total);
  throw OutOfMemory("out of memory on the device: " + no_room(wanted, free, total),
                    CUDA_ERROR_OUT_OF_MEMORY, "CUDA_ERROR_OUT_OF_MEMORY");
}

}  // namespace cudalib::compute::detail
