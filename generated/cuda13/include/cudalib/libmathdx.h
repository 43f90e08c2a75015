/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_libmathdx
#define CUDALIB_GENERATED_libmathdx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<libmathdx.h>)
#include <libmathdx.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/libcommondx.h>

#define LIBMATHDX_VER_MAJOR 0
#define LIBMATHDX_VER_MINOR 5
#define LIBMATHDX_VER_PATCH 0
#define LIBMATHDX_COMMIT "e1d05d649e50a34948933db05cd802d917095434"


#ifdef __cplusplus
extern "C" {
#endif
commondxStatusType mathdxGetVersion(int *version);
commondxStatusType mathdxGetVersionEx(int *major, int *minor, int *patch);
commondxStatusType mathdxGetPackageVersion(int *year, int *month, int *patch);
commondxStatusType mathdxGetCommit(const char **commit);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/libmathdx.h>)
#include <cudalib/any/libmathdx.h>
#endif
#endif
