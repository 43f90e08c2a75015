// The few facts that a call needs about its commonest arrays, read without a protocol.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include <pybind11/pybind11.h>

#include "base/element.hpp"
#include "dlpack.hpp"

namespace cudalib::python {

/// A writable device array with no gaps, whose memory is reused only in its stream's order.
struct DenseArray {
  std::uintptr_t address;
  std::size_t bytes;
  detail::ElementType element;
};

/// Reads the arrays of one call, so long as they are dense and have one stream. It knows the types
/// that ArrayView has met, and leaves every doubt and every error to that.
class DenseReader {
 public:
  struct Type;
  using Read = bool (*)(DenseReader&, const Type&, PyObject*, DenseArray&);

  struct Type {
    PyTypeObject* type;
    Read read;
    const void* details;
  };

  bool read(PyObject* object, DenseArray& array) {
    const Type* const type = find(Py_TYPE(object));
    return type != nullptr && type->read(*this, *type, object, array);
  }

  /// False if an earlier array has another. The legacy stream is 0.
  bool take_stream(std::uintptr_t own) {
    if (own == 1) own = 0;
    if (has_stream_ && stream != own) return false;
    has_stream_ = true;
    stream = own;
    return true;
  }

  static void learn(Type type);
  static void learn_cupy(pybind11::handle array, pybind11::handle dtype,
                         detail::ElementType element);
  static void learn_tensor(PyTypeObject* type, const dlpack::ExchangeApi& api);

  std::uintptr_t stream = 0;
  // What an array's reader has settled for the others of its kind.
  bool has_cupy_stream = false;
  std::int32_t tensors_device = -1;
  std::uint64_t live_context = 0;

 private:
  static bool can_learn(const PyTypeObject* type);
  static const Type* find(const PyTypeObject* wanted) {
    for (const auto& slot : known_) {
      const Type* const type = slot.load(std::memory_order_acquire);
      if (type == nullptr || type->type == wanted) return type;
    }
    return nullptr;
  }

  static inline std::atomic<const Type*> known_[8] = {};
  bool has_stream_ = false;
};

}  // namespace cudalib::python
