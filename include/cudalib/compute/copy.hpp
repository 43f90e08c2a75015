// Copying arrays between the host and a device.
#pragma once

#include <optional>
#include <vector>

#include <cudalib/compute/array.hpp>

namespace cudalib::compute {

/// Whether copy() converts: any real type to float32 or float64, and any type to a complex one.
bool converts(Dtype from, Dtype to) noexcept;

/// Copies between arrays of one shape, wherever they lie and whatever their strides. Axes of
/// length 1 don't count. Returns when done, unless both are on the device.
/// Throws std::invalid_argument for other shapes, or dtypes that it doesn't convert.
void copy(const ArrayRef& source, const ArrayRef& target);

/// The same on a stream, as `Destination::on` has it.
void copy_on(CUstream stream, const ArrayRef& source, const ArrayRef& target);

/// A C-ordered copy, by default of the same dtype.
Array to_device(const ArrayRef& source, std::optional<Dtype> dtype = {});
Array to_host(const ArrayRef& source, std::optional<Dtype> dtype = {});

/// The elements in C order.
template <class T>
std::vector<T> to_vector(const ArrayRef& source) {
  std::vector<T> values(source.size());
  copy(source, host_ref(values.data(), source.shape));
  return values;
}

}  // namespace cudalib::compute
