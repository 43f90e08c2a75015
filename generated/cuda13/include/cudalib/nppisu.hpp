// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nppi_support_functions.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::npp {
#include "../../../common/include/cudalib/nppisu.hpp.inc"
}
