// Written by cudalib-gen. Do not edit.
const Files cusparse_files[] = {
    {12, "libcusparse.so.12", "cusparse64_12.dll", "nvidia-cusparse-cu12", "cusparse", ""},
    {13, "libcusparse.so.12", "cusparse64_12.dll", "nvidia-cusparse", "cu13", ""},
};
const char* const cusparse_dependencies[] = {"nvJitLink"};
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
    {},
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
    false,
"0 CUSPARSE_STATUS_SUCCESS\0"
"1 CUSPARSE_STATUS_NOT_INITIALIZED\0"
"2 CUSPARSE_STATUS_ALLOC_FAILED\0"
"3 CUSPARSE_STATUS_INVALID_VALUE\0"
"4 CUSPARSE_STATUS_ARCH_MISMATCH\0"
"5 CUSPARSE_STATUS_MAPPING_ERROR\0"
"6 CUSPARSE_STATUS_EXECUTION_FAILED\0"
"7 CUSPARSE_STATUS_INTERNAL_ERROR\0"
"8 CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED\0"
"9 CUSPARSE_STATUS_ZERO_PIVOT\0"
"10 CUSPARSE_STATUS_NOT_SUPPORTED\0"
"11 CUSPARSE_STATUS_INSUFFICIENT_RESOURCES\0"
    "",
};
