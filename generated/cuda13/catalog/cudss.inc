// Written by cudalib-gen. Do not edit.
const Files cudss_files[] = {
    {12, "libcudss.so.1", "cudss64_1.dll", "nvidia-cudss-cu12", "cu12", ""},
    {13, "libcudss.so.1", "cudss64_1.dll", "nvidia-cudss-cu13", "cu13", ""},
};
const char* const cudss_dependencies[] = {"cublas", "nvrtc"};
const char* const cudss_root_variables[] = {"CUDSS_ROOT", "CUDSS_DIR"};
const char* const cudss_root_folders[] = {"lib/{major}"};
extern const LibrarySpec cudss;
const LibrarySpec cudss{
    "cudss",
    cudss_files,
    cudss_dependencies,
    {},
    {},
    {},
    "",
    "cudssGetProperty",
    VersionStyle::property,
    {"", "", 0, 0},
    {},
    static_cast<int>(1),
    {
        cudss_root_variables,
        {},
        cudss_root_folders,
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
    false,
"0 CUDSS_STATUS_SUCCESS\0"
"1 CUDSS_STATUS_NOT_INITIALIZED\0"
"2 CUDSS_STATUS_ALLOC_FAILED\0"
"3 CUDSS_STATUS_INVALID_VALUE\0"
"4 CUDSS_STATUS_NOT_SUPPORTED\0"
"5 CUDSS_STATUS_EXECUTION_FAILED\0"
"6 CUDSS_STATUS_INTERNAL_ERROR\0"
"7 CUDSS_STATUS_IR_FAILED\0"
    "",
};
