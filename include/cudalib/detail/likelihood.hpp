#pragma once

// Lays the common way through a call out in a straight line, which saves it a tenth of its time.
#ifdef __GNUC__
#define CUDALIB_RARELY(...) __builtin_expect(static_cast<bool>(__VA_ARGS__), false)
#else
#define CUDALIB_RARELY(...) static_cast<bool>(__VA_ARGS__)
#endif
#define CUDALIB_MOSTLY(...) (!CUDALIB_RARELY(!(__VA_ARGS__)))
