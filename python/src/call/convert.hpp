// Step 1 of a call: turns each Python argument into a 64-bit word.
#pragma once

#include <cfloat>
#include <cmath>
#include <cstring>
#include <vector>

#include "base/inlining.hpp"
#include "convert_role.hpp"
#include "frame.hpp"
#include "values/handle.hpp"
#include "values/numbers.hpp"
#include "values/record.hpp"

namespace cudalib::python {

/// The arguments in Python's order, with the defaults filled in.
struct OrderedArguments {
  OrderedArguments() {}  // NOLINT(*-equals-default, *-member-init): that would zero the values

  PyObject* values[max_parameters];
  PyObject* out = nullptr;
  std::vector<pybind11::object> defaults;
};

class Converter {
 public:
  /// A call that `is_plain` may take dense arrays the short way.
  Converter(const Spelling& spelling, bool is_plain);

  std::size_t argument_count() const { return argument_count_; }

  /// Takes the arguments of the vectorcall protocol.
  void put_in_order(OrderedArguments& ordered, PyObject* const* arguments, std::size_t count,
                    PyObject* keywords) const;

  /// Also gives room to the outputs that are no lists. `out` is the keyword argument, or null.
  CUDALIB_ALWAYS_INLINE void convert(Frame& frame, PyObject* const* arguments,
                                     PyObject* out) const {
    for (const std::uint8_t index : cells_) frame.small_cell(index);
    if (CUDALIB_RARELY(!other_outputs_.empty())) prepare_other_outputs(frame);
    for (const Step& step : steps_) {
      PyObject* const object = arguments[step.position];
      if (std::int64_t value = 0;
          CUDALIB_MOSTLY(read_natural(object, value) && value <= step.highest)) {
        frame.words[step.index] = static_cast<Word>(value);
      } else if (!convert_quickly(frame, step, object)) {
        convert_by_role(frame, *step.parameter, object);
      }
    }
    if (CUDALIB_RARELY(result_count_ != 0)) convert_results(frame, out);
  }

 private:
  /// What a step can take with no more than a type check.
  enum class Quick : std::uint8_t {
    nothing,
    integer,
    handle,
    array,
    record,
    last_use,
    f32,
    f64,
    f32_scalar,
    f64_scalar
  };

  struct Step {
    Quick quick;
    std::uint8_t index;     // in C's parameters
    std::uint8_t position;  // in Python's
    std::int64_t lowest;
    std::int64_t highest;  // -1 where an int is not passed on as it is
    const Parameter* parameter;
    HandleType handle;
  };

  Step step_for(const Parameter& parameter, bool is_plain) const;
  std::size_t position_of(PyObject* keyword) const;
  static bool convert_quickly(Frame& frame, const Step& step, PyObject* object);
  static bool convert_real(Frame& frame, const Step& step, PyObject* object);
  void prepare_other_outputs(Frame& frame) const;
  void convert_results(Frame& frame, PyObject* out) const;

  const Spelling& spelling_;
  std::vector<Step> steps_;                      // in the order of conversion
  std::vector<const Parameter*> given_;          // in Python's order
  std::vector<PyObject*> keywords_;              // the same, interned and never released
  std::vector<std::uint8_t> cells_;              // the indexes of single outputs and counts
  std::vector<const Parameter*> other_outputs_;  // large ones, and zeros
  std::size_t argument_count_ = 0;
  Py_ssize_t result_count_ = 0;  // of the parameters that `out=` gives
};

CUDALIB_ALWAYS_INLINE bool Converter::convert_quickly(Frame& frame, const Step& step,
                                                      PyObject* object) {
  if (step.quick >= Quick::f32) return convert_real(frame, step, object);
  Word& word = frame.words[step.index];
  if (step.quick == Quick::array) {
    Frame::Dense& dense = frame.dense[frame.dense_count];
    if (!frame.dense_reader.read(object, dense.array)) return false;
    dense.parameter = step.parameter;
    dense.object = object;
    word = dense.array.address;
    ++frame.dense_count;
    return true;
  }
  if (step.quick == Quick::handle || step.quick == Quick::last_use) {
    if (const Handle* const handle = as_handle(object)) {
      word = handle->value;
      frame.objects[step.index] = object;
      return handle->type == step.handle && !handle->destroyed && !handle->keeps_arrays;
    }
    if (step.quick == Quick::last_use) return false;
  }
  if (step.quick == Quick::record) {
    const Element& element = step.parameter->element;
    const auto* const type = static_cast<const RecordType*>(element.made->load());
    return type != nullptr &&
           type->store_plainly(object, frame.cell(*step.parameter, element.bytes));
  }
  if (step.quick == Quick::nothing) return false;
  std::int64_t value = 0;
  if (!read_plain_int(object, value)) return false;
  word = static_cast<Word>(value);
  return value >= step.lowest && value <= step.highest;
}

CUDALIB_ALWAYS_INLINE bool Converter::convert_real(Frame& frame, const Step& step,
                                                   PyObject* object) {
  double value = 0;
  if (CUDALIB_RARELY(!read_plain_real(object, value) || !(std::fabs(value) <= FLT_MAX)))
    return false;
  const bool single = step.quick == Quick::f32 || step.quick == Quick::f32_scalar;
  Word word = single ? detail::pack(static_cast<float>(value)) : detail::pack(value);
  if (step.quick >= Quick::f32_scalar) {
    word = reinterpret_cast<Word>(std::memcpy(&frame.cells[step.index], &word, sizeof word));
    frame.host_scalars |= Word{1} << step.index;
  }
  frame.words[step.index] = word;
  return true;
}

}  // namespace cudalib::python
