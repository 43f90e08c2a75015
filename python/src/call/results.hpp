// Step 5 of a call: what it returns to Python.
#pragma once

#include <vector>

#include "frame.hpp"
#include "values/numbers.hpp"

namespace cudalib::python {

class Results {
 public:
  explicit Results(const Spelling& spelling);

  /// Whether building them takes no more than a load.
  bool are_plain() const { return form_ != Form::any; }

  pybind11::object build(Frame& frame, const detail::Result& result) const {
    if (form_ == Form::none) return pybind11::none();
    if (form_ == Form::status) return load_number(frame.entry.result.element.code, &result);
    if (form_ == Form::any) return build_any(frame, result);
    return pybind11::int_(detail::load<int>(&frame.cells[outputs_[0]->index]));
  }

 private:
  enum class Form : std::uint8_t { any, none, status, int32 };

  Form form_for(const Spelling& spelling) const;
  pybind11::object build_any(Frame& frame, const detail::Result& result) const;

  std::vector<const Parameter*> outputs_;
  Form form_;
};

}  // namespace cudalib::python
