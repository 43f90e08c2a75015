// Counts the GPUs that CUDA would use, without starting it.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <sstream>
#include <vector>

#include "loader/loader.hpp"

namespace cudalib {
namespace {

class GpuList {
 public:
  explicit GpuList(const detail::LibrarySpec& spec)
      : spec_(spec),
        library_(detail::open_library(spec)),
        end_(library_.symbol(spec.gpu_list[end])) {
    call(start);
  }
  GpuList(const GpuList&) = delete;
  GpuList& operator=(const GpuList&) = delete;
  ~GpuList() { reinterpret_cast<int (*)()>(end_)(); }

  unsigned count() const {
    unsigned gpus = 0;
    call(count_all, &gpus);
    return gpus;
  }

  std::string uuid(unsigned index) const {
    void* gpu = nullptr;
    char text[128] = {};
    call(by_index, index, &gpu);
    call(uuid_of, gpu, +text, unsigned{sizeof text - 1});
    return text;
  }

 private:
  enum Step : std::uint8_t { start, count_all, by_index, uuid_of, end };

  template <class... Arguments>
  void call(Step step, Arguments... arguments) const {
    const char* const name = spec_.gpu_list[step];
    const int status = reinterpret_cast<int (*)(Arguments...)>(library_.symbol(name))(arguments...);
    if (status != 0) detail::throw_status(spec_.name, status, name);
  }

  const detail::LibrarySpec& spec_;
  const Library& library_;
  void* end_;
};

constexpr long no_gpu = -1;

/// An index or, like the driver, the start of a UUID that fits one GPU alone.
long gpu_named(const std::string& word, const GpuList& gpu_list, unsigned count) {
  if (word.rfind("GPU-", 0) != 0) {
    char* end = nullptr;
    const long index = std::strtol(word.c_str(), &end, 10);
    return end != word.c_str() && index >= 0 && static_cast<unsigned long>(index) < count ? index
                                                                                          : no_gpu;
  }
  std::vector<long> fitting;
  for (unsigned index = 0; index < count; ++index) {
    if (gpu_list.uuid(index).rfind(word, 0) == 0) fitting.push_back(index);
  }
  return fitting.size() == 1 ? fitting[0] : no_gpu;
}

/// The driver stops at the first word that names no GPU, and uses none if one is named twice.
int count_listed(const char* list, const GpuList& gpu_list, unsigned count) {
  std::set<long> seen;
  std::istringstream words(list);
  for (std::string word; std::getline(words >> std::ws, word, ',');) {
    if (word.rfind("MIG-", 0) == 0)
      return seen.empty() ? count != 0 : static_cast<int>(seen.size());
    const long gpu = gpu_named(word, gpu_list, count);
    if (gpu == no_gpu) break;
    if (!seen.insert(gpu).second) return 0;
  }
  return static_cast<int>(seen.size());
}

int count_visible() {
  const auto catalog = detail::catalog();
  const auto* const spec = std::find_if(catalog.begin(), catalog.end(),
                                        [](const auto* each) { return !each->gpu_list.empty(); });
  if (spec == catalog.end()) throw Error("this build of cudalib has no library that lists GPUs");
  const GpuList gpu_list(**spec);
  const unsigned count = gpu_list.count();
  const char* const list = std::getenv("CUDA_VISIBLE_DEVICES");  // set but empty means none
  return list != nullptr ? count_listed(list, gpu_list, count) : static_cast<int>(count);
}

}  // namespace

int visible_device_count() noexcept {
  try {
    return count_visible();
  } catch (const std::exception& error) {
    detail::set_last_error(error.what());
    return 0;
  }
}

}  // namespace cudalib
