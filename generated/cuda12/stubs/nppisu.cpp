// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nppisu;
}


const char* const releases[] = {
    "* may need a newer release, such as CUDA 12.9",
};
const SymbolSet symbols{&specs::nppisu, {}, releases};


#include "../../common/stubs/nppisu.inc"

}  // namespace cudalib::detail
