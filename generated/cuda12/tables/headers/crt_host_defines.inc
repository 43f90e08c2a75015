// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_crt_host_defines
#define CUDALIB_header_crt_host_defines
const char* const header_crt_host_defines[] = {
    "",
};
#endif
