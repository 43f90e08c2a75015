#include <cudalib/detail/symbol.hpp>

#include <cstdlib>
#include <cstring>
#include <exception>

#include <cudalib/detail/variable.h>

#include "base/binaries.hpp"
#include "dispatch/bridge.hpp"
#include "loader/loader.hpp"

// Like the loader, this takes no lock: a stub may be called under the OS loader's, or after a fork.
namespace cudalib::detail {
namespace {

std::atomic<Symbol*> resolved_symbols{nullptr};
std::atomic<Interceptor> current_interceptor{nullptr};

std::atomic<unsigned> changes{0};

bool is_replaced(const Symbol& symbol) noexcept {
  const Replacer* const replacer = current_replacer.load();
  return replacer != nullptr && replacer->state(symbol) != Replaced::no;
}

void reroute(Symbol& symbol) {
  // Repeats after a change meanwhile, so that the last route is never a stale one.
  unsigned seen = 0;
  do {
    seen = changes.load();
    const bool slow = current_interceptor.load() != nullptr || is_replaced(symbol);
    symbol.route(symbol, slow ? nullptr : symbol.function.load());
  } while (seen != changes.load());
}

void reroute_all() {
  ++changes;
  for (Symbol* symbol = resolved_symbols.load(); symbol; symbol = symbol->next_resolved) {
    reroute(*symbol);
  }
}

Word do_nothing() { return 0; }

void* find_function(const Symbol& symbol) {
  const Library* library = nullptr;
  try {
    library = &open_library_for_call(*symbol.set->library);
  } catch (const LibraryNotFound&) {
    if (!symbol.set->library->optional) throw;
    return reinterpret_cast<void*>(do_nothing);
  }
  if (symbol.set->library->registers_kernels) register_kernels_of_every_binary();
  if (void* const bridge = find_bridge(symbol, *library)) return bridge;
  if (!library->has(symbol.name)) {
    const char* const need = symbol.set->need_of(symbol.name);
    refuse_symbol(*library, symbol.name, need != nullptr ? need : symbol.set->need_of("*"));
  }
  const char* const required = symbol.set->need_of(std::string(symbol.name) + "/requires");
  if (required != nullptr && !library->has(required)) {
    throw SymbolNotFound(std::string(symbol.name) + " in " + library->path() +
                             " has an earlier interface; it needs a release that has " + required,
                         0, {}, std::string(library->name()));
  }
  return library->symbol(symbol.name);
}

void find_and_route(Symbol& symbol) {
  void* const function = find_function(symbol);
  void* unresolved = nullptr;
  if (!symbol.function.compare_exchange_strong(unresolved, function)) return;
  symbol.next_resolved = resolved_symbols.load();
  while (!resolved_symbols.compare_exchange_weak(symbol.next_resolved, &symbol)) {
  }
  reroute(symbol);
}

/// Refuses the call where an unresolved symbol can't be prepared.
bool is_ready(Symbol& symbol, void (*prepare)(Symbol&), const Word* arguments,
              void* result) noexcept {
  try {
    if (!symbol.function.load(std::memory_order_acquire)) prepare(symbol);
    return true;
  } catch (const std::exception& error) {
    refuse_call(symbol, error.what(), arguments, result);
    return false;
  }
}

}  // namespace

std::atomic<const Replacer*> current_replacer{nullptr};

const char* SymbolSet::need_of(std::string_view symbol) const noexcept {
  for (const std::string_view row : releases) {
    if (row.size() > symbol.size() && row.substr(0, row.find(' ')) == symbol) {
      return &row[symbol.size() + 1];
    }
  }
  return nullptr;
}

void refuse_call(const Symbol& symbol, const char* reason, const Word* arguments,
                 void* result) noexcept {
  const LibrarySpec& library = *symbol.set->library;
  set_last_error(reason, &library);
  if (symbol.failure == Failure::reason) {
    const char* text = last_error_text();
    std::memcpy(result, &text, sizeof text);
  } else if (symbol.failure == Failure::negated) {
    const std::int64_t negated = -std::abs(std::int64_t{library.failure_status});
    std::memcpy(result, &negated, sizeof negated);
  } else if (symbol.failure != Failure::zero) {
    std::memcpy(result, &library.failure_status, sizeof library.failure_status);
  }
  if (symbol.failure == Failure::reason_output) {
    int parameters = 0;
    for (const char* letter = symbol.signature; *letter; ++letter) parameters += *letter == ' ';
    auto* const output = reinterpret_cast<const char**>(arguments[parameters - 1]);
    if (output) *output = last_error_text();
  }
}

void resolve(Symbol& symbol) {
  [[maybe_unused]] static const bool started = (plug_in_interceptor(), true);
  if (!is_replaced(symbol)) find_and_route(symbol);
}

void call_slowly(Symbol& symbol, const Word* arguments, void* result) noexcept {
  if (!is_ready(symbol, resolve, arguments, result)) return;
  const Interceptor interceptor = current_interceptor.load(std::memory_order_acquire);
  (interceptor ? interceptor : call_function)(symbol, arguments, result);
}

void call_function(Symbol& symbol, const Word* arguments, void* result) noexcept {
  const Replacer* const replacer = current_replacer.load(std::memory_order_acquire);
  if (replacer != nullptr && replacer->call(symbol, arguments, result)) return;
  if (!is_ready(symbol, find_and_route, arguments, result)) return;
  symbol.thunk(symbol.function.load(std::memory_order_relaxed), arguments, result);
}

void set_interceptor(Interceptor interceptor) {
  current_interceptor.store(interceptor);
  reroute_all();
}

void set_replacer(const Replacer* replacer) {
  current_replacer.store(replacer);
  reroute_all();
}

}  // namespace cudalib::detail

const void* cudalib_variable(const char* library, const char* name) {
  static const void* const missing = nullptr;
  try {
    const auto* const spec = cudalib::detail::find_spec(library);
    return (spec ? cudalib::detail::open_library_for_call(*spec) : cudalib::get_lib(library))
        .symbol(name);
  } catch (const std::exception& error) {
    cudalib::detail::set_last_error(error.what());
    return static_cast<const void*>(&missing);
  }
}
