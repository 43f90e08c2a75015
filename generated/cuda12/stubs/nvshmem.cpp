// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvshmem;
}

#ifndef CUDALIB_record_bc5aa25b
#define CUDALIB_record_bc5aa25b
struct record_bc5aa25b { u16 m0; };
#endif

const char* const releases[] = {
    "* may need a newer release, such as NVSHMEM 3.9",
};
const SymbolSet symbols{&specs::nvshmem, {}, releases};


#include "../../common/stubs/nvshmem.inc"

}  // namespace cudalib::detail
