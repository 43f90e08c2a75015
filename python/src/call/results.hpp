// Step 5 of a call: what it returns to Python.
#pragma once

#include <vector>

#include "base/inlining.hpp"
#include "elements.hpp"
#include "frame.hpp"
#include "values/numbers.hpp"

namespace cudalib::python {

class Results {
 public:
  explicit Results(const Spelling& spelling);

  CUDALIB_ALWAYS_INLINE pybind11::object build(Frame& frame, const detail::Result& result) const {
    if (form_ == Form::none) return pybind11::none();
    if (form_ == Form::status) return load_number(frame.entry.result.element.code, &result);
    if (form_ == Form::int32)
      return pybind11::int_(detail::load<int>(&frame.cells[outputs_[0]->index]));
    if (form_ == Form::value) return load_value(frame.entry.result.element, &result);
    if (form_ == Form::record && frame.built_outputs == 0) {
      const Parameter& output = *outputs_[0];
      return load_value(output.element, reinterpret_cast<void*>(frame.words[output.index]));
    }
    return build_any(frame, result);
  }

 private:
  enum class Form : std::uint8_t { any, none, status, int32, value, record };

  Form form_for(const Spelling& spelling) const;
  pybind11::object build_any(Frame& frame, const detail::Result& result) const;

  std::vector<const Parameter*> outputs_;
  Form form_;
};

}  // namespace cudalib::python
