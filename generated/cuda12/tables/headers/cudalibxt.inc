// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cudalibxt
#define CUDALIB_header_cudalibxt
const char* const header_cudalibxt[] = {
    "CUDA_XT_DESCRIPTOR_VERSION\tint\t16777216\n"
    "LIB_FORMAT_CUFFT\tint\t0\n"
    "LIB_FORMAT_UNDEFINED\tint\t1\n"
    "LIB_XT_COPY_DEVICE_TO_DEVICE\tint\t2\n"
    "LIB_XT_COPY_DEVICE_TO_HOST\tint\t1\n"
    "LIB_XT_COPY_HOST_TO_DEVICE\tint\t0\n"
    "MAX_CUDA_DESCRIPTOR_GPUS\tint\t64\n"
    "cudaLibXtCopyType\ttype\tcudaXtCopyType_t\n"
    "cudaLibXtDesc\ttype\tcudaLibXtDesc_t\n"
    "cudaLibXtDesc_t\tstruct\t32 8\tversion c_int 0\tdescriptor *cudaXtDesc 8\tlibrary libFormat 16\tsubFormat c_int 20\tlibDescriptor c_void_p 24\n"
    "cudaXtCopyType_t\ttype\tc_int32\n"
    "cudaXtDesc\ttype\tcudaXtDesc_t\n"
    "cudaXtDesc_t\tstruct\t1296 8\tversion c_int 0\tnGPUs c_int 4\tGPUs [64]c_int 8\tdata [64]c_void_p 264\tsize [64]c_size_t 776\tcudaXtState c_void_p 1288\n"
    "libFormat\ttype\tlibFormat_t\n"
    "libFormat_t\ttype\tc_int32\n",
};
#endif
