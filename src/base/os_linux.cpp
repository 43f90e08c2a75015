#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/files.hpp"
#include "base/os.hpp"
#include "base/platform.hpp"

namespace cudalib::detail {

std::optional<std::string> environment(const std::string& name) {
  // A set-user-ID program must not load what its caller names.
  const char* value = secure_getenv(name.c_str());
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

bool has_privileges() noexcept { return getauxval(AT_SECURE) != 0; }

void set_environment(const std::string& name, const std::optional<std::string>& value) {
  value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
}

bool is_forked_copy() {
  constexpr unsigned forked_without_exec = 0x40;  // among the flags of proc_pid_stat(5)
  char line[512] = {};
  if (std::FILE* file = std::fopen("/proc/self/stat", "re")) {
    line[std::fread(line, 1, sizeof line - 1, file)] = '\0';
    std::fclose(file);
  }
  const char* field = std::strrchr(line, ')');
  for (int skipped = 0; skipped < 7 && field != nullptr; ++skipped) {
    field = std::strchr(field + 1, ' ');
  }
  return field != nullptr && (std::strtoul(field, nullptr, 10) & forked_without_exec) != 0;
}

std::uint64_t process_id() noexcept { return static_cast<std::uint64_t>(getpid()); }

std::uint64_t thread_id() noexcept { return static_cast<std::uint64_t>(syscall(SYS_gettid)); }

void skip_exit_handlers() {
  on_exit(
      [](int status, void*) {
        std::fflush(nullptr);
        _exit(status);
      },
      nullptr);
}

std::FILE* create_new_file(const std::string& path) { return std::fopen(path.c_str(), "wxe"); }

std::optional<std::string> user_cache_folder() {
  if (auto cache = environment("XDG_CACHE_HOME"); cache && is_absolute(*cache)) return cache;
  if (const auto home = environment("HOME")) return join(*home, ".cache");
  return std::nullopt;
}

NativeText to_native(const std::string& text) { return text; }
std::string from_native(const NativeText& text) { return text; }

namespace platform {
namespace {

constexpr const char* wheel_folders[] = {"lib"};
constexpr const char* site_folders[] = {"lib/python3*/site-packages"};
constexpr const char* conda_folders[] = {"lib", "targets/*/lib"};
constexpr const char* toolkit_folders[] = {"lib64", "lib",     "targets/*/lib",
                                           "bin",   "bin/x64", "bin/arm64"};

/// This binary's run paths, LD_LIBRARY_PATH as it was at the start, and the system's folders.
std::vector<std::string> search_path() {
#ifdef __GLIBC__
  Dl_info ignored;
  void* self = nullptr;
  Dl_serinfo size;
  if (dladdr1(wheel_folders, &ignored, &self, RTLD_DL_LINKMAP) == 0 ||
      dlinfo(self, RTLD_DI_SERINFOSIZE, &size) != 0) {
    return {};
  }
  std::vector<Dl_serinfo> buffer(size.dls_size / sizeof size + 1, size);
  if (dlinfo(self, RTLD_DI_SERINFO, buffer.data()) != 0) return {};
  const Dl_serpath* paths = buffer[0].dls_serpath;
  std::vector<std::string> folders(size.dls_cnt);
  for (std::size_t i = 0; i < folders.size(); ++i) folders[i] = paths[i].dls_name;
  return folders;
#else
  return {"/lib", "/usr/local/lib", "/usr/lib"};
#endif
}

/// The folders that ldconfig's cache has for any of `names`, in its order of preference.
std::vector<std::string> cached_folders(const std::vector<std::string>& names) {
  struct Header {
    char magic[20];
    std::uint32_t count;
    char unused[24];
  } header{};
  struct Entry {
    std::uint32_t flags, name, path;
    char unused[12];
  } entry{};
  constexpr std::uint32_t is_64_bit = 0xff00;

  std::string cache = InputFile("/etc/ld.so.cache").bytes(0, std::size_t{1} << 24U);
  cache.erase(0, cache.find("glibc-ld.so.cache1.1"));  // an older format may come first
  if (cache.size() < sizeof header) return {};
  std::memcpy(&header, cache.data(), sizeof header);
  if (sizeof header + header.count * sizeof entry > cache.size()) return {};
  std::vector<std::string> folders;
  for (std::size_t i = 0; i < header.count; ++i) {
    std::memcpy(&entry, &cache[sizeof header + i * sizeof entry], sizeof entry);
    if ((entry.flags & is_64_bit) != 0 && std::max(entry.name, entry.path) < cache.size() &&
        std::count(names.begin(), names.end(), std::string_view(&cache[entry.name])) != 0) {
      folders.push_back(parent(&cache[entry.path]));
    }
  }
  return folders;
}

/// ThreadSanitizer can't see the lock under which another thread's dlopen filled the link_map.
__attribute__((no_sanitize("thread"))) const void* address_in(void* handle) {
  link_map* map = nullptr;
  return dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map)) == 0 ? map->l_ld : nullptr;
}

}  // namespace

constexpr Layout layout{':', wheel_folders, site_folders, conda_folders, toolkit_folders};

void* open(const std::string& file, std::string& problem) {
  void* handle = dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
  if (handle == nullptr) {
    const char* error = dlerror();
    problem = error != nullptr ? error : "can't be loaded";
    if (problem.rfind(file + ": ", 0) == 0) problem.erase(0, file.size() + 2);
  }
  return handle;
}

void* open_if_loaded(const std::string& name) {
  return dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL | RTLD_NOLOAD);
}

void close(void* handle) noexcept { dlclose(handle); }

void* find_symbol(void* handle, const char* name) noexcept { return dlsym(handle, name); }

std::string path_of(void* handle) {
  const void* const inside = address_in(handle);
  Dl_info info;
  return inside != nullptr && dladdr(inside, &info) != 0 ? absolute(info.dli_fname) : std::string();
}

bool is_loaded(const char* name) noexcept {
  const auto matches = [](dl_phdr_info* info, std::size_t, void* wanted) -> int {
    const char* slash = std::strrchr(info->dlpi_name, '/');
    return slash != nullptr && std::strcmp(slash + 1, static_cast<const char*>(wanted)) == 0;
  };
  return dl_iterate_phdr(matches, const_cast<char*>(name)) != 0;
}

const char* file_name(const Files& files) noexcept { return files.linux_name; }

std::string link_name(const std::string& name) { return name.substr(0, name.find(".so")) + ".so"; }

bool same_file_name(const std::string& a, const std::string& b) noexcept { return a == b; }

std::vector<std::string> loader_folders(const std::vector<std::string>& names) {
  std::vector<std::string> folders = search_path();
  // The OS loader consults its cache just before the system's folders, which start with /lib.
  const auto is_system = [](const std::string& folder) { return folder.rfind("/lib", 0) == 0; };
  std::vector<std::string> between = folders_in("LD_LIBRARY_PATH");
  for (std::string& folder : cached_folders(names)) between.push_back(std::move(folder));
  folders.insert(std::find_if(folders.begin(), folders.end(), is_system), between.begin(),
                 between.end());
  return folders;
}

std::vector<std::string> executable_prefixes() {
  std::vector<std::string> prefixes;
  if (has_privileges()) return prefixes;
  // A virtual environment's python is a link, so the name that it was started by comes first.
  const char* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
  for (const std::string& program :
       {std::string(started_as != nullptr ? started_as : ""), real_path("/proc/self/exe")}) {
    const std::string folder = parent(program);
    if (is_absolute(folder) && base_name(folder) == "bin") prefixes.push_back(parent(folder));
  }
  return prefixes;
}

std::vector<std::string> default_toolkits() {
  return {"/usr/local/cuda", "/usr/local/cuda-*", "/opt/cuda"};
}

}  // namespace platform
}  // namespace cudalib::detail
