// A call that cudalib makes itself, to ask a library something. It needs no GIL, and is not traced.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/inlining.hpp"
#include "tables/call_table.hpp"

namespace cudalib::python {

using detail::any_is_replaced;
using detail::Word;

class Query {
 public:
  struct Answer {
    Word words[16];
  };

  /// `words` are the symbol and its arguments. "$3" is the fourth of a call that has `parameters`.
  Query(const CallTable& table, const Words& words, std::size_t parameters = 0);

  /// Set while this thread makes a call that a test has replaced, whose handles may be made up.
  static inline thread_local bool muted = false;

  /// Nothing if the library lacks the function, or it fails.
  std::optional<Word> ask(Word handle, Word extra = 0) const;

  /// The same for the hot path, where an optional would pass through memory.
  CUDALIB_ALWAYS_INLINE Word ask_or(Word otherwise, Word handle) const {
    void* const function = function_.load(std::memory_order_acquire);
    if (CUDALIB_RARELY(function == nullptr || !is_getter_ || any_is_replaced()))
      return ask(handle).value_or(otherwise);
    // Most answers have 32 bits, and a load wider than the last store stalls the processor.
    alignas(Word) volatile std::uint32_t halves[2] = {};
    const Word words[] = {handle, reinterpret_cast<Word>(halves)};
    Word status = 0;
    thunk_(function, words, &status);
    if (CUDALIB_RARELY(static_cast<std::uint32_t>(status) != 0)) return otherwise;
    return halves[0] | Word{halves[1]} << 32U;
  }

  /// False in the same cases.
  bool ask(Word handle, Word extra, const Word* call, Answer& answer) const;

  bool is_about_handle() const { return is_about_handle_; }

 private:
  enum class Source : std::uint8_t { constant, handle, answer, scratch, extra, call };

  const detail::LibrarySpec& library_;
  std::string symbol_;
  detail::Thunk thunk_;
  std::vector<std::pair<Source, Word>> arguments_;
  bool is_getter_;  // takes the handle and the answer alone, as those on the hot path do
  bool is_about_handle_ = false;
  mutable std::atomic<void*> function_{nullptr};
  mutable std::atomic<bool> looked_up_{false};
};

}  // namespace cudalib::python
