// The Python objects that reading an array needs on every call, made once.
#pragma once

#include <pybind11/pybind11.h>

#include "objects.hpp"

namespace cudalib::python {

struct ArrayNames {
  using Name = pybind11::handle;

  Name cuda_interface = intern("__cuda_array_interface__");
  Name host_interface = intern("__array_interface__");
  Name dlpack = intern("__dlpack__");
  Name dlpack_device = intern("__dlpack_device__");
  Name data = intern("data");
  Name shape = intern("shape");
  Name strides = intern("strides");
  Name typestr = intern("typestr");
  Name mask = intern("mask");
  Name stream = intern("stream");
  Name ptr = intern("ptr");
  Name is_conj = intern("is_conj");
  Name is_neg = intern("is_neg");
  Name version = intern("version");
  Name torch_cuda = intern("torch.cuda");
  Name cuda_stream = intern("cuda_stream");
  Name cupy_cuda = intern("cupy.cuda");
  Name get_current_stream = intern("get_current_stream");
  Name c_contiguous = intern("_c_contiguous");
  Name f_contiguous = intern("_f_contiguous");
  Name size = intern("size");
  Name dtype = intern("dtype");
  Name isbuiltin = intern("isbuiltin");
  Name kind = intern("kind");
  Name itemsize = intern("itemsize");

  static Name intern(const char* text) { return PyUnicode_InternFromString(text); }
};

/// Making them runs no Python code and keeps the GIL, so a plain static can't deadlock.
inline const ArrayNames& array_names() {
  static const ArrayNames names;
  return names;
}

inline pybind11::object call_method(pybind11::handle object, pybind11::handle name) {
  return owned(PyObject_CallMethodNoArgs(object.ptr(), name.ptr()));
}

}  // namespace cudalib::python
