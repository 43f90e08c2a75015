#include "kernel_arguments.hpp"

#include <climits>
#include <cstring>
#include <iterator>
#include <string>

#include "compute/kernel/parameter.hpp"
#include "values/addresses.hpp"
#include "values/array_view.hpp"
#include "values/ctypes_object.hpp"
#include "values/errors.hpp"
#include "values/numbers.hpp"
#include "values/objects.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::ArgumentError;
using compute::ValueType;

constexpr std::size_t most_lanes = 4;

PyObject* lane_name(std::size_t lane) {
  static PyObject* const names[most_lanes] = {
      PyUnicode_InternFromString("x"), PyUnicode_InternFromString("y"),
      PyUnicode_InternFromString("z"), PyUnicode_InternFromString("w")};
  return names[lane];
}

bool is_sequence(py::handle value) {
  return PyTuple_Check(value.ptr()) || PyList_Check(value.ptr());
}

bool is_any_number(py::handle value) {
  PyObject* const object = value.ptr();
  return PyLong_CheckExact(object) || PyFloat_CheckExact(object) || PyNumber_Check(object) != 0;
}

bool has_length(py::handle value) {
  const PySequenceMethods* methods = Py_TYPE(value.ptr())->tp_as_sequence;
  return methods != nullptr && methods->sq_length != nullptr;
}

void store_lane(py::handle value, ElementType type, void* lane) {
  if (PyFloat_CheckExact(value.ptr()) && type.is_integer()) refuse_type(name_of(type), value);
  store_number(value, type, lane);
}

void store_bytes(ValueType type, py::handle value, void* slot) {
  ArrayView view;
  if (!view.open(value) || view.memory == Memory::device) refuse_type(type.name(), value);
  if (view.nbytes() != type.bytes || !type.fits(compute::value_type_of(view.element), type.bytes)) {
    throw ArgumentError("expected " + type.name() + ", not " + std::to_string(view.nbytes()) +
                        " bytes of " + name_of(view.element));
  }
  if (view.byte_swapped || !view.c_contiguous()) {
    throw std::invalid_argument("the value is byte-swapped or not contiguous");
  }
  std::memcpy(slot, view.data, type.bytes);
}

/// The numbers of a sequence, of a complex number, or in the fields x to w; else None.
py::object lanes_of(ValueType type, py::handle value) {
  if (is_sequence(value)) return py::tuple(py::reinterpret_borrow<py::object>(value));
  if (type.lanes == 2 && type.is_real() && !has_length(value) && py::hasattr(value, "imag")) {
    return py::make_tuple(value.attr("real"), value.attr("imag"));
  }
  py::list fields;
  for (std::size_t lane = 0; lane < most_lanes && py::hasattr(value, lane_name(lane)); ++lane) {
    fields.append(value.attr(lane_name(lane)));
  }
  if (fields.empty()) return py::none();
  return std::move(fields);
}

void store_vector(ValueType type, py::handle value, void* slot) {
  const py::object lanes = lanes_of(type, value);
  if (lanes.is_none()) return store_bytes(type, value, slot);
  if (py::len(lanes) != type.lanes) {
    throw ArgumentError("expected " + std::to_string(type.lanes) + " numbers for " + type.name() +
                        ", not " + std::to_string(py::len(lanes)));
  }
  auto* next = static_cast<char*>(slot);
  for (const py::handle lane : lanes) {
    store_lane(lane, lane_of(type), next);
    next += type.lane_bytes();
  }
}

void store_address(py::handle value, void* slot) {
  const std::optional<CtypesObject> ctypes = CtypesObject::of(value);
  const bool on_host =
      ctypes && (ctypes->kind == CtypesObject::Kind::reference || !ctypes->holds_address());
  if (on_host || PyBool_Check(value.ptr())) refuse_type("a device array or an address", value);
  const std::uintptr_t address = pointer_value(value);
  std::memcpy(slot, &address, sizeof address);
}

void store_pointer(const compute::Parameter& parameter, py::handle value, void* slot,
                   compute::ArgumentPack& pack, CallArrays& arrays) {
  if (PyLong_CheckExact(value.ptr())) return store_number(value, elements::u64, slot);
  ArrayView view;
  if (!view.open(value, &arrays.memo)) return store_address(value, slot);
  if (view.memory == Memory::host) {
    if (view.ndim == 0 && !has_length(value)) return store_address(value, slot);
    throw ArgumentError(
        "the array is in host memory: copy it to the device, as with "
        "Linear(a.shape, a.dtype).from_numpy(a)");
  }
  parameter.check_array(view.data, compute::value_type_of(view.element), view.nbytes(),
                        view.readonly, view.is_contiguous());
  if (view.byte_swapped) throw std::invalid_argument("the array is byte-swapped");
  std::memcpy(slot, static_cast<const void*>(&view.data), sizeof(void*));
  pack.add_array(view.data, view.stream ? std::optional(reinterpret_cast<CUstream>(*view.stream))
                                        : std::nullopt);
  arrays.add(view);
}

/// Runs `read`, and puts `where()` before the message of what it throws.
template <class Where, class Read>
void explained(Where where, Read read) {
  try {
    compute::detail::with_place(where, read);
  } catch (const py::builtin_exception&) {
    rethrow_at(where());
  }
}

}  // namespace

unsigned read_count(py::handle value, const char* what) {
  if (std::int64_t plain = 0; read_natural(value.ptr(), plain) && plain <= UINT_MAX) {
    return static_cast<unsigned>(plain);
  }
  unsigned count = 0;
  explained([what] { return std::string(what) + ": "; },
            [&] { store_lane(value, elements::u32, &count); });
  return count;
}

void read_extent(py::handle value, const char* what, compute::Dim3& extent) {
  unsigned* const axes[] = {&extent.x, &extent.y, &extent.z};
  if (is_sequence(value)) {
    const py::tuple items(py::reinterpret_borrow<py::object>(value));
    if (items.empty() || items.size() > std::size(axes)) {
      throw py::value_error(std::string(what) + " has 1 to 3 dimensions, not " +
                            std::to_string(items.size()));
    }
    for (std::size_t axis = 0; axis < items.size(); ++axis) {
      *axes[axis] = read_count(PyTuple_GET_ITEM(items.ptr(), axis), what);
    }
  } else if (!is_any_number(value) && PyObject_HasAttr(value.ptr(), lane_name(2)) != 0) {
    for (std::size_t axis = 0; axis < std::size(axes); ++axis) {
      *axes[axis] = read_count(owned(PyObject_GetAttr(value.ptr(), lane_name(axis))), what);
    }
  } else {
    extent.x = read_count(value, what);
  }
}

void read_arguments(const compute::Kernel& kernel, PyObject* const* arguments,
                    compute::ArgumentPack& pack, CallArrays& arrays) {
  std::size_t index = 0;
  explained([&] { return kernel.describe_argument(index); },
            [&] {
              for (const compute::Parameter& parameter : kernel.parameters()) {
                const py::handle value = arguments[index];
                void* slot = pack.slot(index);
                if (std::int64_t address = 0;
                    parameter.pointer && read_natural(value.ptr(), address)) {
                  std::memcpy(slot, &address, sizeof address);
                } else if (parameter.pointer) {
                  store_pointer(parameter, value, slot, pack, arrays);
                } else if (parameter.type.kind == ValueType::Kind::record) {
                  store_bytes(parameter.type, value, slot);
                  if (keeps_arrays(value)) arrays.add_host_memory(value);
                } else if (parameter.type.lanes > 1 || PyTuple_Check(value.ptr()) ||
                           (!is_any_number(value) && py::hasattr(value, lane_name(0)))) {
                  store_vector(parameter.type, value, slot);  // float1 is one too
                } else {
                  store_lane(value, lane_of(parameter.type), slot);
                }
                ++index;
              }
            });
}

}  // namespace cudalib::python
