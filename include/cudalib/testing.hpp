// Putting something else in a function's place, to test what a program does when CUDA fails.
#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/thunk.hpp>

namespace cudalib::testing {

constexpr std::uint64_t always = std::numeric_limits<std::uint64_t>::max();

/// While it lives, this binary's calls of one function go elsewhere, on all threads, with or
/// without the library. The latest replacement of a function comes first.
class [[nodiscard]] Replacement {
 public:
  /// Takes the symbol's arguments and stores its result. An exception fails the call.
  using Body = std::function<void(const detail::Symbol&, const detail::Word*, void*)>;

  /// `body` gets `times` calls, once `after` have passed it by. `replace` and `fail` are simpler.
  Replacement(std::string function, Body body, std::uint64_t after, std::uint64_t times);
  Replacement(Replacement&&) noexcept = default;
  Replacement& operator=(Replacement&&) = delete;
  ~Replacement();

  /// How often the function has been called, the calls that were let through included. A misspelt
  /// name shows here, since C++ has no list to check it against.
  std::uint64_t calls() const noexcept;

  struct State;

 private:
  std::shared_ptr<State> state_;
};

}  // namespace cudalib::testing

namespace cudalib::detail {

/// What a type is to the calling convention: void, a struct, a real, or an integer of some bytes.
template <class T>
constexpr char passed_as() {
  if constexpr (std::is_void_v<T>) {
    return 'v';
  } else if constexpr (std::is_floating_point_v<T>) {
    return sizeof(T) == sizeof(float) ? 'f' : 'd';
  } else {
    return is_record<T> ? 's' : static_cast<char>('0' + sizeof(T));  // NOLINT(bugprone-sizeof-*)
  }
}

/// Throws std::invalid_argument unless the symbol's result and parameters are passed as `shape`.
void require_shape(const Symbol& symbol, std::string_view shape);

template <class R, class... A, std::size_t... I>
R call_with_words(const std::function<R(A...)>& callable, [[maybe_unused]] const Word* arguments,
                  std::index_sequence<I...>) {
  return callable(unpack<std::decay_t<A>>(arguments[I])...);
}

template <class R, class... A>
testing::Replacement::Body as_body(std::function<R(A...)> callable) {
  return [callable = std::move(callable)](const Symbol& symbol, const Word* arguments,
                                          [[maybe_unused]] void* result) {
    const char shape[] = {passed_as<R>(), passed_as<std::decay_t<A>>()...};
    require_shape(symbol, {shape, sizeof shape});
    if constexpr (std::is_void_v<R>) {
      call_with_words(callable, arguments, std::index_sequence_for<A...>());
    } else {
      const R value = call_with_words(callable, arguments, std::index_sequence_for<A...>());
      std::memcpy(result, &value, sizeof value);  // NOLINT(bugprone-sizeof-expression)
    }
  };
}

testing::Replacement::Body returning(std::int64_t status);

}  // namespace cudalib::detail

namespace cudalib::testing {

/// Calls `callable` with C's arguments in the place of `function`. Inside it, the function is the
/// library's own again. If it throws, or its parameters don't fit, the call fails as that of a
/// missing library does, and last_error() says why.
template <class Callable>
Replacement replace(std::string function, Callable callable) {
  return {std::move(function), detail::as_body(std::function(std::move(callable))), 0, always};
}

/// Lets `after` calls of `function` through, and makes the next `times` return `status`.
template <class Status>
Replacement fail(std::string function, Status status, std::uint64_t after = 0,
                 std::uint64_t times = always) {
  return {std::move(function), detail::returning(detail::code_of(status)), after, times};
}

}  // namespace cudalib::testing
