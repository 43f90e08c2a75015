#include "compute/memory/dtype.hpp"

namespace cudalib::compute {
namespace {

using cudalib::detail::ElementType;
namespace elements = cudalib::detail::elements;

struct Facts {
  const char* name;
  ElementType element;
};

// In the order of Dtype.
constexpr Facts facts[] = {
    {"bool", elements::boolean}, {"int8", elements::i8},       {"int16", elements::i16},
    {"int32", elements::i32},    {"int64", elements::i64},     {"uint8", elements::u8},
    {"uint16", elements::u16},   {"uint32", elements::u32},    {"uint64", elements::u64},
    {"float16", elements::f16},  {"bfloat16", elements::bf16}, {"float32", elements::f32},
    {"float64", elements::f64},  {"complex64", elements::c64}, {"complex128", elements::c128},
};

}  // namespace

ElementType element_of(Dtype dtype) noexcept { return facts[static_cast<int>(dtype)].element; }

std::optional<Dtype> dtype_of(ElementType element) noexcept {
  for (const Facts& known : facts) {
    if (known.element == element) return static_cast<Dtype>(&known - facts);
  }
  return std::nullopt;
}

cudaDataType cuda_type_of(Dtype dtype) noexcept {
  constexpr cudaDataType from_float16[] = {CUDA_R_16F, CUDA_R_16BF, CUDA_R_32F,
                                           CUDA_R_64F, CUDA_C_32F,  CUDA_C_64F};
  return from_float16[static_cast<int>(dtype) - static_cast<int>(Dtype::float16)];
}

std::size_t size_of(Dtype dtype) noexcept { return element_of(dtype).bytes; }

const char* name_of(Dtype dtype) noexcept { return facts[static_cast<int>(dtype)].name; }

}  // namespace cudalib::compute
