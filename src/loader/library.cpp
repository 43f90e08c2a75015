// The public face of the loader: get_lib, available, device_count and Library.
#include "base/platform.hpp"
#include "loader/loader.hpp"
#include "loader/registry.hpp"
#include "loader/search.hpp"

namespace cudalib {
namespace {

int joined(const int* parts) {
  return parts != nullptr ? 10000 * parts[0] + 100 * parts[1] + parts[2] : 0;
}

int ask_version(detail::VersionStyle style, void* function) {
  using detail::VersionStyle;
  int version = 0;
  int part = 0;
  int parts[16] = {};  // an output may be a struct that starts with the version
  switch (style) {
    case VersionStyle::output:
      return reinterpret_cast<int (*)(int*)>(function)(parts) == 0 ? parts[0] : 0;
    case VersionStyle::parts:
      reinterpret_cast<void (*)(int*, int*, int*)>(function)(&parts[0], &parts[1], &parts[2]);
      return joined(parts);
    case VersionStyle::returned_parts:
      return joined(reinterpret_cast<const int* (*)()>(function)());
    case VersionStyle::returned:
      return static_cast<int>(reinterpret_cast<std::size_t (*)()>(function)());
    case VersionStyle::major_minor:
      if (reinterpret_cast<int (*)(int*, int*)>(function)(&version, &part) != 0) return 0;
      return 1000 * version + 10 * part;
    case VersionStyle::property:
      for (int property = 0; property < 3; ++property) {
        if (reinterpret_cast<int (*)(int, int*)>(function)(property, &part) != 0) return 0;
        version = 100 * version + part;
      }
      return version;
    case VersionStyle::none:
      break;
  }
  return 0;
}

int count_devices() {
  const detail::LibrarySpec* spec = detail::driver_spec();
  if (spec == nullptr) throw Error("this build of cudalib has no driver library");
  const Library& library = detail::open_library(*spec);
  const detail::DriverSpec& driver = spec->driver;
  if (const int status =
          reinterpret_cast<int (*)(unsigned)>(library.symbol(driver.init_symbol))(0)) {
    detail::throw_status(spec->name, status, driver.init_symbol);
  }
  int count = 0;
  if (const int status =
          reinterpret_cast<int (*)(int*)>(library.symbol(driver.count_symbol))(&count)) {
    detail::throw_status(spec->name, status, driver.count_symbol);
  }
  return count;
}

}  // namespace

Library::Library(const detail::LibrarySpec& spec, void* handle, std::string path,
                 std::string found_by)
    : spec_(spec), handle_(handle), path_(std::move(path)), found_by_(std::move(found_by)) {}

std::string_view Library::name() const noexcept { return spec_.name; }

int Library::version() const noexcept {
  void* function = detail::platform::find_symbol(handle_, spec_.version_symbol);
  return function != nullptr ? ask_version(spec_.version_style, function) : 0;
}

bool Library::has(const std::string& symbol) const noexcept {
  return symbol.find('\0') == std::string::npos &&
         detail::platform::find_symbol(handle_, symbol.c_str()) != nullptr;
}

void* Library::symbol(const std::string& symbol) const {
  if (!has(symbol)) detail::refuse_symbol(*this, symbol, nullptr);
  return detail::platform::find_symbol(handle_, symbol.c_str());
}

void detail::refuse_symbol(const Library& library, const std::string& symbol, const char* need) {
  const int number = library.version();
  const std::string name(library.name());
  throw SymbolNotFound(symbol + " is not in " + library.path() + " (version " +
                           (number != 0 ? std::to_string(number) : "unknown") + "); it " +
                           (need != nullptr ? need : "may need a newer release of " + name),
                       0, {}, name);
}

Library& detail::open_library(const LibrarySpec& spec) {
  if (Library* library = opened(spec)) return *library;
  try {
    return search(spec);
  } catch (const LibraryNotFound& error) {
    record_failure(spec, error.what());
    throw;
  }
}

Library& detail::open_library_for_call(const LibrarySpec& spec) {
  if (const char* reason = opened(spec) == nullptr ? recent_failure(spec) : nullptr) {
    throw LibraryNotFound(reason, 0, {}, spec.name);
  }
  return open_library(spec);
}

Library& get_lib(std::string_view name) {
  if (const detail::LibrarySpec* spec = detail::find_spec(name)) return detail::open_library(*spec);
  std::string known;
  for (const detail::LibrarySpec* spec : detail::known_libraries()) {
    known.append(known.empty() ? "" : ", ").append(spec->name);
  }
  throw LibraryNotFound("cudalib knows no library named \"" + std::string(name) +
                        "\". It knows: " + known);
}

bool available(std::string_view name) noexcept {
  try {
    get_lib(name);
    return true;
  } catch (const std::exception& error) {
    detail::set_last_error(error.what());
    return false;
  }
}

int device_count() noexcept {
  try {
    return count_devices();
  } catch (const std::exception& error) {
    detail::set_last_error(error.what());
    return 0;
  }
}

}  // namespace cudalib
