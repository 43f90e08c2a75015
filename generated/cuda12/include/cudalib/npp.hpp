// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nppcore.h>
#include <cudalib/detail/short_names.hpp>
#if __has_include(<cudalib/nppial.hpp>)
#include <cudalib/nppial.hpp>
#endif
#if __has_include(<cudalib/nppicc.hpp>)
#include <cudalib/nppicc.hpp>
#endif
#if __has_include(<cudalib/nppidei.hpp>)
#include <cudalib/nppidei.hpp>
#endif
#if __has_include(<cudalib/nppif.hpp>)
#include <cudalib/nppif.hpp>
#endif
#if __has_include(<cudalib/nppig.hpp>)
#include <cudalib/nppig.hpp>
#endif
#if __has_include(<cudalib/nppim.hpp>)
#include <cudalib/nppim.hpp>
#endif
#if __has_include(<cudalib/nppist.hpp>)
#include <cudalib/nppist.hpp>
#endif
#if __has_include(<cudalib/nppisu.hpp>)
#include <cudalib/nppisu.hpp>
#endif
#if __has_include(<cudalib/nppitc.hpp>)
#include <cudalib/nppitc.hpp>
#endif
#if __has_include(<cudalib/npps.hpp>)
#include <cudalib/npps.hpp>
#endif

namespace cudalib::npp {
CUDALIB_TYPE(NppLibraryVersion)
CUDALIB_TYPE(NppStreamContext)
CUDALIB_TYPE(cudaStream_t)
#define CUDALIB_285d687c(N_, C_) template <int... L_> int N_() { auto returned = detail::found(C_(L_...), "npp", #C_); return returned; }
#define CUDALIB_b11d767c(N_, C_) template <int... L_> unsigned int N_() { auto returned = detail::found(C_(L_...), "npp", #C_); return returned; }
template <int... L_> auto get_gpu_device_properties() { int pMaxThreadsPerSM{}; int pMaxThreadsPerBlock{}; int pNumberOfSMs{}; auto returned = detail::found(nppGetGpuDeviceProperties(&pMaxThreadsPerSM, &pMaxThreadsPerBlock, &pNumberOfSMs, L_...), "npp", "nppGetGpuDeviceProperties"); struct Outputs { int result; int pMaxThreadsPerSM; int pMaxThreadsPerBlock; int pNumberOfSMs; }; return Outputs{std::move(returned), std::move(pMaxThreadsPerSM), std::move(pMaxThreadsPerBlock), std::move(pNumberOfSMs)}; }
template <int... L_> const char * get_gpu_name() { auto returned = nppGetGpuName(L_...); return returned; }
CUDALIB_285d687c(get_gpu_num_sms,nppGetGpuNumSMs)
CUDALIB_285d687c(get_max_threads_per_block,nppGetMaxThreadsPerBlock)
CUDALIB_285d687c(get_max_threads_per_sm,nppGetMaxThreadsPerSM)
template <int... L_> const NppLibraryVersion * get_lib_version() { auto returned = detail::found(nppGetLibVersion(L_...), "npp", "nppGetLibVersion"); return returned; }
template <int... L_> cudaStream_t get_stream() { auto returned = detail::found(nppGetStream(L_...), "npp", "nppGetStream"); return returned; }
template <int... L_> NppStreamContext get_stream_context() { NppStreamContext pNppStreamContext{}; detail::checked(nppGetStreamContext(&pNppStreamContext, L_...), "npp", "nppGetStreamContext"); return pNppStreamContext; }
CUDALIB_b11d767c(get_stream_max_threads_per_sm,nppGetStreamMaxThreadsPerSM)
CUDALIB_b11d767c(get_stream_num_sms,nppGetStreamNumSMs)
CUDALIB_PASS(set_stream, nppSetStream, "npp", (cudaStream_t hStream), hStream)
}
