// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvrtc.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvrtc {
#include "../../../common/include/cudalib/nvrtc.hpp.inc"
CUDALIB_TYPE(nvrtcBundledHeadersInfo)
template <int... L_> nvrtcBundledHeadersInfo get_bundled_headers_info(const char **errorLog) { nvrtcBundledHeadersInfo info{}; detail::checked(nvrtcGetBundledHeadersInfo(&info, errorLog, L_...), "nvrtc", "nvrtcGetBundledHeadersInfo"); return info; }
template <int... L_> std::string get_tile_ir(nvrtcProgram prog) { std::string TileIR; size_t TileIR_size{}; detail::checked(nvrtcGetTileIRSize(prog, &TileIR_size, L_...), "nvrtc", "nvrtcGetTileIRSize"); TileIR.resize(detail::room(TileIR_size)); detail::checked(nvrtcGetTileIR(prog, TileIR.data(), L_...), "nvrtc", "nvrtcGetTileIR"); return TileIR; }
template <int... L_> size_t get_tile_ir_size(nvrtcProgram prog) { size_t TileIRSizeRet{}; detail::checked(nvrtcGetTileIRSize(prog, &TileIRSizeRet, L_...), "nvrtc", "nvrtcGetTileIRSize"); return TileIRSizeRet; }
CUDALIB_PASS(install_bundled_headers, nvrtcInstallBundledHeaders, "nvrtc", (const char *installPath, unsigned int flags, const char **errorLog), installPath,flags,errorLog)
CUDALIB_PASS(remove_bundled_headers, nvrtcRemoveBundledHeaders, "nvrtc", (const char *installPath, const char **errorLog), installPath,errorLog)
}
