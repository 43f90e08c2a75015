// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvjpeg.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvjpeg {
#include "../../../common/include/cudalib/nvjpeg.hpp.inc"
CUDALIB_PASS(encoder_params_copy_metadata, nvjpegEncoderParamsCopyMetadata, "nvjpeg", (nvjpegEncoderState_t encoder_state, nvjpegEncoderParams_t encode_params, nvjpegJpegStream_t jpeg_stream, cudaStream_t stream), encoder_state,encode_params,jpeg_stream,stream)
}
