// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvtiff.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvtiff {
#include "../../../common/include/cudalib/nvtiff.hpp.inc"
CUDALIB_TYPE(nvtiffPredictor_t)
CUDALIB_PASS(encode_params_set_predictor, nvtiffEncodeParamsSetPredictor, "nvtiff", (nvtiffEncodeParams_t params, nvtiffPredictor_t predictor), params,predictor)
CUDALIB_PASS(encode_params_set_tag, nvtiffEncodeParamsSetTag, "nvtiff", (nvtiffEncodeParams_t params, uint16_t tag, nvtiffTagDataType_t type, const void *value, uint32_t count), params,tag,type,const_cast<void *>(value),count)
}
