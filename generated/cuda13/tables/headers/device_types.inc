// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_device_types
#define CUDALIB_header_device_types
const char* const header_device_types[] = {
    "cudaRoundMinInf\tint\t3\n"
    "cudaRoundMode\ttype\tc_int32\n"
    "cudaRoundNearest\tint\t0\n"
    "cudaRoundPosInf\tint\t2\n"
    "cudaRoundZero\tint\t1\n",
};
#endif
