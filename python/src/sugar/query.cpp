// Binds the list of devices and the bandwidth test.
#include <cudalib/compute/query.hpp>

#include "values/gil.hpp"
#include "values/part.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

py::list list_devices() {
  py::list rows;
  for (const compute::DeviceInfo& device : without_gil(compute::devices)) {
    rows.append(py::make_tuple(device.index, device.name,
                               py::make_tuple(device.major, device.minor), device.total_memory,
                               device.multiprocessors, device.clock_khz, device.warp_size,
                               device.max_threads_per_block, device.shared_memory_per_block));
  }
  return rows;
}

double time_copy(std::uint8_t direction, std::size_t bytes, bool page_locked, int iterations,
                 int device) {
  return without_gil([&] {
    return compute::time_copy(
        {static_cast<compute::Direction>(direction), bytes, page_locked, iterations, device});
  });
}

void bind_query(py::module_& module) {
  module.def("devices", list_devices);
  module.def("time_copy", time_copy);
}

const Part query_part{"query", bind_query};

}  // namespace
}  // namespace cudalib::python
