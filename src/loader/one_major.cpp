// A program that links dispatch/any_major.cpp is linked without this file.
#include "base/inlining.hpp"
#include "loader/majors.hpp"

CUDALIB_REPLACEABLE cudalib::detail::Majors cudalib::detail::majors_of_build() noexcept {
  return CUDALIB_MAJORS;
}
