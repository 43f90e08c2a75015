// A program that links any_major.cpp is linked without this file.
#include "base/inlining.hpp"
#include "dispatch/bridge.hpp"

CUDALIB_REPLACEABLE void* cudalib::detail::find_bridge(const Symbol&, const Library&) {
  return nullptr;
}
