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
}
