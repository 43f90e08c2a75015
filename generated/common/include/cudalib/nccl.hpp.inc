// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(cudaStream_t)
CUDALIB_TYPE(ncclCftLeId)
CUDALIB_TYPE(ncclCftTeamMode_t)
CUDALIB_TYPE(ncclCollConfig_t)
CUDALIB_TYPE(ncclCommMemStat_t)
CUDALIB_TYPE(ncclCommProperties_t)
CUDALIB_TYPE(ncclComm_t)
CUDALIB_TYPE(ncclConfig_t)
CUDALIB_TYPE(ncclDataType_t)
CUDALIB_TYPE(ncclDevCommRequirements_t)
CUDALIB_TYPE(ncclDevComm_t)
CUDALIB_TYPE(ncclDevResourceRequirements_t)
CUDALIB_TYPE(ncclEncryptionConfig_t)
CUDALIB_TYPE(ncclGinBarrierHandle_t)
CUDALIB_TYPE(ncclLLA2AHandle_t)
CUDALIB_TYPE(ncclLsaBarrierHandle_t)
CUDALIB_TYPE(ncclMultimemHandle_t)
CUDALIB_TYPE(ncclParamHandle_t)
CUDALIB_TYPE(ncclRedOp_t)
CUDALIB_TYPE(ncclResult_t)
CUDALIB_TYPE(ncclScalarResidence_t)
CUDALIB_TYPE(ncclSimInfo_t)
CUDALIB_TYPE(ncclTeam_t)
CUDALIB_TYPE(ncclUniqueId)
CUDALIB_TYPE(ncclWaitSignalDesc_t)
CUDALIB_TYPE(ncclWindow_t)
#define CUDALIB_113374cc(N_, C_) template <int... L_> void N_(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(C_(sendbuff, recvbuff, count, datatype, root, comm, stream, L_...), "nccl", #C_); }
#define CUDALIB_5e76d7ec(N_, C_) template <int... L_> void N_(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream, const ncclCollConfig_t *config) { detail::checked<7>(C_(sendbuff, recvbuff, count, datatype, root, comm, stream, config, L_...), "nccl", #C_); }
#define CUDALIB_1674e473(N_, C_) template <int... L_> void N_(detail::Ending<ncclComm_t> comm) { detail::checked<7>(C_(comm.raw, L_...), "nccl", #C_); }
#define CUDALIB_4b85255f(N_, C_) template <int... L_> void N_(ncclComm_t comm) { detail::checked<7>(C_(comm, L_...), "nccl", #C_); }
#define CUDALIB_b22a7b62(N_, C_) template <int... L_> void N_() { detail::checked<7>(C_(L_...), "nccl", #C_); }
#define CUDALIB_a47d0e1f(N_, C_) template <int... L_> void N_() { C_(L_...); detail::throw_if_missing("nccl", #C_); }
#define CUDALIB_850ef2e7(N_, C_) template <int... L_> ncclTeam_t N_(ncclComm_t comm) { auto returned = detail::found(C_(comm, L_...), "nccl", #C_); return returned; }
#define CUDALIB_72103ac9(N_, C_) template <int... L_> int N_(ncclComm_t comm, ncclTeam_t team, int rank) { auto returned = detail::found(C_(comm, team, rank, L_...), "nccl", #C_); return returned; }
template <int... L_> void all_gather(const void *sendbuff, void *recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclAllGather(sendbuff, recvbuff, sendcount, datatype, comm, stream, L_...), "nccl", "ncclAllGather"); }
template <int... L_> void all_gather_config(const void *sendbuff, void *recvbuff, size_t sendcount, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream, const ncclCollConfig_t *config) { detail::checked<7>(ncclAllGatherConfig(sendbuff, recvbuff, sendcount, datatype, comm, stream, config, L_...), "nccl", "ncclAllGatherConfig"); }
template <int... L_> void all_reduce(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclAllReduce(sendbuff, recvbuff, count, datatype, op, comm, stream, L_...), "nccl", "ncclAllReduce"); }
template <int... L_> void all_reduce_config(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream, const ncclCollConfig_t *config) { detail::checked<7>(ncclAllReduceConfig(sendbuff, recvbuff, count, datatype, op, comm, stream, config, L_...), "nccl", "ncclAllReduceConfig"); }
template <int... L_> void all_to_all(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclAlltoAll(sendbuff, recvbuff, count, datatype, comm, stream, L_...), "nccl", "ncclAlltoAll"); }
template <int... L_> void all_to_all_config(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclComm_t comm, cudaStream_t stream, const ncclCollConfig_t *config) { detail::checked<7>(ncclAlltoAllConfig(sendbuff, recvbuff, count, datatype, comm, stream, config, L_...), "nccl", "ncclAlltoAllConfig"); }
template <int... L_> void bcast(void *buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclBcast(buff, count, datatype, root, comm, stream, L_...), "nccl", "ncclBcast"); }
CUDALIB_113374cc(broadcast,ncclBroadcast)
CUDALIB_113374cc(gather,ncclGather)
CUDALIB_113374cc(scatter,ncclScatter)
CUDALIB_5e76d7ec(broadcast_config,ncclBroadcastConfig)
CUDALIB_5e76d7ec(gather_config,ncclGatherConfig)
CUDALIB_5e76d7ec(scatter_config,ncclScatterConfig)
CUDALIB_1674e473(comm_abort,ncclCommAbort)
CUDALIB_1674e473(comm_destroy,ncclCommDestroy)
template <int... L_> int comm_count(const ncclComm_t comm) { int count{}; detail::checked<7>(ncclCommCount(comm, &count, L_...), "nccl", "ncclCommCount"); return count; }
template <int... L_> int comm_cu_device(const ncclComm_t comm) { int device{}; detail::checked<7>(ncclCommCuDevice(comm, &device, L_...), "nccl", "ncclCommCuDevice"); return device; }
template <int... L_> void comm_deregister(const ncclComm_t comm, void *handle) { detail::checked<7>(ncclCommDeregister(comm, handle, L_...), "nccl", "ncclCommDeregister"); }
CUDALIB_4b85255f(comm_finalize,ncclCommFinalize)
CUDALIB_4b85255f(comm_resume,ncclCommResume)
template <int... L_> ncclResult_t comm_get_async_error(ncclComm_t comm) { ncclResult_t asyncError{}; detail::checked<7>(ncclCommGetAsyncError(comm, &asyncError, L_...), "nccl", "ncclCommGetAsyncError"); return asyncError; }
template <int... L_> ncclUniqueId comm_get_unique_id(ncclComm_t comm) { ncclUniqueId uniqueId{}; detail::checked<7>(ncclCommGetUniqueId(comm, &uniqueId, L_...), "nccl", "ncclCommGetUniqueId"); return uniqueId; }
template <int... L_> Owned<ncclComm_t> comm_grow(ncclComm_t comm, int nRanks, const ncclUniqueId *uniqueId, int rank, const ncclConfig_t *config) { auto& newcomm = *new ncclComm_t{}; detail::checked<7>(ncclCommGrow(comm, nRanks, uniqueId, rank, &newcomm, const_cast<ncclConfig_t *>(config), L_...), "nccl", "ncclCommGrow"); return Owned<ncclComm_t>(newcomm, [](auto handle) { ncclCommDestroy(handle); }); }
template <int... L_> std::vector<Owned<ncclComm_t>> comm_init_all(int ndev, const int *devlist) { std::vector<ncclComm_t> comm; comm.resize(detail::room(ndev)); detail::checked<7>(ncclCommInitAll(comm.data(), ndev, devlist, L_...), "nccl", "ncclCommInitAll"); return detail::own_each(comm, [](auto handle) { ncclCommDestroy(handle); }); }
template <int... L_> Owned<ncclComm_t> comm_init_rank(int nranks, ncclUniqueId commId, int rank) { ncclComm_t comm{}; detail::checked<7>(ncclCommInitRank(&comm, nranks, commId, rank, L_...), "nccl", "ncclCommInitRank"); return Owned<ncclComm_t>(comm, [](auto handle) { ncclCommDestroy(handle); }); }
template <int... L_> Owned<ncclComm_t> comm_init_rank_config(int nranks, ncclUniqueId commId, int rank, const ncclConfig_t *config) { ncclComm_t comm{}; detail::checked<7>(ncclCommInitRankConfig(&comm, nranks, commId, rank, const_cast<ncclConfig_t *>(config), L_...), "nccl", "ncclCommInitRankConfig"); return Owned<ncclComm_t>(comm, [](auto handle) { ncclCommDestroy(handle); }); }
template <int... L_> Owned<ncclComm_t> comm_init_rank_scalable(int nranks, int myrank, int nId, const ncclUniqueId *commIds, const ncclConfig_t *config) { ncclComm_t newcomm{}; detail::checked<7>(ncclCommInitRankScalable(&newcomm, nranks, myrank, nId, const_cast<ncclUniqueId *>(commIds), const_cast<ncclConfig_t *>(config), L_...), "nccl", "ncclCommInitRankScalable"); return Owned<ncclComm_t>(newcomm, [](auto handle) { ncclCommDestroy(handle); }); }
template <int... L_> uint64_t comm_mem_stats(ncclComm_t comm, ncclCommMemStat_t stat) { uint64_t value{}; detail::checked<7>(ncclCommMemStats(comm, stat, &value, L_...), "nccl", "ncclCommMemStats"); return value; }
template <int... L_> ncclCommProperties_t comm_query_properties(ncclComm_t comm) { ncclCommProperties_t props{}; detail::start_with(props, "\230\000\000\000\000\000\000\000\357\276\376\312\247\132"); detail::checked<7>(ncclCommQueryProperties(comm, &props, L_...), "nccl", "ncclCommQueryProperties"); return props; }
template <int... L_> void * comm_register(const ncclComm_t comm, const void *buff, size_t size) { void * handle{}; detail::checked<7>(ncclCommRegister(comm, const_cast<void *>(buff), size, &handle, L_...), "nccl", "ncclCommRegister"); return handle; }
template <int... L_> void comm_revoke(ncclComm_t comm, int revokeFlags) { detail::checked<7>(ncclCommRevoke(comm, revokeFlags, L_...), "nccl", "ncclCommRevoke"); }
template <int... L_> Owned<ncclComm_t> comm_shrink(ncclComm_t comm, const int *excludeRanksList, int excludeRanksCount, const ncclConfig_t *config, int shrinkFlags) { auto& newcomm = *new ncclComm_t{}; detail::checked<7>(ncclCommShrink(comm, const_cast<int *>(excludeRanksList), excludeRanksCount, &newcomm, const_cast<ncclConfig_t *>(config), shrinkFlags, L_...), "nccl", "ncclCommShrink"); return Owned<ncclComm_t>(newcomm, [](auto handle) { ncclCommDestroy(handle); }); }
template <int... L_> Owned<ncclComm_t> comm_split(ncclComm_t comm, int color, int key, const ncclConfig_t *config) { auto& newcomm = *new ncclComm_t{}; detail::checked<7>(ncclCommSplit(comm, color, key, &newcomm, const_cast<ncclConfig_t *>(config), L_...), "nccl", "ncclCommSplit"); return Owned<ncclComm_t>(newcomm, [](auto handle) { ncclCommDestroy(handle); }); }
template <int... L_> void comm_suspend(ncclComm_t comm, int flags) { detail::checked<7>(ncclCommSuspend(comm, flags, L_...), "nccl", "ncclCommSuspend"); }
template <int... L_> int comm_user_rank(const ncclComm_t comm) { int rank{}; detail::checked<7>(ncclCommUserRank(comm, &rank, L_...), "nccl", "ncclCommUserRank"); return rank; }
template <int... L_> void comm_window_deregister(ncclComm_t comm, detail::Ending<ncclWindow_t> win) { detail::checked<7>(ncclCommWindowDeregister(comm, win.raw, L_...), "nccl", "ncclCommWindowDeregister"); }
template <int... L_> ncclWindow_t comm_window_register(ncclComm_t comm, void *buff, size_t size, int winFlags) { auto& win = *new ncclWindow_t{}; detail::checked<7>(ncclCommWindowRegister(comm, buff, size, &win, winFlags, L_...), "nccl", "ncclCommWindowRegister"); return win; }
template <int... L_> void dev_comm_create(ncclComm_t comm, const ncclDevCommRequirements_t *reqs, ncclDevComm_t *outDevComm) { detail::checked<7>(ncclDevCommCreate(comm, reqs, outDevComm, L_...), "nccl", "ncclDevCommCreate"); }
template <int... L_> void dev_comm_destroy(ncclComm_t comm, const ncclDevComm_t *devComm) { detail::checked<7>(ncclDevCommDestroy(comm, devComm, L_...), "nccl", "ncclDevCommDestroy"); }
template <int... L_> auto get_cft_device_le_info(ncclWindow_t window, size_t offset, int peerCft, ncclTeam_t cftTeam) { ncclCftLeId leId{}; size_t leOffset{}; detail::checked<7>(ncclGetCftDeviceLeInfo(window, offset, peerCft, cftTeam, &leId, &leOffset, L_...), "nccl", "ncclGetCftDeviceLeInfo"); struct Outputs { ncclCftLeId leId; size_t leOffset; }; return Outputs{std::move(leId), std::move(leOffset)}; }
template <int... L_> const char * get_error_string(ncclResult_t result) { auto returned = ncclGetErrorString(result, L_...); return returned; }
template <int... L_> const char * get_last_error(ncclComm_t comm) { auto returned = ncclGetLastError(comm, L_...); return returned; }
template <int... L_> void * get_lsa_device_pointer(ncclWindow_t window, size_t offset, int lsaRank) { void * outPtr{}; detail::checked<7>(ncclGetLsaDevicePointer(window, offset, lsaRank, &outPtr, L_...), "nccl", "ncclGetLsaDevicePointer"); return outPtr; }
template <int... L_> void * get_lsa_multimem_device_pointer(ncclWindow_t window, size_t offset) { void * outPtr{}; detail::checked<7>(ncclGetLsaMultimemDevicePointer(window, offset, &outPtr, L_...), "nccl", "ncclGetLsaMultimemDevicePointer"); return outPtr; }
template <int... L_> auto get_multimem_device_le_info(ncclWindow_t window, size_t offset) { ncclCftLeId leId{}; size_t leOffset{}; detail::checked<7>(ncclGetMultimemDeviceLeInfo(window, offset, &leId, &leOffset, L_...), "nccl", "ncclGetMultimemDeviceLeInfo"); struct Outputs { ncclCftLeId leId; size_t leOffset; }; return Outputs{std::move(leId), std::move(leOffset)}; }
template <int... L_> void * get_multimem_device_pointer(ncclWindow_t window, size_t offset, ncclMultimemHandle_t multimem) { void * outPtr{}; detail::checked<7>(ncclGetMultimemDevicePointer(window, offset, multimem, &outPtr, L_...), "nccl", "ncclGetMultimemDevicePointer"); return outPtr; }
template <int... L_> auto get_peer_device_le_info(ncclWindow_t window, size_t offset, int peerWorld) { ncclCftLeId leId{}; size_t leOffset{}; detail::checked<7>(ncclGetPeerDeviceLeInfo(window, offset, peerWorld, &leId, &leOffset, L_...), "nccl", "ncclGetPeerDeviceLeInfo"); struct Outputs { ncclCftLeId leId; size_t leOffset; }; return Outputs{std::move(leId), std::move(leOffset)}; }
template <int... L_> void * get_peer_device_pointer(ncclWindow_t window, size_t offset, int peer) { void * outPtr{}; detail::checked<7>(ncclGetPeerDevicePointer(window, offset, peer, &outPtr, L_...), "nccl", "ncclGetPeerDevicePointer"); return outPtr; }
template <int... L_> ncclUniqueId get_unique_id() { ncclUniqueId uniqueId{}; detail::checked<7>(ncclGetUniqueId(&uniqueId, L_...), "nccl", "ncclGetUniqueId"); return uniqueId; }
template <int... L_> int get_version() { int version{}; detail::checked<7>(ncclGetVersion(&version, L_...), "nccl", "ncclGetVersion"); return version; }
template <int... L_> ncclDevResourceRequirements_t gin_barrier_create_requirement(ncclComm_t comm, ncclTeam_t team, int nBarriers, ncclGinBarrierHandle_t *outHandle) { ncclDevResourceRequirements_t outReq{}; detail::checked<7>(ncclGinBarrierCreateRequirement(comm, team, nBarriers, outHandle, &outReq, L_...), "nccl", "ncclGinBarrierCreateRequirement"); return outReq; }
CUDALIB_b22a7b62(group_end,ncclGroupEnd)
CUDALIB_b22a7b62(group_start,ncclGroupStart)
template <int... L_> void group_simulate_end(ncclSimInfo_t *simInfo) { detail::checked<7>(ncclGroupSimulateEnd(simInfo, L_...), "nccl", "ncclGroupSimulateEnd"); }
template <int... L_> int lla2a_calc_slots(int maxElts, int maxEltSize) { auto returned = detail::found(ncclLLA2ACalcSlots(maxElts, maxEltSize, L_...), "nccl", "ncclLLA2ACalcSlots"); return returned; }
template <int... L_> ncclDevResourceRequirements_t lla2a_create_requirement(int nBlocks, int nSlots, ncclLLA2AHandle_t *outHandle) { ncclDevResourceRequirements_t outReq{}; detail::checked<7>(ncclLLA2ACreateRequirement(nBlocks, nSlots, outHandle, &outReq, L_...), "nccl", "ncclLLA2ACreateRequirement"); return outReq; }
template <int... L_> ncclDevResourceRequirements_t lsa_barrier_create_requirement(ncclTeam_t team, int nBarriers, ncclLsaBarrierHandle_t *outHandle) { ncclDevResourceRequirements_t outReq{}; detail::checked<7>(ncclLsaBarrierCreateRequirement(team, nBarriers, outHandle, &outReq, L_...), "nccl", "ncclLsaBarrierCreateRequirement"); return outReq; }
template <int... L_> void * mem_alloc(size_t size) { void * ptr{}; detail::checked<7>(ncclMemAlloc(&ptr, size, L_...), "nccl", "ncclMemAlloc"); return ptr; }
template <int... L_> void mem_free(void *ptr) { detail::checked<7>(ncclMemFree(ptr, L_...), "nccl", "ncclMemFree"); }
template <int... L_> ncclParamHandle_t param_bind(const char *key) { ncclParamHandle_t out{}; detail::checked<7>(ncclParamBind(&out, key, L_...), "nccl", "ncclParamBind"); return out; }
CUDALIB_a47d0e1f(param_dump_all,ncclParamDumpAll)
CUDALIB_a47d0e1f(reset_debug_init,ncclResetDebugInit)
template <int... L_> std::string param_get(ncclParamHandle_t h, int maxLen) { std::string out; int len{}; out.resize(detail::room(maxLen)); detail::checked<7>(ncclParamGet(h, out.data(), maxLen, &len, L_...), "nccl", "ncclParamGet"); detail::cut_to(out, len); return out; }
template <int... L_> std::vector<const char *> param_get_all_parameter_keys() { const char ** table{}; int tableLen{}; detail::checked<7>(ncclParamGetAllParameterKeys(&table, &tableLen, L_...), "nccl", "ncclParamGetAllParameterKeys"); return detail::copy_of<std::vector<const char *>>(table, tableLen); }
template <int... L_> int16_t param_get_i16(ncclParamHandle_t h) { int16_t out{}; detail::checked<7>(ncclParamGetI16(h, &out, L_...), "nccl", "ncclParamGetI16"); return out; }
template <int... L_> int32_t param_get_i32(ncclParamHandle_t h) { int32_t out{}; detail::checked<7>(ncclParamGetI32(h, &out, L_...), "nccl", "ncclParamGetI32"); return out; }
template <int... L_> int64_t param_get_i64(ncclParamHandle_t h) { int64_t out{}; detail::checked<7>(ncclParamGetI64(h, &out, L_...), "nccl", "ncclParamGetI64"); return out; }
template <int... L_> int8_t param_get_i8(ncclParamHandle_t h) { int8_t out{}; detail::checked<7>(ncclParamGetI8(h, &out, L_...), "nccl", "ncclParamGetI8"); return out; }
template <int... L_> const char * param_get_parameter(const char *key) { const char * value{}; int valueLen{}; detail::checked<7>(ncclParamGetParameter(key, &value, &valueLen, L_...), "nccl", "ncclParamGetParameter"); return value; }
template <int... L_> const char * param_get_str(ncclParamHandle_t h) { const char * out{}; detail::checked<7>(ncclParamGetStr(h, &out, L_...), "nccl", "ncclParamGetStr"); return out; }
template <int... L_> uint16_t param_get_u16(ncclParamHandle_t h) { uint16_t out{}; detail::checked<7>(ncclParamGetU16(h, &out, L_...), "nccl", "ncclParamGetU16"); return out; }
template <int... L_> uint32_t param_get_u32(ncclParamHandle_t h) { uint32_t out{}; detail::checked<7>(ncclParamGetU32(h, &out, L_...), "nccl", "ncclParamGetU32"); return out; }
template <int... L_> uint64_t param_get_u64(ncclParamHandle_t h) { uint64_t out{}; detail::checked<7>(ncclParamGetU64(h, &out, L_...), "nccl", "ncclParamGetU64"); return out; }
template <int... L_> uint8_t param_get_u8(ncclParamHandle_t h) { uint8_t out{}; detail::checked<7>(ncclParamGetU8(h, &out, L_...), "nccl", "ncclParamGetU8"); return out; }
template <int... L_> void put_signal(const void *localbuff, size_t count, ncclDataType_t datatype, int peer, ncclWindow_t peerWin, size_t peerWinOffset, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclPutSignal(localbuff, count, datatype, peer, peerWin, peerWinOffset, sigIdx, ctx, flags, comm, stream, L_...), "nccl", "ncclPutSignal"); }
template <int... L_> void recv(void *recvbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclRecv(recvbuff, count, datatype, peer, comm, stream, L_...), "nccl", "ncclRecv"); }
template <int... L_> ncclRedOp_t red_op_create_pre_mul_sum(const void *scalar, ncclDataType_t datatype, ncclScalarResidence_t residence, ncclComm_t comm) { ncclRedOp_t op{}; detail::checked<7>(ncclRedOpCreatePreMulSum(&op, const_cast<void *>(scalar), datatype, residence, comm, L_...), "nccl", "ncclRedOpCreatePreMulSum"); return op; }
template <int... L_> void red_op_destroy(ncclRedOp_t op, ncclComm_t comm) { detail::checked<7>(ncclRedOpDestroy(op, comm, L_...), "nccl", "ncclRedOpDestroy"); }
template <int... L_> void reduce(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclReduce(sendbuff, recvbuff, count, datatype, op, root, comm, stream, L_...), "nccl", "ncclReduce"); }
template <int... L_> void reduce_config(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype, ncclRedOp_t op, int root, ncclComm_t comm, cudaStream_t stream, const ncclCollConfig_t *config) { detail::checked<7>(ncclReduceConfig(sendbuff, recvbuff, count, datatype, op, root, comm, stream, config, L_...), "nccl", "ncclReduceConfig"); }
template <int... L_> void reduce_scatter(const void *sendbuff, void *recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclReduceScatter(sendbuff, recvbuff, recvcount, datatype, op, comm, stream, L_...), "nccl", "ncclReduceScatter"); }
template <int... L_> void reduce_scatter_config(const void *sendbuff, void *recvbuff, size_t recvcount, ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm, cudaStream_t stream, const ncclCollConfig_t *config) { detail::checked<7>(ncclReduceScatterConfig(sendbuff, recvbuff, recvcount, datatype, op, comm, stream, config, L_...), "nccl", "ncclReduceScatterConfig"); }
template <int... L_> void send(const void *sendbuff, size_t count, ncclDataType_t datatype, int peer, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclSend(sendbuff, count, datatype, peer, comm, stream, L_...), "nccl", "ncclSend"); }
template <int... L_> void set_encryption(const ncclEncryptionConfig_t *config) { detail::checked<7>(ncclSetEncryption(config, L_...), "nccl", "ncclSetEncryption"); }
template <int... L_> void signal(int peer, int sigIdx, int ctx, unsigned int flags, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclSignal(peer, sigIdx, ctx, flags, comm, stream, L_...), "nccl", "ncclSignal"); }
template <int... L_> ncclTeam_t team_cft(ncclComm_t comm, ncclCftTeamMode_t mode = {}) { auto returned = detail::found(ncclTeamCft(comm, mode, L_...), "nccl", "ncclTeamCft"); return returned; }
CUDALIB_850ef2e7(team_cft_multimem,ncclTeamCftMultimem)
CUDALIB_850ef2e7(team_lsa,ncclTeamLsa)
CUDALIB_850ef2e7(team_rail,ncclTeamRail)
CUDALIB_850ef2e7(team_world,ncclTeamWorld)
CUDALIB_72103ac9(team_rank_to_lsa,ncclTeamRankToLsa)
CUDALIB_72103ac9(team_rank_to_world,ncclTeamRankToWorld)
template <int... L_> void wait_signal(int nDesc, const ncclWaitSignalDesc_t *signalDescs, ncclComm_t comm, cudaStream_t stream) { detail::checked<7>(ncclWaitSignal(nDesc, const_cast<ncclWaitSignalDesc_t *>(signalDescs), comm, stream, L_...), "nccl", "ncclWaitSignal"); }
template <int... L_> void * win_get_user_ptr(ncclComm_t comm, ncclWindow_t win) { void * outUserPtr{}; detail::checked<7>(ncclWinGetUserPtr(comm, win, &outUserPtr, L_...), "nccl", "ncclWinGetUserPtr"); return outUserPtr; }
