/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_npp
#define CUDALIB_GENERATED_npp

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<npp.h>) && __has_include(<nppcore.h>) && __has_include(<cuda_runtime_api.h>) && __has_include(<nppi_support_functions.h>) && __has_include(<nppi_data_exchange_and_initialization.h>) && __has_include(<nppi_arithmetic_and_logical_operations.h>) && __has_include(<nppi_color_conversion.h>) && __has_include(<nppi_threshold_and_compare_operations.h>) && __has_include(<nppi_morphological_operations.h>) && __has_include(<nppi_filtering_functions.h>) && __has_include(<nppi_statistics_functions.h>) && __has_include(<nppi_geometry_transforms.h>) && __has_include(<npps_arithmetic_and_logical_operations.h>)
#include <npp.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the npp.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>
#include <cudalib/nppcore.h>
#include <cudalib/nppi.h>
#include <cudalib/npps.h>

#define NPP_VER_MAJOR 12
#define NPP_VER_MINOR 4
#define NPP_VER_PATCH 1
#define NPP_VER_BUILD 87
#define NPP_VERSION 12401
#define NPP_VERSION_MAJOR 12
#define NPP_VERSION_MINOR 4
#define NPP_VERSION_PATCH 1
#define NPP_VERSION_BUILD 87



#endif
#endif
