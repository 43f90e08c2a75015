// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cusparse.h>
#include <cudalib/detail/scalars.hpp>

namespace cudalib::detail {
  template <class Code> const char* cusparse_element_cusparse_coefficients(Code code) { switch (static_cast<long long>(code)) { case 1: return "f64"; case 5: return "c128"; case 4: return "c64"; case 6: return "c64"; case 15: return "c64"; default: return "f32"; } }
  template <class Handle> int cusparse_type_cusparseSpVecDescr(Handle handle) { return answer_of([&](AnyType out, AnyType scratch) { return cusparseConstSpVecGet(handle, scratch, scratch, scratch, scratch, scratch, scratch, out); }); }
  template <class Handle> auto cusparse_on_host_cusparseContext(Handle handle, unsigned modes, const char* function) { return HostScalars(answer_of([&](AnyType out, AnyType) { return cusparseGetPointerMode(handle, out); }), modes, [handle](AnyType mode) { return code_of(cusparseSetPointerMode(handle, mode)) == 0; }, function); }
  template <class Code> const char* cusparse_element_cudaDataType_t(Code code) { switch (static_cast<long long>(code)) { case 2: return "f16"; case 6: return "c32"; case 14: return "bf16"; case 0: return "f32"; case 4: return "c64"; case 1: return "f64"; case 5: return "c128"; case 3: return "i8"; case 8: return "u8"; case 20: return "i16"; case 22: return "u16"; case 10: return "i32"; case 12: return "u32"; case 24: return "i64"; case 26: return "u64"; case 28: return "e4m3"; case 29: return "e5m2"; case 30: return "e8m0"; case 15: return "void4"; case 7: return "void2"; case 9: return "void2"; case 11: return "void8"; default: return ""; } }
}

namespace cudalib::cusparse {
#include "../../../common/include/cudalib/cusparse.hpp.inc"
CUDALIB_TYPE(cusparseSpGEAMAlg_t)
CUDALIB_TYPE(cusparseSpGEAMDescr_t)
#define CUDALIB_46602f83(N_, C_) template <int... L_> void N_(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, Number alpha, cusparseSpMatDescr_t matA, Number beta, cusparseSpMatDescr_t matB, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEAMAlg_t alg, cusparseSpGEAMDescr_t spgeamDescr, void *externalBuffer) { const auto scalars_on_host = detail::cusparse_on_host_cusparseContext(handle, 1, #C_); auto alpha_bytes = alpha.as(detail::cusparse_element_cudaDataType_t(computeType), "", #C_ "'s alpha"); auto beta_bytes = beta.as(detail::cusparse_element_cudaDataType_t(computeType), "", #C_ "'s beta"); detail::checked<9>(C_(handle, opA, opB, alpha_bytes.data, matA, beta_bytes.data, matB, matC, computeType, alg, spgeamDescr, externalBuffer, L_...), "cusparse", #C_); }
CUDALIB_46602f83(spgeam,cusparseSpGEAM)
CUDALIB_46602f83(spgeam_nnz,cusparseSpGEAM_nnz)
template <int... L_> size_t spgeam_buffer_size(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, Number alpha, cusparseSpMatDescr_t matA, Number beta, cusparseSpMatDescr_t matB, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEAMAlg_t alg, cusparseSpGEAMDescr_t spgeamDescr) { size_t bufferSize{}; const auto scalars_on_host = detail::cusparse_on_host_cusparseContext(handle, 1, "cusparseSpGEAM_bufferSize"); auto alpha_bytes = alpha.as(detail::cusparse_element_cudaDataType_t(computeType), "", "cusparseSpGEAM_bufferSize" "'s alpha"); auto beta_bytes = beta.as(detail::cusparse_element_cudaDataType_t(computeType), "", "cusparseSpGEAM_bufferSize" "'s beta"); detail::checked<9>(cusparseSpGEAM_bufferSize(handle, opA, opB, alpha_bytes.data, matA, beta_bytes.data, matB, matC, computeType, alg, spgeamDescr, &bufferSize, L_...), "cusparse", "cusparseSpGEAM_bufferSize"); return bufferSize; }
template <int... L_> Owned<cusparseSpGEAMDescr_t> spgeam_create_descr() { cusparseSpGEAMDescr_t descr{}; detail::checked<9>(cusparseSpGEAM_createDescr(&descr, L_...), "cusparse", "cusparseSpGEAM_createDescr"); return Owned<cusparseSpGEAMDescr_t>(descr, [](auto handle) { cusparseSpGEAM_destroyDescr(handle); }); }
template <int... L_> void spgeam_destroy_descr(detail::Ending<cusparseSpGEAMDescr_t> descr) { detail::checked<9>(cusparseSpGEAM_destroyDescr(descr.raw, L_...), "cusparse", "cusparseSpGEAM_destroyDescr"); }
}
