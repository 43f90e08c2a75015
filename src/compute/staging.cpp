#include "compute/staging.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <utility>

#include "compute/helpers.hpp"
#include "compute/strided.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr std::size_t smallest_chunk = std::size_t{256} << 10U;
constexpr std::size_t largest_chunk = std::size_t{1} << 20U;
constexpr std::size_t chunks_per_thread = 4;

struct Chunk {
  std::size_t first;
  std::size_t count;
  CUdeviceptr device;
  std::size_t bytes;

  explicit operator bool() const { return count != 0; }
};

/// Deals an array out to the threads that ask.
class Chunks {
 public:
  explicit Chunks(const ArrayRef& packed)
      : device_(address_of(packed.data)),
        element_(size_of(packed.dtype)),
        total_(packed.size()),
        step_(std::clamp(packed.nbytes() / (copying_threads() * chunks_per_thread) /
                             smallest_chunk * smallest_chunk,
                         smallest_chunk, largest_chunk) /
              element_) {}

  std::size_t helpers() const { return std::min(copying_threads() - 1, (total_ - 1) / step_ / 2); }

  Chunk next() {
    const std::size_t first = std::min(next_.fetch_add(step_), total_);
    const std::size_t count = std::min(step_, total_ - first);
    return {first, count, device_ + first * element_, count * element_};
  }

 private:
  CUdeviceptr device_;
  std::size_t element_;
  std::size_t total_;
  std::size_t step_;
  std::atomic<std::size_t> next_{0};
};

/// One thread's two buffers: it fills or drains one while the other crosses the bus.
class Lane {
 public:
  explicit Lane(const Context& context)
      : scope_(context), block_(host_block(context, 2 * largest_chunk)) {}
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;
  ~Lane() {
    if (busy_) cuStreamSynchronize(CU_STREAM_PER_THREAD);
  }

  std::byte* next_buffer() {
    second_ = !second_;
    return block_->data + (second_ ? largest_chunk : 0);
  }

  /// Waits for the copy before this one, which frees the other buffer.
  void send(const std::byte* buffer, const Chunk& chunk) {
    wait();
    check(cuMemcpyHtoDAsync(chunk.device, buffer, chunk.bytes, CU_STREAM_PER_THREAD),
          "cuMemcpyHtoDAsync");
    busy_ = true;
  }

  std::byte* fetch(const Chunk& chunk) {
    std::byte* buffer = next_buffer();
    check(cuMemcpyDtoHAsync(buffer, chunk.device, chunk.bytes, CU_STREAM_PER_THREAD),
          "cuMemcpyDtoHAsync");
    busy_ = true;
    return buffer;
  }

  void wait() {
    if (!std::exchange(busy_, false)) return;
    check(cuStreamSynchronize(CU_STREAM_PER_THREAD), "cuStreamSynchronize");
  }

 private:
  ContextScope scope_;
  Lease<Block> block_;
  bool second_ = true;
  bool busy_ = false;
};

/// Whether the device can copy the array as it lies.
bool is_page_locked(const ArrayRef& host) {
  if (host.byte_swapped || !host.contiguous()) return false;
  CUdeviceptr start = 0;
  std::size_t bytes = 0;
  CUpointer_attribute names[] = {CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                                 CU_POINTER_ATTRIBUTE_RANGE_SIZE};
  void* values[] = {&start, &bytes};
  const CUdeviceptr address = address_of(host.data);
  return cuPointerGetAttributes(static_cast<unsigned>(std::size(names)), names, values, address) ==
             CUDA_SUCCESS &&
         start <= address && address + host.nbytes() <= start + bytes;
}

}  // namespace

void upload(Job& job, const ArrayRef& host, const ArrayRef& packed) {
  if (std::byte* mapped = job.host_address(packed)) return pack(host, 0, host.size(), mapped);
  const auto send = [&](const void* from) {
    check(cuMemcpyHtoDAsync(address_of(packed.data), from, host.nbytes(), job.stream()),
          "cuMemcpyHtoDAsync");
  };
  if (is_page_locked(host)) return send(host.data);
  if (host.nbytes() <= smallest_chunk) {
    std::byte* buffer = job.hold(host_block(job.context(), host.nbytes())).data;
    pack(host, 0, host.size(), buffer);
    return send(buffer);
  }
  job.wait();  // the helpers' streams know nothing of this one
  Chunks chunks(packed);
  share_work(chunks.helpers(), [&] {
    Lane lane(job.context());
    while (const Chunk chunk = chunks.next()) {
      std::byte* buffer = lane.next_buffer();
      pack(host, chunk.first, chunk.count, buffer);
      lane.send(buffer, chunk);
    }
    lane.wait();
  });
}

void download(Job& job, const ArrayRef& packed, const ArrayRef& host) {
  const auto fetch = [&](void* to) {
    check(cuMemcpyDtoHAsync(to, address_of(packed.data), host.nbytes(), job.stream()),
          "cuMemcpyDtoHAsync");
  };
  std::byte* whole = job.host_address(packed);
  if (whole == nullptr && is_page_locked(host)) return fetch(host.data);
  if (whole == nullptr && host.nbytes() <= smallest_chunk) {
    whole = job.hold(host_block(job.context(), host.nbytes())).data;
    fetch(whole);
  }
  job.wait();
  if (whole != nullptr) return unpack(whole, host, 0, host.size());
  Chunks chunks(packed);
  share_work(chunks.helpers(), [&] {
    Lane lane(job.context());
    Chunk chunk = chunks.next();
    const std::byte* buffer = chunk ? lane.fetch(chunk) : nullptr;
    while (chunk) {
      lane.wait();
      const Chunk following = chunks.next();
      const std::byte* filling = following ? lane.fetch(following) : nullptr;
      unpack(buffer, host, chunk.first, chunk.count);
      chunk = following;
      buffer = filling;
    }
  });
}

}  // namespace cudalib::compute::detail
