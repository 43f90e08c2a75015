// Written by cudalib-gen. Do not edit.
const Files cufft_files[] = {
    {12, "libcufft.so.11", "cufft64_11.dll", "nvidia-cufft-cu12", "cufft", ""},
    {13, "libcufft.so.12", "cufft64_12.dll", "nvidia-cufft", "cu13", ""},
};
const char* const cufft_companions[] = {"nvJitLink", "nvrtc"};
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
    {},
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
    false,
"0 CUFFT_SUCCESS\0"
"1 CUFFT_INVALID_PLAN\0"
"2 CUFFT_ALLOC_FAILED\0"
"3 CUFFT_INVALID_TYPE\0"
"4 CUFFT_INVALID_VALUE\0"
"5 CUFFT_INTERNAL_ERROR\0"
"6 CUFFT_EXEC_FAILED\0"
"7 CUFFT_SETUP_FAILED\0"
"8 CUFFT_INVALID_SIZE\0"
"9 CUFFT_UNALIGNED_DATA\0"
"10 CUFFT_INCOMPLETE_PARAMETER_LIST\0"
"11 CUFFT_INVALID_DEVICE\0"
"12 CUFFT_PARSE_ERROR\0"
"13 CUFFT_NO_WORKSPACE\0"
"14 CUFFT_NOT_IMPLEMENTED\0"
"15 CUFFT_LICENSE_ERROR\0"
"16 CUFFT_NOT_SUPPORTED\0"
    "",
};
