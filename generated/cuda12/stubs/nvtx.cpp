// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvtx;
}


const char* const releases[] = {
    "* may need a newer release, such as CUDA 12.9",
};
const SymbolSet symbols{&specs::nvtx, {}, releases};


#include "../../common/stubs/nvtx.inc"

}  // namespace cudalib::detail
