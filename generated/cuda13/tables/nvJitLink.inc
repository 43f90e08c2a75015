// Written by cudalib-gen. Do not edit.
#include "headers/nvJitLink.inc"

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvJitLink;
}


namespace {
namespace table_nvJitLink {

const char* const enumerations[] = {
    "nvJitLinkInputType NVJITLINK_INPUT_NONE=0 NVJITLINK_INPUT_CUBIN=1 NVJITLINK_INPUT_PTX=2 NVJITLINK_INPUT_LTOIR=3 NVJITLINK_INPUT_FATBIN=4 NVJITLINK_INPUT_OBJECT=5 NVJITLINK_INPUT_LIBRARY=6 NVJITLINK_INPUT_INDEX=7 NVJITLINK_INPUT_ANY=10",
    "nvJitLinkResult NVJITLINK_SUCCESS=0 NVJITLINK_ERROR_UNRECOGNIZED_OPTION=1 NVJITLINK_ERROR_MISSING_ARCH=2 NVJITLINK_ERROR_INVALID_INPUT=3 NVJITLINK_ERROR_PTX_COMPILE=4 NVJITLINK_ERROR_NVVM_COMPILE=5 NVJITLINK_ERROR_INTERNAL=6 NVJITLINK_ERROR_THREADPOOL=7 NVJITLINK_ERROR_UNRECOGNIZED_INPUT=8 NVJITLINK_ERROR_FINALIZE=9 NVJITLINK_ERROR_NULL_INPUT=10 NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS=11 NVJITLINK_ERROR_INCORRECT_INPUT_TYPE=12 NVJITLINK_ERROR_ARCH_MISMATCH=13 NVJITLINK_ERROR_OUTDATED_LIBRARY=14 NVJITLINK_ERROR_MISSING_FATBIN=15 NVJITLINK_ERROR_UNRECOGNIZED_ARCH=16 NVJITLINK_ERROR_UNSUPPORTED_ARCH=17 NVJITLINK_ERROR_LTO_NOT_ENABLED=18",
};
const SymbolSet symbols{&specs::nvJitLink, enumerations};

const Thunk thunks[] = {
    thunk<i32, ptr, u32, ptr>,
    thunk<i32, ptr>,
    thunk<i32, ptr, i32, ptr, u64, ptr>,
    thunk<i32, ptr, i32, ptr>,
    thunk<i32, ptr, ptr>,
};

const char* const functions[] = {
    "nvJitLinkAddData\t2\t__nvJitLinkAddData_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkAddData(nvJitLinkHandle handle, nvJitLinkInputType inputType, const void *data, size_t size, const char *name)\tnvJitLinkResult handle:ptr inputType:nvJitLinkInputType data:ptr size:u64 name:str\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tinputType value code=i32\tdata host code=void const length=3\tsize value code=u64\tname string code=char const\n"
    "nvJitLinkAddFile\t3\t__nvJitLinkAddFile_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkAddFile(nvJitLinkHandle handle, nvJitLinkInputType inputType, const char *fileName)\tnvJitLinkResult handle:ptr inputType:nvJitLinkInputType fileName:str\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tinputType value code=i32\tfileName string code=char const\n"
    "nvJitLinkComplete\t1\t__nvJitLinkComplete_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkComplete(nvJitLinkHandle handle)\tnvJitLinkResult handle:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\n"
    "nvJitLinkCreate\t0\t__nvJitLinkCreate_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkCreate(nvJitLinkHandle *handle, uint32_t numOptions, const char *const *options)\tnvJitLinkResult handle:ptr numOptions:u32 options:ptr\treturn value code=i32 returns=status failure=status\thandle out code=ptr handle=nvJitLink destroy=nvJitLinkDestroy\tnumOptions value code=u32\toptions host code=str const length=1\n"
    "nvJitLinkDestroy\t1\t__nvJitLinkDestroy_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkDestroy(nvJitLinkHandle *handle)\tnvJitLinkResult handle:ptr\treturn value code=i32 returns=status failure=status\thandle scalar code=ptr handle=nvJitLink destroys\n"
    "nvJitLinkGetErrorLog\t4\t__nvJitLinkGetErrorLog_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkGetErrorLog(nvJitLinkHandle handle, char *log)\tnvJitLinkResult handle:ptr log:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tlog out code=char size=nvJitLinkGetErrorLogSize\n"
    "nvJitLinkGetErrorLogSize\t4\t__nvJitLinkGetErrorLogSize_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkGetErrorLogSize(nvJitLinkHandle handle, size_t *size)\tnvJitLinkResult handle:ptr size:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tsize out code=u64\n"
    "nvJitLinkGetInfoLog\t4\t__nvJitLinkGetInfoLog_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkGetInfoLog(nvJitLinkHandle handle, char *log)\tnvJitLinkResult handle:ptr log:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tlog out code=char size=nvJitLinkGetInfoLogSize\n"
    "nvJitLinkGetInfoLogSize\t4\t__nvJitLinkGetInfoLogSize_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkGetInfoLogSize(nvJitLinkHandle handle, size_t *size)\tnvJitLinkResult handle:ptr size:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tsize out code=u64\n"
    "nvJitLinkGetLinkedCubin\t4\t__nvJitLinkGetLinkedCubin_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkGetLinkedCubin(nvJitLinkHandle handle, void *cubin)\tnvJitLinkResult handle:ptr cubin:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tcubin out code=void size=nvJitLinkGetLinkedCubinSize\n"
    "nvJitLinkGetLinkedCubinSize\t4\t__nvJitLinkGetLinkedCubinSize_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkGetLinkedCubinSize(nvJitLinkHandle handle, size_t *size)\tnvJitLinkResult handle:ptr size:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tsize out code=u64\n"
    "nvJitLinkGetLinkedPtx\t4\t__nvJitLinkGetLinkedPtx_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkGetLinkedPtx(nvJitLinkHandle handle, char *ptx)\tnvJitLinkResult handle:ptr ptx:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tptx out code=char size=nvJitLinkGetLinkedPtxSize\n"
    "nvJitLinkGetLinkedPtxSize\t4\t__nvJitLinkGetLinkedPtxSize_13_0\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkGetLinkedPtxSize(nvJitLinkHandle handle, size_t *size)\tnvJitLinkResult handle:ptr size:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=ptr handle=nvJitLink\tsize out code=u64\n"
    "nvJitLinkVersion\t4\tnvJitLinkVersion\t\tnvJitLink.h\tnvJitLinkResult nvJitLinkVersion(unsigned int *major, unsigned int *minor)\tnvJitLinkResult major:ptr minor:ptr\treturn value code=i32 returns=status failure=status\tmajor out code=u32\tminor out code=u32\n",
};

const char* const names[] = {
    "add_data\tshort\tnvJitLinkAddData\t(handle: HandleLike[nvJitLink], inputType: Integer, data: HostValues[Any], size: Integer, name: Text) -> None\n"
    "add_file\tshort\tnvJitLinkAddFile\t(handle: HandleLike[nvJitLink], inputType: Integer, fileName: Text) -> None\n"
    "complete\tshort\tnvJitLinkComplete\t(handle: HandleLike[nvJitLink]) -> None\n"
    "create\tshort\tnvJitLinkCreate\t(numOptions: Integer, options: HostValues[str]) -> Handle[nvJitLink]\n"
    "destroy\tshort\tnvJitLinkDestroy\t(handle: HandleLike[nvJitLink]) -> None\n"
    "get_error_log\tshort\tnvJitLinkGetErrorLog\t(handle: HandleLike[nvJitLink]) -> str\n"
    "get_error_log_size\tshort\tnvJitLinkGetErrorLogSize\t(handle: HandleLike[nvJitLink]) -> int\n"
    "get_info_log\tshort\tnvJitLinkGetInfoLog\t(handle: HandleLike[nvJitLink]) -> str\n"
    "get_info_log_size\tshort\tnvJitLinkGetInfoLogSize\t(handle: HandleLike[nvJitLink]) -> int\n"
    "get_linked_cubin\tshort\tnvJitLinkGetLinkedCubin\t(handle: HandleLike[nvJitLink]) -> bytes\n"
    "get_linked_cubin_size\tshort\tnvJitLinkGetLinkedCubinSize\t(handle: HandleLike[nvJitLink]) -> int\n"
    "get_linked_ptx\tshort\tnvJitLinkGetLinkedPtx\t(handle: HandleLike[nvJitLink]) -> str\n"
    "get_linked_ptx_size\tshort\tnvJitLinkGetLinkedPtxSize\t(handle: HandleLike[nvJitLink]) -> int\n"
    "nvJitLinkAddData\tc\tnvJitLinkAddData\t(handle: HandleLike[nvJitLink], inputType: Integer, data: HostValues[Any], size: Integer, name: Text) -> int\n"
    "nvJitLinkAddFile\tc\tnvJitLinkAddFile\t(handle: HandleLike[nvJitLink], inputType: Integer, fileName: Text) -> int\n"
    "nvJitLinkComplete\tc\tnvJitLinkComplete\t(handle: HandleLike[nvJitLink]) -> int\n"
    "nvJitLinkCreate\tc\tnvJitLinkCreate\t(handle: Pointer, numOptions: Integer, options: HostValues[str]) -> int\n"
    "nvJitLinkDestroy\tc\tnvJitLinkDestroy\t(handle: Pointer) -> int\n"
    "nvJitLinkGetErrorLog\tc\tnvJitLinkGetErrorLog\t(handle: HandleLike[nvJitLink], log: Pointer) -> int\n"
    "nvJitLinkGetErrorLogSize\tc\tnvJitLinkGetErrorLogSize\t(handle: HandleLike[nvJitLink], size: Pointer) -> int\n"
    "nvJitLinkGetInfoLog\tc\tnvJitLinkGetInfoLog\t(handle: HandleLike[nvJitLink], log: Pointer) -> int\n"
    "nvJitLinkGetInfoLogSize\tc\tnvJitLinkGetInfoLogSize\t(handle: HandleLike[nvJitLink], size: Pointer) -> int\n"
    "nvJitLinkGetLinkedCubin\tc\tnvJitLinkGetLinkedCubin\t(handle: HandleLike[nvJitLink], cubin: Pointer) -> int\n"
    "nvJitLinkGetLinkedCubinSize\tc\tnvJitLinkGetLinkedCubinSize\t(handle: HandleLike[nvJitLink], size: Pointer) -> int\n"
    "nvJitLinkGetLinkedPtx\tc\tnvJitLinkGetLinkedPtx\t(handle: HandleLike[nvJitLink], ptx: Pointer) -> int\n"
    "nvJitLinkGetLinkedPtxSize\tc\tnvJitLinkGetLinkedPtxSize\t(handle: HandleLike[nvJitLink], size: Pointer) -> int\n"
    "nvJitLinkVersion\tc\tnvJitLinkVersion\t(major: Pointer, minor: Pointer) -> int\n"
    "version\tshort\tnvJitLinkVersion\t() -> tuple[int, int]\n",
};

const Rows headers[] = {
    header_nvJitLink,
};

const CallTable table{"nvjitlink", &symbols, thunks, functions, names, headers};

}  // namespace table_nvJitLink
}  // namespace
}  // namespace cudalib::detail
