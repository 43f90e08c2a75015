// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cudaProfiler
#define CUDALIB_header_cudaProfiler
const char* const header_cudaProfiler[] = {
    "CU_OUT_CSV\tint\t1\n"
    "CU_OUT_KEY_VALUE_PAIR\tint\t0\n"
    "CUoutput_mode\ttype\tCUoutput_mode_enum\n"
    "CUoutput_mode_enum\ttype\tc_int32\n",
};
#endif
