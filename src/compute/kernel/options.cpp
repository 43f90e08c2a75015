// Brings nvcc's spellings of options into the form that NVRTC takes.
#include <algorithm>
#include <initializer_list>
#include <stdexcept>

#include "compute/kernel/program.hpp"

namespace cudalib::compute::detail {
namespace {

struct Option {
  std::string name;
  std::optional<std::string> value;

  bool is(std::initializer_list<std::string_view> names) const {
    return std::find(names.begin(), names.end(), name) != names.end();
  }
};

/// Reads "-Dx=1", "-D x=1", "--std=c++17" and the pair "--std", "c++17" alike.
std::vector<Option> parse(const std::vector<std::string>& words) {
  std::vector<Option> options;
  for (const std::string& word : words) {
    if (word.empty()) continue;
    Option* last = options.empty() || options.back().value ? nullptr : &options.back();
    if (last != nullptr && (word[0] != '-' || starts_with(last->name, "-X") ||
                            last->is({"--compiler-options", "--ptxas-options"}))) {
      last->value = word;
      continue;
    }
    const bool attached = word.size() > 2 && Option{word.substr(0, 2), {}}.is({"-D", "-U", "-I"});
    const std::size_t end = attached ? 2 : word.find_first_of("= ");
    const std::size_t value = word.find_first_not_of("= ", end);
    options.push_back({word.substr(0, end), std::nullopt});
    if (value != word.npos) options.back().value = word.substr(value);
  }
  return options;
}

std::string arch_number(const std::string& arch) {
  if (arch.empty() || arch == "native") return {};
  for (const std::string_view prefix : {"sm_", "compute_"}) {
    if (starts_with(arch, prefix) && arch.size() > prefix.size()) return arch.substr(prefix.size());
  }
  throw std::invalid_argument("an architecture looks like 'sm_90', not '" + arch + "'");
}

void refuse_nul(const std::string& text, const char* what) {
  if (text.find('\0') != text.npos) {
    throw std::invalid_argument(std::string(what) + " contains a NUL character");
  }
}

}  // namespace

Request::Request(const std::string& text, const CompileOptions& given)
    : source(plain_text(text)),
      name_expressions(given.name_expressions),
      extern_c(!given.no_extern_c),
      arch(arch_number(given.arch)),
      cache_dir(given.cache ? kernel_cache_folder(given.cache_dir) : std::nullopt) {
  refuse_nul(source, "the source");
  for (const auto* words : {&given.options, &given.include_dirs, &given.name_expressions}) {
    for (const std::string& word : *words) refuse_nul(word, "an option");
  }
  std::error_code removed;
  working_dir = std::filesystem::current_path(removed);

  for (const Option& option : parse(given.options)) {
    if (option.is({"-O0", "-O1", "-O2", "-O3", "-g", "-m64", "-Xcompiler", "--compiler-options",
                   "-lcudadevrt", "--extended-lambda", "--expt-extended-lambda",
                   "--expt-relaxed-constexpr"})) {
      continue;
    }
    if (!option.value) {
      options.push_back(option.name);
    } else if (option.is({"-I", "--include-path", "-isystem", "--system-include"})) {
      include_dirs.push_back(working_dir / expand_home(*option.value));
    } else if (option.is({"-include", "--pre-include"})) {
      options.push_back("--pre-include=" + to_text(expand_home(*option.value)));
    } else if (option.is({"-arch", "--gpu-architecture"})) {
      if (given.arch.empty()) arch = arch_number(*option.value);
    } else {
      options.push_back(option.name + (option.is({"-D", "-U"}) ? "" : "=") + *option.value);
    }
  }
  for (const std::string& folder : given.include_dirs) {
    include_dirs.push_back(working_dir / expand_home(folder));
  }
}

}  // namespace cudalib::compute::detail
