// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cusparse_v2
#define CUDALIB_header_cusparse_v2
const char* const header_cusparse_v2[] = {
    "",
};
#endif
