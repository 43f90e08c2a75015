// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cusparseLt.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cusparselt {
#include "../../../common/include/cudalib/cusparselt.hpp.inc"
}
