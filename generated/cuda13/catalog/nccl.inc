// Written by cudalib-gen. Do not edit.
const Files nccl_files[] = {
    {12, "libnccl.so.2", "", "nvidia-nccl-cu12", "nccl", ""},
    {13, "libnccl.so.2", "", "nvidia-nccl-cu13", "nccl", ""},
};
const char* const nccl_root_variables[] = {"NCCL_HOME"};
const char* const nccl_root_folders[] = {"build/lib"};
extern const LibrarySpec nccl;
const LibrarySpec nccl{
    "nccl",
    nccl_files,
    {},
    {},
    {},
    {},
    "",
    "ncclGetVersion",
    VersionStyle::output,
    {"", "", 0, 0},
    {},
    static_cast<int>(2),
    {
        nccl_root_variables,
        {},
        nccl_root_folders,
    },
    false,
    false,
    false,
    false,
    {10000, 100},
    {},
    false,
"0 ncclSuccess\0"
"1 ncclUnhandledCudaError\0"
"2 ncclSystemError\0"
"3 ncclInternalError\0"
"4 ncclInvalidArgument\0"
"5 ncclInvalidUsage\0"
"6 ncclRemoteError\0"
"7 ncclInProgress\0"
"8 ncclTimeout\0"
"9 ncclNumResults\0"
    "",
};
