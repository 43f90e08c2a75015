// Written by cudalib-gen. Do not edit.
const Files cusparse_files[] = {
    {12, "libcusparse.so.12", "cusparse64_12.dll", "nvidia-cusparse-cu12", "cusparse", ""},
    {13, "libcusparse.so.12", "cusparse64_12.dll", "nvidia-cusparse", "cu13", ""},
};
const char* const cusparse_dependencies[] = {"nvJitLink"};
const StatusName cusparse_statuses[] = {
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
extern const LibrarySpec cusparse;
const LibrarySpec cusparse{
    "cusparse",
    cusparse_files,
    cusparse_dependencies,
    {},
    {},
    {},
    "",
    "cusparseGetProperty",
    VersionStyle::property,
    {"", "", 0, 0},
    cusparse_statuses,
    static_cast<int>(1),
    {
        {},
        {},
        {},
    },
    false,
    false,
    false,
    false,
    {10000, 100},
    {},
};
