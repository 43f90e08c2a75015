// Written by cudalib-gen. Do not edit.
const Files cusolver_files[] = {
    {12, "libcusolver.so.11", "cusolver64_11.dll", "nvidia-cusolver-cu12", "cusolver", ""},
    {13, "libcusolver.so.12", "cusolver64_12.dll", "nvidia-cusolver", "cu13", ""},
};
const char* const cusolver_dependencies[] = {"cublas", "cublasLt", "cusparse", "nvJitLink"};
extern const LibrarySpec cusolver;
const LibrarySpec cusolver{
    "cusolver",
    cusolver_files,
    cusolver_dependencies,
    {},
    {},
    {},
    "",
    "cusolverGetVersion",
    VersionStyle::output,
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
    {1000, 100},
    {},
    false,
"0 CUSOLVER_STATUS_SUCCESS\0"
"1 CUSOLVER_STATUS_NOT_INITIALIZED\0"
"2 CUSOLVER_STATUS_ALLOC_FAILED\0"
"3 CUSOLVER_STATUS_INVALID_VALUE\0"
"4 CUSOLVER_STATUS_ARCH_MISMATCH\0"
"5 CUSOLVER_STATUS_MAPPING_ERROR\0"
"6 CUSOLVER_STATUS_EXECUTION_FAILED\0"
"7 CUSOLVER_STATUS_INTERNAL_ERROR\0"
"8 CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED\0"
"9 CUSOLVER_STATUS_NOT_SUPPORTED\0"
"10 CUSOLVER_STATUS_ZERO_PIVOT\0"
"11 CUSOLVER_STATUS_INVALID_LICENSE\0"
"12 CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED\0"
"13 CUSOLVER_STATUS_IRS_PARAMS_INVALID\0"
"14 CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC\0"
"15 CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE\0"
"16 CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER\0"
"20 CUSOLVER_STATUS_IRS_INTERNAL_ERROR\0"
"21 CUSOLVER_STATUS_IRS_NOT_SUPPORTED\0"
"22 CUSOLVER_STATUS_IRS_OUT_OF_RANGE\0"
"23 CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES\0"
"25 CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED\0"
"26 CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED\0"
"30 CUSOLVER_STATUS_IRS_MATRIX_SINGULAR\0"
"31 CUSOLVER_STATUS_INVALID_WORKSPACE\0"
    "",
};
