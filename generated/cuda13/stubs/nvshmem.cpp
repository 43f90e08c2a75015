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
    "* may need a newer release, such as NVSHMEM 3.4",
    "nvshmemx_buffer_register_symmetric_at_preferred_address needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_double_atomic_add needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_double_atomic_fetch_add needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_float_atomic_add needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_float_atomic_fetch_add needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_flush needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_flush_on_stream needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_qp_create needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_region_is_active needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_region_start needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_region_stop needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
    "nvshmemx_signal_counted_reset needs a release after NVSHMEM 3.4, such as NVSHMEM 3.9",
};
const SymbolSet symbols{&specs::nvshmem, {}, releases};


#include "../../common/stubs/nvshmem.inc"

}  // namespace cudalib::detail
