#pragma once

#include <cudalib/detail/likelihood.hpp>

/// For the steps of a hot path, where each further function would cost twenty instructions.
#ifdef _MSC_VER
#define CUDALIB_ALWAYS_INLINE __forceinline
#else
#define CUDALIB_ALWAYS_INLINE [[gnu::always_inline]] inline
#endif

/// For a definition in an archive, whose place another object may take, in any order of linking.
#ifdef __ELF__
#define CUDALIB_REPLACEABLE __attribute__((weak))
#else
#define CUDALIB_REPLACEABLE
#endif
