#include "loader/survey.hpp"

#include <set>

#include "base/platform.hpp"
#include "loader/installs.hpp"
#include "loader/majors.hpp"
#include "loader/registry.hpp"
#include "loader/rejection.hpp"
#include "loader/search.hpp"

namespace cudalib::detail {
namespace {

bool answers_as_stub(const LibrarySpec& spec, const std::string& path) {
  if (spec.driver.stub_status == 0) return false;
  std::string ignored;
  void* handle = platform::open(path, ignored);
  if (handle == nullptr) return false;
  const bool stub = is_stub(spec, handle);
  platform::close(handle);
  return stub;
}

Copy describe(const LibrarySpec& spec, const Found& file) {
  const Binary binary = inspect_binary(file.path);
  const Majors majors = majors_of_file(spec, file.path, binary);
  const std::string site = install_around(file.path, {}).site;
  return {
      file.path,
      file.found_by,
      site.empty() ? parent(real_path(file.path)) : real_path(site),
      majors == only(highest(majors)) ? highest(majors) : 0,
      in_stubs_folder(file.path) || (binary.problem.empty() && answers_as_stub(spec, file.path)),
      binary.problem};
}

}  // namespace

std::vector<Copy> survey(const LibrarySpec& spec) {
  std::vector<Copy> copies;
  std::set<std::string> seen;
  const auto add = [&](const Found& file) {
    if (seen.insert(real_path(file.path)).second) copies.push_back(describe(spec, file));
  };
  if (const Library* library = opened(spec)) add({library->path(), library->found_by()});
  const LibrarySpec* self[] = {&spec};
  for (const Step step : search_steps()) {
    for (const Found& file : files_in(step, installs_of(step, self), spec)) add(file);
  }
  return copies;
}

}  // namespace cudalib::detail
