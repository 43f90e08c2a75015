// Written by cudalib-gen. Do not edit.
const Files nccl_files[] = {
    {12, "libnccl.so.2", "", "nvidia-nccl-cu12", "nccl", ""},
    {13, "libnccl.so.2", "", "nvidia-nccl-cu13", "nccl", ""},
};
const char* const nccl_root_variables[] = {"NCCL_HOME"};
const char* const nccl_root_folders[] = {"build/lib"};
const StatusName nccl_statuses[] = {
    {static_cast<int>(0), "ncclSuccess"},
    {static_cast<int>(1), "ncclUnhandledCudaError"},
    {static_cast<int>(2), "ncclSystemError"},
    {static_cast<int>(3), "ncclInternalError"},
    {static_cast<int>(4), "ncclInvalidArgument"},
    {static_cast<int>(5), "ncclInvalidUsage"},
    {static_cast<int>(6), "ncclRemoteError"},
    {static_cast<int>(7), "ncclInProgress"},
    {static_cast<int>(8), "ncclTimeout"},
    {static_cast<int>(9), "ncclNumResults"},
};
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
    nccl_statuses,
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
};
