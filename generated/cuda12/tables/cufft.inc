// Written by cudalib-gen. Do not edit.
#include "headers/builtin_types.inc"
#include "headers/channel_descriptor.inc"
#include "headers/crt_host_defines.inc"
#include "headers/cuComplex.inc"
#include "headers/cuda_runtime.inc"
#include "headers/cuda_runtime_api.inc"
#include "headers/cudalibxt.inc"
#include "headers/cufft.inc"
#include "headers/cufftXt.inc"
#include "headers/device_types.inc"
#include "headers/driver_functions.inc"
#include "headers/driver_types.inc"
#include "headers/library_types.inc"
#include "headers/surface_types.inc"
#include "headers/texture_types.inc"
#include "headers/vector_functions.inc"
#include "headers/vector_types.inc"

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cufft;
}


namespace {
namespace table_cufft {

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

const Thunk thunks[] = {
    thunk<i32, ptr, i32, i32, i32>,
    thunk<i32, ptr, i32, i32, i32, i32>,
    thunk<i32, ptr, i32, ptr, ptr, i32, i32, ptr, i32, i32, i32, i32>,
    thunk<i32, i32, i32, i32, i32, ptr>,
    thunk<i32, i32, i32, i32, i32, i32, ptr>,
    thunk<i32, i32, i32, ptr, ptr, i32, i32, ptr, i32, i32, i32, i32, ptr>,
    thunk<i32, i32, i32, ptr, ptr, i64, i64, ptr, i64, i64, i32, i64, ptr>,
    thunk<i32, i32, i32, i32, ptr>,
    thunk<i32, i32, ptr, ptr, i32, i32, ptr, i32, i32, i32, i32, ptr>,
    thunk<i32, ptr>,
    thunk<i32, i32, ptr>,
    thunk<i32, i32, i32>,
    thunk<i32, i32, ptr, ptr, i32>,
    thunk<i32, i32, ptr, ptr>,
    thunk<i32, i32>,
    thunk<i32, i32, i32, i64>,
    thunk<i32, i32, i32, ptr>,
    thunk<i32, i32, ptr, i32>,
    thunk<i32, i32, ptr, i32, ptr>,
    thunk<i32, i32, i32, u64>,
    thunk<i32, i32, ptr, ptr, u64, i32, ptr>,
    thunk<i32, i32, i32, ptr, ptr, i64, i64, i32, ptr, i64, i64, i32, i64, ptr, i32>,
};

const char* const functions[] = {
    "__cufftXtSetJITCallback_12_7\t20\t__cufftXtSetJITCallback_12_7\t\tcufftXt.h\tcufftResult __cufftXtSetJITCallback_12_7(cufftHandle plan, const char *lto_callback_symbol_name, const void *lto_callback_fatbin, size_t lto_callback_fatbin_size, cufftXtCallbackType type, void **caller_info)\tcufftResult_t plan:i32 lto_callback_symbol_name:str lto_callback_fatbin:ptr lto_callback_fatbin_size:u64 type:cufftXtCallbackType_t caller_info:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tlto_callback_symbol_name string code=char const kept label=4\tlto_callback_fatbin host code=void const kept label=4 length=3\tlto_callback_fatbin_size value code=u64\ttype value code=i32\tcaller_info host code=ptr const kept label=4\n"
    "cufftCreate\t9\tcufftCreate\t\tcufft.h\tcufftResult cufftCreate(cufftHandle *handle)\tcufftResult_t handle:ptr\treturn value code=i32 returns=status failure=status\thandle out code=i32 handle=cufftHandle destroy=cufftDestroy\n"
    "cufftDestroy\t14\tcufftDestroy\t\tcufft.h\tcufftResult cufftDestroy(cufftHandle plan)\tcufftResult_t plan:i32\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle destroys\n"
    "cufftEstimate1d\t7\tcufftEstimate1d\t\tcufft.h\tcufftResult cufftEstimate1d(int nx, cufftType type, int batch, size_t *workSize)\tcufftResult_t nx:i32 type:cufftType_t batch:i32 workSize:ptr\treturn value code=i32 returns=status failure=status\tnx value code=i32\ttype value code=i32\tbatch value code=i32\tworkSize out code=u64\n"
    "cufftEstimate2d\t7\tcufftEstimate2d\t\tcufft.h\tcufftResult cufftEstimate2d(int nx, int ny, cufftType type, size_t *workSize)\tcufftResult_t nx:i32 ny:i32 type:cufftType_t workSize:ptr\treturn value code=i32 returns=status failure=status\tnx value code=i32\tny value code=i32\ttype value code=i32\tworkSize out code=u64\n"
    "cufftEstimate3d\t3\tcufftEstimate3d\t\tcufft.h\tcufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType type, size_t *workSize)\tcufftResult_t nx:i32 ny:i32 nz:i32 type:cufftType_t workSize:ptr\treturn value code=i32 returns=status failure=status\tnx value code=i32\tny value code=i32\tnz value code=i32\ttype value code=i32\tworkSize out code=u64\n"
    "cufftEstimateMany\t8\tcufftEstimateMany\t\tcufft.h\tcufftResult cufftEstimateMany(int rank, int *n, int *inembed, int istride, int idist, int *onembed, int ostride, int odist, cufftType type, int batch, size_t *workSize)\tcufftResult_t rank:i32 n:ptr inembed:ptr istride:i32 idist:i32 onembed:ptr ostride:i32 odist:i32 type:cufftType_t batch:i32 workSize:ptr\treturn value code=i32 returns=status failure=status\trank value code=i32\tn host code=i32 const length=0\tinembed host code=i32 const length=0\tistride value code=i32\tidist value code=i32\tonembed host code=i32 const length=0\tostride value code=i32\todist value code=i32\ttype value code=i32\tbatch value code=i32\tworkSize out code=u64\n"
    "cufftExecC2C\t12\tcufftExecC2C\t\tcufft.h\tcufftResult cufftExecC2C(cufftHandle plan, cufftComplex *idata, cufftComplex *odata, int direction)\tcufftResult_t plan:i32 idata:ptr odata:ptr direction:i32\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tidata device code=c64 record=float2 bytes=8 align=8 const\todata device code=c64 record=float2 bytes=8 align=8\tdirection value code=i32\n"
    "cufftExecC2R\t13\tcufftExecC2R\t\tcufft.h\tcufftResult cufftExecC2R(cufftHandle plan, cufftComplex *idata, cufftReal *odata)\tcufftResult_t plan:i32 idata:ptr odata:ptr\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tidata device code=c64 record=float2 bytes=8 align=8 in_place=2\todata device code=f32 in_place=1\n"
    "cufftExecD2Z\t13\tcufftExecD2Z\t\tcufft.h\tcufftResult cufftExecD2Z(cufftHandle plan, cufftDoubleReal *idata, cufftDoubleComplex *odata)\tcufftResult_t plan:i32 idata:ptr odata:ptr\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tidata device code=f64 const in_place=2\todata device code=c128 record=double2 bytes=16 align=16 in_place=1\n"
    "cufftExecR2C\t13\tcufftExecR2C\t\tcufft.h\tcufftResult cufftExecR2C(cufftHandle plan, cufftReal *idata, cufftComplex *odata)\tcufftResult_t plan:i32 idata:ptr odata:ptr\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tidata device code=f32 const in_place=2\todata device code=c64 record=float2 bytes=8 align=8 in_place=1\n"
    "cufftExecZ2D\t13\tcufftExecZ2D\t\tcufft.h\tcufftResult cufftExecZ2D(cufftHandle plan, cufftDoubleComplex *idata, cufftDoubleReal *odata)\tcufftResult_t plan:i32 idata:ptr odata:ptr\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tidata device code=c128 record=double2 bytes=16 align=16 in_place=2\todata device code=f64 in_place=1\n"
    "cufftExecZ2Z\t12\tcufftExecZ2Z\t\tcufft.h\tcufftResult cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex *idata, cufftDoubleComplex *odata, int direction)\tcufftResult_t plan:i32 idata:ptr odata:ptr direction:i32\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tidata device code=c128 record=double2 bytes=16 align=16 const\todata device code=c128 record=double2 bytes=16 align=16\tdirection value code=i32\n"
    "cufftGetPlanPropertyInt64\t16\tcufftGetPlanPropertyInt64\t\tcufft.h\tcufftResult cufftGetPlanPropertyInt64(cufftHandle plan, cufftProperty property, long long *returnPtrValue)\tcufftResult_t plan:i32 property:cufftProperty_t returnPtrValue:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tproperty value code=i32\treturnPtrValue out code=i64\n"
    "cufftGetProperty\t10\tcufftGetProperty\t\tcufft.h\tcufftResult cufftGetProperty(libraryPropertyType type, int *value)\tcufftResult_t type:libraryPropertyType_t value:ptr\treturn value code=i32 returns=status failure=status\ttype value code=i32\tvalue out code=i32\n"
    "cufftGetSize\t10\tcufftGetSize\t\tcufft.h\tcufftResult cufftGetSize(cufftHandle handle, size_t *workSize)\tcufftResult_t handle:i32 workSize:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=i32 handle=cufftHandle\tworkSize out code=u64\n"
    "cufftGetSize1d\t3\tcufftGetSize1d\t\tcufft.h\tcufftResult cufftGetSize1d(cufftHandle handle, int nx, cufftType type, int batch, size_t *workSize)\tcufftResult_t handle:i32 nx:i32 type:cufftType_t batch:i32 workSize:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=i32 handle=cufftHandle\tnx value code=i32\ttype value code=i32\tbatch value code=i32\tworkSize out code=u64\n"
    "cufftGetSize2d\t3\tcufftGetSize2d\t\tcufft.h\tcufftResult cufftGetSize2d(cufftHandle handle, int nx, int ny, cufftType type, size_t *workSize)\tcufftResult_t handle:i32 nx:i32 ny:i32 type:cufftType_t workSize:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=i32 handle=cufftHandle\tnx value code=i32\tny value code=i32\ttype value code=i32\tworkSize out code=u64\n"
    "cufftGetSize3d\t4\tcufftGetSize3d\t\tcufft.h\tcufftResult cufftGetSize3d(cufftHandle handle, int nx, int ny, int nz, cufftType type, size_t *workSize)\tcufftResult_t handle:i32 nx:i32 ny:i32 nz:i32 type:cufftType_t workSize:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=i32 handle=cufftHandle\tnx value code=i32\tny value code=i32\tnz value code=i32\ttype value code=i32\tworkSize out code=u64\n"
    "cufftGetSizeMany\t5\tcufftGetSizeMany\t\tcufft.h\tcufftResult cufftGetSizeMany(cufftHandle handle, int rank, int *n, int *inembed, int istride, int idist, int *onembed, int ostride, int odist, cufftType type, int batch, size_t *workArea)\tcufftResult_t handle:i32 rank:i32 n:ptr inembed:ptr istride:i32 idist:i32 onembed:ptr ostride:i32 odist:i32 type:cufftType_t batch:i32 workArea:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=i32 handle=cufftHandle\trank value code=i32\tn host code=i32 const length=1\tinembed host code=i32 const length=1\tistride value code=i32\tidist value code=i32\tonembed host code=i32 const length=1\tostride value code=i32\todist value code=i32\ttype value code=i32\tbatch value code=i32\tworkArea out code=u64\n"
    "cufftGetSizeMany64\t6\tcufftGetSizeMany64\t\tcufft.h\tcufftResult cufftGetSizeMany64(cufftHandle plan, int rank, long long *n, long long *inembed, long long istride, long long idist, long long *onembed, long long ostride, long long odist, cufftType type, long long batch, size_t *workSize)\tcufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i64 idist:i64 onembed:ptr ostride:i64 odist:i64 type:cufftType_t batch:i64 workSize:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\trank value code=i32\tn host code=i64 const length=1\tinembed host code=i64 const length=1\tistride value code=i64\tidist value code=i64\tonembed host code=i64 const length=1\tostride value code=i64\todist value code=i64\ttype value code=i32\tbatch value code=i64\tworkSize out code=u64\n"
    "cufftGetVersion\t9\tcufftGetVersion\t\tcufft.h\tcufftResult cufftGetVersion(int *version)\tcufftResult_t version:ptr\treturn value code=i32 returns=status failure=status\tversion out code=i32\n"
    "cufftMakePlan1d\t3\tcufftMakePlan1d\t\tcufft.h\tcufftResult cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t *workSize)\tcufftResult_t plan:i32 nx:i32 type:cufftType_t batch:i32 workSize:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tnx value code=i32\ttype value code=i32 marks=44,108\tbatch value code=i32\tworkSize out code=u64\n"
    "cufftMakePlan2d\t3\tcufftMakePlan2d\t\tcufft.h\tcufftResult cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t *workSize)\tcufftResult_t plan:i32 nx:i32 ny:i32 type:cufftType_t workSize:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tnx value code=i32\tny value code=i32\ttype value code=i32 marks=44,108\tworkSize out code=u64\n"
    "cufftMakePlan3d\t4\tcufftMakePlan3d\t\tcufft.h\tcufftResult cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t *workSize)\tcufftResult_t plan:i32 nx:i32 ny:i32 nz:i32 type:cufftType_t workSize:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tnx value code=i32\tny value code=i32\tnz value code=i32\ttype value code=i32 marks=44,108\tworkSize out code=u64\n"
    "cufftMakePlanMany\t5\tcufftMakePlanMany\t\tcufft.h\tcufftResult cufftMakePlanMany(cufftHandle plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed, int ostride, int odist, cufftType type, int batch, size_t *workSize)\tcufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i32 idist:i32 onembed:ptr ostride:i32 odist:i32 type:cufftType_t batch:i32 workSize:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\trank value code=i32\tn host code=i32 const length=1\tinembed host code=i32 const length=1\tistride value code=i32\tidist value code=i32\tonembed host code=i32 const length=1\tostride value code=i32\todist value code=i32\ttype value code=i32 marks=44,108\tbatch value code=i32\tworkSize out code=u64\n"
    "cufftMakePlanMany64\t6\tcufftMakePlanMany64\t\tcufft.h\tcufftResult cufftMakePlanMany64(cufftHandle plan, int rank, long long *n, long long *inembed, long long istride, long long idist, long long *onembed, long long ostride, long long odist, cufftType type, long long batch, size_t *workSize)\tcufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i64 idist:i64 onembed:ptr ostride:i64 odist:i64 type:cufftType_t batch:i64 workSize:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\trank value code=i32\tn host code=i64 const length=1\tinembed host code=i64 const length=1\tistride value code=i64\tidist value code=i64\tonembed host code=i64 const length=1\tostride value code=i64\todist value code=i64\ttype value code=i32 marks=44,108\tbatch value code=i64\tworkSize out code=u64\n"
    "cufftPlan1d\t0\tcufftPlan1d\t\tcufft.h\tcufftResult cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch)\tcufftResult_t plan:ptr nx:i32 type:cufftType_t batch:i32\treturn value code=i32 returns=status failure=status\tplan out code=i32 handle=cufftHandle destroy=cufftDestroy\tnx value code=i32\ttype value code=i32 marks=44,108\tbatch value code=i32\n",
    "cufftPlan2d\t0\tcufftPlan2d\t\tcufft.h\tcufftResult cufftPlan2d(cufftHandle *plan, int nx, int ny, cufftType type)\tcufftResult_t plan:ptr nx:i32 ny:i32 type:cufftType_t\treturn value code=i32 returns=status failure=status\tplan out code=i32 handle=cufftHandle destroy=cufftDestroy\tnx value code=i32\tny value code=i32\ttype value code=i32 marks=44,108\n"
    "cufftPlan3d\t1\tcufftPlan3d\t\tcufft.h\tcufftResult cufftPlan3d(cufftHandle *plan, int nx, int ny, int nz, cufftType type)\tcufftResult_t plan:ptr nx:i32 ny:i32 nz:i32 type:cufftType_t\treturn value code=i32 returns=status failure=status\tplan out code=i32 handle=cufftHandle destroy=cufftDestroy\tnx value code=i32\tny value code=i32\tnz value code=i32\ttype value code=i32 marks=44,108\n"
    "cufftPlanMany\t2\tcufftPlanMany\t\tcufft.h\tcufftResult cufftPlanMany(cufftHandle *plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed, int ostride, int odist, cufftType type, int batch)\tcufftResult_t plan:ptr rank:i32 n:ptr inembed:ptr istride:i32 idist:i32 onembed:ptr ostride:i32 odist:i32 type:cufftType_t batch:i32\treturn value code=i32 returns=status failure=status\tplan out code=i32 handle=cufftHandle destroy=cufftDestroy\trank value code=i32\tn host code=i32 const length=1\tinembed host code=i32 const length=1\tistride value code=i32\tidist value code=i32\tonembed host code=i32 const length=1\tostride value code=i32\todist value code=i32\ttype value code=i32 marks=44,108\tbatch value code=i32\n"
    "cufftResetPlanProperty\t11\tcufftResetPlanProperty\t\tcufft.h\tcufftResult cufftResetPlanProperty(cufftHandle plan, cufftProperty property)\tcufftResult_t plan:i32 property:cufftProperty_t\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tproperty value code=i32\n"
    "cufftSetAutoAllocation\t11\tcufftSetAutoAllocation\t\tcufft.h\tcufftResult cufftSetAutoAllocation(cufftHandle plan, int autoAllocate)\tcufftResult_t plan:i32 autoAllocate:i32\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tautoAllocate value code=i32\n"
    "cufftSetPlanPropertyInt64\t15\tcufftSetPlanPropertyInt64\t\tcufft.h\tcufftResult cufftSetPlanPropertyInt64(cufftHandle plan, cufftProperty property, const long long inputValueInt)\tcufftResult_t plan:i32 property:cufftProperty_t inputValueInt:i64\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tproperty value code=i32\tinputValueInt value code=i64\n"
    "cufftSetStream\t10\tcufftSetStream\t\tcufft.h\tcufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream)\tcufftResult_t plan:i32 stream:stream\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tstream handle code=ptr handle=CUstream_st sets_stream is_stream\n"
    "cufftSetWorkArea\t10\tcufftSetWorkArea\t\tcufft.h\tcufftResult cufftSetWorkArea(cufftHandle plan, void *workArea)\tcufftResult_t plan:i32 workArea:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tworkArea device code=void kept\n"
    "cufftXtClearCallback\t11\tcufftXtClearCallback\t\tcufftXt.h\tcufftResult cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType cbType)\tcufftResult_t plan:i32 cbType:cufftXtCallbackType_t\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tcbType value code=i32 releases=caller_info\n"
    "cufftXtExec\t12\tcufftXtExec\t\tcufftXt.h\tcufftResult cufftXtExec(cufftHandle plan, void *input, void *output, int direction)\tcufftResult_t plan:i32 input:ptr output:ptr direction:i32\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tinput device code=void const written_if=0\toutput device code=void\tdirection value code=i32\n"
    "cufftXtExecDescriptor\t12\tcufftXtExecDescriptor\t\tcufftXt.h\tcufftResult cufftXtExecDescriptor(cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction)\tcufftResult_t plan:i32 input:ptr output:ptr direction:i32\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tinput host code=record record=cudaLibXtDesc_t bytes=32 align=8\toutput host code=record record=cudaLibXtDesc_t bytes=32 align=8\tdirection value code=i32\n"
    "cufftXtExecDescriptorC2C\t12\tcufftXtExecDescriptorC2C\t\tcufftXt.h\tcufftResult cufftXtExecDescriptorC2C(cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction)\tcufftResult_t plan:i32 input:ptr output:ptr direction:i32\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tinput host code=record record=cudaLibXtDesc_t bytes=32 align=8\toutput host code=record record=cudaLibXtDesc_t bytes=32 align=8\tdirection value code=i32\n"
    "cufftXtExecDescriptorC2R\t13\tcufftXtExecDescriptorC2R\t\tcufftXt.h\tcufftResult cufftXtExecDescriptorC2R(cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output)\tcufftResult_t plan:i32 input:ptr output:ptr\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tinput host code=record record=cudaLibXtDesc_t bytes=32 align=8\toutput host code=record record=cudaLibXtDesc_t bytes=32 align=8\n"
    "cufftXtExecDescriptorD2Z\t13\tcufftXtExecDescriptorD2Z\t\tcufftXt.h\tcufftResult cufftXtExecDescriptorD2Z(cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output)\tcufftResult_t plan:i32 input:ptr output:ptr\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tinput host code=record record=cudaLibXtDesc_t bytes=32 align=8\toutput host code=record record=cudaLibXtDesc_t bytes=32 align=8\n"
    "cufftXtExecDescriptorR2C\t13\tcufftXtExecDescriptorR2C\t\tcufftXt.h\tcufftResult cufftXtExecDescriptorR2C(cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output)\tcufftResult_t plan:i32 input:ptr output:ptr\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tinput host code=record record=cudaLibXtDesc_t bytes=32 align=8\toutput host code=record record=cudaLibXtDesc_t bytes=32 align=8\n"
    "cufftXtExecDescriptorZ2D\t13\tcufftXtExecDescriptorZ2D\t\tcufftXt.h\tcufftResult cufftXtExecDescriptorZ2D(cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output)\tcufftResult_t plan:i32 input:ptr output:ptr\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tinput host code=record record=cudaLibXtDesc_t bytes=32 align=8\toutput host code=record record=cudaLibXtDesc_t bytes=32 align=8\n"
    "cufftXtExecDescriptorZ2Z\t12\tcufftXtExecDescriptorZ2Z\t\tcufftXt.h\tcufftResult cufftXtExecDescriptorZ2Z(cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction)\tcufftResult_t plan:i32 input:ptr output:ptr direction:i32\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tinput host code=record record=cudaLibXtDesc_t bytes=32 align=8\toutput host code=record record=cudaLibXtDesc_t bytes=32 align=8\tdirection value code=i32\n"
    "cufftXtFree\t9\tcufftXtFree\t\tcufftXt.h\tcufftResult cufftXtFree(cudaLibXtDesc *descriptor)\tcufftResult_t descriptor:ptr\treturn value code=i32 returns=status failure=status\tdescriptor host code=record record=cudaLibXtDesc_t bytes=32 align=8\n"
    "cufftXtGetSizeMany\t21\tcufftXtGetSizeMany\t\tcufftXt.h\tcufftResult cufftXtGetSizeMany(cufftHandle plan, int rank, long long *n, long long *inembed, long long istride, long long idist, cudaDataType inputtype, long long *onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t *workSize, cudaDataType executiontype)\tcufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i64 idist:i64 inputtype:cudaDataType_t onembed:ptr ostride:i64 odist:i64 outputtype:cudaDataType_t batch:i64 workSize:ptr executiontype:cudaDataType_t\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\trank value code=i32\tn host code=i64 const length=1\tinembed host code=i64 const length=1\tistride value code=i64\tidist value code=i64\tinputtype value code=i32\tonembed host code=i64 const length=1\tostride value code=i64\todist value code=i64\toutputtype value code=i32\tbatch value code=i64\tworkSize out code=u64\texecutiontype value code=i32\n"
    "cufftXtMakePlanMany\t21\tcufftXtMakePlanMany\t\tcufftXt.h\tcufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, long long *n, long long *inembed, long long istride, long long idist, cudaDataType inputtype, long long *onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, size_t *workSize, cudaDataType executiontype)\tcufftResult_t plan:i32 rank:i32 n:ptr inembed:ptr istride:i64 idist:i64 inputtype:cudaDataType_t onembed:ptr ostride:i64 odist:i64 outputtype:cudaDataType_t batch:i64 workSize:ptr executiontype:cudaDataType_t\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\trank value code=i32\tn host code=i64 const length=1\tinembed host code=i64 const length=1\tistride value code=i64\tidist value code=i64\tinputtype value code=i32\tonembed host code=i64 const length=1\tostride value code=i64\todist value code=i64\toutputtype value code=i32 marks=2,14,0,1\tbatch value code=i64\tworkSize out code=u64\texecutiontype value code=i32\n"
    "cufftXtMalloc\t17\tcufftXtMalloc\t\tcufftXt.h\tcufftResult cufftXtMalloc(cufftHandle plan, cudaLibXtDesc **descriptor, cufftXtSubFormat format)\tcufftResult_t plan:i32 descriptor:ptr format:cufftXtSubFormat_t\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tdescriptor out code=ptr\tformat value code=i32\n"
    "cufftXtMemcpy\t12\tcufftXtMemcpy\t\tcufftXt.h\tcufftResult cufftXtMemcpy(cufftHandle plan, void *dstPointer, void *srcPointer, cufftXtCopyType type)\tcufftResult_t plan:i32 dstPointer:ptr srcPointer:ptr type:cufftXtCopyType_t\treturn value code=i32 returns=status failure=status queues=work\tplan handle code=i32 handle=cufftHandle\tdstPointer any code=void\tsrcPointer any code=void const\ttype value code=i32\n"
    "cufftXtQueryPlan\t17\tcufftXtQueryPlan\t\tcufftXt.h\tcufftResult cufftXtQueryPlan(cufftHandle plan, void *queryStruct, cufftXtQueryType queryType)\tcufftResult_t plan:i32 queryStruct:ptr queryType:cufftXtQueryType_t\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tqueryStruct host code=void\tqueryType value code=i32\n"
    "cufftXtSetCallback\t18\tcufftXtSetCallback\t\tcufftXt.h\tcufftResult cufftXtSetCallback(cufftHandle plan, void **callback_routine, cufftXtCallbackType cbType, void **caller_info)\tcufftResult_t plan:i32 callback_routine:ptr cbType:cufftXtCallbackType_t caller_info:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tcallback_routine host code=ptr const\tcbType value code=i32\tcaller_info host code=ptr const kept label=2\n"
    "cufftXtSetCallbackSharedSize\t19\tcufftXtSetCallbackSharedSize\t\tcufftXt.h\tcufftResult cufftXtSetCallbackSharedSize(cufftHandle plan, cufftXtCallbackType cbType, size_t sharedSize)\tcufftResult_t plan:i32 cbType:cufftXtCallbackType_t sharedSize:u64\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tcbType value code=i32\tsharedSize value code=u64\n"
    "cufftXtSetGPUs\t16\tcufftXtSetGPUs\t\tcufftXt.h\tcufftResult cufftXtSetGPUs(cufftHandle handle, int nGPUs, int *whichGPUs)\tcufftResult_t handle:i32 nGPUs:i32 whichGPUs:ptr\treturn value code=i32 returns=status failure=status\thandle handle code=i32 handle=cufftHandle\tnGPUs value code=i32\twhichGPUs host code=i32 const length=1\n"
    "cufftXtSetWorkArea\t10\tcufftXtSetWorkArea\t\tcufftXt.h\tcufftResult cufftXtSetWorkArea(cufftHandle plan, void **workArea)\tcufftResult_t plan:i32 workArea:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tworkArea host code=ptr const kept writes_items\n"
    "cufftXtSetWorkAreaPolicy\t16\tcufftXtSetWorkAreaPolicy\t\tcufftXt.h\tcufftResult cufftXtSetWorkAreaPolicy(cufftHandle plan, cufftXtWorkAreaPolicy policy, size_t *workSize)\tcufftResult_t plan:i32 policy:cufftXtWorkAreaPolicy_t workSize:ptr\treturn value code=i32 returns=status failure=status\tplan handle code=i32 handle=cufftHandle\tpolicy value code=i32\tworkSize host code=u64\n",
};

const char* const names[] = {
    "__cufftXtSetJITCallback_12_7\tc\t__cufftXtSetJITCallback_12_7\t(plan: HandleLike[cufftHandle], lto_callback_symbol_name: Text, lto_callback_fatbin: HostValues[Any], lto_callback_fatbin_size: Integer, type: Integer, caller_info: HostValues[address]) -> int\n"
    "create\tshort\tcufftCreate\t() -> Handle[cufftHandle]\n"
    "cufftCreate\tc\tcufftCreate\t(handle: Pointer) -> int\n"
    "cufftDestroy\tc\tcufftDestroy\t(plan: HandleLike[cufftHandle]) -> int\n"
    "cufftEstimate1d\tc\tcufftEstimate1d\t(nx: Integer, type: Integer, batch: Integer, workSize: Pointer) -> int\n"
    "cufftEstimate2d\tc\tcufftEstimate2d\t(nx: Integer, ny: Integer, type: Integer, workSize: Pointer) -> int\n"
    "cufftEstimate3d\tc\tcufftEstimate3d\t(nx: Integer, ny: Integer, nz: Integer, type: Integer, workSize: Pointer) -> int\n"
    "cufftEstimateMany\tc\tcufftEstimateMany\t(rank: Integer, n: HostValues[int32], inembed: HostValues[int32], istride: Integer, idist: Integer, onembed: HostValues[int32], ostride: Integer, odist: Integer, type: Integer, batch: Integer, workSize: Pointer) -> int\n"
    "cufftExecC2C\tc\tcufftExecC2C\t(plan: HandleLike[cufftHandle], idata: DeviceArray[complex64], odata: DeviceArray[complex64], direction: Integer) -> int\n"
    "cufftExecC2R\tc\tcufftExecC2R\t(plan: HandleLike[cufftHandle], idata: DeviceArray[complex64], odata: DeviceArray[float32]) -> int\n"
    "cufftExecD2Z\tc\tcufftExecD2Z\t(plan: HandleLike[cufftHandle], idata: DeviceArray[float64], odata: DeviceArray[complex128]) -> int\n"
    "cufftExecR2C\tc\tcufftExecR2C\t(plan: HandleLike[cufftHandle], idata: DeviceArray[float32], odata: DeviceArray[complex64]) -> int\n"
    "cufftExecZ2D\tc\tcufftExecZ2D\t(plan: HandleLike[cufftHandle], idata: DeviceArray[complex128], odata: DeviceArray[float64]) -> int\n"
    "cufftExecZ2Z\tc\tcufftExecZ2Z\t(plan: HandleLike[cufftHandle], idata: DeviceArray[complex128], odata: DeviceArray[complex128], direction: Integer) -> int\n"
    "cufftGetPlanPropertyInt64\tc\tcufftGetPlanPropertyInt64\t(plan: HandleLike[cufftHandle], property: Integer, returnPtrValue: Pointer) -> int\n"
    "cufftGetProperty\tc\tcufftGetProperty\t(type: Integer, value: Pointer) -> int\n"
    "cufftGetSize\tc\tcufftGetSize\t(handle: HandleLike[cufftHandle], workSize: Pointer) -> int\n"
    "cufftGetSize1d\tc\tcufftGetSize1d\t(handle: HandleLike[cufftHandle], nx: Integer, type: Integer, batch: Integer, workSize: Pointer) -> int\n"
    "cufftGetSize2d\tc\tcufftGetSize2d\t(handle: HandleLike[cufftHandle], nx: Integer, ny: Integer, type: Integer, workSize: Pointer) -> int\n"
    "cufftGetSize3d\tc\tcufftGetSize3d\t(handle: HandleLike[cufftHandle], nx: Integer, ny: Integer, nz: Integer, type: Integer, workSize: Pointer) -> int\n"
    "cufftGetSizeMany\tc\tcufftGetSizeMany\t(handle: HandleLike[cufftHandle], rank: Integer, n: HostValues[int32], inembed: HostValues[int32], istride: Integer, idist: Integer, onembed: HostValues[int32], ostride: Integer, odist: Integer, type: Integer, batch: Integer, workArea: Pointer) -> int\n"
    "cufftGetSizeMany64\tc\tcufftGetSizeMany64\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int64], inembed: HostValues[int64], istride: Integer, idist: Integer, onembed: HostValues[int64], ostride: Integer, odist: Integer, type: Integer, batch: Integer, workSize: Pointer) -> int\n"
    "cufftGetVersion\tc\tcufftGetVersion\t(version: Pointer) -> int\n"
    "cufftMakePlan1d\tc\tcufftMakePlan1d\t(plan: HandleLike[cufftHandle], nx: Integer, type: Integer, batch: Integer, workSize: Pointer) -> int\n"
    "cufftMakePlan2d\tc\tcufftMakePlan2d\t(plan: HandleLike[cufftHandle], nx: Integer, ny: Integer, type: Integer, workSize: Pointer) -> int\n"
    "cufftMakePlan3d\tc\tcufftMakePlan3d\t(plan: HandleLike[cufftHandle], nx: Integer, ny: Integer, nz: Integer, type: Integer, workSize: Pointer) -> int\n"
    "cufftMakePlanMany\tc\tcufftMakePlanMany\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int32], inembed: HostValues[int32], istride: Integer, idist: Integer, onembed: HostValues[int32], ostride: Integer, odist: Integer, type: Integer, batch: Integer, workSize: Pointer) -> int\n"
    "cufftMakePlanMany64\tc\tcufftMakePlanMany64\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int64], inembed: HostValues[int64], istride: Integer, idist: Integer, onembed: HostValues[int64], ostride: Integer, odist: Integer, type: Integer, batch: Integer, workSize: Pointer) -> int\n"
    "cufftPlan1d\tc\tcufftPlan1d\t(plan: Pointer, nx: Integer, type: Integer, batch: Integer) -> int\n"
    "cufftPlan2d\tc\tcufftPlan2d\t(plan: Pointer, nx: Integer, ny: Integer, type: Integer) -> int\n"
    "cufftPlan3d\tc\tcufftPlan3d\t(plan: Pointer, nx: Integer, ny: Integer, nz: Integer, type: Integer) -> int\n"
    "cufftPlanMany\tc\tcufftPlanMany\t(plan: Pointer, rank: Integer, n: HostValues[int32], inembed: HostValues[int32], istride: Integer, idist: Integer, onembed: HostValues[int32], ostride: Integer, odist: Integer, type: Integer, batch: Integer) -> int\n"
    "cufftResetPlanProperty\tc\tcufftResetPlanProperty\t(plan: HandleLike[cufftHandle], property: Integer) -> int\n"
    "cufftSetAutoAllocation\tc\tcufftSetAutoAllocation\t(plan: HandleLike[cufftHandle], autoAllocate: Integer) -> int\n"
    "cufftSetPlanPropertyInt64\tc\tcufftSetPlanPropertyInt64\t(plan: HandleLike[cufftHandle], property: Integer, inputValueInt: Integer) -> int\n"
    "cufftSetStream\tc\tcufftSetStream\t(plan: HandleLike[cufftHandle], stream: Stream) -> int\n"
    "cufftSetWorkArea\tc\tcufftSetWorkArea\t(plan: HandleLike[cufftHandle], workArea: DeviceArray[Any]) -> int\n"
    "cufftXtClearCallback\tc\tcufftXtClearCallback\t(plan: HandleLike[cufftHandle], cbType: Integer) -> int\n"
    "cufftXtExec\tc\tcufftXtExec\t(plan: HandleLike[cufftHandle], input: DeviceArray[Any], output: DeviceArray[Any], direction: Integer) -> int\n"
    "cufftXtExecDescriptor\tc\tcufftXtExecDescriptor\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t], direction: Integer) -> int\n"
    "cufftXtExecDescriptorC2C\tc\tcufftXtExecDescriptorC2C\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t], direction: Integer) -> int\n"
    "cufftXtExecDescriptorC2R\tc\tcufftXtExecDescriptorC2R\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t]) -> int\n"
    "cufftXtExecDescriptorD2Z\tc\tcufftXtExecDescriptorD2Z\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t]) -> int\n"
    "cufftXtExecDescriptorR2C\tc\tcufftXtExecDescriptorR2C\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t]) -> int\n"
    "cufftXtExecDescriptorZ2D\tc\tcufftXtExecDescriptorZ2D\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t]) -> int\n"
    "cufftXtExecDescriptorZ2Z\tc\tcufftXtExecDescriptorZ2Z\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t], direction: Integer) -> int\n"
    "cufftXtFree\tc\tcufftXtFree\t(descriptor: HostArray[cudaLibXtDesc_t]) -> int\n"
    "cufftXtGetSizeMany\tc\tcufftXtGetSizeMany\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int64], inembed: HostValues[int64], istride: Integer, idist: Integer, inputtype: Integer, onembed: HostValues[int64], ostride: Integer, odist: Integer, outputtype: Integer, batch: Integer, workSize: Pointer, executiontype: Integer) -> int\n"
    "cufftXtMakePlanMany\tc\tcufftXtMakePlanMany\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int64], inembed: HostValues[int64], istride: Integer, idist: Integer, inputtype: Integer, onembed: HostValues[int64], ostride: Integer, odist: Integer, outputtype: Integer, batch: Integer, workSize: Pointer, executiontype: Integer) -> int\n"
    "cufftXtMalloc\tc\tcufftXtMalloc\t(plan: HandleLike[cufftHandle], descriptor: Pointer, format: Integer) -> int\n"
    "cufftXtMemcpy\tc\tcufftXtMemcpy\t(plan: HandleLike[cufftHandle], dstPointer: Array[Any], srcPointer: Array[Any], type: Integer) -> int\n"
    "cufftXtQueryPlan\tc\tcufftXtQueryPlan\t(plan: HandleLike[cufftHandle], queryStruct: HostArray[Any], queryType: Integer) -> int\n"
    "cufftXtSetCallback\tc\tcufftXtSetCallback\t(plan: HandleLike[cufftHandle], callback_routine: HostValues[address], cbType: Integer, caller_info: HostValues[address]) -> int\n"
    "cufftXtSetCallbackSharedSize\tc\tcufftXtSetCallbackSharedSize\t(plan: HandleLike[cufftHandle], cbType: Integer, sharedSize: Integer) -> int\n"
    "cufftXtSetGPUs\tc\tcufftXtSetGPUs\t(handle: HandleLike[cufftHandle], nGPUs: Integer, whichGPUs: HostValues[int32]) -> int\n"
    "cufftXtSetWorkArea\tc\tcufftXtSetWorkArea\t(plan: HandleLike[cufftHandle], workArea: HostValues[address]) -> int\n"
    "cufftXtSetWorkAreaPolicy\tc\tcufftXtSetWorkAreaPolicy\t(plan: HandleLike[cufftHandle], policy: Integer, workSize: HostArray[uint64]) -> int\n"
    "destroy\tshort\tcufftDestroy\t(plan: HandleLike[cufftHandle]) -> None\n"
    "estimate1d\tshort\tcufftEstimate1d\t(nx: Integer, type: Integer, batch: Integer) -> int\n"
    "estimate2d\tshort\tcufftEstimate2d\t(nx: Integer, ny: Integer, type: Integer) -> int\n"
    "estimate3d\tshort\tcufftEstimate3d\t(nx: Integer, ny: Integer, nz: Integer, type: Integer) -> int\n"
    "estimate_many\tshort\tcufftEstimateMany\t(rank: Integer, n: HostValues[int32], inembed: HostValues[int32], istride: Integer, idist: Integer, onembed: HostValues[int32], ostride: Integer, odist: Integer, type: Integer, batch: Integer) -> int\n"
    "exec_c2c\tshort\tcufftExecC2C\t(plan: HandleLike[cufftHandle], idata: DeviceArray[complex64], odata: DeviceArray[complex64], direction: Integer) -> None\n"
    "exec_c2r\tshort\tcufftExecC2R\t(plan: HandleLike[cufftHandle], idata: DeviceArray[complex64], odata: DeviceArray[float32]) -> None\n"
    "exec_d2z\tshort\tcufftExecD2Z\t(plan: HandleLike[cufftHandle], idata: DeviceArray[float64], odata: DeviceArray[complex128]) -> None\n"
    "exec_r2c\tshort\tcufftExecR2C\t(plan: HandleLike[cufftHandle], idata: DeviceArray[float32], odata: DeviceArray[complex64]) -> None\n"
    "exec_z2d\tshort\tcufftExecZ2D\t(plan: HandleLike[cufftHandle], idata: DeviceArray[complex128], odata: DeviceArray[float64]) -> None\n"
    "exec_z2z\tshort\tcufftExecZ2Z\t(plan: HandleLike[cufftHandle], idata: DeviceArray[complex128], odata: DeviceArray[complex128], direction: Integer) -> None\n"
    "get_plan_property_int64\tshort\tcufftGetPlanPropertyInt64\t(plan: HandleLike[cufftHandle], property: Integer) -> int\n"
    "get_property\tshort\tcufftGetProperty\t(type: Integer) -> int\n"
    "get_size\tshort\tcufftGetSize\t(handle: HandleLike[cufftHandle]) -> int\n"
    "get_size1d\tshort\tcufftGetSize1d\t(handle: HandleLike[cufftHandle], nx: Integer, type: Integer, batch: Integer) -> int\n"
    "get_size2d\tshort\tcufftGetSize2d\t(handle: HandleLike[cufftHandle], nx: Integer, ny: Integer, type: Integer) -> int\n"
    "get_size3d\tshort\tcufftGetSize3d\t(handle: HandleLike[cufftHandle], nx: Integer, ny: Integer, nz: Integer, type: Integer) -> int\n"
    "get_size_many\tshort\tcufftGetSizeMany\t(handle: HandleLike[cufftHandle], rank: Integer, n: HostValues[int32], inembed: HostValues[int32], istride: Integer, idist: Integer, onembed: HostValues[int32], ostride: Integer, odist: Integer, type: Integer, batch: Integer) -> int\n"
    "get_size_many64\tshort\tcufftGetSizeMany64\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int64], inembed: HostValues[int64], istride: Integer, idist: Integer, onembed: HostValues[int64], ostride: Integer, odist: Integer, type: Integer, batch: Integer) -> int\n"
    "get_version\tshort\tcufftGetVersion\t() -> int\n"
    "make_plan1d\tshort\tcufftMakePlan1d\t(plan: HandleLike[cufftHandle], nx: Integer, type: Integer, batch: Integer) -> int\n"
    "make_plan2d\tshort\tcufftMakePlan2d\t(plan: HandleLike[cufftHandle], nx: Integer, ny: Integer, type: Integer) -> int\n"
    "make_plan3d\tshort\tcufftMakePlan3d\t(plan: HandleLike[cufftHandle], nx: Integer, ny: Integer, nz: Integer, type: Integer) -> int\n"
    "make_plan_many\tshort\tcufftMakePlanMany\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int32], inembed: HostValues[int32], istride: Integer, idist: Integer, onembed: HostValues[int32], ostride: Integer, odist: Integer, type: Integer, batch: Integer) -> int\n"
    "make_plan_many64\tshort\tcufftMakePlanMany64\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int64], inembed: HostValues[int64], istride: Integer, idist: Integer, onembed: HostValues[int64], ostride: Integer, odist: Integer, type: Integer, batch: Integer) -> int\n"
    "plan1d\tshort\tcufftPlan1d\t(nx: Integer, type: Integer, batch: Integer) -> Handle[cufftHandle]\n"
    "plan2d\tshort\tcufftPlan2d\t(nx: Integer, ny: Integer, type: Integer) -> Handle[cufftHandle]\n",
    "plan3d\tshort\tcufftPlan3d\t(nx: Integer, ny: Integer, nz: Integer, type: Integer) -> Handle[cufftHandle]\n"
    "plan_many\tshort\tcufftPlanMany\t(rank: Integer, n: HostValues[int32], inembed: HostValues[int32], istride: Integer, idist: Integer, onembed: HostValues[int32], ostride: Integer, odist: Integer, type: Integer, batch: Integer) -> Handle[cufftHandle]\n"
    "reset_plan_property\tshort\tcufftResetPlanProperty\t(plan: HandleLike[cufftHandle], property: Integer) -> None\n"
    "set_auto_allocation\tshort\tcufftSetAutoAllocation\t(plan: HandleLike[cufftHandle], autoAllocate: Integer) -> None\n"
    "set_plan_property_int64\tshort\tcufftSetPlanPropertyInt64\t(plan: HandleLike[cufftHandle], property: Integer, inputValueInt: Integer) -> None\n"
    "set_stream\tshort\tcufftSetStream\t(plan: HandleLike[cufftHandle], stream: Stream) -> None\n"
    "set_work_area\tshort\tcufftSetWorkArea\t(plan: HandleLike[cufftHandle], workArea: DeviceArray[Any]) -> None\n"
    "xt_clear_callback\tshort\tcufftXtClearCallback\t(plan: HandleLike[cufftHandle], cbType: Integer) -> None\n"
    "xt_exec\tshort\tcufftXtExec\t(plan: HandleLike[cufftHandle], input: DeviceArray[Any], output: DeviceArray[Any], direction: Integer) -> None\n"
    "xt_exec_descriptor\tshort\tcufftXtExecDescriptor\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t], direction: Integer) -> None\n"
    "xt_exec_descriptor_c2c\tshort\tcufftXtExecDescriptorC2C\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t], direction: Integer) -> None\n"
    "xt_exec_descriptor_c2r\tshort\tcufftXtExecDescriptorC2R\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t]) -> None\n"
    "xt_exec_descriptor_d2z\tshort\tcufftXtExecDescriptorD2Z\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t]) -> None\n"
    "xt_exec_descriptor_r2c\tshort\tcufftXtExecDescriptorR2C\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t]) -> None\n"
    "xt_exec_descriptor_z2d\tshort\tcufftXtExecDescriptorZ2D\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t]) -> None\n"
    "xt_exec_descriptor_z2z\tshort\tcufftXtExecDescriptorZ2Z\t(plan: HandleLike[cufftHandle], input: HostArray[cudaLibXtDesc_t], output: HostArray[cudaLibXtDesc_t], direction: Integer) -> None\n"
    "xt_free\tshort\tcufftXtFree\t(descriptor: HostArray[cudaLibXtDesc_t]) -> None\n"
    "xt_get_size_many\tshort\tcufftXtGetSizeMany\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int64], inembed: HostValues[int64], istride: Integer, idist: Integer, inputtype: Integer, onembed: HostValues[int64], ostride: Integer, odist: Integer, outputtype: Integer, batch: Integer, executiontype: Integer) -> int\n"
    "xt_make_plan_many\tshort\tcufftXtMakePlanMany\t(plan: HandleLike[cufftHandle], rank: Integer, n: HostValues[int64], inembed: HostValues[int64], istride: Integer, idist: Integer, inputtype: Integer, onembed: HostValues[int64], ostride: Integer, odist: Integer, outputtype: Integer, batch: Integer, executiontype: Integer) -> int\n"
    "xt_malloc\tshort\tcufftXtMalloc\t(plan: HandleLike[cufftHandle], format: Integer) -> int\n"
    "xt_memcpy\tshort\tcufftXtMemcpy\t(plan: HandleLike[cufftHandle], dstPointer: Array[Any], srcPointer: Array[Any], type: Integer) -> None\n"
    "xt_query_plan\tshort\tcufftXtQueryPlan\t(plan: HandleLike[cufftHandle], queryStruct: HostArray[Any], queryType: Integer) -> None\n"
    "xt_set_callback\tshort\tcufftXtSetCallback\t(plan: HandleLike[cufftHandle], callback_routine: HostValues[address], cbType: Integer, caller_info: HostValues[address]) -> None\n"
    "xt_set_callback_shared_size\tshort\tcufftXtSetCallbackSharedSize\t(plan: HandleLike[cufftHandle], cbType: Integer, sharedSize: Integer) -> None\n"
    "xt_set_gpus\tshort\tcufftXtSetGPUs\t(handle: HandleLike[cufftHandle], nGPUs: Integer, whichGPUs: HostValues[int32]) -> None\n"
    "xt_set_jit_callback\tshort\t__cufftXtSetJITCallback_12_7\t(plan: HandleLike[cufftHandle], lto_callback_symbol_name: Text, lto_callback_fatbin: HostValues[Any], lto_callback_fatbin_size: Integer, type: Integer, caller_info: HostValues[address]) -> None\n"
    "xt_set_work_area\tshort\tcufftXtSetWorkArea\t(plan: HandleLike[cufftHandle], workArea: HostValues[address]) -> None\n"
    "xt_set_work_area_policy\tshort\tcufftXtSetWorkAreaPolicy\t(plan: HandleLike[cufftHandle], policy: Integer, workSize: HostArray[uint64]) -> None\n",
};

const Rows headers[] = {
    header_builtin_types,
    header_channel_descriptor,
    header_crt_host_defines,
    header_cuComplex,
    header_cuda_runtime,
    header_cuda_runtime_api,
    header_cudalibxt,
    header_cufft,
    header_cufftXt,
    header_device_types,
    header_driver_functions,
    header_driver_types,
    header_library_types,
    header_surface_types,
    header_texture_types,
    header_vector_functions,
    header_vector_types,
};

const CallTable table{"cufft", &symbols, thunks, functions, names, headers};

}  // namespace table_cufft
}  // namespace
}  // namespace cudalib::detail
