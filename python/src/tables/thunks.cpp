#include "thunks.hpp"

#include <cudalib/detail/thunk.hpp>

#include "libffi.hpp"
#include "table_file.hpp"

namespace cudalib::detail {
namespace {

using word = Word;

// The build lists each library's thunks/NAME.inc in here. This time they give their structs.
#include "all_thunks.inc"

#define CUDALIB_THUNK(shape, ...) {shape, thunk<__VA_ARGS__>},
constexpr std::pair<std::string_view, Thunk::Function> compiled_thunks[] = {
#include "all_thunks.inc"
};
#undef CUDALIB_THUNK

}  // namespace
}  // namespace cudalib::detail

namespace cudalib::python {
namespace {

detail::Thunk::Function compiled_thunk(std::string_view shape) {
  for (const auto& [text, function] : detail::compiled_thunks) {
    if (text == shape) return function;
  }
  return nullptr;
}

std::size_t parameters_in(std::string_view shape) {
  std::size_t count = shape.find("()") == std::string_view::npos ? 1 : 0;
  bool in_struct = false;
  for (const char letter : shape) {
    if (letter == '{' || letter == '}') in_struct = letter == '{';
    count += letter == ',' && !in_struct;
  }
  return count;
}

}  // namespace

bool can_call(std::string_view shape) { return libffi_can_pass(shape) || compiled_thunk(shape); }

detail::Thunk thunk_for(std::string_view shape, std::size_t parameters) {
  if (parameters_in(shape) != parameters) throw BadRow("the parameters don't fit", shape);
  const detail::Thunk::Function compiled = compiled_thunk(shape);
  return compiled ? detail::Thunk{compiled} : libffi_thunk(shape);
}

}  // namespace cudalib::python
