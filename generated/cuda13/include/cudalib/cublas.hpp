// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cublas_v2.h>
#include <cudalib/cublas_api.h>
#include <cudalib/cublasXt.h>
#include <cudalib/detail/scalars.hpp>

namespace cudalib::detail {
  template <class Code> const char* cublas_element_cudaDataType_t(Code code) { switch (static_cast<long long>(code)) { case 2: return "f16"; case 6: return "c32"; case 14: return "bf16"; case 0: return "f32"; case 4: return "c64"; case 1: return "f64"; case 5: return "c128"; case 3: return "i8"; case 8: return "u8"; case 20: return "i16"; case 22: return "u16"; case 10: return "i32"; case 12: return "u32"; case 24: return "i64"; case 26: return "u64"; case 28: return "e4m3"; case 29: return "e5m2"; case 30: return "e8m0"; case 15: return "void4"; case 7: return "void2"; case 9: return "void2"; case 11: return "void8"; default: return ""; } }
  template <class Handle> auto cublas_on_host_cublasContext(Handle handle, unsigned modes, const char* function) { return HostScalars(answer_of([&](AnyType out, AnyType) { return cublasGetPointerMode_v2(handle, out); }), modes, [handle](AnyType mode) { return code_of(cublasSetPointerMode_v2(handle, mode)) == 0; }, function); }
  template <class Code> const char* cublas_element_cublasComputeType_t(Code code) { switch (static_cast<long long>(code)) { case 64: return "f16"; case 65: return "f16"; case 72: return "i32"; case 73: return "i32"; case 70: return "f64"; case 71: return "f64"; case 79: return "f64"; case 2: return "f16"; case 10: return "i32"; case 1: return "f64"; case 5: return "f64"; default: return "f32"; } }
}

namespace cudalib::cublas {
#include "../../../common/include/cudalib/cublas.hpp.inc"
CUDALIB_TYPE(cudaEmulationMantissaControl)
CUDALIB_TYPE(cudaEmulationSpecialValuesSupport)
template <int... L_> cudaEmulationSpecialValuesSupport get_emulation_special_values_support(cublasHandle_t handle) { cudaEmulationSpecialValuesSupport mask{}; detail::checked(cublasGetEmulationSpecialValuesSupport(handle, &mask, L_...), "cublas", "cublasGetEmulationSpecialValuesSupport"); return mask; }
template <int... L_> int * get_fixed_point_emulation_mantissa_bit_count_pointer(cublasHandle_t handle) { int * mantissaBitCount{}; detail::checked(cublasGetFixedPointEmulationMantissaBitCountPointer(handle, &mantissaBitCount, L_...), "cublas", "cublasGetFixedPointEmulationMantissaBitCountPointer"); return mantissaBitCount; }
template <int... L_> int get_fixed_point_emulation_mantissa_bit_offset(cublasHandle_t handle) { int mantissaBitOffset{}; detail::checked(cublasGetFixedPointEmulationMantissaBitOffset(handle, &mantissaBitOffset, L_...), "cublas", "cublasGetFixedPointEmulationMantissaBitOffset"); return mantissaBitOffset; }
template <int... L_> cudaEmulationMantissaControl get_fixed_point_emulation_mantissa_control(cublasHandle_t handle) { cudaEmulationMantissaControl mantissaControl{}; detail::checked(cublasGetFixedPointEmulationMantissaControl(handle, &mantissaControl, L_...), "cublas", "cublasGetFixedPointEmulationMantissaControl"); return mantissaControl; }
template <int... L_> int get_fixed_point_emulation_max_mantissa_bit_count(cublasHandle_t handle) { int maxMantissaBitCount{}; detail::checked(cublasGetFixedPointEmulationMaxMantissaBitCount(handle, &maxMantissaBitCount, L_...), "cublas", "cublasGetFixedPointEmulationMaxMantissaBitCount"); return maxMantissaBitCount; }
CUDALIB_PASS(set_emulation_special_values_support, cublasSetEmulationSpecialValuesSupport, "cublas", (cublasHandle_t handle, cudaEmulationSpecialValuesSupport mask), handle,mask)
CUDALIB_PASS(set_fixed_point_emulation_mantissa_bit_count_pointer, cublasSetFixedPointEmulationMantissaBitCountPointer, "cublas", (cublasHandle_t handle, int *mantissaBitCount), handle,mantissaBitCount)
CUDALIB_PASS(set_fixed_point_emulation_mantissa_bit_offset, cublasSetFixedPointEmulationMantissaBitOffset, "cublas", (cublasHandle_t handle, int mantissaBitOffset), handle,mantissaBitOffset)
CUDALIB_PASS(set_fixed_point_emulation_mantissa_control, cublasSetFixedPointEmulationMantissaControl, "cublas", (cublasHandle_t handle, cudaEmulationMantissaControl mantissaControl), handle,mantissaControl)
CUDALIB_PASS(set_fixed_point_emulation_max_mantissa_bit_count, cublasSetFixedPointEmulationMaxMantissaBitCount, "cublas", (cublasHandle_t handle, int maxMantissaBitCount), handle,maxMantissaBitCount)
}
