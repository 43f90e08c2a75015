#include "ctypes_object.hpp"

#include <cstring>
#include <string_view>
#include <utility>

#include <cudalib/detail/thunk.hpp>

namespace py = pybind11;

namespace cudalib::python {
namespace {

using CtypesKind = CtypesObject::Kind;

std::optional<CtypesKind> kind_of(PyTypeObject* type) {
  constexpr std::pair<std::string_view, CtypesKind> bases[] = {
      {"_ctypes._SimpleCData", CtypesKind::scalar},  {"_ctypes._Pointer", CtypesKind::pointer},
      {"_ctypes.CFuncPtr", CtypesKind::function},    {"_ctypes.Structure", CtypesKind::record},
      {"_ctypes.Union", CtypesKind::record},         {"_ctypes.Array", CtypesKind::array},
      {"_ctypes.CArgObject", CtypesKind::reference}, {"CArgObject", CtypesKind::reference},
  };
  for (; type != nullptr; type = type->tp_base) {
    if (type->tp_name[0] != '_' && type->tp_name[0] != 'C') continue;
    for (const auto& [name, kind] : bases) {
      if (name == type->tp_name) return kind;
    }
  }
  return std::nullopt;
}

bool is_untyped_pointer(char letter) { return letter == 'P' || letter == 'z' || letter == 'Z'; }

ElementKind scalar_kind(char letter) {
  if (letter == 'f' || letter == 'd') return ElementKind::real;
  if (letter == '?') return ElementKind::boolean;
  if (std::strchr("cbhilq", letter)) return ElementKind::sint;
  return std::strchr("BHILQPzZ", letter) ? ElementKind::uint : ElementKind::record;
}

ElementType scalar_type(char letter, std::size_t bytes) {
  return {scalar_kind(letter), static_cast<std::uint32_t>(bytes)};
}

py::object target_type(py::handle pointer) { return py::type::handle_of(pointer).attr("_type_"); }

std::optional<CtypesKind> kind_of_class(py::handle type) {
  return kind_of(reinterpret_cast<PyTypeObject*>(type.ptr()));
}

char letter_of(py::handle scalar_class) { return scalar_class.attr("_type_").cast<char>(); }

}  // namespace

std::optional<CtypesObject> CtypesObject::of(py::handle object) {
  const std::optional<Kind> kind = kind_of(Py_TYPE(object.ptr()));
  if (!kind) return std::nullopt;
  CtypesObject result{object, *kind};
  if (kind == Kind::reference) return result;
  Py_buffer buffer;
  if (PyObject_GetBuffer(object.ptr(), &buffer, PyBUF_FULL_RO) != 0) throw py::error_already_set();
  result.data = buffer.buf;
  result.bytes = static_cast<std::size_t>(buffer.len);
  if (kind == Kind::scalar) {
    const char letter = std::string_view(buffer.format).back();
    result.type = scalar_type(letter, result.bytes);
    result.untyped = is_untyped_pointer(letter);
  }
  PyBuffer_Release(&buffer);
  return result;
}

bool CtypesObject::holds_address() const {
  if (kind != Kind::scalar) return kind != Kind::record && kind != Kind::array;
  return bytes == sizeof(void*) &&
         (type.kind == ElementKind::sint || type.kind == ElementKind::uint);
}

std::uintptr_t CtypesObject::address() const {
  if (kind != Kind::reference) return detail::load<std::uintptr_t>(data);
  // byref() may carry an offset, which only a cast shows.
  const py::module_ ctypes = py::module_::import("ctypes");
  const py::object pointer = ctypes.attr("cast")(object, ctypes.attr("c_void_p"));
  return of(pointer)->address();
}

std::string CtypesObject::c_name() const {
  const py::object type = kind == Kind::pointer
                              ? target_type(object)
                              : py::reinterpret_borrow<py::object>(py::type::handle_of(object));
  return py::getattr(type, "_c_name_", py::str()).cast<std::string>();
}

std::optional<ElementType> CtypesObject::pointee() const {
  if (points_to_pointer()) return elements::u64;
  const py::object target = target_type(object);
  if (kind_of_class(target) != Kind::scalar) return std::nullopt;
  const py::object size = py::module_::import("ctypes").attr("sizeof")(target);
  return scalar_type(letter_of(target), size.cast<std::size_t>());
}

bool CtypesObject::points_to_pointer() const {
  const py::object target = target_type(object);
  const std::optional<Kind> target_kind = kind_of_class(target);
  if (target_kind == Kind::scalar) return is_untyped_pointer(letter_of(target));
  return target_kind == Kind::pointer || target_kind == Kind::function;
}

}  // namespace cudalib::python
