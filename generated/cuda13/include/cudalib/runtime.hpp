// Written by cudalib-gen. Do not edit.
#pragma once

#include <cudalib/cuda.hpp>

namespace cudalib {
namespace runtime = cuda;
}
