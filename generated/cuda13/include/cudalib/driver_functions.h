/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_driver_functions
#define CUDALIB_GENERATED_driver_functions

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<driver_functions.h>)
#include <driver_functions.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/builtin_types.h>
#include <cudalib/crt/host_defines.h>
#include <cudalib/driver_types.h>



static inline struct cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  struct cudaExtent made = {width, height, depth};
  return made;
}
static inline struct cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  struct cudaPos made = {x, y, z};
  return made;
}
static inline struct cudaPitchedPtr make_cudaPitchedPtr(void* data, size_t pitch, size_t width,
                                                        size_t height) {
  struct cudaPitchedPtr made = {data, pitch, width, height};
  return made;
}

#endif
#endif
