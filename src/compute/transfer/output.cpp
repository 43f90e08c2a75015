#include "compute/transfer/output.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include "compute/transfer/elementwise.hpp"
#include "compute/transfer/transfer.hpp"

namespace cudalib::compute::detail {

void require_fitting_out(const Destination& destination, const Shape& shape, Dtype dtype,
                         const ArrayRef* in_place, std::initializer_list<const ArrayRef*> others) {
  if (!destination.out) return;
  const ArrayRef& out = *destination.out;
  if (out.shape != shape) {
    throw std::invalid_argument("out has the shape " + to_string(out.shape) + ", and the result " +
                                to_string(shape));
  }
  if (out.dtype != dtype) {
    throw WrongDtype(std::string("out holds ") + name_of(out.dtype) + ", and the result " +
                     name_of(dtype));
  }
  if (out.readonly) throw std::invalid_argument("out is read-only");
  if (out.size() == 0) return;
  if (may_overlap_itself(out)) throw std::invalid_argument("out's elements overlap each other");
  const auto meets = [&](const ArrayRef* input) {
    return input->size() != 0 && overlap(*input, out);
  };
  if (in_place != nullptr && meets(in_place) && !coincide(*in_place, out)) {
    throw std::invalid_argument("out overlaps the input, and is not the same array");
  }
  for (const ArrayRef* other : others) {
    if (meets(other)) throw std::invalid_argument("out overlaps an input");
  }
}

Array empty_result(const Destination& destination, Shape shape, Dtype dtype) {
  return {destination.out ? Shape{0} : std::move(shape), dtype, destination.memory};
}

Output::Output(Job& job, Shape shape, Dtype dtype, const Destination& destination)
    : job_(job),
      destination_(destination),
      shape_(std::move(shape)),
      dtype_(dtype),
      place_(out_of(destination)) {}

const ArrayRef& Output::place() {
  if (place_ == nullptr) place_ = &job_.make_result(shape_, dtype_, destination_.memory);
  return *place_;
}

const ArrayRef& Output::target() {
  if (target_ == nullptr) {
    const bool is_direct = destination_.memory == Memory::device && is_operand(place(), dtype_);
    target_ = is_direct ? place_ : &apart_.emplace(job_.scratch(shape_, dtype_));
  }
  return *target_;
}

Array Output::finish(double scale) {
  const bool takes_a_pass = apart_ && destination_.memory == Memory::device;
  if (scale != 1 && !takes_a_pass) convert(job_, target(), target(), std::exchange(scale, 1));
  if (apart_) transfer(job_, *apart_, place(), scale);
  if (!destination_.out) return job_.finish_with_result();
  job_.finish();
  return empty_result(destination_, {}, dtype_);
}

}  // namespace cudalib::compute::detail
