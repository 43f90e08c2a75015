#include "loader/search.hpp"

#include <algorithm>

#include "base/os.hpp"
#include "base/platform.hpp"
#include "loader/installs.hpp"
#include "loader/loader.hpp"
#include "loader/majors.hpp"
#include "loader/matching.hpp"
#include "loader/registry.hpp"
#include "loader/rejection.hpp"

namespace cudalib::detail {
namespace {

/// A file that is open, but not yet recorded as the library's.
struct Hit {
  void* handle;
  std::string path;
  std::string found_by;
};
using Outcome = std::optional<Hit>;

/// Looks for one library under one major, and notes why each file was passed over.
class Search {
 public:
  Search(const LibrarySpec& spec, const Files& files, const Search* needed_by = nullptr)
      : spec_(spec), files_(files), name_(platform::file_name(files)), needed_by_(needed_by) {}

  Outcome run() {
    if (environment(path_variable(spec_))) return try_named_file();
    return try_copies(nullptr);
  }

  /// Null if another thread has meanwhile fixed another major.
  Library* record(const Hit& hit) const {
    if (!serves_all_majors(spec_) && fix_major(major()) != major()) return nullptr;
    return &record_opened(spec_, hit.handle, hit.path, hit.found_by);
  }

  std::string failure() const {
    std::string text = std::string("cudalib can't load ") + spec_.name + " (" + name_;
    if (!serves_all_majors(spec_)) text += ", for CUDA " + std::to_string(major());
    text += tried_.empty() ? "). There was nowhere to look.\n" : "). Tried:\n";
    for (const std::string& line : tried_) text += "  " + line + "\n";
    if (environment(path_variable(spec_))) {
      text += "The search ends there because " + path_variable(spec_) + " is set.\n";
    } else if (only_cudalib_path()) {
      text += "Only CUDALIB_PATH was searched, because CUDALIB_ONLY_PATH is set.\n";
    }
    text += other_major_advice();
    if (*files_.package == '\0') return text + spec_.advice;
    const bool plain = std::string_view(files_.package).find_first_of("<>*[ ") == std::string::npos;
    const char* quote = plain ? "" : "\"";
    return text + "To install it: pip install " + quote + files_.package + quote;
  }

 private:
  int major() const { return files_.cuda_major; }

  std::nullopt_t pass_over(const std::string& file, const std::string& found_by,
                           const std::string& problem) {
    std::string line = file + " (" + found_by + "): " + problem;
    if (std::find(tried_.begin(), tried_.end(), line) == tried_.end()) {
      tried_.push_back(std::move(line));
    }
    return std::nullopt;
  }

  /// Why the file mustn't be used; empty if it may.
  std::string rejection(const std::string& path, const Binary& binary, bool named) {
    Rejection found = why_rejected(spec_, files_, path, binary, named);
    if (found.other_major != 0) other_major_ = found.other_major;
    return std::move(found.reason);
  }

  /// A line on the major that would serve better than this one, or nothing.
  std::string other_major_advice() const {
    if (serves_all_majors(spec_)) return {};
    const int newest = newest_major_of_driver();
    if (newest != 0 && newest < major()) {
      return "The driver runs CUDA " + std::to_string(newest) + " at most. " +
             how_to_use_major(newest) + "\n";
    }
    if (other_major_ == 0 || (newest != 0 && newest < other_major_)) return {};
    return how_to_use_major(other_major_) + "\n";
  }

  /// `asker` is the install of a library that opens this one, or null.
  Outcome try_copies(const Install* asker) {
    if (const auto match = matching_copy(spec_, files_, asker)) {
      if (Outcome hit = try_file(match->path, match->install, false)) return hit;
    }
    return try_steps();
  }

  Outcome try_steps() {
    const LibrarySpec* self[] = {&spec_};
    for (const Step step : search_steps()) {
      if (Outcome hit = step == Step::loaded ? try_loaded() : std::nullopt) return hit;
      const std::vector<Install> installs = installs_of(step, self);
      for (const Install& install : installs) {
        if (Outcome hit = try_install(install)) return hit;
      }
      if (Outcome hit = step == Step::os_loader ? try_bare_name(installs) : std::nullopt)
        return hit;
    }
    return std::nullopt;
  }

  Outcome try_named_file() {
    const std::string variable = path_variable(spec_);
    const auto file = environment(variable);
    if (!file) return std::nullopt;
    return try_file(absolute(*file), install_around(absolute(*file), variable), true);
  }

  Outcome try_loaded() {
    void* handle = platform::open_if_loaded(name_);
    if (handle == nullptr) return pass_over(name_, found_loaded, "not in this process");
    return try_handle(handle, found_loaded);
  }

  /// The OS loader may know further folders. But a file that it loads can't be vetted first, and
  /// may never unload, so it isn't asked if it could answer with one that was turned down.
  Outcome try_bare_name(const std::vector<Install>& installs) {
    for (const Found& file : files_in(Step::os_loader, installs, spec_)) {
      if (base_name(file.path) == name_) return std::nullopt;
    }
    std::string problem;
    void* handle = platform::open(name_, problem);
    if (handle == nullptr) return pass_over(name_, found_by_os, problem);
    return try_handle(handle, found_by_os);
  }

  Outcome try_install(const Install& install) {
    for (const std::string& folder : install.folders_for(files_)) {
      if (Outcome hit = try_file(join(folder, name_), install, false)) return hit;
      const std::string stub = join(folder, platform::link_name(name_));
      if (is_file(stub) && in_stubs_folder(stub)) pass_over(stub, install.found_by, stub_problem);
    }
    for (const Files& other : spec_.files) {
      for (const std::string& folder : install.folders_for(other)) {
        const std::string path = join(folder, platform::file_name(other));
        if (other.cuda_major != major() && is_file(path)) {
          const std::string problem = rejection(path, inspect_binary(path), false);
          if (!problem.empty()) pass_over(path, install.found_by, problem);
        }
      }
    }
    return std::nullopt;
  }

  Outcome try_file(const std::string& path, const Install& install, bool named) {
    if (!is_file(path)) {
      return pass_over(path, install.found_by,
                       is_folder(path) ? "a folder, not a file" : "no such file");
    }
    const Binary binary = inspect_binary(path);
    std::string problem = binary.problem.empty() ? rejection(path, binary, named) : binary.problem;
    if (!problem.empty()) return pass_over(path, install.found_by, problem);
    open_related(path, binary, install);
    void* handle = platform::open(path, problem);
    if (handle == nullptr) return pass_over(path, install.found_by, problem);
    if (!is_stub(spec_, handle)) return Hit{handle, path, install.found_by};
    platform::close(handle);  // or it would answer to the real file's name from now on
    return pass_over(path, install.found_by, stub_problem);
  }

  Outcome try_handle(void* handle, const char* found_by) {
    const std::string path = platform::path_of(handle);
    const Binary binary = inspect_binary(path);
    const std::string problem =
        is_stub(spec_, handle) ? stub_problem : rejection(path, binary, false);
    if (!problem.empty()) {
      platform::close(handle);
      return pass_over(path, found_by, problem);
    }
    open_related(path, binary, install_around(path, found_by));
    return Hit{handle, path, found_by};
  }

  /// Once a file is in the process, it is what the OS gives to whoever asks for its name.
  void open_related(const std::string& path, const Binary& binary, const Install& install) const {
    for (const char* name : spec_.dependencies) open_other(name, install, &binary);
    for (const char* name : spec_.companions) open_other(name, install, nullptr);
    std::string ignored;
    for (const char* pattern : spec_.siblings) {
      for (const std::string& sibling : expand(parent(real_path(path)), pattern)) {
        if (inspect_binary(sibling).problem.empty() &&
            platform::open_if_loaded(base_name(sibling)) == nullptr) {
          platform::open(sibling, ignored);
        }
      }
    }
  }

  /// Opens a companion, or a dependency of `dependent`. If that fails and it matters, the file
  /// that needs it says so.
  void open_other(const char* name, const Install& install, const Binary* dependent) const {
    const LibrarySpec* spec = find_spec(name);
    const Files* files = spec != nullptr ? files_for(*spec, major()) : nullptr;
    if (files == nullptr || opened(*spec) != nullptr) return;
    for (const Search* search = this; search != nullptr; search = search->needed_by_) {
      if (search->spec_.name == std::string_view(name)) return;
    }
    Search other(*spec, *files, this);
    if (platform::open_if_loaded(other.name_) != nullptr) return;
    const auto is_other = [&](const std::string& needed) {
      return platform::same_file_name(needed, other.name_);
    };
    const bool wanted = dependent == nullptr ||
                        std::any_of(dependent->needed.begin(), dependent->needed.end(), is_other);

    Outcome hit = other.try_named_file();
    // A bad CUDALIB_<NAME>_PATH stays that library's error, and isn't this one's.
    const bool may_record = hit || !environment(path_variable(*spec));
    if (!hit && ship_together(files_, *files)) hit = other.try_install(install);
    if (!hit && (wanted || install.has(*files))) {
      hit = other.try_copies(&install);
    }
    if (!hit) hit = other.try_install(install);
    if (hit && may_record) other.record(*hit);
  }

  const LibrarySpec& spec_;
  const Files& files_;
  std::string name_;
  const Search* needed_by_;
  std::vector<std::string> tried_;
  int other_major_ = 0;
};

}  // namespace

bool is_stub(const LibrarySpec& spec, void* handle) {
  const DriverSpec& driver = spec.driver;
  if (driver.stub_status == 0) return false;
  // Starting the driver is the last resort: it takes time, and no later fork can use CUDA.
  for (const char* query : {spec.version_symbol, driver.count_symbol}) {
    if (void* function = platform::find_symbol(handle, query)) {
      int unused = 0;
      return reinterpret_cast<int (*)(int*)>(function)(&unused) == driver.stub_status;
    }
  }
  void* init = platform::find_symbol(handle, driver.init_symbol);
  return init != nullptr && reinterpret_cast<int (*)(unsigned)>(init)(0) == driver.stub_status;
}

Library& search(const LibrarySpec& spec) {
  for (;;) {
    const int major = serves_all_majors(spec) ? spec.files[0].cuda_major : propose_major();
    const Files* files = files_for(spec, major);
    if (files == nullptr) {
      throw LibraryNotFound(std::string("cudalib can't load ") + spec.name +
                                ": it doesn't exist for CUDA " + std::to_string(major) +
                                " on this operating system." + (*spec.advice != '\0' ? "\n" : "") +
                                spec.advice,
                            0, {}, spec.name);
    }
    std::string failure;
    bool is_found = false;
    for (const Files* each = files; each != spec.files.end() && !is_found; ++each) {
      if (each->cuda_major != major || *platform::file_name(*each) == '\0') continue;
      Search attempt(spec, *each);
      const Outcome hit = attempt.run();
      is_found = hit.has_value();
      if (Library* library = hit ? attempt.record(*hit) : nullptr) return *library;
      if (failure.empty()) failure = attempt.failure();
    }
    if (!is_found) throw LibraryNotFound(failure, 0, {}, spec.name);
  }
}

}  // namespace cudalib::detail
