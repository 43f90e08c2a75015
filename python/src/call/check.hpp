// Step 2 of a call: holds what each pointer points to against what the call needs there.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// Checks type, access, length and memory space. An error names the function and the parameter.
/// Host memory that is misaligned is replaced with a copy.
void check_pointers(Frame& frame);

}  // namespace cudalib::python
