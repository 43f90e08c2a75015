// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvFatbin.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvfatbin {
CUDALIB_TYPE(nvFatbinHandle)
CUDALIB_TYPE(nvFatbinResult)
CUDALIB_PASS(add_cubin, nvFatbinAddCubin, "nvfatbin", (nvFatbinHandle handle, const void *code, size_t size, const char *arch, const char *identifier), handle,code,size,arch,identifier)
CUDALIB_PASS(add_index, nvFatbinAddIndex, "nvfatbin", (nvFatbinHandle handle, const void *code, size_t size, const char *identifier), handle,code,size,identifier)
CUDALIB_PASS(add_ltoir, nvFatbinAddLTOIR, "nvfatbin", (nvFatbinHandle handle, const void *code, size_t size, const char *arch, const char *identifier, const char *optionsCmdLine), handle,code,size,arch,identifier,optionsCmdLine)
CUDALIB_PASS(add_ptx, nvFatbinAddPTX, "nvfatbin", (nvFatbinHandle handle, const char *code, size_t size, const char *arch, const char *identifier, const char *optionsCmdLine), handle,code,size,arch,identifier,optionsCmdLine)
CUDALIB_PASS(add_reloc, nvFatbinAddReloc, "nvfatbin", (nvFatbinHandle handle, const void *code, size_t size), handle,code,size)
template <int... L_> Owned<nvFatbinHandle> create(const char *const *options, size_t optionsCount) { nvFatbinHandle handle_indirect{}; detail::checked(nvFatbinCreate(&handle_indirect, const_cast<const char **>(options), optionsCount, L_...), "nvfatbin", "nvFatbinCreate"); return Owned<nvFatbinHandle>(handle_indirect, [](auto handle) { nvFatbinDestroy(&handle); }); }
CUDALIB_PASS(destroy, nvFatbinDestroy, "nvfatbin", (detail::Ending<nvFatbinHandle> handle_indirect), &handle_indirect.raw)
template <int... L_> std::string get(nvFatbinHandle handle) { std::string buffer; size_t buffer_size{}; detail::checked(nvFatbinSize(handle, &buffer_size, L_...), "nvfatbin", "nvFatbinSize"); buffer.resize(detail::room(buffer_size)); detail::checked(nvFatbinGet(handle, buffer.data(), L_...), "nvfatbin", "nvFatbinGet"); return buffer; }
template <int... L_> const char * get_error_string(nvFatbinResult result) { auto returned = nvFatbinGetErrorString(result, L_...); return returned; }
template <int... L_> size_t size(nvFatbinHandle handle) { size_t size{}; detail::checked(nvFatbinSize(handle, &size, L_...), "nvfatbin", "nvFatbinSize"); return size; }
template <int... L_> auto version() { unsigned int major{}; unsigned int minor{}; detail::checked(nvFatbinVersion(&major, &minor, L_...), "nvfatbin", "nvFatbinVersion"); struct Outputs { unsigned int major; unsigned int minor; }; return Outputs{std::move(major), std::move(minor)}; }
}
