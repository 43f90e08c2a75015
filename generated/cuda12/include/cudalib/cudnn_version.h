/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudnn_version
#define CUDALIB_GENERATED_cudnn_version

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudnn_version.h>)
#include <cudnn_version.h>
#else

#include <cudalib/detail/prelude.h>

#define CUDNN_MAJOR 9
#define CUDNN_MINOR 19
#define CUDNN_PATCHLEVEL 0
#define CUDNN_VERSION 91900
#define CUDNN_MAX_SM_MAJOR_NUMBER 12
#define CUDNN_MAX_SM_MINOR_NUMBER 1
#define CUDNN_MAX_DEVICE_VERSION 1210



#endif
#endif
