/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppi_threshold_and_compare_operations
#define CUDALIB_GENERATED_nppi_threshold_and_compare_operations

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppi_threshold_and_compare_operations.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppi_threshold_and_compare_operations.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nppi_threshold_and_compare_operations.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nppi_threshold_and_compare_operations.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nppi_threshold_and_compare_operations.h>)
#include <cudalib/any/nppi_threshold_and_compare_operations.h>
#endif
#endif
