// Written by cudalib-gen. Do not edit.
const Files cublasLt_files[] = {
    {12, "libcublasLt.so.12", "cublasLt64_12.dll", "nvidia-cublas-cu12", "cublas", ""},
    {13, "libcublasLt.so.13", "cublasLt64_13.dll", "nvidia-cublas", "cu13", ""},
};
const StatusName cublasLt_statuses[] = {
    {static_cast<int>(0), "CUBLAS_STATUS_SUCCESS"},
    {static_cast<int>(1), "CUBLAS_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(3), "CUBLAS_STATUS_ALLOC_FAILED"},
    {static_cast<int>(7), "CUBLAS_STATUS_INVALID_VALUE"},
    {static_cast<int>(8), "CUBLAS_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(11), "CUBLAS_STATUS_MAPPING_ERROR"},
    {static_cast<int>(13), "CUBLAS_STATUS_EXECUTION_FAILED"},
    {static_cast<int>(14), "CUBLAS_STATUS_INTERNAL_ERROR"},
    {static_cast<int>(15), "CUBLAS_STATUS_NOT_SUPPORTED"},
    {static_cast<int>(16), "CUBLAS_STATUS_LICENSE_ERROR"},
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
    cublasLt_statuses,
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
