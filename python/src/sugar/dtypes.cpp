#include "dtypes.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::Dtype;
using dlpack::TypeCode;

struct ForeignKind {
  ElementKind kind;
  char numpy;
  TypeCode dlpack;
};

constexpr ForeignKind foreign_kinds[] = {
    {ElementKind::boolean, 'b', TypeCode::boolean}, {ElementKind::sint, 'i', TypeCode::sint},
    {ElementKind::uint, 'u', TypeCode::uint},       {ElementKind::real, 'f', TypeCode::real},
    {ElementKind::bfloat, '\0', TypeCode::bfloat},  {ElementKind::complex, 'c', TypeCode::complex},
    {ElementKind::e4m3, '\0', TypeCode::e4m3},      {ElementKind::e5m2, '\0', TypeCode::e5m2},
    {ElementKind::e8m0, '\0', TypeCode::e8m0},
};

// In the order of Dtype. The 64-bit integers are NumPy's long wherever that is wide enough.
constexpr const char* numpy_codes = sizeof(long) == 8 ? "?bhilBHILe-fdFD" : "?bhiqBHIQe-fdFD";

}  // namespace

std::optional<Dtype> dtype_of(const py::dtype& dtype) {
  if (const auto narrow = narrow_kind_of(dtype)) {
    return *narrow == ElementKind::bfloat ? std::optional(Dtype::bfloat16) : std::nullopt;
  }
  for (const ForeignKind& foreign : foreign_kinds) {
    if (foreign.numpy != dtype.kind()) continue;
    return compute::dtype_of({foreign.kind, static_cast<std::uint32_t>(dtype.itemsize())});
  }
  return std::nullopt;
}

py::dtype numpy_dtype(Dtype dtype) {
  if (dtype == Dtype::bfloat16) {
    return py::module_::import("cudalib.sugar._dtypes").attr("read_dtype")("bfloat16");
  }
  // A code serves as a type number.
  return py::dtype(static_cast<int>(numpy_codes[static_cast<int>(dtype)]));
}

std::optional<ElementKind> narrow_kind_of(const py::dtype& dtype) {
  // NumPy takes a microsecond to give a dtype's name.
  const bool is_numpys_number =
      dtype.num() < py::detail::npy_api::NPY_OBJECT_ || dtype.char_() == 'e';
  if (is_numpys_number || dtype.itemsize() > 2) return std::nullopt;
  const py::object name = py::module_::import("cudalib.sugar._dtypes").attr("name_of")(dtype);
  return kind_named(name);
}

std::optional<dlpack::DataType> dlpack_dtype(ElementType element) {
  for (const ForeignKind& foreign : foreign_kinds) {
    if (foreign.kind != element.kind) continue;
    if (!element.is_float8() && !compute::dtype_of(element)) break;  // extended precision
    return dlpack::DataType{foreign.dlpack, static_cast<std::uint8_t>(8 * element.bytes), 1};
  }
  return std::nullopt;
}

}  // namespace cudalib::python
