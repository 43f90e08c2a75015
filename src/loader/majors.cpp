#include "loader/majors.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <tuple>

#include "base/os.hpp"
#include "base/platform.hpp"
#include "loader/installs.hpp"
#include "loader/loader.hpp"
#include "loader/registry.hpp"

namespace cudalib::detail {
namespace {

std::atomic<int> fixed_major{0};

Majors unless_ambiguous(Majors majors) { return (majors & (majors - 1)) == 0 ? majors : 0; }

/// The one major under which the library's file is called `name`; else empty.
Majors major_named(const LibrarySpec& spec, const std::string& name) {
  Majors majors = 0;
  for (const Files& files : spec.files) {
    if (!name.empty() && platform::same_file_name(name, platform::file_name(files))) {
      majors |= only(files.cuda_major);
    }
  }
  return unless_ambiguous(majors);
}

bool wheel_is_installed(const std::string& site, const Files& files) {
  std::string name = files.package;
  name = name.substr(0, name.find_first_of("=<>~[ "));
  std::replace(name.begin(), name.end(), '-', '_');
  return !expand(site, name + "-*.dist-info").empty();
}

int oldest_supported() { return highest(majors_of_build() & ~(majors_of_build() - 1)); }

/// Reads each file once, since several steps may lead to one folder.
class MajorReader {
 public:
  Majors majors_of(const LibrarySpec& spec, const std::string& path) {
    const auto [folder, is_new_folder] = real_folders_.try_emplace(parent(path));
    if (is_new_folder) folder->second = real_path(folder->first);
    const auto [file, is_new] = majors_.try_emplace({&spec, folder->second, base_name(path)});
    if (is_new) file->second = majors_of_file(spec, path, inspect_binary(path));
    return file->second;
  }

 private:
  std::map<std::string, std::string> real_folders_;
  std::map<std::tuple<const LibrarySpec*, std::string, std::string>, Majors> majors_;
};

/// It may leave out those that are `known`, which saves reading most files.
Majors majors_offered_by(Step step, Span<const LibrarySpec*> libraries, Majors known,
                         MajorReader& reader) {
  const std::vector<Install> installs = installs_of(step, libraries);
  Majors offered = 0;
  for (const LibrarySpec* spec : libraries) {
    for (const Found& file : files_in(step, installs, *spec)) {
      if ((major_named(*spec, base_name(file.path)) & known) != 0) continue;
      offered |= reader.majors_of(*spec, file.path);
    }
  }
  return offered & majors_of_build();
}

/// The installed majors: in the order of the search, and within a step the highest first. It ends
/// where a later one could never be chosen. If none is installed, all are listed.
std::vector<int> candidate_majors() {
  std::vector<int> candidates;
  Majors listed = 0;
  const auto add = [&](Majors majors) {
    while (const int major = highest(majors & ~listed)) {
      candidates.push_back(major);
      listed |= only(major);
    }
  };
  std::vector<Step> steps = search_steps();
  // A library that is installed on its own says little about where the rest of CUDA is.
  std::stable_partition(steps.begin(), steps.end(), [](Step step) {
    return step != Step::own_root && step != Step::own_default;
  });
  MajorReader reader;
  const auto ask = [&](Span<const LibrarySpec*> libraries) {
    for (const Step step : steps) {
      // The other major would refuse a named file, and be mixed with a loaded one.
      const bool binding = step == Step::named_file || step == Step::loaded;
      const auto deciding = step == Step::named_file ? catalog() : libraries;
      const Majors offered = majors_offered_by(step, deciding, binding ? 0 : listed, reader);
      add(offered);
      if ((binding && offered != 0) || (offered & only(oldest_supported())) != 0) break;
    }
  };
  std::vector<const LibrarySpec*> all(catalog().begin(), catalog().end());
  const auto is_basic = [](const LibrarySpec* spec) { return !spec->add_on; };
  const std::size_t basic = std::stable_partition(all.begin(), all.end(), is_basic) - all.begin();
  ask({all.data(), basic});
  if (candidates.empty()) ask({all.data() + basic, all.size() - basic});
  if (candidates.empty()) add(majors_of_build());
  return candidates;
}

int requested_major(const std::string& text) {
  std::string choices;
  for (const int major : supported_majors()) {
    if (text == std::to_string(major)) return major;
    choices += (choices.empty() ? "" : " or ") + std::to_string(major);
  }
  throw LibraryNotFound("CUDALIB_CUDA_MAJOR is \"" + text + "\", but must be " + choices);
}

}  // namespace

int highest(Majors majors) {
  int major = 0;
  while ((majors >>= 1U) != 0) ++major;
  return major;
}

std::vector<int> supported_majors() {
  std::vector<int> majors;
  for (int major = 1; major <= highest(majors_of_build()); ++major) {
    if ((majors_of_build() & only(major)) != 0) majors.push_back(major);
  }
  return majors;
}

const Files* files_for(const LibrarySpec& spec, int major) {
  for (const Files& files : spec.files) {
    if (files.cuda_major == major && *platform::file_name(files) != '\0') return &files;
  }
  return nullptr;
}

bool serves_all_majors(const LibrarySpec& spec) {
  return !spec.files.empty() &&
         std::all_of(spec.files.begin(), spec.files.end(), [&](const Files& files) {
           return *files.package == '\0' && std::string_view(platform::file_name(files)) ==
                                                platform::file_name(spec.files[0]);
         });
}

Majors stated_majors(const LibrarySpec& spec, const std::string& path, const Binary& binary) {
  for (const std::string& name : {binary.own_name, base_name(path)}) {
    if (const Majors named = major_named(spec, name)) return named;
  }
  Majors majors = 0;
  for (const LibrarySpec* other : catalog()) {
    for (const std::string& name : binary.needed) majors |= major_named(*other, name);
  }
  return majors;
}

Majors surrounding_majors(const LibrarySpec& spec, const std::string& path) {
  if (const std::string real = real_path(path); real != path) {
    if (const Majors behind_link = surrounding_majors(spec, real)) return behind_link;
  }
  Majors by_folder = 0;
  Majors by_package = 0;
  for (const Files& files : spec.files) {
    const std::string site = wheel_site(path, files);
    if (site.empty()) continue;
    by_folder |= only(files.cuda_major);
    if (wheel_is_installed(site, files)) by_package |= only(files.cuda_major);
  }
  // The wheels of some libraries use one folder for both majors.
  if (by_folder != 0) return unless_ambiguous(by_folder) != 0 ? by_folder : by_package;

  Majors neighbours = 0;
  for (const LibrarySpec* other : catalog()) {
    if (other->add_on) continue;
    for (const Files& files : other->files) {
      const Majors named = major_named(*other, platform::file_name(files));
      if (named != 0 && is_file(join(parent(path), platform::file_name(files))))
        neighbours |= named;
    }
  }
  return neighbours;
}

Majors majors_of_file(const LibrarySpec& spec, const std::string& path, const Binary& binary) {
  if (!binary.problem.empty() || serves_all_majors(spec)) return 0;
  const Majors stated = stated_majors(spec, path, binary);
  return stated != 0 ? stated : surrounding_majors(spec, path);
}

int propose_major() {
  if (const int fixed = fixed_cuda_major()) return fixed;
  const std::string requested = environment("CUDALIB_CUDA_MAJOR").value_or("any");
  if (requested != "any") return requested_major(requested);
  const std::vector<int> candidates = candidate_majors();
  const int newest = candidates.size() > 1 ? newest_major_of_driver() : 0;
  for (const int major : candidates) {
    if (major <= newest) return major;
  }
  return candidates.front();
}

int newest_major_of_driver() {
  const LibrarySpec* driver = driver_spec();
  if (driver == nullptr) return 0;
  try {
    const int newest = open_library(*driver).version() / 1000;
    return files_for(*driver, newest) != nullptr || newest > highest(majors_of_build()) ? newest
                                                                                        : 0;
  } catch (const LibraryNotFound&) {
    return 0;
  }
}

int fix_major(int major) noexcept {
  int fixed = fixed_cuda_major();
  return fixed == 0 && fixed_major.compare_exchange_strong(fixed, major) ? major : fixed;
}

int fixed_cuda_major() noexcept {
  const Majors sole = unless_ambiguous(majors_of_build());
  return sole != 0 ? highest(sole) : fixed_major.load();
}

std::string how_to_use_major(int major) {
  const std::string number = std::to_string(major);
  if ((majors_of_build() & only(major)) != 0) {
    return "To use CUDA " + number + ", start the program with CUDALIB_CUDA_MAJOR=" + number + ".";
  }
  return "To use CUDA " + number + ", build with -DCUDALIB_CUDA_MAJOR=" + number + ".";
}

}  // namespace cudalib::detail

int cudalib::cuda_major() { return detail::fix_major(detail::propose_major()); }
