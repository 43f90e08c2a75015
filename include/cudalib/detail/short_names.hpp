// What the generated short names are written in.
//
// NVIDIA's headers may be of a release that lacks a function or a type, and that must cost only
// the short names that use it. So each is a template whose call ends in the empty pack `L_...`,
// which the compiler looks at only on use, and each type is named through `Declared`.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

#include <cudalib/cudalib.hpp>
#include <cudalib/owned.hpp>

namespace cudalib::detail {

struct NotInTheseHeaders {};

/// In `void(int(NAME))`, NAME is a type if there is one, and else the name of a parameter.
template <class Function>
struct Declared {
  using Type = NotInTheseHeaders;
};
template <class T>
struct Declared<void(int (*)(T))> {
  using Type = T;
};
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define CUDALIB_TYPE(name) using name = ::cudalib::detail::Declared<void(int(name))>::Type;

/// A short name that only passes its arguments on.
#define CUDALIB_PASS(name, function, library, parameters, ...)                    \
  template <int... L_>                                                            \
  void name parameters {                                                          \
    ::cudalib::detail::checked(function(__VA_ARGS__, L_...), library, #function); \
  }

/// Like throw_if_failure, but a stub's own failure is a LibraryNotFound or a SymbolNotFound.
void throw_for_call(int status, const char* library, const char* function);
/// For a function with no status, whose stub gives 0 where it has nothing to call.
void throw_if_missing(const char* library, const char* function);
void throw_for_count(std::int64_t count, const char* library, const char* function);
[[noreturn]] void throw_for_null(const char* library, const char* function);

template <int... Fine, class Status>
void checked(Status status, const char* library, const char* function) {
  const int code = code_of(status);
  if (code != 0 && ((code != Fine) && ...)) throw_for_call(code, library, function);
}

template <int NotReady, int... Fine, class Status>
bool is_ready(Status status, const char* library, const char* function) {
  checked<NotReady, Fine...>(status, library, function);
  return code_of(status) != NotReady;
}

template <class T>
T found(T value, const char* library, const char* function) {
  if constexpr (std::is_scalar_v<T>) {
    if (value != T{}) return value;
  }
  throw_if_missing(library, function);
  return value;
}

template <class T>
T not_negative(T count, const char* library, const char* function) {
  if (count < 0) throw_for_count(count, library, function);
  return count;
}

template <class T>
T not_null(T pointer, const char* library, const char* function) {
  if (!pointer) throw_for_null(library, function);
  return pointer;
}

/// The parameter of a function that destroys a handle. An Owned gives its handle up.
template <class Handle>
struct Ending {
  Ending(Handle handle) noexcept : raw(handle) {}
  template <class T>
  Ending(Owned<T>& handle) noexcept : raw(handle.release()) {}
  template <class T>
  Ending(Owned<T>&& handle) noexcept : raw(handle.release()) {}

  Handle raw;
};

/// Serves for a parameter of any pointer, integer or enumeration type.
struct AnyType {
  explicit AnyType(std::uintptr_t number) : word(number) {}
  template <class T>
  explicit AnyType(T* address) : word(reinterpret_cast<std::uintptr_t>(address)) {}

  template <class T>
  operator T() const {
    if constexpr (std::is_pointer_v<T>) {
      return reinterpret_cast<T>(word);
    } else {
      return static_cast<T>(word);
    }
  }

  std::uintptr_t word;
};

/// A negative length is the library's to refuse.
template <class Integer>
std::size_t room(Integer length) {
  return length > 0 ? static_cast<std::size_t>(length) : 0;
}

template <class List, class Integer>
void cut_to(List& list, Integer length) {
  if (room(length) < list.size()) list.resize(room(length));
}

template <class List>
void cut_at_zero(List& list) {
  std::size_t length = 0;
  while (length < list.size() && list[length] != typename List::value_type{}) ++length;
  list.resize(length);
}

/// A copy of an array that the library owns.
template <class List, class T, class Integer>
List copy_of(T* items, Integer length) {
  const auto* const first = static_cast<const typename List::value_type*>(items);
  return List(first, first + (items ? room(length) : 0));
}

template <class Handle, class Destroy>
std::vector<Owned<Handle>> own_each(const std::vector<Handle>& handles, Destroy destroy) {
  std::vector<Owned<Handle>> owned;
  owned.reserve(handles.size());
  for (const Handle handle : handles) owned.emplace_back(handle, destroy);
  return owned;
}

/// Fills in the version or the size that the library reads from an output.
template <class T, std::size_t N>
void start_with(T& output, const char (&bytes)[N]) {
  std::memcpy(static_cast<void*>(&output), bytes, N - 1 < sizeof output ? N - 1 : sizeof output);
}
template <class T, std::size_t N>
void start_with(std::vector<T>& outputs, const char (&bytes)[N]) {
  for (T& output : outputs) start_with(output, bytes);
}

}  // namespace cudalib::detail
