#include "folders.hpp"

#include <deque>
#include <mutex>

#include <cudalib/cudalib.hpp>

#include "base/files.hpp"
#include "loader/loader.hpp"
#include "loader/majors.hpp"

namespace cudalib::python {
namespace {

constexpr const char* variable = "CUDALIB_BINDINGS";

struct Folders {
  std::recursive_mutex mutex;
  std::map<int, Folder> shipped;  // by major
  std::deque<Folder> others;      // by number, from 1
  std::size_t from_variable = 0;  // how many of `others`
};

Folders& folders() {
  static auto& all = *new Folders;
  return all;
}

std::string table_path(const std::string& folder, const std::string& name) {
  return detail::join(folder, "tables/" + name + ".table");
}

std::optional<Folder::Module> module_in(const Folder& folder, std::string_view name) {
  for (const Folder::Module& module : folder.modules()) {
    if (module.name == name) return module;
  }
  return std::nullopt;
}

[[noreturn]] void refuse_major(const Folder& folder, const Folder::Module& module, int major) {
  throw LibraryNotFound(folder.path + " has cudalib." + std::string(module.name) + " for CUDA " +
                        std::to_string(module.major) + ", and this process uses CUDA " +
                        std::to_string(major) + ". " + detail::how_to_use_major(module.major));
}

}  // namespace

const TableFile& Folder::index() const {
  const std::string file = table_path(path, "index");
  if (id != shipped_folder && !detail::is_file(file)) {
    const bool is_output = detail::is_file(detail::join(path, "manifest.json"));
    throw Error(path + " has no call tables (" + file + "), so it can't be in " + variable + ". " +
                (is_output ? "Run cudalib-gen on it again." : "Name the --out of cudalib-gen."));
  }
  return TableFile::at(file);
}

std::vector<Folder::Module> Folder::modules() const {
  const TableFile& file = index();
  return file.read([&] {
    std::vector<Module> found;
    for (const std::string_view row : file.rows("module:")) {
      const Words words = split(row, '\t');
      if (words.size() != 4) throw BadRow("there is no whole row for", words[0]);
      const auto major = static_cast<int>(number(words[2], 0, 31));
      found.push_back({words[0], words[1], major, words[3] == "asked"});
    }
    return found;
  });
}

const CallTable& Folder::table(const Module& module) const {
  const std::lock_guard lock(folders().mutex);
  std::unique_ptr<CallTable>& table = tables_[module.library];
  if (table) return *table;
  const std::string file = table_path(path, "libraries/" + std::string(module.library));
  table = std::make_unique<CallTable>(TableFile::at(file), module.library, id);
  // A shipped library is the one that the extension's own calls were compiled for.
  const auto* const known = id == shipped_folder ? detail::find_spec(module.library) : nullptr;
  if (known != nullptr) {
    table->symbols.library = known;
  } else {
    detail::add_library(table->library.spec);
  }
  return *table;
}

Words Folder::headers(const CallTable* library) const {
  return (library != nullptr ? library->file : index()).find("headers");
}

const TableFile& Folder::header(std::string_view name) const {
  return TableFile::at(table_path(path, "headers/" + std::string(name)));
}

std::vector<std::string> find_folders(const std::string& shipped) {
  const std::lock_guard lock(folders().mutex);
  for (const int major : detail::supported_majors()) {
    const std::string path = detail::join(shipped, "cuda" + std::to_string(major));
    folders().shipped.try_emplace(major, path, shipped_folder);
  }
  std::vector<std::string> paths;
  for (const std::string& listed : detail::folders_in(variable)) {
    // `--out mine/cuda{major}` gives a folder for each major.
    const auto manifests = detail::expand(listed, "cuda*/manifest.json");
    if (manifests.empty() || detail::is_file(table_path(listed, "index"))) paths.push_back(listed);
    for (const std::string& manifest : manifests) paths.push_back(detail::parent(manifest));
  }
  for (const std::string& path : paths) folders().others.emplace_back(path, folder_count());
  folders().from_variable = folders().others.size();
  return paths;
}

int add_folder(const std::string& path, std::string_view module) {
  const std::lock_guard lock(folders().mutex);
  const Folder& folder = folders().others.emplace_back(path, folder_count());
  try {
    for (const Folder::Module& each : folder.modules()) {
      if (each.name.substr(0, each.name.find(':')) == module) folder.table(each);
    }
  } catch (...) {
    folders().others.pop_back();
    throw;
  }
  return folder.id;
}

int folder_count() {
  const std::lock_guard lock(folders().mutex);
  return static_cast<int>(folders().others.size()) + 1;
}

const Folder& folder_of(int id, int major) {
  const std::lock_guard lock(folders().mutex);
  return id == shipped_folder ? folders().shipped.at(major) : folders().others.at(id - 1);
}

const CallTable* find_table(int id, std::string_view name, int major) {
  const std::lock_guard lock(folders().mutex);
  const std::size_t first = id == shipped_folder ? 0 : id - 1;
  const std::size_t last = id == shipped_folder ? folders().from_variable : id;
  const Folder* unfit = nullptr;
  const Folder* last_resort = nullptr;
  for (std::size_t i = first; i < last; ++i) {
    const Folder& folder = folders().others.at(i);
    const auto module = module_in(folder, name);
    if (!module) continue;
    const bool fits = module->major == 0 || module->major == major;
    if (module->asked && fits) return &folder.table(*module);
    if (module->asked) unfit = &folder;
    if (fits && last_resort == nullptr) last_resort = &folder;
  }
  if (unfit != nullptr) refuse_major(*unfit, module_in(*unfit, name).value(), major);
  for (const Folder* folder : {&folder_of(shipped_folder, major), last_resort}) {
    const auto module = folder != nullptr ? module_in(*folder, name) : std::nullopt;
    if (module) return &folder->table(*module);
  }
  return nullptr;
}

void add_libraries_of_folders() {
  const std::lock_guard lock(folders().mutex);
  // The loader prefers the one that it was told of last.
  for (std::size_t i = folders().from_variable; i-- > 0;) {
    for (const Folder::Module& module : folders().others[i].modules()) {
      if (module.asked) folders().others[i].table(module);
    }
  }
}

std::string module_of(std::string_view library) {
  const std::lock_guard lock(folders().mutex);
  std::vector<const Folder*> all;
  all.reserve(folders().shipped.size() + folders().others.size());
  for (const auto& [major, folder] : folders().shipped) all.push_back(&folder);
  for (const Folder& folder : folders().others) all.push_back(&folder);
  for (auto folder = all.rbegin(); folder != all.rend(); ++folder) {
    try {
      for (const Folder::Module& module : (*folder)->modules()) {
        if (module.library == library)
          return std::string(module.name.substr(0, module.name.find(':')));
      }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the caller has an error to raise
    }
  }
  return {};
}

}  // namespace cudalib::python
