#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <cstring>

#include "base/files.hpp"
#include "base/os.hpp"
#include "base/platform.hpp"

namespace cudalib::detail {
namespace {

/// No path or environment variable is longer.
constexpr DWORD longest_text = 32768;

/// Calls `fill(buffer, size)`, which returns the length that it wrote.
template <class Fill>
std::string read_text(Fill fill) {
  std::wstring text(longest_text, L'\0');
  const DWORD length = fill(text.data(), longest_text);
  text.resize(length < longest_text ? length : 0);
  return from_native(text);
}

std::string describe_error(DWORD code) {
  std::string text = read_text([&](wchar_t* buffer, DWORD size) {
    return FormatMessageW(
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
        nullptr, code, 0, buffer, size / 2, nullptr);
  });
  text.erase(text.find_last_not_of(" .\r\n") + 1);
  return text + " (Windows error " + std::to_string(code) + ")";
}

}  // namespace

std::optional<std::string> environment(const std::string& name) {
  std::string value = read_text([&](wchar_t* buffer, DWORD size) {
    return GetEnvironmentVariableW(to_native(name).c_str(), buffer, size);
  });
  if (value.empty()) return std::nullopt;
  return value;
}

bool has_privileges() noexcept { return false; }

std::uint64_t process_id() noexcept { return GetCurrentProcessId(); }

void set_environment(const std::string& name, const std::optional<std::string>& value) {
  _wputenv_s(to_native(name).c_str(), to_native(value.value_or("")).c_str());
}

bool is_forked_copy() { return false; }

std::uint64_t thread_id() noexcept { return GetCurrentThreadId(); }

void skip_exit_handlers() {}  // only a forked child needs it

std::FILE* create_new_file(const std::string& path) {
  // The mode "x" is unknown to the older of MinGW's C libraries.
  const int file = _wopen(to_native(path).c_str(),
                          _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IWRITE);
  return file < 0 ? nullptr : _fdopen(file, "wb");
}

std::optional<std::string> user_cache_folder() { return environment("LOCALAPPDATA"); }

NativeText to_native(const std::string& text) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string from_native(const NativeText& text) {
  const int size = static_cast<int>(text.size());
  std::string narrow(3 * text.size(), '\0');
  narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, narrow.data(), 3 * size, nullptr,
                                    nullptr));
  return narrow;
}

namespace platform {
namespace {

constexpr const char* wheel_folders[] = {"bin/x86_64", "bin/arm64", "bin"};
constexpr const char* site_folders[] = {"Lib/site-packages"};
constexpr const char* conda_folders[] = {"Library/bin", "Library/bin/x64", "Library/bin/arm64",
                                         "bin"};
constexpr const char* toolkit_folders[] = {"bin",   "bin/x64", "bin/arm64",
                                           "lib64", "lib",     "targets/*/lib"};

}  // namespace

constexpr Layout layout{';', wheel_folders, site_folders, conda_folders, toolkit_folders};

void* open(const std::string& file, std::string& problem) {
  // These flags leave out the working folder, where anyone may have put a DLL.
  const DWORD flags =
      LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | (is_absolute(file) ? LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR : 0);
  DWORD error_mode = 0;
  SetThreadErrorMode(SEM_FAILCRITICALERRORS, &error_mode);  // or a bad file opens a dialog
  HMODULE handle = LoadLibraryExW(to_native(file).c_str(), nullptr, flags);
  const DWORD error = GetLastError();
  SetThreadErrorMode(error_mode, nullptr);
  if (handle == nullptr) {
    problem = error == ERROR_MOD_NOT_FOUND && is_absolute(file) ? "a DLL that it needs is missing"
                                                                : describe_error(error);
  }
  return handle;
}

void* open_if_loaded(const std::string& name) {
  HMODULE handle = nullptr;
  return GetModuleHandleExW(0, to_native(name).c_str(), &handle) ? handle : nullptr;
}

void close(void* handle) noexcept { FreeLibrary(static_cast<HMODULE>(handle)); }

void* find_symbol(void* handle, const char* name) noexcept {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle), name));
}

std::string path_of(void* handle) {
  return read_text([&](wchar_t* buffer, DWORD size) {
    return GetModuleFileNameW(static_cast<HMODULE>(handle), buffer, size);
  });
}

bool is_loaded(const char* name) noexcept { return GetModuleHandleA(name) != nullptr; }

const char* file_name(const Files& files) noexcept { return files.windows_name; }

std::string link_name(const std::string& name) { return name; }

bool same_file_name(const std::string& a, const std::string& b) noexcept {
  return _stricmp(a.c_str(), b.c_str()) == 0;
}

std::vector<std::string> loader_folders(const std::vector<std::string>&) {
  std::vector<std::string> folders = folders_in("PATH");
  folders.insert(folders.begin(), {parent(path_of(nullptr)), read_text(GetSystemDirectoryW)});
  return folders;
}

std::vector<std::string> executable_prefixes() {
  // conda has python.exe in the prefix itself, a virtual environment in Scripts.
  const std::string folder = parent(path_of(nullptr));
  if (same_file_name(base_name(folder), "Scripts")) return {parent(folder)};
  return {folder};
}

std::vector<std::string> default_toolkits() {
  const std::string programs = environment("ProgramFiles").value_or("C:\\Program Files");
  return {join(programs, "NVIDIA GPU Computing Toolkit/CUDA/v*")};
}

}  // namespace platform
}  // namespace cudalib::detail
