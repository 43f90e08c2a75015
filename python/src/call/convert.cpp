#include "convert.hpp"

#include <algorithm>
#include <limits>

#include "outputs.hpp"
#include "values/objects.hpp"

namespace py = pybind11;

namespace cudalib::python {

Converter::Converter(const Spelling& spelling, bool is_plain) : spelling_(spelling) {
  const auto& parameters = spelling.entry.parameters;
  for (const Parameter& parameter : parameters) {
    if (!spelling.short_name || parameter.role < Role::result) {
      steps_.push_back(step_for(parameter, is_plain));
      given_.push_back(&parameter);
      keywords_.push_back(
          owned(PyUnicode_InternFromString(std::string(parameter.name).c_str())).release().ptr());
    } else if (parameter.role == Role::result) {
      ++result_count_;
    } else if (!parameter.is_list()) {
      const bool is_small =
          parameter.listed != no_parameter || parameter.element.bytes <= sizeof(Frame::Cell);
      if (is_small && parameter.role != Role::zero && parameter.initial.empty()) {
        cells_.push_back(static_cast<std::uint8_t>(parameter.index));
      } else {
        other_outputs_.push_back(&parameter);
      }
    }
  }
  argument_count_ = steps_.size();
  // Numbers and handles go first, since they may tell what a pointer points to.
  std::stable_partition(steps_.begin(), steps_.end(), [&](const Step& step) {
    const Role role = parameters[step.index].role;
    return role == Role::value || role == Role::handle;
  });
}

void Converter::prepare_other_outputs(Frame& frame) const {
  for (const Parameter* parameter : other_outputs_) {
    auto* const room = static_cast<char*>(frame.cell(*parameter, parameter->element.bytes));
    parameter->initial.copy(room, parameter->initial.size());
    if (parameter->role == Role::zero) frame.words[parameter->index] = 0;
  }
}

Converter::Step Converter::step_for(const Parameter& parameter, bool is_plain) const {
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
            &parameter,
            element.handle};
  if (parameter.kept) return step;
  if (parameter.destroys) {
    if (role == Role::handle) step.quick = Quick::last_use;
    return step;
  }

  if (role == Role::record) {
    if (element.made != nullptr) step.quick = Quick::record;
  } else if (is_plain && (role == Role::device || role == Role::any) && !parameter.item &&
             !parameter.probed) {
    step.quick = Quick::array;  // or an address
  } else if (role == Role::handle) {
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
  if (step.quick >= Quick::integer && step.quick <= Quick::array) {
    step.highest = static_cast<std::int64_t>(std::min(range.highest, largest));
  }
  return step;
}

std::size_t Converter::position_of(PyObject* keyword) const {
  const auto same = std::find(keywords_.begin(), keywords_.end(), keyword);
  if (same != keywords_.end()) return same - keywords_.begin();
  const auto text = py::handle(keyword).cast<std::string_view>();
  const auto is_it = [&](const Parameter* given) { return given->is_called(text); };
  return std::find_if(given_.begin(), given_.end(), is_it) - given_.begin();
}

void Converter::put_in_order(OrderedArguments& ordered, PyObject* const* arguments,
                             std::size_t count, PyObject* keywords) const {
  const auto refuse = [&](const char* problem, py::handle keyword) {
    throw py::type_error(spelling_.name + "() " + problem + " " + std::string(py::repr(keyword)));
  };
  const std::size_t size = given_.size();
  if (count > size) {
    throw py::type_error(spelling_.name + "() takes " + std::to_string(size) + " arguments (" +
                         std::to_string(count) + " given)");
  }
  Word given = (Word{1} << count) - 1;  // a bit for each position
  std::copy_n(arguments, count, ordered.values);
  const std::size_t all = count + (keywords != nullptr ? PyTuple_GET_SIZE(keywords) : 0);
  for (std::size_t i = count; i < all; ++i) {
    PyObject* const keyword = PyTuple_GET_ITEM(keywords, i - count);
    const std::size_t position = i < size && keywords_[i] == keyword ? i : position_of(keyword);
    if (position == size &&
        (result_count_ == 0 || PyUnicode_CompareWithASCIIString(keyword, "out") != 0)) {
      refuse("got an unexpected keyword argument", keyword);
    }
    if ((given >> position & 1) != 0) refuse("got multiple values for argument", keyword);
    given |= Word{1} << position;
    (position == size ? ordered.out : ordered.values[position]) = arguments[i];
  }
  const Word missing = ~given & ((Word{1} << size) - 1);
  for (std::size_t i = count; missing >> i != 0; ++i) {
    if ((missing >> i & 1) == 0) continue;
    if (!given_[i]->default_value) refuse("missing argument", keywords_[i]);
    ordered.values[i] = ordered.defaults.emplace_back(py::int_(*given_[i]->default_value)).ptr();
  }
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
