/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cufftw
#define CUDALIB_GENERATED_cufftw

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cufftw.h>) && __has_include(<cufft.h>)
#include <cufftw.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cufft.h>

#define FFTW_FORWARD (-1)
#define FFTW_INVERSE 1
#define FFTW_BACKWARD 1
#define FFTW_ESTIMATE 1
#define FFTW_MEASURE 2
#define FFTW_PATIENT 3
#define FFTW_EXHAUSTIVE 4
#define FFTW_WISDOM_ONLY 5
#define FFTW_DESTROY_INPUT 8
#define FFTW_PRESERVE_INPUT 12
#define FFTW_UNALIGNED 16

typedef double fftw_complex[2];
typedef float fftwf_complex[2];
typedef void *fftw_plan;
typedef void *fftwf_plan;
#ifndef CUDALIB_DEFINED_fftw_iodim
#define CUDALIB_DEFINED_fftw_iodim
typedef struct {
  int n;
  int is;
  int os;
} fftw_iodim;
#endif
typedef fftw_iodim fftwf_iodim;
#ifndef CUDALIB_DEFINED_fftw_iodim64
#define CUDALIB_DEFINED_fftw_iodim64
typedef struct {
  ptrdiff_t n;
  ptrdiff_t is;
  ptrdiff_t os;
} fftw_iodim64;
#endif
typedef fftw_iodim64 fftwf_iodim64;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cufftw.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cufftw.h>)
#include <cudalib/any/cufftw.h>
#endif
#endif
