// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_builtin_types
#define CUDALIB_header_builtin_types
const char* const header_builtin_types[] = {
    "",
};
#endif
