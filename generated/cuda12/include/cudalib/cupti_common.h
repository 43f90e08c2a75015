/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_common
#define CUDALIB_GENERATED_cupti_common

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_common.h>)
#include <cupti_common.h>
#else

#include <cudalib/detail/prelude.h>

#define CUPTILP64 1
#define ACTIVITY_RECORD_ALIGNMENT 8


#ifndef CUPTIUTILAPI
#define CUPTIUTILAPI
#endif
#ifndef START_PACKED_ALIGNMENT
#define START_PACKED_ALIGNMENT
#endif
#ifndef END_PACKED_ALIGNMENT
#define END_PACKED_ALIGNMENT
#endif

#endif
#endif
