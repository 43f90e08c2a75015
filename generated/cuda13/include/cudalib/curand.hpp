// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/curand.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::curand {
#include "../../../common/include/cudalib/curand.hpp.inc"
}
