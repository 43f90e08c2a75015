// The native half of cudalib.testing: Replacements whose bodies are Python's.
#include <cudalib/testing.hpp>

#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>

#include <pybind11/pybind11.h>

#include "call/signature.hpp"
#include "loader/registry.hpp"
#include "tables/lookup.hpp"
#include "values/errors.hpp"
#include "values/gil.hpp"
#include "values/numbers.hpp"
#include "values/part.hpp"

namespace cudalib::python {
namespace {

namespace py = pybind11;
using testing::Replacement;

/// `place` is the folder, the table and the name of a Python function.
const Entry& entry_of(const py::tuple& place) {
  const CallTable& table = table_of(place[0].cast<int>(), place[1].cast<std::string>());
  const auto name = place[2].cast<std::string>();
  return Entry::find(table, table.file.read([&] { return table.name(name); }).value().symbol);
}

/// The types of the result and of each parameter, as Symbol::signature has them.
Words types_of(const Entry& entry) {
  Words types = split(split(entry.trace_signature, ';')[0], ' ');
  for (std::size_t i = 1; i < types.size(); ++i) types[i].remove_prefix(types[i].find(':') + 1);
  return types;
}

py::object to_python(const Parameter& parameter, std::string_view type, const Word& word) {
  const Element& element = parameter.element;
  if (type == "str") {
    return word != 0 ? py::object(py::bytes(reinterpret_cast<const char*>(word))) : py::none();
  }
  if (type == "stream" || (type == "ptr" && parameter.role <= Role::callback))
    return py::int_(word);
  if (type != "ptr" && type != "struct") return load_number(element.code, &word);
  py::object pointer = py::module_::import("cudalib.testing")
                           .attr("_pointer")(word, static_cast<int>(element.code.kind),
                                             element.code.bytes, element.record, element.folder);
  if (type == "ptr") return pointer;
  // It lies on the caller's stack, and the callable may keep it.
  const py::object value = pointer[py::int_(0)];
  return element.record.empty() ? value : py::type::of(value).attr("from_buffer_copy")(value);
}

void store_result(const Entry& entry, std::string_view type, const py::object& value,
                  void* result) {
  if (type == "void") return;
  if (type == "struct" && !entry.result.element.record.empty() && entry.returns == Returns::value) {
    const std::string bytes = py::bytes(py::memoryview(value).attr("tobytes")());
    if (bytes.size() != entry.result.element.bytes)
      refuse_type(std::string(entry.result.element.record), value);
    bytes.copy(static_cast<char*>(result), bytes.size());
  } else if (type == "str" || type == "ptr" || type == "stream") {
    const bool is_text = type == "str" && !value.is_none();
    const Word word = is_text ? reinterpret_cast<Word>(detail::keep_text(value.cast<std::string>()))
                      : value.is_none() ? 0
                                        : to_integer(value, detail::elements::ptr);
    std::memcpy(result, &word, sizeof word);
  } else {
    store_number(
        value, entry.returns == Returns::value ? entry.result.element.code : detail::elements::i32,
        result);
  }
}

struct Handlers {
  py::object callable;
  py::object on_error;
};

void call_python(const Handlers& handlers, const Entry& entry, const Word* words, void* result) {
  const Words types = types_of(entry);
  const PyObject* done = for_python([&] {
    py::list arguments;
    for (const Parameter& parameter : entry.parameters) {
      arguments.append(to_python(parameter, types[parameter.index + 1], words[parameter.index]));
    }
    const py::object value = handlers.callable(*arguments);
    try {
      store_result(entry, types[0], value, result);
    } catch (const std::exception&) {
      rethrow_at("the result of the replacement of " + entry.name + ": ");
    }
    return py::none();
  });
  if (done != nullptr) return;
  const py::error_already_set error;
  if (error.trace()) PyException_SetTraceback(error.value().ptr(), error.trace().ptr());
  handlers.on_error(error.value());
  throw std::runtime_error(py::repr(error.value()));
}

Replacement replace(const py::tuple& place, py::object callable, py::object on_error) {
  const std::shared_ptr<Handlers> handlers(new Handlers{std::move(callable), std::move(on_error)},
                                           [](Handlers* ended) {
                                             const py::gil_scoped_acquire gil;
                                             delete ended;
                                           });
  const Entry& named = entry_of(place);
  const auto body = [&named, handlers](const detail::Symbol& symbol, const Word* words,
                                       void* result) {
    if (Py_IsInitialized() == 0) throw std::runtime_error("Python has ended");
    const py::gil_scoped_acquire gil;
    // The call may be of another version of the function.
    const bool is_named = named.exported == symbol.name || named.per_thread_twin == symbol.name;
    call_python(*handlers, is_named ? named : Entry::find(*named.table, symbol.name), words,
                result);
  };
  return {named.exported, body, 0, testing::always};
}

Replacement fail(const py::tuple& place, py::handle status, std::uint64_t after,
                 std::uint64_t times) {
  const Entry& entry = entry_of(place);
  const std::string_view type = types_of(entry)[0];
  // The name stands for its later versions too.
  const bool is_status = entry.returns != Returns::value || entry.table->name(entry.name + "_v2");
  if (!is_status && type != "ptr" && (type == "void" || !entry.result.element.code.is_integer())) {
    throw py::type_error(entry.name + " returns no status, so use testing.replace");
  }
  const auto value = static_cast<std::int64_t>(
      to_integer(status, is_status ? detail::elements::i32 : detail::elements::i64));
  return {entry.exported, detail::returning(value), after, times};
}

ElementType element(int kind, std::uint32_t bytes) {
  const ElementType type{static_cast<detail::ElementKind>(kind), bytes};
  if (type.kind == detail::ElementKind::unknown) {
    throw py::type_error(
        "this pointer's elements have no type, so give it to ctypes as an address");
  }
  const bool is_address = type == detail::elements::ptr || type == detail::elements::str;
  return is_address ? detail::elements::u64 : type;
}

void bind_testing(py::module_& module) {
  py::class_<Replacement>(module, "Replacement")
      .def("calls", &Replacement::calls)
      .def("end",
           [](Replacement& replacement) { const Replacement ended = std::move(replacement); });
  module.def("replace", replace);
  module.def("fail", fail);
  module.def("load", [](Word address, int kind, std::uint32_t bytes) {
    return load_number(element(kind, bytes), reinterpret_cast<const void*>(address));
  });
  module.def("store", [](Word address, int kind, std::uint32_t bytes, py::handle value) {
    store_number(value, element(kind, bytes), reinterpret_cast<void*>(address));
  });
}

const Part testing_part{"testing", bind_testing};

}  // namespace
}  // namespace cudalib::python
