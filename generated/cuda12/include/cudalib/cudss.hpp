// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cudss.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cudss {
#include "../../../common/include/cudalib/cudss.hpp.inc"
}
