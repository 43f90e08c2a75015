// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cufile.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cufile {
#include "../../../common/include/cudalib/cufile.hpp.inc"
}
