// Written by cudalib-gen. Do not edit.
const Files cutensor_files[] = {
    {12, "libcutensor.so.2", "cutensor.dll", "cutensor-cu12", "", "cutensor/lib:cutensor/bin"},
    {13, "libcutensor.so.2", "cutensor.dll", "cutensor-cu13", "", "cutensor/lib:cutensor/bin"},
};
const char* const cutensor_dependencies[] = {"cublasLt"};
const char* const cutensor_root_variables[] = {"CUTENSOR_ROOT"};
const char* const cutensor_root_folders[] = {"lib/{major}", "bin/{major}"};
extern const LibrarySpec cutensor;
const LibrarySpec cutensor{
    "cutensor",
    cutensor_files,
    cutensor_dependencies,
    {},
    {},
    {},
    "",
    "cutensorGetVersion",
    VersionStyle::returned,
    {"", "", 0, 0},
    {},
    static_cast<int>(1),
    {
        cutensor_root_variables,
        {},
        cutensor_root_folders,
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
    false,
"0 CUTENSOR_STATUS_SUCCESS\0"
"1 CUTENSOR_STATUS_NOT_INITIALIZED\0"
"3 CUTENSOR_STATUS_ALLOC_FAILED\0"
"7 CUTENSOR_STATUS_INVALID_VALUE\0"
"8 CUTENSOR_STATUS_ARCH_MISMATCH\0"
"11 CUTENSOR_STATUS_MAPPING_ERROR\0"
"13 CUTENSOR_STATUS_EXECUTION_FAILED\0"
"14 CUTENSOR_STATUS_INTERNAL_ERROR\0"
"15 CUTENSOR_STATUS_NOT_SUPPORTED\0"
"16 CUTENSOR_STATUS_LICENSE_ERROR\0"
"17 CUTENSOR_STATUS_CUBLAS_ERROR\0"
"18 CUTENSOR_STATUS_CUDA_ERROR\0"
"19 CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE\0"
"20 CUTENSOR_STATUS_INSUFFICIENT_DRIVER\0"
"21 CUTENSOR_STATUS_IO_ERROR\0"
    "",
};
