// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_cusolverSp
#define CUDALIB_header_cusolverSp
const char* const header_cusolverSp[] = {
    "csrqrInfo\topaque\n"
    "csrqrInfo_t\ttype\t*csrqrInfo\n"
    "cusolverSpContext\topaque\n"
    "cusolverSpHandle_t\ttype\t*cusolverSpContext\n",
};
#endif
