#include "compute/transfer/staging.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr std::size_t largest_unshared = std::size_t{256} << 10U;
constexpr std::size_t piece_bytes = std::size_t{32} << 10U;
constexpr std::size_t smallest_chunk = std::size_t{2} << 20U;
constexpr std::size_t huge_page = std::size_t{2} << 20U;
constexpr std::size_t largest_upload = std::size_t{8} << 20U;
constexpr std::size_t largest_download = 16 * huge_page;
constexpr std::size_t smallest_long_copy = std::size_t{4} << 20U;
constexpr std::size_t chunks_wanted = 8;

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

/// Calls move(first element, elements, offset in bytes) for each piece, on several threads. New
/// memory is cleared a huge page at a time, while all who touch it wait, so the threads start on
/// different ones.
template <class Move>
void share_pieces(std::size_t bytes, std::size_t element, const Meanwhile& meanwhile,
                  const Move& move) {
  if (bytes <= largest_unshared) {
    if (meanwhile) meanwhile();
    return move(0, bytes / element, 0);
  }
  const std::size_t pages = (bytes + huge_page - 1) / huge_page;
  const std::size_t pieces_in_page = (std::min(bytes, huge_page) + piece_bytes - 1) / piece_bytes;
  const auto move_piece = [&](std::size_t index) {
    const std::size_t offset = index % pages * huge_page + index / pages * piece_bytes;
    if (offset >= bytes) return;
    move(offset / element, std::min(piece_bytes, bytes - offset) / element, offset);
  };
  share_work(pages * pieces_in_page, move_piece, bytes >= smallest_long_copy, meanwhile);
}

/// An array cut into chunks that take turns in two buffers: the host fills or drains one while
/// the other crosses the bus.
class Chunks {
 public:
  Chunks(Job& job, const ArrayRef& packed, std::size_t largest_chunk)
      : device_(address_of(packed.data)), element_(size_of(packed.dtype)), total_(packed.nbytes()) {
    while (step_ < largest_chunk && step_ * chunks_wanted < total_) step_ *= 2;
    buffers_ = job.hold(host_block(job.context(), std::min(total_, 2 * step_))).data;
  }

  std::size_t count() const { return (total_ + step_ - 1) / step_; }
  std::size_t bytes(std::size_t chunk) const { return std::min(step_, total_ - chunk * step_); }
  std::size_t first_element(std::size_t chunk) const { return chunk * step_ / element_; }
  CUdeviceptr device(std::size_t chunk) const { return device_ + chunk * step_; }
  std::byte* buffer(std::size_t chunk) const { return buffers_ + chunk % 2 * step_; }

 private:
  CUdeviceptr device_;
  std::size_t element_;
  std::size_t total_;
  std::size_t step_ = smallest_chunk;
  std::byte* buffers_;
};

void send(const Job& job, const void* from, CUdeviceptr to, std::size_t bytes) {
  cu::memcpy_htod_async(to, from, bytes, job.stream());
}

void fetch(const Job& job, CUdeviceptr from, void* to, std::size_t bytes) {
  cu::memcpy_dtoh_async(to, from, bytes, job.stream());
}

}  // namespace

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

void fill_buffer(const ArrayRef& host, std::size_t first, std::size_t bytes, std::byte* buffer,
                 const Meanwhile& meanwhile) {
  const std::size_t element = size_of(host.dtype);
  const bool past_cache = !host.byte_swapped && host.contiguous() &&
                          host.nbytes() > largest_unshared && bytes < smallest_long_copy;
  share_pieces(bytes, element, meanwhile, [&](std::size_t from, std::size_t count, std::size_t at) {
    if (!past_cache) return pack(host, first + from, count, buffer + at);
    copy_past_cache(buffer + at, static_cast<std::byte*>(host.data) + first * element + at,
                    count * element);
  });
}

void drain_buffer(const std::byte* buffer, std::size_t bytes, const ArrayRef& host,
                  std::size_t first) {
  share_pieces(bytes, size_of(host.dtype), {},
               [&](std::size_t from, std::size_t count, std::size_t at) {
                 unpack(buffer + at, host, first + from, count);
               });
}

void upload(Job& job, const ArrayRef& host, const ArrayRef& packed) {
  if (std::byte* mapped = job.host_address(packed)) return pack(host, 0, host.size(), mapped);
  if (is_page_locked(host)) return send(job, host.data, address_of(packed.data), host.nbytes());
  const Chunks chunks(job, packed, largest_upload);
  for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
    fill_buffer(host, chunks.first_element(chunk), chunks.bytes(chunk), chunks.buffer(chunk));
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
  const Chunks chunks(job, packed, largest_download);
  const auto start = [&](std::size_t chunk) {
    fetch(job, chunks.device(chunk), chunks.buffer(chunk), chunks.bytes(chunk));
  };
  start(0);
  for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
    job.wait();
    if (chunk + 1 < chunks.count()) start(chunk + 1);
    drain_buffer(chunks.buffer(chunk), chunks.bytes(chunk), host, chunks.first_element(chunk));
  }
}

}  // namespace cudalib::compute::detail
