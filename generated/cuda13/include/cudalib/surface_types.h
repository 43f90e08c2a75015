/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_surface_types
#define CUDALIB_GENERATED_surface_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<surface_types.h>)
#include <surface_types.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/driver_types.h>

#define cudaSurfaceType1D 1
#define cudaSurfaceType2D 2
#define cudaSurfaceType3D 3
#define cudaSurfaceTypeCubemap 12
#define cudaSurfaceType1DLayered 241
#define cudaSurfaceType2DLayered 242
#define cudaSurfaceTypeCubemapLayered 252

enum cudaSurfaceBoundaryMode {
  cudaBoundaryModeZero = 0,
  cudaBoundaryModeClamp = 1,
  cudaBoundaryModeTrap = 2,
};
enum cudaSurfaceFormatMode {
  cudaFormatModeForced = 0,
  cudaFormatModeAuto = 1,
};
typedef unsigned long long cudaSurfaceObject_t;


#endif
#endif
