// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cuComplex
#define CUDALIB_header_cuComplex
const char* const header_cuComplex[] = {
    "cuComplex\ttype\tcuFloatComplex\n"
    "cuDoubleComplex\ttype\tdouble2\n"
    "cuFloatComplex\ttype\tfloat2\n",
};
#endif
