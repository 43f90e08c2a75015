#include "signature.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include <cudalib/cudalib.hpp>

#include "loader/loader.hpp"
#include "tables.hpp"

namespace cudalib::python {
namespace {

enum Column { symbol, shape, exported, twin, header, prototype, trace, result, first_parameter };

template <class Value, std::size_t N>
const Value* lookup(const std::pair<std::string_view, Value> (&table)[N], std::string_view word) {
  for (const auto& [key, value] : table) {
    if (key == word) return &value;
  }
  return nullptr;
}

template <class Enum, std::size_t N>
Enum enumerator(const std::string_view (&words)[N], std::string_view word) {
  return static_cast<Enum>(std::find(words, words + N, word) - words);
}

std::int64_t number(std::string_view text) {
  std::int64_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

std::pair<std::string_view, std::string_view> key_and_value(std::string_view word, char between) {
  const std::size_t at = word.find(between);
  return {word.substr(0, at), at == std::string_view::npos ? "" : word.substr(at + 1)};
}

/// Called only under the lock of Entry::find.
HandleType handle_type(std::string_view name) {
  static auto& types = *new std::set<std::string>;
  return &*types.emplace(name).first;
}

/// "void16" is anything, in items of 16 bytes.
Element element_named(std::string_view word) {
  constexpr std::string_view anything = "void";
  if (word.substr(0, anything.size()) != anything) return Element::of(code_named(word));
  Element element;
  if (word != anything) {
    element.bytes = static_cast<std::uint32_t>(number(word.substr(anything.size())));
  }
  return element;
}

bool read_element_word(Element& element, std::string_view key, std::string_view value) {
  if (key == "code") {
    element = element_named(value);
  } else if (key == "address") {
    element.is_address = true;
  } else if (key == "handle") {
    element.handle = handle_type(value);
  } else if (key == "record") {
    element.record = value;
  } else if ((key == "bytes" && !value.empty()) || (key == "windows_bytes" && sizeof(long) == 4)) {
    element.bytes = static_cast<std::uint32_t>(number(value));
  } else if (key == "align") {
    element.alignment = static_cast<std::uint32_t>(number(value));
  } else {
    return false;
  }
  return true;
}

void read_word(Parameter& parameter, std::string_view word, const detail::CallTable& table) {
  using P = Parameter;
  constexpr std::pair<std::string_view, bool P::*> flags[] = {{"const", &P::read_only},
                                                              {"bytes", &P::binary},
                                                              {"kept", &P::kept},
                                                              {"destroys", &P::destroys},
                                                              {"on_host", &P::on_host},
                                                              {"is_stream", &P::is_stream},
                                                              {"sets_stream", &P::sets_stream},
                                                              {"once", &P::once},
                                                              {"by_reference", &P::by_reference},
                                                              {"late", &P::late},
                                                              {"probed", &P::probed},
                                                              {"sequence", &P::takes_sequence},
                                                              {"writes_items", &P::writes_items},
                                                              {"unless_null", &P::unless_null},
                                                              {"null_if_empty", &P::null_if_empty},
                                                              {"ends_at_zero", &P::ends_at_zero}};
  constexpr std::pair<std::string_view, int P::*> links[] = {
      {"length", &P::length},        {"filled", &P::filled},
      {"listed", &P::listed},        {"type", &P::type},
      {"complex", &P::complex},      {"keeper", &P::keeper},
      {"label", &P::label},          {"rows", &P::rows},
      {"pitch", &P::pitch},          {"in_place", &P::in_place},
      {"written_if", &P::written_if}};
  constexpr std::pair<std::string_view, std::string_view P::*> texts[] = {
      {"size", &P::size_function},
      {"destroy", &P::destroy_function},
      {"callback", &P::callback_type},
      {"slot", &P::slot},
      {"releases", &P::released_slot}};
  constexpr std::pair<std::string_view, const Query * P::*> queries[] = {
      {"stream", &P::stream_query},
      {"mode", &P::mode_query},
      {"type_query", &P::type_query},
      {"addresses_query", &P::addresses_query}};

  const auto [key, value] = key_and_value(word, '=');
  if (read_element_word(parameter.element, key, value)) return;
  if (const auto* flag = lookup(flags, key)) parameter.** flag = true;
  if (const auto* link = lookup(links, key)) parameter.** link = static_cast<int>(number(value));
  if (const auto* text = lookup(texts, key)) parameter.** text = value;
  if (const auto* query = lookup(queries, key)) parameter.** query = new Query(table, value);
  if (key == "set_mode") parameter.mode_setter = new Query(table, std::string(value) + ",$,extra");
  if (key == "default") parameter.default_value = number(value);
  if (key == "fixed") parameter.fixed_length = static_cast<std::size_t>(number(value));
  if (key == "stream_at") parameter.stream_offset = static_cast<int>(number(value));
  if (key == "host_modes") {
    parameter.host_modes = 0;
    for (const auto mode : split(value, ',')) parameter.host_modes |= 1U << number(mode);
  }
  if (key == "marks") {
    for (const auto mark : split(value, ',')) parameter.marks.push_back(number(mark));
  }
  if (key == "codes") {
    for (const auto pair : split(value, ',')) {
      const auto [when, code] = key_and_value(pair, ':');
      parameter.codes.emplace_back(when == "*" ? std::nullopt : std::optional<Word>(number(when)),
                                   element_named(code));
    }
  }
}

Parameter read_parameter(std::string_view text, const detail::CallTable& table) {
  constexpr std::string_view roles[] = {
      "value",  "record",    "handle", "string", "callback", "device", "host", "any",
      "opaque", "arguments", "scalar", "probed", "update",   "result", "out",  "count"};
  const auto words = split(text, ' ');
  Parameter parameter;
  parameter.name = parameter.slot = words[0];
  parameter.role = enumerator<Role>(roles, words[1] == "pointer" ? "opaque" : words[1]);
  for (std::size_t i = 2; i < words.size(); ++i) read_word(parameter, words[i], table);
  parameter.read_only |= parameter.role == Role::scalar;
  if (parameter.probed && (parameter.role == Role::host || parameter.role == Role::opaque)) {
    parameter.role = Role::probed;
  }
  return parameter;
}

void read_result(Entry& entry, std::string_view text) {
  constexpr std::string_view returns[] = {"status", "query", "value"};
  constexpr std::string_view failures[] = {"status", "zero", "reason", "reason_output"};
  constexpr std::string_view queues[] = {"nothing",  "work",        "wait",     "reset",
                                         "progress", "group_start", "group_end"};
  entry.result = read_parameter(text, *entry.table);
  for (const std::string_view word : split(text, ' ')) {
    const auto [key, value] = key_and_value(word, '=');
    if (key == "returns") entry.returns = enumerator<Returns>(returns, value);
    if (key == "failure") entry.slot.symbol.failure = enumerator<detail::Failure>(failures, value);
    if (key == "queues") entry.queues = enumerator<Queues>(queues, value);
    if (key == "instant") entry.instant = true;
    if (key == "not_ready") entry.not_ready = static_cast<int>(number(value));
    if (key == "in_progress") entry.in_progress = static_cast<int>(number(value));
    if (key == "ok") entry.also_success.push_back(static_cast<int>(number(value)));
  }
}

std::vector<std::string_view> columns_of(const detail::CallTable& table, std::string_view name) {
  return split(find_row(table.functions, name), '\t');
}

std::unique_ptr<Entry> read_entry(const detail::CallTable& table, std::string_view name) {
  const auto columns = columns_of(table, name);
  auto entry = std::make_unique<Entry>();
  entry->table = &table;
  entry->name = columns[symbol];
  entry->exported = columns[exported];
  entry->per_thread_twin = columns[twin];
  entry->header = handle_type(columns[header]);
  entry->trace_signature = columns[trace];
  read_result(*entry, columns[result]);
  for (std::size_t column = first_parameter; column < columns.size(); ++column) {
    Parameter& added = entry->parameters.emplace_back(read_parameter(columns[column], table));
    added.index = static_cast<int>(column - first_parameter);
    if (added.role == Role::handle && !added.is_stream && entry->first_handle == no_parameter) {
      entry->first_handle = added.index;
    }
    if (added.mode_query && entry->mode_handle == no_parameter) entry->mode_handle = added.index;
  }

  detail::Symbol& slot = entry->slot.symbol;
  slot.set = table.symbols;
  slot.name = entry->exported.c_str();
  slot.signature = entry->trace_signature.c_str();
  slot.thunk = table.thunks[number(columns[shape])];
  slot.route = [](detail::Symbol& routed, void* function) {
    reinterpret_cast<Entry::Slot&>(routed).direct.store(function);
  };
  return entry;
}

}  // namespace

Element Element::of(Code code) {
  Element element;
  element.code = code;
  element.bytes = facts_of(code).type.bytes;
  return element;
}

Entry& Entry::find(const detail::CallTable& table, std::string_view symbol) {
  static std::mutex mutex;
  static auto& entries = *new std::map<const char*, std::unique_ptr<Entry>>;
  const std::lock_guard lock(mutex);
  std::unique_ptr<Entry>& entry = entries[find_row(table.functions, symbol).data()];
  if (!entry) entry = read_entry(table, symbol);
  return *entry;
}

Query::Query(const detail::CallTable& table, std::string_view text)
    : library_(*table.symbols->library) {
  constexpr std::pair<std::string_view, Source> sources[] = {{"$", Source::handle},
                                                             {"out", Source::answer},
                                                             {"scratch", Source::scratch},
                                                             {"extra", Source::extra}};
  const auto words = split(text, ',');
  const auto columns = columns_of(table, words[0]);
  symbol_ = columns[exported];
  thunk_ = table.thunks[number(columns[shape])];
  for (std::size_t i = 1; i < words.size(); ++i) {
    const Source* source = lookup(sources, words[i]);
    arguments_.emplace_back(source ? *source : Source::constant, number(words[i]));
  }
  is_getter_ = words.size() == 3 && words[1] == "$" && words[2] == "out";
}

std::optional<Word> Query::ask(Word handle, Word extra) const {
  if (!looked_up_.load(std::memory_order_acquire)) {
    const Library& library = detail::open_library(library_);
    if (library.has(symbol_)) function_.store(library.symbol(symbol_));
    looked_up_.store(true, std::memory_order_release);
  }
  void* const function = function_.load(std::memory_order_relaxed);
  if (function == nullptr) return std::nullopt;

  Word answer = 0;
  int status = 0;
  if (is_getter_) {
    const Word words[] = {handle, reinterpret_cast<Word>(&answer)};
    thunk_(function, words, &status);
    return status == 0 ? std::optional(answer) : std::nullopt;
  }
  Word scratch[16];
  const Word by_source[] = {0, handle, reinterpret_cast<Word>(&answer),
                            reinterpret_cast<Word>(scratch), extra};
  Word words[max_parameters];
  Word* word = words;
  for (const auto& [source, constant] : arguments_) {
    *word++ = constant | by_source[static_cast<int>(source)];
  }
  thunk_(function, words, &status);
  return status == 0 ? std::optional(answer) : std::nullopt;
}

}  // namespace cudalib::python
