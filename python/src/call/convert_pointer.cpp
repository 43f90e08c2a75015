#include "convert_pointer.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include "elements.hpp"
#include "expected.hpp"
#include "host_memory.hpp"
#include "values/addresses.hpp"
#include "values/errors.hpp"
#include "values/handle.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using CtypesKind = CtypesObject::Kind;

Pointee host_bytes(const void* data, std::size_t bytes) {
  return {reinterpret_cast<Word>(data), Pointee::Kind::host_bytes, bytes};
}

Pointee array_behind(const ArrayView& view, py::handle object) {
  return {reinterpret_cast<Word>(view.data), Pointee::Kind::array, 0, &view, object};
}

class PointerConverter {
 public:
  PointerConverter(Frame& frame, const Parameter& parameter, const Element& element)
      : frame_(frame), parameter_(parameter), element_(element) {}

  Pointee convert(py::handle object) {  // NOLINT(misc-no-recursion): for the items of a sequence
    if (object.is_none() || PyLong_Check(object.ptr())) return plain_address(object);
    if (as_handle(object)) return handle(object);
    if (is_kernel(object) && parameter_.role == Role::opaque) return {pointer_value(object)};
    if (PyList_Check(object.ptr()) || PyTuple_Check(object.ptr()) || PyRange_Check(object.ptr())) {
      return parameter_.item ? batch_of_list(object) : sequence(object);
    }
    if (PyUnicode_Check(object.ptr()) && parameter_.read_only && element_.bytes == 1) {
      const auto* const text = reinterpret_cast<const char*>(string_value(frame_, object));
      return host_bytes(text, std::strlen(text) + 1);
    }
    if (const auto ctypes = CtypesObject::of(object)) return ctypes_object(*ctypes);
    ArrayView* const view = frame_.view(object, parameter_.item != nullptr);
    if (view == nullptr) return stand_in(object);
    if (parameter_.item && view->ndim > 1 && !serves_for(view->element, element_)) {
      return batch_along_axis(*view, object);
    }
    if (view->ndim == 0 && (view->element == elements::i64 || view->element == elements::u64) &&
        !parameter_.by_reference && is_numpy_scalar(object)) {
      return plain_address(object);
    }
    return array_behind(*view, object);
  }

 private:
  Pointee plain_address(py::handle object) const {
    const Word address = pointer_value(object);
    constexpr Word first_page = 4096;
    if (parameter_.role == Role::scalar && address < first_page && !object.is_none()) {
      throw py::value_error("an int is an address here: pass " + ctypes_name(element_) +
                            "(value), or use the function's short name");
    }
    if (is_single(parameter_) && address != 0 && address < first_page) {
      throw py::value_error("an int is an address here: pass a ctypes " + ctypes_name(element_) +
                            " to write to");
    }
    // The library would write there at once, and with no GPU to catch the fault.
    if (object.is_none() && parameter_.role == Role::device && needs_host(frame_, parameter_)) {
      return host_bytes(nullptr, 0);
    }
    const bool doubtful = parameter_.probed && address != 0;
    return {address, doubtful ? Pointee::Kind::doubtful : Pointee::Kind::unknown};
  }

  /// ctypes lets any object name what is passed in its place, as `array.ctypes` does.
  Pointee stand_in(py::handle object) {
    const py::object given = py::getattr(object, "_as_parameter_", py::none());
    const auto ctypes = CtypesObject::of(frame_.extras().objects.emplace_back(given));
    if (!ctypes) refuse_type("an address, a ctypes object or an array", object);
    return ctypes_object(*ctypes);
  }

  Pointee handle(py::handle object) {
    if (!element_.handle) {
      if (element_.code != elements::none) refuse_type("a pointer", "a handle");
      return {pointer_value(object)};
    }
    if (is_written(frame_, parameter_)) {
      refuse_type("a ctypes " + ctypes_name(element_) + " to write to", object);
    }
    void* const cell = frame_.cell(parameter_, element_.bytes);
    store_value(frame_, object, element_, cell);
    return host_bytes(cell, element_.bytes);
  }

  Pointee sequence(py::handle object) {  // NOLINT(misc-no-recursion)
    const bool is_text = element_.code == elements::str;
    // Kept texts and structs would point into the frame.
    const bool lasts = !is_text && element_.code.kind != ElementKind::record;
    const bool serves = parameter_.read_only || parameter_.takes_sequence || is_text;
    if (needs_device(frame_, parameter_)) refuse_type("a device array", object);
    if (!serves || (parameter_.kept && !lasts) || element_.code == elements::none) {
      refuse_type("an array or a ctypes object", object);
    }
    const py::tuple items(py::reinterpret_borrow<py::object>(object));
    frame_.extras().objects.push_back(items);
    auto* const bytes = parameter_.kept
                            ? lasting_room(items)
                            : static_cast<char*>(frame_.allocate(items.size(), element_.bytes));
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (element_.code == elements::ptr && !element_.handle) {
        const Word item = pointer_item(items[i], i);
        std::memcpy(bytes + i * sizeof item, &item, sizeof item);
      } else {
        store_value(frame_, items[i], element_, bytes + i * element_.bytes);
      }
    }
    return host_bytes(items.empty() ? nullptr : bytes, items.size() * element_.bytes);
  }

  Word pointer_item(py::handle object, std::size_t position) {  // NOLINT(misc-no-recursion)
    Parameter anything;
    anything.role = Role::any;
    anything.read_only = !parameter_.writes_items;
    const Pointee item = PointerConverter(frame_, anything, anything.element).convert(object);
    if (item.kind == Pointee::Kind::array)
      frame_.extras().items.push_back({&parameter_, position, item});
    return item.address;
  }

  Pointee batch_of_list(py::handle object) {  // NOLINT(misc-no-recursion)
    const Parameter& each = *parameter_.item;
    const Element element = element_of(frame_, each);
    const py::tuple items(py::reinterpret_borrow<py::object>(object));
    frame_.extras().objects.push_back(items);
    std::vector<Word> addresses;
    for (const py::handle given : items) {
      const std::size_t position = addresses.size();
      try {
        const std::size_t device_views = frame_.extras().device_views;
        const Pointee item = PointerConverter(frame_, each, element).convert(given);
        if (item.kind != Pointee::Kind::unknown) {
          frame_.extras().items.push_back({&parameter_, position, item});
        }
        if (frame_.extras().device_views == device_views) note_host_memory(frame_, each, given);
        addresses.push_back(item.address);
      } catch (const std::exception&) {
        rethrow_at("item " + std::to_string(position) + ": ");
      }
    }
    return batch(addresses);
  }

  /// From here on, the view is that of the first item. The others differ only in their start.
  Pointee batch_along_axis(ArrayView& view, py::handle object) {
    std::vector<Word> addresses(view.shape[0], reinterpret_cast<Word>(view.data));
    for (std::size_t i = 0; i < addresses.size(); ++i) addresses[i] += i * view.strides[0];
    --view.ndim;
    std::copy_n(view.shape + 1, view.ndim, view.shape);
    std::copy_n(view.strides + 1, view.ndim, view.strides);
    Pointee first = array_behind(view, object);
    first.is_along_axis = true;
    if (!addresses.empty()) frame_.extras().items.push_back({&parameter_, 0, first});
    return batch(addresses);
  }

  Pointee batch(const std::vector<Word>& addresses) {
    const std::size_t bytes = addresses.size() * sizeof(Word);
    if (bytes == 0) return {0, Pointee::Kind::batch};
    Frame::Extras& extras = frame_.extras();
    if (!extras.batch_table) extras.arrays.add_companion(extras.batch_table = py::bytearray());
    PyObject* const table = extras.batch_table.ptr();
    const Py_ssize_t offset = PyByteArray_GET_SIZE(table);
    if (PyByteArray_Resize(table, offset + static_cast<Py_ssize_t>(bytes)) != 0) {
      throw py::error_already_set();
    }
    std::memcpy(PyByteArray_AS_STRING(table) + offset, addresses.data(), bytes);
    extras.batches |= Word{1} << parameter_.index;
    return {static_cast<Word>(offset), Pointee::Kind::batch, bytes};
  }

  /// Room for a sequence's values. The keeper is given it and the items, in place of the sequence.
  char* lasting_room(const py::tuple& items) {
    const py::bytearray room(nullptr, items.size() * element_.bytes);
    frame_.objects[parameter_.index] =
        frame_.extras().objects.emplace_back(py::make_tuple(room, items)).ptr();
    return PyByteArray_AS_STRING(room.ptr());
  }

  Pointee ctypes_object(const CtypesObject& ctypes) {
    switch (ctypes.kind) {
      case CtypesKind::scalar:
        return ctypes_scalar(ctypes);
      case CtypesKind::pointer:
        return ctypes_pointer(ctypes);
      case CtypesKind::function:
        return {ctypes.address()};
      case CtypesKind::reference: {
        const py::object object = ctypes.object.attr("_obj");
        const auto target = CtypesObject::of(object);
        const Word address = ctypes.address();
        // With an offset, it points to some part that we know nothing about.
        if (!target || address != reinterpret_cast<Word>(target->data)) return {address};
        return by_reference(*target);
      }
      default:
        return by_reference(ctypes);
    }
  }

  bool is_own_type(const CtypesObject& scalar) const {
    const ElementType wanted = element_.code;
    if (parameter_.by_reference && !scalar.untyped) return true;
    if (wanted == elements::none) return !scalar.holds_address();
    if (!scalar.holds_address()) return true;  // it can be nothing else; its type is checked later
    if (element_.is_address) return !scalar.untyped && scalar.type.kind == ElementKind::uint;
    if (element_.handle && wanted == elements::ptr) return scalar.untyped && !scalar.address();
    if (wanted == elements::ptr || wanted == elements::str) return scalar.untyped;
    return !scalar.untyped && element_.bytes == 8 && scalar.type.kind == wanted.kind;
  }

  Pointee ctypes_scalar(const CtypesObject& scalar) {
    if (scalar.holds_address() && (parameter_.role == Role::device || !is_own_type(scalar))) {
      // Null here is a new variable of the wrong type, not a wish for no output.
      if (scalar.address() == 0 && is_single(parameter_)) {
        refuse_type(ctypes_name(element_), scalar.object);
      }
      return {scalar.address()};
    }
    return by_reference(scalar);
  }

  Pointee ctypes_pointer(const CtypesObject& pointer) {
    const bool wants_pointer = element_.code == elements::ptr && !element_.is_address;
    if (wants_pointer && !pointer.points_to_pointer() && parameter_.is_indirect()) {
      return by_reference(pointer);
    }
    // Elsewhere a cast is the caller's word for what lies there.
    const auto pointee = is_single(parameter_) ? pointer.pointee() : std::nullopt;
    if (pointee && !serves_for(*pointee, element_)) {
      refuse_type("a pointer to " + ctypes_name(element_), pointer.object);
    }
    return {pointer.address()};
  }

  Pointee by_reference(const CtypesObject& target) {
    if (target.kind == CtypesKind::array) {
      return array_behind(*frame_.view(target.object), target.object);
    }
    if (parameter_.role != Role::opaque && element_.code != elements::none) {
      if (target.kind == CtypesKind::record) {
        check_record(target, element_);
      } else if (target.kind == CtypesKind::scalar ? !serves_for(target.type, element_)
                                                   : element_.bytes != sizeof(void*)) {
        refuse_type(ctypes_name(element_), target.object);
      } else if (target.kind == CtypesKind::pointer && element_.handle) {
        handle_value(frame_, target.object, element_, false);
      }
    }
    return host_bytes(target.data, target.bytes);
  }

  Frame& frame_;
  const Parameter& parameter_;
  const Element& element_;
};

}  // namespace

Word pointer_argument(Frame& frame, const Parameter& parameter, py::handle object) {
  const auto device_views = [&] { return frame.extras_if_any() ? frame.extras().device_views : 0; };
  const std::size_t before = device_views();
  const Element element = element_of(frame, parameter);
  const Pointee pointee = PointerConverter(frame, parameter, element).convert(object);
  if (pointee.kind != Pointee::Kind::unknown) {
    new (&frame.pointers[frame.pointer_count++]) Frame::Pointer{&parameter, element, pointee};
  }
  if (device_views() == before) note_host_memory(frame, parameter, object);
  return pointee.address;
}

}  // namespace cudalib::python
