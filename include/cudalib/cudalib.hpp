// Finding CUDA libraries at run time, and turning their statuses into exceptions.
#pragma once

#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <cudalib/detail/status_types.hpp>

namespace cudalib {

namespace detail {
struct LibrarySpec;
}

/// The base of everything that cudalib throws.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, int status = 0, std::string name = {},
                 std::string library = {}, std::string function = {})
      : std::runtime_error(message),
        status_(status),
        name_(std::move(name)),
        library_(std::move(library)),
        function_(std::move(function)) {}

  /// The library's status, or 0 where the failure had none.
  int status() const noexcept { return status_; }
  /// The status's enumerator, such as "CUBLAS_STATUS_INVALID_VALUE".
  const std::string& name() const noexcept { return name_; }
  /// The `get_lib` name of the library that the status belongs to.
  const std::string& library() const noexcept { return library_; }
  /// The function that failed, where `check` was told.
  const std::string& function() const noexcept { return function_; }

 private:
  int status_;
  std::string name_;
  std::string library_;
  std::string function_;
};

/// The message lists every file tried, and ends with the command that installs the library.
class LibraryNotFound : public Error {
 public:
  using Error::Error;
};

/// The message names the symbol, the file and the file's version.
class SymbolNotFound : public Error {
 public:
  using Error::Error;
};

/// An open library. It stays open until the process ends.
class Library {
 public:
  Library(const detail::LibrarySpec& spec, void* handle, std::string path, std::string found_by);
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

  std::string_view name() const noexcept;
  /// The absolute path of the file, in UTF-8.
  const std::string& path() const noexcept { return path_; }
  /// The search step that found the file, such as "CUDALIB_PATH".
  const std::string& found_by() const noexcept { return found_by_; }
  /// The version in the library's own encoding, or 0 where it has no version function.
  int version() const noexcept;
  bool has(const std::string& symbol) const noexcept;
  /// Throws SymbolNotFound.
  void* symbol(const std::string& symbol) const;
  /// What dlopen or LoadLibrary returned.
  void* native_handle() const noexcept { return handle_; }

 private:
  const detail::LibrarySpec& spec_;
  void* handle_;
  std::string path_;
  std::string found_by_;
};

/// Finds and opens a library on first use. Throws LibraryNotFound.
Library& get_lib(std::string_view name);

/// Whether the library's file loads, which it does without a GPU.
bool available(std::string_view name) noexcept;

/// The number of usable GPUs; 0 without a driver.
int device_count() noexcept;

/// The number of GPUs that CUDA_VISIBLE_DEVICES leaves, by NVML; 0 without it. It doesn't start
/// CUDA, so a process may still fork.
int visible_device_count() noexcept;

/// The CUDA major whose libraries this binary loads.
int cuda_major();

/// Why this thread's last stub, `available` or `device_count` failed; empty if none has.
std::string last_error();

namespace detail {
[[noreturn]] void throw_status(const char* library, int status, const char* function);
/// The same, unless the status is a warning.
void throw_if_failure(const char* library, int status, const char* function);

template <class Status>
int code_of(Status status) noexcept {
  int code = 0;
  if constexpr (std::is_class_v<Status>) {
    std::memcpy(&code, &status, sizeof code);  // its first field
  } else {
    code = static_cast<int>(status);
  }
  return code;
}
}  // namespace detail

/// Throws Error unless `status` is success or a warning. `function` names the call in the message.
template <class Status>
void check(Status status, const char* function = nullptr) {
  const int code = detail::code_of(status);
  if (code != 0) detail::throw_if_failure(detail::status_library(status), code, function);
}

}  // namespace cudalib
