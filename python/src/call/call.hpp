// One spelling of one function: converts the arguments, makes the call, and builds the result.
#pragma once

#include <string>
#include <vector>

#include "frame.hpp"

namespace cudalib::python {

class Call {
 public:
  /// With `per_thread`, the function takes a null stream for the thread's own default stream.
  Call(Entry& entry, bool short_name, bool per_thread, std::string name);

  /// Takes the arguments of the vectorcall protocol.
  pybind11::object operator()(PyObject* const* arguments, std::size_t count,
                              PyObject* keywords) const;

 private:
  /// What a step can take with no more than a type check.
  enum class Quick : std::uint8_t { nothing, integer, handle, f32, f64, f32_scalar, f64_scalar };

  /// What a successful call returns, where that takes no more than a load.
  enum class Ending : std::uint8_t { other, none, status, int32 };

  struct Step {
    Quick quick;
    std::uint8_t index;     // in C's parameters
    std::uint8_t position;  // in Python's
    std::int64_t lowest;
    std::int64_t highest;  // -1 where an int is not passed on as it is
    HandleType handle;
  };

  Step step_for(const Parameter& parameter, std::size_t position) const;
  Ending ending() const;
  static bool convert_quickly(Frame& frame, const Step& step, PyObject* object);
  pybind11::object call_by_keyword(PyObject* const* arguments, std::size_t count,
                                   PyObject* keywords) const;
  pybind11::object call(PyObject* const* arguments, PyObject* out) const;
  pybind11::object call_with_care(Frame& frame, PyObject* out) const;
  void invoke(Frame& frame, detail::Result& result) const;
  pybind11::object finish(Frame& frame, const detail::Result& result) const;

  Entry& entry_;
  bool short_name_;
  bool per_thread_;
  Ending ending_;
  bool has_lists_ = false;
  bool has_results_ = false;
  bool has_effects_ = false;
  std::vector<Step> steps_;                // in the order of conversion
  std::vector<const Parameter*> given_;    // in Python's order
  std::vector<const Parameter*> cells_;    // single outputs and counts
  std::vector<const Parameter*> outputs_;  // what is returned
  std::string name_;
};

}  // namespace cudalib::python
