// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_nvJitLink
#define CUDALIB_header_nvJitLink
const char* const header_nvJitLink[] = {
    "NVJITLINK_ERROR_ARCH_MISMATCH\tint\t6\n"
    "NVJITLINK_ERROR_FINALIZE\tint\t9\n"
    "NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS\tint\t3\n"
    "NVJITLINK_ERROR_INCORRECT_INPUT_TYPE\tint\t3\n"
    "NVJITLINK_ERROR_INTERNAL\tint\t6\n"
    "NVJITLINK_ERROR_INVALID_INPUT\tint\t3\n"
    "NVJITLINK_ERROR_MISSING_ARCH\tint\t2\n"
    "NVJITLINK_ERROR_MISSING_FATBIN\tint\t3\n"
    "NVJITLINK_ERROR_NULL_INPUT\tint\t3\n"
    "NVJITLINK_ERROR_NVVM_COMPILE\tint\t5\n"
    "NVJITLINK_ERROR_OUTDATED_LIBRARY\tint\t6\n"
    "NVJITLINK_ERROR_PTX_COMPILE\tint\t4\n"
    "NVJITLINK_ERROR_THREADPOOL\tint\t7\n"
    "NVJITLINK_ERROR_UNRECOGNIZED_INPUT\tint\t8\n"
    "NVJITLINK_ERROR_UNRECOGNIZED_OPTION\tint\t1\n"
    "NVJITLINK_INPUT_ANY\tint\t10\n"
    "NVJITLINK_INPUT_CUBIN\tint\t1\n"
    "NVJITLINK_INPUT_FATBIN\tint\t4\n"
    "NVJITLINK_INPUT_INDEX\tint\t7\n"
    "NVJITLINK_INPUT_LIBRARY\tint\t6\n"
    "NVJITLINK_INPUT_LTOIR\tint\t3\n"
    "NVJITLINK_INPUT_NONE\tint\t0\n"
    "NVJITLINK_INPUT_OBJECT\tint\t5\n"
    "NVJITLINK_INPUT_PTX\tint\t2\n"
    "NVJITLINK_SUCCESS\tint\t0\n"
    "nvJitLink\topaque\n"
    "nvJitLinkHandle\ttype\t*nvJitLink\n"
    "nvJitLinkInputType\ttype\tc_int32\n"
    "nvJitLinkResult\ttype\tc_int32\n",
};
#endif
