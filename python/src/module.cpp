// cudalib._core: what every import needs. The rest is bound on demand, as parts.
#include <mutex>
#include <string>
#include <vector>

#include <pybind11/pybind11.h>

#include <cudalib/cudalib.hpp>

#include "base/files.hpp"
#include "base/os.hpp"
#include "call/function.hpp"
#include "loader/loader.hpp"
#include "tables/folders.hpp"
#include "tables/lookup.hpp"
#include "values/errors.hpp"
#include "values/gil.hpp"
#include "values/handle.hpp"
#include "values/objects.hpp"
#include "values/part.hpp"
#include "values/record.hpp"
#include "values/release.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

void describe_python() {
  const py::module_ sys = py::module_::import("sys");
  std::vector<std::string> folders;
  for (const py::handle folder : sys.attr("path")) {
    if (py::isinstance<py::str>(folder)) folders.push_back(file_name(folder));
  }
  detail::set_python_folders(std::move(folders), file_name(sys.attr("prefix")));
}

/// Pickle's early protocols would abort on a pybind11 class, or write what can't be read back.
void refuse_pickling(const py::module_& module) {
  const py::object plain =
      py::handle(reinterpret_cast<PyObject*>(&PyBaseObject_Type)).attr("__reduce__");
  for (const auto& [name, member] : py::dict(module.attr("__dict__"))) {
    if (!PyType_Check(member.ptr()) || !plain.is(py::getattr(member, "__reduce__"))) continue;
    auto* const type = reinterpret_cast<PyTypeObject*>(member.ptr());
    if (type->tp_basicsize == sizeof(PyObject)) continue;  // a base with no state of its own
    const py::cpp_function refuse(
        [](py::handle self) {
          throw py::type_error(std::string("cannot pickle '") + Py_TYPE(self.ptr())->tp_name +
                               "' object");
        },
        py::is_method(member));
    PyDict_SetItemString(type->tp_dict, "__reduce__", refuse.ptr());  // the type may be immutable
    PyType_Modified(type);
  }
}

py::object part(const std::string& name) {
  static std::recursive_mutex mutex;
  static const py::handle bound = py::dict().release();
  const auto lock = without_gil([] { return std::unique_lock(mutex); });
  if (bound.contains(name)) return bound[py::str(name)];
  for (const Part* part = Part::first; part != nullptr; part = part->next) {
    if (part->name != name) continue;
    auto module = py::reinterpret_steal<py::module_>(PyModule_New("cudalib._core"));
    part->bind(module);
    refuse_pickling(module);
    bound[py::str(name)] = module;
    return std::move(module);
  }
  throw py::key_error(name);
}

void bind_loader(py::module_& module) {
  module.def("open", [](const std::string& name) {
    add_libraries_of_folders();
    const Library& library = *without_gil([&] { return &get_lib(name); });
    const int version = without_gil([&] { return library.version(); });
    return py::make_tuple(py::bytes(library.path()), version, library.found_by());
  });
  module.def("available", [](const std::string& name) {
    try {
      add_libraries_of_folders();
    } catch (const Error&) {
      return false;  // every use of a library would raise this
    }
    return without_gil([&] { return available(name); });
  });
  module.def("cache_folder", [](const std::string& name) {
    const auto caches = detail::user_cache_folder();
    return to_text(caches ? detail::join(*caches, "cudalib/" + name) : "", "surrogateescape");
  });
  module.def("device_count", [] { return without_gil(device_count); });
  module.def("visible_device_count", [] { return without_gil(visible_device_count); });
  module.def("cuda_major", [] { return without_gil(cuda_major); });
}

const Part loader_part{"loader", bind_loader};
const Part records_part{"records", bind_records};

}  // namespace
}  // namespace cudalib::python

PYBIND11_MODULE(_core, module, py::mod_gil_not_used()) {
  using namespace cudalib::python;
  ReleasedGil::delay_exit();
  release_periodically();
  describe_python();
  bind_errors(module, module_of);
  bind_handle(module, call_entry);
  bind_function(module);
  bind_tables(module);
  refuse_pickling(module);
  module.def("part", part);
}
