// Python objects as compute's arguments, and compute's results as Python objects.
#pragma once

#include <initializer_list>
#include <optional>
#include <type_traits>

#include <pybind11/numpy.h>
#include <cudalib/compute/array.hpp>

#include "values/call_arrays.hpp"
#include "values/gil.hpp"

namespace cudalib::python {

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

  void lend_to(CallArrays& arrays) { arrays.add(view_); }

 private:
  compute::ArrayRef as(compute::Dtype dtype) const;

  ArrayView view_;
};

/// What happens to the operands of a call of compute that leaves its result in `result`.
class OperandsInUse {
 public:
  OperandsInUse(std::initializer_list<Operand*> operands, compute::Memory result);
  OperandsInUse(const OperandsInUse&) = delete;
  OperandsInUse& operator=(const OperandsInUse&) = delete;
  ~OperandsInUse();

  /// Holds them, if the call is still running. It needs no GIL.
  void settle();

 private:
  CallArrays arrays_;
  bool waits_;
};

/// Runs `work`, a call of compute, without the GIL.
template <class Work>
auto run_on(std::initializer_list<Operand*> operands, compute::Memory result, const Work& work) {
  OperandsInUse in_use(operands, result);
  const ReleasedGil released;
  if constexpr (std::is_void_v<decltype(work())>) {
    work();
    in_use.settle();
  } else {
    auto value = work();
    in_use.settle();
    return value;
  }
}

/// A NumPy array over host memory, which it takes over.
pybind11::array to_numpy(compute::Array owner, const pybind11::dtype& dtype,
                         const compute::ArrayRef& layout);

inline compute::Memory result_memory(bool leave_on_device) {
  return leave_on_device ? compute::Memory::device : compute::Memory::host;
}

}  // namespace cudalib::python
