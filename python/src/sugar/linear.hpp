// cudalib.sugar.memory.Linear: a device array of any plain NumPy dtype.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <utility>

#include <pybind11/numpy.h>
#include <cudalib/compute/array.hpp>

#include "borrowers.hpp"
#include "operand.hpp"
#include "values/array_view.hpp"
#include "values/dense_arrays.hpp"

namespace cudalib::python {

class Linear {
 public:
  /// What a Linear shares with running calls, and with those who took it through DLPack.
  struct Storage {
    explicit Storage(compute::Array array)
        : array(std::move(array)), context(this->array.context_id()) {}

    compute::Array array;
    const std::uint64_t context;
    std::atomic<bool> exported{false};
    /// Whether a graph writes it, so that it follows a capture of PyTorch or CuPy.
    std::atomic<bool> captured{false};
  };

  Linear(const pybind11::object& shape, const pybind11::object& dtype,
         const pybind11::object& order);
  explicit Linear(compute::Array array);

  static void bind(pybind11::module_& module);
  static bool is_instance(pybind11::handle object);
  /// ArrayView's own_reader: going through __cuda_array_interface__ would cost half a launch.
  static bool describe(pybind11::handle object, ArrayView& view);

  static void from_numpy(pybind11::handle self, pybind11::object source,
                         std::optional<CUstream> stream);
  pybind11::array to_numpy(std::optional<CUstream> stream = {}) const;
  static void copy_out(pybind11::handle self, const pybind11::object& target,
                       std::optional<CUstream> stream);

  /// A view of some of its first axis, by an int or a slice.
  Linear part(pybind11::handle index) const;
  void mark_as_captured() const { storage()->captured = true; }

  /// Lets go of the memory. Later use is refused.
  void free();
  bool is_freed() const { return !std::atomic_load(&storage_); }

  /// Nothing where the elements are not numbers, and are moved as bytes.
  std::optional<compute::Dtype> number() const;
  pybind11::dtype dtype() const;
  std::size_t itemsize() const { return element_.bytes; }
  const compute::Shape& shape() const { return storage(), layout_.shape; }
  compute::Order order() const { return order_; }
  std::size_t nbytes() const { return storage(), bytes_; }
  bool has_gaps() const { return has_gaps_; }
  /// Shape and strides by element; of the first bytes, where there is no number().
  /// Throws Error if the device was reset.
  const compute::ArrayRef& elements() const;

  pybind11::dict cuda_array_interface() const;
  pybind11::tuple dlpack_device() const;
  pybind11::object dlpack(const pybind11::object& stream, const pybind11::object& max_version,
                          const pybind11::object& dl_device, const pybind11::object& copy) const;

 private:
  Linear(const Linear& whole, compute::ArrayRef layout);
  static bool read_dense(DenseReader& reader, const DenseReader::Type&, PyObject* object,
                         DenseArray& array);
  /// Throws ValueError after free().
  std::shared_ptr<Storage> storage() const;
  /// The same, once the default stream waits for those who have views.
  std::shared_ptr<Storage> storage_to_use() const;
  std::shared_ptr<Storage> storage_to_export() const;
  /// `elements` with the slowest axis first, and a last one for the bytes where there is no
  /// number().
  compute::ArrayRef movable() const;
  void set_layout(compute::ArrayRef layout);
  bool holds_same_records(pybind11::handle object, const Operand& operand) const;
  pybind11::object copy_for_host(const pybind11::object& max_version) const;
  pybind11::object lend_to(const pybind11::object& stream, const pybind11::object& max_version,
                           bool copied) const;

  std::shared_ptr<Storage> storage_;
  /// A view made through __cuda_array_interface__ keeps only this object alive.
  mutable std::shared_ptr<Storage> for_interface_;
  /// Shared with its parts.
  std::shared_ptr<Borrowers> borrowers_ = std::make_shared<Borrowers>();
  compute::ArrayRef layout_{nullptr, {}, compute::Dtype::uint8, compute::Memory::device};
  std::size_t bytes_ = 0;
  bool has_gaps_ = false;
  pybind11::object opaque_dtype_;
  ElementType element_{};
  compute::Order order_ = compute::Order::c;
};

/// A NumPy array or a Linear, according to where `array` is.
pybind11::object to_python(compute::Array array);

pybind11::tuple to_tuple(const compute::Shape& values);

}  // namespace cudalib::python
