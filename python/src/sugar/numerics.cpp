// Binds compute's FFT and BLAS.
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include <cudalib/compute/blas.hpp>
#include <cudalib/compute/fft.hpp>

#include "dtypes.hpp"
#include "linear.hpp"
#include "operand.hpp"
#include "values/errors.hpp"
#include "values/numbers.hpp"
#include "values/part.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::Array;
using compute::ArrayRef;
using compute::Destination;
using compute::Shape;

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

/// A call's `leave_on_device`, `out` and `stream`.
class ResultOptions {
 public:
  ResultOptions(py::handle leave_on_device, py::handle out, py::handle stream)
      : out_object_(out), destination_(read_leave_on_device(leave_on_device)) {
    if (!out.is_none()) {
      const bool leave = destination_.memory == compute::Memory::device;
      destination_ = out_.emplace(out, "out").numbers();
      if (leave && destination_.memory == compute::Memory::host) {
        throw py::value_error("leave_on_device is set, but out is on the host");
      }
    }
    destination_.stream = read_stream(stream);
  }

  bool is_new_host_array() const { return !out_ && destination_.memory == compute::Memory::host; }

  /// Calls work(the operands' arrays..., destination) without the GIL.
  template <class Work, class... Operands>
  py::object of(const Work& work, Operands&&... operands) {
    const std::tuple arrays{operands.numbers()...};
    std::optional<Array> made;
    const bool captured = run_on(
        {&operands..., out_ ? &*out_ : nullptr}, destination_.memory, destination_.stream, [&] {
          made =
              std::apply([&](const auto&... each) { return work(each..., destination_); }, arrays);
        });
    py::object result =
        out_ ? py::reinterpret_borrow<py::object>(out_object_) : to_python(std::move(made.value()));
    if (captured && Linear::is_instance(result)) result.cast<const Linear&>().mark_as_captured();
    return result;
  }

 private:
  py::handle out_object_;
  std::optional<Operand> out_;
  Destination destination_;
};

std::int64_t read_int(py::handle value, const char* name) try {
  if (PyBool_Check(value.ptr())) refuse_type("an int", value);
  const Py_ssize_t number = PyNumber_AsSsize_t(value.ptr(), PyExc_OverflowError);
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return number;
} catch (const std::exception&) {
  rethrow_at(std::string(name) + ": ");
}

/// None, one int or several.
std::optional<Shape> read_ints(py::handle values, const char* name) {
  if (values.is_none()) return std::nullopt;
  if (!py::isinstance<py::iterable>(values)) return Shape{read_int(values, name)};
  Shape numbers;
  for (const py::handle value : values) {
    if (numbers.size() == ArrayView::max_dimensions)
      throw py::value_error(std::string(name) + " has too many items");
    numbers.push_back(read_int(value, name));
  }
  return numbers;
}

compute::Norm read_norm(py::handle norm) {
  if (norm.is_none()) return compute::Norm::backward;
  constexpr const char* names[] = {"backward", "ortho", "forward"};
  for (const char* const& name : names) {
    if (py::isinstance<py::str>(norm) && norm.equal(py::str(name)))
      return static_cast<compute::Norm>(&name - names);
  }
  throw py::value_error("norm must be 'backward', 'ortho', 'forward' or None, not " +
                        std::string(py::repr(norm)));
}

py::object transform(int kind, py::handle array, const compute::FftOptions& options,
                     ResultOptions&& wanted) {
  const auto work = [&](const ArrayRef& input, const Destination& destination) {
    return compute::transform(static_cast<compute::Fft>(kind), input, options, destination);
  };
  return wanted.of(work, Operand(array));
}

py::object along_one(int kind, py::handle array, py::handle n, py::handle axis, py::handle norm,
                     py::handle leave_on_device, py::handle out, py::handle stream) {
  compute::FftOptions options{Shape{read_int(axis, "axis")}, {}, read_norm(norm)};
  if (!n.is_none()) options.lengths = Shape{read_int(n, "the length n")};
  // It is the input's own length only among several.
  if (options.lengths && (*options.lengths)[0] == -1)
    throw py::value_error("a transform needs at least 1 point, but n is -1");
  return transform(kind, array, options, {leave_on_device, out, stream});
}

py::object along_several(int kind, py::handle array, py::handle s, py::handle axes, py::handle norm,
                         py::handle leave_on_device, py::handle out, py::handle stream) {
  return transform(kind, array, {read_ints(axes, "axes"), read_ints(s, "s"), read_norm(norm)},
                   {leave_on_device, out, stream});
}

template <Array (*Routine)(const ArrayRef&, const ArrayRef&, const Destination&)>
py::object of_two(py::handle a, py::handle b, py::handle leave_on_device, py::handle out,
                  py::handle stream) {
  return ResultOptions(leave_on_device, out, stream).of(Routine, Operand(a), Operand(b));
}

template <Array (*Routine)(const ArrayRef&, const ArrayRef&, float, const Destination&)>
py::object scaled(py::handle left, py::handle right, py::handle alpha, py::handle leave_on_device,
                  py::handle out, py::handle stream) {
  ResultOptions wanted(leave_on_device, out, stream);
  const auto factor = static_cast<float>(PyFloat_AsDouble(alpha.ptr()));
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  const auto work = [&](const ArrayRef& a, const ArrayRef& b, const Destination& destination) {
    return Routine(a, b, factor, destination);
  };
  return wanted.of(work, Operand(left), Operand(right));
}

py::object matmul(py::handle left, py::handle right, py::handle leave_on_device, py::handle out,
                  py::handle stream) {
  ResultOptions wanted(leave_on_device, out, stream);
  Operand a(left);
  Operand b(right);
  constexpr auto bfloat16 = compute::Dtype::bfloat16;
  if (wanted.is_new_host_array() && a.dtype() == bfloat16 && b.dtype() == bfloat16 &&
      numpy_dtype(bfloat16).has_fields()) {
    throw py::type_error(
        "NumPy has no bfloat16 for the result: pip install ml_dtypes, or give out or "
        "leave_on_device");
  }
  return wanted.of(compute::matmul, a, b);
}

float sdot(py::handle left, py::handle right) {
  Operand x(left);
  Operand y(right);
  const std::tuple arrays{x.numbers(), y.numbers()};
  float product = 0;
  run_on({&x, &y}, compute::Memory::host, {}, [&] { product = std::apply(compute::sdot, arrays); });
  return product;
}

void bind_fft(py::module_& module) {
  module.def("along_one", along_one);
  module.def("along_several", along_several);
  module.def("convolve2d", of_two<compute::convolve2d>);
}

void bind_blas(py::module_& module) {
  module.def("matmul", matmul);
  module.def("axpy", scaled<compute::axpy>);
  module.def("gemm", scaled<compute::gemm>);
  module.def("dot", of_two<compute::dot>);
  module.def("sdot", sdot);
}

const Part fft_part{"fft", bind_fft};
const Part blas_part{"blas", bind_blas};

}  // namespace
}  // namespace cudalib::python
