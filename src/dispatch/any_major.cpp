// Lets the stubs of the later CUDA major call the libraries of the earlier one.
#include <algorithm>
#include <atomic>
#include <cstring>

#include <cudalib/detail/thunk.hpp>

#include "dispatch/bridge.hpp"
#include "loader/loader.hpp"
#include "loader/majors.hpp"

namespace cudalib::detail {
namespace {

struct Move {
  std::size_t later, earlier, bytes;
};

/// The caller's struct in the earlier layout.
template <std::size_t LaterSize, std::size_t EarlierSize>
class Converted {
 public:
  Converted(void* later, Span<Move> moves, bool is_read)
      : later_(static_cast<char*>(later)), moves_(moves), is_read_(is_read) {
    if (later_ == nullptr || !is_read) return;
    for (const Move& move : moves_)
      std::memcpy(earlier_ + move.earlier, later_ + move.later, move.bytes);
  }

  operator void*() { return later_ != nullptr ? earlier_ : nullptr; }

  /// In an output, the fields that the earlier major lacks are 0.
  void write_back() const {
    if (later_ == nullptr) return;
    if (!is_read_) std::memset(later_, 0, LaterSize);
    for (const Move& move : moves_)
      std::memcpy(later_ + move.later, earlier_ + move.earlier, move.bytes);
  }

 private:
  alignas(Result) char earlier_[EarlierSize] = {};
  char* later_;
  Span<Move> moves_;
  bool is_read_;
};

struct Bridge {
  const char* symbol;
  const char* earlier_symbol;
  const char* refusal;
  void* (*adapter)() = nullptr;  // null where the earlier function takes the same arguments
  std::atomic<void*>* adapted = nullptr;
};

/// A cast would not be done before main().
template <auto Function>
void* address_of() {
  return reinterpret_cast<void*>(Function);
}

struct Compared {
  const char* library;
  Span<Bridge> bridges;
};

#include "any/bridges.inc"

[[noreturn]] void refuse(const Symbol& symbol, const Library& library, const std::string& why) {
  throw SymbolNotFound(std::string(symbol.name) + " can't be called in " + library.path() +
                           ", which is CUDA " + std::to_string(earlier_major) + "'s: " + why,
                       0, {}, std::string(library.name()));
}

}  // namespace

Majors majors_of_build() noexcept { return CUDALIB_MAJORS; }

void* find_bridge(const Symbol& symbol, const Library& library) {
  // In the driver, which serves both, a symbol has one meaning for good.
  const bool serves_both = serves_all_majors(*symbol.set->library);
  if (serves_both ? library.has(symbol.name) : fixed_cuda_major() != earlier_major) return nullptr;

  const auto is_it = [&](const Compared& each) { return library.name() == each.library; };
  const Compared* const known = std::find_if(std::begin(compared), std::end(compared), is_it);
  if (known == std::end(compared)) {
    if (serves_both) return nullptr;
    refuse(symbol, library, "cudalib has not compared this library's two majors");
  }
  for (const Bridge& bridge : known->bridges) {
    if (std::strcmp(bridge.symbol, symbol.name) != 0) continue;
    if (*bridge.refusal != '\0') refuse(symbol, library, bridge.refusal);
    void* const function = library.symbol(bridge.earlier_symbol);
    if (bridge.adapter == nullptr) return function;
    *bridge.adapted = function;
    return bridge.adapter();
  }
  return nullptr;
}

}  // namespace cudalib::detail
