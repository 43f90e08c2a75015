// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/npps_arithmetic_and_logical_operations.h>
#include <cudalib/npps_conversion_functions.h>
#include <cudalib/npps_filtering_functions.h>
#include <cudalib/npps_initialization.h>
#include <cudalib/npps_statistics_functions.h>
#include <cudalib/npps_support_functions.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::npp {
#include "../../../common/include/cudalib/npps.hpp.inc"
template <int... L_> size_t s_integral_get_buffer_size_32s(size_t nLength) { size_t hpBufferSize{}; detail::checked(nppsIntegralGetBufferSize_32s(nLength, &hpBufferSize, L_...), "npps", "nppsIntegralGetBufferSize_32s"); return hpBufferSize; }
}
