// Written by cudalib-gen. Do not edit.
#include "headers/builtin_types.inc"
#include "headers/channel_descriptor.inc"
#include "headers/crt_host_defines.inc"
#include "headers/cuda_bf16.inc"
#include "headers/cuda_fp16.inc"
#include "headers/cuda_runtime.inc"
#include "headers/cuda_runtime_api.inc"
#include "headers/device_types.inc"
#include "headers/driver_functions.inc"
#include "headers/driver_types.inc"
#include "headers/library_types.inc"
#include "headers/nccl.inc"
#include "headers/surface_types.inc"
#include "headers/texture_types.inc"
#include "headers/vector_functions.inc"
#include "headers/vector_types.inc"

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nccl;
}

#ifndef CUDALIB_record_4359d736
#define CUDALIB_record_4359d736
struct record_4359d736 { char m0[128]; };
#endif

namespace {
namespace table_nccl {

const char* const enumerations[] = {
    "ncclDataType_t ncclInt8=0 ncclChar=0 ncclUint8=1 ncclInt32=2 ncclInt=2 ncclUint32=3 ncclInt64=4 ncclUint64=5 ncclFloat16=6 ncclHalf=6 ncclFloat32=7 ncclFloat=7 ncclFloat64=8 ncclDouble=8 ncclBfloat16=9 ncclFloat8e4m3=10 ncclFloat8e5m2=11 ncclNumTypes=12",
    "ncclRedOp_t ncclSum=0 ncclProd=1 ncclMax=2 ncclMin=3 ncclAvg=4 ncclNumOps=5 ncclMaxRedOp=2147483647",
    "ncclResult_t ncclSuccess=0 ncclUnhandledCudaError=1 ncclSystemError=2 ncclInternalError=3 ncclInvalidArgument=4 ncclInvalidUsage=5 ncclRemoteError=6 ncclInProgress=7 ncclNumResults=8",
    "ncclScalarResidence_t ncclScalarDevice=0 ncclScalarHostImmediate=1",
};
const SymbolSet symbols{&specs::nccl, enumerations};

const Thunk thunks[] = {
    thunk<i32, ptr, u64>,
    thunk<i32, ptr>,
    thunk<i32, ptr, i32, record_4359d736, i32, ptr>,
    thunk<i32, ptr, i32, record_4359d736, i32>,
    thunk<i32, ptr, i32, ptr>,
    thunk<i32, ptr, i32>,
    thunk<i32, ptr, i32, i32, ptr, ptr>,
    thunk<i32, ptr, ptr, i32, ptr, ptr, i32>,
    thunk<i32, ptr, i32, i32, i32, ptr, ptr>,
    thunk<ptr, i32>,
    thunk<ptr, ptr>,
    thunk<void>,
    thunk<i32, ptr, ptr>,
    thunk<i32, ptr, ptr, u64, ptr>,
    thunk<i32, ptr, ptr, u64, ptr, i32>,
    thunk<i32, ptr, ptr, i32, i32, ptr>,
    thunk<i32, i32, ptr>,
    thunk<i32, ptr, ptr, u64, i32, i32, i32, ptr, ptr>,
    thunk<i32, ptr, u64, i32, i32, ptr, ptr>,
    thunk<i32, ptr, ptr, u64, i32, i32, ptr, ptr>,
    thunk<i32, ptr, ptr, u64, i32, ptr, ptr>,
    thunk<i32>,
};

const char* const functions[] = {
    "ncclAllGather\t20\tncclAllGather\t\tnccl.h\tncclResult_t ncclAllGather(const void *sendbuff, void *recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr recvbuff:ptr sendcount:u64 datatype:ncclDataType_t comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=2 type=3\trecvbuff device code=void length=2 type=3\tsendcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclAllReduce\t19\tncclAllReduce\t\tnccl.h\tncclResult_t ncclAllReduce(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t op:ncclRedOp_t comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=2 type=3\trecvbuff device code=void length=2 type=3\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\top value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclAlltoAll\t20\tncclAlltoAll\t\tnccl.h\tncclResult_t ncclAlltoAll(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=2 type=3\trecvbuff device code=void length=2 type=3\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclBcast\t18\tncclBcast\t\tnccl.h\tncclResult_t ncclBcast(void *buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)\tncclResult_t buff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tbuff device code=void length=1 type=2\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\troot value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclBroadcast\t19\tncclBroadcast\t\tnccl.h\tncclResult_t ncclBroadcast(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=2 type=3\trecvbuff device code=void length=2 type=3\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\troot value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclCommAbort\t1\tncclCommAbort\t\tnccl.h\tncclResult_t ncclCommAbort(ncclComm_t comm)\tncclResult_t comm:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm destroys\n"
    "ncclCommCount\t12\tncclCommCount\t\tnccl.h\tncclResult_t ncclCommCount(const ncclComm_t comm, int *count)\tncclResult_t comm:ptr count:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\tcount out code=i32\n"
    "ncclCommCuDevice\t12\tncclCommCuDevice\t\tnccl.h\tncclResult_t ncclCommCuDevice(const ncclComm_t comm, int *device)\tncclResult_t comm:ptr device:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\tdevice out code=i32\n"
    "ncclCommDeregister\t12\tncclCommDeregister\t\tnccl.h\tncclResult_t ncclCommDeregister(const ncclComm_t comm, void *handle)\tncclResult_t comm:ptr handle:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\thandle opaque code=void releases=buff\n"
    "ncclCommDestroy\t1\tncclCommDestroy\t\tnccl.h\tncclResult_t ncclCommDestroy(ncclComm_t comm)\tncclResult_t comm:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm destroys\n"
    "ncclCommFinalize\t1\tncclCommFinalize\t\tnccl.h\tncclResult_t ncclCommFinalize(ncclComm_t comm)\tncclResult_t comm:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\n"
    "ncclCommGetAsyncError\t12\tncclCommGetAsyncError\t\tnccl.h\tncclResult_t ncclCommGetAsyncError(ncclComm_t comm, ncclResult_t *asyncError)\tncclResult_t comm:ptr asyncError:ptr\treturn value code=i32 returns=status failure=status queues=progress in_progress=7 ok=7\tcomm handle code=ptr handle=ncclComm\tasyncError out code=i32\n"
    "ncclCommInitAll\t4\tncclCommInitAll\t\tnccl.h\tncclResult_t ncclCommInitAll(ncclComm_t *comm, int ndev, const int *devlist)\tncclResult_t comm:ptr ndev:i32 devlist:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm out code=ptr handle=ncclComm length=1 destroy=ncclCommDestroy\tndev value code=i32\tdevlist host code=i32 const length=1\n"
    "ncclCommInitRank\t3\tncclCommInitRank\t\tnccl.h\tncclResult_t ncclCommInitRank(ncclComm_t *comm, int nranks, ncclUniqueId commId, int rank)\tncclResult_t comm:ptr nranks:i32 commId:struct rank:i32\treturn value code=i32 returns=status failure=status ok=7\tcomm out code=ptr handle=ncclComm destroy=ncclCommDestroy\tnranks value code=i32\tcommId record code=record record=ncclUniqueId bytes=128 align=1\trank value code=i32\n"
    "ncclCommInitRankConfig\t2\tncclCommInitRankConfig\t\tnccl.h\tncclResult_t ncclCommInitRankConfig(ncclComm_t *comm, int nranks, ncclUniqueId commId, int rank, ncclConfig_t *config)\tncclResult_t comm:ptr nranks:i32 commId:struct rank:i32 config:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm out code=ptr handle=ncclComm destroy=ncclCommDestroy\tnranks value code=i32\tcommId record code=record record=ncclUniqueId bytes=128 align=1\trank value code=i32\tconfig host code=record record=ncclConfig_v22800 bytes=80 align=8 const\n"
    "ncclCommInitRankScalable\t8\tncclCommInitRankScalable\t\tnccl.h\tncclResult_t ncclCommInitRankScalable(ncclComm_t *newcomm, int nranks, int myrank, int nId, ncclUniqueId *commIds, ncclConfig_t *config)\tncclResult_t newcomm:ptr nranks:i32 myrank:i32 nId:i32 commIds:ptr config:ptr\treturn value code=i32 returns=status failure=status ok=7\tnewcomm out code=ptr handle=ncclComm destroy=ncclCommDestroy\tnranks value code=i32\tmyrank value code=i32\tnId value code=i32\tcommIds host code=record record=ncclUniqueId bytes=128 align=1 const length=3\tconfig host code=record record=ncclConfig_v22800 bytes=80 align=8 const\n"
    "ncclCommRegister\t13\tncclCommRegister\t\tnccl.h\tncclResult_t ncclCommRegister(const ncclComm_t comm, void *buff, size_t size, void **handle)\tncclResult_t comm:ptr buff:ptr size:u64 handle:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\tbuff device code=void const kept label=3 length=2\tsize value code=u64\thandle out code=ptr\n"
    "ncclCommRevoke\t5\tncclCommRevoke\t\tnccl.h\tncclResult_t ncclCommRevoke(ncclComm_t comm, int revokeFlags)\tncclResult_t comm:ptr revokeFlags:i32\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\trevokeFlags value code=i32\n"
    "ncclCommShrink\t7\tncclCommShrink\t\tnccl.h\tncclResult_t ncclCommShrink(ncclComm_t comm, int *excludeRanksList, int excludeRanksCount, ncclComm_t *newcomm, ncclConfig_t *config, int shrinkFlags)\tncclResult_t comm:ptr excludeRanksList:ptr excludeRanksCount:i32 newcomm:ptr config:ptr shrinkFlags:i32\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\texcludeRanksList host code=i32 const length=2\texcludeRanksCount value code=i32\tnewcomm out code=ptr handle=ncclComm late destroy=ncclCommDestroy\tconfig host code=record record=ncclConfig_v22800 bytes=80 align=8 const\tshrinkFlags value code=i32\n"
    "ncclCommSplit\t6\tncclCommSplit\t\tnccl.h\tncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t *newcomm, ncclConfig_t *config)\tncclResult_t comm:ptr color:i32 key:i32 newcomm:ptr config:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\tcolor value code=i32\tkey value code=i32\tnewcomm out code=ptr handle=ncclComm late destroy=ncclCommDestroy\tconfig host code=record record=ncclConfig_v22800 bytes=80 align=8 const\n"
    "ncclCommUserRank\t12\tncclCommUserRank\t\tnccl.h\tncclResult_t ncclCommUserRank(const ncclComm_t comm, int *rank)\tncclResult_t comm:ptr rank:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\trank out code=i32\n"
    "ncclCommWindowDeregister\t12\tncclCommWindowDeregister\t\tnccl.h\tncclResult_t ncclCommWindowDeregister(ncclComm_t comm, ncclWindow_t win)\tncclResult_t comm:ptr win:ptr\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\twin handle code=ptr handle=ncclWindow_vidmem destroys\n"
    "ncclCommWindowRegister\t14\tncclCommWindowRegister\t\tnccl.h\tncclResult_t ncclCommWindowRegister(ncclComm_t comm, void *buff, size_t size, ncclWindow_t *win, int winFlags)\tncclResult_t comm:ptr buff:ptr size:u64 win:ptr winFlags:i32\treturn value code=i32 returns=status failure=status ok=7\tcomm handle code=ptr handle=ncclComm\tbuff device code=void kept keeper=3 label=1 length=2\tsize value code=u64\twin out code=ptr handle=ncclWindow_vidmem late\twinFlags value code=i32\n"
    "ncclGather\t19\tncclGather\t\tnccl.h\tncclResult_t ncclGather(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=2 type=3\trecvbuff device code=void length=2 type=3\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\troot value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclGetErrorString\t9\tncclGetErrorString\t\tnccl.h\tconst char *ncclGetErrorString(ncclResult_t result)\tstr result:ncclResult_t\treturn pointer code=str returns=value failure=reason\tresult value code=i32\n"
    "ncclGetLastError\t10\tncclGetLastError\t\tnccl.h\tconst char *ncclGetLastError(ncclComm_t comm)\tstr comm:ptr\treturn pointer code=str returns=value failure=reason\tcomm handle code=ptr handle=ncclComm\n"
    "ncclGetUniqueId\t1\tncclGetUniqueId\t\tnccl.h\tncclResult_t ncclGetUniqueId(ncclUniqueId *uniqueId)\tncclResult_t uniqueId:ptr\treturn value code=i32 returns=status failure=status ok=7\tuniqueId out code=record record=ncclUniqueId bytes=128 align=1\n"
    "ncclGetVersion\t1\tncclGetVersion\t\tnccl.h\tncclResult_t ncclGetVersion(int *version)\tncclResult_t version:ptr\treturn value code=i32 returns=status failure=status ok=7\tversion out code=i32\n"
    "ncclGroupEnd\t21\tncclGroupEnd\t\tnccl.h\tncclResult_t ncclGroupEnd(void)\tncclResult_t\treturn value code=i32 returns=status failure=status queues=group_end in_progress=7 ok=7\n"
    "ncclGroupSimulateEnd\t1\tncclGroupSimulateEnd\t\tnccl.h\tncclResult_t ncclGroupSimulateEnd(ncclSimInfo_t *simInfo)\tncclResult_t simInfo:ptr\treturn value code=i32 returns=status failure=status queues=group_end in_progress=7 ok=7\tsimInfo host code=record record=ncclSimInfo_v22200 bytes=24 align=8\n"
    "ncclGroupStart\t21\tncclGroupStart\t\tnccl.h\tncclResult_t ncclGroupStart(void)\tncclResult_t\treturn value code=i32 returns=status failure=status queues=group_start in_progress=7 ok=7\n"
    "ncclMemAlloc\t0\tncclMemAlloc\t\tnccl.h\tncclResult_t ncclMemAlloc(void **ptr, size_t size)\tncclResult_t ptr:ptr size:u64\treturn value code=i32 returns=status failure=status ok=7\tptr out code=ptr\tsize value code=u64\n"
    "ncclMemFree\t1\tncclMemFree\t\tnccl.h\tncclResult_t ncclMemFree(void *ptr)\tncclResult_t ptr:ptr\treturn value code=i32 returns=status failure=status ok=7\tptr device code=void\n",
    "ncclRecv\t18\tncclRecv\t\tnccl.h\tncclResult_t ncclRecv(void *recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)\tncclResult_t recvbuff:ptr count:u64 datatype:ncclDataType_t peer:i32 comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\trecvbuff device code=void length=1 type=2\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\tpeer value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclRedOpCreatePreMulSum\t15\tncclRedOpCreatePreMulSum\t\tnccl.h\tncclResult_t ncclRedOpCreatePreMulSum(ncclRedOp_t *op, void *scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm)\tncclResult_t op:ptr scalar:ptr datatype:ncclDataType_t residence:ncclScalarResidence_t comm:ptr\treturn value code=i32 returns=status failure=status ok=7\top out code=i32\tscalar any code=void const kept label=0 type=2\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\tresidence value code=i32\tcomm handle code=ptr handle=ncclComm\n"
    "ncclRedOpDestroy\t16\tncclRedOpDestroy\t\tnccl.h\tncclResult_t ncclRedOpDestroy(ncclRedOp_t op, ncclComm_t comm)\tncclResult_t op:ncclRedOp_t comm:ptr\treturn value code=i32 returns=status failure=status ok=7\top value code=i32 releases=scalar\tcomm handle code=ptr handle=ncclComm\n"
    "ncclReduce\t17\tncclReduce\t\tnccl.h\tncclResult_t ncclReduce(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t op:ncclRedOp_t root:i32 comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=2 type=3\trecvbuff device code=void length=2 type=3\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\top value code=i32\troot value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclReduceScatter\t19\tncclReduceScatter\t\tnccl.h\tncclResult_t ncclReduceScatter(const void *sendbuff, void *recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr recvbuff:ptr recvcount:u64 datatype:ncclDataType_t op:ncclRedOp_t comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=2 type=3\trecvbuff device code=void length=2 type=3\trecvcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\top value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclResetDebugInit\t11\tncclResetDebugInit\t\tnccl.h\tvoid ncclResetDebugInit(void)\tvoid\treturn value code=void returns=value failure=zero\n"
    "ncclScatter\t19\tncclScatter\t\tnccl.h\tncclResult_t ncclScatter(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=2 type=3\trecvbuff device code=void length=2 type=3\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\troot value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n"
    "ncclSend\t18\tncclSend\t\tnccl.h\tncclResult_t ncclSend(const void *sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream)\tncclResult_t sendbuff:ptr count:u64 datatype:ncclDataType_t peer:i32 comm:ptr stream:stream\treturn value code=i32 returns=status failure=status queues=work in_progress=7 ok=7\tsendbuff device code=void const length=1 type=2\tcount value code=u64\tdatatype value code=i32 codes=0:i8,1:u8,2:i32,3:u32,4:i64,5:u64,6:f16,7:f32,8:f64,9:bf16\tpeer value code=i32\tcomm handle code=ptr handle=ncclComm\tstream handle code=ptr handle=CUstream_st is_stream\n",
};

const char* const names[] = {
    "all_gather\tshort\tncclAllGather\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], sendcount: Integer, datatype: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "all_reduce\tshort\tncclAllReduce\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, op: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "all_to_all\tshort\tncclAlltoAll\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "bcast\tshort\tncclBcast\t(buff: DeviceArray[Any], count: Integer, datatype: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "broadcast\tshort\tncclBroadcast\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "comm_abort\tshort\tncclCommAbort\t(comm: HandleLike[ncclComm]) -> None\n"
    "comm_count\tshort\tncclCommCount\t(comm: HandleLike[ncclComm]) -> int\n"
    "comm_cu_device\tshort\tncclCommCuDevice\t(comm: HandleLike[ncclComm]) -> int\n"
    "comm_deregister\tshort\tncclCommDeregister\t(comm: HandleLike[ncclComm], handle: Pointer) -> None\n"
    "comm_destroy\tshort\tncclCommDestroy\t(comm: HandleLike[ncclComm]) -> None\n"
    "comm_finalize\tshort\tncclCommFinalize\t(comm: HandleLike[ncclComm]) -> None\n"
    "comm_get_async_error\tshort\tncclCommGetAsyncError\t(comm: HandleLike[ncclComm]) -> int\n"
    "comm_init_all\tshort\tncclCommInitAll\t(ndev: Integer, devlist: HostValues[int32]) -> list[Handle[ncclComm]]\n"
    "comm_init_rank\tshort\tncclCommInitRank\t(nranks: Integer, commId: Struct[ncclUniqueId], rank: Integer) -> Handle[ncclComm]\n"
    "comm_init_rank_config\tshort\tncclCommInitRankConfig\t(nranks: Integer, commId: Struct[ncclUniqueId], rank: Integer, config: HostValues[ncclConfig_v22800]) -> Handle[ncclComm]\n"
    "comm_init_rank_scalable\tshort\tncclCommInitRankScalable\t(nranks: Integer, myrank: Integer, nId: Integer, commIds: HostValues[ncclUniqueId], config: HostValues[ncclConfig_v22800]) -> Handle[ncclComm]\n"
    "comm_register\tshort\tncclCommRegister\t(comm: HandleLike[ncclComm], buff: DeviceArray[Any], size: Integer) -> int\n"
    "comm_revoke\tshort\tncclCommRevoke\t(comm: HandleLike[ncclComm], revokeFlags: Integer) -> None\n"
    "comm_shrink\tshort\tncclCommShrink\t(comm: HandleLike[ncclComm], excludeRanksList: HostValues[int32], excludeRanksCount: Integer, config: HostValues[ncclConfig_v22800], shrinkFlags: Integer) -> Handle[ncclComm]\n"
    "comm_split\tshort\tncclCommSplit\t(comm: HandleLike[ncclComm], color: Integer, key: Integer, config: HostValues[ncclConfig_v22800]) -> Handle[ncclComm]\n"
    "comm_user_rank\tshort\tncclCommUserRank\t(comm: HandleLike[ncclComm]) -> int\n"
    "comm_window_deregister\tshort\tncclCommWindowDeregister\t(comm: HandleLike[ncclComm], win: HandleLike[ncclWindow_vidmem]) -> None\n"
    "comm_window_register\tshort\tncclCommWindowRegister\t(comm: HandleLike[ncclComm], buff: DeviceArray[Any], size: Integer, winFlags: Integer) -> Handle[ncclWindow_vidmem]\n"
    "gather\tshort\tncclGather\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "get_error_string\tshort\tncclGetErrorString\t(result: Integer) -> str\n"
    "get_last_error\tshort\tncclGetLastError\t(comm: HandleLike[ncclComm]) -> str\n"
    "get_unique_id\tshort\tncclGetUniqueId\t() -> ncclUniqueId\n"
    "get_version\tshort\tncclGetVersion\t() -> int\n"
    "group_end\tshort\tncclGroupEnd\t() -> None\n"
    "group_simulate_end\tshort\tncclGroupSimulateEnd\t(simInfo: HostArray[ncclSimInfo_v22200]) -> None\n"
    "group_start\tshort\tncclGroupStart\t() -> None\n"
    "mem_alloc\tshort\tncclMemAlloc\t(size: Integer) -> int\n"
    "mem_free\tshort\tncclMemFree\t(ptr: DeviceArray[Any]) -> None\n"
    "ncclAllGather\tc\tncclAllGather\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], sendcount: Integer, datatype: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclAllReduce\tc\tncclAllReduce\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, op: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclAlltoAll\tc\tncclAlltoAll\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclBcast\tc\tncclBcast\t(buff: DeviceArray[Any], count: Integer, datatype: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclBroadcast\tc\tncclBroadcast\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclCommAbort\tc\tncclCommAbort\t(comm: HandleLike[ncclComm]) -> int\n"
    "ncclCommCount\tc\tncclCommCount\t(comm: HandleLike[ncclComm], count: Pointer) -> int\n"
    "ncclCommCuDevice\tc\tncclCommCuDevice\t(comm: HandleLike[ncclComm], device: Pointer) -> int\n"
    "ncclCommDeregister\tc\tncclCommDeregister\t(comm: HandleLike[ncclComm], handle: Pointer) -> int\n"
    "ncclCommDestroy\tc\tncclCommDestroy\t(comm: HandleLike[ncclComm]) -> int\n"
    "ncclCommFinalize\tc\tncclCommFinalize\t(comm: HandleLike[ncclComm]) -> int\n"
    "ncclCommGetAsyncError\tc\tncclCommGetAsyncError\t(comm: HandleLike[ncclComm], asyncError: Pointer) -> int\n"
    "ncclCommInitAll\tc\tncclCommInitAll\t(comm: Pointer, ndev: Integer, devlist: HostValues[int32]) -> int\n"
    "ncclCommInitRank\tc\tncclCommInitRank\t(comm: Pointer, nranks: Integer, commId: Struct[ncclUniqueId], rank: Integer) -> int\n"
    "ncclCommInitRankConfig\tc\tncclCommInitRankConfig\t(comm: Pointer, nranks: Integer, commId: Struct[ncclUniqueId], rank: Integer, config: HostValues[ncclConfig_v22800]) -> int\n"
    "ncclCommInitRankScalable\tc\tncclCommInitRankScalable\t(newcomm: Pointer, nranks: Integer, myrank: Integer, nId: Integer, commIds: HostValues[ncclUniqueId], config: HostValues[ncclConfig_v22800]) -> int\n"
    "ncclCommRegister\tc\tncclCommRegister\t(comm: HandleLike[ncclComm], buff: DeviceArray[Any], size: Integer, handle: Pointer) -> int\n"
    "ncclCommRevoke\tc\tncclCommRevoke\t(comm: HandleLike[ncclComm], revokeFlags: Integer) -> int\n"
    "ncclCommShrink\tc\tncclCommShrink\t(comm: HandleLike[ncclComm], excludeRanksList: HostValues[int32], excludeRanksCount: Integer, newcomm: Pointer, config: HostValues[ncclConfig_v22800], shrinkFlags: Integer) -> int\n"
    "ncclCommSplit\tc\tncclCommSplit\t(comm: HandleLike[ncclComm], color: Integer, key: Integer, newcomm: Pointer, config: HostValues[ncclConfig_v22800]) -> int\n"
    "ncclCommUserRank\tc\tncclCommUserRank\t(comm: HandleLike[ncclComm], rank: Pointer) -> int\n"
    "ncclCommWindowDeregister\tc\tncclCommWindowDeregister\t(comm: HandleLike[ncclComm], win: HandleLike[ncclWindow_vidmem]) -> int\n"
    "ncclCommWindowRegister\tc\tncclCommWindowRegister\t(comm: HandleLike[ncclComm], buff: DeviceArray[Any], size: Integer, win: Pointer, winFlags: Integer) -> int\n"
    "ncclGather\tc\tncclGather\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclGetErrorString\tc\tncclGetErrorString\t(result: Integer) -> bytes | None\n"
    "ncclGetLastError\tc\tncclGetLastError\t(comm: HandleLike[ncclComm]) -> bytes | None\n"
    "ncclGetUniqueId\tc\tncclGetUniqueId\t(uniqueId: Pointer) -> int\n"
    "ncclGetVersion\tc\tncclGetVersion\t(version: Pointer) -> int\n"
    "ncclGroupEnd\tc\tncclGroupEnd\t() -> int\n"
    "ncclGroupSimulateEnd\tc\tncclGroupSimulateEnd\t(simInfo: HostArray[ncclSimInfo_v22200]) -> int\n"
    "ncclGroupStart\tc\tncclGroupStart\t() -> int\n"
    "ncclMemAlloc\tc\tncclMemAlloc\t(ptr: Pointer, size: Integer) -> int\n"
    "ncclMemFree\tc\tncclMemFree\t(ptr: DeviceArray[Any]) -> int\n"
    "ncclRecv\tc\tncclRecv\t(recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, peer: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclRedOpCreatePreMulSum\tc\tncclRedOpCreatePreMulSum\t(op: Pointer, scalar: Array[Any], datatype: Integer, residence: Integer, comm: HandleLike[ncclComm]) -> int\n"
    "ncclRedOpDestroy\tc\tncclRedOpDestroy\t(op: Integer, comm: HandleLike[ncclComm]) -> int\n"
    "ncclReduce\tc\tncclReduce\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, op: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclReduceScatter\tc\tncclReduceScatter\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], recvcount: Integer, datatype: Integer, op: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclResetDebugInit\tc\tncclResetDebugInit\t() -> None\n"
    "ncclScatter\tc\tncclScatter\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "ncclSend\tc\tncclSend\t(sendbuff: DeviceArray[Any], count: Integer, datatype: Integer, peer: Integer, comm: HandleLike[ncclComm], stream: Stream) -> int\n"
    "recv\tshort\tncclRecv\t(recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, peer: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "red_op_create_pre_mul_sum\tshort\tncclRedOpCreatePreMulSum\t(scalar: Array[Any], datatype: Integer, residence: Integer, comm: HandleLike[ncclComm]) -> int\n"
    "red_op_destroy\tshort\tncclRedOpDestroy\t(op: Integer, comm: HandleLike[ncclComm]) -> None\n"
    "reduce\tshort\tncclReduce\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, op: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "reduce_scatter\tshort\tncclReduceScatter\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], recvcount: Integer, datatype: Integer, op: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "reset_debug_init\tshort\tncclResetDebugInit\t() -> None\n"
    "scatter\tshort\tncclScatter\t(sendbuff: DeviceArray[Any], recvbuff: DeviceArray[Any], count: Integer, datatype: Integer, root: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n"
    "send\tshort\tncclSend\t(sendbuff: DeviceArray[Any], count: Integer, datatype: Integer, peer: Integer, comm: HandleLike[ncclComm], stream: Stream) -> None\n",
};

const Rows headers[] = {
    header_builtin_types,
    header_channel_descriptor,
    header_crt_host_defines,
    header_cuda_bf16,
    header_cuda_fp16,
    header_cuda_runtime,
    header_cuda_runtime_api,
    header_device_types,
    header_driver_functions,
    header_driver_types,
    header_library_types,
    header_nccl,
    header_surface_types,
    header_texture_types,
    header_vector_functions,
    header_vector_types,
};

const CallTable table{"nccl", &symbols, thunks, functions, names, headers};

}  // namespace table_nccl
}  // namespace
}  // namespace cudalib::detail
