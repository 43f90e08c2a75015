// Records as text for people.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace cudalib::trace {

/// `value` / 10^`decimals`, whatever the locale: fixed(1250, 2) is "12.50".
std::string fixed(long long value, std::size_t decimals);

/// "850 ns", "12.5 us", "3.2 s".
std::string duration_text(std::chrono::nanoseconds duration);

/// "512 B", "12.5 MB", "3.2 TB".
std::string size_text(double bytes);

/// `text` as a JSON string, which also keeps it on one line.
std::string quote(std::string_view text);

/// A kernel's name as it stands in its source, where the compiler can tell.
std::string demangle(const std::string& symbol);

}  // namespace cudalib::trace
