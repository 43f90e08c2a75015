#include "call_table.hpp"

namespace cudalib::python {

CallTable::CallTable(const TableFile& file, std::string_view library, int folder)
    : file(file),
      folder(folder),
      library(file, library),
      symbols{&this->library.spec, this->library.enumerations, this->library.releases} {}

Words CallTable::function(std::string_view symbol) const {
  Words columns = file.find("function:" + std::string(symbol));
  if (columns.size() < column::first_parameter) throw BadRow("there is no whole row for", symbol);
  return columns;
}

std::optional<FunctionName> CallTable::name(std::string_view python_name) const {
  const Words columns = file.find("name:" + std::string(python_name));
  if (columns.empty()) return std::nullopt;
  if (columns.size() < 3 || columns.size() > 4)
    throw BadRow("there is no whole row for", python_name);
  return FunctionName{columns[0] == "short", columns[1], columns[2],
                      columns.size() > 3 ? columns[3] : ""};
}

}  // namespace cudalib::python
