// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec npp;
}


const char* const releases[] = {
    "* may need a newer release, such as CUDA 13.0",
};
const SymbolSet symbols{&specs::npp, {}, releases};


#include "../../common/stubs/npp.inc"

}  // namespace cudalib::detail
