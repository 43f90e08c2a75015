// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cusolverMg.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cusolver {
#include "../../../common/include/cudalib/cusolverMg.hpp.inc"
}
