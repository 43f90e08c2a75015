// Written by cudalib-gen. Do not edit.
const Files custatevec_files[] = {
    {12, "libcustatevec.so.1", "", "custatevec-cu12", "", "cuquantum/lib"},
    {13, "libcustatevec.so.1", "", "custatevec-cu13", "", "cuquantum/lib"},
};
const char* const custatevec_dependencies[] = {"cublas", "cublasLt"};
const char* const custatevec_root_variables[] = {"CUQUANTUM_ROOT"};
const char* const custatevec_root_folders[] = {"lib/{major}"};
extern const LibrarySpec custatevec;
const LibrarySpec custatevec{
    "custatevec",
    custatevec_files,
    custatevec_dependencies,
    {},
    {},
    {},
    "",
    "custatevecGetVersion",
    VersionStyle::returned,
    {"", "", 0, 0},
    {},
    static_cast<int>(1),
    {
        custatevec_root_variables,
        {},
        custatevec_root_folders,
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
    false,
"0 CUSTATEVEC_STATUS_SUCCESS\0"
"1 CUSTATEVEC_STATUS_NOT_INITIALIZED\0"
"2 CUSTATEVEC_STATUS_ALLOC_FAILED\0"
"3 CUSTATEVEC_STATUS_INVALID_VALUE\0"
"4 CUSTATEVEC_STATUS_ARCH_MISMATCH\0"
"5 CUSTATEVEC_STATUS_EXECUTION_FAILED\0"
"6 CUSTATEVEC_STATUS_INTERNAL_ERROR\0"
"7 CUSTATEVEC_STATUS_NOT_SUPPORTED\0"
"8 CUSTATEVEC_STATUS_INSUFFICIENT_WORKSPACE\0"
"9 CUSTATEVEC_STATUS_SAMPLER_NOT_PREPROCESSED\0"
"10 CUSTATEVEC_STATUS_NO_DEVICE_ALLOCATOR\0"
"11 CUSTATEVEC_STATUS_DEVICE_ALLOCATOR_ERROR\0"
"12 CUSTATEVEC_STATUS_COMMUNICATOR_ERROR\0"
"13 CUSTATEVEC_STATUS_LOADING_LIBRARY_FAILED\0"
"14 CUSTATEVEC_STATUS_INVALID_CONFIGURATION\0"
"15 CUSTATEVEC_STATUS_ALREADY_INITIALIZED\0"
"16 CUSTATEVEC_STATUS_INVALID_WIRE\0"
"17 CUSTATEVEC_STATUS_SYSTEM_ERROR\0"
"18 CUSTATEVEC_STATUS_CUDA_ERROR\0"
"19 CUSTATEVEC_STATUS_NUMERICAL_ERROR\0"
"20 CUSTATEVEC_STATUS_RESOURCES_NOT_ACCESSIBLE\0"
"21 CUSTATEVEC_STATUS_MAX_VALUE\0"
    "",
};
