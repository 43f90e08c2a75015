// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvrtc.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvrtc {
#include "../../../common/include/cudalib/nvrtc.hpp.inc"
template <int... L_> std::string get_nvvm(nvrtcProgram prog) { std::string nvvm; size_t nvvm_size{}; detail::checked(nvrtcGetNVVMSize(prog, &nvvm_size, L_...), "nvrtc", "nvrtcGetNVVMSize"); nvvm.resize(detail::room(nvvm_size)); detail::checked(nvrtcGetNVVM(prog, nvvm.data(), L_...), "nvrtc", "nvrtcGetNVVM"); return nvvm; }
template <int... L_> size_t get_nvvm_size(nvrtcProgram prog) { size_t nvvmSizeRet{}; detail::checked(nvrtcGetNVVMSize(prog, &nvvmSizeRet, L_...), "nvrtc", "nvrtcGetNVVMSize"); return nvvmSizeRet; }
}
