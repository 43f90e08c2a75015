// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvjpeg2k.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvjpeg2k {
#include "../../../common/include/cudalib/nvjpeg2k.hpp.inc"
}
