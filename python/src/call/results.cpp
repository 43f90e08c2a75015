#include "results.hpp"

#include "outputs.hpp"

namespace py = pybind11;
using cudalib::detail::load;

namespace cudalib::python {
namespace {

/// A C name returns what ctypes would.
py::object result_of_c_name(const Parameter& returned, const detail::Result& result) {
  Element element = returned.element;
  element.enumeration = {};
  if (element.code == elements::none) return py::none();
  if (element.code == elements::str) {
    const auto* const text = load<const char*>(&result);
    return text ? py::object(py::bytes(text)) : py::none();
  }
  if (returned.role == Role::record && !element.record.empty()) {
    element.code.kind = ElementKind::record;  // a complex number too
  }
  return load_value(element, &result);
}

/// Null where the status was all that the function returned.
py::object result_of_short_name(const Entry& entry, const detail::Result& result) {
  const Element& element = entry.result.element;
  if (entry.returns == Returns::query) return py::bool_(load<int>(&result) == 0);
  if (entry.returns == Returns::status || element.code == elements::none) return {};
  return load_value(element, &result);
}

}  // namespace

Results::Results(const Spelling& spelling) {
  for (const Parameter& parameter : spelling.entry.parameters) {
    if (is_output(spelling, parameter)) outputs_.push_back(&parameter);
  }
  form_ = form_for(spelling);
}

Results::Form Results::form_for(const Spelling& spelling) const {
  const Entry& entry = spelling.entry;
  if (entry.returns == Returns::value && spelling.short_name && outputs_.empty() &&
      entry.result.element.code != elements::none) {
    return Form::value;
  }
  if (entry.returns != Returns::status) return Form::any;
  if (!spelling.short_name) return entry.result.role == Role::record ? Form::any : Form::status;
  if (outputs_.empty()) return Form::none;
  const Parameter& output = *outputs_[0];
  const Element& element = output.element;
  if (outputs_.size() != 1 || output.role != Role::out || output.is_list() ||
      !output.has_own_element() || output.listed != no_parameter) {
    return Form::any;
  }
  if (element.code.kind == ElementKind::record) return Form::record;
  const bool is_int =
      element.code == elements::i32 && !element.handle && element.enumeration.empty();
  return is_int ? Form::int32 : Form::any;
}

py::object Results::build_any(Frame& frame, const detail::Result& result) const {
  if (!frame.spelling.short_name) return result_of_c_name(frame.entry.result, result);
  py::object first = result_of_short_name(frame.entry, result);
  if (outputs_.empty()) return first ? std::move(first) : py::none();
  if (!first && outputs_.size() == 1) return output_value(frame, *outputs_[0]);
  py::list values;
  if (first) values.append(first);
  for (const Parameter* parameter : outputs_) values.append(output_value(frame, *parameter));
  return py::tuple(values);
}

}  // namespace cudalib::python
