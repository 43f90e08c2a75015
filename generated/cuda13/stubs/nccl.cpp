// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nccl;
}

#ifndef CUDALIB_record_4359d736
#define CUDALIB_record_4359d736
struct record_4359d736 { char m0[128]; };
#endif

namespace {
const char* const enumerations[] = {
    "ncclDataType_t ncclInt8=0 ncclChar=0 ncclUint8=1 ncclInt32=2 ncclInt=2 ncclUint32=3 ncclInt64=4 ncclUint64=5 ncclFloat16=6 ncclHalf=6 ncclFloat32=7 ncclFloat=7 ncclFloat64=8 ncclDouble=8 ncclBfloat16=9 ncclFloat8e4m3=10 ncclFloat8e5m2=11 ncclNumTypes=12",
    "ncclRedOp_t ncclSum=0 ncclProd=1 ncclMax=2 ncclMin=3 ncclAvg=4 ncclNumOps=5 ncclMaxRedOp=2147483647",
    "ncclResult_t ncclSuccess=0 ncclUnhandledCudaError=1 ncclSystemError=2 ncclInternalError=3 ncclInvalidArgument=4 ncclInvalidUsage=5 ncclRemoteError=6 ncclInProgress=7 ncclNumResults=8",
    "ncclScalarResidence_t ncclScalarDevice=0 ncclScalarHostImmediate=1",
};
const SymbolSet symbols{&specs::nccl, enumerations};
}

#define SHAPE_0(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_1(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_2(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, record_4359d736 a2, i32 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_3(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, record_4359d736 a2, i32 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_4(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_5(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_6(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2, ptr a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_7(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, ptr a3, ptr a4, i32 a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_8(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2, i32 a3, ptr a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_9(name, exported, failure, signature) CUDALIB_STUB(ptr, (i32 a0), (a0), name, exported, failure, signature)
#define SHAPE_10(name, exported, failure, signature) CUDALIB_STUB(ptr, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_11(name, exported, failure, signature) CUDALIB_STUB(void, (), (), name, exported, failure, signature)
#define SHAPE_12(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_13(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_14(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, ptr a3, i32 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_15(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, i32 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_16(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_17(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, i32 a3, i32 a4, i32 a5, ptr a6, ptr a7), (a0, a1, a2, a3, a4, a5, a6, a7), name, exported, failure, signature)
#define SHAPE_18(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2, i32 a3, ptr a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_19(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, i32 a3, i32 a4, ptr a5, ptr a6), (a0, a1, a2, a3, a4, a5, a6), name, exported, failure, signature)
#define SHAPE_20(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, i32 a3, ptr a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_21(name, exported, failure, signature) CUDALIB_STUB(i32, (), (), name, exported, failure, signature)

SHAPE_20(ncclAllGather, "ncclAllGather", status, "ncclResult_t sendbuff:ptr recvbuff:ptr sendcount:u64 datatype:ncclDataType_t comm:ptr stream:stream")
SHAPE_19(ncclAllReduce, "ncclAllReduce", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t op:ncclRedOp_t comm:ptr stream:stream")
SHAPE_20(ncclAlltoAll, "ncclAlltoAll", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t comm:ptr stream:stream")
SHAPE_18(ncclBcast, "ncclBcast", status, "ncclResult_t buff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream")
SHAPE_19(ncclBroadcast, "ncclBroadcast", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream")
SHAPE_1(ncclCommAbort, "ncclCommAbort", status, "ncclResult_t comm:ptr")
SHAPE_12(ncclCommCount, "ncclCommCount", status, "ncclResult_t comm:ptr count:ptr")
SHAPE_12(ncclCommCuDevice, "ncclCommCuDevice", status, "ncclResult_t comm:ptr device:ptr")
SHAPE_12(ncclCommDeregister, "ncclCommDeregister", status, "ncclResult_t comm:ptr handle:ptr")
SHAPE_1(ncclCommDestroy, "ncclCommDestroy", status, "ncclResult_t comm:ptr")
SHAPE_1(ncclCommFinalize, "ncclCommFinalize", status, "ncclResult_t comm:ptr")
SHAPE_12(ncclCommGetAsyncError, "ncclCommGetAsyncError", status, "ncclResult_t comm:ptr asyncError:ptr")
SHAPE_4(ncclCommInitAll, "ncclCommInitAll", status, "ncclResult_t comm:ptr ndev:i32 devlist:ptr")
SHAPE_3(ncclCommInitRank, "ncclCommInitRank", status, "ncclResult_t comm:ptr nranks:i32 commId:struct rank:i32")
SHAPE_2(ncclCommInitRankConfig, "ncclCommInitRankConfig", status, "ncclResult_t comm:ptr nranks:i32 commId:struct rank:i32 config:ptr")
SHAPE_8(ncclCommInitRankScalable, "ncclCommInitRankScalable", status, "ncclResult_t newcomm:ptr nranks:i32 myrank:i32 nId:i32 commIds:ptr config:ptr")
SHAPE_13(ncclCommRegister, "ncclCommRegister", status, "ncclResult_t comm:ptr buff:ptr size:u64 handle:ptr")
SHAPE_5(ncclCommRevoke, "ncclCommRevoke", status, "ncclResult_t comm:ptr revokeFlags:i32")
SHAPE_7(ncclCommShrink, "ncclCommShrink", status, "ncclResult_t comm:ptr excludeRanksList:ptr excludeRanksCount:i32 newcomm:ptr config:ptr shrinkFlags:i32")
SHAPE_6(ncclCommSplit, "ncclCommSplit", status, "ncclResult_t comm:ptr color:i32 key:i32 newcomm:ptr config:ptr")
SHAPE_12(ncclCommUserRank, "ncclCommUserRank", status, "ncclResult_t comm:ptr rank:ptr")
SHAPE_12(ncclCommWindowDeregister, "ncclCommWindowDeregister", status, "ncclResult_t comm:ptr win:ptr")
SHAPE_14(ncclCommWindowRegister, "ncclCommWindowRegister", status, "ncclResult_t comm:ptr buff:ptr size:u64 win:ptr winFlags:i32")
SHAPE_19(ncclGather, "ncclGather", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream")
SHAPE_9(ncclGetErrorString, "ncclGetErrorString", reason, "str result:ncclResult_t")
SHAPE_10(ncclGetLastError, "ncclGetLastError", reason, "str comm:ptr")
SHAPE_1(ncclGetUniqueId, "ncclGetUniqueId", status, "ncclResult_t uniqueId:ptr")
SHAPE_1(ncclGetVersion, "ncclGetVersion", status, "ncclResult_t version:ptr")
SHAPE_21(ncclGroupEnd, "ncclGroupEnd", status, "ncclResult_t")
SHAPE_1(ncclGroupSimulateEnd, "ncclGroupSimulateEnd", status, "ncclResult_t simInfo:ptr")
SHAPE_21(ncclGroupStart, "ncclGroupStart", status, "ncclResult_t")
SHAPE_0(ncclMemAlloc, "ncclMemAlloc", status, "ncclResult_t ptr:ptr size:u64")
SHAPE_1(ncclMemFree, "ncclMemFree", status, "ncclResult_t ptr:ptr")
SHAPE_18(ncclRecv, "ncclRecv", status, "ncclResult_t recvbuff:ptr count:u64 datatype:ncclDataType_t peer:i32 comm:ptr stream:stream")
SHAPE_15(ncclRedOpCreatePreMulSum, "ncclRedOpCreatePreMulSum", status, "ncclResult_t op:ptr scalar:ptr datatype:ncclDataType_t residence:ncclScalarResidence_t comm:ptr")
SHAPE_16(ncclRedOpDestroy, "ncclRedOpDestroy", status, "ncclResult_t op:ncclRedOp_t comm:ptr")
SHAPE_17(ncclReduce, "ncclReduce", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t op:ncclRedOp_t root:i32 comm:ptr stream:stream")
SHAPE_19(ncclReduceScatter, "ncclReduceScatter", status, "ncclResult_t sendbuff:ptr recvbuff:ptr recvcount:u64 datatype:ncclDataType_t op:ncclRedOp_t comm:ptr stream:stream")
SHAPE_11(ncclResetDebugInit, "ncclResetDebugInit", zero, "void")
SHAPE_19(ncclScatter, "ncclScatter", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream")
SHAPE_18(ncclSend, "ncclSend", status, "ncclResult_t sendbuff:ptr count:u64 datatype:ncclDataType_t peer:i32 comm:ptr stream:stream")

}  // namespace cudalib::detail
