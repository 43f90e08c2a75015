// Written by cudalib-gen. Do not edit.
const Files cusparseLt_files[] = {
    {12, "libcusparseLt.so.0", "cusparseLt.dll", "nvidia-cusparselt-cu12", "cusparselt", "cusparselt/lib"},
    {13, "libcusparseLt.so.0", "cusparseLt_13.dll", "nvidia-cusparselt-cu13", "cusparselt", "nvidia/cu13/lib:nvidia/cu13/bin/x64"},
    {13, "", "cusparseLt.dll", "nvidia-cusparselt-cu13", "cusparselt", "nvidia/cu13/lib:nvidia/cu13/bin/x64"},
};
const char* const cusparseLt_companions[] = {"nvrtc"};
const char* const cusparseLt_root_variables[] = {"CUSPARSELT_ROOT", "CUSPARSELT_DIR"};
const char* const cusparseLt_root_folders[] = {"lib/{major}"};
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
    {},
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
