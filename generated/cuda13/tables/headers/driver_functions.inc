// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_driver_functions
#define CUDALIB_header_driver_functions
const char* const header_driver_functions[] = {
    "",
};
#endif
