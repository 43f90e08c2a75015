// Written by cudalib-gen. Do not edit.
const Files cutensornet_files[] = {
    {12, "libcutensornet.so.2", "", "cutensornet-cu12", "", "cuquantum/lib"},
    {13, "libcutensornet.so.2", "", "cutensornet-cu13", "", "cuquantum/lib"},
};
const char* const cutensornet_dependencies[] = {"cutensor", "cublas", "cusolver"};
const char* const cutensornet_root_variables[] = {"CUQUANTUM_ROOT"};
const char* const cutensornet_root_folders[] = {"lib/{major}"};
const StatusName cutensornet_statuses[] = {
    {static_cast<int>(0), "CUTENSORNET_STATUS_SUCCESS"},
    {static_cast<int>(1), "CUTENSORNET_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(3), "CUTENSORNET_STATUS_ALLOC_FAILED"},
    {static_cast<int>(7), "CUTENSORNET_STATUS_INVALID_VALUE"},
    {static_cast<int>(8), "CUTENSORNET_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(11), "CUTENSORNET_STATUS_MAPPING_ERROR"},
    {static_cast<int>(13), "CUTENSORNET_STATUS_EXECUTION_FAILED"},
    {static_cast<int>(14), "CUTENSORNET_STATUS_INTERNAL_ERROR"},
    {static_cast<int>(15), "CUTENSORNET_STATUS_NOT_SUPPORTED"},
    {static_cast<int>(16), "CUTENSORNET_STATUS_LICENSE_ERROR"},
    {static_cast<int>(17), "CUTENSORNET_STATUS_CUBLAS_ERROR"},
    {static_cast<int>(18), "CUTENSORNET_STATUS_CUDA_ERROR"},
    {static_cast<int>(19), "CUTENSORNET_STATUS_INSUFFICIENT_WORKSPACE"},
    {static_cast<int>(20), "CUTENSORNET_STATUS_INSUFFICIENT_DRIVER"},
    {static_cast<int>(21), "CUTENSORNET_STATUS_IO_ERROR"},
    {static_cast<int>(22), "CUTENSORNET_STATUS_CUTENSOR_VERSION_MISMATCH"},
    {static_cast<int>(23), "CUTENSORNET_STATUS_NO_DEVICE_ALLOCATOR"},
    {static_cast<int>(24), "CUTENSORNET_STATUS_ALL_HYPER_SAMPLES_FAILED"},
    {static_cast<int>(25), "CUTENSORNET_STATUS_CUSOLVER_ERROR"},
    {static_cast<int>(26), "CUTENSORNET_STATUS_DEVICE_ALLOCATOR_ERROR"},
    {static_cast<int>(27), "CUTENSORNET_STATUS_DISTRIBUTED_FAILURE"},
    {static_cast<int>(28), "CUTENSORNET_STATUS_INTERRUPTED"},
    {static_cast<int>(29), "CUTENSORNET_STATUS_CUTENSOR_ERROR"},
};
extern const LibrarySpec cutensornet;
const LibrarySpec cutensornet{
    "cutensornet",
    cutensornet_files,
    cutensornet_dependencies,
    {},
    {},
    {},
    "",
    "cutensornetGetVersion",
    VersionStyle::returned,
    {"", "", 0, 0},
    cutensornet_statuses,
    static_cast<int>(1),
    {
        cutensornet_root_variables,
        {},
        cutensornet_root_folders,
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
};
