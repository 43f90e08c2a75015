// Python objects as compute's arguments, and compute's results as Python objects.
#pragma once

#include <optional>

#include <pybind11/numpy.h>
#include <cudalib/compute/array.hpp>

#include "array_view.hpp"

namespace cudalib::python {

class Linear;

/// Any array, or whatever numpy.asarray takes. Its references last as long as it does.
class Operand {
 public:
  explicit Operand(pybind11::handle object);

  /// Nothing unless the elements are numbers that compute knows.
  std::optional<compute::Dtype> dtype() const;
  std::size_t itemsize() const;
  compute::Memory memory() const;

  /// Throws TypeError unless there is a dtype().
  compute::ArrayRef numbers() const;
  /// With a last axis for the bytes of an element.
  compute::ArrayRef bytes() const;

 private:
  compute::ArrayRef as(compute::Dtype dtype) const;

  const Linear* linear_ = nullptr;
  ArrayView view_;
};

/// `array` with a last axis for the `itemsize` bytes at each element.
compute::ArrayRef with_byte_axis(compute::ArrayRef array, std::size_t itemsize);

/// A NumPy array over host memory, which it takes over.
pybind11::array to_numpy(compute::Array owner, const pybind11::dtype& dtype,
                         const compute::ArrayRef& layout);

/// A NumPy array or a Linear, according to where `array` is.
pybind11::object to_python(compute::Array array);

inline compute::Memory result_memory(bool leave_on_device) {
  return leave_on_device ? compute::Memory::device : compute::Memory::host;
}

}  // namespace cudalib::python
