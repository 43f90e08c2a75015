#pragma once

#include <string>

namespace cudalib::python {

/// Handles of one type share one of these, so types compare by address.
using HandleType = const std::string*;

}  // namespace cudalib::python
