// The headers that a kernel's source can include, and those that it does.
#include <algorithm>
#include <set>

#include "compute/kernel/program.hpp"

namespace fs = std::filesystem;

namespace cudalib::compute::detail {
namespace {

// NVRTC declares these headers' functions itself, which leaves their types and constants.
constexpr Header stand_ins[] = {
    {"assert.h", ""},
    {"stddef.h", ""},
    {"stdio.h", ""},
    {"stdlib.h", ""},
    {"string.h", ""},
    {"math.h", R"(#pragma once
#define M_E 2.71828182845904523536
#define M_LN2 0.69314718055994530942
#define M_PI 3.14159265358979323846
#define M_PI_2 (M_PI / 2)
#define M_PI_4 (M_PI / 4)
#define M_SQRT2 1.41421356237309504880
#define INFINITY __int_as_float(0x7f800000)
#define NAN __int_as_float(0x7fc00000)
)"},
    {"float.h", R"(#pragma once
#define FLT_EPSILON 1.1920928955078125e-7f
#define FLT_MIN 1.1754943508222875e-38f
#define FLT_MAX 3.4028234663852886e38f
#define DBL_EPSILON 2.220446049250313e-16
#define DBL_MIN 2.2250738585072014e-308
#define DBL_MAX 1.7976931348623157e308
)"},
    {"limits.h", R"(#pragma once
#define INT_MAX 2147483647
#define INT_MIN (-INT_MAX - 1)
#define UINT_MAX 4294967295u
#define LLONG_MAX 9223372036854775807ll
#define LLONG_MIN (-LLONG_MAX - 1)
#define ULLONG_MAX 18446744073709551615ull
)"},
    {"stdint.h", R"(#pragma once
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long long uint64_t;
typedef int64_t intptr_t;
typedef uint64_t uintptr_t;
)"},
};

bool is_file(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_regular_file(path, unreadable);
}

std::vector<fs::path> find_cuda_include_dirs() {
  std::error_code unreadable;
  const fs::path home = fs::weakly_canonical(to_path(get_lib("nvrtc").path()), unreadable)
                            .parent_path()
                            .parent_path();
  std::vector<fs::path> found;
  // A toolkit or CUDA 13's wheels; the same on Windows; CUDA 12's wheels, which have a folder each.
  for (const char* place :
       {"include", "include/cccl", "../include", "../include/cccl", "../cuda_runtime/include",
        "../cuda_cccl/include", "../cuda_nvcc/include"}) {
    const fs::path folder = (home / place).lexically_normal();
    if (is_file(folder / "cuda_fp16.h") || is_file(folder / "cuda/std/cstdint") ||
        is_file(folder / "crt/mma.h")) {
      found.push_back(folder);
    }
  }
  return found;
}

/// Follows every #include whatever the conditions around it, and to every file that it could mean.
/// So it may list too much, which costs a compilation at worst, but never too little.
class IncludeScan {
 public:
  explicit IncludeScan(const Request& request) : request_(request) {
    for (const std::string& option : request.options) {
      if (starts_with(option, "-include=") || starts_with(option, "--pre-include=")) {
        follow(option.substr(option.find('=') + 1), request.working_dir, false);
      }
    }
    scan(request.source, request.working_dir, false);
  }

  std::optional<std::string> result() const {
    return complete_ ? std::optional(listing_) : std::nullopt;
  }

 private:
  void scan(std::string_view text, const fs::path& folder, bool cudas_own) {
    constexpr std::string_view keyword = "include";
    for (auto at = text.find(keyword); at != text.npos; at = text.find(keyword, at + 1)) {
      const std::size_t before = at == 0 ? text.npos : text.find_last_not_of(" \t", at - 1);
      const bool directive = before != text.npos && text[before] == '#';
      const bool probe = at >= 6 && text.substr(at - 6, 6) == "__has_";
      if (!directive && !probe) continue;
      const std::size_t open = text.find_first_not_of(" \t(", at + keyword.size());
      if (open != text.npos && (text[open] == '"' || text[open] == '<')) {
        const std::size_t close = text.find_first_of("\">\n", open + 1);
        follow(std::string(text.substr(open + 1, close - open - 1)), folder, cudas_own);
      } else if (directive && !cudas_own) {
        complete_ = false;
      }
    }
  }

  void follow(const std::string& name, const fs::path& folder, bool cudas_own) {
    const fs::path file = to_path(name);
    visit(folder / file, cudas_own);
    for (const fs::path& own : request_.include_dirs) visit(own / file, false);
    for (const fs::path& cuda : cuda_include_dirs()) visit(cuda / file, true);
  }

  void visit(const fs::path& path, bool cudas_own) {
    if (!tried_.insert(path.native()).second || !is_file(path)) return;
    listing_ += to_text(path) + '\n';
    std::error_code unreadable;
    if (!read_.insert(fs::canonical(path, unreadable).native()).second) return;
    const std::string text = read_file(path).value_or("");
    listing_ += digest(text) + '\n';
    scan(text, path.parent_path(), cudas_own);
  }

  const Request& request_;
  std::set<fs::path::string_type> tried_;
  std::set<fs::path::string_type> read_;
  std::string listing_;
  bool complete_ = true;
};

}  // namespace

const std::vector<fs::path>& cuda_include_dirs() {
  static const auto& found = *new std::vector(find_cuda_include_dirs());
  return found;
}

std::vector<Header> c_headers(const Request& request) {
  std::vector<Header> headers;
  for (const Header& header : stand_ins) {
    const auto has_it = [&](const fs::path& folder) { return is_file(folder / header.name); };
    if (std::none_of(request.include_dirs.begin(), request.include_dirs.end(), has_it)) {
      headers.push_back(header);
    }
  }
  return headers;
}

std::optional<std::string> list_includes(const Request& request) {
  std::optional<std::string> listing = IncludeScan(request).result();
  if (!listing) return std::nullopt;
  for (const Header& header : c_headers(request)) *listing += header.name + digest(header.text);
  return listing;
}

}  // namespace cudalib::compute::detail
