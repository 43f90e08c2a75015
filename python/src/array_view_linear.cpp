// Reads cudalib's own arrays directly: their __cuda_array_interface__ costs half a launch.
#include <algorithm>

#include "array_view.hpp"
#include "sugar/dtypes.hpp"
#include "sugar/linear.hpp"

namespace cudalib::python {

bool ArrayView::read_linear(pybind11::handle object) {
  if (!Linear::is_instance(object)) return false;
  const auto& linear = object.cast<const Linear&>();
  const std::optional<compute::Dtype> number = linear.number();
  if (!number) return false;
  compute::ArrayRef array = linear.elements();
  const auto rank = static_cast<std::int32_t>(array.shape.size());
  const dlpack::Device device{dlpack::DeviceType::cuda, 0};
  read_tensor({array.data, device, rank, dlpack_dtype(*number), array.shape.data(), nullptr, 0});
  std::copy(array.strides.begin(), array.strides.end(), strides);
  stream = reinterpret_cast<std::uintptr_t>(CU_STREAM_LEGACY);
  return true;
}

}  // namespace cudalib::python
