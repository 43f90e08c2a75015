// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_nvrtc
#define CUDALIB_header_nvrtc
const char* const header_nvrtc[] = {
    "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE\tint\t7\n"
    "NVRTC_ERROR_CANCELLED\tint\t16\n"
    "NVRTC_ERROR_COMPILATION\tint\t6\n"
    "NVRTC_ERROR_INTERNAL_ERROR\tint\t11\n"
    "NVRTC_ERROR_INVALID_INPUT\tint\t3\n"
    "NVRTC_ERROR_INVALID_OPTION\tint\t5\n"
    "NVRTC_ERROR_INVALID_PROGRAM\tint\t4\n"
    "NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID\tint\t10\n"
    "NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION\tint\t9\n"
    "NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION\tint\t8\n"
    "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED\tint\t13\n"
    "NVRTC_ERROR_OUT_OF_MEMORY\tint\t1\n"
    "NVRTC_ERROR_PCH_CREATE\tint\t15\n"
    "NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED\tint\t14\n"
    "NVRTC_ERROR_PROGRAM_CREATION_FAILURE\tint\t2\n"
    "NVRTC_ERROR_TIME_FILE_WRITE_FAILED\tint\t12\n"
    "NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED\tint\t17\n"
    "NVRTC_SUCCESS\tint\t0\n"
    "_nvrtcProgram\topaque\n"
    "nvrtcProgram\ttype\t*_nvrtcProgram\n"
    "nvrtcResult\ttype\tc_int32\n",
};
#endif
