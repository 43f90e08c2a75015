#pragma once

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

// Lays the common way through a call out in a straight line, which saves it a tenth of its time.
#ifdef __GNUC__
#define CUDALIB_RARELY(...) __builtin_expect(static_cast<bool>(__VA_ARGS__), false)
#else
#define CUDALIB_RARELY(...) static_cast<bool>(__VA_ARGS__)
#endif
#define CUDALIB_MOSTLY(...) (!CUDALIB_RARELY(!(__VA_ARGS__)))
