/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_texture_types
#define CUDALIB_GENERATED_texture_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<texture_types.h>)
#include <texture_types.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/driver_types.h>

#define cudaTextureType1D 1
#define cudaTextureType2D 2
#define cudaTextureType3D 3
#define cudaTextureTypeCubemap 12
#define cudaTextureType1DLayered 241
#define cudaTextureType2DLayered 242
#define cudaTextureTypeCubemapLayered 252

enum cudaTextureAddressMode {
  cudaAddressModeWrap = 0,
  cudaAddressModeClamp = 1,
  cudaAddressModeMirror = 2,
  cudaAddressModeBorder = 3,
};
enum cudaTextureFilterMode {
  cudaFilterModePoint = 0,
  cudaFilterModeLinear = 1,
};
enum cudaTextureReadMode {
  cudaReadModeElementType = 0,
  cudaReadModeNormalizedFloat = 1,
};
#ifndef CUDALIB_DEFINED_cudaTextureDesc
#define CUDALIB_DEFINED_cudaTextureDesc
struct cudaTextureDesc {
  enum cudaTextureAddressMode addressMode[3];
  enum cudaTextureFilterMode filterMode;
  enum cudaTextureReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned int maxAnisotropy;
  enum cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias;
  float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
  int disableTrilinearOptimization;
  int seamlessCubemap;
};
#endif
typedef unsigned long long cudaTextureObject_t;


#endif
#endif
