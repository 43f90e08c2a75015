// Written by cudalib-gen. Do not edit.
const Files custatevec_files[] = {
    {12, "libcustatevec.so.1", "", "custatevec-cu12", "", "cuquantum/lib"},
    {13, "libcustatevec.so.1", "", "custatevec-cu13", "", "cuquantum/lib"},
};
const char* const custatevec_dependencies[] = {"cublas", "cublasLt"};
const char* const custatevec_root_variables[] = {"CUQUANTUM_ROOT"};
const char* const custatevec_root_folders[] = {"lib/{major}"};
const StatusName custatevec_statuses[] = {
    {static_cast<int>(0), "CUSTATEVEC_STATUS_SUCCESS"},
    {static_cast<int>(1), "CUSTATEVEC_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(2), "CUSTATEVEC_STATUS_ALLOC_FAILED"},
    {static_cast<int>(3), "CUSTATEVEC_STATUS_INVALID_VALUE"},
    {static_cast<int>(4), "CUSTATEVEC_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(5), "CUSTATEVEC_STATUS_EXECUTION_FAILED"},
    {static_cast<int>(6), "CUSTATEVEC_STATUS_INTERNAL_ERROR"},
    {static_cast<int>(7), "CUSTATEVEC_STATUS_NOT_SUPPORTED"},
    {static_cast<int>(8), "CUSTATEVEC_STATUS_INSUFFICIENT_WORKSPACE"},
    {static_cast<int>(9), "CUSTATEVEC_STATUS_SAMPLER_NOT_PREPROCESSED"},
    {static_cast<int>(10), "CUSTATEVEC_STATUS_NO_DEVICE_ALLOCATOR"},
    {static_cast<int>(11), "CUSTATEVEC_STATUS_DEVICE_ALLOCATOR_ERROR"},
    {static_cast<int>(12), "CUSTATEVEC_STATUS_COMMUNICATOR_ERROR"},
    {static_cast<int>(13), "CUSTATEVEC_STATUS_LOADING_LIBRARY_FAILED"},
    {static_cast<int>(14), "CUSTATEVEC_STATUS_INVALID_CONFIGURATION"},
    {static_cast<int>(15), "CUSTATEVEC_STATUS_ALREADY_INITIALIZED"},
    {static_cast<int>(16), "CUSTATEVEC_STATUS_INVALID_WIRE"},
    {static_cast<int>(17), "CUSTATEVEC_STATUS_SYSTEM_ERROR"},
    {static_cast<int>(18), "CUSTATEVEC_STATUS_CUDA_ERROR"},
    {static_cast<int>(19), "CUSTATEVEC_STATUS_NUMERICAL_ERROR"},
    {static_cast<int>(20), "CUSTATEVEC_STATUS_RESOURCES_NOT_ACCESSIBLE"},
    {static_cast<int>(21), "CUSTATEVEC_STATUS_MAX_VALUE"},
};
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
    custatevec_statuses,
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
};
