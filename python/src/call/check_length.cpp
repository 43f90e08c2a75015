#include "check_length.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "expected.hpp"
#include "values/array_layout.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

template <class Number>
std::string listed(const Number* numbers, std::size_t count) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) {
    text += (i == 0 ? "" : ", ") + std::to_string(static_cast<std::int64_t>(numbers[i]));
  }
  return text;
}

[[noreturn]] void refuse_gaps(const ArrayView& view, const std::vector<double>& strides) {
  std::string message = "the array is not contiguous";
  if (!strides.empty()) {
    message += ": its strides are " + listed(view.strides, view.ndim) +
               " bytes, and the call steps by " + listed(strides.data(), strides.size());
  }
  throw py::value_error(message);
}

[[noreturn]] void refuse_length(const Frame::Pointer& pointer, std::size_t needed,
                                std::size_t present, bool has_base) {
  const Element& element = pointer.element;
  const ArrayView* const view = pointer.pointee.view;
  const bool is_typed = element.code != elements::none;
  const std::size_t unit = std::max(is_typed && view ? view->element.bytes : element.bytes, 1U);
  std::string units = unit == 1 ? " bytes" : " elements";
  if (pointer.pointee.kind == Pointee::Kind::batch) units = " arrays";
  if (!is_typed && unit > 1) units += " of " + std::to_string(unit) + " bytes";
  throw py::value_error("the call needs " + std::to_string((needed + unit - 1) / unit) + units +
                        ", and it has " + std::to_string(present / unit) +
                        (has_base ? " to the end of its base" : ""));
}

}  // namespace

std::size_t check_length(const Frame& frame, const Frame::Pointer& pointer) {
  const Parameter& parameter = *pointer.parameter;
  const Pointee& pointee = pointer.pointee;
  const ArrayView* const view = pointee.view;
  const bool has_gaps = view != nullptr && !view->is_contiguous();
  std::vector<double> strides;
  std::optional<std::size_t> needed =
      bytes_needed(frame, parameter, pointer.element, has_gaps ? &strides : nullptr);
  if (!needed && is_single(parameter)) needed = pointer.element.bytes;

  // A slice may only mark where a submatrix starts. A count for one array alone is meant for it.
  const bool may_mark = view != nullptr && parameter.need && !pointee.is_along_axis;
  if (has_gaps) {
    if (parameter.need && needed == 0) return 0;
    if (!needed || !has_only_gaps_of(*view, strides, may_mark)) refuse_gaps(*view, strides);
  }
  const std::size_t own = has_gaps ? span_of(*view) : view ? view->nbytes() : pointee.bytes;
  if (own >= needed.value_or(0)) return own;

  const std::size_t in_base = may_mark ? bytes_to_end_of_base(pointee.object, view->data) : 0;
  if (in_base < *needed) refuse_length(pointer, *needed, std::max(own, in_base), in_base > own);
  return *needed;
}

}  // namespace cudalib::python
