#pragma once
#include "vector_types.h"
typedef struct __attribute__((aligned(2))) __nv_bfloat16 {
  unsigned short bits;
} __nv_bfloat16;
typedef __nv_bfloat16 nv_bfloat16;
