// Pooled device memory and page-locked host memory.
//
// All work runs on the default stream, or on a thread's own stream and is then waited for. CUDA
// orders those streams with each other, so a block can be reused at once and needs no event.
// A block that was lent is the exception: see Pools::quarantine.
#pragma once

#include <cstddef>
#include <string>

#include <cudalib/compute/array.hpp>

#include "compute/memory/pool.hpp"
#include "streams/driver.hpp"

namespace cudalib::compute::detail {

class Block : public Resource {
 public:
  Block(const Context& context, std::size_t bytes)
      : Resource(context, {static_cast<std::int64_t>(bytes)}, bytes) {}

  std::byte* data = nullptr;
  /// Where kernels see a page-locked block.
  void* mapped = nullptr;
};

// The context must be current for these three.

/// Throws OutOfMemory.
Lease<Block> device_block(const Context& context, std::size_t bytes);

/// Null past the bound, or where the system refuses. The memory outlives the context.
Lease<Block> page_locked_block(const Context& context, std::size_t bytes);

/// Page-locked if it can be, else ordinary. Throws OutOfMemory.
Lease<Block> host_block(const Context& context, std::size_t bytes);

/// Frees idle page-locked memory until `bytes` more fit within the bound, if that can be done.
void make_page_locked_room(std::size_t bytes);

/// Throws OutOfMemory.
std::shared_ptr<std::byte[]> ordinary_memory(std::size_t bytes);

/// Whether too little memory is the likely cause of a library's vague failure.
bool device_nearly_full();

[[noreturn]] void throw_device_full(const std::string& wanted);

}  // namespace cudalib::compute::detail
