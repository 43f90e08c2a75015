// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nccl;
}

#ifndef CUDALIB_record_26801f66
#define CUDALIB_record_26801f66
struct record_26801f66 { u8 m0[128]; };
#endif
#ifndef CUDALIB_record_52318e85
#define CUDALIB_record_52318e85
struct record_52318e85 { ptr m0; };
#endif
#ifndef CUDALIB_record_02200862
#define CUDALIB_record_02200862
struct record_02200862 { i32 m0; i32 m1; i32 m2; };
#endif

const char* const enumerations[] = {
    "ncclCftTeamMode_t NCCL_CFT_TEAM_FLAT=0 NCCL_CFT_TEAM_HIER_MULTIMEM=1 NCCL_CFT_TEAM_HIER_LSA=2",
    "ncclCommMemStat_t ncclStatGpuMemSuspend=0 ncclStatGpuMemSuspended=1 ncclStatGpuMemPersist=2 ncclStatGpuMemTotal=3",
    "ncclDataType_t ncclInt8=0 ncclChar=0 ncclUint8=1 ncclInt32=2 ncclInt=2 ncclUint32=3 ncclInt64=4 ncclUint64=5 ncclFloat16=6 ncclHalf=6 ncclFloat32=7 ncclFloat=7 ncclFloat64=8 ncclDouble=8 ncclBfloat16=9 ncclFloat8e4m3=10 ncclFloat8e5m2=11 ncclNumTypes=12",
    "ncclRedOp_t ncclSum=0 ncclProd=1 ncclMax=2 ncclMin=3 ncclAvg=4 ncclNumOps=5 ncclMaxRedOp=2147483647",
    "ncclResult_t ncclSuccess=0 ncclUnhandledCudaError=1 ncclSystemError=2 ncclInternalError=3 ncclInvalidArgument=4 ncclInvalidUsage=5 ncclRemoteError=6 ncclInProgress=7 ncclTimeout=8 ncclNumResults=9",
    "ncclScalarResidence_t ncclScalarDevice=0 ncclScalarHostImmediate=1",
};
const char* const releases[] = {
    "* may need a newer release, such as NCCL 2.28",
    "*/answers 7",
    "ncclAllGatherConfig needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclAllReduceConfig needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclAlltoAllConfig needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclBroadcastConfig needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclCommGetUniqueId needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclCommGrow needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclCommMemStats needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclCommQueryProperties needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclCommResume needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclCommSuspend needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclDevCommCreate needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclDevCommCreate/requires ncclCommQueryProperties",
    "ncclDevCommDestroy needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclDevCommDestroy/requires ncclCommQueryProperties",
    "ncclGatherConfig needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclGetCftDeviceLeInfo needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclGetLsaDevicePointer needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclGetLsaMultimemDevicePointer needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclGetMultimemDeviceLeInfo needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclGetMultimemDevicePointer needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclGetPeerDeviceLeInfo needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclGetPeerDevicePointer needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclGinBarrierCreateRequirement needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclLLA2ACalcSlots needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclLLA2ACreateRequirement needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclLsaBarrierCreateRequirement needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamBind needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamDumpAll needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGet needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetAllParameterKeys needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetI16 needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetI32 needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetI64 needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetI8 needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetParameter needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetStr needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetU16 needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetU32 needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetU64 needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclParamGetU8 needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclPutSignal needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclReduceConfig needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclReduceScatterConfig needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclResetDebugInit needs a release before NCCL 2.32, such as NCCL 2.28",
    "ncclScatterConfig needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclSetEncryption needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclSignal needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclTeamCft needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclTeamCftMultimem needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclTeamLsa needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclTeamRail needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclTeamRankToLsa needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclTeamRankToWorld needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclTeamWorld needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclWaitSignal needs a release after NCCL 2.28, such as NCCL 2.32",
    "ncclWinGetUserPtr needs a release after NCCL 2.28, such as NCCL 2.32",
};
const SymbolSet symbols{&specs::nccl, enumerations, releases};


#include "../../common/stubs/nccl.inc"

}  // namespace cudalib::detail
