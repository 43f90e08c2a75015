// The little that other parts need from the operating system. All text is UTF-8.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

namespace cudalib::detail {

/// An environment variable. One that is set to nothing counts as unset.
std::optional<std::string> environment(const std::string& name);

/// Whether the program is set-user-ID, or the like.
bool has_privileges() noexcept;

/// Sets an environment variable, or removes it.
void set_environment(const std::string& name, const std::optional<std::string>& value);

/// Whether this process came of a fork, and has not become another program since.
bool is_forked_copy();

std::uint64_t process_id() noexcept;

/// The OS's own number for this thread, as debuggers and profilers show it.
std::uint64_t thread_id() noexcept;

/// Makes exit() flush C's streams and end the process, without the handlers registered so far.
void skip_exit_handlers();

/// Creates a file to write bytes to, unless it exists. Null, with errno set, on failure.
std::FILE* create_new_file(const std::string& path);

/// Where this user's programs keep caches, such as ~/.cache. It may not exist yet.
std::optional<std::string> user_cache_folder();

#ifdef _WIN32
using NativeText = std::wstring;
#else
using NativeText = std::string;
#endif

/// Text as the OS takes it, and so as std::filesystem::path does.
NativeText to_native(const std::string& text);
std::string from_native(const NativeText& text);

}  // namespace cudalib::detail
