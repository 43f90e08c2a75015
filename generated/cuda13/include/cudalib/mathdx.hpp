// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/libmathdx.h>
#include <cudalib/libcommondx.h>
#include <cudalib/libcublasdx.h>
#include <cudalib/libcufftdx.h>
#include <cudalib/libcuranddx.h>
#include <cudalib/libcusolverdx.h>
#include <cudalib/libnvcompdx.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::mathdx {
#include "../../../common/include/cudalib/mathdx.hpp.inc"
CUDALIB_TYPE(commondxCodeType)
CUDALIB_TYPE(commondxFunctionAbi)
CUDALIB_TYPE(cublasdxDiag)
CUDALIB_TYPE(cublasdxFillMode)
CUDALIB_TYPE(cublasdxSide)
CUDALIB_TYPE(cufftdxDeviceFunctionType)
CUDALIB_TYPE(cufftdxThreadLayout)
CUDALIB_TYPE(cufftdxTransposition)
CUDALIB_TYPE(cusolverdxJob)
CUDALIB_TYPE(nvcompdxAlgorithm)
CUDALIB_TYPE(nvcompdxDescriptor)
CUDALIB_TYPE(nvcompdxDirection)
CUDALIB_TYPE(nvcompdxOperatorType)
CUDALIB_TYPE(nvcompdxTraitType)
template <int... L_> const char * commondx_code_type_to_str(commondxCodeType code) { auto returned = commondxCodeTypeToStr(code, L_...); return returned; }
template <int... L_> const char * commondx_function_abi_to_str(commondxFunctionAbi abi) { auto returned = commondxFunctionAbiToStr(abi, L_...); return returned; }
CUDALIB_3acbc098(commondx_get_code_ptx_size,commondxGetCodePTXSize)
template <int... L_> std::string commondx_get_code_ptx(commondxCode code, size_t size) { std::string out; out.resize(detail::room(size)); detail::checked(commondxGetCodePTX(code, size, detail::AnyType(out.data()), L_...), "mathdx", "commondxGetCodePTX"); detail::cut_at_zero(out); return out; }
CUDALIB_PASS(commondx_set_code_option_strs, commondxSetCodeOptionStrs, "mathdx", (commondxCode code, commondxOption option, size_t count, const char *const *values), code,option,count,const_cast<const char **>(values))
template <int... L_> const char * cublasdx_diag_to_str(cublasdxDiag diag) { auto returned = cublasdxDiagToStr(diag, L_...); return returned; }
template <int... L_> const char * cublasdx_fill_mode_to_str(cublasdxFillMode mode) { auto returned = cublasdxFillModeToStr(mode, L_...); return returned; }
CUDALIB_PASS(cublasdx_finalize_codes, cublasdxFinalizeCodes, "mathdx", (commondxCode code, size_t count, const cublasdxDescriptor *handles), code,count,handles)
template <int... L_> std::string cublasdx_get_universal_fatbin(cublasdxDescriptor handle, size_t fatbin_size) { std::string fatbin; fatbin.resize(detail::room(fatbin_size)); detail::checked(cublasdxGetUniversalFATBIN(handle, fatbin_size, fatbin.data(), L_...), "mathdx", "cublasdxGetUniversalFATBIN"); return fatbin; }
template <int... L_> size_t cublasdx_get_universal_fatbin_size(cublasdxDescriptor handle) { size_t fatbin_size{}; detail::checked(cublasdxGetUniversalFATBINSize(handle, &fatbin_size, L_...), "mathdx", "cublasdxGetUniversalFATBINSize"); return fatbin_size; }
CUDALIB_8c9d140f(nvcompdx_get_version,nvcompdxGetVersion)
CUDALIB_PASS(cublasdx_set_option_strs, cublasdxSetOptionStrs, "mathdx", (cublasdxDescriptor handle, commondxOption option, size_t count, const char *const *values), handle,option,count,const_cast<const char **>(values))
template <int... L_> const char * cublasdx_side_to_str(cublasdxSide side) { auto returned = cublasdxSideToStr(side, L_...); return returned; }
template <int... L_> const char * cublasdx_tile_pipeline_type_to_str(cublasdxTilePipelineType type) { auto returned = cublasdxTilePipelineTypeToStr(type, L_...); return returned; }
template <int... L_> const char * cufftdx_device_function_type_to_str(cufftdxDeviceFunctionType type) { auto returned = cufftdxDeviceFunctionTypeToStr(type, L_...); return returned; }
CUDALIB_PASS(cufftdx_finalize_codes, cufftdxFinalizeCodes, "mathdx", (commondxCode code, size_t count, const cufftdxDescriptor *handles), code,count,handles)
template <int... L_> const char * cufftdx_thread_layout_to_str(cufftdxThreadLayout thread_layout) { auto returned = cufftdxThreadLayoutToStr(thread_layout, L_...); return returned; }
template <int... L_> const char * cufftdx_transposition_to_str(cufftdxTransposition transposition) { auto returned = cufftdxTranspositionToStr(transposition, L_...); return returned; }
CUDALIB_PASS(curanddx_finalize_codes, curanddxFinalizeCodes, "mathdx", (commondxCode code, size_t count, const curanddxDescriptor *handles), code,count,handles)
CUDALIB_PASS(cusolverdx_finalize_codes, cusolverdxFinalizeCodes, "mathdx", (commondxCode code, size_t count, const cusolverdxDescriptor *handles), code,count,handles)
template <int... L_> const char * cusolverdx_job_to_str(cusolverdxJob job) { auto returned = cusolverdxJobToStr(job, L_...); return returned; }
template <int... L_> const char * nvcompdx_algorithm_to_str(nvcompdxAlgorithm algo) { auto returned = nvcompdxAlgorithmToStr(algo, L_...); return returned; }
template <int... L_> Owned<nvcompdxDescriptor> nvcompdx_create_descriptor() { nvcompdxDescriptor handle{}; detail::checked(nvcompdxCreateDescriptor(&handle, L_...), "mathdx", "nvcompdxCreateDescriptor"); return Owned<nvcompdxDescriptor>(handle, [](auto handle) { nvcompdxDestroyDescriptor(handle); }); }
CUDALIB_PASS(nvcompdx_destroy_descriptor, nvcompdxDestroyDescriptor, "mathdx", (detail::Ending<nvcompdxDescriptor> handle), handle.raw)
template <int... L_> const char * nvcompdx_direction_to_str(nvcompdxDirection dir) { auto returned = nvcompdxDirectionToStr(dir, L_...); return returned; }
CUDALIB_PASS(nvcompdx_finalize_code, nvcompdxFinalizeCode, "mathdx", (commondxCode code, nvcompdxDescriptor handle), code,handle)
CUDALIB_PASS(nvcompdx_finalize_codes, nvcompdxFinalizeCodes, "mathdx", (commondxCode code, size_t count, const nvcompdxDescriptor *handles), code,count,handles)
template <int... L_> std::string nvcompdx_get_ltoir(nvcompdxDescriptor handle, size_t size) { std::string lto; lto.resize(detail::room(size)); detail::checked(nvcompdxGetLTOIR(handle, size, lto.data(), L_...), "mathdx", "nvcompdxGetLTOIR"); return lto; }
template <int... L_> size_t nvcompdx_get_ltoir_size(nvcompdxDescriptor handle) { size_t lto_size{}; detail::checked(nvcompdxGetLTOIRSize(handle, &lto_size, L_...), "mathdx", "nvcompdxGetLTOIRSize"); return lto_size; }
template <int... L_> long long nvcompdx_get_trait_int64(nvcompdxDescriptor handle, nvcompdxTraitType trait) { long long value{}; detail::checked(nvcompdxGetTraitInt64(handle, trait, &value, L_...), "mathdx", "nvcompdxGetTraitInt64"); return value; }
template <int... L_> std::vector<long long> nvcompdx_get_trait_int64s(nvcompdxDescriptor handle, nvcompdxTraitType trait, size_t count) { std::vector<long long> values; values.resize(detail::room(count)); detail::checked(nvcompdxGetTraitInt64s(handle, trait, count, values.data(), L_...), "mathdx", "nvcompdxGetTraitInt64s"); return values; }
template <int... L_> std::string nvcompdx_get_trait_str(nvcompdxDescriptor handle, nvcompdxTraitType trait, size_t size) { std::string value; value.resize(detail::room(size)); detail::checked(nvcompdxGetTraitStr(handle, trait, size, value.data(), L_...), "mathdx", "nvcompdxGetTraitStr"); detail::cut_at_zero(value); return value; }
template <int... L_> size_t nvcompdx_get_trait_str_size(nvcompdxDescriptor handle, nvcompdxTraitType trait) { size_t size{}; detail::checked(nvcompdxGetTraitStrSize(handle, trait, &size, L_...), "mathdx", "nvcompdxGetTraitStrSize"); return size; }
template <int... L_> std::string nvcompdx_get_universal_fatbin(nvcompdxDescriptor handle, size_t fatbin_size) { std::string fatbin; fatbin.resize(detail::room(fatbin_size)); detail::checked(nvcompdxGetUniversalFATBIN(handle, fatbin_size, fatbin.data(), L_...), "mathdx", "nvcompdxGetUniversalFATBIN"); return fatbin; }
template <int... L_> size_t nvcompdx_get_universal_fatbin_size(nvcompdxDescriptor handle) { size_t fatbin_size{}; detail::checked(nvcompdxGetUniversalFATBINSize(handle, &fatbin_size, L_...), "mathdx", "nvcompdxGetUniversalFATBINSize"); return fatbin_size; }
template <int... L_> const char * nvcompdx_operator_type_to_str(nvcompdxOperatorType op) { auto returned = nvcompdxOperatorTypeToStr(op, L_...); return returned; }
CUDALIB_PASS(nvcompdx_set_operator_int64, nvcompdxSetOperatorInt64, "mathdx", (nvcompdxDescriptor handle, nvcompdxOperatorType op, long long value), handle,op,value)
CUDALIB_PASS(nvcompdx_set_operator_int64s, nvcompdxSetOperatorInt64s, "mathdx", (nvcompdxDescriptor handle, nvcompdxOperatorType op, size_t count, const long long *array), handle,op,count,array)
CUDALIB_PASS(nvcompdx_set_option_str, nvcompdxSetOptionStr, "mathdx", (nvcompdxDescriptor handle, commondxOption opt, const char *value), handle,opt,value)
CUDALIB_PASS(nvcompdx_set_option_strs, nvcompdxSetOptionStrs, "mathdx", (nvcompdxDescriptor handle, commondxOption opt, size_t count, const char *const *values), handle,opt,count,const_cast<const char **>(values))
template <int... L_> const char * nvcompdx_trait_type_to_str(nvcompdxTraitType trait) { auto returned = nvcompdxTraitTypeToStr(trait, L_...); return returned; }
}
