/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_crt_host_defines
#define CUDALIB_GENERATED_crt_host_defines

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<crt/host_defines.h>)
#include <crt/host_defines.h>
#else

#include <cudalib/detail/prelude.h>



#ifndef CUDARTAPI
#define CUDARTAPI
#endif
#ifndef CUDARTAPI_CDECL
#define CUDARTAPI_CDECL
#endif

#endif
#endif
