// The native half of cudalib.trace: a Recorder whose records come as tuples.
#include <cudalib/trace.hpp>

#include <pybind11/pybind11.h>

#include "values/gil.hpp"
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

double seconds(trace::Clock::time_point time) { return seconds(time.time_since_epoch()); }

py::dict by_name(const std::vector<trace::Metric>& metrics) {
  const py::dict values;
  for (const trace::Metric& metric : metrics) values[py::cast(metric.name)] = metric.value;
  return values;
}

py::tuple fields(const trace::Call& call) {
  const py::dict arguments;
  for (const trace::Argument& argument : call.arguments) {
    arguments[py::cast(argument.name)] = std::visit(ToPython{}, argument.value);
  }
  return py::make_tuple(call.library, call.function, arguments, std::visit(ToPython{}, call.result),
                        call.status, call.failed, call.thread, seconds(call.start),
                        seconds(call.duration), call.id);
}

py::tuple fields(const trace::Kernel& kernel) {
  const auto sizes = [](const auto& of) { return py::make_tuple(of[0], of[1], of[2]); };
  return py::make_tuple(kernel.name, kernel.device, kernel.stream, kernel.thread,
                        seconds(kernel.start), seconds(kernel.duration), kernel.cause.function,
                        kernel.cause.call, sizes(kernel.grid), sizes(kernel.block),
                        kernel.registers, kernel.shared_memory, by_name(kernel.metrics),
                        kernel.note);
}

py::tuple fields(const trace::Copy& copy) {
  return py::make_tuple(copy.kind, copy.bytes, copy.device, copy.stream, copy.thread,
                        seconds(copy.start), seconds(copy.duration), copy.cause.function,
                        copy.cause.call, copy.in_graph);
}

py::tuple fields(const trace::Range& range) {
  return py::make_tuple(range.name, range.thread, seconds(range.start), seconds(range.duration));
}

py::tuple fields(const trace::Total& total) {
  return py::make_tuple(total.name, total.count, total.failures, seconds(total.duration),
                        total.bytes, by_name(total.metrics));
}

py::tuple fields(const trace::MetricFamily& family) {
  py::list suffixes;
  for (const std::string& suffix : family.suffixes) suffixes.append(suffix);
  return py::make_tuple(family.name, family.unit, family.description, suffixes);
}

template <class Read>
py::list listed(const Read& read) {
  py::list list;
  for (const auto& record : without_gil(read)) list.append(fields(record));
  return list;
}

template <auto read>
py::list records(const Recorder& recorder) {
  return listed([&] { return (recorder.*read)(); });
}

Recorder* start(std::size_t limit, bool time_kernels, const py::list& metrics, bool events) {
  trace::Options options{{}, events};
  for (const py::handle name : metrics) options.metrics.push_back(name.cast<std::string>());
  return without_gil(
      [&] { return time_kernels ? new Recorder(options, limit) : new Recorder(limit, false); });
}

void bind_trace(py::module_& module) {
  using Released = py::call_guard<ReleasedGil>;
  py::class_<Recorder, std::unique_ptr<Recorder, DeleteWithoutGil>>(module, "Recorder")
      .def(py::init(&start))
      .def("stop", &Recorder::stop, Released())
      .def("source", [](const Recorder& recorder) { return static_cast<int>(recorder.source()); })
      .def("calls", records<&Recorder::calls>)
      .def("kernels", records<&Recorder::kernels>)
      .def("graph_kernels", records<&Recorder::graph_kernels>)
      .def("copies", records<&Recorder::copies>)
      .def("ranges", records<&Recorder::ranges>)
      .def("call_totals", records<&Recorder::call_totals>)
      .def("kernel_totals", records<&Recorder::kernel_totals>)
      .def("graph_kernel_totals", records<&Recorder::graph_kernel_totals>)
      .def("copy_totals", records<&Recorder::copy_totals>)
      .def("dropped", &Recorder::dropped, Released())
      .def("summary", &Recorder::summary, Released())
      .def("chrome_trace", &Recorder::chrome_trace, Released());
  module.def("metric_families", [](const std::string& part, const std::string& chip) {
    return listed([&] { return trace::metric_families(part, chip); });
  });
}

const Part trace_part{"trace", bind_trace};

}  // namespace
}  // namespace cudalib::python
