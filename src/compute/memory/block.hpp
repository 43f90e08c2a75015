// Pooled device memory and page-locked host memory.
//
// Most work runs on the default stream, or on a stream that CUDA orders with it and is then waited
// for. So a block can be reused at once, and needs no event. A block that is left in use on any
// other stream is reused on that stream alone, and one that was lent waits in Pools::quarantine.
#pragma once

#include <cstddef>
#include <string>

#include <cudalib/compute/array.hpp>
#include <cudalib/compute/caches.hpp>

#include "compute/memory/pool.hpp"
#include "streams/driver.hpp"

namespace cudalib::compute::detail {

class Block : public Resource {
 public:
  Block(const Context& context, std::size_t bytes) : Block(context, bytes, bytes) {}
  Block(const Context& context, std::size_t bytes, std::size_t weight)
      : Resource(context, key_for(bytes, weight), weight) {}

  static Key key_for(std::size_t bytes, std::size_t weight, std::int64_t stream_id = 0) {
    return {static_cast<std::int64_t>(bytes), static_cast<std::int64_t>(weight), stream_id};
  }

  std::byte* data = nullptr;
  /// Where kernels see a page-locked block.
  void* mapped = nullptr;
};

// The context must be current for these five.

/// Throws OutOfMemory. `stream_id` is one more than cuStreamGetId's, or 0 for the default stream.
Lease<Block> device_block(const Context& context, std::size_t bytes, std::int64_t stream_id = 0);

/// One on which no work is queued anywhere, as a graph needs.
Lease<Block> unused_device_block(const Context& context, std::size_t bytes);

/// Null past the bound, or where the system refuses. The memory outlives the context.
Lease<Block> page_locked_block(const Context& context, std::size_t bytes);

/// The same for a result. One of up to twice the bound is locked in its first part.
Lease<Block> result_block(const Context& context, std::size_t bytes);

/// Page-locked if it can be, else ordinary. Throws OutOfMemory.
Lease<Block> host_block(const Context& context, std::size_t bytes);

/// Frees idle page-locked memory until `bytes` more fit within the bound, if that can be done.
void make_page_locked_room(std::size_t bytes);

/// Throws OutOfMemory.
std::shared_ptr<std::byte[]> ordinary_memory(std::size_t bytes);

/// Whether too little memory is the likely cause of a library's vague failure.
bool device_nearly_full();

[[noreturn]] void throw_device_full(const std::string& wanted);

/// Runs `make`, and once more with the caches emptied if `is_shortage` says that of its Error.
template <class Make, class IsShortage>
auto with_room_for(const char* wanted, const Make& make, const IsShortage& is_shortage) {
  for (const bool last_try : {false, true}) {
    try {
      return make();
    } catch (const Error& error) {
      if (!is_shortage(error)) throw;
    }
    if (!last_try) clear_caches();
  }
  throw_device_full(wanted);
}

}  // namespace cudalib::compute::detail
