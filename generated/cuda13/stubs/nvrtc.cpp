// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvrtc;
}


const char* const enumerations[] = {
    "nvrtcResult NVRTC_SUCCESS=0 NVRTC_ERROR_OUT_OF_MEMORY=1 NVRTC_ERROR_PROGRAM_CREATION_FAILURE=2 NVRTC_ERROR_INVALID_INPUT=3 NVRTC_ERROR_INVALID_PROGRAM=4 NVRTC_ERROR_INVALID_OPTION=5 NVRTC_ERROR_COMPILATION=6 NVRTC_ERROR_BUILTIN_OPERATION_FAILURE=7 NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION=8 NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION=9 NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID=10 NVRTC_ERROR_INTERNAL_ERROR=11 NVRTC_ERROR_TIME_FILE_WRITE_FAILED=12 NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED=13 NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED=14 NVRTC_ERROR_PCH_CREATE=15 NVRTC_ERROR_CANCELLED=16 NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED=17 NVRTC_ERROR_BUSY=18",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 13.0",
    "nvrtcGetBundledHeadersInfo needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvrtcGetTileIR needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvrtcGetTileIRSize needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvrtcInstallBundledHeaders needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvrtcRemoveBundledHeaders needs a release after CUDA 13.0, such as CUDA 13.5",
};
const SymbolSet symbols{&specs::nvrtc, enumerations, releases};

#define SHAPE_96c69fed(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u32 a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)

#include "../../common/stubs/nvrtc.inc"
SHAPE_ef2eb2e8(nvrtcGetBundledHeadersInfo, "nvrtcGetBundledHeadersInfo", status, "nvrtcResult info:ptr errorLog:ptr")
SHAPE_ef2eb2e8(nvrtcGetTileIR, "nvrtcGetTileIR", status, "nvrtcResult prog:ptr TileIR:ptr")
SHAPE_ef2eb2e8(nvrtcGetTileIRSize, "nvrtcGetTileIRSize", status, "nvrtcResult prog:ptr TileIRSizeRet:ptr")
SHAPE_96c69fed(nvrtcInstallBundledHeaders, "nvrtcInstallBundledHeaders", status, "nvrtcResult installPath:str flags:u32 errorLog:ptr")
SHAPE_ef2eb2e8(nvrtcRemoveBundledHeaders, "nvrtcRemoveBundledHeaders", status, "nvrtcResult installPath:str errorLog:ptr")

}  // namespace cudalib::detail
