// Written by cudalib-gen. Do not edit.
const Files nvrtc_files[] = {
    {12, "libnvrtc.so.12", "nvrtc64_120_0.dll", "nvidia-cuda-nvrtc-cu12", "cuda_nvrtc", ""},
    {13, "libnvrtc.so.13", "nvrtc64_130_0.dll", "nvidia-cuda-nvrtc", "cu13", ""},
};
const char* const nvrtc_siblings[] = {"libnvrtc-builtins.so.*", "nvrtc-builtins64_*.dll"};
extern const LibrarySpec nvrtc;
const LibrarySpec nvrtc{
    "nvrtc",
    nvrtc_files,
    {},
    {},
    nvrtc_siblings,
    {},
    "",
    "nvrtcVersion",
    VersionStyle::major_minor,
    {"", "", 0, 0},
    {},
    static_cast<int>(11),
    {
        {},
        {},
        {},
    },
    true,
    false,
    false,
    false,
    {1000, 10},
    {},
    false,
"0 NVRTC_SUCCESS\0"
"1 NVRTC_ERROR_OUT_OF_MEMORY\0"
"2 NVRTC_ERROR_PROGRAM_CREATION_FAILURE\0"
"3 NVRTC_ERROR_INVALID_INPUT\0"
"4 NVRTC_ERROR_INVALID_PROGRAM\0"
"5 NVRTC_ERROR_INVALID_OPTION\0"
"6 NVRTC_ERROR_COMPILATION\0"
"7 NVRTC_ERROR_BUILTIN_OPERATION_FAILURE\0"
"8 NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION\0"
"9 NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION\0"
"10 NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID\0"
"11 NVRTC_ERROR_INTERNAL_ERROR\0"
"12 NVRTC_ERROR_TIME_FILE_WRITE_FAILED\0"
"13 NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED\0"
"14 NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED\0"
"15 NVRTC_ERROR_PCH_CREATE\0"
"16 NVRTC_ERROR_CANCELLED\0"
    "",
};
