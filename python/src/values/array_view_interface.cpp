// Reads an array that describes itself in NumPy's terms: through the buffer protocol, NumPy's or
// CUDA's array interface, or CuPy's attributes.
#include <charconv>
#include <string_view>

#include "array_names.hpp"
#include "array_view.hpp"
#include "dense_arrays.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using Kind = ElementKind;

[[noreturn]] void refuse_objects() {
  throw py::type_error("the array holds Python objects, which CUDA can't use");
}

/// `format` is in the struct module's syntax, less the byte order.
Kind kind_of_format(std::string_view format) {
  bool in_field_name = false;
  for (const char code : format) {
    if (code == ':') in_field_name = !in_field_name;
    if (code == 'O' && !in_field_name) refuse_objects();
  }
  if (format.size() == 2 && format[0] == 'Z') return Kind::complex;
  // ctypes' pointers: to text, to a function, or to anything else.
  if (format == "z" || format == "X{}" || format.substr(0, 1) == "&") return Kind::uint;
  if (format.size() != 1) return Kind::record;
  const auto among = [&](std::string_view codes) { return codes.find(format[0]) != codes.npos; };
  if (among("fdeg")) return Kind::real;
  if (among("ilqhbn")) return Kind::sint;
  if (among("BILQHNPc")) return Kind::uint;
  if (among("FDG")) return Kind::complex;
  return among("?") ? Kind::boolean : Kind::record;
}

/// `code` is the second character of a typestr such as "<f4".
Kind kind_of_typestr(char code) {
  switch (code) {
    case 'b':
      return Kind::boolean;
    case 'i':
      return Kind::sint;
    case 'u':
      return Kind::uint;
    case 'f':
      return Kind::real;
    case 'c':
      return Kind::complex;
    case 'O':
      refuse_objects();
    default:
      return Kind::record;
  }
}

bool swapped(char order, ElementType element) {
  return (order == '>' || order == '!') && element.kind != Kind::record && element.bytes > 1;
}

/// The dictionary of an array interface, with errors that name it.
class Interface {
 public:
  Interface(py::handle name, py::handle items) : name_(name), items_(items) {
    if (!PyDict_Check(items.ptr())) refuse("is not a dict");
  }

  [[noreturn]] void refuse(const std::string& fault) const {
    throw py::type_error("the array's " + name_.cast<std::string>() + " " + fault);
  }

  /// Null where the key is absent or None.
  py::handle find(py::handle key) const {
    PyObject* value = PyDict_GetItem(items_.ptr(), key.ptr());
    return value == Py_None ? nullptr : value;
  }

  py::tuple tuple(py::handle key) const {
    const py::handle value = find(key);
    if (!value || !(PyTuple_Check(value.ptr()) || PyList_Check(value.ptr()))) refuse_key(key);
    return {py::reinterpret_borrow<py::object>(value)};
  }

  template <class Integer>
  Integer integer(py::handle key, py::handle value) const {
    try {
      return value.cast<Integer>();
    } catch (const py::cast_error&) {
      refuse_key(key);
    }
  }

  [[noreturn]] void refuse_key(py::handle key) const {
    refuse("has no valid '" + key.cast<std::string>() + "'");
  }

 private:
  py::handle name_;
  py::handle items_;
};

/// A typestr doesn't tell the types of ml_dtypes apart, and hides the objects in a record.
Kind kind_of_opaque(py::handle array) {
  const py::object dtype = py::getattr(array, "dtype", py::none());
  if (py::getattr(dtype, "hasobject", py::none()).ptr() == Py_True) refuse_objects();
  return kind_named(py::getattr(dtype, "name", py::none())).value_or(Kind::record);
}

}  // namespace

std::optional<ElementKind> kind_named(py::handle given) {
  constexpr std::pair<const char*, Kind> kinds[] = {{"bfloat16", Kind::bfloat},
                                                    {"float8_e4m3fn", Kind::e4m3},
                                                    {"float8_e5m2", Kind::e5m2},
                                                    {"float8_e8m0fnu", Kind::e8m0}};
  for (const auto& [name, kind] : kinds) {
    if (given.equal(py::str(name))) return kind;
  }
  return std::nullopt;
}

// False, with the Python error set, where the object won't lend its memory this way.
bool ArrayView::read_buffer(py::handle object) {
  if (PyObject_GetBuffer(object.ptr(), &buffer_, PyBUF_RECORDS_RO) != 0) return false;
  holds_buffer_ = true;
  std::string_view format = buffer_.format != nullptr ? buffer_.format : "B";
  const char order = format.empty() ? '@' : format.front();
  if (std::string_view("@=<>!^").find(order) != format.npos) format.remove_prefix(!format.empty());
  if (buffer_.itemsize > Py_ssize_t{UINT32_MAX}) {
    throw py::value_error("an array's elements must be smaller than 4 GiB");
  }
  data = buffer_.buf;
  element = {kind_of_format(format), static_cast<std::uint32_t>(buffer_.itemsize)};
  memory = Memory::host;
  readonly = buffer_.readonly != 0;
  byte_swapped = swapped(order, element);
  set_ndim(buffer_.ndim);
  for (int axis = 0; axis < ndim; ++axis) shape[axis] = buffer_.shape[axis];
  if (buffer_.strides == nullptr) {
    set_c_strides();
  } else {
    for (int axis = 0; axis < ndim; ++axis) strides[axis] = buffer_.strides[axis];
  }
  return true;
}

// These attributes cost a fraction of either of CuPy's protocols.
bool ArrayView::read_cupy(py::handle object, CallMemo* call) {
  const ArrayNames& names = array_names();
  const auto get = [](py::handle owner, py::handle name) {
    return owned(PyObject_GetAttr(owner.ptr(), name.ptr()));
  };
  CallMemo own;
  CallMemo& memo = call != nullptr ? *call : own;
  if (py::object dtype = get(object, names.dtype); !dtype.is(memo.dtype)) {
    if (get(dtype, names.isbuiltin).cast<int>() != 1) return false;
    memo.element = {kind_of_typestr(get(dtype, names.kind).cast<char>()),
                    get(dtype, names.itemsize).cast<std::uint32_t>()};
    DenseReader::learn_cupy(object, dtype, memo.element);
    memo.dtype = std::move(dtype);
  }
  if (!memo.stream.owner) {
    std::optional<PeerStream> current = cupy_stream();
    if (!current) return false;
    memo.stream = std::move(*current);
  }
  element = memo.element;
  stream = reinterpret_cast<std::uintptr_t>(memo.stream.stream);
  memory = Memory::device;
  data = reinterpret_cast<void*>(get(get(object, names.data), names.ptr).cast<std::uintptr_t>());

  if (call != nullptr && py::getattr(object, names.c_contiguous, Py_False).ptr() == Py_True) {
    ndim = 1;
    shape[0] = get(object, names.size).cast<std::int64_t>();
    strides[0] = element.bytes;
    return true;
  }
  const py::tuple extents = get(object, names.shape);
  const py::tuple steps = get(object, names.strides);
  set_ndim(static_cast<std::int64_t>(extents.size()));
  for (int axis = 0; axis < ndim; ++axis) {
    shape[axis] = extents[axis].cast<std::int64_t>();
    strides[axis] = steps[axis].cast<std::int64_t>();
  }
  return true;
}

bool ArrayView::read_interface(py::handle object, py::handle attribute, Memory where) {
  PyObject* found = PyObject_GetAttr(object.ptr(), attribute.ptr());
  if (found == nullptr && PyErr_ExceptionMatches(PyExc_AttributeError) != 0) {
    PyErr_Clear();
    return false;
  }
  loan.terms().description = owned(found);  // a NumPy scalar's memory belongs to the dictionary
  if (PyType_Check(object.ptr())) return false;
  const ArrayNames& names = array_names();
  const Interface items(attribute, found);
  if (items.find(names.mask)) items.refuse("has a mask, which CUDA can't use");

  const py::handle text = items.find(names.typestr);
  if (!text || !PyUnicode_Check(text.ptr())) items.refuse_key(names.typestr);
  const auto typestr = text.cast<std::string_view>();
  if (typestr.size() < 2) items.refuse_key(names.typestr);
  element = {kind_of_typestr(typestr[1]), 0};
  const char* end = typestr.data() + typestr.size();
  if (std::from_chars(typestr.data() + 2, end, element.bytes).ec != std::errc{}) {
    items.refuse_key(names.typestr);
  }
  if (typestr[1] == 'U') element.bytes *= 4;  // counted in characters
  if (typestr[1] == 'V' || element == ElementType{Kind::real, 1})
    element.kind = kind_of_opaque(object);
  byte_swapped = swapped(typestr[0], element);
  memory = where;

  const py::tuple extents = items.tuple(names.shape);
  set_ndim(static_cast<std::int64_t>(extents.size()));
  for (int axis = 0; axis < ndim; ++axis) {
    shape[axis] = items.integer<std::int64_t>(names.shape, extents[axis]);
    if (shape[axis] < 0) items.refuse_key(names.shape);
  }
  if (items.find(names.strides)) {
    const py::tuple steps = items.tuple(names.strides);
    if (steps.size() != extents.size()) items.refuse_key(names.strides);
    for (int axis = 0; axis < ndim; ++axis) {
      strides[axis] = items.integer<std::int64_t>(names.strides, steps[axis]);
    }
  } else {
    set_c_strides();
  }

  const py::tuple address = items.tuple(names.data);
  if (address.size() != 2) items.refuse_key(names.data);
  data = address[0].is_none()
             ? nullptr
             : reinterpret_cast<void*>(items.integer<std::uintptr_t>(names.data, address[0]));
  if (data == nullptr && nbytes() != 0) items.refuse_key(names.data);
  readonly = py::bool_(py::object(address[1]));
  if (const py::handle named = items.find(names.stream)) {
    stream = items.integer<std::uintptr_t>(names.stream, named);
  } else if (const py::handle version = items.find(names.version);
             where == Memory::device && version && items.integer<int>(names.version, version) < 3) {
    stream = guess_stream();  // only from version 3 on does no stream mean "ready"
  }
  return true;
}

}  // namespace cudalib::python
