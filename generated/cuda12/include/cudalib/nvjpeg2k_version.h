/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvjpeg2k_version
#define CUDALIB_GENERATED_nvjpeg2k_version

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvjpeg2k_version.h>)
#include <nvjpeg2k_version.h>
#else

#include <cudalib/detail/prelude.h>

#define NVJPEG2K_VER_MAJOR 0
#define NVJPEG2K_VER_MINOR 12
#define NVJPEG2K_VER_PATCH 0
#define NVJPEG2K_VER_BUILD 58



#endif
#endif
