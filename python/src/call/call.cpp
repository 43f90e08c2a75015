#include "call.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <limits>

#include "arguments.hpp"
#include "effects.hpp"
#include "elements.hpp"
#include "outputs.hpp"
#include "pointer_mode.hpp"
#include "pointers.hpp"
#include "streams.hpp"
#include "values/gil.hpp"
#include "values/handle.hpp"
#include "values/release.hpp"

namespace py = pybind11;
using cudalib::detail::load;
using cudalib::detail::pack;

namespace cudalib::python {
namespace {

/// A parameter is converted after those that its conversion reads.
int stage_of(const Parameter& parameter) {
  if (parameter.role == Role::value || parameter.role == Role::handle) return 0;
  return parameter.length == no_parameter ? 1 : 2;
}

bool read_plain_real(PyObject* object, double& value) {
  std::int64_t whole = 0;
  if (PyFloat_CheckExact(object)) {
    value = PyFloat_AS_DOUBLE(object);
  } else if (read_plain_int(object, whole)) {
    value = static_cast<double>(whole);
  } else {
    return false;
  }
  return std::fabs(value) <= FLT_MAX;
}

}  // namespace

Call::Call(Entry& entry, bool short_name, bool per_thread, std::string name)
    : entry_(entry), short_name_(short_name), per_thread_(per_thread), name_(std::move(name)) {
  for (const Parameter& parameter : entry.parameters) {
    const Role role = parameter.role;
    has_effects_ |= has_effect(parameter);
    if (!short_name || role < Role::result) {
      steps_.push_back(step_for(parameter, given_.size()));
      given_.push_back(&parameter);
    } else if (role == Role::result) {
      has_results_ = true;
    } else if (parameter.is_list()) {
      has_lists_ = true;
    } else {
      cells_.push_back(&parameter);
    }
    if (short_name && role >= Role::update && role != Role::count) outputs_.push_back(&parameter);
  }
  std::stable_sort(steps_.begin(), steps_.end(), [&](const Step& a, const Step& b) {
    return stage_of(entry.parameters[a.index]) < stage_of(entry.parameters[b.index]);
  });
  ending_ = ending();
}

Call::Ending Call::ending() const {
  if (entry_.returns != Returns::status || has_lists_ || has_results_ || has_effects_ ||
      entry_.queues > Queues::work) {
    return Ending::other;
  }
  if (!short_name_) return Ending::status;
  if (outputs_.empty()) return Ending::none;
  const Parameter& output = *outputs_[0];
  const bool is_int = output.role == Role::out && output.element.code == Code::i32 &&
                      !output.element.handle && output.type == no_parameter &&
                      output.listed == no_parameter;
  return outputs_.size() == 1 && is_int ? Ending::int32 : Ending::other;
}

Call::Step Call::step_for(const Parameter& parameter, std::size_t position) const {
  const Element& element = parameter.element;
  const Role role = parameter.role;
  const bool by_value = role == Role::value || role == Role::handle;
  const Range range = range_of(by_value && is_integer(element.code) ? element.code : Code::ptr);
  constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
  Step step{Quick::nothing,
            static_cast<std::uint8_t>(parameter.index),
            static_cast<std::uint8_t>(position),
            range.lowest,
            -1,
            element.handle};
  if (parameter.kept || parameter.destroys || role == Role::record) return step;

  if (role == Role::handle) {
    step.quick = Quick::handle;
  } else if (role == Role::value && !is_integer(element.code)) {
    if (element.code == Code::f32) step.quick = Quick::f32;
    if (element.code == Code::f64) step.quick = Quick::f64;
  } else if (role < Role::scalar) {
    step.quick = Quick::integer;  // a number, or an address
  } else if (short_name_ && role == Role::scalar && !parameter.is_list()) {
    if (element.code == Code::f32) step.quick = Quick::f32_scalar;
    if (element.code == Code::f64) step.quick = Quick::f64_scalar;
  }
  if (step.quick == Quick::integer || step.quick == Quick::handle) {
    step.highest = static_cast<std::int64_t>(std::min(range.highest, largest));
  }
  return step;
}

inline bool Call::convert_quickly(Frame& frame, const Step& step, PyObject* object) {
  Word& word = frame.words[step.index];
  if (step.quick == Quick::integer || step.quick == Quick::handle) {
    if (std::int64_t value = 0; read_plain_int(object, value)) {
      word = static_cast<Word>(value);
      return value >= step.lowest && value <= step.highest;
    }
    const Handle* handle = step.quick == Quick::handle ? as_handle(object) : nullptr;
    if (handle == nullptr) return false;
    word = handle->value;
    return handle->type == step.handle && !handle->destroyed && !handle->keeps_arrays;
  }
  double value = 0;
  if (step.quick == Quick::nothing || !read_plain_real(object, value)) return false;
  const bool single = step.quick == Quick::f32 || step.quick == Quick::f32_scalar;
  word = single ? pack(static_cast<float>(value)) : pack(value);
  if (step.quick >= Quick::f32_scalar) {
    word = reinterpret_cast<Word>(std::memcpy(&frame.cells[step.index], &word, sizeof word));
    frame.host_scalars |= Word{1} << step.index;
  }
  return true;
}

py::object Call::operator()(PyObject* const* arguments, std::size_t count,
                            PyObject* keywords) const {
  if (keywords == nullptr && count == steps_.size()) return call(arguments, nullptr);
  return call_by_keyword(arguments, count, keywords);
}

py::object Call::call_by_keyword(PyObject* const* arguments, std::size_t count,
                                 PyObject* keywords) const {
  const auto refuse = [&](const std::string& problem) {
    throw py::type_error(name_ + "() " + problem);
  };
  if (count > given_.size()) {
    refuse("takes " + std::to_string(given_.size()) + " arguments (" + std::to_string(count) +
           " given)");
  }
  PyObject* ordered[max_parameters] = {};
  PyObject* out = nullptr;
  std::copy_n(arguments, count, ordered);
  for (Py_ssize_t i = 0; keywords != nullptr && i < PyTuple_GET_SIZE(keywords); ++i) {
    const auto keyword = py::handle(PyTuple_GET_ITEM(keywords, i)).cast<std::string>();
    const auto found = std::find_if(given_.begin(), given_.end(),
                                    [&](const Parameter* given) { return given->name == keyword; });
    if (found == given_.end() && !(has_results_ && keyword == "out")) {
      refuse("got an unexpected keyword argument '" + keyword + "'");
    }
    PyObject*& place = found == given_.end() ? out : ordered[found - given_.begin()];
    if (place != nullptr) refuse("got multiple values for argument '" + keyword + "'");
    place = arguments[count + i];
  }
  std::vector<py::object> defaults;
  for (std::size_t i = count; i < given_.size(); ++i) {
    if (ordered[i] != nullptr) continue;
    if (!given_[i]->default_value)
      refuse("missing argument '" + std::string(given_[i]->name) + "'");
    ordered[i] = defaults.emplace_back(py::int_(*given_[i]->default_value)).ptr();
  }
  return call(ordered, out);
}

py::object Call::call(PyObject* const* arguments, PyObject* out) const {
  Frame frame(entry_, short_name_);
  for (const Parameter* parameter : cells_) {
    frame.cell(*parameter, parameter->listed == no_parameter ? parameter->element.bytes : 8);
  }
  for (const Step& step : steps_) {
    PyObject* const object = arguments[step.position];
    if (std::int64_t value = 0; read_natural(object, value) && value <= step.highest) {
      frame.words[step.index] = static_cast<Word>(value);
    } else if (!convert_quickly(frame, step, object)) {
      convert_argument(frame, entry_.parameters[step.index], object, name_);
    }
  }
  if (ending_ == Ending::other || frame.extras_if_any()) {
    py::object result = call_with_care(frame, out);
    const bool waited = entry_.queues == Queues::wait || entry_.queues == Queues::reset;
    waited ? poll_and_release() : release_finished();
    return result;
  }

  Word returned = 0;
  {
    const ReleasedGil released(entry_.instant);
    if (!entry_.slot.symbol.function.load(std::memory_order_acquire)) resolve(entry_.slot.symbol);
    const PointerMode mode(frame, name_);
    entry_.invoke(frame.words, &returned);
  }
  if (ending_ == Ending::status) return load_number(entry_.result.element.code, &returned);
  if (const int status = load<int>(&returned); status != 0) check_status(entry_, status);
  if (ending_ == Ending::none) return py::none();
  return py::int_(load<int>(&frame.cells[outputs_[0]->index]));
}

py::object Call::call_with_care(Frame& frame, PyObject* out) const {
  check_in_place(frame, name_);
  if (has_results_) prepare_results(frame, out, name_);
  detail::Result result;
  if (has_lists_ && !prepare_lists(frame, name_)) return finish(frame, result);
  if (!has_effects_) {
    invoke(frame, result);
    return finish(frame, result);
  }
  prepare_late_outputs(frame);
  Destruction destruction(frame);
  invoke(frame, result);
  py::object value = finish(frame, result);
  if (short_name_ || entry_.returns == Returns::value || load<int>(&result) == 0) {
    destruction.confirm();
    record_effects(frame);
  }
  return value;
}

void Call::invoke(Frame& frame, detail::Result& result) const {
  const ReleasedGil released;
  if (!entry_.slot.symbol.function.load(std::memory_order_acquire)) resolve(entry_.slot.symbol);
  const PointerMode mode(frame, name_);
  StreamedCall streamed(frame, per_thread_, name_);
  entry_.invoke(frame.words, &result);
  if (const Frame::Extras* extras = frame.extras_if_any()) {
    for (const auto& copy : extras->copies_back) {
      std::memcpy(copy.original, copy.aligned, copy.bytes);
    }
  }
  streamed.finish(entry_.returns == Returns::value ? 0 : load<int>(&result));
}

py::object Call::finish(Frame& frame, const detail::Result& result) const {
  const Element& returned = entry_.result.element;
  const int status = load<int>(&result);
  py::object first;
  if (!short_name_ && returned.code == Code::str) {
    const auto* const text = load<const char*>(&result);
    return text ? py::object(py::bytes(text)) : py::none();
  }
  if (!short_name_ && !returned.record.empty() && entry_.result.role == Role::record) {
    Element as_struct = returned;  // as in ctypes, a complex number too
    as_struct.code = Code::record;
    return load_value(as_struct, &result);
  }
  if (!short_name_ || entry_.returns == Returns::value) {
    if (returned.code != Code::none) first = load_value(returned, &result);
  } else {
    if (status != 0 && status != entry_.not_ready) check_status(entry_, status);
    if (entry_.returns == Returns::query) first = py::bool_(status == 0);
  }
  if (outputs_.empty()) return first ? std::move(first) : py::none();

  const auto output = [&](const Parameter& parameter) {
    py::object value = output_value(frame, parameter);
    frame.objects[parameter.index] = value.ptr();  // for record_effects
    return value;
  };
  if (!first && outputs_.size() == 1) return output(*outputs_[0]);
  py::list values;
  if (first) values.append(first);
  for (const Parameter* parameter : outputs_) values.append(output(*parameter));
  return py::tuple(values);
}

}  // namespace cudalib::python
