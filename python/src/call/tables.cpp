#include "tables.hpp"

#include <algorithm>
#include <cstring>
#include <string>

#include <cudalib/cudalib.hpp>

#include "loader/loader.hpp"
#include "values/gil.hpp"

namespace py = pybind11;
using cudalib::detail::CallTable;
using cudalib::detail::Rows;

namespace cudalib::python {
namespace {

using Tables = detail::Span<const CallTable*>;

struct Major {
  int number;
  Tables (*tables)() noexcept;
};

constexpr Major majors[] = {
#if CUDALIB_MAJORS & (1 << 12)
    {12, detail::cuda12::call_tables},
#endif
#if CUDALIB_MAJORS & (1 << 13)
    {13, detail::cuda13::call_tables},
#endif
};

Tables tables_in_use() {
  const int fixed = detail::fixed_cuda_major();
  const int number = fixed != 0 ? fixed : without_gil(cuda_major);
  for (const Major& major : majors) {
    if (major.number == number) return major.tables();
  }
  throw Error("this cudalib has no bindings for CUDA " + std::to_string(number));
}

const CallTable* find_table(Tables tables, std::string_view module) {
  const auto found = std::find_if(tables.begin(), tables.end(),
                                  [&](const CallTable* table) { return table->module == module; });
  return found == tables.end() ? nullptr : *found;
}

std::string_view first_column(const char* row) { return {row, std::strcspn(row, "\t")}; }

/// What `read` gives for the major in use. While all majors agree, none has to be chosen.
template <class Read>
std::string agreed(const Read& read) {
  if (detail::fixed_cuda_major() == 0) {
    std::string first = read(majors[0].tables());
    if (std::all_of(std::begin(majors) + 1, std::end(majors),
                    [&](const Major& major) { return read(major.tables()) == first; })) {
      return first;
    }
  }
  return read(tables_in_use());
}

std::string_view find_declaration(const CallTable& table, std::string_view name) {
  for (const Rows header : table.headers) {
    if (const std::string_view row = find_row(header, name); !row.empty()) return row;
  }
  return {};
}

/// A constant's or a type's row; for a function, its name's row, its header and its C prototype.
std::string describe(Tables tables, std::string_view module, std::string_view name) {
  const CallTable* table = find_table(tables, module);
  if (table == nullptr) return {};
  const std::string_view row = find_row(table->names, name);
  if (row.empty()) return std::string(find_declaration(*table, name));
  const auto function = split(find_row(table->functions, split(row, '\t')[2]), '\t');
  return std::string(row).append("\t").append(function[4]).append("\t").append(function[5]);
}

/// The row that defines a type. One that isn't CUDA's is called `LIBRARY::NAME`.
std::string describe_type(Tables tables, std::string_view name) {
  for (const CallTable* table : tables) {
    const std::string_view row = find_declaration(*table, name);
    const std::string_view kind = row.empty() ? row : split(row, '\t')[1];
    if (kind == "type" || kind == "struct" || kind == "union") return std::string(row);
  }
  return {};
}

/// Each name of the module with its kind. Without `fix`, those of every major still possible.
py::dict names_in(const std::string& module, bool fix) {
  py::dict kinds;
  const auto add = [&](Rows rows) {
    for (const char* chunk : rows) {
      for (const std::string_view row : split(chunk, '\n')) {
        if (const auto columns = split(row, '\t');
            columns.size() > 1 && columns[0].find(':') == std::string_view::npos) {
          kinds[py::cast(columns[0])] = columns[1];
        }
      }
    }
  };
  if (fix) tables_in_use();
  for (const Major& major : majors) {
    const int fixed = detail::fixed_cuda_major();
    const CallTable* table = find_table(major.tables(), module);
    if (table == nullptr || (fixed != 0 && fixed != major.number)) continue;
    std::for_each(table->headers.begin(), table->headers.end(), add);
    add(table->names);
  }
  return kinds;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string_view find_row(Rows rows, std::string_view name) {
  const auto after = std::upper_bound(
      rows.begin(), rows.end(), name,
      [](std::string_view wanted, const char* chunk) { return wanted < first_column(chunk); });
  if (after == rows.begin()) return {};
  for (const char* row = after[-1]; *row != '\0';) {
    const char* end = std::strchr(row, '\n');
    if (first_column(row) == name) return {row, static_cast<std::size_t>(end - row)};
    row = end + 1;
  }
  return {};
}

const CallTable& table_of(std::string_view module) {
  if (const CallTable* table = find_table(tables_in_use(), module)) return *table;
  throw LibraryNotFound("cudalib." + std::string(module) + " has no bindings for CUDA " +
                        std::to_string(cuda_major()));
}

const char* module_of(std::string_view library) {
  for (const Major& major : majors) {
    for (const CallTable* table : major.tables()) {
      if (table->symbols->library->name == library) return table->module;
    }
  }
  return nullptr;
}

void bind_tables(py::module_& module) {
  module.def("describe", [](const std::string& module, const std::string& name) {
    return agreed([&](Tables tables) { return describe(tables, module, name); });
  });
  module.def("describe_type", [](const std::string& name) {
    return agreed([&](Tables tables) { return describe_type(tables, name); });
  });
  module.def("names_in", names_in);
}

}  // namespace cudalib::python
