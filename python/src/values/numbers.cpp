#include "numbers.hpp"

#include <complex>
#include <cstring>
#include <stdexcept>

#include <cudalib/detail/thunk.hpp>

#include "ctypes_object.hpp"
#include "objects.hpp"

namespace py = pybind11;
using cudalib::detail::load;

namespace cudalib::python {
namespace {

[[noreturn]] void refuse_range(py::handle number, ElementType type) {
  throw std::overflow_error(std::string(py::repr(number)) + " doesn't fit " + name_of(type));
}

/// A ctypes scalar stands for its value.
py::object plain(py::handle object) {
  const auto ctypes = CtypesObject::of(object);
  if (ctypes && ctypes->kind == CtypesObject::Kind::scalar) return object.attr("value");
  return py::reinterpret_borrow<py::object>(object);
}

bool has_base(py::handle object, const char* name) {
  const py::handle bases = Py_TYPE(object.ptr())->tp_mro;
  for (const py::handle base : py::reinterpret_borrow<py::tuple>(bases)) {
    if (std::strcmp(reinterpret_cast<PyTypeObject*>(base.ptr())->tp_name, name) == 0) return true;
  }
  return false;
}

std::complex<double> to_complex(py::handle object, bool real) {
  const py::object number = plain(object);
  // NumPy would drop the imaginary part with no more than a warning.
  if (real && has_base(number, "numpy.complexfloating")) refuse_type("a real number", object);
  const Py_complex value =
      real ? Py_complex{PyFloat_AsDouble(number.ptr()), 0} : PyComplex_AsCComplex(number.ptr());
  if (value.real == -1 && PyErr_Occurred()) {
    if (!PyErr_ExceptionMatches(PyExc_TypeError)) throw py::error_already_set();
    PyErr_Clear();
    refuse_type(real ? "a real number" : "a number", object);
  }
  return {value.real, value.imag};
}

void store_part(double value, ElementType type, void* destination) {
  if (!store_real(type, value, destination)) refuse_range(py::float_(value), type);
}

}  // namespace

Word to_integer(py::handle object, ElementType type) {
  py::object number = plain(object);
  if (type == elements::character &&
      (PyUnicode_Check(number.ptr()) || PyBytes_Check(number.ptr()))) {
    const auto text = number.cast<std::string>();
    if (text.size() != 1) throw py::value_error("expected one ASCII character");
    return static_cast<unsigned char>(text[0]);
  }
  // NumPy's bool has no __index__.
  if (type == elements::boolean && is_numpy_scalar(number)) number = number.attr("item")();
  if (!PyIndex_Check(number.ptr())) {
    refuse_type(type == elements::ptr ? "an address" : "an integer", object);
  }
  number = owned(PyNumber_Index(number.ptr()));
  const detail::Range range = range_of(type);
  if (number < py::int_(range.lowest) || number > py::int_(range.highest)) {
    refuse_range(number, type);
  }
  return PyLong_AsUnsignedLongLongMask(number.ptr());
}

void store_number(py::handle object, ElementType type, void* destination) {
  if (type.is_integer()) {
    std::int64_t whole = 0;
    if (read_plain_int(object.ptr(), whole) && store_integer(type, whole, destination)) return;
    const Word word = to_integer(object, type);
    std::memcpy(destination, &word, type.bytes);
  } else if (type.is_complex()) {
    const std::complex<double> value = to_complex(object, false);
    store_part(value.real(), type.part(), destination);
    store_part(value.imag(), type.part(), static_cast<char*>(destination) + type.part().bytes);
  } else if (double value = 0; read_plain_real(object.ptr(), value)) {
    store_part(value, type, destination);
  } else {
    store_part(to_complex(object, true).real(), type, destination);
  }
}

py::object load_number(ElementType type, const void* source) {
  // Statuses are of these two types.
  if (type == elements::u32) return py::int_(load<std::uint32_t>(source));
  if (type == elements::i32) return py::int_(load<std::int32_t>(source));
  if (type.is_real()) return py::float_(load_real(type, source));
  if (type.is_complex()) {
    const void* const imaginary = static_cast<const char*>(source) + type.part().bytes;
    return owned(
        PyComplex_FromDoubles(load_real(type.part(), source), load_real(type.part(), imaginary)));
  }
  const std::uint64_t word = load_integer(type, source);
  if (type == elements::boolean) return py::bool_(word != 0);
  if (type.kind == ElementKind::sint) return py::int_(static_cast<std::int64_t>(word));
  return py::int_(word);
}

bool is_numpy_scalar(py::handle object) { return has_base(object, "numpy.generic"); }

void refuse_type(const std::string& expected, const std::string& given) {
  throw py::type_error("expected " + expected + ", got " + given);
}

void refuse_type(const std::string& expected, py::handle given) {
  refuse_type(expected, std::string(Py_TYPE(given.ptr())->tp_name));
}

}  // namespace cudalib::python
