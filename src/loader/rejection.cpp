#include "loader/rejection.hpp"

#include <algorithm>

#include "base/platform.hpp"
#include "loader/majors.hpp"

namespace cudalib::detail {
namespace {

/// Whether two names differ in their numbers alone, like libcudart.so.11.0 and libcudart.so.13.
bool is_other_release(const std::string& name, const std::string& wanted) {
  const auto stem = [](std::string text) {
    const auto is_version = [](char c) { return c == '.' || (c >= '0' && c <= '9'); };
    text.erase(std::remove_if(text.begin(), text.end(), is_version), text.end());
    return text;
  };
  return name.find_first_of("0123456789") != std::string::npos && name.rfind(wanted, 0) != 0 &&
         stem(name) == stem(wanted);
}

}  // namespace

Rejection why_rejected(const LibrarySpec& spec, const Files& files, const std::string& path,
                       const Binary& binary, bool named) {
  if (in_stubs_folder(path)) return {stub_problem};
  if (serves_all_majors(spec)) return {};
  const std::string in_use = "CUDA " + std::to_string(files.cuda_major);
  Majors majors = stated_majors(spec, path, binary);
  if (majors == 0 && !named) majors = surrounding_majors(spec, path);
  if (majors != 0 && (majors & only(files.cuda_major)) == 0) {
    const int other = highest(majors);
    return {"belongs to CUDA " + std::to_string(other) + ", and this program uses " + in_use,
            other};
  }
  const std::string name = platform::file_name(files);
  if (is_other_release(binary.own_name, name)) {
    return {"is " + binary.own_name + ", and " + in_use + " needs " + name};
  }
  return {};
}

bool in_stubs_folder(const std::string& path) {
  return base_name(parent(real_path(path))) == "stubs";
}

}  // namespace cudalib::detail
