// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cublasLt.h>
#include <cudalib/detail/scalars.hpp>

namespace cudalib::detail {
  template <class Code> const char* cublasLt_element_cudaDataType_t(Code code) { switch (static_cast<long long>(code)) { case 2: return "f16"; case 6: return "c32"; case 14: return "bf16"; case 0: return "f32"; case 4: return "c64"; case 1: return "f64"; case 5: return "c128"; case 3: return "i8"; case 8: return "u8"; case 20: return "i16"; case 22: return "u16"; case 10: return "i32"; case 12: return "u32"; case 24: return "i64"; case 26: return "u64"; case 28: return "e4m3"; case 29: return "e5m2"; case 30: return "e8m0"; case 15: return "void4"; case 7: return "void2"; case 9: return "void2"; case 11: return "void8"; default: return ""; } }
  template <class Handle> int cublasLt_type_cublasLtMatmulDescOpaque_t(Handle handle) { return answer_of([&](AnyType out, AnyType scratch) { return cublasLtMatmulDescGetAttribute(handle, AnyType(1), out, AnyType(4), scratch); }); }
  template <class Handle> auto cublasLt_on_host_cublasLtMatmulDescOpaque_t(Handle handle, unsigned modes, const char* function) { return HostScalars(answer_of([&](AnyType out, AnyType scratch) { return cublasLtMatmulDescGetAttribute(handle, AnyType(2), out, AnyType(4), scratch); }), modes, [](AnyType) { return false; }, function); }
  template <class Handle> int cublasLt_type_cublasLtMatrixTransformDescOpaque_t(Handle handle) { return answer_of([&](AnyType out, AnyType scratch) { return cublasLtMatrixTransformDescGetAttribute(handle, AnyType(0), out, AnyType(4), scratch); }); }
  template <class Handle> auto cublasLt_on_host_cublasLtMatrixTransformDescOpaque_t(Handle handle, unsigned modes, const char* function) { return HostScalars(answer_of([&](AnyType out, AnyType scratch) { return cublasLtMatrixTransformDescGetAttribute(handle, AnyType(1), out, AnyType(4), scratch); }), modes, [](AnyType) { return false; }, function); }
}

namespace cudalib::cublaslt {
#include "../../../common/include/cudalib/cublaslt.hpp.inc"
CUDALIB_TYPE(cublasLtEmulationDescAttributes_t)
CUDALIB_TYPE(cublasLtEmulationDesc_t)
template <int... L_> Owned<cublasLtEmulationDesc_t> emulation_desc_create() { cublasLtEmulationDesc_t emulationDesc{}; detail::checked(cublasLtEmulationDescCreate(&emulationDesc, L_...), "cublasLt", "cublasLtEmulationDescCreate"); return Owned<cublasLtEmulationDesc_t>(emulationDesc, [](auto handle) { cublasLtEmulationDescDestroy(handle); }); }
CUDALIB_PASS(emulation_desc_destroy, cublasLtEmulationDescDestroy, "cublasLt", (detail::Ending<cublasLtEmulationDesc_t> emulationDesc), emulationDesc.raw)
template <int... L_> size_t emulation_desc_get_attribute(cublasLtEmulationDesc_t emulationDesc, cublasLtEmulationDescAttributes_t attr, void *buf, size_t sizeInBytes) { size_t sizeWritten{}; detail::checked(cublasLtEmulationDescGetAttribute(emulationDesc, attr, buf, sizeInBytes, &sizeWritten, L_...), "cublasLt", "cublasLtEmulationDescGetAttribute"); return sizeWritten; }
CUDALIB_PASS(emulation_desc_init_internal, cublasLtEmulationDescInit_internal, "cublasLt", (cublasLtEmulationDesc_t emulationDesc, size_t size), emulationDesc,size)
CUDALIB_PASS(emulation_desc_set_attribute, cublasLtEmulationDescSetAttribute, "cublasLt", (cublasLtEmulationDesc_t emulationDesc, cublasLtEmulationDescAttributes_t attr, const void *buf, size_t sizeInBytes), emulationDesc,attr,buf,sizeInBytes)
template <int... L_> Owned<cublasLtMatrixLayout_t> grouped_matrix_layout_create(cudaDataType type, int groupCount, const void *rows_array, const void *cols_array, const void *ld_array) { cublasLtMatrixLayout_t matLayout{}; detail::checked(cublasLtGroupedMatrixLayoutCreate(&matLayout, type, groupCount, rows_array, cols_array, ld_array, L_...), "cublasLt", "cublasLtGroupedMatrixLayoutCreate"); return Owned<cublasLtMatrixLayout_t>(matLayout, [](auto handle) { cublasLtMatrixLayoutDestroy(handle); }); }
CUDALIB_PASS(grouped_matrix_layout_init_internal, cublasLtGroupedMatrixLayoutInit_internal, "cublasLt", (cublasLtMatrixLayout_t matLayout, size_t size, cudaDataType type, int groupCount, const void *rows_array, const void *cols_array, const void *ld_array), matLayout,size,type,groupCount,rows_array,cols_array,ld_array)
template <int... L_> cublasLtMatmulHeuristicResult_t matmul_algo_check_for_stream(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc, cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc, cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc, const cublasLtMatmulAlgo_t *algo, cudaStream_t stream) { cublasLtMatmulHeuristicResult_t result{}; detail::checked(cublasLtMatmulAlgoCheckForStream(lightHandle, operationDesc, Adesc, Bdesc, Cdesc, Ddesc, algo, &result, stream, L_...), "cublasLt", "cublasLtMatmulAlgoCheckForStream"); return result; }
template <int... L_> std::vector<cublasLtMatmulHeuristicResult_t> matmul_algo_get_heuristic_for_stream(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc, cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc, cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc, cublasLtMatmulPreference_t preference, int requestedAlgoCount, cudaStream_t stream) { std::vector<cublasLtMatmulHeuristicResult_t> heuristicResultsArray; int returnAlgoCount{}; heuristicResultsArray.resize(detail::room(requestedAlgoCount)); detail::checked(cublasLtMatmulAlgoGetHeuristicForStream(lightHandle, operationDesc, Adesc, Bdesc, Cdesc, Ddesc, preference, requestedAlgoCount, heuristicResultsArray.data(), &returnAlgoCount, stream, L_...), "cublasLt", "cublasLtMatmulAlgoGetHeuristicForStream"); detail::cut_to(heuristicResultsArray, returnAlgoCount); return heuristicResultsArray; }
}
