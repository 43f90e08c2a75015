#include "dtypes.hpp"

#include <algorithm>
#include <iterator>

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::Dtype;
using dlpack::TypeCode;
using Kind = ElementType::Kind;

/// The dtypes from `first` to `last` differ only in size.
struct Family {
  Dtype first;
  Dtype last;
  Kind kind;
  char numpy_kind;
  const char* numpy_codes;
  TypeCode code;
};

// The 64-bit integers are NumPy's long wherever that is wide enough.
constexpr bool wide_long = sizeof(long) == 8;

constexpr Family families[] = {
    {Dtype::boolean, Dtype::boolean, Kind::boolean, 'b', "?", TypeCode::boolean},
    {Dtype::int8, Dtype::int64, Kind::sint, 'i', wide_long ? "bhil" : "bhiq", TypeCode::sint},
    {Dtype::uint8, Dtype::uint64, Kind::uint, 'u', wide_long ? "BHIL" : "BHIQ", TypeCode::uint},
    {Dtype::float16, Dtype::float16, Kind::real, 'f', "e", TypeCode::real},
    {Dtype::bfloat16, Dtype::bfloat16, Kind::bfloat, '\0', "H", TypeCode::bfloat},
    {Dtype::float32, Dtype::float64, Kind::real, 'f', "fd", TypeCode::real},
    {Dtype::complex64, Dtype::complex128, Kind::complex, 'c', "FD", TypeCode::complex},
};

const Family& family_of(Dtype dtype) {
  return *std::find_if(std::begin(families), std::end(families),
                       [&](const Family& family) { return dtype <= family.last; });
}

template <class Matches>
std::optional<Dtype> find(std::size_t bytes, const Matches& matches) {
  for (const Family& family : families) {
    if (!matches(family)) continue;
    for (int index = static_cast<int>(family.first); index <= static_cast<int>(family.last);
         ++index) {
      if (size_of(static_cast<Dtype>(index)) == bytes) return static_cast<Dtype>(index);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Dtype> dtype_of(ElementType element) {
  return find(element.bytes, [&](const Family& family) { return family.kind == element.kind; });
}

std::optional<Dtype> dtype_of(const py::dtype& dtype) {
  return find(static_cast<std::size_t>(dtype.itemsize()),
              [&](const Family& family) { return family.numpy_kind == dtype.kind(); });
}

ElementType element_type(Dtype dtype) {
  return {family_of(dtype).kind, static_cast<std::uint32_t>(size_of(dtype))};
}

py::dtype numpy_dtype(Dtype dtype) {
  const Family& family = family_of(dtype);
  const int index = static_cast<int>(dtype) - static_cast<int>(family.first);
  return py::dtype(static_cast<int>(family.numpy_codes[index]));  // a code serves as a type number
}

dlpack::DataType dlpack_dtype(Dtype dtype) {
  return {family_of(dtype).code, static_cast<std::uint8_t>(8 * size_of(dtype)), 1};
}

}  // namespace cudalib::python
