// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cusolverDn
#define CUDALIB_header_cusolverDn
const char* const header_cusolverDn[] = {
    "CUSOLVERDN_GETRF\tint\t0\n"
    "CUSOLVERDN_POTRF\tint\t1\n"
    "CUSOLVERDN_SYEVBATCHED\tint\t2\n"
    "cusolverDnContext\topaque\n"
    "cusolverDnFunction_t\ttype\tc_int32\n"
    "cusolverDnHandle_t\ttype\t*cusolverDnContext\n"
    "cusolverDnIRSInfos\topaque\n"
    "cusolverDnIRSInfos_t\ttype\t*cusolverDnIRSInfos\n"
    "cusolverDnIRSParams\topaque\n"
    "cusolverDnIRSParams_t\ttype\t*cusolverDnIRSParams\n"
    "cusolverDnLoggerCallback_t\ttype\t(None;c_int;c_char_p;c_char_p)\n"
    "cusolverDnParams\topaque\n"
    "cusolverDnParams_t\ttype\t*cusolverDnParams\n"
    "gesvdjInfo\topaque\n"
    "gesvdjInfo_t\ttype\t*gesvdjInfo\n"
    "syevjInfo\topaque\n"
    "syevjInfo_t\ttype\t*syevjInfo\n",
};
#endif
