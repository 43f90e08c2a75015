#include "compute/transfer/transfer.hpp"

#include <algorithm>
#include <utility>

#include "compute/transfer/elementwise.hpp"
#include "compute/transfer/staging.hpp"
#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {
namespace {

// cuFFT wants even real input aligned as its complex type.
constexpr std::size_t operand_alignment = 16;

void within_device(Job& job, const ArrayRef& source, const ArrayRef& target, double scale) {
  if (scale != 1 || source.dtype != target.dtype || !source.contiguous() || !target.contiguous()) {
    return convert(job, source, target, scale);
  }
  cu::memcpy_dtod_async(address_of(target.data), address_of(source.data), source.nbytes(),
                        job.stream());
}

}  // namespace

void clear(Job& job, const ArrayRef& array) {
  if (std::byte* mapped = job.host_address(array)) {
    std::fill_n(mapped, array.nbytes(), std::byte{0});
  } else {
    cu::memset_d8_async(address_of(array.data), 0, array.nbytes(), job.stream());
  }
}

void transfer(Job& job, const ArrayRef& source, const ArrayRef& target) {
  double unscaled = 1;
  transfer(job, source, target, unscaled);
}

// The host only ever walks its own memory in order. The device reorders and converts.
void transfer(Job& job, const ArrayRef& source, const ArrayRef& target, double& scale) {
  ArrayRef from = source;
  ArrayRef to = target;
  const bool as_it_is = from.dtype == to.dtype;
  if (from.memory == Memory::host) {
    follow_memory(from, to);
    if (to.memory == Memory::device && as_it_is && to.contiguous()) return upload(job, from, to);
    const auto scope = job.scratch_scope();
    const ArrayRef packed = job.scratch(from.shape, from.dtype);
    upload(job, from, packed);
    return transfer(job, packed, to, scale);
  }
  follow_memory(to, from);
  if (to.memory == Memory::device) return within_device(job, from, to, std::exchange(scale, 1));
  if (as_it_is && from.contiguous()) return download(job, from, to);
  const ArrayRef packed = job.scratch(to.shape, to.dtype);
  convert(job, from, packed, std::exchange(scale, 1));
  download(job, packed, to);
}

bool is_operand(const ArrayRef& array, Dtype dtype) {
  return array.memory == Memory::device && array.dtype == dtype && array.contiguous() &&
         address_of(array.data) % operand_alignment == 0;
}

ArrayRef operand(Job& job, const ArrayRef& array, Dtype dtype) {
  if (is_operand(array, dtype)) return array;
  ArrayRef packed = job.scratch(array.shape, dtype);
  transfer(job, array, packed);
  return packed;
}

}  // namespace cudalib::compute::detail
