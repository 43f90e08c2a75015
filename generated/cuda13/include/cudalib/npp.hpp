// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nppcore.h>
#include <cudalib/detail/short_names.hpp>
#if __has_include(<cudalib/nppial.hpp>)
#include <cudalib/nppial.hpp>
#endif
#if __has_include(<cudalib/nppicc.hpp>)
#include <cudalib/nppicc.hpp>
#endif
#if __has_include(<cudalib/nppidei.hpp>)
#include <cudalib/nppidei.hpp>
#endif
#if __has_include(<cudalib/nppif.hpp>)
#include <cudalib/nppif.hpp>
#endif
#if __has_include(<cudalib/nppig.hpp>)
#include <cudalib/nppig.hpp>
#endif
#if __has_include(<cudalib/nppim.hpp>)
#include <cudalib/nppim.hpp>
#endif
#if __has_include(<cudalib/nppist.hpp>)
#include <cudalib/nppist.hpp>
#endif
#if __has_include(<cudalib/nppisu.hpp>)
#include <cudalib/nppisu.hpp>
#endif
#if __has_include(<cudalib/nppitc.hpp>)
#include <cudalib/nppitc.hpp>
#endif
#if __has_include(<cudalib/npps.hpp>)
#include <cudalib/npps.hpp>
#endif

namespace cudalib::npp {
CUDALIB_TYPE(NppLibraryVersion)
template <int... L_> const NppLibraryVersion * get_lib_version() { auto returned = detail::found(nppGetLibVersion(L_...), "npp", "nppGetLibVersion"); return returned; }
}
