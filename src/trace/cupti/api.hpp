// The tracer's calls of CUPTI. They bypass the call tables, so they are not traced.
#pragma once

#include <cstddef>

#include <cudalib/cupti.h>
#include <cudalib/cupti_profiler_host.h>
#include <cudalib/cupti_profiler_target.h>
#include <cudalib/cupti_range_profiler.h>
#include <cudalib/cupti_target.h>
#include <cudalib/cudalib.hpp>

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name
#define CUDALIB_FUNCTION_OF(library, name) \
  reinterpret_cast<decltype(&name)>(::cudalib::trace::cupti::find(library, #name))
#define CUDALIB_CUPTI(name) CUDALIB_FUNCTION_OF("cupti", name)
#define CUDALIB_CUPTI_CHECKED(name, ...) require(CUDALIB_CUPTI(name)(__VA_ARGS__), #name)
// NOLINTEND(bugprone-macro-parentheses)

namespace cudalib::trace::cupti {

/// Throws an Error of one line where the library or the symbol is missing.
void* find(const char* library, const char* symbol);

/// Throws Error unless `status` is success. Where a user can help it, the message says how.
void require(CUptiResult status, const char* function);

/// Parameters whose size ends with `last`, which every release that has the function knows.
template <class Parameters, class Field>
Parameters up_to(Field Parameters::* last) {
  Parameters made{};
  const auto* const start = reinterpret_cast<const char*>(&made);
  made.structSize = reinterpret_cast<const char*>(&(made.*last) + 1) - start;
  return made;
}

}  // namespace cudalib::trace::cupti
