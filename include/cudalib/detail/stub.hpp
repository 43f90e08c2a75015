// A C++ stub: a definition of a library's symbol that jumps through a pointer.
#pragma once

#include <atomic>

#include <cudalib/detail/thunk.hpp>

#if defined(CUDALIB_WEAK_STUBS) && defined(__ELF__)
#define CUDALIB_STUB_LINKAGE __attribute__((weak))
#else
#define CUDALIB_STUB_LINKAGE
#endif

#ifdef _MSC_VER
#define CUDALIB_NOINLINE __declspec(noinline)
#else
#define CUDALIB_NOINLINE __attribute__((noinline))
#endif

namespace cudalib::detail {

template <class Signature>
struct Stub;

template <class R, class... A>
struct Stub<R(A...)> {
  using Function = R (*)(A...);

  constexpr Stub(const SymbolSet& set, const char* name, const char* signature, Failure failure,
                 Function slow)
      : symbol{&set, name, signature, {thunk<R, A...>}, failure, route}, slow(slow), entry(slow) {}

  static void route(Symbol& symbol, void* function) {
    auto& self = reinterpret_cast<Stub&>(symbol);
    self.entry.store(function ? reinterpret_cast<Function>(function) : self.slow);
  }

  CUDALIB_NOINLINE R enter(A... arguments) {
    const Word words[] = {pack(arguments)..., 0};
    Result result;
    call_slowly(symbol, words, &result);
    if constexpr (!std::is_void_v<R>) return load<R>(&result);
  }

  Symbol symbol;
  Function slow;
  std::atomic<Function> entry;
};

}  // namespace cudalib::detail

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists

// The load is relaxed because an acquire load makes GCC copy every argument, which turns one
// jump into some 30 instructions. Nothing but the pointer itself is read after it.
#define CUDALIB_ENTRY(R, parameters, arguments, name, stub)               \
  extern "C" CUDALIB_STUB_LINKAGE CUDALIB_ERASED_CALL R name parameters { \
    return stub_##stub.entry.load(std::memory_order_relaxed) arguments;   \
  }

// Each stub has its own data, so the linker drops those that a program doesn't call.
#define CUDALIB_STUB(R, parameters, arguments, name, exported, failure, signature)      \
  static R slow_##name parameters;                                                      \
  static Stub<R parameters> stub_##name(symbols, exported, signature, Failure::failure, \
                                        slow_##name);                                   \
  static R slow_##name parameters { return stub_##name.enter arguments; }               \
  CUDALIB_ENTRY(R, parameters, arguments, name, name)

// NOLINTEND(bugprone-macro-parentheses)
