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
}
