// Written by cudalib-gen. Do not edit.
const Files nvtiff_files[] = {
    {12, "libnvtiff.so.0", "nvtiff_0.dll", "nvidia-nvtiff-cu12", "nvtiff", ""},
    {13, "libnvtiff.so.0", "nvtiff_0.dll", "nvidia-nvtiff-cu13", "nvtiff", ""},
};
const char* const nvtiff_companions[] = {"nvjpeg", "nvjpeg2k", "nvcomp"};
const char* const nvtiff_root_variables[] = {"NVTIFF_ROOT"};
const char* const nvtiff_root_folders[] = {"lib/{major}", "bin/{major}"};
const StatusName nvtiff_statuses[] = {
    {static_cast<int>(0), "NVTIFF_STATUS_SUCCESS"},
    {static_cast<int>(1), "NVTIFF_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(2), "NVTIFF_STATUS_INVALID_PARAMETER"},
    {static_cast<int>(3), "NVTIFF_STATUS_BAD_TIFF"},
    {static_cast<int>(4), "NVTIFF_STATUS_TIFF_NOT_SUPPORTED"},
    {static_cast<int>(5), "NVTIFF_STATUS_ALLOCATOR_FAILURE"},
    {static_cast<int>(6), "NVTIFF_STATUS_EXECUTION_FAILED"},
    {static_cast<int>(7), "NVTIFF_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(8), "NVTIFF_STATUS_INTERNAL_ERROR"},
    {static_cast<int>(9), "NVTIFF_STATUS_NVCOMP_NOT_FOUND"},
    {static_cast<int>(10), "NVTIFF_STATUS_NVJPEG_NOT_FOUND"},
    {static_cast<int>(11), "NVTIFF_STATUS_TAG_NOT_FOUND"},
    {static_cast<int>(12), "NVTIFF_STATUS_PARAMETER_OUT_OF_BOUNDS"},
    {static_cast<int>(13), "NVTIFF_STATUS_NVJPEG2K_NOT_FOUND"},
    {static_cast<int>(14), "NVTIFF_STATUS_BATCH_INCOMPATIBLE"},
};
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
    nvtiff_statuses,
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
};
