#include "loader/matching.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "base/os.hpp"
#include "base/platform.hpp"
#include "loader/binary.hpp"
#include "loader/majors.hpp"
#include "loader/registry.hpp"
#include "loader/rejection.hpp"

namespace cudalib::detail {
namespace {

/// A library under one CUDA major.
struct Member {
  const LibrarySpec& spec;
  const Files& files;

  bool links_to(const Member& other) const {
    return std::count(spec.dependencies.begin(), spec.dependencies.end(),
                      std::string_view(other.spec.name)) != 0;
  }

  bool may_be(const std::string& path, bool named) const {
    if (!is_file(path)) return false;
    const Binary binary = inspect_binary(path);
    return binary.problem.empty() && why_rejected(spec, files, path, binary, named).reason.empty();
  }

  std::optional<Match> copy_in(const Install& install) const {
    for (const std::string& folder : install.folders_for(files)) {
      std::string path = join(folder, platform::file_name(files));
      if (may_be(path, false)) return Match{std::move(path), install};
    }
    return std::nullopt;
  }

  /// The copy that is in the process or that the user named, which leaves no choice.
  std::optional<Match> settled_copy() const {
    const auto at = [](const std::string& path, const std::string& found_by) {
      return Match{path, install_around(path, found_by)};
    };
    if (const Library* library = opened(spec)) return at(library->path(), library->found_by());
    if (void* handle = platform::open_if_loaded(platform::file_name(files))) {
      const std::string path = platform::path_of(handle);
      platform::close(handle);
      if (may_be(path, false)) return at(path, found_loaded);
    }
    const auto named = environment(path_variable(spec));
    if (named && may_be(absolute(*named), true)) return at(absolute(*named), path_variable(spec));
    return std::nullopt;
  }

  /// The libraries that link to this one, or that it links to.
  std::vector<Member> relatives() const {
    std::vector<Member> found;
    for (const LibrarySpec* other : catalog()) {
      const Files* other_files = files_for(*other, files.cuda_major);
      if (other->name == std::string_view(spec.name) || other_files == nullptr ||
          serves_all_majors(*other))
        continue;
      const Member relative{*other, *other_files};
      // Searching for every add-on would slow the programs that use none.
      const bool counts = !other->add_on || opened(*other) != nullptr;
      if (links_to(relative) || (counts && relative.links_to(*this))) found.push_back(relative);
    }
    return found;
  }
};

/// Whether `copy` of `library` has all that `user` would take from the copy that it came with.
bool serves(const Member& library, const Match& copy, const Match& user) {
  const std::optional<Match> own = library.copy_in(user.install);
  if (!own || real_path(own->path) == real_path(copy.path)) return true;
  const Symbols offered = read_symbols(copy.path);
  const Symbols expected = read_symbols(own->path);
  const Symbols used = read_symbols(user.path);
  return std::none_of(used.imported.begin(), used.imported.end(), [&](const std::string& name) {
    return expected.exported.count(name) != 0 && offered.exported.count(name) == 0;
  });
}

/// The first copy in the order of the search that `suits`. `preferred` beats the system's folders.
std::optional<Match> first_copy(const Member& library, const Install* preferred,
                                const std::function<bool(const Match&)>& suits) {
  const LibrarySpec* self[] = {&library.spec};
  for (const Step step : search_steps()) {
    std::vector<Install> installs = installs_of(step, self);
    if (step == Step::os_loader && preferred != nullptr) {
      installs.insert(installs.begin(), *preferred);
    }
    for (const Install& install : installs) {
      if (auto copy = library.copy_in(install); copy && suits(*copy)) return copy;
    }
  }
  return std::nullopt;
}

/// `waiting` holds the libraries whose choice depends on this one, and ends a circle of them.
std::optional<Match> choose_copy(const Member& library, const Install* asker,
                                 std::vector<const LibrarySpec*> waiting) {
  waiting.push_back(&library.spec);
  std::vector<Match> users;
  std::vector<std::pair<Member, Match>> settled_dependencies;
  for (const Member& relative : library.relatives()) {
    const bool is_user = relative.links_to(library);
    std::optional<Match> theirs = relative.settled_copy();
    if (!theirs && is_user && std::count(waiting.begin(), waiting.end(), &relative.spec) == 0) {
      theirs = choose_copy(relative, nullptr, waiting);
    }
    if (!theirs) continue;
    if (ship_together(library.files, relative.files)) {
      if (auto beside = library.copy_in(theirs->install)) return beside;
    }
    if (is_user) {
      users.push_back(*theirs);
    } else {
      settled_dependencies.emplace_back(relative, *theirs);
    }
  }

  const auto suits = [&](const Match& copy) {
    return std::all_of(users.begin(), users.end(),
                       [&](const Match& user) { return serves(library, copy, user); }) &&
           std::all_of(settled_dependencies.begin(), settled_dependencies.end(),
                       [&](const auto& used) { return serves(used.first, used.second, copy); });
  };
  // With no user whose symbols could tell, the copy that came with the asker is the safest.
  if (auto copy = first_copy(library, users.empty() ? asker : nullptr, suits)) return copy;
  for (const Match& user : users) {
    if (auto copy = library.copy_in(user.install); copy && suits(*copy)) return copy;
  }
  return std::nullopt;
}

}  // namespace

bool ship_together(const Files& a, const Files& b) {
  return *a.package != '\0' && std::string_view(a.package) == b.package;
}

std::optional<Match> matching_copy(const LibrarySpec& spec, const Files& files,
                                   const Install* asker) {
  const Member library{spec, files};
  const bool stands_alone = asker == nullptr && library.relatives().empty();
  if (stands_alone || serves_all_majors(spec) || library.settled_copy()) return std::nullopt;
  return choose_copy(library, asker, {});
}

}  // namespace cudalib::detail
