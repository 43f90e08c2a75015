#include "status.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <string>

#include <cudalib/cudalib.hpp>

#include "loader/driver_fork.hpp"
#include "loader/loader.hpp"
#include "tables/lookup.hpp"
#include "tables/thunks.hpp"
#include "values/gil.hpp"
#include "values/numbers.hpp"

namespace cudalib::python {
namespace {

constexpr std::size_t longest_log = std::size_t{32} << 10U;
constexpr int most_lines = 4;

struct TakenMessage {
  const CallTable* table = nullptr;
  std::string text;
};
thread_local TakenMessage taken_message;

/// `words` are the symbol and its arguments. Needs no GIL.
std::string ask_for_message(const CallTable& table, const Words& words) {
  const Words columns = table.function(words[0]);
  const std::string symbol(columns[column::exported]);
  const detail::Thunk thunk = thunk_for(columns[column::shape], words.size() - 1);
  const Library& library = detail::open_library(*table.symbols.library);
  if (!library.has(symbol) || words.size() > max_parameters) return {};

  static std::mutex mutex;
  static auto& cursors = *new std::map<const CallTable*, Word>;
  const std::lock_guard lock(mutex);
  std::string text(longest_log + 1, '\0');
  Word size = longest_log;
  const std::map<std::string_view, Word> places{
      {"text", reinterpret_cast<Word>(text.data())},
      {"size", size},
      {"&size", reinterpret_cast<Word>(&size)},
      {"cursor", reinterpret_cast<Word>(&cursors[&table])}};
  Word arguments[max_parameters];
  std::transform(words.begin() + 1, words.end(), arguments, [&](std::string_view word) {
    return places.count(word) != 0 ? places.at(word) : static_cast<Word>(number(word));
  });
  detail::Result result{};
  thunk(library.symbol(symbol), arguments, &result);
  const bool fills_text = std::count(words.begin(), words.end(), "text") != 0;
  const char* const message = fills_text ? text.c_str() : detail::load<const char*>(&result);
  return message != nullptr ? message : "";
}

std::string last_message(const CallTable& own) {
  const Words other = own.file.find("message_of");
  try {
    const CallTable& table = other.empty() ? own : table_of(shipped_folder, other[0]);
    const Words words = table.file.find("message");
    // The driver's log crashes the child of a process that had started it.
    if (words.empty() || detail::forked_after_cuda()) return {};
    std::string text =
        without_gil([&] { return table.file.read([&] { return ask_for_message(table, words); }); });
    taken_message = {&table, text};
    return text;
  } catch (const Error&) {
    return {};  // the failure itself says more
  }
}

/// The last lines, indented.
std::string quoted(std::string_view message) {
  std::string text;
  int count = 0;
  const Words lines = split(message, '\n');
  for (auto line = lines.rbegin(); line != lines.rend() && count < most_lines; ++line) {
    if (line->empty()) continue;
    text.insert(0, "\n  " + std::string(*line));
    ++count;
  }
  return text;
}

}  // namespace

void check_status(const Entry& entry, int status) {
  const auto& others = entry.also_success;
  if (!detail::is_failure(*entry.table->symbols.library, status) ||
      std::find(others.begin(), others.end(), status) != others.end())
    return;
  try {
    detail::throw_status(entry.table->symbols.library->name, status, entry.name.c_str());
  } catch (const Error& error) {
    const std::string message = quoted(last_message(*entry.table));
    if (message.empty()) throw;
    throw Error(error.what() + ("\nThe library's last message:" + message), error.status(),
                error.name(), error.library(), error.function());
  }
}

void check_value(const Entry& entry, const detail::Result& result) {
  if (entry.fails_if == FailsIf::null && detail::load<void*>(&result) == nullptr) {
    throw Error(entry.name + " failed: it returned a null pointer", 0, {},
                entry.table->symbols.library->name, entry.name);
  }
  if (entry.fails_if != FailsIf::negative) return;
  const auto count = static_cast<std::int64_t>(load_integer(entry.result.element.code, &result));
  if (count == -1) {  // as from read() and write()
    PyErr_SetFromErrno(PyExc_OSError);
    throw pybind11::error_already_set();
  }
  if (count < 0) check_status(entry, static_cast<int>(-count));
}

void call_or_throw(Entry& entry, const Word* words) {
  detail::Result result;
  without_gil([&] {
    entry.resolve();
    entry.invoke(words, &result);
  });
  check_status(entry, detail::load<int>(&result));
}

void repeat_last_message(const Frame& frame) {
  const TakenMessage taken = std::exchange(taken_message, {});
  auto* const text = reinterpret_cast<char*>(frame.words[frame.entry.message_text]);
  const Word size = frame.words[frame.entry.message_size];
  if (taken.table != frame.entry.table || text == nullptr || size == 0 || text[0] != '\0') return;
  text[taken.text.copy(text, size - 1)] = '\0';
}

}  // namespace cudalib::python
