// Binds Communicator. cudalib.sugar.collectives gives it defaults and types.
#include <cudalib/compute/collectives.hpp>

#include <algorithm>
#include <exception>
#include <memory>
#include <string>

#include <pybind11/stl.h>

#include "operand.hpp"
#include "values/gil.hpp"
#include "values/part.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::ArrayRef;
using compute::Communicator;
using compute::Reduction;
using Seconds = std::chrono::duration<double>;
using Holder = std::unique_ptr<Communicator, DeleteWithoutGil>;

void translate_timeout(std::exception_ptr pointer) {
  try {
    std::rethrow_exception(std::move(pointer));
  } catch (const compute::Timeout& error) {
    py::set_error(py::module_::import("cudalib.sugar.collectives").attr("Timeout"), error.what());
  }
}

// Ends a wait on Ctrl-C, which only the main thread handles, and a daemon thread's at exit.
std::function<void()> interruption() {
  const py::object main_thread = py::module_::import("threading").attr("main_thread")();
  return [main = main_thread.attr("ident").cast<unsigned long>()] {
    if (Py_IsInitialized() == 0) throw Error("Python is exiting");
    if (PyThread_get_thread_ident() != main) return;
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  };
}

Holder make(const std::string& id_bytes, int rank, int count, std::optional<int> device,
            double timeout, bool verify) {
  compute::UniqueId id;
  if (id_bytes.size() != id.size()) {
    throw py::value_error("the id must be the 128 bytes of unique_id(), but has " +
                          std::to_string(id_bytes.size()));
  }
  std::copy(id_bytes.begin(), id_bytes.end(), id.begin());
  const compute::CommunicatorOptions options{device, Seconds(timeout), verify, interruption()};
  return without_gil([&] { return Holder(new Communicator(id, rank, count, options)); });
}

/// A device array, lent for as long as this lives.
class Lent {
 public:
  /// Elements that aren't numbers count as their bytes, unless they are to be `reduced`.
  Lent(py::handle object, bool reduced)
      : operand_(object),
        ref_(reduced || operand_.dtype() ? operand_.numbers() : operand_.bytes()) {
    if (ref_.memory != compute::Memory::device) {
      throw py::type_error(py::str("collectives take device arrays, not a {} in host memory")
                               .format(py::type::of(object).attr("__name__")));
    }
  }

  operator const ArrayRef&() const { return ref_; }

 private:
  Operand operand_;
  ArrayRef ref_;
};

template <class Method>
auto on_one_array(Method method) {
  return [method](Communicator& self, py::handle array, int rank) {
    const Lent lent(array, false);
    without_gil([&] { (self.*method)(lent, rank); });
  };
}

template <class... Rest>
auto on_two_arrays(void (Communicator::*method)(const ArrayRef&, const ArrayRef&, Rest...)) {
  return [method](Communicator& self, py::handle array, py::handle out, Rest... rest) {
    constexpr bool reduces = (std::is_same_v<Rest, Reduction> || ...);
    const Lent input(array, reduces);
    const Lent output(out, reduces);
    without_gil([&] { (self.*method)(input, output, rest...); });
  };
}

void send_recv(Communicator& self, py::handle array, int destination, py::handle out, int source) {
  const Lent input(array, false);
  const Lent output(out, false);
  without_gil([&] { self.send_recv(input, destination, output, source); });
}

void bind_collectives(py::module_& module) {
  py::register_local_exception_translator(translate_timeout);
  module.def("unique_id", [] {
    const compute::UniqueId id = without_gil(compute::unique_id);
    return py::bytes(id.data(), id.size());
  });
  py::enum_<Reduction>(module, "Reduction")
      .value("sum", Reduction::sum)
      .value("prod", Reduction::prod)
      .value("min", Reduction::min)
      .value("max", Reduction::max)
      .value("avg", Reduction::avg);
  py::class_<Communicator, Holder>(module, "Communicator")
      .def(py::init(&make))
      .def("rank", &Communicator::rank)
      .def("count", &Communicator::count)
      .def("device", &Communicator::device)
      .def("closed", &Communicator::closed)
      .def("timeout", [](const Communicator& self) { return self.timeout().count(); })
      .def("set_timeout", [](Communicator& self, double time) { self.set_timeout(Seconds(time)); })
      .def("broadcast", on_one_array(&Communicator::broadcast))
      .def("send", on_one_array(&Communicator::send))
      .def("recv", on_one_array(&Communicator::recv))
      .def("reduce", on_two_arrays(&Communicator::reduce))
      .def("all_reduce", on_two_arrays(&Communicator::all_reduce))
      .def("all_gather", on_two_arrays(&Communicator::all_gather))
      .def("reduce_scatter", on_two_arrays(&Communicator::reduce_scatter))
      .def("send_recv", send_recv)
      .def("close", &Communicator::close, py::call_guard<ReleasedGil>())
      .def("abort", &Communicator::abort, py::call_guard<ReleasedGil>());
}

const Part collectives_part{"collectives", bind_collectives};

}  // namespace
}  // namespace cudalib::python
