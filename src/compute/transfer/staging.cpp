#include "compute/transfer/staging.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "compute/transfer/copy_threads.hpp"
#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr std::size_t largest_unshared = std::size_t{256} << 10U;
constexpr std::size_t piece_bytes = std::size_t{32} << 10U;
constexpr std::size_t smallest_chunk = std::size_t{2} << 20U;
constexpr std::size_t largest_chunk = std::size_t{8} << 20U;
constexpr std::size_t chunks_wanted = 8;
constexpr std::size_t largest_past_cache = std::size_t{16} << 20U;

/// The GPU reads slowly what lingers in a core's own cache, as small chunks would.
void copy_past_cache(std::byte* to, const std::byte* from, std::size_t bytes) {
  std::size_t done = 0;
#ifdef __SSE2__
  for (; done + sizeof(__m128i) <= bytes; done += sizeof(__m128i)) {
    _mm_stream_si128(reinterpret_cast<__m128i*>(to + done),
                     _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + done)));
  }
  _mm_sfence();
#endif
  std::memcpy(to + done, from + done, bytes - done);
}

/// An array cut into chunks that take turns in two buffers: the host fills or drains one while
/// the other crosses the bus.
class Chunks {
 public:
  Chunks(Job& job, const ArrayRef& packed)
      : device_(address_of(packed.data)), element_(size_of(packed.dtype)), total_(packed.nbytes()) {
    while (step_ < largest_chunk && step_ * chunks_wanted < total_) step_ *= 2;
    buffers_ = job.hold(host_block(job.context(), std::min(total_, 2 * step_))).data;
  }

  std::size_t count() const { return (total_ + step_ - 1) / step_; }
  std::size_t bytes(std::size_t chunk) const { return std::min(step_, total_ - chunk * step_); }
  CUdeviceptr device(std::size_t chunk) const { return device_ + chunk * step_; }
  std::byte* buffer(std::size_t chunk) const { return buffers_ + chunk % 2 * step_; }

  /// Calls move(first element, elements, place in the buffer) for the pieces of a chunk.
  template <class Move>
  void for_pieces(std::size_t chunk, const Move& move) const {
    const std::size_t size = bytes(chunk);
    const auto move_bytes = [&](std::size_t offset, std::size_t length) {
      move((chunk * step_ + offset) / element_, length / element_, buffer(chunk) + offset);
    };
    if (size <= largest_unshared) return move_bytes(0, size);
    share_work((size + piece_bytes - 1) / piece_bytes, [&](std::size_t piece) {
      move_bytes(piece * piece_bytes, std::min(piece_bytes, size - piece * piece_bytes));
    });
  }

 private:
  CUdeviceptr device_;
  std::size_t element_;
  std::size_t total_;
  std::size_t step_ = smallest_chunk;
  std::byte* buffers_;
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

void send(const Job& job, const void* from, CUdeviceptr to, std::size_t bytes) {
  cu::memcpy_htod_async(to, from, bytes, job.stream());
}

void fetch(const Job& job, CUdeviceptr from, void* to, std::size_t bytes) {
  cu::memcpy_dtoh_async(to, from, bytes, job.stream());
}

}  // namespace

void upload(Job& job, const ArrayRef& host, const ArrayRef& packed) {
  if (std::byte* mapped = job.host_address(packed)) return pack(host, 0, host.size(), mapped);
  if (is_page_locked(host)) return send(job, host.data, address_of(packed.data), host.nbytes());
  const Chunks chunks(job, packed);
  const std::size_t element = size_of(host.dtype);
  const bool past_cache = !host.byte_swapped && host.contiguous() &&
                          host.nbytes() > largest_unshared && host.nbytes() <= largest_past_cache;
  for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
    chunks.for_pieces(chunk, [&](std::size_t first, std::size_t count, std::byte* place) {
      if (!past_cache) return pack(host, first, count, place);
      copy_past_cache(place, static_cast<std::byte*>(host.data) + first * element, count * element);
    });
    if (chunk > 0 && chunk + 1 < chunks.count()) job.wait();  // for the buffer that is filled next
    send(job, chunks.buffer(chunk), chunks.device(chunk), chunks.bytes(chunk));
  }
}

void download(Job& job, const ArrayRef& packed, const ArrayRef& host) {
  if (const std::byte* mapped = job.host_address(packed)) {
    job.wait();
    return unpack(mapped, host, 0, host.size());
  }
  if (is_page_locked(host)) return fetch(job, address_of(packed.data), host.data, host.nbytes());
  const Chunks chunks(job, packed);
  const auto start = [&](std::size_t chunk) {
    fetch(job, chunks.device(chunk), chunks.buffer(chunk), chunks.bytes(chunk));
  };
  start(0);
  for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
    job.wait();
    if (chunk + 1 < chunks.count()) start(chunk + 1);
    chunks.for_pieces(chunk, [&](std::size_t first, std::size_t count, const std::byte* place) {
      unpack(place, host, first, count);
    });
  }
}

}  // namespace cudalib::compute::detail
