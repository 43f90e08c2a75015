// Written by cudalib-gen. Do not edit.
const Files nvshmem_files[] = {
    {12, "libnvshmem_host.so.3", "", "nvidia-nvshmem-cu12", "nvshmem", ""},
    {13, "libnvshmem_host.so.3", "", "nvidia-nvshmem-cu13", "nvshmem", ""},
};
const char* const nvshmem_companions[] = {"nccl"};
const char* const nvshmem_root_variables[] = {"NVSHMEM_HOME", "NVSHMEM_PREFIX"};
extern const LibrarySpec nvshmem;
const LibrarySpec nvshmem{
    "nvshmem",
    nvshmem_files,
    {},
    nvshmem_companions,
    {},
    {},
    "",
    "nvshmemx_vendor_get_version_info",
    VersionStyle::parts,
    {"", "", 0, 0},
    {},
    static_cast<int>(7),
    {
        nvshmem_root_variables,
        {},
        {},
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
    false,
"0 NVSHMEMX_SUCCESS\0"
"1 NVSHMEMX_ERROR_INVALID_VALUE\0"
"2 NVSHMEMX_ERROR_OUT_OF_MEMORY\0"
"3 NVSHMEMX_ERROR_NOT_SUPPORTED\0"
"4 NVSHMEMX_ERROR_SYMMETRY\0"
"5 NVSHMEMX_ERROR_GPU_NOT_SELECTED\0"
"6 NVSHMEMX_ERROR_COLLECTIVE_LAUNCH_FAILED\0"
"7 NVSHMEMX_ERROR_INTERNAL\0"
"2147483647 NVSHMEMX_ERROR_SENTINEL\0"
    "",
};
