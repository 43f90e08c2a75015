// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cufft;
}


namespace {
const char* const enumerations[] = {
    "cudaDataType_t CUDA_R_16F=2 CUDA_C_16F=6 CUDA_R_16BF=14 CUDA_C_16BF=15 CUDA_R_32F=0 CUDA_C_32F=4 CUDA_R_64F=1 CUDA_C_64F=5 CUDA_R_4I=16 CUDA_C_4I=17 CUDA_R_4U=18 CUDA_C_4U=19 CUDA_R_8I=3 CUDA_C_8I=7 CUDA_R_8U=8 CUDA_C_8U=9 CUDA_R_16I=20 CUDA_C_16I=21 CUDA_R_16U=22 CUDA_C_16U=23 CUDA_R_32I=10 CUDA_C_32I=11 CUDA_R_32U=12 CUDA_C_32U=13 CUDA_R_64I=24 CUDA_C_64I=25 CUDA_R_64U=26 CUDA_C_64U=27 CUDA_R_8F_E4M3=28 CUDA_R_8F_UE4M3=28 CUDA_R_8F_E5M2=29 CUDA_R_8F_UE8M0=30 CUDA_R_6F_E2M3=31 CUDA_R_6F_E3M2=32 CUDA_R_4F_E2M1=33",
    "cufftProperty_t NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT=1 NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS=2",
    "cufftResult_t CUFFT_SUCCESS=0 CUFFT_INVALID_PLAN=1 CUFFT_ALLOC_FAILED=2 CUFFT_INVALID_TYPE=3 CUFFT_INVALID_VALUE=4 CUFFT_INTERNAL_ERROR=5 CUFFT_EXEC_FAILED=6 CUFFT_SETUP_FAILED=7 CUFFT_INVALID_SIZE=8 CUFFT_UNALIGNED_DATA=9 CUFFT_INCOMPLETE_PARAMETER_LIST=10 CUFFT_INVALID_DEVICE=11 CUFFT_PARSE_ERROR=12 CUFFT_NO_WORKSPACE=13 CUFFT_NOT_IMPLEMENTED=14 CUFFT_LICENSE_ERROR=15 CUFFT_NOT_SUPPORTED=16",
    "cufftType_t CUFFT_R2C=42 CUFFT_C2R=44 CUFFT_C2C=41 CUFFT_D2Z=106 CUFFT_Z2D=108 CUFFT_Z2Z=105",
    "cufftXtCallbackType_t CUFFT_CB_LD_COMPLEX=0 CUFFT_CB_LD_COMPLEX_DOUBLE=1 CUFFT_CB_LD_REAL=2 CUFFT_CB_LD_REAL_DOUBLE=3 CUFFT_CB_ST_COMPLEX=4 CUFFT_CB_ST_COMPLEX_DOUBLE=5 CUFFT_CB_ST_REAL=6 CUFFT_CB_ST_REAL_DOUBLE=7 CUFFT_CB_UNDEFINED=8",
    "cufftXtCopyType_t CUFFT_COPY_HOST_TO_DEVICE=0 CUFFT_COPY_DEVICE_TO_HOST=1 CUFFT_COPY_DEVICE_TO_DEVICE=2 CUFFT_COPY_UNDEFINED=3",
    "cufftXtQueryType_t CUFFT_QUERY_1D_FACTORS=0 CUFFT_QUERY_UNDEFINED=1",
    "cufftXtSubFormat_t CUFFT_XT_FORMAT_INPUT=0 CUFFT_XT_FORMAT_OUTPUT=1 CUFFT_XT_FORMAT_INPLACE=2 CUFFT_XT_FORMAT_INPLACE_SHUFFLED=3 CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED=4 CUFFT_XT_FORMAT_DISTRIBUTED_INPUT=5 CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT=6 CUFFT_FORMAT_UNDEFINED=7",
    "cufftXtWorkAreaPolicy_t CUFFT_WORKAREA_MINIMAL=0 CUFFT_WORKAREA_USER=1 CUFFT_WORKAREA_PERFORMANCE=2",
    "libraryPropertyType_t MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
};
const SymbolSet symbols{&specs::cufft, enumerations};
}

#define SHAPE_8f97034f(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2, i32 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_61785382(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2, i32 a3, i32 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_010e8599(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2, ptr a3, i32 a4, i32 a5, ptr a6, i32 a7, i32 a8, i32 a9, i32 a10), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10), name, exported, failure, signature)
#define SHAPE_d46fc10f(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, i32 a2, i32 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_69d0ab40(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, i32 a2, i32 a3, i32 a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_21912b82(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, ptr a2, ptr a3, i32 a4, i32 a5, ptr a6, i32 a7, i32 a8, i32 a9, i32 a10, ptr a11), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11), name, exported, failure, signature)
#define SHAPE_844c5290(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, ptr a2, ptr a3, i64 a4, i64 a5, ptr a6, i64 a7, i64 a8, i32 a9, i64 a10, ptr a11), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11), name, exported, failure, signature)
#define SHAPE_fd07bf02(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, i32 a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_1b515c19(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1, ptr a2, i32 a3, i32 a4, ptr a5, i32 a6, i32 a7, i32 a8, i32 a9, ptr a10), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10), name, exported, failure, signature)
#define SHAPE_9c4e6642(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_99cbdd93(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_0e9e453d(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_14ddf38f(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1, ptr a2, i32 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_bc44c5b0(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_bc29b3f8(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0), (a0), name, exported, failure, signature)
#define SHAPE_863e38ea(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, i64 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_f1726320(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_8c15e5f1(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1, i32 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_83936fb3(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1, i32 a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_30015292(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, u64 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_a3018f20(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1, ptr a2, u64 a3, i32 a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_9f846bde(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, i32 a1, ptr a2, ptr a3, i64 a4, i64 a5, i32 a6, ptr a7, i64 a8, i64 a9, i32 a10, i64 a11, ptr a12, i32 a13), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13), name, exported, failure, signature)

SHAPE_a3018f20(__cufftXtSetJITCallback_12_7, "__cufftXtSetJITCallback_12_7", status, "cufftResult_t plan:i32 lto_callback_symbol_name:str lto_callback_fatbin:ptr lto_callback_fatbin_size:u64 type:cufftXtCallbackType_t caller_info:ptr")
SHAPE_9c4e6642(cufftCreate, "cufftCreate", status, "cufftResult_t handle:ptr")
SHAPE_bc29b3f8(cufftDestroy, "cufftDestroy", status, "cufftResult_t plan:i32")
SHAPE_fd07bf02(cufftEstimate1d, "cufftEstimate1d", status, "cufftResult_t nx:i32 type:cufftType_t batch:i32 workSize:ptr")
SHAPE_fd07bf02(cufftEstimate2d, "cufftEstimate2d", status, "cufftResult_t nx:i32 ny:i32 type:cufftType_t workSize:ptr")
SHAPE_d46fc10f(cufftEstimate3d, "cufftEstimate3d", status, "cufftResult_t nx:i32 ny:i32 nz:i32 type:cufftType_t workSize:ptr")
SHAPE_1b515c19(cufftEstimateMany, "cufftEstimateMany", status, "cufftResult_t rank:i32 n:ptr inembed:ptr istride:i32 idist:i32 onembed:ptr ostride:i32 odist:i32 type:cufftType_t batch:i32 workSize:ptr")
SHAPE_14ddf38f(cufftExecC2C, "cufftExecC2C", status, "cufftResult_t plan:i32 idata:ptr odata:ptr direction:i32")
SHAPE_bc44c5b0(cufftExecC2R, "cufftExecC2R", status, "cufftResult_t plan:i32 idata:ptr odata:ptr")
SHAPE_bc44c5b0(cufftExecD2Z, "cufftExecD2Z", status, "cufftResult_t plan:i32 idata:ptr odata:ptr")
SHAPE_bc44c5b0(cufftExecR2C, "cufftExecR2C", status, "cufftResult_t plan:i32 idata:ptr odata:ptr")
SHAPE_bc44c5b0(cufftExecZ2D, "cufftExecZ2D", status, "cufftResult_t plan:i32 idata:ptr odata:ptr")
SHAPE_14ddf38f(cufftExecZ2Z, "cufftExecZ2Z", status, "cufftResult_t plan:i32 idata:ptr odata:ptr direction:i32")
SHAPE_f1726320(cufftGetPlanPropertyInt64, "cufftGetPlanPropertyInt64", status, "cufftResult_t plan:i32 property:cufftProperty_t returnPtrValue:ptr")
SHAPE_99cbdd93(cufftGetProperty, "cufftGetProperty", status, "cufftResult_t type:libraryPropertyType_t value:ptr")
SHAPE_99cbdd93(cufftGetSize, "cufftGetSize", status, "cufftResult_t handle:i32 workSize:ptr")
SHAPE_d46fc10f(cufftGetSize1d, "cufftGetSize1d", status, "cufftResult_t handle:i32 nx:i32 type:cufftType_t batch:i32 workSize:ptr")
SHAPE_d46fc10f(cufftGetSize2d, "cufftGetSize2d", status, "cufftResult_t handle:i32 nx:i32 ny:i32 type:cufftType_t workSize:ptr")
SHAPE_69d0ab40(cufftGetSize3d, "cufftGetSize3d", status, "cufftResult_t handle:i32 nx:i32 ny:i32 nz:i32 type:cufftType_t workSize:ptr")
SHAPE_21912b82(cufftGetSizeMany, "cufftGetSizeMany", status, "cufftResult_t handle:i32 rank:i32 n:ptr inembed:ptr istride:i32 idist:i32 onembed:ptr ostride:i32 odist:i32 type:cufftType_t batch:i32 workArea:ptr")
SHAPE_844c5290(cufftGetSizeMany64, "cufftGetSizeMany64", status, "cufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i64 idist:i64 onembed:ptr ostride:i64 odist:i64 type:cufftType_t batch:i64 workSize:ptr")
SHAPE_9c4e6642(cufftGetVersion, "cufftGetVersion", status, "cufftResult_t version:ptr")
SHAPE_d46fc10f(cufftMakePlan1d, "cufftMakePlan1d", status, "cufftResult_t plan:i32 nx:i32 type:cufftType_t batch:i32 workSize:ptr")
SHAPE_d46fc10f(cufftMakePlan2d, "cufftMakePlan2d", status, "cufftResult_t plan:i32 nx:i32 ny:i32 type:cufftType_t workSize:ptr")
SHAPE_69d0ab40(cufftMakePlan3d, "cufftMakePlan3d", status, "cufftResult_t plan:i32 nx:i32 ny:i32 nz:i32 type:cufftType_t workSize:ptr")
SHAPE_21912b82(cufftMakePlanMany, "cufftMakePlanMany", status, "cufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i32 idist:i32 onembed:ptr ostride:i32 odist:i32 type:cufftType_t batch:i32 workSize:ptr")
SHAPE_844c5290(cufftMakePlanMany64, "cufftMakePlanMany64", status, "cufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i64 idist:i64 onembed:ptr ostride:i64 odist:i64 type:cufftType_t batch:i64 workSize:ptr")
SHAPE_8f97034f(cufftPlan1d, "cufftPlan1d", status, "cufftResult_t plan:ptr nx:i32 type:cufftType_t batch:i32")
SHAPE_8f97034f(cufftPlan2d, "cufftPlan2d", status, "cufftResult_t plan:ptr nx:i32 ny:i32 type:cufftType_t")
SHAPE_61785382(cufftPlan3d, "cufftPlan3d", status, "cufftResult_t plan:ptr nx:i32 ny:i32 nz:i32 type:cufftType_t")
SHAPE_010e8599(cufftPlanMany, "cufftPlanMany", status, "cufftResult_t plan:ptr rank:i32 n:ptr inembed:ptr istride:i32 idist:i32 onembed:ptr ostride:i32 odist:i32 type:cufftType_t batch:i32")
SHAPE_0e9e453d(cufftResetPlanProperty, "cufftResetPlanProperty", status, "cufftResult_t plan:i32 property:cufftProperty_t")
SHAPE_0e9e453d(cufftSetAutoAllocation, "cufftSetAutoAllocation", status, "cufftResult_t plan:i32 autoAllocate:i32")
SHAPE_863e38ea(cufftSetPlanPropertyInt64, "cufftSetPlanPropertyInt64", status, "cufftResult_t plan:i32 property:cufftProperty_t inputValueInt:i64")
SHAPE_99cbdd93(cufftSetStream, "cufftSetStream", status, "cufftResult_t plan:i32 stream:stream")
SHAPE_99cbdd93(cufftSetWorkArea, "cufftSetWorkArea", status, "cufftResult_t plan:i32 workArea:ptr")
SHAPE_0e9e453d(cufftXtClearCallback, "cufftXtClearCallback", status, "cufftResult_t plan:i32 cbType:cufftXtCallbackType_t")
SHAPE_14ddf38f(cufftXtExec, "cufftXtExec", status, "cufftResult_t plan:i32 input:ptr output:ptr direction:i32")
SHAPE_14ddf38f(cufftXtExecDescriptor, "cufftXtExecDescriptor", status, "cufftResult_t plan:i32 input:ptr output:ptr direction:i32")
SHAPE_14ddf38f(cufftXtExecDescriptorC2C, "cufftXtExecDescriptorC2C", status, "cufftResult_t plan:i32 input:ptr output:ptr direction:i32")
SHAPE_bc44c5b0(cufftXtExecDescriptorC2R, "cufftXtExecDescriptorC2R", status, "cufftResult_t plan:i32 input:ptr output:ptr")
SHAPE_bc44c5b0(cufftXtExecDescriptorD2Z, "cufftXtExecDescriptorD2Z", status, "cufftResult_t plan:i32 input:ptr output:ptr")
SHAPE_bc44c5b0(cufftXtExecDescriptorR2C, "cufftXtExecDescriptorR2C", status, "cufftResult_t plan:i32 input:ptr output:ptr")
SHAPE_bc44c5b0(cufftXtExecDescriptorZ2D, "cufftXtExecDescriptorZ2D", status, "cufftResult_t plan:i32 input:ptr output:ptr")
SHAPE_14ddf38f(cufftXtExecDescriptorZ2Z, "cufftXtExecDescriptorZ2Z", status, "cufftResult_t plan:i32 input:ptr output:ptr direction:i32")
SHAPE_9c4e6642(cufftXtFree, "cufftXtFree", status, "cufftResult_t descriptor:ptr")
SHAPE_9f846bde(cufftXtGetSizeMany, "cufftXtGetSizeMany", status, "cufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i64 idist:i64 inputtype:cudaDataType_t onembed:ptr ostride:i64 odist:i64 outputtype:cudaDataType_t batch:i64 workSize:ptr executiontype:cudaDataType_t")
SHAPE_9f846bde(cufftXtMakePlanMany, "cufftXtMakePlanMany", status, "cufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i64 idist:i64 inputtype:cudaDataType_t onembed:ptr ostride:i64 odist:i64 outputtype:cudaDataType_t batch:i64 workSize:ptr executiontype:cudaDataType_t")
SHAPE_8c15e5f1(cufftXtMalloc, "cufftXtMalloc", status, "cufftResult_t plan:i32 descriptor:ptr format:cufftXtSubFormat_t")
SHAPE_14ddf38f(cufftXtMemcpy, "cufftXtMemcpy", status, "cufftResult_t plan:i32 dstPointer:ptr srcPointer:ptr type:cufftXtCopyType_t")
SHAPE_8c15e5f1(cufftXtQueryPlan, "cufftXtQueryPlan", status, "cufftResult_t plan:i32 queryStruct:ptr queryType:cufftXtQueryType_t")
SHAPE_83936fb3(cufftXtSetCallback, "cufftXtSetCallback", status, "cufftResult_t plan:i32 callback_routine:ptr cbType:cufftXtCallbackType_t caller_info:ptr")
SHAPE_30015292(cufftXtSetCallbackSharedSize, "cufftXtSetCallbackSharedSize", status, "cufftResult_t plan:i32 cbType:cufftXtCallbackType_t sharedSize:u64")
SHAPE_f1726320(cufftXtSetGPUs, "cufftXtSetGPUs", status, "cufftResult_t handle:i32 nGPUs:i32 whichGPUs:ptr")
SHAPE_99cbdd93(cufftXtSetWorkArea, "cufftXtSetWorkArea", status, "cufftResult_t plan:i32 workArea:ptr")
SHAPE_f1726320(cufftXtSetWorkAreaPolicy, "cufftXtSetWorkAreaPolicy", status, "cufftResult_t plan:i32 policy:cufftXtWorkAreaPolicy_t workSize:ptr")

}  // namespace cudalib::detail
