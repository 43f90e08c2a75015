// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvjpeg2k;
}


const char* const enumerations[] = {
    "libraryPropertyType_t MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
    "nvjpeg2kBackend_t NVJPEG2K_BACKEND_DEFAULT=0",
    "nvjpeg2kImageFormat_t NVJPEG2K_FORMAT_PLANAR=0 NVJPEG2K_FORMAT_INTERLEAVED=1",
    "nvjpeg2kQualityType NVJPEG2K_QUALITY_TYPE_TARGET_PSNR=0 NVJPEG2K_QUALITY_TYPE_QUANTIZATION_STEP=1 NVJPEG2K_QUALITY_TYPE_Q_FACTOR=2",
    "nvjpeg2kStatus_t NVJPEG2K_STATUS_SUCCESS=0 NVJPEG2K_STATUS_NOT_INITIALIZED=1 NVJPEG2K_STATUS_INVALID_PARAMETER=2 NVJPEG2K_STATUS_BAD_JPEG=3 NVJPEG2K_STATUS_JPEG_NOT_SUPPORTED=4 NVJPEG2K_STATUS_ALLOCATOR_FAILURE=5 NVJPEG2K_STATUS_EXECUTION_FAILED=6 NVJPEG2K_STATUS_ARCH_MISMATCH=7 NVJPEG2K_STATUS_INTERNAL_ERROR=8 NVJPEG2K_STATUS_IMPLEMENTATION_NOT_SUPPORTED=9",
};
const char* const releases[] = {
    "* may need a newer release, such as nvJPEG2000 0.11",
};
const SymbolSet symbols{&specs::nvjpeg2k, enumerations, releases};


#include "../../common/stubs/nvjpeg2k.inc"

}  // namespace cudalib::detail
