// What `cudalib doctor` and `cudalib devices` ask of the loader and the driver.
#include <pybind11/pybind11.h>

#include <cstdio>

#include <cudalib/cuda.h>
#include <cudalib/compute/query.hpp>

#include "loader/loader.hpp"
#include "loader/specs.hpp"
#include "loader/survey.hpp"
#include "streams/driver.hpp"
#include "tables/folders.hpp"
#include "values/gil.hpp"
#include "values/objects.hpp"
#include "values/part.hpp"

namespace cudalib::python {
namespace {

namespace py = pybind11;
using namespace py::literals;

/// A folder's name need not be valid UTF-8.
py::object path_text(const std::string& path) { return to_text(path, "surrogateescape"); }

py::dict describe_library(const detail::LibrarySpec& spec) {
  const bool loads = without_gil([&] { return available(spec.name); });
  const std::string error = loads ? "" : last_error();
  const int version = without_gil([&] { return loads ? get_lib(spec.name).version() : 0; });
  py::list copies;
  for (const detail::Copy& copy : without_gil([&] { return detail::survey(spec); })) {
    copies.append(py::dict("path"_a = path_text(copy.path), "found_by"_a = copy.found_by,
                           "install"_a = path_text(copy.install), "cuda_major"_a = copy.cuda_major,
                           "stub"_a = copy.stub, "problem"_a = copy.problem));
  }
  return py::dict("name"_a = spec.name, "available"_a = loads, "version"_a = version,
                  "error"_a = path_text(error), "copies"_a = copies, "add_on"_a = spec.add_on,
                  "version_units"_a = py::make_tuple(spec.version_units[0], spec.version_units[1]));
}

py::list describe_libraries() {
  py::list libraries;
  add_libraries_of_folders();
  for (const detail::LibrarySpec* spec : detail::known_libraries()) {
    libraries.append(describe_library(*spec));
  }
  return libraries;
}

std::string pci_bus_id(int index) {
  const auto attribute = [device = cu::device_get(index)](CUdevice_attribute which) {
    return cu::device_get_attribute(which, device);
  };
  char id[32];
  std::snprintf(id, sizeof id, "%04x:%02x:%02x.0", attribute(CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID),
                attribute(CU_DEVICE_ATTRIBUTE_PCI_BUS_ID),
                attribute(CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID));
  return id;
}

/// The devices, and why there are none.
py::tuple describe_devices() {
  detail::set_last_error("");
  py::list devices;
  for (const compute::DeviceInfo& device : without_gil(compute::devices)) {
    const std::string bus = without_gil([&] { return pci_bus_id(device.index); });
    const std::string capability =
        std::to_string(device.major) + "." + std::to_string(device.minor);
    devices.append(py::dict("index"_a = device.index, "name"_a = path_text(device.name),
                            "compute_capability"_a = capability,
                            "total_memory"_a = device.total_memory,
                            "multiprocessors"_a = device.multiprocessors, "pci_bus_id"_a = bus));
  }
  return py::make_tuple(devices, path_text(devices.empty() ? last_error() : ""));
}

void bind_survey(py::module_& module) {
  module.def("libraries", describe_libraries);
  module.def("devices", describe_devices);
}

const Part survey_part{"survey", bind_survey};

}  // namespace
}  // namespace cudalib::python
