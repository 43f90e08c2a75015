// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(commondxArchModifier)
CUDALIB_TYPE(commondxCode)
CUDALIB_TYPE(commondxCodeContainer)
CUDALIB_TYPE(commondxExecution)
CUDALIB_TYPE(commondxOption)
CUDALIB_TYPE(commondxPrecision)
CUDALIB_TYPE(commondxStatusType)
CUDALIB_TYPE(commondxValueType)
CUDALIB_TYPE(cublasdxApi)
CUDALIB_TYPE(cublasdxArrangement)
CUDALIB_TYPE(cublasdxBlockSizeStrategy)
CUDALIB_TYPE(cublasdxDescriptor)
CUDALIB_TYPE(cublasdxDeviceFunction)
CUDALIB_TYPE(cublasdxDeviceFunctionOption)
CUDALIB_TYPE(cublasdxDeviceFunctionTrait)
CUDALIB_TYPE(cublasdxDeviceFunctionType)
CUDALIB_TYPE(cublasdxDevicePipelineType)
CUDALIB_TYPE(cublasdxFunction)
CUDALIB_TYPE(cublasdxMemorySpace)
CUDALIB_TYPE(cublasdxOperatorType)
CUDALIB_TYPE(cublasdxPipeline)
CUDALIB_TYPE(cublasdxPipelineTrait)
CUDALIB_TYPE(cublasdxTensor)
CUDALIB_TYPE(cublasdxTensorOption)
CUDALIB_TYPE(cublasdxTensorTrait)
CUDALIB_TYPE(cublasdxTensorType)
CUDALIB_TYPE(cublasdxTilePipelineType)
CUDALIB_TYPE(cublasdxTraitType)
CUDALIB_TYPE(cublasdxTransposeMode)
CUDALIB_TYPE(cublasdxType)
CUDALIB_TYPE(cufftdxApi)
CUDALIB_TYPE(cufftdxCodeType)
CUDALIB_TYPE(cufftdxComplexLayout)
CUDALIB_TYPE(cufftdxDescriptor)
CUDALIB_TYPE(cufftdxDirection)
CUDALIB_TYPE(cufftdxKnobType)
CUDALIB_TYPE(cufftdxOperatorType)
CUDALIB_TYPE(cufftdxRealMode)
CUDALIB_TYPE(cufftdxTraitType)
CUDALIB_TYPE(cufftdxType)
CUDALIB_TYPE(curanddxDescriptor)
CUDALIB_TYPE(curanddxDistribution)
CUDALIB_TYPE(curanddxGenerateMethod)
CUDALIB_TYPE(curanddxGenerator)
CUDALIB_TYPE(curanddxNormalMethod)
CUDALIB_TYPE(curanddxOperatorType)
CUDALIB_TYPE(curanddxTraitType)
CUDALIB_TYPE(cusolverdxApi)
CUDALIB_TYPE(cusolverdxArrangement)
CUDALIB_TYPE(cusolverdxDescriptor)
CUDALIB_TYPE(cusolverdxDiag)
CUDALIB_TYPE(cusolverdxFillMode)
CUDALIB_TYPE(cusolverdxFunction)
CUDALIB_TYPE(cusolverdxOperatorType)
CUDALIB_TYPE(cusolverdxSide)
CUDALIB_TYPE(cusolverdxTraitType)
CUDALIB_TYPE(cusolverdxTransposeMode)
CUDALIB_TYPE(cusolverdxType)
#define CUDALIB_3acbc098(N_, C_) template <int... L_> size_t N_(commondxCode code) { size_t size{}; detail::checked(C_(code, &size, L_...), "mathdx", #C_); return size; }
#define CUDALIB_8c9d140f(N_, C_) template <int... L_> auto N_() { int major{}; int minor{}; int patch{}; detail::checked(C_(&major, &minor, &patch, L_...), "mathdx", #C_); struct Outputs { int major; int minor; int patch; }; return Outputs{std::move(major), std::move(minor), std::move(patch)}; }
template <int... L_> const char * commondx_arch_modifier_to_str(commondxArchModifier modifier) { auto returned = commondxArchModifierToStr(modifier, L_...); return returned; }
template <int... L_> const char * commondx_code_container_to_str(commondxCodeContainer container) { auto returned = commondxCodeContainerToStr(container, L_...); return returned; }
template <int... L_> Owned<commondxCode> commondx_create_code() { commondxCode code{}; detail::checked(commondxCreateCode(&code, L_...), "mathdx", "commondxCreateCode"); return Owned<commondxCode>(code, [](auto handle) { commondxDestroyCode(handle); }); }
CUDALIB_PASS(commondx_destroy_code, commondxDestroyCode, "mathdx", (detail::Ending<commondxCode> code), code.raw)
template <int... L_> const char * commondx_execution_to_str(commondxExecution execution) { auto returned = commondxExecutionToStr(execution, L_...); return returned; }
template <int... L_> std::string commondx_get_code_ltoir(commondxCode code, size_t size) { std::string out; out.resize(detail::room(size)); detail::checked(commondxGetCodeLTOIR(code, size, out.data(), L_...), "mathdx", "commondxGetCodeLTOIR"); return out; }
CUDALIB_3acbc098(commondx_get_code_ltoir_size,commondxGetCodeLTOIRSize)
CUDALIB_3acbc098(commondx_get_code_num_ltoirs,commondxGetCodeNumLTOIRs)
template <int... L_> std::vector<size_t> commondx_get_code_ltoir_sizes(commondxCode code, size_t size) { std::vector<size_t> out; out.resize(detail::room(size)); detail::checked(commondxGetCodeLTOIRSizes(code, size, out.data(), L_...), "mathdx", "commondxGetCodeLTOIRSizes"); return out; }
CUDALIB_PASS(commondx_get_code_ltoirs, commondxGetCodeLTOIRs, "mathdx", (commondxCode code, size_t size, void *const *out), code,size,const_cast<void **>(out))
template <int... L_> long long commondx_get_code_option_int64(commondxCode code, commondxOption option) { long long value{}; detail::checked(commondxGetCodeOptionInt64(code, option, &value, L_...), "mathdx", "commondxGetCodeOptionInt64"); return value; }
template <int... L_> std::vector<long long> commondx_get_code_options_int64s(commondxCode code, commondxOption option, size_t size) { std::vector<long long> array; array.resize(detail::room(size)); detail::checked(commondxGetCodeOptionsInt64s(code, option, size, array.data(), L_...), "mathdx", "commondxGetCodeOptionsInt64s"); return array; }
template <int... L_> auto commondx_get_last_error_str(size_t size) { commondxStatusType code{}; std::string value; value.resize(detail::room(size)); detail::checked(commondxGetLastErrorStr(&code, size, value.data(), L_...), "mathdx", "commondxGetLastErrorStr"); detail::cut_at_zero(value); struct Outputs { commondxStatusType code; std::string value; }; return Outputs{std::move(code), std::move(value)}; }
template <int... L_> size_t commondx_get_last_error_str_size() { size_t size{}; detail::checked(commondxGetLastErrorStrSize(&size, L_...), "mathdx", "commondxGetLastErrorStrSize"); return size; }
template <int... L_> const char * commondx_option_to_str(commondxOption option) { auto returned = commondxOptionToStr(option, L_...); return returned; }
template <int... L_> const char * commondx_precision_to_str(commondxPrecision precision) { auto returned = commondxPrecisionToStr(precision, L_...); return returned; }
CUDALIB_PASS(commondx_set_code_option_int64, commondxSetCodeOptionInt64, "mathdx", (commondxCode code, commondxOption option, long long value), code,option,value)
CUDALIB_PASS(commondx_set_code_option_int64s, commondxSetCodeOptionInt64s, "mathdx", (commondxCode code, commondxOption option, size_t count, const long long *values), code,option,count,const_cast<long long *>(values))
CUDALIB_PASS(commondx_set_code_option_str, commondxSetCodeOptionStr, "mathdx", (commondxCode code, commondxOption option, const char *value), code,option,value)
template <int... L_> const char * commondx_status_to_str(commondxStatusType status) { auto returned = commondxStatusToStr(status, L_...); return returned; }
template <int... L_> const char * commondx_value_type_to_str(commondxValueType value_type) { auto returned = commondxValueTypeToStr(value_type, L_...); return returned; }
template <int... L_> const char * cublasdx_api_to_str(cublasdxApi api) { auto returned = cublasdxApiToStr(api, L_...); return returned; }
template <int... L_> const char * cublasdx_arrangement_to_str(cublasdxArrangement arrangement) { auto returned = cublasdxArrangementToStr(arrangement, L_...); return returned; }
template <int... L_> const char * cublasdx_block_size_strategy_to_str(cublasdxBlockSizeStrategy strategy) { auto returned = cublasdxBlockSizeStrategyToStr(strategy, L_...); return returned; }
template <int... L_> Owned<cublasdxDescriptor> cublasdx_create_descriptor() { cublasdxDescriptor handle{}; detail::checked(cublasdxCreateDescriptor(&handle, L_...), "mathdx", "cublasdxCreateDescriptor"); return Owned<cublasdxDescriptor>(handle, [](auto handle) { cublasdxDestroyDescriptor(handle); }); }
template <int... L_> Owned<cublasdxDeviceFunction> cublasdx_create_device_function(cublasdxDescriptor handle, cublasdxDeviceFunctionType device_function_type, size_t count, const cublasdxTensor *array) { cublasdxDeviceFunction device_function{}; detail::checked(cublasdxCreateDeviceFunction(handle, device_function_type, count, array, &device_function, L_...), "mathdx", "cublasdxCreateDeviceFunction"); return Owned<cublasdxDeviceFunction>(device_function, [](auto handle) { cublasdxDestroyDeviceFunction(handle); }); }
template <int... L_> Owned<cublasdxDeviceFunction> cublasdx_create_device_function_with_pipelines(cublasdxDescriptor handle, cublasdxDeviceFunctionType device_function_type, size_t tensor_count, const cublasdxTensor *tensors, size_t pipeline_count, const cublasdxPipeline *pipelines) { cublasdxDeviceFunction device_function{}; detail::checked(cublasdxCreateDeviceFunctionWithPipelines(handle, device_function_type, tensor_count, tensors, pipeline_count, pipelines, &device_function, L_...), "mathdx", "cublasdxCreateDeviceFunctionWithPipelines"); return Owned<cublasdxDeviceFunction>(device_function, [](auto handle) { cublasdxDestroyDeviceFunction(handle); }); }
template <int... L_> Owned<cublasdxPipeline> cublasdx_create_device_pipeline(cublasdxDescriptor handle, cublasdxDevicePipelineType device_pipeline_type, long long pipeline_depth, cublasdxBlockSizeStrategy block_size_strategy, cublasdxTensor tensor_a, cublasdxTensor tensor_b) { cublasdxPipeline device_pipeline{}; detail::checked(cublasdxCreateDevicePipeline(handle, device_pipeline_type, pipeline_depth, block_size_strategy, tensor_a, tensor_b, &device_pipeline, L_...), "mathdx", "cublasdxCreateDevicePipeline"); return Owned<cublasdxPipeline>(device_pipeline, [](auto handle) { cublasdxDestroyPipeline(handle); }); }
template <int... L_> Owned<cublasdxTensor> cublasdx_create_tensor(cublasdxDescriptor handle, cublasdxTensorType tensor_type) { cublasdxTensor tensor{}; detail::checked(cublasdxCreateTensor(handle, tensor_type, &tensor, L_...), "mathdx", "cublasdxCreateTensor"); return Owned<cublasdxTensor>(tensor, [](auto handle) { cublasdxDestroyTensor(handle); }); }
template <int... L_> Owned<cublasdxTensor> cublasdx_create_tensor_strided(cublasdxMemorySpace memory_space, commondxValueType value_type, void *ptr, long long rank, const long long *shape, const long long *stride) { cublasdxTensor tensor{}; detail::checked(cublasdxCreateTensorStrided(memory_space, value_type, ptr, rank, const_cast<long long *>(shape), const_cast<long long *>(stride), &tensor, L_...), "mathdx", "cublasdxCreateTensorStrided"); return Owned<cublasdxTensor>(tensor, [](auto handle) { cublasdxDestroyTensor(handle); }); }
template <int... L_> Owned<cublasdxPipeline> cublasdx_create_tile_pipeline(cublasdxDescriptor handle, cublasdxTilePipelineType tile_pipeline_type, cublasdxPipeline device_pipeline) { cublasdxPipeline tile_pipeline{}; detail::checked(cublasdxCreateTilePipeline(handle, tile_pipeline_type, device_pipeline, &tile_pipeline, L_...), "mathdx", "cublasdxCreateTilePipeline"); return Owned<cublasdxPipeline>(tile_pipeline, [](auto handle) { cublasdxDestroyPipeline(handle); }); }
CUDALIB_PASS(cublasdx_destroy_descriptor, cublasdxDestroyDescriptor, "mathdx", (detail::Ending<cublasdxDescriptor> handle), handle.raw)
CUDALIB_PASS(cublasdx_destroy_device_function, cublasdxDestroyDeviceFunction, "mathdx", (detail::Ending<cublasdxDeviceFunction> device_function), device_function.raw)
CUDALIB_PASS(cublasdx_destroy_pipeline, cublasdxDestroyPipeline, "mathdx", (detail::Ending<cublasdxPipeline> pipeline), pipeline.raw)
CUDALIB_PASS(cublasdx_destroy_tensor, cublasdxDestroyTensor, "mathdx", (detail::Ending<cublasdxTensor> tensor), tensor.raw)
template <int... L_> const char * cublasdx_device_function_option_to_str(cublasdxDeviceFunctionOption option) { auto returned = cublasdxDeviceFunctionOptionToStr(option, L_...); return returned; }
template <int... L_> const char * cublasdx_device_function_trait_to_str(cublasdxDeviceFunctionTrait trait) { auto returned = cublasdxDeviceFunctionTraitToStr(trait, L_...); return returned; }
template <int... L_> const char * cublasdx_device_function_type_to_str(cublasdxDeviceFunctionType type) { auto returned = cublasdxDeviceFunctionTypeToStr(type, L_...); return returned; }
template <int... L_> const char * cublasdx_device_pipeline_type_to_str(cublasdxDevicePipelineType type) { auto returned = cublasdxDevicePipelineTypeToStr(type, L_...); return returned; }
CUDALIB_PASS(cublasdx_finalize, cublasdxFinalize, "mathdx", (size_t countTensors, const cublasdxTensor *tensors, size_t countPipelines, const cublasdxPipeline *pipelines), countTensors,tensors,countPipelines,pipelines)
CUDALIB_PASS(cublasdx_finalize_code, cublasdxFinalizeCode, "mathdx", (commondxCode code, cublasdxDescriptor handle), code,handle)
CUDALIB_PASS(cublasdx_finalize_device_functions, cublasdxFinalizeDeviceFunctions, "mathdx", (commondxCode code, size_t count, const cublasdxDeviceFunction *array), code,count,array)
CUDALIB_PASS(cublasdx_finalize_pipelines, cublasdxFinalizePipelines, "mathdx", (size_t count, const cublasdxPipeline *array), count,array)
CUDALIB_PASS(cublasdx_finalize_tensors, cublasdxFinalizeTensors, "mathdx", (size_t count, const cublasdxTensor *array), count,array)
template <int... L_> const char * cublasdx_function_to_str(cublasdxFunction function) { auto returned = cublasdxFunctionToStr(function, L_...); return returned; }
template <int... L_> std::string cublasdx_get_device_function_trait_str(cublasdxDeviceFunction device_function, cublasdxDeviceFunctionTrait trait, size_t size) { std::string value; value.resize(detail::room(size)); detail::checked(cublasdxGetDeviceFunctionTraitStr(device_function, trait, size, value.data(), L_...), "mathdx", "cublasdxGetDeviceFunctionTraitStr"); detail::cut_at_zero(value); return value; }
template <int... L_> size_t cublasdx_get_device_function_trait_str_size(cublasdxDeviceFunction device_function, cublasdxDeviceFunctionTrait trait) { size_t size{}; detail::checked(cublasdxGetDeviceFunctionTraitStrSize(device_function, trait, &size, L_...), "mathdx", "cublasdxGetDeviceFunctionTraitStrSize"); return size; }
template <int... L_> std::string cublasdx_get_ltoir(cublasdxDescriptor handle, size_t size) { std::string lto; lto.resize(detail::room(size)); detail::checked(cublasdxGetLTOIR(handle, size, lto.data(), L_...), "mathdx", "cublasdxGetLTOIR"); return lto; }
template <int... L_> size_t cublasdx_get_ltoir_size(cublasdxDescriptor handle) { size_t lto_size{}; detail::checked(cublasdxGetLTOIRSize(handle, &lto_size, L_...), "mathdx", "cublasdxGetLTOIRSize"); return lto_size; }
template <int... L_> long long cublasdx_get_pipeline_trait_int64(cublasdxPipeline pipeline, cublasdxPipelineTrait trait) { long long value{}; detail::checked(cublasdxGetPipelineTraitInt64(pipeline, trait, &value, L_...), "mathdx", "cublasdxGetPipelineTraitInt64"); return value; }
template <int... L_> std::vector<long long> cublasdx_get_pipeline_trait_int64s(cublasdxPipeline pipeline, cublasdxPipelineTrait trait, size_t count) { std::vector<long long> array; array.resize(detail::room(count)); detail::checked(cublasdxGetPipelineTraitInt64s(pipeline, trait, count, array.data(), L_...), "mathdx", "cublasdxGetPipelineTraitInt64s"); return array; }
template <int... L_> std::string cublasdx_get_pipeline_trait_str(cublasdxPipeline pipeline, cublasdxPipelineTrait trait, size_t size) { std::string value; value.resize(detail::room(size)); detail::checked(cublasdxGetPipelineTraitStr(pipeline, trait, size, value.data(), L_...), "mathdx", "cublasdxGetPipelineTraitStr"); detail::cut_at_zero(value); return value; }
template <int... L_> size_t cublasdx_get_pipeline_trait_str_size(cublasdxPipeline pipeline, cublasdxPipelineTrait trait) { size_t size{}; detail::checked(cublasdxGetPipelineTraitStrSize(pipeline, trait, &size, L_...), "mathdx", "cublasdxGetPipelineTraitStrSize"); return size; }
template <int... L_> long long cublasdx_get_tensor_trait_int64(cublasdxTensor tensor, cublasdxTensorTrait trait) { long long value{}; detail::checked(cublasdxGetTensorTraitInt64(tensor, trait, &value, L_...), "mathdx", "cublasdxGetTensorTraitInt64"); return value; }
template <int... L_> std::string cublasdx_get_tensor_trait_str(cublasdxTensor tensor, cublasdxTensorTrait trait, size_t size) { std::string value; value.resize(detail::room(size)); detail::checked(cublasdxGetTensorTraitStr(tensor, trait, size, value.data(), L_...), "mathdx", "cublasdxGetTensorTraitStr"); detail::cut_at_zero(value); return value; }
template <int... L_> size_t cublasdx_get_tensor_trait_str_size(cublasdxTensor tensor, cublasdxTensorTrait trait) { size_t size{}; detail::checked(cublasdxGetTensorTraitStrSize(tensor, trait, &size, L_...), "mathdx", "cublasdxGetTensorTraitStrSize"); return size; }
template <int... L_> std::vector<commondxValueType> cublasdx_get_trait_commondx_data_types(cublasdxDescriptor handle, cublasdxTraitType trait, size_t count) { std::vector<commondxValueType> array; array.resize(detail::room(count)); detail::checked(cublasdxGetTraitCommondxDataTypes(handle, trait, count, array.data(), L_...), "mathdx", "cublasdxGetTraitCommondxDataTypes"); return array; }
template <int... L_> long long cublasdx_get_trait_int64(cublasdxDescriptor handle, cublasdxTraitType trait) { long long value{}; detail::checked(cublasdxGetTraitInt64(handle, trait, &value, L_...), "mathdx", "cublasdxGetTraitInt64"); return value; }
template <int... L_> std::vector<long long> cublasdx_get_trait_int64s(cublasdxDescriptor handle, cublasdxTraitType trait, size_t count) { std::vector<long long> array; array.resize(detail::room(count)); detail::checked(cublasdxGetTraitInt64s(handle, trait, count, array.data(), L_...), "mathdx", "cublasdxGetTraitInt64s"); return array; }
template <int... L_> std::string cublasdx_get_trait_str(cublasdxDescriptor handle, cublasdxTraitType trait, size_t size) { std::string value; value.resize(detail::room(size)); detail::checked(cublasdxGetTraitStr(handle, trait, size, value.data(), L_...), "mathdx", "cublasdxGetTraitStr"); detail::cut_at_zero(value); return value; }
template <int... L_> size_t cublasdx_get_trait_str_size(cublasdxDescriptor handle, cublasdxTraitType trait) { size_t size{}; detail::checked(cublasdxGetTraitStrSize(handle, trait, &size, L_...), "mathdx", "cublasdxGetTraitStrSize"); return size; }
CUDALIB_8c9d140f(cublasdx_get_version,cublasdxGetVersion)
CUDALIB_8c9d140f(cufftdx_get_version,cufftdxGetVersion)
CUDALIB_8c9d140f(curanddx_get_version,curanddxGetVersion)
CUDALIB_8c9d140f(cusolverdx_get_version,cusolverdxGetVersion)
CUDALIB_8c9d140f(get_version_ex,mathdxGetVersionEx)
template <int... L_> Owned<cublasdxTensor> cublasdx_make_tensor_like(cublasdxTensor input, commondxValueType value_type) { cublasdxTensor output{}; detail::checked(cublasdxMakeTensorLike(input, value_type, &output, L_...), "mathdx", "cublasdxMakeTensorLike"); return Owned<cublasdxTensor>(output, [](auto handle) { cublasdxDestroyTensor(handle); }); }
template <int... L_> const char * cublasdx_memory_space_to_str(cublasdxMemorySpace memory_space) { auto returned = cublasdxMemorySpaceToStr(memory_space, L_...); return returned; }
template <int... L_> const char * cublasdx_operator_type_to_str(cublasdxOperatorType op) { auto returned = cublasdxOperatorTypeToStr(op, L_...); return returned; }
template <int... L_> const char * cublasdx_pipeline_trait_to_str(cublasdxPipelineTrait trait) { auto returned = cublasdxPipelineTraitToStr(trait, L_...); return returned; }
CUDALIB_PASS(cublasdx_set_device_function_option_int64, cublasdxSetDeviceFunctionOptionInt64, "mathdx", (cublasdxDeviceFunction function, cublasdxDeviceFunctionOption option, long long opt), function,option,opt)
CUDALIB_PASS(cublasdx_set_device_function_option_str, cublasdxSetDeviceFunctionOptionStr, "mathdx", (cublasdxDeviceFunction function, cublasdxDeviceFunctionOption option, const char *opt), function,option,opt)
CUDALIB_PASS(cublasdx_set_operator_int64, cublasdxSetOperatorInt64, "mathdx", (cublasdxDescriptor handle, cublasdxOperatorType op, long long value), handle,op,value)
CUDALIB_PASS(cublasdx_set_operator_int64s, cublasdxSetOperatorInt64s, "mathdx", (cublasdxDescriptor handle, cublasdxOperatorType op, size_t count, const long long *array), handle,op,count,array)
CUDALIB_PASS(cublasdx_set_option_str, cublasdxSetOptionStr, "mathdx", (cublasdxDescriptor handle, commondxOption option, const char *value), handle,option,value)
CUDALIB_PASS(cublasdx_set_pipeline_option_str, cublasdxSetPipelineOptionStr, "mathdx", (cublasdxPipeline pipeline, commondxOption option, const char *value), pipeline,option,value)
CUDALIB_PASS(cublasdx_set_pipeline_option_strs, cublasdxSetPipelineOptionStrs, "mathdx", (cublasdxPipeline pipeline, commondxOption option, size_t count, const char *const *values), pipeline,option,count,const_cast<const char **>(values))
CUDALIB_PASS(cublasdx_set_tensor_option_int64, cublasdxSetTensorOptionInt64, "mathdx", (cublasdxTensor tensor, cublasdxTensorOption option, long long value), tensor,option,value)
CUDALIB_PASS(cublasdx_set_tensor_option_str, cublasdxSetTensorOptionStr, "mathdx", (cublasdxTensor tensor, commondxOption option, const char *value), tensor,option,value)
CUDALIB_PASS(cublasdx_set_tensor_option_strs, cublasdxSetTensorOptionStrs, "mathdx", (cublasdxTensor tensor, commondxOption option, size_t count, const char *const *values), tensor,option,count,const_cast<const char **>(values))
template <int... L_> const char * cublasdx_tensor_option_to_str(cublasdxTensorOption option) { auto returned = cublasdxTensorOptionToStr(option, L_...); return returned; }
template <int... L_> const char * cublasdx_tensor_trait_to_str(cublasdxTensorTrait trait) { auto returned = cublasdxTensorTraitToStr(trait, L_...); return returned; }
template <int... L_> const char * cublasdx_tensor_type_to_str(cublasdxTensorType type) { auto returned = cublasdxTensorTypeToStr(type, L_...); return returned; }
template <int... L_> const char * cublasdx_trait_type_to_str(cublasdxTraitType trait) { auto returned = cublasdxTraitTypeToStr(trait, L_...); return returned; }
template <int... L_> const char * cublasdx_transpose_mode_to_str(cublasdxTransposeMode mode) { auto returned = cublasdxTransposeModeToStr(mode, L_...); return returned; }
template <int... L_> const char * cublasdx_type_to_str(cublasdxType type) { auto returned = cublasdxTypeToStr(type, L_...); return returned; }
template <int... L_> const char * cufftdx_api_to_str(cufftdxApi api) { auto returned = cufftdxApiToStr(api, L_...); return returned; }
template <int... L_> const char * cufftdx_code_type_to_str(cufftdxCodeType code_type) { auto returned = cufftdxCodeTypeToStr(code_type, L_...); return returned; }
template <int... L_> const char * cufftdx_complex_layout_to_str(cufftdxComplexLayout layout) { auto returned = cufftdxComplexLayoutToStr(layout, L_...); return returned; }
template <int... L_> Owned<cufftdxDescriptor> cufftdx_create_descriptor() { cufftdxDescriptor handle{}; detail::checked(cufftdxCreateDescriptor(&handle, L_...), "mathdx", "cufftdxCreateDescriptor"); return Owned<cufftdxDescriptor>(handle, [](auto handle) { cufftdxDestroyDescriptor(handle); }); }
CUDALIB_PASS(cufftdx_destroy_descriptor, cufftdxDestroyDescriptor, "mathdx", (detail::Ending<cufftdxDescriptor> handle), handle.raw)
template <int... L_> const char * cufftdx_direction_to_str(cufftdxDirection direction) { auto returned = cufftdxDirectionToStr(direction, L_...); return returned; }
CUDALIB_PASS(cufftdx_finalize_code, cufftdxFinalizeCode, "mathdx", (commondxCode code, cufftdxDescriptor handle), code,handle)
template <int... L_> size_t cufftdx_get_knob_int64_size(cufftdxDescriptor handle, size_t num_knobs, const cufftdxKnobType *knobs_ptr) { size_t size{}; detail::checked(cufftdxGetKnobInt64Size(handle, num_knobs, const_cast<cufftdxKnobType *>(knobs_ptr), &size, L_...), "mathdx", "cufftdxGetKnobInt64Size"); return size; }
template <int... L_> std::vector<long long> cufftdx_get_knob_int64s(cufftdxDescriptor handle, size_t num_knobs, const cufftdxKnobType *knobs_ptr, size_t size) { std::vector<long long> values; values.resize(detail::room(size)); detail::checked(cufftdxGetKnobInt64s(handle, num_knobs, const_cast<cufftdxKnobType *>(knobs_ptr), size, values.data(), L_...), "mathdx", "cufftdxGetKnobInt64s"); return values; }
template <int... L_> std::string cufftdx_get_ltoir(cufftdxDescriptor handle, size_t size) { std::string lto; lto.resize(detail::room(size)); detail::checked(cufftdxGetLTOIR(handle, size, lto.data(), L_...), "mathdx", "cufftdxGetLTOIR"); return lto; }
template <int... L_> size_t cufftdx_get_ltoir_size(cufftdxDescriptor handle) { size_t lto_size{}; detail::checked(cufftdxGetLTOIRSize(handle, &lto_size, L_...), "mathdx", "cufftdxGetLTOIRSize"); return lto_size; }
template <int... L_> commondxValueType cufftdx_get_trait_commondx_data_type(cufftdxDescriptor handle, cufftdxTraitType trait) { commondxValueType value{}; detail::checked(cufftdxGetTraitCommondxDataType(handle, trait, &value, L_...), "mathdx", "cufftdxGetTraitCommondxDataType"); return value; }
template <int... L_> long long cufftdx_get_trait_int64(cufftdxDescriptor handle, cufftdxTraitType trait) { long long value{}; detail::checked(cufftdxGetTraitInt64(handle, trait, &value, L_...), "mathdx", "cufftdxGetTraitInt64"); return value; }
template <int... L_> std::vector<long long> cufftdx_get_trait_int64s(cufftdxDescriptor handle, cufftdxTraitType trait, size_t count) { std::vector<long long> array; array.resize(detail::room(count)); detail::checked(cufftdxGetTraitInt64s(handle, trait, count, array.data(), L_...), "mathdx", "cufftdxGetTraitInt64s"); return array; }
template <int... L_> std::string cufftdx_get_trait_str(cufftdxDescriptor handle, cufftdxTraitType trait, size_t size) { std::string value; value.resize(detail::room(size)); detail::checked(cufftdxGetTraitStr(handle, trait, size, value.data(), L_...), "mathdx", "cufftdxGetTraitStr"); detail::cut_at_zero(value); return value; }
template <int... L_> size_t cufftdx_get_trait_str_size(cufftdxDescriptor handle, cufftdxTraitType trait) { size_t size{}; detail::checked(cufftdxGetTraitStrSize(handle, trait, &size, L_...), "mathdx", "cufftdxGetTraitStrSize"); return size; }
template <int... L_> int cufftdx_is_supported(cufftdxDescriptor handle) { int value{}; detail::checked(cufftdxIsSupported(handle, &value, L_...), "mathdx", "cufftdxIsSupported"); return value; }
template <int... L_> const char * cufftdx_knob_type_to_str(cufftdxKnobType knob) { auto returned = cufftdxKnobTypeToStr(knob, L_...); return returned; }
template <int... L_> const char * cufftdx_operator_type_to_str(cufftdxOperatorType op) { auto returned = cufftdxOperatorTypeToStr(op, L_...); return returned; }
template <int... L_> const char * cufftdx_real_mode_to_str(cufftdxRealMode mode) { auto returned = cufftdxRealModeToStr(mode, L_...); return returned; }
CUDALIB_PASS(cufftdx_set_operator_int64, cufftdxSetOperatorInt64, "mathdx", (cufftdxDescriptor handle, cufftdxOperatorType op, long long value), handle,op,value)
CUDALIB_PASS(cufftdx_set_operator_int64s, cufftdxSetOperatorInt64s, "mathdx", (cufftdxDescriptor handle, cufftdxOperatorType op, size_t count, const long long *array), handle,op,count,array)
CUDALIB_PASS(cufftdx_set_option_str, cufftdxSetOptionStr, "mathdx", (cufftdxDescriptor handle, commondxOption opt, const char *value), handle,opt,value)
CUDALIB_PASS(cufftdx_set_option_strs, cufftdxSetOptionStrs, "mathdx", (cufftdxDescriptor handle, commondxOption opt, size_t count, const char *const *values), handle,opt,count,const_cast<const char **>(values))
template <int... L_> const char * cufftdx_trait_type_to_str(cufftdxTraitType op) { auto returned = cufftdxTraitTypeToStr(op, L_...); return returned; }
template <int... L_> const char * cufftdx_type_to_str(cufftdxType type) { auto returned = cufftdxTypeToStr(type, L_...); return returned; }
template <int... L_> Owned<curanddxDescriptor> curanddx_create_descriptor() { curanddxDescriptor handle{}; detail::checked(curanddxCreateDescriptor(&handle, L_...), "mathdx", "curanddxCreateDescriptor"); return Owned<curanddxDescriptor>(handle, [](auto handle) { curanddxDestroyDescriptor(handle); }); }
CUDALIB_PASS(curanddx_destroy_descriptor, curanddxDestroyDescriptor, "mathdx", (detail::Ending<curanddxDescriptor> handle), handle.raw)
template <int... L_> const char * curanddx_distribution_to_str(curanddxDistribution dist) { auto returned = curanddxDistributionToStr(dist, L_...); return returned; }
CUDALIB_PASS(curanddx_finalize_code, curanddxFinalizeCode, "mathdx", (commondxCode code, curanddxDescriptor handle), code,handle)
template <int... L_> const char * curanddx_generate_method_to_str(curanddxGenerateMethod generate_method) { auto returned = curanddxGenerateMethodToStr(generate_method, L_...); return returned; }
template <int... L_> const char * curanddx_generator_to_str(curanddxGenerator generator) { auto returned = curanddxGeneratorToStr(generator, L_...); return returned; }
template <int... L_> long long curanddx_get_trait_int64(curanddxDescriptor handle, curanddxTraitType trait) { long long value{}; detail::checked(curanddxGetTraitInt64(handle, trait, &value, L_...), "mathdx", "curanddxGetTraitInt64"); return value; }
template <int... L_> std::string curanddx_get_trait_str(curanddxDescriptor handle, curanddxTraitType trait, size_t size) { std::string value; value.resize(detail::room(size)); detail::checked(curanddxGetTraitStr(handle, trait, size, value.data(), L_...), "mathdx", "curanddxGetTraitStr"); detail::cut_at_zero(value); return value; }
template <int... L_> size_t curanddx_get_trait_str_size(curanddxDescriptor handle, curanddxTraitType trait) { size_t size{}; detail::checked(curanddxGetTraitStrSize(handle, trait, &size, L_...), "mathdx", "curanddxGetTraitStrSize"); return size; }
template <int... L_> const char * curanddx_normal_method_to_str(curanddxNormalMethod normal_method) { auto returned = curanddxNormalMethodToStr(normal_method, L_...); return returned; }
template <int... L_> const char * curanddx_operator_type_to_str(curanddxOperatorType op) { auto returned = curanddxOperatorTypeToStr(op, L_...); return returned; }
CUDALIB_PASS(curanddx_set_operator_int64, curanddxSetOperatorInt64, "mathdx", (curanddxDescriptor handle, curanddxOperatorType op, long long value), handle,op,value)
CUDALIB_PASS(curanddx_set_option_str, curanddxSetOptionStr, "mathdx", (curanddxDescriptor handle, commondxOption opt, const char *value), handle,opt,value)
CUDALIB_PASS(curanddx_set_option_strs, curanddxSetOptionStrs, "mathdx", (curanddxDescriptor handle, commondxOption opt, size_t count, const char *const *values), handle,opt,count,const_cast<const char **>(values))
template <int... L_> const char * curanddx_trait_type_to_str(curanddxTraitType trait) { auto returned = curanddxTraitTypeToStr(trait, L_...); return returned; }
template <int... L_> const char * cusolverdx_api_to_str(cusolverdxApi api) { auto returned = cusolverdxApiToStr(api, L_...); return returned; }
template <int... L_> const char * cusolverdx_arrangement_to_str(cusolverdxArrangement arrangement) { auto returned = cusolverdxArrangementToStr(arrangement, L_...); return returned; }
template <int... L_> Owned<cusolverdxDescriptor> cusolverdx_create_descriptor() { cusolverdxDescriptor handle{}; detail::checked(cusolverdxCreateDescriptor(&handle, L_...), "mathdx", "cusolverdxCreateDescriptor"); return Owned<cusolverdxDescriptor>(handle, [](auto handle) { cusolverdxDestroyDescriptor(handle); }); }
CUDALIB_PASS(cusolverdx_destroy_descriptor, cusolverdxDestroyDescriptor, "mathdx", (detail::Ending<cusolverdxDescriptor> handle), handle.raw)
template <int... L_> const char * cusolverdx_diag_to_str(cusolverdxDiag diag) { auto returned = cusolverdxDiagToStr(diag, L_...); return returned; }
template <int... L_> const char * cusolverdx_fill_mode_to_str(cusolverdxFillMode mode) { auto returned = cusolverdxFillModeToStr(mode, L_...); return returned; }
CUDALIB_PASS(cusolverdx_finalize_code, cusolverdxFinalizeCode, "mathdx", (commondxCode code, cusolverdxDescriptor handle), code,handle)
template <int... L_> const char * cusolverdx_function_to_str(cusolverdxFunction function) { auto returned = cusolverdxFunctionToStr(function, L_...); return returned; }
template <int... L_> std::string cusolverdx_get_ltoir(cusolverdxDescriptor handle, size_t size) { std::string lto; lto.resize(detail::room(size)); detail::checked(cusolverdxGetLTOIR(handle, size, lto.data(), L_...), "mathdx", "cusolverdxGetLTOIR"); return lto; }
template <int... L_> size_t cusolverdx_get_ltoir_size(cusolverdxDescriptor handle) { size_t lto_size{}; detail::checked(cusolverdxGetLTOIRSize(handle, &lto_size, L_...), "mathdx", "cusolverdxGetLTOIRSize"); return lto_size; }
template <int... L_> long long cusolverdx_get_trait_int64(cusolverdxDescriptor handle, cusolverdxTraitType trait) { long long value{}; detail::checked(cusolverdxGetTraitInt64(handle, trait, &value, L_...), "mathdx", "cusolverdxGetTraitInt64"); return value; }
template <int... L_> std::vector<long long> cusolverdx_get_trait_int64s(cusolverdxDescriptor handle, cusolverdxTraitType trait, size_t count) { std::vector<long long> values; values.resize(detail::room(count)); detail::checked(cusolverdxGetTraitInt64s(handle, trait, count, values.data(), L_...), "mathdx", "cusolverdxGetTraitInt64s"); return values; }
template <int... L_> std::string cusolverdx_get_trait_str(cusolverdxDescriptor handle, cusolverdxTraitType trait, size_t size) { std::string value; value.resize(detail::room(size)); detail::checked(cusolverdxGetTraitStr(handle, trait, size, value.data(), L_...), "mathdx", "cusolverdxGetTraitStr"); detail::cut_at_zero(value); return value; }
template <int... L_> size_t cusolverdx_get_trait_str_size(cusolverdxDescriptor handle, cusolverdxTraitType trait) { size_t size{}; detail::checked(cusolverdxGetTraitStrSize(handle, trait, &size, L_...), "mathdx", "cusolverdxGetTraitStrSize"); return size; }
template <int... L_> std::string cusolverdx_get_universal_fatbin(cusolverdxDescriptor handle, size_t fatbin_size) { std::string fatbin; fatbin.resize(detail::room(fatbin_size)); detail::checked(cusolverdxGetUniversalFATBIN(handle, fatbin_size, fatbin.data(), L_...), "mathdx", "cusolverdxGetUniversalFATBIN"); return fatbin; }
template <int... L_> size_t cusolverdx_get_universal_fatbin_size(cusolverdxDescriptor handle) { size_t fatbin_size{}; detail::checked(cusolverdxGetUniversalFATBINSize(handle, &fatbin_size, L_...), "mathdx", "cusolverdxGetUniversalFATBINSize"); return fatbin_size; }
template <int... L_> const char * cusolverdx_operator_type_to_str(cusolverdxOperatorType op) { auto returned = cusolverdxOperatorTypeToStr(op, L_...); return returned; }
CUDALIB_PASS(cusolverdx_set_operator_int64, cusolverdxSetOperatorInt64, "mathdx", (cusolverdxDescriptor handle, cusolverdxOperatorType op, long long value), handle,op,value)
CUDALIB_PASS(cusolverdx_set_operator_int64s, cusolverdxSetOperatorInt64s, "mathdx", (cusolverdxDescriptor handle, cusolverdxOperatorType op, size_t count, const long long *array), handle,op,count,array)
CUDALIB_PASS(cusolverdx_set_option_str, cusolverdxSetOptionStr, "mathdx", (cusolverdxDescriptor handle, commondxOption opt, const char *value), handle,opt,value)
CUDALIB_PASS(cusolverdx_set_option_strs, cusolverdxSetOptionStrs, "mathdx", (cusolverdxDescriptor handle, commondxOption opt, size_t count, const char *const *values), handle,opt,count,const_cast<const char **>(values))
template <int... L_> const char * cusolverdx_side_to_str(cusolverdxSide side) { auto returned = cusolverdxSideToStr(side, L_...); return returned; }
template <int... L_> const char * cusolverdx_trait_type_to_str(cusolverdxTraitType trait) { auto returned = cusolverdxTraitTypeToStr(trait, L_...); return returned; }
template <int... L_> const char * cusolverdx_transpose_mode_to_str(cusolverdxTransposeMode transpose_mode) { auto returned = cusolverdxTransposeModeToStr(transpose_mode, L_...); return returned; }
template <int... L_> const char * cusolverdx_type_to_str(cusolverdxType type) { auto returned = cusolverdxTypeToStr(type, L_...); return returned; }
template <int... L_> const char * get_commit() { const char * commit{}; detail::checked(mathdxGetCommit(&commit, L_...), "mathdx", "mathdxGetCommit"); return commit; }
template <int... L_> auto get_package_version() { int year{}; int month{}; int patch{}; detail::checked(mathdxGetPackageVersion(&year, &month, &patch, L_...), "mathdx", "mathdxGetPackageVersion"); struct Outputs { int year; int month; int patch; }; return Outputs{std::move(year), std::move(month), std::move(patch)}; }
template <int... L_> int get_version() { int version{}; detail::checked(mathdxGetVersion(&version, L_...), "mathdx", "mathdxGetVersion"); return version; }
