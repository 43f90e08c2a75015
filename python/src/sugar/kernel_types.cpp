#include "kernel_types.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include <structmember.h>

#include "kernel_arguments.hpp"
#include "streams/order.hpp"
#include "values/addresses.hpp"
#include "values/errors.hpp"
#include "values/gil.hpp"
#include "values/objects.hpp"
#include "values/release.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

struct KernelObject {
  PyObject base;
  vectorcallfunc call;
  compute::Kernel* kernel;
};

struct LaunchObject {
  PyObject base;
  vectorcallfunc call;
  PyObject* kernel;
  PyObject* stream;  // kept, since it may own the handle
  compute::LaunchConfig config;
};

PyTypeObject* kernel_type = nullptr;
PyTypeObject* launch_type = nullptr;

const compute::Kernel& kernel_of(PyObject* object) {
  return *reinterpret_cast<KernelObject*>(object)->kernel;
}

void free_object(PyObject* object) {
  PyTypeObject* type = Py_TYPE(object);
  PyObject_Free(object);
  Py_DECREF(type);
}

void run(const LaunchObject& launch, const compute::ArgumentPack& pack, CallArrays& arrays) {
  compute::LaunchConfig config = launch.config;
  if (launch.stream != nullptr) {  // read each time, in case it has been destroyed
    config.stream = reinterpret_cast<CUstream>(stream_value(launch.stream));
  }
  // Unloading a module waits for its kernels, but not for a graph that has them.
  bool may_be_captured = config.stream.has_value();
  arrays.for_each_stream([&](CUstream own) { may_be_captured |= !streams::is_legacy(own); });
  if (may_be_captured) arrays.add_companion(launch.kernel);
  without_gil([&] {
    const auto launched = kernel_of(launch.kernel).launch(config, pack);
    if (!launched || !arrays.outlast_call(launched->stream)) return;
    const compute::ContextScope scope(launched->context);
    arrays.settle(launched->stream);
  });
  release_finished();
}

PyObject* call_launch(PyObject* self, PyObject* const* arguments, std::size_t flagged_count,
                      PyObject* keywords) {
  return for_python([&] {
    const auto& launch = *reinterpret_cast<LaunchObject*>(self);
    const compute::Kernel& kernel = kernel_of(launch.kernel);
    if (keywords != nullptr && PyTuple_GET_SIZE(keywords) != 0) {
      throw py::type_error(kernel.name() + ": a kernel's arguments have no keywords");
    }
    compute::ArgumentPack pack(kernel, static_cast<std::size_t>(PyVectorcall_NARGS(flagged_count)));
    CallArrays arrays;
    read_arguments(kernel, arguments, pack, arrays);
    run(launch, pack, arrays);
    return py::none();
  });
}

/// Puts positional and keyword arguments in the order of `usage`.
void sort_settings(PyObject* const* arguments, Py_ssize_t count, PyObject* keywords,
                   PyObject* (&settings)[6]) {
  constexpr const char* usage =
      "a kernel is configured as (grid, block, shared_mem=0, stream=None, *, cooperative=False, "
      "cluster=None)";
  // The last four are python-cuda's names for the first four.
  constexpr const char* names[] = {"grid",    "block",   "shared_mem", "stream",    "cooperative",
                                   "cluster", "gridDim", "blockDim",   "sharedMem", "tokens"};
  if (count > 4) throw py::type_error(usage);
  std::copy(arguments, arguments + count, settings);
  for (Py_ssize_t at = 0; keywords != nullptr && at < PyTuple_GET_SIZE(keywords); ++at) {
    const py::handle keyword = PyTuple_GET_ITEM(keywords, at);
    const auto* name = std::find_if(std::begin(names), std::end(names), [&](const char* known) {
      return PyUnicode_CompareWithASCIIString(keyword.ptr(), known) == 0;
    });
    PyObject*& setting = settings[(name - names) % std::size(settings)];
    if (name == std::end(names) || setting != nullptr) {
      throw py::type_error("unexpected keyword '" + keyword.cast<std::string>() + "': " + usage);
    }
    setting = arguments[count + at];
  }
  if (settings[0] == nullptr || settings[1] == nullptr) throw py::type_error(usage);
}

PyObject* call_kernel(PyObject* self, PyObject* const* arguments, std::size_t flagged_count,
                      PyObject* keywords) {
  return for_python([&] {
    PyObject* settings[6] = {};
    sort_settings(arguments, PyVectorcall_NARGS(flagged_count), keywords, settings);
    const auto& [grid, block, shared_mem, stream, cooperative, cluster] = settings;
    auto* launch = PyObject_New(LaunchObject, launch_type);
    if (launch == nullptr) throw py::error_already_set();
    launch->call = call_launch;
    launch->kernel = Py_NewRef(self);
    launch->stream = stream == Py_None ? nullptr : Py_XNewRef(stream);
    auto result = py::reinterpret_steal<py::object>(&launch->base);

    // Filled in place: copying fields that were just written stalls the processor.
    auto& config = *new (&launch->config) compute::LaunchConfig{1, 1};
    read_extent(grid, "grid", config.grid);
    read_extent(block, "block", config.block);
    if (shared_mem != nullptr) config.shared_bytes = read_count(shared_mem, "shared_mem");
    if (cooperative != nullptr)
      config.cooperative = py::bool_(py::reinterpret_borrow<py::object>(cooperative));
    if (cluster != nullptr && cluster != Py_None) {
      read_extent(cluster, "cluster", config.cluster.emplace(1));
    }
    return result;
  });
}

void destroy_launch(PyObject* self) {
  Py_DECREF(reinterpret_cast<LaunchObject*>(self)->kernel);
  Py_XDECREF(reinterpret_cast<LaunchObject*>(self)->stream);
  free_object(self);
}

void destroy_kernel(PyObject* self) {
  const compute::Kernel* kernel = &kernel_of(self);
  free_object(self);
  DeleteWithoutGil()(kernel);  // unloading the module waits for the device
}

PyObject* show_kernel(PyObject* self) {
  return for_python([&] { return py::str("<kernel " + kernel_of(self).signature() + ">"); });
}

PyObject* get_name(PyObject* self, void* /*closure*/) {
  return for_python([&] { return py::str(kernel_of(self).name()); });
}

PyObject* get_parameters(PyObject* self, void* /*closure*/) {
  return for_python([&] {
    py::list names;
    for (const auto& parameter : kernel_of(self).parameters()) names.append(parameter.name());
    return py::tuple(names);
  });
}

PyObject* get_function(PyObject* self, void* /*closure*/) {
  return for_python([&] {
    CUfunction function = without_gil([&] { return kernel_of(self).function(); });
    return py::int_(reinterpret_cast<std::uintptr_t>(function));
  });
}

PyObject* get_library_kernel(PyObject* self, void* /*closure*/) {
  return for_python([&] {
    CUkernel kernel = without_gil([&] { return kernel_of(self).library_kernel(); });
    return py::int_(reinterpret_cast<std::uintptr_t>(kernel));
  });
}

static_assert(offsetof(KernelObject, call) == offsetof(LaunchObject, call));
PyMemberDef members[] = {
    {"__vectorcalloffset__", T_PYSSIZET, offsetof(KernelObject, call), READONLY, nullptr}, {}};

PyGetSetDef kernel_properties[] = {
    {"name", get_name, nullptr, "The name in the source.", nullptr},
    {"parameters", get_parameters, nullptr, "The type of each parameter, as text.", nullptr},
    {"function", get_function, nullptr, "The CUfunction in the current context.", nullptr},
    {"_library_kernel", get_library_kernel, nullptr, nullptr, nullptr},
    {}};

PyTypeObject* make_type(const char* name, const char* doc, int size, destructor destroy,
                        std::vector<PyType_Slot> slots) {
  slots.insert(slots.end(), {{Py_tp_doc, const_cast<char*>(doc)},
                             {Py_tp_dealloc, reinterpret_cast<void*>(destroy)},
                             {Py_tp_call, reinterpret_cast<void*>(PyVectorcall_Call)},
                             {Py_tp_members, members},
                             {}});
  PyType_Spec spec{name, size, 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_IMMUTABLETYPE |
                       Py_TPFLAGS_DISALLOW_INSTANTIATION,
                   slots.data()};
  return reinterpret_cast<PyTypeObject*>(owned(PyType_FromSpec(&spec)).release().ptr());
}

}  // namespace

void add_kernel_types(py::module_& module) {
  kernel_type = make_type(
      "cudalib.sugar.kernel.Kernel",
      "kernel(grid, block, shared_mem=0, stream=None, *, cooperative=False, cluster=None) gives a "
      "Launch.",
      sizeof(KernelObject), destroy_kernel,
      {{Py_tp_repr, reinterpret_cast<void*>(show_kernel)}, {Py_tp_getset, kernel_properties}});
  kernel_class = kernel_type;
  launch_type = make_type("cudalib.sugar.kernel.Launch",
                          "launch(*arguments) queues the kernel, as often as it is called.",
                          sizeof(LaunchObject), destroy_launch, {});
  module.attr("Kernel") = py::handle(reinterpret_cast<PyObject*>(kernel_type));
  module.attr("Launch") = py::handle(reinterpret_cast<PyObject*>(launch_type));
}

py::object wrap_kernel(compute::Kernel kernel) {
  auto held = std::make_unique<compute::Kernel>(std::move(kernel));
  auto* object = PyObject_New(KernelObject, kernel_type);
  if (object == nullptr) throw py::error_already_set();
  object->call = call_kernel;
  object->kernel = held.release();
  return py::reinterpret_steal<py::object>(&object->base);
}

void launch_packed(py::handle object, std::string_view packed) {
  if (Py_TYPE(object.ptr()) != launch_type) throw py::type_error("expected a Launch");
  const auto& launch = *reinterpret_cast<LaunchObject*>(object.ptr());
  const compute::Kernel& kernel = kernel_of(launch.kernel);
  const std::vector<compute::Parameter>& parameters = kernel.parameters();
  compute::ArgumentPack pack(kernel, parameters.size());
  std::size_t end = 0;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const compute::Parameter& parameter = parameters[index];
    const std::size_t alignment = parameter.pointer ? alignof(void*) : parameter.alignment;
    const std::size_t offset = (end + alignment - 1) / alignment * alignment;
    end = offset + parameter.bytes();
    if (end <= packed.size())
      packed.copy(static_cast<char*>(pack.slot(index)), end - offset, offset);
  }
  if (end != packed.size()) {
    throw py::type_error(kernel.signature() + " takes " + std::to_string(end) +
                         " bytes of arguments, not " + std::to_string(packed.size()) +
                         ": a pointer has 8 bytes, and each offset is aligned as in C");
  }
  CallArrays arrays;
  run(launch, pack, arrays);
}

}  // namespace cudalib::python
