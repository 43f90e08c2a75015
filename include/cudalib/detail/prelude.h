/* What the generated headers need when they stand alone. Valid C11 and C++11. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
#define CUDALIB_ALIGNAS(bytes) alignas(bytes)
#define CUDALIB_DEFAULT(value) = value
#else
#include <stdbool.h>
#define CUDALIB_ALIGNAS(bytes) _Alignas(bytes)
#define CUDALIB_DEFAULT(value)
#endif

#ifdef __GNUC__
#define CUDALIB_EXTENSION __extension__
#else
#define CUDALIB_EXTENSION
#endif
