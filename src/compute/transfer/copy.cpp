#include <cudalib/compute/copy.hpp>

#include <stdexcept>
#include <string>

#include "compute/transfer/strided.hpp"
#include "compute/transfer/transfer.hpp"

namespace cudalib::compute {
namespace {

void require_conversion(Dtype from, Dtype to) {
  if (converts(from, to)) return;
  throw std::invalid_argument(std::string("can't convert ") + name_of(from) + " to " + name_of(to));
}

void copy_on_host(const ArrayRef& source, const ArrayRef& target) {
  const auto packed = detail::ordinary_memory(source.nbytes());
  detail::pack(source, 0, source.size(), packed.get());
  detail::unpack(packed.get(), target, 0, target.size());
}

Array copy_to(Memory memory, const ArrayRef& source, Dtype dtype) {
  require_conversion(source.dtype, dtype);
  if (source.size() == 0) return {source.shape, dtype, memory};
  detail::Job job({&source}, memory);
  detail::transfer(job, source, job.make_result(source.shape, dtype, memory));
  return job.finish_with_result();
}

void copy_in_order(const ArrayRef& source, const ArrayRef& target, std::optional<CUstream> stream) {
  ArrayRef from = detail::squeezed(source);
  const ArrayRef to = detail::squeezed(target);
  if (from.shape != to.shape) {
    throw std::invalid_argument("can't copy an array of shape " + to_string(source.shape) +
                                " into one of shape " + to_string(target.shape));
  }
  if (to.readonly) throw std::invalid_argument("can't copy into a read-only array");
  require_conversion(from.dtype, to.dtype);
  if (from.size() == 0) return;
  if (from.memory == Memory::host && to.memory == Memory::host && from.dtype == to.dtype) {
    return copy_on_host(from, to);
  }
  detail::Job job({&from, &to}, to.memory, stream);
  if (from.memory == Memory::device && detail::overlap(from, to)) {
    const ArrayRef apart = job.scratch(from.shape, from.dtype);
    detail::transfer(job, from, apart);
    from = apart;
  }
  detail::transfer(job, from, to);
  job.finish();
}

}  // namespace

bool converts(Dtype from, Dtype to) noexcept {
  return from == to || is_complex(to) ||
         (!is_complex(from) && (to == Dtype::float32 || to == Dtype::float64));
}

void copy(const ArrayRef& source, const ArrayRef& target) { copy_in_order(source, target, {}); }

void copy_on(CUstream stream, const ArrayRef& source, const ArrayRef& target) {
  copy_in_order(source, target, stream);
}

Array to_device(const ArrayRef& source, std::optional<Dtype> dtype) {
  return copy_to(Memory::device, source, dtype.value_or(source.dtype));
}

Array to_host(const ArrayRef& source, std::optional<Dtype> dtype) {
  return copy_to(Memory::host, source, dtype.value_or(source.dtype));
}

}  // namespace cudalib::compute
