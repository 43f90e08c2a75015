// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cutensornet.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cutensornet {
#include "../../../common/include/cudalib/cutensornet.hpp.inc"
}
