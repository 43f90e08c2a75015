// Written by cudalib-gen. Do not edit.
const Files cublasLt_files[] = {
    {12, "libcublasLt.so.12", "cublasLt64_12.dll", "nvidia-cublas-cu12", "cublas", ""},
    {13, "libcublasLt.so.13", "cublasLt64_13.dll", "nvidia-cublas", "cu13", ""},
};
extern const LibrarySpec cublasLt;
const LibrarySpec cublasLt{
    "cublasLt",
    cublasLt_files,
    {},
    {},
    {},
    {},
    "",
    "cublasLtGetVersion",
    VersionStyle::returned,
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
"0 CUBLAS_STATUS_SUCCESS\0"
"1 CUBLAS_STATUS_NOT_INITIALIZED\0"
"3 CUBLAS_STATUS_ALLOC_FAILED\0"
"7 CUBLAS_STATUS_INVALID_VALUE\0"
"8 CUBLAS_STATUS_ARCH_MISMATCH\0"
"11 CUBLAS_STATUS_MAPPING_ERROR\0"
"13 CUBLAS_STATUS_EXECUTION_FAILED\0"
"14 CUBLAS_STATUS_INTERNAL_ERROR\0"
"15 CUBLAS_STATUS_NOT_SUPPORTED\0"
"16 CUBLAS_STATUS_LICENSE_ERROR\0"
    "",
};
