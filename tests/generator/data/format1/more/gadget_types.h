#pragma once
typedef unsigned long long gadgetAddress;
typedef struct {
  float re, im;
} gadgetComplex;
