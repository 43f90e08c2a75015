// Written by cudalib-gen. Do not edit.
const Files nvjpeg_files[] = {
    {12, "libnvjpeg.so.12", "nvjpeg64_12.dll", "nvidia-nvjpeg-cu12", "nvjpeg", ""},
    {13, "libnvjpeg.so.13", "nvjpeg64_13.dll", "nvidia-nvjpeg", "cu13", ""},
};
const StatusName nvjpeg_statuses[] = {
    {static_cast<int>(0), "NVJPEG_STATUS_SUCCESS"},
    {static_cast<int>(1), "NVJPEG_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(2), "NVJPEG_STATUS_INVALID_PARAMETER"},
    {static_cast<int>(3), "NVJPEG_STATUS_BAD_JPEG"},
    {static_cast<int>(4), "NVJPEG_STATUS_JPEG_NOT_SUPPORTED"},
    {static_cast<int>(5), "NVJPEG_STATUS_ALLOCATOR_FAILURE"},
    {static_cast<int>(6), "NVJPEG_STATUS_EXECUTION_FAILED"},
    {static_cast<int>(7), "NVJPEG_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(8), "NVJPEG_STATUS_INTERNAL_ERROR"},
    {static_cast<int>(9), "NVJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED"},
    {static_cast<int>(10), "NVJPEG_STATUS_INCOMPLETE_BITSTREAM"},
};
extern const LibrarySpec nvjpeg;
const LibrarySpec nvjpeg{
    "nvjpeg",
    nvjpeg_files,
    {},
    {},
    {},
    {},
    "",
    "nvjpegGetProperty",
    VersionStyle::property,
    {"", "", 0, 0},
    nvjpeg_statuses,
    static_cast<int>(1),
    {
        {},
        {},
        {},
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
};
