// Written by cudalib-gen. Do not edit.
const Files nvjpeg2k_files[] = {
    {12, "libnvjpeg2k.so.0", "nvjpeg2k_0.dll", "nvidia-nvjpeg2k-cu12", "nvjpeg2k", ""},
    {13, "libnvjpeg2k.so.0", "nvjpeg2k_0.dll", "nvidia-nvjpeg2k-cu13", "nvjpeg2k", ""},
};
const char* const nvjpeg2k_root_variables[] = {"NVJPEG2K_ROOT"};
const char* const nvjpeg2k_root_folders[] = {"lib/{major}", "bin/{major}"};
extern const LibrarySpec nvjpeg2k;
const LibrarySpec nvjpeg2k{
    "nvjpeg2k",
    nvjpeg2k_files,
    {},
    {},
    {},
    {},
    "",
    "nvjpeg2kGetProperty",
    VersionStyle::property,
    {"", "", 0, 0},
    {},
    static_cast<int>(1),
    {
        nvjpeg2k_root_variables,
        {},
        nvjpeg2k_root_folders,
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
    false,
"0 NVJPEG2K_STATUS_SUCCESS\0"
"1 NVJPEG2K_STATUS_NOT_INITIALIZED\0"
"2 NVJPEG2K_STATUS_INVALID_PARAMETER\0"
"3 NVJPEG2K_STATUS_BAD_JPEG\0"
"4 NVJPEG2K_STATUS_JPEG_NOT_SUPPORTED\0"
"5 NVJPEG2K_STATUS_ALLOCATOR_FAILURE\0"
"6 NVJPEG2K_STATUS_EXECUTION_FAILED\0"
"7 NVJPEG2K_STATUS_ARCH_MISMATCH\0"
"8 NVJPEG2K_STATUS_INTERNAL_ERROR\0"
"9 NVJPEG2K_STATUS_IMPLEMENTATION_NOT_SUPPORTED\0"
"10 NVJPEG2K_STATUS_TILE_TOO_LARGE\0"
    "",
};
