// Written by cudalib-gen. Do not edit.
const Files nvtiff_files[] = {
    {12, "libnvtiff.so.0", "nvtiff_0.dll", "nvidia-nvtiff-cu12", "nvtiff", ""},
    {13, "libnvtiff.so.0", "nvtiff_0.dll", "nvidia-nvtiff-cu13", "nvtiff", ""},
};
const char* const nvtiff_companions[] = {"nvjpeg", "nvjpeg2k", "nvcomp"};
const char* const nvtiff_root_variables[] = {"NVTIFF_ROOT"};
const char* const nvtiff_root_folders[] = {"lib/{major}", "bin/{major}"};
extern const LibrarySpec nvtiff;
const LibrarySpec nvtiff{
    "nvtiff",
    nvtiff_files,
    {},
    nvtiff_companions,
    {},
    {},
    "",
    "nvtiffGetProperty",
    VersionStyle::property,
    {"", "", 0, 0},
    {},
    static_cast<int>(1),
    {
        nvtiff_root_variables,
        {},
        nvtiff_root_folders,
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
    false,
"0 NVTIFF_STATUS_SUCCESS\0"
"1 NVTIFF_STATUS_NOT_INITIALIZED\0"
"2 NVTIFF_STATUS_INVALID_PARAMETER\0"
"3 NVTIFF_STATUS_BAD_TIFF\0"
"4 NVTIFF_STATUS_TIFF_NOT_SUPPORTED\0"
"5 NVTIFF_STATUS_ALLOCATOR_FAILURE\0"
"6 NVTIFF_STATUS_EXECUTION_FAILED\0"
"7 NVTIFF_STATUS_ARCH_MISMATCH\0"
"8 NVTIFF_STATUS_INTERNAL_ERROR\0"
"9 NVTIFF_STATUS_NVCOMP_NOT_FOUND\0"
"10 NVTIFF_STATUS_NVJPEG_NOT_FOUND\0"
"11 NVTIFF_STATUS_TAG_NOT_FOUND\0"
"12 NVTIFF_STATUS_PARAMETER_OUT_OF_BOUNDS\0"
"13 NVTIFF_STATUS_NVJPEG2K_NOT_FOUND\0"
"14 NVTIFF_STATUS_BATCH_INCOMPATIBLE\0"
    "",
};
