// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(cudaStream_t)
CUDALIB_TYPE(libraryPropertyType)
CUDALIB_TYPE(nvjpeg2kBackend_t)
CUDALIB_TYPE(nvjpeg2kColorSpace_t)
CUDALIB_TYPE(nvjpeg2kDecodeParams_t)
CUDALIB_TYPE(nvjpeg2kDecodeState_t)
CUDALIB_TYPE(nvjpeg2kDeviceAllocatorV2_t)
CUDALIB_TYPE(nvjpeg2kDeviceAllocator_t)
CUDALIB_TYPE(nvjpeg2kEncodeConfig_t)
CUDALIB_TYPE(nvjpeg2kEncodeParams_t)
CUDALIB_TYPE(nvjpeg2kEncodeState_t)
CUDALIB_TYPE(nvjpeg2kEncoder_t)
CUDALIB_TYPE(nvjpeg2kHandle_t)
CUDALIB_TYPE(nvjpeg2kImageComponentInfo_t)
CUDALIB_TYPE(nvjpeg2kImageFormat_t)
CUDALIB_TYPE(nvjpeg2kImageInfo_t)
CUDALIB_TYPE(nvjpeg2kImage_t)
CUDALIB_TYPE(nvjpeg2kNLTInfo_t)
CUDALIB_TYPE(nvjpeg2kPinnedAllocatorV2_t)
CUDALIB_TYPE(nvjpeg2kPinnedAllocator_t)
CUDALIB_TYPE(nvjpeg2kQualityType_t)
CUDALIB_TYPE(nvjpeg2kStream_t)
#define CUDALIB_929d53cc(N_, C_) template <int... L_> int N_(libraryPropertyType type) { int value{}; detail::checked(C_(type, &value, L_...), "nvjpeg2k", #C_); return value; }
#define CUDALIB_7bd68b9a(N_, C_) template <int... L_> size_t N_(nvjpeg2kHandle_t handle) { size_t padding{}; detail::checked(C_(&padding, handle, L_...), "nvjpeg2k", #C_); return padding; }
#define CUDALIB_4dadba98(N_, C_) CUDALIB_PASS(N_, C_, "nvjpeg2k", (size_t padding, nvjpeg2kHandle_t handle), padding,handle)
template <int... L_> Owned<nvjpeg2kHandle_t> create(nvjpeg2kBackend_t backend, const nvjpeg2kDeviceAllocator_t *device_allocator, const nvjpeg2kPinnedAllocator_t *pinned_allocator) { nvjpeg2kHandle_t handle{}; detail::checked(nvjpeg2kCreate(backend, const_cast<nvjpeg2kDeviceAllocator_t *>(device_allocator), const_cast<nvjpeg2kPinnedAllocator_t *>(pinned_allocator), &handle, L_...), "nvjpeg2k", "nvjpeg2kCreate"); return Owned<nvjpeg2kHandle_t>(handle, [](auto handle) { nvjpeg2kDestroy(handle); }); }
template <int... L_> Owned<nvjpeg2kHandle_t> create_simple() { nvjpeg2kHandle_t handle{}; detail::checked(nvjpeg2kCreateSimple(&handle, L_...), "nvjpeg2k", "nvjpeg2kCreateSimple"); return Owned<nvjpeg2kHandle_t>(handle, [](auto handle) { nvjpeg2kDestroy(handle); }); }
template <int... L_> Owned<nvjpeg2kHandle_t> create_v2(nvjpeg2kBackend_t backend, const nvjpeg2kDeviceAllocatorV2_t *dev_allocator, const nvjpeg2kPinnedAllocatorV2_t *pinned_allocator) { nvjpeg2kHandle_t handle{}; detail::checked(nvjpeg2kCreateV2(backend, const_cast<nvjpeg2kDeviceAllocatorV2_t *>(dev_allocator), const_cast<nvjpeg2kPinnedAllocatorV2_t *>(pinned_allocator), &handle, L_...), "nvjpeg2k", "nvjpeg2kCreateV2"); return Owned<nvjpeg2kHandle_t>(handle, [](auto handle) { nvjpeg2kDestroy(handle); }); }
CUDALIB_PASS(decode, nvjpeg2kDecode, "nvjpeg2k", (nvjpeg2kHandle_t handle, nvjpeg2kDecodeState_t decode_state, nvjpeg2kStream_t jpeg2k_stream, nvjpeg2kImage_t *decode_output, cudaStream_t stream), handle,decode_state,jpeg2k_stream,decode_output,stream)
CUDALIB_PASS(decode_image, nvjpeg2kDecodeImage, "nvjpeg2k", (nvjpeg2kHandle_t handle, nvjpeg2kDecodeState_t decode_state, nvjpeg2kStream_t jpeg2k_stream, nvjpeg2kDecodeParams_t decode_params, nvjpeg2kImage_t *decode_output, cudaStream_t stream), handle,decode_state,jpeg2k_stream,decode_params,decode_output,stream)
template <int... L_> Owned<nvjpeg2kDecodeParams_t> decode_params_create() { nvjpeg2kDecodeParams_t decode_params{}; detail::checked(nvjpeg2kDecodeParamsCreate(&decode_params, L_...), "nvjpeg2k", "nvjpeg2kDecodeParamsCreate"); return Owned<nvjpeg2kDecodeParams_t>(decode_params, [](auto handle) { nvjpeg2kDecodeParamsDestroy(handle); }); }
CUDALIB_PASS(decode_params_destroy, nvjpeg2kDecodeParamsDestroy, "nvjpeg2k", (detail::Ending<nvjpeg2kDecodeParams_t> decode_params), decode_params.raw)
CUDALIB_PASS(decode_params_set_decode_area, nvjpeg2kDecodeParamsSetDecodeArea, "nvjpeg2k", (nvjpeg2kDecodeParams_t decode_params, uint32_t start_x, uint32_t end_x, uint32_t start_y, uint32_t end_y), decode_params,start_x,end_x,start_y,end_y)
CUDALIB_PASS(decode_params_set_output_format, nvjpeg2kDecodeParamsSetOutputFormat, "nvjpeg2k", (nvjpeg2kDecodeParams_t decode_params, nvjpeg2kImageFormat_t format), decode_params,format)
CUDALIB_PASS(decode_params_set_rgb_output, nvjpeg2kDecodeParamsSetRGBOutput, "nvjpeg2k", (nvjpeg2kDecodeParams_t decode_params, int32_t force_rgb), decode_params,force_rgb)
template <int... L_> Owned<nvjpeg2kDecodeState_t> decode_state_create(nvjpeg2kHandle_t handle) { nvjpeg2kDecodeState_t decode_state{}; detail::checked(nvjpeg2kDecodeStateCreate(handle, &decode_state, L_...), "nvjpeg2k", "nvjpeg2kDecodeStateCreate"); return Owned<nvjpeg2kDecodeState_t>(decode_state, [](auto handle) { nvjpeg2kDecodeStateDestroy(handle); }); }
CUDALIB_PASS(decode_state_destroy, nvjpeg2kDecodeStateDestroy, "nvjpeg2k", (detail::Ending<nvjpeg2kDecodeState_t> decode_state), decode_state.raw)
CUDALIB_PASS(decode_tile, nvjpeg2kDecodeTile, "nvjpeg2k", (nvjpeg2kHandle_t handle, nvjpeg2kDecodeState_t decode_state, nvjpeg2kStream_t jpeg2k_stream, nvjpeg2kDecodeParams_t decode_params, uint32_t tile_id, uint32_t num_res_levels, nvjpeg2kImage_t *decode_output, cudaStream_t stream), handle,decode_state,jpeg2k_stream,decode_params,tile_id,num_res_levels,decode_output,stream)
CUDALIB_PASS(destroy, nvjpeg2kDestroy, "nvjpeg2k", (detail::Ending<nvjpeg2kHandle_t> handle), handle.raw)
CUDALIB_PASS(encode, nvjpeg2kEncode, "nvjpeg2k", (nvjpeg2kEncoder_t enc_handle, nvjpeg2kEncodeState_t encode_state, const nvjpeg2kEncodeParams_t encode_params, const nvjpeg2kImage_t *input_image, cudaStream_t stream), enc_handle,encode_state,encode_params,input_image,stream)
template <int... L_> Owned<nvjpeg2kEncodeParams_t> encode_params_create() { nvjpeg2kEncodeParams_t encode_params{}; detail::checked(nvjpeg2kEncodeParamsCreate(&encode_params, L_...), "nvjpeg2k", "nvjpeg2kEncodeParamsCreate"); return Owned<nvjpeg2kEncodeParams_t>(encode_params, [](auto handle) { nvjpeg2kEncodeParamsDestroy(handle); }); }
CUDALIB_PASS(encode_params_destroy, nvjpeg2kEncodeParamsDestroy, "nvjpeg2k", (detail::Ending<nvjpeg2kEncodeParams_t> encode_params), encode_params.raw)
CUDALIB_PASS(encode_params_set_encode_config, nvjpeg2kEncodeParamsSetEncodeConfig, "nvjpeg2k", (nvjpeg2kEncodeParams_t encode_params, const nvjpeg2kEncodeConfig_t *encoder_config), encode_params,const_cast<nvjpeg2kEncodeConfig_t *>(encoder_config))
CUDALIB_PASS(encode_params_set_input_format, nvjpeg2kEncodeParamsSetInputFormat, "nvjpeg2k", (nvjpeg2kEncodeParams_t encode_params, nvjpeg2kImageFormat_t format), encode_params,format)
CUDALIB_PASS(encode_params_set_nlt_info, nvjpeg2kEncodeParamsSetNLTInfo, "nvjpeg2k", (nvjpeg2kEncodeParams_t encode_params, const nvjpeg2kNLTInfo_t *nlt_info, uint32_t num_components), encode_params,nlt_info,num_components)
CUDALIB_PASS(encode_params_specify_quality, nvjpeg2kEncodeParamsSpecifyQuality, "nvjpeg2k", (nvjpeg2kEncodeParams_t encode_params, nvjpeg2kQualityType_t quality_type, double quality_value), encode_params,quality_type,quality_value)
template <int... L_> size_t encode_retrieve_bitstream(nvjpeg2kEncoder_t enc_handle, nvjpeg2kEncodeState_t encode_state, unsigned char *compressed_data, size_t length, cudaStream_t stream) { detail::checked(nvjpeg2kEncodeRetrieveBitstream(enc_handle, encode_state, compressed_data, &length, stream, L_...), "nvjpeg2k", "nvjpeg2kEncodeRetrieveBitstream"); return length; }
template <int... L_> Owned<nvjpeg2kEncodeState_t> encode_state_create(nvjpeg2kEncoder_t enc_handle) { nvjpeg2kEncodeState_t encode_state{}; detail::checked(nvjpeg2kEncodeStateCreate(enc_handle, &encode_state, L_...), "nvjpeg2k", "nvjpeg2kEncodeStateCreate"); return Owned<nvjpeg2kEncodeState_t>(encode_state, [](auto handle) { nvjpeg2kEncodeStateDestroy(handle); }); }
CUDALIB_PASS(encode_state_destroy, nvjpeg2kEncodeStateDestroy, "nvjpeg2k", (detail::Ending<nvjpeg2kEncodeState_t> encode_state), encode_state.raw)
template <int... L_> Owned<nvjpeg2kEncoder_t> encoder_create_simple() { nvjpeg2kEncoder_t enc_handle{}; detail::checked(nvjpeg2kEncoderCreateSimple(&enc_handle, L_...), "nvjpeg2k", "nvjpeg2kEncoderCreateSimple"); return Owned<nvjpeg2kEncoder_t>(enc_handle, [](auto handle) { nvjpeg2kEncoderDestroy(handle); }); }
CUDALIB_PASS(encoder_destroy, nvjpeg2kEncoderDestroy, "nvjpeg2k", (detail::Ending<nvjpeg2kEncoder_t> enc_handle), enc_handle.raw)
CUDALIB_929d53cc(get_cudart_property,nvjpeg2kGetCudartProperty)
CUDALIB_929d53cc(get_property,nvjpeg2kGetProperty)
CUDALIB_7bd68b9a(get_device_memory_padding,nvjpeg2kGetDeviceMemoryPadding)
CUDALIB_7bd68b9a(get_pinned_memory_padding,nvjpeg2kGetPinnedMemoryPadding)
CUDALIB_4dadba98(set_device_memory_padding,nvjpeg2kSetDeviceMemoryPadding)
CUDALIB_4dadba98(set_pinned_memory_padding,nvjpeg2kSetPinnedMemoryPadding)
template <int... L_> Owned<nvjpeg2kStream_t> stream_create() { nvjpeg2kStream_t stream_handle{}; detail::checked(nvjpeg2kStreamCreate(&stream_handle, L_...), "nvjpeg2k", "nvjpeg2kStreamCreate"); return Owned<nvjpeg2kStream_t>(stream_handle, [](auto handle) { nvjpeg2kStreamDestroy(handle); }); }
CUDALIB_PASS(stream_destroy, nvjpeg2kStreamDestroy, "nvjpeg2k", (detail::Ending<nvjpeg2kStream_t> stream_handle), stream_handle.raw)
template <int... L_> nvjpeg2kColorSpace_t stream_get_color_space(nvjpeg2kStream_t stream_handle) { nvjpeg2kColorSpace_t color_space{}; detail::checked(nvjpeg2kStreamGetColorSpace(stream_handle, &color_space, L_...), "nvjpeg2k", "nvjpeg2kStreamGetColorSpace"); return color_space; }
template <int... L_> nvjpeg2kNLTInfo_t stream_get_component_nlt_info(nvjpeg2kStream_t stream_handle, uint32_t component_id) { nvjpeg2kNLTInfo_t nlt_info{}; detail::checked(nvjpeg2kStreamGetComponentNLTInfo(stream_handle, component_id, &nlt_info, L_...), "nvjpeg2k", "nvjpeg2kStreamGetComponentNLTInfo"); return nlt_info; }
template <int... L_> nvjpeg2kImageComponentInfo_t stream_get_image_component_info(nvjpeg2kStream_t stream_handle, uint32_t component_id) { nvjpeg2kImageComponentInfo_t component_info{}; detail::checked(nvjpeg2kStreamGetImageComponentInfo(stream_handle, &component_info, component_id, L_...), "nvjpeg2k", "nvjpeg2kStreamGetImageComponentInfo"); return component_info; }
template <int... L_> nvjpeg2kImageInfo_t stream_get_image_info(nvjpeg2kStream_t stream_handle) { nvjpeg2kImageInfo_t image_info{}; detail::checked(nvjpeg2kStreamGetImageInfo(stream_handle, &image_info, L_...), "nvjpeg2k", "nvjpeg2kStreamGetImageInfo"); return image_info; }
template <int... L_> auto stream_get_resolution_component_dim(nvjpeg2kStream_t stream_handle, uint32_t component_id, uint32_t tile_id, uint32_t res_level) { uint32_t res_width{}; uint32_t res_height{}; detail::checked(nvjpeg2kStreamGetResolutionComponentDim(stream_handle, component_id, tile_id, res_level, &res_width, &res_height, L_...), "nvjpeg2k", "nvjpeg2kStreamGetResolutionComponentDim"); struct Outputs { uint32_t res_width; uint32_t res_height; }; return Outputs{std::move(res_width), std::move(res_height)}; }
template <int... L_> uint32_t stream_get_resolutions_in_tile(nvjpeg2kStream_t stream_handle, uint32_t tile_id) { uint32_t num_res{}; detail::checked(nvjpeg2kStreamGetResolutionsInTile(stream_handle, tile_id, &num_res, L_...), "nvjpeg2k", "nvjpeg2kStreamGetResolutionsInTile"); return num_res; }
template <int... L_> auto stream_get_tile_component_dim(nvjpeg2kStream_t stream_handle, uint32_t component_id, uint32_t tile_id) { uint32_t tile_width{}; uint32_t tile_height{}; detail::checked(nvjpeg2kStreamGetTileComponentDim(stream_handle, component_id, tile_id, &tile_width, &tile_height, L_...), "nvjpeg2k", "nvjpeg2kStreamGetTileComponentDim"); struct Outputs { uint32_t tile_width; uint32_t tile_height; }; return Outputs{std::move(tile_width), std::move(tile_height)}; }
CUDALIB_PASS(stream_parse, nvjpeg2kStreamParse, "nvjpeg2k", (nvjpeg2kHandle_t handle, const unsigned char *data, size_t length, int save_metadata, int save_stream, nvjpeg2kStream_t stream_handle), handle,data,length,save_metadata,save_stream,stream_handle)
CUDALIB_PASS(stream_parse_file, nvjpeg2kStreamParseFile, "nvjpeg2k", (nvjpeg2kHandle_t handle, const char *filename, nvjpeg2kStream_t stream_handle), handle,filename,stream_handle)
