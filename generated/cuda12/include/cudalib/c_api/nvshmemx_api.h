/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_c_api_nvshmemx_api
#define CUDALIB_GENERATED_c_api_nvshmemx_api

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<c_api/nvshmemx_api.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <c_api/nvshmemx_api.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the c_api/nvshmemx_api.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the c_api/nvshmemx_api.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/c_api/nvshmem_api_constants.h>
#include <cudalib/c_api/nvshmem_api_macros.h>
#include <cudalib/c_api/nvshmem_types.h>
#include <cudalib/c_api/nvshmem_version.h>
#include <cudalib/c_api/nvshmemx_coll_api.h>
#include <cudalib/c_api/nvshmem_macros.h>
#include <cudalib/c_api/nvshmemx_status.h>
#include <cudalib/c_api/nvshmem_api.h>
#include <cudalib/c_api/nvshmemx_uniqueid.h>
#include <cudalib/cuda_bf16.h>
#include <cudalib/cuda_fp16.h>
#include <cudalib/driver_types.h>


enum flags {
  NVSHMEMX_INIT_THREAD_PES = 1,
  NVSHMEMX_INIT_WITH_MPI_COMM = 2,
  NVSHMEMX_INIT_WITH_SHMEM = 4,
  NVSHMEMX_INIT_WITH_UNIQUEID = 8,
  NVSHMEMX_INIT_MAX = -2147483648,
};

#ifdef __cplusplus
extern "C" {
#endif
int nvshmemx_buffer_register(void *addr, size_t length);
int nvshmemx_buffer_unregister(void *addr);
void nvshmemx_buffer_unregister_all(void);
int nvshmemx_hostlib_init_attr(unsigned int flags, nvshmemx_init_attr_t *attr);
void nvshmemx_hostlib_finalize(void);
int nvshmemx_set_attr_uniqueid_args(const int myrank, const int nranks, const nvshmemx_uniqueid_t *uniqueid, nvshmemx_init_attr_t *attr);
int nvshmemx_set_attr_mpi_comm_args(void *mpi_comm, nvshmemx_init_attr_t *nvshmem_attr);
int nvshmemx_get_uniqueid(nvshmemx_uniqueid_t *uniqueid);
int nvshmemx_cumodule_init(CUmodule module);
int nvshmemx_cumodule_finalize(CUmodule module);
void *nvshmemx_buffer_register_symmetric(void *buf_ptr, size_t size, int flags);
void *nvshmemx_buffer_register_symmetric_at_preferred_address(void *buf_ptr, size_t size, void *preferred_addr, int flags);
int nvshmemx_buffer_unregister_symmetric(void *mmap_ptr, size_t size);
int nvshmemx_region_start(nvshmemx_region_handle_t *handle, const nvshmemx_region_attrs_t *attrs);
int nvshmemx_region_stop(nvshmemx_region_handle_t handle);
int nvshmemx_region_is_active(uint32_t hints, int *active);
int nvshmemx_culibrary_init(CUlibrary library);
int nvshmemx_culibrary_finalize(CUlibrary library);
void nvshmemx_bfloat16_p_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 value, int pe, cudaStream_t cstrm);
void nvshmemx_half_p_on_stream(half *dest, const half value, int pe, cudaStream_t cstrm);
void nvshmemx_float_p_on_stream(float *dest, const float value, int pe, cudaStream_t cstrm);
void nvshmemx_double_p_on_stream(double *dest, const double value, int pe, cudaStream_t cstrm);
void nvshmemx_char_p_on_stream(char *dest, const char value, int pe, cudaStream_t cstrm);
void nvshmemx_short_p_on_stream(short *dest, const short value, int pe, cudaStream_t cstrm);
void nvshmemx_schar_p_on_stream(signed char *dest, const signed char value, int pe, cudaStream_t cstrm);
void nvshmemx_int_p_on_stream(int *dest, const int value, int pe, cudaStream_t cstrm);
void nvshmemx_long_p_on_stream(long *dest, const long value, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_p_on_stream(long long *dest, const long long value, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_p_on_stream(unsigned char *dest, const unsigned char value, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_p_on_stream(unsigned short *dest, const unsigned short value, int pe, cudaStream_t cstrm);
void nvshmemx_uint_p_on_stream(unsigned int *dest, const unsigned int value, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_p_on_stream(unsigned long *dest, const unsigned long value, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_p_on_stream(unsigned long long *dest, const unsigned long long value, int pe, cudaStream_t cstrm);
void nvshmemx_int8_p_on_stream(int8_t *dest, const int8_t value, int pe, cudaStream_t cstrm);
void nvshmemx_int16_p_on_stream(int16_t *dest, const int16_t value, int pe, cudaStream_t cstrm);
void nvshmemx_int32_p_on_stream(int32_t *dest, const int32_t value, int pe, cudaStream_t cstrm);
void nvshmemx_int64_p_on_stream(int64_t *dest, const int64_t value, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_p_on_stream(uint8_t *dest, const uint8_t value, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_p_on_stream(uint16_t *dest, const uint16_t value, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_p_on_stream(uint32_t *dest, const uint32_t value, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_p_on_stream(uint64_t *dest, const uint64_t value, int pe, cudaStream_t cstrm);
void nvshmemx_size_p_on_stream(size_t *dest, const size_t value, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_p_on_stream(ptrdiff_t *dest, const ptrdiff_t value, int pe, cudaStream_t cstrm);
void nvshmemx_bfloat16_put_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_half_put_on_stream(half *dest, const half *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_float_put_on_stream(float *dest, const float *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_double_put_on_stream(double *dest, const double *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_char_put_on_stream(char *dest, const char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_short_put_on_stream(short *dest, const short *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_schar_put_on_stream(signed char *dest, const signed char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int_put_on_stream(int *dest, const int *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_long_put_on_stream(long *dest, const long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_put_on_stream(long long *dest, const long long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_put_on_stream(unsigned char *dest, const unsigned char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_put_on_stream(unsigned short *dest, const unsigned short *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint_put_on_stream(unsigned int *dest, const unsigned int *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_put_on_stream(unsigned long *dest, const unsigned long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_put_on_stream(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int8_put_on_stream(int8_t *dest, const int8_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int16_put_on_stream(int16_t *dest, const int16_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int32_put_on_stream(int32_t *dest, const int32_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int64_put_on_stream(int64_t *dest, const int64_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_put_on_stream(uint8_t *dest, const uint8_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_put_on_stream(uint16_t *dest, const uint16_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_put_on_stream(uint32_t *dest, const uint32_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_put_on_stream(uint64_t *dest, const uint64_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_size_put_on_stream(size_t *dest, const size_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_put_on_stream(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put8_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put16_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put32_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put64_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put128_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_putmem_on_stream(void *dest, const void *source, size_t bytes, int pe, cudaStream_t cstrm);
void nvshmemx_bfloat16_put_signal_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_half_put_signal_on_stream(half *dest, const half *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_float_put_signal_on_stream(float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_double_put_signal_on_stream(double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_char_put_signal_on_stream(char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_short_put_signal_on_stream(short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_schar_put_signal_on_stream(signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int_put_signal_on_stream(int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_long_put_signal_on_stream(long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_put_signal_on_stream(long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_put_signal_on_stream(unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_put_signal_on_stream(unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint_put_signal_on_stream(unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_put_signal_on_stream(unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_put_signal_on_stream(unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int8_put_signal_on_stream(int8_t *dest, const int8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int16_put_signal_on_stream(int16_t *dest, const int16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int32_put_signal_on_stream(int32_t *dest, const int32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int64_put_signal_on_stream(int64_t *dest, const int64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_put_signal_on_stream(uint8_t *dest, const uint8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_put_signal_on_stream(uint16_t *dest, const uint16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_put_signal_on_stream(uint32_t *dest, const uint32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_put_signal_on_stream(uint64_t *dest, const uint64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_size_put_signal_on_stream(size_t *dest, const size_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_put_signal_on_stream(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put8_signal_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put16_signal_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put32_signal_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put64_signal_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put128_signal_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_putmem_signal_on_stream(void *dest, const void *source, size_t bytes, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_bfloat16_put_signal_nbi_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_half_put_signal_nbi_on_stream(half *dest, const half *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_float_put_signal_nbi_on_stream(float *dest, const float *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_double_put_signal_nbi_on_stream(double *dest, const double *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_char_put_signal_nbi_on_stream(char *dest, const char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_short_put_signal_nbi_on_stream(short *dest, const short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_schar_put_signal_nbi_on_stream(signed char *dest, const signed char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int_put_signal_nbi_on_stream(int *dest, const int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_long_put_signal_nbi_on_stream(long *dest, const long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_put_signal_nbi_on_stream(long long *dest, const long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_put_signal_nbi_on_stream(unsigned char *dest, const unsigned char *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_put_signal_nbi_on_stream(unsigned short *dest, const unsigned short *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint_put_signal_nbi_on_stream(unsigned int *dest, const unsigned int *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_put_signal_nbi_on_stream(unsigned long *dest, const unsigned long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_put_signal_nbi_on_stream(unsigned long long *dest, const unsigned long long *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int8_put_signal_nbi_on_stream(int8_t *dest, const int8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int16_put_signal_nbi_on_stream(int16_t *dest, const int16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int32_put_signal_nbi_on_stream(int32_t *dest, const int32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_int64_put_signal_nbi_on_stream(int64_t *dest, const int64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_put_signal_nbi_on_stream(uint8_t *dest, const uint8_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_put_signal_nbi_on_stream(uint16_t *dest, const uint16_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_put_signal_nbi_on_stream(uint32_t *dest, const uint32_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_put_signal_nbi_on_stream(uint64_t *dest, const uint64_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_size_put_signal_nbi_on_stream(size_t *dest, const size_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_put_signal_nbi_on_stream(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put8_signal_nbi_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put16_signal_nbi_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put32_signal_nbi_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put64_signal_nbi_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_put128_signal_nbi_on_stream(void *dest, const void *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_putmem_signal_nbi_on_stream(void *dest, const void *source, size_t bytes, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_bfloat16_iput_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_half_iput_on_stream(half *dest, const half *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_float_iput_on_stream(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_double_iput_on_stream(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_char_iput_on_stream(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_short_iput_on_stream(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_schar_iput_on_stream(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int_iput_on_stream(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_long_iput_on_stream(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_iput_on_stream(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_iput_on_stream(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_iput_on_stream(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint_iput_on_stream(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_iput_on_stream(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_iput_on_stream(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int8_iput_on_stream(int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int16_iput_on_stream(int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int32_iput_on_stream(int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int64_iput_on_stream(int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_iput_on_stream(uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_iput_on_stream(uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_iput_on_stream(uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_iput_on_stream(uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_size_iput_on_stream(size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_iput_on_stream(ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iput8_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iput16_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iput32_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iput64_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iput128_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_bfloat16_put_nbi_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_half_put_nbi_on_stream(half *dest, const half *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_float_put_nbi_on_stream(float *dest, const float *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_double_put_nbi_on_stream(double *dest, const double *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_char_put_nbi_on_stream(char *dest, const char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_short_put_nbi_on_stream(short *dest, const short *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_schar_put_nbi_on_stream(signed char *dest, const signed char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int_put_nbi_on_stream(int *dest, const int *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_long_put_nbi_on_stream(long *dest, const long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_put_nbi_on_stream(long long *dest, const long long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_put_nbi_on_stream(unsigned char *dest, const unsigned char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_put_nbi_on_stream(unsigned short *dest, const unsigned short *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint_put_nbi_on_stream(unsigned int *dest, const unsigned int *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_put_nbi_on_stream(unsigned long *dest, const unsigned long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_put_nbi_on_stream(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int8_put_nbi_on_stream(int8_t *dest, const int8_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int16_put_nbi_on_stream(int16_t *dest, const int16_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int32_put_nbi_on_stream(int32_t *dest, const int32_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int64_put_nbi_on_stream(int64_t *dest, const int64_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_put_nbi_on_stream(uint8_t *dest, const uint8_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_put_nbi_on_stream(uint16_t *dest, const uint16_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_put_nbi_on_stream(uint32_t *dest, const uint32_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_put_nbi_on_stream(uint64_t *dest, const uint64_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_size_put_nbi_on_stream(size_t *dest, const size_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_put_nbi_on_stream(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put8_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put16_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put32_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put64_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_put128_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_putmem_nbi_on_stream(void *dest, const void *source, size_t bytes, int pe, cudaStream_t cstrm);
__nv_bfloat16 nvshmemx_bfloat16_g_on_stream(const __nv_bfloat16 *src, int pe, cudaStream_t cstrm);
half nvshmemx_half_g_on_stream(const half *src, int pe, cudaStream_t cstrm);
float nvshmemx_float_g_on_stream(const float *src, int pe, cudaStream_t cstrm);
double nvshmemx_double_g_on_stream(const double *src, int pe, cudaStream_t cstrm);
char nvshmemx_char_g_on_stream(const char *src, int pe, cudaStream_t cstrm);
short nvshmemx_short_g_on_stream(const short *src, int pe, cudaStream_t cstrm);
signed char nvshmemx_schar_g_on_stream(const signed char *src, int pe, cudaStream_t cstrm);
int nvshmemx_int_g_on_stream(const int *src, int pe, cudaStream_t cstrm);
long nvshmemx_long_g_on_stream(const long *src, int pe, cudaStream_t cstrm);
long long nvshmemx_longlong_g_on_stream(const long long *src, int pe, cudaStream_t cstrm);
unsigned char nvshmemx_uchar_g_on_stream(const unsigned char *src, int pe, cudaStream_t cstrm);
unsigned short nvshmemx_ushort_g_on_stream(const unsigned short *src, int pe, cudaStream_t cstrm);
unsigned int nvshmemx_uint_g_on_stream(const unsigned int *src, int pe, cudaStream_t cstrm);
unsigned long nvshmemx_ulong_g_on_stream(const unsigned long *src, int pe, cudaStream_t cstrm);
unsigned long long nvshmemx_ulonglong_g_on_stream(const unsigned long long *src, int pe, cudaStream_t cstrm);
int8_t nvshmemx_int8_g_on_stream(const int8_t *src, int pe, cudaStream_t cstrm);
int16_t nvshmemx_int16_g_on_stream(const int16_t *src, int pe, cudaStream_t cstrm);
int32_t nvshmemx_int32_g_on_stream(const int32_t *src, int pe, cudaStream_t cstrm);
int64_t nvshmemx_int64_g_on_stream(const int64_t *src, int pe, cudaStream_t cstrm);
uint8_t nvshmemx_uint8_g_on_stream(const uint8_t *src, int pe, cudaStream_t cstrm);
uint16_t nvshmemx_uint16_g_on_stream(const uint16_t *src, int pe, cudaStream_t cstrm);
uint32_t nvshmemx_uint32_g_on_stream(const uint32_t *src, int pe, cudaStream_t cstrm);
uint64_t nvshmemx_uint64_g_on_stream(const uint64_t *src, int pe, cudaStream_t cstrm);
size_t nvshmemx_size_g_on_stream(const size_t *src, int pe, cudaStream_t cstrm);
ptrdiff_t nvshmemx_ptrdiff_g_on_stream(const ptrdiff_t *src, int pe, cudaStream_t cstrm);
void nvshmemx_bfloat16_get_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_half_get_on_stream(half *dest, const half *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_float_get_on_stream(float *dest, const float *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_double_get_on_stream(double *dest, const double *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_char_get_on_stream(char *dest, const char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_short_get_on_stream(short *dest, const short *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_schar_get_on_stream(signed char *dest, const signed char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int_get_on_stream(int *dest, const int *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_long_get_on_stream(long *dest, const long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_get_on_stream(long long *dest, const long long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_get_on_stream(unsigned char *dest, const unsigned char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_get_on_stream(unsigned short *dest, const unsigned short *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint_get_on_stream(unsigned int *dest, const unsigned int *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_get_on_stream(unsigned long *dest, const unsigned long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_get_on_stream(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int8_get_on_stream(int8_t *dest, const int8_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int16_get_on_stream(int16_t *dest, const int16_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int32_get_on_stream(int32_t *dest, const int32_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int64_get_on_stream(int64_t *dest, const int64_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_get_on_stream(uint8_t *dest, const uint8_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_get_on_stream(uint16_t *dest, const uint16_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_get_on_stream(uint32_t *dest, const uint32_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_get_on_stream(uint64_t *dest, const uint64_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_size_get_on_stream(size_t *dest, const size_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_get_on_stream(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_bfloat16_iget_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_half_iget_on_stream(half *dest, const half *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_float_iget_on_stream(float *dest, const float *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_double_iget_on_stream(double *dest, const double *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_char_iget_on_stream(char *dest, const char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_short_iget_on_stream(short *dest, const short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_schar_iget_on_stream(signed char *dest, const signed char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int_iget_on_stream(int *dest, const int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_long_iget_on_stream(long *dest, const long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_iget_on_stream(long long *dest, const long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_iget_on_stream(unsigned char *dest, const unsigned char *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_iget_on_stream(unsigned short *dest, const unsigned short *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint_iget_on_stream(unsigned int *dest, const unsigned int *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_iget_on_stream(unsigned long *dest, const unsigned long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_iget_on_stream(unsigned long long *dest, const unsigned long long *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int8_iget_on_stream(int8_t *dest, const int8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int16_iget_on_stream(int16_t *dest, const int16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int32_iget_on_stream(int32_t *dest, const int32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int64_iget_on_stream(int64_t *dest, const int64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_iget_on_stream(uint8_t *dest, const uint8_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_iget_on_stream(uint16_t *dest, const uint16_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_iget_on_stream(uint32_t *dest, const uint32_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_iget_on_stream(uint64_t *dest, const uint64_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_size_iget_on_stream(size_t *dest, const size_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_iget_on_stream(ptrdiff_t *dest, const ptrdiff_t *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get8_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get16_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get32_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get64_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get128_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_getmem_on_stream(void *dest, const void *source, size_t bytes, int pe, cudaStream_t cstrm);
void nvshmemx_iget8_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iget16_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iget32_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iget64_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_iget128_on_stream(void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_bfloat16_get_nbi_on_stream(__nv_bfloat16 *dest, const __nv_bfloat16 *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_half_get_nbi_on_stream(half *dest, const half *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_float_get_nbi_on_stream(float *dest, const float *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_double_get_nbi_on_stream(double *dest, const double *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_char_get_nbi_on_stream(char *dest, const char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_short_get_nbi_on_stream(short *dest, const short *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_schar_get_nbi_on_stream(signed char *dest, const signed char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int_get_nbi_on_stream(int *dest, const int *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_long_get_nbi_on_stream(long *dest, const long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_longlong_get_nbi_on_stream(long long *dest, const long long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uchar_get_nbi_on_stream(unsigned char *dest, const unsigned char *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ushort_get_nbi_on_stream(unsigned short *dest, const unsigned short *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint_get_nbi_on_stream(unsigned int *dest, const unsigned int *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulong_get_nbi_on_stream(unsigned long *dest, const unsigned long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ulonglong_get_nbi_on_stream(unsigned long long *dest, const unsigned long long *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int8_get_nbi_on_stream(int8_t *dest, const int8_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int16_get_nbi_on_stream(int16_t *dest, const int16_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int32_get_nbi_on_stream(int32_t *dest, const int32_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_int64_get_nbi_on_stream(int64_t *dest, const int64_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint8_get_nbi_on_stream(uint8_t *dest, const uint8_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint16_get_nbi_on_stream(uint16_t *dest, const uint16_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint32_get_nbi_on_stream(uint32_t *dest, const uint32_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_uint64_get_nbi_on_stream(uint64_t *dest, const uint64_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_size_get_nbi_on_stream(size_t *dest, const size_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_ptrdiff_get_nbi_on_stream(ptrdiff_t *dest, const ptrdiff_t *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get8_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get16_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get32_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get64_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_get128_nbi_on_stream(void *dest, const void *source, size_t nelems, int pe, cudaStream_t cstrm);
void nvshmemx_getmem_nbi_on_stream(void *dest, const void *source, size_t bytes, int pe, cudaStream_t cstrm);
void nvshmemx_flush(void);
void nvshmemx_quiet_on_stream(cudaStream_t cstrm);
void nvshmemx_flush_on_stream(cudaStream_t cstrm);
void nvshmemx_signal_op_on_stream(uint64_t *sig_addr, uint64_t signal, int sig_op, int pe, cudaStream_t cstrm);
void nvshmemx_short_wait_until_on_stream(short *ivar, int cmp, short cmp_value, cudaStream_t cstream);
void nvshmemx_int_wait_until_on_stream(int *ivar, int cmp, int cmp_value, cudaStream_t cstream);
void nvshmemx_long_wait_until_on_stream(long *ivar, int cmp, long cmp_value, cudaStream_t cstream);
void nvshmemx_longlong_wait_until_on_stream(long long *ivar, int cmp, long long cmp_value, cudaStream_t cstream);
void nvshmemx_ushort_wait_until_on_stream(unsigned short *ivar, int cmp, unsigned short cmp_value, cudaStream_t cstream);
void nvshmemx_uint_wait_until_on_stream(unsigned int *ivar, int cmp, unsigned int cmp_value, cudaStream_t cstream);
void nvshmemx_ulong_wait_until_on_stream(unsigned long *ivar, int cmp, unsigned long cmp_value, cudaStream_t cstream);
void nvshmemx_ulonglong_wait_until_on_stream(unsigned long long *ivar, int cmp, unsigned long long cmp_value, cudaStream_t cstream);
void nvshmemx_int32_wait_until_on_stream(int32_t *ivar, int cmp, int32_t cmp_value, cudaStream_t cstream);
void nvshmemx_int64_wait_until_on_stream(int64_t *ivar, int cmp, int64_t cmp_value, cudaStream_t cstream);
void nvshmemx_uint32_wait_until_on_stream(uint32_t *ivar, int cmp, uint32_t cmp_value, cudaStream_t cstream);
void nvshmemx_uint64_wait_until_on_stream(uint64_t *ivar, int cmp, uint64_t cmp_value, cudaStream_t cstream);
void nvshmemx_size_wait_until_on_stream(size_t *ivar, int cmp, size_t cmp_value, cudaStream_t cstream);
void nvshmemx_ptrdiff_wait_until_on_stream(ptrdiff_t *ivar, int cmp, ptrdiff_t cmp_value, cudaStream_t cstream);
void nvshmemx_short_wait_until_all_on_stream(short *ivars, size_t nelems, const int *status, int cmp, short cmp_value, cudaStream_t cstream);
void nvshmemx_int_wait_until_all_on_stream(int *ivars, size_t nelems, const int *status, int cmp, int cmp_value, cudaStream_t cstream);
void nvshmemx_long_wait_until_all_on_stream(long *ivars, size_t nelems, const int *status, int cmp, long cmp_value, cudaStream_t cstream);
void nvshmemx_longlong_wait_until_all_on_stream(long long *ivars, size_t nelems, const int *status, int cmp, long long cmp_value, cudaStream_t cstream);
void nvshmemx_ushort_wait_until_all_on_stream(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short cmp_value, cudaStream_t cstream);
void nvshmemx_uint_wait_until_all_on_stream(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int cmp_value, cudaStream_t cstream);
void nvshmemx_ulong_wait_until_all_on_stream(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long cmp_value, cudaStream_t cstream);
void nvshmemx_ulonglong_wait_until_all_on_stream(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long cmp_value, cudaStream_t cstream);
void nvshmemx_int32_wait_until_all_on_stream(int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t cmp_value, cudaStream_t cstream);
void nvshmemx_int64_wait_until_all_on_stream(int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t cmp_value, cudaStream_t cstream);
void nvshmemx_uint32_wait_until_all_on_stream(uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t cmp_value, cudaStream_t cstream);
void nvshmemx_uint64_wait_until_all_on_stream(uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t cmp_value, cudaStream_t cstream);
void nvshmemx_size_wait_until_all_on_stream(size_t *ivars, size_t nelems, const int *status, int cmp, size_t cmp_value, cudaStream_t cstream);
void nvshmemx_ptrdiff_wait_until_all_on_stream(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t cmp_value, cudaStream_t cstream);
void nvshmemx_short_wait_until_all_vector_on_stream(short *ivars, size_t nelems, const int *status, int cmp, short *cmp_value, cudaStream_t cstream);
void nvshmemx_int_wait_until_all_vector_on_stream(int *ivars, size_t nelems, const int *status, int cmp, int *cmp_value, cudaStream_t cstream);
void nvshmemx_long_wait_until_all_vector_on_stream(long *ivars, size_t nelems, const int *status, int cmp, long *cmp_value, cudaStream_t cstream);
void nvshmemx_longlong_wait_until_all_vector_on_stream(long long *ivars, size_t nelems, const int *status, int cmp, long long *cmp_value, cudaStream_t cstream);
void nvshmemx_ushort_wait_until_all_vector_on_stream(unsigned short *ivars, size_t nelems, const int *status, int cmp, unsigned short *cmp_value, cudaStream_t cstream);
void nvshmemx_uint_wait_until_all_vector_on_stream(unsigned int *ivars, size_t nelems, const int *status, int cmp, unsigned int *cmp_value, cudaStream_t cstream);
void nvshmemx_ulong_wait_until_all_vector_on_stream(unsigned long *ivars, size_t nelems, const int *status, int cmp, unsigned long *cmp_value, cudaStream_t cstream);
void nvshmemx_ulonglong_wait_until_all_vector_on_stream(unsigned long long *ivars, size_t nelems, const int *status, int cmp, unsigned long long *cmp_value, cudaStream_t cstream);
void nvshmemx_int32_wait_until_all_vector_on_stream(int32_t *ivars, size_t nelems, const int *status, int cmp, int32_t *cmp_value, cudaStream_t cstream);
void nvshmemx_int64_wait_until_all_vector_on_stream(int64_t *ivars, size_t nelems, const int *status, int cmp, int64_t *cmp_value, cudaStream_t cstream);
void nvshmemx_uint32_wait_until_all_vector_on_stream(uint32_t *ivars, size_t nelems, const int *status, int cmp, uint32_t *cmp_value, cudaStream_t cstream);
void nvshmemx_uint64_wait_until_all_vector_on_stream(uint64_t *ivars, size_t nelems, const int *status, int cmp, uint64_t *cmp_value, cudaStream_t cstream);
void nvshmemx_size_wait_until_all_vector_on_stream(size_t *ivars, size_t nelems, const int *status, int cmp, size_t *cmp_value, cudaStream_t cstream);
void nvshmemx_ptrdiff_wait_until_all_vector_on_stream(ptrdiff_t *ivars, size_t nelems, const int *status, int cmp, ptrdiff_t *cmp_value, cudaStream_t cstream);
void nvshmemx_signal_wait_until_on_stream(uint64_t *sig_addr, int cmp, uint64_t cmp_value, cudaStream_t cstream);
void nvshmemx_signal_counted_reset(uint64_t *signal_addr);
int nvshmemx_qp_create(int num_qps, nvshmemx_qp_handle_t **out_qp_array);
#ifdef __cplusplus
}
#endif


#endif
#endif
