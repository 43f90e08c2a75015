// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nppi_statistics_functions.h>
#include <cudalib/nppi_linear_transforms.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::npp {
#include "../../../common/include/cudalib/nppist.hpp.inc"
CUDALIB_3340d23c(i_wmsssim_batch_get_buffer_host_size_8u_c4r_ctx,nppiWMSSSIMBatchGetBufferHostSize_8u_C4R_Ctx)
CUDALIB_3340d23c(i_wmsssim_get_buffer_host_size_8u_c4r_ctx,nppiWMSSSIMGetBufferHostSize_8u_C4R_Ctx)
CUDALIB_6d58ba1c(i_wmsssim_8u_c4r_ctx,nppiWMSSSIM_8u_C4R_Ctx)
CUDALIB_75290ce3(i_wmsssim_batch_8u_c4r_advanced_ctx,nppiWMSSSIMBatch_8u_C4R_Advanced_Ctx)
CUDALIB_8387c8ac(i_wmsssim_batch_8u_c4r_ctx,nppiWMSSSIMBatch_8u_C4R_Ctx)
}
