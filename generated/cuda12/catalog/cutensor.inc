// Written by cudalib-gen. Do not edit.
const Files cutensor_files[] = {
    {12, "libcutensor.so.2", "cutensor.dll", "cutensor-cu12", "", "cutensor/lib:cutensor/bin"},
    {13, "libcutensor.so.2", "cutensor.dll", "cutensor-cu13", "", "cutensor/lib:cutensor/bin"},
};
const char* const cutensor_dependencies[] = {"cublasLt"};
const char* const cutensor_root_variables[] = {"CUTENSOR_ROOT"};
const char* const cutensor_root_folders[] = {"lib/{major}", "bin/{major}"};
const StatusName cutensor_statuses[] = {
    {static_cast<int>(0), "CUTENSOR_STATUS_SUCCESS"},
    {static_cast<int>(1), "CUTENSOR_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(3), "CUTENSOR_STATUS_ALLOC_FAILED"},
    {static_cast<int>(7), "CUTENSOR_STATUS_INVALID_VALUE"},
    {static_cast<int>(8), "CUTENSOR_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(11), "CUTENSOR_STATUS_MAPPING_ERROR"},
    {static_cast<int>(13), "CUTENSOR_STATUS_EXECUTION_FAILED"},
    {static_cast<int>(14), "CUTENSOR_STATUS_INTERNAL_ERROR"},
    {static_cast<int>(15), "CUTENSOR_STATUS_NOT_SUPPORTED"},
    {static_cast<int>(16), "CUTENSOR_STATUS_LICENSE_ERROR"},
    {static_cast<int>(17), "CUTENSOR_STATUS_CUBLAS_ERROR"},
    {static_cast<int>(18), "CUTENSOR_STATUS_CUDA_ERROR"},
    {static_cast<int>(19), "CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE"},
    {static_cast<int>(20), "CUTENSOR_STATUS_INSUFFICIENT_DRIVER"},
    {static_cast<int>(21), "CUTENSOR_STATUS_IO_ERROR"},
};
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
    cutensor_statuses,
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
};
