#include "signature.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/thunk.hpp>

#include "loader/loader.hpp"
#include "tables/thunks.hpp"

namespace cudalib::python {
namespace {

constexpr std::int64_t max_bytes = std::int64_t{1} << 30;

template <class Value, std::size_t N>
const Value* lookup(const std::pair<std::string_view, Value> (&table)[N], std::string_view word) {
  for (const auto& [key, value] : table) {
    if (key == word) return &value;
  }
  return nullptr;
}

template <class Enum, std::size_t N>
Enum enumerator(const std::string_view (&words)[N], std::string_view word) {
  const auto* const found = std::find(words, words + N, word);
  if (found == words + N) throw BadRow("there is the unknown word", word);
  return static_cast<Enum>(found - words);
}

int status_in(std::string_view text) { return static_cast<int>(number(text, INT_MIN, UINT_MAX)); }

std::uint32_t bytes_in(std::string_view text) {
  return static_cast<std::uint32_t>(number(text, 0, max_bytes));
}

std::pair<std::string_view, std::string_view> key_and_value(std::string_view word, char between) {
  const std::size_t at = word.find(between);
  return {word.substr(0, at), at == std::string_view::npos ? "" : word.substr(at + 1)};
}

HandleType handle_type(std::string_view name) {
  static std::mutex mutex;
  static auto& types = *new std::set<std::string>;
  const std::lock_guard lock(mutex);
  return &*types.emplace(name).first;
}

/// "void16" is anything, in items of 16 bytes.
Element element_in(std::string_view word) {
  if (const auto type = detail::element_named(word)) return Element::of(*type);
  if (word.substr(0, 4) != "void") throw BadRow("there is the unknown element", word);
  Element element;
  element.bytes = static_cast<std::uint32_t>(number(word.substr(4), 1, max_bytes));
  return element;
}

bool read_element_word(Element& element, std::string_view key, std::string_view value) {
  if (key == "code") {
    element = element_in(value);
  } else if (key == "address") {
    element.is_address = true;
  } else if (key == "handle") {
    element.handle = handle_type(value);
  } else if (key == "record") {
    element.record = value;
  } else if (key == "bytes" && !value.empty()) {
    element.bytes = bytes_in(value);
  } else if (key == "windows_bytes") {
    if (sizeof(long) == 4) element.bytes = bytes_in(value);
  } else if (key == "align") {
    element.alignment = static_cast<std::uint32_t>(number(value, 1, max_bytes));
  } else {
    return false;
  }
  return true;
}

/// `count` is how many parameters the function has.
void read_word(Parameter& parameter, std::string_view word, const CallTable& table, int count) {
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
  constexpr std::pair<std::string_view, std::shared_ptr<const Query> P::*> queries[] = {
      {"stream", &P::stream_query},
      {"mode", &P::mode_query},
      {"type_query", &P::type_query},
      {"addresses_query", &P::addresses_query}};

  const auto [key, value] = key_and_value(word, '=');
  if (read_element_word(parameter.element, key, value)) return;
  if (const auto* flag = lookup(flags, key)) {
    parameter.** flag = true;
  } else if (const auto* link = lookup(links, key)) {
    parameter.** link = static_cast<int>(number(value, 0, count - 1));
  } else if (const auto* text = lookup(texts, key)) {
    parameter.** text = value;
  } else if (const auto* query = lookup(queries, key)) {
    parameter.** query = std::make_shared<Query>(table, value);
  } else if (key == "set_mode") {
    parameter.mode_setter = std::make_shared<Query>(table, std::string(value) + ",$,extra");
  } else if (key == "also") {
    parameter.later_names.push_back(value);
  } else if (key == "default") {
    parameter.default_value = number(value);
  } else if (key == "fixed") {
    parameter.fixed_length = bytes_in(value);
  } else if (key == "stream_at") {
    const std::int64_t last = std::int64_t{parameter.element.bytes} - std::int64_t{sizeof(Word)};
    parameter.stream_offset = static_cast<int>(number(value, 0, last));
  } else if (key == "host_modes") {
    parameter.host_modes = 0;
    for (const auto mode : split(value, ',')) parameter.host_modes |= 1U << number(mode, 0, 31);
  } else if (key == "marks") {
    for (const auto mark : split(value, ',')) parameter.marks.push_back(number(mark));
  } else if (key == "codes") {
    for (const auto pair : split(value, ',')) {
      const auto [when, code] = key_and_value(pair, ':');
      parameter.codes.emplace_back(when == "*" ? std::nullopt : std::optional<Word>(number(when)),
                                   element_in(code));
    }
  } else if (key != "owned" && key != "borrowed") {  // `destroy` says all that these mean
    throw BadRow("there is the unknown word", word);
  }
}

/// The functions that a parameter names are called with arguments made for them.
void check_helpers(const Parameter& parameter, const CallTable& table, std::size_t count) {
  const auto parameters_of = [&](std::string_view symbol) {
    return table.function(symbol).size() - column::first_parameter;
  };
  if (const std::string_view sizer = parameter.size_function; !sizer.empty()) {
    const std::size_t taken = parameters_of(sizer);
    if (taken == 0 || taken > count + 1) throw BadRow("no size can be asked of", sizer);
  }
  if (const std::string_view destroyer = parameter.destroy_function; !destroyer.empty()) {
    if (parameters_of(destroyer) == 0 || !parameter.element.handle) {
      throw BadRow("no handle can be given to", destroyer);
    }
  }
}

Parameter read_parameter(const Words& words, const CallTable& table, int count) {
  constexpr std::string_view roles[] = {
      "value",  "record",    "handle", "string", "callback", "device", "host", "any",
      "opaque", "arguments", "scalar", "probed", "update",   "result", "out",  "count"};
  if (words.size() < 2) throw BadRow("there is no role after", words[0]);
  Parameter parameter;
  parameter.name = parameter.slot = words[0];
  parameter.role = enumerator<Role>(roles, words[1] == "pointer" ? "opaque" : words[1]);
  for (std::size_t i = 2; i < words.size(); ++i) read_word(parameter, words[i], table, count);
  check_helpers(parameter, table, static_cast<std::size_t>(count));
  parameter.element.folder = table.folder;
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
  Words others;
  for (const std::string_view word : split(text, ' ')) {
    const auto [key, value] = key_and_value(word, '=');
    if (key == "returns") {
      entry.returns = enumerator<Returns>(returns, value);
    } else if (key == "failure") {
      entry.slot.symbol.failure = enumerator<detail::Failure>(failures, value);
    } else if (key == "queues") {
      entry.queues = enumerator<Queues>(queues, value);
    } else if (key == "instant") {
      entry.instant = true;
    } else if (key == "not_ready") {
      entry.not_ready = status_in(value);
    } else if (key == "in_progress") {
      entry.in_progress = status_in(value);
    } else if (key == "ok") {
      entry.also_success.push_back(status_in(value));
    } else {
      others.push_back(word);
    }
  }
  if (others.empty()) throw BadRow("there is no result in", text);
  entry.result = read_parameter(others, *entry.table, 0);
  if (entry.result.element.bytes > sizeof(detail::Result)) throw BadRow("too large is", text);
}

std::unique_ptr<Entry> read_entry(const CallTable& table, std::string_view name) {
  const Words columns = table.function(name);
  const std::size_t count = columns.size() - column::first_parameter;
  const std::string_view traced = split(columns[column::trace], ';')[0];
  if (count > max_parameters || split(traced, ' ').size() != count + 1) {
    throw BadRow("the parameters don't add up in", name);
  }
  auto entry = std::make_unique<Entry>();
  entry->table = &table;
  entry->name = name;
  entry->exported = columns[column::exported];
  entry->per_thread_twin = columns[column::twin];
  entry->header = handle_type(columns[column::header]);
  entry->trace_signature = columns[column::trace];
  read_result(*entry, columns[column::result]);
  for (std::size_t index = 0; index < count; ++index) {
    const Words words = split(columns[column::first_parameter + index], ' ');
    Parameter& added =
        entry->parameters.emplace_back(read_parameter(words, table, static_cast<int>(count)));
    added.index = static_cast<int>(index);
    if (added.role == Role::handle && !added.is_stream && entry->first_handle == no_parameter) {
      entry->first_handle = added.index;
    }
    if (added.mode_query && entry->mode_handle == no_parameter) entry->mode_handle = added.index;
  }

  detail::Symbol& slot = entry->slot.symbol;
  slot.set = &table.symbols;
  slot.name = entry->exported.c_str();
  slot.signature = entry->trace_signature.c_str();
  slot.thunk = thunk_for(columns[column::shape], count);
  slot.route = [](detail::Symbol& routed, void* function) {
    reinterpret_cast<Entry::Slot&>(routed).direct.store(function);
  };
  return entry;
}

}  // namespace

Element Element::of(ElementType code) {
  Element element;
  element.code = code;
  element.bytes = code.bytes;
  return element;
}

std::unique_ptr<Entry> Entry::read(const CallTable& table, std::string_view symbol) {
  return table.file.read([&] { return read_entry(table, symbol); });
}

Entry& Entry::find(const CallTable& table, std::string_view symbol) {
  static std::mutex mutex;
  static auto& entries =
      *new std::map<std::pair<const CallTable*, std::string_view>, std::unique_ptr<Entry>>;
  const std::lock_guard lock(mutex);
  if (const auto known = entries.find({&table, symbol}); known != entries.end()) {
    return *known->second;
  }
  std::unique_ptr<Entry> entry = read(table, symbol);
  const std::string_view name = entry->name;
  return *(entries[{&table, name}] = std::move(entry));
}

Query::Query(const CallTable& table, std::string_view text) : library_(*table.symbols.library) {
  constexpr std::pair<std::string_view, Source> sources[] = {{"$", Source::handle},
                                                             {"out", Source::answer},
                                                             {"scratch", Source::scratch},
                                                             {"extra", Source::extra}};
  const auto words = split(text, ',');
  const Words columns = table.function(words[0]);
  const std::string_view shape = columns[column::shape];
  if (words.size() > max_parameters || shape.find('(') > std::string_view("ulong").size()) {
    throw BadRow("no question can be put to", words[0]);  // it returns a struct
  }
  symbol_ = columns[column::exported];
  thunk_ = thunk_for(shape, words.size() - 1);
  for (std::size_t i = 1; i < words.size(); ++i) {
    const Source* source = lookup(sources, words[i]);
    arguments_.emplace_back(source ? *source : Source::constant, source ? 0 : number(words[i]));
  }
  is_getter_ = words.size() == 3 && words[1] == "$" && words[2] == "out";
}

std::optional<Word> Query::ask(Word handle, Word extra) const {
  void* const function = function_.load(std::memory_order_acquire);
  if (function == nullptr || !is_getter_) return ask_any(handle, extra);
  // Most answers have 32 bits, and a load wider than the last store stalls the processor.
  alignas(Word) volatile std::uint32_t halves[2] = {};
  const Word words[] = {handle, reinterpret_cast<Word>(halves)};
  Word status = 0;
  thunk_(function, words, &status);
  if (detail::load<int>(&status) != 0) return std::nullopt;
  return halves[0] | Word{halves[1]} << 32U;
}

std::optional<Word> Query::ask_any(Word handle, Word extra) const {
  if (!looked_up_.load(std::memory_order_acquire)) {
    const Library& library = detail::open_library(library_);
    if (library.has(symbol_)) function_.store(library.symbol(symbol_));
    looked_up_.store(true, std::memory_order_release);
  }
  void* const function = function_.load(std::memory_order_relaxed);
  if (function == nullptr) return std::nullopt;

  Word answer = 0;
  Word status = 0;
  Word scratch[16];
  const Word by_source[] = {0, handle, reinterpret_cast<Word>(&answer),
                            reinterpret_cast<Word>(scratch), extra};
  Word words[max_parameters];
  Word* word = words;
  for (const auto& [source, constant] : arguments_) {
    *word++ = constant | by_source[static_cast<int>(source)];
  }
  thunk_(function, words, &status);
  return detail::load<int>(&status) == 0 ? std::optional(answer) : std::nullopt;
}

}  // namespace cudalib::python
