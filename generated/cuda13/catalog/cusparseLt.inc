// Written by cudalib-gen. Do not edit.
const Files cusparseLt_files[] = {
    {12, "libcusparseLt.so.0", "cusparseLt.dll", "nvidia-cusparselt-cu12", "cusparselt", "cusparselt/lib"},
    {13, "libcusparseLt.so.0", "cusparseLt_13.dll", "nvidia-cusparselt-cu13", "cusparselt", "nvidia/cu13/lib:nvidia/cu13/bin/x64"},
    {13, "", "cusparseLt.dll", "nvidia-cusparselt-cu13", "cusparselt", "nvidia/cu13/lib:nvidia/cu13/bin/x64"},
};
const char* const cusparseLt_companions[] = {"nvrtc"};
const char* const cusparseLt_root_variables[] = {"CUSPARSELT_ROOT", "CUSPARSELT_DIR"};
const char* const cusparseLt_root_folders[] = {"lib/{major}"};
const StatusName cusparseLt_statuses[] = {
    {static_cast<int>(0), "CUSPARSE_STATUS_SUCCESS"},
    {static_cast<int>(1), "CUSPARSE_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(2), "CUSPARSE_STATUS_ALLOC_FAILED"},
    {static_cast<int>(3), "CUSPARSE_STATUS_INVALID_VALUE"},
    {static_cast<int>(4), "CUSPARSE_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(5), "CUSPARSE_STATUS_MAPPING_ERROR"},
    {static_cast<int>(6), "CUSPARSE_STATUS_EXECUTION_FAILED"},
    {static_cast<int>(7), "CUSPARSE_STATUS_INTERNAL_ERROR"},
    {static_cast<int>(8), "CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED"},
    {static_cast<int>(9), "CUSPARSE_STATUS_ZERO_PIVOT"},
    {static_cast<int>(10), "CUSPARSE_STATUS_NOT_SUPPORTED"},
    {static_cast<int>(11), "CUSPARSE_STATUS_INSUFFICIENT_RESOURCES"},
};
extern const LibrarySpec cusparseLt;
const LibrarySpec cusparseLt{
    "cusparseLt",
    cusparseLt_files,
    {},
    cusparseLt_companions,
    {},
    {},
    "",
    "cusparseLtGetProperty",
    VersionStyle::property,
    {"", "", 0, 0},
    cusparseLt_statuses,
    static_cast<int>(1),
    {
        cusparseLt_root_variables,
        {},
        cusparseLt_root_folders,
    },
    false,
    true,
    false,
    false,
    {10000, 100},
    {},
};
