// NumPy's rules for products, as batches that cuBLASLt takes.
#include <cudalib/compute/blas.hpp>

#include <algorithm>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "compute/blas/product.hpp"
#include "compute/transfer/output.hpp"
#include "compute/transfer/pipeline.hpp"
#include "compute/transfer/strided.hpp"
#include "compute/transfer/transfer.hpp"

namespace cudalib::compute {
namespace {

using detail::Job;
using detail::Matrices;

// Some of cuBLASLt's kernels count a batch in a grid's last dimension.
constexpr std::int64_t largest_batch = 65535;

void insert_axis(ArrayRef& array, std::size_t axis) {
  array.shape.insert(array.shape.begin() + static_cast<std::ptrdiff_t>(axis), 1);
  array.strides.insert(array.strides.begin() + static_cast<std::ptrdiff_t>(axis), 0);
}

/// The operands with one rank, as batches of matrices, and the shape of their products.
struct Broadcast {
  Broadcast(const ArrayRef& left, const ArrayRef& right) : a(left), b(right) {
    const auto refusal = [&](const char* need) {
      return std::invalid_argument(std::string("matmul needs ") + need + ", but the shapes are " +
                                   to_string(left.shape) + " and " + to_string(right.shape));
    };
    if (a.shape.empty() || b.shape.empty()) throw refusal("at least one axis in each array");
    if (b.shape.size() == 1) insert_axis(b, 1);
    const std::size_t rank = std::max(a.shape.size(), b.shape.size());
    for (ArrayRef* operand : {&a, &b}) {
      while (operand->shape.size() < rank) insert_axis(*operand, 0);
    }
    if (a.shape[rank - 1] != b.shape[rank - 2]) throw refusal("shapes (..., m, k) and (..., k, n)");
    for (std::size_t axis = 0; axis + 2 < rank; ++axis) {
      const std::int64_t extent = a.shape[axis] == 1 ? b.shape[axis] : a.shape[axis];
      if (b.shape[axis] != 1 && b.shape[axis] != extent) throw refusal("batches that broadcast");
      products.push_back(extent);
      // What the caller has broadcast is neither copied nor sent more than once.
      for (ArrayRef* operand : {&a, &b}) {
        if (operand->strides[axis] == 0 && extent != 0) operand->shape[axis] = 1;
      }
    }
    result = products;
    if (left.shape.size() > 1) result.push_back(a.shape[rank - 2]);
    if (right.shape.size() > 1) result.push_back(b.shape[rank - 1]);
    products.insert(products.end(), {a.shape[rank - 2], b.shape[rank - 1]});
  }

  /// `array`, of the result's shape, with the axes that vectors lack.
  ArrayRef as_products(ArrayRef array) const {
    for (std::size_t axis = 0; axis < products.size(); ++axis) {
      if (axis == array.shape.size() || array.shape[axis] != products[axis])
        insert_axis(array, axis);
    }
    return array;
  }

  ArrayRef a;
  ArrayRef b;
  Shape products;
  Shape result;
};

/// The last two axes as cuBLASLt takes them, if it does, along with the strides of the batch.
std::optional<Matrices> as_matrices(const ArrayRef& array) {
  const auto size = static_cast<std::int64_t>(size_of(array.dtype));
  const std::size_t rank = array.shape.size();
  if (array.memory != Memory::device || detail::address_of(array.data) % size != 0) return {};
  for (std::size_t axis = 0; axis < rank; ++axis) {
    if (array.shape[axis] > 1 && (array.strides[axis] < 0 || array.strides[axis] % size != 0))
      return {};
  }
  for (const bool transposed : {false, true}) {
    const std::size_t along = transposed ? rank - 2 : rank - 1;
    const std::size_t across = transposed ? rank - 1 : rank - 2;
    const std::int64_t leading =
        array.shape[across] == 1 ? array.shape[along] : array.strides[across] / size;
    if ((array.shape[along] == 1 || array.strides[along] == size) &&
        leading >= array.shape[along]) {
      return Matrices{array.data, transposed, leading, 0};
    }
  }
  return {};
}

/// `array` where cuBLASLt can read it, and else a copy that it can.
ArrayRef readable(Job& job, const ArrayRef& array, Dtype dtype) {
  if (array.dtype == dtype && as_matrices(array)) return array;
  const ArrayRef in_rows = job.scratch(array.shape, dtype);
  const ArrayRef as_it_lies = detail::packed_like(array, in_rows.data, dtype, Memory::device);
  const ArrayRef& copy = as_matrices(as_it_lies) ? as_it_lies : in_rows;
  detail::transfer(job, array, copy);
  return copy;
}

/// An axis of the batch, with each array's step in elements.
struct BatchAxis {
  std::int64_t extent;
  std::int64_t a;
  std::int64_t b;
  std::int64_t c;
};

/// The fewest that walk the batch, fastest first.
std::vector<BatchAxis> batch_axes(const ArrayRef& a, const ArrayRef& b, const ArrayRef& c) {
  std::vector<BatchAxis> axes;
  for (std::size_t axis = c.shape.size() - 2; axis-- > 0;) {
    if (c.shape[axis] == 1) continue;
    const auto step = [&](const ArrayRef& array) {
      return array.shape[axis] == 1
                 ? 0
                 : array.strides[axis] / static_cast<std::int64_t>(size_of(c.dtype));
    };
    const BatchAxis next{c.shape[axis], step(a), step(b), step(c)};
    BatchAxis* const last = axes.empty() ? nullptr : &axes.back();
    if (last != nullptr && next.a == last->a * last->extent && next.b == last->b * last->extent) {
      last->extent *= next.extent;
    } else {
      axes.push_back(next);
    }
  }
  return axes;
}

detail::Product advanced(detail::Product product, const BatchAxis& axis, std::int64_t index) {
  const auto size = static_cast<std::int64_t>(size_of(product.dtype));
  for (const auto& [matrices, step] : {std::pair(&product.a, axis.a), std::pair(&product.b, axis.b),
                                       std::pair(&product.c, axis.c)}) {
    matrices->data = static_cast<std::byte*>(matrices->data) + index * step * size;
  }
  return product;
}

/// cuBLASLt walks the first of `count` axes, and this the others.
// NOLINTNEXTLINE(misc-no-recursion): once for each axis
void run_batches(Job& job, const detail::Product& product, const BatchAxis* axes,
                 std::size_t count) {
  if (count == 0) return detail::run_product(job, product);
  const BatchAxis& axis = axes[count - 1];
  for (std::int64_t index = 0; index < axis.extent; index += count == 1 ? largest_batch : 1) {
    detail::Product part = advanced(product, axis, index);
    if (count == 1) {
      part.count = std::min(largest_batch, axis.extent - index);
      std::tie(part.a.step, part.b.step, part.c.step) = std::tie(axis.a, axis.b, axis.c);
    }
    run_batches(job, part, axes, count - 1);
  }
}

/// `c` is C-contiguous, on the device, and of the operands' rank.
void multiply_batches(Job& job, const ArrayRef& left, const ArrayRef& right, const ArrayRef& c) {
  const std::size_t rank = c.shape.size();
  if (left.shape[rank - 1] == 0) return detail::clear(job, c);
  const ArrayRef a = readable(job, left, c.dtype);
  const ArrayRef b = readable(job, right, c.dtype);
  const std::int64_t n = c.shape[rank - 1];
  detail::Product product{c.dtype,
                          c.shape[rank - 2],
                          n,
                          a.shape[rank - 1],
                          1,
                          as_matrices(a).value(),
                          as_matrices(b).value(),
                          {c.data, false, n, 0}};
  std::vector<BatchAxis> axes = batch_axes(a, b, c);
  // A batch of rows that all meet one matrix is one taller product.
  if (!axes.empty() && axes[0].b == 0 && !product.a.transposed &&
      axes[0].a == product.m * product.a.leading) {
    product.m *= axes[0].extent;
    axes.erase(axes.begin());
  }
  const auto by_extent = [](const BatchAxis& x, const BatchAxis& y) { return x.extent < y.extent; };
  if (!axes.empty()) std::swap(axes[0], *std::max_element(axes.begin(), axes.end(), by_extent));
  run_batches(job, product, axes.data(), axes.size());
}

/// An operand that every slab uses whole is sent once.
bool stream_through(Job& job, const Broadcast& operands, Dtype dtype, detail::Output& output) {
  const std::size_t rank = operands.products.size();
  const auto is_single = [&](const ArrayRef& array) {
    return std::all_of(array.shape.begin(), array.shape.end() - 2, [](auto n) { return n == 1; });
  };
  const bool b_stays = is_single(operands.b);
  const bool a_stays = !b_stays && is_single(operands.a);
  detail::Batch batch{{}, std::vector<std::size_t>(b_stays ? rank - 1 : rank - 2)};
  std::iota(batch.axes.begin(), batch.axes.end(), std::size_t{0});
  if (!a_stays) batch.arrays.push_back(operands.a);
  if (!b_stays) batch.arrays.push_back(operands.b);
  batch.arrays.emplace_back(nullptr, operands.products, dtype, Memory::host);
  if (!detail::fills_a_pipeline(batch.bytes())) return false;

  std::optional<ArrayRef> staying;
  const auto prepare = [&] {
    if (a_stays || b_stays) staying = readable(job, a_stays ? operands.a : operands.b, dtype);
    return operands.as_products(output.place());
  };
  return detail::run_pipeline(
      job, std::move(batch), prepare, [&](Job& lane, const std::vector<ArrayRef>& slab) {
        multiply_batches(lane, a_stays ? staying.value() : slab[0],
                         b_stays ? staying.value() : slab[slab.size() - 2], slab.back());
      });
}

}  // namespace

Dtype product_dtype(Dtype a, Dtype b) noexcept {
  const auto is_integer = [](Dtype dtype) { return dtype < Dtype::float16; };
  if (is_integer(a) && is_integer(b)) return Dtype::float64;
  if (a == b) return a;
  const auto needs_double = [&](Dtype dtype) {
    return dtype == Dtype::float64 || dtype == Dtype::complex128 ||
           (is_integer(dtype) && size_of(dtype) > 2);
  };
  const bool is_double = needs_double(a) || needs_double(b);
  if (is_complex(a) || is_complex(b)) return is_double ? Dtype::complex128 : Dtype::complex64;
  return is_double ? Dtype::float64 : Dtype::float32;
}

Array matmul(const ArrayRef& a, const ArrayRef& b, const Destination& destination) {
  const Broadcast operands(a, b);
  const ArrayRef layout(nullptr, operands.result, product_dtype(a.dtype, b.dtype), Memory::host);
  detail::require_fitting_out(destination, layout.shape, layout.dtype, nullptr, {&a, &b});
  if (layout.size() == 0) return detail::empty_result(destination, layout.shape, layout.dtype);
  Job job({&a, &b, detail::out_of(destination)}, destination.memory, destination.stream);
  detail::Output output(job, layout.shape, layout.dtype, destination);
  const bool crosses_twice =
      destination.memory == Memory::host && (a.memory == Memory::host || b.memory == Memory::host);
  if (!crosses_twice || a.size() == 0 || !stream_through(job, operands, layout.dtype, output)) {
    multiply_batches(
        job, operands.a, operands.b,
        ArrayRef(output.target().data, operands.products, layout.dtype, Memory::device));
  }
  return output.finish();
}

}  // namespace cudalib::compute
