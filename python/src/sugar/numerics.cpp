// Binds compute's FFT and BLAS.
#include <optional>

#include <cudalib/compute/blas.hpp>
#include <cudalib/compute/fft.hpp>

#include "gil.hpp"
#include "operand.hpp"
#include "part.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::Array;
using compute::ArrayRef;

/// Calls `work` on the objects' arrays without the GIL.
template <class Work, class... Objects>
auto with_arrays(const Work& work, Objects... objects) {
  const auto run = [&](const auto&... arrays) {
    return without_gil([&] { return work(arrays...); });
  };
  return run(Operand(objects).numbers()...);
}

template <Array (*Transform)(const ArrayRef&, compute::Memory)>
py::object transform(py::handle array, bool leave_on_device) {
  return to_python(with_arrays(
      [&](const ArrayRef& input) { return Transform(input, result_memory(leave_on_device)); },
      array));
}

py::object irfft(py::handle array, py::handle n, bool leave_on_device) {
  std::optional<std::int64_t> points;
  if (PyBool_Check(n.ptr())) throw py::type_error("irfft's second argument is the length n");
  if (!n.is_none()) points = PyNumber_AsSsize_t(n.ptr(), PyExc_OverflowError);
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return to_python(with_arrays(
      [&](const ArrayRef& input) {
        return compute::irfft(input, points, result_memory(leave_on_device));
      },
      array));
}

py::object fftconvolve2d(py::handle data, py::handle kernel, bool leave_on_device) {
  return to_python(with_arrays(
      [&](const ArrayRef& a, const ArrayRef& b) {
        return compute::fftconvolve2d(a, b, result_memory(leave_on_device));
      },
      data, kernel));
}

template <Array (*Routine)(const ArrayRef&, const ArrayRef&, float, compute::Memory)>
py::object scaled(py::handle left, py::handle right, py::handle alpha, bool leave_on_device) {
  const auto factor = static_cast<float>(PyFloat_AsDouble(alpha.ptr()));
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return to_python(with_arrays(
      [&](const ArrayRef& a, const ArrayRef& b) {
        return Routine(a, b, factor, result_memory(leave_on_device));
      },
      left, right));
}

void bind_fft(py::module_& module) {
  module.def("fft", transform<compute::fft>);
  module.def("ifft", transform<compute::ifft>);
  module.def("fft2", transform<compute::fft2>);
  module.def("ifft2", transform<compute::ifft2>);
  module.def("fftn", transform<compute::fftn>);
  module.def("ifftn", transform<compute::ifftn>);
  module.def("rfft", transform<compute::rfft>);
  module.def("irfft", irfft);
  module.def("fftconvolve2d", fftconvolve2d);
}

void bind_blas(py::module_& module) {
  module.def("saxpy", scaled<compute::saxpy>);
  module.def("sgemm", scaled<compute::sgemm>);
  module.def("sdot", [](py::handle x, py::handle y) { return with_arrays(compute::sdot, x, y); });
}

const Part fft_part{"fft", bind_fft};
const Part blas_part{"blas", bind_blas};

}  // namespace
}  // namespace cudalib::python
