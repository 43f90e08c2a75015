// Written by cudalib-gen. Do not edit.
const Files nvrtc_files[] = {
    {12, "libnvrtc.so.12", "nvrtc64_120_0.dll", "nvidia-cuda-nvrtc-cu12", "cuda_nvrtc", ""},
    {13, "libnvrtc.so.13", "nvrtc64_130_0.dll", "nvidia-cuda-nvrtc", "cu13", ""},
};
const char* const nvrtc_siblings[] = {"libnvrtc-builtins.so.*", "nvrtc-builtins64_*.dll"};
const StatusName nvrtc_statuses[] = {
    {static_cast<int>(0), "NVRTC_SUCCESS"},
    {static_cast<int>(1), "NVRTC_ERROR_OUT_OF_MEMORY"},
    {static_cast<int>(2), "NVRTC_ERROR_PROGRAM_CREATION_FAILURE"},
    {static_cast<int>(3), "NVRTC_ERROR_INVALID_INPUT"},
    {static_cast<int>(4), "NVRTC_ERROR_INVALID_PROGRAM"},
    {static_cast<int>(5), "NVRTC_ERROR_INVALID_OPTION"},
    {static_cast<int>(6), "NVRTC_ERROR_COMPILATION"},
    {static_cast<int>(7), "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE"},
    {static_cast<int>(8), "NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION"},
    {static_cast<int>(9), "NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION"},
    {static_cast<int>(10), "NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID"},
    {static_cast<int>(11), "NVRTC_ERROR_INTERNAL_ERROR"},
    {static_cast<int>(12), "NVRTC_ERROR_TIME_FILE_WRITE_FAILED"},
    {static_cast<int>(13), "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED"},
    {static_cast<int>(14), "NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED"},
    {static_cast<int>(15), "NVRTC_ERROR_PCH_CREATE"},
    {static_cast<int>(16), "NVRTC_ERROR_CANCELLED"},
    {static_cast<int>(17), "NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED"},
    {static_cast<int>(18), "NVRTC_ERROR_BUSY"},
};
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
    nvrtc_statuses,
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
};
