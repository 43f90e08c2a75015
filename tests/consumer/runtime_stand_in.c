/* A runtime that prints what nvcc's hooks tell it. Its other calls succeed and do nothing. */
#include <stdio.h>

static void* handles[16];
static int made, managed_value;

/* NOLINTBEGIN(bugprone-reserved-identifier,misc-unused-parameters) */
void** __cudaRegisterFatBinary(void* code) { return &handles[made++]; }
void __cudaRegisterFatBinaryEnd(void** handle) {}
void __cudaUnregisterFatBinary(void** handle) { printf("- module %d\n", (int)(handle - handles)); }

void __cudaRegisterFunction(void** handle, const void* host, const char* name) {
  printf("+ %s in %d\n", name, (int)(handle - handles));
}
void __cudaRegisterVar(void** handle, const void* host, const char* name) {
  __cudaRegisterFunction(handle, host, name);
}
void __cudaRegisterManagedVar(void** handle, void** host, const char* name) {
  *host = &managed_value;
  __cudaRegisterFunction(handle, host, name);
}
char __cudaInitModule(void** handle) { return 1; }
int __cudaPushCallConfiguration(void) { return 0; }
int __cudaPopCallConfiguration(void) { return 0; }
/* NOLINTEND(bugprone-reserved-identifier,misc-unused-parameters) */

int cudaMemcpyToSymbol(void) { return puts("copy to symbol") < 0; }
int cudaLaunchKernel(void) { return puts("launch") < 0; }
int cudaMalloc(void) { return 0; }
int cudaMemset(void) { return 0; }
int cudaMemcpy(void) { return 0; }
int cudaGetLastError(void) { return 0; }
int cudaDeviceSynchronize(void) { return 0; }
