// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cublasXt
#define CUDALIB_header_cublasXt
const char* const header_cublasXt[] = {
    "CUBLASXT_COMPLEX\tint\t2\n"
    "CUBLASXT_DOUBLE\tint\t1\n"
    "CUBLASXT_DOUBLECOMPLEX\tint\t3\n"
    "CUBLASXT_FLOAT\tint\t0\n"
    "CUBLASXT_GEMM\tint\t0\n"
    "CUBLASXT_HEMM\tint\t4\n"
    "CUBLASXT_HER2K\tint\t7\n"
    "CUBLASXT_HERK\tint\t2\n"
    "CUBLASXT_HERKX\tint\t10\n"
    "CUBLASXT_PINNING_DISABLED\tint\t0\n"
    "CUBLASXT_PINNING_ENABLED\tint\t1\n"
    "CUBLASXT_ROUTINE_MAX\tint\t12\n"
    "CUBLASXT_SPMM\tint\t8\n"
    "CUBLASXT_SYMM\tint\t3\n"
    "CUBLASXT_SYR2K\tint\t6\n"
    "CUBLASXT_SYRK\tint\t1\n"
    "CUBLASXT_SYRKX\tint\t9\n"
    "CUBLASXT_TRMM\tint\t11\n"
    "CUBLASXT_TRSM\tint\t5\n"
    "cublasXtBlasOp_t\ttype\tc_int32\n"
    "cublasXtContext\topaque\n"
    "cublasXtHandle_t\ttype\t*cublasXtContext\n"
    "cublasXtOpType_t\ttype\tc_int32\n"
    "cublasXtPinnedMemMode_t\ttype\tc_int32\n",
};
#endif
