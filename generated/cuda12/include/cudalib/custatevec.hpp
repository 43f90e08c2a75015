// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/custatevec.h>
#include <cudalib/custatevecEx.h>
#include <cudalib/custatevecEx_ext.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::custatevec {
#include "../../../common/include/cudalib/custatevec.hpp.inc"
}
