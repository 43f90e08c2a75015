/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_npps
#define CUDALIB_GENERATED_npps

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<npps.h>) && __has_include(<npps_arithmetic_and_logical_operations.h>) && __has_include(<cuda_runtime_api.h>)
#include <npps.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the npps.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>
#include <cudalib/npps_support_functions.h>
#include <cudalib/npps_initialization.h>
#include <cudalib/npps_conversion_functions.h>
#include <cudalib/npps_arithmetic_and_logical_operations.h>
#include <cudalib/npps_statistics_functions.h>
#include <cudalib/npps_filtering_functions.h>




#endif
#endif
