#include "loader/specs.hpp"

#include <algorithm>
#include <atomic>

#include "base/platform.hpp"

namespace cudalib::detail {
namespace {

struct Added {
  const LibrarySpec& spec;
  const LibrarySpec& original;
  const Added* earlier;
};

std::atomic<const Added*> last_added{nullptr};

template <class T, class Equal>
bool same_items(Span<T> a, Span<T> b, Equal equal) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), equal);
}

bool same_search(const LibrarySpec& a, const LibrarySpec& b) {
  const auto same_text = [](std::string_view x, std::string_view y) { return x == y; };
  const auto same_file = [&](const Files& x, const Files& y) {
    return x.cuda_major == y.cuda_major &&
           same_text(platform::file_name(x), platform::file_name(y));
  };
  return same_items(a.files, b.files, same_file) &&
         same_items(a.preferred_folders, b.preferred_folders, same_text);
}

}  // namespace

void add_library(const LibrarySpec& spec) {
  const LibrarySpec* const known = find_spec(spec.name);
  const bool is_same = known != nullptr && same_search(*known, spec);
  auto* const added = new Added{spec, is_same ? *original_of(known) : spec, last_added.load()};
  while (!last_added.compare_exchange_weak(added->earlier, added)) {
  }
}

const LibrarySpec* find_spec(std::string_view name) noexcept {
  for (const Added* added = last_added.load(); added != nullptr; added = added->earlier) {
    if (name == added->spec.name) return &added->spec;
  }
  for (const LibrarySpec* spec : catalog()) {
    if (name == spec->name) return spec;
  }
  return nullptr;
}

std::vector<const LibrarySpec*> known_libraries() {
  std::vector<const LibrarySpec*> known;
  const auto add = [&](const LibrarySpec& spec) {
    const LibrarySpec* const current = find_spec(spec.name);
    if (std::find(known.begin(), known.end(), current) == known.end()) known.push_back(current);
  };
  for (const LibrarySpec* spec : catalog()) add(*spec);
  for (const Added* added = last_added.load(); added != nullptr; added = added->earlier) {
    add(added->spec);
  }
  return known;
}

const LibrarySpec* original_of(const LibrarySpec* spec) noexcept {
  for (const Added* added = last_added.load(); added != nullptr; added = added->earlier) {
    if (&added->spec == spec) return &added->original;
  }
  return spec;
}

const LibrarySpec* driver_spec() noexcept {
  for (const LibrarySpec* spec : catalog()) {
    if (*spec->driver.init_symbol != '\0') return spec;
  }
  return nullptr;
}

}  // namespace cudalib::detail
