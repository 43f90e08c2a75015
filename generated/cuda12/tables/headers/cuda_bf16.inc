// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cuda_bf16
#define CUDALIB_header_cuda_bf16
const char* const header_cuda_bf16[] = {
    "__nv_bfloat16\tstruct\t2 2\tbits c_ushort 0\n"
    "nv_bfloat16\ttype\t__nv_bfloat16\n",
};
#endif
