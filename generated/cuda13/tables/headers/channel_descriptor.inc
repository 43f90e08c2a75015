// Written by cudalib-gen. Do not edit.
#ifndef CUDALIB_header_channel_descriptor
#define CUDALIB_header_channel_descriptor
const char* const header_channel_descriptor[] = {
    "",
};
#endif
