// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/call_table.hpp>

#include "tables/cublas.inc"
#include "tables/cublasLt.inc"
#include "tables/cuda.inc"
#include "tables/cudart.inc"
#include "tables/cudnn.inc"
#include "tables/cufft.inc"
#include "tables/curand.inc"
#include "tables/cusolver.inc"
#include "tables/cusparse.inc"
#include "tables/nccl.inc"
#include "tables/nvJitLink.inc"
#include "tables/nvrtc.inc"

namespace cudalib::detail::cuda13 {

Span<const CallTable*> call_tables() noexcept {
  static const CallTable* const all[] = {
      &table_cublas::table,
      &table_cublasLt::table,
      &table_cuda::table,
      &table_cudart::table,
      &table_cudnn::table,
      &table_cufft::table,
      &table_curand::table,
      &table_cusolver::table,
      &table_cusparse::table,
      &table_nccl::table,
      &table_nvJitLink::table,
      &table_nvrtc::table,
  };
  return all;
}

}  // namespace cudalib::detail::cuda13
