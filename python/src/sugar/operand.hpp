// Python objects as compute's arguments, and compute's results as Python objects.
#pragma once

#include <initializer_list>
#include <optional>

#include <pybind11/numpy.h>
#include <cudalib/compute/array.hpp>

#include "values/call_arrays.hpp"
#include "values/gil.hpp"

namespace cudalib::python {

/// Any array, or whatever numpy.asarray takes. Its references last as long as it does.
class Operand {
 public:
  explicit Operand(pybind11::handle object);
  /// For one that is to be filled, and so must be an array itself.
  Operand(pybind11::handle object, const char* name);

  /// Nothing unless the elements are numbers that compute knows.
  std::optional<compute::Dtype> dtype() const;
  ElementType element() const { return view_.element; }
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

/// What happens to the operands of a call of compute. Null ones are skipped.
class OperandsInUse {
 public:
  OperandsInUse(std::initializer_list<Operand*> operands, compute::Memory result,
                std::optional<CUstream> stream);
  OperandsInUse(const OperandsInUse&) = delete;
  OperandsInUse& operator=(const OperandsInUse&) = delete;
  ~OperandsInUse();

  /// Holds them, if the call is still running. It needs no GIL.
  void settle();
  /// After that, whether the call went into a graph.
  bool was_captured() const { return was_captured_; }

 private:
  CallArrays arrays_;
  std::optional<CUstream> given_;
  bool waits_;
  bool was_captured_ = false;
};

/// Runs `work`, a call of compute, without the GIL. True if that went into a graph.
template <class Work>
bool run_on(std::initializer_list<Operand*> operands, compute::Memory result,
            std::optional<CUstream> stream, const Work& work) {
  OperandsInUse in_use(operands, result, stream);
  const ReleasedGil released;
  work();
  in_use.settle();
  return in_use.was_captured();
}

/// None, an address, a handle, or a stream of another package.
std::optional<CUstream> read_stream(pybind11::handle stream);

/// A NumPy array over host memory, which it takes over.
pybind11::array to_numpy(compute::Array owner, const pybind11::dtype& dtype,
                         const compute::ArrayRef& layout);

inline compute::Memory result_memory(bool leave_on_device) {
  return leave_on_device ? compute::Memory::device : compute::Memory::host;
}

}  // namespace cudalib::python
