// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {
namespace specs {
#include "catalog/cublas.inc"
#include "catalog/cublasLt.inc"
#include "catalog/cuda.inc"
#include "catalog/cudart.inc"
#include "catalog/cudnn.inc"
#include "catalog/cufft.inc"
#include "catalog/curand.inc"
#include "catalog/cusolver.inc"
#include "catalog/cusparse.inc"
#include "catalog/nccl.inc"
#include "catalog/nvJitLink.inc"
#include "catalog/nvrtc.inc"
}  // namespace specs

Span<const LibrarySpec*> catalog() noexcept {
  static const LibrarySpec* const all[] = {
      &specs::cublas,
      &specs::cublasLt,
      &specs::cuda,
      &specs::cudart,
      &specs::cudnn,
      &specs::cufft,
      &specs::curand,
      &specs::cusolver,
      &specs::cusparse,
      &specs::nccl,
      &specs::nvJitLink,
      &specs::nvrtc,
  };
  return all;
}

}  // namespace cudalib::detail
