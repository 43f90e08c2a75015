#include <math.h>
#define CUDALIB_COMPLEX(C, Real, f)                                   \
  static inline C make_##C(Real re, Real im) {                        \
    C made = {re, im};                                                \
    return made;                                                      \
  }                                                                   \
  static inline Real cuCreal##f(C z) { return z.x; }                  \
  static inline Real cuCimag##f(C z) { return z.y; }                  \
  static inline C cuConj##f(C z) { return make_##C(z.x, -z.y); }      \
  static inline C cuCadd##f(C a, C b) { return make_##C(a.x + b.x, a.y + b.y); } \
  static inline C cuCsub##f(C a, C b) { return make_##C(a.x - b.x, a.y - b.y); } \
  static inline C cuCmul##f(C a, C b) {                               \
    return make_##C(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);    \
  }                                                                   \
  static inline Real cuCabs##f(C z) { return hypot##f(z.x, z.y); }    \
  static inline C cuCdiv##f(C a, C b) {                               \
    const Real length = cuCabs##f(b); /* never squared, which could overflow */ \
    const C turned = cuCmul##f(a, make_##C(b.x / length, -b.y / length)); \
    return make_##C(turned.x / length, turned.y / length);            \
  }
CUDALIB_COMPLEX(cuFloatComplex, float, f)
CUDALIB_COMPLEX(cuDoubleComplex, double, )
#undef CUDALIB_COMPLEX
static inline cuComplex make_cuComplex(float re, float im) { return make_cuFloatComplex(re, im); }
