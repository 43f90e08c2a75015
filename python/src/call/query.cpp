#include "query.hpp"

#include <algorithm>

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/thunk.hpp>

#include "loader/loader.hpp"
#include "tables/thunks.hpp"

namespace cudalib::python {

Query::Query(const CallTable& table, const Words& words, std::size_t parameters)
    : library_(*table.symbols.library) {
  constexpr std::string_view sources[] = {"", "$", "out", "scratch", "extra"};
  const Words columns = table.function(words[0]);
  const std::string_view shape = columns[column::shape];
  if (words.size() > detail::max_parameters || shape.find('(') > std::string_view("ulong").size()) {
    throw BadRow("no question can be put to", words[0]);  // it returns a struct
  }
  symbol_ = columns[column::exported];
  thunk_ = thunk_for(shape, words.size() - 1);
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string_view word = words[i];
    const auto* const source = std::find(std::begin(sources) + 1, std::end(sources), word);
    if (source != std::end(sources)) {
      arguments_.emplace_back(static_cast<Source>(source - sources), 0);
      is_about_handle_ |= word == "$";
    } else if (word.substr(0, 1) == "$") {
      const auto last = static_cast<std::int64_t>(parameters) - 1;
      arguments_.emplace_back(Source::call, number(word.substr(1), 0, last));
    } else {
      arguments_.emplace_back(Source::constant, number(word));
    }
  }
  is_getter_ = words.size() == 3 && words[1] == "$" && words[2] == "out";
}

std::optional<Word> Query::ask(Word handle, Word extra) const {
  Answer answer;
  return ask(handle, extra, nullptr, answer) ? std::optional(answer.words[0]) : std::nullopt;
}

bool Query::ask(Word handle, Word extra, const Word* call, Answer& answer) const {
  if (any_is_replaced() && muted) return false;
  if (!looked_up_.load(std::memory_order_acquire)) {
    const Library& library = detail::open_library(library_);
    if (library.has(symbol_)) function_.store(library.symbol(symbol_));
    looked_up_.store(true, std::memory_order_release);
  }
  void* const function = function_.load(std::memory_order_relaxed);
  if (function == nullptr) return false;

  answer = {};
  constexpr Word some_number =
      0x3F803F803F803F80;  // no zero in any type, if it is read as a scalar
  Answer scratch{{some_number, some_number}};
  const Word by_source[] = {0, handle, reinterpret_cast<Word>(&answer),
                            reinterpret_cast<Word>(&scratch), extra};
  Word words[detail::max_parameters];
  Word* word = words;
  for (const auto& [source, constant] : arguments_) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only a formula's queries have that
    // source
    *word++ =
        source == Source::call ? call[constant] : constant | by_source[static_cast<int>(source)];
  }
  Word status = 0;
  thunk_(function, words, &status);
  return detail::load<int>(&status) == 0;
}

}  // namespace cudalib::python
