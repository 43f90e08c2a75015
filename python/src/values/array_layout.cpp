#include "array_layout.hpp"

#include <algorithm>

namespace py = pybind11;

namespace cudalib::python {

std::size_t span_of(const ArrayView& view) {
  if (view.size() == 0) return 0;
  std::size_t bytes = view.element.bytes;
  for (int axis = 0; axis < view.ndim; ++axis) {
    bytes += static_cast<std::size_t>((view.shape[axis] - 1) * view.strides[axis]);
  }
  return bytes;
}

bool has_only_gaps_of(const ArrayView& view, const std::vector<double>& strides, bool may_mark) {
  int axes = 0;
  std::int64_t fastest = INT64_MAX;
  for (int axis = 0; axis < view.ndim; ++axis) {
    if (view.shape[axis] == 1) continue;
    ++axes;
    fastest = std::min(fastest, view.strides[axis]);
  }
  const auto is_skipped = [&](double stride) {
    return stride > 0 && stride < static_cast<double>(fastest);
  };
  if ((axes > 1 || !may_mark) && std::any_of(strides.begin(), strides.end(), is_skipped))
    return false;
  return view.steps_by([&](std::int64_t stride) {
    return std::count(strides.begin(), strides.end(), static_cast<double>(stride)) != 0;
  });
}

std::size_t bytes_to_end_of_base(py::handle view, const void* start) {
  std::uintptr_t first = 0;
  std::size_t bytes = 0;
  if (py::hasattr(view, "untyped_storage")) {  // PyTorch
    const py::object storage = view.attr("untyped_storage")();
    first = storage.attr("data_ptr")().cast<std::uintptr_t>();
    bytes = storage.attr("nbytes")().cast<std::size_t>();
  } else {  // NumPy and CuPy, and Python's memoryview
    const py::object base = py::getattr(view, PyMemoryView_Check(view.ptr()) ? "obj" : "base", {});
    ArrayView whole;
    if (!base || base.is_none() || !whole.open(base) || !whole.is_contiguous()) return 0;
    first = reinterpret_cast<std::uintptr_t>(whole.data);
    bytes = whole.nbytes();
  }
  const std::size_t skipped = reinterpret_cast<std::uintptr_t>(start) - first;
  return skipped < bytes ? bytes - skipped : 0;
}

}  // namespace cudalib::python
