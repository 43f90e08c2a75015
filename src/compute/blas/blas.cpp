// The single-precision routines, on cuBLAS.
#include <cudalib/compute/blas.hpp>

#include <stdexcept>
#include <string>
#include <utility>

#include <cudalib/cublas.hpp>

#include "compute/blas/shortage.hpp"
#include "compute/transfer/output.hpp"
#include "compute/transfer/strided.hpp"
#include "compute/transfer/transfer.hpp"
#include "streams/driver.hpp"
#include "streams/order.hpp"

namespace cudalib::compute {
namespace {

using detail::Job;
using detail::out_of;

constexpr std::size_t workspace_bytes = std::size_t{4} << 20U;

class Handle final : public detail::Resource {
 public:
  explicit Handle(const Context& context) : Resource(context, {}, 1) {}

  ~Handle() override { detail::destroy_in(context, handle); }

  Owned<cublasHandle_t> handle;
  std::optional<CUstream> stream;
};

detail::Lease<Handle> lease_handle(const Job& job) {
  detail::Pool& pool = detail::pools().handles;
  if (auto idle = pool.take<Handle>(job.context(), {})) return idle;
  detail::require_library("cublas");
  auto made = std::make_unique<Handle>(job.context());
  made->handle = detail::with_room_for(
      "a cuBLAS handle", [&] { return job.run([] { return cublas::create(); }); },
      detail::is_blas_shortage);
  return pool.adopt(made.release());
}

cublasHandle_t handle_for(Job& job) {
  Handle& held = job.hold(lease_handle(job));
  if (held.stream != job.stream() || !streams::is_default(job.stream())) {
    job.run([&] { cublas::set_stream(held.handle, job.stream()); });
    held.stream = job.runs_apart() ? std::nullopt : std::optional(job.stream());
  }
  // The handle's own would be in use by this job while it serves the next.
  if (job.runs_apart())
    cublas::set_workspace(held.handle, job.workspace(workspace_bytes), workspace_bytes);
  return held.handle;
}

void require(bool shapes_fit, const char* function, const char* need, const ArrayRef& a,
             const ArrayRef& b) {
  if (is_complex(a.dtype) || is_complex(b.dtype)) {
    throw std::invalid_argument(std::string(function) + " takes real arrays, not " +
                                name_of(is_complex(a.dtype) ? a.dtype : b.dtype));
  }
  if (shapes_fit) return;
  throw std::invalid_argument(std::string(function) + " needs " + need + ", but the shapes are " +
                              to_string(a.shape) + " and " + to_string(b.shape));
}

float* floats(Job& job, const ArrayRef& array) {
  return static_cast<float*>(detail::operand(job, array, Dtype::float32).data);
}

/// A matrix as cuBLAS, which reads columns, must be told of it to see its transpose.
struct Transposed {
  const float* data;
  cublasOperation_t operation;
  std::int64_t leading;
};

Transposed transpose_of(Job& job, const ArrayRef& matrix) {
  if (matrix.contiguous() || !matrix.contiguous(Order::fortran)) {
    return {floats(job, matrix), CUBLAS_OP_N, matrix.shape[1]};
  }
  return {floats(job, matrix.transposed()), CUBLAS_OP_T, matrix.shape[0]};
}

/// In cuBLAS's terms. `operands()` is called unless the sums are empty.
template <class Operands>
void multiply(Job& job, std::int64_t m, std::int64_t n, std::int64_t k, float alpha,
              const ArrayRef& target, const Operands& operands) {
  if (k == 0) return detail::clear(job, target);
  const std::pair<Transposed, Transposed> both = operands();
  const cublasHandle_t handle = handle_for(job);
  job.run([&] {
    const auto& [left, right] = both;
    cublas::sgemm_64(handle, left.operation, right.operation, m, n, k, alpha, left.data,
                     left.leading, right.data, right.leading, 0, static_cast<float*>(target.data),
                     m);
  });
}

void require_vectors(const ArrayRef& x, const ArrayRef& y) {
  const Shape length = detail::squeezed(x).shape;
  require(length.size() <= 1 && length == detail::squeezed(y).shape, "sdot",
          "two vectors of one length", x, y);
}

}  // namespace

Array axpy(const ArrayRef& x, const ArrayRef& y, float alpha, const Destination& destination) {
  require(detail::squeezed(x).shape == detail::squeezed(y).shape, "saxpy", "arrays of one shape", x,
          y);
  detail::require_fitting_out(destination, y.shape, Dtype::float32, &y, {&x});
  if (y.size() == 0) return detail::empty_result(destination, y.shape, Dtype::float32);
  Job job({&x, &y, out_of(destination)}, destination.memory, destination.stream);
  detail::Output output(job, y.shape, Dtype::float32, destination);
  const float* addend = floats(job, x);
  const cublasHandle_t handle = handle_for(job);
  if (!detail::coincide(y, output.target())) detail::transfer(job, y, output.target());
  job.run([&] {
    cublas::saxpy_64(handle, static_cast<std::int64_t>(y.size()), alpha, addend, 1,
                     static_cast<float*>(output.target().data), 1);
  });
  return output.finish();
}

float sdot(const ArrayRef& x, const ArrayRef& y) {
  require_vectors(x, y);
  if (x.size() == 0) return 0;
  Job job({&x, &y}, Memory::host);
  const float* left = floats(job, x);
  const float* right = floats(job, y);
  const cublasHandle_t handle = handle_for(job);
  const float product = job.run([&] {
    return cublas::sdot_64(handle, static_cast<std::int64_t>(x.size()), left, 1, right, 1);
  });
  job.finish();
  return product;
}

Array dot(const ArrayRef& x, const ArrayRef& y, const Destination& destination) {
  require_vectors(x, y);
  detail::require_fitting_out(destination, {}, Dtype::float32, nullptr, {&x, &y});
  Job job({&x, &y, out_of(destination)}, destination.memory, destination.stream);
  detail::Output output(job, {}, Dtype::float32, destination);
  const auto size = static_cast<std::int64_t>(x.size());
  multiply(job, 1, 1, size, 1, output.target(), [&] {
    return std::pair(Transposed{floats(job, x), CUBLAS_OP_N, 1},
                     Transposed{floats(job, y), CUBLAS_OP_N, size});
  });
  return output.finish();
}

Array gemm(const ArrayRef& a, const ArrayRef& b, float alpha, const Destination& destination) {
  require(a.shape.size() == 2 && b.shape.size() == 2 && a.shape[1] == b.shape[0], "sgemm",
          "matrices of shapes (m, k) and (k, n)", a, b);
  const Shape shape{a.shape[0], b.shape[1]};
  detail::require_fitting_out(destination, shape, Dtype::float32, nullptr, {&a, &b});
  if (shape[0] == 0 || shape[1] == 0)
    return detail::empty_result(destination, shape, Dtype::float32);
  Job job({&a, &b, out_of(destination)}, destination.memory, destination.stream);
  detail::Output output(job, shape, Dtype::float32, destination);
  // C order is the transpose of cuBLAS's, and the transpose of ab is b'a'.
  multiply(job, shape[1], shape[0], a.shape[1], alpha, output.target(),
           [&] { return std::pair(transpose_of(job, b), transpose_of(job, a)); });
  return output.finish();
}

Array saxpy(const ArrayRef& x, const ArrayRef& y, float alpha, Memory result) {
  return axpy(x, y, alpha, result);
}

Array sgemm(const ArrayRef& a, const ArrayRef& b, float alpha, Memory result) {
  return gemm(a, b, alpha, result);
}

}  // namespace cudalib::compute
