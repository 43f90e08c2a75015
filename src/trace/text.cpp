#include "trace/text.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <memory>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

#include <cudalib/trace.hpp>

namespace cudalib::trace {
namespace {

template <class Number, class... Base>
std::string digits(Number number, Base... base) {
  char text[32];
  return {text, std::to_chars(std::begin(text), std::end(text), number, base...).ptr};
}

struct Show {
  std::string operator()(std::monostate) const { return "{...}"; }
  std::string operator()(bool value) const { return value ? "true" : "false"; }
  std::string operator()(const std::string& text) const { return quote(text); }
  std::string operator()(Address address) const { return "0x" + digits(address.value, 16); }
  std::string operator()(Enumerator enumerator) const {
    return enumerator.name.empty() ? digits(enumerator.value) : std::string(enumerator.name);
  }
  template <class Number>
  std::string operator()(Number number) const {
    return digits(number);
  }
};

}  // namespace

std::string fixed(long long value, std::size_t decimals) {
  std::string text = digits(value);
  if (text.size() <= decimals) text.insert(0, decimals + 1 - text.size(), '0');
  return text.insert(text.size() - decimals, ".");
}

std::string duration_text(std::chrono::nanoseconds duration) {
  const long long count = duration.count();
  if (count < 1'000) return digits(count) + " ns";
  if (count < 1'000'000) return fixed((count + 5) / 10, 2) + " us";
  if (count < 1'000'000'000) return fixed((count + 5'000) / 10'000, 2) + " ms";
  return fixed((count + 5'000'000) / 10'000'000, 2) + " s";
}

std::string size_text(double bytes) {
  if (bytes < 1000) return digits(std::llround(bytes)) + " B";
  const char* prefix = "kMGTP";
  while ((bytes /= 1000) >= 999.95 && prefix[1] != '\0') ++prefix;
  return fixed(std::llround(bytes * 10), 1) + ' ' + *prefix + 'B';
}

std::string quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : text) {
    const auto code = static_cast<unsigned char>(character);
    if (character == '"' || character == '\\') {
      quoted += {'\\', character};
    } else if (character == '\n') {
      quoted += "\\n";
    } else if (code < 0x20 || code == 0x7F) {
      quoted += (code < 0x10 ? "\\u000" : "\\u00") + digits(code, 16);
    } else {
      quoted += character;
    }
  }
  return quoted + '"';
}

std::string demangle(const std::string& symbol) {
#if __has_include(<cxxabi.h>)
  // Without the prefix, a kernel named "f" would be taken for the type float.
  if (symbol.compare(0, 2, "_Z") == 0) {
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
    if (name) return name.get();
  }
#endif
  return symbol;
}

std::string to_string(const Value& value) { return std::visit(Show{}, value); }

std::string to_string(const Call& call) {
  std::string line(call.function);
  line += '(';
  for (const Argument& argument : call.arguments) {
    if (&argument != call.arguments.data()) line += ", ";
    line.append(argument.name).append("=").append(to_string(argument.value));
  }
  line += ')';
  if (!std::holds_alternative<std::monostate>(call.result)) line += " = " + to_string(call.result);
  return line + " <" + duration_text(call.duration) + ">";
}

}  // namespace cudalib::trace
