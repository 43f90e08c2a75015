// Written by cudalib-gen. Do not edit.
const Files cufft_files[] = {
    {12, "libcufft.so.11", "cufft64_11.dll", "nvidia-cufft-cu12", "cufft", ""},
    {13, "libcufft.so.12", "cufft64_12.dll", "nvidia-cufft", "cu13", ""},
};
const char* const cufft_companions[] = {"nvJitLink", "nvrtc"};
const StatusName cufft_statuses[] = {
    {static_cast<int>(0), "CUFFT_SUCCESS"},
    {static_cast<int>(1), "CUFFT_INVALID_PLAN"},
    {static_cast<int>(2), "CUFFT_ALLOC_FAILED"},
    {static_cast<int>(3), "CUFFT_INVALID_TYPE"},
    {static_cast<int>(4), "CUFFT_INVALID_VALUE"},
    {static_cast<int>(5), "CUFFT_INTERNAL_ERROR"},
    {static_cast<int>(6), "CUFFT_EXEC_FAILED"},
    {static_cast<int>(7), "CUFFT_SETUP_FAILED"},
    {static_cast<int>(8), "CUFFT_INVALID_SIZE"},
    {static_cast<int>(9), "CUFFT_UNALIGNED_DATA"},
    {static_cast<int>(10), "CUFFT_INCOMPLETE_PARAMETER_LIST"},
    {static_cast<int>(11), "CUFFT_INVALID_DEVICE"},
    {static_cast<int>(12), "CUFFT_PARSE_ERROR"},
    {static_cast<int>(13), "CUFFT_NO_WORKSPACE"},
    {static_cast<int>(14), "CUFFT_NOT_IMPLEMENTED"},
    {static_cast<int>(15), "CUFFT_LICENSE_ERROR"},
    {static_cast<int>(16), "CUFFT_NOT_SUPPORTED"},
};
extern const LibrarySpec cufft;
const LibrarySpec cufft{
    "cufft",
    cufft_files,
    {},
    cufft_companions,
    {},
    {},
    "",
    "cufftGetVersion",
    VersionStyle::output,
    {"", "", 0, 0},
    cufft_statuses,
    static_cast<int>(7),
    {
        {},
        {},
        {},
    },
    false,
    false,
    false,
    false,
    {1000, 100},
    {},
};
