// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cublas;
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
#define symbols symbols_of_cublas
extern const SymbolSet symbols;
#if !defined(CUDALIB_PIECE) || CUDALIB_PIECE == 16
const char* const enumerations[] = {
    "cublasAtomicsMode_t CUBLAS_ATOMICS_NOT_ALLOWED=0 CUBLAS_ATOMICS_ALLOWED=1",
    "cublasComputeType_t CUBLAS_COMPUTE_16F=64 CUBLAS_COMPUTE_16F_PEDANTIC=65 CUBLAS_COMPUTE_32F=68 CUBLAS_COMPUTE_32F_PEDANTIC=69 CUBLAS_COMPUTE_32F_FAST_16F=74 CUBLAS_COMPUTE_32F_FAST_16BF=75 CUBLAS_COMPUTE_32F_FAST_TF32=77 CUBLAS_COMPUTE_32F_EMULATED_16BFX9=78 CUBLAS_COMPUTE_64F=70 CUBLAS_COMPUTE_64F_PEDANTIC=71 CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT=79 CUBLAS_COMPUTE_32I=72 CUBLAS_COMPUTE_32I_PEDANTIC=73",
    "cublasDiagType_t CUBLAS_DIAG_NON_UNIT=0 CUBLAS_DIAG_UNIT=1",
    "cublasEmulationStrategy_t CUBLAS_EMULATION_STRATEGY_DEFAULT=0 CUBLAS_EMULATION_STRATEGY_PERFORMANT=1 CUBLAS_EMULATION_STRATEGY_EAGER=2",
    "cublasFillMode_t CUBLAS_FILL_MODE_LOWER=0 CUBLAS_FILL_MODE_UPPER=1 CUBLAS_FILL_MODE_FULL=2",
    "cublasGemmAlgo_t CUBLAS_GEMM_DFALT=-1 CUBLAS_GEMM_DEFAULT=-1 CUBLAS_GEMM_ALGO0=0 CUBLAS_GEMM_ALGO1=1 CUBLAS_GEMM_ALGO2=2 CUBLAS_GEMM_ALGO3=3 CUBLAS_GEMM_ALGO4=4 CUBLAS_GEMM_ALGO5=5 CUBLAS_GEMM_ALGO6=6 CUBLAS_GEMM_ALGO7=7 CUBLAS_GEMM_ALGO8=8 CUBLAS_GEMM_ALGO9=9 CUBLAS_GEMM_ALGO10=10 CUBLAS_GEMM_ALGO11=11 CUBLAS_GEMM_ALGO12=12 CUBLAS_GEMM_ALGO13=13 CUBLAS_GEMM_ALGO14=14 CUBLAS_GEMM_ALGO15=15 CUBLAS_GEMM_ALGO16=16 CUBLAS_GEMM_ALGO17=17 CUBLAS_GEMM_ALGO18=18 CUBLAS_GEMM_ALGO19=19 CUBLAS_GEMM_ALGO20=20 CUBLAS_GEMM_ALGO21=21 CUBLAS_GEMM_ALGO22=22 CUBLAS_GEMM_ALGO23=23 CUBLAS_GEMM_DEFAULT_TENSOR_OP=99 CUBLAS_GEMM_DFALT_TENSOR_OP=99 CUBLAS_GEMM_ALGO0_TENSOR_OP=100 CUBLAS_GEMM_ALGO1_TENSOR_OP=101 CUBLAS_GEMM_ALGO2_TENSOR_OP=102 CUBLAS_GEMM_ALGO3_TENSOR_OP=103 CUBLAS_GEMM_ALGO4_TENSOR_OP=104 CUBLAS_GEMM_ALGO5_TENSOR_OP=105 CUBLAS_GEMM_ALGO6_TENSOR_OP=106 CUBLAS_GEMM_ALGO7_TENSOR_OP=107 CUBLAS_GEMM_ALGO8_TENSOR_OP=108 CUBLAS_GEMM_ALGO9_TENSOR_OP=109 CUBLAS_GEMM_ALGO10_TENSOR_OP=110 CUBLAS_GEMM_ALGO11_TENSOR_OP=111 CUBLAS_GEMM_ALGO12_TENSOR_OP=112 CUBLAS_GEMM_ALGO13_TENSOR_OP=113 CUBLAS_GEMM_ALGO14_TENSOR_OP=114 CUBLAS_GEMM_ALGO15_TENSOR_OP=115 CUBLAS_GEMM_AUTOTUNE=999",
    "cublasMath_t CUBLAS_DEFAULT_MATH=0 CUBLAS_TENSOR_OP_MATH=1 CUBLAS_PEDANTIC_MATH=2 CUBLAS_TF32_TENSOR_OP_MATH=3 CUBLAS_FP32_EMULATED_BF16X9_MATH=4 CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH=8 CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION=16",
    "cublasOperation_t CUBLAS_OP_N=0 CUBLAS_OP_T=1 CUBLAS_OP_C=2 CUBLAS_OP_HERMITAN=2 CUBLAS_OP_CONJG=3",
    "cublasPointerMode_t CUBLAS_POINTER_MODE_HOST=0 CUBLAS_POINTER_MODE_DEVICE=1",
    "cublasSideMode_t CUBLAS_SIDE_LEFT=0 CUBLAS_SIDE_RIGHT=1",
    "cublasStatus_t CUBLAS_STATUS_SUCCESS=0 CUBLAS_STATUS_NOT_INITIALIZED=1 CUBLAS_STATUS_ALLOC_FAILED=3 CUBLAS_STATUS_INVALID_VALUE=7 CUBLAS_STATUS_ARCH_MISMATCH=8 CUBLAS_STATUS_MAPPING_ERROR=11 CUBLAS_STATUS_EXECUTION_FAILED=13 CUBLAS_STATUS_INTERNAL_ERROR=14 CUBLAS_STATUS_NOT_SUPPORTED=15 CUBLAS_STATUS_LICENSE_ERROR=16",
    "cublasXtBlasOp_t CUBLASXT_GEMM=0 CUBLASXT_SYRK=1 CUBLASXT_HERK=2 CUBLASXT_SYMM=3 CUBLASXT_HEMM=4 CUBLASXT_TRSM=5 CUBLASXT_SYR2K=6 CUBLASXT_HER2K=7 CUBLASXT_SPMM=8 CUBLASXT_SYRKX=9 CUBLASXT_HERKX=10 CUBLASXT_TRMM=11 CUBLASXT_ROUTINE_MAX=12",
    "cublasXtOpType_t CUBLASXT_FLOAT=0 CUBLASXT_DOUBLE=1 CUBLASXT_COMPLEX=2 CUBLASXT_DOUBLECOMPLEX=3",
    "cublasXtPinnedMemMode_t CUBLASXT_PINNING_DISABLED=0 CUBLASXT_PINNING_ENABLED=1",
    "cudaDataType_t CUDA_R_16F=2 CUDA_C_16F=6 CUDA_R_16BF=14 CUDA_C_16BF=15 CUDA_R_32F=0 CUDA_C_32F=4 CUDA_R_64F=1 CUDA_C_64F=5 CUDA_R_4I=16 CUDA_C_4I=17 CUDA_R_4U=18 CUDA_C_4U=19 CUDA_R_8I=3 CUDA_C_8I=7 CUDA_R_8U=8 CUDA_C_8U=9 CUDA_R_16I=20 CUDA_C_16I=21 CUDA_R_16U=22 CUDA_C_16U=23 CUDA_R_32I=10 CUDA_C_32I=11 CUDA_R_32U=12 CUDA_C_32U=13 CUDA_R_64I=24 CUDA_C_64I=25 CUDA_R_64U=26 CUDA_C_64U=27 CUDA_R_8F_E4M3=28 CUDA_R_8F_UE4M3=28 CUDA_R_8F_E5M2=29 CUDA_R_8F_UE8M0=30 CUDA_R_6F_E2M3=31 CUDA_R_6F_E3M2=32 CUDA_R_4F_E2M1=33 CUDA_R_8F_UE5M3=34",
    "cudaEmulationMantissaControl_t CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC=0 CUDA_EMULATION_MANTISSA_CONTROL_FIXED=1",
    "cudaEmulationSpecialValuesSupport_t CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT=65535 CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE=0 CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY=1 CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN=2",
    "libraryPropertyType_t MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 13.0",
};
const SymbolSet symbols{&specs::cublas, enumerations, releases};
#endif


#define K_35dd5daf(name) SHAPE_ef2eb2e8(name, #name, status, "cublasStatus_t handle:ptr mantissaBitCount:ptr")
#include "../../common/stubs/cublas.inc"
SHAPE_ef2eb2e8(cublasGetEmulationSpecialValuesSupport, "cublasGetEmulationSpecialValuesSupport", status, "cublasStatus_t handle:ptr mask:ptr")
K_35dd5daf(cublasGetFixedPointEmulationMantissaBitCountPointer)
SHAPE_ef2eb2e8(cublasGetFixedPointEmulationMantissaBitOffset, "cublasGetFixedPointEmulationMantissaBitOffset", status, "cublasStatus_t handle:ptr mantissaBitOffset:ptr")
SHAPE_ef2eb2e8(cublasGetFixedPointEmulationMantissaControl, "cublasGetFixedPointEmulationMantissaControl", status, "cublasStatus_t handle:ptr mantissaControl:ptr")
SHAPE_ef2eb2e8(cublasGetFixedPointEmulationMaxMantissaBitCount, "cublasGetFixedPointEmulationMaxMantissaBitCount", status, "cublasStatus_t handle:ptr maxMantissaBitCount:ptr")
SHAPE_591ac19b(cublasSetEmulationSpecialValuesSupport, "cublasSetEmulationSpecialValuesSupport", status, "cublasStatus_t handle:ptr mask:cudaEmulationSpecialValuesSupport_t")
K_35dd5daf(cublasSetFixedPointEmulationMantissaBitCountPointer)
SHAPE_591ac19b(cublasSetFixedPointEmulationMantissaBitOffset, "cublasSetFixedPointEmulationMantissaBitOffset", status, "cublasStatus_t handle:ptr mantissaBitOffset:i32")
SHAPE_591ac19b(cublasSetFixedPointEmulationMantissaControl, "cublasSetFixedPointEmulationMantissaControl", status, "cublasStatus_t handle:ptr mantissaControl:cudaEmulationMantissaControl_t")
SHAPE_591ac19b(cublasSetFixedPointEmulationMaxMantissaBitCount, "cublasSetFixedPointEmulationMaxMantissaBitCount", status, "cublasStatus_t handle:ptr maxMantissaBitCount:i32")

}  // namespace cudalib::detail
