#pragma once

/// For the steps of a hot path, where each further function would cost twenty instructions.
#ifdef _MSC_VER
#define CUDALIB_ALWAYS_INLINE __forceinline
#else
#define CUDALIB_ALWAYS_INLINE [[gnu::always_inline]] inline
#endif
