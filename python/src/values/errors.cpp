#include "errors.hpp"

#include <stdexcept>
#include <string>

#include <cudalib/cudalib.hpp>

#include "objects.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

// Never released: a daemon thread may raise while the interpreter ends.
py::handle error_type, library_not_found_type, symbol_not_found_type, module_errors;
ModuleOf module_of_library = nullptr;

py::object new_exception(const std::string& name, const char* doc, py::handle bases) {
  return owned(PyErr_NewExceptionWithDoc(name.c_str(), doc, bases.ptr(), nullptr));
}

py::object module_error(const std::string& module) {
  py::object known = module_errors.attr("get")(module);
  if (!known.is_none()) return known;
  const char* doc = "A call failed. `status`, `name` and `function` say how.";
  return module_errors.attr("setdefault")(
      module, new_exception("cudalib." + module + ".Error", doc, error_type));
}

void set_error(const Error& error) {
  const std::string module = module_of_library(error.library());
  const py::object type =
      module.empty() ? py::reinterpret_borrow<py::object>(error_type) : module_error(module);
  const py::object instance = type(to_text(error.what()));
  if (error.status() != 0) {
    instance.attr("status") = error.status();
    instance.attr("name") = error.name();
  }
  if (!error.function().empty()) instance.attr("function") = error.function();
  PyErr_SetObject(type.ptr(), instance.ptr());
}

void translate(std::exception_ptr exception) {
  try {
    std::rethrow_exception(std::move(exception));
  } catch (const LibraryNotFound& error) {
    PyErr_SetObject(library_not_found_type.ptr(), to_text(error.what()).ptr());
  } catch (const SymbolNotFound& error) {
    PyErr_SetObject(symbol_not_found_type.ptr(), to_text(error.what()).ptr());
  } catch (const Error& error) {
    set_error(error);
  }
}

}  // namespace

void bind_errors(py::module_& module, ModuleOf module_of) {
  module_of_library = module_of;
  error_type =
      new_exception("cudalib.Error", "The base of cudalib's errors.", PyExc_Exception).release();
  for (const char* field : {"status", "name", "function"}) error_type.attr(field) = py::none();
  library_not_found_type =
      new_exception("cudalib.LibraryNotFound", "The message lists every file that was tried.",
                    py::make_tuple(error_type, py::handle(PyExc_OSError)))
          .release();
  symbol_not_found_type =
      new_exception("cudalib.SymbolNotFound", "The library lacks the function.", error_type)
          .release();
  module_errors = py::dict().release();
  module.attr("Error") = error_type;
  module.attr("LibraryNotFound") = library_not_found_type;
  module.attr("SymbolNotFound") = symbol_not_found_type;
  module.def("module_error", module_error);
  py::register_local_exception_translator(translate);
}

void rethrow_at(const std::string& place) {
  try {
    throw;
  } catch (const py::type_error& error) {
    throw py::type_error(place + error.what());
  } catch (const py::value_error& error) {
    throw py::value_error(place + error.what());
  } catch (const std::overflow_error& error) {
    throw std::overflow_error(place + error.what());
  } catch (py::error_already_set& error) {
    for (PyObject* type :
         {PyExc_TypeError, PyExc_ValueError, PyExc_OverflowError, PyExc_BufferError}) {
      if (!error.matches(type)) continue;
      const std::string message = place + std::string(py::str(error.value()));
      py::raise_from(error, type == PyExc_BufferError ? PyExc_ValueError : type, message.c_str());
      throw py::error_already_set();
    }
    throw;
  }
}

void set_python_error() noexcept {  // NOLINT(bugprone-exception-escape): only on pybind11's bugs
  // Thrown again inside a pybind11 function, it meets every translator that is registered.
  const std::exception_ptr exception = std::current_exception();
  try {
    py::cpp_function([&exception] { std::rethrow_exception(exception); })();
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const std::exception&) {
    PyErr_NoMemory();
  }
}

}  // namespace cudalib::python
