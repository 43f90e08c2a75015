/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_builtin_types
#define CUDALIB_GENERATED_builtin_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<builtin_types.h>)
#include <builtin_types.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/device_types.h>
#include <cudalib/driver_types.h>
#include <cudalib/surface_types.h>
#include <cudalib/texture_types.h>
#include <cudalib/vector_types.h>




#endif
#endif
