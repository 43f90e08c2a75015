// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_surface_types
#define CUDALIB_header_surface_types
const char* const header_surface_types[] = {
    "cudaBoundaryModeClamp\tint\t1\n"
    "cudaBoundaryModeTrap\tint\t2\n"
    "cudaBoundaryModeZero\tint\t0\n"
    "cudaFormatModeAuto\tint\t1\n"
    "cudaFormatModeForced\tint\t0\n"
    "cudaSurfaceBoundaryMode\ttype\tc_int32\n"
    "cudaSurfaceFormatMode\ttype\tc_int32\n"
    "cudaSurfaceObject_t\ttype\tc_ulonglong\n"
    "cudaSurfaceType1D\tint\t1\n"
    "cudaSurfaceType1DLayered\tint\t241\n"
    "cudaSurfaceType2D\tint\t2\n"
    "cudaSurfaceType2DLayered\tint\t242\n"
    "cudaSurfaceType3D\tint\t3\n"
    "cudaSurfaceTypeCubemap\tint\t12\n"
    "cudaSurfaceTypeCubemapLayered\tint\t252\n",
};
#endif
