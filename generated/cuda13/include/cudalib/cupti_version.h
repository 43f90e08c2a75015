/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_version
#define CUDALIB_GENERATED_cupti_version

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_version.h>)
#include <cupti_version.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cupti_result.h>

#define CUPTI_API_VERSION 130001


#ifdef __cplusplus
extern "C" {
#endif
CUptiResult cuptiGetVersion(uint32_t *version);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_version.h>)
#include <cudalib/any/cupti_version.h>
#endif
#endif
