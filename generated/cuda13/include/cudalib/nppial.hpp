// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nppi_arithmetic_and_logical_operations.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::npp {
#include "../../../common/include/cudalib/nppial.hpp.inc"
}
