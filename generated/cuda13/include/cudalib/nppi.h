/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppi
#define CUDALIB_GENERATED_nppi

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppi.h>) && __has_include(<nppi_support_functions.h>) && __has_include(<nppi_data_exchange_and_initialization.h>) && __has_include(<nppi_arithmetic_and_logical_operations.h>) && __has_include(<nppi_color_conversion.h>) && __has_include(<nppi_threshold_and_compare_operations.h>) && __has_include(<nppi_morphological_operations.h>) && __has_include(<nppi_filtering_functions.h>) && __has_include(<nppi_statistics_functions.h>) && __has_include(<nppi_geometry_transforms.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppi.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nppi.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>
#include <cudalib/nppi_support_functions.h>
#include <cudalib/nppi_data_exchange_and_initialization.h>
#include <cudalib/nppi_arithmetic_and_logical_operations.h>
#include <cudalib/nppi_color_conversion.h>
#include <cudalib/nppi_threshold_and_compare_operations.h>
#include <cudalib/nppi_morphological_operations.h>
#include <cudalib/nppi_filtering_functions.h>
#include <cudalib/nppi_statistics_functions.h>
#include <cudalib/nppi_linear_transforms.h>
#include <cudalib/nppi_geometry_transforms.h>




#endif
#endif
