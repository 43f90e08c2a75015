#include <cudalib/compute/dtype.hpp>

namespace cudalib::compute {
namespace {

struct Facts {
  const char* name;
  std::size_t size;
};

// In the order of Dtype.
constexpr Facts facts[] = {
    {"bool", 1},     {"int8", 1},    {"int16", 2},   {"int32", 4},     {"int64", 8},
    {"uint8", 1},    {"uint16", 2},  {"uint32", 4},  {"uint64", 8},    {"float16", 2},
    {"bfloat16", 2}, {"float32", 4}, {"float64", 8}, {"complex64", 8}, {"complex128", 16},
};

}  // namespace

std::size_t size_of(Dtype dtype) noexcept { return facts[static_cast<int>(dtype)].size; }

const char* name_of(Dtype dtype) noexcept { return facts[static_cast<int>(dtype)].name; }

}  // namespace cudalib::compute
