// With this definition in a program, nothing refers to the tracer.
#include <cudalib/detail/symbol.hpp>

void cudalib::detail::plug_in_interceptor() noexcept {}
