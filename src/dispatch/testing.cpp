#include <cudalib/testing.hpp>

#include <algorithm>
#include <mutex>
#include <stdexcept>
#include <vector>

#include "base/fork.hpp"

namespace cudalib::testing {

struct Replacement::State {
  std::string function;
  Body body;
  std::uint64_t after = 0;
  std::uint64_t times = 0;
  std::atomic<std::uint64_t> calls{0};

  bool takes(std::uint64_t call) const { return call >= after && call - after < times; }
};

namespace {

using detail::Replaced;
using detail::Symbol;
using State = Replacement::State;
using States = std::vector<std::shared_ptr<State>>;

/// The replacements whose bodies this thread is in, innermost first.
struct Running {
  const State* state;
  const Running* outer;
};
thread_local const Running* running = nullptr;

bool is_running(const State& state) {
  const Running* entry = running;
  while (entry != nullptr && entry->state != &state) entry = entry->outer;
  return entry != nullptr;
}

// A forked child keeps the replacements, and gets new locks.
States& latest_first() {
  static auto& states = *new States;
  return states;
}
struct Locks {
  std::mutex list;
  std::mutex change;  // held until the entries are swapped too
};

/// A name stands for its versions and their per-thread twins: "cuMemcpyHtoD" for
/// "cuMemcpyHtoD_v2_ptds".
bool is_name_of(std::string_view name, std::string_view symbol) {
  for (const std::string_view twin : {"_ptsz", "_ptds"}) {
    if (symbol == name) return true;
    const std::size_t start = symbol.size() - std::min(symbol.size(), twin.size());
    if (symbol.substr(start) == twin) symbol = symbol.substr(0, start);
  }
  const std::size_t version = symbol.rfind("_v");
  if (symbol == name || version == std::string_view::npos) return symbol == name;
  const std::size_t end =
      std::min(symbol.find_first_not_of("0123456789", version + 2), symbol.size());
  return end > version + 2 && name.substr(0, version) == symbol.substr(0, version) &&
         name.substr(version) == symbol.substr(end);
}

States replacements_of(const Symbol& symbol) {
  States found;
  const std::lock_guard lock(detail::per_process<Locks>().list);
  for (const auto& state : latest_first()) {
    if (is_name_of(state->function, symbol.name)) found.push_back(state);
  }
  return found;
}

Replaced state_of(const Symbol& symbol) noexcept {
  const States states = replacements_of(symbol);
  for (const auto& state : states) {
    if (!is_running(*state) && state->takes(state->calls)) return Replaced::now;
  }
  return states.empty() ? Replaced::no : Replaced::later;
}

bool call(const Symbol& symbol, const detail::Word* arguments, void* result) noexcept {
  for (const auto& state : replacements_of(symbol)) {
    if (is_running(*state) || !state->takes(state->calls++)) continue;
    const Running entry{state.get(), running};
    running = &entry;
    const auto refuse = [&](const char* why) {
      const std::string reason =
          std::string(symbol.name) + " was replaced, and that failed: " + why;
      detail::refuse_call(symbol, reason.c_str(), arguments, result);
    };
    try {
      state->body(symbol, arguments, result);
    } catch (const std::exception& error) {
      refuse(error.what());
    } catch (...) {
      refuse("it threw what is no std::exception");
    }
    running = entry.outer;
    return true;
  }
  return false;
}

template <class Change>
void change_replacements(const Change& change) {
  static constexpr detail::Replacer replacer{state_of, call};
  Locks& locks = detail::per_process<Locks>();
  const std::lock_guard whole(locks.change);
  {
    const std::lock_guard lock(locks.list);
    change(latest_first());
  }
  detail::set_replacer(latest_first().empty() ? nullptr : &replacer);
}

/// As `detail::passed_as`, from a type of Symbol::signature.
char passed_as(std::string_view type) {
  constexpr std::pair<std::string_view, char> kinds[] = {{"void", 'v'},
                                                         {"struct", 's'},
                                                         {"f32", 'f'},
                                                         {"f64", 'd'},
                                                         {"i8", '1'},
                                                         {"u8", '1'},
                                                         {"char", '1'},
                                                         {"bool", '1'},
                                                         {"i16", '2'},
                                                         {"u16", '2'},
                                                         {"i64", '8'},
                                                         {"u64", '8'},
                                                         {"ptr", '8'},
                                                         {"str", '8'},
                                                         {"stream", '8'},
                                                         {"long", detail::passed_as<long>()},
                                                         {"ulong", detail::passed_as<long>()}};
  for (const auto& [name, kind] : kinds) {
    if (name == type) return kind;
  }
  return '4';  // i32, u32 and enumerations
}

}  // namespace

Replacement::Replacement(std::string function, Body body, std::uint64_t after, std::uint64_t times)
    : state_(new State{std::move(function), std::move(body), after, times}) {
  change_replacements([this](States& states) { states.insert(states.begin(), state_); });
}

Replacement::~Replacement() {
  if (!state_) return;
  change_replacements(
      [this](States& states) { states.erase(std::find(states.begin(), states.end(), state_)); });
}

std::uint64_t Replacement::calls() const noexcept { return state_ ? state_->calls.load() : 0; }

}  // namespace cudalib::testing

namespace cudalib::detail {

void require_shape(const Symbol& symbol, std::string_view shape) {
  const std::string_view whole = symbol.signature;
  const std::string_view types = whole.substr(0, whole.find(';'));
  std::string own;
  for (std::size_t start = 0, end = 0; start < types.size(); start = end + 1) {
    end = std::min(types.find(' ', start), types.size());
    const std::string_view word = types.substr(start, end - start);
    own += testing::passed_as(start == 0 ? word : word.substr(word.find(':') + 1));
  }
  if (own != shape) {
    throw std::invalid_argument("the callable's result and parameters must be like \"" +
                                std::string(types) + '"');
  }
}

testing::Replacement::Body returning(std::int64_t status) {
  return [status](const Symbol&, const Word*, void* result) {
    std::memcpy(result, &status, sizeof status);
  };
}

}  // namespace cudalib::detail
