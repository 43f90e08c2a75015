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

void within_device(Job& job, const ArrayRef& source, const ArrayRef& target) {
  if (source.dtype != target.dtype || !source.contiguous() || !target.contiguous()) {
    return convert(job, source, target);
  }
  cu::memcpy_dtod_async(address_of(target.data), address_of(source.data), source.nbytes(),
                        job.stream());
}

}  // namespace

ArrayRef squeezed(const ArrayRef& array) {
  ArrayRef result = array;
  result.shape.clear();
  result.strides.clear();
  for (std::size_t axis = 0; axis < array.shape.size(); ++axis) {
    if (array.shape[axis] == 1) continue;
    result.shape.push_back(array.shape[axis]);
    result.strides.push_back(array.strides[axis]);
  }
  return result;
}

ArrayRef real_parts(ArrayRef array) {
  if (array.dtype == Dtype::complex64) array.dtype = Dtype::float32;
  if (array.dtype == Dtype::complex128) array.dtype = Dtype::float64;
  return array;
}

void clear(Job& job, const ArrayRef& array) {
  if (std::byte* mapped = job.host_address(array)) {
    std::fill_n(mapped, array.nbytes(), std::byte{0});
  } else {
    cu::memset_d8_async(address_of(array.data), 0, array.nbytes(), job.stream());
  }
}

// The host only ever walks its own memory in order. The device reorders and converts.
void transfer(Job& job, const ArrayRef& source, const ArrayRef& target) {
  ArrayRef from = source;
  ArrayRef to = target;
  const bool as_it_is = from.dtype == to.dtype;
  if (from.memory == Memory::host) {
    follow_memory(from, to);
    if (to.memory == Memory::device && as_it_is && to.contiguous()) return upload(job, from, to);
    const ArrayRef packed = job.scratch(from.shape, from.dtype);
    upload(job, from, packed);
    return transfer(job, packed, to);
  }
  follow_memory(to, from);
  if (to.memory == Memory::device) return within_device(job, from, to);
  if (as_it_is && from.contiguous()) return download(job, from, to);
  const ArrayRef packed = job.scratch(to.shape, to.dtype);
  convert(job, from, packed);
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

Output::Output(Job& job, Shape shape, Dtype dtype, Memory memory)
    : job_(job),
      memory_(memory),
      target_(memory == Memory::device ? job.make_result(std::move(shape), dtype, memory)
                                       : job.scratch(std::move(shape), dtype)) {}

Array Output::finish() {
  if (memory_ == Memory::host) {
    download(job_, target_, job_.make_result(target_.shape, target_.dtype, memory_));
  }
  return job_.finish_with_result();
}

}  // namespace cudalib::compute::detail
