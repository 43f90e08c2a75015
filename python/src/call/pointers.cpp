#include "pointers.hpp"

#include <algorithm>
#include <cstring>

#include <cudalib/cuda.h>

#include "base/memory_probe.hpp"
#include "elements.hpp"
#include "expected.hpp"
#include "values/addresses.hpp"
#include "values/gil.hpp"
#include "values/handle.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using Kind = ElementType::Kind;
using CtypesKind = CtypesObject::Kind;

bool is_integer(ElementType type) { return type.kind == Kind::sint || type.kind == Kind::uint; }

/// Signed and unsigned pass for each other, since PyTorch and JAX have few unsigned types.
bool serves_for(ElementType given, const Element& element) {
  const ElementType wanted = facts_of(element.code).type;
  if (element.code == Code::none) return true;
  if (element.code == Code::record && is_integer(given) && given.bytes == 1) return true;
  if (given.bytes != element.bytes) return false;
  if (given.kind == wanted.kind || given.bytes == 1) return true;
  if (is_integer(wanted)) return is_integer(given);
  // Types that NumPy and CuPy lack come as records, or as their bits.
  if (wanted.kind == Kind::bfloat && given.kind == Kind::uint) return true;
  return given.kind == Kind::other && (wanted.kind != Kind::real || wanted.bytes == 2);
}

std::string array_name(const Element& element) {
  if (element.code == Code::record) return std::string(element.record);
  return element.code == Code::ptr ? "uint64 addresses" : name_of(facts_of(element.code).type);
}

void require_contiguous(const ArrayView& view) {
  if (!view.c_contiguous() && !view.f_contiguous()) {
    throw py::value_error("the array is not contiguous");
  }
}

/// The checks for one parameter.
class Pointer {
 public:
  Pointer(Frame& frame, const Parameter& parameter)
      : frame_(frame), parameter_(parameter), element_(element_of(frame, parameter)) {}

  Word convert(py::handle object) {  // NOLINT(misc-no-recursion): for the items of a sequence
    if (object.is_none() || PyLong_Check(object.ptr())) return plain_address(object);
    if (as_handle(object)) return handle(object);
    if (PyList_Check(object.ptr()) || PyTuple_Check(object.ptr()) || PyRange_Check(object.ptr())) {
      return sequence(object);
    }
    if (PyUnicode_Check(object.ptr()) && parameter_.read_only && element_.bytes == 1) {
      return text(object);
    }
    if (const auto ctypes = CtypesObject::of(object)) return ctypes_object(*ctypes);
    const ArrayView* view = frame_.view(object);
    if (view == nullptr) return stand_in(object);
    if (view->ndim == 0 && view->element.bytes == 8 && is_integer(view->element) &&
        !parameter_.by_reference && is_numpy_scalar(object)) {
      return plain_address(object);
    }
    return array(*view, object);
  }

 private:
  bool is_checked() const { return parameter_.role != Role::opaque; }
  bool is_written() const { return is_checked() && python::is_written(frame_, parameter_); }
  bool is_single() const { return parameter_.is_indirect() && !parameter_.is_list(); }

  bool needs_device() const {
    if (parameter_.role != Role::device) return false;
    const auto handle = frame_.first_handle();
    return !handle || !facts_about(*handle).on_host;
  }

  bool needs_host() const {
    if (parameter_.follows_pointer_mode()) return frame_.entry.mode_handle == no_parameter;
    if (parameter_.role == Role::device) return !needs_device();
    return parameter_.role != Role::any && is_checked();
  }

  Word plain_address(py::handle object) const {
    const Word address = pointer_value(object);
    constexpr Word first_page = 4096;
    if (parameter_.role == Role::scalar && address < first_page && !object.is_none()) {
      throw py::value_error("an int is an address here: pass " + ctypes_name(element_) +
                            "(value), or use the function's short name");
    }
    if (is_single() && address != 0 && address < first_page) {
      throw py::value_error("an int is an address here: pass a ctypes " + ctypes_name(element_) +
                            " to write to");
    }
    // The library would write there at once, and with no GPU to catch the fault.
    if (object.is_none() && parameter_.role == Role::device && needs_host()) check_size(0);
    if (parameter_.probed && address != 0) probe(address);
    return address;
  }

  /// Catches a value that was given in place of its address.
  void probe(Word address) const {
    if (parameter_.role == Role::any && element_.code == Code::none) return;  // may be the GPU's
    const std::size_t length =
        std::min(length_of(frame_, parameter_).value_or(1), SIZE_MAX / element_.bytes);
    const bool written = is_written() && parameter_.role != Role::any;
    if (detail::is_accessible(address, length * element_.bytes, written)) return;
    throw py::type_error("an int is an address here, and " + std::to_string(address) + " is not " +
                         (written ? "writable" : "readable") +
                         " memory: pass a ctypes object or a NumPy array");
  }

  /// ctypes lets any object name what is passed in its place, as `array.ctypes` does.
  Word stand_in(py::handle object) {
    const py::object given = py::getattr(object, "_as_parameter_", py::none());
    const auto ctypes = CtypesObject::of(frame_.extras().objects.emplace_back(given));
    if (!ctypes) refuse_type("an address, a ctypes object or an array", object);
    return ctypes_object(*ctypes);
  }

  Word handle(py::handle object) {
    if (!element_.handle) {
      if (element_.code != Code::none) refuse_type("a pointer", "a handle");
      return pointer_value(object);
    }
    if (is_written()) refuse_type("a ctypes " + ctypes_name(element_) + " to write to", object);
    check_size(element_.bytes);
    store_value(frame_, object, element_, frame_.cell(parameter_, element_.bytes));
    return frame_.words[parameter_.index];
  }

  Word text(py::handle object) {
    const Word address = string_value(frame_, object);
    auto* const bytes = reinterpret_cast<char*>(address);
    return host_memory(bytes, std::strlen(bytes) + 1);
  }

  Word sequence(py::handle object) {  // NOLINT(misc-no-recursion)
    // Kept texts and structs would point into the frame.
    const bool lasts = element_.code != Code::str && element_.code != Code::record;
    const bool serves =
        parameter_.read_only || parameter_.takes_sequence || element_.code == Code::str;
    if (!serves || (parameter_.kept && !lasts) || element_.code == Code::none || needs_device()) {
      refuse_type(needs_device() ? "a device array" : "an array or a ctypes object", object);
    }
    const py::tuple items(py::reinterpret_borrow<py::object>(object));
    frame_.extras().objects.push_back(items);
    auto* const bytes = parameter_.kept
                            ? lasting_room(items)
                            : static_cast<char*>(frame_.allocate(items.size(), element_.bytes));
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (element_.code == Code::ptr && !element_.handle) {
        Parameter anything;
        anything.role = Role::any;
        anything.read_only = !parameter_.writes_items;
        const Word item = Pointer(frame_, anything).convert(items[i]);
        std::memcpy(bytes + i * sizeof item, &item, sizeof item);
      } else {
        store_value(frame_, items[i], element_, bytes + i * element_.bytes);
      }
    }
    const Word address = host_memory(bytes, items.size() * element_.bytes);
    return items.empty() ? 0 : address;
  }

  /// Room for a sequence's values. The keeper is given it and the items, in place of the sequence.
  char* lasting_room(const py::tuple& items) {
    const py::bytearray room(nullptr, items.size() * element_.bytes);
    frame_.objects[parameter_.index] =
        frame_.extras().objects.emplace_back(py::make_tuple(room, items)).ptr();
    return PyByteArray_AS_STRING(room.ptr());
  }

  Word ctypes_object(const CtypesObject& ctypes) {
    switch (ctypes.kind) {
      case CtypesKind::scalar:
        return ctypes_scalar(ctypes);
      case CtypesKind::pointer:
        return ctypes_pointer(ctypes);
      case CtypesKind::function:
        return ctypes.address();
      case CtypesKind::reference: {
        const py::object object = ctypes.object.attr("_obj");
        const auto target = CtypesObject::of(object);
        const Word address = ctypes.address();
        // With an offset, it points to some part that we know nothing about.
        return target && address == reinterpret_cast<Word>(target->data) ? by_reference(*target)
                                                                         : address;
      }
      default:
        return by_reference(ctypes);
    }
  }

  bool is_own_type(const CtypesObject& scalar) const {
    if (parameter_.by_reference && !scalar.untyped) return true;
    if (element_.code == Code::none) return !scalar.holds_address();
    if (!scalar.holds_address()) return true;  // it can be nothing else; its type is checked later
    if (element_.is_address) return !scalar.untyped && scalar.type.kind == Kind::uint;
    if (element_.handle && element_.code == Code::ptr) return scalar.untyped && !scalar.address();
    if (element_.code == Code::ptr || element_.code == Code::str) return scalar.untyped;
    return !scalar.untyped && element_.bytes == 8 &&
           scalar.type.kind == facts_of(element_.code).type.kind;
  }

  Word ctypes_scalar(const CtypesObject& scalar) {
    if (scalar.holds_address() && (parameter_.role == Role::device || !is_own_type(scalar))) {
      // Null here is a new variable of the wrong type, not a wish for no output.
      if (scalar.address() == 0 && is_single()) refuse_type(ctypes_name(element_), scalar.object);
      return scalar.address();
    }
    return by_reference(scalar);
  }

  Word ctypes_pointer(const CtypesObject& pointer) {
    const bool wants_pointer = element_.code == Code::ptr && !element_.is_address;
    if (wants_pointer && !pointer.points_to_pointer() && parameter_.is_indirect()) {
      return by_reference(pointer);
    }
    // Elsewhere a cast is the caller's word for what lies there.
    const auto pointee = is_single() ? pointer.pointee() : std::nullopt;
    if (pointee && !serves_for(*pointee, element_)) {
      refuse_type("a pointer to " + ctypes_name(element_), pointer.object);
    }
    return pointer.address();
  }

  Word by_reference(const CtypesObject& target) {
    if (target.kind == CtypesKind::array) return array(*frame_.view(target.object), target.object);
    if (is_checked() && element_.code != Code::none) {
      if (target.kind == CtypesKind::record) {
        check_record(target, element_);
      } else if (target.kind == CtypesKind::scalar ? !serves_for(target.type, element_)
                                                   : element_.bytes != sizeof(void*)) {
        refuse_type(ctypes_name(element_), target.object);
      } else if (target.kind == CtypesKind::pointer && element_.handle) {
        handle_value(frame_, target.object, element_, false);
      }
    }
    return host_memory(target.data, target.bytes);
  }

  Word array(const ArrayView& view, py::handle object) {
    if (!is_checked()) return reinterpret_cast<Word>(view.data);
    if (!serves_for(view.element, element_) && !borrows_type(view) &&
        !is_array_of_addresses(view)) {
      refuse_type("an array of " + array_name(element_), "one of " + name_of(view.element));
    }
    if (view.byte_swapped && element_.code != Code::none) {
      throw py::value_error("the array is byte-swapped");
    }
    if (view.readonly && is_written()) {
      throw py::value_error(std::string("the function writes to it, and this ") +
                            Py_TYPE(object.ptr())->tp_name + " is read-only");
    }
    require_contiguous(view);
    if (view.memory == Memory::host) return host_memory(view.data, view.nbytes());
    check_size(view.nbytes());
    if (view.memory == Memory::device) {
      if (needs_host() && !view.is_managed()) refuse_type("host memory", "a device array");
      if (parameter_.follows_pointer_mode()) frame_.note_scalar(parameter_, true);
    }
    return reinterpret_cast<Word>(view.data);
  }

  bool is_array_of_addresses(const ArrayView& view) const {
    return serves_for(view.element, Element::of(Code::ptr)) && holds_addresses(frame_, parameter_);
  }

  /// Whether it could pass as the other half of a call in place, which check_in_place decides.
  bool borrows_type(const ArrayView& view) {
    if (parameter_.in_place == no_parameter) return false;
    const Parameter& other = frame_.entry.parameters[parameter_.in_place];
    if (!serves_for(view.element, element_of(frame_, other))) return false;
    frame_.extras().borrowed_types |= Word{1} << parameter_.index;
    return true;
  }

  Word host_memory(void* data, std::size_t bytes) {
    check_size(bytes);
    if (bytes != 0 && needs_device() && !is_known_to_cuda(data)) {
      refuse_type("device memory", "ordinary host memory");
    }
    if (parameter_.follows_pointer_mode()) frame_.note_scalar(parameter_, false);
    if (reinterpret_cast<Word>(data) % element_.alignment != 0 && needs_host()) {
      // ctypes doesn't know CUDA's alignments.
      void* aligned = std::memcpy(frame_.allocate(bytes, 1), data, bytes);
      if (is_written()) frame_.extras().copies_back.push_back({data, aligned, bytes});
      data = aligned;
    }
    return reinterpret_cast<Word>(data);
  }

  void check_size(std::size_t bytes) const {
    const std::size_t needed = length_of(frame_, parameter_).value_or(is_single() ? 1 : 0);
    if (!is_checked() || needed == 0) return;
    const std::size_t skipped = last_row_offset(frame_, parameter_);
    const std::size_t present = (bytes - std::min(bytes, skipped)) / element_.bytes;
    if (present >= needed) return;
    std::string unit = element_.bytes == 1 ? " bytes" : " elements";
    if (element_.code == Code::none && element_.bytes > 1) {
      unit += " of " + std::to_string(element_.bytes) + " bytes";
    }
    if (skipped != 0) unit += " in its last row";
    throw py::value_error("the call needs " + std::to_string(needed) + unit + ", and it has " +
                          std::to_string(present));
  }

  Frame& frame_;
  const Parameter& parameter_;
  const Element element_;
};

}  // namespace

Word pointer_argument(Frame& frame, const Parameter& parameter, py::handle object) {
  return Pointer(frame, parameter).convert(object);
}

void check_in_place(const Frame& frame, const std::string& function) {
  const Word borrowed = frame.extras_if_any() ? frame.extras_if_any()->borrowed_types : 0;
  if (borrowed == 0) return;
  for (const Parameter& parameter : frame.entry.parameters) {
    if ((borrowed >> parameter.index & 1) == 0) continue;
    const Parameter& other = frame.entry.parameters[parameter.in_place];
    if (frame.words[other.index] == frame.words[parameter.index]) continue;
    throw py::type_error(function + "() argument '" + std::string(parameter.name) +
                         "': expected an array of " + array_name(element_of(frame, parameter)) +
                         ", got one of " + array_name(element_of(frame, other)) + ", and '" +
                         std::string(other.name) + "' is another array");
  }
}

Word field_address(py::handle object) {
  const auto ctypes = CtypesObject::of(object);
  if (ctypes && !ctypes->holds_address()) return reinterpret_cast<Word>(ctypes->data);
  ArrayView view;
  if (ctypes || is_numpy_scalar(object) || !view.open(object)) return pointer_value(object);
  require_contiguous(view);
  return reinterpret_cast<Word>(view.data);
}

bool is_known_to_cuda(const void* address) {
  unsigned type = 0;
  return without_gil([&] {
    return cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                 reinterpret_cast<CUdeviceptr>(address)) == CUDA_SUCCESS;
  });
}

}  // namespace cudalib::python
