// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(cudaStream_t)
CUDALIB_TYPE(libraryPropertyType)
CUDALIB_TYPE(nvtiffDecodeParams_t)
CUDALIB_TYPE(nvtiffDecodeRegion_t)
CUDALIB_TYPE(nvtiffDecoder_t)
CUDALIB_TYPE(nvtiffDeviceAllocator_t)
CUDALIB_TYPE(nvtiffEncodeParams_t)
CUDALIB_TYPE(nvtiffEncoder_t)
CUDALIB_TYPE(nvtiffGeoKeyDataType_t)
CUDALIB_TYPE(nvtiffGeoKey_t)
CUDALIB_TYPE(nvtiffImageGeometry_t)
CUDALIB_TYPE(nvtiffImageInfo_t)
CUDALIB_TYPE(nvtiffImage_t)
CUDALIB_TYPE(nvtiffJpegEncodeOptions_t)
CUDALIB_TYPE(nvtiffOutputFormat_t)
CUDALIB_TYPE(nvtiffPinnedAllocator_t)
CUDALIB_TYPE(nvtiffStreamHeader_t)
CUDALIB_TYPE(nvtiffStream_t)
CUDALIB_TYPE(nvtiffTagDataType_t)
CUDALIB_TYPE(nvtiffVariant_t)
#define CUDALIB_0db87182(N_, C_) CUDALIB_PASS(N_, C_, "nvtiff", (nvtiffEncoder_t encoder, const nvtiffEncodeParams_t *params, uint32_t num_params, cudaStream_t stream), encoder,const_cast<nvtiffEncodeParams_t *>(params),num_params,stream)
CUDALIB_PASS(decode, nvtiffDecode, "nvtiff", (nvtiffStream_t tiff_stream, nvtiffDecoder_t decoder, nvtiffDecodeParams_t params, nvtiffImage_t *image_out, cudaStream_t stream), tiff_stream,decoder,params,image_out,stream)
CUDALIB_PASS(decode_check_supported, nvtiffDecodeCheckSupported, "nvtiff", (nvtiffStream_t tiff_stream, nvtiffDecoder_t decoder, nvtiffDecodeParams_t params, const nvtiffImage_t *image_out), tiff_stream,decoder,params,image_out)
template <int... L_> Owned<nvtiffDecodeParams_t> decode_params_create() { nvtiffDecodeParams_t decode_params{}; detail::checked(nvtiffDecodeParamsCreate(&decode_params, L_...), "nvtiff", "nvtiffDecodeParamsCreate"); return Owned<nvtiffDecodeParams_t>(decode_params, [](auto handle) { nvtiffDecodeParamsDestroy(handle); }); }
CUDALIB_PASS(decode_params_destroy, nvtiffDecodeParamsDestroy, "nvtiff", (detail::Ending<nvtiffDecodeParams_t> decode_params), decode_params.raw)
CUDALIB_PASS(decode_params_set_output_format, nvtiffDecodeParamsSetOutputFormat, "nvtiff", (nvtiffDecodeParams_t decode_params, nvtiffOutputFormat_t format), decode_params,format)
CUDALIB_PASS(decode_params_set_regions, nvtiffDecodeParamsSetRegions, "nvtiff", (nvtiffDecodeParams_t decode_params, const nvtiffDecodeRegion_t *regions, uint32_t count), decode_params,regions,count)
template <int... L_> nvtiffDecoder_t decoder_create(const nvtiffDeviceAllocator_t *device_allocator, const nvtiffPinnedAllocator_t *pinned_allocator, cudaStream_t stream) { nvtiffDecoder_t decoder{}; detail::checked(nvtiffDecoderCreate(&decoder, const_cast<nvtiffDeviceAllocator_t *>(device_allocator), const_cast<nvtiffPinnedAllocator_t *>(pinned_allocator), stream, L_...), "nvtiff", "nvtiffDecoderCreate"); return decoder; }
template <int... L_> nvtiffDecoder_t decoder_create_simple(cudaStream_t stream) { nvtiffDecoder_t decoder{}; detail::checked(nvtiffDecoderCreateSimple(&decoder, stream, L_...), "nvtiff", "nvtiffDecoderCreateSimple"); return decoder; }
CUDALIB_PASS(decoder_destroy, nvtiffDecoderDestroy, "nvtiff", (detail::Ending<nvtiffDecoder_t> decoder, cudaStream_t stream), decoder.raw,stream)
CUDALIB_0db87182(encode,nvtiffEncode)
CUDALIB_0db87182(encode_finalize,nvtiffEncodeFinalize)
template <int... L_> nvtiffEncodeParams_t encode_params_create() { nvtiffEncodeParams_t params{}; detail::checked(nvtiffEncodeParamsCreate(&params, L_...), "nvtiff", "nvtiffEncodeParamsCreate"); return params; }
CUDALIB_PASS(encode_params_destroy, nvtiffEncodeParamsDestroy, "nvtiff", (detail::Ending<nvtiffEncodeParams_t> params, cudaStream_t stream), params.raw,stream)
CUDALIB_PASS(encode_params_set_geo_key, nvtiffEncodeParamsSetGeoKey, "nvtiff", (nvtiffEncodeParams_t params, nvtiffGeoKey_t key, nvtiffGeoKeyDataType_t type, const void *value, uint32_t value_size, uint32_t count), params,key,type,const_cast<void *>(value),value_size,count)
CUDALIB_PASS(encode_params_set_geo_key_ascii, nvtiffEncodeParamsSetGeoKeyASCII, "nvtiff", (nvtiffEncodeParams_t params, nvtiffGeoKey_t key, const char *value, uint32_t value_size), params,key,value,value_size)
CUDALIB_PASS(encode_params_set_geo_key_double, nvtiffEncodeParamsSetGeoKeyDOUBLE, "nvtiff", (nvtiffEncodeParams_t params, nvtiffGeoKey_t key, double value, uint32_t count), params,key,value,count)
CUDALIB_PASS(encode_params_set_geo_key_short, nvtiffEncodeParamsSetGeoKeySHORT, "nvtiff", (nvtiffEncodeParams_t params, nvtiffGeoKey_t key, uint16_t value, uint32_t count), params,key,value,count)
CUDALIB_PASS(encode_params_set_image_geometry, nvtiffEncodeParamsSetImageGeometry, "nvtiff", (nvtiffEncodeParams_t params, const nvtiffImageGeometry_t *geometry), params,geometry)
CUDALIB_PASS(encode_params_set_image_info, nvtiffEncodeParamsSetImageInfo, "nvtiff", (nvtiffEncodeParams_t params, const nvtiffImageInfo_t *image_info), params,image_info)
CUDALIB_PASS(encode_params_set_inputs, nvtiffEncodeParamsSetInputs, "nvtiff", (nvtiffEncodeParams_t params, uint8_t *const *images_d, uint32_t num_images), params,const_cast<uint8_t **>(images_d),num_images)
CUDALIB_PASS(encode_params_set_jpeg_options, nvtiffEncodeParamsSetJpegOptions, "nvtiff", (nvtiffEncodeParams_t params, const nvtiffJpegEncodeOptions_t *options), params,options)
CUDALIB_PASS(encode_params_set_tiff_variant, nvtiffEncodeParamsSetTiffVariant, "nvtiff", (nvtiffEncodeParams_t params, nvtiffVariant_t variant), params,variant)
template <int... L_> nvtiffEncoder_t encoder_create(const nvtiffDeviceAllocator_t *device_allocator, const nvtiffPinnedAllocator_t *pinned_allocator, cudaStream_t stream) { nvtiffEncoder_t encoder{}; detail::checked(nvtiffEncoderCreate(&encoder, const_cast<nvtiffDeviceAllocator_t *>(device_allocator), const_cast<nvtiffPinnedAllocator_t *>(pinned_allocator), stream, L_...), "nvtiff", "nvtiffEncoderCreate"); return encoder; }
CUDALIB_PASS(encoder_destroy, nvtiffEncoderDestroy, "nvtiff", (detail::Ending<nvtiffEncoder_t> encoder, cudaStream_t stream), encoder.raw,stream)
template <int... L_> auto get_bitstream_size(nvtiffEncoder_t encoder, const nvtiffEncodeParams_t *params, uint32_t num_params) { size_t metadata_size{}; size_t bitstream_size{}; detail::checked(nvtiffGetBitstreamSize(encoder, const_cast<nvtiffEncodeParams_t *>(params), num_params, &metadata_size, &bitstream_size, L_...), "nvtiff", "nvtiffGetBitstreamSize"); struct Outputs { size_t metadata_size; size_t bitstream_size; }; return Outputs{std::move(metadata_size), std::move(bitstream_size)}; }
template <int... L_> int get_property(libraryPropertyType type) { int value{}; detail::checked(nvtiffGetProperty(type, &value, L_...), "nvtiff", "nvtiffGetProperty"); return value; }
CUDALIB_PASS(stream_close, nvtiffStreamClose, "nvtiff", (detail::Ending<nvtiffStream_t> tiff_stream), tiff_stream.raw)
CUDALIB_PASS(stream_get_geo_key, nvtiffStreamGetGeoKey, "nvtiff", (nvtiffStream_t tiff_stream, nvtiffGeoKey_t key, void *val, uint32_t count), tiff_stream,key,val,count)
template <int... L_> std::string stream_get_geo_key_ascii(nvtiffStream_t tiff_stream, nvtiffGeoKey_t key, uint32_t max_len) { std::string str; str.resize(detail::room(max_len)); detail::checked(nvtiffStreamGetGeoKeyASCII(tiff_stream, key, str.data(), max_len, L_...), "nvtiff", "nvtiffStreamGetGeoKeyASCII"); detail::cut_at_zero(str); return str; }
template <int... L_> std::vector<double> stream_get_geo_key_double(nvtiffStream_t tiff_stream, nvtiffGeoKey_t key, uint32_t index, uint32_t count) { std::vector<double> val; val.resize(detail::room(count)); detail::checked(nvtiffStreamGetGeoKeyDOUBLE(tiff_stream, key, val.data(), index, count, L_...), "nvtiff", "nvtiffStreamGetGeoKeyDOUBLE"); return val; }
template <int... L_> auto stream_get_geo_key_info(nvtiffStream_t tiff_stream, nvtiffGeoKey_t key) { uint32_t size{}; uint32_t count{}; nvtiffGeoKeyDataType_t type{}; detail::checked(nvtiffStreamGetGeoKeyInfo(tiff_stream, key, &size, &count, &type, L_...), "nvtiff", "nvtiffStreamGetGeoKeyInfo"); struct Outputs { uint32_t size; uint32_t count; nvtiffGeoKeyDataType_t type; }; return Outputs{std::move(size), std::move(count), std::move(type)}; }
template <int... L_> std::vector<unsigned short> stream_get_geo_key_short(nvtiffStream_t tiff_stream, nvtiffGeoKey_t key, uint32_t index, uint32_t count) { std::vector<unsigned short> val; val.resize(detail::room(count)); detail::checked(nvtiffStreamGetGeoKeySHORT(tiff_stream, key, val.data(), index, count, L_...), "nvtiff", "nvtiffStreamGetGeoKeySHORT"); return val; }
template <int... L_> std::vector<nvtiffGeoKey_t> stream_get_geo_keys(nvtiffStream_t tiff_stream) { std::vector<nvtiffGeoKey_t> key; uint32_t num_keys{}; detail::checked(nvtiffStreamGetNumberOfGeoKeys(tiff_stream, key.empty() ? nullptr : key.data(), &num_keys, L_...), "nvtiff", "nvtiffStreamGetNumberOfGeoKeys"); key.resize(detail::room(num_keys)); if (num_keys) detail::checked(nvtiffStreamGetNumberOfGeoKeys(tiff_stream, key.empty() ? nullptr : key.data(), &num_keys, L_...), "nvtiff", "nvtiffStreamGetNumberOfGeoKeys"); detail::cut_to(key, num_keys); return key; }
template <int... L_> nvtiffStreamHeader_t stream_get_header(nvtiffStream_t tiff_stream) { nvtiffStreamHeader_t header{}; detail::checked(nvtiffStreamGetHeader(tiff_stream, &header, L_...), "nvtiff", "nvtiffStreamGetHeader"); return header; }
template <int... L_> nvtiffImageGeometry_t stream_get_image_geometry(nvtiffStream_t tiff_stream, size_t ifd_offset) { nvtiffImageGeometry_t geometry{}; detail::checked(nvtiffStreamGetImageGeometry(tiff_stream, ifd_offset, &geometry, L_...), "nvtiff", "nvtiffStreamGetImageGeometry"); return geometry; }
template <int... L_> nvtiffImageInfo_t stream_get_image_info(nvtiffStream_t tiff_stream, size_t ifd_offset) { nvtiffImageInfo_t image_info{}; detail::checked(nvtiffStreamGetImageInfo(tiff_stream, ifd_offset, &image_info, L_...), "nvtiff", "nvtiffStreamGetImageInfo"); return image_info; }
template <int... L_> size_t stream_get_next_ifd_offset(nvtiffStream_t tiff_stream, size_t ifd_offset) { size_t next_ifd_offset{}; detail::checked(nvtiffStreamGetNextIFDOffset(tiff_stream, ifd_offset, &next_ifd_offset, L_...), "nvtiff", "nvtiffStreamGetNextIFDOffset"); return next_ifd_offset; }
template <int... L_> auto stream_get_tag_info(nvtiffStream_t tiff_stream, size_t ifd_offset, uint16_t tiff_tag) { nvtiffTagDataType_t tag_type{}; uint32_t size{}; uint32_t count{}; detail::checked(nvtiffStreamGetTagInfo(tiff_stream, ifd_offset, tiff_tag, &tag_type, &size, &count, L_...), "nvtiff", "nvtiffStreamGetTagInfo"); struct Outputs { nvtiffTagDataType_t tag_type; uint32_t size; uint32_t count; }; return Outputs{std::move(tag_type), std::move(size), std::move(count)}; }
CUDALIB_PASS(stream_get_tag_value, nvtiffStreamGetTagValue, "nvtiff", (nvtiffStream_t tiff_stream, size_t ifd_offset, uint16_t tiff_tag, void *tag_value, uint32_t count), tiff_stream,ifd_offset,tiff_tag,tag_value,count)
template <int... L_> std::vector<uint16_t> stream_get_tags(nvtiffStream_t tiff_stream, size_t ifd_offset) { std::vector<uint16_t> tags; uint32_t num_tags{}; detail::checked(nvtiffStreamGetNumberOfTags(tiff_stream, ifd_offset, tags.empty() ? nullptr : tags.data(), &num_tags, L_...), "nvtiff", "nvtiffStreamGetNumberOfTags"); tags.resize(detail::room(num_tags)); if (num_tags) detail::checked(nvtiffStreamGetNumberOfTags(tiff_stream, ifd_offset, tags.empty() ? nullptr : tags.data(), &num_tags, L_...), "nvtiff", "nvtiffStreamGetNumberOfTags"); detail::cut_to(tags, num_tags); return tags; }
template <int... L_> int stream_has_tag(nvtiffStream_t tiff_stream, size_t ifd_offset, uint16_t tag) { int has_tag{}; detail::checked(nvtiffStreamHasTag(tiff_stream, ifd_offset, tag, &has_tag, L_...), "nvtiff", "nvtiffStreamHasTag"); return has_tag; }
template <int... L_> Owned<nvtiffStream_t> stream_open(const uint8_t *buffer, size_t buffer_size) { nvtiffStream_t tiff_stream{}; detail::checked(nvtiffStreamOpen(buffer, buffer_size, &tiff_stream, L_...), "nvtiff", "nvtiffStreamOpen"); return Owned<nvtiffStream_t>(tiff_stream, [](auto handle) { nvtiffStreamClose(handle); }); }
template <int... L_> Owned<nvtiffStream_t> stream_open_from_file(const char *fname) { nvtiffStream_t tiff_stream{}; detail::checked(nvtiffStreamOpenFromFile(fname, &tiff_stream, L_...), "nvtiff", "nvtiffStreamOpenFromFile"); return Owned<nvtiffStream_t>(tiff_stream, [](auto handle) { nvtiffStreamClose(handle); }); }
CUDALIB_PASS(stream_print, nvtiffStreamPrint, "nvtiff", (nvtiffStream_t tiff_stream), tiff_stream)
CUDALIB_PASS(write_tiff_buffer, nvtiffWriteTiffBuffer, "nvtiff", (nvtiffEncoder_t encoder, const nvtiffEncodeParams_t *params, uint32_t num_params, uint8_t *buffer, size_t size, cudaStream_t stream), encoder,const_cast<nvtiffEncodeParams_t *>(params),num_params,buffer,size,stream)
CUDALIB_PASS(write_tiff_file, nvtiffWriteTiffFile, "nvtiff", (nvtiffEncoder_t encoder, const nvtiffEncodeParams_t *params, uint32_t num_params, const char *fname, cudaStream_t stream), encoder,const_cast<nvtiffEncodeParams_t *>(params),num_params,fname,stream)
