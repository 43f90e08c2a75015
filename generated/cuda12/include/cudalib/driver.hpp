// Written by cudalib-gen. Do not edit.
#pragma once

#include <cudalib/cu.hpp>

namespace cudalib {
namespace driver = cu;
}
