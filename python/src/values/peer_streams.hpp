// The streams on which PyTorch and CuPy work now, for protocols that don't name one.
#pragma once

#include <optional>
#include <vector>

#include <pybind11/pybind11.h>

#include <cudalib/cuda.h>

namespace cudalib::python {

struct PeerStream {
  CUstream stream = nullptr;
  /// The stream lives at least as long as this. None where someone else may destroy it.
  pybind11::object owner;
};

/// Nothing unless the library is imported and, for PyTorch, has started CUDA.
std::optional<PeerStream> torch_stream(pybind11::handle device = Py_None);
std::optional<PeerStream> cupy_stream();

/// Those of the two that are not the legacy default stream.
std::vector<PeerStream> peer_side_streams();

}  // namespace cudalib::python
