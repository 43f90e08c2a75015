// Binds Linear, the caches and OutOfMemory.
#include <atomic>
#include <exception>
#include <utility>

#include <cudalib/compute/caches.hpp>
#include <cudalib/compute/fft.hpp>

#include "linear.hpp"
#include "values/array_view.hpp"
#include "values/gil.hpp"
#include "values/part.hpp"
#include "values/release.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

constexpr const char* public_module = "cudalib.sugar.memory";

std::atomic<PyTypeObject*> linear_type{nullptr};

void translate_errors(std::exception_ptr pointer) {
  try {
    std::rethrow_exception(std::move(pointer));
  } catch (const compute::OutOfMemory& error) {
    py::set_error(py::module_::import(public_module).attr("OutOfMemory"), error.what());
  } catch (const compute::WrongDtype& error) {
    py::set_error(py::module_::import(public_module).attr("_WrongDtype"), error.what());
  } catch (const compute::AxisError& error) {
    const py::object numpy = py::module_::import("numpy");
    py::set_error(py::getattr(numpy, "exceptions", numpy).attr("AxisError"), error.what());
  }
}

auto pointer_property(const char* maker) {
  return [maker](const py::object& self) {
    const auto& linear = self.cast<const Linear&>();
    const auto address = reinterpret_cast<std::uintptr_t>(linear.elements().data);
    if (linear.has_gaps())
      throw py::value_error("this slice has gaps, so an address can't stand for it");
    return py::module_::import("cudalib.sugar._pointers").attr(maker)(address, self);
  };
}

py::object fill_or_make(const py::object& self, const py::object& target,
                        const py::object& stream) {
  if (target.is_none()) return self.cast<const Linear&>().to_numpy(read_stream(stream));
  Linear::copy_out(self, target, read_stream(stream));
  return target;
}

py::object as_array(const Linear& self, const py::object& dtype, const py::object& copy) {
  if (!copy.is_none() && !py::bool_(copy)) {
    throw py::value_error("a Linear is on the device, so NumPy can only have a copy");
  }
  return py::module_::import("numpy").attr("asarray")(self.to_numpy(), dtype);
}

const char* order_name(const Linear& self) { return self.order() == compute::Order::c ? "C" : "F"; }

void bind_caches(py::module_& module) {
  module.def("cache_usage", [] {
    poll_and_release();
    const compute::CacheUsage usage = without_gil(compute::cache_usage);
    return py::make_tuple(usage.device_bytes, usage.idle_device_bytes, usage.page_locked_bytes,
                          usage.idle_page_locked_bytes, usage.fft_plans, usage.blas_handles);
  });
  module.def("clear_caches", [] {
    poll_and_release();
    without_gil(compute::clear_caches);
  });
  module.def("cache_limits", [] {
    const compute::CacheLimits limits = compute::cache_limits();
    return py::make_tuple(limits.idle_device_bytes, limits.page_locked_bytes, limits.fft_plans,
                          limits.blas_handles);
  });
  module.def("set_cache_limits", [](std::size_t device, std::size_t page_locked, std::size_t plans,
                                    std::size_t handles) {
    without_gil([&] { compute::set_cache_limits({device, page_locked, plans, handles}); });
  });
}

void bind_memory(py::module_& module) {
  // pybind11's first use of NumPy must not meet the exit on a daemon thread.
  py::dtype::of<float>();
  py::register_local_exception_translator(translate_errors);
  Linear::bind(module);
  ArrayView::own_reader = Linear::describe;
  bind_caches(module);
}

const Part memory_part{"memory", bind_memory};

}  // namespace

bool Linear::is_instance(py::handle object) {
  PyTypeObject* type = linear_type;
  return type != nullptr && PyObject_TypeCheck(object.ptr(), type) != 0;
}

void Linear::bind(py::module_& module) {
  using py::arg;
  using py::object;
  py::class_<Linear> type(module, "Linear",
                          "An array in device memory, not initialised, freed when it is dropped.");
  type.attr("__module__") = public_module;
  linear_type = reinterpret_cast<PyTypeObject*>(type.ptr());
  type.def(py::init<const object&, const object&, const object&>(), arg("shape"),
           arg("dtype") = "float32", arg("order") = py::none())
      .def(
          "from_numpy",
          [](const object& self, const object& source, const object& stream) {
            Linear::from_numpy(self, source, read_stream(stream));
            return self;
          },
          arg("a"), py::kw_only(), arg("stream") = py::none(),
          "Copy a host or device array of this shape in, and return self.")
      .def("to_numpy", fill_or_make, arg("a") = py::none(), py::kw_only(),
           arg("stream") = py::none(),
           "Copy the elements into `a`, or into a new NumPy array, and return that.")
      .def("__len__",
           [](const Linear& self) {
             if (self.shape().empty()) throw py::type_error("a Linear with no axes has no len()");
             return self.shape()[0];
           })
      .def("__bool__", [](const Linear&) { return true; })
      .def("__getitem__", &Linear::part, arg("index"), "A view of some of the first axis.")
      .def("__reduce__",
           [](const object& self) {
             return py::module_::import("cudalib.sugar._linear").attr("reduce")(self);
           })
      .def("_free", &Linear::free, "Free the memory now, as in python-cuda. Later use is refused.")
      .def_property_readonly("data", pointer_property("address"), "The address, as a c_void_p.")
      .def_property_readonly("ref", pointer_property("pointer"), "A typed ctypes pointer.")
      .def_property_readonly("shape", [](const Linear& self) { return to_tuple(self.shape()); })
      .def_property_readonly("ndim", [](const Linear& self) { return self.shape().size(); })
      .def_property_readonly("size",
                             [](const Linear& self) { return self.nbytes() / self.itemsize(); })
      .def_property_readonly("nbytes", &Linear::nbytes)
      .def_property_readonly("dtype", &Linear::dtype)
      .def_property_readonly("order", order_name)
      .def_property_readonly("__cuda_array_interface__", &Linear::cuda_array_interface)
      .def("__dlpack_device__", &Linear::dlpack_device)
      .def("__dlpack__", &Linear::dlpack, py::kw_only(), arg("stream") = py::none(),
           arg("max_version") = py::none(), arg("dl_device") = py::none(), arg("copy") = py::none())
      .def("__array__", as_array, arg("dtype") = py::none(), arg("copy") = py::none())
      .def("__repr__", [](const Linear& self) {
        if (self.is_freed()) return py::str("<freed Linear>");
        return py::str("Linear({}, dtype={!r}, order={!r})")
            .format(to_tuple(self.shape()), py::str(self.dtype()), order_name(self));
      });
}

}  // namespace cudalib::python
