// Written by cudalib-gen. Do not edit.
#include "headers/nvrtc.inc"

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvrtc;
}


namespace {
namespace table_nvrtc {

const char* const enumerations[] = {
    "nvrtcResult NVRTC_SUCCESS=0 NVRTC_ERROR_OUT_OF_MEMORY=1 NVRTC_ERROR_PROGRAM_CREATION_FAILURE=2 NVRTC_ERROR_INVALID_INPUT=3 NVRTC_ERROR_INVALID_PROGRAM=4 NVRTC_ERROR_INVALID_OPTION=5 NVRTC_ERROR_COMPILATION=6 NVRTC_ERROR_BUILTIN_OPERATION_FAILURE=7 NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION=8 NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION=9 NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID=10 NVRTC_ERROR_INTERNAL_ERROR=11 NVRTC_ERROR_TIME_FILE_WRITE_FAILED=12 NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED=13 NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED=14 NVRTC_ERROR_PCH_CREATE=15 NVRTC_ERROR_CANCELLED=16 NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED=17",
};
const SymbolSet symbols{&specs::nvrtc, enumerations};

const Thunk thunks[] = {
    thunk<ptr, i32>,
    thunk<i32, ptr, ptr>,
    thunk<i32, ptr>,
    thunk<i32, ptr, ptr, ptr, i32, ptr, ptr>,
    thunk<i32, ptr, i32, ptr>,
    thunk<i32, ptr, ptr, ptr>,
    thunk<i32, u64>,
};

const char* const functions[] = {
    "nvrtcAddNameExpression\t1\tnvrtcAddNameExpression\t\tnvrtc.h\tnvrtcResult nvrtcAddNameExpression(nvrtcProgram prog, const char *const name_expression)\tnvrtcResult prog:ptr name_expression:str\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tname_expression string code=char const\n"
    "nvrtcCompileProgram\t4\tnvrtcCompileProgram\t\tnvrtc.h\tnvrtcResult nvrtcCompileProgram(nvrtcProgram prog, int numOptions, const char *const *options)\tnvrtcResult prog:ptr numOptions:i32 options:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tnumOptions value code=i32\toptions host code=str const length=1\n"
    "nvrtcCreateProgram\t3\tnvrtcCreateProgram\t\tnvrtc.h\tnvrtcResult nvrtcCreateProgram(nvrtcProgram *prog, const char *src, const char *name, int numHeaders, const char *const *headers, const char *const *includeNames)\tnvrtcResult prog:ptr src:str name:str numHeaders:i32 headers:ptr includeNames:ptr\treturn value code=i32 returns=status failure=status\tprog out code=ptr handle=_nvrtcProgram destroy=nvrtcDestroyProgram\tsrc string code=char const\tname string code=char const\tnumHeaders value code=i32\theaders host code=str const length=3\tincludeNames host code=str const length=3\n"
    "nvrtcDestroyProgram\t2\tnvrtcDestroyProgram\t\tnvrtc.h\tnvrtcResult nvrtcDestroyProgram(nvrtcProgram *prog)\tnvrtcResult prog:ptr\treturn value code=i32 returns=status failure=status\tprog scalar code=ptr handle=_nvrtcProgram destroys\n"
    "nvrtcGetCUBIN\t1\tnvrtcGetCUBIN\t\tnvrtc.h\tnvrtcResult nvrtcGetCUBIN(nvrtcProgram prog, char *cubin)\tnvrtcResult prog:ptr cubin:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tcubin out code=char bytes size=nvrtcGetCUBINSize\n"
    "nvrtcGetCUBINSize\t1\tnvrtcGetCUBINSize\t\tnvrtc.h\tnvrtcResult nvrtcGetCUBINSize(nvrtcProgram prog, size_t *cubinSizeRet)\tnvrtcResult prog:ptr cubinSizeRet:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tcubinSizeRet out code=u64\n"
    "nvrtcGetErrorString\t0\tnvrtcGetErrorString\t\tnvrtc.h\tconst char *nvrtcGetErrorString(nvrtcResult result)\tstr result:nvrtcResult\treturn pointer code=str returns=value failure=reason\tresult value code=i32\n"
    "nvrtcGetLTOIR\t1\tnvrtcGetLTOIR\t\tnvrtc.h\tnvrtcResult nvrtcGetLTOIR(nvrtcProgram prog, char *LTOIR)\tnvrtcResult prog:ptr LTOIR:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tLTOIR out code=char bytes size=nvrtcGetLTOIRSize\n"
    "nvrtcGetLTOIRSize\t1\tnvrtcGetLTOIRSize\t\tnvrtc.h\tnvrtcResult nvrtcGetLTOIRSize(nvrtcProgram prog, size_t *LTOIRSizeRet)\tnvrtcResult prog:ptr LTOIRSizeRet:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tLTOIRSizeRet out code=u64\n"
    "nvrtcGetLoweredName\t5\tnvrtcGetLoweredName\t\tnvrtc.h\tnvrtcResult nvrtcGetLoweredName(nvrtcProgram prog, const char *const name_expression, const char **lowered_name)\tnvrtcResult prog:ptr name_expression:str lowered_name:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tname_expression string code=char const\tlowered_name out code=str\n"
    "nvrtcGetNumSupportedArchs\t2\tnvrtcGetNumSupportedArchs\t\tnvrtc.h\tnvrtcResult nvrtcGetNumSupportedArchs(int *numArchs)\tnvrtcResult numArchs:ptr\treturn value code=i32 returns=status failure=status\tnumArchs out code=i32\n"
    "nvrtcGetOptiXIR\t1\tnvrtcGetOptiXIR\t\tnvrtc.h\tnvrtcResult nvrtcGetOptiXIR(nvrtcProgram prog, char *optixir)\tnvrtcResult prog:ptr optixir:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\toptixir out code=char bytes size=nvrtcGetOptiXIRSize\n"
    "nvrtcGetOptiXIRSize\t1\tnvrtcGetOptiXIRSize\t\tnvrtc.h\tnvrtcResult nvrtcGetOptiXIRSize(nvrtcProgram prog, size_t *optixirSizeRet)\tnvrtcResult prog:ptr optixirSizeRet:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\toptixirSizeRet out code=u64\n"
    "nvrtcGetPCHCreateStatus\t2\tnvrtcGetPCHCreateStatus\t\tnvrtc.h\tnvrtcResult nvrtcGetPCHCreateStatus(nvrtcProgram prog)\tnvrtcResult prog:ptr\treturn value code=i32 returns=value failure=status\tprog handle code=ptr handle=_nvrtcProgram\n"
    "nvrtcGetPCHHeapSize\t2\tnvrtcGetPCHHeapSize\t\tnvrtc.h\tnvrtcResult nvrtcGetPCHHeapSize(size_t *ret)\tnvrtcResult ret:ptr\treturn value code=i32 returns=status failure=status\tret out code=u64\n"
    "nvrtcGetPCHHeapSizeRequired\t1\tnvrtcGetPCHHeapSizeRequired\t\tnvrtc.h\tnvrtcResult nvrtcGetPCHHeapSizeRequired(nvrtcProgram prog, size_t *size)\tnvrtcResult prog:ptr size:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tsize out code=u64\n"
    "nvrtcGetPTX\t1\tnvrtcGetPTX\t\tnvrtc.h\tnvrtcResult nvrtcGetPTX(nvrtcProgram prog, char *ptx)\tnvrtcResult prog:ptr ptx:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tptx out code=char size=nvrtcGetPTXSize\n"
    "nvrtcGetPTXSize\t1\tnvrtcGetPTXSize\t\tnvrtc.h\tnvrtcResult nvrtcGetPTXSize(nvrtcProgram prog, size_t *ptxSizeRet)\tnvrtcResult prog:ptr ptxSizeRet:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tptxSizeRet out code=u64\n"
    "nvrtcGetProgramLog\t1\tnvrtcGetProgramLog\t\tnvrtc.h\tnvrtcResult nvrtcGetProgramLog(nvrtcProgram prog, char *log)\tnvrtcResult prog:ptr log:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tlog out code=char size=nvrtcGetProgramLogSize\n"
    "nvrtcGetProgramLogSize\t1\tnvrtcGetProgramLogSize\t\tnvrtc.h\tnvrtcResult nvrtcGetProgramLogSize(nvrtcProgram prog, size_t *logSizeRet)\tnvrtcResult prog:ptr logSizeRet:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tlogSizeRet out code=u64\n"
    "nvrtcGetSupportedArchs\t2\tnvrtcGetSupportedArchs\t\tnvrtc.h\tnvrtcResult nvrtcGetSupportedArchs(int *supportedArchs)\tnvrtcResult supportedArchs:ptr\treturn value code=i32 returns=status failure=status\tsupportedArchs out code=i32 size=nvrtcGetNumSupportedArchs\n"
    "nvrtcSetFlowCallback\t5\tnvrtcSetFlowCallback\t\tnvrtc.h\tnvrtcResult nvrtcSetFlowCallback(nvrtcProgram prog, int (*callback)(void *, void *), void *payload)\tnvrtcResult prog:ptr callback:ptr payload:ptr\treturn value code=i32 returns=status failure=status\tprog handle code=ptr handle=_nvrtcProgram\tcallback callback code=ptr callback=(c_int;c_void_p;c_void_p) kept\tpayload opaque code=void\n"
    "nvrtcSetPCHHeapSize\t6\tnvrtcSetPCHHeapSize\t\tnvrtc.h\tnvrtcResult nvrtcSetPCHHeapSize(size_t size)\tnvrtcResult size:u64\treturn value code=i32 returns=status failure=status\tsize value code=u64\n"
    "nvrtcVersion\t1\tnvrtcVersion\t\tnvrtc.h\tnvrtcResult nvrtcVersion(int *major, int *minor)\tnvrtcResult major:ptr minor:ptr\treturn value code=i32 returns=status failure=status\tmajor out code=i32\tminor out code=i32\n",
};

const char* const names[] = {
    "add_name_expression\tshort\tnvrtcAddNameExpression\t(prog: HandleLike[_nvrtcProgram], name_expression: Text) -> None\n"
    "compile_program\tshort\tnvrtcCompileProgram\t(prog: HandleLike[_nvrtcProgram], numOptions: Integer, options: HostValues[str]) -> None\n"
    "create_program\tshort\tnvrtcCreateProgram\t(src: Text, name: Text, numHeaders: Integer, headers: HostValues[str], includeNames: HostValues[str]) -> Handle[_nvrtcProgram]\n"
    "destroy_program\tshort\tnvrtcDestroyProgram\t(prog: HandleLike[_nvrtcProgram]) -> None\n"
    "get_cubin\tshort\tnvrtcGetCUBIN\t(prog: HandleLike[_nvrtcProgram]) -> bytes\n"
    "get_cubin_size\tshort\tnvrtcGetCUBINSize\t(prog: HandleLike[_nvrtcProgram]) -> int\n"
    "get_error_string\tshort\tnvrtcGetErrorString\t(result: Integer) -> str\n"
    "get_lowered_name\tshort\tnvrtcGetLoweredName\t(prog: HandleLike[_nvrtcProgram], name_expression: Text) -> str\n"
    "get_ltoir\tshort\tnvrtcGetLTOIR\t(prog: HandleLike[_nvrtcProgram]) -> bytes\n"
    "get_ltoir_size\tshort\tnvrtcGetLTOIRSize\t(prog: HandleLike[_nvrtcProgram]) -> int\n"
    "get_num_supported_archs\tshort\tnvrtcGetNumSupportedArchs\t() -> int\n"
    "get_optix_ir\tshort\tnvrtcGetOptiXIR\t(prog: HandleLike[_nvrtcProgram]) -> bytes\n"
    "get_optix_ir_size\tshort\tnvrtcGetOptiXIRSize\t(prog: HandleLike[_nvrtcProgram]) -> int\n"
    "get_pch_create_status\tshort\tnvrtcGetPCHCreateStatus\t(prog: HandleLike[_nvrtcProgram]) -> int\n"
    "get_pch_heap_size\tshort\tnvrtcGetPCHHeapSize\t() -> int\n"
    "get_pch_heap_size_required\tshort\tnvrtcGetPCHHeapSizeRequired\t(prog: HandleLike[_nvrtcProgram]) -> int\n"
    "get_program_log\tshort\tnvrtcGetProgramLog\t(prog: HandleLike[_nvrtcProgram]) -> str\n"
    "get_program_log_size\tshort\tnvrtcGetProgramLogSize\t(prog: HandleLike[_nvrtcProgram]) -> int\n"
    "get_ptx\tshort\tnvrtcGetPTX\t(prog: HandleLike[_nvrtcProgram]) -> str\n"
    "get_ptx_size\tshort\tnvrtcGetPTXSize\t(prog: HandleLike[_nvrtcProgram]) -> int\n"
    "get_supported_archs\tshort\tnvrtcGetSupportedArchs\t() -> list[int]\n"
    "nvrtcAddNameExpression\tc\tnvrtcAddNameExpression\t(prog: HandleLike[_nvrtcProgram], name_expression: Text) -> int\n"
    "nvrtcCompileProgram\tc\tnvrtcCompileProgram\t(prog: HandleLike[_nvrtcProgram], numOptions: Integer, options: HostValues[str]) -> int\n"
    "nvrtcCreateProgram\tc\tnvrtcCreateProgram\t(prog: Pointer, src: Text, name: Text, numHeaders: Integer, headers: HostValues[str], includeNames: HostValues[str]) -> int\n"
    "nvrtcDestroyProgram\tc\tnvrtcDestroyProgram\t(prog: Pointer) -> int\n"
    "nvrtcGetCUBIN\tc\tnvrtcGetCUBIN\t(prog: HandleLike[_nvrtcProgram], cubin: Pointer) -> int\n"
    "nvrtcGetCUBINSize\tc\tnvrtcGetCUBINSize\t(prog: HandleLike[_nvrtcProgram], cubinSizeRet: Pointer) -> int\n"
    "nvrtcGetErrorString\tc\tnvrtcGetErrorString\t(result: Integer) -> bytes | None\n"
    "nvrtcGetLTOIR\tc\tnvrtcGetLTOIR\t(prog: HandleLike[_nvrtcProgram], LTOIR: Pointer) -> int\n"
    "nvrtcGetLTOIRSize\tc\tnvrtcGetLTOIRSize\t(prog: HandleLike[_nvrtcProgram], LTOIRSizeRet: Pointer) -> int\n"
    "nvrtcGetLoweredName\tc\tnvrtcGetLoweredName\t(prog: HandleLike[_nvrtcProgram], name_expression: Text, lowered_name: Pointer) -> int\n"
    "nvrtcGetNumSupportedArchs\tc\tnvrtcGetNumSupportedArchs\t(numArchs: Pointer) -> int\n"
    "nvrtcGetOptiXIR\tc\tnvrtcGetOptiXIR\t(prog: HandleLike[_nvrtcProgram], optixir: Pointer) -> int\n"
    "nvrtcGetOptiXIRSize\tc\tnvrtcGetOptiXIRSize\t(prog: HandleLike[_nvrtcProgram], optixirSizeRet: Pointer) -> int\n"
    "nvrtcGetPCHCreateStatus\tc\tnvrtcGetPCHCreateStatus\t(prog: HandleLike[_nvrtcProgram]) -> int\n"
    "nvrtcGetPCHHeapSize\tc\tnvrtcGetPCHHeapSize\t(ret: Pointer) -> int\n"
    "nvrtcGetPCHHeapSizeRequired\tc\tnvrtcGetPCHHeapSizeRequired\t(prog: HandleLike[_nvrtcProgram], size: Pointer) -> int\n"
    "nvrtcGetPTX\tc\tnvrtcGetPTX\t(prog: HandleLike[_nvrtcProgram], ptx: Pointer) -> int\n"
    "nvrtcGetPTXSize\tc\tnvrtcGetPTXSize\t(prog: HandleLike[_nvrtcProgram], ptxSizeRet: Pointer) -> int\n"
    "nvrtcGetProgramLog\tc\tnvrtcGetProgramLog\t(prog: HandleLike[_nvrtcProgram], log: Pointer) -> int\n"
    "nvrtcGetProgramLogSize\tc\tnvrtcGetProgramLogSize\t(prog: HandleLike[_nvrtcProgram], logSizeRet: Pointer) -> int\n"
    "nvrtcGetSupportedArchs\tc\tnvrtcGetSupportedArchs\t(supportedArchs: Pointer) -> int\n"
    "nvrtcSetFlowCallback\tc\tnvrtcSetFlowCallback\t(prog: HandleLike[_nvrtcProgram], callback: Callback, payload: Pointer) -> int\n"
    "nvrtcSetPCHHeapSize\tc\tnvrtcSetPCHHeapSize\t(size: Integer) -> int\n"
    "nvrtcVersion\tc\tnvrtcVersion\t(major: Pointer, minor: Pointer) -> int\n"
    "set_flow_callback\tshort\tnvrtcSetFlowCallback\t(prog: HandleLike[_nvrtcProgram], callback: Callback, payload: Pointer) -> None\n"
    "set_pch_heap_size\tshort\tnvrtcSetPCHHeapSize\t(size: Integer) -> None\n"
    "version\tshort\tnvrtcVersion\t() -> tuple[int, int]\n",
};

const Rows headers[] = {
    header_nvrtc,
};

const CallTable table{"nvrtc", &symbols, thunks, functions, names, headers};

}  // namespace table_nvrtc
}  // namespace
}  // namespace cudalib::detail
