// Finds the files that a text names for the preprocessor. Conditions, comments and strings are not
// interpreted, so it may find too many, which costs a compilation at worst, but never too few.
#include <algorithm>
#include <cctype>

#include "compute/kernel/program.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr const char* blanks = " \t\v\f\r";

std::string_view trim_end(std::string_view text, const char* these = blanks) {
  return text.substr(0, text.find_last_not_of(these) + 1);
}

bool starts_with_word(std::string_view text) {
  return !text.empty() &&
         (text[0] == '_' || std::isalnum(static_cast<unsigned char>(text[0])) != 0);
}

/// Joins each line that ends in `backslash` to the next.
std::string splice_lines(std::string_view text, std::string_view backslash) {
  std::string joined;
  for (auto at = text.find(backslash); at != text.npos; at = text.find(backslash)) {
    const std::size_t after = at + backslash.size();
    const std::size_t end = text.find_first_not_of(blanks, after);
    const bool splices = end != text.npos && text[end] == '\n';
    joined.append(text.substr(0, splices ? at : after));
    text.remove_prefix(splices ? end + 1 : after);
  }
  return joined.append(text);
}

/// What follows the `fillers` and comments at the start of `text`.
std::string_view skip(std::string_view text, const char* fillers) {
  while (true) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(fillers)));
    const std::size_t end = starts_with(text, "/*") ? text.find("*/", 2) : text.npos;
    if (end == text.npos) return text;
    text.remove_prefix(end + 2);
  }
}

/// Whether a word after `before` may be a directive's. A comment may hide the '#'.
bool opens_directive(std::string_view before) {
  before = trim_end(before);
  return ends_with(before, "#") || ends_with(before, "%:") || ends_with(before, "?\?=") ||
         ends_with(before, "*/");
}

/// Whether the word after `before` is only tested for being defined.
bool tests_definition(std::string_view before) {
  before = trim_end(before, " \t(");
  return ends_with(before, "defined") || ends_with(before, "ifdef") || ends_with(before, "ifndef");
}

std::optional<Include> header_name(std::string_view text) {
  const bool quoted = starts_with(text, "\"");
  if (!quoted && !starts_with(text, "<")) return std::nullopt;
  const std::size_t close = text.find_first_of(quoted ? "\"\n" : ">\n", 1);
  return Include{std::string(text.substr(1, close - 1)), quoted};
}

/// Any of the names in the macros of `text`.
void add_macro_values(std::string_view text, std::vector<Include>& includes) {
  constexpr std::string_view keyword = "define";
  for (auto at = text.find(keyword); at != text.npos; at = text.find(keyword, at + 1)) {
    if (!opens_directive(text.substr(0, at))) continue;
    const std::string_view line = text.substr(at, text.find('\n', at) - at);
    const std::size_t open = std::min(line.size(), line.find_first_of("\"<"));
    if (std::optional<Include> named = header_name(line.substr(open))) includes.push_back(*named);
  }
}

}  // namespace

Directives read_directives(std::string_view written) {
  constexpr std::string_view keyword = "include";
  constexpr std::string_view probe_prefix = "__has_";
  constexpr std::string_view next_suffix = "_next";
  const std::string spliced = splice_lines(splice_lines(written, "\\"), "?\?/");
  const std::string_view text = spliced;
  Directives found;
  for (auto at = text.find(keyword); at != text.npos; at = text.find(keyword, at + 1)) {
    std::string_view before = text.substr(0, at);
    std::string_view after = text.substr(at + keyword.size());
    if (starts_with(after, next_suffix)) after.remove_prefix(next_suffix.size());
    const bool probe = ends_with(before, probe_prefix);
    if (probe) before.remove_suffix(probe_prefix.size());
    if (starts_with_word(after) || (probe ? tests_definition(before) : !opens_directive(before))) {
      continue;
    }
    const std::optional<Include> named = header_name(skip(after, " \t\v\f\r\n("));
    if (named) found.includes.push_back(*named);
    found.computed = found.computed || !named;
  }
  add_macro_values(text, found.macro_values);
  return found;
}

}  // namespace cudalib::compute::detail
