// One spelling of one function, ready to be called.
#pragma once

#include <memory>
#include <string>

#include "convert.hpp"
#include "frame.hpp"
#include "results.hpp"

namespace cudalib::python {

class Call {
 public:
  Call(Entry& entry, bool short_name, bool per_thread, std::string name);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  /// Takes the arguments of the vectorcall protocol.
  // NOLINTNEXTLINE(misc-no-recursion): a second form has no third
  pybind11::object operator()(PyObject* const* arguments, std::size_t count,
                              PyObject* keywords) const {
    if (CUDALIB_MOSTLY(keywords == nullptr && count == converter_.argument_count() &&
                       !any_is_replaced()))
      return run(arguments, nullptr);
    return run_with_keywords(arguments, count, keywords);
  }

 private:
  pybind11::object run(PyObject* const* arguments, PyObject* out) const;
  /// The steps from the second on, for a call that can't take the short way.
  pybind11::object the_long_way(Frame& frame) const;
  pybind11::object run_with_keywords(PyObject* const* arguments, std::size_t count,
                                     PyObject* keywords) const;

  Spelling spelling_;
  bool has_lists_;
  bool has_effects_;
  bool is_plain_;  // unless its arguments are arrays
  Converter converter_;
  Results results_;
  std::unique_ptr<const Call> second_form_;
};

}  // namespace cudalib::python
