// Binds SourceModule.
#include <cstdint>
#include <exception>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <pybind11/stl.h>

#include "kernel_types.hpp"
#include "values/gil.hpp"
#include "values/objects.hpp"
#include "values/part.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::SourceModule;
using Words = std::vector<std::string>;

using Held = std::unique_ptr<SourceModule, DeleteWithoutGil>;

Held compile(const std::string& source, Words options, Words include_dirs, Words name_expressions,
             bool no_extern_c, std::string arch, bool cache, std::string cache_dir) {
  const compute::CompileOptions all{
      std::move(options),  std::move(include_dirs), std::move(name_expressions),
      no_extern_c,         std::move(arch),         cache,
      std::move(cache_dir)};
  try {
    return without_gil([&] { return Held(new SourceModule(source, all)); });
  } catch (const compute::CompileError& error) {
    const py::object type = py::module_::import("cudalib.sugar.kernel").attr("CompileError");
    const py::object raised = type(to_text(error.what()));
    raised.attr("log") = to_text(error.log());
    py::set_error(type, raised);
    throw py::error_already_set();
  }
}

py::object find_global(const SourceModule& module, const std::string& name) {
  const std::optional<compute::Global> found = without_gil([&] { return module.global(name); });
  if (!found) return py::none();
  return py::make_tuple(reinterpret_cast<std::uintptr_t>(found->address), found->bytes);
}

void translate_argument_error(std::exception_ptr exception) {
  try {
    std::rethrow_exception(std::move(exception));
  } catch (const compute::ArgumentError& error) {
    py::set_error(PyExc_TypeError, error.what());
  }
}

void bind_kernel(py::module_& module) {
  py::register_local_exception_translator(translate_argument_error);
  add_kernel_types(module);
  py::class_<SourceModule, Held>(module, "Compiled")
      .def(py::init(&compile))
      .def("kernel_names", &SourceModule::kernel_names)
      .def("kernel", [](const SourceModule& self,
                        const std::string& name) { return wrap_kernel(self.kernel(name)); })
      .def("find_global", find_global)
      .def("handle",
           [](const SourceModule& self) {
             return reinterpret_cast<std::uintptr_t>(without_gil([&] { return self.handle(); }));
           })
      .def("arch", &SourceModule::arch)
      .def("cubin", [](const SourceModule& self) { return py::bytes(self.cubin()); })
      .def("ptx", [](const SourceModule& self) { return to_text(self.ptx()); })
      .def("log", [](const SourceModule& self) { return to_text(self.log()); })
      .def("from_cache", &SourceModule::from_cache);
  module.def("launch_packed", launch_packed);
  module.def("clear_cache", [](const std::string& folder) {
    without_gil([&] { compute::clear_kernel_cache(folder); });
  });
}

const Part kernel_part{"kernel", bind_kernel};

}  // namespace
}  // namespace cudalib::python
