// Moves arguments between C's calling convention and an array of words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include <cudalib/detail/symbol.hpp>

// Calls go through types that only the ABI takes for the real ones (void* for float*).
#if defined(__clang__)
#define CUDALIB_ERASED_CALL __attribute__((no_sanitize("function")))
#else
#define CUDALIB_ERASED_CALL
#endif

namespace cudalib::detail {

// The types that generated code is written in.
using i8 = std::int8_t;
using u8 = std::uint8_t;
using i16 = std::int16_t;
using u16 = std::uint16_t;
using i32 = std::int32_t;
using u32 = std::uint32_t;
using i64 = std::int64_t;
using u64 = std::uint64_t;
using ulong = unsigned long;
using f32 = float;
using f64 = double;
using ptr = void*;

static_assert(sizeof(ptr) == sizeof(Word), "CUDA needs a 64-bit platform");

/// Room for any function's result.
struct alignas(64) Result {
  unsigned char bytes[64] = {};
};

template <class T>
constexpr bool is_record = std::is_class_v<T> || std::is_union_v<T>;

template <class T>
Word pack(const T& value) {
  Word word = 0;
  if constexpr (is_record<T>) {
    word = reinterpret_cast<Word>(&value);
  } else {
    std::memcpy(&word, &value, sizeof value);
  }
  return word;
}

template <class T>
T load(const void* address) {
  T value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

template <class T>
T unpack(const Word& word) {
  return load<T>(is_record<T> ? reinterpret_cast<const void*>(word) : &word);
}

template <class R, class... A, std::size_t... I>
CUDALIB_ERASED_CALL R call_unpacked(R (*function)(A...), [[maybe_unused]] const Word* arguments,
                                    std::index_sequence<I...>) {
  return function(unpack<A>(arguments[I])...);
}

template <class R, class... A>
void thunk(void* function, const Word* arguments, [[maybe_unused]] void* result, const void*) {
  const auto typed = reinterpret_cast<R (*)(A...)>(function);
  if constexpr (std::is_void_v<R>) {
    call_unpacked(typed, arguments, std::index_sequence_for<A...>());
  } else {
    const R value = call_unpacked(typed, arguments, std::index_sequence_for<A...>());
    std::memcpy(result, &value, sizeof value);
  }
}

}  // namespace cudalib::detail
