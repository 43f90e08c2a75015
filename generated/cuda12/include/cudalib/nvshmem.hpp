// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvshmem_host.h>
#include <cudalib/c_api/nvshmem_api.h>
#include <cudalib/c_api/nvshmemx_api.h>
#include <cudalib/c_api/nvshmem_coll_api.h>
#include <cudalib/c_api/nvshmemx_coll_api.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvshmem {
#include "../../../common/include/cudalib/nvshmem.hpp.inc"
}
