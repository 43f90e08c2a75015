// The stand-in of calls.cpp, with the functions whose roles role_suite.py tries.
#include "calls.cpp"  // NOLINT(bugprone-suspicious-include): shares its state

#define SUCCEEDS(name) \
  int name() { return note(); }
#define CREATES(name) \
  int name(Word* handle) { return create(handle); }

extern "C" {

SUCCEEDS(cuMemsetD16_v2)
SUCCEEDS(cuMemsetD32_v2)
SUCCEEDS(cuMemsetD32Async)
SUCCEEDS(cuMemsetD2D8_v2)
SUCCEEDS(cuMemsetD2D16Async)
SUCCEEDS(cuMemsetD2D32_v2)
SUCCEEDS(cudaMemset2D)
SUCCEEDS(cuStreamWriteValue64_v2)
SUCCEEDS(cuMemHostRegister_v2)
SUCCEEDS(cudaHostUnregister)
SUCCEEDS(cuTensorMapEncodeTiled)
SUCCEEDS(cuLibraryUnload)
CREATES(cuLibraryLoadData)
CREATES(cuModuleLoadDataEx)
int cuDevSmResourceSplitByCount(void* groups, unsigned* count) {
  if (groups == nullptr) *count = 7;
  return *count == 0;
}

int cublasGemmEx(Word, int, int, int, int, int, const void* alpha) {
  return note_bytes(alpha, 16), 0;
}

int cufftCreate(int* plan) { return create(plan); }
SUCCEEDS(cufftMakePlan1d)
SUCCEEDS(cufftXtMakePlanMany)
SUCCEEDS(cufftXtExec)
SUCCEEDS(cufftExecR2C)
SUCCEEDS(cufftExecC2R)
SUCCEEDS(cufftXtSetJITCallback)
SUCCEEDS(cufftXtClearCallback)
SUCCEEDS(cufftXtSetWorkArea)

CREATES(cudnnCreateDropoutDescriptor)
SUCCEEDS(cudnnSetDropoutDescriptor)
SUCCEEDS(cudnnDestroyDropoutDescriptor)

int cusolverDnSgesvd(Word, signed char left, signed char right) { return note(left, right); }

CREATES(cusparseCreateCsr)
SUCCEEDS(cusparseDestroySpMat)
int cusparseSpMMOp_createPlan(Word, Word* plan) { return create(plan); }
SUCCEEDS(cusparseSpMMOp)
SUCCEEDS(cusparseSpMV_preprocess)
SUCCEEDS(cusparseSpMM_preprocess)
SUCCEEDS(cusparseSDDMM_preprocess)

int ncclRedOpCreatePreMulSum(int* operation, const void* scalar) {
  return note_bytes(scalar, 4), create(operation);
}
int ncclCommRegister(Word, Word, size_t, Word* registration) { return create(registration); }
int ncclCommWindowRegister(Word, Word, size_t, Word* window) { return create(window); }
SUCCEEDS(ncclRedOpDestroy)
SUCCEEDS(ncclCommDeregister)
SUCCEEDS(ncclCommWindowDeregister)
SUCCEEDS(ncclCommDestroy)
}
