/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_libmathdx
#define CUDALIB_GENERATED_libmathdx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<libmathdx.h>)
#include <libmathdx.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/libcommondx.h>

#define LIBMATHDX_VER_MAJOR 0
#define LIBMATHDX_VER_MINOR 3
#define LIBMATHDX_VER_PATCH 1
#define LIBMATHDX_COMMIT "8412a54a363b8729cd9f8de3d7fa6788c8e7b4b7"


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
