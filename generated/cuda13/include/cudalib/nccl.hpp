// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nccl.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nccl {
#include "../../../common/include/cudalib/nccl.hpp.inc"
}
