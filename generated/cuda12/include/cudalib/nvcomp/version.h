/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_version
#define CUDALIB_GENERATED_nvcomp_version

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/version.h>)
#include <nvcomp/version.h>
#else

#include <cudalib/detail/prelude.h>

#define NVCOMP_VER_MAJOR 6
#define NVCOMP_VER_MINOR 0
#define NVCOMP_VER_PATCH 0
#define NVCOMP_VER_BUILD 12
#define NVCOMP_VER 6000



#endif
#endif
