#include "numbers.hpp"

#include <cmath>
#include <complex>
#include <cstring>
#include <limits>
#include <stdexcept>

#include <cudalib/detail/thunk.hpp>

#include "base/rounding.hpp"
#include "ctypes_object.hpp"
#include "objects.hpp"

namespace py = pybind11;
using cudalib::detail::load;

#if PY_VERSION_HEX < 0x030B0000
#define PyFloat_Unpack2(bytes, little) _PyFloat_Unpack2((const unsigned char*)(bytes), little)
#endif

namespace cudalib::python {
namespace {

using Kind = ElementType::Kind;

constexpr CodeFacts all_facts[] = {
    {"void", {Kind::other, 1}, ""},
    {"bool", {Kind::boolean, 1}, "c_bool"},
    {"char", {Kind::sint, 1}, "c_char"},
    {"i8", {Kind::sint, 1}, "c_int8"},
    {"u8", {Kind::uint, 1}, "c_uint8"},
    {"i16", {Kind::sint, 2}, "c_int16"},
    {"u16", {Kind::uint, 2}, "c_uint16"},
    {"i32", {Kind::sint, 4}, "c_int"},
    {"u32", {Kind::uint, 4}, "c_uint"},
    {"i64", {Kind::sint, 8}, "c_int64"},
    {"u64", {Kind::uint, 8}, "c_size_t or c_uint64"},
    {"f16", {Kind::real, 2}, "__half"},
    {"bf16", {Kind::bfloat, 2}, "__nv_bfloat16"},
    {"f32", {Kind::real, 4}, "c_float"},
    {"f64", {Kind::real, 8}, "c_double"},
    {"c32", {Kind::complex, 4}, "__half2"},
    {"c64", {Kind::complex, 8}, "cuComplex"},
    {"c128", {Kind::complex, 16}, "cuDoubleComplex"},
    {"ptr", {Kind::uint, 8}, "c_void_p"},
    {"str", {Kind::uint, 8}, "c_char_p"},
    {"record", {Kind::other, 0}, ""},
};

[[noreturn]] void refuse_range(py::handle number, Code code) {
  const std::string type = code == Code::ptr ? "an address" : name_of(facts_of(code).type);
  throw std::overflow_error(std::string(py::repr(number)) + " doesn't fit " + type);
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

void store_real(double value, Code code, char* destination) {
  if (code == Code::f64) {
    std::memcpy(destination, &value, sizeof value);
  } else if (code == Code::f32) {
    const auto single = static_cast<float>(value);
    if (std::isinf(single) && !std::isinf(value)) refuse_range(py::float_(value), code);
    std::memcpy(destination, &single, sizeof single);
  } else {
    using detail::ShortFloat;
    const auto bits = round_to(code == Code::bf16 ? ShortFloat::bfloat : ShortFloat::half, value);
    if (!bits) refuse_range(py::float_(value), code);
    std::memcpy(destination, &*bits, sizeof *bits);
  }
}

double load_real(Code code, const char* source) {
  if (code == Code::f64) return load<double>(source);
  if (code == Code::f32) return load<float>(source);
  if (code == Code::f16) return PyFloat_Unpack2(source, 1);
  const std::uint32_t bits = std::uint32_t{load<std::uint16_t>(source)} << 16;
  return load<float>(&bits);
}

Code part_of(Code complex) {
  if (complex == Code::c32) return Code::f16;
  return complex == Code::c64 ? Code::f32 : Code::f64;
}

}  // namespace

const CodeFacts& facts_of(Code code) { return all_facts[static_cast<int>(code)]; }

Code code_named(std::string_view word) {
  if (word == "long") return sizeof(long) == 8 ? Code::i64 : Code::i32;
  if (word == "ulong") return sizeof(long) == 8 ? Code::u64 : Code::u32;
  for (const CodeFacts& facts : all_facts) {
    if (word == facts.word) return static_cast<Code>(&facts - all_facts);
  }
  throw std::logic_error("unknown element in a call table: " + std::string(word));
}

Range range_of(Code code) {
  if (code == Code::boolean) return {0, 1};
  if (code == Code::character) return {-128, 255};  // its sign is the platform's
  const ElementType type = facts_of(code).type;
  const std::uint64_t all = std::numeric_limits<std::uint64_t>::max() >> (64 - 8 * type.bytes);
  if (type.kind == Kind::uint) return {0, all};
  return {-static_cast<std::int64_t>(all / 2) - 1, all / 2};
}

Word to_integer(py::handle object, Code code) {
  py::object number = plain(object);
  if (code == Code::character && (PyUnicode_Check(number.ptr()) || PyBytes_Check(number.ptr()))) {
    const auto text = number.cast<std::string>();
    if (text.size() != 1) throw py::value_error("expected one ASCII character");
    return static_cast<unsigned char>(text[0]);
  }
  if (!PyIndex_Check(number.ptr())) {
    refuse_type(code == Code::ptr ? "an address" : "an integer", object);
  }
  number = owned(PyNumber_Index(number.ptr()));
  const Range range = range_of(code);
  if (number < py::int_(range.lowest) || number > py::int_(range.highest)) {
    refuse_range(number, code);
  }
  return PyLong_AsUnsignedLongLongMask(number.ptr());
}

void store_number(py::handle object, Code code, void* destination) {
  auto* const bytes = static_cast<char*>(destination);
  const std::uint32_t size = facts_of(code).type.bytes;
  if (is_integer(code)) {
    const Word word = to_integer(object, code);
    std::memcpy(destination, &word, size);
  } else if (is_complex(code)) {
    const std::complex<double> value = to_complex(object, false);
    store_real(value.real(), part_of(code), bytes);
    store_real(value.imag(), part_of(code), bytes + size / 2);
  } else {
    store_real(to_complex(object, true).real(), code, bytes);
  }
}

py::object load_number(Code code, const void* source) {
  const auto* const bytes = static_cast<const char*>(source);
  switch (code) {
    case Code::boolean:
      return py::bool_(*bytes != 0);
    case Code::i8:
      return py::int_(load<std::int8_t>(source));
    case Code::character:
    case Code::u8:
      return py::int_(load<std::uint8_t>(source));
    case Code::i16:
      return py::int_(load<std::int16_t>(source));
    case Code::u16:
      return py::int_(load<std::uint16_t>(source));
    case Code::i32:
      return py::int_(load<std::int32_t>(source));
    case Code::u32:
      return py::int_(load<std::uint32_t>(source));
    case Code::i64:
      return py::int_(load<std::int64_t>(source));
    case Code::u64:
    case Code::ptr:
      return py::int_(load<std::uint64_t>(source));
    default:
      break;
  }
  if (!is_complex(code)) return py::float_(load_real(code, bytes));
  const Code part = part_of(code);
  return py::reinterpret_steal<py::object>(PyComplex_FromDoubles(
      load_real(part, bytes), load_real(part, bytes + facts_of(part).type.bytes)));
}

bool is_numpy_scalar(py::handle object) { return has_base(object, "numpy.generic"); }

void refuse_type(const std::string& expected, const std::string& given) {
  throw py::type_error("expected " + expected + ", got " + given);
}

void refuse_type(const std::string& expected, py::handle given) {
  refuse_type(expected, std::string(Py_TYPE(given.ptr())->tp_name));
}

}  // namespace cudalib::python
