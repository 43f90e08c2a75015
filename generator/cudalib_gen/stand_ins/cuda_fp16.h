#pragma once
#include "vector_types.h"
typedef struct __attribute__((aligned(2))) __half {
  unsigned short bits;
} __half;
typedef struct __attribute__((aligned(4))) __half2 {
  __half x, y;
} __half2;
typedef __half half;
typedef __half2 half2;
