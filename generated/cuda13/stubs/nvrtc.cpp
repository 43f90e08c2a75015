// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvrtc;
}


namespace {
const char* const enumerations[] = {
    "nvrtcResult NVRTC_SUCCESS=0 NVRTC_ERROR_OUT_OF_MEMORY=1 NVRTC_ERROR_PROGRAM_CREATION_FAILURE=2 NVRTC_ERROR_INVALID_INPUT=3 NVRTC_ERROR_INVALID_PROGRAM=4 NVRTC_ERROR_INVALID_OPTION=5 NVRTC_ERROR_COMPILATION=6 NVRTC_ERROR_BUILTIN_OPERATION_FAILURE=7 NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION=8 NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION=9 NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID=10 NVRTC_ERROR_INTERNAL_ERROR=11 NVRTC_ERROR_TIME_FILE_WRITE_FAILED=12 NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED=13 NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED=14 NVRTC_ERROR_PCH_CREATE=15 NVRTC_ERROR_CANCELLED=16 NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED=17",
};
const SymbolSet symbols{&specs::nvrtc, enumerations};
}

#define SHAPE_24fca869(name, exported, failure, signature) CUDALIB_STUB(ptr, (i32 a0), (a0), name, exported, failure, signature)
#define SHAPE_ef2eb2e8(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_9c4e6642(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_dbd61d18(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, i32 a3, ptr a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_ea210232(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_9bcf9bb0(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_31f52f6b(name, exported, failure, signature) CUDALIB_STUB(i32, (u64 a0), (a0), name, exported, failure, signature)

SHAPE_ef2eb2e8(nvrtcAddNameExpression, "nvrtcAddNameExpression", status, "nvrtcResult prog:ptr name_expression:str")
SHAPE_ea210232(nvrtcCompileProgram, "nvrtcCompileProgram", status, "nvrtcResult prog:ptr numOptions:i32 options:ptr")
SHAPE_dbd61d18(nvrtcCreateProgram, "nvrtcCreateProgram", status, "nvrtcResult prog:ptr src:str name:str numHeaders:i32 headers:ptr includeNames:ptr")
SHAPE_9c4e6642(nvrtcDestroyProgram, "nvrtcDestroyProgram", status, "nvrtcResult prog:ptr")
SHAPE_ef2eb2e8(nvrtcGetCUBIN, "nvrtcGetCUBIN", status, "nvrtcResult prog:ptr cubin:ptr")
SHAPE_ef2eb2e8(nvrtcGetCUBINSize, "nvrtcGetCUBINSize", status, "nvrtcResult prog:ptr cubinSizeRet:ptr")
SHAPE_24fca869(nvrtcGetErrorString, "nvrtcGetErrorString", reason, "str result:nvrtcResult")
SHAPE_ef2eb2e8(nvrtcGetLTOIR, "nvrtcGetLTOIR", status, "nvrtcResult prog:ptr LTOIR:ptr")
SHAPE_ef2eb2e8(nvrtcGetLTOIRSize, "nvrtcGetLTOIRSize", status, "nvrtcResult prog:ptr LTOIRSizeRet:ptr")
SHAPE_9bcf9bb0(nvrtcGetLoweredName, "nvrtcGetLoweredName", status, "nvrtcResult prog:ptr name_expression:str lowered_name:ptr")
SHAPE_9c4e6642(nvrtcGetNumSupportedArchs, "nvrtcGetNumSupportedArchs", status, "nvrtcResult numArchs:ptr")
SHAPE_ef2eb2e8(nvrtcGetOptiXIR, "nvrtcGetOptiXIR", status, "nvrtcResult prog:ptr optixir:ptr")
SHAPE_ef2eb2e8(nvrtcGetOptiXIRSize, "nvrtcGetOptiXIRSize", status, "nvrtcResult prog:ptr optixirSizeRet:ptr")
SHAPE_9c4e6642(nvrtcGetPCHCreateStatus, "nvrtcGetPCHCreateStatus", status, "nvrtcResult prog:ptr")
SHAPE_9c4e6642(nvrtcGetPCHHeapSize, "nvrtcGetPCHHeapSize", status, "nvrtcResult ret:ptr")
SHAPE_ef2eb2e8(nvrtcGetPCHHeapSizeRequired, "nvrtcGetPCHHeapSizeRequired", status, "nvrtcResult prog:ptr size:ptr")
SHAPE_ef2eb2e8(nvrtcGetPTX, "nvrtcGetPTX", status, "nvrtcResult prog:ptr ptx:ptr")
SHAPE_ef2eb2e8(nvrtcGetPTXSize, "nvrtcGetPTXSize", status, "nvrtcResult prog:ptr ptxSizeRet:ptr")
SHAPE_ef2eb2e8(nvrtcGetProgramLog, "nvrtcGetProgramLog", status, "nvrtcResult prog:ptr log:ptr")
SHAPE_ef2eb2e8(nvrtcGetProgramLogSize, "nvrtcGetProgramLogSize", status, "nvrtcResult prog:ptr logSizeRet:ptr")
SHAPE_9c4e6642(nvrtcGetSupportedArchs, "nvrtcGetSupportedArchs", status, "nvrtcResult supportedArchs:ptr")
SHAPE_9bcf9bb0(nvrtcSetFlowCallback, "nvrtcSetFlowCallback", status, "nvrtcResult prog:ptr callback:ptr payload:ptr")
SHAPE_31f52f6b(nvrtcSetPCHHeapSize, "nvrtcSetPCHHeapSize", status, "nvrtcResult size:u64")
SHAPE_ef2eb2e8(nvrtcVersion, "nvrtcVersion", status, "nvrtcResult major:ptr minor:ptr")

}  // namespace cudalib::detail
