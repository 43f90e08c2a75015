// Paths, and the text of files.
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "base/os.hpp"
#include "compute/kernel/program.hpp"

namespace fs = std::filesystem;

namespace cudalib::compute::detail {

fs::path expand_home(const std::string& text) {
  fs::path path = to_path(text);
  if (path.empty() || *path.begin() != "~") return path;
  const std::string variable = fs::path::preferred_separator == '/' ? "HOME" : "USERPROFILE";
  const std::optional<std::string> home = cudalib::detail::environment(variable);
  if (!home) {
    throw std::invalid_argument("'" + text + "' is in the home folder, but " + variable +
                                " is not set");
  }
  return to_path(*home + text.substr(1));
}

bool is_file(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_regular_file(path, unreadable);
}

std::optional<fs::path> first_in(const std::vector<fs::path>& folders, const std::string& name) {
  for (const fs::path& folder : folders) {
    if (fs::path file = folder / to_path(name); is_file(file)) return file;
  }
  return std::nullopt;
}

std::optional<std::string> read_file(const fs::path& path) {
  const std::ifstream in(path, std::ios::binary);
  if (!in) return std::nullopt;
  std::ostringstream content;
  content << in.rdbuf();
  return content.str();
}

std::string plain_text(std::string text) {
  if (starts_with(text, "\xEF\xBB\xBF")) text.erase(0, 3);
  for (auto at = text.find('\r'); at != text.npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  return text;
}

}  // namespace cudalib::compute::detail
