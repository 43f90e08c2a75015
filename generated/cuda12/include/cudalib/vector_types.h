/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_vector_types
#define CUDALIB_GENERATED_vector_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<vector_types.h>)
#include <vector_types.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/crt/host_defines.h>


struct char1;
struct char2;
struct char3;
struct char4;
struct dim3;
struct double1;
struct double2;
struct double3;
struct double4;
struct float1;
struct float2;
struct float3;
struct float4;
struct int1;
struct int2;
struct int3;
struct int4;
struct long1;
struct long2;
struct long3;
struct long4;
struct longlong1;
struct longlong2;
struct longlong3;
struct longlong4;
struct short1;
struct short2;
struct short3;
struct short4;
struct uchar1;
struct uchar2;
struct uchar3;
struct uchar4;
struct uint1;
struct uint2;
struct uint3;
struct uint4;
struct ulong1;
struct ulong2;
struct ulong3;
struct ulong4;
struct ulonglong1;
struct ulonglong2;
struct ulonglong3;
struct ulonglong4;
struct ushort1;
struct ushort2;
struct ushort3;
struct ushort4;
#ifndef CUDALIB_DEFINED_char1
#define CUDALIB_DEFINED_char1
struct char1 {
  signed char x;
};
#endif
#ifndef CUDALIB_DEFINED_uchar1
#define CUDALIB_DEFINED_uchar1
struct uchar1 {
  unsigned char x;
};
#endif
#ifndef CUDALIB_DEFINED_char2
#define CUDALIB_DEFINED_char2
struct char2 {
  CUDALIB_ALIGNAS(2) signed char x;
  signed char y;
};
#endif
#ifndef CUDALIB_DEFINED_uchar2
#define CUDALIB_DEFINED_uchar2
struct uchar2 {
  CUDALIB_ALIGNAS(2) unsigned char x;
  unsigned char y;
};
#endif
#ifndef CUDALIB_DEFINED_char3
#define CUDALIB_DEFINED_char3
struct char3 {
  signed char x;
  signed char y;
  signed char z;
};
#endif
#ifndef CUDALIB_DEFINED_uchar3
#define CUDALIB_DEFINED_uchar3
struct uchar3 {
  unsigned char x;
  unsigned char y;
  unsigned char z;
};
#endif
#ifndef CUDALIB_DEFINED_char4
#define CUDALIB_DEFINED_char4
struct char4 {
  CUDALIB_ALIGNAS(4) signed char x;
  signed char y;
  signed char z;
  signed char w;
};
#endif
#ifndef CUDALIB_DEFINED_uchar4
#define CUDALIB_DEFINED_uchar4
struct uchar4 {
  CUDALIB_ALIGNAS(4) unsigned char x;
  unsigned char y;
  unsigned char z;
  unsigned char w;
};
#endif
#ifndef CUDALIB_DEFINED_short1
#define CUDALIB_DEFINED_short1
struct short1 {
  short x;
};
#endif
#ifndef CUDALIB_DEFINED_ushort1
#define CUDALIB_DEFINED_ushort1
struct ushort1 {
  unsigned short x;
};
#endif
#ifndef CUDALIB_DEFINED_short2
#define CUDALIB_DEFINED_short2
struct short2 {
  CUDALIB_ALIGNAS(4) short x;
  short y;
};
#endif
#ifndef CUDALIB_DEFINED_ushort2
#define CUDALIB_DEFINED_ushort2
struct ushort2 {
  CUDALIB_ALIGNAS(4) unsigned short x;
  unsigned short y;
};
#endif
#ifndef CUDALIB_DEFINED_short3
#define CUDALIB_DEFINED_short3
struct short3 {
  short x;
  short y;
  short z;
};
#endif
#ifndef CUDALIB_DEFINED_ushort3
#define CUDALIB_DEFINED_ushort3
struct ushort3 {
  unsigned short x;
  unsigned short y;
  unsigned short z;
};
#endif
#ifndef CUDALIB_DEFINED_short4
#define CUDALIB_DEFINED_short4
struct short4 {
  CUDALIB_ALIGNAS(8) short x;
  short y;
  short z;
  short w;
};
#endif
#ifndef CUDALIB_DEFINED_ushort4
#define CUDALIB_DEFINED_ushort4
struct ushort4 {
  CUDALIB_ALIGNAS(8) unsigned short x;
  unsigned short y;
  unsigned short z;
  unsigned short w;
};
#endif
#ifndef CUDALIB_DEFINED_int1
#define CUDALIB_DEFINED_int1
struct int1 {
  int x;
};
#endif
#ifndef CUDALIB_DEFINED_uint1
#define CUDALIB_DEFINED_uint1
struct uint1 {
  unsigned int x;
};
#endif
#ifndef CUDALIB_DEFINED_int2
#define CUDALIB_DEFINED_int2
struct int2 {
  CUDALIB_ALIGNAS(8) int x;
  int y;
};
#endif
#ifndef CUDALIB_DEFINED_uint2
#define CUDALIB_DEFINED_uint2
struct uint2 {
  CUDALIB_ALIGNAS(8) unsigned int x;
  unsigned int y;
};
#endif
#ifndef CUDALIB_DEFINED_int3
#define CUDALIB_DEFINED_int3
struct int3 {
  int x;
  int y;
  int z;
};
#endif
#ifndef CUDALIB_DEFINED_uint3
#define CUDALIB_DEFINED_uint3
struct uint3 {
  unsigned int x;
  unsigned int y;
  unsigned int z;
};
#endif
#ifndef CUDALIB_DEFINED_int4
#define CUDALIB_DEFINED_int4
struct int4 {
  CUDALIB_ALIGNAS(16) int x;
  int y;
  int z;
  int w;
};
#endif
#ifndef CUDALIB_DEFINED_uint4
#define CUDALIB_DEFINED_uint4
struct uint4 {
  CUDALIB_ALIGNAS(16) unsigned int x;
  unsigned int y;
  unsigned int z;
  unsigned int w;
};
#endif
#ifndef CUDALIB_DEFINED_long1
#define CUDALIB_DEFINED_long1
struct long1 {
  long x;
};
#endif
#ifndef CUDALIB_DEFINED_ulong1
#define CUDALIB_DEFINED_ulong1
struct ulong1 {
  unsigned long x;
};
#endif
#ifndef CUDALIB_DEFINED_long2
#define CUDALIB_DEFINED_long2
struct long2 {
  CUDALIB_ALIGNAS(sizeof(long) == 8 ? 16 : 8) long x;
  long y;
};
#endif
#ifndef CUDALIB_DEFINED_ulong2
#define CUDALIB_DEFINED_ulong2
struct ulong2 {
  CUDALIB_ALIGNAS(sizeof(long) == 8 ? 16 : 8) unsigned long x;
  unsigned long y;
};
#endif
#ifndef CUDALIB_DEFINED_long3
#define CUDALIB_DEFINED_long3
struct long3 {
  long x;
  long y;
  long z;
};
#endif
#ifndef CUDALIB_DEFINED_ulong3
#define CUDALIB_DEFINED_ulong3
struct ulong3 {
  unsigned long x;
  unsigned long y;
  unsigned long z;
};
#endif
#ifndef CUDALIB_DEFINED_long4
#define CUDALIB_DEFINED_long4
struct long4 {
  CUDALIB_ALIGNAS(16) long x;
  long y;
  long z;
  long w;
};
#endif
#ifndef CUDALIB_DEFINED_ulong4
#define CUDALIB_DEFINED_ulong4
struct ulong4 {
  CUDALIB_ALIGNAS(16) unsigned long x;
  unsigned long y;
  unsigned long z;
  unsigned long w;
};
#endif
#ifndef CUDALIB_DEFINED_float1
#define CUDALIB_DEFINED_float1
struct float1 {
  float x;
};
#endif
#ifndef CUDALIB_DEFINED_float2
#define CUDALIB_DEFINED_float2
struct float2 {
  CUDALIB_ALIGNAS(8) float x;
  float y;
};
#endif
#ifndef CUDALIB_DEFINED_float3
#define CUDALIB_DEFINED_float3
struct float3 {
  float x;
  float y;
  float z;
};
#endif
#ifndef CUDALIB_DEFINED_float4
#define CUDALIB_DEFINED_float4
struct float4 {
  CUDALIB_ALIGNAS(16) float x;
  float y;
  float z;
  float w;
};
#endif
#ifndef CUDALIB_DEFINED_longlong1
#define CUDALIB_DEFINED_longlong1
struct longlong1 {
  long long x;
};
#endif
#ifndef CUDALIB_DEFINED_ulonglong1
#define CUDALIB_DEFINED_ulonglong1
struct ulonglong1 {
  unsigned long long x;
};
#endif
#ifndef CUDALIB_DEFINED_longlong2
#define CUDALIB_DEFINED_longlong2
struct longlong2 {
  CUDALIB_ALIGNAS(16) long long x;
  long long y;
};
#endif
#ifndef CUDALIB_DEFINED_ulonglong2
#define CUDALIB_DEFINED_ulonglong2
struct ulonglong2 {
  CUDALIB_ALIGNAS(16) unsigned long long x;
  unsigned long long y;
};
#endif
#ifndef CUDALIB_DEFINED_longlong3
#define CUDALIB_DEFINED_longlong3
struct longlong3 {
  long long x;
  long long y;
  long long z;
};
#endif
#ifndef CUDALIB_DEFINED_ulonglong3
#define CUDALIB_DEFINED_ulonglong3
struct ulonglong3 {
  unsigned long long x;
  unsigned long long y;
  unsigned long long z;
};
#endif
#ifndef CUDALIB_DEFINED_longlong4
#define CUDALIB_DEFINED_longlong4
struct longlong4 {
  CUDALIB_ALIGNAS(16) long long x;
  long long y;
  long long z;
  long long w;
};
#endif
#ifndef CUDALIB_DEFINED_ulonglong4
#define CUDALIB_DEFINED_ulonglong4
struct ulonglong4 {
  CUDALIB_ALIGNAS(16) unsigned long long x;
  unsigned long long y;
  unsigned long long z;
  unsigned long long w;
};
#endif
#ifndef CUDALIB_DEFINED_double1
#define CUDALIB_DEFINED_double1
struct double1 {
  double x;
};
#endif
#ifndef CUDALIB_DEFINED_double2
#define CUDALIB_DEFINED_double2
struct double2 {
  CUDALIB_ALIGNAS(16) double x;
  double y;
};
#endif
#ifndef CUDALIB_DEFINED_double3
#define CUDALIB_DEFINED_double3
struct double3 {
  double x;
  double y;
  double z;
};
#endif
#ifndef CUDALIB_DEFINED_double4
#define CUDALIB_DEFINED_double4
struct double4 {
  CUDALIB_ALIGNAS(16) double x;
  double y;
  double z;
  double w;
};
#endif
typedef struct char1 char1;
typedef struct uchar1 uchar1;
typedef struct char2 char2;
typedef struct uchar2 uchar2;
typedef struct char3 char3;
typedef struct uchar3 uchar3;
typedef struct char4 char4;
typedef struct uchar4 uchar4;
typedef struct short1 short1;
typedef struct ushort1 ushort1;
typedef struct short2 short2;
typedef struct ushort2 ushort2;
typedef struct short3 short3;
typedef struct ushort3 ushort3;
typedef struct short4 short4;
typedef struct ushort4 ushort4;
typedef struct int1 int1;
typedef struct uint1 uint1;
typedef struct int2 int2;
typedef struct uint2 uint2;
typedef struct int3 int3;
typedef struct uint3 uint3;
typedef struct int4 int4;
typedef struct uint4 uint4;
typedef struct long1 long1;
typedef struct ulong1 ulong1;
typedef struct long2 long2;
typedef struct ulong2 ulong2;
typedef struct long3 long3;
typedef struct ulong3 ulong3;
typedef struct long4 long4;
typedef struct ulong4 ulong4;
typedef struct float1 float1;
typedef struct float2 float2;
typedef struct float3 float3;
typedef struct float4 float4;
typedef struct longlong1 longlong1;
typedef struct ulonglong1 ulonglong1;
typedef struct longlong2 longlong2;
typedef struct ulonglong2 ulonglong2;
typedef struct longlong3 longlong3;
typedef struct ulonglong3 ulonglong3;
typedef struct longlong4 longlong4;
typedef struct ulonglong4 ulonglong4;
typedef struct double1 double1;
typedef struct double2 double2;
typedef struct double3 double3;
typedef struct double4 double4;
#ifndef CUDALIB_DEFINED_dim3
#define CUDALIB_DEFINED_dim3
struct dim3 {
  unsigned int x;
  unsigned int y;
  unsigned int z;
  #ifdef __cplusplus
  constexpr dim3(unsigned nx = 1, unsigned ny = 1, unsigned nz = 1) : x(nx), y(ny), z(nz) {}
  constexpr dim3(uint3 extent) : dim3(extent.x, extent.y, extent.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
  #endif
};
#endif
typedef struct dim3 dim3;


#endif
#endif
