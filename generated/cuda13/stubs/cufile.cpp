// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cufile;
}

#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif

const char* const enumerations[] = {
    "CUFileBoolConfigParameter_t CUFILE_PARAM_PROPERTIES_USE_POLL_MODE=0 CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE=1 CUFILE_PARAM_FORCE_COMPAT_MODE=2 CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE=3 CUFILE_PARAM_EXECUTION_PARALLEL_IO=4 CUFILE_PARAM_PROFILE_NVTX=5 CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY=6 CUFILE_PARAM_USE_PCIP2PDMA=7 CUFILE_PARAM_PREFER_IO_URING=8 CUFILE_PARAM_FORCE_ODIRECT_MODE=9 CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION=10 CUFILE_PARAM_STREAM_MEMOPS_BYPASS=11 CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE=12 CUFILE_PARAM_GDS_FALLBACK_IO=13",
    "CUFileSizeTConfigParameter_t CUFILE_PARAM_PROFILE_STATS=0 CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH=1 CUFILE_PARAM_EXECUTION_MAX_IO_THREADS=2 CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB=3 CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM=4 CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB=5 CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB=6 CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB=7 CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB=8 CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE=9 CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB=10 CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS=11",
    "CUFileStringConfigParameter_t CUFILE_PARAM_LOGGING_LEVEL=0 CUFILE_PARAM_ENV_LOGFILE_PATH=1 CUFILE_PARAM_LOG_DIR=2 CUFILE_PARAM_RDMA_TRANSPORT=3",
    "CUfileDriverStatusFlags CU_FILE_LUSTRE_SUPPORTED=0 CU_FILE_WEKAFS_SUPPORTED=1 CU_FILE_NFS_SUPPORTED=2 CU_FILE_GPFS_SUPPORTED=3 CU_FILE_NVME_SUPPORTED=4 CU_FILE_NVMEOF_SUPPORTED=5 CU_FILE_SCSI_SUPPORTED=6 CU_FILE_SCALEFLUX_CSD_SUPPORTED=7 CU_FILE_NVMESH_SUPPORTED=8 CU_FILE_BEEGFS_SUPPORTED=9 CU_FILE_NVME_P2P_SUPPORTED=11 CU_FILE_SCATEFS_SUPPORTED=12 CU_FILE_VIRTIOFS_SUPPORTED=13 CU_FILE_PANFS_SUPPORTED=14 CU_FILE_MAX_TARGET_TYPES=15",
    "CUfileP2PFlags CUFILE_P2PDMA=0 CUFILE_NVFS=1 CUFILE_DMABUF=2 CUFILE_C2C=3 CUFILE_NVIDIA_PEERMEM=4",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 13.0",
    "cuFileDriverGetP2PFlags needs a release after CUDA 13.0, such as CUDA 13.5",
    "cuFileDriverSetP2PFlags needs a release after CUDA 13.0, such as CUDA 13.5",
    "cuFileExportPCIeTopology needs a release after CUDA 13.0, such as CUDA 13.5",
    "cuFileGetParameterGpuBounceBufferSlabArray needs a release after CUDA 13.0, such as CUDA 13.5",
    "cuFileReadv needs a release after CUDA 13.0, such as CUDA 13.5",
    "cuFileSetParameterGpuBounceBufferSlabArray needs a release after CUDA 13.0, such as CUDA 13.5",
    "cuFileWritev needs a release after CUDA 13.0, such as CUDA 13.5",
};
const SymbolSet symbols{&specs::cufile, enumerations, releases};

#define SHAPE_945c8bbb(name, exported, failure, signature) CUDALIB_STUB(i64, (ptr a0, ptr a1, u64 a2, long a3, u32 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_aae8ce3d(name, exported, failure, signature) CUDALIB_STUB(record_a767e504, (i32 a0, ptr a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_59e5e7eb(name, exported, failure, signature) CUDALIB_STUB(record_a767e504, (i32 a0), (a0), name, exported, failure, signature)
#define SHAPE_c84082b3(name, exported, failure, signature) CUDALIB_STUB(record_a767e504, (ptr a0, ptr a1, i32 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_2b40f647(name, exported, failure, signature) CUDALIB_STUB(record_a767e504, (i32 a0, i32 a1), (a0, a1), name, exported, failure, signature)

#define K_dc3b8da1(name) SHAPE_c84082b3(name, #name, status, "struct size_values:ptr count_values:ptr len:i32")
#define K_1a89b3b9(name) SHAPE_945c8bbb(name, #name, negated, "i64 fh:ptr iov:ptr iovcnt:u64 file_offset:long flags:u32")
#include "../../common/stubs/cufile.inc"
SHAPE_242b7370(cuFileDriverGetP2PFlags, "cuFileDriverGetP2PFlags", status, "struct status_flag:CUfileDriverStatusFlags p2p_flags:ptr")
SHAPE_2b40f647(cuFileDriverSetP2PFlags, "cuFileDriverSetP2PFlags", status, "struct status_flag:CUfileDriverStatusFlags p2p_flags:CUfileP2PFlags")
SHAPE_43ecf2b4(cuFileExportPCIeTopology, "cuFileExportPCIeTopology", status, "struct filename:str")
SHAPE_242b7370(cuFileGetBARSizeInKB, "cuFileGetBARSizeInKB", status, "struct gpuIndex:i32 barSize:ptr")
K_dc3b8da1(cuFileGetParameterGpuBounceBufferSlabArray)
SHAPE_aae8ce3d(cuFileGetParameterMinMaxValue, "cuFileGetParameterMinMaxValue", status, "struct param:CUFileSizeTConfigParameter_t min_value:ptr max_value:ptr")
K_dc3b8da1(cuFileGetParameterPosixPoolSlabArray)
SHAPE_43ecf2b4(cuFileGetStatsL1, "cuFileGetStatsL1", status, "struct stats:ptr")
SHAPE_43ecf2b4(cuFileGetStatsLevel, "cuFileGetStatsLevel", status, "struct level:ptr")
K_1a89b3b9(cuFileReadv)
K_dc3b8da1(cuFileSetParameterGpuBounceBufferSlabArray)
K_dc3b8da1(cuFileSetParameterPosixPoolSlabArray)
SHAPE_59e5e7eb(cuFileSetStatsLevel, "cuFileSetStatsLevel", status, "struct level:i32")
K_e32c4ba5(cuFileStatsReset)
K_e32c4ba5(cuFileStatsStart)
K_e32c4ba5(cuFileStatsStop)
K_1a89b3b9(cuFileWritev)

}  // namespace cudalib::detail
