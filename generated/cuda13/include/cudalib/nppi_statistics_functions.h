/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppi_statistics_functions
#define CUDALIB_GENERATED_nppi_statistics_functions

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppi_statistics_functions.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppi_statistics_functions.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nppi_statistics_functions.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nppi_statistics_functions.h.inc"
NppStatus nppiWMSSSIM_8u_C4R_Ctx(const Npp8u *pSrc1, int nSrc1Step, const Npp8u *pSrc2, int nSrc2Step, NppiSize oSizeROI, Npp32f *pMSSSIM, Npp8u *pDeviceBuffer, NppStreamContext nppStreamCtx);
NppStatus nppiWMSSSIMGetBufferHostSize_8u_C4R_Ctx(NppiSize oSizeROI, size_t *hpBufferSize, NppStreamContext nppStreamCtx);
NppStatus nppiWMSSSIMBatch_8u_C4R_Ctx(const NppiImageDescriptor *pSrc1BatchList, const NppiImageDescriptor *pSrc2BatchList, int nBatchSize, NppiSize oSizeROI, Npp32f *pWMSSSIM, NppiBufferDescriptor *pDeviceBufferList, NppStreamContext nppStreamCtx);
NppStatus nppiWMSSSIMBatchGetBufferHostSize_8u_C4R_Ctx(NppiSize oSizeROI, size_t *hpBufferSize, NppStreamContext nppStreamCtx);
NppStatus nppiWMSSSIMBatch_8u_C4R_Advanced_Ctx(const NppiImageDescriptor *pSrc1BatchList, const NppiImageDescriptor *pSrc2BatchList, int nBatchSize, NppiSize oMaxSizeROI, Npp32f *pWMSSSIM, NppiBufferDescriptor *pDeviceBufferList, NppStreamContext nppStreamCtx);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nppi_statistics_functions.h>)
#include <cudalib/any/nppi_statistics_functions.h>
#endif
#endif
