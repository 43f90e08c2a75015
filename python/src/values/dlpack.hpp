// The binary layouts of DLPack 1.x, as far as cudalib imports and exports them.
#pragma once

#include <cstdint>
#include <optional>

#include "base/element.hpp"

namespace cudalib::python::dlpack {

inline constexpr std::uint32_t major_version = 1;

// A consumer that takes over a capsule's tensor puts "used_" before the name.
inline constexpr const char* capsule_name = "dltensor";
inline constexpr const char* versioned_capsule_name = "dltensor_versioned";
inline constexpr const char* exchange_capsule_name = "dlpack_exchange_api";

inline constexpr std::uint64_t read_only_flag = 1;
inline constexpr std::uint64_t copied_flag = 2;

enum class DeviceType : std::int32_t { cpu = 1, cuda = 2, cuda_host = 3, cuda_managed = 13 };

enum class TypeCode : std::uint8_t {
  sint = 0,
  uint = 1,
  real = 2,
  bfloat = 4,
  complex = 5,
  boolean = 6,
  e4m3 = 10,
  e5m2 = 12,
  e8m0 = 14,
};

struct Version {
  std::uint32_t major;
  std::uint32_t minor;
};

struct Device {
  DeviceType type;
  std::int32_t id;
};

struct DataType {
  TypeCode code;
  std::uint8_t bits;
  std::uint16_t lanes;
};

/// Nothing unless it has whole bytes.
inline std::optional<detail::ElementType> element_of(DataType type) {
  using Kind = detail::ElementKind;
  constexpr Kind other = Kind::record;
  constexpr Kind by_code[] = {Kind::sint,    Kind::uint,    Kind::real, other, Kind::bfloat,
                              Kind::complex, Kind::boolean, other,      other, other,
                              Kind::e4m3,    other,         Kind::e5m2, other, Kind::e8m0};
  const std::uint32_t bits = std::uint32_t{type.bits} * type.lanes;
  if (bits % 8 != 0) return std::nullopt;
  const bool is_known = type.lanes == 1 && type.code <= TypeCode::e8m0;
  return detail::ElementType{is_known ? by_code[static_cast<int>(type.code)] : other, bits / 8};
}

struct Tensor {
  void* data;
  Device device;
  std::int32_t ndim;
  DataType dtype;
  std::int64_t* shape;
  std::int64_t* strides;  // in elements; null means C order
  std::uint64_t byte_offset;
};

struct ManagedTensor {
  Tensor tensor;
  void* context;
  void (*deleter)(ManagedTensor*);
};

struct VersionedTensor {
  Version version;
  void* context;
  void (*deleter)(VersionedTensor*);
  std::uint64_t flags;
  Tensor tensor;
};

/// What a type's `__dlpack_c_exchange_api__` points at. Each function returns 0, or sets a Python
/// exception. None of them orders any stream.
struct ExchangeApi {
  Version version;
  const ExchangeApi* older;
  void* allocate;
  int (*export_tensor)(void* object, VersionedTensor** tensor);
  int (*import_tensor)(VersionedTensor* tensor, void** object);
  int (*describe)(void* object, Tensor* tensor);  // may be null
  int (*current_stream)(DeviceType type, std::int32_t id, void** stream);
};

static_assert(sizeof(Tensor) == 48 && sizeof(ManagedTensor) == 64 && sizeof(VersionedTensor) == 80);

}  // namespace cudalib::python::dlpack
