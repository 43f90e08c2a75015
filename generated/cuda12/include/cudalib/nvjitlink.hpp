// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvJitLink.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvjitlink {
CUDALIB_TYPE(nvJitLinkHandle)
CUDALIB_TYPE(nvJitLinkInputType)
#define CUDALIB_b10c3af1(N_, C_) template <int... L_> size_t N_(nvJitLinkHandle handle) { size_t size{}; detail::checked(C_(handle, &size, L_...), "nvJitLink", #C_); return size; }
CUDALIB_PASS(add_data, nvJitLinkAddData, "nvJitLink", (nvJitLinkHandle handle, nvJitLinkInputType inputType, const void *data, size_t size, const char *name), handle,inputType,const_cast<void *>(data),size,const_cast<char *>(name))
CUDALIB_PASS(add_file, nvJitLinkAddFile, "nvJitLink", (nvJitLinkHandle handle, nvJitLinkInputType inputType, const char *fileName), handle,inputType,const_cast<char *>(fileName))
CUDALIB_PASS(complete, nvJitLinkComplete, "nvJitLink", (nvJitLinkHandle handle), handle)
template <int... L_> Owned<nvJitLinkHandle> create(uint32_t numOptions, const char *const *options) { nvJitLinkHandle handle{}; detail::checked(nvJitLinkCreate(&handle, numOptions, const_cast<const char **>(options), L_...), "nvJitLink", "nvJitLinkCreate"); return Owned<nvJitLinkHandle>(handle, [](auto handle) { nvJitLinkDestroy(&handle); }); }
CUDALIB_PASS(destroy, nvJitLinkDestroy, "nvJitLink", (detail::Ending<nvJitLinkHandle> handle), &handle.raw)
template <int... L_> std::string get_error_log(nvJitLinkHandle handle) { std::string log; size_t log_size{}; detail::checked(nvJitLinkGetErrorLogSize(handle, &log_size, L_...), "nvJitLink", "nvJitLinkGetErrorLogSize"); log.resize(detail::room(log_size)); detail::checked(nvJitLinkGetErrorLog(handle, log.data(), L_...), "nvJitLink", "nvJitLinkGetErrorLog"); detail::cut_at_zero(log); return log; }
CUDALIB_b10c3af1(get_error_log_size,nvJitLinkGetErrorLogSize)
CUDALIB_b10c3af1(get_info_log_size,nvJitLinkGetInfoLogSize)
CUDALIB_b10c3af1(get_linked_cubin_size,nvJitLinkGetLinkedCubinSize)
CUDALIB_b10c3af1(get_linked_ptx_size,nvJitLinkGetLinkedPtxSize)
template <int... L_> std::string get_info_log(nvJitLinkHandle handle) { std::string log; size_t log_size{}; detail::checked(nvJitLinkGetInfoLogSize(handle, &log_size, L_...), "nvJitLink", "nvJitLinkGetInfoLogSize"); log.resize(detail::room(log_size)); detail::checked(nvJitLinkGetInfoLog(handle, log.data(), L_...), "nvJitLink", "nvJitLinkGetInfoLog"); detail::cut_at_zero(log); return log; }
template <int... L_> std::string get_linked_cubin(nvJitLinkHandle handle) { std::string cubin; size_t cubin_size{}; detail::checked(nvJitLinkGetLinkedCubinSize(handle, &cubin_size, L_...), "nvJitLink", "nvJitLinkGetLinkedCubinSize"); cubin.resize(detail::room(cubin_size)); detail::checked(nvJitLinkGetLinkedCubin(handle, cubin.data(), L_...), "nvJitLink", "nvJitLinkGetLinkedCubin"); return cubin; }
template <int... L_> std::string get_linked_ptx(nvJitLinkHandle handle) { std::string ptx; size_t ptx_size{}; detail::checked(nvJitLinkGetLinkedPtxSize(handle, &ptx_size, L_...), "nvJitLink", "nvJitLinkGetLinkedPtxSize"); ptx.resize(detail::room(ptx_size)); detail::checked(nvJitLinkGetLinkedPtx(handle, ptx.data(), L_...), "nvJitLink", "nvJitLinkGetLinkedPtx"); detail::cut_at_zero(ptx); return ptx; }
template <int... L_> auto version() { unsigned int major{}; unsigned int minor{}; detail::checked(nvJitLinkVersion(&major, &minor, L_...), "nvJitLink", "nvJitLinkVersion"); struct Outputs { unsigned int major; unsigned int minor; }; return Outputs{std::move(major), std::move(minor)}; }
}
