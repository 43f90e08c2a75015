// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(cudaDataType)
CUDALIB_TYPE(cudaLibXtDesc)
CUDALIB_TYPE(cudaStream_t)
CUDALIB_TYPE(cufftComplex)
CUDALIB_TYPE(cufftDoubleComplex)
CUDALIB_TYPE(cufftDoubleReal)
CUDALIB_TYPE(cufftHandle)
CUDALIB_TYPE(cufftProperty)
CUDALIB_TYPE(cufftReal)
CUDALIB_TYPE(cufftType)
CUDALIB_TYPE(cufftXtCallbackType)
CUDALIB_TYPE(cufftXtCopyType)
CUDALIB_TYPE(cufftXtQueryType)
CUDALIB_TYPE(cufftXtSubFormat)
CUDALIB_TYPE(cufftXtWorkAreaPolicy)
CUDALIB_TYPE(libraryPropertyType)
#define CUDALIB_9a98409b(N_, C_) template <int... L_> size_t N_(cufftHandle plan, int rank, const long long *n, const long long *inembed, long long istride, long long idist, const long long *onembed, long long ostride, long long odist, cufftType type, long long batch) { size_t workSize{}; detail::checked(C_(plan, rank, const_cast<long long *>(n), const_cast<long long *>(inembed), istride, idist, const_cast<long long *>(onembed), ostride, odist, type, batch, &workSize, L_...), "cufft", #C_); return workSize; }
#define CUDALIB_795c9347(N_, C_) CUDALIB_PASS(N_, C_, "cufft", (cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction), plan,input,output,direction)
#define CUDALIB_6bb01ae2(N_, C_) CUDALIB_PASS(N_, C_, "cufft", (cufftHandle plan, cudaLibXtDesc *input, cudaLibXtDesc *output), plan,input,output)
#define CUDALIB_6daa2fc9(N_, C_) template <int... L_> size_t N_(cufftHandle plan, int rank, const long long *n, const long long *inembed, long long istride, long long idist, cudaDataType inputtype, const long long *onembed, long long ostride, long long odist, cudaDataType outputtype, long long batch, cudaDataType executiontype) { size_t workSize{}; detail::checked(C_(plan, rank, const_cast<long long *>(n), const_cast<long long *>(inembed), istride, idist, inputtype, const_cast<long long *>(onembed), ostride, odist, outputtype, batch, &workSize, executiontype, L_...), "cufft", #C_); return workSize; }
template <int... L_> Owned<cufftHandle> create() { cufftHandle handle{}; detail::checked(cufftCreate(&handle, L_...), "cufft", "cufftCreate"); return Owned<cufftHandle>(handle, [](auto handle) { cufftDestroy(handle); }); }
CUDALIB_PASS(destroy, cufftDestroy, "cufft", (detail::Ending<cufftHandle> plan), plan.raw)
template <int... L_> size_t estimate1d(int nx, cufftType type, int batch) { size_t workSize{}; detail::checked(cufftEstimate1d(nx, type, batch, &workSize, L_...), "cufft", "cufftEstimate1d"); return workSize; }
template <int... L_> size_t estimate2d(int nx, int ny, cufftType type) { size_t workSize{}; detail::checked(cufftEstimate2d(nx, ny, type, &workSize, L_...), "cufft", "cufftEstimate2d"); return workSize; }
template <int... L_> size_t estimate3d(int nx, int ny, int nz, cufftType type) { size_t workSize{}; detail::checked(cufftEstimate3d(nx, ny, nz, type, &workSize, L_...), "cufft", "cufftEstimate3d"); return workSize; }
template <int... L_> size_t estimate_many(int rank, const int *n, const int *inembed, int istride, int idist, const int *onembed, int ostride, int odist, cufftType type, int batch) { size_t workSize{}; detail::checked(cufftEstimateMany(rank, const_cast<int *>(n), const_cast<int *>(inembed), istride, idist, const_cast<int *>(onembed), ostride, odist, type, batch, &workSize, L_...), "cufft", "cufftEstimateMany"); return workSize; }
CUDALIB_PASS(exec_c2c, cufftExecC2C, "cufft", (cufftHandle plan, const cufftComplex *idata, cufftComplex *odata, int direction), plan,const_cast<cufftComplex *>(idata),odata,direction)
CUDALIB_PASS(exec_c2r, cufftExecC2R, "cufft", (cufftHandle plan, cufftComplex *idata, cufftReal *odata), plan,idata,odata)
CUDALIB_PASS(exec_d2z, cufftExecD2Z, "cufft", (cufftHandle plan, const cufftDoubleReal *idata, cufftDoubleComplex *odata), plan,const_cast<cufftDoubleReal *>(idata),odata)
CUDALIB_PASS(exec_r2c, cufftExecR2C, "cufft", (cufftHandle plan, const cufftReal *idata, cufftComplex *odata), plan,const_cast<cufftReal *>(idata),odata)
CUDALIB_PASS(exec_z2d, cufftExecZ2D, "cufft", (cufftHandle plan, cufftDoubleComplex *idata, cufftDoubleReal *odata), plan,idata,odata)
CUDALIB_PASS(exec_z2z, cufftExecZ2Z, "cufft", (cufftHandle plan, const cufftDoubleComplex *idata, cufftDoubleComplex *odata, int direction), plan,const_cast<cufftDoubleComplex *>(idata),odata,direction)
template <int... L_> long long get_plan_property_int64(cufftHandle plan, cufftProperty property) { long long returnPtrValue{}; detail::checked(cufftGetPlanPropertyInt64(plan, property, &returnPtrValue, L_...), "cufft", "cufftGetPlanPropertyInt64"); return returnPtrValue; }
template <int... L_> int get_property(libraryPropertyType type) { int value{}; detail::checked(cufftGetProperty(type, &value, L_...), "cufft", "cufftGetProperty"); return value; }
template <int... L_> size_t get_size(cufftHandle handle) { size_t workSize{}; detail::checked(cufftGetSize(handle, &workSize, L_...), "cufft", "cufftGetSize"); return workSize; }
template <int... L_> size_t get_size1d(cufftHandle handle, int nx, cufftType type, int batch) { size_t workSize{}; detail::checked(cufftGetSize1d(handle, nx, type, batch, &workSize, L_...), "cufft", "cufftGetSize1d"); return workSize; }
template <int... L_> size_t get_size2d(cufftHandle handle, int nx, int ny, cufftType type) { size_t workSize{}; detail::checked(cufftGetSize2d(handle, nx, ny, type, &workSize, L_...), "cufft", "cufftGetSize2d"); return workSize; }
template <int... L_> size_t get_size3d(cufftHandle handle, int nx, int ny, int nz, cufftType type) { size_t workSize{}; detail::checked(cufftGetSize3d(handle, nx, ny, nz, type, &workSize, L_...), "cufft", "cufftGetSize3d"); return workSize; }
template <int... L_> size_t get_size_many(cufftHandle handle, int rank, const int *n, const int *inembed, int istride, int idist, const int *onembed, int ostride, int odist, cufftType type, int batch) { size_t workArea{}; detail::checked(cufftGetSizeMany(handle, rank, const_cast<int *>(n), const_cast<int *>(inembed), istride, idist, const_cast<int *>(onembed), ostride, odist, type, batch, &workArea, L_...), "cufft", "cufftGetSizeMany"); return workArea; }
CUDALIB_9a98409b(get_size_many64,cufftGetSizeMany64)
CUDALIB_9a98409b(make_plan_many64,cufftMakePlanMany64)
template <int... L_> int get_version() { int version{}; detail::checked(cufftGetVersion(&version, L_...), "cufft", "cufftGetVersion"); return version; }
template <int... L_> size_t make_plan1d(cufftHandle plan, int nx, cufftType type, int batch) { size_t workSize{}; detail::checked(cufftMakePlan1d(plan, nx, type, batch, &workSize, L_...), "cufft", "cufftMakePlan1d"); return workSize; }
template <int... L_> size_t make_plan2d(cufftHandle plan, int nx, int ny, cufftType type) { size_t workSize{}; detail::checked(cufftMakePlan2d(plan, nx, ny, type, &workSize, L_...), "cufft", "cufftMakePlan2d"); return workSize; }
template <int... L_> size_t make_plan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type) { size_t workSize{}; detail::checked(cufftMakePlan3d(plan, nx, ny, nz, type, &workSize, L_...), "cufft", "cufftMakePlan3d"); return workSize; }
template <int... L_> size_t make_plan_many(cufftHandle plan, int rank, const int *n, const int *inembed, int istride, int idist, const int *onembed, int ostride, int odist, cufftType type, int batch) { size_t workSize{}; detail::checked(cufftMakePlanMany(plan, rank, const_cast<int *>(n), const_cast<int *>(inembed), istride, idist, const_cast<int *>(onembed), ostride, odist, type, batch, &workSize, L_...), "cufft", "cufftMakePlanMany"); return workSize; }
template <int... L_> Owned<cufftHandle> plan1d(int nx, cufftType type, int batch) { cufftHandle plan{}; detail::checked(cufftPlan1d(&plan, nx, type, batch, L_...), "cufft", "cufftPlan1d"); return Owned<cufftHandle>(plan, [](auto handle) { cufftDestroy(handle); }); }
template <int... L_> Owned<cufftHandle> plan2d(int nx, int ny, cufftType type) { cufftHandle plan{}; detail::checked(cufftPlan2d(&plan, nx, ny, type, L_...), "cufft", "cufftPlan2d"); return Owned<cufftHandle>(plan, [](auto handle) { cufftDestroy(handle); }); }
template <int... L_> Owned<cufftHandle> plan3d(int nx, int ny, int nz, cufftType type) { cufftHandle plan{}; detail::checked(cufftPlan3d(&plan, nx, ny, nz, type, L_...), "cufft", "cufftPlan3d"); return Owned<cufftHandle>(plan, [](auto handle) { cufftDestroy(handle); }); }
template <int... L_> Owned<cufftHandle> plan_many(int rank, const int *n, const int *inembed, int istride, int idist, const int *onembed, int ostride, int odist, cufftType type, int batch) { cufftHandle plan{}; detail::checked(cufftPlanMany(&plan, rank, const_cast<int *>(n), const_cast<int *>(inembed), istride, idist, const_cast<int *>(onembed), ostride, odist, type, batch, L_...), "cufft", "cufftPlanMany"); return Owned<cufftHandle>(plan, [](auto handle) { cufftDestroy(handle); }); }
CUDALIB_PASS(reset_plan_property, cufftResetPlanProperty, "cufft", (cufftHandle plan, cufftProperty property), plan,property)
CUDALIB_PASS(set_auto_allocation, cufftSetAutoAllocation, "cufft", (cufftHandle plan, int autoAllocate), plan,autoAllocate)
CUDALIB_PASS(set_plan_property_int64, cufftSetPlanPropertyInt64, "cufft", (cufftHandle plan, cufftProperty property, const long long inputValueInt), plan,property,inputValueInt)
CUDALIB_PASS(set_stream, cufftSetStream, "cufft", (cufftHandle plan, cudaStream_t stream), plan,stream)
CUDALIB_PASS(set_work_area, cufftSetWorkArea, "cufft", (cufftHandle plan, void *workArea), plan,workArea)
CUDALIB_PASS(xt_clear_callback, cufftXtClearCallback, "cufft", (cufftHandle plan, cufftXtCallbackType cbType), plan,cbType)
CUDALIB_PASS(xt_exec, cufftXtExec, "cufft", (cufftHandle plan, const void *input, void *output, int direction), plan,const_cast<void *>(input),output,direction)
CUDALIB_795c9347(xt_exec_descriptor,cufftXtExecDescriptor)
CUDALIB_795c9347(xt_exec_descriptor_c2c,cufftXtExecDescriptorC2C)
CUDALIB_795c9347(xt_exec_descriptor_z2z,cufftXtExecDescriptorZ2Z)
CUDALIB_6bb01ae2(xt_exec_descriptor_c2r,cufftXtExecDescriptorC2R)
CUDALIB_6bb01ae2(xt_exec_descriptor_d2z,cufftXtExecDescriptorD2Z)
CUDALIB_6bb01ae2(xt_exec_descriptor_r2c,cufftXtExecDescriptorR2C)
CUDALIB_6bb01ae2(xt_exec_descriptor_z2d,cufftXtExecDescriptorZ2D)
CUDALIB_PASS(xt_free, cufftXtFree, "cufft", (cudaLibXtDesc *descriptor), descriptor)
CUDALIB_6daa2fc9(xt_get_size_many,cufftXtGetSizeMany)
CUDALIB_6daa2fc9(xt_make_plan_many,cufftXtMakePlanMany)
template <int... L_> cudaLibXtDesc * xt_malloc(cufftHandle plan, cufftXtSubFormat format) { cudaLibXtDesc * descriptor{}; detail::checked(cufftXtMalloc(plan, &descriptor, format, L_...), "cufft", "cufftXtMalloc"); return descriptor; }
CUDALIB_PASS(xt_memcpy, cufftXtMemcpy, "cufft", (cufftHandle plan, void *dstPointer, const void *srcPointer, cufftXtCopyType type), plan,dstPointer,const_cast<void *>(srcPointer),type)
CUDALIB_PASS(xt_query_plan, cufftXtQueryPlan, "cufft", (cufftHandle plan, void *queryStruct, cufftXtQueryType queryType), plan,queryStruct,queryType)
CUDALIB_PASS(xt_set_callback, cufftXtSetCallback, "cufft", (cufftHandle plan, void *const *callback_routine, cufftXtCallbackType cbType, void *const *caller_info), plan,const_cast<void **>(callback_routine),cbType,const_cast<void **>(caller_info))
CUDALIB_PASS(xt_set_callback_shared_size, cufftXtSetCallbackSharedSize, "cufft", (cufftHandle plan, cufftXtCallbackType cbType, size_t sharedSize), plan,cbType,sharedSize)
CUDALIB_PASS(xt_set_gpus, cufftXtSetGPUs, "cufft", (cufftHandle handle, int nGPUs, const int *whichGPUs), handle,nGPUs,const_cast<int *>(whichGPUs))
CUDALIB_PASS(xt_set_work_area, cufftXtSetWorkArea, "cufft", (cufftHandle plan, void *const *workArea), plan,const_cast<void **>(workArea))
CUDALIB_PASS(xt_set_work_area_policy, cufftXtSetWorkAreaPolicy, "cufft", (cufftHandle plan, cufftXtWorkAreaPolicy policy, size_t *workSize), plan,policy,workSize)
