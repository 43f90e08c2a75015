// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cusolver;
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
#define symbols symbols_of_cusolver
extern const SymbolSet symbols;
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 16
const char* const enumerations[] = {
    "cublasDiagType_t CUBLAS_DIAG_NON_UNIT=0 CUBLAS_DIAG_UNIT=1",
    "cublasFillMode_t CUBLAS_FILL_MODE_LOWER=0 CUBLAS_FILL_MODE_UPPER=1 CUBLAS_FILL_MODE_FULL=2",
    "cublasOperation_t CUBLAS_OP_N=0 CUBLAS_OP_T=1 CUBLAS_OP_C=2 CUBLAS_OP_HERMITAN=2 CUBLAS_OP_CONJG=3",
    "cublasSideMode_t CUBLAS_SIDE_LEFT=0 CUBLAS_SIDE_RIGHT=1",
    "cudaDataType_t CUDA_R_16F=2 CUDA_C_16F=6 CUDA_R_16BF=14 CUDA_C_16BF=15 CUDA_R_32F=0 CUDA_C_32F=4 CUDA_R_64F=1 CUDA_C_64F=5 CUDA_R_4I=16 CUDA_C_4I=17 CUDA_R_4U=18 CUDA_C_4U=19 CUDA_R_8I=3 CUDA_C_8I=7 CUDA_R_8U=8 CUDA_C_8U=9 CUDA_R_16I=20 CUDA_C_16I=21 CUDA_R_16U=22 CUDA_C_16U=23 CUDA_R_32I=10 CUDA_C_32I=11 CUDA_R_32U=12 CUDA_C_32U=13 CUDA_R_64I=24 CUDA_C_64I=25 CUDA_R_64U=26 CUDA_C_64U=27 CUDA_R_8F_E4M3=28 CUDA_R_8F_UE4M3=28 CUDA_R_8F_E5M2=29 CUDA_R_8F_UE8M0=30 CUDA_R_6F_E2M3=31 CUDA_R_6F_E3M2=32 CUDA_R_4F_E2M1=33",
    "cusolverAlgMode_t CUSOLVER_ALG_0=0 CUSOLVER_ALG_1=1 CUSOLVER_ALG_2=2",
    "cusolverDeterministicMode_t CUSOLVER_DETERMINISTIC_RESULTS=1 CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS=2",
    "cusolverDirectMode_t CUBLAS_DIRECT_FORWARD=0 CUBLAS_DIRECT_BACKWARD=1",
    "cusolverDnFunction_t CUSOLVERDN_GETRF=0 CUSOLVERDN_POTRF=1",
    "cusolverEigMode_t CUSOLVER_EIG_MODE_NOVECTOR=0 CUSOLVER_EIG_MODE_VECTOR=1",
    "cusolverEigRange_t CUSOLVER_EIG_RANGE_ALL=1001 CUSOLVER_EIG_RANGE_I=1002 CUSOLVER_EIG_RANGE_V=1003",
    "cusolverEigType_t CUSOLVER_EIG_TYPE_1=1 CUSOLVER_EIG_TYPE_2=2 CUSOLVER_EIG_TYPE_3=3",
    "cusolverIRSRefinement_t CUSOLVER_IRS_REFINE_NOT_SET=1100 CUSOLVER_IRS_REFINE_NONE=1101 CUSOLVER_IRS_REFINE_CLASSICAL=1102 CUSOLVER_IRS_REFINE_CLASSICAL_GMRES=1103 CUSOLVER_IRS_REFINE_GMRES=1104 CUSOLVER_IRS_REFINE_GMRES_GMRES=1105 CUSOLVER_IRS_REFINE_GMRES_NOPCOND=1106 CUSOLVER_PREC_DD=1150 CUSOLVER_PREC_SS=1151 CUSOLVER_PREC_SHT=1152",
    "cusolverPrecType_t CUSOLVER_R_8I=1201 CUSOLVER_R_8U=1202 CUSOLVER_R_64F=1203 CUSOLVER_R_32F=1204 CUSOLVER_R_16F=1205 CUSOLVER_R_16BF=1206 CUSOLVER_R_TF32=1207 CUSOLVER_R_AP=1208 CUSOLVER_C_8I=1211 CUSOLVER_C_8U=1212 CUSOLVER_C_64F=1213 CUSOLVER_C_32F=1214 CUSOLVER_C_16F=1215 CUSOLVER_C_16BF=1216 CUSOLVER_C_TF32=1217 CUSOLVER_C_AP=1218",
    "cusolverRfFactorization_t CUSOLVERRF_FACTORIZATION_ALG0=0 CUSOLVERRF_FACTORIZATION_ALG1=1 CUSOLVERRF_FACTORIZATION_ALG2=2",
    "cusolverRfMatrixFormat_t CUSOLVERRF_MATRIX_FORMAT_CSR=0 CUSOLVERRF_MATRIX_FORMAT_CSC=1",
    "cusolverRfResetValuesFastMode_t CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF=0 CUSOLVERRF_RESET_VALUES_FAST_MODE_ON=1",
    "cusolverRfTriangularSolve_t CUSOLVERRF_TRIANGULAR_SOLVE_ALG1=1 CUSOLVERRF_TRIANGULAR_SOLVE_ALG2=2 CUSOLVERRF_TRIANGULAR_SOLVE_ALG3=3",
    "cusolverRfUnitDiagonal_t CUSOLVERRF_UNIT_DIAGONAL_STORED_L=0 CUSOLVERRF_UNIT_DIAGONAL_STORED_U=1 CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L=2 CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U=3",
    "cusolverStatus_t CUSOLVER_STATUS_SUCCESS=0 CUSOLVER_STATUS_NOT_INITIALIZED=1 CUSOLVER_STATUS_ALLOC_FAILED=2 CUSOLVER_STATUS_INVALID_VALUE=3 CUSOLVER_STATUS_ARCH_MISMATCH=4 CUSOLVER_STATUS_MAPPING_ERROR=5 CUSOLVER_STATUS_EXECUTION_FAILED=6 CUSOLVER_STATUS_INTERNAL_ERROR=7 CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED=8 CUSOLVER_STATUS_NOT_SUPPORTED=9 CUSOLVER_STATUS_ZERO_PIVOT=10 CUSOLVER_STATUS_INVALID_LICENSE=11 CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED=12 CUSOLVER_STATUS_IRS_PARAMS_INVALID=13 CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC=14 CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE=15 CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER=16 CUSOLVER_STATUS_IRS_INTERNAL_ERROR=20 CUSOLVER_STATUS_IRS_NOT_SUPPORTED=21 CUSOLVER_STATUS_IRS_OUT_OF_RANGE=22 CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES=23 CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED=25 CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED=26 CUSOLVER_STATUS_IRS_MATRIX_SINGULAR=30 CUSOLVER_STATUS_INVALID_WORKSPACE=31",
    "cusolverStorevMode_t CUBLAS_STOREV_COLUMNWISE=0 CUBLAS_STOREV_ROWWISE=1",
    "libraryPropertyType_t MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 12.9",
};
const SymbolSet symbols{&specs::cusolver, enumerations, releases};
#endif

#define SHAPE_c273b72f(name, exported, failure, signature) PIECE_15(CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, i64 a3, i32 a4, ptr a5, i64 a6, i32 a7, ptr a8), (a0, a1, a2, a3, a4, a5, a6, a7, a8), name, exported, failure, signature))
#define SHAPE_6a034d5a(name, exported, failure, signature) PIECE_10(CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, i64 a3, i32 a4, ptr a5, i64 a6, i32 a7, ptr a8, u64 a9, ptr a10), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10), name, exported, failure, signature))
#define SHAPE_db3ac13f(name, exported, failure, signature) PIECE_15(CUDALIB_STUB(i32, (ptr a0, ptr a1, i64 a2, i64 a3, i32 a4, ptr a5, i64 a6, i32 a7, ptr a8, i32 a9, ptr a10), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10), name, exported, failure, signature))
#define SHAPE_e75a94fa(name, exported, failure, signature) PIECE_10(CUDALIB_STUB(i32, (ptr a0, ptr a1, i64 a2, i64 a3, i32 a4, ptr a5, i64 a6, i32 a7, ptr a8, i32 a9, ptr a10, u64 a11, ptr a12), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12), name, exported, failure, signature))
#define SHAPE_3270b35d(name, exported, failure, signature) PIECE_13(CUDALIB_STUB(i32, (ptr a0, ptr a1, i64 a2, i64 a3, i32 a4, ptr a5, i64 a6, i32 a7, ptr a8), (a0, a1, a2, a3, a4, a5, a6, a7, a8), name, exported, failure, signature))
#define SHAPE_cd682800(name, exported, failure, signature) PIECE_0(CUDALIB_STUB(i32, (ptr a0, ptr a1, i64 a2, i64 a3, i32 a4, ptr a5, i64 a6, ptr a7, i32 a8, ptr a9, u64 a10, ptr a11), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11), name, exported, failure, signature))
#define SHAPE_cc627ec3(name, exported, failure, signature) PIECE_3(CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, i32 a3, i64 a4, i32 a5, ptr a6, i64 a7, i32 a8, ptr a9, i32 a10, ptr a11), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11), name, exported, failure, signature))
#define SHAPE_dab009b3(name, exported, failure, signature) PIECE_3(CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, i32 a3, i64 a4, i32 a5, ptr a6, i64 a7, i32 a8, ptr a9, i32 a10, ptr a11, u64 a12, ptr a13), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13), name, exported, failure, signature))
#define SHAPE_593cf7e4(name, exported, failure, signature) PIECE_4(CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, i32 a3, i32 a4, i64 a5, i32 a6, ptr a7, i64 a8, ptr a9, ptr a10, i64 a11, i64 a12, ptr a13, i32 a14, ptr a15, i32 a16, ptr a17), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17), name, exported, failure, signature))
#define SHAPE_ae536a40(name, exported, failure, signature) PIECE_0(CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, i32 a3, i32 a4, i64 a5, i32 a6, ptr a7, i64 a8, ptr a9, ptr a10, i64 a11, i64 a12, ptr a13, i32 a14, ptr a15, i32 a16, ptr a17, u64 a18, ptr a19), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19), name, exported, failure, signature))
#define SHAPE_27956d45(name, exported, failure, signature) PIECE_5(CUDALIB_STUB(i32, (ptr a0, ptr a1, i8 a2, i8 a3, i64 a4, i64 a5, i32 a6, ptr a7, i64 a8, i32 a9, ptr a10, i32 a11, ptr a12, i64 a13, i32 a14, ptr a15, i64 a16, i32 a17, ptr a18), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18), name, exported, failure, signature))
#define SHAPE_2b5ad0bd(name, exported, failure, signature) PIECE_13(CUDALIB_STUB(i32, (ptr a0, ptr a1, i8 a2, i8 a3, i64 a4, i64 a5, i32 a6, ptr a7, i64 a8, i32 a9, ptr a10, i32 a11, ptr a12, i64 a13, i32 a14, ptr a15, i64 a16, i32 a17, ptr a18, u64 a19, ptr a20), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20), name, exported, failure, signature))

#define K_906ad596(name) SHAPE_9c7ba31c(name, #name, status, "cusolverStatus_t handle:ptr params:ptr trans:cublasOperation_t n:i64 nrhs:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 ipiv:ptr dataTypeB:cudaDataType_t B:ptr ldb:i64 info:ptr")
#define K_f3405b96(name) SHAPE_5a78fbd2(name, #name, status, "cusolverStatus_t handle:ptr params:ptr uplo:cublasFillMode_t n:i64 nrhs:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 dataTypeB:cudaDataType_t B:ptr ldb:i64 info:ptr")
#include "../../common/stubs/cusolver.inc"
SHAPE_e75a94fa(cusolverDnGeqrf, "cusolverDnGeqrf", status, "cusolverStatus_t handle:ptr params:ptr m:i64 n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 dataTypeTau:cudaDataType_t tau:ptr computeType:cudaDataType_t pBuffer:ptr workspaceInBytes:u64 info:ptr")
SHAPE_db3ac13f(cusolverDnGeqrf_bufferSize, "cusolverDnGeqrf_bufferSize", status, "cusolverStatus_t handle:ptr params:ptr m:i64 n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 dataTypeTau:cudaDataType_t tau:ptr computeType:cudaDataType_t workspaceInBytes:ptr")
SHAPE_2b5ad0bd(cusolverDnGesvd, "cusolverDnGesvd", status, "cusolverStatus_t handle:ptr params:ptr jobu:i8 jobvt:i8 m:i64 n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 dataTypeS:cudaDataType_t S:ptr dataTypeU:cudaDataType_t U:ptr ldu:i64 dataTypeVT:cudaDataType_t VT:ptr ldvt:i64 computeType:cudaDataType_t pBuffer:ptr workspaceInBytes:u64 info:ptr")
SHAPE_27956d45(cusolverDnGesvd_bufferSize, "cusolverDnGesvd_bufferSize", status, "cusolverStatus_t handle:ptr params:ptr jobu:i8 jobvt:i8 m:i64 n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 dataTypeS:cudaDataType_t S:ptr dataTypeU:cudaDataType_t U:ptr ldu:i64 dataTypeVT:cudaDataType_t VT:ptr ldvt:i64 computeType:cudaDataType_t workspaceInBytes:ptr")
SHAPE_ef2eb2e8(cusolverDnGetDeterministicMode, "cusolverDnGetDeterministicMode", status, "cusolverStatus_t handle:ptr mode:ptr")
SHAPE_cd682800(cusolverDnGetrf, "cusolverDnGetrf", status, "cusolverStatus_t handle:ptr params:ptr m:i64 n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 ipiv:ptr computeType:cudaDataType_t pBuffer:ptr workspaceInBytes:u64 info:ptr")
SHAPE_3270b35d(cusolverDnGetrf_bufferSize, "cusolverDnGetrf_bufferSize", status, "cusolverStatus_t handle:ptr params:ptr m:i64 n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 computeType:cudaDataType_t workspaceInBytes:ptr")
K_906ad596(cusolverDnGetrs)
SHAPE_6a034d5a(cusolverDnPotrf, "cusolverDnPotrf", status, "cusolverStatus_t handle:ptr params:ptr uplo:cublasFillMode_t n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 computeType:cudaDataType_t pBuffer:ptr workspaceInBytes:u64 info:ptr")
SHAPE_c273b72f(cusolverDnPotrf_bufferSize, "cusolverDnPotrf_bufferSize", status, "cusolverStatus_t handle:ptr params:ptr uplo:cublasFillMode_t n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 computeType:cudaDataType_t workspaceInBytes:ptr")
K_f3405b96(cusolverDnPotrs)
SHAPE_dab009b3(cusolverDnSyevd, "cusolverDnSyevd", status, "cusolverStatus_t handle:ptr params:ptr jobz:cusolverEigMode_t uplo:cublasFillMode_t n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 dataTypeW:cudaDataType_t W:ptr computeType:cudaDataType_t pBuffer:ptr workspaceInBytes:u64 info:ptr")
SHAPE_cc627ec3(cusolverDnSyevd_bufferSize, "cusolverDnSyevd_bufferSize", status, "cusolverStatus_t handle:ptr params:ptr jobz:cusolverEigMode_t uplo:cublasFillMode_t n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 dataTypeW:cudaDataType_t W:ptr computeType:cudaDataType_t workspaceInBytes:ptr")
SHAPE_ae536a40(cusolverDnSyevdx, "cusolverDnSyevdx", status, "cusolverStatus_t handle:ptr params:ptr jobz:cusolverEigMode_t range:cusolverEigRange_t uplo:cublasFillMode_t n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 vl:ptr vu:ptr il:i64 iu:i64 meig64:ptr dataTypeW:cudaDataType_t W:ptr computeType:cudaDataType_t pBuffer:ptr workspaceInBytes:u64 info:ptr")
SHAPE_593cf7e4(cusolverDnSyevdx_bufferSize, "cusolverDnSyevdx_bufferSize", status, "cusolverStatus_t handle:ptr params:ptr jobz:cusolverEigMode_t range:cusolverEigRange_t uplo:cublasFillMode_t n:i64 dataTypeA:cudaDataType_t A:ptr lda:i64 vl:ptr vu:ptr il:i64 iu:i64 h_meig:ptr dataTypeW:cudaDataType_t W:ptr computeType:cudaDataType_t workspaceInBytes:ptr")
K_906ad596(cusolverDnXgetrs)
K_f3405b96(cusolverDnXpotrs)

}  // namespace cudalib::detail
