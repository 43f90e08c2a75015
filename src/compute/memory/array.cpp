#include <cudalib/compute/array.hpp>

#include <stdexcept>
#include <string>
#include <utility>

#include "compute/memory/block.hpp"

namespace cudalib::compute {
namespace {

// A smaller result is copied out of a staging block for less than a block of its own is worth.
constexpr std::size_t smallest_page_locked = std::size_t{128} << 10U;

}  // namespace

Array::Array(Shape shape, Dtype dtype, Memory memory, Order order)
    : ref_(nullptr, std::move(shape), dtype, memory, order) {
  const std::size_t bytes = ref_.nbytes();
  if (bytes == 0) return;
  if (memory == Memory::device) {
    block_ = detail::device_block(Context::activate(), bytes);
  } else if (bytes >= smallest_page_locked) {
    const ContextScope scope;
    block_ = detail::result_block(scope.context(), bytes);
  }
  if (!block_) ordinary_ = detail::ordinary_memory(bytes);
  ref_.data = block_ ? block_->data : ordinary_.get();
}

Array::Array(ArrayRef layout, std::shared_ptr<detail::Block> block)
    : ref_(std::move(layout)), block_(std::move(block)) {
  ref_.data = block_->data;
}

Array::Array(Array&& other) noexcept = default;
Array& Array::operator=(Array&& other) noexcept = default;
Array::~Array() = default;

const ArrayRef& Array::ref() const {
  if (block_ && ref_.memory == Memory::device) block_->context.require_alive("the array");
  return ref_;
}

std::uint64_t Array::context_id() const noexcept {
  return block_ && ref_.memory == Memory::device ? block_->context.id() : 0;
}

void Array::mark_as_lent() const noexcept {
  if (block_ && ref_.memory == Memory::device) block_->lent = true;
}

void* Array::data_of(Dtype expected) const {
  if (expected == dtype()) return ref().data;
  throw std::invalid_argument(std::string("the array holds ") + name_of(dtype()) + ", not " +
                              name_of(expected));
}

}  // namespace cudalib::compute
