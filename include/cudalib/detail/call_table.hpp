// What the Python extension knows about a library. The generator fills it.
#pragma once

#include <cudalib/detail/thunk.hpp>

namespace cudalib::detail {

/// Lines of tab-separated columns, sorted by the first, in chunks of whole lines. Text needs no
/// relocation, so a table costs nothing until a row of it is read.
using Rows = Span<const char*>;

struct CallTable {
  const char* module;
  const SymbolSet* symbols;
  Span<Thunk> thunks;
  Rows functions;      // by symbol; see python/src/call/signature.hpp
  Rows names;          // Python name, "c" or "short", symbol, Python signature
  Span<Rows> headers;  // constants and types; see python/cudalib/_types.py
};

namespace cuda12 {
Span<const CallTable*> call_tables() noexcept;
}
namespace cuda13 {
Span<const CallTable*> call_tables() noexcept;
}

}  // namespace cudalib::detail
