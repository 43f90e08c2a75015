// One spelling of one function, ready to be called.
#pragma once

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
  pybind11::object operator()(PyObject* const* arguments, std::size_t count,
                              PyObject* keywords) const {
    if (keywords == nullptr && count == converter_.argument_count()) return run(arguments, nullptr);
    return run_with_keywords(arguments, count, keywords);
  }

 private:
  pybind11::object run(PyObject* const* arguments, PyObject* out) const;
  pybind11::object run_with_keywords(PyObject* const* arguments, std::size_t count,
                                     PyObject* keywords) const;

  Spelling spelling_;
  Converter converter_;
  Results results_;
  bool has_lists_;
  bool has_effects_;
  bool is_plain_;  // unless its arguments are arrays
};

}  // namespace cudalib::python
