// Written by cudalib-gen. Do not edit.
const Files cutensornet_files[] = {
    {12, "libcutensornet.so.2", "", "cutensornet-cu12", "", "cuquantum/lib"},
    {13, "libcutensornet.so.2", "", "cutensornet-cu13", "", "cuquantum/lib"},
};
const char* const cutensornet_dependencies[] = {"cutensor", "cublas", "cusolver"};
const char* const cutensornet_root_variables[] = {"CUQUANTUM_ROOT"};
const char* const cutensornet_root_folders[] = {"lib/{major}"};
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
    {},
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
    false,
"0 CUTENSORNET_STATUS_SUCCESS\0"
"1 CUTENSORNET_STATUS_NOT_INITIALIZED\0"
"3 CUTENSORNET_STATUS_ALLOC_FAILED\0"
"7 CUTENSORNET_STATUS_INVALID_VALUE\0"
"8 CUTENSORNET_STATUS_ARCH_MISMATCH\0"
"11 CUTENSORNET_STATUS_MAPPING_ERROR\0"
"13 CUTENSORNET_STATUS_EXECUTION_FAILED\0"
"14 CUTENSORNET_STATUS_INTERNAL_ERROR\0"
"15 CUTENSORNET_STATUS_NOT_SUPPORTED\0"
"16 CUTENSORNET_STATUS_LICENSE_ERROR\0"
"17 CUTENSORNET_STATUS_CUBLAS_ERROR\0"
"18 CUTENSORNET_STATUS_CUDA_ERROR\0"
"19 CUTENSORNET_STATUS_INSUFFICIENT_WORKSPACE\0"
"20 CUTENSORNET_STATUS_INSUFFICIENT_DRIVER\0"
"21 CUTENSORNET_STATUS_IO_ERROR\0"
"22 CUTENSORNET_STATUS_CUTENSOR_VERSION_MISMATCH\0"
"23 CUTENSORNET_STATUS_NO_DEVICE_ALLOCATOR\0"
"24 CUTENSORNET_STATUS_ALL_HYPER_SAMPLES_FAILED\0"
"25 CUTENSORNET_STATUS_CUSOLVER_ERROR\0"
"26 CUTENSORNET_STATUS_DEVICE_ALLOCATOR_ERROR\0"
"27 CUTENSORNET_STATUS_DISTRIBUTED_FAILURE\0"
"28 CUTENSORNET_STATUS_INTERRUPTED\0"
"29 CUTENSORNET_STATUS_CUTENSOR_ERROR\0"
    "",
};
