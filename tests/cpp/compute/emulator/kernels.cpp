// What compute's PTX kernels do.
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "device.hpp"

namespace emulator {
namespace {

using Number = std::complex<double>;

enum Type { boolean, i8, i16, i32, i64, u8, u16, u32, u64, f16, bf16, f32, f64, c64, c128 };

struct Arguments {
  char* source;
  char* target;
  std::int64_t count;
  double scale;
  std::int32_t source_type;
  std::int32_t target_type;
  std::int64_t rank;
  struct {
    std::int64_t extent, source, target;
  } axes[32];
};

template <class T>
T read(const void* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class T>
Number real(const void* from) {
  return static_cast<double>(read<T>(from));
}

/// Finite values only.
Number half(const void* from) {
  const unsigned bits = read<std::uint16_t>(from);
  const int exponent = static_cast<int>(bits >> 10U & 31U);
  const double size = exponent == 0 ? std::ldexp(bits & 1023U, -24)
                                    : std::ldexp((bits & 1023U) + 1024, exponent - 25);
  return bits >> 15U != 0 ? -size : size;
}

Number bfloat(const void* from) {
  const std::uint32_t bits = std::uint32_t{read<std::uint16_t>(from)} << 16U;
  return real<float>(&bits);
}

Number single_pair(const void* from) { return read<std::complex<float>>(from); }

constexpr Number (*loaders[])(const void*) = {real<bool>,
                                              real<std::int8_t>,
                                              real<std::int16_t>,
                                              real<std::int32_t>,
                                              real<std::int64_t>,
                                              real<std::uint8_t>,
                                              real<std::uint16_t>,
                                              real<std::uint32_t>,
                                              real<std::uint64_t>,
                                              half,
                                              bfloat,
                                              real<float>,
                                              real<double>,
                                              single_pair,
                                              read<Number>};

void store(char* to, int type, Number value) {
  const std::complex<float> narrow(value);
  if (type == f32 || type == c64) std::memcpy(to, &narrow, type == f32 ? 4 : 8);
  if (type == f64 || type == c128) std::memcpy(to, &value, type == f64 ? 8 : 16);
}

void convert(const Arguments& arguments) {
  for (std::int64_t element = 0; element < arguments.count; ++element) {
    const char* from = arguments.source;
    char* to = arguments.target;
    for (std::int64_t axis = 0, index = element; axis < arguments.rank; ++axis) {
      from += index % arguments.axes[axis].extent * arguments.axes[axis].source;
      to += index % arguments.axes[axis].extent * arguments.axes[axis].target;
      index /= arguments.axes[axis].extent;
    }
    if (arguments.target_type < 0) {
      std::memcpy(to, from, static_cast<std::size_t>(arguments.source_type));
    } else {
      store(to, arguments.target_type, loaders[arguments.source_type](from) * arguments.scale);
    }
  }
}

void multiply(const Arguments& arguments) {
  const int type = arguments.target_type;
  const std::int64_t size = type == c64 ? 8 : 16;
  for (std::int64_t offset = 0; offset < arguments.count * size; offset += size) {
    char* to = arguments.target + offset;
    store(to, type, loaders[type](to) * loaders[type](arguments.source + offset));
  }
}

void scale(const Arguments& arguments) {
  const int type = arguments.target_type;
  for (std::int64_t offset = 0; offset < arguments.count * 16; offset += type == f32 ? 4 : 8) {
    store(arguments.target + offset, type,
          loaders[type](arguments.source + offset) * arguments.scale);
  }
}

using Kernel = void (*)(const Arguments&);

}  // namespace

extern "C" {

int cuModuleLoadData(void**, const void*) { return 0; }

int cuModuleGetFunction(Kernel* kernel, void*, const char* name) {
  const std::string_view wanted = name;
  *kernel = wanted == "cudalib_convert" ? convert : wanted == "cudalib_scale" ? scale : multiply;
  return 0;
}

int cuLaunchKernel(Kernel kernel, unsigned blocks, unsigned, unsigned, unsigned threads, unsigned,
                   unsigned, unsigned, Stream stream, void** parameters, void**) {
  const auto arguments = read<Arguments>(parameters[0]);
  if (blocks == 0 || std::int64_t{blocks} * threads * (kernel == scale ? 2 : 1) < arguments.count ||
      !on_device(arguments.source, 1) || !on_device(arguments.target, 1)) {
    return 1;
  }
  return enqueue(stream, [=] { kernel(arguments); });
}

}  // extern "C"

}  // namespace emulator
