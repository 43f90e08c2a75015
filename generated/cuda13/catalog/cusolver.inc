// Written by cudalib-gen. Do not edit.
const Files cusolver_files[] = {
    {12, "libcusolver.so.11", "cusolver64_11.dll", "nvidia-cusolver-cu12", "cusolver"},
    {13, "libcusolver.so.12", "cusolver64_12.dll", "nvidia-cusolver", "cu13"},
};
const char* const cusolver_dependencies[] = {"cublas", "cublasLt", "cusparse", "nvJitLink"};
const StatusName cusolver_statuses[] = {
    {static_cast<int>(0), "CUSOLVER_STATUS_SUCCESS"},
    {static_cast<int>(1), "CUSOLVER_STATUS_NOT_INITIALIZED"},
    {static_cast<int>(2), "CUSOLVER_STATUS_ALLOC_FAILED"},
    {static_cast<int>(3), "CUSOLVER_STATUS_INVALID_VALUE"},
    {static_cast<int>(4), "CUSOLVER_STATUS_ARCH_MISMATCH"},
    {static_cast<int>(5), "CUSOLVER_STATUS_MAPPING_ERROR"},
    {static_cast<int>(6), "CUSOLVER_STATUS_EXECUTION_FAILED"},
    {static_cast<int>(7), "CUSOLVER_STATUS_INTERNAL_ERROR"},
    {static_cast<int>(8), "CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED"},
    {static_cast<int>(9), "CUSOLVER_STATUS_NOT_SUPPORTED"},
    {static_cast<int>(10), "CUSOLVER_STATUS_ZERO_PIVOT"},
    {static_cast<int>(11), "CUSOLVER_STATUS_INVALID_LICENSE"},
    {static_cast<int>(12), "CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED"},
    {static_cast<int>(13), "CUSOLVER_STATUS_IRS_PARAMS_INVALID"},
    {static_cast<int>(14), "CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC"},
    {static_cast<int>(15), "CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE"},
    {static_cast<int>(16), "CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER"},
    {static_cast<int>(20), "CUSOLVER_STATUS_IRS_INTERNAL_ERROR"},
    {static_cast<int>(21), "CUSOLVER_STATUS_IRS_NOT_SUPPORTED"},
    {static_cast<int>(22), "CUSOLVER_STATUS_IRS_OUT_OF_RANGE"},
    {static_cast<int>(23), "CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES"},
    {static_cast<int>(25), "CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED"},
    {static_cast<int>(26), "CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED"},
    {static_cast<int>(30), "CUSOLVER_STATUS_IRS_MATRIX_SINGULAR"},
    {static_cast<int>(31), "CUSOLVER_STATUS_INVALID_WORKSPACE"},
};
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
    cusolver_statuses,
    static_cast<int>(1),
    {
        {},
        {},
        {},
    },
    false,
};
