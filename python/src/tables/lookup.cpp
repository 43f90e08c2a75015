#include "lookup.hpp"

#include <algorithm>
#include <utility>

#include <cudalib/cudalib.hpp>

#include "base/files.hpp"
#include "folders.hpp"
#include "libffi.hpp"
#include "loader/loader.hpp"
#include "loader/majors.hpp"
#include "thunks.hpp"
#include "values/gil.hpp"
#include "values/objects.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

int major_in_use() {
  const int fixed = detail::fixed_cuda_major();
  return fixed != 0 ? fixed : without_gil(cuda_major);
}

/// What `read` gives for the major in use. While all majors agree, none has to be chosen.
template <class Read>
auto agreed(const Read& read) {
  if (detail::fixed_cuda_major() == 0) {
    try {
      const std::vector<int> majors = detail::supported_majors();
      auto first = read(majors[0]);
      const auto agrees = [&](int major) { return read(major) == first; };
      if (std::all_of(majors.begin() + 1, majors.end(), agrees)) return first;
    } catch (const LibraryNotFound&) {  // NOLINT(bugprone-empty-catch): a major has no table
    }
  }
  return read(major_in_use());
}

Words declaration_in(const TableFile& header, const std::string& name) {
  Words columns = sizeof(long) == 4 ? header.find("windows:" + name) : Words();
  return columns.empty() ? header.find("name:" + name) : columns;
}

/// Its kind, its Python signature, its header, its C prototype, the releases that have it, the
/// signature of its second form, and its symbol.
Words describe_function(const CallTable& table, const FunctionName& name) {
  const Words columns = table.function(name.symbol);
  const char* const kind = name.is_short ? "short" : "c";
  const char* const need = table.symbols.need_of(columns[column::exported]);
  return {can_call(columns[column::shape]) ? kind : "skipped",
          name.signature,
          columns[column::header],
          columns[column::prototype],
          need != nullptr ? need : "",
          name.second_signature,
          name.symbol};
}

/// The folder that has the name, and the columns that describe it.
std::pair<int, Words> describe(const CallTable* table, const std::string& name, int major) {
  if (table == nullptr) return {};
  return {table->folder, table->file.read([&] {
            if (const auto function = table->name(name))
              return describe_function(*table, *function);
            if (const Words library = table->file.find("variable:" + name); !library.empty())
              return Words{"variable", library[0]};
            const Folder& folder = folder_of(table->folder, major);
            for (const std::string_view header : folder.headers(table)) {
              if (Words found = declaration_in(folder.header(header), name); !found.empty())
                return found;
            }
            return Words();
          })};
}

/// The columns that define a type. One that isn't CUDA's is called `LIBRARY::NAME`, and its plain
/// name points there.
Words describe_type(const Folder& folder, const std::string& name) {
  Words pointer;
  for (const std::string_view header : folder.headers(nullptr)) {
    Words found = declaration_in(folder.header(header), name);
    const std::string_view kind = found.empty() ? "" : found[0];
    if (kind == "type" || kind == "struct" || kind == "union" || kind == "enum") return found;
    if (kind == "own") pointer = found;
  }
  return pointer;
}

py::list to_list(const Words& words) {
  py::list list;
  for (const std::string_view word : words) list.append(to_text(word));
  return list;
}

void add_names(py::dict& kinds, const CallTable& table, int major) {
  const Folder& folder = folder_of(table.folder, major);
  for (const std::string_view header : folder.headers(&table)) {
    for (const std::string_view row : folder.header(header).rows("name:")) {
      const Words columns = split(row, '\t');
      if (columns.size() > 1) kinds[to_text(columns[0])] = to_text(columns[1]);
    }
  }
  for (const std::string_view row : table.file.rows("variable:")) {
    kinds[to_text(row.substr(0, row.find('\t')))] = "variable";
  }
  for (const std::string_view row : table.file.rows("name:")) {
    const std::string_view name = row.substr(0, row.find('\t'));
    const auto function = table.name(name);
    if (!function) throw BadRow("the rows are out of order at", name);
    kinds[to_text(name)] = to_text(describe_function(table, *function)[0]);
  }
}

/// Each name of the module with its kind. Without `fix`, those of every major still possible.
py::dict names_in(int folder, const std::string& module, bool fix) {
  py::dict kinds;
  if (fix) table_of(folder, module);
  const int fixed = detail::fixed_cuda_major();
  for (const int major : fixed != 0 ? std::vector{fixed} : detail::supported_majors()) {
    try {
      if (const CallTable* table = find_table(folder, module, major)) {
        table->file.read([&] { add_names(kinds, *table, major); });
      }
    } catch (const LibraryNotFound&) {
      if (fixed != 0) throw;
    }
  }
  return kinds;
}

}  // namespace

const CallTable& table_of(int folder, std::string_view module) {
  if (const CallTable* table =
          agreed([&](int major) { return find_table(folder, module, major); })) {
    return *table;
  }
  throw LibraryNotFound("cudalib." + std::string(module) + " has no bindings for CUDA " +
                        std::to_string(major_in_use()));
}

void bind_tables(py::module_& module) {
  module.def("find_folders", [](py::handle extension) {
    py::list paths;
    const std::string package = detail::parent(detail::absolute(file_name(extension)));
    for (const std::string& path : find_folders(detail::join(package, "_tables"))) {
      paths.append(to_text(path, "surrogateescape"));
    }
    return paths;
  });
  module.def("add_folder", [](py::handle path, const std::string& name) {
    return add_folder(file_name(path), name);
  });
  module.attr("SHIPPED") = shipped_folder;
  module.def("folder_count", folder_count);
  module.def("read_folders", add_libraries_of_folders);
  module.def("look_for_libffi_in", [](const py::list& files) {
    std::vector<std::string> names;
    for (const py::handle file : files) names.push_back(file_name(file));
    look_for_libffi_in(std::move(names));
  });
  module.def("describe", [](int folder, const std::string& library, const std::string& name) {
    const auto [home, columns] = agreed(
        [&](int major) { return describe(find_table(folder, library, major), name, major); });
    return py::make_tuple(home, to_list(columns));
  });
  module.def("describe_type", [](int folder, const std::string& name) {
    return to_list(
        agreed([&](int major) { return describe_type(folder_of(folder, major), name); }));
  });
  module.def("variable", [](const std::string& library, const std::string& name) {
    return without_gil(
        [&] { return *static_cast<const std::uintptr_t*>(get_lib(library).symbol(name)); });
  });
  module.def("names_in", names_in);
}

}  // namespace cudalib::python
