// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cufftw.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cufftw {
#include "../../../common/include/cudalib/cufftw.hpp.inc"
}
