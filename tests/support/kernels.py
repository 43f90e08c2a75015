"""What the tests of kernels share."""

import numpy as np
import pytest

import cudalib

needs_nvrtc = pytest.mark.skipif(not cudalib.available("nvrtc"), reason="NVRTC is not installed")


TYPED = """
#include <cuda_bf16.h>
#include <cuda_fp16.h>
struct Particle { float mass; int id; double charge; };
enum Colour { red, green };
__global__ void saxpy(int n, float a, const float* __restrict__ x, float* y) {}
__global__ void nothing() {}
#define TAKES(name, type) __global__ void name(type value) {}
TAKES(f32, float) TAKES(f64, double) TAKES(f16, __half) TAKES(bf16, __nv_bfloat16)
TAKES(i8, signed char) TAKES(u16, unsigned short) TAKES(i32, int) TAKES(u32, unsigned)
TAKES(i64, long long) TAKES(u64, size_t) TAKES(flag, bool) TAKES(letter, char)
TAKES(colour, Colour) TAKES(f32x4, float4) TAKES(f64x2, double2) TAKES(i32x3, int3)
TAKES(particle, Particle) TAKES(particles, Particle*) TAKES(anything, void*)
TAKES(floats, float*) TAKES(reads, const float*) TAKES(quads, float4*) TAKES(pairs, float2*)
TAKES(halves, __half*) TAKES(rows, float**)
"""

PARTICLE = np.dtype([("mass", "f4"), ("id", "i4"), ("charge", "f8")])
