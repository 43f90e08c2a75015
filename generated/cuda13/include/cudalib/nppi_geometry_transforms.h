/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppi_geometry_transforms
#define CUDALIB_GENERATED_nppi_geometry_transforms

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppi_geometry_transforms.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppi_geometry_transforms.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nppi_geometry_transforms.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nppi_geometry_transforms.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nppi_geometry_transforms.h>)
#include <cudalib/any/nppi_geometry_transforms.h>
#endif
#endif
