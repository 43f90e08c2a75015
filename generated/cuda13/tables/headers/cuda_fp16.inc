// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cuda_fp16
#define CUDALIB_header_cuda_fp16
const char* const header_cuda_fp16[] = {
    "__half\tstruct\t2 2\tbits c_ushort 0\n"
    "__half2\tstruct\t4 4\tx __half 0\ty __half 2\n"
    "half\ttype\t__half\n"
    "half2\ttype\t__half2\n",
};
#endif
