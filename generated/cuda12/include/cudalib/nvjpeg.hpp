// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvjpeg.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvjpeg {
#include "../../../common/include/cudalib/nvjpeg.hpp.inc"
#define CUDALIB_2adee1ff(N_, C_) CUDALIB_PASS(N_, C_, "nvjpeg", (nvjpegEncoderState_t encoder_state, nvjpegEncoderParams_t encode_params, nvjpegJpegStream_t jpeg_stream, cudaStream_t stream), encoder_state,encode_params,jpeg_stream,stream)
CUDALIB_2adee1ff(encoder_params_copy_huffman_tables,nvjpegEncoderParamsCopyHuffmanTables)
CUDALIB_2adee1ff(encoder_params_copy_metadata,nvjpegEncoderParamsCopyMetadata)
}
