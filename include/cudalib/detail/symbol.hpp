// One entry of a call table. C++ stubs and Python functions both call through it.
#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {

/// One argument. A value lies in the low bytes; a struct is given by its address.
using Word = std::uint64_t;

/// Calls `function` with unpacked arguments and stores what it returns. One per ABI shape.
struct Thunk {
  using Function = void (*)(void* function, const Word* arguments, void* result,
                            const void* context);

  void operator()(void* function, const Word* arguments, void* result) const {
    call(function, arguments, result, context);
  }

  Function call = nullptr;
  const void* context = nullptr;  // describes the shape, to a thunk that serves many
};

constexpr int max_parameters = 40;

/// What a call gives back when its library or symbol is missing.
enum class Failure : std::uint8_t {
  status,
  zero,
  reason,
  reason_output,  // the status, and the reason through the last argument
  negated,        // the status with a minus, in place of a count
};

/// What the symbols of one library share.
struct SymbolSet {
  const LibrarySpec* library;
  /// One row an enumeration, sorted: "cublasOperation_t CUBLAS_OP_N=0 CUBLAS_OP_T=1".
  Names enumerations;
  /// "cuFoo needs a release after CUDA 13.0, such as CUDA 13.5". The row of "*" is for the rest.
  /// "cuFoo/requires cuBar": in a library that lacks cuBar, cuFoo is another function.
  /// "*/answers 7 9": statuses that are no failures.
  Names releases = {};

  /// The end of the symbol's row of `releases`, or null.
  const char* need_of(std::string_view symbol) const noexcept;
};

struct Symbol {
  const SymbolSet* set;
  const char* name;
  /// The result's type, then "name:type" for each parameter, with spaces between. A type is
  /// void, i8 to i64, u8 to u64, long, ulong, char, bool, f32, f64, ptr, str, stream, struct,
  /// or the name of one of the set's enumerations. What the function does on the GPU may follow,
  /// with no space: ";launches_kernel,subject=0,stream=8".
  const char* signature;
  Thunk thunk;
  Failure failure;
  /// Points the callers at `function`, or back at `call_slowly` if that is null.
  void (*route)(Symbol& symbol, void* function);
  /// The library's function, once it is resolved.
  std::atomic<void*> function{nullptr};
  /// The interceptor's own data about this symbol.
  std::atomic<void*> interceptor_data{nullptr};
  Symbol* next_resolved = nullptr;
};

/// Finds the function and routes later calls to it, unless it is replaced. Throws LibraryNotFound
/// or SymbolNotFound.
void resolve(Symbol& symbol);

/// The way of a first call and of an intercepted one. `result` must be zeroed. Where the symbol
/// can't be resolved, it gets the symbol's failure value and last_error() the reason.
void call_slowly(Symbol& symbol, const Word* arguments, void* result) noexcept;

/// The last step of that way: the function's replacement, or the function.
void call_function(Symbol& symbol, const Word* arguments, void* result) noexcept;

/// Gives the symbol's failure value as the result, and `reason` to last_error().
void refuse_call(const Symbol& symbol, const char* reason, const Word* arguments,
                 void* result) noexcept;

/// Stands in for all functions, and must go on to `call_function`.
using Interceptor = void (*)(Symbol& symbol, const Word* arguments, void* result) noexcept;

/// Swaps every entry of this binary over to `interceptor`, or back if that is null.
void set_interceptor(Interceptor interceptor);

enum class Replaced : std::uint8_t { no, later, now };

/// What cudalib::testing puts in the place of some functions.
struct Replacer {
  /// What would become of this thread's next call.
  Replaced (*state)(const Symbol& symbol) noexcept;
  /// False if the call is the library's to make.
  bool (*call)(const Symbol& symbol, const Word* arguments, void* result) noexcept;
};
extern std::atomic<const Replacer*> current_replacer;

inline bool any_is_replaced() noexcept {
  return current_replacer.load(std::memory_order_relaxed) != nullptr;
}

/// Swaps the entries that it replaces, and all others back. Call it after each change.
void set_replacer(const Replacer* replacer);

/// The slot's plug: it runs once, before the first symbol is resolved, and may set an interceptor.
/// The tracer defines it. A static library would drop a tracer that registered itself, since
/// nothing would refer to it. A program with a definition of its own is linked without the tracer.
void plug_in_interceptor() noexcept;

}  // namespace cudalib::detail
