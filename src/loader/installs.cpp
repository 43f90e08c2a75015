#include "loader/installs.hpp"

#include <algorithm>
#include <atomic>

#include "base/binaries.hpp"
#include "base/files.hpp"
#include "base/os.hpp"
#include "base/platform.hpp"
#include "loader/binary.hpp"
#include "loader/loader.hpp"
#include "loader/registry.hpp"

namespace cudalib::detail {
namespace {

using Paths = std::vector<std::string>;

constexpr const char* found_by_default = "default folder";

struct Python {
  Paths sites;
  std::string prefix;
  const Python* replaced;  // kept, since another thread may be reading it
};

std::atomic<const Python*> running_python{nullptr};

void add_new(Paths& paths, const std::string& path) {
  if (std::find(paths.begin(), paths.end(), path) == paths.end()) paths.push_back(path);
}

/// Leaves out the folders that are only links to earlier ones.
Paths distinct(const Paths& folders) {
  Paths seen;
  Paths kept;
  for (const std::string& folder : folders) {
    add_new(seen, real_path(folder));
    if (seen.size() > kept.size()) kept.push_back(absolute(folder));
  }
  return kept;
}

Paths expand_all(const std::string& root, const Paths& patterns) {
  Paths found;
  for (const std::string& pattern : patterns) {
    for (const std::string& folder : expand(root, pattern)) found.push_back(folder);
  }
  return distinct(found);
}

/// Where none of the folders exists the first stays, for the error to show.
Install install_below(const std::string& root, Names patterns, const char* found_by) {
  Install install{
      found_by, expand_all(root, {patterns.begin(), patterns.end()}), {}, nullptr, root};
  if (install.folders.empty()) install.folders.push_back(join(root, patterns[0]));
  return install;
}

std::vector<Install> one_install_each(const Paths& folders, const char* found_by) {
  std::vector<Install> installs;
  for (const std::string& folder : distinct(folders)) installs.push_back({found_by, {folder}, {}});
  return installs;
}

/// The environment that the program runs from, else the activated one; never a mix of two.
std::optional<std::string> conda_prefix() {
  Paths prefixes = platform::executable_prefixes();
  if (const Python* python = running_python.load()) {
    prefixes.insert(prefixes.begin(), absolute(python->prefix));
  }
  for (const std::string& prefix : prefixes) {
    if (is_folder(join(prefix, "conda-meta"))) return prefix;
  }
  if (const auto activated = environment("CONDA_PREFIX")) return absolute(*activated);
  return std::nullopt;
}

Paths site_folders() {
  Paths sites;
  if (const Python* python = running_python.load()) {
    for (const std::string& site : python->sites) add_new(sites, absolute(site));
    return sites;
  }
  Paths prefixes = platform::executable_prefixes();
  if (const auto activated = environment("VIRTUAL_ENV")) prefixes.push_back(absolute(*activated));
  if (const auto conda = conda_prefix()) prefixes.push_back(*conda);
  for (const std::string& prefix : prefixes) {
    for (const char* pattern : platform::layout.sites) {
      for (const std::string& site : expand(prefix, pattern)) add_new(sites, site);
    }
  }
  return sites;
}

/// As the OS loader does, it lets no program with privileges look beside itself.
Paths run_path_folders() {
  Paths folders;
  if (running_python.load() != nullptr) return folders;
  for (const std::string& binary : own_binaries()) {
    for (std::string& folder : items_of(inspect_binary(binary).run_path, ':')) {
      for (const std::string_view origin : {"$ORIGIN", "${ORIGIN}"}) {
        if (folder.rfind(origin, 0) == 0 && !has_privileges()) {
          folder.replace(0, origin.size(), parent(binary));
        }
      }
      if (is_absolute(folder) && is_folder(folder)) folders.push_back(folder);
    }
  }
  return folders;
}

std::vector<Install> wheel_installs() {
  std::vector<Install> installs;
  for (const std::string& site : site_folders()) {
    // Most of sys.path could hold no wheel, and would only lengthen the error.
    const std::string name = base_name(site);
    if (name == "site-packages" || name == "dist-packages" || is_folder(join(site, "nvidia"))) {
      installs.push_back({"wheel", {}, site});
    }
  }
  return installs;
}

std::vector<Install> toolkit_installs() {
  std::vector<Install> installs;
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
    if (const auto root = environment(variable)) {
      installs.push_back(install_below(absolute(*root), platform::layout.toolkit, variable));
    }
  }
  return installs;
}

std::vector<Install> own_root_installs(Span<const LibrarySpec*> libraries) {
  std::vector<Install> installs;
  for (const LibrarySpec* spec : libraries) {
    for (const char* variable : spec->roots.variables) {
      if (const auto root = environment(variable)) {
        installs.push_back({variable, {absolute(*root)}, {}, spec});
      }
    }
  }
  return installs;
}

/// What exists and matches an absolute pattern, or one that starts with %VARIABLE%.
Paths expand_root(const std::string& pattern) {
  const auto end = pattern.find("%/");
  if (pattern[0] != '%' || end == std::string::npos) {
    return is_absolute(pattern) ? expand("", pattern) : Paths{};  // or it is the other OS's
  }
  const auto start = environment(pattern.substr(1, end - 1));
  return start ? expand(absolute(*start), pattern.substr(end + 2)) : Paths{};
}

std::vector<Install> own_default_installs(Span<const LibrarySpec*> libraries) {
  std::vector<Install> installs;
  for (const LibrarySpec* spec : libraries) {
    for (const char* pattern : spec->roots.defaults) {
      for (const std::string& root : expand_root(pattern)) {
        installs.push_back({found_by_default, {root}, {}, spec});
      }
    }
  }
  return installs;
}

Paths folders_below_own_root(const std::string& root, const LibrarySpec& spec, int major) {
  constexpr std::string_view placeholder = "{major}";
  Paths patterns;
  for (std::string pattern : spec.roots.folders) {
    if (const auto at = pattern.find(placeholder); at != std::string::npos) {
      pattern.replace(at, placeholder.size(), std::to_string(major));
    }
    patterns.push_back(std::move(pattern));
  }
  Paths folders = expand_all(root, patterns);
  for (const std::string& folder : install_below(root, platform::layout.toolkit, "").folders) {
    add_new(folders, folder);
  }
  return folders;
}

std::vector<Install> default_installs() {
  std::vector<Install> installs;
  for (const std::string& root : expand_all("", platform::default_toolkits())) {
    installs.push_back(install_below(root, platform::layout.toolkit, found_by_default));
  }
  return installs;
}

Paths preferred_folders(Span<const LibrarySpec*> libraries) {
  Paths folders;
  for (const LibrarySpec* spec : libraries) {
    for (const char* pattern : spec->preferred_folders) {
      for (const std::string& folder : expand_root(pattern)) folders.push_back(folder);
    }
  }
  return folders;
}

Paths file_names(Span<const LibrarySpec*> libraries) {
  Paths names;
  for (const LibrarySpec* spec : libraries) {
    for (const Files& files : spec->files) add_new(names, platform::file_name(files));
  }
  return names;
}

}  // namespace

void set_python_folders(std::vector<std::string> site_folders, std::string prefix) {
  auto* python = new Python{std::move(site_folders), std::move(prefix), nullptr};
  python->replaced = running_python.exchange(python);
  look_for_driver_at_forks();  // PyTorch may start CUDA and fork before cudalib opens anything
}

std::vector<std::string> Install::folders_for(const Files& files) const {
  if (owner != nullptr) {
    const auto is_files = [&](const Files& own) { return &own == &files; };
    if (std::none_of(owner->files.begin(), owner->files.end(), is_files)) return {};
    return folders_below_own_root(folders.front(), *owner, files.cuda_major);
  }
  Paths below = folders;
  if (!site.empty() && *files.wheel_folder != '\0') {
    const std::string wheel = join(join(site, "nvidia"), files.wheel_folder);
    for (const char* folder : platform::layout.wheel) below.push_back(join(wheel, folder));
  }
  if (const std::string& top = site.empty() ? root : site; !top.empty() && *files.folders != '\0') {
    for (const std::string& pattern : items_of(files.folders, ':')) {
      for (const std::string& folder : expand(top, pattern)) add_new(below, folder);
    }
  }
  return below;
}

bool Install::has(const Files& files) const {
  const Paths below = folders_for(files);
  return std::any_of(below.begin(), below.end(), [&](const std::string& folder) {
    return is_file(join(folder, platform::file_name(files)));
  });
}

bool only_cudalib_path() { return environment("CUDALIB_ONLY_PATH").value_or("0") != "0"; }

std::vector<Step> search_steps() {
  if (only_cudalib_path()) return {Step::named_file, Step::cudalib_path};
  return {Step::named_file, Step::cudalib_path, Step::loaded,      Step::run_path,
          Step::wheels,     Step::conda,        Step::own_root,    Step::toolkit,
          Step::preferred,  Step::os_loader,    Step::own_default, Step::defaults};
}

std::vector<Install> installs_of(Step step, Span<const LibrarySpec*> libraries) {
  switch (step) {
    case Step::cudalib_path:
      return one_install_each(folders_in("CUDALIB_PATH"), "CUDALIB_PATH");
    case Step::run_path:
      return one_install_each(run_path_folders(), "run path");
    case Step::wheels:
      return wheel_installs();
    case Step::conda:
      if (const auto prefix = conda_prefix()) {
        return {install_below(*prefix, platform::layout.conda, "conda")};
      }
      return {};
    case Step::own_root:
      return own_root_installs(libraries);
    case Step::toolkit:
      return toolkit_installs();
    case Step::preferred:
      return one_install_each(preferred_folders(libraries), "preferred folder");
    case Step::os_loader:
      return one_install_each(platform::loader_folders(file_names(libraries)), found_by_os);
    case Step::own_default:
      return own_default_installs(libraries);
    case Step::defaults:
      return default_installs();
    case Step::named_file:
    case Step::loaded:
      break;
  }
  return {};
}

std::vector<Found> files_in(Step step, const std::vector<Install>& installs,
                            const LibrarySpec& spec) {
  std::vector<Found> found;
  const auto add = [&](const std::string& path, const std::string& found_by) {
    if (is_file(path)) found.push_back({path, found_by});
  };
  if (const auto file =
          step == Step::named_file ? environment(path_variable(spec)) : std::nullopt) {
    add(absolute(*file), path_variable(spec));
  }
  for (const Files& files : spec.files) {
    const std::string name = platform::file_name(files);
    if (name.empty()) continue;
    if (void* handle = step == Step::loaded ? platform::open_if_loaded(name) : nullptr) {
      add(platform::path_of(handle), found_loaded);
      platform::close(handle);
    }
    for (const Install& install : installs) {
      for (const std::string& folder : install.folders_for(files)) {
        add(join(folder, name), install.found_by);
      }
    }
  }
  return found;
}

std::string wheel_site(const std::string& file, const Files& files) {
  const std::string folder = parent(file);
  for (std::string above = folder; above != parent(above); above = parent(above)) {
    const bool is_below_nvidia = base_name(above) == "nvidia";
    if (!is_below_nvidia && *files.folders == '\0') continue;
    const Install wheels{{}, {}, parent(above)};
    const Paths folders = wheels.folders_for(files);
    if (std::find(folders.begin(), folders.end(), folder) != folders.end() &&
        (is_below_nvidia || !expand(wheels.site, "*.dist-info").empty())) {
      return wheels.site;
    }
  }
  return {};
}

Install install_around(const std::string& file, std::string found_by) {
  for (const LibrarySpec* spec : catalog()) {
    for (const Files& files : spec->files) {
      if (!platform::same_file_name(base_name(file), platform::file_name(files))) continue;
      std::string site = wheel_site(file, files);
      if (!site.empty()) return {std::move(found_by), {}, std::move(site)};
    }
  }
  Install install{std::move(found_by), {parent(file)}, {}};
  add_new(install.folders, parent(real_path(file)));
  return install;
}

std::string path_variable(const LibrarySpec& spec) {
  std::string name = spec.name;
  for (char& c : name) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return "CUDALIB_" + name + "_PATH";
}

}  // namespace cudalib::detail
