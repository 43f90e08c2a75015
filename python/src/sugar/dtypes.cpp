#include "dtypes.hpp"

#include <algorithm>
#include <iterator>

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
};

// In the order of Dtype. The 64-bit integers are NumPy's long wherever that is wide enough, and
// bfloat16 goes as its bits.
constexpr const char* numpy_codes = sizeof(long) == 8 ? "?bhilBHILeHfdFD" : "?bhiqBHIQeHfdFD";

}  // namespace

std::optional<Dtype> dtype_of(const py::dtype& dtype) {
  for (const ForeignKind& foreign : foreign_kinds) {
    if (foreign.numpy != dtype.kind()) continue;
    return compute::dtype_of({foreign.kind, static_cast<std::uint32_t>(dtype.itemsize())});
  }
  return std::nullopt;
}

py::dtype numpy_dtype(Dtype dtype) {
  // A code serves as a type number.
  return py::dtype(static_cast<int>(numpy_codes[static_cast<int>(dtype)]));
}

dlpack::DataType dlpack_dtype(Dtype dtype) {
  const ElementType element = element_of(dtype);
  const ForeignKind* foreign =
      std::find_if(std::begin(foreign_kinds), std::end(foreign_kinds),
                   [&](const ForeignKind& known) { return known.kind == element.kind; });
  return {foreign->dlpack, static_cast<std::uint8_t>(8 * element.bytes), 1};
}

}  // namespace cudalib::python
