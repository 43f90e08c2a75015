// Follows a source's includes, to tell the cache what NVRTC reads, and to hand NVRTC from memory
// what it lacks or would misread.
#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "compute/kernel/program.hpp"

namespace fs = std::filesystem;

namespace cudalib::compute::detail {
namespace {

std::string quoted(const std::string& name) { return '"' + name + '"'; }

/// A file's one name among the headers in memory, which `#pragma once` goes by.
std::string own_name(const fs::path& file) {
  std::error_code unreadable;
  return to_text(fs::weakly_canonical(file.parent_path(), unreadable) / file.filename());
}

std::string respell(const std::string& text, const std::string& name, const std::string& file) {
  std::istringstream in(text);
  std::string changed;
  for (std::string line; std::getline(in, line); changed.append(line).append("\n")) {
    const std::size_t at = line.find(quoted(name));
    if (at != line.npos && !read_directives(line).includes.empty()) {
      line.replace(at + 1, name.size(), file);
    }
  }
  return changed;
}

/// Follows every include to every file that it could mean.
class IncludeScan {
 public:
  explicit IncludeScan(const Request& request) : request_(request) {
    for (const std::string& option : request.options) {
      const std::string value = option.substr(option.find('=') + 1);
      if (starts_with(option, "--pre-include=")) {
        follow({value, true}, {}, request.working_dir, false);
      } else if (starts_with(option, "-D")) {
        scan("#define _ " + value, {}, request.working_dir, false);
      } else if (starts_with(option, "-use-pch") || starts_with(option, "--use-pch")) {
        complete_ = false;
      }
    }
    scan(request.source, {}, request.working_dir, false);
    while (!complete_ && !macro_values_.empty()) {
      const Reference value = macro_values_.back();
      macro_values_.pop_back();
      follow(value.include, value.includer, value.folder, false);
    }
  }

  Input result() && {
    if (complete_ && spellings_.empty()) return {request_.source, {}, false, listing_};
    Input input{request_.source, {}, false, std::nullopt};
    for (const auto& [name, text] : stand_ins()) {
      if (in_include_dirs(name)) continue;
      input.headers[name] = (uses_cccl_ ? allow_redefinition : "") + text;
    }
    const auto hidden = [&](const Reference& r) {
      return input.headers.count(r.include.name) != 0;
    };
    if (misread_ || std::any_of(neighbours_.begin(), neighbours_.end(), hidden)) {
      serve_own_headers(input);
      listing_ += "from memory\n";
    }
    if (complete_) input.listing = std::move(listing_);
    return input;
  }

 private:
  struct Reference {
    Include include;
    std::string includer;  // by own_name, or empty for the source
    fs::path folder;
  };

  std::optional<fs::path> in_include_dirs(const std::string& name) const {
    return first_in(request_.include_dirs, name);
  }

  /// NVRTC knows a header in memory only by its spelling, and prefers it to any file. So each
  /// spelling leads to the file's own name, and an include that means another file is rewritten.
  void serve_own_headers(Input& input) const {
    const auto forward = [](const std::string& file) { return "#include " + quoted(file) + '\n'; };
    for (const auto& [name, text] : own_headers_) input.headers[name] = text;
    for (const std::string& name : spellings_) {
      if (const auto file = in_include_dirs(name)) {
        input.headers.emplace(name, forward(own_name(*file)));
      }
    }
    for (const auto& [include, includer, folder] : neighbours_) {
      const std::string file = own_name(folder / to_path(include.name));
      if (!is_cuda_header(include.name)) input.headers.emplace(include.name, forward(file));
      const auto served = input.headers.find(includer);
      if (!includer.empty() && served == input.headers.end()) continue;
      std::string& text = includer.empty() ? input.source : served->second;
      text = respell(text, include.name, file);
    }
  }

  void scan(std::string_view text, const std::string& name, const fs::path& folder,
            bool cudas_own) {
    const Directives found = read_directives(text);
    for (const Include& include : found.includes) follow(include, name, folder, cudas_own);
    if (cudas_own) return;
    if (found.computed) complete_ = false;
    for (const Include& value : found.macro_values) macro_values_.push_back({value, name, folder});
  }

  void follow(const Include& include, const std::string& includer, const fs::path& folder,
              bool cudas_own) {
    const fs::path file = to_path(include.name);
    if ((include.quoted || file.is_absolute()) && is_file(folder / file)) {
      if (!cudas_own) neighbours_.push_back({include, includer, folder});
      visit(folder / file, cudas_own);
    }
    const auto stand_in = stand_ins().find(include.name);
    const bool stands_in = stand_in != stand_ins().end();
    if (spellings_.insert(include.name).second) {
      for (const fs::path& own : request_.include_dirs) visit(own / file, false);
      if (stands_in) {
        listing_ += '<' + include.name + ">\n";
      } else if (const auto cudas = first_in(cuda_include_dirs(), include.name)) {
        visit(*cudas, true);
      }
    }
    if (stands_in) follow_stand_in(stand_in->second, cudas_own);
    uses_cccl_ = uses_cccl_ || starts_with(include.name, "cuda/std/");
  }

  /// CUDA's headers name standard ones for the host's sake, and reading all of CCCL for each would
  /// cost more than many a compilation. For them the installed CCCL counts by its version.
  void follow_stand_in(const std::string& text, bool cudas_own) {
    if (text.find("#include") == text.npos || !followed_.emplace(&text, cudas_own).second) return;
    for (const Include& next : read_directives(text).includes) {
      const bool by_version = cudas_own && is_cuda_header(next.name) && !in_include_dirs(next.name);
      follow(by_version ? Include{"cuda/std/__cccl/version.h", false} : next, {}, {}, cudas_own);
    }
  }

  void visit(const fs::path& path, bool cudas_own) {
    if (!tried_.insert(path.native()).second || !is_file(path)) return;
    listing_ += to_text(path) + '\n';
    // A link to a file is read again, because it has other neighbours.
    const std::string name = own_name(path);
    if (!read_.insert(name).second) return;
    const std::string bytes = read_file(path).value_or("");
    listing_ += digest(bytes) + '\n';
    const std::string text = plain_text(bytes);
    // In memory a NUL would end the text. On disk NVRTC refuses it.
    if (!cudas_own && text.find('\0') == text.npos) {
      misread_ = misread_ || text != bytes;
      own_headers_[name] = text;
    }
    scan(text, name, path.parent_path(), cudas_own);
  }

  const Request& request_;
  std::set<fs::path::string_type> tried_;
  std::set<std::string> read_;
  std::set<std::string> spellings_;
  std::set<std::pair<const std::string*, bool>> followed_;
  Headers own_headers_;
  std::vector<Reference> neighbours_;  // the includes that mean a file beside their own
  std::vector<Reference> macro_values_;
  std::string listing_;
  bool complete_ = true;
  bool misread_ = false;
  bool uses_cccl_ = false;
};

}  // namespace

Input gather_input(const Request& request) { return IncludeScan(request).result(); }

}  // namespace cudalib::compute::detail
