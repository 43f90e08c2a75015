// What the generated recording library is made of. NVIDIA's headers come before this one.
#pragma once

#include <cstddef>
#include <type_traits>

/// A type as the compiler sees it in NVIDIA's header.
struct Type {
  char kind;  // void, bool, char, enum, signed, unsigned, float, pointer or record, by first letter
  std::size_t size;
  std::size_t pointee_size;  // 0 for an incomplete one
  std::size_t pointee_alignment;
};

template <class T, class = void>
constexpr std::size_t size_of = 0;
template <class T>
constexpr std::size_t size_of<T, std::enable_if_t<std::is_object_v<T>, decltype(void(sizeof(T)))>> =
    sizeof(T);

template <class T>
constexpr Type describe() {
  using Pointee = std::remove_pointer_t<T>;
  const char kind = std::is_void_v<T>             ? 'v'
                    : std::is_same_v<T, bool>     ? 'b'
                    : std::is_same_v<T, char>     ? 'c'
                    : std::is_enum_v<T>           ? 'e'
                    : std::is_floating_point_v<T> ? 'f'
                    : std::is_signed_v<T>         ? 's'
                    : std::is_unsigned_v<T>       ? 'u'
                    : std::is_pointer_v<T>        ? 'p'
                                                  : 'r';
  return {kind, size_of<T>, size_of<Pointee>,
          alignof(std::conditional_t<size_of<Pointee> != 0, Pointee, char>)};
}

template <class T>
constexpr Type type_of = describe<std::remove_const_t<T>>();

// Unnamed, so that the recorders of two releases don't share it in one process.
namespace {
template <class Function>
struct Signature;
template <class R, class... A>
struct Signature<R(A...)> {
  static constexpr Type types[] = {type_of<R>, type_of<A>...};
};
}  // namespace

/// `Passed<void(int[3])>` is what such a parameter really is: `int*`.
template <class A>
A sole_parameter(void (*)(A));
template <class Function>
using Passed = decltype(sole_parameter(static_cast<Function*>(nullptr)));

struct Entry {
  const char* symbol;
  /// Calls the symbol through the header's declaration, with the values that `slots` point to.
  void (*call)(void** slots);
  const Type* types;
};

/// Is told of each call. Slots point to the result, then to each argument.
extern "C" void (*recorder_hook)(const char* symbol, void** slots);
