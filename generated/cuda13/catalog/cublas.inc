// Written by cudalib-gen. Do not edit.
const Files cublas_files[] = {
    {12, "libcublas.so.12", "cublas64_12.dll", "nvidia-cublas-cu12", "cublas", ""},
    {13, "libcublas.so.13", "cublas64_13.dll", "nvidia-cublas", "cu13", ""},
};
const char* const cublas_dependencies[] = {"cublasLt"};
const StatusName cublas_statuses[] = {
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
extern const LibrarySpec cublas;
const LibrarySpec cublas{
    "cublas",
    cublas_files,
    cublas_dependencies,
    {},
    {},
    {},
    "",
    "cublasGetProperty",
    VersionStyle::property,
    {"", "", 0, 0},
    cublas_statuses,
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
