#include "elements.hpp"

#include <array>
#include <cstring>
#include <memory>
#include <utility>

#include <cudalib/cudalib.hpp>

#include "values/addresses.hpp"
#include "values/ctypes_object.hpp"
#include "values/handle.hpp"
#include "values/objects.hpp"
#include "values/record.hpp"

namespace py = pybind11;
using cudalib::detail::load;

namespace cudalib::python {
namespace {

// Any other integer's is "c_" and its own name.
constexpr std::pair<ElementType, const char*> ctypes_names[] = {
    {elements::i32, "c_int"},
    {elements::u32, "c_uint"},
    {elements::u64, "c_size_t or c_uint64"},
    {elements::f16, "__half"},
    {elements::bf16, "__nv_bfloat16"},
    {elements::f32, "c_float"},
    {elements::f64, "c_double"},
    {elements::c32, "__half2"},
    {elements::c64, "cuComplex"},
    {elements::c128, "cuDoubleComplex"},
    {elements::ptr, "c_void_p"},
    {elements::str, "c_char_p"},
};

py::object types_function(const char* name) {
  return py::module_::import("cudalib._types").attr(name);
}

const RecordType& record_type(const Element& element) {
  if (element.made == nullptr) throw py::type_error("the call table doesn't name this struct");
  if (const void* known = element.made->load()) return *static_cast<const RecordType*>(known);
  const py::object type = types_function("type_named")(element.record, element.folder);
  const RecordType* const record = RecordType::of(reinterpret_cast<PyTypeObject*>(type.ptr()));
  if (record == nullptr || record->bytes != element.bytes) {
    throw Error("the call tables disagree about " + std::string(element.record));
  }
  element.made->store(record);
  return *record;
}

void store_record(Frame& frame, py::handle object, const Element& element, void* destination) {
  const RecordType& type = record_type(element);
  auto record = CtypesObject::of(object);
  if (!record || record->kind != CtypesObject::Kind::record) {
    const py::handle kind(reinterpret_cast<PyObject*>(type.type));
    const py::object made =
        py::module_::import("cudalib._fields").attr("make_record")(kind, object);
    record = CtypesObject::of(frame.extras().objects.emplace_back(made));
  }
  check_record(*record, element);
  std::memcpy(destination, record->data, element.bytes);
}

/// What Python made of an enumeration. It is never released.
struct Members {
  PyObject* by_value;
  std::array<PyObject*, 16> first{};  // spares the commonest results an int and a lookup
};

const Members& members_of(const Element& element) {
  if (const void* known = element.made->load()) return *static_cast<const Members*>(known);
  const py::object make = py::module_::import("cudalib._enums").attr("members_of");
  auto members = std::make_unique<Members>();
  members->by_value = make(element.enumeration, element.folder).release().ptr();
  for (std::size_t value = 0; value < members->first.size(); ++value) {
    members->first[value] = PyDict_GetItemWithError(members->by_value, py::int_(value).ptr());
  }
  element.made->store(members.get());
  return *members.release();
}

/// An enumeration's member, or the number where it has none.
py::object load_member(const Element& element, const void* source) {
  const Members& members = members_of(element);
  const Word value = element.bytes == 4 ? load<std::uint32_t>(source) : ~Word{0};
  if (value < members.first.size() && members.first[value] != nullptr) {
    return py::reinterpret_borrow<py::object>(members.first[value]);
  }
  return owned(PyObject_GetItem(members.by_value, load_number(element.code, source).ptr()));
}

/// The arrays that a descriptor points into take part in the call as its arguments do. So do those
/// in a kept sequence or a kept descriptor, down to a depth that ends any cycle.
void view_kept(Frame& frame, py::handle kept, int depth = 3) {  // NOLINT(misc-no-recursion)
  PyObject* const raw = kept.ptr();
  if (depth < 0 || kept.is_none() || PyLong_Check(raw) || PyFloat_Check(raw)) return;
  if (const Handle* handle = as_handle(kept)) {
    if (!handle->keeps_arrays || handle->destroyed) return;
    for (const auto& object : kept_by({handle->type, handle->value}))
      view_kept(frame, object, depth - 1);
  } else if (PyTuple_Check(raw)) {
    for (const py::handle item : kept) view_kept(frame, item, depth - 1);
  } else if (!CtypesObject::of(kept)) {
    frame.view(kept);
  }
}

}  // namespace

std::string ctypes_name(const Element& element) {
  if (element.handle) return *element.handle + " handle";
  if (element.is_address) return "c_uint64";
  if (!element.record.empty()) return std::string(element.record);
  for (const auto& [type, name] : ctypes_names) {
    if (type == element.code) return name;
  }
  return element.code.is_integer() ? "c_" + name_of(element.code) : "";
}

void check_record(const CtypesObject& record, const Element& element) {
  if (element.made != nullptr && Py_IS_TYPE(record.object.ptr(), record_type(element).type)) return;
  const std::string name = record.c_name();
  // A struct that the caller declared has no name of ours, and only its size to go by.
  if (record.bytes != element.bytes || (!name.empty() && name != element.record)) {
    refuse_type(ctypes_name(element), record.object);
  }
}

Word handle_value(Frame& frame, py::handle object, const Element& element, bool is_stream) {
  const auto expected = [&] { return "a " + *element.handle + " handle"; };
  if (const Handle* handle = as_handle(object)) {
    if (handle->type != element.handle) refuse_type(expected(), "a " + *handle->type + " handle");
    if (handle->keeps_arrays) view_kept(frame, object);
    return handle->live_value();
  }
  const auto ctypes = CtypesObject::of(object);
  if (ctypes && ctypes->kind != CtypesObject::Kind::scalar) {
    const std::string name = ctypes->c_name();
    if (!name.empty() && name != *element.handle) refuse_type(expected(), object);
    // Some handles are the address of a struct that the caller provides.
    if (ctypes->kind == CtypesObject::Kind::record) return reinterpret_cast<Word>(ctypes->data);
  }
  const bool is_pointer = element.code == elements::ptr;
  if (is_stream) return stream_value(object);
  if (!ctypes && !PyIndex_Check(object.ptr()) && !(is_pointer && object.is_none()) &&
      !(is_kernel(object) && *element.handle == "CUfunc_st")) {
    refuse_type(expected(), object);
  }
  const Word value = is_pointer ? pointer_value(object) : to_integer(object, element.code);
  // A handle that a C name made keeps arrays too.
  for (const auto& kept : kept_by({element.handle, value})) view_kept(frame, kept);
  return value;
}

Word string_value(Frame& frame, py::handle object) {
  if (!PyUnicode_Check(object.ptr()) && !PyBytes_Check(object.ptr()) &&
      !py::hasattr(object, "__fspath__")) {
    const auto ctypes = CtypesObject::of(object);
    if (!ctypes || ctypes->kind != CtypesObject::Kind::array) {
      if (ctypes || object.is_none() || PyLong_Check(object.ptr())) return pointer_value(object);
      if (!PyByteArray_Check(object.ptr())) refuse_type("str or bytes", object);
    }
    // A buffer need not end in a zero.
    const ArrayView& view = *frame.view(object);
    const py::bytes copy(static_cast<const char*>(view.data), view.nbytes());
    return reinterpret_cast<Word>(
        PyBytes_AS_STRING(frame.extras().objects.emplace_back(copy).ptr()));
  }
  auto text = py::reinterpret_steal<py::object>(PyOS_FSPath(object.ptr()));
  if (text && PyUnicode_Check(text.ptr())) {
    text = py::reinterpret_steal<py::object>(
        PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape"));
  }
  char* bytes = nullptr;
  // Refuses a zero in the middle, which would cut the text short.
  if (!text || PyBytes_AsStringAndSize(text.ptr(), &bytes, nullptr) != 0) {
    throw py::error_already_set();
  }
  frame.extras().objects.push_back(std::move(text));
  return reinterpret_cast<Word>(bytes);
}

void store_value(Frame& frame, py::handle object, const Element& element, void* destination) {
  Word word = 0;
  if (element.handle) {
    word = handle_value(frame, object, element, false);
  } else if (element.code == elements::str) {
    word = string_value(frame, object);
  } else if (element.code == elements::ptr) {
    word = pointer_value(object);
  } else {
    const auto ctypes = element.record.empty() ? std::nullopt : CtypesObject::of(object);
    if (element.code.kind == ElementKind::record ||
        (ctypes && ctypes->kind == CtypesObject::Kind::record)) {
      return store_record(frame, object, element, destination);
    }
    return store_number(object, element.code, destination);
  }
  std::memcpy(destination, &word, element.bytes);
}

py::object load_value(const Element& element, const void* source) {
  if (element.handle) {
    Word value = 0;
    std::memcpy(&value, source, element.bytes);
    return new_handle(element.handle, value, nullptr);
  }
  if (element.code == elements::str) {
    const auto* const text = load<const char*>(source);
    return text != nullptr ? to_text(text) : py::none();
  }
  if (element.code.kind == ElementKind::record) return record_type(element).make(source);
  if (!element.enumeration.empty()) return load_member(element, source);
  return load_number(element.code, source);
}

}  // namespace cudalib::python
