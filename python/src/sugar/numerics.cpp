// Binds compute's FFT and BLAS.
#include <optional>
#include <string>
#include <tuple>

#include <cudalib/compute/blas.hpp>
#include <cudalib/compute/fft.hpp>

#include "linear.hpp"
#include "operand.hpp"
#include "values/part.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::Array;
using compute::ArrayRef;

/// The flag stands where NumPy has a length, so no number but 0 and 1 passes for it.
compute::Memory read_leave_on_device(py::handle flag) {
  py::detail::make_caster<bool> truth;
  if (truth.load(flag, true)) {
    const bool leave = py::detail::cast_op<bool>(truth);
    if (PyBool_Check(flag.ptr()) || !PyNumber_Check(flag.ptr()) || flag.equal(py::bool_(leave))) {
      return result_memory(leave);
    }
  }
  throw py::type_error("the argument in this position is leave_on_device, which must be True or " +
                       std::string(py::str("False, not {!r:.60}").format(flag)));
}

template <class Work, class... Operands>
auto with_operands(compute::Memory result, const Work& work, Operands&&... operands) {
  const std::tuple arrays{operands.numbers()...};
  return run_on({&operands...}, result, [&] { return std::apply(work, arrays); });
}

/// Calls `work` on the objects' arrays without the GIL.
template <class Work, class... Objects>
auto with_arrays(compute::Memory result, const Work& work, Objects... objects) {
  return with_operands(result, work, Operand(objects)...);
}

template <Array (*Transform)(const ArrayRef&, compute::Memory)>
py::object transform(py::handle array, py::handle leave_on_device) {
  const compute::Memory result = read_leave_on_device(leave_on_device);
  return to_python(
      with_arrays(result, [&](const ArrayRef& input) { return Transform(input, result); }, array));
}

py::object irfft(py::handle array, py::handle n, py::handle leave_on_device) {
  const compute::Memory result = read_leave_on_device(leave_on_device);
  std::optional<std::int64_t> points;
  if (PyBool_Check(n.ptr())) throw py::type_error("irfft's second argument is the length n");
  if (!n.is_none()) points = PyNumber_AsSsize_t(n.ptr(), PyExc_OverflowError);
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return to_python(with_arrays(
      result, [&](const ArrayRef& input) { return compute::irfft(input, points, result); }, array));
}

py::object fftconvolve2d(py::handle data, py::handle kernel, py::handle leave_on_device) {
  const compute::Memory result = read_leave_on_device(leave_on_device);
  return to_python(with_arrays(
      result,
      [&](const ArrayRef& a, const ArrayRef& b) { return compute::fftconvolve2d(a, b, result); },
      data, kernel));
}

template <Array (*Routine)(const ArrayRef&, const ArrayRef&, float, compute::Memory)>
py::object scaled(py::handle left, py::handle right, py::handle alpha, py::handle leave_on_device) {
  const compute::Memory result = read_leave_on_device(leave_on_device);
  const auto factor = static_cast<float>(PyFloat_AsDouble(alpha.ptr()));
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return to_python(with_arrays(
      result, [&](const ArrayRef& a, const ArrayRef& b) { return Routine(a, b, factor, result); },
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
  module.def("sdot", [](py::handle x, py::handle y) {
    return with_arrays(compute::Memory::host, compute::sdot, x, y);
  });
}

const Part fft_part{"fft", bind_fft};
const Part blas_part{"blas", bind_blas};

}  // namespace
}  // namespace cudalib::python
