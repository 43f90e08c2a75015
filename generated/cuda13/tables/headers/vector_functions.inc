// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_vector_functions
#define CUDALIB_header_vector_functions
const char* const header_vector_functions[] = {
    "",
};
#endif
