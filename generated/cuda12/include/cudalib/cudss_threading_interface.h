/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudss_threading_interface
#define CUDALIB_GENERATED_cudss_threading_interface

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudss_threading_interface.h>)
#include <cudss_threading_interface.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/library_types.h>


typedef void (*cudss_thr_func_t)(int, void *);
#ifndef CUDALIB_DEFINED_cudssThreadingInterface_t
#define CUDALIB_DEFINED_cudssThreadingInterface_t
typedef struct {
  int (*cudssGetMaxThreads)(void);
  void (*cudssParallelFor)(int, int, void *, cudss_thr_func_t);
  int (*cudssThreadingGetProperty)(libraryPropertyType, int *);
} cudssThreadingInterface_t;
#endif


#endif
#endif
