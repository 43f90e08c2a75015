// How a function of some shape is called. generator/cudalib_gen/call_shapes.py names the shapes.
#pragma once

#include <string_view>

#include <cudalib/detail/symbol.hpp>

namespace cudalib::python {

bool can_call(std::string_view shape);

/// The compiled thunk, or else libffi's. Throws BadRow unless the shape has `parameters`.
detail::Thunk thunk_for(std::string_view shape, std::size_t parameters);

}  // namespace cudalib::python
