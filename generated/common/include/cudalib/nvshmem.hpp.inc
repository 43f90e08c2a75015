// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(CUlibrary)
CUDALIB_TYPE(CUmodule)
CUDALIB_TYPE(__nv_bfloat16)
CUDALIB_TYPE(cudaStream_t)
CUDALIB_TYPE(half)
CUDALIB_TYPE(nvshmem_team_config_t)
CUDALIB_TYPE(nvshmem_team_t)
CUDALIB_TYPE(nvshmemx_init_attr_t)
CUDALIB_TYPE(nvshmemx_qp_handle_t)
CUDALIB_TYPE(nvshmemx_region_attrs_t)
CUDALIB_TYPE(nvshmemx_region_handle_t)
CUDALIB_TYPE(nvshmemx_team_uniqueid_t)
CUDALIB_TYPE(nvshmemx_uniqueid_t)
#define CUDALIB_5c2d236c(N_, C_) template <int... L_> void * N_(size_t arg0, size_t arg1) { auto returned = detail::not_null(C_(arg0, arg1, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_e0a81403(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, void *dest, const void *src, size_t nelems), team,dest,src,nelems)
#define CUDALIB_613095d2(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, void *dest, const void *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_21fc4d93(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team), team)
#define CUDALIB_546c2dde(N_, C_) template <int... L_> void N_() { C_(L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_dbf1b04e(N_, C_) template <int... L_> void N_(cudaStream_t arg0) { C_(arg0, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_cb58d089(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, cudaStream_t stream), team,stream)
#define CUDALIB_34364671(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, __nv_bfloat16 *dest, const __nv_bfloat16 *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_9dadea09(N_, C_) template <int... L_> void N_(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_ff3a00ce(N_, C_) template <int... L_> void N_(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_fb92e41a(N_, C_) template <int... L_> void N_(__nv_bfloat16 *dest, const __nv_bfloat16 *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_e52abfe2(N_, C_) template <int... L_> void N_(__nv_bfloat16 *dest, const __nv_bfloat16 *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_5b3cac2f(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, __nv_bfloat16 *dest, const __nv_bfloat16 *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_b39a387c(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, __nv_bfloat16 *dest, const __nv_bfloat16 *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_56c28cd2(N_, C_) template <int... L_> void N_(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_97cc8a13(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, char *dest, const char *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_c03b9c73(N_, C_) template <int... L_> void N_(char *dest, const char *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_ff640fa1(N_, C_) template <int... L_> void N_(char *dest, const char *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_0fd6f9ec(N_, C_) template <int... L_> void N_(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_b0f5eaa6(N_, C_) template <int... L_> void N_(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_3efcf3f6(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, char *dest, const char *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_d6f39012(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, char *dest, const char *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_d2221a1c(N_, C_) template <int... L_> void N_(char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_4713307e(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (CUlibrary library), library)
#define CUDALIB_8408f9ac(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (CUmodule module), module)
#define CUDALIB_84774b5d(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, double *dest, const double *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_832eeddd(N_, C_) template <int... L_> void N_(double *dest, double value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_abccdf6c(N_, C_) template <int... L_> double N_(double *dest, double value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_c1613c74(N_, C_) template <int... L_> void N_(double *dest, const double *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_138e543c(N_, C_) template <int... L_> void N_(double *dest, const double *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_423c9603(N_, C_) template <int... L_> void N_(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_cc0813a6(N_, C_) template <int... L_> void N_(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_0c22d651(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, double *dest, const double *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_bf0210d2(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, double *dest, const double *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_90118c05(N_, C_) template <int... L_> void N_(double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_c6cbb068(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, float *dest, const float *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_a0c2bfe4(N_, C_) template <int... L_> void N_(float *dest, float value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_9b8f8fae(N_, C_) template <int... L_> float N_(float *dest, float value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_f7b3458c(N_, C_) template <int... L_> void N_(float *dest, const float *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f5a854b4(N_, C_) template <int... L_> void N_(float *dest, const float *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_80cf3c9d(N_, C_) template <int... L_> void N_(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_7807c547(N_, C_) template <int... L_> void N_(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_dcf2854e(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, float *dest, const float *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_308716d9(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, float *dest, const float *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_addb4b80(N_, C_) template <int... L_> void N_(float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_0a8484d2(N_, C_) template <int... L_> void N_(cudaStream_t cstrm) { C_(cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_337a5016(N_, C_) template <int... L_> void N_(void *dest, const void *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_12256e8f(N_, C_) template <int... L_> void N_(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_611abca9(N_, C_) template <int... L_> void N_(void *dest, const void *source, size_t bytes, int pe) { C_(dest, source, bytes, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_2c03d72d(N_, C_) template <int... L_> void N_(void *dest, const void *source, size_t bytes, int pe, cudaStream_t cstrm) { C_(dest, source, bytes, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_76ad660d(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, half *dest, const half *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_ebd47dc3(N_, C_) template <int... L_> void N_(half *dest, const half *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_81d8b5dd(N_, C_) template <int... L_> void N_(half *dest, const half *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_64861c8e(N_, C_) template <int... L_> void N_(half *dest, const half *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_55c6332c(N_, C_) template <int... L_> void N_(half *dest, const half *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_ebb1a029(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, half *dest, const half *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_3d41e89d(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, half *dest, const half *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_fc51be8d(N_, C_) template <int... L_> void N_(half *dest, const half *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_57e01ae8(N_, C_) template <int... L_> void N_(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_93c1437c(N_, C_) template <int... L_> void N_(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_493055b3(N_, C_) template <int... L_> int N_() { auto returned = detail::found(C_(L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_1bc64e3e(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int16_t *dest, const int16_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_822d20b2(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int16_t *dest, const int16_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_7f781c58(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int16_t *dest, const int16_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_91a0a027(N_, C_) template <int... L_> void N_(int16_t *dest, const int16_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_2c421e41(N_, C_) template <int... L_> void N_(int16_t *dest, const int16_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_4798344e(N_, C_) template <int... L_> void N_(int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_055f43c1(N_, C_) template <int... L_> void N_(int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_376a0775(N_, C_) template <int... L_> void N_(int16_t *dest, const int16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_d09c21a0(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int32_t *dest, const int32_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_ae9afd0a(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int32_t *dest, const int32_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_b010a1b4(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int32_t *dest, const int32_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_988fc09b(N_, C_) template <int... L_> void N_(int32_t *dest, int32_t value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_c391039b(N_, C_) template <int... L_> int32_t N_(int32_t *dest, int32_t value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_c4e4ec2f(N_, C_) template <int... L_> void N_(int32_t *dest, const int32_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_746f5b40(N_, C_) template <int... L_> void N_(int32_t *dest, const int32_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_5aec6212(N_, C_) template <int... L_> void N_(int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_16a1bede(N_, C_) template <int... L_> void N_(int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_b5695344(N_, C_) template <int... L_> void N_(int32_t *dest, const int32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_85d5091c(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int64_t *dest, const int64_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_1d5b28f8(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int64_t *dest, const int64_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_9dfb8713(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int64_t *dest, const int64_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_ce754129(N_, C_) template <int... L_> void N_(int64_t *dest, int64_t value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_e4656e24(N_, C_) template <int... L_> int64_t N_(int64_t *dest, int64_t value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_32146038(N_, C_) template <int... L_> void N_(int64_t *dest, const int64_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_bbe3755a(N_, C_) template <int... L_> void N_(int64_t *dest, const int64_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_69c4755c(N_, C_) template <int... L_> void N_(int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_708be025(N_, C_) template <int... L_> void N_(int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_69f8f5d6(N_, C_) template <int... L_> void N_(int64_t *dest, const int64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_af1177f0(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int8_t *dest, const int8_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_20843be0(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int8_t *dest, const int8_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_6728ffe7(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int8_t *dest, const int8_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_e783887c(N_, C_) template <int... L_> void N_(int8_t *dest, const int8_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f03cf2d2(N_, C_) template <int... L_> void N_(int8_t *dest, const int8_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_ecfc16b6(N_, C_) template <int... L_> void N_(int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_a962e4b7(N_, C_) template <int... L_> void N_(int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_cd13d85b(N_, C_) template <int... L_> void N_(int8_t *dest, const int8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_e868de0c(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int *dest, const int *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_9e225c5f(N_, C_) template <int... L_> void N_(int *dest, int value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_c148514f(N_, C_) template <int... L_> int N_(int *dest, int value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_c2943f8e(N_, C_) template <int... L_> void N_(int *dest, const int *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_ed07d328(N_, C_) template <int... L_> void N_(int *dest, const int *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_3e430d31(N_, C_) template <int... L_> void N_(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_55a9e979(N_, C_) template <int... L_> void N_(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_8e7e8ff0(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int *dest, const int *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_bd13358f(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, int *dest, const int *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_fdd4cf07(N_, C_) template <int... L_> void N_(int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_1cf6c9c7(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, long *dest, const long *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_b3cca152(N_, C_) template <int... L_> void N_(long *dest, long value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f72c264e(N_, C_) template <int... L_> long N_(long *dest, long value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_394e9469(N_, C_) template <int... L_> void N_(long *dest, const long *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_42366b88(N_, C_) template <int... L_> void N_(long *dest, const long *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_cf7ef70a(N_, C_) template <int... L_> void N_(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_0611efa8(N_, C_) template <int... L_> void N_(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_fc33a5b7(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, long *dest, const long *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_2ac49b77(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, long *dest, const long *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_7880b62b(N_, C_) template <int... L_> void N_(long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_a07292f9(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, long long *dest, const long long *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_f05fadee(N_, C_) template <int... L_> void N_(long long *dest, long long value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_35628512(N_, C_) template <int... L_> long long N_(long long *dest, long long value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_2da86bdb(N_, C_) template <int... L_> void N_(long long *dest, const long long *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_ca46ac25(N_, C_) template <int... L_> void N_(long long *dest, const long long *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_02296e00(N_, C_) template <int... L_> void N_(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_b1b0b0d7(N_, C_) template <int... L_> void N_(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_43923a4d(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, long long *dest, const long long *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_3d3f91c8(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, long long *dest, const long long *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_8a0c6d3b(N_, C_) template <int... L_> void N_(long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_a03ecafb(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_27cbcbe8(N_, C_) template <int... L_> void N_(ptrdiff_t *dest, ptrdiff_t value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_17706ce2(N_, C_) template <int... L_> ptrdiff_t N_(ptrdiff_t *dest, ptrdiff_t value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_2a9684d3(N_, C_) template <int... L_> void N_(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_b8997803(N_, C_) template <int... L_> void N_(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_87e06371(N_, C_) template <int... L_> void N_(ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_0d150840(N_, C_) template <int... L_> void N_(ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_2a54c706(N_, C_) template <int... L_> void N_(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_b37fa1e4(N_, C_) template <int... L_> void N_(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_b79ea08c(N_, C_) template <int... L_> void N_(void *dest, const void *source, size_t bytes, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, bytes, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_c4c24755(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, signed char *dest, const signed char *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_141c6fd5(N_, C_) template <int... L_> void N_(signed char *dest, const signed char *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_7f1781a1(N_, C_) template <int... L_> void N_(signed char *dest, const signed char *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f8173554(N_, C_) template <int... L_> void N_(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_42b0ca1a(N_, C_) template <int... L_> void N_(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_3f410e8b(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, signed char *dest, const signed char *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_66407f1c(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, signed char *dest, const signed char *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_214b0ad1(N_, C_) template <int... L_> void N_(signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_52ef2b48(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, short *dest, const short *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_3d5c29a8(N_, C_) template <int... L_> void N_(short *dest, const short *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_e3a0c366(N_, C_) template <int... L_> void N_(short *dest, const short *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_b2cfbd8d(N_, C_) template <int... L_> void N_(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_73566012(N_, C_) template <int... L_> void N_(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_80d3330f(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, short *dest, const short *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_8417be45(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, short *dest, const short *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_e17fa008(N_, C_) template <int... L_> void N_(short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_13918139(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, size_t *dest, const size_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_815297b7(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, size_t *dest, const size_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_6b15fd09(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, size_t *dest, const size_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_89ac2326(N_, C_) template <int... L_> void N_(size_t *dest, size_t value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_32ad611e(N_, C_) template <int... L_> size_t N_(size_t *dest, size_t value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_8001900c(N_, C_) template <int... L_> void N_(size_t *dest, const size_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_12cff18d(N_, C_) template <int... L_> void N_(size_t *dest, const size_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_71657103(N_, C_) template <int... L_> void N_(size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_1439f11b(N_, C_) template <int... L_> void N_(size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_3a712012(N_, C_) template <int... L_> void N_(size_t *dest, const size_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_5b2ea824(N_, C_) template <int... L_> int N_(nvshmem_team_t team) { auto returned = detail::found(C_(team, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_aa2ca00a(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned char *dest, const unsigned char *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_7c09059b(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned char *dest, const unsigned char *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_d7fd02e9(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned char *dest, const unsigned char *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_48d8395f(N_, C_) template <int... L_> void N_(unsigned char *dest, const unsigned char *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_98a8ada2(N_, C_) template <int... L_> void N_(unsigned char *dest, const unsigned char *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_91837d48(N_, C_) template <int... L_> void N_(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_408a0490(N_, C_) template <int... L_> void N_(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f86a2fd3(N_, C_) template <int... L_> void N_(unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_375e11c4(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint16_t *dest, const uint16_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_d18b99a6(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint16_t *dest, const uint16_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_24930de4(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint16_t *dest, const uint16_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_bb412a4d(N_, C_) template <int... L_> void N_(uint16_t *dest, const uint16_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_1a1f99f0(N_, C_) template <int... L_> void N_(uint16_t *dest, const uint16_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f8264a29(N_, C_) template <int... L_> void N_(uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_e58992b3(N_, C_) template <int... L_> void N_(uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_944feb32(N_, C_) template <int... L_> void N_(uint16_t *dest, const uint16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_78ff7d48(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint32_t *dest, const uint32_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_e7ad2a94(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint32_t *dest, const uint32_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_413f25ef(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint32_t *dest, const uint32_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_1b79fd71(N_, C_) template <int... L_> void N_(uint32_t *dest, uint32_t value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_48d30eb2(N_, C_) template <int... L_> uint32_t N_(uint32_t *dest, uint32_t value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_a97e31b4(N_, C_) template <int... L_> void N_(uint32_t *dest, const uint32_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_62786726(N_, C_) template <int... L_> void N_(uint32_t *dest, const uint32_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_378f4b14(N_, C_) template <int... L_> void N_(uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_1e2ecbf0(N_, C_) template <int... L_> void N_(uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_5f44bc31(N_, C_) template <int... L_> void N_(uint32_t *dest, const uint32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f3f76d2f(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint64_t *dest, const uint64_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_f183a4c2(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint64_t *dest, const uint64_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_5eb36606(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint64_t *dest, const uint64_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_5597450c(N_, C_) template <int... L_> void N_(uint64_t *dest, uint64_t value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_6e22ca8f(N_, C_) template <int... L_> uint64_t N_(uint64_t *dest, uint64_t value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_f3a00631(N_, C_) template <int... L_> void N_(uint64_t *dest, const uint64_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_539650e4(N_, C_) template <int... L_> void N_(uint64_t *dest, const uint64_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_979adf2c(N_, C_) template <int... L_> void N_(uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_97186e96(N_, C_) template <int... L_> void N_(uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_feeee4c3(N_, C_) template <int... L_> void N_(uint64_t *dest, const uint64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_57be4aba(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint8_t *dest, const uint8_t *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_2cc7d9c7(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint8_t *dest, const uint8_t *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_4ddbbcfe(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, uint8_t *dest, const uint8_t *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_0f02964c(N_, C_) template <int... L_> void N_(uint8_t *dest, const uint8_t *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_44a243da(N_, C_) template <int... L_> void N_(uint8_t *dest, const uint8_t *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f8feea35(N_, C_) template <int... L_> void N_(uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_47af2607(N_, C_) template <int... L_> void N_(uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_b2490886(N_, C_) template <int... L_> void N_(uint8_t *dest, const uint8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_be344b92(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned int *dest, const unsigned int *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_398ca0ed(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned int *dest, const unsigned int *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_456c3bee(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned int *dest, const unsigned int *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_66fc1dbb(N_, C_) template <int... L_> void N_(unsigned int *dest, unsigned int value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_8634d5b1(N_, C_) template <int... L_> unsigned int N_(unsigned int *dest, unsigned int value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_c12996bb(N_, C_) template <int... L_> void N_(unsigned int *dest, const unsigned int *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_3f19b45f(N_, C_) template <int... L_> void N_(unsigned int *dest, const unsigned int *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_40da9364(N_, C_) template <int... L_> void N_(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_de3ad9f7(N_, C_) template <int... L_> void N_(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_9f20f09c(N_, C_) template <int... L_> void N_(unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_1462c24b(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned long *dest, const unsigned long *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_50a0d4bc(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned long *dest, const unsigned long *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_6c913504(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned long *dest, const unsigned long *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_dfd2131d(N_, C_) template <int... L_> void N_(unsigned long *dest, unsigned long value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_a5d9c97e(N_, C_) template <int... L_> unsigned long N_(unsigned long *dest, unsigned long value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_e8f89306(N_, C_) template <int... L_> void N_(unsigned long *dest, const unsigned long *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_964eced2(N_, C_) template <int... L_> void N_(unsigned long *dest, const unsigned long *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_bef761e7(N_, C_) template <int... L_> void N_(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_36e6951b(N_, C_) template <int... L_> void N_(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_fa976a69(N_, C_) template <int... L_> void N_(unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_af55f5dd(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned long long *dest, const unsigned long long *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_4bfde455(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned long long *dest, const unsigned long long *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_836213f2(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned long long *dest, const unsigned long long *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_a7cb656d(N_, C_) template <int... L_> void N_(unsigned long long *dest, unsigned long long value, int pe) { C_(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_1a7cc4c2(N_, C_) template <int... L_> unsigned long long N_(unsigned long long *dest, unsigned long long value, int pe) { auto returned = detail::found(C_(dest, value, pe, L_...), "nvshmem", #C_); return returned; }
#define CUDALIB_15ea8e0b(N_, C_) template <int... L_> void N_(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_7f6daf1d(N_, C_) template <int... L_> void N_(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_71e5b7c4(N_, C_) template <int... L_> void N_(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_f184a8e1(N_, C_) template <int... L_> void N_(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_62dc5144(N_, C_) template <int... L_> void N_(unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_15ca2f73(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned short *dest, const unsigned short *src, size_t nelem, cudaStream_t stream), team,dest,src,nelem,stream)
#define CUDALIB_3e863a7a(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned short *dest, const unsigned short *src, size_t nreduce), team,dest,src,nreduce)
#define CUDALIB_e111ad9b(N_, C_) CUDALIB_PASS(N_, C_, "nvshmem", (nvshmem_team_t team, unsigned short *dest, const unsigned short *src, size_t nreduce, cudaStream_t stream), team,dest,src,nreduce,stream)
#define CUDALIB_13c23f1d(N_, C_) template <int... L_> void N_(unsigned short *dest, const unsigned short *source, size_t nelems, int pe) { C_(dest, source, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_7adb615b(N_, C_) template <int... L_> void N_(unsigned short *dest, const unsigned short *source, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_7336aa1e(N_, C_) template <int... L_> void N_(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { C_(dest, source, dst, sst, nelems, pe, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_776f6f09(N_, C_) template <int... L_> void N_(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm) { C_(dest, source, dst, sst, nelems, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
#define CUDALIB_84d0652b(N_, C_) template <int... L_> void N_(unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { C_(dest, source, nelems, sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", #C_); }
CUDALIB_5c2d236c(align,nvshmem_align)
CUDALIB_5c2d236c(calloc,nvshmem_calloc)
CUDALIB_e0a81403(alltoallmem,nvshmem_alltoallmem)
CUDALIB_e0a81403(fcollectmem,nvshmem_fcollectmem)
CUDALIB_613095d2(alltoallmem_on_stream,nvshmemx_alltoallmem_on_stream)
CUDALIB_613095d2(fcollectmem_on_stream,nvshmemx_fcollectmem_on_stream)
CUDALIB_21fc4d93(barrier,nvshmem_barrier)
CUDALIB_21fc4d93(sync,nvshmem_team_sync)
CUDALIB_21fc4d93(team_sync,nvshmem_team_sync)
CUDALIB_546c2dde(barrier_all,nvshmem_barrier_all)
CUDALIB_546c2dde(buffer_unregister_all,nvshmemx_buffer_unregister_all)
CUDALIB_546c2dde(fence,nvshmem_fence)
CUDALIB_546c2dde(flush,nvshmemx_flush)
CUDALIB_546c2dde(hostlib_finalize,nvshmemx_hostlib_finalize)
CUDALIB_546c2dde(quiet,nvshmem_quiet)
CUDALIB_546c2dde(sync_all,nvshmem_sync_all)
CUDALIB_dbf1b04e(barrier_all_on_stream,nvshmemx_barrier_all_on_stream)
CUDALIB_dbf1b04e(sync_all_on_stream,nvshmemx_sync_all_on_stream)
CUDALIB_cb58d089(barrier_on_stream,nvshmemx_barrier_on_stream)
CUDALIB_cb58d089(team_sync_on_stream,nvshmemx_team_sync_on_stream)
CUDALIB_PASS(bfloat16_alltoall, nvshmem_bfloat16_alltoall, "nvshmem", (nvshmem_team_t team, __nv_bfloat16 *dest, const __nv_bfloat16 *src, size_t nelems), team,dest,src,nelems)
CUDALIB_34364671(bfloat16_alltoall_on_stream,nvshmemx_bfloat16_alltoall_on_stream)
CUDALIB_34364671(bfloat16_fcollect_on_stream,nvshmemx_bfloat16_fcollect_on_stream)
CUDALIB_PASS(bfloat16_broadcast, nvshmem_bfloat16_broadcast, "nvshmem", (nvshmem_team_t team, __nv_bfloat16 *dest, const __nv_bfloat16 *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(bfloat16_broadcast_on_stream, nvshmemx_bfloat16_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, __nv_bfloat16 *dest, const __nv_bfloat16 *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(bfloat16_fcollect, nvshmem_bfloat16_fcollect, "nvshmem", (nvshmem_team_t team, __nv_bfloat16 *dest, const __nv_bfloat16 *src, size_t nelem), team,dest,src,nelem)
template <int... L_> __nv_bfloat16 bfloat16_g(const __nv_bfloat16 *src, int pe) { auto returned = detail::found(nvshmem_bfloat16_g(src, pe, L_...), "nvshmem", "nvshmem_bfloat16_g"); return returned; }
template <int... L_> __nv_bfloat16 bfloat16_g_on_stream(const __nv_bfloat16 *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_bfloat16_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_bfloat16_g_on_stream"); return returned; }
CUDALIB_9dadea09(bfloat16_get,nvshmem_bfloat16_get)
CUDALIB_9dadea09(bfloat16_get_nbi,nvshmem_bfloat16_get_nbi)
CUDALIB_9dadea09(bfloat16_put,nvshmem_bfloat16_put)
CUDALIB_9dadea09(bfloat16_put_nbi,nvshmem_bfloat16_put_nbi)
CUDALIB_ff3a00ce(bfloat16_get_nbi_on_stream,nvshmemx_bfloat16_get_nbi_on_stream)
CUDALIB_ff3a00ce(bfloat16_get_on_stream,nvshmemx_bfloat16_get_on_stream)
CUDALIB_ff3a00ce(bfloat16_put_nbi_on_stream,nvshmemx_bfloat16_put_nbi_on_stream)
CUDALIB_ff3a00ce(bfloat16_put_on_stream,nvshmemx_bfloat16_put_on_stream)
CUDALIB_fb92e41a(bfloat16_iget,nvshmem_bfloat16_iget)
CUDALIB_fb92e41a(bfloat16_iput,nvshmem_bfloat16_iput)
CUDALIB_e52abfe2(bfloat16_iget_on_stream,nvshmemx_bfloat16_iget_on_stream)
CUDALIB_e52abfe2(bfloat16_iput_on_stream,nvshmemx_bfloat16_iput_on_stream)
CUDALIB_5b3cac2f(bfloat16_max_reduce,nvshmem_bfloat16_max_reduce)
CUDALIB_5b3cac2f(bfloat16_max_reducescatter,nvshmem_bfloat16_max_reducescatter)
CUDALIB_5b3cac2f(bfloat16_min_reduce,nvshmem_bfloat16_min_reduce)
CUDALIB_5b3cac2f(bfloat16_min_reducescatter,nvshmem_bfloat16_min_reducescatter)
CUDALIB_5b3cac2f(bfloat16_prod_reduce,nvshmem_bfloat16_prod_reduce)
CUDALIB_5b3cac2f(bfloat16_prod_reducescatter,nvshmem_bfloat16_prod_reducescatter)
CUDALIB_5b3cac2f(bfloat16_sum_reduce,nvshmem_bfloat16_sum_reduce)
CUDALIB_5b3cac2f(bfloat16_sum_reducescatter,nvshmem_bfloat16_sum_reducescatter)
CUDALIB_b39a387c(bfloat16_max_reduce_on_stream,nvshmemx_bfloat16_max_reduce_on_stream)
CUDALIB_b39a387c(bfloat16_max_reducescatter_on_stream,nvshmemx_bfloat16_max_reducescatter_on_stream)
CUDALIB_b39a387c(bfloat16_min_reduce_on_stream,nvshmemx_bfloat16_min_reduce_on_stream)
CUDALIB_b39a387c(bfloat16_min_reducescatter_on_stream,nvshmemx_bfloat16_min_reducescatter_on_stream)
CUDALIB_b39a387c(bfloat16_prod_reduce_on_stream,nvshmemx_bfloat16_prod_reduce_on_stream)
CUDALIB_b39a387c(bfloat16_prod_reducescatter_on_stream,nvshmemx_bfloat16_prod_reducescatter_on_stream)
CUDALIB_b39a387c(bfloat16_sum_reduce_on_stream,nvshmemx_bfloat16_sum_reduce_on_stream)
CUDALIB_b39a387c(bfloat16_sum_reducescatter_on_stream,nvshmemx_bfloat16_sum_reducescatter_on_stream)
template <int... L_> void bfloat16_p(__nv_bfloat16 *dest, const __nv_bfloat16 value, int pe) { nvshmem_bfloat16_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_bfloat16_p"); }
template <int... L_> void bfloat16_p_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 value, int pe, cudaStream_t cstrm) { nvshmemx_bfloat16_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_bfloat16_p_on_stream"); }
CUDALIB_56c28cd2(bfloat16_put_signal_nbi_on_stream,nvshmemx_bfloat16_put_signal_nbi_on_stream)
CUDALIB_56c28cd2(bfloat16_put_signal_on_stream,nvshmemx_bfloat16_put_signal_on_stream)
CUDALIB_PASS(broadcastmem, nvshmem_broadcastmem, "nvshmem", (nvshmem_team_t team, void *dest, const void *src, size_t nelems, int PE_root), team,dest,src,nelems,PE_root)
CUDALIB_PASS(broadcastmem_on_stream, nvshmemx_broadcastmem_on_stream, "nvshmem", (nvshmem_team_t team, void *dest, const void *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(buffer_register, nvshmemx_buffer_register, "nvshmem", (void *addr, size_t length), addr,length)
template <int... L_> void * buffer_register_symmetric(void *buf_ptr, size_t size, int flags_) { auto returned = detail::not_null(nvshmemx_buffer_register_symmetric(buf_ptr, size, flags_, L_...), "nvshmem", "nvshmemx_buffer_register_symmetric"); return returned; }
template <int... L_> void * buffer_register_symmetric_at_preferred_address(void *buf_ptr, size_t size, void *preferred_addr, int flags_) { auto returned = detail::not_null(nvshmemx_buffer_register_symmetric_at_preferred_address(buf_ptr, size, preferred_addr, flags_, L_...), "nvshmem", "nvshmemx_buffer_register_symmetric_at_preferred_address"); return returned; }
CUDALIB_PASS(buffer_unregister, nvshmemx_buffer_unregister, "nvshmem", (const void *addr), const_cast<void *>(addr))
CUDALIB_PASS(buffer_unregister_symmetric, nvshmemx_buffer_unregister_symmetric, "nvshmem", (void *mmap_ptr, size_t size), mmap_ptr,size)
CUDALIB_PASS(char_alltoall, nvshmem_char_alltoall, "nvshmem", (nvshmem_team_t team, char *dest, const char *src, size_t nelems), team,dest,src,nelems)
CUDALIB_97cc8a13(char_alltoall_on_stream,nvshmemx_char_alltoall_on_stream)
CUDALIB_97cc8a13(char_fcollect_on_stream,nvshmemx_char_fcollect_on_stream)
CUDALIB_PASS(char_broadcast, nvshmem_char_broadcast, "nvshmem", (nvshmem_team_t team, char *dest, const char *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(char_broadcast_on_stream, nvshmemx_char_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, char *dest, const char *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(char_fcollect, nvshmem_char_fcollect, "nvshmem", (nvshmem_team_t team, char *dest, const char *src, size_t nelem), team,dest,src,nelem)
template <int... L_> char char_g(const char *src, int pe) { auto returned = detail::found(nvshmem_char_g(src, pe, L_...), "nvshmem", "nvshmem_char_g"); return returned; }
template <int... L_> char char_g_on_stream(const char *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_char_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_char_g_on_stream"); return returned; }
CUDALIB_c03b9c73(char_get,nvshmem_char_get)
CUDALIB_c03b9c73(char_get_nbi,nvshmem_char_get_nbi)
CUDALIB_c03b9c73(char_put,nvshmem_char_put)
CUDALIB_c03b9c73(char_put_nbi,nvshmem_char_put_nbi)
CUDALIB_ff640fa1(char_get_nbi_on_stream,nvshmemx_char_get_nbi_on_stream)
CUDALIB_ff640fa1(char_get_on_stream,nvshmemx_char_get_on_stream)
CUDALIB_ff640fa1(char_put_nbi_on_stream,nvshmemx_char_put_nbi_on_stream)
CUDALIB_ff640fa1(char_put_on_stream,nvshmemx_char_put_on_stream)
CUDALIB_0fd6f9ec(char_iget,nvshmem_char_iget)
CUDALIB_0fd6f9ec(char_iput,nvshmem_char_iput)
CUDALIB_b0f5eaa6(char_iget_on_stream,nvshmemx_char_iget_on_stream)
CUDALIB_b0f5eaa6(char_iput_on_stream,nvshmemx_char_iput_on_stream)
CUDALIB_3efcf3f6(char_max_reduce,nvshmem_char_max_reduce)
CUDALIB_3efcf3f6(char_max_reducescatter,nvshmem_char_max_reducescatter)
CUDALIB_3efcf3f6(char_min_reduce,nvshmem_char_min_reduce)
CUDALIB_3efcf3f6(char_min_reducescatter,nvshmem_char_min_reducescatter)
CUDALIB_3efcf3f6(char_prod_reduce,nvshmem_char_prod_reduce)
CUDALIB_3efcf3f6(char_prod_reducescatter,nvshmem_char_prod_reducescatter)
CUDALIB_3efcf3f6(char_sum_reduce,nvshmem_char_sum_reduce)
CUDALIB_3efcf3f6(char_sum_reducescatter,nvshmem_char_sum_reducescatter)
CUDALIB_d6f39012(char_max_reduce_on_stream,nvshmemx_char_max_reduce_on_stream)
CUDALIB_d6f39012(char_max_reducescatter_on_stream,nvshmemx_char_max_reducescatter_on_stream)
CUDALIB_d6f39012(char_min_reduce_on_stream,nvshmemx_char_min_reduce_on_stream)
CUDALIB_d6f39012(char_min_reducescatter_on_stream,nvshmemx_char_min_reducescatter_on_stream)
CUDALIB_d6f39012(char_prod_reduce_on_stream,nvshmemx_char_prod_reduce_on_stream)
CUDALIB_d6f39012(char_prod_reducescatter_on_stream,nvshmemx_char_prod_reducescatter_on_stream)
CUDALIB_d6f39012(char_sum_reduce_on_stream,nvshmemx_char_sum_reduce_on_stream)
CUDALIB_d6f39012(char_sum_reducescatter_on_stream,nvshmemx_char_sum_reducescatter_on_stream)
template <int... L_> void char_p(char *dest, const char value, int pe) { nvshmem_char_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_char_p"); }
template <int... L_> void char_p_on_stream(char *dest, const char value, int pe, cudaStream_t cstrm) { nvshmemx_char_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_char_p_on_stream"); }
CUDALIB_d2221a1c(char_put_signal_nbi_on_stream,nvshmemx_char_put_signal_nbi_on_stream)
CUDALIB_d2221a1c(char_put_signal_on_stream,nvshmemx_char_put_signal_on_stream)
CUDALIB_4713307e(culibrary_finalize,nvshmemx_culibrary_finalize)
CUDALIB_4713307e(culibrary_init,nvshmemx_culibrary_init)
CUDALIB_8408f9ac(cumodule_finalize,nvshmemx_cumodule_finalize)
CUDALIB_8408f9ac(cumodule_init,nvshmemx_cumodule_init)
CUDALIB_PASS(double_alltoall, nvshmem_double_alltoall, "nvshmem", (nvshmem_team_t team, double *dest, const double *src, size_t nelems), team,dest,src,nelems)
CUDALIB_84774b5d(double_alltoall_on_stream,nvshmemx_double_alltoall_on_stream)
CUDALIB_84774b5d(double_fcollect_on_stream,nvshmemx_double_fcollect_on_stream)
CUDALIB_832eeddd(double_atomic_add,nvshmemx_double_atomic_add)
CUDALIB_832eeddd(double_atomic_set,nvshmem_double_atomic_set)
template <int... L_> double double_atomic_fetch(const double *dest, int pe) { auto returned = detail::found(nvshmem_double_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_double_atomic_fetch"); return returned; }
CUDALIB_abccdf6c(double_atomic_fetch_add,nvshmemx_double_atomic_fetch_add)
CUDALIB_abccdf6c(double_atomic_swap,nvshmem_double_atomic_swap)
CUDALIB_PASS(double_broadcast, nvshmem_double_broadcast, "nvshmem", (nvshmem_team_t team, double *dest, const double *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(double_broadcast_on_stream, nvshmemx_double_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, double *dest, const double *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(double_fcollect, nvshmem_double_fcollect, "nvshmem", (nvshmem_team_t team, double *dest, const double *src, size_t nelem), team,dest,src,nelem)
template <int... L_> double double_g(const double *src, int pe) { auto returned = detail::found(nvshmem_double_g(src, pe, L_...), "nvshmem", "nvshmem_double_g"); return returned; }
template <int... L_> double double_g_on_stream(const double *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_double_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_double_g_on_stream"); return returned; }
CUDALIB_c1613c74(double_get,nvshmem_double_get)
CUDALIB_c1613c74(double_get_nbi,nvshmem_double_get_nbi)
CUDALIB_c1613c74(double_put,nvshmem_double_put)
CUDALIB_c1613c74(double_put_nbi,nvshmem_double_put_nbi)
CUDALIB_138e543c(double_get_nbi_on_stream,nvshmemx_double_get_nbi_on_stream)
CUDALIB_138e543c(double_get_on_stream,nvshmemx_double_get_on_stream)
CUDALIB_138e543c(double_put_nbi_on_stream,nvshmemx_double_put_nbi_on_stream)
CUDALIB_138e543c(double_put_on_stream,nvshmemx_double_put_on_stream)
CUDALIB_423c9603(double_iget,nvshmem_double_iget)
CUDALIB_423c9603(double_iput,nvshmem_double_iput)
CUDALIB_cc0813a6(double_iget_on_stream,nvshmemx_double_iget_on_stream)
CUDALIB_cc0813a6(double_iput_on_stream,nvshmemx_double_iput_on_stream)
CUDALIB_0c22d651(double_max_reduce,nvshmem_double_max_reduce)
CUDALIB_0c22d651(double_max_reducescatter,nvshmem_double_max_reducescatter)
CUDALIB_0c22d651(double_min_reduce,nvshmem_double_min_reduce)
CUDALIB_0c22d651(double_min_reducescatter,nvshmem_double_min_reducescatter)
CUDALIB_0c22d651(double_prod_reduce,nvshmem_double_prod_reduce)
CUDALIB_0c22d651(double_prod_reducescatter,nvshmem_double_prod_reducescatter)
CUDALIB_0c22d651(double_sum_reduce,nvshmem_double_sum_reduce)
CUDALIB_0c22d651(double_sum_reducescatter,nvshmem_double_sum_reducescatter)
CUDALIB_bf0210d2(double_max_reduce_on_stream,nvshmemx_double_max_reduce_on_stream)
CUDALIB_bf0210d2(double_max_reducescatter_on_stream,nvshmemx_double_max_reducescatter_on_stream)
CUDALIB_bf0210d2(double_min_reduce_on_stream,nvshmemx_double_min_reduce_on_stream)
CUDALIB_bf0210d2(double_min_reducescatter_on_stream,nvshmemx_double_min_reducescatter_on_stream)
CUDALIB_bf0210d2(double_prod_reduce_on_stream,nvshmemx_double_prod_reduce_on_stream)
CUDALIB_bf0210d2(double_prod_reducescatter_on_stream,nvshmemx_double_prod_reducescatter_on_stream)
CUDALIB_bf0210d2(double_sum_reduce_on_stream,nvshmemx_double_sum_reduce_on_stream)
CUDALIB_bf0210d2(double_sum_reducescatter_on_stream,nvshmemx_double_sum_reducescatter_on_stream)
template <int... L_> void double_p(double *dest, const double value, int pe) { nvshmem_double_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_double_p"); }
template <int... L_> void double_p_on_stream(double *dest, const double value, int pe, cudaStream_t cstrm) { nvshmemx_double_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_double_p_on_stream"); }
CUDALIB_90118c05(double_put_signal_nbi_on_stream,nvshmemx_double_put_signal_nbi_on_stream)
CUDALIB_90118c05(double_put_signal_on_stream,nvshmemx_double_put_signal_on_stream)
CUDALIB_PASS(float_alltoall, nvshmem_float_alltoall, "nvshmem", (nvshmem_team_t team, float *dest, const float *src, size_t nelems), team,dest,src,nelems)
CUDALIB_c6cbb068(float_alltoall_on_stream,nvshmemx_float_alltoall_on_stream)
CUDALIB_c6cbb068(float_fcollect_on_stream,nvshmemx_float_fcollect_on_stream)
CUDALIB_a0c2bfe4(float_atomic_add,nvshmemx_float_atomic_add)
CUDALIB_a0c2bfe4(float_atomic_set,nvshmem_float_atomic_set)
template <int... L_> float float_atomic_fetch(const float *dest, int pe) { auto returned = detail::found(nvshmem_float_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_float_atomic_fetch"); return returned; }
CUDALIB_9b8f8fae(float_atomic_fetch_add,nvshmemx_float_atomic_fetch_add)
CUDALIB_9b8f8fae(float_atomic_swap,nvshmem_float_atomic_swap)
CUDALIB_PASS(float_broadcast, nvshmem_float_broadcast, "nvshmem", (nvshmem_team_t team, float *dest, const float *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(float_broadcast_on_stream, nvshmemx_float_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, float *dest, const float *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(float_fcollect, nvshmem_float_fcollect, "nvshmem", (nvshmem_team_t team, float *dest, const float *src, size_t nelem), team,dest,src,nelem)
template <int... L_> float float_g(const float *src, int pe) { auto returned = detail::found(nvshmem_float_g(src, pe, L_...), "nvshmem", "nvshmem_float_g"); return returned; }
template <int... L_> float float_g_on_stream(const float *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_float_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_float_g_on_stream"); return returned; }
CUDALIB_f7b3458c(float_get,nvshmem_float_get)
CUDALIB_f7b3458c(float_get_nbi,nvshmem_float_get_nbi)
CUDALIB_f7b3458c(float_put,nvshmem_float_put)
CUDALIB_f7b3458c(float_put_nbi,nvshmem_float_put_nbi)
CUDALIB_f5a854b4(float_get_nbi_on_stream,nvshmemx_float_get_nbi_on_stream)
CUDALIB_f5a854b4(float_get_on_stream,nvshmemx_float_get_on_stream)
CUDALIB_f5a854b4(float_put_nbi_on_stream,nvshmemx_float_put_nbi_on_stream)
CUDALIB_f5a854b4(float_put_on_stream,nvshmemx_float_put_on_stream)
CUDALIB_80cf3c9d(float_iget,nvshmem_float_iget)
CUDALIB_80cf3c9d(float_iput,nvshmem_float_iput)
CUDALIB_7807c547(float_iget_on_stream,nvshmemx_float_iget_on_stream)
CUDALIB_7807c547(float_iput_on_stream,nvshmemx_float_iput_on_stream)
CUDALIB_dcf2854e(float_max_reduce,nvshmem_float_max_reduce)
CUDALIB_dcf2854e(float_max_reducescatter,nvshmem_float_max_reducescatter)
CUDALIB_dcf2854e(float_min_reduce,nvshmem_float_min_reduce)
CUDALIB_dcf2854e(float_min_reducescatter,nvshmem_float_min_reducescatter)
CUDALIB_dcf2854e(float_prod_reduce,nvshmem_float_prod_reduce)
CUDALIB_dcf2854e(float_prod_reducescatter,nvshmem_float_prod_reducescatter)
CUDALIB_dcf2854e(float_sum_reduce,nvshmem_float_sum_reduce)
CUDALIB_dcf2854e(float_sum_reducescatter,nvshmem_float_sum_reducescatter)
CUDALIB_308716d9(float_max_reduce_on_stream,nvshmemx_float_max_reduce_on_stream)
CUDALIB_308716d9(float_max_reducescatter_on_stream,nvshmemx_float_max_reducescatter_on_stream)
CUDALIB_308716d9(float_min_reduce_on_stream,nvshmemx_float_min_reduce_on_stream)
CUDALIB_308716d9(float_min_reducescatter_on_stream,nvshmemx_float_min_reducescatter_on_stream)
CUDALIB_308716d9(float_prod_reduce_on_stream,nvshmemx_float_prod_reduce_on_stream)
CUDALIB_308716d9(float_prod_reducescatter_on_stream,nvshmemx_float_prod_reducescatter_on_stream)
CUDALIB_308716d9(float_sum_reduce_on_stream,nvshmemx_float_sum_reduce_on_stream)
CUDALIB_308716d9(float_sum_reducescatter_on_stream,nvshmemx_float_sum_reducescatter_on_stream)
template <int... L_> void float_p(float *dest, const float value, int pe) { nvshmem_float_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_float_p"); }
template <int... L_> void float_p_on_stream(float *dest, const float value, int pe, cudaStream_t cstrm) { nvshmemx_float_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_float_p_on_stream"); }
CUDALIB_addb4b80(float_put_signal_nbi_on_stream,nvshmemx_float_put_signal_nbi_on_stream)
CUDALIB_addb4b80(float_put_signal_on_stream,nvshmemx_float_put_signal_on_stream)
CUDALIB_0a8484d2(flush_on_stream,nvshmemx_flush_on_stream)
CUDALIB_0a8484d2(quiet_on_stream,nvshmemx_quiet_on_stream)
template <int... L_> void free(void *ptr) { nvshmem_free(ptr, L_...); detail::throw_if_missing("nvshmem", "nvshmem_free"); }
CUDALIB_337a5016(get128,nvshmem_get128)
CUDALIB_337a5016(get128_nbi,nvshmem_get128_nbi)
CUDALIB_337a5016(get16,nvshmem_get16)
CUDALIB_337a5016(get16_nbi,nvshmem_get16_nbi)
CUDALIB_337a5016(get32,nvshmem_get32)
CUDALIB_337a5016(get32_nbi,nvshmem_get32_nbi)
CUDALIB_337a5016(get64,nvshmem_get64)
CUDALIB_337a5016(get64_nbi,nvshmem_get64_nbi)
CUDALIB_337a5016(get8,nvshmem_get8)
CUDALIB_337a5016(get8_nbi,nvshmem_get8_nbi)
CUDALIB_337a5016(put128,nvshmem_put128)
CUDALIB_337a5016(put128_nbi,nvshmem_put128_nbi)
CUDALIB_337a5016(put16,nvshmem_put16)
CUDALIB_337a5016(put16_nbi,nvshmem_put16_nbi)
CUDALIB_337a5016(put32,nvshmem_put32)
CUDALIB_337a5016(put32_nbi,nvshmem_put32_nbi)
CUDALIB_337a5016(put64,nvshmem_put64)
CUDALIB_337a5016(put64_nbi,nvshmem_put64_nbi)
CUDALIB_337a5016(put8,nvshmem_put8)
CUDALIB_337a5016(put8_nbi,nvshmem_put8_nbi)
CUDALIB_12256e8f(get128_nbi_on_stream,nvshmemx_get128_nbi_on_stream)
CUDALIB_12256e8f(get128_on_stream,nvshmemx_get128_on_stream)
CUDALIB_12256e8f(get16_nbi_on_stream,nvshmemx_get16_nbi_on_stream)
CUDALIB_12256e8f(get16_on_stream,nvshmemx_get16_on_stream)
CUDALIB_12256e8f(get32_nbi_on_stream,nvshmemx_get32_nbi_on_stream)
CUDALIB_12256e8f(get32_on_stream,nvshmemx_get32_on_stream)
CUDALIB_12256e8f(get64_nbi_on_stream,nvshmemx_get64_nbi_on_stream)
CUDALIB_12256e8f(get64_on_stream,nvshmemx_get64_on_stream)
CUDALIB_12256e8f(get8_nbi_on_stream,nvshmemx_get8_nbi_on_stream)
CUDALIB_12256e8f(get8_on_stream,nvshmemx_get8_on_stream)
CUDALIB_12256e8f(put128_nbi_on_stream,nvshmemx_put128_nbi_on_stream)
CUDALIB_12256e8f(put128_on_stream,nvshmemx_put128_on_stream)
CUDALIB_12256e8f(put16_nbi_on_stream,nvshmemx_put16_nbi_on_stream)
CUDALIB_12256e8f(put16_on_stream,nvshmemx_put16_on_stream)
CUDALIB_12256e8f(put32_nbi_on_stream,nvshmemx_put32_nbi_on_stream)
CUDALIB_12256e8f(put32_on_stream,nvshmemx_put32_on_stream)
CUDALIB_12256e8f(put64_nbi_on_stream,nvshmemx_put64_nbi_on_stream)
CUDALIB_12256e8f(put64_on_stream,nvshmemx_put64_on_stream)
CUDALIB_12256e8f(put8_nbi_on_stream,nvshmemx_put8_nbi_on_stream)
CUDALIB_12256e8f(put8_on_stream,nvshmemx_put8_on_stream)
template <int... L_> nvshmemx_uniqueid_t get_uniqueid() { nvshmemx_uniqueid_t uniqueid{}; detail::start_with(uniqueid, "\200\000\001"); detail::checked(nvshmemx_get_uniqueid(&uniqueid, L_...), "nvshmem", "nvshmemx_get_uniqueid"); return uniqueid; }
CUDALIB_611abca9(getmem,nvshmem_getmem)
CUDALIB_611abca9(getmem_nbi,nvshmem_getmem_nbi)
CUDALIB_611abca9(putmem,nvshmem_putmem)
CUDALIB_611abca9(putmem_nbi,nvshmem_putmem_nbi)
CUDALIB_2c03d72d(getmem_nbi_on_stream,nvshmemx_getmem_nbi_on_stream)
CUDALIB_2c03d72d(getmem_on_stream,nvshmemx_getmem_on_stream)
CUDALIB_2c03d72d(putmem_nbi_on_stream,nvshmemx_putmem_nbi_on_stream)
CUDALIB_2c03d72d(putmem_on_stream,nvshmemx_putmem_on_stream)
template <int... L_> void global_exit(int status) { nvshmem_global_exit(status, L_...); detail::throw_if_missing("nvshmem", "nvshmem_global_exit"); }
CUDALIB_PASS(half_alltoall, nvshmem_half_alltoall, "nvshmem", (nvshmem_team_t team, half *dest, const half *src, size_t nelems), team,dest,src,nelems)
CUDALIB_76ad660d(half_alltoall_on_stream,nvshmemx_half_alltoall_on_stream)
CUDALIB_76ad660d(half_fcollect_on_stream,nvshmemx_half_fcollect_on_stream)
CUDALIB_PASS(half_broadcast, nvshmem_half_broadcast, "nvshmem", (nvshmem_team_t team, half *dest, const half *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(half_broadcast_on_stream, nvshmemx_half_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, half *dest, const half *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(half_fcollect, nvshmem_half_fcollect, "nvshmem", (nvshmem_team_t team, half *dest, const half *src, size_t nelem), team,dest,src,nelem)
template <int... L_> half half_g(const half *src, int pe) { auto returned = detail::found(nvshmem_half_g(src, pe, L_...), "nvshmem", "nvshmem_half_g"); return returned; }
template <int... L_> half half_g_on_stream(const half *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_half_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_half_g_on_stream"); return returned; }
CUDALIB_ebd47dc3(half_get,nvshmem_half_get)
CUDALIB_ebd47dc3(half_get_nbi,nvshmem_half_get_nbi)
CUDALIB_ebd47dc3(half_put,nvshmem_half_put)
CUDALIB_ebd47dc3(half_put_nbi,nvshmem_half_put_nbi)
CUDALIB_81d8b5dd(half_get_nbi_on_stream,nvshmemx_half_get_nbi_on_stream)
CUDALIB_81d8b5dd(half_get_on_stream,nvshmemx_half_get_on_stream)
CUDALIB_81d8b5dd(half_put_nbi_on_stream,nvshmemx_half_put_nbi_on_stream)
CUDALIB_81d8b5dd(half_put_on_stream,nvshmemx_half_put_on_stream)
CUDALIB_64861c8e(half_iget,nvshmem_half_iget)
CUDALIB_64861c8e(half_iput,nvshmem_half_iput)
CUDALIB_55c6332c(half_iget_on_stream,nvshmemx_half_iget_on_stream)
CUDALIB_55c6332c(half_iput_on_stream,nvshmemx_half_iput_on_stream)
CUDALIB_ebb1a029(half_max_reduce,nvshmem_half_max_reduce)
CUDALIB_ebb1a029(half_max_reducescatter,nvshmem_half_max_reducescatter)
CUDALIB_ebb1a029(half_min_reduce,nvshmem_half_min_reduce)
CUDALIB_ebb1a029(half_min_reducescatter,nvshmem_half_min_reducescatter)
CUDALIB_ebb1a029(half_prod_reduce,nvshmem_half_prod_reduce)
CUDALIB_ebb1a029(half_prod_reducescatter,nvshmem_half_prod_reducescatter)
CUDALIB_ebb1a029(half_sum_reduce,nvshmem_half_sum_reduce)
CUDALIB_ebb1a029(half_sum_reducescatter,nvshmem_half_sum_reducescatter)
CUDALIB_3d41e89d(half_max_reduce_on_stream,nvshmemx_half_max_reduce_on_stream)
CUDALIB_3d41e89d(half_max_reducescatter_on_stream,nvshmemx_half_max_reducescatter_on_stream)
CUDALIB_3d41e89d(half_min_reduce_on_stream,nvshmemx_half_min_reduce_on_stream)
CUDALIB_3d41e89d(half_min_reducescatter_on_stream,nvshmemx_half_min_reducescatter_on_stream)
CUDALIB_3d41e89d(half_prod_reduce_on_stream,nvshmemx_half_prod_reduce_on_stream)
CUDALIB_3d41e89d(half_prod_reducescatter_on_stream,nvshmemx_half_prod_reducescatter_on_stream)
CUDALIB_3d41e89d(half_sum_reduce_on_stream,nvshmemx_half_sum_reduce_on_stream)
CUDALIB_3d41e89d(half_sum_reducescatter_on_stream,nvshmemx_half_sum_reducescatter_on_stream)
template <int... L_> void half_p(half *dest, const half value, int pe) { nvshmem_half_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_half_p"); }
template <int... L_> void half_p_on_stream(half *dest, const half value, int pe, cudaStream_t cstrm) { nvshmemx_half_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_half_p_on_stream"); }
CUDALIB_fc51be8d(half_put_signal_nbi_on_stream,nvshmemx_half_put_signal_nbi_on_stream)
CUDALIB_fc51be8d(half_put_signal_on_stream,nvshmemx_half_put_signal_on_stream)
CUDALIB_PASS(hostlib_init_attr, nvshmemx_hostlib_init_attr, "nvshmem", (unsigned int flags_, nvshmemx_init_attr_t *attr), flags_,attr)
CUDALIB_57e01ae8(iget128,nvshmem_iget128)
CUDALIB_57e01ae8(iget16,nvshmem_iget16)
CUDALIB_57e01ae8(iget32,nvshmem_iget32)
CUDALIB_57e01ae8(iget64,nvshmem_iget64)
CUDALIB_57e01ae8(iget8,nvshmem_iget8)
CUDALIB_57e01ae8(iput128,nvshmem_iput128)
CUDALIB_57e01ae8(iput16,nvshmem_iput16)
CUDALIB_57e01ae8(iput32,nvshmem_iput32)
CUDALIB_57e01ae8(iput64,nvshmem_iput64)
CUDALIB_57e01ae8(iput8,nvshmem_iput8)
CUDALIB_93c1437c(iget128_on_stream,nvshmemx_iget128_on_stream)
CUDALIB_93c1437c(iget16_on_stream,nvshmemx_iget16_on_stream)
CUDALIB_93c1437c(iget32_on_stream,nvshmemx_iget32_on_stream)
CUDALIB_93c1437c(iget64_on_stream,nvshmemx_iget64_on_stream)
CUDALIB_93c1437c(iget8_on_stream,nvshmemx_iget8_on_stream)
CUDALIB_93c1437c(iput128_on_stream,nvshmemx_iput128_on_stream)
CUDALIB_93c1437c(iput16_on_stream,nvshmemx_iput16_on_stream)
CUDALIB_93c1437c(iput32_on_stream,nvshmemx_iput32_on_stream)
CUDALIB_93c1437c(iput64_on_stream,nvshmemx_iput64_on_stream)
CUDALIB_93c1437c(iput8_on_stream,nvshmemx_iput8_on_stream)
template <int... L_> std::string info_get_name() { std::string name; name.resize(detail::room(256)); nvshmem_info_get_name(name.data(), L_...); detail::throw_if_missing("nvshmem", "nvshmem_info_get_name"); detail::cut_at_zero(name); return name; }
template <int... L_> auto info_get_version() { int major{}; int minor{}; nvshmem_info_get_version(&major, &minor, L_...); detail::throw_if_missing("nvshmem", "nvshmem_info_get_version"); struct Outputs { int major; int minor; }; return Outputs{std::move(major), std::move(minor)}; }
CUDALIB_493055b3(init_status,nvshmemx_init_status)
CUDALIB_493055b3(my_pe,nvshmem_my_pe)
CUDALIB_493055b3(n_pes,nvshmem_n_pes)
CUDALIB_PASS(int16_alltoall, nvshmem_int16_alltoall, "nvshmem", (nvshmem_team_t team, int16_t *dest, const int16_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_1bc64e3e(int16_alltoall_on_stream,nvshmemx_int16_alltoall_on_stream)
CUDALIB_1bc64e3e(int16_fcollect_on_stream,nvshmemx_int16_fcollect_on_stream)
CUDALIB_822d20b2(int16_and_reduce,nvshmem_int16_and_reduce)
CUDALIB_822d20b2(int16_and_reducescatter,nvshmem_int16_and_reducescatter)
CUDALIB_822d20b2(int16_max_reduce,nvshmem_int16_max_reduce)
CUDALIB_822d20b2(int16_max_reducescatter,nvshmem_int16_max_reducescatter)
CUDALIB_822d20b2(int16_min_reduce,nvshmem_int16_min_reduce)
CUDALIB_822d20b2(int16_min_reducescatter,nvshmem_int16_min_reducescatter)
CUDALIB_822d20b2(int16_or_reduce,nvshmem_int16_or_reduce)
CUDALIB_822d20b2(int16_or_reducescatter,nvshmem_int16_or_reducescatter)
CUDALIB_822d20b2(int16_prod_reduce,nvshmem_int16_prod_reduce)
CUDALIB_822d20b2(int16_prod_reducescatter,nvshmem_int16_prod_reducescatter)
CUDALIB_822d20b2(int16_sum_reduce,nvshmem_int16_sum_reduce)
CUDALIB_822d20b2(int16_sum_reducescatter,nvshmem_int16_sum_reducescatter)
CUDALIB_822d20b2(int16_xor_reduce,nvshmem_int16_xor_reduce)
CUDALIB_822d20b2(int16_xor_reducescatter,nvshmem_int16_xor_reducescatter)
CUDALIB_7f781c58(int16_and_reduce_on_stream,nvshmemx_int16_and_reduce_on_stream)
CUDALIB_7f781c58(int16_and_reducescatter_on_stream,nvshmemx_int16_and_reducescatter_on_stream)
CUDALIB_7f781c58(int16_max_reduce_on_stream,nvshmemx_int16_max_reduce_on_stream)
CUDALIB_7f781c58(int16_max_reducescatter_on_stream,nvshmemx_int16_max_reducescatter_on_stream)
CUDALIB_7f781c58(int16_min_reduce_on_stream,nvshmemx_int16_min_reduce_on_stream)
CUDALIB_7f781c58(int16_min_reducescatter_on_stream,nvshmemx_int16_min_reducescatter_on_stream)
CUDALIB_7f781c58(int16_or_reduce_on_stream,nvshmemx_int16_or_reduce_on_stream)
CUDALIB_7f781c58(int16_or_reducescatter_on_stream,nvshmemx_int16_or_reducescatter_on_stream)
CUDALIB_7f781c58(int16_prod_reduce_on_stream,nvshmemx_int16_prod_reduce_on_stream)
CUDALIB_7f781c58(int16_prod_reducescatter_on_stream,nvshmemx_int16_prod_reducescatter_on_stream)
CUDALIB_7f781c58(int16_sum_reduce_on_stream,nvshmemx_int16_sum_reduce_on_stream)
CUDALIB_7f781c58(int16_sum_reducescatter_on_stream,nvshmemx_int16_sum_reducescatter_on_stream)
CUDALIB_7f781c58(int16_xor_reduce_on_stream,nvshmemx_int16_xor_reduce_on_stream)
CUDALIB_7f781c58(int16_xor_reducescatter_on_stream,nvshmemx_int16_xor_reducescatter_on_stream)
CUDALIB_PASS(int16_broadcast, nvshmem_int16_broadcast, "nvshmem", (nvshmem_team_t team, int16_t *dest, const int16_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(int16_broadcast_on_stream, nvshmemx_int16_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, int16_t *dest, const int16_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(int16_fcollect, nvshmem_int16_fcollect, "nvshmem", (nvshmem_team_t team, int16_t *dest, const int16_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> int16_t int16_g(const int16_t *src, int pe) { auto returned = detail::found(nvshmem_int16_g(src, pe, L_...), "nvshmem", "nvshmem_int16_g"); return returned; }
template <int... L_> int16_t int16_g_on_stream(const int16_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_int16_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_int16_g_on_stream"); return returned; }
CUDALIB_91a0a027(int16_get,nvshmem_int16_get)
CUDALIB_91a0a027(int16_get_nbi,nvshmem_int16_get_nbi)
CUDALIB_91a0a027(int16_put,nvshmem_int16_put)
CUDALIB_91a0a027(int16_put_nbi,nvshmem_int16_put_nbi)
CUDALIB_2c421e41(int16_get_nbi_on_stream,nvshmemx_int16_get_nbi_on_stream)
CUDALIB_2c421e41(int16_get_on_stream,nvshmemx_int16_get_on_stream)
CUDALIB_2c421e41(int16_put_nbi_on_stream,nvshmemx_int16_put_nbi_on_stream)
CUDALIB_2c421e41(int16_put_on_stream,nvshmemx_int16_put_on_stream)
CUDALIB_4798344e(int16_iget,nvshmem_int16_iget)
CUDALIB_4798344e(int16_iput,nvshmem_int16_iput)
CUDALIB_055f43c1(int16_iget_on_stream,nvshmemx_int16_iget_on_stream)
CUDALIB_055f43c1(int16_iput_on_stream,nvshmemx_int16_iput_on_stream)
template <int... L_> void int16_p(int16_t *dest, const int16_t value, int pe) { nvshmem_int16_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_int16_p"); }
template <int... L_> void int16_p_on_stream(int16_t *dest, const int16_t value, int pe, cudaStream_t cstrm) { nvshmemx_int16_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int16_p_on_stream"); }
CUDALIB_376a0775(int16_put_signal_nbi_on_stream,nvshmemx_int16_put_signal_nbi_on_stream)
CUDALIB_376a0775(int16_put_signal_on_stream,nvshmemx_int16_put_signal_on_stream)
CUDALIB_PASS(int32_alltoall, nvshmem_int32_alltoall, "nvshmem", (nvshmem_team_t team, int32_t *dest, const int32_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_d09c21a0(int32_alltoall_on_stream,nvshmemx_int32_alltoall_on_stream)
CUDALIB_d09c21a0(int32_fcollect_on_stream,nvshmemx_int32_fcollect_on_stream)
CUDALIB_ae9afd0a(int32_and_reduce,nvshmem_int32_and_reduce)
CUDALIB_ae9afd0a(int32_and_reducescatter,nvshmem_int32_and_reducescatter)
CUDALIB_ae9afd0a(int32_max_reduce,nvshmem_int32_max_reduce)
CUDALIB_ae9afd0a(int32_max_reducescatter,nvshmem_int32_max_reducescatter)
CUDALIB_ae9afd0a(int32_min_reduce,nvshmem_int32_min_reduce)
CUDALIB_ae9afd0a(int32_min_reducescatter,nvshmem_int32_min_reducescatter)
CUDALIB_ae9afd0a(int32_or_reduce,nvshmem_int32_or_reduce)
CUDALIB_ae9afd0a(int32_or_reducescatter,nvshmem_int32_or_reducescatter)
CUDALIB_ae9afd0a(int32_prod_reduce,nvshmem_int32_prod_reduce)
CUDALIB_ae9afd0a(int32_prod_reducescatter,nvshmem_int32_prod_reducescatter)
CUDALIB_ae9afd0a(int32_sum_reduce,nvshmem_int32_sum_reduce)
CUDALIB_ae9afd0a(int32_sum_reducescatter,nvshmem_int32_sum_reducescatter)
CUDALIB_ae9afd0a(int32_xor_reduce,nvshmem_int32_xor_reduce)
CUDALIB_ae9afd0a(int32_xor_reducescatter,nvshmem_int32_xor_reducescatter)
CUDALIB_b010a1b4(int32_and_reduce_on_stream,nvshmemx_int32_and_reduce_on_stream)
CUDALIB_b010a1b4(int32_and_reducescatter_on_stream,nvshmemx_int32_and_reducescatter_on_stream)
CUDALIB_b010a1b4(int32_max_reduce_on_stream,nvshmemx_int32_max_reduce_on_stream)
CUDALIB_b010a1b4(int32_max_reducescatter_on_stream,nvshmemx_int32_max_reducescatter_on_stream)
CUDALIB_b010a1b4(int32_min_reduce_on_stream,nvshmemx_int32_min_reduce_on_stream)
CUDALIB_b010a1b4(int32_min_reducescatter_on_stream,nvshmemx_int32_min_reducescatter_on_stream)
CUDALIB_b010a1b4(int32_or_reduce_on_stream,nvshmemx_int32_or_reduce_on_stream)
CUDALIB_b010a1b4(int32_or_reducescatter_on_stream,nvshmemx_int32_or_reducescatter_on_stream)
CUDALIB_b010a1b4(int32_prod_reduce_on_stream,nvshmemx_int32_prod_reduce_on_stream)
CUDALIB_b010a1b4(int32_prod_reducescatter_on_stream,nvshmemx_int32_prod_reducescatter_on_stream)
CUDALIB_b010a1b4(int32_sum_reduce_on_stream,nvshmemx_int32_sum_reduce_on_stream)
CUDALIB_b010a1b4(int32_sum_reducescatter_on_stream,nvshmemx_int32_sum_reducescatter_on_stream)
CUDALIB_b010a1b4(int32_xor_reduce_on_stream,nvshmemx_int32_xor_reduce_on_stream)
CUDALIB_b010a1b4(int32_xor_reducescatter_on_stream,nvshmemx_int32_xor_reducescatter_on_stream)
CUDALIB_988fc09b(int32_atomic_add,nvshmem_int32_atomic_add)
CUDALIB_988fc09b(int32_atomic_and,nvshmem_int32_atomic_and)
CUDALIB_988fc09b(int32_atomic_or,nvshmem_int32_atomic_or)
CUDALIB_988fc09b(int32_atomic_set,nvshmem_int32_atomic_set)
CUDALIB_988fc09b(int32_atomic_xor,nvshmem_int32_atomic_xor)
template <int... L_> int32_t int32_atomic_compare_swap(int32_t *dest, int32_t cond, int32_t value, int pe) { auto returned = detail::found(nvshmem_int32_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_int32_atomic_compare_swap"); return returned; }
template <int... L_> int32_t int32_atomic_fetch(const int32_t *dest, int pe) { auto returned = detail::found(nvshmem_int32_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_int32_atomic_fetch"); return returned; }
CUDALIB_c391039b(int32_atomic_fetch_add,nvshmem_int32_atomic_fetch_add)
CUDALIB_c391039b(int32_atomic_fetch_and,nvshmem_int32_atomic_fetch_and)
CUDALIB_c391039b(int32_atomic_fetch_or,nvshmem_int32_atomic_fetch_or)
CUDALIB_c391039b(int32_atomic_fetch_xor,nvshmem_int32_atomic_fetch_xor)
CUDALIB_c391039b(int32_atomic_swap,nvshmem_int32_atomic_swap)
template <int... L_> int32_t int32_atomic_fetch_inc(int32_t *dest, int pe) { auto returned = detail::found(nvshmem_int32_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_int32_atomic_fetch_inc"); return returned; }
template <int... L_> void int32_atomic_inc(int32_t *dest, int pe) { nvshmem_int32_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_int32_atomic_inc"); }
CUDALIB_PASS(int32_broadcast, nvshmem_int32_broadcast, "nvshmem", (nvshmem_team_t team, int32_t *dest, const int32_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(int32_broadcast_on_stream, nvshmemx_int32_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, int32_t *dest, const int32_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(int32_fcollect, nvshmem_int32_fcollect, "nvshmem", (nvshmem_team_t team, int32_t *dest, const int32_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> int32_t int32_g(const int32_t *src, int pe) { auto returned = detail::found(nvshmem_int32_g(src, pe, L_...), "nvshmem", "nvshmem_int32_g"); return returned; }
template <int... L_> int32_t int32_g_on_stream(const int32_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_int32_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_int32_g_on_stream"); return returned; }
CUDALIB_c4e4ec2f(int32_get,nvshmem_int32_get)
CUDALIB_c4e4ec2f(int32_get_nbi,nvshmem_int32_get_nbi)
CUDALIB_c4e4ec2f(int32_put,nvshmem_int32_put)
CUDALIB_c4e4ec2f(int32_put_nbi,nvshmem_int32_put_nbi)
CUDALIB_746f5b40(int32_get_nbi_on_stream,nvshmemx_int32_get_nbi_on_stream)
CUDALIB_746f5b40(int32_get_on_stream,nvshmemx_int32_get_on_stream)
CUDALIB_746f5b40(int32_put_nbi_on_stream,nvshmemx_int32_put_nbi_on_stream)
CUDALIB_746f5b40(int32_put_on_stream,nvshmemx_int32_put_on_stream)
CUDALIB_5aec6212(int32_iget,nvshmem_int32_iget)
CUDALIB_5aec6212(int32_iput,nvshmem_int32_iput)
CUDALIB_16a1bede(int32_iget_on_stream,nvshmemx_int32_iget_on_stream)
CUDALIB_16a1bede(int32_iput_on_stream,nvshmemx_int32_iput_on_stream)
template <int... L_> void int32_p(int32_t *dest, const int32_t value, int pe) { nvshmem_int32_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_int32_p"); }
template <int... L_> void int32_p_on_stream(int32_t *dest, const int32_t value, int pe, cudaStream_t cstrm) { nvshmemx_int32_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int32_p_on_stream"); }
CUDALIB_b5695344(int32_put_signal_nbi_on_stream,nvshmemx_int32_put_signal_nbi_on_stream)
CUDALIB_b5695344(int32_put_signal_on_stream,nvshmemx_int32_put_signal_on_stream)
template <int... L_> void int32_wait_until_all_on_stream(const int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t cmp_value, cudaStream_t cstream) { nvshmemx_int32_wait_until_all_on_stream(const_cast<int32_t *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int32_wait_until_all_on_stream"); }
template <int... L_> void int32_wait_until_all_vector_on_stream(const int32_t *ivars, size_t nelems, const int *status, int cmp, const int32_t *cmp_value, cudaStream_t cstream) { nvshmemx_int32_wait_until_all_vector_on_stream(const_cast<int32_t *>(ivars), nelems, status, cmp, const_cast<int32_t *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int32_wait_until_all_vector_on_stream"); }
template <int... L_> void int32_wait_until_on_stream(const int32_t *ivar, int cmp, int32_t cmp_value, cudaStream_t cstream) { nvshmemx_int32_wait_until_on_stream(const_cast<int32_t *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int32_wait_until_on_stream"); }
CUDALIB_PASS(int64_alltoall, nvshmem_int64_alltoall, "nvshmem", (nvshmem_team_t team, int64_t *dest, const int64_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_85d5091c(int64_alltoall_on_stream,nvshmemx_int64_alltoall_on_stream)
CUDALIB_85d5091c(int64_fcollect_on_stream,nvshmemx_int64_fcollect_on_stream)
CUDALIB_1d5b28f8(int64_and_reduce,nvshmem_int64_and_reduce)
CUDALIB_1d5b28f8(int64_and_reducescatter,nvshmem_int64_and_reducescatter)
CUDALIB_1d5b28f8(int64_max_reduce,nvshmem_int64_max_reduce)
CUDALIB_1d5b28f8(int64_max_reducescatter,nvshmem_int64_max_reducescatter)
CUDALIB_1d5b28f8(int64_min_reduce,nvshmem_int64_min_reduce)
CUDALIB_1d5b28f8(int64_min_reducescatter,nvshmem_int64_min_reducescatter)
CUDALIB_1d5b28f8(int64_or_reduce,nvshmem_int64_or_reduce)
CUDALIB_1d5b28f8(int64_or_reducescatter,nvshmem_int64_or_reducescatter)
CUDALIB_1d5b28f8(int64_prod_reduce,nvshmem_int64_prod_reduce)
CUDALIB_1d5b28f8(int64_prod_reducescatter,nvshmem_int64_prod_reducescatter)
CUDALIB_1d5b28f8(int64_sum_reduce,nvshmem_int64_sum_reduce)
CUDALIB_1d5b28f8(int64_sum_reducescatter,nvshmem_int64_sum_reducescatter)
CUDALIB_1d5b28f8(int64_xor_reduce,nvshmem_int64_xor_reduce)
CUDALIB_1d5b28f8(int64_xor_reducescatter,nvshmem_int64_xor_reducescatter)
CUDALIB_9dfb8713(int64_and_reduce_on_stream,nvshmemx_int64_and_reduce_on_stream)
CUDALIB_9dfb8713(int64_and_reducescatter_on_stream,nvshmemx_int64_and_reducescatter_on_stream)
CUDALIB_9dfb8713(int64_max_reduce_on_stream,nvshmemx_int64_max_reduce_on_stream)
CUDALIB_9dfb8713(int64_max_reducescatter_on_stream,nvshmemx_int64_max_reducescatter_on_stream)
CUDALIB_9dfb8713(int64_min_reduce_on_stream,nvshmemx_int64_min_reduce_on_stream)
CUDALIB_9dfb8713(int64_min_reducescatter_on_stream,nvshmemx_int64_min_reducescatter_on_stream)
CUDALIB_9dfb8713(int64_or_reduce_on_stream,nvshmemx_int64_or_reduce_on_stream)
CUDALIB_9dfb8713(int64_or_reducescatter_on_stream,nvshmemx_int64_or_reducescatter_on_stream)
CUDALIB_9dfb8713(int64_prod_reduce_on_stream,nvshmemx_int64_prod_reduce_on_stream)
CUDALIB_9dfb8713(int64_prod_reducescatter_on_stream,nvshmemx_int64_prod_reducescatter_on_stream)
CUDALIB_9dfb8713(int64_sum_reduce_on_stream,nvshmemx_int64_sum_reduce_on_stream)
CUDALIB_9dfb8713(int64_sum_reducescatter_on_stream,nvshmemx_int64_sum_reducescatter_on_stream)
CUDALIB_9dfb8713(int64_xor_reduce_on_stream,nvshmemx_int64_xor_reduce_on_stream)
CUDALIB_9dfb8713(int64_xor_reducescatter_on_stream,nvshmemx_int64_xor_reducescatter_on_stream)
CUDALIB_ce754129(int64_atomic_add,nvshmem_int64_atomic_add)
CUDALIB_ce754129(int64_atomic_and,nvshmem_int64_atomic_and)
CUDALIB_ce754129(int64_atomic_or,nvshmem_int64_atomic_or)
CUDALIB_ce754129(int64_atomic_set,nvshmem_int64_atomic_set)
CUDALIB_ce754129(int64_atomic_xor,nvshmem_int64_atomic_xor)
template <int... L_> int64_t int64_atomic_compare_swap(int64_t *dest, int64_t cond, int64_t value, int pe) { auto returned = detail::found(nvshmem_int64_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_int64_atomic_compare_swap"); return returned; }
template <int... L_> int64_t int64_atomic_fetch(const int64_t *dest, int pe) { auto returned = detail::found(nvshmem_int64_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_int64_atomic_fetch"); return returned; }
CUDALIB_e4656e24(int64_atomic_fetch_add,nvshmem_int64_atomic_fetch_add)
CUDALIB_e4656e24(int64_atomic_fetch_and,nvshmem_int64_atomic_fetch_and)
CUDALIB_e4656e24(int64_atomic_fetch_or,nvshmem_int64_atomic_fetch_or)
CUDALIB_e4656e24(int64_atomic_fetch_xor,nvshmem_int64_atomic_fetch_xor)
CUDALIB_e4656e24(int64_atomic_swap,nvshmem_int64_atomic_swap)
template <int... L_> int64_t int64_atomic_fetch_inc(int64_t *dest, int pe) { auto returned = detail::found(nvshmem_int64_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_int64_atomic_fetch_inc"); return returned; }
template <int... L_> void int64_atomic_inc(int64_t *dest, int pe) { nvshmem_int64_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_int64_atomic_inc"); }
CUDALIB_PASS(int64_broadcast, nvshmem_int64_broadcast, "nvshmem", (nvshmem_team_t team, int64_t *dest, const int64_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(int64_broadcast_on_stream, nvshmemx_int64_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, int64_t *dest, const int64_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(int64_fcollect, nvshmem_int64_fcollect, "nvshmem", (nvshmem_team_t team, int64_t *dest, const int64_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> int64_t int64_g(const int64_t *src, int pe) { auto returned = detail::found(nvshmem_int64_g(src, pe, L_...), "nvshmem", "nvshmem_int64_g"); return returned; }
template <int... L_> int64_t int64_g_on_stream(const int64_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_int64_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_int64_g_on_stream"); return returned; }
CUDALIB_32146038(int64_get,nvshmem_int64_get)
CUDALIB_32146038(int64_get_nbi,nvshmem_int64_get_nbi)
CUDALIB_32146038(int64_put,nvshmem_int64_put)
CUDALIB_32146038(int64_put_nbi,nvshmem_int64_put_nbi)
CUDALIB_bbe3755a(int64_get_nbi_on_stream,nvshmemx_int64_get_nbi_on_stream)
CUDALIB_bbe3755a(int64_get_on_stream,nvshmemx_int64_get_on_stream)
CUDALIB_bbe3755a(int64_put_nbi_on_stream,nvshmemx_int64_put_nbi_on_stream)
CUDALIB_bbe3755a(int64_put_on_stream,nvshmemx_int64_put_on_stream)
CUDALIB_69c4755c(int64_iget,nvshmem_int64_iget)
CUDALIB_69c4755c(int64_iput,nvshmem_int64_iput)
CUDALIB_708be025(int64_iget_on_stream,nvshmemx_int64_iget_on_stream)
CUDALIB_708be025(int64_iput_on_stream,nvshmemx_int64_iput_on_stream)
template <int... L_> void int64_p(int64_t *dest, const int64_t value, int pe) { nvshmem_int64_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_int64_p"); }
template <int... L_> void int64_p_on_stream(int64_t *dest, const int64_t value, int pe, cudaStream_t cstrm) { nvshmemx_int64_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int64_p_on_stream"); }
CUDALIB_69f8f5d6(int64_put_signal_nbi_on_stream,nvshmemx_int64_put_signal_nbi_on_stream)
CUDALIB_69f8f5d6(int64_put_signal_on_stream,nvshmemx_int64_put_signal_on_stream)
template <int... L_> void int64_wait_until_all_on_stream(const int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t cmp_value, cudaStream_t cstream) { nvshmemx_int64_wait_until_all_on_stream(const_cast<int64_t *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int64_wait_until_all_on_stream"); }
template <int... L_> void int64_wait_until_all_vector_on_stream(const int64_t *ivars, size_t nelems, const int *status, int cmp, const int64_t *cmp_value, cudaStream_t cstream) { nvshmemx_int64_wait_until_all_vector_on_stream(const_cast<int64_t *>(ivars), nelems, status, cmp, const_cast<int64_t *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int64_wait_until_all_vector_on_stream"); }
template <int... L_> void int64_wait_until_on_stream(const int64_t *ivar, int cmp, int64_t cmp_value, cudaStream_t cstream) { nvshmemx_int64_wait_until_on_stream(const_cast<int64_t *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int64_wait_until_on_stream"); }
CUDALIB_PASS(int8_alltoall, nvshmem_int8_alltoall, "nvshmem", (nvshmem_team_t team, int8_t *dest, const int8_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_af1177f0(int8_alltoall_on_stream,nvshmemx_int8_alltoall_on_stream)
CUDALIB_af1177f0(int8_fcollect_on_stream,nvshmemx_int8_fcollect_on_stream)
CUDALIB_20843be0(int8_and_reduce,nvshmem_int8_and_reduce)
CUDALIB_20843be0(int8_and_reducescatter,nvshmem_int8_and_reducescatter)
CUDALIB_20843be0(int8_max_reduce,nvshmem_int8_max_reduce)
CUDALIB_20843be0(int8_max_reducescatter,nvshmem_int8_max_reducescatter)
CUDALIB_20843be0(int8_min_reduce,nvshmem_int8_min_reduce)
CUDALIB_20843be0(int8_min_reducescatter,nvshmem_int8_min_reducescatter)
CUDALIB_20843be0(int8_or_reduce,nvshmem_int8_or_reduce)
CUDALIB_20843be0(int8_or_reducescatter,nvshmem_int8_or_reducescatter)
CUDALIB_20843be0(int8_prod_reduce,nvshmem_int8_prod_reduce)
CUDALIB_20843be0(int8_prod_reducescatter,nvshmem_int8_prod_reducescatter)
CUDALIB_20843be0(int8_sum_reduce,nvshmem_int8_sum_reduce)
CUDALIB_20843be0(int8_sum_reducescatter,nvshmem_int8_sum_reducescatter)
CUDALIB_20843be0(int8_xor_reduce,nvshmem_int8_xor_reduce)
CUDALIB_20843be0(int8_xor_reducescatter,nvshmem_int8_xor_reducescatter)
CUDALIB_6728ffe7(int8_and_reduce_on_stream,nvshmemx_int8_and_reduce_on_stream)
CUDALIB_6728ffe7(int8_and_reducescatter_on_stream,nvshmemx_int8_and_reducescatter_on_stream)
CUDALIB_6728ffe7(int8_max_reduce_on_stream,nvshmemx_int8_max_reduce_on_stream)
CUDALIB_6728ffe7(int8_max_reducescatter_on_stream,nvshmemx_int8_max_reducescatter_on_stream)
CUDALIB_6728ffe7(int8_min_reduce_on_stream,nvshmemx_int8_min_reduce_on_stream)
CUDALIB_6728ffe7(int8_min_reducescatter_on_stream,nvshmemx_int8_min_reducescatter_on_stream)
CUDALIB_6728ffe7(int8_or_reduce_on_stream,nvshmemx_int8_or_reduce_on_stream)
CUDALIB_6728ffe7(int8_or_reducescatter_on_stream,nvshmemx_int8_or_reducescatter_on_stream)
CUDALIB_6728ffe7(int8_prod_reduce_on_stream,nvshmemx_int8_prod_reduce_on_stream)
CUDALIB_6728ffe7(int8_prod_reducescatter_on_stream,nvshmemx_int8_prod_reducescatter_on_stream)
CUDALIB_6728ffe7(int8_sum_reduce_on_stream,nvshmemx_int8_sum_reduce_on_stream)
CUDALIB_6728ffe7(int8_sum_reducescatter_on_stream,nvshmemx_int8_sum_reducescatter_on_stream)
CUDALIB_6728ffe7(int8_xor_reduce_on_stream,nvshmemx_int8_xor_reduce_on_stream)
CUDALIB_6728ffe7(int8_xor_reducescatter_on_stream,nvshmemx_int8_xor_reducescatter_on_stream)
CUDALIB_PASS(int8_broadcast, nvshmem_int8_broadcast, "nvshmem", (nvshmem_team_t team, int8_t *dest, const int8_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(int8_broadcast_on_stream, nvshmemx_int8_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, int8_t *dest, const int8_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(int8_fcollect, nvshmem_int8_fcollect, "nvshmem", (nvshmem_team_t team, int8_t *dest, const int8_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> int8_t int8_g(const int8_t *src, int pe) { auto returned = detail::found(nvshmem_int8_g(src, pe, L_...), "nvshmem", "nvshmem_int8_g"); return returned; }
template <int... L_> int8_t int8_g_on_stream(const int8_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_int8_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_int8_g_on_stream"); return returned; }
CUDALIB_e783887c(int8_get,nvshmem_int8_get)
CUDALIB_e783887c(int8_get_nbi,nvshmem_int8_get_nbi)
CUDALIB_e783887c(int8_put,nvshmem_int8_put)
CUDALIB_e783887c(int8_put_nbi,nvshmem_int8_put_nbi)
CUDALIB_f03cf2d2(int8_get_nbi_on_stream,nvshmemx_int8_get_nbi_on_stream)
CUDALIB_f03cf2d2(int8_get_on_stream,nvshmemx_int8_get_on_stream)
CUDALIB_f03cf2d2(int8_put_nbi_on_stream,nvshmemx_int8_put_nbi_on_stream)
CUDALIB_f03cf2d2(int8_put_on_stream,nvshmemx_int8_put_on_stream)
CUDALIB_ecfc16b6(int8_iget,nvshmem_int8_iget)
CUDALIB_ecfc16b6(int8_iput,nvshmem_int8_iput)
CUDALIB_a962e4b7(int8_iget_on_stream,nvshmemx_int8_iget_on_stream)
CUDALIB_a962e4b7(int8_iput_on_stream,nvshmemx_int8_iput_on_stream)
template <int... L_> void int8_p(int8_t *dest, const int8_t value, int pe) { nvshmem_int8_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_int8_p"); }
template <int... L_> void int8_p_on_stream(int8_t *dest, const int8_t value, int pe, cudaStream_t cstrm) { nvshmemx_int8_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int8_p_on_stream"); }
CUDALIB_cd13d85b(int8_put_signal_nbi_on_stream,nvshmemx_int8_put_signal_nbi_on_stream)
CUDALIB_cd13d85b(int8_put_signal_on_stream,nvshmemx_int8_put_signal_on_stream)
CUDALIB_PASS(int_alltoall, nvshmem_int_alltoall, "nvshmem", (nvshmem_team_t team, int *dest, const int *src, size_t nelems), team,dest,src,nelems)
CUDALIB_e868de0c(int_alltoall_on_stream,nvshmemx_int_alltoall_on_stream)
CUDALIB_e868de0c(int_fcollect_on_stream,nvshmemx_int_fcollect_on_stream)
CUDALIB_9e225c5f(int_atomic_add,nvshmem_int_atomic_add)
CUDALIB_9e225c5f(int_atomic_set,nvshmem_int_atomic_set)
template <int... L_> int int_atomic_compare_swap(int *dest, int cond, int value, int pe) { auto returned = detail::found(nvshmem_int_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_int_atomic_compare_swap"); return returned; }
template <int... L_> int int_atomic_fetch(const int *dest, int pe) { auto returned = detail::found(nvshmem_int_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_int_atomic_fetch"); return returned; }
CUDALIB_c148514f(int_atomic_fetch_add,nvshmem_int_atomic_fetch_add)
CUDALIB_c148514f(int_atomic_swap,nvshmem_int_atomic_swap)
template <int... L_> int int_atomic_fetch_inc(int *dest, int pe) { auto returned = detail::found(nvshmem_int_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_int_atomic_fetch_inc"); return returned; }
template <int... L_> void int_atomic_inc(int *dest, int pe) { nvshmem_int_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_int_atomic_inc"); }
CUDALIB_PASS(int_broadcast, nvshmem_int_broadcast, "nvshmem", (nvshmem_team_t team, int *dest, const int *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(int_broadcast_on_stream, nvshmemx_int_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, int *dest, const int *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(int_fcollect, nvshmem_int_fcollect, "nvshmem", (nvshmem_team_t team, int *dest, const int *src, size_t nelem), team,dest,src,nelem)
template <int... L_> int int_g(const int *src, int pe) { auto returned = detail::found(nvshmem_int_g(src, pe, L_...), "nvshmem", "nvshmem_int_g"); return returned; }
template <int... L_> int int_g_on_stream(const int *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_int_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_int_g_on_stream"); return returned; }
CUDALIB_c2943f8e(int_get,nvshmem_int_get)
CUDALIB_c2943f8e(int_get_nbi,nvshmem_int_get_nbi)
CUDALIB_c2943f8e(int_put,nvshmem_int_put)
CUDALIB_c2943f8e(int_put_nbi,nvshmem_int_put_nbi)
CUDALIB_ed07d328(int_get_nbi_on_stream,nvshmemx_int_get_nbi_on_stream)
CUDALIB_ed07d328(int_get_on_stream,nvshmemx_int_get_on_stream)
CUDALIB_ed07d328(int_put_nbi_on_stream,nvshmemx_int_put_nbi_on_stream)
CUDALIB_ed07d328(int_put_on_stream,nvshmemx_int_put_on_stream)
CUDALIB_3e430d31(int_iget,nvshmem_int_iget)
CUDALIB_3e430d31(int_iput,nvshmem_int_iput)
CUDALIB_55a9e979(int_iget_on_stream,nvshmemx_int_iget_on_stream)
CUDALIB_55a9e979(int_iput_on_stream,nvshmemx_int_iput_on_stream)
CUDALIB_8e7e8ff0(int_max_reduce,nvshmem_int_max_reduce)
CUDALIB_8e7e8ff0(int_max_reducescatter,nvshmem_int_max_reducescatter)
CUDALIB_8e7e8ff0(int_min_reduce,nvshmem_int_min_reduce)
CUDALIB_8e7e8ff0(int_min_reducescatter,nvshmem_int_min_reducescatter)
CUDALIB_8e7e8ff0(int_prod_reduce,nvshmem_int_prod_reduce)
CUDALIB_8e7e8ff0(int_prod_reducescatter,nvshmem_int_prod_reducescatter)
CUDALIB_8e7e8ff0(int_sum_reduce,nvshmem_int_sum_reduce)
CUDALIB_8e7e8ff0(int_sum_reducescatter,nvshmem_int_sum_reducescatter)
CUDALIB_bd13358f(int_max_reduce_on_stream,nvshmemx_int_max_reduce_on_stream)
CUDALIB_bd13358f(int_max_reducescatter_on_stream,nvshmemx_int_max_reducescatter_on_stream)
CUDALIB_bd13358f(int_min_reduce_on_stream,nvshmemx_int_min_reduce_on_stream)
CUDALIB_bd13358f(int_min_reducescatter_on_stream,nvshmemx_int_min_reducescatter_on_stream)
CUDALIB_bd13358f(int_prod_reduce_on_stream,nvshmemx_int_prod_reduce_on_stream)
CUDALIB_bd13358f(int_prod_reducescatter_on_stream,nvshmemx_int_prod_reducescatter_on_stream)
CUDALIB_bd13358f(int_sum_reduce_on_stream,nvshmemx_int_sum_reduce_on_stream)
CUDALIB_bd13358f(int_sum_reducescatter_on_stream,nvshmemx_int_sum_reducescatter_on_stream)
template <int... L_> void int_p(int *dest, const int value, int pe) { nvshmem_int_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_int_p"); }
template <int... L_> void int_p_on_stream(int *dest, const int value, int pe, cudaStream_t cstrm) { nvshmemx_int_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int_p_on_stream"); }
CUDALIB_fdd4cf07(int_put_signal_nbi_on_stream,nvshmemx_int_put_signal_nbi_on_stream)
CUDALIB_fdd4cf07(int_put_signal_on_stream,nvshmemx_int_put_signal_on_stream)
template <int... L_> void int_wait_until_all_on_stream(const int *ivars, size_t nelems, const int *status, int cmp, int cmp_value, cudaStream_t cstream) { nvshmemx_int_wait_until_all_on_stream(const_cast<int *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int_wait_until_all_on_stream"); }
template <int... L_> void int_wait_until_all_vector_on_stream(const int *ivars, size_t nelems, const int *status, int cmp, const int *cmp_value, cudaStream_t cstream) { nvshmemx_int_wait_until_all_vector_on_stream(const_cast<int *>(ivars), nelems, status, cmp, const_cast<int *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int_wait_until_all_vector_on_stream"); }
template <int... L_> void int_wait_until_on_stream(const int *ivar, int cmp, int cmp_value, cudaStream_t cstream) { nvshmemx_int_wait_until_on_stream(const_cast<int *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_int_wait_until_on_stream"); }
CUDALIB_PASS(long_alltoall, nvshmem_long_alltoall, "nvshmem", (nvshmem_team_t team, long *dest, const long *src, size_t nelems), team,dest,src,nelems)
CUDALIB_1cf6c9c7(long_alltoall_on_stream,nvshmemx_long_alltoall_on_stream)
CUDALIB_1cf6c9c7(long_fcollect_on_stream,nvshmemx_long_fcollect_on_stream)
CUDALIB_b3cca152(long_atomic_add,nvshmem_long_atomic_add)
CUDALIB_b3cca152(long_atomic_set,nvshmem_long_atomic_set)
template <int... L_> long long_atomic_compare_swap(long *dest, long cond, long value, int pe) { auto returned = detail::found(nvshmem_long_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_long_atomic_compare_swap"); return returned; }
template <int... L_> long long_atomic_fetch(const long *dest, int pe) { auto returned = detail::found(nvshmem_long_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_long_atomic_fetch"); return returned; }
CUDALIB_f72c264e(long_atomic_fetch_add,nvshmem_long_atomic_fetch_add)
CUDALIB_f72c264e(long_atomic_swap,nvshmem_long_atomic_swap)
template <int... L_> long long_atomic_fetch_inc(long *dest, int pe) { auto returned = detail::found(nvshmem_long_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_long_atomic_fetch_inc"); return returned; }
template <int... L_> void long_atomic_inc(long *dest, int pe) { nvshmem_long_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_long_atomic_inc"); }
CUDALIB_PASS(long_broadcast, nvshmem_long_broadcast, "nvshmem", (nvshmem_team_t team, long *dest, const long *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(long_broadcast_on_stream, nvshmemx_long_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, long *dest, const long *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(long_fcollect, nvshmem_long_fcollect, "nvshmem", (nvshmem_team_t team, long *dest, const long *src, size_t nelem), team,dest,src,nelem)
template <int... L_> long long_g(const long *src, int pe) { auto returned = detail::found(nvshmem_long_g(src, pe, L_...), "nvshmem", "nvshmem_long_g"); return returned; }
template <int... L_> long long_g_on_stream(const long *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_long_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_long_g_on_stream"); return returned; }
CUDALIB_394e9469(long_get,nvshmem_long_get)
CUDALIB_394e9469(long_get_nbi,nvshmem_long_get_nbi)
CUDALIB_394e9469(long_put,nvshmem_long_put)
CUDALIB_394e9469(long_put_nbi,nvshmem_long_put_nbi)
CUDALIB_42366b88(long_get_nbi_on_stream,nvshmemx_long_get_nbi_on_stream)
CUDALIB_42366b88(long_get_on_stream,nvshmemx_long_get_on_stream)
CUDALIB_42366b88(long_put_nbi_on_stream,nvshmemx_long_put_nbi_on_stream)
CUDALIB_42366b88(long_put_on_stream,nvshmemx_long_put_on_stream)
CUDALIB_cf7ef70a(long_iget,nvshmem_long_iget)
CUDALIB_cf7ef70a(long_iput,nvshmem_long_iput)
CUDALIB_0611efa8(long_iget_on_stream,nvshmemx_long_iget_on_stream)
CUDALIB_0611efa8(long_iput_on_stream,nvshmemx_long_iput_on_stream)
CUDALIB_fc33a5b7(long_max_reduce,nvshmem_long_max_reduce)
CUDALIB_fc33a5b7(long_max_reducescatter,nvshmem_long_max_reducescatter)
CUDALIB_fc33a5b7(long_min_reduce,nvshmem_long_min_reduce)
CUDALIB_fc33a5b7(long_min_reducescatter,nvshmem_long_min_reducescatter)
CUDALIB_fc33a5b7(long_prod_reduce,nvshmem_long_prod_reduce)
CUDALIB_fc33a5b7(long_prod_reducescatter,nvshmem_long_prod_reducescatter)
CUDALIB_fc33a5b7(long_sum_reduce,nvshmem_long_sum_reduce)
CUDALIB_fc33a5b7(long_sum_reducescatter,nvshmem_long_sum_reducescatter)
CUDALIB_2ac49b77(long_max_reduce_on_stream,nvshmemx_long_max_reduce_on_stream)
CUDALIB_2ac49b77(long_max_reducescatter_on_stream,nvshmemx_long_max_reducescatter_on_stream)
CUDALIB_2ac49b77(long_min_reduce_on_stream,nvshmemx_long_min_reduce_on_stream)
CUDALIB_2ac49b77(long_min_reducescatter_on_stream,nvshmemx_long_min_reducescatter_on_stream)
CUDALIB_2ac49b77(long_prod_reduce_on_stream,nvshmemx_long_prod_reduce_on_stream)
CUDALIB_2ac49b77(long_prod_reducescatter_on_stream,nvshmemx_long_prod_reducescatter_on_stream)
CUDALIB_2ac49b77(long_sum_reduce_on_stream,nvshmemx_long_sum_reduce_on_stream)
CUDALIB_2ac49b77(long_sum_reducescatter_on_stream,nvshmemx_long_sum_reducescatter_on_stream)
template <int... L_> void long_p(long *dest, const long value, int pe) { nvshmem_long_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_long_p"); }
template <int... L_> void long_p_on_stream(long *dest, const long value, int pe, cudaStream_t cstrm) { nvshmemx_long_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_long_p_on_stream"); }
CUDALIB_7880b62b(long_put_signal_nbi_on_stream,nvshmemx_long_put_signal_nbi_on_stream)
CUDALIB_7880b62b(long_put_signal_on_stream,nvshmemx_long_put_signal_on_stream)
template <int... L_> void long_wait_until_all_on_stream(const long *ivars, size_t nelems, const int *status, int cmp, long cmp_value, cudaStream_t cstream) { nvshmemx_long_wait_until_all_on_stream(const_cast<long *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_long_wait_until_all_on_stream"); }
template <int... L_> void long_wait_until_all_vector_on_stream(const long *ivars, size_t nelems, const int *status, int cmp, const long *cmp_value, cudaStream_t cstream) { nvshmemx_long_wait_until_all_vector_on_stream(const_cast<long *>(ivars), nelems, status, cmp, const_cast<long *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_long_wait_until_all_vector_on_stream"); }
template <int... L_> void long_wait_until_on_stream(const long *ivar, int cmp, long cmp_value, cudaStream_t cstream) { nvshmemx_long_wait_until_on_stream(const_cast<long *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_long_wait_until_on_stream"); }
CUDALIB_PASS(longlong_alltoall, nvshmem_longlong_alltoall, "nvshmem", (nvshmem_team_t team, long long *dest, const long long *src, size_t nelems), team,dest,src,nelems)
CUDALIB_a07292f9(longlong_alltoall_on_stream,nvshmemx_longlong_alltoall_on_stream)
CUDALIB_a07292f9(longlong_fcollect_on_stream,nvshmemx_longlong_fcollect_on_stream)
CUDALIB_f05fadee(longlong_atomic_add,nvshmem_longlong_atomic_add)
CUDALIB_f05fadee(longlong_atomic_set,nvshmem_longlong_atomic_set)
template <int... L_> long long longlong_atomic_compare_swap(long long *dest, long long cond, long long value, int pe) { auto returned = detail::found(nvshmem_longlong_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_longlong_atomic_compare_swap"); return returned; }
template <int... L_> long long longlong_atomic_fetch(const long long *dest, int pe) { auto returned = detail::found(nvshmem_longlong_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_longlong_atomic_fetch"); return returned; }
CUDALIB_35628512(longlong_atomic_fetch_add,nvshmem_longlong_atomic_fetch_add)
CUDALIB_35628512(longlong_atomic_swap,nvshmem_longlong_atomic_swap)
template <int... L_> long long longlong_atomic_fetch_inc(long long *dest, int pe) { auto returned = detail::found(nvshmem_longlong_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_longlong_atomic_fetch_inc"); return returned; }
template <int... L_> void longlong_atomic_inc(long long *dest, int pe) { nvshmem_longlong_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_longlong_atomic_inc"); }
CUDALIB_PASS(longlong_broadcast, nvshmem_longlong_broadcast, "nvshmem", (nvshmem_team_t team, long long *dest, const long long *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(longlong_broadcast_on_stream, nvshmemx_longlong_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, long long *dest, const long long *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(longlong_fcollect, nvshmem_longlong_fcollect, "nvshmem", (nvshmem_team_t team, long long *dest, const long long *src, size_t nelem), team,dest,src,nelem)
template <int... L_> long long longlong_g(const long long *src, int pe) { auto returned = detail::found(nvshmem_longlong_g(src, pe, L_...), "nvshmem", "nvshmem_longlong_g"); return returned; }
template <int... L_> long long longlong_g_on_stream(const long long *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_longlong_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_longlong_g_on_stream"); return returned; }
CUDALIB_2da86bdb(longlong_get,nvshmem_longlong_get)
CUDALIB_2da86bdb(longlong_get_nbi,nvshmem_longlong_get_nbi)
CUDALIB_2da86bdb(longlong_put,nvshmem_longlong_put)
CUDALIB_2da86bdb(longlong_put_nbi,nvshmem_longlong_put_nbi)
CUDALIB_ca46ac25(longlong_get_nbi_on_stream,nvshmemx_longlong_get_nbi_on_stream)
CUDALIB_ca46ac25(longlong_get_on_stream,nvshmemx_longlong_get_on_stream)
CUDALIB_ca46ac25(longlong_put_nbi_on_stream,nvshmemx_longlong_put_nbi_on_stream)
CUDALIB_ca46ac25(longlong_put_on_stream,nvshmemx_longlong_put_on_stream)
CUDALIB_02296e00(longlong_iget,nvshmem_longlong_iget)
CUDALIB_02296e00(longlong_iput,nvshmem_longlong_iput)
CUDALIB_b1b0b0d7(longlong_iget_on_stream,nvshmemx_longlong_iget_on_stream)
CUDALIB_b1b0b0d7(longlong_iput_on_stream,nvshmemx_longlong_iput_on_stream)
CUDALIB_43923a4d(longlong_max_reduce,nvshmem_longlong_max_reduce)
CUDALIB_43923a4d(longlong_max_reducescatter,nvshmem_longlong_max_reducescatter)
CUDALIB_43923a4d(longlong_min_reduce,nvshmem_longlong_min_reduce)
CUDALIB_43923a4d(longlong_min_reducescatter,nvshmem_longlong_min_reducescatter)
CUDALIB_43923a4d(longlong_prod_reduce,nvshmem_longlong_prod_reduce)
CUDALIB_43923a4d(longlong_prod_reducescatter,nvshmem_longlong_prod_reducescatter)
CUDALIB_43923a4d(longlong_sum_reduce,nvshmem_longlong_sum_reduce)
CUDALIB_43923a4d(longlong_sum_reducescatter,nvshmem_longlong_sum_reducescatter)
CUDALIB_3d3f91c8(longlong_max_reduce_on_stream,nvshmemx_longlong_max_reduce_on_stream)
CUDALIB_3d3f91c8(longlong_max_reducescatter_on_stream,nvshmemx_longlong_max_reducescatter_on_stream)
CUDALIB_3d3f91c8(longlong_min_reduce_on_stream,nvshmemx_longlong_min_reduce_on_stream)
CUDALIB_3d3f91c8(longlong_min_reducescatter_on_stream,nvshmemx_longlong_min_reducescatter_on_stream)
CUDALIB_3d3f91c8(longlong_prod_reduce_on_stream,nvshmemx_longlong_prod_reduce_on_stream)
CUDALIB_3d3f91c8(longlong_prod_reducescatter_on_stream,nvshmemx_longlong_prod_reducescatter_on_stream)
CUDALIB_3d3f91c8(longlong_sum_reduce_on_stream,nvshmemx_longlong_sum_reduce_on_stream)
CUDALIB_3d3f91c8(longlong_sum_reducescatter_on_stream,nvshmemx_longlong_sum_reducescatter_on_stream)
template <int... L_> void longlong_p(long long *dest, const long long value, int pe) { nvshmem_longlong_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_longlong_p"); }
template <int... L_> void longlong_p_on_stream(long long *dest, const long long value, int pe, cudaStream_t cstrm) { nvshmemx_longlong_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_longlong_p_on_stream"); }
CUDALIB_8a0c6d3b(longlong_put_signal_nbi_on_stream,nvshmemx_longlong_put_signal_nbi_on_stream)
CUDALIB_8a0c6d3b(longlong_put_signal_on_stream,nvshmemx_longlong_put_signal_on_stream)
template <int... L_> void longlong_wait_until_all_on_stream(const long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value, cudaStream_t cstream) { nvshmemx_longlong_wait_until_all_on_stream(const_cast<long long *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_longlong_wait_until_all_on_stream"); }
template <int... L_> void longlong_wait_until_all_vector_on_stream(const long long *ivars, size_t nelems, const int *status, int cmp, const long long *cmp_value, cudaStream_t cstream) { nvshmemx_longlong_wait_until_all_vector_on_stream(const_cast<long long *>(ivars), nelems, status, cmp, const_cast<long long *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_longlong_wait_until_all_vector_on_stream"); }
template <int... L_> void longlong_wait_until_on_stream(const long long *ivar, int cmp, long long cmp_value, cudaStream_t cstream) { nvshmemx_longlong_wait_until_on_stream(const_cast<long long *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_longlong_wait_until_on_stream"); }
template <int... L_> void * malloc(size_t size) { auto returned = detail::not_null(nvshmem_malloc(size, L_...), "nvshmem", "nvshmem_malloc"); return returned; }
template <int... L_> void * mc_ptr(nvshmem_team_t team, const void *ptr) { auto returned = detail::found(nvshmemx_mc_ptr(team, ptr, L_...), "nvshmem", "nvshmemx_mc_ptr"); return returned; }
template <int... L_> void * ptr(const void *ptr, int pe) { auto returned = detail::found(nvshmem_ptr(ptr, pe, L_...), "nvshmem", "nvshmem_ptr"); return returned; }
CUDALIB_PASS(ptrdiff_alltoall, nvshmem_ptrdiff_alltoall, "nvshmem", (nvshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_a03ecafb(ptrdiff_alltoall_on_stream,nvshmemx_ptrdiff_alltoall_on_stream)
CUDALIB_a03ecafb(ptrdiff_fcollect_on_stream,nvshmemx_ptrdiff_fcollect_on_stream)
CUDALIB_27cbcbe8(ptrdiff_atomic_add,nvshmem_ptrdiff_atomic_add)
CUDALIB_27cbcbe8(ptrdiff_atomic_set,nvshmem_ptrdiff_atomic_set)
template <int... L_> ptrdiff_t ptrdiff_atomic_compare_swap(ptrdiff_t *dest, ptrdiff_t cond, ptrdiff_t value, int pe) { auto returned = detail::found(nvshmem_ptrdiff_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_ptrdiff_atomic_compare_swap"); return returned; }
template <int... L_> ptrdiff_t ptrdiff_atomic_fetch(const ptrdiff_t *dest, int pe) { auto returned = detail::found(nvshmem_ptrdiff_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_ptrdiff_atomic_fetch"); return returned; }
CUDALIB_17706ce2(ptrdiff_atomic_fetch_add,nvshmem_ptrdiff_atomic_fetch_add)
CUDALIB_17706ce2(ptrdiff_atomic_swap,nvshmem_ptrdiff_atomic_swap)
template <int... L_> ptrdiff_t ptrdiff_atomic_fetch_inc(ptrdiff_t *dest, int pe) { auto returned = detail::found(nvshmem_ptrdiff_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_ptrdiff_atomic_fetch_inc"); return returned; }
template <int... L_> void ptrdiff_atomic_inc(ptrdiff_t *dest, int pe) { nvshmem_ptrdiff_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_ptrdiff_atomic_inc"); }
CUDALIB_PASS(ptrdiff_broadcast, nvshmem_ptrdiff_broadcast, "nvshmem", (nvshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(ptrdiff_broadcast_on_stream, nvshmemx_ptrdiff_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(ptrdiff_fcollect, nvshmem_ptrdiff_fcollect, "nvshmem", (nvshmem_team_t team, ptrdiff_t *dest, const ptrdiff_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> ptrdiff_t ptrdiff_g(const ptrdiff_t *src, int pe) { auto returned = detail::found(nvshmem_ptrdiff_g(src, pe, L_...), "nvshmem", "nvshmem_ptrdiff_g"); return returned; }
template <int... L_> ptrdiff_t ptrdiff_g_on_stream(const ptrdiff_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_ptrdiff_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_ptrdiff_g_on_stream"); return returned; }
CUDALIB_2a9684d3(ptrdiff_get,nvshmem_ptrdiff_get)
CUDALIB_2a9684d3(ptrdiff_get_nbi,nvshmem_ptrdiff_get_nbi)
CUDALIB_2a9684d3(ptrdiff_put,nvshmem_ptrdiff_put)
CUDALIB_2a9684d3(ptrdiff_put_nbi,nvshmem_ptrdiff_put_nbi)
CUDALIB_b8997803(ptrdiff_get_nbi_on_stream,nvshmemx_ptrdiff_get_nbi_on_stream)
CUDALIB_b8997803(ptrdiff_get_on_stream,nvshmemx_ptrdiff_get_on_stream)
CUDALIB_b8997803(ptrdiff_put_nbi_on_stream,nvshmemx_ptrdiff_put_nbi_on_stream)
CUDALIB_b8997803(ptrdiff_put_on_stream,nvshmemx_ptrdiff_put_on_stream)
CUDALIB_87e06371(ptrdiff_iget,nvshmem_ptrdiff_iget)
CUDALIB_87e06371(ptrdiff_iput,nvshmem_ptrdiff_iput)
CUDALIB_0d150840(ptrdiff_iget_on_stream,nvshmemx_ptrdiff_iget_on_stream)
CUDALIB_0d150840(ptrdiff_iput_on_stream,nvshmemx_ptrdiff_iput_on_stream)
template <int... L_> void ptrdiff_p(ptrdiff_t *dest, const ptrdiff_t value, int pe) { nvshmem_ptrdiff_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_ptrdiff_p"); }
template <int... L_> void ptrdiff_p_on_stream(ptrdiff_t *dest, const ptrdiff_t value, int pe, cudaStream_t cstrm) { nvshmemx_ptrdiff_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ptrdiff_p_on_stream"); }
CUDALIB_2a54c706(ptrdiff_put_signal_nbi_on_stream,nvshmemx_ptrdiff_put_signal_nbi_on_stream)
CUDALIB_2a54c706(ptrdiff_put_signal_on_stream,nvshmemx_ptrdiff_put_signal_on_stream)
template <int... L_> void ptrdiff_wait_until_all_on_stream(const ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t cmp_value, cudaStream_t cstream) { nvshmemx_ptrdiff_wait_until_all_on_stream(const_cast<ptrdiff_t *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ptrdiff_wait_until_all_on_stream"); }
template <int... L_> void ptrdiff_wait_until_all_vector_on_stream(const ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, const ptrdiff_t *cmp_value, cudaStream_t cstream) { nvshmemx_ptrdiff_wait_until_all_vector_on_stream(const_cast<ptrdiff_t *>(ivars), nelems, status, cmp, const_cast<ptrdiff_t *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ptrdiff_wait_until_all_vector_on_stream"); }
template <int... L_> void ptrdiff_wait_until_on_stream(const ptrdiff_t *ivar, int cmp, ptrdiff_t cmp_value, cudaStream_t cstream) { nvshmemx_ptrdiff_wait_until_on_stream(const_cast<ptrdiff_t *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ptrdiff_wait_until_on_stream"); }
CUDALIB_b37fa1e4(put128_signal_nbi_on_stream,nvshmemx_put128_signal_nbi_on_stream)
CUDALIB_b37fa1e4(put128_signal_on_stream,nvshmemx_put128_signal_on_stream)
CUDALIB_b37fa1e4(put16_signal_nbi_on_stream,nvshmemx_put16_signal_nbi_on_stream)
CUDALIB_b37fa1e4(put16_signal_on_stream,nvshmemx_put16_signal_on_stream)
CUDALIB_b37fa1e4(put32_signal_nbi_on_stream,nvshmemx_put32_signal_nbi_on_stream)
CUDALIB_b37fa1e4(put32_signal_on_stream,nvshmemx_put32_signal_on_stream)
CUDALIB_b37fa1e4(put64_signal_nbi_on_stream,nvshmemx_put64_signal_nbi_on_stream)
CUDALIB_b37fa1e4(put64_signal_on_stream,nvshmemx_put64_signal_on_stream)
CUDALIB_b37fa1e4(put8_signal_nbi_on_stream,nvshmemx_put8_signal_nbi_on_stream)
CUDALIB_b37fa1e4(put8_signal_on_stream,nvshmemx_put8_signal_on_stream)
CUDALIB_b79ea08c(putmem_signal_nbi_on_stream,nvshmemx_putmem_signal_nbi_on_stream)
CUDALIB_b79ea08c(putmem_signal_on_stream,nvshmemx_putmem_signal_on_stream)
template <int... L_> std::vector<nvshmemx_qp_handle_t> qp_create(int num_qps) { nvshmemx_qp_handle_t * out_qp_array{}; detail::checked(nvshmemx_qp_create(num_qps, &out_qp_array, L_...), "nvshmem", "nvshmemx_qp_create"); return detail::copy_of<std::vector<nvshmemx_qp_handle_t>>(out_qp_array, num_qps); }
template <int... L_> int query_thread() { int provided{}; nvshmem_query_thread(&provided, L_...); detail::throw_if_missing("nvshmem", "nvshmem_query_thread"); return provided; }
template <int... L_> int region_is_active(uint32_t hints) { int active{}; detail::checked(nvshmemx_region_is_active(hints, &active, L_...), "nvshmem", "nvshmemx_region_is_active"); return active; }
template <int... L_> nvshmemx_region_handle_t region_start(const nvshmemx_region_attrs_t *attrs) { nvshmemx_region_handle_t handle{}; detail::checked(nvshmemx_region_start(&handle, attrs, L_...), "nvshmem", "nvshmemx_region_start"); return handle; }
CUDALIB_PASS(region_stop, nvshmemx_region_stop, "nvshmem", (nvshmemx_region_handle_t handle), handle)
CUDALIB_PASS(schar_alltoall, nvshmem_schar_alltoall, "nvshmem", (nvshmem_team_t team, signed char *dest, const signed char *src, size_t nelems), team,dest,src,nelems)
CUDALIB_c4c24755(schar_alltoall_on_stream,nvshmemx_schar_alltoall_on_stream)
CUDALIB_c4c24755(schar_fcollect_on_stream,nvshmemx_schar_fcollect_on_stream)
CUDALIB_PASS(schar_broadcast, nvshmem_schar_broadcast, "nvshmem", (nvshmem_team_t team, signed char *dest, const signed char *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(schar_broadcast_on_stream, nvshmemx_schar_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, signed char *dest, const signed char *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(schar_fcollect, nvshmem_schar_fcollect, "nvshmem", (nvshmem_team_t team, signed char *dest, const signed char *src, size_t nelem), team,dest,src,nelem)
template <int... L_> signed char schar_g(const signed char *src, int pe) { auto returned = detail::found(nvshmem_schar_g(src, pe, L_...), "nvshmem", "nvshmem_schar_g"); return returned; }
template <int... L_> signed char schar_g_on_stream(const signed char *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_schar_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_schar_g_on_stream"); return returned; }
CUDALIB_141c6fd5(schar_get,nvshmem_schar_get)
CUDALIB_141c6fd5(schar_get_nbi,nvshmem_schar_get_nbi)
CUDALIB_141c6fd5(schar_put,nvshmem_schar_put)
CUDALIB_141c6fd5(schar_put_nbi,nvshmem_schar_put_nbi)
CUDALIB_7f1781a1(schar_get_nbi_on_stream,nvshmemx_schar_get_nbi_on_stream)
CUDALIB_7f1781a1(schar_get_on_stream,nvshmemx_schar_get_on_stream)
CUDALIB_7f1781a1(schar_put_nbi_on_stream,nvshmemx_schar_put_nbi_on_stream)
CUDALIB_7f1781a1(schar_put_on_stream,nvshmemx_schar_put_on_stream)
CUDALIB_f8173554(schar_iget,nvshmem_schar_iget)
CUDALIB_f8173554(schar_iput,nvshmem_schar_iput)
CUDALIB_42b0ca1a(schar_iget_on_stream,nvshmemx_schar_iget_on_stream)
CUDALIB_42b0ca1a(schar_iput_on_stream,nvshmemx_schar_iput_on_stream)
CUDALIB_3f410e8b(schar_max_reduce,nvshmem_schar_max_reduce)
CUDALIB_3f410e8b(schar_max_reducescatter,nvshmem_schar_max_reducescatter)
CUDALIB_3f410e8b(schar_min_reduce,nvshmem_schar_min_reduce)
CUDALIB_3f410e8b(schar_min_reducescatter,nvshmem_schar_min_reducescatter)
CUDALIB_3f410e8b(schar_prod_reduce,nvshmem_schar_prod_reduce)
CUDALIB_3f410e8b(schar_prod_reducescatter,nvshmem_schar_prod_reducescatter)
CUDALIB_3f410e8b(schar_sum_reduce,nvshmem_schar_sum_reduce)
CUDALIB_3f410e8b(schar_sum_reducescatter,nvshmem_schar_sum_reducescatter)
CUDALIB_66407f1c(schar_max_reduce_on_stream,nvshmemx_schar_max_reduce_on_stream)
CUDALIB_66407f1c(schar_max_reducescatter_on_stream,nvshmemx_schar_max_reducescatter_on_stream)
CUDALIB_66407f1c(schar_min_reduce_on_stream,nvshmemx_schar_min_reduce_on_stream)
CUDALIB_66407f1c(schar_min_reducescatter_on_stream,nvshmemx_schar_min_reducescatter_on_stream)
CUDALIB_66407f1c(schar_prod_reduce_on_stream,nvshmemx_schar_prod_reduce_on_stream)
CUDALIB_66407f1c(schar_prod_reducescatter_on_stream,nvshmemx_schar_prod_reducescatter_on_stream)
CUDALIB_66407f1c(schar_sum_reduce_on_stream,nvshmemx_schar_sum_reduce_on_stream)
CUDALIB_66407f1c(schar_sum_reducescatter_on_stream,nvshmemx_schar_sum_reducescatter_on_stream)
template <int... L_> void schar_p(signed char *dest, const signed char value, int pe) { nvshmem_schar_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_schar_p"); }
template <int... L_> void schar_p_on_stream(signed char *dest, const signed char value, int pe, cudaStream_t cstrm) { nvshmemx_schar_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_schar_p_on_stream"); }
CUDALIB_214b0ad1(schar_put_signal_nbi_on_stream,nvshmemx_schar_put_signal_nbi_on_stream)
CUDALIB_214b0ad1(schar_put_signal_on_stream,nvshmemx_schar_put_signal_on_stream)
CUDALIB_PASS(set_attr_mpi_comm_args, nvshmemx_set_attr_mpi_comm_args, "nvshmem", (void *mpi_comm, nvshmemx_init_attr_t *nvshmem_attr), mpi_comm,nvshmem_attr)
CUDALIB_PASS(set_attr_uniqueid_args, nvshmemx_set_attr_uniqueid_args, "nvshmem", (const int myrank, const int nranks, const nvshmemx_uniqueid_t *uniqueid, nvshmemx_init_attr_t *attr), myrank,nranks,uniqueid,attr)
CUDALIB_PASS(short_alltoall, nvshmem_short_alltoall, "nvshmem", (nvshmem_team_t team, short *dest, const short *src, size_t nelems), team,dest,src,nelems)
CUDALIB_52ef2b48(short_alltoall_on_stream,nvshmemx_short_alltoall_on_stream)
CUDALIB_52ef2b48(short_fcollect_on_stream,nvshmemx_short_fcollect_on_stream)
CUDALIB_PASS(short_broadcast, nvshmem_short_broadcast, "nvshmem", (nvshmem_team_t team, short *dest, const short *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(short_broadcast_on_stream, nvshmemx_short_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, short *dest, const short *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(short_fcollect, nvshmem_short_fcollect, "nvshmem", (nvshmem_team_t team, short *dest, const short *src, size_t nelem), team,dest,src,nelem)
template <int... L_> short short_g(const short *src, int pe) { auto returned = detail::found(nvshmem_short_g(src, pe, L_...), "nvshmem", "nvshmem_short_g"); return returned; }
template <int... L_> short short_g_on_stream(const short *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_short_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_short_g_on_stream"); return returned; }
CUDALIB_3d5c29a8(short_get,nvshmem_short_get)
CUDALIB_3d5c29a8(short_get_nbi,nvshmem_short_get_nbi)
CUDALIB_3d5c29a8(short_put,nvshmem_short_put)
CUDALIB_3d5c29a8(short_put_nbi,nvshmem_short_put_nbi)
CUDALIB_e3a0c366(short_get_nbi_on_stream,nvshmemx_short_get_nbi_on_stream)
CUDALIB_e3a0c366(short_get_on_stream,nvshmemx_short_get_on_stream)
CUDALIB_e3a0c366(short_put_nbi_on_stream,nvshmemx_short_put_nbi_on_stream)
CUDALIB_e3a0c366(short_put_on_stream,nvshmemx_short_put_on_stream)
CUDALIB_b2cfbd8d(short_iget,nvshmem_short_iget)
CUDALIB_b2cfbd8d(short_iput,nvshmem_short_iput)
CUDALIB_73566012(short_iget_on_stream,nvshmemx_short_iget_on_stream)
CUDALIB_73566012(short_iput_on_stream,nvshmemx_short_iput_on_stream)
CUDALIB_80d3330f(short_max_reduce,nvshmem_short_max_reduce)
CUDALIB_80d3330f(short_max_reducescatter,nvshmem_short_max_reducescatter)
CUDALIB_80d3330f(short_min_reduce,nvshmem_short_min_reduce)
CUDALIB_80d3330f(short_min_reducescatter,nvshmem_short_min_reducescatter)
CUDALIB_80d3330f(short_prod_reduce,nvshmem_short_prod_reduce)
CUDALIB_80d3330f(short_prod_reducescatter,nvshmem_short_prod_reducescatter)
CUDALIB_80d3330f(short_sum_reduce,nvshmem_short_sum_reduce)
CUDALIB_80d3330f(short_sum_reducescatter,nvshmem_short_sum_reducescatter)
CUDALIB_8417be45(short_max_reduce_on_stream,nvshmemx_short_max_reduce_on_stream)
CUDALIB_8417be45(short_max_reducescatter_on_stream,nvshmemx_short_max_reducescatter_on_stream)
CUDALIB_8417be45(short_min_reduce_on_stream,nvshmemx_short_min_reduce_on_stream)
CUDALIB_8417be45(short_min_reducescatter_on_stream,nvshmemx_short_min_reducescatter_on_stream)
CUDALIB_8417be45(short_prod_reduce_on_stream,nvshmemx_short_prod_reduce_on_stream)
CUDALIB_8417be45(short_prod_reducescatter_on_stream,nvshmemx_short_prod_reducescatter_on_stream)
CUDALIB_8417be45(short_sum_reduce_on_stream,nvshmemx_short_sum_reduce_on_stream)
CUDALIB_8417be45(short_sum_reducescatter_on_stream,nvshmemx_short_sum_reducescatter_on_stream)
template <int... L_> void short_p(short *dest, const short value, int pe) { nvshmem_short_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_short_p"); }
template <int... L_> void short_p_on_stream(short *dest, const short value, int pe, cudaStream_t cstrm) { nvshmemx_short_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_short_p_on_stream"); }
CUDALIB_e17fa008(short_put_signal_nbi_on_stream,nvshmemx_short_put_signal_nbi_on_stream)
CUDALIB_e17fa008(short_put_signal_on_stream,nvshmemx_short_put_signal_on_stream)
template <int... L_> void short_wait_until_all_on_stream(const short *ivars, size_t nelems, const int *status, int cmp, short cmp_value, cudaStream_t cstream) { nvshmemx_short_wait_until_all_on_stream(const_cast<short *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_short_wait_until_all_on_stream"); }
template <int... L_> void short_wait_until_all_vector_on_stream(const short *ivars, size_t nelems, const int *status, int cmp, const short *cmp_value, cudaStream_t cstream) { nvshmemx_short_wait_until_all_vector_on_stream(const_cast<short *>(ivars), nelems, status, cmp, const_cast<short *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_short_wait_until_all_vector_on_stream"); }
template <int... L_> void short_wait_until_on_stream(const short *ivar, int cmp, short cmp_value, cudaStream_t cstream) { nvshmemx_short_wait_until_on_stream(const_cast<short *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_short_wait_until_on_stream"); }
template <int... L_> void signal_counted_reset(uint64_t *signal_addr) { nvshmemx_signal_counted_reset(signal_addr, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_signal_counted_reset"); }
template <int... L_> uint64_t signal_fetch(const uint64_t *sig_addr) { auto returned = detail::found(nvshmem_signal_fetch(const_cast<uint64_t *>(sig_addr), L_...), "nvshmem", "nvshmem_signal_fetch"); return returned; }
template <int... L_> void signal_op_on_stream(uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm) { nvshmemx_signal_op_on_stream(sig_addr, signal, sig_op, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_signal_op_on_stream"); }
template <int... L_> void signal_wait_until_on_stream(const uint64_t *sig_addr, int cmp, uint64_t cmp_value, cudaStream_t cstream) { nvshmemx_signal_wait_until_on_stream(const_cast<uint64_t *>(sig_addr), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_signal_wait_until_on_stream"); }
CUDALIB_PASS(size_alltoall, nvshmem_size_alltoall, "nvshmem", (nvshmem_team_t team, size_t *dest, const size_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_13918139(size_alltoall_on_stream,nvshmemx_size_alltoall_on_stream)
CUDALIB_13918139(size_fcollect_on_stream,nvshmemx_size_fcollect_on_stream)
CUDALIB_815297b7(size_and_reduce,nvshmem_size_and_reduce)
CUDALIB_815297b7(size_and_reducescatter,nvshmem_size_and_reducescatter)
CUDALIB_815297b7(size_max_reduce,nvshmem_size_max_reduce)
CUDALIB_815297b7(size_max_reducescatter,nvshmem_size_max_reducescatter)
CUDALIB_815297b7(size_min_reduce,nvshmem_size_min_reduce)
CUDALIB_815297b7(size_min_reducescatter,nvshmem_size_min_reducescatter)
CUDALIB_815297b7(size_or_reduce,nvshmem_size_or_reduce)
CUDALIB_815297b7(size_or_reducescatter,nvshmem_size_or_reducescatter)
CUDALIB_815297b7(size_prod_reduce,nvshmem_size_prod_reduce)
CUDALIB_815297b7(size_prod_reducescatter,nvshmem_size_prod_reducescatter)
CUDALIB_815297b7(size_sum_reduce,nvshmem_size_sum_reduce)
CUDALIB_815297b7(size_sum_reducescatter,nvshmem_size_sum_reducescatter)
CUDALIB_815297b7(size_xor_reduce,nvshmem_size_xor_reduce)
CUDALIB_815297b7(size_xor_reducescatter,nvshmem_size_xor_reducescatter)
CUDALIB_6b15fd09(size_and_reduce_on_stream,nvshmemx_size_and_reduce_on_stream)
CUDALIB_6b15fd09(size_and_reducescatter_on_stream,nvshmemx_size_and_reducescatter_on_stream)
CUDALIB_6b15fd09(size_max_reduce_on_stream,nvshmemx_size_max_reduce_on_stream)
CUDALIB_6b15fd09(size_max_reducescatter_on_stream,nvshmemx_size_max_reducescatter_on_stream)
CUDALIB_6b15fd09(size_min_reduce_on_stream,nvshmemx_size_min_reduce_on_stream)
CUDALIB_6b15fd09(size_min_reducescatter_on_stream,nvshmemx_size_min_reducescatter_on_stream)
CUDALIB_6b15fd09(size_or_reduce_on_stream,nvshmemx_size_or_reduce_on_stream)
CUDALIB_6b15fd09(size_or_reducescatter_on_stream,nvshmemx_size_or_reducescatter_on_stream)
CUDALIB_6b15fd09(size_prod_reduce_on_stream,nvshmemx_size_prod_reduce_on_stream)
CUDALIB_6b15fd09(size_prod_reducescatter_on_stream,nvshmemx_size_prod_reducescatter_on_stream)
CUDALIB_6b15fd09(size_sum_reduce_on_stream,nvshmemx_size_sum_reduce_on_stream)
CUDALIB_6b15fd09(size_sum_reducescatter_on_stream,nvshmemx_size_sum_reducescatter_on_stream)
CUDALIB_6b15fd09(size_xor_reduce_on_stream,nvshmemx_size_xor_reduce_on_stream)
CUDALIB_6b15fd09(size_xor_reducescatter_on_stream,nvshmemx_size_xor_reducescatter_on_stream)
CUDALIB_89ac2326(size_atomic_add,nvshmem_size_atomic_add)
CUDALIB_89ac2326(size_atomic_set,nvshmem_size_atomic_set)
template <int... L_> size_t size_atomic_compare_swap(size_t *dest, size_t cond, size_t value, int pe) { auto returned = detail::found(nvshmem_size_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_size_atomic_compare_swap"); return returned; }
template <int... L_> size_t size_atomic_fetch(const size_t *dest, int pe) { auto returned = detail::found(nvshmem_size_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_size_atomic_fetch"); return returned; }
CUDALIB_32ad611e(size_atomic_fetch_add,nvshmem_size_atomic_fetch_add)
CUDALIB_32ad611e(size_atomic_swap,nvshmem_size_atomic_swap)
template <int... L_> size_t size_atomic_fetch_inc(size_t *dest, int pe) { auto returned = detail::found(nvshmem_size_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_size_atomic_fetch_inc"); return returned; }
template <int... L_> void size_atomic_inc(size_t *dest, int pe) { nvshmem_size_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_size_atomic_inc"); }
CUDALIB_PASS(size_broadcast, nvshmem_size_broadcast, "nvshmem", (nvshmem_team_t team, size_t *dest, const size_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(size_broadcast_on_stream, nvshmemx_size_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, size_t *dest, const size_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(size_fcollect, nvshmem_size_fcollect, "nvshmem", (nvshmem_team_t team, size_t *dest, const size_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> size_t size_g(const size_t *src, int pe) { auto returned = detail::found(nvshmem_size_g(src, pe, L_...), "nvshmem", "nvshmem_size_g"); return returned; }
template <int... L_> size_t size_g_on_stream(const size_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_size_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_size_g_on_stream"); return returned; }
CUDALIB_8001900c(size_get,nvshmem_size_get)
CUDALIB_8001900c(size_get_nbi,nvshmem_size_get_nbi)
CUDALIB_8001900c(size_put,nvshmem_size_put)
CUDALIB_8001900c(size_put_nbi,nvshmem_size_put_nbi)
CUDALIB_12cff18d(size_get_nbi_on_stream,nvshmemx_size_get_nbi_on_stream)
CUDALIB_12cff18d(size_get_on_stream,nvshmemx_size_get_on_stream)
CUDALIB_12cff18d(size_put_nbi_on_stream,nvshmemx_size_put_nbi_on_stream)
CUDALIB_12cff18d(size_put_on_stream,nvshmemx_size_put_on_stream)
CUDALIB_71657103(size_iget,nvshmem_size_iget)
CUDALIB_71657103(size_iput,nvshmem_size_iput)
CUDALIB_1439f11b(size_iget_on_stream,nvshmemx_size_iget_on_stream)
CUDALIB_1439f11b(size_iput_on_stream,nvshmemx_size_iput_on_stream)
template <int... L_> void size_p(size_t *dest, const size_t value, int pe) { nvshmem_size_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_size_p"); }
template <int... L_> void size_p_on_stream(size_t *dest, const size_t value, int pe, cudaStream_t cstrm) { nvshmemx_size_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_size_p_on_stream"); }
CUDALIB_3a712012(size_put_signal_nbi_on_stream,nvshmemx_size_put_signal_nbi_on_stream)
CUDALIB_3a712012(size_put_signal_on_stream,nvshmemx_size_put_signal_on_stream)
template <int... L_> void size_wait_until_all_on_stream(const size_t *ivars, size_t nelems, const int *status, int cmp, size_t cmp_value, cudaStream_t cstream) { nvshmemx_size_wait_until_all_on_stream(const_cast<size_t *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_size_wait_until_all_on_stream"); }
template <int... L_> void size_wait_until_all_vector_on_stream(const size_t *ivars, size_t nelems, const int *status, int cmp, const size_t *cmp_value, cudaStream_t cstream) { nvshmemx_size_wait_until_all_vector_on_stream(const_cast<size_t *>(ivars), nelems, status, cmp, const_cast<size_t *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_size_wait_until_all_vector_on_stream"); }
template <int... L_> void size_wait_until_on_stream(const size_t *ivar, int cmp, size_t cmp_value, cudaStream_t cstream) { nvshmemx_size_wait_until_on_stream(const_cast<size_t *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_size_wait_until_on_stream"); }
template <int... L_> void team_destroy(detail::Ending<nvshmem_team_t> team) { nvshmem_team_destroy(team.raw, L_...); detail::throw_if_missing("nvshmem", "nvshmem_team_destroy"); }
template <int... L_> nvshmem_team_config_t team_get_config(nvshmem_team_t team) { nvshmem_team_config_t config{}; detail::start_with(config, "\100\000\002\000\000\000\000\000\377\377\377\377\377\377\377\377"); nvshmem_team_get_config(team, &config, L_...); detail::throw_if_missing("nvshmem", "nvshmem_team_get_config"); return config; }
template <int... L_> nvshmemx_team_uniqueid_t team_get_uniqueid() { nvshmemx_team_uniqueid_t uniqueid{}; detail::checked(nvshmemx_team_get_uniqueid(&uniqueid, L_...), "nvshmem", "nvshmemx_team_get_uniqueid"); return uniqueid; }
template <int... L_> Owned<nvshmem_team_t> team_init(nvshmem_team_config_t *config, long config_mask, int npes, int pe_idx_in_team) { nvshmem_team_t team{}; detail::checked(nvshmemx_team_init(&team, config, config_mask, npes, pe_idx_in_team, L_...), "nvshmem", "nvshmemx_team_init"); return Owned<nvshmem_team_t>(team, [](auto handle) { nvshmem_team_destroy(handle); }); }
CUDALIB_5b2ea824(team_my_pe,nvshmem_team_my_pe)
CUDALIB_5b2ea824(team_n_pes,nvshmem_team_n_pes)
template <int... L_> auto team_split_2d(nvshmem_team_t parent_team, int xrange, const nvshmem_team_config_t *xaxis_config, long xaxis_mask, const nvshmem_team_config_t *yaxis_config, long yaxis_mask) { nvshmem_team_t xaxis_team{}; nvshmem_team_t yaxis_team{}; detail::checked(nvshmem_team_split_2d(parent_team, xrange, xaxis_config, xaxis_mask, &xaxis_team, yaxis_config, yaxis_mask, &yaxis_team, L_...), "nvshmem", "nvshmem_team_split_2d"); struct Outputs { Owned<nvshmem_team_t> xaxis_team; Owned<nvshmem_team_t> yaxis_team; }; return Outputs{Owned<nvshmem_team_t>(xaxis_team, [](auto handle) { nvshmem_team_destroy(handle); }), Owned<nvshmem_team_t>(yaxis_team, [](auto handle) { nvshmem_team_destroy(handle); })}; }
template <int... L_> Owned<nvshmem_team_t> team_split_strided(nvshmem_team_t parent_team, int PE_start, int PE_stride, int PE_size, const nvshmem_team_config_t *config, long config_mask) { nvshmem_team_t new_team{}; detail::checked(nvshmem_team_split_strided(parent_team, PE_start, PE_stride, PE_size, config, config_mask, &new_team, L_...), "nvshmem", "nvshmem_team_split_strided"); return Owned<nvshmem_team_t>(new_team, [](auto handle) { nvshmem_team_destroy(handle); }); }
template <int... L_> int team_translate_pe(nvshmem_team_t src_team, int src_pe, nvshmem_team_t dest_team) { auto returned = detail::found(nvshmem_team_translate_pe(src_team, src_pe, dest_team, L_...), "nvshmem", "nvshmem_team_translate_pe"); return returned; }
CUDALIB_PASS(uchar_alltoall, nvshmem_uchar_alltoall, "nvshmem", (nvshmem_team_t team, unsigned char *dest, const unsigned char *src, size_t nelems), team,dest,src,nelems)
CUDALIB_aa2ca00a(uchar_alltoall_on_stream,nvshmemx_uchar_alltoall_on_stream)
CUDALIB_aa2ca00a(uchar_fcollect_on_stream,nvshmemx_uchar_fcollect_on_stream)
CUDALIB_7c09059b(uchar_and_reduce,nvshmem_uchar_and_reduce)
CUDALIB_7c09059b(uchar_and_reducescatter,nvshmem_uchar_and_reducescatter)
CUDALIB_7c09059b(uchar_max_reduce,nvshmem_uchar_max_reduce)
CUDALIB_7c09059b(uchar_max_reducescatter,nvshmem_uchar_max_reducescatter)
CUDALIB_7c09059b(uchar_min_reduce,nvshmem_uchar_min_reduce)
CUDALIB_7c09059b(uchar_min_reducescatter,nvshmem_uchar_min_reducescatter)
CUDALIB_7c09059b(uchar_or_reduce,nvshmem_uchar_or_reduce)
CUDALIB_7c09059b(uchar_or_reducescatter,nvshmem_uchar_or_reducescatter)
CUDALIB_7c09059b(uchar_prod_reduce,nvshmem_uchar_prod_reduce)
CUDALIB_7c09059b(uchar_prod_reducescatter,nvshmem_uchar_prod_reducescatter)
CUDALIB_7c09059b(uchar_sum_reduce,nvshmem_uchar_sum_reduce)
CUDALIB_7c09059b(uchar_sum_reducescatter,nvshmem_uchar_sum_reducescatter)
CUDALIB_7c09059b(uchar_xor_reduce,nvshmem_uchar_xor_reduce)
CUDALIB_7c09059b(uchar_xor_reducescatter,nvshmem_uchar_xor_reducescatter)
CUDALIB_d7fd02e9(uchar_and_reduce_on_stream,nvshmemx_uchar_and_reduce_on_stream)
CUDALIB_d7fd02e9(uchar_and_reducescatter_on_stream,nvshmemx_uchar_and_reducescatter_on_stream)
CUDALIB_d7fd02e9(uchar_max_reduce_on_stream,nvshmemx_uchar_max_reduce_on_stream)
CUDALIB_d7fd02e9(uchar_max_reducescatter_on_stream,nvshmemx_uchar_max_reducescatter_on_stream)
CUDALIB_d7fd02e9(uchar_min_reduce_on_stream,nvshmemx_uchar_min_reduce_on_stream)
CUDALIB_d7fd02e9(uchar_min_reducescatter_on_stream,nvshmemx_uchar_min_reducescatter_on_stream)
CUDALIB_d7fd02e9(uchar_or_reduce_on_stream,nvshmemx_uchar_or_reduce_on_stream)
CUDALIB_d7fd02e9(uchar_or_reducescatter_on_stream,nvshmemx_uchar_or_reducescatter_on_stream)
CUDALIB_d7fd02e9(uchar_prod_reduce_on_stream,nvshmemx_uchar_prod_reduce_on_stream)
CUDALIB_d7fd02e9(uchar_prod_reducescatter_on_stream,nvshmemx_uchar_prod_reducescatter_on_stream)
CUDALIB_d7fd02e9(uchar_sum_reduce_on_stream,nvshmemx_uchar_sum_reduce_on_stream)
CUDALIB_d7fd02e9(uchar_sum_reducescatter_on_stream,nvshmemx_uchar_sum_reducescatter_on_stream)
CUDALIB_d7fd02e9(uchar_xor_reduce_on_stream,nvshmemx_uchar_xor_reduce_on_stream)
CUDALIB_d7fd02e9(uchar_xor_reducescatter_on_stream,nvshmemx_uchar_xor_reducescatter_on_stream)
CUDALIB_PASS(uchar_broadcast, nvshmem_uchar_broadcast, "nvshmem", (nvshmem_team_t team, unsigned char *dest, const unsigned char *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(uchar_broadcast_on_stream, nvshmemx_uchar_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, unsigned char *dest, const unsigned char *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(uchar_fcollect, nvshmem_uchar_fcollect, "nvshmem", (nvshmem_team_t team, unsigned char *dest, const unsigned char *src, size_t nelem), team,dest,src,nelem)
template <int... L_> unsigned char uchar_g(const unsigned char *src, int pe) { auto returned = detail::found(nvshmem_uchar_g(src, pe, L_...), "nvshmem", "nvshmem_uchar_g"); return returned; }
template <int... L_> unsigned char uchar_g_on_stream(const unsigned char *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_uchar_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_uchar_g_on_stream"); return returned; }
CUDALIB_48d8395f(uchar_get,nvshmem_uchar_get)
CUDALIB_48d8395f(uchar_get_nbi,nvshmem_uchar_get_nbi)
CUDALIB_48d8395f(uchar_put,nvshmem_uchar_put)
CUDALIB_48d8395f(uchar_put_nbi,nvshmem_uchar_put_nbi)
CUDALIB_98a8ada2(uchar_get_nbi_on_stream,nvshmemx_uchar_get_nbi_on_stream)
CUDALIB_98a8ada2(uchar_get_on_stream,nvshmemx_uchar_get_on_stream)
CUDALIB_98a8ada2(uchar_put_nbi_on_stream,nvshmemx_uchar_put_nbi_on_stream)
CUDALIB_98a8ada2(uchar_put_on_stream,nvshmemx_uchar_put_on_stream)
CUDALIB_91837d48(uchar_iget,nvshmem_uchar_iget)
CUDALIB_91837d48(uchar_iput,nvshmem_uchar_iput)
CUDALIB_408a0490(uchar_iget_on_stream,nvshmemx_uchar_iget_on_stream)
CUDALIB_408a0490(uchar_iput_on_stream,nvshmemx_uchar_iput_on_stream)
template <int... L_> void uchar_p(unsigned char *dest, const unsigned char value, int pe) { nvshmem_uchar_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uchar_p"); }
template <int... L_> void uchar_p_on_stream(unsigned char *dest, const unsigned char value, int pe, cudaStream_t cstrm) { nvshmemx_uchar_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uchar_p_on_stream"); }
CUDALIB_f86a2fd3(uchar_put_signal_nbi_on_stream,nvshmemx_uchar_put_signal_nbi_on_stream)
CUDALIB_f86a2fd3(uchar_put_signal_on_stream,nvshmemx_uchar_put_signal_on_stream)
CUDALIB_PASS(uint16_alltoall, nvshmem_uint16_alltoall, "nvshmem", (nvshmem_team_t team, uint16_t *dest, const uint16_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_375e11c4(uint16_alltoall_on_stream,nvshmemx_uint16_alltoall_on_stream)
CUDALIB_375e11c4(uint16_fcollect_on_stream,nvshmemx_uint16_fcollect_on_stream)
CUDALIB_d18b99a6(uint16_and_reduce,nvshmem_uint16_and_reduce)
CUDALIB_d18b99a6(uint16_and_reducescatter,nvshmem_uint16_and_reducescatter)
CUDALIB_d18b99a6(uint16_max_reduce,nvshmem_uint16_max_reduce)
CUDALIB_d18b99a6(uint16_max_reducescatter,nvshmem_uint16_max_reducescatter)
CUDALIB_d18b99a6(uint16_min_reduce,nvshmem_uint16_min_reduce)
CUDALIB_d18b99a6(uint16_min_reducescatter,nvshmem_uint16_min_reducescatter)
CUDALIB_d18b99a6(uint16_or_reduce,nvshmem_uint16_or_reduce)
CUDALIB_d18b99a6(uint16_or_reducescatter,nvshmem_uint16_or_reducescatter)
CUDALIB_d18b99a6(uint16_prod_reduce,nvshmem_uint16_prod_reduce)
CUDALIB_d18b99a6(uint16_prod_reducescatter,nvshmem_uint16_prod_reducescatter)
CUDALIB_d18b99a6(uint16_sum_reduce,nvshmem_uint16_sum_reduce)
CUDALIB_d18b99a6(uint16_sum_reducescatter,nvshmem_uint16_sum_reducescatter)
CUDALIB_d18b99a6(uint16_xor_reduce,nvshmem_uint16_xor_reduce)
CUDALIB_d18b99a6(uint16_xor_reducescatter,nvshmem_uint16_xor_reducescatter)
CUDALIB_24930de4(uint16_and_reduce_on_stream,nvshmemx_uint16_and_reduce_on_stream)
CUDALIB_24930de4(uint16_and_reducescatter_on_stream,nvshmemx_uint16_and_reducescatter_on_stream)
CUDALIB_24930de4(uint16_max_reduce_on_stream,nvshmemx_uint16_max_reduce_on_stream)
CUDALIB_24930de4(uint16_max_reducescatter_on_stream,nvshmemx_uint16_max_reducescatter_on_stream)
CUDALIB_24930de4(uint16_min_reduce_on_stream,nvshmemx_uint16_min_reduce_on_stream)
CUDALIB_24930de4(uint16_min_reducescatter_on_stream,nvshmemx_uint16_min_reducescatter_on_stream)
CUDALIB_24930de4(uint16_or_reduce_on_stream,nvshmemx_uint16_or_reduce_on_stream)
CUDALIB_24930de4(uint16_or_reducescatter_on_stream,nvshmemx_uint16_or_reducescatter_on_stream)
CUDALIB_24930de4(uint16_prod_reduce_on_stream,nvshmemx_uint16_prod_reduce_on_stream)
CUDALIB_24930de4(uint16_prod_reducescatter_on_stream,nvshmemx_uint16_prod_reducescatter_on_stream)
CUDALIB_24930de4(uint16_sum_reduce_on_stream,nvshmemx_uint16_sum_reduce_on_stream)
CUDALIB_24930de4(uint16_sum_reducescatter_on_stream,nvshmemx_uint16_sum_reducescatter_on_stream)
CUDALIB_24930de4(uint16_xor_reduce_on_stream,nvshmemx_uint16_xor_reduce_on_stream)
CUDALIB_24930de4(uint16_xor_reducescatter_on_stream,nvshmemx_uint16_xor_reducescatter_on_stream)
CUDALIB_PASS(uint16_broadcast, nvshmem_uint16_broadcast, "nvshmem", (nvshmem_team_t team, uint16_t *dest, const uint16_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(uint16_broadcast_on_stream, nvshmemx_uint16_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, uint16_t *dest, const uint16_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(uint16_fcollect, nvshmem_uint16_fcollect, "nvshmem", (nvshmem_team_t team, uint16_t *dest, const uint16_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> uint16_t uint16_g(const uint16_t *src, int pe) { auto returned = detail::found(nvshmem_uint16_g(src, pe, L_...), "nvshmem", "nvshmem_uint16_g"); return returned; }
template <int... L_> uint16_t uint16_g_on_stream(const uint16_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_uint16_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_uint16_g_on_stream"); return returned; }
CUDALIB_bb412a4d(uint16_get,nvshmem_uint16_get)
CUDALIB_bb412a4d(uint16_get_nbi,nvshmem_uint16_get_nbi)
CUDALIB_bb412a4d(uint16_put,nvshmem_uint16_put)
CUDALIB_bb412a4d(uint16_put_nbi,nvshmem_uint16_put_nbi)
CUDALIB_1a1f99f0(uint16_get_nbi_on_stream,nvshmemx_uint16_get_nbi_on_stream)
CUDALIB_1a1f99f0(uint16_get_on_stream,nvshmemx_uint16_get_on_stream)
CUDALIB_1a1f99f0(uint16_put_nbi_on_stream,nvshmemx_uint16_put_nbi_on_stream)
CUDALIB_1a1f99f0(uint16_put_on_stream,nvshmemx_uint16_put_on_stream)
CUDALIB_f8264a29(uint16_iget,nvshmem_uint16_iget)
CUDALIB_f8264a29(uint16_iput,nvshmem_uint16_iput)
CUDALIB_e58992b3(uint16_iget_on_stream,nvshmemx_uint16_iget_on_stream)
CUDALIB_e58992b3(uint16_iput_on_stream,nvshmemx_uint16_iput_on_stream)
template <int... L_> void uint16_p(uint16_t *dest, const uint16_t value, int pe) { nvshmem_uint16_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uint16_p"); }
template <int... L_> void uint16_p_on_stream(uint16_t *dest, const uint16_t value, int pe, cudaStream_t cstrm) { nvshmemx_uint16_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint16_p_on_stream"); }
CUDALIB_944feb32(uint16_put_signal_nbi_on_stream,nvshmemx_uint16_put_signal_nbi_on_stream)
CUDALIB_944feb32(uint16_put_signal_on_stream,nvshmemx_uint16_put_signal_on_stream)
CUDALIB_PASS(uint32_alltoall, nvshmem_uint32_alltoall, "nvshmem", (nvshmem_team_t team, uint32_t *dest, const uint32_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_78ff7d48(uint32_alltoall_on_stream,nvshmemx_uint32_alltoall_on_stream)
CUDALIB_78ff7d48(uint32_fcollect_on_stream,nvshmemx_uint32_fcollect_on_stream)
CUDALIB_e7ad2a94(uint32_and_reduce,nvshmem_uint32_and_reduce)
CUDALIB_e7ad2a94(uint32_and_reducescatter,nvshmem_uint32_and_reducescatter)
CUDALIB_e7ad2a94(uint32_max_reduce,nvshmem_uint32_max_reduce)
CUDALIB_e7ad2a94(uint32_max_reducescatter,nvshmem_uint32_max_reducescatter)
CUDALIB_e7ad2a94(uint32_min_reduce,nvshmem_uint32_min_reduce)
CUDALIB_e7ad2a94(uint32_min_reducescatter,nvshmem_uint32_min_reducescatter)
CUDALIB_e7ad2a94(uint32_or_reduce,nvshmem_uint32_or_reduce)
CUDALIB_e7ad2a94(uint32_or_reducescatter,nvshmem_uint32_or_reducescatter)
CUDALIB_e7ad2a94(uint32_prod_reduce,nvshmem_uint32_prod_reduce)
CUDALIB_e7ad2a94(uint32_prod_reducescatter,nvshmem_uint32_prod_reducescatter)
CUDALIB_e7ad2a94(uint32_sum_reduce,nvshmem_uint32_sum_reduce)
CUDALIB_e7ad2a94(uint32_sum_reducescatter,nvshmem_uint32_sum_reducescatter)
CUDALIB_e7ad2a94(uint32_xor_reduce,nvshmem_uint32_xor_reduce)
CUDALIB_e7ad2a94(uint32_xor_reducescatter,nvshmem_uint32_xor_reducescatter)
CUDALIB_413f25ef(uint32_and_reduce_on_stream,nvshmemx_uint32_and_reduce_on_stream)
CUDALIB_413f25ef(uint32_and_reducescatter_on_stream,nvshmemx_uint32_and_reducescatter_on_stream)
CUDALIB_413f25ef(uint32_max_reduce_on_stream,nvshmemx_uint32_max_reduce_on_stream)
CUDALIB_413f25ef(uint32_max_reducescatter_on_stream,nvshmemx_uint32_max_reducescatter_on_stream)
CUDALIB_413f25ef(uint32_min_reduce_on_stream,nvshmemx_uint32_min_reduce_on_stream)
CUDALIB_413f25ef(uint32_min_reducescatter_on_stream,nvshmemx_uint32_min_reducescatter_on_stream)
CUDALIB_413f25ef(uint32_or_reduce_on_stream,nvshmemx_uint32_or_reduce_on_stream)
CUDALIB_413f25ef(uint32_or_reducescatter_on_stream,nvshmemx_uint32_or_reducescatter_on_stream)
CUDALIB_413f25ef(uint32_prod_reduce_on_stream,nvshmemx_uint32_prod_reduce_on_stream)
CUDALIB_413f25ef(uint32_prod_reducescatter_on_stream,nvshmemx_uint32_prod_reducescatter_on_stream)
CUDALIB_413f25ef(uint32_sum_reduce_on_stream,nvshmemx_uint32_sum_reduce_on_stream)
CUDALIB_413f25ef(uint32_sum_reducescatter_on_stream,nvshmemx_uint32_sum_reducescatter_on_stream)
CUDALIB_413f25ef(uint32_xor_reduce_on_stream,nvshmemx_uint32_xor_reduce_on_stream)
CUDALIB_413f25ef(uint32_xor_reducescatter_on_stream,nvshmemx_uint32_xor_reducescatter_on_stream)
CUDALIB_1b79fd71(uint32_atomic_add,nvshmem_uint32_atomic_add)
CUDALIB_1b79fd71(uint32_atomic_and,nvshmem_uint32_atomic_and)
CUDALIB_1b79fd71(uint32_atomic_or,nvshmem_uint32_atomic_or)
CUDALIB_1b79fd71(uint32_atomic_set,nvshmem_uint32_atomic_set)
CUDALIB_1b79fd71(uint32_atomic_xor,nvshmem_uint32_atomic_xor)
template <int... L_> uint32_t uint32_atomic_compare_swap(uint32_t *dest, uint32_t cond, uint32_t value, int pe) { auto returned = detail::found(nvshmem_uint32_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_uint32_atomic_compare_swap"); return returned; }
template <int... L_> uint32_t uint32_atomic_fetch(const uint32_t *dest, int pe) { auto returned = detail::found(nvshmem_uint32_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_uint32_atomic_fetch"); return returned; }
CUDALIB_48d30eb2(uint32_atomic_fetch_add,nvshmem_uint32_atomic_fetch_add)
CUDALIB_48d30eb2(uint32_atomic_fetch_and,nvshmem_uint32_atomic_fetch_and)
CUDALIB_48d30eb2(uint32_atomic_fetch_or,nvshmem_uint32_atomic_fetch_or)
CUDALIB_48d30eb2(uint32_atomic_fetch_xor,nvshmem_uint32_atomic_fetch_xor)
CUDALIB_48d30eb2(uint32_atomic_swap,nvshmem_uint32_atomic_swap)
template <int... L_> uint32_t uint32_atomic_fetch_inc(uint32_t *dest, int pe) { auto returned = detail::found(nvshmem_uint32_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_uint32_atomic_fetch_inc"); return returned; }
template <int... L_> void uint32_atomic_inc(uint32_t *dest, int pe) { nvshmem_uint32_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uint32_atomic_inc"); }
CUDALIB_PASS(uint32_broadcast, nvshmem_uint32_broadcast, "nvshmem", (nvshmem_team_t team, uint32_t *dest, const uint32_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(uint32_broadcast_on_stream, nvshmemx_uint32_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, uint32_t *dest, const uint32_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(uint32_fcollect, nvshmem_uint32_fcollect, "nvshmem", (nvshmem_team_t team, uint32_t *dest, const uint32_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> uint32_t uint32_g(const uint32_t *src, int pe) { auto returned = detail::found(nvshmem_uint32_g(src, pe, L_...), "nvshmem", "nvshmem_uint32_g"); return returned; }
template <int... L_> uint32_t uint32_g_on_stream(const uint32_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_uint32_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_uint32_g_on_stream"); return returned; }
CUDALIB_a97e31b4(uint32_get,nvshmem_uint32_get)
CUDALIB_a97e31b4(uint32_get_nbi,nvshmem_uint32_get_nbi)
CUDALIB_a97e31b4(uint32_put,nvshmem_uint32_put)
CUDALIB_a97e31b4(uint32_put_nbi,nvshmem_uint32_put_nbi)
CUDALIB_62786726(uint32_get_nbi_on_stream,nvshmemx_uint32_get_nbi_on_stream)
CUDALIB_62786726(uint32_get_on_stream,nvshmemx_uint32_get_on_stream)
CUDALIB_62786726(uint32_put_nbi_on_stream,nvshmemx_uint32_put_nbi_on_stream)
CUDALIB_62786726(uint32_put_on_stream,nvshmemx_uint32_put_on_stream)
CUDALIB_378f4b14(uint32_iget,nvshmem_uint32_iget)
CUDALIB_378f4b14(uint32_iput,nvshmem_uint32_iput)
CUDALIB_1e2ecbf0(uint32_iget_on_stream,nvshmemx_uint32_iget_on_stream)
CUDALIB_1e2ecbf0(uint32_iput_on_stream,nvshmemx_uint32_iput_on_stream)
template <int... L_> void uint32_p(uint32_t *dest, const uint32_t value, int pe) { nvshmem_uint32_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uint32_p"); }
template <int... L_> void uint32_p_on_stream(uint32_t *dest, const uint32_t value, int pe, cudaStream_t cstrm) { nvshmemx_uint32_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint32_p_on_stream"); }
CUDALIB_5f44bc31(uint32_put_signal_nbi_on_stream,nvshmemx_uint32_put_signal_nbi_on_stream)
CUDALIB_5f44bc31(uint32_put_signal_on_stream,nvshmemx_uint32_put_signal_on_stream)
template <int... L_> void uint32_wait_until_all_on_stream(const uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t cmp_value, cudaStream_t cstream) { nvshmemx_uint32_wait_until_all_on_stream(const_cast<uint32_t *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint32_wait_until_all_on_stream"); }
template <int... L_> void uint32_wait_until_all_vector_on_stream(const uint32_t *ivars, size_t nelems, const int *status, int cmp, const uint32_t *cmp_value, cudaStream_t cstream) { nvshmemx_uint32_wait_until_all_vector_on_stream(const_cast<uint32_t *>(ivars), nelems, status, cmp, const_cast<uint32_t *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint32_wait_until_all_vector_on_stream"); }
template <int... L_> void uint32_wait_until_on_stream(const uint32_t *ivar, int cmp, uint32_t cmp_value, cudaStream_t cstream) { nvshmemx_uint32_wait_until_on_stream(const_cast<uint32_t *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint32_wait_until_on_stream"); }
CUDALIB_PASS(uint64_alltoall, nvshmem_uint64_alltoall, "nvshmem", (nvshmem_team_t team, uint64_t *dest, const uint64_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_f3f76d2f(uint64_alltoall_on_stream,nvshmemx_uint64_alltoall_on_stream)
CUDALIB_f3f76d2f(uint64_fcollect_on_stream,nvshmemx_uint64_fcollect_on_stream)
CUDALIB_f183a4c2(uint64_and_reduce,nvshmem_uint64_and_reduce)
CUDALIB_f183a4c2(uint64_and_reducescatter,nvshmem_uint64_and_reducescatter)
CUDALIB_f183a4c2(uint64_max_reduce,nvshmem_uint64_max_reduce)
CUDALIB_f183a4c2(uint64_max_reducescatter,nvshmem_uint64_max_reducescatter)
CUDALIB_f183a4c2(uint64_min_reduce,nvshmem_uint64_min_reduce)
CUDALIB_f183a4c2(uint64_min_reducescatter,nvshmem_uint64_min_reducescatter)
CUDALIB_f183a4c2(uint64_or_reduce,nvshmem_uint64_or_reduce)
CUDALIB_f183a4c2(uint64_or_reducescatter,nvshmem_uint64_or_reducescatter)
CUDALIB_f183a4c2(uint64_prod_reduce,nvshmem_uint64_prod_reduce)
CUDALIB_f183a4c2(uint64_prod_reducescatter,nvshmem_uint64_prod_reducescatter)
CUDALIB_f183a4c2(uint64_sum_reduce,nvshmem_uint64_sum_reduce)
CUDALIB_f183a4c2(uint64_sum_reducescatter,nvshmem_uint64_sum_reducescatter)
CUDALIB_f183a4c2(uint64_xor_reduce,nvshmem_uint64_xor_reduce)
CUDALIB_f183a4c2(uint64_xor_reducescatter,nvshmem_uint64_xor_reducescatter)
CUDALIB_5eb36606(uint64_and_reduce_on_stream,nvshmemx_uint64_and_reduce_on_stream)
CUDALIB_5eb36606(uint64_and_reducescatter_on_stream,nvshmemx_uint64_and_reducescatter_on_stream)
CUDALIB_5eb36606(uint64_max_reduce_on_stream,nvshmemx_uint64_max_reduce_on_stream)
CUDALIB_5eb36606(uint64_max_reducescatter_on_stream,nvshmemx_uint64_max_reducescatter_on_stream)
CUDALIB_5eb36606(uint64_min_reduce_on_stream,nvshmemx_uint64_min_reduce_on_stream)
CUDALIB_5eb36606(uint64_min_reducescatter_on_stream,nvshmemx_uint64_min_reducescatter_on_stream)
CUDALIB_5eb36606(uint64_or_reduce_on_stream,nvshmemx_uint64_or_reduce_on_stream)
CUDALIB_5eb36606(uint64_or_reducescatter_on_stream,nvshmemx_uint64_or_reducescatter_on_stream)
CUDALIB_5eb36606(uint64_prod_reduce_on_stream,nvshmemx_uint64_prod_reduce_on_stream)
CUDALIB_5eb36606(uint64_prod_reducescatter_on_stream,nvshmemx_uint64_prod_reducescatter_on_stream)
CUDALIB_5eb36606(uint64_sum_reduce_on_stream,nvshmemx_uint64_sum_reduce_on_stream)
CUDALIB_5eb36606(uint64_sum_reducescatter_on_stream,nvshmemx_uint64_sum_reducescatter_on_stream)
CUDALIB_5eb36606(uint64_xor_reduce_on_stream,nvshmemx_uint64_xor_reduce_on_stream)
CUDALIB_5eb36606(uint64_xor_reducescatter_on_stream,nvshmemx_uint64_xor_reducescatter_on_stream)
CUDALIB_5597450c(uint64_atomic_add,nvshmem_uint64_atomic_add)
CUDALIB_5597450c(uint64_atomic_and,nvshmem_uint64_atomic_and)
CUDALIB_5597450c(uint64_atomic_or,nvshmem_uint64_atomic_or)
CUDALIB_5597450c(uint64_atomic_set,nvshmem_uint64_atomic_set)
CUDALIB_5597450c(uint64_atomic_xor,nvshmem_uint64_atomic_xor)
template <int... L_> uint64_t uint64_atomic_compare_swap(uint64_t *dest, uint64_t cond, uint64_t value, int pe) { auto returned = detail::found(nvshmem_uint64_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_uint64_atomic_compare_swap"); return returned; }
template <int... L_> uint64_t uint64_atomic_fetch(const uint64_t *dest, int pe) { auto returned = detail::found(nvshmem_uint64_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_uint64_atomic_fetch"); return returned; }
CUDALIB_6e22ca8f(uint64_atomic_fetch_add,nvshmem_uint64_atomic_fetch_add)
CUDALIB_6e22ca8f(uint64_atomic_fetch_and,nvshmem_uint64_atomic_fetch_and)
CUDALIB_6e22ca8f(uint64_atomic_fetch_or,nvshmem_uint64_atomic_fetch_or)
CUDALIB_6e22ca8f(uint64_atomic_fetch_xor,nvshmem_uint64_atomic_fetch_xor)
CUDALIB_6e22ca8f(uint64_atomic_swap,nvshmem_uint64_atomic_swap)
template <int... L_> uint64_t uint64_atomic_fetch_inc(uint64_t *dest, int pe) { auto returned = detail::found(nvshmem_uint64_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_uint64_atomic_fetch_inc"); return returned; }
template <int... L_> void uint64_atomic_inc(uint64_t *dest, int pe) { nvshmem_uint64_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uint64_atomic_inc"); }
CUDALIB_PASS(uint64_broadcast, nvshmem_uint64_broadcast, "nvshmem", (nvshmem_team_t team, uint64_t *dest, const uint64_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(uint64_broadcast_on_stream, nvshmemx_uint64_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, uint64_t *dest, const uint64_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(uint64_fcollect, nvshmem_uint64_fcollect, "nvshmem", (nvshmem_team_t team, uint64_t *dest, const uint64_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> uint64_t uint64_g(const uint64_t *src, int pe) { auto returned = detail::found(nvshmem_uint64_g(src, pe, L_...), "nvshmem", "nvshmem_uint64_g"); return returned; }
template <int... L_> uint64_t uint64_g_on_stream(const uint64_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_uint64_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_uint64_g_on_stream"); return returned; }
CUDALIB_f3a00631(uint64_get,nvshmem_uint64_get)
CUDALIB_f3a00631(uint64_get_nbi,nvshmem_uint64_get_nbi)
CUDALIB_f3a00631(uint64_put,nvshmem_uint64_put)
CUDALIB_f3a00631(uint64_put_nbi,nvshmem_uint64_put_nbi)
CUDALIB_539650e4(uint64_get_nbi_on_stream,nvshmemx_uint64_get_nbi_on_stream)
CUDALIB_539650e4(uint64_get_on_stream,nvshmemx_uint64_get_on_stream)
CUDALIB_539650e4(uint64_put_nbi_on_stream,nvshmemx_uint64_put_nbi_on_stream)
CUDALIB_539650e4(uint64_put_on_stream,nvshmemx_uint64_put_on_stream)
CUDALIB_979adf2c(uint64_iget,nvshmem_uint64_iget)
CUDALIB_979adf2c(uint64_iput,nvshmem_uint64_iput)
CUDALIB_97186e96(uint64_iget_on_stream,nvshmemx_uint64_iget_on_stream)
CUDALIB_97186e96(uint64_iput_on_stream,nvshmemx_uint64_iput_on_stream)
template <int... L_> void uint64_p(uint64_t *dest, const uint64_t value, int pe) { nvshmem_uint64_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uint64_p"); }
template <int... L_> void uint64_p_on_stream(uint64_t *dest, const uint64_t value, int pe, cudaStream_t cstrm) { nvshmemx_uint64_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint64_p_on_stream"); }
CUDALIB_feeee4c3(uint64_put_signal_nbi_on_stream,nvshmemx_uint64_put_signal_nbi_on_stream)
CUDALIB_feeee4c3(uint64_put_signal_on_stream,nvshmemx_uint64_put_signal_on_stream)
template <int... L_> void uint64_wait_until_all_on_stream(const uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t cmp_value, cudaStream_t cstream) { nvshmemx_uint64_wait_until_all_on_stream(const_cast<uint64_t *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint64_wait_until_all_on_stream"); }
template <int... L_> void uint64_wait_until_all_vector_on_stream(const uint64_t *ivars, size_t nelems, const int *status, int cmp, const uint64_t *cmp_value, cudaStream_t cstream) { nvshmemx_uint64_wait_until_all_vector_on_stream(const_cast<uint64_t *>(ivars), nelems, status, cmp, const_cast<uint64_t *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint64_wait_until_all_vector_on_stream"); }
template <int... L_> void uint64_wait_until_on_stream(const uint64_t *ivar, int cmp, uint64_t cmp_value, cudaStream_t cstream) { nvshmemx_uint64_wait_until_on_stream(const_cast<uint64_t *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint64_wait_until_on_stream"); }
CUDALIB_PASS(uint8_alltoall, nvshmem_uint8_alltoall, "nvshmem", (nvshmem_team_t team, uint8_t *dest, const uint8_t *src, size_t nelems), team,dest,src,nelems)
CUDALIB_57be4aba(uint8_alltoall_on_stream,nvshmemx_uint8_alltoall_on_stream)
CUDALIB_57be4aba(uint8_fcollect_on_stream,nvshmemx_uint8_fcollect_on_stream)
CUDALIB_2cc7d9c7(uint8_and_reduce,nvshmem_uint8_and_reduce)
CUDALIB_2cc7d9c7(uint8_and_reducescatter,nvshmem_uint8_and_reducescatter)
CUDALIB_2cc7d9c7(uint8_max_reduce,nvshmem_uint8_max_reduce)
CUDALIB_2cc7d9c7(uint8_max_reducescatter,nvshmem_uint8_max_reducescatter)
CUDALIB_2cc7d9c7(uint8_min_reduce,nvshmem_uint8_min_reduce)
CUDALIB_2cc7d9c7(uint8_min_reducescatter,nvshmem_uint8_min_reducescatter)
CUDALIB_2cc7d9c7(uint8_or_reduce,nvshmem_uint8_or_reduce)
CUDALIB_2cc7d9c7(uint8_or_reducescatter,nvshmem_uint8_or_reducescatter)
CUDALIB_2cc7d9c7(uint8_prod_reduce,nvshmem_uint8_prod_reduce)
CUDALIB_2cc7d9c7(uint8_prod_reducescatter,nvshmem_uint8_prod_reducescatter)
CUDALIB_2cc7d9c7(uint8_sum_reduce,nvshmem_uint8_sum_reduce)
CUDALIB_2cc7d9c7(uint8_sum_reducescatter,nvshmem_uint8_sum_reducescatter)
CUDALIB_2cc7d9c7(uint8_xor_reduce,nvshmem_uint8_xor_reduce)
CUDALIB_2cc7d9c7(uint8_xor_reducescatter,nvshmem_uint8_xor_reducescatter)
CUDALIB_4ddbbcfe(uint8_and_reduce_on_stream,nvshmemx_uint8_and_reduce_on_stream)
CUDALIB_4ddbbcfe(uint8_and_reducescatter_on_stream,nvshmemx_uint8_and_reducescatter_on_stream)
CUDALIB_4ddbbcfe(uint8_max_reduce_on_stream,nvshmemx_uint8_max_reduce_on_stream)
CUDALIB_4ddbbcfe(uint8_max_reducescatter_on_stream,nvshmemx_uint8_max_reducescatter_on_stream)
CUDALIB_4ddbbcfe(uint8_min_reduce_on_stream,nvshmemx_uint8_min_reduce_on_stream)
CUDALIB_4ddbbcfe(uint8_min_reducescatter_on_stream,nvshmemx_uint8_min_reducescatter_on_stream)
CUDALIB_4ddbbcfe(uint8_or_reduce_on_stream,nvshmemx_uint8_or_reduce_on_stream)
CUDALIB_4ddbbcfe(uint8_or_reducescatter_on_stream,nvshmemx_uint8_or_reducescatter_on_stream)
CUDALIB_4ddbbcfe(uint8_prod_reduce_on_stream,nvshmemx_uint8_prod_reduce_on_stream)
CUDALIB_4ddbbcfe(uint8_prod_reducescatter_on_stream,nvshmemx_uint8_prod_reducescatter_on_stream)
CUDALIB_4ddbbcfe(uint8_sum_reduce_on_stream,nvshmemx_uint8_sum_reduce_on_stream)
CUDALIB_4ddbbcfe(uint8_sum_reducescatter_on_stream,nvshmemx_uint8_sum_reducescatter_on_stream)
CUDALIB_4ddbbcfe(uint8_xor_reduce_on_stream,nvshmemx_uint8_xor_reduce_on_stream)
CUDALIB_4ddbbcfe(uint8_xor_reducescatter_on_stream,nvshmemx_uint8_xor_reducescatter_on_stream)
CUDALIB_PASS(uint8_broadcast, nvshmem_uint8_broadcast, "nvshmem", (nvshmem_team_t team, uint8_t *dest, const uint8_t *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(uint8_broadcast_on_stream, nvshmemx_uint8_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, uint8_t *dest, const uint8_t *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(uint8_fcollect, nvshmem_uint8_fcollect, "nvshmem", (nvshmem_team_t team, uint8_t *dest, const uint8_t *src, size_t nelem), team,dest,src,nelem)
template <int... L_> uint8_t uint8_g(const uint8_t *src, int pe) { auto returned = detail::found(nvshmem_uint8_g(src, pe, L_...), "nvshmem", "nvshmem_uint8_g"); return returned; }
template <int... L_> uint8_t uint8_g_on_stream(const uint8_t *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_uint8_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_uint8_g_on_stream"); return returned; }
CUDALIB_0f02964c(uint8_get,nvshmem_uint8_get)
CUDALIB_0f02964c(uint8_get_nbi,nvshmem_uint8_get_nbi)
CUDALIB_0f02964c(uint8_put,nvshmem_uint8_put)
CUDALIB_0f02964c(uint8_put_nbi,nvshmem_uint8_put_nbi)
CUDALIB_44a243da(uint8_get_nbi_on_stream,nvshmemx_uint8_get_nbi_on_stream)
CUDALIB_44a243da(uint8_get_on_stream,nvshmemx_uint8_get_on_stream)
CUDALIB_44a243da(uint8_put_nbi_on_stream,nvshmemx_uint8_put_nbi_on_stream)
CUDALIB_44a243da(uint8_put_on_stream,nvshmemx_uint8_put_on_stream)
CUDALIB_f8feea35(uint8_iget,nvshmem_uint8_iget)
CUDALIB_f8feea35(uint8_iput,nvshmem_uint8_iput)
CUDALIB_47af2607(uint8_iget_on_stream,nvshmemx_uint8_iget_on_stream)
CUDALIB_47af2607(uint8_iput_on_stream,nvshmemx_uint8_iput_on_stream)
template <int... L_> void uint8_p(uint8_t *dest, const uint8_t value, int pe) { nvshmem_uint8_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uint8_p"); }
template <int... L_> void uint8_p_on_stream(uint8_t *dest, const uint8_t value, int pe, cudaStream_t cstrm) { nvshmemx_uint8_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint8_p_on_stream"); }
CUDALIB_b2490886(uint8_put_signal_nbi_on_stream,nvshmemx_uint8_put_signal_nbi_on_stream)
CUDALIB_b2490886(uint8_put_signal_on_stream,nvshmemx_uint8_put_signal_on_stream)
CUDALIB_PASS(uint_alltoall, nvshmem_uint_alltoall, "nvshmem", (nvshmem_team_t team, unsigned int *dest, const unsigned int *src, size_t nelems), team,dest,src,nelems)
CUDALIB_be344b92(uint_alltoall_on_stream,nvshmemx_uint_alltoall_on_stream)
CUDALIB_be344b92(uint_fcollect_on_stream,nvshmemx_uint_fcollect_on_stream)
CUDALIB_398ca0ed(uint_and_reduce,nvshmem_uint_and_reduce)
CUDALIB_398ca0ed(uint_and_reducescatter,nvshmem_uint_and_reducescatter)
CUDALIB_398ca0ed(uint_max_reduce,nvshmem_uint_max_reduce)
CUDALIB_398ca0ed(uint_max_reducescatter,nvshmem_uint_max_reducescatter)
CUDALIB_398ca0ed(uint_min_reduce,nvshmem_uint_min_reduce)
CUDALIB_398ca0ed(uint_min_reducescatter,nvshmem_uint_min_reducescatter)
CUDALIB_398ca0ed(uint_or_reduce,nvshmem_uint_or_reduce)
CUDALIB_398ca0ed(uint_or_reducescatter,nvshmem_uint_or_reducescatter)
CUDALIB_398ca0ed(uint_prod_reduce,nvshmem_uint_prod_reduce)
CUDALIB_398ca0ed(uint_prod_reducescatter,nvshmem_uint_prod_reducescatter)
CUDALIB_398ca0ed(uint_sum_reduce,nvshmem_uint_sum_reduce)
CUDALIB_398ca0ed(uint_sum_reducescatter,nvshmem_uint_sum_reducescatter)
CUDALIB_398ca0ed(uint_xor_reduce,nvshmem_uint_xor_reduce)
CUDALIB_398ca0ed(uint_xor_reducescatter,nvshmem_uint_xor_reducescatter)
CUDALIB_456c3bee(uint_and_reduce_on_stream,nvshmemx_uint_and_reduce_on_stream)
CUDALIB_456c3bee(uint_and_reducescatter_on_stream,nvshmemx_uint_and_reducescatter_on_stream)
CUDALIB_456c3bee(uint_max_reduce_on_stream,nvshmemx_uint_max_reduce_on_stream)
CUDALIB_456c3bee(uint_max_reducescatter_on_stream,nvshmemx_uint_max_reducescatter_on_stream)
CUDALIB_456c3bee(uint_min_reduce_on_stream,nvshmemx_uint_min_reduce_on_stream)
CUDALIB_456c3bee(uint_min_reducescatter_on_stream,nvshmemx_uint_min_reducescatter_on_stream)
CUDALIB_456c3bee(uint_or_reduce_on_stream,nvshmemx_uint_or_reduce_on_stream)
CUDALIB_456c3bee(uint_or_reducescatter_on_stream,nvshmemx_uint_or_reducescatter_on_stream)
CUDALIB_456c3bee(uint_prod_reduce_on_stream,nvshmemx_uint_prod_reduce_on_stream)
CUDALIB_456c3bee(uint_prod_reducescatter_on_stream,nvshmemx_uint_prod_reducescatter_on_stream)
CUDALIB_456c3bee(uint_sum_reduce_on_stream,nvshmemx_uint_sum_reduce_on_stream)
CUDALIB_456c3bee(uint_sum_reducescatter_on_stream,nvshmemx_uint_sum_reducescatter_on_stream)
CUDALIB_456c3bee(uint_xor_reduce_on_stream,nvshmemx_uint_xor_reduce_on_stream)
CUDALIB_456c3bee(uint_xor_reducescatter_on_stream,nvshmemx_uint_xor_reducescatter_on_stream)
CUDALIB_66fc1dbb(uint_atomic_add,nvshmem_uint_atomic_add)
CUDALIB_66fc1dbb(uint_atomic_and,nvshmem_uint_atomic_and)
CUDALIB_66fc1dbb(uint_atomic_or,nvshmem_uint_atomic_or)
CUDALIB_66fc1dbb(uint_atomic_set,nvshmem_uint_atomic_set)
CUDALIB_66fc1dbb(uint_atomic_xor,nvshmem_uint_atomic_xor)
template <int... L_> unsigned int uint_atomic_compare_swap(unsigned int *dest, unsigned int cond, unsigned int value, int pe) { auto returned = detail::found(nvshmem_uint_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_uint_atomic_compare_swap"); return returned; }
template <int... L_> unsigned int uint_atomic_fetch(const unsigned int *dest, int pe) { auto returned = detail::found(nvshmem_uint_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_uint_atomic_fetch"); return returned; }
CUDALIB_8634d5b1(uint_atomic_fetch_add,nvshmem_uint_atomic_fetch_add)
CUDALIB_8634d5b1(uint_atomic_fetch_and,nvshmem_uint_atomic_fetch_and)
CUDALIB_8634d5b1(uint_atomic_fetch_or,nvshmem_uint_atomic_fetch_or)
CUDALIB_8634d5b1(uint_atomic_fetch_xor,nvshmem_uint_atomic_fetch_xor)
CUDALIB_8634d5b1(uint_atomic_swap,nvshmem_uint_atomic_swap)
template <int... L_> unsigned int uint_atomic_fetch_inc(unsigned int *dest, int pe) { auto returned = detail::found(nvshmem_uint_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_uint_atomic_fetch_inc"); return returned; }
template <int... L_> void uint_atomic_inc(unsigned int *dest, int pe) { nvshmem_uint_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uint_atomic_inc"); }
CUDALIB_PASS(uint_broadcast, nvshmem_uint_broadcast, "nvshmem", (nvshmem_team_t team, unsigned int *dest, const unsigned int *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(uint_broadcast_on_stream, nvshmemx_uint_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, unsigned int *dest, const unsigned int *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(uint_fcollect, nvshmem_uint_fcollect, "nvshmem", (nvshmem_team_t team, unsigned int *dest, const unsigned int *src, size_t nelem), team,dest,src,nelem)
template <int... L_> unsigned int uint_g(const unsigned int *src, int pe) { auto returned = detail::found(nvshmem_uint_g(src, pe, L_...), "nvshmem", "nvshmem_uint_g"); return returned; }
template <int... L_> unsigned int uint_g_on_stream(const unsigned int *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_uint_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_uint_g_on_stream"); return returned; }
CUDALIB_c12996bb(uint_get,nvshmem_uint_get)
CUDALIB_c12996bb(uint_get_nbi,nvshmem_uint_get_nbi)
CUDALIB_c12996bb(uint_put,nvshmem_uint_put)
CUDALIB_c12996bb(uint_put_nbi,nvshmem_uint_put_nbi)
CUDALIB_3f19b45f(uint_get_nbi_on_stream,nvshmemx_uint_get_nbi_on_stream)
CUDALIB_3f19b45f(uint_get_on_stream,nvshmemx_uint_get_on_stream)
CUDALIB_3f19b45f(uint_put_nbi_on_stream,nvshmemx_uint_put_nbi_on_stream)
CUDALIB_3f19b45f(uint_put_on_stream,nvshmemx_uint_put_on_stream)
CUDALIB_40da9364(uint_iget,nvshmem_uint_iget)
CUDALIB_40da9364(uint_iput,nvshmem_uint_iput)
CUDALIB_de3ad9f7(uint_iget_on_stream,nvshmemx_uint_iget_on_stream)
CUDALIB_de3ad9f7(uint_iput_on_stream,nvshmemx_uint_iput_on_stream)
template <int... L_> void uint_p(unsigned int *dest, const unsigned int value, int pe) { nvshmem_uint_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_uint_p"); }
template <int... L_> void uint_p_on_stream(unsigned int *dest, const unsigned int value, int pe, cudaStream_t cstrm) { nvshmemx_uint_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint_p_on_stream"); }
CUDALIB_9f20f09c(uint_put_signal_nbi_on_stream,nvshmemx_uint_put_signal_nbi_on_stream)
CUDALIB_9f20f09c(uint_put_signal_on_stream,nvshmemx_uint_put_signal_on_stream)
template <int... L_> void uint_wait_until_all_on_stream(const unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value, cudaStream_t cstream) { nvshmemx_uint_wait_until_all_on_stream(const_cast<unsigned int *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint_wait_until_all_on_stream"); }
template <int... L_> void uint_wait_until_all_vector_on_stream(const unsigned int *ivars, size_t nelems, const int *status, int cmp, const unsigned int *cmp_value, cudaStream_t cstream) { nvshmemx_uint_wait_until_all_vector_on_stream(const_cast<unsigned int *>(ivars), nelems, status, cmp, const_cast<unsigned int *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint_wait_until_all_vector_on_stream"); }
template <int... L_> void uint_wait_until_on_stream(const unsigned int *ivar, int cmp, unsigned int cmp_value, cudaStream_t cstream) { nvshmemx_uint_wait_until_on_stream(const_cast<unsigned int *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_uint_wait_until_on_stream"); }
CUDALIB_PASS(ulong_alltoall, nvshmem_ulong_alltoall, "nvshmem", (nvshmem_team_t team, unsigned long *dest, const unsigned long *src, size_t nelems), team,dest,src,nelems)
CUDALIB_1462c24b(ulong_alltoall_on_stream,nvshmemx_ulong_alltoall_on_stream)
CUDALIB_1462c24b(ulong_fcollect_on_stream,nvshmemx_ulong_fcollect_on_stream)
CUDALIB_50a0d4bc(ulong_and_reduce,nvshmem_ulong_and_reduce)
CUDALIB_50a0d4bc(ulong_and_reducescatter,nvshmem_ulong_and_reducescatter)
CUDALIB_50a0d4bc(ulong_max_reduce,nvshmem_ulong_max_reduce)
CUDALIB_50a0d4bc(ulong_max_reducescatter,nvshmem_ulong_max_reducescatter)
CUDALIB_50a0d4bc(ulong_min_reduce,nvshmem_ulong_min_reduce)
CUDALIB_50a0d4bc(ulong_min_reducescatter,nvshmem_ulong_min_reducescatter)
CUDALIB_50a0d4bc(ulong_or_reduce,nvshmem_ulong_or_reduce)
CUDALIB_50a0d4bc(ulong_or_reducescatter,nvshmem_ulong_or_reducescatter)
CUDALIB_50a0d4bc(ulong_prod_reduce,nvshmem_ulong_prod_reduce)
CUDALIB_50a0d4bc(ulong_prod_reducescatter,nvshmem_ulong_prod_reducescatter)
CUDALIB_50a0d4bc(ulong_sum_reduce,nvshmem_ulong_sum_reduce)
CUDALIB_50a0d4bc(ulong_sum_reducescatter,nvshmem_ulong_sum_reducescatter)
CUDALIB_50a0d4bc(ulong_xor_reduce,nvshmem_ulong_xor_reduce)
CUDALIB_50a0d4bc(ulong_xor_reducescatter,nvshmem_ulong_xor_reducescatter)
CUDALIB_6c913504(ulong_and_reduce_on_stream,nvshmemx_ulong_and_reduce_on_stream)
CUDALIB_6c913504(ulong_and_reducescatter_on_stream,nvshmemx_ulong_and_reducescatter_on_stream)
CUDALIB_6c913504(ulong_max_reduce_on_stream,nvshmemx_ulong_max_reduce_on_stream)
CUDALIB_6c913504(ulong_max_reducescatter_on_stream,nvshmemx_ulong_max_reducescatter_on_stream)
CUDALIB_6c913504(ulong_min_reduce_on_stream,nvshmemx_ulong_min_reduce_on_stream)
CUDALIB_6c913504(ulong_min_reducescatter_on_stream,nvshmemx_ulong_min_reducescatter_on_stream)
CUDALIB_6c913504(ulong_or_reduce_on_stream,nvshmemx_ulong_or_reduce_on_stream)
CUDALIB_6c913504(ulong_or_reducescatter_on_stream,nvshmemx_ulong_or_reducescatter_on_stream)
CUDALIB_6c913504(ulong_prod_reduce_on_stream,nvshmemx_ulong_prod_reduce_on_stream)
CUDALIB_6c913504(ulong_prod_reducescatter_on_stream,nvshmemx_ulong_prod_reducescatter_on_stream)
CUDALIB_6c913504(ulong_sum_reduce_on_stream,nvshmemx_ulong_sum_reduce_on_stream)
CUDALIB_6c913504(ulong_sum_reducescatter_on_stream,nvshmemx_ulong_sum_reducescatter_on_stream)
CUDALIB_6c913504(ulong_xor_reduce_on_stream,nvshmemx_ulong_xor_reduce_on_stream)
CUDALIB_6c913504(ulong_xor_reducescatter_on_stream,nvshmemx_ulong_xor_reducescatter_on_stream)
CUDALIB_dfd2131d(ulong_atomic_add,nvshmem_ulong_atomic_add)
CUDALIB_dfd2131d(ulong_atomic_and,nvshmem_ulong_atomic_and)
CUDALIB_dfd2131d(ulong_atomic_or,nvshmem_ulong_atomic_or)
CUDALIB_dfd2131d(ulong_atomic_set,nvshmem_ulong_atomic_set)
CUDALIB_dfd2131d(ulong_atomic_xor,nvshmem_ulong_atomic_xor)
template <int... L_> unsigned long ulong_atomic_compare_swap(unsigned long *dest, unsigned long cond, unsigned long value, int pe) { auto returned = detail::found(nvshmem_ulong_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_ulong_atomic_compare_swap"); return returned; }
template <int... L_> unsigned long ulong_atomic_fetch(const unsigned long *dest, int pe) { auto returned = detail::found(nvshmem_ulong_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_ulong_atomic_fetch"); return returned; }
CUDALIB_a5d9c97e(ulong_atomic_fetch_add,nvshmem_ulong_atomic_fetch_add)
CUDALIB_a5d9c97e(ulong_atomic_fetch_and,nvshmem_ulong_atomic_fetch_and)
CUDALIB_a5d9c97e(ulong_atomic_fetch_or,nvshmem_ulong_atomic_fetch_or)
CUDALIB_a5d9c97e(ulong_atomic_fetch_xor,nvshmem_ulong_atomic_fetch_xor)
CUDALIB_a5d9c97e(ulong_atomic_swap,nvshmem_ulong_atomic_swap)
template <int... L_> unsigned long ulong_atomic_fetch_inc(unsigned long *dest, int pe) { auto returned = detail::found(nvshmem_ulong_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_ulong_atomic_fetch_inc"); return returned; }
template <int... L_> void ulong_atomic_inc(unsigned long *dest, int pe) { nvshmem_ulong_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_ulong_atomic_inc"); }
CUDALIB_PASS(ulong_broadcast, nvshmem_ulong_broadcast, "nvshmem", (nvshmem_team_t team, unsigned long *dest, const unsigned long *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(ulong_broadcast_on_stream, nvshmemx_ulong_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, unsigned long *dest, const unsigned long *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(ulong_fcollect, nvshmem_ulong_fcollect, "nvshmem", (nvshmem_team_t team, unsigned long *dest, const unsigned long *src, size_t nelem), team,dest,src,nelem)
template <int... L_> unsigned long ulong_g(const unsigned long *src, int pe) { auto returned = detail::found(nvshmem_ulong_g(src, pe, L_...), "nvshmem", "nvshmem_ulong_g"); return returned; }
template <int... L_> unsigned long ulong_g_on_stream(const unsigned long *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_ulong_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_ulong_g_on_stream"); return returned; }
CUDALIB_e8f89306(ulong_get,nvshmem_ulong_get)
CUDALIB_e8f89306(ulong_get_nbi,nvshmem_ulong_get_nbi)
CUDALIB_e8f89306(ulong_put,nvshmem_ulong_put)
CUDALIB_e8f89306(ulong_put_nbi,nvshmem_ulong_put_nbi)
CUDALIB_964eced2(ulong_get_nbi_on_stream,nvshmemx_ulong_get_nbi_on_stream)
CUDALIB_964eced2(ulong_get_on_stream,nvshmemx_ulong_get_on_stream)
CUDALIB_964eced2(ulong_put_nbi_on_stream,nvshmemx_ulong_put_nbi_on_stream)
CUDALIB_964eced2(ulong_put_on_stream,nvshmemx_ulong_put_on_stream)
CUDALIB_bef761e7(ulong_iget,nvshmem_ulong_iget)
CUDALIB_bef761e7(ulong_iput,nvshmem_ulong_iput)
CUDALIB_36e6951b(ulong_iget_on_stream,nvshmemx_ulong_iget_on_stream)
CUDALIB_36e6951b(ulong_iput_on_stream,nvshmemx_ulong_iput_on_stream)
template <int... L_> void ulong_p(unsigned long *dest, const unsigned long value, int pe) { nvshmem_ulong_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_ulong_p"); }
template <int... L_> void ulong_p_on_stream(unsigned long *dest, const unsigned long value, int pe, cudaStream_t cstrm) { nvshmemx_ulong_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ulong_p_on_stream"); }
CUDALIB_fa976a69(ulong_put_signal_nbi_on_stream,nvshmemx_ulong_put_signal_nbi_on_stream)
CUDALIB_fa976a69(ulong_put_signal_on_stream,nvshmemx_ulong_put_signal_on_stream)
template <int... L_> void ulong_wait_until_all_on_stream(const unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value, cudaStream_t cstream) { nvshmemx_ulong_wait_until_all_on_stream(const_cast<unsigned long *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ulong_wait_until_all_on_stream"); }
template <int... L_> void ulong_wait_until_all_vector_on_stream(const unsigned long *ivars, size_t nelems, const int *status, int cmp, const unsigned long *cmp_value, cudaStream_t cstream) { nvshmemx_ulong_wait_until_all_vector_on_stream(const_cast<unsigned long *>(ivars), nelems, status, cmp, const_cast<unsigned long *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ulong_wait_until_all_vector_on_stream"); }
template <int... L_> void ulong_wait_until_on_stream(const unsigned long *ivar, int cmp, unsigned long cmp_value, cudaStream_t cstream) { nvshmemx_ulong_wait_until_on_stream(const_cast<unsigned long *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ulong_wait_until_on_stream"); }
CUDALIB_PASS(ulonglong_alltoall, nvshmem_ulonglong_alltoall, "nvshmem", (nvshmem_team_t team, unsigned long long *dest, const unsigned long long *src, size_t nelems), team,dest,src,nelems)
CUDALIB_af55f5dd(ulonglong_alltoall_on_stream,nvshmemx_ulonglong_alltoall_on_stream)
CUDALIB_af55f5dd(ulonglong_fcollect_on_stream,nvshmemx_ulonglong_fcollect_on_stream)
CUDALIB_4bfde455(ulonglong_and_reduce,nvshmem_ulonglong_and_reduce)
CUDALIB_4bfde455(ulonglong_and_reducescatter,nvshmem_ulonglong_and_reducescatter)
CUDALIB_4bfde455(ulonglong_max_reduce,nvshmem_ulonglong_max_reduce)
CUDALIB_4bfde455(ulonglong_max_reducescatter,nvshmem_ulonglong_max_reducescatter)
CUDALIB_4bfde455(ulonglong_min_reduce,nvshmem_ulonglong_min_reduce)
CUDALIB_4bfde455(ulonglong_min_reducescatter,nvshmem_ulonglong_min_reducescatter)
CUDALIB_4bfde455(ulonglong_or_reduce,nvshmem_ulonglong_or_reduce)
CUDALIB_4bfde455(ulonglong_or_reducescatter,nvshmem_ulonglong_or_reducescatter)
CUDALIB_4bfde455(ulonglong_prod_reduce,nvshmem_ulonglong_prod_reduce)
CUDALIB_4bfde455(ulonglong_prod_reducescatter,nvshmem_ulonglong_prod_reducescatter)
CUDALIB_4bfde455(ulonglong_sum_reduce,nvshmem_ulonglong_sum_reduce)
CUDALIB_4bfde455(ulonglong_sum_reducescatter,nvshmem_ulonglong_sum_reducescatter)
CUDALIB_4bfde455(ulonglong_xor_reduce,nvshmem_ulonglong_xor_reduce)
CUDALIB_4bfde455(ulonglong_xor_reducescatter,nvshmem_ulonglong_xor_reducescatter)
CUDALIB_836213f2(ulonglong_and_reduce_on_stream,nvshmemx_ulonglong_and_reduce_on_stream)
CUDALIB_836213f2(ulonglong_and_reducescatter_on_stream,nvshmemx_ulonglong_and_reducescatter_on_stream)
CUDALIB_836213f2(ulonglong_max_reduce_on_stream,nvshmemx_ulonglong_max_reduce_on_stream)
CUDALIB_836213f2(ulonglong_max_reducescatter_on_stream,nvshmemx_ulonglong_max_reducescatter_on_stream)
CUDALIB_836213f2(ulonglong_min_reduce_on_stream,nvshmemx_ulonglong_min_reduce_on_stream)
CUDALIB_836213f2(ulonglong_min_reducescatter_on_stream,nvshmemx_ulonglong_min_reducescatter_on_stream)
CUDALIB_836213f2(ulonglong_or_reduce_on_stream,nvshmemx_ulonglong_or_reduce_on_stream)
CUDALIB_836213f2(ulonglong_or_reducescatter_on_stream,nvshmemx_ulonglong_or_reducescatter_on_stream)
CUDALIB_836213f2(ulonglong_prod_reduce_on_stream,nvshmemx_ulonglong_prod_reduce_on_stream)
CUDALIB_836213f2(ulonglong_prod_reducescatter_on_stream,nvshmemx_ulonglong_prod_reducescatter_on_stream)
CUDALIB_836213f2(ulonglong_sum_reduce_on_stream,nvshmemx_ulonglong_sum_reduce_on_stream)
CUDALIB_836213f2(ulonglong_sum_reducescatter_on_stream,nvshmemx_ulonglong_sum_reducescatter_on_stream)
CUDALIB_836213f2(ulonglong_xor_reduce_on_stream,nvshmemx_ulonglong_xor_reduce_on_stream)
CUDALIB_836213f2(ulonglong_xor_reducescatter_on_stream,nvshmemx_ulonglong_xor_reducescatter_on_stream)
CUDALIB_a7cb656d(ulonglong_atomic_add,nvshmem_ulonglong_atomic_add)
CUDALIB_a7cb656d(ulonglong_atomic_and,nvshmem_ulonglong_atomic_and)
CUDALIB_a7cb656d(ulonglong_atomic_or,nvshmem_ulonglong_atomic_or)
CUDALIB_a7cb656d(ulonglong_atomic_set,nvshmem_ulonglong_atomic_set)
CUDALIB_a7cb656d(ulonglong_atomic_xor,nvshmem_ulonglong_atomic_xor)
template <int... L_> unsigned long long ulonglong_atomic_compare_swap(unsigned long long *dest, unsigned long long cond, unsigned long long value, int pe) { auto returned = detail::found(nvshmem_ulonglong_atomic_compare_swap(dest, cond, value, pe, L_...), "nvshmem", "nvshmem_ulonglong_atomic_compare_swap"); return returned; }
template <int... L_> unsigned long long ulonglong_atomic_fetch(const unsigned long long *dest, int pe) { auto returned = detail::found(nvshmem_ulonglong_atomic_fetch(dest, pe, L_...), "nvshmem", "nvshmem_ulonglong_atomic_fetch"); return returned; }
CUDALIB_1a7cc4c2(ulonglong_atomic_fetch_add,nvshmem_ulonglong_atomic_fetch_add)
CUDALIB_1a7cc4c2(ulonglong_atomic_fetch_and,nvshmem_ulonglong_atomic_fetch_and)
CUDALIB_1a7cc4c2(ulonglong_atomic_fetch_or,nvshmem_ulonglong_atomic_fetch_or)
CUDALIB_1a7cc4c2(ulonglong_atomic_fetch_xor,nvshmem_ulonglong_atomic_fetch_xor)
CUDALIB_1a7cc4c2(ulonglong_atomic_swap,nvshmem_ulonglong_atomic_swap)
template <int... L_> unsigned long long ulonglong_atomic_fetch_inc(unsigned long long *dest, int pe) { auto returned = detail::found(nvshmem_ulonglong_atomic_fetch_inc(dest, pe, L_...), "nvshmem", "nvshmem_ulonglong_atomic_fetch_inc"); return returned; }
template <int... L_> void ulonglong_atomic_inc(unsigned long long *dest, int pe) { nvshmem_ulonglong_atomic_inc(dest, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_ulonglong_atomic_inc"); }
CUDALIB_PASS(ulonglong_broadcast, nvshmem_ulonglong_broadcast, "nvshmem", (nvshmem_team_t team, unsigned long long *dest, const unsigned long long *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(ulonglong_broadcast_on_stream, nvshmemx_ulonglong_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, unsigned long long *dest, const unsigned long long *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(ulonglong_fcollect, nvshmem_ulonglong_fcollect, "nvshmem", (nvshmem_team_t team, unsigned long long *dest, const unsigned long long *src, size_t nelem), team,dest,src,nelem)
template <int... L_> unsigned long long ulonglong_g(const unsigned long long *src, int pe) { auto returned = detail::found(nvshmem_ulonglong_g(src, pe, L_...), "nvshmem", "nvshmem_ulonglong_g"); return returned; }
template <int... L_> unsigned long long ulonglong_g_on_stream(const unsigned long long *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_ulonglong_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_ulonglong_g_on_stream"); return returned; }
CUDALIB_15ea8e0b(ulonglong_get,nvshmem_ulonglong_get)
CUDALIB_15ea8e0b(ulonglong_get_nbi,nvshmem_ulonglong_get_nbi)
CUDALIB_15ea8e0b(ulonglong_put,nvshmem_ulonglong_put)
CUDALIB_15ea8e0b(ulonglong_put_nbi,nvshmem_ulonglong_put_nbi)
CUDALIB_7f6daf1d(ulonglong_get_nbi_on_stream,nvshmemx_ulonglong_get_nbi_on_stream)
CUDALIB_7f6daf1d(ulonglong_get_on_stream,nvshmemx_ulonglong_get_on_stream)
CUDALIB_7f6daf1d(ulonglong_put_nbi_on_stream,nvshmemx_ulonglong_put_nbi_on_stream)
CUDALIB_7f6daf1d(ulonglong_put_on_stream,nvshmemx_ulonglong_put_on_stream)
CUDALIB_71e5b7c4(ulonglong_iget,nvshmem_ulonglong_iget)
CUDALIB_71e5b7c4(ulonglong_iput,nvshmem_ulonglong_iput)
CUDALIB_f184a8e1(ulonglong_iget_on_stream,nvshmemx_ulonglong_iget_on_stream)
CUDALIB_f184a8e1(ulonglong_iput_on_stream,nvshmemx_ulonglong_iput_on_stream)
template <int... L_> void ulonglong_p(unsigned long long *dest, const unsigned long long value, int pe) { nvshmem_ulonglong_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_ulonglong_p"); }
template <int... L_> void ulonglong_p_on_stream(unsigned long long *dest, const unsigned long long value, int pe, cudaStream_t cstrm) { nvshmemx_ulonglong_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ulonglong_p_on_stream"); }
CUDALIB_62dc5144(ulonglong_put_signal_nbi_on_stream,nvshmemx_ulonglong_put_signal_nbi_on_stream)
CUDALIB_62dc5144(ulonglong_put_signal_on_stream,nvshmemx_ulonglong_put_signal_on_stream)
template <int... L_> void ulonglong_wait_until_all_on_stream(const unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value, cudaStream_t cstream) { nvshmemx_ulonglong_wait_until_all_on_stream(const_cast<unsigned long long *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ulonglong_wait_until_all_on_stream"); }
template <int... L_> void ulonglong_wait_until_all_vector_on_stream(const unsigned long long *ivars, size_t nelems, const int *status, int cmp, const unsigned long long *cmp_value, cudaStream_t cstream) { nvshmemx_ulonglong_wait_until_all_vector_on_stream(const_cast<unsigned long long *>(ivars), nelems, status, cmp, const_cast<unsigned long long *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ulonglong_wait_until_all_vector_on_stream"); }
template <int... L_> void ulonglong_wait_until_on_stream(const unsigned long long *ivar, int cmp, unsigned long long cmp_value, cudaStream_t cstream) { nvshmemx_ulonglong_wait_until_on_stream(const_cast<unsigned long long *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ulonglong_wait_until_on_stream"); }
CUDALIB_PASS(ushort_alltoall, nvshmem_ushort_alltoall, "nvshmem", (nvshmem_team_t team, unsigned short *dest, const unsigned short *src, size_t nelems), team,dest,src,nelems)
CUDALIB_15ca2f73(ushort_alltoall_on_stream,nvshmemx_ushort_alltoall_on_stream)
CUDALIB_15ca2f73(ushort_fcollect_on_stream,nvshmemx_ushort_fcollect_on_stream)
CUDALIB_3e863a7a(ushort_and_reduce,nvshmem_ushort_and_reduce)
CUDALIB_3e863a7a(ushort_and_reducescatter,nvshmem_ushort_and_reducescatter)
CUDALIB_3e863a7a(ushort_max_reduce,nvshmem_ushort_max_reduce)
CUDALIB_3e863a7a(ushort_max_reducescatter,nvshmem_ushort_max_reducescatter)
CUDALIB_3e863a7a(ushort_min_reduce,nvshmem_ushort_min_reduce)
CUDALIB_3e863a7a(ushort_min_reducescatter,nvshmem_ushort_min_reducescatter)
CUDALIB_3e863a7a(ushort_or_reduce,nvshmem_ushort_or_reduce)
CUDALIB_3e863a7a(ushort_or_reducescatter,nvshmem_ushort_or_reducescatter)
CUDALIB_3e863a7a(ushort_prod_reduce,nvshmem_ushort_prod_reduce)
CUDALIB_3e863a7a(ushort_prod_reducescatter,nvshmem_ushort_prod_reducescatter)
CUDALIB_3e863a7a(ushort_sum_reduce,nvshmem_ushort_sum_reduce)
CUDALIB_3e863a7a(ushort_sum_reducescatter,nvshmem_ushort_sum_reducescatter)
CUDALIB_3e863a7a(ushort_xor_reduce,nvshmem_ushort_xor_reduce)
CUDALIB_3e863a7a(ushort_xor_reducescatter,nvshmem_ushort_xor_reducescatter)
CUDALIB_e111ad9b(ushort_and_reduce_on_stream,nvshmemx_ushort_and_reduce_on_stream)
CUDALIB_e111ad9b(ushort_and_reducescatter_on_stream,nvshmemx_ushort_and_reducescatter_on_stream)
CUDALIB_e111ad9b(ushort_max_reduce_on_stream,nvshmemx_ushort_max_reduce_on_stream)
CUDALIB_e111ad9b(ushort_max_reducescatter_on_stream,nvshmemx_ushort_max_reducescatter_on_stream)
CUDALIB_e111ad9b(ushort_min_reduce_on_stream,nvshmemx_ushort_min_reduce_on_stream)
CUDALIB_e111ad9b(ushort_min_reducescatter_on_stream,nvshmemx_ushort_min_reducescatter_on_stream)
CUDALIB_e111ad9b(ushort_or_reduce_on_stream,nvshmemx_ushort_or_reduce_on_stream)
CUDALIB_e111ad9b(ushort_or_reducescatter_on_stream,nvshmemx_ushort_or_reducescatter_on_stream)
CUDALIB_e111ad9b(ushort_prod_reduce_on_stream,nvshmemx_ushort_prod_reduce_on_stream)
CUDALIB_e111ad9b(ushort_prod_reducescatter_on_stream,nvshmemx_ushort_prod_reducescatter_on_stream)
CUDALIB_e111ad9b(ushort_sum_reduce_on_stream,nvshmemx_ushort_sum_reduce_on_stream)
CUDALIB_e111ad9b(ushort_sum_reducescatter_on_stream,nvshmemx_ushort_sum_reducescatter_on_stream)
CUDALIB_e111ad9b(ushort_xor_reduce_on_stream,nvshmemx_ushort_xor_reduce_on_stream)
CUDALIB_e111ad9b(ushort_xor_reducescatter_on_stream,nvshmemx_ushort_xor_reducescatter_on_stream)
CUDALIB_PASS(ushort_broadcast, nvshmem_ushort_broadcast, "nvshmem", (nvshmem_team_t team, unsigned short *dest, const unsigned short *src, size_t nelem, int PE_root), team,dest,src,nelem,PE_root)
CUDALIB_PASS(ushort_broadcast_on_stream, nvshmemx_ushort_broadcast_on_stream, "nvshmem", (nvshmem_team_t team, unsigned short *dest, const unsigned short *src, size_t nelem, int PE_root, cudaStream_t stream), team,dest,src,nelem,PE_root,stream)
CUDALIB_PASS(ushort_fcollect, nvshmem_ushort_fcollect, "nvshmem", (nvshmem_team_t team, unsigned short *dest, const unsigned short *src, size_t nelem), team,dest,src,nelem)
template <int... L_> unsigned short ushort_g(const unsigned short *src, int pe) { auto returned = detail::found(nvshmem_ushort_g(src, pe, L_...), "nvshmem", "nvshmem_ushort_g"); return returned; }
template <int... L_> unsigned short ushort_g_on_stream(const unsigned short *src, int pe, cudaStream_t cstrm) { auto returned = detail::found(nvshmemx_ushort_g_on_stream(src, pe, cstrm, L_...), "nvshmem", "nvshmemx_ushort_g_on_stream"); return returned; }
CUDALIB_13c23f1d(ushort_get,nvshmem_ushort_get)
CUDALIB_13c23f1d(ushort_get_nbi,nvshmem_ushort_get_nbi)
CUDALIB_13c23f1d(ushort_put,nvshmem_ushort_put)
CUDALIB_13c23f1d(ushort_put_nbi,nvshmem_ushort_put_nbi)
CUDALIB_7adb615b(ushort_get_nbi_on_stream,nvshmemx_ushort_get_nbi_on_stream)
CUDALIB_7adb615b(ushort_get_on_stream,nvshmemx_ushort_get_on_stream)
CUDALIB_7adb615b(ushort_put_nbi_on_stream,nvshmemx_ushort_put_nbi_on_stream)
CUDALIB_7adb615b(ushort_put_on_stream,nvshmemx_ushort_put_on_stream)
CUDALIB_7336aa1e(ushort_iget,nvshmem_ushort_iget)
CUDALIB_7336aa1e(ushort_iput,nvshmem_ushort_iput)
CUDALIB_776f6f09(ushort_iget_on_stream,nvshmemx_ushort_iget_on_stream)
CUDALIB_776f6f09(ushort_iput_on_stream,nvshmemx_ushort_iput_on_stream)
template <int... L_> void ushort_p(unsigned short *dest, const unsigned short value, int pe) { nvshmem_ushort_p(dest, value, pe, L_...); detail::throw_if_missing("nvshmem", "nvshmem_ushort_p"); }
template <int... L_> void ushort_p_on_stream(unsigned short *dest, const unsigned short value, int pe, cudaStream_t cstrm) { nvshmemx_ushort_p_on_stream(dest, value, pe, cstrm, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ushort_p_on_stream"); }
CUDALIB_84d0652b(ushort_put_signal_nbi_on_stream,nvshmemx_ushort_put_signal_nbi_on_stream)
CUDALIB_84d0652b(ushort_put_signal_on_stream,nvshmemx_ushort_put_signal_on_stream)
template <int... L_> void ushort_wait_until_all_on_stream(const unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value, cudaStream_t cstream) { nvshmemx_ushort_wait_until_all_on_stream(const_cast<unsigned short *>(ivars), nelems, status, cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ushort_wait_until_all_on_stream"); }
template <int... L_> void ushort_wait_until_all_vector_on_stream(const unsigned short *ivars, size_t nelems, const int *status, int cmp, const unsigned short *cmp_value, cudaStream_t cstream) { nvshmemx_ushort_wait_until_all_vector_on_stream(const_cast<unsigned short *>(ivars), nelems, status, cmp, const_cast<unsigned short *>(cmp_value), cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ushort_wait_until_all_vector_on_stream"); }
template <int... L_> void ushort_wait_until_on_stream(const unsigned short *ivar, int cmp, unsigned short cmp_value, cudaStream_t cstream) { nvshmemx_ushort_wait_until_on_stream(const_cast<unsigned short *>(ivar), cmp, cmp_value, cstream, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_ushort_wait_until_on_stream"); }
template <int... L_> auto vendor_get_version_info() { int major{}; int minor{}; int patch{}; nvshmemx_vendor_get_version_info(&major, &minor, &patch, L_...); detail::throw_if_missing("nvshmem", "nvshmemx_vendor_get_version_info"); struct Outputs { int major; int minor; int patch; }; return Outputs{std::move(major), std::move(minor), std::move(patch)}; }
