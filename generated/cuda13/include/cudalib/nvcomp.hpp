// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvcomp.h>
#include <cudalib/nvcomp/ans.h>
#include <cudalib/nvcomp/bitcomp.h>
#include <cudalib/nvcomp/cascaded.h>
#include <cudalib/nvcomp/crc32.h>
#include <cudalib/nvcomp/deflate.h>
#include <cudalib/nvcomp/gdeflate.h>
#include <cudalib/nvcomp/gzip.h>
#include <cudalib/nvcomp/lz4.h>
#include <cudalib/nvcomp/snappy.h>
#include <cudalib/nvcomp/zstd.h>
#include <cudalib/nvcomp/native/bitcomp.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvcomp {
#include "../../../common/include/cudalib/nvcomp.hpp.inc"
}
