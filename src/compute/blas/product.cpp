#include "compute/blas/product.hpp"

#include <algorithm>
#include <complex>
#include <memory>
#include <string>
#include <utility>

#include <cudalib/cublaslt.hpp>

#include "compute/blas/shortage.hpp"
#include "compute/memory/dtype.hpp"

namespace cudalib::compute::detail {
namespace {

// What NVIDIA recommends from Hopper on. A run borrows only what its algorithm uses.
constexpr std::uint64_t largest_workspace = std::uint64_t{32} << 20U;
constexpr std::uint32_t best_alignment = 256;

class LtHandle final : public Resource {
 public:
  static constexpr Key pool_key{1};

  explicit LtHandle(const Context& context) : Resource(context, pool_key, 1) {}
  ~LtHandle() override { destroy_in(context, handle); }

  Owned<cublasLtHandle_t> handle;
};

class Description final : public Resource {
 public:
  using Resource::Resource;

  Owned<cublasLtMatmulDesc_t> operation;
  Owned<cublasLtMatrixLayout_t> a, b, c;
  cublasLtMatmulHeuristicResult_t choice{};
};

Lease<LtHandle> lease_lt_handle(const Job& job) {
  Pool& pool = pools().handles;
  if (auto idle = pool.take<LtHandle>(job.context(), LtHandle::pool_key)) return idle;
  require_library("cublasLt");
  auto made = std::make_unique<LtHandle>(job.context());
  made->handle = with_room_for(
      "a cuBLASLt handle", [&] { return job.run([] { return cublaslt::create(); }); },
      is_blas_shortage);
  return pool.adopt(made.release());
}

bool is_double(Dtype dtype) { return dtype == Dtype::float64 || dtype == Dtype::complex128; }

std::uint32_t alignment_of(const Product& product) {
  const auto bits = address_of(product.a.data) | address_of(product.b.data) |
                    address_of(product.c.data) | best_alignment;
  return static_cast<std::uint32_t>(bits & (~bits + 1));
}

/// cuBLASLt reads columns, and so sees the transpose of a matrix that lies in rows.
Owned<cublasLtMatrixLayout_t> layout_of(const Product& product, const Matrices& matrices,
                                        std::int64_t rows, std::int64_t columns) {
  if (!matrices.transposed) std::swap(rows, columns);
  auto layout =
      cublaslt::matrix_layout_create(cuda_type_of(product.dtype), rows, columns, matrices.leading);
  if (product.count == 1) return layout;
  const auto count = static_cast<std::int32_t>(product.count);
  cublaslt::matrix_layout_set_attribute(layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &count,
                                        sizeof count);
  cublaslt::matrix_layout_set_attribute(layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET,
                                        &matrices.step, sizeof matrices.step);
  return layout;
}

Owned<cublasLtMatmulPreference_t> preference_for(const Product& product) {
  auto preference = cublaslt::matmul_preference_create();
  const auto prefer = [&](cublasLtMatmulPreferenceAttributes_t attribute, auto value) {
    cublaslt::matmul_preference_set_attribute(preference, attribute, &value, sizeof value);
  };
  prefer(CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, largest_workspace);
  // Partial sums are never rounded to half precision.
  prefer(CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK,
         std::uint32_t{CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE});
  for (const auto attribute :
       {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES,
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES}) {
    prefer(attribute, alignment_of(product));
  }
  return preference;
}

// The transpose of ab is b'a', so b is cuBLASLt's first operand.
void describe(Description& made, cublasLtHandle_t handle, const Product& product) {
  const Dtype scale = size_of(product.dtype) == 2 ? Dtype::float32 : product.dtype;
  made.operation = cublaslt::matmul_desc_create(
      is_double(scale) ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F, cuda_type_of(scale));
  for (const auto& [attribute, matrices] : {std::pair(CUBLASLT_MATMUL_DESC_TRANSA, &product.b),
                                            std::pair(CUBLASLT_MATMUL_DESC_TRANSB, &product.a)}) {
    const cublasOperation_t operation = matrices->transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    cublaslt::matmul_desc_set_attribute(made.operation, attribute, &operation, sizeof operation);
  }
  made.a = layout_of(product, product.a, product.m, product.k);
  made.b = layout_of(product, product.b, product.k, product.n);
  made.c = layout_of(product, product.c, product.m, product.n);
  const auto choices = cublaslt::matmul_algo_get_heuristic(
      handle, made.operation, made.b, made.a, made.c, made.c, preference_for(product), 1);
  if (choices.empty()) {
    throw Error(std::string("cuBLASLt has no algorithm for a product of ") +
                name_of(product.dtype) + " with m, n and k of " +
                to_string({product.m, product.n, product.k}) + " on this GPU");
  }
  made.choice = choices[0];
}

Lease<Description> description_of(const Job& job, cublasLtHandle_t handle, const Product& product) {
  const auto& [dtype, m, n, k, count, a, b, c] = product;
  const Resource::Key key{static_cast<int>(dtype),
                          m,
                          n,
                          k,
                          count,
                          a.transposed,
                          a.leading,
                          a.step,
                          b.transposed,
                          b.leading,
                          b.step,
                          c.leading,
                          c.step,
                          alignment_of(product)};
  Pool& pool = pools().small_things;
  if (auto idle = pool.take<Description>(job.context(), key)) return idle;
  auto made = std::make_unique<Description>(job.context(), key, 1);
  job.run([&] { describe(*made, handle, product); });
  return pool.adopt(made.release());
}

}  // namespace

void run_product(Job& job, const Product& product) {
  const Lease<LtHandle> lt = lease_lt_handle(job);
  const Lease<Description> known = description_of(job, lt->handle, product);
  const auto scope = job.scratch_scope();
  const std::size_t bytes = known->choice.workspaceSize;
  void* const workspace = job.workspace(bytes);
  // Each serves as its real type too.
  static constexpr std::complex<float> single_one = 1;
  static constexpr std::complex<double> double_one = 1;
  static constexpr std::complex<double> zero = 0;
  const void* const one =
      is_double(product.dtype) ? static_cast<const void*>(&double_one) : &single_one;
  job.run([&] {
    check(cublasLtMatmul(lt->handle, known->operation, one, product.b.data, known->b,
                         product.a.data, known->a, &zero, product.c.data, known->c, product.c.data,
                         known->c, &known->choice.algo, workspace, bytes, job.stream()),
          "cublasLtMatmul");
  });
}

}  // namespace cudalib::compute::detail
