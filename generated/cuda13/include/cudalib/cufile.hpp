// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cufile.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cufile {
#include "../../../common/include/cudalib/cufile.hpp.inc"
CUDALIB_TYPE(CUfileDriverStatusFlags_t)
CUDALIB_TYPE(CUfileIOVec_t)
CUDALIB_TYPE(CUfileP2PFlags_t)
CUDALIB_TYPE(CUfileStatsLevel1_t)
#define CUDALIB_460166fa(N_, C_) template <int... L_> auto N_(int len) { std::vector<size_t> size_values; std::vector<size_t> count_values; size_values.resize(detail::room(len)); count_values.resize(detail::room(len)); detail::checked(C_(size_values.data(), count_values.data(), len, L_...), "cufile", #C_); struct Outputs { std::vector<size_t> size_values; std::vector<size_t> count_values; }; return Outputs{std::move(size_values), std::move(count_values)}; }
#define CUDALIB_19b13173(N_, C_) template <int... L_> intptr_t N_(CUfileHandle_t fh, const CUfileIOVec_t *iov, size_t iovcnt, long file_offset, unsigned int flags) { auto returned = detail::not_negative(C_(fh, iov, iovcnt, file_offset, flags, L_...), "cufile", #C_); return returned; }
#define CUDALIB_b25e09d0(N_, C_) CUDALIB_PASS(N_, C_, "cufile", (const size_t *size_values, const size_t *count_values, int len), size_values,count_values,len)
CUDALIB_d098ace0(stats_reset,cuFileStatsReset)
CUDALIB_d098ace0(stats_start,cuFileStatsStart)
CUDALIB_d098ace0(stats_stop,cuFileStatsStop)
template <int... L_> CUfileP2PFlags_t driver_get_p2p_flags(CUfileDriverStatusFlags_t status_flag) { CUfileP2PFlags_t p2p_flags{}; detail::checked(cuFileDriverGetP2PFlags(status_flag, &p2p_flags, L_...), "cufile", "cuFileDriverGetP2PFlags"); return p2p_flags; }
CUDALIB_PASS(driver_set_p2p_flags, cuFileDriverSetP2PFlags, "cufile", (CUfileDriverStatusFlags_t status_flag, CUfileP2PFlags_t p2p_flags), status_flag,p2p_flags)
CUDALIB_PASS(export_pcie_topology, cuFileExportPCIeTopology, "cufile", (const char *filename), filename)
template <int... L_> size_t get_bar_size_in_kb(int gpuIndex) { size_t barSize{}; detail::checked(cuFileGetBARSizeInKB(gpuIndex, &barSize, L_...), "cufile", "cuFileGetBARSizeInKB"); return barSize; }
CUDALIB_460166fa(get_parameter_gpu_bounce_buffer_slab_array,cuFileGetParameterGpuBounceBufferSlabArray)
CUDALIB_460166fa(get_parameter_posix_pool_slab_array,cuFileGetParameterPosixPoolSlabArray)
template <int... L_> auto get_parameter_min_max_value(CUFileSizeTConfigParameter_t param) { size_t min_value{}; size_t max_value{}; detail::checked(cuFileGetParameterMinMaxValue(param, &min_value, &max_value, L_...), "cufile", "cuFileGetParameterMinMaxValue"); struct Outputs { size_t min_value; size_t max_value; }; return Outputs{std::move(min_value), std::move(max_value)}; }
template <int... L_> CUfileStatsLevel1_t get_stats_l1() { CUfileStatsLevel1_t stats{}; detail::checked(cuFileGetStatsL1(&stats, L_...), "cufile", "cuFileGetStatsL1"); return stats; }
template <int... L_> int get_stats_level() { int level{}; detail::checked(cuFileGetStatsLevel(&level, L_...), "cufile", "cuFileGetStatsLevel"); return level; }
CUDALIB_19b13173(readv,cuFileReadv)
CUDALIB_19b13173(writev,cuFileWritev)
CUDALIB_b25e09d0(set_parameter_gpu_bounce_buffer_slab_array,cuFileSetParameterGpuBounceBufferSlabArray)
CUDALIB_b25e09d0(set_parameter_posix_pool_slab_array,cuFileSetParameterPosixPoolSlabArray)
CUDALIB_PASS(set_stats_level, cuFileSetStatsLevel, "cufile", (int level), level)
}
