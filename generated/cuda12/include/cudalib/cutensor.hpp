// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cutensor.h>
#include <cudalib/cutensor/types.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cutensor {
#include "../../../common/include/cudalib/cutensor.hpp.inc"
}
