// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cufft.h>
#include <cudalib/cufftXt.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cufft {
#include "../../../common/include/cudalib/cufft.hpp.inc"
CUDALIB_PASS(xt_set_jit_callback, __cufftXtSetJITCallback_12_7, "cufft", (cufftHandle plan, const char *lto_callback_symbol_name, const void *lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void *const *caller_info), plan,lto_callback_symbol_name,lto_callback_fatbin,lto_callback_fatbin_size,type,const_cast<void **>(caller_info))
}
