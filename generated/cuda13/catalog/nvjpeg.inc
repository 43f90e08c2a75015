// Written by cudalib-gen. Do not edit.
const Files nvjpeg_files[] = {
    {12, "libnvjpeg.so.12", "nvjpeg64_12.dll", "nvidia-nvjpeg-cu12", "nvjpeg", ""},
    {13, "libnvjpeg.so.13", "nvjpeg64_13.dll", "nvidia-nvjpeg", "cu13", ""},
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
    {},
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
    false,
"0 NVJPEG_STATUS_SUCCESS\0"
"1 NVJPEG_STATUS_NOT_INITIALIZED\0"
"2 NVJPEG_STATUS_INVALID_PARAMETER\0"
"3 NVJPEG_STATUS_BAD_JPEG\0"
"4 NVJPEG_STATUS_JPEG_NOT_SUPPORTED\0"
"5 NVJPEG_STATUS_ALLOCATOR_FAILURE\0"
"6 NVJPEG_STATUS_EXECUTION_FAILED\0"
"7 NVJPEG_STATUS_ARCH_MISMATCH\0"
"8 NVJPEG_STATUS_INTERNAL_ERROR\0"
"9 NVJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED\0"
"10 NVJPEG_STATUS_INCOMPLETE_BITSTREAM\0"
    "",
};
