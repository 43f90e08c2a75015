// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cusparse;
}

#ifndef CUDALIB_record_a34636b0
#define CUDALIB_record_a34636b0
struct alignas(8) record_a34636b0 { f32 m0; f32 m1; };
#endif
#ifndef CUDALIB_record_1c86b5e0
#define CUDALIB_record_1c86b5e0
struct alignas(16) record_1c86b5e0 { f64 m0; f64 m1; };
#endif

// The build may compile this file once for each CUDALIB_PIECE.
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 0
#define PIECE_0(...) __VA_ARGS__
#else
#define PIECE_0(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 1
#define PIECE_1(...) __VA_ARGS__
#else
#define PIECE_1(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 2
#define PIECE_2(...) __VA_ARGS__
#else
#define PIECE_2(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 3
#define PIECE_3(...) __VA_ARGS__
#else
#define PIECE_3(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 4
#define PIECE_4(...) __VA_ARGS__
#else
#define PIECE_4(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 5
#define PIECE_5(...) __VA_ARGS__
#else
#define PIECE_5(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 6
#define PIECE_6(...) __VA_ARGS__
#else
#define PIECE_6(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 7
#define PIECE_7(...) __VA_ARGS__
#else
#define PIECE_7(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 8
#define PIECE_8(...) __VA_ARGS__
#else
#define PIECE_8(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 9
#define PIECE_9(...) __VA_ARGS__
#else
#define PIECE_9(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 10
#define PIECE_10(...) __VA_ARGS__
#else
#define PIECE_10(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 11
#define PIECE_11(...) __VA_ARGS__
#else
#define PIECE_11(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 12
#define PIECE_12(...) __VA_ARGS__
#else
#define PIECE_12(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 13
#define PIECE_13(...) __VA_ARGS__
#else
#define PIECE_13(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 14
#define PIECE_14(...) __VA_ARGS__
#else
#define PIECE_14(...)
#endif
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 15
#define PIECE_15(...) __VA_ARGS__
#else
#define PIECE_15(...)
#endif
#define symbols symbols_of_cusparse
extern const SymbolSet symbols;
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 16
const char* const enumerations[] = {
    "cudaDataType_t CUDA_R_16F=2 CUDA_C_16F=6 CUDA_R_16BF=14 CUDA_C_16BF=15 CUDA_R_32F=0 CUDA_C_32F=4 CUDA_R_64F=1 CUDA_C_64F=5 CUDA_R_4I=16 CUDA_C_4I=17 CUDA_R_4U=18 CUDA_C_4U=19 CUDA_R_8I=3 CUDA_C_8I=7 CUDA_R_8U=8 CUDA_C_8U=9 CUDA_R_16I=20 CUDA_C_16I=21 CUDA_R_16U=22 CUDA_C_16U=23 CUDA_R_32I=10 CUDA_C_32I=11 CUDA_R_32U=12 CUDA_C_32U=13 CUDA_R_64I=24 CUDA_C_64I=25 CUDA_R_64U=26 CUDA_C_64U=27 CUDA_R_8F_E4M3=28 CUDA_R_8F_UE4M3=28 CUDA_R_8F_E5M2=29 CUDA_R_8F_UE8M0=30 CUDA_R_6F_E2M3=31 CUDA_R_6F_E3M2=32 CUDA_R_4F_E2M1=33",
    "cusparseAction_t CUSPARSE_ACTION_SYMBOLIC=0 CUSPARSE_ACTION_NUMERIC=1",
    "cusparseCsr2CscAlg_t CUSPARSE_CSR2CSC_ALG_DEFAULT=1 CUSPARSE_CSR2CSC_ALG1=1",
    "cusparseDenseToSparseAlg_t CUSPARSE_DENSETOSPARSE_ALG_DEFAULT=0",
    "cusparseDiagType_t CUSPARSE_DIAG_TYPE_NON_UNIT=0 CUSPARSE_DIAG_TYPE_UNIT=1",
    "cusparseDirection_t CUSPARSE_DIRECTION_ROW=0 CUSPARSE_DIRECTION_COLUMN=1",
    "cusparseFillMode_t CUSPARSE_FILL_MODE_LOWER=0 CUSPARSE_FILL_MODE_UPPER=1",
    "cusparseIndexBase_t CUSPARSE_INDEX_BASE_ZERO=0 CUSPARSE_INDEX_BASE_ONE=1",
    "cusparseIndexType_t CUSPARSE_INDEX_16U=1 CUSPARSE_INDEX_32I=2 CUSPARSE_INDEX_64I=3",
    "cusparseMatrixType_t CUSPARSE_MATRIX_TYPE_GENERAL=0 CUSPARSE_MATRIX_TYPE_SYMMETRIC=1 CUSPARSE_MATRIX_TYPE_HERMITIAN=2 CUSPARSE_MATRIX_TYPE_TRIANGULAR=3",
    "cusparseOperation_t CUSPARSE_OPERATION_NON_TRANSPOSE=0 CUSPARSE_OPERATION_TRANSPOSE=1 CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE=2",
    "cusparseOrder_t CUSPARSE_ORDER_COL=1 CUSPARSE_ORDER_ROW=2",
    "cusparsePointerMode_t CUSPARSE_POINTER_MODE_HOST=0 CUSPARSE_POINTER_MODE_DEVICE=1",
    "cusparseSDDMMAlg_t CUSPARSE_SDDMM_ALG_DEFAULT=0",
    "cusparseSolvePolicy_t CUSPARSE_SOLVE_POLICY_NO_LEVEL=0 CUSPARSE_SOLVE_POLICY_USE_LEVEL=1",
    "cusparseSpGEMMAlg_t CUSPARSE_SPGEMM_DEFAULT=0 CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC=1 CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC=2 CUSPARSE_SPGEMM_ALG1=3 CUSPARSE_SPGEMM_ALG2=4 CUSPARSE_SPGEMM_ALG3=5",
    "cusparseSpMMAlg_t CUSPARSE_SPMM_ALG_DEFAULT=0 CUSPARSE_SPMM_COO_ALG1=1 CUSPARSE_SPMM_COO_ALG2=2 CUSPARSE_SPMM_COO_ALG3=3 CUSPARSE_SPMM_COO_ALG4=5 CUSPARSE_SPMM_CSR_ALG1=4 CUSPARSE_SPMM_CSR_ALG2=6 CUSPARSE_SPMM_CSR_ALG3=12 CUSPARSE_SPMM_BLOCKED_ELL_ALG1=13 CUSPARSE_SPMM_BSR_ALG1=14",
    "cusparseSpMMOpAlg_t CUSPARSE_SPMM_OP_ALG_DEFAULT=0",
    "cusparseSpMVAlg_t CUSPARSE_SPMV_ALG_DEFAULT=0 CUSPARSE_SPMV_CSR_ALG1=2 CUSPARSE_SPMV_CSR_ALG2=3 CUSPARSE_SPMV_COO_ALG1=1 CUSPARSE_SPMV_COO_ALG2=4 CUSPARSE_SPMV_SELL_ALG1=5",
    "cusparseSpMatAttribute_t CUSPARSE_SPMAT_FILL_MODE=0 CUSPARSE_SPMAT_DIAG_TYPE=1",
    "cusparseSpSMAlg_t CUSPARSE_SPSM_ALG_DEFAULT=0",
    "cusparseSpSMUpdate_t CUSPARSE_SPSM_UPDATE_GENERAL=0 CUSPARSE_SPSM_UPDATE_DIAGONAL=1",
    "cusparseSpSVAlg_t CUSPARSE_SPSV_ALG_DEFAULT=0",
    "cusparseSpSVUpdate_t CUSPARSE_SPSV_UPDATE_GENERAL=0 CUSPARSE_SPSV_UPDATE_DIAGONAL=1",
    "cusparseSparseToDenseAlg_t CUSPARSE_SPARSETODENSE_ALG_DEFAULT=0",
    "cusparseStatus_t CUSPARSE_STATUS_SUCCESS=0 CUSPARSE_STATUS_NOT_INITIALIZED=1 CUSPARSE_STATUS_ALLOC_FAILED=2 CUSPARSE_STATUS_INVALID_VALUE=3 CUSPARSE_STATUS_ARCH_MISMATCH=4 CUSPARSE_STATUS_MAPPING_ERROR=5 CUSPARSE_STATUS_EXECUTION_FAILED=6 CUSPARSE_STATUS_INTERNAL_ERROR=7 CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED=8 CUSPARSE_STATUS_ZERO_PIVOT=9 CUSPARSE_STATUS_NOT_SUPPORTED=10 CUSPARSE_STATUS_INSUFFICIENT_RESOURCES=11",
    "libraryPropertyType_t MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 12.9",
    "*/answers 9",
};
const SymbolSet symbols{&specs::cusparse, enumerations, releases};
#endif


#include "../../common/stubs/cusparse.inc"

}  // namespace cudalib::detail
