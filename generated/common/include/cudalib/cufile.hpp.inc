// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(CUFileBoolConfigParameter_t)
CUDALIB_TYPE(CUFileSizeTConfigParameter_t)
CUDALIB_TYPE(CUFileStringConfigParameter_t)
CUDALIB_TYPE(CUfileBatchHandle_t)
CUDALIB_TYPE(CUfileDescr_t)
CUDALIB_TYPE(CUfileDrvProps_t)
CUDALIB_TYPE(CUfileHandle_t)
CUDALIB_TYPE(CUfileIOEvents_t)
CUDALIB_TYPE(CUfileIOParams_t)
CUDALIB_TYPE(CUstream)
CUDALIB_TYPE(timespec)
#define CUDALIB_d098ace0(N_, C_) template <int... L_> void N_() { detail::checked(C_(L_...), "cufile", #C_); }
CUDALIB_PASS(batch_io_cancel, cuFileBatchIOCancel, "cufile", (CUfileBatchHandle_t batch_idp), batch_idp)
template <int... L_> void batch_io_destroy(detail::Ending<CUfileBatchHandle_t> batch_idp) { cuFileBatchIODestroy(batch_idp.raw, L_...); detail::throw_if_missing("cufile", "cuFileBatchIODestroy"); }
template <int... L_> auto batch_io_get_status(CUfileBatchHandle_t batch_idp, unsigned int min_nr, unsigned int nr, timespec *timeout) { std::vector<CUfileIOEvents_t> iocbp; iocbp.resize(detail::room(nr)); detail::checked(cuFileBatchIOGetStatus(batch_idp, min_nr, &nr, iocbp.data(), timeout, L_...), "cufile", "cuFileBatchIOGetStatus"); detail::cut_to(iocbp, nr); struct Outputs { unsigned int nr; std::vector<CUfileIOEvents_t> iocbp; }; return Outputs{std::move(nr), std::move(iocbp)}; }
template <int... L_> Owned<CUfileBatchHandle_t> batch_io_setup(unsigned int nr) { CUfileBatchHandle_t batch_idp{}; detail::checked(cuFileBatchIOSetUp(&batch_idp, nr, L_...), "cufile", "cuFileBatchIOSetUp"); return Owned<CUfileBatchHandle_t>(batch_idp, [](auto handle) { cuFileBatchIODestroy(handle); }); }
CUDALIB_PASS(batch_io_submit, cuFileBatchIOSubmit, "cufile", (CUfileBatchHandle_t batch_idp, unsigned int nr, const CUfileIOParams_t *iocbp, unsigned int flags), batch_idp,nr,const_cast<CUfileIOParams_t *>(iocbp),flags)
CUDALIB_PASS(buf_deregister, cuFileBufDeregister, "cufile", (const void *bufPtr_base), bufPtr_base)
CUDALIB_PASS(buf_register, cuFileBufRegister, "cufile", (const void *bufPtr_base, size_t length, int flags), bufPtr_base,length,flags)
CUDALIB_d098ace0(driver_close,cuFileDriverClose_v2)
CUDALIB_d098ace0(driver_open,cuFileDriverOpen)
template <int... L_> CUfileDrvProps_t driver_get_properties() { CUfileDrvProps_t props{}; detail::checked(cuFileDriverGetProperties(&props, L_...), "cufile", "cuFileDriverGetProperties"); return props; }
CUDALIB_PASS(driver_set_max_cache_size, cuFileDriverSetMaxCacheSize, "cufile", (size_t max_cache_size), max_cache_size)
CUDALIB_PASS(driver_set_max_direct_io_size, cuFileDriverSetMaxDirectIOSize, "cufile", (size_t max_direct_io_size), max_direct_io_size)
CUDALIB_PASS(driver_set_max_pinned_mem_size, cuFileDriverSetMaxPinnedMemSize, "cufile", (size_t max_pinned_size), max_pinned_size)
CUDALIB_PASS(driver_set_poll_mode, cuFileDriverSetPollMode, "cufile", (bool poll, size_t poll_threshold_size), poll,poll_threshold_size)
template <int... L_> bool get_parameter_bool(CUFileBoolConfigParameter_t param) { bool value{}; detail::checked(cuFileGetParameterBool(param, &value, L_...), "cufile", "cuFileGetParameterBool"); return value; }
template <int... L_> size_t get_parameter_size_t(CUFileSizeTConfigParameter_t param) { size_t value{}; detail::checked(cuFileGetParameterSizeT(param, &value, L_...), "cufile", "cuFileGetParameterSizeT"); return value; }
template <int... L_> std::string get_parameter_string(CUFileStringConfigParameter_t param, int len) { std::string desc_str; desc_str.resize(detail::room(len)); detail::checked(cuFileGetParameterString(param, desc_str.data(), len, L_...), "cufile", "cuFileGetParameterString"); detail::cut_at_zero(desc_str); return desc_str; }
template <int... L_> int get_version() { int version{}; detail::checked(cuFileGetVersion(&version, L_...), "cufile", "cuFileGetVersion"); return version; }
template <int... L_> void handle_deregister(detail::Ending<CUfileHandle_t> fh) { cuFileHandleDeregister(fh.raw, L_...); detail::throw_if_missing("cufile", "cuFileHandleDeregister"); }
template <int... L_> Owned<CUfileHandle_t> handle_register(const CUfileDescr_t *descr) { CUfileHandle_t fh{}; detail::checked(cuFileHandleRegister(&fh, const_cast<CUfileDescr_t *>(descr), L_...), "cufile", "cuFileHandleRegister"); return Owned<CUfileHandle_t>(fh, [](auto handle) { cuFileHandleDeregister(handle); }); }
template <int... L_> intptr_t read(CUfileHandle_t fh, void *bufPtr_base, size_t size, long file_offset, long bufPtr_offset) { auto returned = detail::not_negative(cuFileRead(fh, bufPtr_base, size, file_offset, bufPtr_offset, L_...), "cufile", "cuFileRead"); return returned; }
CUDALIB_PASS(read_async, cuFileReadAsync, "cufile", (CUfileHandle_t fh, void *bufPtr_base, size_t *size_p, long *file_offset_p, long *bufPtr_offset_p, intptr_t *bytes_read_p, CUstream stream), fh,bufPtr_base,size_p,file_offset_p,bufPtr_offset_p,bytes_read_p,stream)
CUDALIB_PASS(set_parameter_bool, cuFileSetParameterBool, "cufile", (CUFileBoolConfigParameter_t param, bool value), param,value)
CUDALIB_PASS(set_parameter_size_t, cuFileSetParameterSizeT, "cufile", (CUFileSizeTConfigParameter_t param, size_t value), param,value)
CUDALIB_PASS(set_parameter_string, cuFileSetParameterString, "cufile", (CUFileStringConfigParameter_t param, const char *desc_str), param,desc_str)
CUDALIB_PASS(stream_deregister, cuFileStreamDeregister, "cufile", (CUstream stream), stream)
CUDALIB_PASS(stream_register, cuFileStreamRegister, "cufile", (CUstream stream, unsigned int flags), stream,flags)
template <int... L_> long use_count() { auto returned = detail::found(cuFileUseCount(L_...), "cufile", "cuFileUseCount"); return returned; }
template <int... L_> intptr_t write(CUfileHandle_t fh, const void *bufPtr_base, size_t size, long file_offset, long bufPtr_offset) { auto returned = detail::not_negative(cuFileWrite(fh, bufPtr_base, size, file_offset, bufPtr_offset, L_...), "cufile", "cuFileWrite"); return returned; }
CUDALIB_PASS(write_async, cuFileWriteAsync, "cufile", (CUfileHandle_t fh, const void *bufPtr_base, size_t *size_p, long *file_offset_p, long *bufPtr_offset_p, intptr_t *bytes_written_p, CUstream stream), fh,const_cast<void *>(bufPtr_base),size_p,file_offset_p,bufPtr_offset_p,bytes_written_p,stream)
