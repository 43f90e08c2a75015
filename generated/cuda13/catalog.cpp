// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {
namespace specs {
#include "catalog/cublas.inc"
#include "catalog/cublasLt.inc"
#include "catalog/cuda.inc"
#include "catalog/cudart.inc"
#include "catalog/cudnn.inc"
#include "catalog/cudss.inc"
#include "catalog/cufft.inc"
#include "catalog/cufftw.inc"
#include "catalog/cufile.inc"
#include "catalog/cupti.inc"
#include "catalog/curand.inc"
#include "catalog/cusolver.inc"
#include "catalog/cusolverMg.inc"
#include "catalog/cusparse.inc"
#include "catalog/cusparseLt.inc"
#include "catalog/custatevec.inc"
#include "catalog/cutensor.inc"
#include "catalog/cutensornet.inc"
#include "catalog/mathdx.inc"
#include "catalog/nccl.inc"
#include "catalog/npp.inc"
#include "catalog/nppial.inc"
#include "catalog/nppicc.inc"
#include "catalog/nppidei.inc"
#include "catalog/nppif.inc"
#include "catalog/nppig.inc"
#include "catalog/nppim.inc"
#include "catalog/nppist.inc"
#include "catalog/nppisu.inc"
#include "catalog/nppitc.inc"
#include "catalog/npps.inc"
#include "catalog/nvJitLink.inc"
#include "catalog/nvcomp.inc"
#include "catalog/nvfatbin.inc"
#include "catalog/nvjpeg.inc"
#include "catalog/nvjpeg2k.inc"
#include "catalog/nvml.inc"
#include "catalog/nvrtc.inc"
#include "catalog/nvshmem.inc"
#include "catalog/nvtiff.inc"
#include "catalog/nvtx.inc"
#include "catalog/nvvm.inc"
}  // namespace specs

Span<const LibrarySpec*> catalog() noexcept {
  static const LibrarySpec* const all[] = {
      &specs::cublas,
      &specs::cublasLt,
      &specs::cuda,
      &specs::cudart,
      &specs::cudnn,
      &specs::cudss,
      &specs::cufft,
      &specs::cufftw,
      &specs::cufile,
      &specs::cupti,
      &specs::curand,
      &specs::cusolver,
      &specs::cusolverMg,
      &specs::cusparse,
      &specs::cusparseLt,
      &specs::custatevec,
      &specs::cutensor,
      &specs::cutensornet,
      &specs::mathdx,
      &specs::nccl,
      &specs::npp,
      &specs::nppial,
      &specs::nppicc,
      &specs::nppidei,
      &specs::nppif,
      &specs::nppig,
      &specs::nppim,
      &specs::nppist,
      &specs::nppisu,
      &specs::nppitc,
      &specs::npps,
      &specs::nvJitLink,
      &specs::nvcomp,
      &specs::nvfatbin,
      &specs::nvjpeg,
      &specs::nvjpeg2k,
      &specs::nvml,
      &specs::nvrtc,
      &specs::nvshmem,
      &specs::nvtiff,
      &specs::nvtx,
      &specs::nvvm,
  };
  return all;
}

}  // namespace cudalib::detail
