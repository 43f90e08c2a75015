/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudss
#define CUDALIB_GENERATED_cudss

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudss.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudss.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cudss.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/cudss_data_types.h>
#include <cudalib/cudss_distributed_interface.h>
#include <cudalib/cudss_threading_interface.h>
#include <cudalib/driver_types.h>
#include <cudalib/library_types.h>

#define CUDSS_VERSION_MAJOR 1
#define CUDSS_VERSION_MINOR 0
#define CUDSS_VERSION_PATCH 0
#define CUDSS_VERSION 10000

typedef void (*cudssLoggerCallback_t)(int, const char *, const char *);

#ifdef __cplusplus
extern "C" {
#endif
cudssStatus_t cudssConfigSet(cudssConfig_t config, cudssConfigParam_t param, const void *value, size_t sizeInBytes);
cudssStatus_t cudssConfigGet(const cudssConfig_t config, cudssConfigParam_t param, void *value, size_t sizeInBytes, size_t *sizeWritten);
cudssStatus_t cudssDataSet(const cudssHandle_t handle, cudssData_t data, cudssDataParam_t param, const void *value, size_t sizeInBytes);
cudssStatus_t cudssDataGet(const cudssHandle_t handle, const cudssData_t data, cudssDataParam_t param, void *value, size_t sizeInBytes, size_t *sizeWritten);
cudssStatus_t cudssExecute(cudssHandle_t handle, int phase, const cudssConfig_t config, cudssData_t data, const cudssMatrix_t inputMatrix, cudssMatrix_t solution, const cudssMatrix_t rhs);
cudssStatus_t cudssSetStream(cudssHandle_t handle, cudaStream_t stream);
cudssStatus_t cudssSetMgStreams(cudssHandle_t handle, const cudaStream_t *streams, int stream_count);
cudssStatus_t cudssSetCommLayer(cudssHandle_t handle, const char *commLibFileName);
cudssStatus_t cudssSetThreadingLayer(cudssHandle_t handle, const char *thrLibFileName);
cudssStatus_t cudssSetJitCacheDir(cudssHandle_t handle, const char *cacheDir);
cudssStatus_t cudssConfigCreate(cudssConfig_t *config);
cudssStatus_t cudssConfigDestroy(cudssConfig_t config);
cudssStatus_t cudssDataCreate(const cudssHandle_t handle, cudssData_t *data);
cudssStatus_t cudssDataDestroy(cudssHandle_t handle, cudssData_t data);
cudssStatus_t cudssCreate(cudssHandle_t *handle);
cudssStatus_t cudssCreateMg(cudssHandle_t *handle, int device_count, const int *device_indices);
cudssStatus_t cudssDestroy(cudssHandle_t handle);
cudssStatus_t cudssGetProperty(libraryPropertyType propertyType, int *value);
cudssStatus_t cudssMatrixCreateDn(cudssMatrix_t *matrix, int64_t nrows, int64_t ncols, int64_t ld, const void *values, enum cudaDataType_t valueType, cudssLayout_t layout);
cudssStatus_t cudssMatrixCreateCsr(cudssMatrix_t *matrix, int64_t nrows, int64_t ncols, int64_t nnz, const void *rowStart, const void *rowEnd, const void *colIndices, const void *values, enum cudaDataType_t offsetType, enum cudaDataType_t indexType, enum cudaDataType_t valueType, cudssMatrixType_t mtype, cudssMatrixViewType_t mview, cudssIndexBase_t indexBase);
cudssStatus_t cudssMatrixCreateBatchDn(cudssMatrix_t *matrix, int64_t batchCount, const void *nrows, const void *ncols, const void *ld, const void *const *values, enum cudaDataType_t integerType, enum cudaDataType_t valueType, cudssLayout_t layout);
cudssStatus_t cudssMatrixCreateBatchCsr(cudssMatrix_t *matrix, int64_t batchCount, const void *nrows, const void *ncols, const void *nnz, const void *const *rowStart, const void *const *rowEnd, const void *const *colIndices, const void *const *values, enum cudaDataType_t offsetType, enum cudaDataType_t indexType, enum cudaDataType_t valueType, cudssMatrixType_t mtype, cudssMatrixViewType_t mview, cudssIndexBase_t indexBase);
cudssStatus_t cudssMatrixDestroy(cudssMatrix_t matrix);
cudssStatus_t cudssMatrixGetDn(const cudssMatrix_t matrix, int64_t *nrows, int64_t *ncols, int64_t *ld, void **values, enum cudaDataType_t *valueType, cudssLayout_t *layout);
cudssStatus_t cudssMatrixGetCsr(const cudssMatrix_t matrix, int64_t *nrows, int64_t *ncols, int64_t *nnz, void **rowStart, void **rowEnd, void **colIndices, void **values, enum cudaDataType_t *offsetType, enum cudaDataType_t *indexType, enum cudaDataType_t *valueType, cudssMatrixType_t *mtype, cudssMatrixViewType_t *mview, cudssIndexBase_t *indexBase);
cudssStatus_t cudssMatrixSetValues(cudssMatrix_t matrix, const void *values);
cudssStatus_t cudssMatrixSetCsrPointers(cudssMatrix_t matrix, const void *rowStart, const void *rowEnd, const void *colIndices, const void *values);
cudssStatus_t cudssMatrixGetBatchDn(const cudssMatrix_t matrix, int64_t *batchCount, void **nrows, void **ncols, void **ld, void ***values, enum cudaDataType_t *integerType, enum cudaDataType_t *valueType, cudssLayout_t *layout);
cudssStatus_t cudssMatrixGetBatchCsr(const cudssMatrix_t matrix, int64_t *batchCount, void **nrows, void **ncols, void **nnz, void ***rowStart, void ***rowEnd, void ***colIndices, void ***values, enum cudaDataType_t *offsetType, enum cudaDataType_t *indexType, enum cudaDataType_t *valueType, cudssMatrixType_t *mtype, cudssMatrixViewType_t *mview, cudssIndexBase_t *indexBase);
cudssStatus_t cudssMatrixSetBatchValues(cudssMatrix_t matrix, const void *const *values);
cudssStatus_t cudssMatrixSetBatchCsrPointers(cudssMatrix_t matrix, const void *const *rowStart, const void *const *rowEnd, const void *const *colIndices, const void *const *values);
cudssStatus_t cudssMatrixGetFormat(const cudssMatrix_t matrix, int *format);
cudssStatus_t cudssMatrixSetDistributionRow1d(cudssMatrix_t matrix, int64_t first_row, int64_t last_row);
cudssStatus_t cudssMatrixGetDistributionRow1d(const cudssMatrix_t matrix, int64_t *first_row, int64_t *last_row);
cudssStatus_t cudssGetDeviceMemHandler(const cudssHandle_t handle, cudssDeviceMemHandler_t *handler);
cudssStatus_t cudssSetDeviceMemHandler(cudssHandle_t handle, const cudssDeviceMemHandler_t *handler);
cudssStatus_t cudssGetPinnedMemHandler(const cudssHandle_t handle, cudssPinnedMemHandler_t *handler);
cudssStatus_t cudssSetPinnedMemHandler(cudssHandle_t handle, const cudssPinnedMemHandler_t *handler);
cudssStatus_t cudssLoggerSetCallback(cudssLoggerCallback_t callback);
cudssStatus_t cudssLoggerSetFile(FILE *file);
cudssStatus_t cudssLoggerOpenFile(const char *logFile);
cudssStatus_t cudssLoggerSetLevel(int level);
cudssStatus_t cudssLoggerSetMask(int mask);
cudssStatus_t cudssLoggerForceDisable(void);
#ifdef __cplusplus
}
#endif

#ifndef CUDSSAPI
#define CUDSSAPI
#endif

#endif
#endif
