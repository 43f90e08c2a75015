// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvtx;
}


const char* const releases[] = {
    "* may need a newer release, such as CUDA 13.0",
};
const SymbolSet symbols{&specs::nvtx, {}, releases};

#define SHAPE_d00f7c4e(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, ptr a1, u64 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_d7ec678a(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, u64 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_fe3a6c4a(name, exported, failure, signature) CUDALIB_STUB(u64, (ptr a0, ptr a1, u64 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_ca04d083(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, ptr a2, u64 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_bac502ae(name, exported, failure, signature) CUDALIB_STUB(u8, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_1a91deb3(name, exported, failure, signature) CUDALIB_STUB(i64, (), (), name, exported, failure, signature)
#define SHAPE_fb794516(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, u64 a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_072f7a39(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, u64 a2, ptr a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_557c424e(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, u64 a2, i64 a3, i64 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_01dd05ed(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, u64 a2, ptr a3, u64 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_c822ec74(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, u64 a2, f64 a3, i64 a4, i64 a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_b994bc15(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, i64 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_f1201b90(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, f64 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_c143c887(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u64 a1, u8 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_2312584a(name, exported, failure, signature) CUDALIB_STUB(ptr, (ptr a0, i32 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_d971ff4c(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, ptr a1, u32 a2, u32 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_4da7f9a4(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, u32 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_cfc7ba00(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, ptr a1, i32 a2, u32 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_8099bdc6(name, exported, failure, signature) CUDALIB_STUB(void, (ptr a0, ptr a1, u8 a2, ptr a3), (a0, a1, a2, a3), name, exported, failure, signature)

#define K_73f504cb(name) SHAPE_0fde2126(name, #name, zero, "void domain:ptr heap:ptr")
#define K_068bb659(name) SHAPE_0fde2126(name, #name, zero, "void domain:ptr desc:ptr")
#define K_46419139(name) SHAPE_0fde2126(name, #name, zero, "void domain:ptr permissionsHandle:ptr")
#define K_60ffa577(name) SHAPE_252fde9e(name, #name, zero, "u64 domain:ptr attr:ptr")
#define K_ba8d80ed(name) SHAPE_d7ec678a(name, #name, zero, "i32 domain:ptr payloadData:ptr count:u64")
#include "../../common/stubs/nvtx.inc"
SHAPE_0fde2126(nvtxCounterBatchSubmit, "nvtxCounterBatchSubmit", zero, "void hDomain:ptr counterData:ptr")
SHAPE_252fde9e(nvtxCounterRegister, "nvtxCounterRegister", zero, "u64 hDomain:ptr attr:ptr")
SHAPE_ca04d083(nvtxCounterSample, "nvtxCounterSample", zero, "void hDomain:ptr counterId:u64 value:ptr size:u64")
SHAPE_f1201b90(nvtxCounterSampleFloat64, "nvtxCounterSampleFloat64", zero, "void hDomain:ptr counterId:u64 value:f64")
SHAPE_b994bc15(nvtxCounterSampleInt64, "nvtxCounterSampleInt64", zero, "void hDomain:ptr counterId:u64 value:i64")
SHAPE_c143c887(nvtxCounterSampleNoValue, "nvtxCounterSampleNoValue", zero, "void hDomain:ptr counterId:u64 reason:u8")
SHAPE_bac502ae(nvtxDomainIsEnabled, "nvtxDomainIsEnabled", zero, "u8 domain:ptr")
SHAPE_0fde2126(nvtxEventBatchSubmit, "nvtxEventBatchSubmit", zero, "void domain:ptr eventBatch:ptr")
SHAPE_d00f7c4e(nvtxEventSubmit, "nvtxEventSubmit", zero, "void domain:ptr payloadData:ptr numPayloads:u64")
SHAPE_d00f7c4e(nvtxMarkPayload, "nvtxMarkPayload", zero, "void domain:ptr payloadData:ptr count:u64")
SHAPE_2312584a(nvtxMemCudaGetDeviceWidePermissions, "nvtxMemCudaGetDeviceWidePermissions", zero, "ptr domain:ptr device:i32")
SHAPE_2465a7d1(nvtxMemCudaGetProcessWidePermissions, "nvtxMemCudaGetProcessWidePermissions", zero, "ptr domain:ptr")
SHAPE_8099bdc6(nvtxMemCudaMarkInitialized, "nvtxMemCudaMarkInitialized", zero, "void domain:ptr stream:stream isPerThreadStream:u8 desc:ptr")
SHAPE_cfc7ba00(nvtxMemCudaSetPeerAccess, "nvtxMemCudaSetPeerAccess", zero, "void domain:ptr permissions:ptr devicePeer:i32 flags:u32")
SHAPE_a944b993(nvtxMemHeapRegister, "nvtxMemHeapRegister", zero, "ptr domain:ptr desc:ptr")
K_73f504cb(nvtxMemHeapReset)
K_73f504cb(nvtxMemHeapUnregister)
K_068bb659(nvtxMemPermissionsAssign)
SHAPE_d971ff4c(nvtxMemPermissionsBind, "nvtxMemPermissionsBind", zero, "void domain:ptr permissions:ptr bindScope:u32 bindFlags:u32")
SHAPE_2312584a(nvtxMemPermissionsCreate, "nvtxMemPermissionsCreate", zero, "ptr domain:ptr creationflags:i32")
K_46419139(nvtxMemPermissionsDestroy)
K_46419139(nvtxMemPermissionsReset)
SHAPE_4da7f9a4(nvtxMemPermissionsUnbind, "nvtxMemPermissionsUnbind", zero, "void domain:ptr bindScope:u32")
K_068bb659(nvtxMemRegionsName)
K_068bb659(nvtxMemRegionsRegister)
K_068bb659(nvtxMemRegionsResize)
K_068bb659(nvtxMemRegionsUnregister)
K_60ffa577(nvtxPayloadEnumRegister)
K_60ffa577(nvtxPayloadSchemaRegister)
SHAPE_ca04d083(nvtxRangeEndPayload, "nvtxRangeEndPayload", zero, "void domain:ptr id:u64 payloadData:ptr count:u64")
K_ba8d80ed(nvtxRangePopPayload)
K_ba8d80ed(nvtxRangePushPayload)
SHAPE_fe3a6c4a(nvtxRangeStartPayload, "nvtxRangeStartPayload", zero, "u64 domain:ptr payloadData:ptr count:u64")
K_60ffa577(nvtxScopeRegister)
SHAPE_252fde9e(nvtxTimeDomainRegister, "nvtxTimeDomainRegister", zero, "u64 domain:ptr timeAttr:ptr")
SHAPE_557c424e(nvtxTimeSyncPoint, "nvtxTimeSyncPoint", zero, "void domain:ptr timeDomainId1:u64 timeDomainId2:u64 timestamp1:i64 timestamp2:i64")
SHAPE_01dd05ed(nvtxTimeSyncPointTable, "nvtxTimeSyncPointTable", zero, "void domain:ptr timeDomainIdSrc:u64 timeDomainIdDst:u64 syncPoints:ptr count:u64")
SHAPE_fb794516(nvtxTimerSource, "nvtxTimerSource", zero, "void domain:ptr timeDomainId:u64 flags:u64 timestampProviderFn:ptr")
SHAPE_072f7a39(nvtxTimerSourceWithData, "nvtxTimerSourceWithData", zero, "void domain:ptr timeDomainId:u64 flags:u64 timestampProviderFn:ptr data:ptr")
SHAPE_c822ec74(nvtxTimestampConversionFactor, "nvtxTimestampConversionFactor", zero, "void domain:ptr timeDomainIdSrc:u64 timeDomainIdDst:u64 slope:f64 timestampSrc:i64 timestampDst:i64")
SHAPE_1a91deb3(nvtxTimestampGet, "nvtxTimestampGet", zero, "i64")

}  // namespace cudalib::detail
