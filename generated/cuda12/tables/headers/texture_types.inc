// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_texture_types
#define CUDALIB_header_texture_types
const char* const header_texture_types[] = {
    "cudaAddressModeBorder\tint\t3\n"
    "cudaAddressModeClamp\tint\t1\n"
    "cudaAddressModeMirror\tint\t2\n"
    "cudaAddressModeWrap\tint\t0\n"
    "cudaFilterModeLinear\tint\t1\n"
    "cudaFilterModePoint\tint\t0\n"
    "cudaReadModeElementType\tint\t0\n"
    "cudaReadModeNormalizedFloat\tint\t1\n"
    "cudaTextureAddressMode\ttype\tc_int32\n"
    "cudaTextureDesc\tstruct\t72 4\taddressMode [3]cudaTextureAddressMode 0\tfilterMode cudaTextureFilterMode 12\treadMode cudaTextureReadMode 16\tsRGB c_int 20\tborderColor [4]c_float 24\tnormalizedCoords c_int 40\tmaxAnisotropy c_uint 44\tmipmapFilterMode cudaTextureFilterMode 48\tmipmapLevelBias c_float 52\tminMipmapLevelClamp c_float 56\tmaxMipmapLevelClamp c_float 60\tdisableTrilinearOptimization c_int 64\tseamlessCubemap c_int 68\n"
    "cudaTextureFilterMode\ttype\tc_int32\n"
    "cudaTextureObject_t\ttype\tc_ulonglong\n"
    "cudaTextureReadMode\ttype\tc_int32\n"
    "cudaTextureType1D\tint\t1\n"
    "cudaTextureType1DLayered\tint\t241\n"
    "cudaTextureType2D\tint\t2\n"
    "cudaTextureType2DLayered\tint\t242\n"
    "cudaTextureType3D\tint\t3\n"
    "cudaTextureTypeCubemap\tint\t12\n"
    "cudaTextureTypeCubemapLayered\tint\t252\n",
};
#endif
