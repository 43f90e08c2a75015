// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cusolverRf
#define CUDALIB_header_cusolverRf
const char* const header_cusolverRf[] = {
    "CUSOLVERRF_FACTORIZATION_ALG0\tint\t0\n"
    "CUSOLVERRF_FACTORIZATION_ALG1\tint\t1\n"
    "CUSOLVERRF_FACTORIZATION_ALG2\tint\t2\n"
    "CUSOLVERRF_MATRIX_FORMAT_CSC\tint\t1\n"
    "CUSOLVERRF_MATRIX_FORMAT_CSR\tint\t0\n"
    "CUSOLVERRF_NUMERIC_BOOST_NOT_USED\tint\t0\n"
    "CUSOLVERRF_NUMERIC_BOOST_USED\tint\t1\n"
    "CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF\tint\t0\n"
    "CUSOLVERRF_RESET_VALUES_FAST_MODE_ON\tint\t1\n"
    "CUSOLVERRF_TRIANGULAR_SOLVE_ALG1\tint\t1\n"
    "CUSOLVERRF_TRIANGULAR_SOLVE_ALG2\tint\t2\n"
    "CUSOLVERRF_TRIANGULAR_SOLVE_ALG3\tint\t3\n"
    "CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L\tint\t2\n"
    "CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U\tint\t3\n"
    "CUSOLVERRF_UNIT_DIAGONAL_STORED_L\tint\t0\n"
    "CUSOLVERRF_UNIT_DIAGONAL_STORED_U\tint\t1\n"
    "cusolverRfCommon\topaque\n"
    "cusolverRfFactorization_t\ttype\tc_int32\n"
    "cusolverRfHandle_t\ttype\t*cusolverRfCommon\n"
    "cusolverRfMatrixFormat_t\ttype\tc_int32\n"
    "cusolverRfNumericBoostReport_t\ttype\tc_int32\n"
    "cusolverRfResetValuesFastMode_t\ttype\tc_int32\n"
    "cusolverRfTriangularSolve_t\ttype\tc_int32\n"
    "cusolverRfUnitDiagonal_t\ttype\tc_int32\n",
};
#endif
