// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvvm;
}


const char* const enumerations[] = {
    "nvvmResult NVVM_SUCCESS=0 NVVM_ERROR_OUT_OF_MEMORY=1 NVVM_ERROR_PROGRAM_CREATION_FAILURE=2 NVVM_ERROR_IR_VERSION_MISMATCH=3 NVVM_ERROR_INVALID_INPUT=4 NVVM_ERROR_INVALID_PROGRAM=5 NVVM_ERROR_INVALID_IR=6 NVVM_ERROR_INVALID_OPTION=7 NVVM_ERROR_NO_MODULE_IN_PROGRAM=8 NVVM_ERROR_COMPILATION=9 NVVM_ERROR_CANCELLED=10",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 12.9",
};
const SymbolSet symbols{&specs::nvvm, enumerations, releases};


#include "../../common/stubs/nvvm.inc"

}  // namespace cudalib::detail
