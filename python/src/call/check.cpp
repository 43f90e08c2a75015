#include "check.hpp"

#include <algorithm>
#include <cstring>

#include "base/memory_probe.hpp"
#include "check_length.hpp"
#include "expected.hpp"
#include "values/addresses.hpp"
#include "values/errors.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

std::string array_name(const Element& element) {
  if (element.code.kind == ElementKind::record) return std::string(element.record);
  const bool is_pointer = element.code == elements::ptr || element.code == elements::str;
  return is_pointer ? "uint64 addresses" : name_of(element.code);
}

[[noreturn]] void refuse_read_only(py::handle array) {
  throw py::value_error(std::string("the function writes to it, and this ") +
                        Py_TYPE(array.ptr())->tp_name + " is read-only");
}

class PointerCheck {
 public:
  PointerCheck(Frame& frame, const Frame::Pointer& pointer)
      : frame_(frame),
        pointer_(pointer),
        parameter_(*pointer.parameter),
        element_(pointer.element),
        pointee_(pointer.pointee) {}

  void run() {
    if (parameter_.role == Role::opaque) return;
    if (pointee_.kind == Pointee::Kind::doubtful) return probe();
    if (pointee_.kind == Pointee::Kind::batch)
      return static_cast<void>(check_length(frame_, pointer_));
    if (pointee_.kind == Pointee::Kind::host_bytes) return check_host_memory();
    const ArrayView& view = *pointee_.view;
    if (!array_serves_for(view.element, parameter_, element_)) check_other_type(view.element);
    if (view.byte_swapped && element_.code != elements::none) {
      throw py::value_error("the array is byte-swapped");
    }
    if (view.readonly && is_written(frame_, parameter_)) refuse_read_only(pointee_.object);
    if (view.memory == Memory::host) return check_host_memory();
    check_length(frame_, pointer_);
    if (view.memory != Memory::device) return;
    if (needs_host(frame_, parameter_) && !view.is_managed()) {
      refuse_type("host memory", "a device array");
    }
    if (parameter_.follows_pointer_mode()) frame_.note_scalar(parameter_, true);
  }

 private:
  /// Catches a value that was given in place of its address.
  void probe() const {
    const bool anywhere = parameter_.role == Role::any;
    if (anywhere && element_.code == elements::none) return;  // may be the GPU's
    const std::size_t length =
        std::min(length_of(frame_, parameter_).value_or(1), SIZE_MAX / element_.bytes);
    const bool written = !anywhere && is_written(frame_, parameter_);
    if (detail::is_accessible(pointee_.address, length * element_.bytes, written)) return;
    throw py::type_error("an int is an address here, and " + std::to_string(pointee_.address) +
                         " is not " + (written ? "writable" : "readable") +
                         " memory: pass a ctypes object or a NumPy array" +
                         (frame_.entry.has_second_form ? ", or the value with no size" : ""));
  }

  /// Lets through both halves of a call in place, and an array of addresses where one is due.
  void check_other_type(ElementType given) const {
    std::string found = "one of " + name_of(given);
    if (parameter_.in_place != no_parameter) {
      const Parameter& other = frame_.entry.parameters[parameter_.in_place];
      if (array_serves_for(given, other, element_of(frame_, other))) {
        if (frame_.words[other.index] == pointee_.address) return;
        found += ", and '" + std::string(other.name) + "' is another array";
      }
    }
    if (serves_for(given, Element::of(elements::ptr)) && holds_addresses(frame_, parameter_))
      return;
    refuse_type("an array of " + array_name(element_), found);
  }

  void check_host_memory() {
    auto* const data = reinterpret_cast<void*>(pointee_.address);
    const std::size_t bytes = check_length(frame_, pointer_);
    if (bytes != 0 && needs_device(frame_, parameter_) && !is_known_to_cuda(data)) {
      refuse_type("device memory", "ordinary host memory");
    }
    if (parameter_.follows_pointer_mode()) frame_.note_scalar(parameter_, false);
    if (pointee_.address % element_.alignment == 0 || !needs_host(frame_, parameter_)) return;
    // A buffer, or a struct that the caller declared, need not have CUDA's alignments.
    void* const aligned = std::memcpy(frame_.allocate(bytes, 1), data, bytes);
    if (is_written(frame_, parameter_))
      frame_.extras().copies_back.push_back({data, aligned, bytes});
    frame_.words[parameter_.index] = reinterpret_cast<Word>(aligned);
  }

  Frame& frame_;
  const Frame::Pointer& pointer_;
  const Parameter& parameter_;
  const Element& element_;
  const Pointee& pointee_;
};

void check_item(Frame& frame, const Frame::Item& item) {
  const Parameter& list = *item.list;
  if (!list.item) {
    if (item.pointee.view->readonly && list.writes_items) refuse_read_only(item.pointee.object);
    return item.pointee.view->require_contiguous();
  }
  try {
    PointerCheck(frame, {list.item.get(), element_of(frame, *list.item), item.pointee}).run();
  } catch (const py::builtin_exception&) {
    rethrow_at("item " + std::to_string(item.position) + ": ");
  }
}

}  // namespace

void check_pointers(Frame& frame) {
  const Parameter* current = nullptr;
  try {
    while (frame.checked_count < frame.pointer_count) {
      const Frame::Pointer& pointer = frame.pointers[frame.checked_count++];
      current = pointer.parameter;
      PointerCheck(frame, pointer).run();
    }
    if (frame.extras_if_any() == nullptr) return;
    for (const Frame::Item& item : frame.extras().items) {
      current = item.list;
      check_item(frame, item);
    }
  } catch (const py::builtin_exception&) {
    rethrow_at(frame.spelling.place_of(current->name));
  }
}

}  // namespace cudalib::python
