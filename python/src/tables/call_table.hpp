// One library's table: its functions, and their names in Python.
#pragma once

#include <optional>
#include <string_view>

#include "library_rows.hpp"
#include "table_file.hpp"

namespace cudalib::python {

/// The folder of the tables that came with cudalib. Others have the numbers from 1 on.
constexpr int shipped_folder = 0;

/// The columns of a function's row. Each parameter has one more.
namespace column {
enum : std::uint8_t { shape, exported, twin, header, prototype, trace, result, first_parameter };
}

/// A Python name of a function.
struct FunctionName {
  bool is_short;
  std::string_view symbol;
  std::string_view signature;
  std::string_view second_signature;  // of a short name's second form
};

struct CallTable {
  CallTable(const TableFile& file, std::string_view library, int folder);

  /// At least `column::first_parameter` columns. Throws BadRow if there is no such function.
  Words function(std::string_view symbol) const;
  std::optional<FunctionName> name(std::string_view python_name) const;

  const TableFile& file;
  const int folder;
  const LibraryRows library;
  detail::SymbolSet symbols;
};

}  // namespace cudalib::python
