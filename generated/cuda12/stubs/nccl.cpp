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

#define SHAPE_b07981ac(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_9c4e6642(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_56e771e4(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, record_4359d736 a2, i32 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_d7ba3ac4(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, record_4359d736 a2, i32 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_ea210232(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_591ac19b(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_2c9c80aa(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2, ptr a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_76aab1a4(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, ptr a3, ptr a4, i32 a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_066835e4(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2, i32 a3, ptr a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_24fca869(name, exported, failure, signature) CUDALIB_STUB(ptr, (i32 a0), (a0), name, exported, failure, signature)
#define SHAPE_2465a7d1(name, exported, failure, signature) CUDALIB_STUB(ptr, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_445be54d(name, exported, failure, signature) CUDALIB_STUB(void, (), (), name, exported, failure, signature)
#define SHAPE_ef2eb2e8(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_75b99e6d(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_88f8894f(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, ptr a3, i32 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_c19101f2(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, i32 a2, i32 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_99cbdd93(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_6af34583(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, i32 a3, i32 a4, i32 a5, ptr a6, ptr a7), (a0, a1, a2, a3, a4, a5, a6, a7), name, exported, failure, signature)
#define SHAPE_31533b13(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2, i32 a3, ptr a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_8013da89(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, i32 a3, i32 a4, ptr a5, ptr a6), (a0, a1, a2, a3, a4, a5, a6), name, exported, failure, signature)
#define SHAPE_fee3b2b2(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2, i32 a3, ptr a4, ptr a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_579a6e6b(name, exported, failure, signature) CUDALIB_STUB(i32, (), (), name, exported, failure, signature)

SHAPE_fee3b2b2(ncclAllGather, "ncclAllGather", status, "ncclResult_t sendbuff:ptr recvbuff:ptr sendcount:u64 datatype:ncclDataType_t comm:ptr stream:stream")
SHAPE_8013da89(ncclAllReduce, "ncclAllReduce", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t op:ncclRedOp_t comm:ptr stream:stream")
SHAPE_fee3b2b2(ncclAlltoAll, "ncclAlltoAll", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t comm:ptr stream:stream")
SHAPE_31533b13(ncclBcast, "ncclBcast", status, "ncclResult_t buff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream")
SHAPE_8013da89(ncclBroadcast, "ncclBroadcast", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream")
SHAPE_9c4e6642(ncclCommAbort, "ncclCommAbort", status, "ncclResult_t comm:ptr")
SHAPE_ef2eb2e8(ncclCommCount, "ncclCommCount", status, "ncclResult_t comm:ptr count:ptr")
SHAPE_ef2eb2e8(ncclCommCuDevice, "ncclCommCuDevice", status, "ncclResult_t comm:ptr device:ptr")
SHAPE_ef2eb2e8(ncclCommDeregister, "ncclCommDeregister", status, "ncclResult_t comm:ptr handle:ptr")
SHAPE_9c4e6642(ncclCommDestroy, "ncclCommDestroy", status, "ncclResult_t comm:ptr")
SHAPE_9c4e6642(ncclCommFinalize, "ncclCommFinalize", status, "ncclResult_t comm:ptr")
SHAPE_ef2eb2e8(ncclCommGetAsyncError, "ncclCommGetAsyncError", status, "ncclResult_t comm:ptr asyncError:ptr")
SHAPE_ea210232(ncclCommInitAll, "ncclCommInitAll", status, "ncclResult_t comm:ptr ndev:i32 devlist:ptr")
SHAPE_d7ba3ac4(ncclCommInitRank, "ncclCommInitRank", status, "ncclResult_t comm:ptr nranks:i32 commId:struct rank:i32")
SHAPE_56e771e4(ncclCommInitRankConfig, "ncclCommInitRankConfig", status, "ncclResult_t comm:ptr nranks:i32 commId:struct rank:i32 config:ptr")
SHAPE_066835e4(ncclCommInitRankScalable, "ncclCommInitRankScalable", status, "ncclResult_t newcomm:ptr nranks:i32 myrank:i32 nId:i32 commIds:ptr config:ptr")
SHAPE_75b99e6d(ncclCommRegister, "ncclCommRegister", status, "ncclResult_t comm:ptr buff:ptr size:u64 handle:ptr")
SHAPE_591ac19b(ncclCommRevoke, "ncclCommRevoke", status, "ncclResult_t comm:ptr revokeFlags:i32")
SHAPE_76aab1a4(ncclCommShrink, "ncclCommShrink", status, "ncclResult_t comm:ptr excludeRanksList:ptr excludeRanksCount:i32 newcomm:ptr config:ptr shrinkFlags:i32")
SHAPE_2c9c80aa(ncclCommSplit, "ncclCommSplit", status, "ncclResult_t comm:ptr color:i32 key:i32 newcomm:ptr config:ptr")
SHAPE_ef2eb2e8(ncclCommUserRank, "ncclCommUserRank", status, "ncclResult_t comm:ptr rank:ptr")
SHAPE_ef2eb2e8(ncclCommWindowDeregister, "ncclCommWindowDeregister", status, "ncclResult_t comm:ptr win:ptr")
SHAPE_88f8894f(ncclCommWindowRegister, "ncclCommWindowRegister", status, "ncclResult_t comm:ptr buff:ptr size:u64 win:ptr winFlags:i32")
SHAPE_8013da89(ncclGather, "ncclGather", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream")
SHAPE_24fca869(ncclGetErrorString, "ncclGetErrorString", reason, "str result:ncclResult_t")
SHAPE_2465a7d1(ncclGetLastError, "ncclGetLastError", reason, "str comm:ptr")
SHAPE_9c4e6642(ncclGetUniqueId, "ncclGetUniqueId", status, "ncclResult_t uniqueId:ptr")
SHAPE_9c4e6642(ncclGetVersion, "ncclGetVersion", status, "ncclResult_t version:ptr")
SHAPE_579a6e6b(ncclGroupEnd, "ncclGroupEnd", status, "ncclResult_t")
SHAPE_9c4e6642(ncclGroupSimulateEnd, "ncclGroupSimulateEnd", status, "ncclResult_t simInfo:ptr")
SHAPE_579a6e6b(ncclGroupStart, "ncclGroupStart", status, "ncclResult_t")
SHAPE_b07981ac(ncclMemAlloc, "ncclMemAlloc", status, "ncclResult_t ptr:ptr size:u64")
SHAPE_9c4e6642(ncclMemFree, "ncclMemFree", status, "ncclResult_t ptr:ptr")
SHAPE_31533b13(ncclRecv, "ncclRecv", status, "ncclResult_t recvbuff:ptr count:u64 datatype:ncclDataType_t peer:i32 comm:ptr stream:stream")
SHAPE_c19101f2(ncclRedOpCreatePreMulSum, "ncclRedOpCreatePreMulSum", status, "ncclResult_t op:ptr scalar:ptr datatype:ncclDataType_t residence:ncclScalarResidence_t comm:ptr")
SHAPE_99cbdd93(ncclRedOpDestroy, "ncclRedOpDestroy", status, "ncclResult_t op:ncclRedOp_t comm:ptr")
SHAPE_6af34583(ncclReduce, "ncclReduce", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t op:ncclRedOp_t root:i32 comm:ptr stream:stream")
SHAPE_8013da89(ncclReduceScatter, "ncclReduceScatter", status, "ncclResult_t sendbuff:ptr recvbuff:ptr recvcount:u64 datatype:ncclDataType_t op:ncclRedOp_t comm:ptr stream:stream")
SHAPE_445be54d(ncclResetDebugInit, "ncclResetDebugInit", zero, "void")
SHAPE_8013da89(ncclScatter, "ncclScatter", status, "ncclResult_t sendbuff:ptr recvbuff:ptr count:u64 datatype:ncclDataType_t root:i32 comm:ptr stream:stream")
SHAPE_31533b13(ncclSend, "ncclSend", status, "ncclResult_t sendbuff:ptr count:u64 datatype:ncclDataType_t peer:i32 comm:ptr stream:stream")

}  // namespace cudalib::detail
