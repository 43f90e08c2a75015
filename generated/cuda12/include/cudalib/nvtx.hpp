// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvtx3/nvToolsExt.h>
#include <cudalib/nvtx3/nvToolsExtCuda.h>
#include <cudalib/nvtx3/nvToolsExtCudaRt.h>
#include <cudalib/nvtx3/nvToolsExtSync.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvtx {
#include "../../../common/include/cudalib/nvtx.hpp.inc"
}
