/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtiff_version
#define CUDALIB_GENERATED_nvtiff_version

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtiff_version.h>)
#include <nvtiff_version.h>
#else

#include <cudalib/detail/prelude.h>

#define NVTIFF_VER_MAJOR 0
#define NVTIFF_VER_MINOR 8
#define NVTIFF_VER_PATCH 0
#define NVTIFF_VER_BUILD 82



#endif
#endif
