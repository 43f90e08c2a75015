#include <cstddef>

#include "compute/transfer/elementwise.hpp"

namespace cudalib::compute::detail {

static_assert(offsetof(KernelArguments, source_type) == 32 &&
              offsetof(KernelArguments, rank) == 40 && offsetof(KernelArguments, axes) == 48 &&
              sizeof(KernelArguments) == 816);
static_assert(static_cast<int>(Dtype::int8) == 1 && static_cast<int>(Dtype::uint8) == 5 &&
              static_cast<int>(Dtype::float16) == 9 && static_cast<int>(Dtype::complex128) == 14);

// One thread an element, which it holds as two doubles whatever the types.
const char* const elementwise_ptx = R"(
.version 6.0
.target sm_50
.address_size 64

.visible .entry cudalib_convert(.param .align 8 .b8 arguments[816]) {
  .reg .pred %p;
  .reg .b16 %half;
  .reg .b32 %block, %threads, %thread, %source_type, %target_type, %bits;
  .reg .b64 %index, %count, %source, %target, %rank, %axis, %extent, %rest, %stride, %wide, %high;
  .reg .f32 %single;
  .reg .f64 %re, %im, %scale;

  mov.u32 %block, %ctaid.x;
  mov.u32 %threads, %ntid.x;
  mov.u32 %thread, %tid.x;
  cvt.u64.u32 %index, %thread;
  mad.wide.u32 %index, %block, %threads, %index;
  ld.param.u64 %count, [arguments+16];
  setp.ge.u64 %p, %index, %count;
  @%p ret;

  ld.param.u64 %source, [arguments];
  ld.param.u64 %target, [arguments+8];
  ld.param.u64 %rank, [arguments+40];
  mov.u64 %axis, arguments;
next_axis:
  mov.u64 %rest, 0;
  sub.u64 %rank, %rank, 1;
  setp.eq.u64 %p, %rank, 0;
  @%p bra step;  // the slowest axis needs no division
  ld.param.u64 %extent, [%axis+48];
  div.u64 %rest, %index, %extent;
  mul.lo.u64 %extent, %rest, %extent;
  sub.u64 %index, %index, %extent;
step:
  ld.param.s64 %stride, [%axis+56];
  mad.lo.s64 %source, %index, %stride, %source;
  ld.param.s64 %stride, [%axis+64];
  mad.lo.s64 %target, %index, %stride, %target;
  mov.u64 %index, %rest;
  add.u64 %axis, %axis, 24;
  @!%p bra next_axis;

  ld.param.s32 %source_type, [arguments+32];
  ld.param.s32 %target_type, [arguments+36];
  setp.lt.s32 %p, %target_type, 0;
  @%p bra raw;

  mov.f64 %im, 0d0000000000000000;
  setp.eq.s32 %p, %source_type, 13;  @%p bra load_complex64;
  setp.eq.s32 %p, %source_type, 11;  @%p bra load_float32;
  setp.eq.s32 %p, %source_type, 14;  @%p bra load_complex128;
  setp.eq.s32 %p, %source_type, 12;  @%p bra load_float64;
  setp.eq.s32 %p, %source_type, 10;  @%p bra load_bfloat16;
  setp.eq.s32 %p, %source_type, 9;   @%p bra load_float16;
  setp.eq.s32 %p, %source_type, 8;   @%p bra load_uint64;
  mov.u64 %wide, 0;
  setp.eq.s32 %p, %source_type, 7;   @%p ld.global.u32 %wide, [%source];
  setp.eq.s32 %p, %source_type, 6;   @%p ld.global.u16 %wide, [%source];
  setp.eq.s32 %p, %source_type, 5;   @%p ld.global.u8 %wide, [%source];
  setp.eq.s32 %p, %source_type, 4;   @%p ld.global.s64 %wide, [%source];
  setp.eq.s32 %p, %source_type, 3;   @%p ld.global.s32 %wide, [%source];
  setp.eq.s32 %p, %source_type, 2;   @%p ld.global.s16 %wide, [%source];
  setp.eq.s32 %p, %source_type, 1;   @%p ld.global.s8 %wide, [%source];
  setp.eq.s32 %p, %source_type, 0;   @%p ld.global.u8 %wide, [%source];
  @%p min.u64 %wide, %wide, 1;
  cvt.rn.f64.s64 %re, %wide;
  bra store;
load_uint64:
  ld.global.u64 %wide, [%source];
  cvt.rn.f64.u64 %re, %wide;
  bra store;
load_float16:
  ld.global.b16 %half, [%source];
  cvt.f32.f16 %single, %half;
  bra widen;
load_bfloat16:
  ld.global.u16 %bits, [%source];
  shl.b32 %bits, %bits, 16;
  mov.b32 %single, %bits;
  bra widen;
load_complex128:
  ld.global.f64 %im, [%source+8];
load_float64:
  ld.global.f64 %re, [%source];
  bra store;
load_complex64:
  ld.global.f32 %single, [%source+4];
  cvt.f64.f32 %im, %single;
load_float32:
  ld.global.f32 %single, [%source];
widen:
  cvt.f64.f32 %re, %single;

store:
  ld.param.f64 %scale, [arguments+24];
  mul.f64 %re, %re, %scale;
  mul.f64 %im, %im, %scale;
  setp.eq.s32 %p, %target_type, 14;  @%p bra store_complex128;
  setp.eq.s32 %p, %target_type, 12;  @%p bra store_float64;
  setp.eq.s32 %p, %target_type, 11;  @%p bra store_float32;
  cvt.rn.f32.f64 %single, %im;
  st.global.f32 [%target+4], %single;
store_float32:
  cvt.rn.f32.f64 %single, %re;
  st.global.f32 [%target], %single;
  ret;
store_complex128:
  st.global.f64 [%target+8], %im;
store_float64:
  st.global.f64 [%target], %re;
  ret;

raw:
  setp.eq.s32 %p, %source_type, 1;
  @%p ld.global.u8 %bits, [%source];
  @%p st.global.u8 [%target], %bits;
  setp.eq.s32 %p, %source_type, 2;
  @%p ld.global.u16 %bits, [%source];
  @%p st.global.u16 [%target], %bits;
  setp.eq.s32 %p, %source_type, 4;
  @%p ld.global.u32 %bits, [%source];
  @%p st.global.u32 [%target], %bits;
  setp.eq.s32 %p, %source_type, 8;
  @%p ld.global.u64 %wide, [%source];
  @%p st.global.u64 [%target], %wide;
  setp.eq.s32 %p, %source_type, 16;
  @%p ld.global.v2.u64 {%wide, %high}, [%source];
  @%p st.global.v2.u64 [%target], {%wide, %high};
  ret;
}

.visible .entry cudalib_multiply(.param .align 8 .b8 arguments[816]) {
  .reg .pred %p, %double;
  .reg .b32 %block, %threads, %thread, %type;
  .reg .b64 %index, %count, %source, %target, %size;
  .reg .f32 %x, %y;
  .reg .f64 %a, %b, %c, %d, %re, %im;

  mov.u32 %block, %ctaid.x;
  mov.u32 %threads, %ntid.x;
  mov.u32 %thread, %tid.x;
  cvt.u64.u32 %index, %thread;
  mad.wide.u32 %index, %block, %threads, %index;
  ld.param.u64 %count, [arguments+16];
  setp.ge.u64 %p, %index, %count;
  @%p ret;

  ld.param.s32 %type, [arguments+36];
  setp.eq.s32 %double, %type, 14;
  selp.u64 %size, 16, 8, %double;
  ld.param.u64 %source, [arguments];
  ld.param.u64 %target, [arguments+8];
  mad.lo.u64 %source, %index, %size, %source;
  mad.lo.u64 %target, %index, %size, %target;
  @%double bra load_double;
  ld.global.v2.f32 {%x, %y}, [%source];
  cvt.f64.f32 %a, %x;
  cvt.f64.f32 %b, %y;
  ld.global.v2.f32 {%x, %y}, [%target];
  cvt.f64.f32 %c, %x;
  cvt.f64.f32 %d, %y;
  bra product;
load_double:
  ld.global.v2.f64 {%a, %b}, [%source];
  ld.global.v2.f64 {%c, %d}, [%target];
product:
  mul.f64 %re, %b, %d;
  neg.f64 %re, %re;
  fma.rn.f64 %re, %a, %c, %re;
  mul.f64 %im, %b, %c;
  fma.rn.f64 %im, %a, %d, %im;
  cvt.rn.f32.f64 %x, %re;
  cvt.rn.f32.f64 %y, %im;
  @%double st.global.v2.f64 [%target], {%re, %im};
  @!%double st.global.v2.f32 [%target], {%x, %y};
  ret;
}
)";

}  // namespace cudalib::compute::detail
