#include <cudalib/compute/blas.hpp>

#include <stdexcept>
#include <string>

#include <cudalib/compute/caches.hpp>
#include <cudalib/cublas.hpp>

#include "compute/transfer/transfer.hpp"
#include "streams/driver.hpp"

namespace cudalib::compute {
namespace {

using detail::Job;

class Handle final : public detail::Resource {
 public:
  explicit Handle(const Context& context) : Resource(context, {}, 1) {}

  ~Handle() override { detail::destroy_in(context, handle); }

  Owned<cublasHandle_t> handle;
  CUstream stream = nullptr;
};

detail::Lease<Handle> lease_handle(const Job& job) {
  detail::Pool& pool = detail::pools().handles;
  if (auto idle = pool.take<Handle>(job.context(), {})) return idle;
  detail::require_library("cublas");
  auto made = std::make_unique<Handle>(job.context());
  for (bool last_try : {false, true}) {
    try {
      made->handle = job.run([] { return cublas::create(); });
      return pool.adopt(made.release());
    } catch (const Error& error) {
      if (error.library() != "cublas") throw;
      if (error.status() != CUBLAS_STATUS_ALLOC_FAILED && !detail::device_nearly_full()) throw;
    }
    if (!last_try) clear_caches();
  }
  detail::throw_device_full("a cuBLAS handle");
}

cublasHandle_t handle_for(Job& job) {
  Handle& held = job.hold(lease_handle(job));
  if (held.stream != job.stream()) {
    job.run([&] { cublas::set_stream(held.handle, job.stream()); });
    held.stream = job.stream();
  }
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

}  // namespace

Array saxpy(const ArrayRef& x, const ArrayRef& y, float alpha, Memory result) {
  require(detail::squeezed(x).shape == detail::squeezed(y).shape, "saxpy", "arrays of one shape", x,
          y);
  if (y.size() == 0) return {y.shape, Dtype::float32, result};
  Job job({&x, &y}, result);
  detail::Output output(job, y.shape, Dtype::float32, result);
  detail::transfer(job, y, output.target());
  const float* addend = floats(job, x);
  job.run([&] {
    cublas::saxpy_64(handle_for(job), static_cast<std::int64_t>(y.size()), alpha, addend, 1,
                     static_cast<float*>(output.target().data), 1);
  });
  return output.finish();
}

float sdot(const ArrayRef& x, const ArrayRef& y) {
  const Shape length = detail::squeezed(x).shape;
  require(length.size() <= 1 && length == detail::squeezed(y).shape, "sdot",
          "two vectors of one length", x, y);
  if (x.size() == 0) return 0;
  Job job({&x, &y}, Memory::host);
  const float* left = floats(job, x);
  const float* right = floats(job, y);
  const float product = job.run([&] {
    return cublas::sdot_64(handle_for(job), static_cast<std::int64_t>(x.size()), left, 1, right, 1);
  });
  job.finish();
  return product;
}

Array sgemm(const ArrayRef& a, const ArrayRef& b, float alpha, Memory result) {
  require(a.shape.size() == 2 && b.shape.size() == 2 && a.shape[1] == b.shape[0], "sgemm",
          "matrices of shapes (m, k) and (k, n)", a, b);
  const std::int64_t m = a.shape[0];
  const std::int64_t k = a.shape[1];
  const std::int64_t n = b.shape[1];
  if (m == 0 || n == 0) return {{m, n}, Dtype::float32, result};
  Job job({&a, &b}, result);
  detail::Output output(job, {m, n}, Dtype::float32, result);
  if (k == 0) {
    detail::clear(job, output.target());
    return output.finish();
  }
  // C order is the transpose of cuBLAS's, and the transpose of ab is b'a'.
  const Transposed left = transpose_of(job, b);
  const Transposed right = transpose_of(job, a);
  job.run([&] {
    cublas::sgemm_64(handle_for(job), left.operation, right.operation, n, m, k, alpha, left.data,
                     left.leading, right.data, right.leading, 0,
                     static_cast<float*>(output.target().data), n);
  });
  return output.finish();
}

}  // namespace cudalib::compute
