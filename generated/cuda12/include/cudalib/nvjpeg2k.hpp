// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvjpeg2k.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvjpeg2k {
#include "../../../common/include/cudalib/nvjpeg2k.hpp.inc"
CUDALIB_PASS(decode_params_set_decode_components, nvjpeg2kDecodeParamsSetDecodeComponents, "nvjpeg2k", (nvjpeg2kDecodeParams_t decode_params, const uint32_t *component_ids, uint32_t num_components), decode_params,component_ids,num_components)
template <int... L_> Owned<nvjpeg2kEncoder_t> encoder_create(nvjpeg2kHandle_t handle) { nvjpeg2kEncoder_t enc_handle{}; detail::checked(nvjpeg2kEncoderCreate(handle, &enc_handle, L_...), "nvjpeg2k", "nvjpeg2kEncoderCreate"); return Owned<nvjpeg2kEncoder_t>(enc_handle, [](auto handle) { nvjpeg2kEncoderDestroy(handle); }); }
}
