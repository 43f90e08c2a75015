#include "convert.hpp"

#include <algorithm>
#include <limits>

#include "outputs.hpp"

namespace py = pybind11;

namespace cudalib::python {

Converter::Converter(const Spelling& spelling) : spelling_(spelling) {
  const auto& parameters = spelling.entry.parameters;
  for (const Parameter& parameter : parameters) {
    if (!spelling.short_name || parameter.role < Role::result) {
      steps_.push_back(step_for(parameter));
      given_.push_back(&parameter);
    } else if (parameter.role == Role::result) {
      ++result_count_;
    } else if (!parameter.is_list()) {
      cells_.push_back(&parameter);
    }
  }
  // Numbers and handles go first, since they may tell what a pointer points to.
  std::stable_partition(steps_.begin(), steps_.end(), [&](const Step& step) {
    const Role role = parameters[step.index].role;
    return role == Role::value || role == Role::handle;
  });
}

Converter::Step Converter::step_for(const Parameter& parameter) const {
  const Element& element = parameter.element;
  const Role role = parameter.role;
  const bool by_value = role == Role::value || role == Role::handle;
  const detail::Range range =
      range_of(by_value && element.code.is_integer() ? element.code : elements::ptr);
  constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
  Step step{Quick::nothing,
            static_cast<std::uint8_t>(parameter.index),
            static_cast<std::uint8_t>(given_.size()),
            range.lowest,
            -1,
            element.handle};
  if (parameter.kept || parameter.destroys || role == Role::record) return step;

  if (role == Role::handle) {
    step.quick = Quick::handle;
  } else if (role == Role::value && !element.code.is_integer()) {
    if (element.code == elements::f32) step.quick = Quick::f32;
    if (element.code == elements::f64) step.quick = Quick::f64;
  } else if (role < Role::scalar) {
    step.quick = Quick::integer;  // a number, or an address
  } else if (spelling_.short_name && role == Role::scalar && !parameter.is_list()) {
    if (element.code == elements::f32) step.quick = Quick::f32_scalar;
    if (element.code == elements::f64) step.quick = Quick::f64_scalar;
  }
  if (step.quick == Quick::integer || step.quick == Quick::handle) {
    step.highest = static_cast<std::int64_t>(std::min(range.highest, largest));
  }
  return step;
}

OrderedArguments Converter::put_in_order(PyObject* const* arguments, std::size_t count,
                                         PyObject* keywords) const {
  const auto refuse = [&](const std::string& problem) {
    throw py::type_error(spelling_.name + "() " + problem);
  };
  if (count > given_.size()) {
    refuse("takes " + std::to_string(given_.size()) + " arguments (" + std::to_string(count) +
           " given)");
  }
  OrderedArguments ordered;
  std::copy_n(arguments, count, ordered.values);
  for (Py_ssize_t i = 0; keywords != nullptr && i < PyTuple_GET_SIZE(keywords); ++i) {
    const auto keyword = py::handle(PyTuple_GET_ITEM(keywords, i)).cast<std::string>();
    const auto found = std::find_if(given_.begin(), given_.end(), [&](const Parameter* given) {
      return given->is_called(keyword);
    });
    if (found == given_.end() && !(result_count_ != 0 && keyword == "out")) {
      refuse("got an unexpected keyword argument '" + keyword + "'");
    }
    PyObject*& place = found == given_.end() ? ordered.out : ordered.values[found - given_.begin()];
    if (place != nullptr) refuse("got multiple values for argument '" + keyword + "'");
    place = arguments[count + i];
  }
  for (std::size_t i = count; i < given_.size(); ++i) {
    if (ordered.values[i] != nullptr) continue;
    if (!given_[i]->default_value)
      refuse("missing argument '" + std::string(given_[i]->name) + "'");
    ordered.values[i] = ordered.defaults.emplace_back(py::int_(*given_[i]->default_value)).ptr();
  }
  return ordered;
}

void Converter::convert_results(Frame& frame, PyObject* out) const {
  if (out == Py_None) out = nullptr;
  if (out && result_count_ > 1 && (!PyTuple_Check(out) || PyTuple_GET_SIZE(out) != result_count_)) {
    throw py::type_error(spelling_.place_of("out") + "expected a tuple of " +
                         std::to_string(result_count_) + " arrays");
  }
  Py_ssize_t next = 0;
  for (const Parameter& parameter : frame.entry.parameters) {
    if (parameter.role != Role::result) continue;
    if (out) {
      convert_by_role(frame, parameter, result_count_ > 1 ? PyTuple_GET_ITEM(out, next++) : out);
    } else {
      prepare_result(frame, parameter);
    }
  }
}

}  // namespace cudalib::python
