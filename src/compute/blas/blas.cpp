#include <cudalib/compute/blas.hpp>

#include <stdexcept>
#include <string>

#include <cudalib/cublas_v2.h>
#include <cudalib/compute/caches.hpp>

#include "compute/transfer/transfer.hpp"

namespace cudalib::compute {
namespace {

using detail::Job;

class Handle final : public detail::Resource {
 public:
  explicit Handle(const Context& context) : Resource(context, {}, 1) {}

  ~Handle() override {
    if (handle != nullptr) context.release([&] { cublasDestroy_v2(handle); });
  }

  cublasHandle_t handle = nullptr;
  CUstream stream = nullptr;
};

detail::Lease<Handle> lease_handle(const Job& job) {
  detail::Pool& pool = detail::pools().handles;
  if (auto idle = pool.take<Handle>(job.context(), {})) return idle;
  get_lib("cublas");
  auto made = std::make_unique<Handle>(job.context());
  for (bool last_try : {false, true}) {
    cublasHandle_t handle = nullptr;
    const cublasStatus_t status = cublasCreate_v2(&handle);
    if (status == CUBLAS_STATUS_SUCCESS) {
      made->handle = handle;
      return pool.adopt(made.release());
    }
    if (status != CUBLAS_STATUS_ALLOC_FAILED && !detail::device_nearly_full()) {
      job.check(status, "cublasCreate");
    }
    if (!last_try) clear_caches();
  }
  job.wait();
  detail::throw_device_full("a cuBLAS handle");
}

cublasHandle_t handle_for(Job& job) {
  Handle& held = job.hold(lease_handle(job));
  if (held.stream != job.stream()) {
    job.check(cublasSetStream_v2(held.handle, job.stream()), "cublasSetStream");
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
  job.check(cublasSaxpy_v2_64(handle_for(job), static_cast<std::int64_t>(y.size()), &alpha, addend,
                              1, static_cast<float*>(output.target().data), 1),
            "cublasSaxpy");
  return output.finish();
}

float sdot(const ArrayRef& x, const ArrayRef& y) {
  const Shape length = detail::squeezed(x).shape;
  require(length.size() <= 1 && length == detail::squeezed(y).shape, "sdot",
          "two vectors of one length", x, y);
  float product = 0;
  if (x.size() == 0) return product;
  Job job({&x, &y}, Memory::host);
  const float* left = floats(job, x);
  const float* right = floats(job, y);
  job.check(cublasSdot_v2_64(handle_for(job), static_cast<std::int64_t>(x.size()), left, 1, right,
                             1, &product),
            "cublasSdot");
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
  const float beta = 0;
  job.check(cublasSgemm_v2_64(handle_for(job), left.operation, right.operation, n, m, k, &alpha,
                              left.data, left.leading, right.data, right.leading, &beta,
                              static_cast<float*>(output.target().data), n),
            "cublasSgemm");
  return output.finish();
}

}  // namespace cudalib::compute
