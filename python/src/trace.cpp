// The native half of cudalib.trace: a Recorder whose records come as tuples.
#include <cudalib/trace.hpp>

#include <pybind11/pybind11.h>

#include "values/part.hpp"

namespace cudalib::python {
namespace {

namespace py = pybind11;
using trace::Recorder;

struct ToPython {
  py::object operator()(std::monostate) const { return py::none(); }
  py::object operator()(trace::Address address) const { return py::int_(address.value); }
  py::object operator()(trace::Enumerator enumerator) const {
    return enumerator.name.empty() ? py::cast(enumerator.value) : py::cast(enumerator.name);
  }
  template <class Plain>
  py::object operator()(const Plain& value) const {
    return py::cast(value);
  }
};

double seconds(std::chrono::duration<double> time) { return time.count(); }

py::tuple fields(const trace::Call& call) {
  const py::dict arguments;
  for (const trace::Argument& argument : call.arguments) {
    arguments[py::cast(argument.name)] = std::visit(ToPython{}, argument.value);
  }
  return py::make_tuple(call.library, call.function, arguments, std::visit(ToPython{}, call.result),
                        call.status, call.failed, call.thread,
                        seconds(call.start.time_since_epoch()), seconds(call.duration));
}

py::tuple fields(const trace::Kernel& kernel) {
  return py::make_tuple(kernel.name, kernel.device, kernel.stream, kernel.thread,
                        seconds(kernel.start.time_since_epoch()), seconds(kernel.duration));
}

py::tuple fields(const trace::Total& total) {
  return py::make_tuple(total.name, total.count, total.failures, seconds(total.duration));
}

template <auto read>
py::list records(const Recorder& recorder) {
  py::list list;
  for (const auto& record : (recorder.*read)()) list.append(fields(record));
  return list;
}

void bind_trace(py::module_& module) {
  py::class_<Recorder, std::unique_ptr<Recorder, DeleteWithoutGil>>(module, "Recorder")
      .def(py::init<std::size_t, bool>())
      .def("stop", &Recorder::stop, py::call_guard<ReleasedGil>())
      .def("calls", records<&Recorder::calls>)
      .def("kernels", records<&Recorder::kernels>)
      .def("call_totals", records<&Recorder::call_totals>)
      .def("kernel_totals", records<&Recorder::kernel_totals>)
      .def("dropped", &Recorder::dropped)
      .def("summary", &Recorder::summary)
      .def("chrome_trace", &Recorder::chrome_trace);
}

const Part trace_part{"trace", bind_trace};

}  // namespace
}  // namespace cudalib::python
